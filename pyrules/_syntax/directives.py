"""Lines that declare something: `size 9`, `alias Bob = Robert`, a category's values."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from lark import Token, Tree, UnexpectedInput

from .. import _limits
from .parsers import lines_parser
from .text import Refusal, Statement, straight, unquoted

_KEYWORD = re.compile(
    r"(puzzle|use|size|values|sum|row|let|alias|order|word|compare)\s|regions:?$"
    r"|(rows|columns|cols)(\s+[^\s:=]|\s*[:=]?\s*\[)",
    re.IGNORECASE,
)
_WORD = re.compile(r"(?<![A-Za-z-])[A-Za-z][A-Za-z-]*(?=`?([,;]|$))")
_UNIT = re.compile(f"{_WORD.pattern}|(?s:.)")

_Token = tuple[str, int, int]
"""Its type, its start and its end."""


class Item(NamedTuple):
    """One of a list of values."""

    text: str
    start: int
    quoted: bool


class Directive(NamedTuple):
    name: str
    arguments: list[Any]
    statement: Statement


def read_directive(statement: Statement) -> Directive | None:
    """The directive that the statement is in full, if any."""
    is_likely = not statement.marked and _KEYWORD.match(statement.text)
    return parsed_directive(statement) if is_likely else None


def parsed_directive(statement: Statement) -> Directive | None:
    """The same where it can be nothing else: `Rows: 1, 2` is otherwise a category."""
    text = statement.text
    try:
        tree = lines_parser().parse(straight(text), start="directive")
    except UnexpectedInput:
        return None
    return Directive(str(tree.data), [_argument(child, text) for child in tree.children], statement)


def read_values(text: str, offset: int = 0) -> list[Item] | None:
    """The values that the text lists, or None if it is no list. A last "and" is left in."""
    # Lists come in few shapes, in which the last word of each value is one letter.
    plain = straight(text)
    offsets = [unit.start() for unit in _UNIT.finditer(plain)] + [len(text)]
    shape = _WORD.sub("a", plain)
    tokens = (_remembered if len(shape) < 200 else _value_tokens)(shape)
    if tokens is None:
        return None
    items = _items([(kind, offsets[start], offsets[end]) for kind, start, end in tokens], text)
    return [Item(item.text, item.start + offset, item.quoted) for item in items]


def _value_tokens(shape: str) -> list[_Token] | None:
    try:
        return _tokens(lines_parser().parse(shape, start="values"))
    except UnexpectedInput:
        return None


_remembered = lru_cache(maxsize=1024)(_value_tokens)


def _tokens(tree: Tree[Token]) -> list[_Token]:
    return [_located(token) for token in tree.children if isinstance(token, Token)]


def _located(token: Token) -> _Token:
    return token.type, token.start_pos or 0, token.end_pos or 0


def _argument(node: Token | Tree[Token], text: str) -> Any:
    if isinstance(node, Tree):
        if node.data == "values":
            return _items(_tokens(node), text)
        return [_argument(child, text) for child in node.children]
    if node.type != "INTEGER":
        return _item(_located(node), text).text
    if len(node) > _limits.DIGITS:
        raise Refusal(f"a number may have at most {_limits.DIGITS} digits", node.start_pos or 0)
    return int(node)


def _items(tokens: list[_Token], text: str) -> list[Item]:
    items = [_item(token, text) for token in tokens if token[0] in ("QUOTED", "BARE")]
    last = items[-1]
    if not last.quoted and last.text.endswith(".") and text.rstrip().endswith(last.text):
        items[-1] = last._replace(text=last.text[:-1].rstrip())
    return items


def _item(token: _Token, text: str) -> Item:
    kind, start, end = token
    written = text[start:end].strip()
    return Item(unquoted(written) if kind == "QUOTED" else written, start, kind == "QUOTED")
