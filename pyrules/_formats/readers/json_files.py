"""JSON: one object, a list of them, or one to a line, as in a generated set."""

import json
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from ..._errors import InvalidPuzzleError
from ..._syntax.source import Source
from ..._syntax.text import Line
from ..files import fault, too_large
from ..json_objects import object_source
from ..members import Found, Member

_MEMBER = re.compile(r'\s*\{\s*".*\}\s*')
_BETWEEN = re.compile(r"[\s,]*")


def recognises(head: Iterator[Line], file: str) -> bool:
    texts = (line.text.strip() for line in filter(_is_data, head))
    first = next(texts, "")
    if first.startswith("{") or file.lower().endswith((".jsonl", ".ndjson")):
        # Braces in braces are rows, as C writes them.
        return not re.match(r"\{\s*[{\d]", first + next(texts, "") if first == "{" else first)
    start = first + next(texts, "") if first == "[" else first
    # The first member of a set may be broken.
    return bool(re.match(r'\[\s*\{\s*("|$)', start) or _MEMBER.fullmatch(next(texts, "")))


def read(lines: Iterator[Line], file: str) -> Iterator[Found]:
    lines = filter(_is_data, lines)
    first = list(islice(lines, 1))
    if not first:
        return
    if not _MEMBER.fullmatch(first[0].text):
        first += islice(lines, 2)
    is_open = re.fullmatch(r"\s*(\[\s*)?\{?\s*", first[0].text)
    if not is_open and any(_MEMBER.fullmatch(line.text) for line in first):
        for line in chain(first, lines):
            yield Member(file, [line]).read(_one)
    else:
        yield from _document(Member(file, chain(first, lines)))


def _is_data(line: Line) -> bool:
    return not re.match(r"\s*($|//|# )", line.text)


def _one(lines: list[Line], file: str) -> Source:
    text = lines[0].text
    record, end = _decoded(text, len(text) - len(text.lstrip()), lines, file)
    if text[end:].strip(", \t"):
        raise fault(file, "a set has one JSON object on each line", lines[0], end + 1)
    return object_source(record, lines, file)


def _document(member: Member) -> Iterator[Found]:
    """Objects over several lines, perhaps in a list."""
    file, lines = member.file, member.lines
    if member.is_too_large:
        raise too_large(file, lines[-1])
    text = "\n".join(line.text for line in lines).rstrip()
    is_list = text.lstrip().startswith("[")
    end = text.index("[") + 1 if is_list else 0
    above = counted_to = 0
    while (start := _past_commas(text, end)) < len(text) - (is_list and text.endswith("]")):
        above, counted_to = above + text.count("\n", counted_to, start), start
        record, end = _decoded(text, start, lines, file)
        own = lines[above : above + text.count("\n", start, end) + 1]
        try:
            yield object_source(record, own, file)
        except InvalidPuzzleError as error:
            yield error
    if is_list and not text.endswith("]"):
        raise fault(file, "this JSON list is never closed; the file may be cut short", lines[-1])


def _past_commas(text: str, start: int) -> int:
    gap = _BETWEEN.match(text, start)
    return gap.end() if gap else start


def _decoded(text: str, start: int, lines: list[Line], file: str) -> tuple[Any, int]:
    try:
        return json.JSONDecoder().raw_decode(text, start)
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON ({error.msg})"
        raise fault(file, message, lines[error.lineno - 1], error.colno) from None
    except (ValueError, RecursionError):
        message = "this JSON is too deeply nested, or has too long a number"
        raise fault(file, message, lines[0]) from None
