"""Small helpers for the English of messages and reports."""

import unicodedata
from collections.abc import Iterable, Sequence


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def counted(number: int, noun: str) -> str:
    """`1 clue`, `1,200 clues`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def among(numbers: Sequence[int]) -> str:
    """`from 4 to 9`, or where some are missing `4, 6 or 9`."""
    is_range = len(numbers) == numbers[-1] - numbers[0] + 1 > 2
    return f"from {numbers[0]} to {numbers[-1]}" if is_range else listed(numbers, "or")


def closest(word: str, choices: Iterable[str], likeness: float = 0.7) -> str | None:
    """The choice that is spelt most like the word, if any is close."""
    from difflib import get_close_matches

    by_lower = {choice.lower(): choice for choice in choices}
    matches = get_close_matches(word.lower(), by_lower, n=1, cutoff=likeness)
    return by_lower[matches[0]] if matches else None


def did_you_mean(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """The end of a message: a suggestion, or else another remedy."""
    if match := closest(word, choices):
        return f'; did you mean "{match}"?'
    return f"; {otherwise}" if otherwise else ""


def width(text: str) -> int:
    """How many columns the text takes."""
    if text.isascii():
        return len(text)
    visible = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Me", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in visible)
