"""Finding the line of a file of answers that goes with each puzzle of a set."""

import json
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from .._formats.answers.data import JsonObject
from .._loading import file_lines

# As `generate` writes one. Any other id, such as a model's own for its reply, tells nothing.
_TASK_ID = re.compile(r".+-[0-9]+-[0-9a-f]{6}")


class AnswerLines:
    """Lines are taken in order, unless they name their tasks. Only those passed over are held."""

    def __init__(self, lines: Iterable[Any]) -> None:
        self._lines, self._held = iter(lines), deque[Any]()

    def take(self, record_id: str | None) -> Any:
        """The first line that names no other task, or None."""
        wanted = _task({"id": record_id})
        for index, line in enumerate(self._all()):
            if wanted is None or _task(line) in (None, wanted):
                del self._held[index]
                return line
        return None

    def pass_over(self) -> None:
        """Drop the line of a puzzle that cannot be read, unless the next is another's."""
        if _task(next(self._all(), None)) is None:
            self.take(None)

    def left(self) -> int:
        """How many were not taken, blank lines aside."""
        return sum(line != "" for line in chain(self._held, self._lines))

    def _all(self) -> Iterator[Any]:
        yield from self._held
        for line in self._lines:
            self._held.append(line)
            yield line


def _task(line: Any) -> str | None:
    found = line.get("id") if isinstance(line, dict) else None
    return found if isinstance(found, str) and _TASK_ID.fullmatch(found) else None


def answer_lines(file: str) -> Iterator[Any]:
    """The JSON on each line, or else its text."""
    for line in file_lines(file):
        try:
            yield json.loads(line.text, object_pairs_hook=JsonObject)
        except (ValueError, RecursionError):
            yield line.text.strip()
