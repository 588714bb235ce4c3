"""A row that is a circle. Its positions are numbered clockwise, and people face the middle."""

from collections.abc import Callable
from fractions import Fraction
from operator import ge, gt, le, lt

from .._syntax.formulas import (
    Comparison,
    Entity,
    Formula,
    all_of,
    any_of,
    operation,
    relation,
)
from .axes import Axis
from .forms import Between, Token, Unread, Way
from .grid import Grid
from .reading import Reading, Test

_BOUNDS = {"ge": ge, "gt": gt, "le": le, "lt": lt}


def _clockwise(steps: list[int], a: Entity, b: Entity, axis: Axis, size: int) -> Formula:
    """That a is one of these numbers of seats clockwise from b."""
    turn = operation(
        "mod", operation("add", axis.of(a, "rank"), operation("neg", axis.of(b, "rank"))), size
    )
    return any_of([Comparison("eq", turn, step) for step in steps or [size]])


def _require_circle(word: Token, grid: Grid) -> None:
    if not grid.is_circle:
        raise Unread(
            word,
            "{} has no meaning in a straight row",
            "for a round table, add the line `row circle`",
        )


def apart(
    bound: str, distance: int | Fraction, axis: Axis, grid: Grid
) -> Callable[[Entity, Entity], Formula]:
    """A distance is that of the shorter way round, but an exact one may be that of either."""
    size = grid.size
    ways = {step: (step, size - step) for step in range(1, size)}
    if bound == "eq":
        steps = [step for step, both in ways.items() if distance in both]
    else:
        steps = [step for step, both in ways.items() if _BOUNDS[bound](min(both), distance)]
    return lambda a, b: _clockwise(steps, a, b, axis, size)


def opposite(word: Token, axis: Axis, grid: Grid) -> Callable[[Entity, Entity], Formula]:
    _require_circle(word, grid)
    if grid.size % 2:
        raise Unread(word, f"in a circle of {grid.size} no seat is {{}} another", "count the seats")
    return apart("eq", grid.size // 2, axis, grid)


def round_from(
    way: Way,
    steps: Fraction | None,
    other: Entity,
    axis: Axis,
    reading: Reading,
) -> Test:
    """For "two seats clockwise from", and "on the left of"."""
    grid, fits, degree = reading.grid, way.word.meaning.fits, way.degree and way.degree.meaning
    _require_circle(way.word, grid)
    sign = fits[0].get("circle") or -fits[0].get("row", 0)
    if (
        not sign
        or degree not in (None, "just")
        or (way.amount and not steps)
        or way.kind != "order"
    ):
        raise Unread(way, "{} has no meaning in a circle", 'count seats "clockwise from" someone')
    if "circle" not in fits[0] and grid.shape == "told":
        remedy = "if they face the middle, add the line `row circle`"
        raise Unread(way.word, "at a round table {} depends on how people face", remedy)
    if not (degree or steps or way.word.meaning.step == "just"):
        reading.assume(way.word, "{} was read as the next seat that way")
    return lambda entity: _clockwise(
        [int(sign * (steps or 1)) % grid.size], entity, other, axis, grid.size
    )


def between(form: Between, b: Entity, c: Entity, axis: Axis, grid: Grid) -> Test:
    if form.in_order or (form.degree and form.degree.meaning == "some"):
        raise Unread(form, 'in a circle, "between" can only mean next to both')
    beside = apart("eq", 1, axis, grid)
    return lambda a: all_of([relation("differ", b, c), beside(a, b), beside(a, c)])
