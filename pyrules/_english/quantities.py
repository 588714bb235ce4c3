"""Numbers, money, times and dates, as they are written in values and clues."""

import re
from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from .lexicon import lexicon
from .words import plain_words

_NUMBER = re.compile(r"[0-9]{1,30}(,[0-9]{3}){0,10}(\.[0-9]{1,10})?")
_ORDINAL = re.compile(r"([0-9]{1,6})(st|nd|rd|th)")
_CLOCK = re.compile(r"([01]?[0-9]|2[0-4])(?:[:.]([0-5][0-9]))?")
_MONTH_AND_YEAR = re.compile(r"(0?[1-9]|1[0-2])/([0-9]{4})")
_FRACTION = re.compile(r"([0-9]{1,2})/([0-9]{1,2})")
_HEIGHT = re.compile(r"([0-9]{1,2})' ?([0-9]{1,2})")
_SIGNS = {"½": Fraction(1, 2), "¼": Fraction(1, 4), "¾": Fraction(3, 4)}
_PARTS_OF_HOUR = {("half", "past"): 30, ("quarter", "past"): 15, ("quarter", "to"): -15}
_ARTICLES = ("a", "an")
# Dates with no year are put in one; it is a leap year so that 29 February has a place.
NO_YEAR = 4


class Quantity(NamedTuple):
    amount: Fraction
    kind: str
    """A unit's name; "" for none; or ordinal, clock, date, month name, weekday or era."""

    @property
    def is_amount(self) -> bool:
        """As against a rank or a point in time."""
        return not self.kind or self.kind in lexicon().units_by_name


class Measured(NamedTuple):
    """A value that holds a quantity, and its other words: "Chapter 3", "90 books"."""

    quantity: Quantity
    words: frozenset[str]


Found = tuple[Quantity, int] | None


@cache
def _names(name: str, abbreviated: bool = False) -> dict[str, int]:
    words = lexicon().numbers[name].split()
    lengths = (3, 4, 5, 20) if abbreviated else (20,)
    return {word[:length]: index for index, word in enumerate(words) for length in lengths}


@lru_cache(maxsize=4096)
def measured(value: str) -> Measured | None:
    """The one quantity in a value, if there is one."""
    words = plain_words(re.sub(r"(?<=[0-9]) ?in\.?$", " inches", value))
    for start in range(min(len(words), 3)):
        if words[start] not in _ARTICLES and (found := scan(words, start, signed=True)):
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
    if not words[start][0].isdigit() and words[start] not in lexicon().number_words:
        return None
    if words[start] in _ARTICLES and not _may_be_counted("".join(words[start + 1 : start + 2])):
        return None
    found = _leading(tuple(words[start : start + 12]), signed)
    return found and (found[0], start + found[1])


@lru_cache(maxsize=4096)
def _leading(words: tuple[str, ...], signed: bool) -> Found:
    rest = [*words, *[""] * 16]
    if rest[0] == "-":
        found = scan(rest, 1) if signed and rest[1] else None
        return found and (found[0]._replace(amount=-found[0].amount), found[1])
    return _date(rest) or _clock(rest) or _ordinal(rest) or _amount(rest)


def _may_be_counted(word: str) -> bool:
    """Whether "a" may be a number before the word: "a mile", "a dozen", "a third"."""
    known = lexicon()
    return word in known.units or word in known.number_words or word in known.numbers["multipliers"]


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
    if match := re.fullmatch(r"([0-9]{4})-([0-9]{2})-([0-9]{2})", words[0]):
        return _dated(int(match[1]), int(match[2]), int(match[3]), 1)
    if words[0] in months:
        month, at = months[words[0]] + 1, 1 + (words[1] == "the")
        if re.fullmatch("[0-9]{4}", words[at]):
            return Quantity(Fraction(int(words[at]) * 12 + month), "month name"), at + 1
        if (day := _day(words[at])) is None:
            return Quantity(Fraction(month), "month name"), 1
    else:
        # "The fourth of July" is a date, and "the fourth July wedding" is none.
        nth = words[1] == "of" and _ordinal(words)
        day, at = int(nth[0].amount) if nth else _day(words[0]), 1 + (words[1] == "of")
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
    at = words[0] == "a"
    if minutes := _PARTS_OF_HOUR.get((words[at], words[at + 1])):
        rest = words[at + 2 :]
        full = _clock(rest)
        whole = full or _clock([rest[0], "o", "clock"])
        end = at + 2 + (full[1] if full else 1)
        return whole and (Quantity(whole[0].amount + minutes, "clock"), end)
    skip = words[0] in ("12", "12:00")
    if words[skip] in ("noon", "midday", "midnight"):
        return Quantity(Fraction(0 if words[skip] == "midnight" else 720), "clock"), skip + 1
    spelt = _names("cardinals").get(words[0])
    match = _CLOCK.fullmatch(words[0] if spelt is None else str(spelt))
    if not match:
        return None
    hour, minute = int(match[1]), int(match[2] or 0)
    for length in (1, 2):
        half = "".join(words[1 : 1 + length])
        if half in ("am", "pm"):
            minutes = (hour % 12 + 12 * (half == "pm")) * 60 + minute
            return Quantity(Fraction(minutes), "clock"), 1 + length
    if words[1:3] == ["o", "clock"]:
        return Quantity(Fraction(hour * 60), "clock"), 3
    return (Quantity(Fraction(hour * 60 + minute), "clock"), 1) if ":" in words[0] else None


