"""Parsing by the grammars of English, where a stretch of words may be several terminals.

Lark reads the grammar. Its own parsers take one token for each place, so the chart is made here.
"""

import pickle
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache, lru_cache, reduce
from operator import itemgetter, or_
from pathlib import Path
from typing import Any, NamedTuple

from .._cache import entry, fetch, store
from .._resources import GRAMMARS

MOST_PARSES = 64
# Several derivations may have one tree.
_MOST_TREES = 4 * MOST_PARSES


class Edge(NamedTuple):
    """A terminal that some words can be. Words that the grammar quotes are their own terminals."""

    terminal: str
    length: int
    cost: int


Lattice = tuple[tuple[Edge, ...], ...]
"""The edges that start at each word."""
Origins = tuple[tuple[int, int], ...]
"""For each edge of a shortened lattice, the word that it is from, and which of its edges it is."""

# Parses are kept, and the garbage collector walks all that is kept but plain tuples.
Tree = tuple[str, "_Children"]
"""The name of a rule, and its children. A number is an edge, counted through the lattice."""
_Children = tuple[Tree | int | None, ...]


class _Rule(NamedTuple):
    name: str | None
    """None if its children take its place."""
    is_optional: bool
    """Whether a lone child takes its place."""
    layout: tuple[int | None, ...]
    """Which of its symbols are children, with None for an option that is left out."""
    cost: int


@dataclass(eq=False)
class _State:
    """How far into the rules of one symbol the words have come. Rules share their beginnings."""

    symbol: str
    onward: dict[str, "_State"] = field(default_factory=dict)
    ending: list[_Rule] = field(default_factory=list)


class _Grammar(NamedTuple):
    """Its sets of symbols are bit masks."""

    bits: dict[str, int]
    openings: dict[str, list[_State]]
    """The states after each first symbol."""
    corners: dict[str, int]
    """All that each symbol can start with, itself included."""
    followers: dict[str, int]
    """All that can come directly after each symbol."""
    quoted: frozenset[str]


_STARTS = ["sentence", "question", "thing", "outline", "story"]
_FILES = ["english.lark", "outline.lark", "story.lark"]
_END = "$END"
_WHOLE = ("$WHOLE", 0, 0)


@cache
def grammar() -> _Grammar:
    text = "\n".join((GRAMMARS / name).read_text(encoding="utf-8") for name in _FILES)
    path = entry("english.pickle", text, Path(__file__).read_bytes())
    if not (data := fetch(path)):
        store(path, data := pickle.dumps(_compiled(text)))
    compiled: _Grammar = pickle.loads(data)
    return compiled


def _compiled(text: str) -> _Grammar:
    from lark import Lark
    from lark.parsers.grammar_analysis import calculate_sets

    lark = Lark(text, start=_STARTS, parser=None, lexer="basic")
    quoted = {terminal.name: terminal.pattern.value for terminal in lark.terminals}

    def name(symbol: Any) -> str:
        """_AND is the terminal AND, left out of the tree."""
        own = str(symbol.name)
        return quoted.get(own, own.lstrip("_")) if symbol.is_term else own

    roots: dict[str, _State] = {}
    for rule in lark.rules:
        state = roots.setdefault(name(rule.origin), _State(name(rule.origin)))
        for part in rule.expansion:
            state = state.onward.setdefault(name(part), _State(state.symbol))
        state.ending.append(_rule(rule))
    symbols = sorted(
        {_END, *roots, *(name(part) for rule in lark.rules for part in rule.expansion)}
    )
    bits = {symbol: 1 << index for index, symbol in enumerate(symbols)}
    openings, corners = defaultdict(list), {}
    for symbol in symbols:
        found = [symbol]
        for each in found:
            found += [s for s in roots[each].onward if s not in found] if each in roots else []
        corners[symbol] = sum(map(bits.__getitem__, found))
        for first, state in roots[symbol].onward.items() if symbol in roots else ():
            openings[first].append(state)
    followers = dict.fromkeys(symbols, bits[_END])
    _, follow_sets, _ = calculate_sets(lark.rules)  # type: ignore[no-untyped-call]
    for symbol, terminals in follow_sets.items():
        followers[name(symbol)] |= sum({bits[name(terminal)] for terminal in terminals})
    return _Grammar(bits, dict(openings), corners, followers, frozenset(quoted.values()))


def _rule(rule: Any) -> _Rule:
    """A rule shapes its tree as it does in Lark."""
    symbols = iter(enumerate(rule.expansion))
    layout: list[int | None] = []
    for is_absent in rule.options.empty_indices or [False] * len(rule.expansion):
        index, symbol = (None, None) if is_absent else next(symbols)
        if not getattr(symbol, "filter_out", False):
            layout.append(index)
    name = str(rule.alias or rule.options.template_source or rule.origin.name)
    is_optional = rule.options.expand1 and not rule.alias
    cost = -(rule.options.priority or 0)
    return _Rule(None if name[0] == "_" else name, is_optional, tuple(layout), cost)


