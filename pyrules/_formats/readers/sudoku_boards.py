"""Sudoku drawn as boards with no `puzzle` line: .sdk, .ss, CSV, lists, and many with titles."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, groupby, islice

from ..._errors import Diagnostic
from ..._syntax.margins import SUDOKU_SIDES
from ..._syntax.rows import (
    fields_of,
    has_one_odd_field,
    is_ruled,
    open_brackets,
    plain_signs,
    starts_list,
    unpacked,
)
from ..._syntax.source import Source
from ..._syntax.statements import uncommented
from ..._syntax.text import Line
from .. import puz
from ..members import Found, Member
from ..sudoku_text import is_comment, is_statement, titled

_SECTION = re.compile(r"\s*\[([A-Za-z ]{4,})\]\s*")
_WORD = re.compile(r"(?![xX]x)[A-Za-z][a-z]|^\W*[A-WYZa-wyz]{4,}\W+\d*$|[^\W\d_a-zA-Z]|[:=]")
_DASHES = re.compile(r"[ |]*-[- |]*")
_DATE = re.compile(r"\s*(19|20)\d\d-[01]\d-[0-3]\d\s*")
_NO_WORD = re.compile(
    r"\b(none|null|nan|col(umn)?_?\d+)\b|^\s*[0-9a-p._]{12,25}\s*$", re.IGNORECASE
)
_WHOLE_LIST = re.compile(r"[\[{(]\s*([\[{(]|$)|=\s*[\[{(]|^\s*[\[{(][^\]})]*,\s*$")
_HEAD_LINES = 40
# A multiple of every side, so that a file with no gaps is never held whole.
_MOST_ROWS = 3600


def recognises(head: Iterator[Line], file: str) -> bool:
    if file.lower().endswith((".sdk", ".ss")):
        return True
    widths: Counter[int] = Counter()
    categories = 0
    for line in islice(head, _HEAD_LINES):
        categories += bool(re.match(r"[^#:]+: [^,]+,", line.text))
        is_option = re.match(r"\s*\(A\) ", line.text)
        if categories > 1 or is_option or re.search(r"[\d._]{70}", line.text[:5000]):
            break
        if _is_list(line):
            return True
        width = _width(line)
        widths[width] += 1
        # Rows may have a label, or any number of empty fields.
        is_padded = width == 10 or (width > 4 and bool(re.search(r"[,;\t]", line.text)))
        if width == 81 or ((width in SUDOKU_SIDES or is_padded) and widths[width] > 2):
            return True
    return False


def _is_list(line: Line) -> bool:
    """Whether the line starts a list of a whole board."""
    text = uncommented(line.text[:5000])
    return starts_list(text) and _WHOLE_LIST.search(text) is not None


def _width(line: Line) -> int:
    """How many cells the line has, if it may be a row."""
    text = uncommented(line.text[:5000])
    has_word = _WORD.search(_NO_WORD.sub("", text)) and not has_one_odd_field(text)
    if has_word or is_comment(line) or _DATE.fullmatch(text) or is_ruled(text):
        return 0
    fields = fields_of(Line(line.number, text))
    width = len(unpacked([fields], None, True)[0]) if fields else 0
    return width if width > 3 else 0


@dataclass
class _Board:
    """What belongs to one puzzle."""

    member: Member
    above: list[Line] = field(default_factory=list)
    widths: Counter[int] = field(default_factory=Counter)

    def has_room_for(self, rows: int) -> bool:
        [(side, _)] = self.widths.most_common(1)
        is_heading = self.widths.total() == 1 < side
        return is_heading or self.widths.total() + rows <= side

    def found(self, below: list[Line]) -> Found:
        return self.member.read(partial(_source, self.above, below))


def read(lines: Iterator[Line], file: str) -> Iterator[Found]:
    board = _Board(Member(file))
    words: list[Line] = []
    rest: list[Line] = []
    for block, widths in _blocks(_puzzle_sections(lines, rest)):
        if not (widths or is_ruled(block[0].text) or is_statement(block[0])):
            words += block[: _HEAD_LINES - len(words)]
            continue
        if widths and board.widths and (words or not board.has_room_for(len(widths))):
            yield board.found([])
            board = _Board(Member(file))
        if widths:
            board.above, words = board.above + words, []
        board.widths.update(widths)
        for line in block:
            board.member.add(line)
    if board.member.lines or words:
        only_words = _Board(Member(file, sorted([*board.member.lines, *words])))
        yield board.found(words) if board.widths else only_words.found([])
    yield from puz.read(chain(rest, lines), file)


def _puzzle_sections(lines: Iterator[Line], rest: list[Line]) -> Iterator[Line]:
    """The lines up to a `puzzle` line, which is put in `rest`; but not a saved game's state."""
    is_wanted = True
    for line in lines:
        if puz.is_header(line):
            return rest.append(line)
        if section := _SECTION.fullmatch(line.text):
            is_wanted = section[1].lower() == "puzzle"
            yield Line(line.number, "")
        elif is_wanted:
            yield Line(line.number, "") if is_comment(line) else line


