"""What the functions of all the rules share."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, TypeVar

from ..forms import Token, Unread
from ..lexicon import lexicon
from ..quantities import Quantity

RULES: dict[str, Callable[..., Any]] = {}
_Rule = TypeVar("_Rule", bound=Callable[..., Any])


def rule(function: _Rule) -> _Rule:
    RULES[function.__name__.removeprefix("_")] = function
    return function


def forms_in(items: Sequence[Any]) -> tuple[Any, ...]:
    return tuple(item for item in items if item and not isinstance(item, Token))


def marks_in(items: Sequence[Any]) -> dict[str, Token]:
    return {item.terminal: item for item in items if isinstance(item, Token)}


def comparing(word: Token, name: str) -> Token:
    """The word, with the meaning of a plain comparing word."""
    return word._replace(meaning=lexicon().comparatives[name])


def whole(number: Token) -> int:
    amount, kind = number.meaning
    if amount.denominator != 1 or amount < 1 or kind not in ("", "ordinal"):
        raise Unread(number, "{} is not a position", "positions are whole numbers from 1")
    return int(amount)


def counting(word: Token, amount: int | Fraction) -> Token:
    return word._replace(meaning=Quantity(Fraction(amount), ""))


def itself(form: Any) -> Any:
    return form


def as_tuple(*items: Any) -> tuple[Any, ...]:
    return items
