"""Finding the lettered options of a question."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

from .._syntax.statements import uncommented
from .._syntax.text import Line, Statement
from .paragraphs import sentences_of

_FIRST = re.compile(r"(?:^\s*(?:[-*]\s+)?(?:A[.)]|[aA]\))|(?<!\S)\([aA]\))\s+(?=\S)")
_HEADING = re.compile(r"(?<!\S)[*_]*(options|choices|answer choices)[*_]*:[*_\s]*$", re.IGNORECASE)
_CHOOSING = re.compile(r"\b(which|each|all|any)( one)? of (the following|these)\b", re.IGNORECASE)


class Option(NamedTuple):
    letter: str
    statement: Statement


@dataclass(frozen=True)
class Lettered(Statement):
    """A question with its options. It has no text if only a heading stands before them."""

    options: tuple[Option, ...] = ()


def without_options(lines: list[Line]) -> tuple[list[Line], list[list[Option]]]:
    """The lines with each run of options cut out, and those runs."""
    kept: list[Line] = []
    runs, index = [], 0
    while index < len(lines):
        line = lines[index]
        first = _FIRST.search(uncommented(line.text))
        options, length = _run(lines[index:], first) if first else ([], 0)
        lead = [*kept[-5:], line._replace(text=line.text[: first.start()])] if first else []
        if len(options) > 1 and first and _is_asked(lead, first[0].strip(), options):
            kept[-5:] = [each._replace(text=_HEADING.sub("", each.text)) for each in lead]
            runs.append(options)
            index += length
        else:
            kept.append(line)
            index += 1
    return kept, runs


def _run(lines: list[Line], first: re.Match[str]) -> tuple[list[Option], int]:
    """The options that are lettered on from the first, and how many lines they take."""
    marker = first[0].split()[-1]
    letters = iter(ascii_uppercase if "A" in marker else ascii_uppercase.lower())
    inline = r"(?<!\S)" if marker[0] == "(" else r"^\s*(?:[-*]\s+)?"
    options: list[Option] = []
    letter, length = next(letters), 0
    for index, line in enumerate(lines):
        text, start = uncommented(line.text), 0 if index else first.start()
        found = []
        while letter and (
            match := re.compile(inline + re.escape(re.sub(r"\w", letter, marker)) + r"\s+").search(
                text, start
            )
        ):
            found.append((letter, match))
            letter, start = next(letters, ""), match.end()
        stops = [*(match.start() for _, match in found), len(text)]
        if index and (goes_on := Statement.of(line, 0, stops[0])).text.strip("-* "):
            if length < index or not (text[0].isspace() or text[0].islower()):
                break
            options[-1] = options[-1]._replace(statement=options[-1].statement.joined(goes_on))
        for (own, match), stop in zip(found, stops[1:], strict=True):
            options.append(Option(own, Statement.of(line, match.end(), stop)))
        length = index + 1 if text.strip() else length
    return options, length


def _is_asked(lead: list[Line], marker: str, options: list[Option]) -> bool:
    """Clues may be lettered too, but those follow no question and no heading."""
    texts = [text for line in lead if (text := uncommented(line.text).strip())]
    last = re.split(r"\. ", " ".join(texts[-2:]))[-1]
    if _HEADING.search(last) or _CHOOSING.search(last):
        return True
    are_values = all(len(option.statement.text.split()) < 3 for option in options)
    return last.endswith("?") and (are_values or not re.search(r"(?<!\()[aA]\)", marker))


def with_options(statements: list[Statement], runs: list[list[Option]]) -> Iterator[Statement]:
    """The statements, in which the question before each run of options now holds them."""
    pending = list(statements)
    for options in runs:
        start = options[0].statement
        count = sum(statement.line <= start.line for statement in pending)
        before, pending, stem = pending[:count], pending[count:], start.part(0, 1)
        text = ""
        if before:
            last = sentences_of(before[-1])[-1]
            if last.text.endswith("?") or _CHOOSING.search(last.text):
                whole, stem, text = before.pop(), last, last.text
                head = whole.text[: -len(text)].rstrip()
                before += [whole.part(0, len(head))] if head else []
        yield from before
        yield Lettered(text, stem.pieces, options=tuple(options))
    yield from pending
