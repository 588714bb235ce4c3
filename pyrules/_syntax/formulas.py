"""The formula tree, in which English clues and formal rules both end."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import combinations
from typing import Literal

from .text import Span

COMPARISONS = {"eq": "=", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}

# The formal relations of logic grids, and how each is written.
RELATIONS = {
    "same": "{} == {}",
    "just_left": "{} is on the left of {}",
    "just_right": "{} is on the right of {}",
    "far_left": "{} is on the far left",
    "far_right": "{} is on the far right",
    "middle": "{} is in the middle",
    "just_between": "{} is between {} and {}",
    "beside": "{} is on the left or right of {}",
    "at_an_end": "{} is on the far left or far right",
    "odd": "{} is in an odd position",
    "even": "{} is in an even position",
    "left": "{} is somewhere to the left of {}",
    "right": "{} is somewhere to the right of {}",
    "differ": "{} != {}",
    "somewhere_between": "{} is somewhere between {} and {}",
    "not_left": "{} is not to the left of {}",
    "not_right": "{} is not to the right of {}",
    "other_parity": "{} and {} have different parity positions",
    "same_parity": "{} and {} have the same parity positions",
}
_OPPOSITE_PAIRS = [
    ("same", "differ"),
    ("left", "not_left"),
    ("right", "not_right"),
    ("odd", "even"),
    ("other_parity", "same_parity"),
    ("eq", "ne"),
    ("lt", "ge"),
    ("gt", "le"),
]
_OPPOSITES = {a: b for pair in _OPPOSITE_PAIRS for a, b in (pair, pair[::-1])}


@dataclass(frozen=True)
class Node:
    span: Span | None = field(default=None, compare=False, repr=False, kw_only=True)
    """Where in its statement it was written. Nodes are equal whatever their spans."""


@dataclass(frozen=True)
class Value(Node):
    """The entity that has a value of a category."""

    category: str
    text: str


@dataclass(frozen=True)
class Position(Node):
    """The entity at a position of the row."""

    number: int


Entity = Value | Position


@dataclass(frozen=True)
class Cell(Node):
    row: int
    column: int


@dataclass(frozen=True)
class Block(Node):
    """The cells from one corner to another."""

    first: Cell
    last: Cell


@dataclass(frozen=True)
class Name(Node):
    """A variable or a region; in a logic grid, `entities`."""

    text: str


@dataclass(frozen=True)
class Measure(Node):
    """An entity's number in a category, or with no category its position."""

    category: str | None
    entity: Entity
    view: str = "value"
    """Or `rank`, `months` or `letters`."""


@dataclass(frozen=True)
class Shared(Node):
    """A value of a shared category. It can only be equal to a Share, or differ from one."""

    category: str
    text: str


@dataclass(frozen=True)
class Share(Node):
    """Which value of a shared category an entity has."""

    category: str
    entity: Entity


@dataclass(frozen=True)
class Tally(Node):
    """How many entities have all of the values."""

    values: tuple[Shared, ...]


@dataclass(frozen=True)
class Operation(Node):
    """`add`, `neg`, `mul`, `div`, `mod`, or a function such as `abs` or `count`."""

    name: str
    operands: tuple["Number", ...]


@dataclass(frozen=True)
class Function(Node):
    """A number that a Prolog file declares, such as `sandwich`."""

    name: str
    arguments: tuple["Number", ...]


@dataclass(frozen=True)
class Truth(Node):
    """1 if the formula holds, and otherwise 0."""

    formula: "Formula"


Sharing = Shared | Share | Tally
Number = int | Fraction | Cell | Block | Name | Measure | Operation | Function | Truth | Sharing


@dataclass(frozen=True)
class Relation(Node):
    """One of RELATIONS."""

    name: str
    entities: tuple[Entity, ...]


@dataclass(frozen=True)
class Comparison(Node):
    """One of COMPARISONS."""

    name: str
    left: Number
    right: Number


