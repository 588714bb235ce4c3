"""Reading formal rules."""

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import pairwise
from typing import Any

from lark import Token, Tree, UnexpectedInput, UnexpectedToken

from .. import _limits
from .._puzzle import Term
from .._wording import did_you_mean, listed
from .names import CATEGORY, FILLER, VALUE, Names
from .parsers import rules_parser
from .terms import COMPARISONS, RELATIONS, all_of
from .text import Refusal

_COMPARATORS = {sign: name for name, sign in COMPARISONS.items()} | {
    "==": "eq",
    "≠": "ne",
    "≤": "le",
    "≥": "ge",
}
_TRUTHS = {*COMPARISONS, *RELATIONS, "and", "or", "xor", "not", "if", "distinct", "cage"}
_VIEWS = ("rank", "months", "letters")
_FUNCTIONS = ("abs", "min", "max", "sum", "product", "count", "distinct", "cage", "position")
# What `for every` can run over, and the names that it binds unless others are given.
_GROUPS = {
    "cell": ["cell"],
    "row": ["row"],
    "column": ["column"],
    "diagonal": ["diagonal"],
    "region": ["region"],
    "neighbours": ["a", "b"],
    "neighbors": ["a", "b"],
    "touching": ["a", "b"],
}

Node = Tree[Token]


class NotFormal(Refusal):
    """The text does not parse as a formal rule, so it may be English."""


def read_rule(text: str, names: Names) -> Term:
    """The formula of a formal rule."""
    return _read(text, names, "rule", _Reader.truth)


def read_equation(text: str) -> Term:
    """The formula of an equation between words."""
    return _read(text, Names(), "equation", _Reader.truth)


def read_argument(text: str, names: Names) -> Term:
    """A value, a cell, a span or a number, as a user's own clue takes it."""
    return _read(text, names, "sum", _Reader.argument)


def _read(text: str, names: Names, start: str, read: Callable[["_Reader", Node], Term]) -> Term:
    if len(text) > _limits.RULE_CHARACTERS:
        raise Refusal(f"a rule may have at most {_limits.RULE_CHARACTERS:,} characters; split it")
    masked, found = names.masked(text)
    if found and len(text) < 300:
        # With each name cut to one character, rules repeat. Only a refusal needs true offsets.
        shape = masked.replace(FILLER, "")
        offsets = [index for index, mark in enumerate(shape) if mark in (VALUE, CATEGORY)]
        with suppress(Refusal, UnexpectedInput):
            reader = _Reader(shape, names, dict(zip(offsets, found.values(), strict=True)))
            return read(reader, _parsed_shape(shape, start))
    try:
        tree = _parsed(masked, start)
    except UnexpectedInput as error:
        raise _syntax_error(error, text, names) from None
    return read(_Reader(text, names, found), tree)


def _parsed(masked: str, start: str) -> Node:
    tree = rules_parser().parse(masked.removesuffix("."), start=start)
    level: list[Any] = [tree]
    for _ in range(_limits.NESTING):
        level = [child for node in level for child in node.children if isinstance(child, Tree)]
        if not level:
            break
    if level or _bracket_depth(masked) > _limits.NESTING:
        raise Refusal(f"a rule may be nested at most {_limits.NESTING} deep; split it")
    return tree


_parsed_shape = lru_cache(maxsize=256)(_parsed)


def _bracket_depth(text: str) -> int:
    depth = deepest = 0
    for character in text if text.count("(") > _limits.NESTING else "":
        depth += (character == "(") - (character == ")")
        deepest = max(deepest, depth)
    return deepest


def _syntax_error(error: UnexpectedInput, text: str, names: Names) -> NotFormal:
    start = error.pos_in_stream or 0
    if isinstance(error, UnexpectedToken) and error.token.type == "$END":
        wanted = 'a closing ")"' if text.count("(") > text.count(")") else "something"
        return NotFormal(f"the rule ends too soon; {wanted} is missing", len(text) - 1)
    end = start + (len(error.token) if isinstance(error, UnexpectedToken) else 1)
    word = text[start:end]
    if word == "/":
        remedy = "; there is no division, so multiply the other side instead"
    else:
        values = [value for category in names.categories for value in category.values]
        remedy = did_you_mean(word, values, "a rule compares two terms, as in a + b = 10")
    return NotFormal(f'"{word}" cannot stand here in a rule{remedy}', start, end)


