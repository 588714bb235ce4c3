"""A hyphen between cells is a subtraction, but `cage(r1c1-r1c3)` may be meant as a span."""

import re

from .rows import plain_signs
from .text import Remark

_CELL = r"r\d+c\d+"
_PART = re.compile(
    rf"(?P<list>\b(?:cage|distinct|sum|product|count|min|max)\s*\()|(?P<open>\()|(?P<close>\))"
    rf"|(?<=[(,])\s*(?P<hyphened>{_CELL}(?:(?:\s*-\s*{_CELL})+|-\d+))(?=\s*[,)])",
    re.IGNORECASE,
)
_NOTE = "this was read as a subtraction; write a span as r1c1:r1c3, or a subtraction in brackets"


def doubtful_hyphens(text: str) -> list[Remark]:
    """A guess for each such subtraction that stands where cells are listed."""
    remarks: list[Remark] = []
    within: list[re.Match[str]] = []
    for part in _PART.finditer(plain_signs(text)):
        if part["close"]:
            within = within[:-1]
        elif not part["hyphened"]:
            within.append(part)
        elif within and (function := within[-1]["list"]):
            is_alone = part.start() == within[-1].end() and text[part.end() :].lstrip()[0] == ")"
            if " " not in part["hyphened"] or is_alone or function.lower().startswith("cage"):
                remarks.append(Remark(_NOTE, *part.span("hyphened")))
    return remarks
