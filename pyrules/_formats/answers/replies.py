"""A reply as a language model writes it, cut into its prose and what may be answers."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import groupby, islice
from typing import Any, Literal, NamedTuple

from .data import JsonObject, json_or_text

IsKnown = Callable[[str], bool]
"""Tells the words that an answer may have."""
Listing = Callable[[list[str]], int]
"""Tells how many of some lines, from the first, are an answer though they have other words."""

MARKER = "Final answer:"

_THOUGHT = "think|thinking|thoughts?|reasoning|scratchpad|analysis|reflection"
_THINKING = re.compile(rf"<({_THOUGHT})>.*?(?:</\1>|\Z)", re.IGNORECASE | re.DOTALL)
_END_OF_THINKING = re.compile(rf"</(?:{_THOUGHT})>", re.IGNORECASE)
_TAGGED = re.compile(
    r"<(answer|final[_ ]answer|solution)>((?:(?!<\1>).)*?)(?:</\1>|\Z)", re.IGNORECASE | re.DOTALL
)
# What `solve` says of its own best solution is no part of it.
_SCORE = re.compile(r"(?m)^Wishes that are broken:\n(?:  .*\n)*|^No solution is better\.")
_ARRAY = re.compile(
    r"\\begin\{(array|tabular|\w?matrix)\}(?:\{[lcr| ]*\})?([^{}]*)\\end\{\1\}", re.DOTALL
)
_STYLED = re.compile(r"\\(?:text|math)\w*\{([^{}]*)\}")
_BOXED = re.compile(r"\$?\\boxed\{((?:[^{}]|\{[^{}]*\})*)\}\$?")
_DECODER = json.JSONDecoder(object_pairs_hook=JsonObject, strict=False)
_STRUCTURE = re.compile(r"""\{\s*["']|\[\s*[\[{"']""")
_MOST_STRUCTURES, _LONGEST_LIST = 2000, 500
_WORD = re.compile(r"[^\W\d_]{2,}(?:'\w+)?")


class Passage(NamedTuple):
    role: Literal["prose", "block", "inline", "json"]
    """A block is whole lines with no prose; what is inline stands within a sentence."""
    text: str
    data: Any = None


def spoken(reply: str) -> str:
    """Without its reasoning, whose opening or closing tag may be missing, and without LaTeX."""
    text = _END_OF_THINKING.split(_THINKING.sub("\n", reply))[-1].replace("’", "'")
    text = _SCORE.sub("", text)
    text = _ARRAY.sub(_rows, _STYLED.sub(r"\1", text))
    text = re.sub(r"(?m)^\s*\\\[|(?<!\S)\\\]\s*$|\\[()](?=.)|\\\)$|\$\$", "", text)
    is_one = len(_BOXED.findall(text)) == 1
    return _BOXED.sub(lambda box: f"{MARKER} " * is_one + box[1], text)


def _rows(array: re.Match[str]) -> str:
    rows = array[2].replace("\\hline", "").split("\\\\")
    return "\n" + "\n".join(" | ".join(map(str.strip, row.split("&"))) for row in rows) + "\n"


def tagged(text: str) -> list[re.Match[str]]:
    """Each pair of answer tags, but for those that only repeat the instructions."""
    return [tag for tag in _TAGGED.finditer(text) if tag[2].strip() not in ("and", "...", "…")]


def passages(text: str, is_known: IsKnown, listing: Listing) -> Iterator[Passage]:
    at = 0
    for start, end, data in _structures(text):
        yield from _lines(text[at:start], is_known, listing)
        yield Passage("json", text[start:end], data)
        at = end
    yield from _lines(text[at:], is_known, listing)


def _structures(text: str) -> Iterator[tuple[int, int, Any]]:
    """Objects, and lists that are more than a row of numbers."""
    end = 0
    for opening in islice(_STRUCTURE.finditer(text), _MOST_STRUCTURES):
        if opening.start() >= end and (found := _structure(text, opening.start())):
            data, end = found
            yield opening.start(), end, data


def _structure(text: str, start: int) -> tuple[Any, int] | None:
    with suppress(ValueError, RecursionError):
        return _DECODER.raw_decode(text, start)
    depth = 0
    for bracket in islice(re.compile(r"[\[\]{}]").finditer(text, start), _MOST_STRUCTURES):
        depth += 1 if bracket[0] in "[{" else -1
        if not depth:
            data = json_or_text(text[start : bracket.end()])
            return None if isinstance(data, str) else (data, bracket.end())
    return None


def _lines(text: str, is_known: IsKnown, listing: Listing) -> Iterator[Passage]:
    lines, start, at = text.splitlines(keepends=True), 0, 0
    while at < len(lines):
        count = listing(lines[at : at + _LONGEST_LIST])
        if any(_is_prose(line, is_known) for line in lines[at : at + count]):
            yield from _runs(lines[start:at], is_known)
            yield Passage("block", "".join(lines[at : at + count]))
            start = at + count
        at += count or 1
    yield from _runs(lines[start:], is_known)


def _runs(lines: list[str], is_known: IsKnown) -> Iterator[Passage]:
    for is_prose, run in groupby(lines, lambda line: _is_prose(line, is_known)):
        if not is_prose:
            block = "".join(run)
            yield Passage("block" if re.search(r"[^\s*]", block) else "prose", block)
            continue
        for line in run:
            is_fence = line.lstrip().startswith("```")
            yield from [Passage("prose", "\n")] if is_fence else _spans(line, is_known)


def _is_prose(line: str, is_known: IsKnown) -> bool:
    """A row may have one strange word, as its fault or as the heading of a column."""
    if line.lstrip().startswith("```"):
        return True
    strange = [word for word in _WORD.finditer(line) if not is_known(word[0])]
    if not strange or len(re.findall("[|│┃\t]", line)) > 1:
        return False
    is_label = re.match(r"[\d\s*]*:", line[strange[0].end() :])
    is_row = re.search(r"\w\s*[,;|]\s*\S|\S  +\S|\d \d", line) and not re.search(
        r"[.?!:]\W*$", line
    )
    return len(strange) > 1 or bool(is_label) or not is_row or strange[0][0].islower()


def _spans(line: str, is_known: IsKnown) -> Iterator[Passage]:
    at = 0
    for word in [*(w for w in _WORD.finditer(line) if not is_known(w[0])), None]:
        span = line[at : word.start() if word else len(line)]
        yield Passage("inline" if re.search(r"\w\W+\w|\d{4}", span) else "prose", span)
        if word:
            yield Passage("prose", word[0])
            at = word.end()
