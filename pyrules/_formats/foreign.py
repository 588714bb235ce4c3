"""Other programs' files, each turned into .puz lines that keep their line numbers."""

import json
import re
from collections.abc import Iterable, Iterator

from .._errors import InvalidPuzzleError
from .._syntax.puzzle_text import Source
from .._syntax.statements import uncommented
from .._syntax.text import Line, clean, quoted
from .files import fault, text_lines

_SUDOKU_LINE = re.compile(r'\s*"?([0-9._]{81})"?(?:[\s,;:].*)?')
_NON_LINE = re.compile(r'\s*"?([A-Za-z]+)"?(?:\s+(.*?))?\s*')
_NON_KEYS = (
    "catalogue",
    "title",
    "by",
    "copyright",
    "license",
    "width",
    "height",
    "rows",
    "columns",
)


def is_sudoku_line(line: Line) -> bool:
    """Whether a file that starts so has one sudoku on each line. A faulty first one counts."""
    return bool(_SUDOKU_LINE.fullmatch(line.text) or re.fullmatch(r"[0-9._]{70,90}", line.text))


def sudoku_lines(lines: Iterable[Line], file: str) -> Iterator[Source | InvalidPuzzleError]:
    for line in lines:
        text = uncommented(line.text)
        if match := _SUDOKU_LINE.fullmatch(text):
            cells = Line(line.number, " " * match.start(1) + match[1])
            yield Source(file, (Line(line.number, "puzzle sudoku"), cells), original=(line,))
        elif text.strip():
            message = "a sudoku on one line is 81 digits or dots, and this line is not"
            yield fault(file, f"{message}: it has {len(text.strip())} characters", line)


def is_non(first: Line, file: str) -> bool:
    match = _NON_LINE.fullmatch(first.text)
    key, value = (match[1].lower(), match[2] or "") if match else ("", "")
    is_typical = (
        key in _NON_KEYS and re.fullmatch(r'\d+|".*"', value) and key not in ("rows", "columns")
    )
    return bool(is_typical) or (file.lower().endswith(".non") and key != "puzzle")


def non_source(lines: list[Line], file: str) -> Source:
    """A .non file: keys, then the runs of each row and column, a line each."""
    keys: dict[str, tuple[str, Line]] = {}
    sections: dict[str, list[Line]] = {}
    section: list[Line] | None = None
    for line in lines:
        text = uncommented(line.text)
        if match := _NON_LINE.fullmatch(text):
            key, value = match[1].lower(), (match[2] or "").strip('"')
            if key in ("color", "colour"):
                raise fault(
                    file, "this is a colour nonogram; only black and white is supported", line
                )
            if key in sections:
                raise fault(file, f"`{key}` is given twice; a .non file holds one puzzle", line)
            keys[key] = value, line
            section = sections.setdefault(key, []) if key in ("rows", "columns") else None
        elif section is not None and (text.strip() or not line.text.strip()):
            if re.search(r"\d[A-Za-z]", text):
                raise fault(
                    file, "this is a colour nonogram; only black and white is supported", line
                )
            if not re.fullmatch(r"[\d\s,]*", text):
                raise fault(file, "a line of runs holds numbers and commas only", line)
            section.append(Line(line.number, text))
    title = keys.get("title", ("",))[0]
    translated = [Line(lines[0].number, f"puzzle nonogram {quoted(title) if title else ''}")]
    for name, side in (("rows", "height"), ("columns", "width")):
        if name not in sections:
            raise fault(file, f"this .non file has no `{name}` section")
        runs = _sized(sections[name], keys.get(side), name, file)
        translated += [Line(n, f"{name} {text.strip(', ') or 0}") for n, text in runs]
    return Source(file, tuple(translated), original=tuple(lines))


def _sized(runs: list[Line], side: tuple[str, Line] | None, name: str, file: str) -> list[Line]:
    """A blank line is an empty row, except after the last."""
    written = [index for index, line in enumerate(runs, 1) if line.text.strip()]
    least = written[-1] if written else 0
    if side is None:
        return runs[:least]
    size = int(side[0]) if re.fullmatch(r"[0-9]{1,6}", side[0]) else -1
    if len(written) == size:
        return [runs[index - 1] for index in written]
    if not least <= size <= len(runs):
        raise fault(
            file, f"this says {side[0]}, but there are {least} {name}; make them agree", side[1]
        )
    return runs[:size]


def is_json(first: Line) -> bool:
    return first.text.lstrip().startswith("{")


def set_member(line: Line) -> str | None:
    """The .puz text in one line of a generated set, if the line is one."""
    try:
        record = json.loads(line.text)
    except (ValueError, RecursionError):
        return None
    text = record.get("text") if isinstance(record, dict) else None
    return text if isinstance(text, str) else None


def set_sources(lines: Iterable[Line], file: str) -> Iterator[Source | InvalidPuzzleError]:
    """JSON Lines. Within each puzzle, lines are numbered as in its own text."""
    for line in lines:
        if (text := set_member(line)) and text.strip():
            yield Source(file, tuple(text_lines(text, file)))
        elif line.text.strip():
            yield fault(file, 'each line of a set must be a JSON object with a "text"', line)


def arrows_source(lines: list[Line], file: str) -> Source:
    """An arrow puzzle as JSON, with its board under "puzzle"."""
    text = "\n".join(line.text for line in lines)
    try:
        board = json.loads(text).get("puzzle")
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON ({error.msg})"
        raise fault(file, message, lines[error.lineno - 1], error.colno) from None
    except (ValueError, RecursionError):
        raise fault(file, "this JSON is too deeply nested, or has too long a number") from None
    start = text.find('"puzzle"')
    is_board = isinstance(board, list) and board and all(isinstance(r, list) and r for r in board)
    if not is_board or any(not re.fullmatch(r"[\w.]+", str(c)) for row in board for c in row):
        where = lines[text.count("\n", 0, max(start, 0))]
        raise fault(
            file, 'an arrow puzzle needs rows of numbers, letters and dots under "puzzle"', where
        )
    openings = [match.start() for match in re.compile(r"\[").finditer(text, start)][1:]
    translated = [Line(lines[0].number, "puzzle arrows")]
    for row, opening in zip(board, openings, strict=False):
        number = lines[text.count("\n", 0, opening)].number
        translated.append(Line(number, clean(" ".join(map(str, row)))))
    return Source(file, tuple(translated))
