"""Formulas about shared categories, and about how many entities are so."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from .._syntax.formulas import (
    Comparison,
    Distinct,
    Entity,
    Formula,
    Measure,
    Number,
    Operation,
    Relation,
    Share,
    Shared,
    Tally,
    Truth,
    Value,
    all_of,
    conjuncts,
    nodes,
)
from .forms import Unread
from .grid import Grid
from .reading import Sense, Test


def having(value: Value, grid: Grid) -> Sense:
    """A value that is not shared names its entity."""
    if value.category not in grid.shared:
        return Sense([value], values=[value])
    shared = Shared(value.category, value.text)
    return Sense(
        tests=[lambda entity: Comparison("eq", Share(value.category, entity), shared)],
        values=[value],
    )


def has(entity: Entity, value: Value, grid: Grid) -> Formula:
    if value.category in grid.shared:
        return having(value, grid).of(entity)
    return Relation("same", (entity, value))


def category_named(words: Iterable[str], grid: Grid) -> str | None:
    """The shared category that the first telling word points to."""
    for word in words:
        strengths = {name: grid.cue(name, word) for name in grid.shared}
        if best := max(strengths.values(), default=0):
            names = [name for name in strengths if strengths[name] == best]
            return None if names[1:] else names[0]
    return None


def alike(category: str, entities: Sequence[Entity]) -> Formula:
    shares = [Share(category, entity) for entity in entities]
    return all_of(Comparison("eq", a, b) for a, b in pairwise(shares))


def unlike(category: str, entities: Sequence[Entity]) -> Formula:
    shares = tuple(Share(category, entity) for entity in entities)
    return Comparison("ne", *shares) if len(shares) == 2 else Distinct(shares)


def how_many(test: Test, grid: Grid, among: Sequence[Entity] = ()) -> Number:
    """Of some entities, or of all."""
    formulas = [test(entity) for entity in among or grid.entities]
    shared = [_shared_by(part, grid.entities[0]) for part in conjuncts(formulas[0])]
    if not among and all(shared):
        return Tally(tuple(filter(None, shared)))
    return Operation("add", tuple(map(Truth, formulas)))


def _shared_by(formula: Formula, entity: Entity) -> Shared | None:
    match formula:
        case Comparison("eq", Share(_, owner), Shared() as value) if owner == entity:
            return value
    return None


def check_shares(formula: Formula, form: object, grid: Grid) -> None:
    """A shared value stands for no one entity, and has no rank."""
    for node in nodes(formula) if grid.shared else ():
        match node:
            case Value(name) | Measure(name, _, "rank") if name in grid.shared:
                raise Unread(form, f"several may share a {name}, so it is not clear what {{}} says")
