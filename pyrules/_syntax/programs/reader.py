"""Reading a whole program. Names may be used above the lines that declare them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from math import prod

from ... import _limits
from ..._errors import Clue
from ..._puzzle import Ask, Choice, Outline
from ..._terms import Shown, Term
from ..ledger import Ledger
from ..source import SET_FILE, Source
from ..text import Level, Line, Refusal, Remark, Statement, fold, straight, unquoted
from .expressions import Translator
from .generators import Scope
from .lines import SET, listed_members, statements
from .parsed import Parsed, Syntax, arguments, bare, subtrees, token, variables
from .rows import CsvFile, given_member, given_rows, is_row
from .strata import Strata
from .vocabulary import Symbol, Vocabulary

Rows = list[list[Shown]]


def read_program(
    source: Source, lines: list[Line], first: Line, relations: Mapping[str, int], ledger: Ledger
) -> Outline:
    """`relations` has the arity of each that a Prolog file declares."""
    program = _Program(source, ledger)
    found = statements(lines)
    if ledger.has_room_for(found):
        program.read(found, Statement.of(first), relations)
    sets = dict(program.vocabulary.sets.values())
    numbers = {
        f"{name}({','.join(map(str, row))})".lower().replace(" ", ""): value
        for name, values in program.values.items()
        for row, value in values.items()
    }
    told = [(s.line, s.text) for s in found if not re.match(r"ask\b", s.text, re.IGNORECASE)]
    choices = (c._replace(is_circuit=c.name in program.circuits) for c in program.choices)
    return Outline(sets, tuple(choices), tuple(program.asks), program.cases, numbers, tuple(told))


class _Program:
    def __init__(self, source: Source, ledger: Ledger) -> None:
        self.source, self.ledger = source, ledger
        self.vocabulary = Vocabulary()
        self.rows: dict[str, Rows] = defaultdict(list)
        self.values: dict[str, dict[tuple[Shown, ...], Shown]] = defaultdict(dict)
        self.rules: dict[str, list[Parsed]] = defaultdict(list)
        self.choices: list[Choice] = []
        self.asks: list[Ask] = []
        self.cases: dict[int, str] = {}
        self.circuits: set[str] = set()
        self._tables: set[str] = set()
        self._chosen = 0

    def read(self, found: list[Statement], first: Statement, relations: Mapping[str, int]) -> None:
        ledger = self.ledger
        self._given(first, wants_sets=True)
        for statement in found:
            if label := SET.match(statement.text):
                with ledger.reading(statement):
                    self.vocabulary.add_set(label[1], self._members(statement.text, label.end()))
        # One bad declaration would make each of its uses an error too.
        if ledger.errors:
            return
        for name, arity in relations.items():
            with ledger.reading(first):
                self.vocabulary.declare(Symbol(name, arity, 0, "prolog"))
        self._given(first, wants_sets=False)
        parsed = list(self._parsed([s for s in found if not SET.match(s.text)]))
        for line in parsed:
            with ledger.reading(line.statement):
                self._declare(line)
        self._empty_tables(first, parsed)
        if not ledger.errors:
            self._define(parsed)

    def _parsed(self, found: list[Statement]) -> Iterator[Parsed]:
        for statement in found:
            with self.ledger.reading(statement):
                yield Parsed(statement, self.vocabulary)

    def _members(self, text: str, start: int) -> Iterator[Shown]:
        if named := SET_FILE.match(straight(text), start):
            return self._csv(named[1], named.start(1)).first_column()
        return listed_members(text, start)

    def _csv(self, name: str, start: int) -> CsvFile:
        file = next((file for file in self.source.data_files if file.name == name), None)
        if file is None or file.fault:
            fault = file.fault if file else "put the file's name in straight quotes, on this line"
            raise Refusal(fault, start, start + len(name))
        return CsvFile(file)

    def _given(self, first: Statement, wants_sets: bool) -> None:
        for name, items in self.source.given:
            if not items or any(map(is_row, items)) == wants_sets:
                continue
            with self.ledger.reading(first):
                try:
                    if wants_sets:
                        self.vocabulary.add_set(name, map(given_member, items))
                    else:
                        rows = given_rows(items, self.vocabulary)
                        self._add_table(Symbol(name, len(rows[0]), 0), rows, 0)
                except Refusal as refusal:
                    raise Refusal(f"in facts[{name!r}], {refusal.message}") from None

    def _empty_tables(self, first: Statement, parsed: list[Parsed]) -> None:
        """With no row to tell by, an empty list is a relation of the width that its uses have."""
        for name in (name for name, items in self.source.given if not items):
            calls = (call for line in parsed for call in line.tree.find_data("call"))
            widths = [len(arguments(call)) for call in calls if token(call) == fold(name)]
            with self.ledger.reading(first):
                if not widths:
                    raise Refusal(f"facts[{name!r}] is empty; a set needs at least one value")
                self._add_table(Symbol(name, max(widths), 0), [], 0)

    def _add_table(self, symbol: Symbol, rows: Rows, start: int) -> None:
        self.vocabulary.declare(symbol, start)
        self.rows[fold(symbol.name)] += rows
        self._tables.add(fold(symbol.name))

    def _declare(self, line: Parsed) -> None:
        tree, parts = line.tree, subtrees(line.tree)
        if tree.data == "facts":
            for fact in parts:
                self._fact(line, fact)
        elif tree.data == "file":
            name, file = token(tree), tree.children[1]
            table = self._csv(unquoted(line.written(file)), line.start(file) + 1)
            rows = table.rows(self.vocabulary)
            if table.errors:
                self.ledger.errors += table.errors
                raise line.refuse(file, "{} has rows that cannot be read; mend them")
            symbol = Symbol(line.written(name), len(table.heading), line.line)
            self._add_table(symbol, rows, line.start(name))
        elif tree.data == "rule":
            self.rules[fold(self._head(line, parts[0]).name)].append(line)
        elif tree.data == "choose":
            for signature in (part for part in parts if part.data == "signature"):
                self._choose(line, signature, None if parts[-1].data == "signature" else parts[-1])

    def _head(self, line: Parsed, node: Syntax, is_function: bool = False) -> Symbol:
        if node.data not in ("name", "call"):
            raise line.refuse(node, "`{}` is no relation; write one as in parent(Ann, Bob)")
        name, arity = line.written(token(node)), len(arguments(node))
        symbol = Symbol(name, arity, line.line, is_function=is_function)
        return self.vocabulary.declare(symbol, line.start(node))

    def _fact(self, line: Parsed, fact: Syntax) -> None:
        head, *value = subtrees(fact)
        if value and token(fact) not in ("=", "=="):
            raise line.refuse(token(fact), "a fact gives a value with =; for a rule, drop `fact`")
        name = fold(self._head(line, head, bool(value)).name)
        constant = Translator(line, self.vocabulary).constant
        row = [constant(part) for part in arguments(head)]
        if not value:
            self.rows[name].append(row)
            return
        new = constant(*value)
        if (old := self.values[name].setdefault(tuple(row), new)) != new:
            raise line.refuse(head, f"`{{}}` is {old} already; remove one")

    def _choose(self, line: Parsed, signature: Syntax, domain: Syntax | None) -> None:
        name, *names = signature.children
        called = self.vocabulary.set_called
        sets = tuple(called(line.written(part), line.start(part)) for part in names)
        among = None
        if domain and domain.data in ("name", "value"):
            among = called(line.written(domain), line.start(domain))
        is_function = domain is not None
        symbol = Symbol(line.written(name), len(sets), line.line, "chosen", is_function, True)
        symbol.sets, symbol.among = sets, among
        self.vocabulary.declare(symbol, line.start(name))
        self.choices.append(Choice(symbol.name, sets, among))
        self._chosen += prod(len(self.vocabulary.members(each)) for each in sets)
        if self._chosen > _limits.CHOICES:
            message = f"this makes {self._chosen:,} choices, and there may be {_limits.CHOICES:,}"
            raise line.refuse(signature, f"{message}; use smaller sets")

    def _tell(self, name: str, *parts: Term) -> None:
        self.ledger.facts.append((name, list(parts)))

    def _define(self, parsed: list[Parsed]) -> None:
        symbols = self.vocabulary.symbols
        strata = Strata(self.rules, self.vocabulary)
        for name, members in self.vocabulary.sets.values():
            self._tell("set", name, list(members))
        for key, symbol in symbols.items():
            rows = self.rows[key]
            if key in self._tables and key not in self.rules and symbol.arity > 1:
                _note_measure(symbol, rows)
            if symbol.origin == "prolog":
                self._tell("predicate", symbol.name, symbol.arity)
            elif symbol.origin == "stated" and symbol.is_function:
                rows = [[*row, value] for row, value in self.values[key].items()]
                self._tell("function", symbol.name, symbol.arity, rows)
            elif symbol.origin == "stated":
                self._tell("relation", symbol.name, symbol.arity, rows)
        for group in strata.groups:
            rules: list[Term] = []
            for line in (rule for name in group for rule in self.rules[name]):
                with self.ledger.reading(line.statement):
                    strata.check(line, group)
                    rules.append(self._rule(line))
            how = "open" if symbols[group[0]].is_open else "plain"
            self._tell("rules", "recursive" if strata.is_recursive(group) else how, rules)
        for line in parsed:
            with self.ledger.reading(line.statement):
                self._use(line, Translator(line, self.vocabulary))

    def _rule(self, line: Parsed) -> Term:
        head, body = subtrees(line.tree)
        translator = Translator(line, self.vocabulary)
        steps, scope = translator.planned([body], translator.widened(Scope(), [head, body]))
        if translator.is_open(Syntax("generator", list(arguments(head)))):
            raise line.refuse(head, "a rule's head cannot hold a choice; compare it after `if`")
        terms = [translator.term(part, scope) for part in arguments(head)]
        names = [[name, ("var", number)] for name, number in scope.numbers.items()]
        return ("rule", line.line, self.vocabulary.symbols[token(head)].name, terms, steps, names)

    def _use(self, line: Parsed, translator: Translator) -> None:
        tree, parts, ledger = line.tree, subtrees(line.tree), self.ledger
        term: Term
        match tree.data:
            case "choose":
                return self._choices(line, translator)
            case "ask":
                return self._ask(line, translator)
            case "objective":
                sense = "least" if token(tree).type == "MINIMISE" else "most"
                term = (sense, translator.term(parts[0], Scope()))
                ledger.add_aim(line.statement, is_objective=True)
            case "wish" | "each_wish":
                term = self._cases(line, tree, translator, Scope())
                ledger.add_aim(line.statement, is_objective=False)
            case "constraint":
                term = self._cases(line, parts[0], translator, Scope())
                self.circuits |= translator.circuits
                if not translator.is_open(parts[0]):
                    note = "this line has no choice in it, so it is only tested; to make it true, "
                    note += "start it with `fact` or `rule`"
                    ledger.remark(
                        line.statement, [Remark(note, 0, len(line.text), Level.ASSUMPTION)]
                    )
            case _:
                return None
        ledger.clues.append(Clue(line.line, line.text, " ".join(line.text.split())))
        return ledger.facts.append(("clue", line.line, term))

    def _cases(self, line: Parsed, node: Syntax, translator: Translator, scope: Scope) -> Term:
        """Each case of an outer `for every` is kept apart, so that it can be named."""
        node = bare(node)
        parts = subtrees(node)
        if node.data in ("every", "each_wish"):
            each, inner = translator.each(parts[0], scope)
            self.cases[line.line] = line.written(parts[1])
            return ("cases", each, self._cases(line, parts[1], translator, inner))
        if node.data != "wish":
            return ("required", translator.requirement(node, scope))
        if parts[1:] and translator.is_open(parts[0]):
            raise line.refuse(parts[0], "a weight cannot rest on a choice; use `minimise`")
        weight = translator.term(parts[0], scope) if parts[1:] else 1
        return ("wish", weight, translator.truth(parts[-1], scope))

    def _choices(self, line: Parsed, translator: Translator) -> None:
        parts = subtrees(line.tree)
        domain = "truth" if parts[-1].data == "signature" else translator.domain(parts[-1], Scope())
        for signature in (part for part in parts if part.data == "signature"):
            symbol = self.vocabulary.symbols[token(signature)]
            self._tell("choice", line.line, symbol.name, list(symbol.sets), domain)

    def _ask(self, line: Parsed, translator: Translator) -> None:
        [generator] = subtrees(line.tree)
        conditions = translator.conditions(generator)
        term: Term
        if len(conditions) == 1 and not translator.is_formula(conditions[0]):
            ask, term = Ask("value"), ("value", translator.term(conditions[0], Scope()))
        else:
            steps, scope = translator.planned(conditions, translator.widened(Scope(), conditions))
            names = [name for name in scope.numbers if name in scope.bound]
            if loose := [v for v in variables(generator, nested=False) if v not in scope.bound]:
                raise translator.unbound(loose[0])
            term = ("each", [[name, scope.term(name)] for name in names], steps)
            text = line.written(generator)
            sets = (re.search(rf"{re.escape(name)}\s+in\s+(\w+)", fold(text)) for name in names)
            own = [self.vocabulary.sets.get(found[1], ("",))[0] if found else "" for found in sets]
            ask = Ask("matches" if names else "truth", tuple(names), tuple(own))
        self._tell("ask", line.line, len(self.asks), term)
        self.ledger.questions.append(line.written(generator) + "?")
        self.asks.append(ask)


def _note_measure(symbol: Symbol, rows: Rows) -> None:
    """A table that ends in a column of numbers also gives those, if no two rows disagree."""
    if not all(isinstance(row[-1], int) for row in rows):
        return
    numbers: dict[tuple[Shown, ...], Shown] = {}
    for *key, number in rows:
        if (other := numbers.setdefault(tuple(key), number)) != number:
            where = ", ".join(map(str, key))
            symbol.clash = f"the table has both {other} and {number} for {where}; remove a row"
            return
    symbol.is_measure = True
