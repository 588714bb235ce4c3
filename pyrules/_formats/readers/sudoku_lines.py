"""One sudoku to a line, as in .sdm files and data sets: perhaps beside an id or an answer."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from ..._puzzle import Aside
from ..._syntax.rows import is_ruled, plain_signs
from ..._syntax.source import Source
from ..._syntax.statements import uncommented
from ..._syntax.text import Line
from .. import puz
from ..files import fault
from ..members import Found, Member, header
from ..sudoku_text import is_comment, is_statement, refuse_variants, titled

_FIELD = re.compile(r"""[^\s,;:|"'=\[\]]+""")
_BOARD = re.compile(r"(?=.*[0-9.])([0-9._xX*?-]{81}|[0-9A-Pa-p._xX*?-]{256})")
_NEARLY = re.compile(r"(?=.*[0-9])[0-9._xX*?-]{70,90}")
_DAMAGED = re.compile(r"[0-9.]{30}")
_HEADING_LINES = 6


def recognises(head: Iterator[Line], file: str) -> bool:
    """A faulty first one counts."""
    lines = (line for line in head if _fields(line) and not is_comment(line))
    for _, line in zip(range(_HEADING_LINES), lines, strict=False):
        if _is_entry(line):
            return True
        if re.match(r"[^,:]+: [^,]+,[^,]+", line.text):
            break
    return file.lower().endswith(".sdm")


def read(lines: Iterator[Line], file: str) -> Iterator[Found]:
    heading: list[Line] = []
    has_begun = False
    for line in lines:
        if puz.is_header(line):
            yield from puz.read(chain([line], lines), file)
        elif not _fields(line) or is_comment(line) or is_ruled(line.text):
            continue
        elif (
            has_begun
            or _is_entry(line)
            or _DAMAGED.search(line.text)
            or len(heading) == _HEADING_LINES
        ):
            yield Member(file, [line]).read(partial(_source, heading, not has_begun))
            has_begun = True
        else:
            heading.append(line)
    if heading and not has_begun:
        yield Member(file, heading[:1]).read(partial(_source, [], True))


def _fields(line: Line) -> list[re.Match[str]]:
    return list(_FIELD.finditer(plain_signs(uncommented(line.text[:5000]))))


def _is_entry(line: Line) -> bool:
    return any(_BOARD.fullmatch(f[0]) or _NEARLY.fullmatch(f[0]) for f in _fields(line))


def _source(heading: list[Line], is_first: bool, lines: list[Line], file: str) -> Source:
    [line] = lines
    fields = _fields(line)
    boards = [
        field for field in fields if _BOARD.fullmatch(field[0]) or _NEARLY.fullmatch(field[0])
    ]
    # A full board is the answer, if another stands beside it.
    board = next((field for field in boards if re.search(r"[0._xX*?-]", field[0])), None)
    board = board or max(boards or fields, key=lambda field: len(field[0]))
    if not re.search(r"[0-9._]{9}", line.text) and not boards:
        raise fault(file, 'this line has no sudoku; to keep it as a note, start it with "# "', line)
    if not _BOARD.fullmatch(board[0]):
        message = "a sudoku on one line is 81 digits or dots, and this line is not"
        odd = re.search(r"[^0-9._xX*?-]", board[0]) if len(board[0]) == 81 else None
        cause = f"it has `{odd[0]}`" if odd else f"it has {len(board[0])} characters"
        if board[0].isdecimal() and len(board[0]) < 81:
            cause += " (a spreadsheet drops leading zeros, unless the column is text)"
        raise fault(
            file, f"{message}: {cause}", line, board.start() + (odd.start() if odd else 0) + 1
        )
    if rule := next(filter(is_statement, heading), None):
        raise fault(file, "for a sudoku with rules, start the file with `puzzle sudoku`", rule)
    refuse_variants(heading, file)
    name = fields[0][0] if fields[0] not in boards else None
    aligned = Line(line.number, " " * board.start() + board[0])
    asides = (Aside("the second board"),) * (len(boards) > 1)
    others = [field[0] for field in fields[bool(name) :] if field not in boards]
    comment = line.text[len(uncommented(line.text)) :].strip("# ")
    if rest := " ".join([*others, comment]).strip():
        asides += (Aside("the rest of the line", rest),)
    translated = header(line.number, "sudoku", name), aligned
    source = Source(file, translated, original=(line,), asides=asides)
    if not is_first:
        return source
    # A count, or the names of the fields, says nothing more.
    words = [h for h in heading if not h.text.strip().isdecimal()]
    words = words[:-1] if words and len(fields) > 1 < len(_fields(words[-1])) else words
    return replace(source, notes=titled([], [aligned], words, file).notes)
