"""A normal form for the clues of a logic grid: two with the same essence mean the same."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import combinations
from math import gcd

from .._terms import Term

# A relation as a comparison of the first position, less the second, with a number.
_DIFFERENCES = {
    "same": ("eq", 0),
    "differ": ("ne", 0),
    "just_left": ("eq", -1),
    "just_right": ("eq", 1),
    "left": ("lt", 0),
    "right": ("gt", 0),
    "not_left": ("ge", 0),
    "not_right": ("le", 0),
}
_MIRRORED = {"eq": "eq", "ne": "ne", "lt": "gt", "le": "ge", "gt": "lt", "ge": "le"}
_TRUE = ("and", frozenset[Hashable]())
_CONSTANT = ""


def essence(formula: Term, size: int) -> Hashable:
    """The same however its parts are ordered, and for the usual ways to say one thing."""
    positions = {"far_left": 1, "far_right": size, "middle": (size + 1) // 2}
    match formula:
        case ("differ", ("value", one, a), ("value", other, b)) if one == other and a != b:
            return _TRUE
        case (str(name), value) if name in positions:
            return _comparison("eq", value, positions[name])
        case (str(name), a, b) if name in _DIFFERENCES:
            sign, gap = _DIFFERENCES[name]
            return _comparison(sign, a, ("add", [b, gap]))
        case ("beside", a, b):
            return _comparison("eq", ("abs", ("add", [a, ("neg", b)])), 1)
        case (str(name), a, b) if name in _MIRRORED:
            return _comparison(name, a, b)
        case ("distinct", [*members]):
            return _joined("and", [("differ", *pair) for pair in combinations(members, 2)], size)
        case ("and" | "or" as name, [*parts]):
            return _joined(name, parts, size)
        case ("xor", a, b) if _are_exclusive(a, b):
            return _joined("or", [a, b], size)
        case ("xor", a, b):
            return "xor", *sorted([essence(a, size), essence(b, size)], key=repr)
        case ("just_between" | "somewhere_between" as name, inner, *ends):
            return name, inner, frozenset(ends)
        case ("other_parity" | "same_parity" as name, *members):
            return name, frozenset(members)
    return repr(formula)


def _joined(name: str, parts: Sequence[Term], size: int) -> Hashable:
    members: set[Hashable] = set()
    for part in (essence(part, size) for part in parts):
        members |= part[1] if isinstance(part, tuple) and part[0] == name else {part}
    return members.pop() if len(members) == 1 else (name, frozenset(members))


def _are_exclusive(first: Term, second: Term) -> bool:
    """Whether they give one entity two values of a category."""
    match first, second:
        case ("same", *a), ("same", *b):
            match [term for term in (*a, *b) if (term in a) != (term in b)]:
                case [("value", one, _), ("value", other, _)]:
                    return one == other
    return False


def _comparison(name: str, left: Term, right: Term) -> Hashable:
    """With all on the left, in lowest terms, and with a first coefficient above 0."""
    terms, is_negated = _normal(("add", [left, ("neg", right)]))
    divisor = gcd(*(factor for _, factor in terms)) or 1
    lowest = tuple((unknown, factor // divisor) for unknown, factor in terms)
    return _MIRRORED[name] if is_negated else name, lowest


def _normal(term: Term) -> tuple[list[tuple[str, int]], bool]:
    terms = sorted((item for item in _linear(term, 1).items() if item[1]), reverse=True)
    sign = -1 if terms and terms[0][1] < 0 else 1
    return [(unknown, sign * factor) for unknown, factor in terms], sign < 0


def _linear(term: Term, factor: int) -> Counter[str]:
    match term:
        case int(number) | ("place", int(number)):
            return Counter({_CONSTANT: factor * number})
        case ("position", entity):
            return _linear(entity, factor)
        case ("neg", inner):
            return _linear(inner, -factor)
        case ("mul", int(times), inner):
            return _linear(inner, factor * times)
        case ("abs", inner):
            return Counter({f"abs {_normal(inner)[0]}": factor})
        case ("add", [*parts]):
            total = Counter[str]()
            for part in parts:
                total.update(_linear(part, factor))
            return total
    return Counter({repr(term): factor})
