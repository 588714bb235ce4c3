"""The Lark parsers, each built on first use."""

from functools import cache

from lark import Lark

from .._resources import GRAMMARS


@cache
def lines_parser() -> Lark:
    return _lalr("lines.lark", ["directive", "values"])


@cache
def rules_parser() -> Lark:
    return _lalr("rules.lark", ["rule", "sum", "equation"])


def _lalr(name: str, starts: list[str]) -> Lark:
    return Lark((GRAMMARS / name).read_text(encoding="utf-8"), parser="lalr", start=starts)
