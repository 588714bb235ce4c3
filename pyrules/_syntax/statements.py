"""From lines to statements: comments and numbering go, and wrapped lines are joined."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from .._terms import Sort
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
    r"#{2,}\s.*|[-=*_~]{3,}|\W*(the\s+)?(clues?|clue\(s\)|hints?|rules|facts|questions?|categories)[\s:*_]*",
    re.IGNORECASE,
)
_DANGLING = re.compile(
    r"(,|\b(the|an|of|to|and|or|nor|than|is|was|are|who|that|in|not|with|between|either))$"
)
_OPERATOR = re.compile(r"\s*([+*×=<>≠≤≥]|!=|mod\b)")
# `(2) - a` and `2 - f(a)` may start with the clue's number, or with a subtraction.
_NUMBER_OR_TERM = re.compile(r"\s*(?:\((\d{1,5})\)\s+-|(\d{1,5})\s*-\s+(?:\d|[\w ]*\w\())")
# The start of an objective or a wish, unless the puzzle has such a name.
AIM = re.compile(r"\s*(m(?:in|ax)imi[sz]e|prefer)(?=[\s(])", re.IGNORECASE)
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
    is_bracket = marker and marker[0].rstrip().endswith(")")
    if marker and is_bracket and _OPERATOR.match(text, marker.end()) and is_formal(text):
        marker = None
    start = marker.end() if marker else 0
    return Statement.of(line, start, len(text), bool(marker and text[start:].strip()))


def unwrapped(
    statements: Iterable[Statement], continues: Callable[[Statement, Statement], bool]
) -> Iterator[Statement]:
    """Join each statement to the lines directly below that continue it."""
    current = None
    for statement in _with_first_terms(list(statements)):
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


def _with_first_terms(statements: list[Statement]) -> Iterator[Statement]:
    """A number before a minus is part of the rule, unless the lines round it count on from it."""
    markers = {straight(s.pieces[0][1].text[: s.pieces[0][2]]).strip() for s in statements}
    for statement in statements:
        _, line, column = statement.pieces[0]
        match = statement.marked and _NUMBER_OR_TERM.match(straight(line.text))
        if match and re.search("[=<>≠≤≥]", statement.text):
            marker, number = straight(line.text[:column]).strip(), match[1] or match[2]
            if not markers & {marker.replace(number, str(int(number) + n)) for n in (-1, 1)}:
                statement = Statement.of(line, 0, column + len(statement.text))
        yield statement


def continues_sentence(first: Statement, second: Statement) -> bool:
    """Whether the second line goes on with the first one's sentence."""
    if _DANGLING.search(first.text[-10:]):
        return True
    if first.text.rstrip("\"'”’)")[-1:] in ".?!" or is_formal(first.text) or is_formal(second.text):
        return False
    if second.text[0].islower() and first.text[0].isupper() and ":" not in second.text:
        return True
    above = first.pieces[0][1].text
    indented = second.pieces[0][2] > len(above) - len(above.lstrip())
    return (first.marked or indented) and not second.text.endswith("?")


def continues_rule(functions: Mapping[str, Sort], first: Statement, second: Statement) -> bool:
    """Whether the second line goes on with the first one's arithmetic."""
    is_whole = re.search(r"[=<>]|distinct|are given", first.text) or any(
        functions.get(name.lower()) == "truth" for name in re.findall(r"\b(\w+) *\(", first.text)
    )
    if first.text.isalpha() and re.match(r"[xX] +\w\w", second.text):
        return True
    return first.text[-1] in "+-*×=,(<>" or second.text[0] in ("+=)" if is_whole else "+=)-*×")


def is_formal(text: str) -> bool:
    """Whether the text has a comparison sign or a function call."""
    return _FORMAL.search(text) is not None
