"""A file in the .puz language, or a pack of logic grids."""

import re
from collections.abc import Iterator

from .._syntax.links import link_in
from .._syntax.source import Source, header_of
from .._syntax.statements import uncommented
from .._syntax.text import Line
from .members import Found, Member

_PACK_MARK = re.compile(r"\s*\.::\s*(?:(?P<answer>answer)|puzzle)\b.*::\.\s*", re.IGNORECASE)
_COLUMN = re.compile(r"solutions?|answers?|rating|difficulty", re.IGNORECASE)
_PACK_RULE = re.compile(r"\s*={4,}\s*")


def is_header(line: Line) -> bool:
    """Whether the line is a link, or is `puzzle KIND` and not the heading of a table."""
    if link_in(line.text):
        return True
    directive = header_of(line)
    if directive is None or directive.name != "puzzle":
        return False
    return not _COLUMN.fullmatch(directive.arguments[0])


def read(lines: Iterator[Line], file: str) -> Iterator[Found]:
    """A puzzle starts at a `puzzle` line; in a pack, at its mark, and its answer is left out."""
    member = Member(file)
    in_pack = in_answer = has_header = False
    for line in lines:
        mark = _PACK_MARK.fullmatch(line.text)
        # Under a header it may be the line of a sum.
        is_rule = not has_header and _PACK_RULE.fullmatch(line.text) is not None
        if (starts := is_header(line)) or mark or (is_rule and in_pack):
            yield from _ended(member)
            member, has_header = Member(file), starts
            in_pack, in_answer = bool(mark or is_rule), bool(mark and mark["answer"])
        if not (mark or is_rule or in_answer):
            member.add(line)
    yield from _ended(member)


def _ended(member: Member) -> Iterator[Found]:
    if member.is_too_large or any(uncommented(line.text).strip() for line in member.lines):
        yield member.read(lambda lines, file: Source(file, tuple(lines)))
