"""Splitting text into words."""

import re
import unicodedata
from typing import NamedTuple

from .._syntax.text import fold

_WORD = re.compile(
    r"""[0-9]+(?:,[0-9]{3}(?![0-9])|[.:/][0-9]+)*(?:(?:st|nd|rd|th)\b)?
      | [^\W\d_]+?(?=n't\b) | n't\b | (?<=[\w.])'(?:s|t|ll|re|ve|d)\b
      | [^\W\d_]+
      | \S""",
    re.VERBOSE,
)


class Word(NamedTuple):
    text: str
    """In lower case, without accents."""
    start: int
    end: int
    capital: bool = False


def split(text: str) -> list[Word]:
    """Words, numbers and single marks. Letters and digits are split apart, and so is n't."""
    has_case = not text.isupper()
    return [
        Word(_unaccented(m[0]), m.start(), m.end(), has_case and text[m.start()].isupper())
        for m in _WORD.finditer(fold(text))
    ]


def _unaccented(word: str) -> str:
    if word.isascii():
        return word
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word)) or word