def _blocks(lines: Iterator[Line]) -> Iterator[tuple[list[Line], list[int]]]:
    """Rows with no gap between them, and the width of each; or any other line, with none."""
    rows: list[tuple[Line, int]] = []
    for line in lines:
        is_list = _is_list(line)
        width = 0 if is_list else _width(line)
        is_dashes = _DASHES.fullmatch(plain_signs(line.text)) is not None
        if not (width or is_dashes) or len(rows) == _MOST_ROWS:
            yield from _between_borders(rows)
            rows = []
        if is_list:
            yield _whole_list(line, lines), [1]
        elif width or is_dashes:
            rows.append((line, width))
        elif line.text.strip():
            yield [line], []
    yield from _between_borders(rows)


def _between_borders(rows: list[tuple[Line, int]]) -> Iterator[tuple[list[Line], list[int]]]:
    """A line of dashes is a border, unless it is as wide as the rows, and their blank is a dash."""
    widths = {width for line, width in rows if width and "-" in plain_signs(line.text)}
    dashes = (plain_signs(line.text).count("-") for line, _ in rows)
    sized = [(line, w or n * (n in widths)) for (line, w), n in zip(rows, dashes, strict=True)]
    for are_rows, group in groupby(sized, lambda row: row[1] > 0):
        block = list(group)
        yield from _cut(block) if are_rows else [([line for line, _ in block], [])]


def _cut(rows: list[tuple[Line, int]]) -> Iterator[tuple[list[Line], list[int]]]:
    widths = {width for _, width in rows}
    side = min(widths, default=0)
    filled = [row for row in rows if row[0].text.strip(',;\t" ')]
    if len(filled) > side > 0 and len(filled) % side == 0:
        rows = filled
    is_several = len(widths) == 1 and side in SUDOKU_SIDES and len(rows) % side == 0
    step = 1 if widths == {81} else side if is_several else len(rows) or 1
    for start in range(0, len(rows), step):
        part = rows[start : start + step]
        # A whole board on one line leaves no room for more.
        yield [line for line, _ in part], [1 if width == 81 else width for _, width in part]


def _whole_list(first: Line, lines: Iterator[Line]) -> list[Line]:
    member, depth = Member("", [first]), open_brackets(uncommented(first.text))
    while depth > 0 and (line := next(lines, None)):
        member.add(line)
        depth += open_brackets(uncommented(line.text))
    return member.lines


def _source(above: list[Line], below: list[Line], lines: list[Line], file: str) -> Source:
    source = titled(above, lines, below, file)
    widths = Counter(filter(None, map(_width, lines)))
    if len(lines) > 1 and widths and (side := widths.most_common(1)[0][0]) in (4, 6, 8):
        message = f"with no `puzzle` line, this was read as a {side}x{side} sudoku"
        note = Diagnostic(file, lines[0].number, 1, message)
        return replace(source, notes=(*source.notes, note))
    return source
