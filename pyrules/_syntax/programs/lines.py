"""A program's lines as statements, and the sets that some of them declare."""

import re
from collections.abc import Iterator

from ..._terms import Shown
from ..directives import read_values
from ..statements import statement_of, unwrapped
from ..text import Line, Refusal, Statement
from .rows import member
from .vocabulary import INTEGER

SET = re.compile(r"(?!prefer\b)([^\W\d]\w*)\s*:\s*", re.IGNORECASE)
_RANGE = re.compile(rf"({INTEGER.pattern})\s*\.\.\s*({INTEGER.pattern})")
_ENDS_OPEN = re.compile(r"([,:(+*=<>-]|\b(and|or|xor|if|iff|then))$", re.IGNORECASE)
_GOES_ON = re.compile(r"[)+*=<>]|(and|or|xor|iff|then)\s", re.IGNORECASE)
_STARTS_ANEW = re.compile(r"(facts?|rule|choose|ask|m(in|ax)imi[sz]e)\s+[^\W\d]", re.IGNORECASE)


def statements(lines: list[Line]) -> list[Statement]:
    found = (statement_of(line, prose=False) for line in lines)
    return list(unwrapped(filter(None, found), _continues))


def _continues(first: Statement, second: Statement) -> bool:
    if SET.match(second.text) or _STARTS_ANEW.match(second.text):
        return False
    if SET.match(first.text):
        return first.text[-1] in ",;:"
    if re.match(r"rule\s", first.text, re.IGNORECASE) and not re.search(r"\bif\b", first.text):
        return second.text.lower().startswith("if ")
    is_open = first.text.count("(") > first.text.count(")") or _ENDS_OPEN.search(first.text[-6:])
    return bool(is_open or _GOES_ON.match(second.text))


def listed_members(text: str, start: int) -> Iterator[Shown]:
    """The values and ranges that the text lists from that offset."""
    items = read_values(text[start:], start)
    if not items:
        raise Refusal("list the values with commas between them, or write a range such as 1..9")
    for item in items:
        span = item.start, item.start + len(item.text)
        if item.quoted:
            yield member(item.text)
        elif ends := _RANGE.fullmatch(item.text):
            if int(ends[1]) > int(ends[2]):
                raise Refusal("this range is empty; write the smaller number first", *span)
            yield from range(int(ends[1]), int(ends[2]) + 1)
        elif ".." in item.text:
            raise Refusal("a range has whole numbers at its ends; list other values", *span)
        elif re.fullmatch(r"[\d,]+,\d+", item.text):
            raise Refusal("put a space after a comma between values, or leave it out", *span)
        elif item is items[-1] and re.search(r"(^|\s)and\s", item.text):
            raise Refusal('write a comma for this "and", or put the value in quotes', *span)
        else:
            yield member(item.text)
