"""Generated clues, in English."""

import re
from typing import cast

from .._terms import Term
from .orders import themes

_SENTENCES = {
    "just_left": "{} lives directly to the left of {}",
    "just_right": "{} lives directly to the right of {}",
    "far_left": "{} lives in the first house",
    "far_right": "{} lives in the last house",
    "middle": "{} lives in the middle house",
    "just_between": "{} lives directly between {} and {}",
    "beside": "{} lives next to {}",
    "at_an_end": "{} lives at one of the ends",
    "odd": "{} lives in an odd-numbered house",
    "even": "{} lives in an even-numbered house",
    "left": "{} lives somewhere to the left of {}",
    "right": "{} lives somewhere to the right of {}",
    "somewhere_between": "{} lives somewhere between {} and {}",
    "not_left": "{} does not live anywhere to the left of {}",
    "not_right": "{} does not live anywhere to the right of {}",
    "other_parity": "{} and {} live an odd number of houses apart",
    "same_parity": "{} and {} are both in odd-numbered houses or both in even-numbered ones",
}


def sentence(formula: Term) -> str:
    match formula:
        case ("same" | "differ" as name, a, b):
            a, b = (b, a) if _entry(b)[0] == "Name" else (a, b)
            text = f"{_who(a)} {_does(b, name)}"
        case ("xor", [*first], [*second]) | ("or", [[*first], [*second]]):
            subject = next(value for value in first[1:] if value in second[1:])
            b, c = (_does(next(v for v in r[1:] if v != subject), r[0]) for r in (first, second))
            ways = (
                f"either {b} or {c}, but not both"
                if formula[0] == "xor"
                else f"{b} or {c}, or both"
            )
            text = f"{_who(subject)} {ways}"
        case ("custom", (_, str(template)), [*values]):
            arguments = iter(values)
            text = re.sub("_", lambda _: _who(next(arguments)), template).removesuffix(".")
        case (str(name), *values):
            text = _SENTENCES[name].format(*map(_who, values))
    return f"{text[0].upper()}{text[1:]}."


def question(value: Term) -> str:
    is_name = _entry(value)[0] == "Name"
    return "Who lives in the first house?" if is_name else f"Who {_does(value, 'same')}?"


def _entry(value: Term) -> tuple[str, str]:
    _, category, text = cast("tuple[str, str, str]", value)
    return category, text


def _forms(value: Term) -> tuple[str, str]:
    category, text = _entry(value)
    for theme in themes()["categories"]:
        if theme["name"] == category:
            return theme["who"].format(text), theme["does"].format(text)
    owned = text if text[0].isupper() else f"the {text}"
    return f"the person with {owned}", f"has {owned}"


def _who(value: Term) -> str:
    return _forms(value)[0]


def _does(value: Term, relation: Term) -> str:
    verb, rest = _forms(value)[1].split(" ", 1)
    if relation == "same":
        return f"{verb} {rest}"
    return (
        f"is not {rest}"
        if verb == "is"
        else f"does not {'have' if verb == 'has' else verb[:-1]} {rest}"
    )


def essence(formula: Term, size: int) -> str:
    """The formula as text, the same for `A == B` and `B == A`, and for two names of a position."""
    positions = {"far_left": 1, "far_right": size, "middle": (size + 1) // 2}
    match formula:
        case (str(name), value) if name in positions:
            return essence(("same", value, ("place", positions[name])), size)
        case ("same" | "differ" as name, *values):
            return repr((name, *sorted(values, key=repr)))
        case ("xor", first, second) | ("or", [first, second]):
            return f"{essence(first, size)} {formula[0]} {essence(second, size)}"
    return repr(formula)
