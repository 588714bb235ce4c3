"""Reading text as editors save it."""

import codecs
import io
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from .. import _limits
from .._errors import Diagnostic, InvalidPuzzleError
from .._syntax.text import Line, clean

_HEAD = 4096


def fault(file: str, message: str, line: Line | None = None, column: int = 1) -> InvalidPuzzleError:
    """An error in a file as a whole, or in one of its lines."""
    number, text = line or (1, "")
    return InvalidPuzzleError([Diagnostic(file, number, column, message, text[:500])])


def read_text(path: Path) -> str:
    """A whole small file, such as a user's rules."""
    with path.open("rb") as stream:
        data = stream.read(_limits.PUZZLE_CHARACTERS + 1)
    if len(data) > _limits.PUZZLE_CHARACTERS:
        raise ValueError("it is too large")
    text = data.decode(_wide_encoding(data) or "latin-1", errors="replace")
    text = text if _wide_encoding(data) else _narrow(text)
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def stream_lines(stream: IO[bytes], file: str) -> Iterator[Line]:
    """The lines of a file, one at a time."""
    buffered = io.BufferedReader(stream) if not hasattr(stream, "peek") else stream  # type: ignore[type-var]
    head = buffered.peek(_HEAD)[:_HEAD]
    encoding = _wide_encoding(head)
    if b"ACROSS&DOWN" in head[:64]:
        raise fault(file, "this is an Across Lite crossword, which only shares the .puz ending")
    if not encoding and (b"\0" in head or head.startswith((b"%PDF", b"{\\rtf"))):
        raise fault(file, "this is not a plain text file; save it as text, in UTF-8")
    text = io.TextIOWrapper(buffered, encoding or "latin-1", errors="replace")
    try:
        for line in _numbered(text):
            yield Line(line.number, clean(line.text if encoding else _narrow(line.text)))
    finally:
        if not buffered.closed:
            text.detach()


def text_lines(text: str, file: str) -> Iterator[Line]:
    """The lines of a text."""
    for number, line in _numbered(io.StringIO(text, newline=None)):
        yield Line(number, clean(line))


def _numbered(text: IO[str]) -> Iterator[Line]:
    """A line that is too long is never held. One that is still too long stands in for it."""
    parts = iter(lambda: text.readline(_limits.PUZZLE_CHARACTERS + 1), "")
    for number, line in enumerate(parts, 1):
        if len(line) <= _limits.PUZZLE_CHARACTERS:
            yield Line(number, line.removesuffix("\n").removesuffix("\x1a"))
            continue
        yield Line(number, line[:80] + "~" * _limits.PUZZLE_CHARACTERS)
        while not line.endswith("\n"):
            line = next(parts, "\n")


def is_too_large(line: Line) -> bool:
    return len(line.text) > _limits.PUZZLE_CHARACTERS


def too_large(file: str, line: Line) -> InvalidPuzzleError:
    return fault(file, f"a puzzle may have at most {_limits.PUZZLE_CHARACTERS:,} characters", line)


def _wide_encoding(head: bytes) -> str | None:
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    return "utf-16" if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else None


def _narrow(latin: str) -> str:
    """Bytes that were read as Latin-1 are UTF-8 if they can be, else Windows-1252."""
    if latin.isascii():
        return latin
    data = latin.encode("latin-1")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
