"""What "the second oldest", "the top three" and "one of the ends" stand for."""

import re
from datetime import date
from fractions import Fraction

from .._syntax.formulas import (
    Comparison,
    Entity,
    Formula,
    Position,
    Value,
    any_of,
    operation,
    relation,
)
from .._wording import counted
from .axes import Axis, Wording, along, axis_of, turned
from .forms import (
    Act,
    Amount,
    Link,
    Misfit,
    Rank,
    Thing,
    Token,
    Unread,
    Way,
    categories_of,
    texts,
    tokens,
)
from .grid import PERSONS, Grid, stems
from .lexicon import lexicon
from .quantities import Quantity, measured
from .reading import Context, Reading, Sense
from .scales import Scale
from .sharing import having

_UTMOST = re.compile(r"\w+est|most|least|worst")


def ranked(rank: Rank, topic: tuple[str, ...], context: Context, reading: Reading) -> Sense:
    grid, word = reading.grid, rank.word
    wording = Wording(word, topic, context.cues)
    if word.terminal == "SPOT":
        return _spot(word, along(wording, reading), grid)
    is_figure = word.text[0].isdigit() and not (grid.speaks_of_row or grid.has_ranks)
    is_on = context.link and context.link.text == "on"
    is_day = word.terminal == "ORDINAL" and not topic and (is_on or is_figure)
    for dates in (s for s in grid.scales.values() if s.kind == "date" and is_day):
        return _on_day(rank, dates, grid)
    axis = axis_of(wording, reading)
    scale = axis.scale
    if grid.is_circle and word.meaning.is_sided:
        raise Unread(word, "at a round table no one is {}", "name the seat")
    if axis.category in grid.shared:
        raise Unread(word, f"several may share a {axis.category}, so {{}} picks out no one")
    if (
        word.terminal == "ORDINAL"
        and not rank.is_range
        and scale
        and (scale.kind == "ordinal" or scale.senses <= {"rank", "floor", "row"})
    ):
        # "The third floor" is floor 3, wherever the floors start.
        if own := grid.holders(Quantity(Fraction(rank.nth), "ordinal"), scale):
            return _nth_or_numbered(own[0], rank, axis, reading)
        raise Unread(word, f"{{}} is not a value of {scale.category}", "name one that is")
    is_placing = (
        scale and scale.senses & {"rank", "floor"} and axis.sign < 0 and not scale.counts_from_one
    )
    is_counted = rank.is_range and (word.terminal == "ORDINAL" or grid.has_ranks)
    if is_placing and (is_counted or word.text.split()[0] in lexicon().sets["placings"]):
        # Among 2nd, 5th and 8th, one is in the top three, and none is the winner.
        bound = "le" if rank.is_range else "eq"
        return Sense(tests=[lambda entity: Comparison(bound, axis.of(entity), rank.nth)])
    if scale and scale.kind == "month name" and word.terminal == "ORDINAL":
        for month in grid.holders(Quantity(Fraction(rank.nth), "month name"), scale):
            return _nth_or_numbered(month, rank, axis, reading)
    if rank.nth > grid.size:
        raise Misfit(word, "{} is too far", f"there are only {counted(grid.size, 'position')}")
    number = rank.nth if axis.sign < 0 else grid.size + 1 - rank.nth
    if not rank.is_range:
        return _at(axis, number, grid)
    return Sense(tests=[lambda e: Comparison(turned("ge", axis.sign), axis.of(e, "rank"), number)])


def rank_of(thing: Thing, rank: Rank, context: Context, reading: Reading) -> Sense:
    """What the rank of a noun phrase says of its entity."""
    known, grid, nouns = lexicon(), reading.grid, thing.nouns
    if thing.article == "indefinite" and rank.word.terminal != "SPOT":
        raise Unread(thing, "{} picks out no one entity", 'write "the", or reword the clue')
    # Neither "last year" nor "dates back 90 years" is a rank.
    is_bare = not (thing.determiner or thing.owner) and rank.word.terminal == "SUPERLATIVE"
    if rank.word.text == "even" and not thing.determiner and thing.has_value:
        raise Unread(rank.word, "{} may change the meaning, and is not understood here")
    if is_bare and (thing.has_value or any(noun in known.units for noun in nouns)):
        raise Misfit(thing, "it is not clear what {} ranks")
    _doubt_rank(thing, rank, context, reading)
    is_winner = rank.word.meaning == known.comparatives["winner"]
    if (is_winner or not thing.words) and _is_of_value(thing):
        raise Misfit(thing, "it is not clear what {} ranks")
    # In "the birthday of the first person", the birthday is not what is first.
    cues = [cue for cue in context.cues if nouns in ((), ("number",)) or cue not in known.nouns]
    match thing.modifier:
        case Act(verb, is_purpose=True):
            cues.insert(0, verb.text)
        case Link(_, Thing(modifier=None, has_value=False) as setting):
            nouns += setting.nouns
            if thing.is_of and setting.nouns == ("day",):
                # "The first visit of the day" is by the clock, and not by the days.
                nouns = (*nouns[:-1], "in the day")
    topic = [n for n in nouns if known.nouns.get(n) not in PERSONS or grid.cue_of_scale(n)]
    for noun in known.sets["finishing"].intersection(thing.nouns[:1]):
        if grid.has_ranks and not grid.in_label(noun):
            topic.remove(noun)
    return ranked(rank, tuple(topic), context._replace(cues=tuple(cues)), reading)


def is_prize(thing: Thing, grid: Grid) -> bool:
    """One may win a medal, or the red hat, and yet not come first."""
    prizes, contests = lexicon().sets["prizes"], lexicon().sets["contests"]
    nouns = [noun for noun in thing.nouns[:1] if not stems(noun) & contests]
    is_named = any(stems(noun) & prizes or grid.in_label(noun) for noun in nouns)
    return bool(thing.rank or thing.has_value or is_named)