def likely(lattice: Lattice, most: int | None) -> tuple[Lattice, Origins]:
    """The edges that cost at most so much and fit their neighbours, and which each of them was.

    Many sentences have the same likely edges, and so are parsed only once.
    """
    bits, _, _, followers, _ = grammar()
    ahead = [0] * len(lattice) + [bits[_END]]
    kept: list[list[int]] = [[] for _ in lattice]
    for word in reversed(range(len(lattice))):
        for index, (terminal, length, cost) in enumerate(lattice[word]):
            if (most is None or cost <= most) and followers.get(terminal, 0) & ahead[word + length]:
                ahead[word] |= bits[terminal]
                kept[word].append(index)
    allowed = [-1] + [0] * len(lattice)
    stops, left = [0], []
    for word, edges in enumerate(lattice):
        fitting = [index for index in kept[word] if bits[edges[index].terminal] & allowed[word]]
        for index in fitting:
            terminal, length, _ = edges[index]
            allowed[word + length] |= followers[terminal]
        left += [(word, fitting)] if fitting else []
        stops.append(len(left))
    origins, shortened = [], []
    for stop, (word, fitting) in enumerate(left):
        chosen = []
        for index in fitting:
            terminal, length, cost = lattice[word][index]
            chosen.append((terminal, stops[word + length] - stop, cost))
            origins.append((word, index))
        shortened.append(_shared(*chosen))
    return tuple(shortened), tuple(origins)


@lru_cache(maxsize=4096)
def _shared(*edges: tuple[str, int, int]) -> tuple[Edge, ...]:
    return tuple(Edge(*edge) for edge in edges)


@lru_cache(maxsize=4096)
def parses(lattice: Lattice, start: str, margin: int = 0) -> list[tuple[int, Tree]] | int:
    """The cheapest parses and those within a margin, each with its extra cost, the cheapest first.

    There is at most one more than MOST_PARSES. With none, how many words could be read.
    """
    chart = _Chart(lattice, start)
    if _WHOLE not in chart.ways:
        return chart.reached
    found: dict[Tree, int] = {}
    for slack in range(margin + 1):
        for extra, ((tree,),) in chart.trees(_WHOLE, slack):
            found.setdefault(tree, extra)
        if len(found) > MOST_PARSES:
            break
    return sorted(((cost, tree) for tree, cost in found.items()), key=itemgetter(0))[
        : MOST_PARSES + 1
    ]


class _Step(NamedTuple):
    """What can be done in a state, given the terminals that come next."""

    state: _State
    ending: tuple[_Rule, ...]
    waits: tuple[tuple[str, _State], ...]
    wants: int


@lru_cache(maxsize=1 << 15)
def _step(state: _State, ahead: int) -> _Step | None:
    _, _, corners, followers, _ = grammar()
    waits = tuple(pair for pair in state.onward.items() if corners[pair[0]] & ahead)
    ending = tuple(state.ending) if followers[state.symbol] & ahead else ()
    wants = reduce(or_, (corners[symbol] for symbol, _ in waits), 0)
    return _Step(state, ending, waits, wants) if ending or waits else None


class _Rise(NamedTuple):
    """A symbol that another counts as, through these rules of one part, the innermost first."""

    symbol: str
    rules: tuple[_Rule, ...]
    cost: int


_Key = tuple[str | _State, int, int]
_Move = tuple[_Step, _Key | None, _Rise]
_Way = int | tuple[_Key | None, _Key, _Rise, tuple[_Rule, ...]]
"""An edge; or the state before, the last symbol, what it counts as, and the rules that it ends."""


@lru_cache(maxsize=1 << 15)
def _begun(symbol: str, wanted: int, ahead: int) -> tuple[list[_Rise], list[_Move]]:
    """All that is wanted and that a symbol counts as, and the longer rules that these start.

    Most of a parse is rules of one part. They are followed here once, and not in each chart.
    """
    bits, openings, *_ = grammar()
    rises, moves = [_Rise(symbol, (), 0)], list[_Move]()
    for rise in rises:
        for state in openings.get(rise.symbol, ()):
            if bits[state.symbol] & wanted and (step := _step(state, ahead)):
                for rule in step.ending:
                    rules = rise.rules + (rule,) * (not _is_idle(rule, rise.symbol))
                    rises.append(_Rise(state.symbol, rules, rise.cost + rule.cost))
                if step.waits:
                    moves.append((_Step(state, (), step.waits, step.wants), None, rise))
    return rises, moves


