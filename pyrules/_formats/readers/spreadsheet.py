"""A .puz file that a spreadsheet has saved, with every line padded to the same number of fields."""

import csv
import re
from collections.abc import Iterator
from itertools import groupby, islice

from ..._syntax.directives import read_directive
from ..._syntax.rows import is_row
from ..._syntax.text import Line, Statement
from .. import puz
from ..members import Found

_SEPARATOR = re.compile(r'(?:"(?:[^"]|"")*"|[^,;\t])*([,;\t])')
_KEYWORD = re.compile(r"^(size|values|sum)[,;\t]", re.IGNORECASE)


def recognises(head: Iterator[Line], file: str) -> bool:
    lines = islice(head, 8)
    return any(puz.is_header(_unpadded(line)) for line in lines if "puzzle" in line.text.lower())


def read(lines: Iterator[Line], file: str) -> Iterator[Found]:
    return puz.read(_translated(lines), file)


def _translated(lines: Iterator[Line]) -> Iterator[Line]:
    """Rows stay as they are, with the empty ones beside them, as empty fields may be cells."""
    lines = (line for line in lines if not re.fullmatch(r"sep=.", line.text))
    for are_rows, group in groupby(lines, _is_row):
        block = list(group)
        is_board = are_rows and any(_unpadded(line).text for line in block)
        yield from block if is_board else map(_unpadded, block)


def _is_row(line: Line) -> bool:
    text = _unpadded(line).text
    if re.match(r"# \w|[^\W\d_]{3}", text) or read_directive(Statement.of(Line(0, text))):
        return False
    return is_row(text)


def _unpadded(line: Line) -> Line:
    """The line as it was before it was cut into fields."""
    match = _SEPARATOR.match(line.text[:100_000])
    separator = match[1] if match else ","
    try:
        fields = next(csv.reader([line.text], delimiter=separator), [])
    except csv.Error:
        return line
    text = separator.join(fields).rstrip(f"{separator} ")
    # A directive may have its argument in the next field.
    return Line(line.number, _KEYWORD.sub(r"\1 ", text))
