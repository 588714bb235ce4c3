"""Formulas, as the readers make them and the writer and Prolog take them.

A formula is a tuple whose first item names it; prolog/model/clues.pl gives each its meaning.
Until `lowered`, numbers may be fractions and a measure names its category.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from math import lcm

from .._puzzle import Term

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
_POSITIONAL = (RELATIONS.keys() - {"same", "differ"}) | {"position", "place"}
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

# The numbers behind a category's values, given its name and a view such as "rank".
Numbers = Callable[[str, str], Sequence[Fraction]]


def all_of(formulas: Iterable[Term]) -> Term:
    """The conjunction, flat and without repeats."""
    parts: list[Term] = []
    for formula in formulas:
        parts += [p for p in (formula[1] if formula[0] == "and" else [formula]) if p not in parts]
    return parts[0] if len(parts) == 1 else ("and", parts)


def any_of(formulas: Sequence[Term]) -> Term:
    return formulas[0] if len(formulas) == 1 else ("or", list(formulas))


def just_one_of(formulas: Sequence[Term]) -> Term:
    if len(formulas) == 2:
        return ("xor", *formulas)
    pairs = [(a, b) for index, a in enumerate(formulas) for b in formulas[index + 1 :]]
    return all_of([any_of(formulas), *(any_of([negated(a), negated(b)]) for a, b in pairs)])


def negated(formula: Term) -> Term:
    """The negation, in the plainest form. No comparison in it may divide by zero."""
    if formula[0] in _OPPOSITES:
        return (_OPPOSITES[formula[0]], *formula[1:])
    if formula[0] == "or":
        return all_of(map(negated, formula[1]))
    return formula[1] if formula[0] == "not" else ("not", formula)


def subterms(term: Term) -> Iterator[Term]:
    """Every compound part of a term, itself included."""
    pending = [term]
    while pending:
        part = pending.pop()
        if isinstance(part, tuple):
            yield part
        if isinstance(part, tuple | list):
            pending.extend(part)


def uses_position(formula: Term) -> bool:
    """Whether the formula puts the entities in a row."""
    return any(part[0] in _POSITIONAL or part[0] == "custom" for part in subterms(formula))


def lowered(formula: Term, numbers: Numbers) -> Term:
    """The formula over integers alone: each comparison is multiplied out."""
    match formula:
        case ("and" | "or" as name, parts):
            return (name, [lowered(part, numbers) for part in parts])
        case ("not" | "xor" | "if" as name, *parts):
            return (name, *(lowered(part, numbers) for part in parts))
        case ("distinct", parts):
            return ("distinct", _alike(parts, numbers)[0])
        case ("cage", parts, total):
            *parts, total = _alike([*parts, total], numbers)[0]
            return ("cage", parts, total)
        case (name, a, b) if name in COMPARISONS:
            return (name, *_alike([a, b], numbers)[0])
    return formula


def _alike(terms: Sequence[Term], numbers: Numbers) -> tuple[list[Term], int]:
    """The terms over one common denominator."""
    scaled = [_scaled(term, numbers) for term in terms]
    common = lcm(*(denominator for _, denominator in scaled))
    return [t if d == common else ("mul", common // d, t) for t, d in scaled], common


def _scaled(term: Term, numbers: Numbers) -> tuple[Term, int]:
    """An integer term and a denominator, whose quotient is the term."""
    match term:
        case Fraction():
            return term.numerator, term.denominator
        case ("measure", category, view, entity):
            amounts = numbers(category, view)
            common = lcm(*(amount.denominator for amount in amounts))
            whole = [int(amount * common) for amount in amounts]
            return ("measure", ("literal", category), whole, entity), common
        case ("neg" | "abs" as name, inner):
            inner, denominator = _scaled(inner, numbers)
            return (name, inner), denominator
        case ("mod", a, b):
            parts, denominator = _alike([a, b], numbers)
            return ("mod", *parts), denominator
        case ("mul", a, b):
            (a, first), (b, second) = _scaled(a, numbers), _scaled(b, numbers)
            return ("mul", a, b), first * second
        case ("add" | "sum" | "min" | "max" as name, parts):
            parts, denominator = _alike(parts, numbers)
            return (name, parts), denominator
        case ("product", parts):
            parts, denominator = _alike(parts, numbers)
            return ("product", parts), denominator ** len(parts)
        case ("count", parts, value):
            *parts, value = _alike([*parts, value], numbers)[0]
            return ("count", parts, value), 1
    return term, 1
