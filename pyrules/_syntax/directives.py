"""Lines that declare something: `size 9`, `alias Bob = Robert`, a category's values."""

import re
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
    try:
        tree = lines_parser().parse(straight(text), start="values")
    except UnexpectedInput:
        return None
    return [item._replace(start=item.start + offset) for item in _items(tree, text)]


def _argument(node: Token | Tree[Token], text: str) -> Any:
    if isinstance(node, Tree):
        if node.data == "values":
            return _items(node, text)
        return [_argument(child, text) for child in node.children]
    if node.type != "INTEGER":
        return _item(node, text).text
    if len(node) > _limits.DIGITS:
        raise Refusal(f"a number may have at most {_limits.DIGITS} digits", node.start_pos or 0)
    return int(node)


def _items(tree: Tree[Token], text: str) -> list[Item]:
    tokens = [token for token in tree.children if isinstance(token, Token)]
    items = [_item(token, text) for token in tokens if token.type in ("QUOTED", "BARE")]
    last = items[-1]
    if not last.quoted and last.text.endswith(".") and text.rstrip().endswith(last.text):
        items[-1] = last._replace(text=last.text[:-1].rstrip())
    return items


def _item(token: Token, text: str) -> Item:
    written = text[token.start_pos : token.end_pos].strip()
    is_quoted = token.type == "QUOTED"
    return Item(unquoted(written) if is_quoted else written, token.start_pos or 0, is_quoted)
