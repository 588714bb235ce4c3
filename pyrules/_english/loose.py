"""Phrases whose words are passed over: which words may be, and how far that can be trusted.

A description such as "the one ... tea ..." picks out one entity, so its other words can hardly deny
the value. A predicate is less safe: "has Monday off" does deny it.
"""

from collections.abc import Sequence
from itertools import takewhile

from .._syntax.writer import written
from .._wording import closest
from . import vouching
from .chart import grammar
from .forms import Loose, Misfit, Thing, Token, Unread, texts
from .grid import PERSONS, Grid
from .lexicon import lexicon
from .quantities import scan
from .reading import Context, Reading, Risk, Sense
from .values import value_of

_PLACING = ("DIRECTION", "NEXT_TO", "RELATING")


def passable_as(word: str, grid: Grid) -> str | None:
    """The terminal of a word that may be passed over."""
    known, fillers = lexicon(), lexicon().fillers
    if word in fillers["any"] or (word in fillers["place"] and not grid.speaks_of_row):
        return "FILLER"
    # Under "Closing day", one may close on Monday.
    if word in fillers["guarded"]:
        return "FILLER" if grid.in_label(word) else "GUARDED"
    if word in fillers["outline"]:
        return "GLOSS"
    if word in known.closed or word in grammar().quoted or not word.isalpha() or scan([word], 0):
        return None
    is_shunning = any(verb.meaning.kind == "shunning" for verb in known.verbs.get(word, ()))
    is_kin = known.nouns.get(word) == "kin" and not grid.is_attribute(word)
    return None if is_shunning or is_kin else "FILLER"


def having_loosely(form: Loose, core: Token, context: Context, reading: Reading) -> Sense:
    """That the entity has the phrase's one value."""
    grid, is_outline = reading.grid, reading.is_outline
    before = [word for word in form.others if word.start < core.start]
    # The noun that starts a description is the entity's own.
    own = list(takewhile(_is_person, before)) if context.is_description else []
    thing = _named(before[-1:], core, form.others[len(before) :][:1], grid)
    cued = context._replace(cues=(*texts(form.others[::-1]), *context.cues))
    sense = value_of(thing, thing.words.index(core), cued if is_outline else context, reading)
    if not sense.values:
        raise Misfit(form, "{} is not understood")
    sense.is_person = any(map(_is_person, before[len(own) :])) or vouching.is_person(
        thing, sense.values, grid
    )
    is_subject_person = bool(own) if context.is_description else context.entity.is_person
    if sense.is_person and is_subject_person and (before[len(own) :] or not is_outline):
        if not is_outline:
            raise Misfit(form, "{} is not understood")
        subject = context if context.subject else context._replace(subject=Sense())
        vouching.check_two_people(before[len(own)], thing, sense, subject, reading)
    if is_outline:
        _check_words(form, sense, context, reading)
    else:
        reading.guess(form, f"having {written(sense.values[0])}", is_weak=True)
    sense.is_person |= bool(own)
    return sense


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


def _check_words(form: Loose, sense: Sense, context: Context, reading: Reading) -> None:
    """A word that may hold some logic needs a safe place, or to be the category's own wording."""
    grid, category = reading.grid, sense.values[0].category
    scale = grid.scales.get(category)
    is_safe = context.is_description or (context.is_open and not context.denial)
    for word in form.others:
        is_unknown = len(word.text) > 3 and word.text not in lexicon().nouns
        if is_unknown and closest(reading.text[word.start : word.end], grid.values(), 0.85):
            raise Unread(word, "{} may be a misspelt value")
        is_listed = word.text in lexicon().fillers["guarded"] and not grid.in_label(word.text)
        if is_listed or word.terminal in ("GUARDED", *_PLACING):
            # "Caught after 10 days"
            is_span = word.text == "after" and scale and scale.senses == {"duration"}
            is_bold = (word.terminal in _PLACING and not is_span) or not is_safe
            refusal = Unread(word, "{} may change the meaning, and is not understood here")
            risk = Risk.BOLD if is_bold else Risk.VENTURE
            reading.venture(refusal, "mere description", ("gloss", word.text, category), risk)