@lru_cache(maxsize=4096)
def _terminals(edges: tuple[Edge, ...]) -> int:
    return sum({grammar().bits.get(edge.terminal, 0) for edge in edges})


def _is_idle(rule: _Rule, part: str) -> bool:
    """Whether a rule of one part leaves its tree as it is. A `_symbol` may be several children."""
    return rule.layout == (0,) and (rule.name is None or (rule.is_optional and part[0] != "_"))


class _Chart:
    """A left-corner chart. `ways` holds each way to make each symbol or state over some words."""

    def __init__(self, lattice: Lattice, start: str) -> None:
        self.reached, self._edges = 0, list[Edge]()
        self.ways: dict[_Key, list[_Way]] = {}
        self._costs: dict[_Key | None, int] = {None: 0}
        self._trees: dict[tuple[_Key, int], list[tuple[int, Any]]] = {}
        bits, _, corners, _, _ = grammar()
        ways, stops = self.ways, range(len(lattice) + 1)
        waiting: list[dict[str, list[tuple[_State, _Key]]]] = [defaultdict(list) for _ in stops]
        ended: list[list[tuple[str, int, int]]] = [[] for _ in stops]
        wanted = [corners[start], *(0 for _ in lattice)]
        for end, edges in enumerate((*lattice, (Edge(_END, 0, 0),))):
            ahead = _terminals(edges)
            for last in ended[end]:
                self.reached, (symbol, middle, _) = end, last
                rises, moves = _begun(symbol, wanted[middle], ahead)
                waiters = waiting[middle]
                for rise in rises:
                    if rise.symbol in waiters:
                        moves = moves.copy()
                        for state, waiter in waiters[rise.symbol]:
                            if step := _step(state, ahead):
                                moves.append((step, waiter, rise))
                    elif rise.symbol == start and (middle, end) == (0, len(lattice)):
                        ways.setdefault(_WHOLE, []).append((None, last, rise, ()))
                for (state, ending, waits, wants), before, rise in moves:
                    first = before[1] if before else middle
                    if ending:
                        self._add((state.symbol, first, end), (before, last, rise, ending), ended)
                    if waits and (key := (state, first, end)) in ways:
                        ways[key].append((before, last, rise, ()))
                    elif waits:
                        ways[key] = [(before, last, rise, ())]
                        wanted[end] |= wants
                        for following, onward in waits:
                            waiting[end][following].append((onward, key))
            for index, (terminal, length, _) in enumerate(edges, len(self._edges)):
                if bits.get(terminal, 0) & wanted[end]:
                    self._add((terminal, end, end + length), index, ended)
            self._edges += edges

    def _add(self, key: tuple[str, int, int], way: _Way, ended: list[list[Any]]) -> None:
        if key in self.ways:
            self.ways[key].append(way)
        else:
            self.ways[key] = [way]
            ended[key[2]].append(key)

    def cost(self, key: _Key | None) -> int:
        """The least that it costs to make a symbol or a state."""
        if (least := self._costs.get(key)) is None:
            assert key
            ways = self.ways[key]
            least = min(map(self._way_cost, ways)) if ways[1:] else self._way_cost(ways[0])
            self._costs[key] = least
        return least

    def _way_cost(self, way: _Way) -> int:
        if isinstance(way, int):
            return self._edges[way].cost
        before, last, rise, rules = way
        return self.cost(before) + self.cost(last) + rise.cost + (rules[0].cost if rules else 0)

    def trees(self, key: _Key, slack: int) -> list[tuple[int, Any]]:
        """What a symbol stands for in a tree, or a state for each of its symbols.

        Each comes with how much more than the least it costs, which is at most `slack`.
        """
        found = self._trees.get((key, slack))
        if found is not None:
            return found
        ways, found = self.ways[key], self._trees.setdefault((key, slack), [])
        for way in ways:
            extra = self._way_cost(way) - self.cost(key) if len(ways) > 1 else 0
            if extra > slack:
                continue
            if isinstance(way, int):
                found.append((extra, (way,)))
                continue
            before, last, rise, rules = way
            for a, parts in self.trees(before, slack - extra) if before else [(0, ())]:
                for b, inner in self.trees(last, slack - extra - a):
                    part = inner
                    for rule in rise.rules:
                        part = _shaped(rule, (part,))
                    if not rules:
                        found.append((extra + a + b, (*parts, part)))
                    for rule in rules:
                        found.append((extra + a + b, _shaped(rule, (*parts, part))))
                if len(found) >= _MOST_TREES:
                    break
        del found[_MOST_TREES:]
        return found


def _shaped(rule: _Rule, parts: tuple[_Children, ...]) -> _Children:
    children: _Children = ()
    for index in rule.layout:
        children += (None,) if index is None else parts[index]
    if rule.name is None or (rule.is_optional and len(children) == 1):
        return children
    return ((rule.name, children),)
