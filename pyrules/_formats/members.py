"""The puzzles of a file, gathered so that a fault in one never reaches the next."""

from collections.abc import Callable, Iterable

from .. import _limits
from .._errors import InvalidPuzzleError
from .._syntax.source import Source
from .._syntax.text import Line, quoted
from .files import too_large

Found = Source | InvalidPuzzleError
"""One puzzle of a file, or what keeps it from being read."""


class Member:
    """The lines of one puzzle. Those past the limit of size are let go."""

    def __init__(self, file: str, lines: Iterable[Line] = ()) -> None:
        self.file = file
        self.lines: list[Line] = []
        self._size = 0
        for line in lines:
            self.add(line)

    @property
    def is_too_large(self) -> bool:
        return self._size > _limits.PUZZLE_CHARACTERS

    def add(self, line: Line) -> None:
        if not self.is_too_large:
            self.lines.append(line)
            self._size += len(line.text) + 1

    def read(self, translate: Callable[[list[Line], str], Source]) -> Found:
        """What `translate` makes of the lines, or the fault that it raises."""
        if self.is_too_large:
            return too_large(self.file, self.lines[-1])
        try:
            return translate(self.lines, self.file)
        except InvalidPuzzleError as error:
            return error


def header(number: int, kind: str, title: str | None = None) -> Line:
    """The `puzzle` line that a foreign file lacks."""
    return Line(number, f"puzzle {kind} {quoted(title)}" if title else f"puzzle {kind}")
