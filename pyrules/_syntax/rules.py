"""Reading formal rules."""

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import pairwise
from typing import Any

from lark import Token, Tree, UnexpectedInput, UnexpectedToken

from .. import _limits
from .._wording import did_you_mean, listed
from .formulas import (
    COMPARISONS,
    AllGiven,
    Block,
    Cell,
    Comparison,
    Connective,
    Distinct,
    Entity,
    Every,
    Expression,
    Formula,
    Function,
    Measure,
    Name,
    Number,
    Objective,
    Operation,
    Position,
    Predicate,
    Relation,
    Share,
    Shared,
    Tally,
    Truth,
    Value,
    Wish,
    all_of,
)
from .names import FILLER, Names
from .parsers import rules_parser
from .statements import AIM
from .text import Refusal, Remark, Span
from .writer import name_of

COMPARATORS = {sign: name for name, sign in COMPARISONS.items()} | {
    "==": "eq",
    "≠": "ne",
    "≤": "le",
    "≥": "ge",
}
_VALUES = {"value", "at_position", "number", "name"}
_VIEWS = ("rank", "months", "letters")
_FUNCTIONS = ("abs", "min", "max", "sum", "product", "count", "distinct", "cage", "position")
# Those that name a line of the board, and how many cells each takes.
_LINES = {"edge": 2, "top": 1, "bottom": 1, "left": 1, "right": 1}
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
    "knight": ["a", "b"],
}

_NO_DIVISION = "there is no division but //, which drops the remainder; or multiply the other side"
_INSTEAD = {
    "/": _NO_DIVISION,
    "÷": _NO_DIVISION,
    "^": "for a power, multiply, as in a * a",
    "x": "for times, write *",
}
# One number with its thousands marked, or else several numbers.
_GROUPED_DIGITS = re.compile(r"(?<![\w.])[1-9][0-9]{0,2}(,[0-9]{3})+(?!\w)")

Syntax = Tree[Token]


class NotFormal(Refusal):
    """The text does not parse as a formal rule, so it may be English."""


def read_rule(text: str, names: Names) -> Formula:
    """The formula of a formal rule."""
    reader = _Reader(text, names)
    if word := AIM.match(reader.shape):
        if word[1] not in (*reader.spelling, *names.functions):
            return reader.truth(reader.parsed("aim"))
        try:
            return reader.truth(reader.parsed("rule"))
        except NotFormal:
            return reader.truth(reader.parsed("aim"))
    return reader.truth(reader.parsed("rule"))


def doubtful_commas(text: str) -> list[Remark]:
    """The guess that a rule's "1,500" is two numbers. Values must be masked in the text."""
    note = "this was read as several numbers; for one, leave out the comma"
    return [Remark(note, *digits.span()) for digits in _GROUPED_DIGITS.finditer(text)][:1]


def read_equation(text: str) -> Formula:
    """The formula of one or more equations between words."""
    if text.replace("x", "").isupper():
        text = re.sub(r"(?<=[\w)])x(?=[\w(])", "*", text)
    reader = _Reader(text.upper() if len(text.upper()) == len(text) else text, Names())
    return reader.truth(reader.parsed("equation"))


def read_argument(text: str, names: Names) -> Number | Entity:
    """A value, a cell, a span, several cells or a number, as a user's own clue takes it."""
    reader = _Reader(text, names)
    nodes = [node for node in reader.parsed("arguments").children if isinstance(node, Tree)]
    if len(nodes) == 1:
        return reader.argument(nodes[0])
    for node in nodes:
        if node.data not in ("cell", "span"):
            raise reader.refuse(node, "`{}` is no cell; only cells and spans can be listed")
    return Operation("several", reader.numbers(nodes))


def _parsed(shape: str, start: str) -> Syntax:
    tree = rules_parser().parse(shape.removesuffix("."), start=start)
    level: list[Any] = [tree]
    for _ in range(_limits.NESTING):
        level = [child for node in level for child in node.children if isinstance(child, Tree)]
        if not level:
            break
    if level or _bracket_depth(shape) > _limits.NESTING:
        raise Refusal(f"a rule may be nested at most {_limits.NESTING} deep; split it")
    return tree


_remembered = lru_cache(maxsize=256)(_parsed)


def _bracket_depth(text: str) -> int:
    depth = deepest = 0
    for character in text if text.count("(") > _limits.NESTING else "":
        depth += (character == "(") - (character == ")")
        deepest = max(deepest, depth)
    return deepest


