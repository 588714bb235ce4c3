"""A nonogram with no `puzzle` line, whose runs are in lists or between bars."""

import re
from collections.abc import Iterator
from itertools import chain

from ..._syntax.text import Line
from .. import puz
from ..members import Found, header

_RUNS = re.compile(r"\s*(rows|columns|cols)\s*[:=]?\s*(\[\s*(\[|$)|\d[\d, ]*\|)", re.IGNORECASE)


def recognises(head: Iterator[Line], file: str) -> bool:
    return _RUNS.match(next(head, Line(1, "")).text) is not None


def read(lines: Iterator[Line], file: str) -> Iterator[Found]:
    first = next(lines)
    return puz.read(chain([header(first.number, "nonogram"), first], lines), file)
