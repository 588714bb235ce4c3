"""Descriptions that take one step from an entity: "the day before", "the house to the left"."""

from fractions import Fraction

from .forms import Amount, Junction, Misfit, Related, Thing, Unread, Way
from .grid import PERSONS, Grid
from .lexicon import lexicon
from .morphology import is_plural
from .quantities import Quantity
from .reading import Context


def check_span(thing: Thing, context: Context, grid: Grid) -> None:
    """ "In the hour before" is any time in it."""
    unit = lexicon().units.get("".join(thing.nouns[:1]))
    steps = [s.unit for s in grid.scales.values()]
    is_in = context.link and context.link.text == "in"
    if unit and is_in and unit not in steps and unit.name not in ("month", "week"):
        raise Unread(thing, "{} is a range", 'write it with "at most"')


def the_one_before(related: Related, thing: Thing, grid: Grid) -> Related:
    """ "The day before" is one day before, and "the house to the left" the next one."""
    way, known, head = related.way, lexicon(), thing.words[-1:]
    if isinstance(way, Junction):
        each = (the_one_before(related._replace(way=w), thing, grid).way for w in way.parts)
        return related._replace(way=way._replace(parts=tuple(each)))
    if not isinstance(way, Way) or way.word.terminal != "DIRECTION" or way.degree or way.amount:
        return related
    for noun in head:
        if noun.text == "row" and way.word.text in ("behind", "in front of"):
            raise Unread((noun, way), "{} is another row than the puzzle's")
        if noun.text in known.signs_of_row["story"] or is_plural(noun.text):
            return related
        if unit := known.units.get(noun.text):
            one = noun._replace(meaning=Quantity(Fraction(1), unit.name))
            return related._replace(way=way._replace(amount=Amount(one)))
        is_place = known.nouns.get(noun.text) in ("row", "place", *PERSONS) or noun.text == "first"
        is_theirs = (
            isinstance(related.target, Thing) and related.target.owner and not related.target.words
        )
        if not (is_place or is_theirs or grid.cue_of_scale(noun.text)):
            if way.word.text == "behind" and not (grid.speaks_of_row or grid.has_ranks):
                # "The firm behind the new bridge"
                raise Misfit(way, "{} speaks of a row, and the story tells of none")
            return related
    step = "just" if way.word.meaning.step == "just" else "just?"
    word = way.word._replace(meaning=way.word.meaning._replace(step=step))
    return related._replace(way=way._replace(word=word, nouns=head))
