"""Putting a generator's conditions in an order in which each variable has its values in time."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace

from lark import Token

from ..._terms import Term
from ..text import Refusal
from .parsed import Parsed, Syntax, arguments, bare, mentions, subtrees, token, variables
from .vocabulary import Symbol, Vocabulary


@dataclass(frozen=True)
class Scope:
    """The number of each variable in sight, by its name; and those that have values."""

    numbers: dict[str, int] = field(default_factory=dict)
    bound: frozenset[str] = frozenset()

    def binding(self, *names: str) -> "Scope":
        return replace(self, bound=self.bound.union(names))

    def lacks(self, node: Syntax) -> list[Token]:
        return [v for v in variables(node) if v in self.numbers and v not in self.bound]

    def term(self, name: str) -> Term:
        return ("var", self.numbers[name])


Planned = tuple[list[Term], Scope]


class Planner(ABC):
    """Makes the steps that prolog/programs/grounding.pl runs."""

    def __init__(self, parsed: Parsed, vocabulary: Vocabulary) -> None:
        self.parsed, self.vocabulary = parsed, vocabulary
        self._count = 0

    @abstractmethod
    def truth(self, node: Syntax, scope: Scope) -> Term: ...

    @abstractmethod
    def term(self, node: Syntax, scope: Scope) -> Term: ...

    @abstractmethod
    def domain(self, node: Syntax, scope: Scope) -> Term: ...

    def fresh(self) -> int:
        self._count += 1
        return self._count

    def widened(self, scope: Scope, nodes: list[Syntax]) -> Scope:
        """The scope with the variables that are new in the nodes."""
        names = dict.fromkeys(str(v) for node in nodes for v in variables(node, nested=False))
        new = {name: self.fresh() for name in names if name not in scope.numbers}
        for node in map(bare, nodes):
            subject = subtrees(node)[0] if node.data == "within" else node
            if node is not subject and subject.data == "variable" and token(subject) in scope.bound:
                message = "{} has a value already from further out; give this one another name"
                raise self.parsed.refuse(subject, message)
        return replace(scope, numbers=scope.numbers | new)

    def conditions(self, generator: Syntax) -> list[Syntax]:
        """Those of a generator, where `?a, ?b in Set` is one for each."""
        found: list[Syntax] = []
        for node in reversed(subtrees(generator)):
            if node.data == "variable" and found and found[0].data == "within":
                node = Syntax("within", [node, *found[0].children[1:]], node.meta)
            found.insert(0, node)
        return found

    def is_open(self, node: Syntax) -> bool:
        symbols = self.vocabulary.symbols
        return any(symbols[name].is_open for name, _ in mentions(node) if name in symbols)

    def unbound(self, variable: Token) -> Refusal:
        negated = (v for node in self.parsed.tree.find_data("denial") for v in variables(node))
        remedy = "add `{} in` some set, as in `for every {} in Set: ...`"
        if self.parsed.tree.data in ("rule", "ask"):
            remedy = "add `{} in` some set, or put it in a relation"
        if variable in negated:
            remedy += "; to say that there is no such {}, write count(...) = 0 for `not`"
        return self.parsed.refuse(variable, f"nothing says what {{}} can be; {remedy}")

    def planned(self, nodes: list[Syntax], scope: Scope) -> Planned:
        """Steps for all of the conditions: tests as early as they can be, the rest as written."""
        pending = [part for node in nodes for part in _conjuncts(node)]
        steps: list[Term] = []
        while pending:
            node, (more, scope) = self._next(pending, scope)
            pending = [other for other in pending if other is not node]
            steps += more
        return steps, scope

    def _next(self, pending: list[Syntax], scope: Scope) -> tuple[Syntax | None, Planned]:
        ready = [node for node in pending if not scope.lacks(node)]
        if ready:
            node = min(ready, key=self.is_open)
            if not self.is_open(node) or len(ready) == len(pending):
                return node, (self._test(node, scope), scope)
        for attempt in (self._assignment, self._source, self._prolog_source):
            for node in pending:
                if scope.lacks(node) and (planned := attempt(node, scope)):
                    return node, planned
        for attempt in (self._by_choice, self._by_facts):
            for node in pending:
                if planned := attempt(node, scope):
                    return None, planned
        for node in pending:
            # A misspelt name is the likelier fault.
            self.truth(node, scope.binding(*scope.numbers))
        raise self.unbound(next(v for node in pending for v in scope.lacks(node)))

    def _relation(self, node: Syntax) -> Symbol | None:
        symbol = self.vocabulary.symbols.get(token(node)) if node.data in ("call", "name") else None
        fits = symbol and not symbol.is_function and symbol.arity == len(arguments(node))
        return symbol if fits else None

    def _test(self, node: Syntax, scope: Scope) -> list[Term]:
        formula = self.truth(node, scope)
        # A recursive relation can only be matched, and a proof cites what was.
        if self._relation(node) and not any(map(self.is_open, arguments(node))):
            return (self._match(node, scope) or ([], scope))[0]
        if node.data in ("disjunction", "some") and (planned := self._branches(node, scope)):
            return planned[0]
        return [("test", formula, self.parsed.written(node))]

    def _assignment(self, node: Syntax, scope: Scope) -> Planned | None:
        if node.data != "comparison" or node.children[1:-1] not in (["="], ["=="]):
            return None
        for one, other in (sides := subtrees(node), sides[::-1]):
            if one.data == "variable" and not scope.lacks(other) and not self.is_open(other):
                step = (scope.term(token(one)), self.term(other, scope), self.parsed.written(node))
                return [("let", *step)], scope.binding(token(one))
        return None

    def _source(self, node: Syntax, scope: Scope) -> Planned | None:
        if node.data == "within":
            subject, domain = subtrees(node)
            if subject.data == "variable" and not scope.lacks(domain):
                step = ("member", scope.term(token(subject)), self.domain(domain, scope))
                return [step], scope.binding(token(subject))
        if node.data in ("disjunction", "some"):
            return self._branches(node, scope)
        symbol = self._relation(node)
        return self._match(node, scope) if symbol and symbol.origin != "prolog" else None

    def _prolog_source(self, node: Syntax, scope: Scope) -> Planned | None:
        """A user's predicate comes last, so that it is given all that is known."""
        return self._match(node, scope) if self._relation(node) else None

    def _match(self, node: Syntax, scope: Scope) -> Planned | None:
        before: list[Term] = []
        after: list[Term] = []
        terms: list[Term] = []
        given = arguments(node)
        later = scope.binding(*(token(part) for part in given if part.data == "variable"))
        if any(map(later.lacks, given)):
            return None
        self.truth(node, later)
        for part in given:
            term, own = self.term(part, later), ("var", self.fresh())
            if part.data == "variable" or not isinstance(term, tuple):
                terms.append(term)
                continue
            terms.append(own)
            if scope.lacks(part) or self.is_open(part):
                after.append(("test", ("compare", "eq", own, term), ""))
            else:
                before.append(("let", own, term, ""))
        name = self.vocabulary.symbols[token(node)].name
        return [*before, ("match", name, terms), *after], later

    def _branches(self, node: Syntax, scope: Scope) -> Planned | None:
        """Each branch must give values to all the variables that it shares with the rest."""
        wanted, inner = {str(v) for v in scope.lacks(node)}, scope
        if node.data == "some":
            generator, body = subtrees(node)
            branches = [[*self.conditions(generator), body]]
            inner = self.widened(inner, branches[0][:-1])
        else:
            branches = [[branch] for branch in subtrees(node)]
        try:
            plans = [self.planned(branch, inner) for branch in branches]
        except Refusal:
            if not wanted:
                raise
            return None
        bound = {name for name in wanted if all(name in after.bound for _, after in plans)}
        first, last = self.parsed.span(node)
        outside = (v for v in variables(self.parsed.tree) if not first <= (v.start_pos or 0) < last)
        if (wanted - bound).intersection(outside):
            return None
        return [("either", [steps for steps, _ in plans])], scope.binding(*bound)

    def _by_choice(self, node: Syntax, scope: Scope) -> Planned | None:
        """A variable that a chosen function is applied to, or compared with, runs over its set."""
        sides = subtrees(node) if node.data in ("comparison", "within") else []
        for call in (part for side in sides for part in _terms(side)):
            symbol = self.vocabulary.symbols.get(token(call))
            if symbol and symbol.origin == "chosen":
                pairs = list(zip(arguments(call), symbol.sets, strict=False))
                if symbol.among and call in sides and node.data == "comparison":
                    pairs += [(side, symbol.among) for side in sides]
                for part, name in pairs:
                    if part.data == "variable" and scope.lacks(part):
                        step = ("member", scope.term(token(part)), ("set", name))
                        return [step], scope.binding(token(part))
        return None

    def _by_facts(self, node: Syntax, scope: Scope) -> Planned | None:
        """One that a stated number is applied to runs over the cases that are stated."""
        sides = subtrees(node) if node.data in ("comparison", "within") else []
        for call in (part for side in sides for part in _terms(side)):
            symbol, given = self.vocabulary.symbols.get(token(call)), arguments(call)
            is_plain = all(part.data in ("variable", "value", "number") for part in given)
            if symbol and is_plain and scope.lacks(call) and symbol.origin == "stated":
                later = scope.binding(*variables(call))
                self.term(call, later)
                return [("stated", symbol.name, [self.term(part, later) for part in given])], later
        return None


def _conjuncts(node: Syntax) -> list[Syntax]:
    node = bare(node)
    if node.data == "conjunction":
        return [part for child in subtrees(node) for part in _conjuncts(child)]
    return [node]


def _terms(node: Syntax) -> list[Syntax]:
    """The names and calls that some arithmetic is made of."""
    own = [node] if node.data in ("call", "name") else []
    inner = subtrees(node) if node.data in ("sum", "product", "negative") else arguments(node)
    return own + [part for child in inner for part in _terms(child)]
