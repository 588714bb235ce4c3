"""Writing a formula in formal syntax, which reads back with the same meaning."""

import re
from decimal import Decimal
from fractions import Fraction

from .._puzzle import Term
from .terms import COMPARISONS, RELATIONS
from .text import quoted

_PLAIN_NAME = re.compile(r"[\w$£€][\w&%$'+-]*")
# How tightly each form binds.
_IF, _OR, _XOR, _AND, _NOT, _COMPARISON, _SUM, _PRODUCT, _FACTOR = range(9)


def written(term: Term) -> str:
    """The text of a formula."""
    match term:
        case ("or", [first, second]) if first[0] in ("same", "differ") and second[0] == first[0]:
            return f"{written(first)} or {written(second)} or both"
        case ("xor", first, second) if first[0] == second[0] == "same":
            return f"{written(first)} or {written(second)}, but not both"
    return _written(term)[0]


def name_of(text: str) -> str:
    """A category or a value, in quotes if it needs them."""
    return text if _PLAIN_NAME.fullmatch(text) else quoted(text)


def _within(term: Term, level: int) -> str:
    text, own = _written(term)
    return text if own >= level else f"({text})"


def _joined(separator: str, terms: list[Term], level: int) -> str:
    return separator.join(_within(term, level) for term in terms)


def _written(term: Term) -> tuple[str, int]:
    match term:
        case int() | Fraction():
            return _number(term), _FACTOR
        case ("if", condition, consequence):
            return f"if {_within(condition, _OR)} then {_within(consequence, _IF)}", _IF
        case ("or", parts):
            return _joined(" or ", parts, _NOT), _OR
        case ("xor", first, second):
            return _joined(" xor ", [first, second], _NOT), _XOR
        case ("and", parts):
            return _joined(" and ", parts, _NOT), _AND
        case ("not", inner):
            return f"not ({_within(inner, _IF)})", _NOT
        case ("same" | "differ" as name, ("value", _, _) as value, ("place", number)):
            return _written(("eq" if name == "same" else "ne", ("position", value), number))
        case ("same" | "differ" as name, ("place", _) as place, ("value", _, _) as value):
            return _written((name, value, place))
        case (name, *entities) if name in RELATIONS:
            return RELATIONS[name].format(*map(written, entities)), _COMPARISON
        case (name, a, b) if name in COMPARISONS:
            return _joined(f" {COMPARISONS[name]} ", [a, b], _SUM), _COMPARISON
        case ("cage", parts, total):
            return f"cage({_joined(', ', parts, _SUM)}) = {_within(total, _SUM)}", _COMPARISON
        case ("add", [first, *others]):
            return _within(first, _PRODUCT) + "".join(map(_addend, others)), _SUM
        case ("mul" | "mod" as name, a, b):
            sign = "*" if name == "mul" else "mod"
            return f"{_within(a, _PRODUCT)} {sign} {_within(b, _FACTOR)}", _PRODUCT
        case ("every", ("literal", group), ("literal", names), rule):
            if rule == ("distinct", [("name", group)]):
                return f"every {group} is distinct", _IF
            bound = "" if names == [group] else f" {', '.join(names)}"
            return f"for every {group}{bound}: {_within(rule, _IF)}", _IF
        case ("custom", ("literal", template), arguments):
            filled = iter(arguments)
            return re.sub("_", lambda _: written(next(filled)), template), _COMPARISON
    return _operand(term), _FACTOR


def _addend(term: Term) -> str:
    if isinstance(term, tuple) and term[0] == "neg":
        return f" - {_within(term[1], _PRODUCT)}"
    return f" + {_within(term, _PRODUCT)}"


def _operand(term: Term) -> str:
    match term:
        case ("value", category, value):
            return f"{name_of(category)}:{name_of(value)}"
        case ("place", number):
            return f"position {number}"
        case ("measure", category, view, entity):
            measure = f"{name_of(category)}({written(entity)})"
            return measure if view == "value" else f"{view}({measure})"
        case ("cell", row, column):
            return f"r{row}c{column}"
        case ("span", first_row, first_column, last_row, last_column):
            return f"r{first_row}c{first_column}:r{last_row}c{last_column}"
        case ("name", name):
            return str(name)
        case ("entities",):
            return "entities"
        case ("neg", inner):
            return f"-{_within(inner, _FACTOR)}"
        case ("count", parts, value):
            return f"count({_joined(', ', [*parts, value], _SUM)})"
        case (name, list() as parts):
            return f"{name}({_joined(', ', parts, _SUM)})"
    return f"{term[0]}({_within(term[1], _SUM)})"


def _number(number: int | Fraction) -> str:
    if number.denominator == 1:
        return str(number.numerator)
    return f"{Decimal(number.numerator) / number.denominator:f}"
