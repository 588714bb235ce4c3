"""Cutting a file into its puzzles, whatever its format."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from itertools import chain, islice, takewhile, tee
from types import ModuleType

from .._syntax.statements import uncommented
from .._syntax.text import Line
from . import puz, readers
from .asides import StrayComments
from .files import fault
from .members import Found

_HEAD_LINES = 500
_FENCE = re.compile(r"\s*```\w*\s*")


def sources(lines: Iterator[Line], file: str) -> Iterator[Found]:
    """The puzzles of a file, one at a time."""
    comments = StrayComments()
    lines = (comments.noted(line) for line in lines if not _FENCE.fullmatch(line.text))
    first = next(filter(_starts_file, lines), None)
    is_empty = True
    if first:
        reader, lines = _reader(first, chain([first], lines), file)
        for source in reader.read(lines, file):
            is_empty = False
            yield comments.given_to(source)
    if is_empty:
        raise fault(file, "there is no puzzle here; `pyrules example` shows some to start from")


def _starts_file(line: Line) -> bool:
    """A line of tabs may be a row of blanks."""
    text = uncommented(line.text)
    return bool(text.strip()) or text.count("\t") > 2


def _reader(first: Line, lines: Iterator[Line], file: str) -> tuple[ModuleType, Iterator[Line]]:
    for reader in () if puz.is_header(first) else _foreign_readers():
        lines, ahead = tee(lines)
        head = takewhile(lambda line: not puz.is_header(line), islice(ahead, _HEAD_LINES))
        if reader.recognises(head, file):
            return reader, lines
    return puz, lines


@cache
def _foreign_readers() -> list[ModuleType]:
    from pkgutil import iter_modules

    names = sorted(module.name for module in iter_modules(readers.__path__))
    return [import_module(f"{readers.__name__}.{name}") for name in names]
