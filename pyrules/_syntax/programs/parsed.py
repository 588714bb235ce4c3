"""One statement of a program, parsed, with the way back to its text."""

import re
from collections.abc import Iterator
from functools import cache

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from ... import _limits
from ..._wording import closest
from ..parsers import parser
from ..text import Refusal, Span, Statement
from .vocabulary import KEYWORDS, Vocabulary

Syntax = Tree[Token]

_FORMS = {
    "fact": "fact parent(Ann, Bob), age(Ann) = 40",
    "facts": 'facts parent from "family.csv"',
    "rule": "rule elder(?a, ?b) if parent(?a, ?b)",
    "choose": "choose table(Guest) in Table",
    "ask": "ask elder(?who, Bob)",
    "prefer": "prefer 3: table(Ann) = table(Bob)",
    "minimise": "minimise sum(?i in Item: cost(?i) * bought(?i))",
    "maximise": "maximise sum(?i in Item: worth(?i) * bought(?i))",
    "for": "for every ?g in Guest: table(?g) != rose",
}
_INSTEAD = {
    "/": "write // to divide and drop the remainder",
    "&": "write `and`",
    "|": "write `or`",
    "!": "write `not`",
    "else": "write a second rule that starts with `if not`",
    "iff": "put brackets round one side",
}
# What is often written in place of each form, from the start of the line.
_HABITS = {
    r"%|//": 'a comment starts with "# "',
    r"\?-": f"write it as in `{_FORMS['ask']}`",
    r".*:-": f"write it as in `{_FORMS['rule']}`",
    r"\w+\s*=\s*\w+\s*,": "a set has a colon, as in `Colour: red, green`",
    r"fact\s+not\b": "what is not stated is false already; leave this out",
    r"rule\s[^=]*?\)\s*=.*\bif\b": "a rule defines a relation; put the value in its brackets",
    r"choose\s.*\sin\s.*,": "list the values in a set, as in `Day: Mon, Tue`, and name that here",
}
_QUOTED = re.compile(r'"[^"]*"|`[^`]*`')
_BLANK = re.compile(r"(?<![\w?])\??_(?!\w)")
_GROUPED_DIGITS = re.compile(r"=\s*-?([1-9][0-9]{0,2}(,[0-9]{3})+)\b")


@cache
def _parser() -> Lark:
    return parser("programs.lark", parser="lalr", start="line", propagate_positions=True)


class Parsed:
    def __init__(self, statement: Statement, vocabulary: Vocabulary) -> None:
        self.statement, self.text, self.line = statement, statement.text, statement.line
        if len(self.text) > _limits.RULE_CHARACTERS:
            raise Refusal(f"a line may have at most {_limits.RULE_CHARACTERS:,} characters")
        masked = vocabulary.masked(self.text).removesuffix(".")
        unquoted = _QUOTED.sub(lambda found: " " * len(found[0]), masked)
        if blank := _BLANK.search(unquoted):
            raise Refusal("there is no blank; give each variable a name, such as ?x", *blank.span())
        if digits := _GROUPED_DIGITS.search(unquoted):
            raise Refusal("a comma separates; write this number without one", *digits.span(1))
        try:
            self.tree = _parser().parse(masked)
        except UnexpectedInput as error:
            raise self._syntax_error(error, vocabulary) from None
        level = [self.tree]
        for _ in range(2 * _limits.NESTING):
            level = [child for node in level for child in subtrees(node)]
            # A value may have the name of a relation, as in `duty(?n) = off` and `off(Ann, 3)`.
            for node in level:
                if node.data == "name" and token(node) in vocabulary.values:
                    node.data = "value"
            if not level:
                return
        raise Refusal(f"a rule may be nested at most {_limits.NESTING} deep; split it")

    def _syntax_error(self, error: UnexpectedInput, vocabulary: Vocabulary) -> Refusal:
        text, start = self.text, error.pos_in_stream or 0
        first = re.split(r"\W", text.lower(), maxsplit=1)[0]
        keyword = closest(first, _FORMS, 0.74)
        remedy = f"write it as in `{_FORMS[keyword]}`" if keyword else ""
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            if text.count("(") > text.count(")"):
                remedy = 'a closing ")" is missing'
            return Refusal(f"the line ends too soon; {remedy or 'finish it'}", len(text) - 1)
        end = start + (len(error.token) if isinstance(error, UnexpectedToken) else 1)
        word = text[start:end]
        before = re.findall(r"\w+", text[:end].lower())[-2:]
        if habit := next((form for form in _HABITS if re.match(form, text, re.IGNORECASE)), None):
            return Refusal(f'"{word}" cannot stand here; {_HABITS[habit]}', start, end)
        if word == "," and first == "rule":
            remedy = "join a rule's conditions with `and`"
        elif own := next((w for w in before if w in KEYWORDS and w in vocabulary.values), None):
            remedy = f'`{own}` is a word of the language, so write that value as "{own}"'
        elif not remedy and re.fullmatch(r"\w+\s*", text[:start]):
            remedy = "a line starts with `fact`, `rule`, `choose` or `ask`, or is a formula"
        remedy = _INSTEAD.get(word.lower()) or remedy or "a formula is as in `age(Ann) > 30`"
        return Refusal(f'"{word}" cannot stand here; {remedy}', start, end)

    def span(self, node: Syntax | Token) -> Span:
        located = node if isinstance(node, Token) else node.meta
        return Span(located.start_pos or 0, located.end_pos or 0)

    def start(self, node: Syntax | Token) -> int:
        return self.span(node).start

    def written(self, node: Syntax | Token) -> str:
        return self.text[slice(*self.span(node))]

    def refuse(self, node: Syntax | Token, message: str) -> Refusal:
        """`{}` in the message stands for the node's text."""
        return Refusal(message.replace("{}", self.written(node)), *self.span(node))


def subtrees(node: Syntax) -> list[Syntax]:
    return [child for child in node.children if isinstance(child, Tree)]


def token(node: Syntax) -> Token:
    return next(child for child in node.children if isinstance(child, Token))


def bare(node: Syntax) -> Syntax:
    """The node without its brackets."""
    return bare(subtrees(node)[0]) if node.data == "bracket" else node


def arguments(node: Syntax) -> list[Syntax]:
    """Those of a call; a name has none."""
    return subtrees(subtrees(node)[0]) if node.data == "call" else []


def _opens_scope(node: Syntax) -> bool:
    is_count = node.data == "call" and token(node) == "count"
    return is_count or node.data in ("every", "some", "gather", "each_wish")


def variables(node: Syntax, nested: bool = True) -> Iterator[Token]:
    """The variables in a node; with `nested`, even those under a generator."""
    if node.data == "variable":
        yield token(node)
    elif nested or not _opens_scope(node):
        for child in subtrees(node):
            yield from variables(child, nested)


def mentions(node: Syntax, is_plain: bool = True) -> Iterator[tuple[Token, bool]]:
    """Each name that may be a symbol's, and whether only `and`, `or` and `for some` are over it."""
    if node.data in ("name", "call"):
        yield token(node), is_plain
    is_plain &= node.data in ("conjunction", "disjunction", "bracket", "some", "generator")
    children = subtrees(node)
    is_of_set = node.data in ("within", "outside") and children[1].data == "name"
    for child in children[:1] if is_of_set else children:
        yield from mentions(child, is_plain)
