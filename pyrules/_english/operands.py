"""What a comparison compares with, and its number on the axis."""

from collections.abc import Sequence
from typing import NamedTuple

from .._syntax.formulas import (
    Entity,
    Measure,
    Number,
    Operation,
    Position,
    operation,
)
from .axes import Axis, Wording
from .forms import Amount, Unread, Way
from .grid import Grid
from .lexicon import AMOUNTS, lexicon
from .quantities import Quantity
from .scales import Scale


class Operand(NamedTuple):
    """An entity that is compared with, and any words for what of it is measured."""

    entity: Entity
    nouns: Sequence[str] = ()


Target = Sequence[Operand] | Amount
"""One operand, the sum of several, or a point on the scale."""


def entity_of(way: Way, target: Target, grid: Grid, axis: Axis | None = None) -> Entity:
    """The one entity that is meant. A number stands for the entity that has it."""
    if isinstance(target, Amount):
        number, kind = target.number.meaning
        if axis and not axis.scale and kind == "ordinal" and 0 < number <= grid.size:
            return Position(int(number))
        entities: Sequence[Entity] = grid.holders(target.number.meaning, axis and axis.scale)
    else:
        entities = [operand.entity for operand in target]
    if len(entities) != 1:
        raise Unread((way, target), "{} needs one entity to compare with", "name it by a value")
    return entities[0]


def number_on(target: Target, axis: Axis, wording: Wording, grid: Grid) -> Number:
    """The target's number: on the axis, or on a scale that its own words name."""
    if not isinstance(target, Amount):
        parts = [measure_on(operand, axis, wording, grid) for operand in target]
        if parts[1:] and axis.scale and axis.scale.senses == {"time"}:
            raise Unread(
                wording.word, f"{{}} adds up points of {axis.category}, which are no amounts"
            )
        return parts[0] if len(parts) == 1 else Operation("add", tuple(parts))
    scale, quantity = axis.scale, target.number.meaning
    is_moment = quantity.kind in ("date", "weekday", "month name", "clock")
    if scale and (is_moment or scale.wraps) and (own := grid.holders(quantity, scale)):
        return axis.of(own[0])
    number = scale.number_of(quantity) if scale and scale.numbers else None
    if scale is None or number is None or scale.wraps or scale.kind == "date":
        raise Unread(target, "{} is not a value on this scale", "name one that is")
    low, high = min(scale.numbers), max(scale.numbers)
    if quantity == (0, "clock"):
        raise Unread(target, "{} may be the start of the day or its end", "name a value")
    if scale.senses == {"time"} and not 2 * low - high <= number <= 2 * high - low:
        # "Before 4:00" among afternoons, "over 40" among years
        raise Unread(target, f"{{}} is far outside {scale.category}", "write it as the values are")
    if not low <= number <= high and (others := grid.holders(quantity)):
        raise Unread(
            target, f"{{}} is a value of {others[0].category}, and outside {scale.category}"
        )
    return number


def measure_on(operand: Operand, axis: Axis, wording: Wording, grid: Grid) -> Number:
    """ "Than Bob's age" is on a scale of its own, but "than Bob's room" only names Bob."""
    nouns = [noun for noun in operand.nouns if wording.cues.count(noun) == 1]
    if axis.scale and (twin := _twin_scale(axis.scale, operand.nouns, grid)):
        return Measure(twin, operand.entity)
    if axis.scale and "any" in wording.comparative.fits[0] and not wording.unit:
        for noun in nouns:
            is_measure = "number" in nouns or _names_amount(noun)
            names = [
                name
                for name, scale in grid.scales.items()
                if scale.numbers and grid.cue(name, noun)
            ]
            if is_measure and names and axis.category not in names:
                return Measure(names[0], operand.entity)
    return axis.of(operand.entity)


def is_named_late(axis: Axis, wording: Wording, theirs: Sequence[str], grid: Grid) -> bool:
    """In "sold for more than Bob's estimate", the subject's number need be no estimate."""
    own = [word for word in (*wording.topic, *wording.cues) if word not in theirs]
    if not (scale := axis.scale) or any(grid.cue(scale.category, word) == 2 for word in own):
        return False
    twins = (other for other in grid.scales.values() if other != scale and other.is_like(scale))
    return any(grid.cue(scale.category, noun) == 2 for noun in theirs) and any(twins)


def _twin_scale(scale: Scale, nouns: Sequence[str], grid: Grid) -> str | None:
    """Another of its sort that the nouns name: the Maths of "than Bob's Maths mark"."""
    twins = (
        other.category
        for other in grid.scales.values()
        if other.numbers and other.is_like(scale)
        if any(grid.cue(other.category, n) == 2 > grid.cue(scale.category, n) for n in nouns)
    )
    return next(twins, None) if scale.senses or any(map(_names_amount, nouns)) else None


def _names_amount(noun: str) -> bool:
    return lexicon().senses.get(noun) in AMOUNTS


def offset_of(amount: Amount) -> Quantity:
    quantity: Quantity = amount.number.meaning
    if not quantity.is_amount:
        raise Unread(amount.number, "{} is a date, a time or a rank, and no offset")
    return quantity


def difference(a: Number, b: Number) -> Number:
    return operation("add", a, operation("neg", b))


def distance(a: Number, b: Number) -> Number:
    return operation("abs", difference(a, b))
