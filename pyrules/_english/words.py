"""Splitting text into sentences and words. Only typography is left out."""

import re
import unicodedata
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import lru_cache

from .._syntax.text import fold

_WORD = re.compile(
    r"""\b(?:is|are|was|were|do|does|did|has|have|had|ca|wo|could|would)(?=nt\b)
      | \B(?P<denial>nt)\b
      | (?P<outdoing>(?<![\w-])out-(?!of\b)[a-z]++(?!-))
      | [a-z]++(?=[\ ,.])  # most words, found quickly
      | [0-9]{4}-[0-9]{2}-[0-9]{2} | [0-9]+'\ ?[0-9]{1,2}\b
      | [0-9]+(?:,[0-9]{3}(?![0-9])|[.:/][0-9]+)*(?:(?:st|nd|rd|th)\b)?
      | (?P<decimal>(?<![^\s$€£(-])\.[0-9]+)
      | [^\W\d_]+?(?=n't\b) | n't\b | (?<=[\w."])'(?:s|t|ll|re|ve|d|m)\b
      | (?P<plural>(?<=s)'(?!\w))
      | [^\W\d_]+
      | (?P<typography>(?<=\w)-(?=\w) | (?<=[0-9])- | ["'`*_\[\]])
      | \S""",
    re.VERBOSE,
)
_OPENING_QUOTE = re.compile(r"(?<!\S)'\w")
STOPS = frozenset(".?!;")


@dataclass(slots=True)
class Word:
    text: str
    """In lower case, without accents."""
    start: int
    end: int
    capital: bool = False


def split(text: str) -> list[Word]:
    """Words, numbers and marks. A hyphen parts words as a space does, and "isnt" is "isn't"."""
    has_case, is_ascii, folded = not text.isupper(), text.isascii(), fold(text)
    words = []
    for match in _WORD.finditer(folded):
        start, end = match.span()
        if match.lastgroup is None:
            word = match[0] if is_ascii else _unaccented(match[0])
            words.append(Word(word, start, end, has_case and text[start].isupper()))
        elif match.lastgroup == "outdoing":
            words.append(Word(match[0].replace("-", ""), start, end, text[start].isupper()))
        elif match.lastgroup == "denial":
            words.append(Word("n't", start, end))
        elif match.lastgroup == "decimal":
            words.append(Word("0" + match[0], start, end))
        elif match.lastgroup == "plural" and not _OPENING_QUOTE.search(folded):
            words.append(Word("'s", start, end))
    return words


@lru_cache(maxsize=8192)
def plain_words(text: str) -> tuple[str, ...]:
    """The words of a value, a label or a phrase, without its stops."""
    return tuple(word.text for word in split(text) if word.text not in STOPS)


def _unaccented(word: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word)) or word


def sentences(
    text: str, leading: Container[str], short: Container[str]
) -> Iterator[tuple[list[Word], Word]]:
    """The words of each sentence, and its stop.

    A stop after one of `leading` ("Dr") ends none, and after one of `short` ("lbs") only if a
    capital follows.
    """
    words = split(text)
    sentence: list[Word] = []
    for word, following in zip(words, [*words[1:], None], strict=False):
        if word.text not in STOPS:
            sentence.append(word)
            continue
        before = sentence[-1].text if sentence and word.text != ";" else ""
        is_short = before in short or (len(before) == 1 and before.isalpha())
        initials = sentence[-3:]
        is_title = (
            len(initials) == 3
            and initials[0].text.isalpha()
            and all(len(w.text) == 1 and w.capital for w in initials[1:])
        )
        goes_on = following and (
            before in leading
            or (is_title and word.text == ".")
            or (is_short and (not following.capital or following.start == word.end))
        )
        if sentence and not goes_on:
            yield sentence, word
            sentence = []
    if sentence:
        yield sentence, Word("", sentence[-1].end, sentence[-1].end)
