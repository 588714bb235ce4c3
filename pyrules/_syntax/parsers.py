"""The Lark parsers, each built on first use and then kept in the user's cache."""

import io
import pickle
import re
from functools import cache
from typing import Any

import lark
from lark import Lark

from .._cache import entry, fetch, store
from .._resources import GRAMMARS


@cache
def lines_parser() -> Lark:
    return parser("lines.lark", parser="lalr", start=["directive", "values", "own"])


@cache
def rules_parser() -> Lark:
    return parser(
        "rules.lark",
        parser="lalr",
        start=["rule", "aim", "arguments", "equation"],
        propagate_positions=True,
    )


def parser(name: str, /, **options: Any) -> Lark:
    grammar = (GRAMMARS / name).read_text(encoding="utf-8")
    path = entry(f"{name}.pickle", grammar, lark.__version__, repr(options))
    is_lalr = options.get("parser") == "lalr"
    if data := fetch(path):
        return Lark.load(io.BytesIO(data)) if is_lalr else _Unpickler(io.BytesIO(data)).load()
    built, saved = Lark(grammar, **options), io.BytesIO()
    built.save(saved) if is_lalr else _Pickler(saved).dump(built)
    store(path, saved.getvalue())
    return built


# Lark saves only LALR parsers. An Earley parser pickles, but for its hold on the module `re`.
class _Pickler(pickle.Pickler):
    def persistent_id(self, value: object) -> str | None:
        return "re" if value is re else None


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, name: object) -> object:
        return re
