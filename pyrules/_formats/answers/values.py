"""One value of an answer, however a spreadsheet or a program has spelt it."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from ..._syntax.rows import plain_signs
from ..._syntax.text import clean, fold

_DIGITS = r"(?:[1-9][0-9]{0,2}(?:[, ][0-9]{3}){1,33}|[0-9]{1,100})(?:\.[0-9]{1,100})?"
_DIGITS += r"(?:e\+?[01]?[0-9])?"
_AMOUNT = re.compile(rf"([-+]?)([^\w\s.,+-]?) ?(-?)({_DIGITS}) ?(\D*)")
_BLANKS = (".", "", "_", "?", "-")


def is_blank(shown: Any) -> bool:
    return shown is None or (isinstance(shown, str) and shown.strip() in _BLANKS)


def whole_number(shown: Any) -> int | None:
    """The integer in 12, 12.0, "+12" or "1,200"."""
    if type(shown) is int:
        return shown
    number, unit = _amount(_key(shown)) or (None, "")
    return int(number) if number is not None and not unit and number == int(number) else None


def declared_value(shown: Any, values: Iterable[str]) -> str | None:
    """The one value that is meant. A number may lack its unit, but may not have another."""
    spellings = {fold(value): value for value in values}
    if fold(str(shown).strip()) in spellings:
        return spellings[fold(str(shown).strip())]
    key = _key(shown)
    matches = [value for value in spellings.values() if _key(value) == key]
    if not matches and (amount := _amount(key)):
        amounts = {value: own for value in spellings.values() if (own := _amount(_key(value)))}
        alike = [value for value, own in amounts.items() if own[0] == amount[0]]
        matches = [value for value in alike if amount[1] in ("", amounts[value][1])]
    return matches[0] if len(matches) == 1 else None


def _key(shown: Any) -> str:
    text = " ".join(fold(plain_signs(clean(str(shown)))).split())
    return re.sub(r"^0(?=\d:\d\d)", "", text.removesuffix(".").strip("*`\"' "))


def _amount(key: str) -> tuple[Decimal, str] | None:
    """A number and its unit."""
    if not (match := _AMOUNT.fullmatch(key)):
        return None
    sign, before, inner_sign, digits, after = match.groups()
    minus = "-" if "-" in sign + inner_sign else ""
    return Decimal(minus + re.sub("[, ]", "", digits)), before + after
