"""Numbers, money, times and dates, as they are written in values and clues."""

import re
from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from .lexicon import lexicon, table
from .words import split

_NUMBER = re.compile(r"[0-9]{1,30}(,[0-9]{3}){0,10}(\.[0-9]{1,10})?")
_ORDINAL = re.compile(r"([0-9]{1,6})(st|nd|rd|th)")
_CLOCK = re.compile(r"([01]?[0-9]|2[0-4])(?:[:.]([0-5][0-9]))?")
_MONTH_AND_YEAR = re.compile(r"(0?[1-9]|1[0-2])/([0-9]{4})")
# Dates with no year are put in one; it is a leap year so that 29 February has a place.
NO_YEAR = 4


class Quantity(NamedTuple):
    amount: Fraction
    kind: str
    """A unit's name; "" for none; or ordinal, clock, date, month name, weekday or era."""


class Measured(NamedTuple):
    """A value that holds a quantity, and its other words: "Chapter 3", "90 books"."""

    quantity: Quantity
    words: frozenset[str]


Found = tuple[Quantity, int] | None


@cache
def _names(name: str, abbreviated: bool = False) -> dict[str, int]:
    words = table("units")[name].split()
    lengths = (3, 4, 5, 20) if abbreviated else (20,)
    return {word[:length]: index for index, word in enumerate(words) for length in lengths}


@lru_cache(maxsize=4096)
def measured(value: str) -> Measured | None:
    """The one quantity in a value, if there is one."""
    words = [word.text for word in split(value)]
    for start in range(min(len(words), 3)):
        if found := scan(words, start, signed=True):
            quantity, end = found
            others = words[:start] + words[end:]
            if any(word[0].isdigit() for word in others):
                return None
            if others and quantity.kind in ("month name", "weekday"):
                return None
            return Measured(quantity, frozenset(w.removesuffix("s") for w in others if w.isalpha()))
    return None


def scan(words: Sequence[str], start: int, signed: bool = False) -> Found:
    """The longest quantity that starts at this word, and where it ends."""
    if not words[start][0].isdigit() and words[start] not in _first_words():
        return None
    rest = [*words[start : start + 9], *[""] * 9]
    if rest[0] == "-":
        found = scan(rest, 1) if signed and rest[1] else None
        return found and (found[0]._replace(amount=-found[0].amount), start + found[1])
    found = _date(rest) or _clock(rest) or _ordinal(rest) or _amount(rest)
    return found and (found[0], start + found[1])


@cache
def _first_words() -> frozenset[str]:
    lists = [_names(name) for name in ("cardinals", "tens", "ordinals")]
    lists += [_names("months", True), _names("weekdays", True), table("units")["currencies"]]
    return frozenset(["noon", "midday", "midnight", "-"]).union(*lists)


def _ordinal(words: list[str]) -> Found:
    if match := _ORDINAL.fullmatch(words[0]):
        return Quantity(Fraction(match[1]), "ordinal"), 1
    index = _names("ordinals").get(words[0])
    return None if index is None else (Quantity(Fraction(index + 1), "ordinal"), 1)


def _day(word: str) -> int | None:
    match = re.fullmatch(r"([0-9]{1,2})(st|nd|rd|th)?", word)
    return int(match[1]) if match else None


def _date(words: list[str]) -> Found:
    months = _names("months", True)
    if (weekday := _names("weekdays", True).get(words[0])) is not None:
        return Quantity(Fraction(weekday + 1), "weekday"), 1
    if match := _MONTH_AND_YEAR.fullmatch(words[0]):
        return Quantity(Fraction(int(match[2]) * 12 + int(match[1])), "month name"), 1
    if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", "".join(words[:5])):
        return _dated(int(words[0]), int(words[2]), int(words[4]), 5)
    if words[0] in months:
        month, at = months[words[0]] + 1, 1 + (words[1] in (".", "the"))
        if re.fullmatch("[0-9]{4}", words[at]):
            return Quantity(Fraction(int(words[at]) * 12 + month), "month name"), at + 1
        if (day := _day(words[at])) is None:
            return Quantity(Fraction(month), "month name"), 1
    else:
        day, at = _day(words[0]), 1 + (words[1] == "of")
        if day is None or words[at] not in months:
            return None
        month = months[words[at]] + 1
    year_at = at + 1 + (words[at + 1] == ",")
    if re.fullmatch("[0-9]{4}", words[year_at]):
        return _dated(int(words[year_at]), month, day, year_at + 1)
    return _dated(NO_YEAR, month, day, at + 1)


def _dated(year: int, month: int, day: int, end: int) -> Found:
    try:
        return Quantity(Fraction(date(year, month, day).toordinal()), "date"), end
    except ValueError:
        return None


def _clock(words: list[str]) -> Found:
    skip = words[0] in ("12", "12:00")
    if words[skip] in ("noon", "midday", "midnight"):
        return Quantity(Fraction(0 if words[skip] == "midnight" else 720), "clock"), skip + 1
    spelt = _names("cardinals").get(words[0])
    match = _CLOCK.fullmatch(words[0] if spelt is None else str(spelt))
    if not match:
        return None
    hour, minute = int(match[1]), int(match[2] or 0)
    for length in (1, 3):
        half = "".join(words[1 : 1 + length]).replace(".", "")
        if half in ("am", "pm"):
            minutes = (hour % 12 + 12 * (half == "pm")) * 60 + minute
            return Quantity(Fraction(minutes), "clock"), 1 + length
    if words[1:4] == ["o", "'", "clock"]:
        return Quantity(Fraction(hour * 60), "clock"), 4
    return (Quantity(Fraction(hour * 60 + minute), "clock"), 1) if ":" in words[0] else None


def _number(words: list[str]) -> tuple[Fraction, int] | None:
    if _NUMBER.fullmatch(words[0]):
        return Fraction(words[0].replace(",", "")), 1
    if words[0] in _names("tens"):
        tens, at = 20 + 10 * _names("tens")[words[0]], 1 + (words[1] == "-")
        ones = _names("cardinals").get(words[at], 0)
        return (Fraction(tens + ones), at + 1) if 0 < ones < 10 else (Fraction(tens), 1)
    small = _names("cardinals").get(words[0])
    return None if small is None else (Fraction(small), 1)


def _amount(words: list[str]) -> Found:
    currency = table("units")["currencies"].get(words[0])
    at = int(currency is not None)
    number = _number(words[at:])
    if number is None:
        return None
    amount, at = number[0], at + number[1]
    if words[at] == "'" and words[at + 1].isdecimal() and len(words[at + 1]) < 3:
        inches = amount * 12 + int(words[at + 1])
        return Quantity(inches, "inch"), at + 2 + (words[at + 2] == '"')
    multipliers = table("units")["multipliers"] | ({"m": 10**6} if currency else {})
    while words[at] in multipliers and at < 5:
        amount, at = amount * multipliers[words[at]], at + 1
    if currency:
        return Quantity(amount, currency), at
    if words[at] in ("ad", "ce", "bc", "bce"):
        return Quantity(-amount if words[at][0] == "b" else amount, "era"), at + 1
    unit_at = at + (words[at] == "-")
    if unit := lexicon().units.get(words[unit_at]):
        return Quantity(amount, unit.name), unit_at + 1
    return Quantity(amount, ""), at
