"""Writing a formula in formal syntax, which reads back with the same meaning."""

import re
from collections.abc import Iterable
from decimal import Decimal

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
from .text import quoted

_PLAIN_NAME = re.compile(r"[\w$£€][\w&%$'+-]*")
# How tightly each form binds.
_IFF, _IF, _OR, _XOR, _AND, _NOT, _COMPARISON, _SUM, _PRODUCT, _FACTOR = range(10)


def written(tree: Expression) -> str:
    """The text of a formula, or of a part of one."""
    match tree:
        case Connective("or", (Relation("same" | "differ") as a, Relation() as b)) if (
            a.name == b.name
        ):
            return f"{written(a)} or {written(b)} or both"
        case Connective("xor", (Relation("same") as a, Relation("same") as b)):
            return f"{written(a)} or {written(b)}, but not both"
    return _written(tree)[0]


def name_of(text: str) -> str:
    """A category or a value, in quotes if it needs them."""
    return text if _PLAIN_NAME.fullmatch(text) else quoted(text)


def _within(tree: Expression, level: int) -> str:
    text, own = _written(tree)
    return text if own >= level else f"({text})"


def _joined(separator: str, trees: Iterable[Expression], level: int) -> str:
    return separator.join(_within(tree, level) for tree in trees)


def _written(tree: Expression) -> tuple[str, int]:
    match tree:
        case Relation(
            "same" | "differ" as name, (Value() as v, Position(n)) | (Position(n), Value() as v)
        ):
            return _written(Comparison("eq" if name == "same" else "ne", Measure(None, v), n))
        case Relation(name, entities):
            return RELATIONS[name].format(*map(_operand, entities)), _COMPARISON
        case Comparison(name, left, right):
            return _joined(f" {COMPARISONS[name]} ", [left, right], _SUM), _COMPARISON
        case Connective("if", (condition, consequence)):
            return f"if {_within(condition, _OR)} then {_within(consequence, _IF)}", _IF
        case Connective("not", (inner,)):
            return f"not ({_within(inner, _IFF)})", _NOT
        case Connective("iff", parts):
            return _joined(" iff ", parts, _OR), _IFF
        case Objective(sense, number):
            verb = "minimise" if sense == "least" else "maximise"
            return f"{verb} {_within(number, _SUM)}", _IFF
        case Wish(weight, wanted):
            return f"prefer {weight}: {_within(wanted, _IFF)}", _IFF
        case Connective(name, parts):
            return _joined(f" {name} ", parts, _NOT), {"or": _OR, "xor": _XOR, "and": _AND}[name]
        case Distinct(members, total):
            if total is None:
                return f"distinct({_joined(', ', members, _SUM)})", _FACTOR
            return f"cage({_joined(', ', members, _SUM)}) = {_within(total, _SUM)}", _COMPARISON
        case Every(group, names, rule):
            if rule == Distinct((Name(group),)):
                return f"every {group} is distinct", _IF
            bound = "" if names == (group,) else f" {', '.join(names)}"
            return f"for every {group}{bound}: {_within(rule, _IFF)}", _IF
        case AllGiven(family):
            return f"all {family} are given", _IF
        case Predicate(name, arguments):
            return _operand(Function(name, arguments)), _FACTOR
        case Custom(template, arguments):
            filled = iter(arguments)
            return re.sub("_", lambda _: written(next(filled)), template), _COMPARISON
        case Operation("add", (first, *others)):
            return _within(first, _PRODUCT) + "".join(map(_addend, others)), _SUM
        case Operation("mul" | "div" | "mod" as name, (a, b)):
            sign = {"mul": "*", "div": "//"}.get(name, name)
            return f"{_within(a, _PRODUCT)} {sign} {_within(b, _FACTOR)}", _PRODUCT
    return _operand(tree), _FACTOR


def _addend(number: Number) -> str:
    if isinstance(number, Operation) and number.name == "neg":
        return f" - {_within(number.operands[0], _PRODUCT)}"
    return f" + {_within(number, _PRODUCT)}"


def _operand(tree: Number | Entity) -> str:
    match tree:
        case Value(category, text) | Shared(category, text):
            return f"{name_of(category)}:{name_of(text)}"
        case Share(category, entity):
            return f"{name_of(category)}({_operand(entity)})"
        case Tally(values):
            return f"count({_joined(', ', values, _SUM)})"
        case Position(number):
            return f"position {number}"
        case Measure(category, entity, view):
            measure = f"{name_of(category or 'position')}({_operand(entity)})"
            return measure if view == "value" else f"{view}({measure})"
        case Cell(row, column):
            return f"r{row}c{column}"
        case Block(first, last):
            return f"{_operand(first)}:{_operand(last)}"
        case Truth(formula):
            return f"({_within(formula, _IFF)})"
        case Name(text):
            return text
        case Operation("neg", (inner,)):
            return f"-{_within(inner, _FACTOR)}"
        case Operation("several", cells):
            return _joined(", ", cells, _SUM)
        case Operation(name, operands) | Function(name, operands):
            return f"{name}({_joined(', ', operands, _SUM)})"
    if tree.denominator == 1:
        return str(tree.numerator)
    return f"{Decimal(tree.numerator) / tree.denominator:f}"