def _is_of_value(thing: Thing) -> bool:
    """Whether it is like "the winner of the red hat", or "the back of the boat"."""
    whole = thing.modifier.party if thing.is_of and isinstance(thing.modifier, Link) else None
    return isinstance(whole, Thing) and whole.has_value


def _doubt_rank(thing: Thing, rank: Rank, context: Context, reading: Reading) -> None:
    """Neither "at last", "in the end" nor "the last pretzel" need be a place."""
    word, link = rank.word, context.link and context.link.text
    is_order = word.terminal == "ORDINAL" or word.text in ("last", "final")
    if is_order and thing.preposition == "from":
        raise Misfit(thing, "it is not clear where {} counts from", "say how far apart they are")
    is_utmost = not thing.words and _UTMOST.fullmatch(word.text)
    is_amount = word.text in ("most", "least") and isinstance(thing.modifier, Act)
    if is_utmost and (link == "at" or is_amount):
        # "At best", "the most that Ann paid"
        raise Unread(thing, "{} may be a limit", 'write it as in "at most 5" or "5 or more"')
    is_idiom = not thing.words and (
        (link == "at" and is_order and not thing.determiner)
        or (link == "in" and word.text == "end" and not thing.modifier)
    )
    # "The first to score 8"
    is_among = isinstance(said := thing.modifier, Act) and said.is_purpose
    is_among = is_among and word.terminal == "ORDINAL" and bool(categories_of(tokens(said)))
    if is_idiom or is_among or (is_order and link and thing.has_value):
        reading.guess(thing, "a place in the order", key=("rank", word.text), is_weak=True)


def _nth_or_numbered(numbered: Value, rank: Rank, axis: Axis, reading: Reading) -> Sense:
    """Among the houses 2, 4 and 6, "house 2" is the first, but "the second house" may not be."""
    values, spelt = [numbered], measured(rank.word.text)
    scale = axis.scale
    is_house = scale and scale.kind != "ordinal" and scale.senses in ({"row"}, {"time"})
    if is_house and spelt and spelt.quantity.kind == "ordinal":
        values += reading.grid.ranked(numbered.category)[rank.nth - 1 : rank.nth]
    value = reading.choose([*dict.fromkeys(values)], stance=("nth", numbered.category))
    return Sense([value], values=[value])


def _on_day(rank: Rank, dates: Scale, grid: Grid) -> Sense:
    """ "On the 3rd" is a day of the month, and not the third of the dates."""
    written = grid.categories[dates.category].values
    values = [
        Value(dates.category, text)
        for text, own in zip(written, dates.quantities, strict=True)
        if own and date.fromordinal(int(own.amount)).day == rank.nth
    ]
    if len(values) != 1:
        raise Unread(rank.word, f"{{}} is not one value of {dates.category}", "give the whole date")
    return having(values[0], grid)


def outdone(way: Way, count: Amount, other: Entity, context: Context, reading: Reading) -> Formula:
    """For "exactly two are older than" and "nobody is to the left of"."""
    grid, (number, unit) = reading.grid, count.number.meaning
    is_loose = (
        way.kind == "order" and not way.amount and (not way.degree or way.degree.meaning == "some")
    )
    if not is_loose or grid.is_circle or unit or number % 1 or number >= grid.size:
        raise Unread((count, way), "it is not clear who is counted in {}")
    axis = axis_of(Wording(way.word, texts(way.nouns), context.cues), reading)
    if axis.category in grid.shared:
        raise Unread(way, f"several may share a {axis.category}, so {{}} gives no rank")
    rank = int(number + 1 if axis.sign < 0 else grid.size - number)
    if count.bound == "eq":
        return _at(axis, rank, grid).of(other)
    return Comparison(turned(count.bound, -axis.sign), axis.of(other, "rank"), rank)


def _at(axis: Axis, number: int, grid: Grid) -> Sense:
    if axis.scale is None:
        return Sense([Position(number)])
    value = grid.ranked(axis.scale.category, axis.view)[number - 1]
    return Sense([value], values=[value])


def _spot(word: Token, axis: Axis, grid: Grid) -> Sense:
    spot, size = word.meaning, grid.size
    if axis.category in grid.shared and spot not in ("odd", "even"):
        raise Unread(word, f"several may share a {axis.category}, so {{}} picks out no one")
    if spot in ("odd", "even"):
        if axis.scale is None:
            return Sense(tests=[lambda entity: relation(spot, entity)])
        if axis.scale.kind in ("date", "clock", "weekday"):
            raise Unread(word, f"it is not clear which values of {axis.category} are {{}}")
        rest = int(spot == "odd")
        return Sense(tests=[lambda e: Comparison("eq", operation("mod", axis.of(e), 2), rest)])
    if (grid.is_circle and axis.is_row) or (spot == "end" and not axis.is_in_steps):
        raise Unread(word, "it is not clear where {} is", "name the values or seats that are meant")
    if spot == "middle":
        if size % 2 == 0:
            raise Unread(word, f"a row of {size} has no middle", "name the position")
        return _at(axis, size // 2 + 1, grid)
    if spot == "end" and axis.scale is None:
        return Sense(tests=[lambda entity: relation("at_an_end", entity)])
    if spot == "inner" and size % 2:
        raise Unread(word, f"a row of {size} has one middle", "name the positions")
    both = [
        _at(axis, n, grid) for n in ((1, size) if spot == "end" else (size // 2, size // 2 + 1))
    ]
    return Sense(tests=[lambda entity: any_of([each.of(entity) for each in both])])
