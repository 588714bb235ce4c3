"""Formulas as the plain terms that cross the bridge. prolog/model/clues.pl gives their meaning."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import lcm
from typing import cast

from .._terms import Atomic, Term
from .formulas import (
    COMPARISONS,
    RELATIONS,
    AllGiven,
    Block,
    Cell,
    Comparison,
    Connective,
    Custom,
    Distinct,
    Entity,
    Every,
    Expression,
    Formula,
    Function,
    Measure,
    Name,
    Number,
    Objective,
    Operation,
    Position,
    Predicate,
    Relation,
    Share,
    Shared,
    Tally,
    Truth,
    Value,
    Wish,
)

# The numbers behind the values of a measure's category, in the measure's view.
Numbers = Callable[[Measure], Sequence[Fraction]]

_NOT_LISTED = ("not", "xor", "if", "iff", "neg", "abs", "mul", "div", "mod")


def encoded(formula: Formula, numbers: Numbers | None = None) -> Term:
    """The term, over integers alone: each comparison is multiplied out.

    Only a logic grid has `numbers`.
    """
    match formula:
        case Relation(name, entities):
            return (name, *(_scaled(entity, numbers)[0] for entity in entities))
        case Comparison(name, left, right):
            return (name, *_alike([left, right], numbers)[0])
        case Connective(name, parts):
            return _compound(name, [encoded(part, numbers) for part in parts])
        case Distinct(members, total):
            if total is None:
                return ("distinct", _alike(members, numbers)[0])
            *terms, last = _alike([*members, total], numbers)[0]
            return ("cage", terms, last)
        case Every(group, names, rule):
            return ("every", ("literal", group), ("literal", list(names)), encoded(rule, numbers))
        case Predicate(name, operands):
            return _scaled(Function(name, operands), numbers)[0]
        case Objective(sense, number):
            return ("aim", (sense, *_scaled(number, numbers)))
        case Wish(weight, wanted):
            return ("aim", ("wish", weight, encoded(wanted, numbers)))
        case AllGiven(family):
            return ("all_given", ("literal", family))
        case Custom(template, arguments):
            return ("custom", ("literal", template), _alike(arguments, numbers)[0])


def _compound(name: str, terms: list[Term]) -> Term:
    if name == "count":
        return (name, terms[:-1], terms[-1])
    return (name, *terms) if name in _NOT_LISTED else (name, terms)


def _alike(parts: Sequence[Number | Entity], numbers: Numbers | None) -> tuple[list[Term], int]:
    """The terms over one common denominator."""
    scaled = [_scaled(part, numbers) for part in parts]
    common = lcm(*(denominator for _, denominator in scaled))
    return [t if d == common else ("mul", common // d, t) for t, d in scaled], common


def _scaled(part: Number | Entity, numbers: Numbers | None) -> tuple[Term, int]:
    """An integer term and a denominator, whose quotient is the part."""
    match part:
        case Value(category, text):
            return ("value", category, text), 1
        case Position(number):
            return ("place", number), 1
        case Cell(row, column):
            return ("cell", row, column), 1
        case Block(first, last):
            return ("span", first.row, first.column, last.row, last.column), 1
        case Name(text):
            return (("entities",) if numbers else ("name", text)), 1
        case Measure(category, entity):
            term = _scaled(entity, numbers)[0]
            if category is None or numbers is None:
                return ("position", term), 1
            amounts = numbers(part)
            common = lcm(*(amount.denominator for amount in amounts))
            whole = [int(amount * common) for amount in amounts]
            return ("measure", ("literal", category), whole, term), common
        case Shared(category, text):
            return ("shared", ("literal", category), ("literal", text)), 1
        case Share(category, entity):
            return ("share", ("literal", category), _scaled(entity, numbers)[0]), 1
        case Tally(values):
            return ("tally", ("literal", [[v.category, v.text] for v in values])), 1
        case Function(name, arguments):
            return ("applied", ("literal", name), _alike(arguments, numbers)[0]), 1
        case Truth(formula):
            return ("truth", encoded(formula, numbers)), 1
        case Operation("mul", (left, right)):
            (a, under_a), (b, under_b) = _scaled(left, numbers), _scaled(right, numbers)
            return ("mul", a, b), under_a * under_b
        case Operation(name, operands):
            terms, common = _alike(operands, numbers)
            power = {"product": len(terms), "count": 0, "div": 0}.get(name, 1)
            return _compound(name, terms), common**power
    return part.numerator, part.denominator


def decoded(term: Term) -> Expression:
    """The tree of a term that Prolog made: a variable's name, or a generated clue."""
    match term:
        case ("value", category, text):
            return Value(str(category), str(text))
        case ("place", int(number)):
            return Position(number)
        case ("cell", int(row), int(column)):
            return Cell(row, column)
        case ("name", text):
            return Name(str(text))
        case ("shared", ("literal", category), ("literal", text)):
            return Shared(str(category), str(text))
        case ("share", ("literal", category), entity):
            return Share(str(category), cast("Entity", decoded(entity)))
        case ("custom", ("literal", str(template)), list(arguments)):
            return Custom(template, cast("tuple[Number | Entity, ...]", _all_decoded(arguments)))
        case ("left" | "right" as name, list(cells)):
            # With no list, these are relations of a logic grid.
            return Operation(name, cast("tuple[Number, ...]", _all_decoded(cells)))
        case (str(name), list(arguments), *_) | (str(name), *arguments):
            return _node(name, _all_decoded(arguments))
    return int(cast("Atomic", term))


def _all_decoded(terms: Sequence[Term]) -> tuple[Expression, ...]:
    return tuple(map(decoded, terms))


def _node(name: str, parts: tuple[Expression, ...]) -> Expression:
    """Prolog gives each name parts of the sort that it takes."""
    match name:
        case "not" | "and" | "or" | "xor" | "if":
            return Connective(name, cast("tuple[Formula, ...]", parts))
    if name in RELATIONS:
        return Relation(name, cast("tuple[Entity, ...]", parts))
    numbers = cast("tuple[Number, ...]", parts)
    return Comparison(name, *numbers) if name in COMPARISONS else Operation(name, numbers)
