"""A program's formulas and terms, as prolog/programs/grounding.pl takes them."""

from itertools import pairwise

from lark import Token

from ... import _limits
from ..._terms import Shown, Term
from ..._wording import did_you_mean
from ..rules import COMPARATORS
from ..text import unquoted
from .generators import Planner, Scope
from .parsed import Parsed, Syntax, arguments, bare, subtrees, token, variables
from .vocabulary import BUILT_IN, GATHERERS, Symbol, Vocabulary

_CONNECTIVES = {
    "conjunction": "and",
    "disjunction": "or",
    "exclusion": "xor",
    "implication": "if",
    "equivalence": "iff",
    "denial": "not",
}
_FORMULAS = (*_CONNECTIVES, "comparison", "within", "outside", "every", "some")
_ATOMS = ("name", "call")
_OPERATORS = {"PLUS": "add", "MINUS": "sub", "TIMES": "mul", "DIV": "div", "MOD": "mod"}


class Translator(Planner):
    """Sees that each name is declared, and that truths and values are not mixed up."""

    def __init__(self, parsed: Parsed, vocabulary: Vocabulary) -> None:
        super().__init__(parsed, vocabulary)
        self.circuits: set[str] = set()

    def is_formula(self, node: Syntax) -> bool:
        node = bare(node)
        if node.data not in ("name", "call", "gather"):
            return node.data in _FORMULAS
        if symbol := self.vocabulary.symbols.get(token(node)):
            return not (symbol.is_function or self._is_lookup(symbol, node))
        return node.data != "name" and token(node) in ("distinct", "circuit")

    def _is_lookup(self, symbol: Symbol, node: Syntax) -> bool:
        return symbol.is_measure and len(arguments(node)) == symbol.arity - 1

    def requirement(self, node: Syntax, scope: Scope) -> Term:
        """A formula that must hold, which alone may be a circuit."""
        node = bare(node)
        if node.data == "conjunction":
            return ("and", [self.requirement(part, scope) for part in subtrees(node)])
        if node.data != "call" or token(node) != "circuit":
            return self.truth(node, scope)
        names = [token(part) for part in arguments(node) if part.data in ("name", "value")]
        symbol = self._symbol(names[0]) if len(names) == len(arguments(node)) == 1 else None
        if not symbol or symbol.sets != (symbol.among,):
            remedy = "as in `choose next(Town) in Town` and `circuit(next)`"
            raise self.parsed.refuse(node, f"a circuit is a choice from a set to itself, {remedy}")
        self.circuits.add(symbol.name)
        return ("circuit", symbol.name)

    def truth(self, node: Syntax, scope: Scope) -> Term:
        node = bare(node)
        parts = subtrees(node)
        if not self.is_formula(node):
            if node.data == "call" and (symbol := self.vocabulary.symbols.get(token(node))):
                self.vocabulary.require_arity(symbol, len(arguments(node)), self.parsed.start(node))
            self.term(node, scope)
            raise self.parsed.refuse(
                node, "`{}` is neither true nor false; compare it with a value"
            )
        match node.data:
            case "comparison":
                return self._comparison(node, scope)
            case "within" | "outside":
                test = ("within", self.term(parts[0], scope), self.domain(parts[1], scope))
                return test if node.data == "within" else ("not", [test])
            case "every" | "some":
                each, inner = self.each(parts[0], scope)
                return (str(node.data), each, self.truth(parts[1], inner))
            case "name" | "call" | "gather" if token(node) == "distinct":
                return ("distinct", self._gathered(node, scope))
            case "name" | "call" | "gather" if token(node) == "circuit":
                raise self.parsed.refuse(node, "a circuit must stand on a line of its own")
            case "name" | "call" | "gather":
                return ("holds", *self._applied(node, scope))
        return (_CONNECTIVES[node.data], [self.truth(part, scope) for part in parts])

    def _comparison(self, node: Syntax, scope: Scope) -> Term:
        signs = [child for child in node.children if isinstance(child, Token)]
        if len(signs) > 1 and any(COMPARATORS[sign] == "ne" for sign in signs):
            message = "a chain with != is unclear; use `and`, or distinct(...)"
            raise self.parsed.refuse(signs[1], message)
        sides = subtrees(node)
        terms = [self.term(side, scope) for side in sides]
        pairs = list(zip(pairwise(zip(sides, terms, strict=True)), signs, strict=True))
        for left, right in (pair for pair, sign in pairs if COMPARATORS[sign] in ("eq", "ne")):
            for (side, term), (_, other) in (left, right), (right, left):
                self._require_possible(other, term, side)
        tests = [("compare", COMPARATORS[sign], a, b) for ((_, a), (_, b)), sign in pairs]
        return tests[0] if len(tests) == 1 else ("and", tests)

    def _require_possible(self, choice: Term, value: Term, node: Syntax) -> None:
        """A name that a choice can never be is a slip."""
        match choice:
            case ("apply", str(called), _) if among := self._symbol(called).among:
                is_named = isinstance(self.vocabulary.members(among)[0], str)
                if isinstance(value, str) or (isinstance(value, int) and is_named):
                    self._require_member(value, among, node)

    def _require_member(self, value: Shown, name: str, node: Syntax) -> None:
        if value not in (members := self.vocabulary.members(name)):
            remedy = did_you_mean(str(value), map(str, members[:1000]), "use one of its values")
            raise self.parsed.refuse(node, f'"{{}}" is not in {name}{remedy}')

    def domain(self, node: Syntax, scope: Scope) -> Term:
        if node.data == "range":
            if self.is_open(node):
                raise self.parsed.refuse(node, "a range cannot rest on a choice; compare with <=")
            return ("range", *(self.term(end, scope) for end in subtrees(node)))
        if node.data not in ("name", "value"):
            raise self.parsed.refuse(node, "`in` takes a set, or a range such as 1..9")
        text, start = self.parsed.written(node), self.parsed.start(node)
        return ("set", self.vocabulary.set_called(text, start))

    def each(self, generator: Syntax, scope: Scope) -> tuple[Term, Scope]:
        """The term of a generator, and the scope under it."""
        conditions = self.conditions(generator)
        steps, inner = self.planned(conditions, self.widened(scope, conditions))
        new = [name for name in inner.numbers if name in inner.bound - scope.bound]
        if not new:
            message = "`{}` has no new variable to run over; start with one, as in `?x in Set`"
            raise self.parsed.refuse(generator, message)
        return ("each", [[name, inner.term(name)] for name in new], steps), inner

    def term(self, node: Syntax, scope: Scope) -> Term:
        parts = subtrees(node)
        if self.is_formula(node):
            symbol = self.vocabulary.symbols.get(token(node)) if node.data in _ATOMS else None
            formula = self.truth(node, scope)
            if node.data == "bracket" or (symbol and symbol.is_open):
                return ("truth", formula)
            message = "`{}` is true or false, but a value is needed here"
            raise self.parsed.refuse(node, f"{message}; in brackets, it counts as 1 or 0")
        match node.data:
            case "bracket":
                return self.term(parts[0], scope)
            case "variable":
                if token(node) not in scope.bound:
                    raise self.unbound(token(node))
                return scope.term(token(node))
            case "sum" | "product":
                signs = (_OPERATORS[c.type] for c in node.children if isinstance(c, Token))
                first, *rest = (self.term(part, scope) for part in parts)
                return ("chain", first, [list(pair) for pair in zip(signs, rest, strict=True)])
            case "negative" if parts[0].data != "number":
                return ("chain", 0, [["sub", self.term(parts[0], scope)]])
            case "call" | "gather" if token(node) in BUILT_IN:
                return self._built_in(node, scope)
            case "call" | "gather":
                return ("apply", *self._applied(node, scope))
            case "name" if token(node) in self.vocabulary.symbols:
                return ("apply", *self._applied(node, scope))
        return self.constant(node)

    def constant(self, node: Syntax) -> Shown:
        text, start = self.parsed.written(node), self.parsed.start(node)
        if node.data == "negative" and subtrees(node)[0].data == "number":
            return -int(self.constant(subtrees(node)[0]))
        if node.data == "number":
            if "." in text:
                raise self.parsed.refuse(node, "`{}` is not a whole number; use a smaller unit")
            if len(text) > _limits.DIGITS:
                raise self.parsed.refuse(node, f"a number may have at most {_limits.DIGITS} digits")
            return int(text)
        if node.data == "value" and token(node).type == "QUOTED":
            return self.vocabulary.value(unquoted(text), start + 1)
        if node.data not in ("name", "value"):
            remedy = "; to say it of many, write a `rule`" if any(variables(node)) else ""
            raise self.parsed.refuse(node, f"`{{}}` must be a value or a whole number{remedy}")
        return self.vocabulary.value(text, start)

    def _symbol(self, name: str) -> Symbol:
        if isinstance(name, Token):
            return self.vocabulary.symbol(self.parsed.written(name), self.parsed.start(name))
        return self.vocabulary.symbol(name, 0)

    def _applied(self, node: Syntax, scope: Scope) -> tuple[str, list[Term]]:
        symbol, given = self._symbol(token(node)), arguments(node)
        if node.data == "gather":
            message = f"`{{}}` takes no generator; these do: {', '.join(GATHERERS)}"
            raise self.parsed.refuse(token(node), message)
        if symbol.clash and len(given) == symbol.arity - 1:
            raise self.parsed.refuse(node, f"`{{}}` is not one number, since {symbol.clash}")
        if not self._is_lookup(symbol, node):
            self.vocabulary.require_arity(symbol, len(given), self.parsed.start(node))
        terms = [self.term(part, scope) for part in given]
        for part, term, name in zip(given, terms, symbol.sets, strict=False):
            if isinstance(term, int | str):
                self._require_member(term, name, part)
        return symbol.name, terms

    def _built_in(self, node: Syntax, scope: Scope) -> Term:
        name, parts = str(token(node)), subtrees(node)
        if name == "abs":
            if len(arguments(node)) != 1:
                raise self.parsed.refuse(token(node), "abs takes one number")
            return ("abs", self.term(arguments(node)[0], scope))
        if name != "count":
            return (name, self._gathered(node, scope))
        each, inner = self.each(parts[0], scope)
        return ("sum", ("over", each, ("truth", self.truth(parts[1], inner)) if parts[1:] else 1))

    def _gathered(self, node: Syntax, scope: Scope) -> Term:
        if node.data == "gather":
            generator, body = subtrees(node)
            each, inner = self.each(generator, scope)
            return ("over", each, self.term(body, inner))
        if any(part.data == "within" for part in arguments(node)):
            example = f"{token(node)}(?i in Item: weight(?i))"
            raise self.parsed.refuse(node, f"say what to take of each, as in `{example}`")
        return ("listed", [self.term(part, scope) for part in arguments(node)])
