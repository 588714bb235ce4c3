"""From lines to statements: comments and numbering go, and wrapped lines are joined."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from .text import Line, Statement, straight

_QUOTE_OR_COMMENT = re.compile(r'(?<![\w\'])"[^"]*"|`[^`]*`|(?P<comment>(?<!\S)#(?!\S))')
_NUMBERING = r"(?:clue|hint|rule)\s*#?\d+\s*[.:)-]|\d{1,5}(?:\.\)|[.)])|\(\d+\)|\[\d+\]"
_MARKER = re.compile(
    rf"\s*(?:(?:{_NUMBERING}|\d+\s*[:-]|[-*+>]|[a-z]\))\s+(?=\S)|[•◦▪‣·]\s*|\d+[.)](?=[^\W\d]))",
    re.IGNORECASE,
)
# Among formal rules a leading minus, or a number and a minus, is arithmetic.
_RULE_MARKER = re.compile(rf"\s*(?:(?:{_NUMBERING})\s+(?=[^\s\d.])|[•◦▪‣·]\s*)", re.IGNORECASE)
_HEADING = re.compile(
    r"#{2,}\s.*|[-=*_~]{3,}|\W*(the\s+)?(clues?|hints?|rules|facts|questions?|categories)[\s:*_]*",
    re.IGNORECASE,
)
_DANGLING = re.compile(
    r"(,|\b(the|an|of|to|and|or|nor|than|is|was|are|who|that|in|not|with|between|either))$"
)
_FORMAL = re.compile(r"[=<>≠≤≥]|\w\(")


def uncommented(text: str) -> str:
    """The line up to its comment."""
    if "#" in text:
        for match in _QUOTE_OR_COMMENT.finditer(straight(text)):
            if match["comment"]:
                return text[: match.start()]
    return text


def statement_of(line: Line, prose: bool = True) -> Statement | None:
    """What a line says, or None if it is blank, a comment or a heading."""
    text = uncommented(line.text)
    if not text.strip() or _HEADING.fullmatch(text.strip()):
        return None
    marker = (_MARKER if prose else _RULE_MARKER).match(straight(text))
    statement = Statement.of(line, marker.end() if marker else 0, len(text))
    return replace(statement, marked=True) if marker and statement.text else statement


def unwrapped(
    statements: Iterable[Statement], continues: Callable[[Statement, Statement], bool]
) -> Iterator[Statement]:
    """Join each statement to the lines directly below that continue it."""
    current = None
    for statement in statements:
        if (
            current
            and not statement.marked
            and statement.line == current.pieces[-1][1].number + 1
            and len(current.pieces) < 500
            and continues(current, statement)
        ):
            current = current.joined(statement)
            continue
        if current:
            yield current
        current = statement
    if current:
        yield current


def continues_sentence(first: Statement, second: Statement) -> bool:
    """Whether the second line goes on with the first one's sentence."""
    if _DANGLING.search(first.text[-10:]):
        return True
    if first.text.rstrip("\"'”’)")[-1:] in ".?!" or is_formal(first.text) or is_formal(second.text):
        return False
    if second.text[0].islower() and first.text[0].isupper() and ":" not in second.text:
        return True
    indented = second.pieces[0][2] > len(first.pieces[0][1].text) - len(
        first.pieces[0][1].text.lstrip()
    )
    return (first.marked or indented) and not second.text.endswith("?")


def continues_rule(first: Statement, second: Statement) -> bool:
    """Whether the second line goes on with the first one's arithmetic."""
    is_whole = re.search(r"[=<>]|distinct", first.text)
    return first.text[-1] in "+-*=,(<>" or second.text[0] in ("+=)" if is_whole else "+=)-*")


def is_formal(text: str) -> bool:
    """Whether the text has a comparison sign or a function call."""
    return _FORMAL.search(text) is not None