def _whole(words: list[str]) -> tuple[Fraction, int] | None:
    if _NUMBER.fullmatch(words[0]):
        return Fraction(words[0].replace(",", "")), 1
    if words[0] in _names("tens"):
        tens, ones = 20 + 10 * _names("tens")[words[0]], _names("cardinals").get(words[1], 0)
        return (Fraction(tens + ones), 2) if 0 < ones < 10 else (Fraction(tens), 1)
    small = _names("cardinals").get(words[0])
    return None if small is None else (Fraction(small), 1)


def fraction(words: list[str]) -> tuple[Fraction, int] | None:
    """ "Half", "a quarter", "3 tenths", "1/2"."""
    if words[0] == "half":
        return Fraction(1, 2), 1
    if (match := _FRACTION.fullmatch(words[0])) and int(match[1]) < int(match[2]):
        return Fraction(int(match[1]), int(match[2])), 1
    if words[0] in _SIGNS:
        return _SIGNS[words[0]], 1
    count = (Fraction(1), 1) if words[0] in _ARTICLES else _whole(words)
    parts = count and _names("fractions").get(words[count[1]].removesuffix("s"))
    if count and parts and count[0] <= parts and words[count[1]].endswith("s") == (count[0] > 1):
        return count[0] / (parts + 1), count[1] + 1
    return None


def _number(words: list[str]) -> tuple[Fraction, int] | None:
    """A number, up to where its unit would stand: "two and a half", "a quarter of an"."""
    if part := fraction(words):
        at = part[1] + (words[part[1]] == "of")
        if words[at] in _ARTICLES or words[part[1]] in lexicon().units:
            return part[0], at + 1 if words[at] in _ARTICLES else part[1]
    if words[0] in _ARTICLES:
        is_counted = words[1] in lexicon().units or words[1] in lexicon().numbers["multipliers"]
        return (Fraction(1), 1) if is_counted else None
    if not (whole := _whole(words)):
        return None
    amount, at = whole
    while (times := lexicon().numbers["multipliers"].get(words[at])) and at < 5:
        amount, at = amount * times, at + 1
        if words[at] == "and" and (rest := _whole(words[at + 1 :])) and rest[0] < min(times, 100):
            amount, at = amount + rest[0], at + 1 + rest[1]
    return _with_fraction(amount, words, at)


def _with_fraction(amount: Fraction, words: list[str], at: int) -> tuple[Fraction, int]:
    start = at + (words[at] == "and")
    part = fraction(words[start:]) if start > at or not words[at].isalpha() else None
    return (amount + part[0], start + part[1]) if part else (amount, at)


def _amount(words: list[str]) -> Found:
    known = lexicon()
    if match := _HEIGHT.fullmatch(words[0]):
        return Quantity(Fraction(int(match[1]) * 12 + int(match[2])), "inch"), 1
    if words[0] == "ad":
        return (Quantity(Fraction(words[1]), "era"), 2) if words[1].isdecimal() else None
    currency = known.numbers["currencies"].get(words[0])
    at = int(currency is not None)
    if not (number := _number(words[at:])):
        return None
    amount, at = number[0], at + number[1]
    times = (known.numbers["multipliers"] | ({"m": 10**6} if currency else {})).get(words[at], 1)
    amount, at = amount * times, at + (times > 1)
    if currency:
        return Quantity(amount, currency), at
    if words[at] in ("ad", "ce", "bc", "bce"):
        return Quantity(-amount if words[at][0] == "b" else amount, "era"), at + 1
    for end in (at + 3, at + 2):
        if name := known.numbers["compounds"].get(" ".join(words[at:end])):
            return Quantity(amount, name), end
    if not (unit := known.units.get(words[at])):
        return Quantity(amount, ""), at
    amount, at = _with_fraction(amount, words, at + 1)
    at += unit.name == "percent" and words[at] == "off"
    # "1 hour and 30 minutes", "5 feet 4 inches"
    start = at + (words[at] == "and")
    rest = _whole(words[start:])
    smaller = rest and known.units.get(words[start + rest[1]])
    if rest and smaller and smaller.family == unit.family and smaller.size < unit.size:
        return Quantity(amount * unit.size / smaller.size + rest[0], smaller.name), start + rest[
            1
        ] + 1
    return Quantity(amount, unit.name), at
