"""An entity that no value names, though a description picks it out: "the one just left of Bob".

It has a stand-in while the sentence is lowered. The formula then says that it is one of those that
it could be.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from .._syntax.formulas import (
    Comparison,
    Entity,
    Formula,
    Measure,
    Node,
    Operation,
    Position,
    Relation,
    Value,
    all_of,
    any_of,
    conjuncts,
    nodes,
)
from .forms import Condition, Junction, Token
from .grid import Grid

STAND_IN = Value("", "")


def supposed_parts(form: object) -> Iterator[Condition | Junction]:
    """In "if Bob is not first, the one before him ...", there need be no such entity."""
    match form:
        case Condition() | Junction("any" | "or" | "one" | "at most one"):
            yield form
        case tuple() if not isinstance(form, Token):
            for part in form:
                yield from supposed_parts(part)


def candidates_for(description: Formula, grid: Grid) -> list[Entity]:
    """All that the stand-in could be, if the description fits at most one entity at a time."""
    for part in conjuncts(description):
        match part:
            case Relation("just_left" | "just_right" | "just_between", (entity, *_)):
                category = None
            case Comparison("eq", Measure(category, entity, "value" | "rank")):
                pass
            # Round a table
            case Comparison("eq", Operation("mod", (Operation("add", (seat, _)), _))) if isinstance(
                seat, Measure
            ):
                category, entity = seat.category, seat.entity
            case _:
                continue
        if entity is STAND_IN and category not in grid.shared:
            positions = [Position(number + 1) for number in range(grid.size)]
            return [*grid.ranked(category)] if category else [*positions]
    return []


def without_stand_in(whole: Formula, candidates: list[Entity]) -> Formula:
    own = [part for part in conjuncts(whole) if STAND_IN in nodes(part)]
    cases = [all_of(_filled(part, entity) for part in own) for entity in candidates]
    return all_of([*(part for part in conjuncts(whole) if part not in own), any_of(cases)])


def _filled(part: Any, entity: Entity) -> Any:
    if part is STAND_IN:
        return entity
    if part == Measure(None, STAND_IN) and isinstance(entity, Position):
        return entity.number
    if isinstance(part, Node):
        return replace(part, **{name: _filled(own, entity) for name, own in vars(part).items()})
    return tuple(_filled(each, entity) for each in part) if type(part) is tuple else part
