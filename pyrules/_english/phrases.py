"""The meaning of noun phrases, predicates and relations."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from .._puzzle import Term
from .._syntax.text import Level, Refusal, Remark
from .grid import Grid
from .guards import check_links
from .lexicon import lexicon
from .parser import Node
from .relations import Binary, Relations, opposite_ends
from .terms import all_of, any_of, just_one_of, negated
from .tokens import Token, refusal, texts

Test = Callable[[Term], Term]

_BINARY = ("next_to", "direction", "comparison", "away", "within", "multiple")


@dataclass
class Thing:
    """A noun phrase: the values and places that name its entity, and what else it says."""

    names: list[Term]
    tests: list[Test]
    tokens: list[Token]

    def holds_of(self, entity: Term) -> list[Term]:
        same = [("same", entity, name) for name in self.names]
        return same + [test(entity) for test in self.tests]

    def is_definite(self) -> bool:
        """Whether it picks out one entity, so that its parts are taken for granted."""
        first = self.tokens[0]
        return "the" in texts(first.gap) or first.words[0].capital


@dataclass
class Predicate:
    """What is said of a subject. `tokens` are those that describe the subject itself."""

    test: Test
    tokens: list[Token]
    thing: Thing | None = None
    """Its whole object, where it only says that the subject is that."""


class PhraseMeaning:
    """Evaluates the lower part of a parse. Each method is named for its rule in english.lark.

    A refusal with no message says that the parse is no English at all.
    """

    def __init__(self, tokens: list[Token], grid: Grid) -> None:
        self.tokens, self.grid = tokens, grid
        self.remarks: list[Remark] = []
        self.relations = Relations(tokens, grid, self.remarks)
        # What the noun phrases take for granted, whatever the clause says of them.
        self.granted: list[Term] = []

    def read(self, node: Node | int) -> Any:
        if isinstance(node, int):
            return self.tokens[node]
        if node.rule in _BINARY:
            return self._relation_to(node)
        return getattr(self, f"_{node.rule}")(*node.children)

    def _nodes(self, parts: Iterable[Node | int]) -> list[Any]:
        return [self.read(part) for part in parts if isinstance(part, Node)]

    def _parts(self, parts: Iterable[Node | int]) -> dict[str, Token]:
        """The tokens among the parts by terminal, with those of an amount."""
        found = {}
        for part in parts:
            if isinstance(part, int):
                found[self.tokens[part].terminal] = self.tokens[part]
            elif part.rule == "amount":
                found |= self._parts(part.children)
        return found

    def entity(self, thing: Thing) -> Term:
        """The term for a thing's entity. The rest of what it says is taken for granted."""
        if not thing.names:
            raise refusal(thing.tokens[0], "this could be more than one entity; name it by a value")
        check_links(thing.tokens, self.tokens, self.grid, self.remarks)
        first, *others = sorted(thing.names, key=lambda name: name[0] == "place")
        self.granted += Thing(others, thing.tests, []).holds_of(first)
        return first

    def says(self, thing: Thing, predicate: Predicate) -> Term:
        check_links(thing.tokens + predicate.tokens, self.tokens, self.grid, self.remarks)
        if not thing.names and predicate.thing:
            return all_of(thing.holds_of(self.entity(predicate.thing)))
        return predicate.test(self.entity(thing))

    def _alternatives(self, options: list[Term], parts: Iterable[Node | int]) -> Term:
        words = self._parts(parts)
        if "OR_BOTH" in words:
            return any_of(options)
        if "EITHER" in words or "NOT_BOTH" in words:
            return just_one_of(options)
        token = next(token for token in self.tokens if token.terminal == "_OR")
        message = '"or" was read as one or both; write "either ... or" for just one'
        self.remarks.append(Remark(message, token.start, token.end, Level.ASSUMPTION))
        return any_of(options)

    def _single(self, thing: Thing) -> Thing:
        if len(thing.names) + len(thing.tests) > 1:
            raise refusal(thing.tokens[-1], "it is not clear which part is denied; split the clue")
        return thing

    def _denied_whole(self, predicate: Predicate) -> Predicate:
        if predicate.thing is None:
            return predicate
        return Predicate(self._is(predicate.thing, denied=True), predicate.tokens)

    # Noun phrases

    def _things(self, *parts: Node) -> list[Thing]:
        return self._nodes(parts)

    def _thing(self, *parts: Node | int) -> Thing:
        thing = Thing([], [], [])
        for part in parts:
            if isinstance(part, Node) and part.rule == "relative":
                thing.tests.append(self.read(part))
                continue
            token = self.read(part.children[0] if isinstance(part, Node) else part)
            if token.terminal == "MAYBE":
                continue
            thing.tokens.append(token)
            named = self.read(part) if isinstance(part, Node) else self._property(token)
            (thing.tests if callable(named) else thing.names).append(named)
        return thing

    def _property(self, token: Token) -> Term:
        return token.meaning if token.terminal == "VALUE" else self.relations.superlative(token)

    def _place(self, token: int, origin: int | None = None) -> Term | Test:
        return self.relations.place(self.tokens[token], self.read(origin) if origin else None)

    def _relative(self, *parts: Node | int) -> Test:
        last = parts[-1]
        is_relation = isinstance(last, Node) and last.rule != "place"
        test = self.read(last).test if is_relation else self._is(self._thing(last))
        return (lambda entity: negated(test(entity))) if len(parts) > 1 else test

    def _apposition(self, *parts: Node) -> Thing:
        first, second = self._nodes(parts)
        return Thing(first.names + second.names, first.tests + second.tests, first.tokens)

    def _placed(self, node: Node, relation: Node) -> Thing:
        thing: Thing = self.read(node)
        return Thing(thing.names, [*thing.tests, self.read(relation).test], thing.tokens)

    # Predicates

    def _is(self, thing: Thing, denied: bool = False, optional: bool = False) -> Test:
        """The test for being a thing. Denied or as one option, only its entity is at issue."""
        if (denied or optional) and thing.names and thing.is_definite():
            entity = self.entity(thing)
            return lambda subject: ("same", subject, entity)
        if denied:
            self._single(thing)
        return lambda subject: all_of(thing.holds_of(subject))

    def _complement(self, node: Node, denied: bool = False, optional: bool = False) -> Predicate:
        if node.rule == "thing":
            thing = self.read(node)
            return Predicate(self._is(thing, denied, optional), thing.tokens, thing)
        if node.rule == "choice":
            return self._choice(node.children, denied)
        if denied and (node.rule in ("none_of", "both_of", "located") or _has(node, "each_target")):
            token = next(token for token in self.tokens if token.terminal == "NOT")
            raise refusal(token, "it is not clear which part is denied; split the clue")
        if node.rule in _BINARY:
            return self._relation_to(node, deny_each=denied)
        predicate: Predicate = self.read(node)
        return predicate

    def _affirmation(self, *parts: Any) -> Predicate:
        return self._complement(parts[-1])

    def _denial(self, word: int, node: Node) -> Predicate:
        token = self.tokens[word]
        if token.meaning == "shunning":
            message = f'"{token.text}" was read as "does not have"'
            self.remarks.append(Remark(message, token.start, token.end, Level.ASSUMPTION))
        inner = self._complement(node, denied=True)
        return Predicate(lambda subject: negated(inner.test(subject)), inner.tokens)

    def _combined(
        self, predicates: list[Predicate], join: Callable[[list[Term]], Term]
    ) -> Predicate:
        for predicate in predicates[1:]:
            check_links(predicate.tokens, self.tokens, self.grid, self.remarks, after_subject=True)
        return Predicate(lambda s: join([p.test(s) for p in predicates]), predicates[0].tokens)

    def _all_predicates(self, *parts: Node) -> Predicate:
        return self._combined(self._nodes(parts), all_of)

    def _one_predicate(self, *parts: Node | int) -> Predicate:
        first = next(part for part in parts if isinstance(part, Node))
        if first.rule == "denial" and "EITHER" not in self._parts(parts):
            # "does not keep the dog or drink tea" denies both.
            denial, other = self._nodes(parts)
            if _has(Node("", parts[1:]), "denial"):
                return self._combined([denial, other], lambda f: self._alternatives(f, parts))
            return self._combined([denial, other], lambda f: all_of([f[0], negated(f[1])]))
        return self._combined(self._nodes(parts), lambda f: self._alternatives(f, parts))

    def _no_predicate(self, *parts: Node) -> Predicate:
        predicates = [self._denied_whole(predicate) for predicate in self._nodes(parts)]
        return self._combined(predicates, lambda formulas: negated(any_of(formulas)))

    def _choice(self, parts: tuple[Node | int, ...], denied: bool) -> Predicate:
        nodes = [part for part in parts if isinstance(part, Node)]
        if nodes[0].rule != "thing" and nodes[-1].rule == "thing":
            # In "next to Bob or Cy", Cy is a second neighbour and not a second predicate.
            lead = texts(self.read(nodes[-1]).tokens[0].gap[:1])
            if lexicon().prepositions.isdisjoint(lead):
                raise Refusal("")
        options = [self._complement(p, denied, True) for p in nodes]
        join = any_of if denied else lambda formulas: self._alternatives(formulas, parts)
        return self._combined(options, join)

    def _none_of(self, *parts: Node) -> Predicate:
        options = [self._complement(part, denied=True) for part in parts]
        return self._combined(options, lambda formulas: negated(any_of(formulas)))

    def _both_of(self, *parts: Node) -> Predicate:
        options = [self._complement(part) for part in parts]
        categories = [n[:-1] for option in options if option.thing for n in option.thing.names]
        if len(set(categories)) < len(categories):
            raise refusal(options[-1].tokens[0], "an entity has one value of each category")
        return self._combined(options, all_of)

    def _located(self, *parts: Node | int) -> Predicate:
        thing, relation = self._nodes(parts)
        tokens = thing.tokens + relation.tokens
        return Predicate(lambda s: all_of([*thing.holds_of(s), relation.test(s)]), tokens)

    def _bound(self, *parts: int) -> Predicate:
        return Predicate(self.relations.bound(self._parts(parts)), [])

    # Relations

    def _relation_to(self, node: Node, deny_each: bool = False) -> Predicate:
        *parts, target = (p for p in node.children if not self._is_trailer(p))
        words = self._parts([*parts, *filter(self._is_trailer, node.children)])
        relation: Binary
        match node.rule:
            case "next_to":
                relation = self.relations.beside(words["NEXT_TO"])
            case "away" | "within":
                relation = self.relations.distance(words)
            case "multiple":
                relation = self.relations.multiple(words)
            case _:
                relation = self.relations.ordering(words)
        assert isinstance(target, Node)
        things = [self.read(target)] if target.rule == "thing" else self._nodes(target.children)
        entities = [self.entity(thing) for thing in things]

        def test(subject: Term) -> Term:
            formulas = [relation(subject, entity) for entity in entities]
            if target.rule == "any_target":
                return (
                    any_of(formulas) if deny_each else self._alternatives(formulas, target.children)
                )
            return negated(any_of(formulas)) if target.rule == "no_target" else all_of(formulas)

        return Predicate(test, [self._opening(words.values(), things[0])])

    def _is_trailer(self, part: Node | int) -> bool:
        return isinstance(part, int) and self.tokens[part].terminal == "NEXT_TO_IT"

    def _opening(self, words: Iterable[Token], target: Thing) -> Token:
        """The token with which a relation starts."""
        index = target.tokens[0].index - 1
        while self.tokens[index].terminal in ("EITHER", "_NEITHER", "_BOTH"):
            index -= 1
        return self.tokens[min([index, *(token.index for token in words)])]

    def _between(self, *parts: Node | int) -> Predicate:
        first, second = self._nodes(parts)
        words = self._parts(parts)
        relation = self.relations.between(words, self._opening([], first))
        b, c = self.entity(first), self.entity(second)
        return Predicate(lambda a: relation(a, b, c), [self._opening(words.values(), first)])

    def _together(self, *parts: int) -> Binary:
        return self.relations.beside(self.tokens[parts[-1]])

    def _apart(self, amount: Node) -> Binary:
        return self.relations.distance(self._parts([amount]))

    def _opposite_ends(self) -> Binary:
        return opposite_ends

    def _parity(self, token: int) -> Binary:
        return lambda a, b: (self.tokens[token].meaning, a, b)

    def _same(self) -> Binary:
        return lambda a, b: ("same", a, b)


def _has(node: Node, rule: str) -> bool:
    return any(isinstance(child, Node) and child.rule == rule for child in node.children)
