"""Sentences in which someone speaks, and may be lying."""

import re

from .._syntax.formulas import Entity, Formula
from .._syntax.text import straight
from .._syntax.writer import written
from . import forms
from .composing.common import counting
from .counts import Counts
from .forms import Junction, Statement, Thing, Token, Unread
from .mentions import EXACT, Mention
from .reading import Context, Discourse
from .stand_ins import without_stand_in
from .testimony import testified

_OPENING = re.compile(
    r"(\(|\b(if|unless|there (is|are)|exactly|at (least|most)|both) )+$", re.IGNORECASE
)
_OTHERS = re.compile(r"\b(they|them)\b", re.IGNORECASE)


class Speech(Counts):
    """Lowers any sentence, with speech or without."""

    def _proposition(self, form: forms.Proposition, context: Context) -> Formula:
        match form:
            case forms.Report():
                return self._report(form)
            case Statement(Thing(pronoun=Token(meaning="everyone") as word), predicate):
                return self._said_of_several(self._everyone(word), predicate, context)
        return super()._proposition(form, context)

    def sentence(self, form: forms.Proposition) -> Formula:
        """All that a sentence says, which may go on with the speech before it."""
        reading, discourse = self.reading, self.reading.discourse
        if self.grid.honesty and not isinstance(form, forms.Report):
            is_quoted = straight(reading.text[: forms.span_of(form).start]).count('"') % 2
            if is_quoted and not discourse.speaker:
                raise Unread(form, "it is not clear who says {}", "name the speaker first")
            if discourse.speaker and (is_quoted or discourse.is_script):
                if not is_quoted:
                    reading.guess(form, f"said by {written(discourse.speaker)}, as before")
                return self._spoken(discourse.speaker, form)
            discourse.speaker = None
        reading.sentence = None if self.grid.honesty else form
        whole = self.formula(form)
        if reading.stand_in_for:
            # No later sentence can go back to it.
            reading.discourse = Discourse()
            return without_stand_in(whole, reading.stand_in_for)
        return whole

    def _report(self, form: forms.Report) -> Formula:
        reading, (start, end) = self.reading, forms.span_of(form.said)
        if '"' in straight(reading.text[start:end]):
            raise Unread(form.said, "it is not clear how much of {} is said", "split the clue")
        if reading.speaker and re.search(r"[,:] *'", straight(reading.text[:start])):
            raise Unread(form.said, "it is not clear whose words {} are", 'write "says that"')
        speaker = self.entity(form.speaker)
        if not reading.speaker:
            has_quotes = '"' in straight(reading.text)
            reading.discourse.speaker = speaker
            reading.discourse.is_script = bool(form.colon) and not has_quotes
        return self._spoken(speaker, form.said)

    def _spoken(self, speaker: Entity, form: forms.Proposition) -> Formula:
        """What a liar takes for granted need not be so either."""
        reading, outer = self.reading, (self.reading.speaker, self.reading.granted)
        # In "Ann says that Bob would say that I lie", "I" is still Ann.
        people = [*filter(None, [reading.speaker]), speaker]
        reading.speaker, reading.granted = people[0], []
        reading.discourse.entities, reading.earlier = people, 0
        reading.discourse.subject = None
        if others := _OTHERS.search(_words_of(form, reading.text)):
            raise Unread(form, f'it is not clear who "{others[0]}" is in {{}}', "name them")
        said = self.formula(form)
        reading.speaker, reading.granted = outer
        if not reading.speaker:
            reading.quoted = speaker, _words_of(form, reading.text)
        if self.grid.honesty and not self.grid.honesty.quota:
            return testified(speaker, said, self.grid)
        if reading.speaker or reading.granted:
            raise Unread(form, "{} is not one plain statement", "reword it")
        return said

    def _everyone(self, word: Token) -> Junction:
        if "both" in self.reading.text.lower().split():
            self.reading.check_count(
                forms.Amount(counting(word, 2)), self.grid.size, "each category has"
            )
        mentions = (Mention(1, {entity: EXACT}) for entity in self.grid.entities)
        things = (Thing((Token("VALUE", "", word.start, word.end, each),)) for each in mentions)
        return Junction("all", tuple(things))


def _words_of(form: forms.Proposition, text: str) -> str:
    """With the opening words, such as "if", and the brackets, which leave no trace in a form."""
    start, end = forms.span_of(form)
    opening = _OPENING.search(straight(text[:start]))
    start = opening.start() if opening else start
    return text[start:end] + ")" * (text[start:end].count("(") - text[start:end].count(")"))
