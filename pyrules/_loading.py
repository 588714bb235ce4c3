"""From files and texts to puzzles."""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import IO

from ._bridge.requests import RuleFiles
from ._errors import InvalidPuzzleError, RequestError
from ._formats.files import fault, is_too_large, read_text, stream_lines, text_lines
from ._formats.members import Found
from ._formats.rule_files import with_rule_files
from ._formats.sources import sources
from ._limits import DEFAULT_SECONDS
from ._puzzle import Puzzle
from ._reading.puzzle_text import read_puzzle
from ._syntax.links import link_in
from ._syntax.source import Source
from ._syntax.text import Line

PathLike = str | os.PathLike[str]
Facts = Mapping[str, Iterable[object]]


def load(
    path: PathLike,
    *,
    rules: Iterable[PathLike] = (),
    allow_use: bool = True,
    strict: bool = False,
    facts: Facts | None = None,
) -> Puzzle:
    """Read a file that holds one puzzle, or a puzz.link address.

    `rules` are Prolog files to load for it. They, and those that the puzzle names with `use`,
    are trusted code; `allow_use=False` refuses the latter. With `strict`, a reading that rests
    on a guess is an error. For a rules program, `facts` has the rows of some relations, and
    the values of some sets, by name.
    """
    found = file_sources(os.fspath(path), read_rules(rules), allow_use)
    return _only(map(partial(_read, strict, facts=facts), found))


def load_all(
    path: PathLike, *, rules: Iterable[PathLike] = (), allow_use: bool = True, strict: bool = False
) -> Iterator[Puzzle]:
    """Read the puzzles of a file, one at a time."""
    return map(partial(_read, strict), file_sources(os.fspath(path), read_rules(rules), allow_use))


def loads(
    text: str,
    *,
    rules: Iterable[PathLike] = (),
    folder: PathLike | None = None,
    strict: bool = False,
    facts: Facts | None = None,
) -> Puzzle:
    """Read a text that holds one puzzle. It may name no file unless `folder` is given."""
    found = text_sources(text, read_rules(rules), folder)
    return _only(map(partial(_read, strict, facts=facts), found))


def read_rules(paths: Iterable[PathLike]) -> RuleFiles:
    """The full path and the text of each rule file."""
    files = []
    for path in [paths] if isinstance(paths, str | os.PathLike) else paths:
        try:
            files.append((os.path.abspath(path), read_text(Path(path))))
        except (OSError, ValueError) as error:
            raise unreadable(os.fspath(path), error) from None
    return tuple(files)


def file_sources(file: str, rules: RuleFiles, allow_use: bool) -> Iterator[Found]:
    """Each puzzle of a file, or what keeps it from being read. `-` is standard input."""
    if link_in(file):
        yield from text_sources(file, rules, file=file)
        return
    folder = Path(file).parent if allow_use else None
    try:
        with _opened(file) as stream:
            yield from _with_rules(stream_lines(stream, file), file, folder, rules)
    except (OSError, ValueError) as error:
        yield unreadable(file, error)


def file_lines(file: str) -> Iterator[Line]:
    """The lines of a file that holds no puzzle, such as answers."""
    try:
        with _opened(file) as stream:
            yield from stream_lines(stream, file)
    except (OSError, ValueError) as error:
        raise unreadable(file, error) from None


def whole_text(file: str) -> str:
    lines = list(file_lines(file))
    if long := next(filter(is_too_large, lines), None):
        raise fault(file, "this line is too long to read", long)
    return "\n".join(line.text for line in lines)


def _opened(file: str) -> AbstractContextManager[IO[bytes]]:
    return nullcontext(sys.stdin.buffer) if file == "-" else open(file, "rb")


def text_sources(
    text: str, rules: RuleFiles = (), folder: PathLike | None = None, file: str = "<text>"
) -> Iterator[Found]:
    """Each puzzle of a text, or what keeps it from being read."""
    where = None if folder is None else Path(folder)
    return _with_rules(text_lines(text, file), file, where, rules)


def unreadable(file: str, error: Exception) -> InvalidPuzzleError:
    if file.lower().startswith(("http://", "https://")):
        return fault(
            file, "pyrules fetches nothing; of addresses, it reads only those of puzz.link"
        )
    reason = getattr(error, "strerror", None) or error
    return fault(file, f"the file cannot be read ({reason}); check its name")


def _with_rules(
    lines: Iterator[Line], file: str, folder: Path | None, rules: RuleFiles
) -> Iterator[Found]:
    try:
        for source in sources(lines, file):
            try:
                yield (
                    with_rule_files(source, folder, rules) if isinstance(source, Source) else source
                )
            except InvalidPuzzleError as error:
                yield error
    except InvalidPuzzleError as error:
        yield error


def _read(strict: bool, source: Found, facts: Facts | None = None) -> Puzzle:
    if isinstance(source, InvalidPuzzleError):
        raise source
    if facts:
        if not isinstance(facts, Mapping) or any(
            isinstance(rows, str) or not isinstance(rows, Iterable) for rows in facts.values()
        ):
            raise RequestError("facts must map each name to a list of rows, or of a set's values")
        source = replace(source, given=tuple((str(name), (*rows,)) for name, rows in facts.items()))
    return read_puzzle(source, DEFAULT_SECONDS, strict)


def _only(puzzles: Iterator[Puzzle]) -> Puzzle:
    first = next(puzzles)
    if second := next(puzzles, None):
        message = "a second puzzle starts here; read a file of several with load_all"
        raise fault(second.file, message, Line(second.line, ""))
    return first
