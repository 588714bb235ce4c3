"""Cutting a file into its puzzles."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from .. import _limits
from .._errors import InvalidPuzzleError
from .._syntax.puzzle_text import Source, header_of
from .._syntax.statements import uncommented
from .._syntax.text import Line
from . import foreign
from .files import fault, too_large

_PACK_MARK = re.compile(r"\s*\.::\s*(?:(?P<answer>answer)|puzzle)\b.*::\.\s*", re.IGNORECASE)
_PACK_RULE = re.compile(r"\s*={4,}\s*")


def sources(lines: Iterator[Line], file: str) -> Iterator[Source | InvalidPuzzleError]:
    """The puzzles of a file, one at a time. Its first line tells its format."""
    first = next((line for line in lines if uncommented(line.text).strip()), None)
    found: Iterable[Source | InvalidPuzzleError] = []
    if first:
        lines = chain([first], lines)
        if foreign.is_sudoku_line(first):
            found = foreign.sudoku_lines(lines, file)
        elif foreign.is_json(first) and foreign.set_member(first):
            found = foreign.set_sources(lines, file)
        elif foreign.is_json(first):
            found = [foreign.arrows_source(_whole(lines, file), file)]
        elif foreign.is_non(first, file):
            found = [foreign.non_source(_whole(lines, file), file)]
        else:
            found = _puz_sources(lines, file)
    is_empty = True
    for source in found:
        is_empty = False
        yield source
    if is_empty:
        raise fault(file, "there is no puzzle here; `pyrules example` shows some to start from")


def _whole(lines: Iterator[Line], file: str) -> list[Line]:
    whole, size = [], 0
    for line in lines:
        whole.append(line)
        size += len(line.text) + 1
        if size > _limits.PUZZLE_CHARACTERS:
            raise too_large(file, line)
    return whole


def _puz_sources(lines: Iterator[Line], file: str) -> Iterator[Source]:
    """A puzzle starts at a `puzzle` line; in a pack, at its mark, and its answer is left out."""
    current: list[Line] = []
    size = 0
    in_pack = in_answer = False
    for line in lines:
        mark = _PACK_MARK.fullmatch(line.text)
        is_rule = _PACK_RULE.fullmatch(line.text) is not None
        header = header_of(line)
        if mark or (is_rule and in_pack) or (header and header.name == "puzzle"):
            if _says_something(current):
                yield Source(file, tuple(current))
            current, size = [], 0
            in_pack, in_answer = bool(mark or is_rule), bool(mark and mark["answer"])
        if not (mark or is_rule or in_answer):
            current.append(line)
            size += len(line.text) + 1
            if size > _limits.PUZZLE_CHARACTERS:
                raise too_large(file, line)
    if _says_something(current):
        yield Source(file, tuple(current))


def _says_something(lines: list[Line]) -> bool:
    return any(uncommented(line.text).strip() for line in lines)
