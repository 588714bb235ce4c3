"""Writing a puzzle in another form: as a link, or as a tidy .puz file."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from .._bridge.requests import ask
from .._errors import Diagnostic, InvalidPuzzleError
from .._formats.files import text_lines
from .._generate.texts import fact_lines
from .._puzzle import Puzzle
from .._reading.puzzle_text import read_puzzle, rewritten
from .._syntax.links import address, link_in
from .._syntax.source import header_of, lines_of
from .._syntax.statements import uncommented
from .._syntax.text import Line, quoted
from .._terms import Fact
from .._wording import listed

_ORDER = ("size", "any other", "top", "bottom", "left", "right", "board")


class Converted(NamedTuple):
    text: str
    warnings: list[Diagnostic]
    """Those of the reading, and one for whatever is left out."""


def as_link(puzzle: Puzzle, timeout: float | None) -> Converted:
    """Raises InvalidPuzzleError if the link would be of another puzzle."""
    findings = ask("write_link", puzzle, timeout)
    findings.require_finished("while the link was being written")
    lost = ["the title"] if puzzle.title else []
    lost += ["the comments"] if any(_comments(puzzle)) else []
    lost += [aside.name for aside in puzzle._program.asides]
    return Converted(address(findings.link), _warnings(puzzle, lost))


def as_puz(puzzle: Puzzle, timeout: float | None) -> Converted:
    """A board is laid out afresh only if it reads back the same. Clues keep their wording."""
    asides = puzzle._program.asides
    title = f" {quoted(puzzle.title)}" if puzzle.title else ""
    head = [f"puzzle {puzzle.kind}{title}", *_uses(puzzle)]
    head += [_as_comment(aside.text) for aside in asides if aside.text]
    facts = _plain_facts(puzzle, timeout)
    texts = (_text([*head, *lines]) for lines in _layouts(puzzle, facts))
    text = next((text for text in texts if _says(text, facts, puzzle, timeout)), None)
    if text is None:
        message = "this puzzle cannot be written as .puz so that it reads back the same"
        fault = Diagnostic(puzzle.file, puzzle.line, 1, message)
        raise InvalidPuzzleError([fault], puzzle.kind, puzzle.title)
    return Converted(text, _warnings(puzzle, [aside.name for aside in asides if not aside.text]))


def _warnings(puzzle: Puzzle, lost: Sequence[str]) -> list[Diagnostic]:
    if not lost:
        return list(puzzle.warnings)
    message = f"this leaves out {listed(dict.fromkeys(lost))}"
    return [*puzzle.warnings, Diagnostic(puzzle.file, puzzle.line, 1, message)]


def _plain_facts(puzzle: Puzzle, timeout: float | None) -> list[Fact]:
    findings = ask("tidy", puzzle, timeout)
    findings.require_finished("while the puzzle was being written")
    return findings.facts


def _layouts(puzzle: Puzzle, facts: Sequence[Fact]) -> Iterator[list[str]]:
    """The lines below the header, the tidiest first."""
    if not puzzle.categories:
        stated = sorted((fact for fact in facts if fact[0] != "clue"), key=_rank)
        said = [Line(clue.line, clue.text) for clue in puzzle.clues]
        start = min((line.number for line in said), default=None)
        above, below = list[str](), dict(said)
        for number, comment in _comments(puzzle):
            if start is None or number < start - 1:
                above.append(comment)
            else:
                below[number] = f"{below.get(number, '')}  {comment}".strip()
        rules = [below[number] for number in sorted(below)]
        yield [*above, "", *fact_lines(stated), "", *rules]
        # With its size, no row is taken for a heading and no number is cut into digits.
        if board := puzzle._program.board():
            sized: list[Fact] = [("size", len(board), len(board[0])), *stated]
            yield [*above, "", *fact_lines(sized), "", *rules]
    lines = lines_of(puzzle)
    if not any(link_in(line.text) for line in lines):
        kept = (line for line in lines if _comment(line) or not header_of(line))
        yield [_comment(line) if header_of(line) else line.text for line in kept]


def _rank(fact: Fact) -> int:
    return _ORDER.index(fact[0] if fact[0] in _ORDER else "any other")


def _uses(puzzle: Puzzle) -> Iterator[str]:
    for line in lines_of(puzzle):
        if (directive := header_of(line)) and directive.name == "use":
            yield f"use {quoted(directive.arguments[0])}"


def _comments(puzzle: Puzzle) -> Iterator[Line]:
    rows = {
        number
        for where, (number, _) in puzzle._program.locations.items()
        if isinstance(where, tuple) and where[0] in ("row", "map")
    }
    for line in lines_of(puzzle):
        # In a row, # may be a cell.
        if (comment := _comment(line)) and (
            line.number not in rows or re.search(r"[^\W\d]{2}", comment)
        ):
            yield Line(line.number, comment)
        elif line.number not in rows and line.text.lstrip().startswith("#"):
            yield Line(line.number, line.text.strip())


def _comment(line: Line) -> str:
    return line.text[len(uncommented(line.text)) :].strip()


def _as_comment(text: str) -> str:
    """With no word in it, a comment could pass for a row."""
    return f"# {text}" if re.search(r"[^\W\d]{3}|[^\W\d]: ", text) else f"# note: {text}"


def _text(lines: Sequence[str]) -> str:
    """With no space at the end of a line, and no two blank lines together. A tab may be a cell."""
    kept = groupby((line.rstrip(" ") for line in lines), bool)
    return "\n".join("\n".join(group) if is_text else "" for is_text, group in kept).strip("\n")


def _says(text: str, facts: Sequence[Fact], puzzle: Puzzle, timeout: float | None) -> bool:
    lines = tuple(text_lines(text, puzzle.file))
    try:
        again = read_puzzle(rewritten(puzzle, lines), timeout)
        return _unplaced(_plain_facts(again, timeout)) == _unplaced(facts)
    except InvalidPuzzleError:
        return False


def _unplaced(facts: Sequence[Fact]) -> list[str]:
    """The facts, whatever their lines."""
    return sorted(
        repr((name, rest[1:] if name in ("clue", "question") else rest)) for name, *rest in facts
    )
