"""What a file has beside its puzzles: comments, and the other keys or fields of a format."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import replace

from .. import _limits
from .._puzzle import Aside
from .._syntax.source import Source
from .._syntax.text import Line, clean
from .members import Found

_ANSWER = re.compile(r"goal|saved|solution|solved|answer", re.IGNORECASE)
_COMMENT = re.compile(r"\s*(?:#+|//|%)\s*(.*\w.*)")


def keyed(key: str, value: str) -> Aside:
    """An answer would give the puzzle away, so only its name is kept."""
    is_kept = len(value) <= _limits.SENTENCE_CHARACTERS and not _ANSWER.match(key)
    return Aside(f'"{clean(key)}"', clean(f"{key}: {value}") if is_kept else None)


class StrayComments:
    """Gives each comment that no puzzle has taken to the next."""

    def __init__(self) -> None:
        self._waiting: deque[Line] = deque(maxlen=_limits.CLUES)

    def noted(self, line: Line) -> Line:
        if match := _COMMENT.match(line.text[: _limits.SENTENCE_CHARACTERS]):
            self._waiting.append(Line(line.number, match[1].rstrip()))
        return line

    def given_to(self, found: Found) -> Found:
        if not (self._waiting and isinstance(found, Source)):
            return found
        asides = [Aside("the comments", text) for text in self._strays(found)]
        return replace(found, asides=(*asides, *found.asides))

    def _strays(self, source: Source) -> Iterator[str]:
        own = set() if source.set_line else {line.number for line in source.lines}
        last = source.set_line or max(line.number for line in (*source.lines, *source.original))
        while self._waiting and self._waiting[0].number <= last:
            number, text = self._waiting.popleft()
            if number not in own:
                yield text
