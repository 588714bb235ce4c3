"""The sets, values and relations that a program declares."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from ... import _limits
from ..._terms import Shown
from ..._wording import counted, did_you_mean
from ..names import FILLER, VALUE
from ..text import Refusal, fold

GATHERERS = ("count", "sum", "min", "max", "distinct")
BUILT_IN = (*GATHERERS, "abs", "circuit")
KEYWORDS = {"fact", "facts", "rule", "choose", "ask", "prefer", "for", "if", "not"}
KEYWORDS |= {"minimise", "minimize", "maximise", "maximize"}
_WORD = re.compile(r"[^\W\d]\w*")
INTEGER = re.compile(rf"0|-?[1-9][0-9]{{0,{_limits.DIGITS - 1}}}")


@dataclass
class Symbol:
    """A relation, which is true or false of its arguments; or a function, which has a value."""

    name: str
    arity: int
    line: int
    origin: Literal["stated", "chosen", "prolog"] = "stated"
    is_function: bool = False
    is_open: bool = False
    """Whether it rests on a choice."""
    is_measure: bool = False
    """Whether it is a table whose last column may be looked up as a number."""
    clash: str = ""
    """If it would be one but for two rows that disagree, the words for those."""
    sets: tuple[str, ...] = ()
    """Those of a choice's arguments."""
    among: str | None = None
    """The set from which a function's value is chosen."""

    @property
    def sort(self) -> str:
        if self.origin == "chosen":
            return "a choice"
        if self.origin == "prolog":
            return "a Prolog predicate"
        return "a number" if self.is_function else "a relation"


@dataclass
class Vocabulary:
    """Each mapping is by the folded name."""

    sets: dict[str, tuple[str, Sequence[Shown]]] = field(default_factory=dict)
    values: dict[str, str] = field(default_factory=dict)
    symbols: dict[str, Symbol] = field(default_factory=dict)

    def add_set(self, name: str, members: Iterable[Shown]) -> None:
        if fold(name) in self.sets:
            raise Refusal(f"there is a set called {name} already; rename one", 0, len(name))
        spelt: dict[Shown, None] = {}
        for member in members:
            if isinstance(member, str):
                member = self.values.setdefault(_key(member), " ".join(member.split()))
            if member in spelt or member == "":
                fault = f'has "{member}" twice' if member != "" else "has an empty value"
                raise Refusal(f"{name} {fault}; each value must be different", 0, len(name))
            spelt[member] = None
            if len(spelt) > _limits.MEMBERS:
                raise Refusal(f"a set may have at most {_limits.MEMBERS:,} values", 0, len(name))
        if not spelt:
            raise Refusal(f"{name} is empty; give it at least one value", 0, len(name))
        self.sets[fold(name)] = name, tuple(spelt)

    def members(self, name: str) -> Sequence[Shown]:
        return self.sets[fold(name)][1]

    def set_called(self, text: str, start: int) -> str:
        if fold(text) in self.sets:
            return self.sets[fold(text)][0]
        names = [name for name, _ in self.sets.values()]
        remedy = did_you_mean(text, names, f"declare it with a line such as `{text}: a, b, c`")
        raise Refusal(f'there is no set "{text}"{remedy}', start, start + len(text))

    def value(self, text: str, start: int = 0) -> Shown:
        """A declared value, or any whole number."""
        if INTEGER.fullmatch(text):
            return int(text)
        if (known := self.values.get(_key(text))) is not None:
            return known
        if fold(text) in self.sets:
            remedy = f"; it is a set, so write a variable such as ?x, with `?x in {text}`"
        else:
            bare = [symbol.name for symbol in self.symbols.values() if not symbol.arity]
            otherwise = "add it to a set, or write ? before a variable"
            remedy = did_you_mean(text, [*self.values.values(), *bare], otherwise)
        raise Refusal(f'"{text}" is not a declared value{remedy}', start, start + len(text))

    def declare(self, new: Symbol, start: int = 0) -> Symbol:
        """The symbol of that name. Facts and rules may add to one, if they agree with it."""
        key, end = fold(new.name), start + len(new.name)
        if key in KEYWORDS or key in BUILT_IN or not _WORD.fullmatch(key):
            raise Refusal(f"`{new.name}` is no fit name here; choose another", start, end)
        if not new.arity and key in self.values:
            raise Refusal(f"`{new.name}` is a value of a set already; rename one", start, end)
        old = self.symbols.setdefault(key, new)
        where = f" on line {old.line}" if old.line else ""
        if old is not new and (old.origin != "stated" or old.sort != new.sort):
            message = f"`{new.name}` is {old.sort}{where}, so it cannot be {new.sort} here"
            raise Refusal(f"{message}; rename one", start, end)
        self.require_arity(old, new.arity, start)
        return old

    def symbol(self, text: str, start: int) -> Symbol:
        if symbol := self.symbols.get(fold(text)):
            return symbol
        names = [*(symbol.name for symbol in self.symbols.values()), *BUILT_IN]
        remedy = did_you_mean(text, names, "declare it with `fact`, `rule` or `choose`")
        raise Refusal(f'nothing is called "{text}"{remedy}', start, start + len(text))

    def require_arity(self, symbol: Symbol, count: int, start: int) -> None:
        if count != symbol.arity:
            where = f", as on line {symbol.line}" if symbol.line else ""
            message = f"`{symbol.name}` takes {counted(symbol.arity, 'argument')}{where}"
            raise Refusal(f"{message}, but here it has {count}", start, start + len(symbol.name))

    def masked(self, text: str) -> str:
        """The folded text, with the values that are no plain words blanked out."""
        line = fold(text)
        if not self._odd_values:
            return line
        return self._odd_values.sub(
            lambda found: VALUE.ljust(len(found[0]), FILLER) if found[1] else found[0], line
        )

    @cached_property
    def _odd_values(self) -> re.Pattern[str] | None:
        odd = [key for key in self.values if not _WORD.fullmatch(key) and re.search(r"\w", key)]
        choices = "|".join(map(re.escape, sorted(odd, key=len, reverse=True)))
        return re.compile(rf'"[^"]*"|`[^`]*`|(?<![\w?])({choices})(?![\w(])') if odd else None


def _key(text: str) -> str:
    return " ".join(fold(text).split())
