"""How far a phrase can be trusted when its words are passed over.

A description such as "the one ... tea ..." picks out one entity, so its other words can hardly deny
the value. A predicate is less safe: "has Monday off" does deny it.
"""

from collections.abc import Sequence
from itertools import takewhile

from .._syntax.writer import written
from .._wording import closest
from . import vouching
from .forms import Loose, Misfit, Thing, Token, Unread, Words, texts
from .grid import PERSONS, Grid
from .lexicon import lexicon
from .reading import Context, Reading, Risk, Sense
from .values import value_of

_PLACING = ("DIRECTION", "NEXT_TO", "RELATING")


def having_loosely(form: Loose, core: Token, context: Context, reading: Reading) -> Sense:
    """That the entity has the phrase's one value."""
    grid, is_outline = reading.grid, reading.is_outline
    before = [word for word in form.others if word.start < core.start]
    if _is_bearing(texts(tuple(before))):
        raise Misfit(form, "{} is not understood")
    # The noun that starts a description is the entity's own.
    own = list(takewhile(_is_person, before)) if context.is_description else []
    thing = _named(before[-1:], core, form.others[len(before) :][:1], grid)
    cued = context._replace(cues=(*texts(form.others[::-1]), *context.cues))
    sense = value_of(thing, thing.words.index(core), cued if is_outline else context, reading)
    if not sense.values:
        raise Misfit(form, "{} is not understood")
    others = before[len(own) :]
    sense.is_person = any(map(_is_person, others)) or vouching.is_person(thing, sense.values, grid)
    are_two = sense.is_person and (own if context.is_description else context.entity.is_person)
    if are_two and not is_outline:
        raise Misfit(form, "{} is not understood")
    if are_two and others:
        vouching.check_two_people(others[0], thing, sense, context, reading)
    if is_outline:
        is_at = vouching.is_landmark(sense, grid)
        words = tuple(word for word in form.others if not (is_at and word.terminal == "NEXT_TO"))
        if not context.is_description and any(word.terminal == "NEXT_TO" for word in words):
            raise Misfit(form, "{} is not understood")
        check_words(words, sense.values[0].category, context, reading)
    else:
        reading.guess(form, f"having {written(sense.values[0])}", is_weak=True)
    sense.is_person |= bool(own)
    return sense


def _is_bearing(words: Sequence[str]) -> bool:
    """As "down the road from" is, which places one entity against another."""
    return "from" in words and not lexicon().sets["ways"].isdisjoint(
        words[: max(words.index("from") - 1, 0)]
    )


def _is_person(word: Token) -> bool:
    return word.text == "who" or lexicon().nouns.get(word.text) in PERSONS


def _named(before: Sequence[Token], core: Token, after: Sequence[Token], grid: Grid) -> Thing:
    """The value, with any word that makes it a person or a place: "the Dane", "seat 3"."""

    def nouns(words: Sequence[Token]) -> list[Token]:
        kinds = ("row", "place", *PERSONS * bool(article))
        telling = [
            w for w in words if lexicon().nouns.get(w.text) in kinds or grid.in_label(w.text)
        ]
        return [word._replace(terminal="NOUN") for word in telling]

    article = next((word for word in before if word.text == "the"), None)
    return Thing((*nouns(before), core, *nouns(after)), article)


def check_words(words: Words, category: str, context: Context, reading: Reading) -> None:
    """A word that may hold some logic needs a safe place, or to be the category's own wording."""
    grid, fillers = reading.grid, lexicon().fillers
    scale = grid.scales.get(category)
    is_safe = context.is_description or (context.is_open and not context.denial)
    for word in words:
        text = word.text
        is_unknown = len(text) > 3 and text not in lexicon().nouns
        if is_unknown and closest(reading.text[word.start : word.end], grid.values(), 0.85):
            raise Unread(word, "{} may be a misspelt value")
        # "Caught after 10 days"
        is_span = text == "after" and scale and scale.senses == {"duration"}
        is_describing = is_span or (text in fillers["describing"] and word.terminal not in _PLACING)
        is_guarded = word.terminal in ("GUARDED", *_PLACING) or text in fillers["leading"]
        if (is_describing or is_guarded) and not grid.in_label(text):
            refusal = Unread(word, "{} may change the meaning, and is not understood here")
            risk = Risk.VENTURE if is_describing and is_safe else Risk.BOLD
            reading.venture(refusal, "mere description", ("gloss", text, category), risk)
