"""Signs in the gaps of a board: < and > within a row, and ^ and v on a line between two rows."""

import re
from collections.abc import Iterator

from .._terms import GapSign
from .ledger import Ledger
from .rows import Field, Rows, plain_signs
from .statements import uncommented
from .text import Line, Refusal, Statement

_ROW_WITH_SIGNS = re.compile(r"[\s\d._|·]*[<>][<>\s\d._|·]*")
_LINE_OF_SIGNS = re.compile(r"[\s|]*[\^vV∧∨][\^vV∧∨\s|]*")
_SIGN = re.compile(r"[<>^vV∧∨]")
_USUAL = {"V": "v", "∨": "v", "∧": "^"}


class Gaps:
    """Takes the signs out of the lines, and places them once the rows are known."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.signs: list[Field] = []

    def without_signs(self, lines: list[Line]) -> Iterator[Line]:
        for line in lines:
            text = plain_signs(uncommented(line.text))
            is_row = _ROW_WITH_SIGNS.fullmatch(text)
            if is_row or _LINE_OF_SIGNS.fullmatch(text):
                self.signs += [Field(sign[0], line, sign.start()) for sign in _SIGN.finditer(text)]
            else:
                yield line
            if is_row:
                yield Line(line.number, _SIGN.sub(" ", text))

    def place(self, rows: Rows) -> None:
        placed: dict[object, GapSign] = {}
        for sign in self.signs:
            whole = Statement.of(sign.line)
            with self.ledger.reading(whole):
                found = (_beside if sign.text in "<>" else _below)(sign, rows)
                if isinstance(found, str) or found[1:3] in placed:
                    start = sign.start - whole.pieces[0][2]
                    fault = found if isinstance(found, str) else "a gap has room for only one"
                    raise Refusal(f"this {sign.text} cannot stand here; {fault}", start, start + 1)
                placed[found[1:3]] = found
        self.ledger.facts += [("signs", list(placed.values()))] if placed else []


def _beside(sign: Field, rows: Rows) -> GapSign | str:
    for r, row in enumerate(rows, 1):
        c = sum(field.start < sign.start for field in row)
        if row[0].line.number == sign.line.number and 0 < c < len(row):
            return ("sign", ("cell", r, c), ("cell", r, c + 1), sign.text)
    return "write it between two cells of a row"


def _below(sign: Field, rows: Rows) -> GapSign | str:
    r = sum(row[0].line.number < sign.line.number for row in rows)
    if not 0 < r < len(rows):
        return "write it on a line between two rows"
    # Rows need not be spaced alike, so it must be clear from both.
    column = sign.columns.start
    above, below = ([column in field.columns for field in row] for row in rows[r - 1 : r + 1])
    if above != below or above.count(True) != 1:
        return "line it up with the cell above it and the cell below"
    c = above.index(True) + 1
    return ("sign", ("cell", r, c), ("cell", r + 1, c), _USUAL.get(sign.text, sign.text))
