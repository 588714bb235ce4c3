"""Parsing a sentence's skeleton. Skeletons repeat, so each is parsed only once."""

import atexit
import pickle
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, product
from pathlib import Path
from typing import Any, NamedTuple

from lark import Lark, Token, Tree, UnexpectedInput
from lark.lexer import Lexer

from .._cache import entry, fetch, store
from .._resources import GRAMMARS
from .._syntax.parsers import parser

MOST_PARSES = 200
_MOST_REMEMBERED = 600


class Node(NamedTuple):
    """A rule of the grammar. Its children are nodes, and the indices of tokens."""

    rule: str
    children: tuple["Node | int", ...]


Parses = Sequence[Node] | int


class _Terminals(Lexer):
    """The input is a list of terminals already."""

    __future_interface__ = 2

    def __init__(self, configuration: Any) -> None:
        pass

    def lex(self, state: Any, _: Any) -> Iterator[Token]:
        for index, terminal in enumerate(state.text):
            yield Token(terminal, str(index), index)


@cache
def _parser() -> Lark:
    return parser(
        "english.lark",
        start=["sentence", "question", "thing"],
        lexer=_Terminals,
        ambiguity="explicit",
        maybe_placeholders=False,
    )


@cache
def _remembered() -> dict[tuple[str, ...], Parses]:
    """The skeletons that this and earlier runs have parsed."""
    path = entry(
        "skeletons.pickle", (GRAMMARS / "english.lark").read_bytes(), Path(__file__).read_bytes()
    )
    known: dict[tuple[str, ...], Parses] = pickle.loads(data) if (data := fetch(path)) else {}
    before = set(known)

    @atexit.register
    def save() -> None:
        if set(known) != before:
            store(path, pickle.dumps(known))

    return known


def parses(terminals: tuple[str, ...], start: str) -> Parses:
    """Every parse, up to one more than MOST_PARSES; or the index where parsing stopped."""
    known, key = _remembered(), (start, *terminals)
    if (found := known.get(key)) is None:
        if len(known) >= _MOST_REMEMBERED:
            known.clear()
        found = known[key] = _parse(terminals, start)
    return found


def _parse(terminals: tuple[str, ...], start: str) -> Parses:
    try:
        tree = _parser().parse(terminals, start=start)
    except UnexpectedInput as error:
        token = getattr(error, "token", None)
        return int(token) if token and token.isdigit() else len(terminals)
    return [node for node in _alternatives(tree, {}) if isinstance(node, Node)]


def _alternatives(tree: Tree[Token] | Token, done: dict[int, list[Node | int]]) -> list[Node | int]:
    if isinstance(tree, Token):
        return [int(tree)]
    if id(tree) not in done:
        choices = [_alternatives(child, done) for child in tree.children]
        found: Iterator[Node | int]
        if tree.data == "_ambig":
            found = (node for choice in choices for node in choice)
        else:
            found = (Node(str(tree.data), children) for children in product(*choices))
        done[id(tree)] = list(dict.fromkeys(islice(found, MOST_PARSES + 1)))
    return done[id(tree)]