class _Reader:
    """Turns a tree into a term, and sees that truths, numbers and entities are not mixed up."""

    def __init__(self, text: str, names: Names, found: dict[int, Term]) -> None:
        self.text, self.names, self.found = text, names, found
        self.spans = set(names.regions.values())
        self.spelling = {**names.regions, **names.variables}

    def read(self, node: Node) -> Term:
        return getattr(self, f"_{node.data}")(*node.children)

    def refuse(self, node: Node | Token, message: str) -> Refusal:
        tokens = [node] if isinstance(node, Token) else list(node.scan_values(lambda _: True))
        start, end = tokens[0].start_pos or 0, tokens[-1].end_pos
        return Refusal(message.replace("{}", self.text[start:end]), start, end)

    def truth(self, node: Node) -> Term:
        term = self.read(node)
        if not isinstance(term, tuple) or term[0] not in (*_TRUTHS, "every"):
            raise self.refuse(node, "`{}` is neither true nor false; compare it with something")
        if term[0] == "cage" and len(term) == 2:
            raise self.refuse(node, "a cage needs its sum, as in cage(r1c1, r1c2) = 10")
        return term

    def number(self, node: Node, spans: bool = False) -> Term:
        term = self.read(node)
        if not isinstance(term, tuple):
            return term
        if term[0] in _TRUTHS:
            raise self.refuse(node, "`{}` is true or false, but a number is needed here")
        if term[0] == "value":
            raise self.refuse(node, "`{}` is not a number; write position({}) or Category({})")
        if not spans and (term[0] == "span" or (term[0] == "name" and term[1] in self.spans)):
            raise self.refuse(node, "`{}` is several cells; use it in a function, as in sum({})")
        return term

    def entity(self, node: Node) -> Term:
        first = node.children[0]
        if node.data in ("number", "name") and isinstance(first, Token):
            return self.names.value(
                self.text[first.start_pos : first.end_pos], first.start_pos or 0
            )
        if node.data not in ("value", "place"):
            raise self.refuse(node, "`{}` is not a value of a category")
        return self.read(node)

    def argument(self, node: Node) -> Term:
        if node.data not in ("value", "place", "number", "negative", "cell", "span", "name"):
            raise self.refuse(node, "`{}` must be a value, a cell, a span or a whole number")
        match self.read(node):
            case Fraction() | ("neg", Fraction() | tuple()):
                raise self.refuse(node, "`{}` must be a whole number")
            case ("neg", number):
                return -number
            case term:
                return term

    def _every_distinct(self, group: Token) -> Term:
        return self._every(group, Tree("names", []), None)

    def _every(self, group: Token, given: Node, rule: Node | None) -> Term:
        if group not in _GROUPS:
            remedy = did_you_mean(group, _GROUPS, f"choose {listed(_GROUPS, 'or')}")
            raise self.refuse(group, f"a rule cannot run over every `{{}}`{remedy}")
        bound = [str(name) for name in given.children] or _GROUPS[group]
        several = group not in ("cell", "neighbours", "neighbors", "touching")
        if len(set(bound)) != len(_GROUPS[group]) or not (rule or several):
            example = f"for every {group} {', '.join(_GROUPS[group])}: ..."
            raise self.refuse(group, f"write this as `{example}`")
        self.spelling |= {name: name for name in bound}
        self.spans = self.spans | set(bound) if several else self.spans - set(bound)
        body = self.truth(rule) if rule else ("distinct", [("name", bound[0])])
        return ("every", ("literal", str(group)), ("literal", bound), body)

    def _implication(self, condition: Node, consequence: Node) -> Term:
        return ("if", self.truth(condition), self.truth(consequence))

    def _disjunction(self, *parts: Node) -> Term:
        return ("or", [self.truth(part) for part in parts])

    def _exclusion(self, *parts: Node) -> Term:
        if len(parts) > _limits.NESTING:
            raise Refusal(f"a rule may be nested at most {_limits.NESTING} deep; split it")
        return reduce(lambda a, b: ("xor", a, b), map(self.truth, parts))

    def _conjunction(self, *parts: Node) -> Term:
        return ("and", [self.truth(part) for part in parts])

    def _denial(self, part: Node) -> Term:
        return ("not", self.truth(part))

    def _comparison(self, *parts: Any) -> Term:
        signs = parts[1::2]
        if len(signs) > 1 and any(_COMPARATORS[sign] == "ne" for sign in signs):
            raise self.refuse(signs[1], "a chain with != is unclear; use `and`, or distinct(...)")
        pairs = zip(pairwise(parts[::2]), signs, strict=True)
        return all_of(self._compare(a, _COMPARATORS[sign], b) for (a, b), sign in pairs)

    _equation = _comparison

    def _compare(self, a: Node, name: str, b: Node) -> Term:
        kinds = {str(a.data), str(b.data)}
        if name in ("eq", "ne") and kinds <= {"value", "place", "number", "name"}:
            entities = kinds & {"value", "place"} or (self.names.categories and kinds == {"number"})
            if entities:
                return ("same" if name == "eq" else "differ", self.entity(a), self.entity(b))
        if name == "eq" and a.data == "call" and a.children[0] == "cage":
            return (*self.read(a), self.number(b))
        return (name, self.number(a), self.number(b))

    def _relation(self, *parts: Any) -> Term:
        [name] = [part.type.lower() for part in parts if isinstance(part, Token)]
        if name == "middle" and self.names.categories:
            size = len(self.names.categories[0].values)
            if size % 2 == 0:
                raise self.refuse(parts[1], f"a row of {size} has no middle; name the position")
        return (name, *(self.entity(part) for part in parts if isinstance(part, Tree)))

    def _sum(self, first: Node, *rest: Any) -> Term:
        terms = [self.number(first)]
        for sign, node in zip(rest[::2], rest[1::2], strict=True):
            terms.append(self.number(node) if sign == "+" else ("neg", self.number(node)))
        return ("add", terms) if rest else terms[0]

    def _product(self, first: Node, *rest: Any) -> Term:
        if len(rest) > 2 * _limits.NESTING:
            raise Refusal(f"a rule may multiply at most {_limits.NESTING} terms; use product(...)")
        term = self.number(first)
        for sign, node in zip(rest[::2], rest[1::2], strict=True):
            term = ("mod" if sign == "mod" else "mul", term, self.number(node))
        return term

    def _negative(self, _: Token, node: Node) -> Term:
        return ("neg", self.number(node))

    def _number(self, token: Token) -> Term:
        if len(token) > _limits.DIGITS:
            raise self.refuse(token, f"a number may have at most {_limits.DIGITS} digits")
        if "." in token and not self.names.categories:
            raise self.refuse(token, "`{}` is not a whole number; scale the rule up")
        return Fraction(token) if "." in token else int(token)

    def _cell(self, token: Token) -> Term:
        if len(token) > 20:
            raise self.refuse(token, "`{}` is not on the board")
        return ("cell", *map(int, token[1:].split("c")))

    def _span(self, first: Token, last: Token) -> Term:
        return ("span", *self._cell(first)[1:], *self._cell(last)[1:])

    def _name(self, token: Token) -> Term:
        text = self.text[token.start_pos : token.end_pos]
        if not self.names.categories:
            return ("name", self.spelling.get(token, text))
        return (
            ("entities",) if token == "entities" else self.names.value(text, token.start_pos or 0)
        )

    def _value(self, token: Token) -> Term:
        start = token.start_pos or 0
        meaning = self.found[start]
        return self.names.value(meaning, start) if isinstance(meaning, str) else meaning

    def _place(self, token: Token) -> Term:
        size = len(self.names.categories[0].values) if self.names.categories else 0
        number = self._number(token)
        if number not in range(1, size + 1):
            raise self.refuse(token, f"there is no position {{}} among {size}")
        return ("place", int(number))

    def _position(self, node: Node) -> Term:
        return ("position", self.entity(node))

    def _measure(self, token: Token, node: Node) -> Term:
        return ("measure", self.found[token.start_pos or 0], "value", self.entity(node))

    def _call(self, name: Token, *nodes: Node) -> Term:
        if name in _VIEWS and len(nodes) == 1 and nodes[0].data == "measure":
            _, category, _, entity = self.read(nodes[0])
            return ("measure", category, str(name), entity)
        if name not in _FUNCTIONS:
            known = [*_FUNCTIONS, *(category.name for category in self.names.categories)]
            remedy = did_you_mean(name, known, f"there are {listed(known)}")
            raise self.refuse(name, f"there is no function `{{}}`{remedy}")
        if name == "abs":
            if len(nodes) != 1:
                raise self.refuse(name, "abs takes one number")
            return ("abs", self.number(nodes[0]))
        if name == "distinct" and all(node.data == "value" for node in nodes):
            return ("distinct", [self.entity(node) for node in nodes])
        if name == "count":
            if len(nodes) < 2:
                raise self.refuse(name, "count takes cells and then a value, as in count(row, 1)")
            return ("count", [self.number(n, True) for n in nodes[:-1]], self.number(nodes[-1]))
        return (str(name), [self.number(node, spans=True) for node in nodes])
