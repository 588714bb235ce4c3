"""The terms that the English reader builds, and the formula that each stands for."""

from collections.abc import Iterable, Sequence
from typing import Any

from .._puzzle import Term
from .._syntax import formulas as tree
from .._syntax import writer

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


def typed(term: Term) -> Any:
    match term:
        case ("value", category, text):
            return tree.Value(category, text)
        case ("place", number):
            return tree.Place(number)
        case ("entities",):
            return tree.Name("entities")
        case ("position", entity):
            return tree.Measure(None, typed(entity))
        case ("measure", category, view, entity):
            return tree.Measure(category, typed(entity), view)
        case (name, *arguments):
            parts = tuple(map(typed, arguments[0] if isinstance(arguments[0], list) else arguments))
            if name == "distinct":
                return tree.Distinct(parts)
            if name in tree.RELATIONS:
                return tree.Relation(name, parts)
            if name in tree.COMPARISONS:
                return tree.Comparison(name, *parts)
            is_logic = name in ("not", "and", "or", "xor", "if")
            return tree.Connective(name, parts) if is_logic else tree.Operation(name, parts)
    return term


def written(term: Term) -> str:
    return writer.written(typed(term))
