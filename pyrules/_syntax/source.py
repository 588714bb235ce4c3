"""The text of one puzzle, before it is read."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from .._errors import Diagnostic
from .._puzzle import Aside, Puzzle
from .directives import Directive, read_directive
from .statements import uncommented
from .text import Line, Statement

SET_FILE = re.compile(r'from\s*"([^"]*\.[ct]sv)"\s*$', re.IGNORECASE)


class DataFile(NamedTuple):
    """A CSV file that a line names, or why it was not read."""

    name: str
    path: str = ""
    text: str = ""
    fault: str = ""


@dataclass(frozen=True)
class Source:
    """The text of one puzzle and of its rule files: all that reading it needs."""

    file: str
    lines: tuple[Line, ...]
    rule_files: tuple[tuple[str, str], ...] = ()
    original: tuple[Line, ...] = ()
    """The lines as written, where `lines` were translated from a foreign format."""
    answer: object = None
    """An answer that is to be judged with it."""
    notes: tuple[Diagnostic, ...] = ()
    """Warnings about what was left out in translation."""
    set_line: int | None = None
    """Where a member of a JSON set stands. Its `lines` are numbered as in its own text."""
    record_id: str | None = None
    """The `id` of that member, by which its answer may be found."""
    data_files: tuple[DataFile, ...] = ()
    given: tuple[tuple[str, tuple[object, ...]], ...] = ()
    """The name of each set or relation that Python passes in, and its values or rows."""
    asides: tuple[Aside, ...] = ()

    def located(self, notes: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
        """The same messages, which for a member of a set also say which member."""
        where = f" (in the text on line {self.set_line} of the set)" if self.set_line else ""
        return tuple(replace(d, message=d.message.removesuffix(where) + where) for d in notes)


def lines_of(puzzle: Puzzle) -> list[Line]:
    """Those from which it was read."""
    return [Line(*line) for line in puzzle._program.source]


def header_of(line: Line) -> Directive | None:
    """The `puzzle` or `use` directive that a line is, if any."""
    if line.text.lstrip()[:3].lower() not in ("puz", "use"):
        return None
    return read_directive(Statement.of(line, 0, len(uncommented(line.text))))