class _Reader:
    """Turns a parse into a formula, and sees that truths, numbers and entities are not mixed up.

    What is parsed is the rule's shape, in which each name is one character, since shapes repeat.
    """

    def __init__(self, text: str, names: Names) -> None:
        if len(text) > _limits.RULE_CHARACTERS:
            raise Refusal(
                f"a rule may have at most {_limits.RULE_CHARACTERS:,} characters; split it"
            )
        self.text, self.names = text, names
        masked, self.found = names.masked(text)
        self.shape = masked.replace(FILLER, "")
        self.offsets: Sequence[int] = range(len(text) + 1)
        if self.found:
            self.offsets = [n for n, mark in enumerate(masked + " ") if mark != FILLER]
        self.groups = set(names.regions.values())
        self.spelling = {**names.regions, **names.variables}

    def parsed(self, start: str) -> Syntax:
        parse = _remembered if self.found and len(self.text) < 300 else _parsed
        try:
            tree = parse(self.shape, start)
        except UnexpectedInput as error:
            raise self._syntax_error(error) from None
        # These may be a list only if no comma has a space, and no number starts with 0.
        for digits in _GROUPED_DIGITS.finditer(self.shape):
            if ",0" in digits[0] or ", " in self.shape:
                one, several = digits[0].replace(",", ""), digits[0].replace(",", ", ")
                message = f"a comma separates numbers; write {one} for one, or else {several}"
                raise Refusal(message, *(self.offsets[n] for n in digits.span()))
        return tree

    def _syntax_error(self, error: UnexpectedInput) -> NotFormal:
        text, first = self.text, error.pos_in_stream or 0
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            wanted = 'a closing ")"' if text.count("(") > text.count(")") else "something"
            return NotFormal(f"the rule ends too soon; {wanted} is missing", len(text) - 1)
        length = len(error.token) if isinstance(error, UnexpectedToken) else 1
        start, end = self.offsets[first], self.offsets[first + length]
        word = text[start:end]
        grouped = (m for m in _GROUPED_DIGITS.finditer(self.shape) if m.start() < first < m.end())
        if digits := next(grouped, None):
            remedy = f"; write {digits[0].replace(',', '')} without it"
        elif word.lower() in _INSTEAD and re.match(r"\s*[\w(]", text[end:]):
            remedy = f"; {_INSTEAD[word.lower()]}"
        elif (name := text[:start].strip(" :").lower()) in self.names.functions and name[1:]:
            remedy = f"; write {name}(...), with commas between the cells"
        else:
            values = [value for category in self.names.categories for value in category.values]
            remedy = did_you_mean(
                word,
                () if word in values else values,
                "a rule compares two terms, as in a + b = 10",
            )
        return NotFormal(f'"{word}" cannot stand here in a rule{remedy}', start, end)

    def span(self, node: Syntax | Token) -> Span:
        located = node if isinstance(node, Token) else node.meta
        return Span(self.offsets[located.start_pos or 0], self.offsets[located.end_pos or 0])

    def written(self, node: Syntax | Token) -> str:
        return self.text[slice(*self.span(node))]

    def refuse(self, node: Syntax | Token, message: str) -> Refusal:
        return Refusal(message.replace("{}", self.written(node)), *self.span(node))

    def read(self, node: Syntax) -> Expression:
        tree: Expression = getattr(self, f"_{node.data}")(self.span(node), *node.children)
        return tree

    def truth(self, node: Syntax) -> Formula:
        tree = self.read(node)
        if not isinstance(tree, Formula):
            raise self.refuse(node, "`{}` is neither true nor false; compare it with something")
        return tree

    def number(self, node: Syntax, several: bool = False) -> Number:
        tree = self.read(node)
        if isinstance(tree, Formula):
            if node.meta.container_start_pos < node.meta.start_pos:  # type: ignore[attr-defined]
                return Truth(tree, span=tree.span)
            message = "`{}` is true or false, but a number is needed here"
            raise self.refuse(node, f"{message}; in brackets, it counts as 1 or 0")
        if isinstance(tree, Value) and tree.category in self.names.shared:
            raise self.refuse(node, "`{}` is not a number; count({}) is how many have it")
        if isinstance(tree, Value):
            raise self.refuse(node, "`{}` is not a number; write position({}) or Category({})")
        if isinstance(tree, Position):
            return Measure(None, tree, span=tree.span)
        is_group = isinstance(tree, Block) or (isinstance(tree, Name) and tree.text in self.groups)
        if is_group and not several:
            raise self.refuse(node, "`{}` is several cells; use it in a function, as in sum({})")
        return tree

    def numbers(self, nodes: Sequence[Syntax]) -> tuple[Number, ...]:
        return tuple(self.number(node, several=True) for node in nodes)

    def entity(self, node: Syntax) -> Entity:
        tree = self.named(node)
        if isinstance(tree, Shared):
            remedy = f"write {name_of(tree.category)}(VALUE) = {{}} for one that has it"
            raise self.refuse(node, f"several entities may have `{{}}`, so it names none; {remedy}")
        return tree

    def named(self, node: Syntax, preferred: str | None = None) -> Entity | Shared:
        """What a value stands for. One that two categories have is of the preferred one."""
        start = self.span(node).start
        tree: Expression
        is_bare = node.data == "value" and isinstance(self.found[start], str)
        if is_bare or node.data in ("number", "name"):
            tree = self.names.value(self.written(node), start, preferred)
        elif node.data not in _VALUES or not isinstance(tree := self.read(node), Entity):
            raise self.refuse(node, "`{}` is not a value of a category")
        if isinstance(tree, Value) and tree.category in self.names.shared:
            return Shared(tree.category, tree.text, span=tree.span)
        return tree

    def share(self, node: Syntax) -> Share | None:
        """The node, if it is as in Team(Ann) and that category is shared."""
        tree = self.read(node) if node.data == "measure" and self.names.shared else None
        if (
            isinstance(tree, Measure)
            and tree.view == "value"
            and tree.category in self.names.shared
        ):
            return Share(tree.category, tree.entity, span=tree.span)
        return None

    def argument(self, node: Syntax) -> Number | Entity:
        match self.read(node):
            case Operation("neg", (int(number),)):
                return -number
            case Fraction() | Operation("neg"):
                raise self.refuse(node, "`{}` must be a whole number")
            case Value():
                return self.entity(node)
            case int() | Position() | Cell() | Block() | Name() as tree:
                return tree
        raise self.refuse(node, "`{}` must be a value, a cell, a span or a whole number")

    def _every_distinct(self, span: Span, group: Token) -> Formula:
        return self._every(span, group, Tree("names", []), None)

    def _every(self, span: Span, group: Token, given: Syntax, rule: Syntax | None) -> Formula:
        if group not in _GROUPS:
            remedy = did_you_mean(group, _GROUPS, f"choose {listed(_GROUPS, 'or')}")
            raise self.refuse(group, f"a rule cannot run over every `{{}}`{remedy}")
        bound = [str(name) for name in given.children] or _GROUPS[group]
        several = group != "cell" and len(_GROUPS[group]) == 1
        if len(set(bound)) != len(_GROUPS[group]) or not (rule or several):
            example = f"for every {group} {', '.join(_GROUPS[group])}: ..."
            raise self.refuse(group, f"write this as `{example}`")
        self.spelling |= {name: name for name in bound}
        self.groups = self.groups | set(bound) if several else self.groups - set(bound)
        body = self.truth(rule) if rule else Distinct((Name(bound[0]),), span=span)
        return Every(str(group), tuple(bound), body, span=span)

    def _all_given(self, span: Span, family: Token) -> Formula:
        if self.names.categories:
            raise NotFormal("only a board has marks that can all be given", *span)
        return AllGiven(str(family), span=span)

    def _objective(self, span: Span, verb: Token, node: Syntax) -> Formula:
        return Objective("least" if verb.type == "MINIMISE" else "most", self.number(node))

    def _wish(self, span: Span, *parts: Any) -> Formula:
        weight = int(self._number(span, parts[0])) if len(parts) == 2 else 1
        return Wish(weight, self.truth(parts[-1]), span=span)

    def _equivalence(self, span: Span, *parts: Syntax) -> Formula:
        return Connective("iff", tuple(map(self.truth, parts)), span=span)

    def _implication(self, span: Span, *parts: Syntax) -> Formula:
        return Connective("if", tuple(map(self.truth, parts)), span=span)

    def _disjunction(self, span: Span, *parts: Syntax) -> Formula:
        return Connective("or", tuple(map(self.truth, parts)), span=span)

    def _exclusion(self, span: Span, *parts: Syntax) -> Formula:
        if len(parts) > _limits.NESTING:
            raise Refusal(f"a rule may be nested at most {_limits.NESTING} deep; split it")
        return reduce(lambda a, b: Connective("xor", (a, b), span=span), map(self.truth, parts))

    def _conjunction(self, span: Span, *parts: Syntax) -> Formula:
        truths = tuple(map(self.truth, parts))
        return Connective("and", truths, span=span) if len(truths) > 1 else truths[0]

    def _denial(self, span: Span, part: Syntax) -> Formula:
        return Connective("not", (self.truth(part),), span=span)

    def _comparison(self, span: Span, *parts: Any) -> Formula:
        signs = parts[1::2]
        if len(signs) > 1 and any(COMPARATORS[sign] == "ne" for sign in signs):
            raise self.refuse(signs[1], "a chain with != is unclear; use `and`, or distinct(...)")
        pairs = zip(pairwise(parts[::2]), signs, strict=True)
        return all_of(self._compare(span, a, COMPARATORS[sign], b) for (a, b), sign in pairs)

    def _compare(self, span: Span, a: Syntax, name: str, b: Syntax) -> Formula:
        kinds = {str(a.data), str(b.data)}
        if name in ("eq", "ne") and (sides := self._sharing(a, b) or self._sharing(b, a)):
            return Comparison(name, *sides, span=span)
        if name in ("eq", "ne") and kinds <= _VALUES:
            entities = kinds & {"value", "at_position"} or (
                self.names.categories and kinds == {"number"}
            )
            if entities:
                pair = self.entity(a), self.entity(b)
                return Relation("same" if name == "eq" else "differ", pair, span=span)
        if name == "eq" and a.data == "call" and a.children[0] == "cage":
            cells = [child for child in a.children if isinstance(child, Tree)]
            return Distinct(self.numbers(cells), self.number(b), span=span)
        return Comparison(name, self.number(a), self.number(b), span=span)

    def _sharing(self, a: Syntax, b: Syntax) -> tuple[Share, Share | Shared] | None:
        """The sides of `Team(Ann) = Team(cat)`, `Team(Ann) = red` or `Ann = red`."""
        own, twin = self.share(a), self.share(b)
        if own and twin and own.category == twin.category:
            return own, twin
        if own and b.data in ("value", "name") and self.written(b).lower() != "entities":
            value = self.named(b, own.category)
            if isinstance(value, Shared) and value.category == own.category:
                return own, value
            values = listed(self.names.shared[own.category].values, "or")
            raise self.refuse(b, f"`{{}}` is not a value of {own.category}; write {values}")
        are_values = {a.data, b.data} <= _VALUES and "value" in (a.data, b.data)
        if self.names.shared and are_values and isinstance(value := self.named(b), Shared):
            return Share(value.category, self.entity(a)), value
        return None

    def _tally(self, span: Span, nodes: Sequence[Syntax]) -> Tally | None:
        """`count(red)`; or `count(red, tall)` for the entities that have both."""
        if not self.names.shared or any(node.data not in _VALUES for node in nodes):
            return None
        values = []
        for node in nodes:
            if not isinstance(value := self.named(node), Shared):
                raise self.refuse(node, "only one entity has `{}`; count a shared value")
            values.append(value)
        return Tally(tuple(values), span=span)

    def _relation(self, span: Span, *parts: Any) -> Formula:
        [name] = [part.type.lower() for part in parts if isinstance(part, Token)]
        if name == "middle" and self.names.categories:
            size = len(self.names.categories[0].values)
            if size % 2 == 0:
                raise self.refuse(parts[1], f"a row of {size} has no middle; name the position")
        entities = tuple(self.entity(part) for part in parts if isinstance(part, Tree))
        return Relation(name, entities, span=span)

    def _sum(self, span: Span, first: Syntax, *rest: Any) -> Number:
        terms = [self.number(first)]
        for sign, node in zip(rest[::2], rest[1::2], strict=True):
            terms.append(self.number(node) if sign == "+" else self._negative(span, sign, node))
        return Operation("add", tuple(terms), span=span) if rest else terms[0]

    def _product(self, span: Span, first: Syntax, *rest: Any) -> Number:
        if len(rest) > 2 * _limits.NESTING:
            raise Refusal(f"a rule may multiply at most {_limits.NESTING} terms; use product(...)")
        term = self.number(first)
        for sign, node in zip(rest[::2], rest[1::2], strict=True):
            name = {"MOD": "mod", "DIV": "div"}.get(sign.type, "mul")
            term = Operation(name, (term, self.number(node)), span=span)
        return term

    def _power(self, span: Span, base: Syntax, exponent: Syntax | Token) -> Number:
        digits = unicodedata.normalize("NFKC", self.written(exponent))
        if not (digits.isdecimal() and len(digits) < 3 and 1 <= int(digits) <= _limits.NESTING):
            raise self.refuse(exponent, f"a power must be a number from 1 to {_limits.NESTING}")
        if any(base.find_data("power")):
            raise self.refuse(base, "`{}` has a power in it already; write it as one power")
        factors = [self.number(base)] * int(digits)
        return reduce(lambda a, b: Operation("mul", (a, b), span=span), factors)

    def _negative(self, span: Span, _: Token, node: Syntax) -> Number:
        return Operation("neg", (self.number(node),), span=span)

    def _number(self, _: Span, token: Token) -> int | Fraction:
        if len(token) > _limits.DIGITS:
            raise self.refuse(token, f"a number may have at most {_limits.DIGITS} digits")
        if "." in token and not self.names.categories:
            raise self.refuse(token, "`{}` is not a whole number; scale the rule up")
        return Fraction(token) if "." in token else int(token)

    def _cell(self, _: Span, token: Token) -> Cell:
        if len(token) > 20:
            raise self.refuse(token, "`{}` is not on the board")
        row, column = map(int, token[1:].split("c"))
        return Cell(row, column, span=self.span(token))

    def _span(self, span: Span, first: Token, last: Token) -> Block:
        return Block(self._cell(span, first), self._cell(span, last), span=span)

    def _name(self, _: Span, token: Token) -> Name | Value:
        text, span = self.written(token), self.span(token)
        if not self.names.categories:
            return Name(self.spelling.get(token, text), span=span)
        if token == "entities":
            return Name("entities", span=span)
        return self.names.value(text, span.start)

    def _value(self, _: Span, token: Token) -> Value:
        start = self.span(token).start
        meaning = self.found[start]
        return self.names.value(meaning, start) if isinstance(meaning, str) else meaning

    def _at_position(self, span: Span, token: Token) -> Position:
        size = len(self.names.categories[0].values) if self.names.categories else 0
        number = self._number(span, token)
        if number not in range(1, size + 1):
            raise self.refuse(token, f"there is no position {{}} among {size}")
        return Position(int(number), span=span)

    def _position(self, span: Span, node: Syntax) -> Measure:
        return Measure(None, self.entity(node), span=span)

    def _measure(self, span: Span, token: Token, node: Syntax, view: str = "value") -> Expression:
        if node.data == "measure" and (outer := self.written(token)) in _VIEWS:
            # A category may be called Rank too.
            return self._call(span, token.update(value=outer), node)
        return Measure(str(self.found[self.span(token).start]), self.entity(node), view, span=span)

    def _call(self, span: Span, name: Token, *nodes: Any) -> Expression:
        if name in _VIEWS and len(nodes) == 1 and nodes[0].data == "measure":
            category, entity = nodes[0].children
            return self._measure(span, category, entity, str(name))
        if name in _LINES and not self.names.categories:
            if len(nodes) != _LINES[name] or any(node.data != "cell" for node in nodes):
                cells = ", ".join(["r1c1", "r1c2"][: _LINES[name]])
                raise self.refuse(name, f"write this as in {name}({cells})")
            return Operation(str(name), self.numbers(nodes), span=span)
        if name not in _FUNCTIONS:
            if sort := self.names.functions.get(name):
                declared = Predicate if sort == "truth" else Function
                return declared(str(name), self.numbers(nodes), span=span)
            categories = (category.name for category in self.names.categories)
            known = [*_FUNCTIONS, *categories, *self.names.functions]
            remedy = did_you_mean(name, known, f"there are {listed(known)}")
            raise self.refuse(name, f"there is no function `{{}}`{remedy}")
        if name == "cage":
            raise Refusal("a cage needs its sum, as in cage(r1c1, r1c2) = 10", *span)
        if name == "abs":
            if len(nodes) != 1:
                raise self.refuse(name, "abs takes one number")
            return Operation("abs", (self.number(nodes[0]),), span=span)
        if name == "distinct":
            shares = [share for node in nodes if (share := self.share(node))]
            if len(shares) == len(nodes) and len({share.category for share in shares}) == 1:
                return Distinct(tuple(shares), span=span)
            are_values = all(node.data == "value" for node in nodes)
            parts = tuple(map(self.entity, nodes)) if are_values else self.numbers(nodes)
            return Distinct(parts, span=span)
        if name == "count":
            if tally := self._tally(span, nodes):
                return tally
            if len(nodes) < 2:
                raise self.refuse(name, "count takes cells and then a value, as in count(row, 1)")
            return Operation(
                "count", (*self.numbers(nodes[:-1]), self.number(nodes[-1])), span=span
            )
        return Operation(str(name), self.numbers(nodes), span=span)
