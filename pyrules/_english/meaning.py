"""The meaning of sentences and clauses."""

from itertools import combinations
from typing import Any

from .._puzzle import Term
from .._syntax.text import Refusal, Remark
from .._wording import counted
from .parser import Node
from .phrases import PhraseMeaning, Predicate, Test, Thing
from .terms import all_of, any_of, just_one_of, negated
from .tokens import Token, refusal, texts


class Meaning(PhraseMeaning):
    """Evaluates one parse of a sentence or a question."""

    def formula(self, node: Node) -> Term:
        said = self.read(node)
        return all_of([*self.granted, said])

    def _question(self, *parts: Any) -> Test:
        nodes = [part for part in parts if isinstance(part, Node)]
        denied = len(nodes) < len(parts)
        tests = [self._complement(node, denied).test for node in nodes]
        if denied:
            return lambda entity: negated(tests[0](entity))
        return lambda entity: all_of(test(entity) for test in tests)

    # Sentences

    def _if_then(self, condition: Node, consequence: Node) -> Term:
        return ("if", self.read(condition), self.read(consequence))

    def _then_if(self, consequence: Node, condition: Node) -> Term:
        return self._if_then(condition, consequence)

    def _if_and_only_if(self, first: Node, second: Node) -> Term:
        return ("xor", self.read(first), negated(self.read(second)))

    def _unless(self, *clauses: Node) -> Term:
        return any_of(self._nodes(clauses))

    def _all_of(self, *clauses: Node) -> Term:
        return all_of(self._nodes(clauses))

    def _one_of(self, *parts: Node | int) -> Term:
        return self._alternatives(self._nodes(parts), parts)

    # Clauses

    def _statement(self, subject: Node, predicate: Node) -> Term:
        return self.says(self.read(subject), self.read(predicate))

    def _each(self, things: Node, node: Node) -> Term:
        subjects, predicate = self.read(things), self.read(node)
        if predicate.thing and predicate.thing.names:
            message = "a value belongs to one entity only; give each its own clue"
            raise refusal(predicate.tokens[0], message)
        return all_of(self.says(subject, predicate) for subject in subjects)

    def _nobody(self, *parts: Node | int) -> Term:
        thing, predicate = self._nodes(parts)
        return negated(self.says(self._single(thing), self._denied_whole(predicate)))

    def _neither(self, *parts: Node) -> Term:
        *things, predicate = self._nodes(parts)
        denials = [negated(self.says(thing, self._denied_whole(predicate))) for thing in things]
        return all_of([*denials, *self._all_differ(things)])

    def _either(self, *parts: Node | int) -> Term:
        *things, predicate = self._nodes(parts)
        return self._alternatives([self.says(thing, predicate) for thing in things], parts)

    def _just_one(self, *parts: Node) -> Term:
        *things, predicate = self._nodes(parts)
        return just_one_of([self.says(thing, predicate) for thing in things])

    def _of_two(self, *parts: Node) -> Term:
        a, b, one, other = self._nodes(parts)
        ways = [all_of([self.says(x, one), self.says(y, other)]) for x, y in ((a, b), (b, a))]
        return all_of([*self._all_differ([a, b]), any_of(ways)])

    def _all_differ(self, things: list[Thing]) -> list[Term]:
        """That the things differ, left unsaid of two values of one category."""
        pairs = combinations([self.entity(thing) for thing in things], 2)
        return [("differ", a, b) for a, b in pairs if a[:-1] != b[:-1] or a == b]

    def _mutually(self, things: Node, verb: int, mutual: Node) -> Term:
        subjects = self.read(things)
        if len(subjects) != 2:
            raise refusal(subjects[2].tokens[0], "this can be said of two entities only")
        formula = self.read(mutual)(*map(self.entity, subjects))
        return negated(formula) if self.tokens[verb].terminal == "NOT" else formula

    def _all_different(self, things: Node, *parts: int) -> Term:
        subjects = self.read(things)
        if number := self._parts(parts).get("NUMBER"):
            self._check_count(number, len(subjects), "this clue lists")
        return ("distinct", [self.entity(thing) for thing in subjects])

    def _roll_call(self, number: int, verb: int, things: Node) -> Term:
        self._head_count(number)
        return self._all_different(things, number)

    def _head_count(self, number: int) -> Term:
        self._check_count(self.tokens[number], self.grid.size, "each category has")
        return ("eq", ("entities",), self.grid.size)

    def _check_count(self, token: Token, count: int, what: str) -> None:
        if token.meaning != (count, ""):
            raise refusal(token, f'this says "{token.text}", but {what} {counted(count, "value")}')

    def _gap(self, *parts: Any) -> Term:
        words = self._parts(parts)
        a, b = (self.entity(self.read(p)) for p in parts if getattr(p, "rule", "") == "thing")
        if "NUMBER" not in words:
            return ("beside", a, b)
        apart = self.relations.distance(words, between=True)(a, b)
        if side := words.get("SIDE"):
            message = f'"{side.text}" was read as saying where the second of the two is'
            self.remarks.append(Remark(message, side.start, side.end))
            return all_of([apart, ("left" if side.meaning == "end" else "right", a, b)])
        return apart

    _gap_fronted = _gap

    def _fronted(self, *parts: Node | int) -> Term:
        relation, thing = self._nodes(parts)
        return self.says(thing, relation)

    def _fronted_place(self, *parts: Node | int) -> Term:
        first, second = self._nodes(parts)
        return self.says(first, Predicate(self._is(second), second.tokens, second))

    def _in_place(self, place: Node, subject: Node, predicate: Node) -> Term:
        where, thing = self.read(place), self.read(subject)
        if any(token.terminal == "VALUE" for token in where.tokens) and not where.tokens[0].gap:
            raise Refusal("")
        located = Thing(thing.names + where.names, thing.tests + where.tests, thing.tokens)
        return self.says(located, self.read(predicate))

    def _denied_first(self, word: int, *parts: Node | int) -> Term:
        thing = self.read(parts[-1])
        denied = self._thing(parts[0])
        lead = texts(self.tokens[word].gap)
        if not {"who", "that", "which", "someone"}.intersection(lead):
            raise Refusal("")
        return negated(self._is(denied)(self.entity(thing)))

    def _paired(self, *parts: Node | int) -> Term:
        subjects, objects = self._nodes(parts)
        if len(subjects) != len(objects):
            raise refusal(objects[-1].tokens[0], "the two lists must be equally long")
        tests = [self._is(thing, optional=True) for thing in objects]
        entities = [self.entity(thing) for thing in subjects]
        if "RESPECTIVELY" in self._parts(parts):
            return all_of(test(entity) for test, entity in zip(tests, entities, strict=True))
        each = [any_of([test(entity) for test in tests]) for entity in entities]
        every = [any_of([test(entity) for entity in entities]) for test in tests]
        return all_of([*self._all_differ(subjects), *self._all_differ(objects), *each, *every])

    def _impersonal(self, verb: int, *parts: Node | int) -> Term:
        for word in self.tokens[verb].gap:
            if not self.grid.is_known(word.text):
                raise Refusal("")
        thing, rest = self._nodes(parts)
        if isinstance(rest, Thing):
            rest = Predicate(self._is(rest), rest.tokens, rest)
        return self.says(thing, rest)