@dataclass(frozen=True)
class Distinct(Node):
    """With a total, a cage."""

    parts: tuple[Number | Entity, ...]
    total: Number | None = None


@dataclass(frozen=True)
class Connective(Node):
    name: Literal["not", "and", "or", "xor", "if", "iff"]
    parts: tuple["Formula", ...]


@dataclass(frozen=True)
class Every(Node):
    """A rule for each row, cell or other group, whose members the names stand for."""

    group: str
    names: tuple[str, ...]
    rule: "Formula"


@dataclass(frozen=True)
class Custom(Node):
    """A clue in the wording that a user's Prolog file declares."""

    template: str
    arguments: tuple[Number | Entity, ...]


@dataclass(frozen=True)
class Predicate(Node):
    """A truth that a Prolog file declares, such as `thermo`."""

    name: str
    arguments: tuple[Number, ...]


@dataclass(frozen=True)
class AllGiven(Node):
    """No predicate of the family holds of two neighbours, unless one is stated of them."""

    family: str


@dataclass(frozen=True)
class Objective(Node):
    """A whole line, which makes a number as small or as large as it can be."""

    sense: Literal["least", "most"]
    number: Number


@dataclass(frozen=True)
class Wish(Node):
    """A whole line, which a solution may break at the cost of its weight."""

    weight: int
    formula: "Formula"


Aim = Objective | Wish
Formula = (
    Relation | Comparison | Distinct | Connective | Every | Custom | Predicate | AllGiven | Aim
)
Expression = Formula | Number | Entity


def relation(name: str, *entities: Entity) -> Relation:
    return Relation(name, entities)


def operation(name: str, *operands: Number) -> Operation:
    return Operation(name, operands)


def conjuncts(formula: Formula) -> tuple[Formula, ...]:
    if isinstance(formula, Connective) and formula.name == "and":
        return formula.parts
    return (formula,)


def all_of(formulas: Iterable[Formula]) -> Formula:
    """The conjunction, flat and without repeats."""
    parts = [part for formula in formulas for part in conjuncts(formula)]
    return parts[0] if len(parts) == 1 else _joined("and", list(dict.fromkeys(parts)))


def any_of(formulas: Iterable[Formula]) -> Formula:
    return _joined("or", list(formulas))


def _joined(name: Literal["and", "or"], parts: Sequence[Formula]) -> Formula:
    return parts[0] if len(parts) == 1 else Connective(name, tuple(parts))


def just_one_of(formulas: Sequence[Formula]) -> Formula:
    if len(formulas) == 2:
        return Connective("xor", tuple(formulas))
    return all_of([any_of(formulas), at_most_one_of(formulas)])


def at_most_one_of(formulas: Sequence[Formula]) -> Formula:
    return all_of(any_of(map(negated, pair)) for pair in combinations(formulas, 2))


def negated(formula: Formula) -> Formula:
    """The negation, in the plainest form. No comparison in it may divide by zero."""
    match formula:
        case Relation(name) | Comparison(name) if name in _OPPOSITES:
            return replace(formula, name=_OPPOSITES[name])
        case Connective("or", parts):
            return all_of(map(negated, parts))
        case Connective("not", (inner,)):
            return inner
    return Connective("not", (formula,), span=formula.span)


def nodes(root: Expression) -> Iterator[Node]:
    """Every node of a tree."""
    pending: list[object] = [root]
    while pending:
        part = pending.pop()
        if isinstance(part, Node):
            yield part
            pending += vars(part).values()
        elif type(part) is tuple:
            pending += part


def uses_position(formula: Formula) -> bool:
    """Whether the formula puts the entities in a row."""
    return any(
        isinstance(node, Position | Custom)
        or (isinstance(node, Measure) and node.category is None)
        or (isinstance(node, Relation) and node.name not in ("same", "differ"))
        for node in nodes(formula)
    )
