"""Reading the clues and questions of a logic grid."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING
from weakref import proxy

from .._english.grid import Grid
from .._english.quantities import scan
from .._english.sexes import apart
from .._syntax.formulas import (
    Entity,
    Formula,
    Number,
    Relation,
    Value,
    all_of,
    conjuncts,
    uses_position,
)
from .._syntax.ledger import Ledger
from .._syntax.names import KEYWORDS, Names
from .._syntax.rules import NotFormal, doubtful_commas, read_argument, read_rule
from .._syntax.statements import AIM, is_formal
from .._syntax.templates import read_template
from .._syntax.terms import encoded
from .._syntax.text import Refusal, Remark, Span, Statement, fold
from .._syntax.writer import written
from .asking import Asker
from .guesses import report_doubts, report_row
from .options import Lettered
from .prose import Doubtful
from .settling import Ambiguity, Settler
from .speakers import Hearing

if TYPE_CHECKING:
    from .._english.reader import EnglishReader, Meaning
    from .._english.reading import Reading

_FORMAL_RELATION = re.compile(
    r" is +(on|in +(an|the +middle)|between|somewhere|not +to)\b| parity "
)
_LETTERS = re.compile(r"[^\W\d]+")
_Clue = tuple[Statement, list[Formula | Ambiguity]]


def _opening(text: str) -> str:
    return re.split(r"\W+", fold(text).lstrip('("`'), maxsplit=1)[0]


def _is_plain(formula: Formula) -> bool:
    return isinstance(formula, Relation) and formula.name in ("same", "differ")


class ClueReader:
    """Reads each statement as a user's own clue, a formal rule or English, in that order."""

    def __init__(self, grid: Grid, ledger: Ledger) -> None:
        self.grid, self.ledger = grid, ledger
        self.has_row = False
        self.readings: list[tuple[Statement, Reading]] = []
        self._encoded = partial(encoded, numbers=grid.numbers)
        # With no cycle, all that a puzzle's reading made is freed without the garbage collector.
        self._asker = Asker(proxy(self), self._encoded)
        self._hearing = grid.honesty and Hearing(grid, grid.honesty, ledger)
        self._passed_over: list[Doubtful] = []

    @cached_property
    def names(self) -> Names:
        aliases = defaultdict(list)
        for alias, value in self.grid.aliases:
            aliases[alias].append(value)
        return Names(self.ledger.categories, aliases)

    @cached_property
    def _formal_words(self) -> frozenset[str]:
        """Those that a formal relation can have."""
        names = (*self.grid.values(), *(alias for alias, _ in self.grid.aliases))
        return KEYWORDS.union(_LETTERS.findall(fold(" ".join(names))))

    @cached_property
    def english(self) -> "EnglishReader":
        from .._english.reader import EnglishReader

        return EnglishReader(self.grid)

    def read(self, statements: Sequence[Statement]) -> None:
        """Add the clues and questions to the ledger, with all that is to be said about them."""
        ledger, clues = self.ledger, list[_Clue]()
        for statement in statements:
            with ledger.reading(statement):
                if isinstance(statement, Lettered):
                    self._asker.choose(statement)
                elif statement is statements[0] and self._may_be_story(statements):
                    clues.append((statement, self._parts_unless_story(statement)))
                else:
                    clues.append((statement, self._parts_if_any(statement)))
        if self._hearing and not ledger.errors:
            clues += [(statement, [formula]) for statement, formula in self._hearing.clues()]
            clues.sort(key=lambda clue: (clue[0].line, clue[0].pieces[0][2]))
        parts = [part for _, own in clues for part in own]
        ambiguities = [part for part in parts if isinstance(part, Ambiguity)]
        certain = [part for part in parts if not isinstance(part, Ambiguity)]
        settler = Settler(certain, ambiguities, self._encoded, ledger)
        settler.settle()
        for ambiguity in ambiguities:
            ledger.remark(ambiguity.statement, ambiguity.remarks)
            if ambiguity.chosen:
                self.readings.append((ambiguity.statement, ambiguity.chosen.reading))
        for statement, own in clues:
            with ledger.reading(statement):
                self._check_possible(statement, own, settler)
        clues = self._with_sexes(clues, settler)
        is_whole = not ledger.errors
        report_doubts(self.readings, settler, ledger)
        if is_whole:
            self._report_scene(settler)
        report_row(self.readings, self.grid, ledger)
        keys = {}
        for statement, own in clues:
            if own and statement not in ledger.refused:
                formulas = [part.formula if isinstance(part, Ambiguity) else part for part in own]
                formula = formulas[0] if len(formulas) == 1 else all_of(formulas)
                self.has_row = self.has_row or uses_position(formula)
                keys[statement] = ledger.add_clue(statement, formula, self._encoded(formula))
        ledger.testimony = self._hearing.testimony(keys) if self._hearing else None
        ledger.facts += [("row",)] * self.has_row
        may_be_misread = self._asker.lettered and ledger.story and not ledger.errors
        if may_be_misread and (answers := settler.answers()) is not None:
            self._asker.check_choices(answers)

    def _check_possible(
        self, statement: Statement, parts: list[Formula | Ambiguity], settler: Settler
    ) -> None:
        """English whose comparisons rule each other out was more likely misread than meant."""
        for formula in (part.formula if isinstance(part, Ambiguity) else part for part in parts):
            compared = [part for part in conjuncts(formula) if not _is_plain(part)]
            is_doubtful = compared[1:] and any(statement is own for own, _ in self.readings)
            if is_doubtful and settler.rules_out(formula):
                raise Refusal(
                    f"this was read as `{written(formula)}`, which cannot hold; reword it"
                )

    def _with_sexes(self, clues: list[_Clue], settler: Settler) -> list[_Clue]:
        """Keep the men from the women, unless "he" was meant of anyone and that cannot hold."""
        marks: list[tuple[Entity, str]] = []
        added: dict[Statement, list[Formula]] = defaultdict(list)
        for statement, reading in self.readings:
            marks += reading.sexes
            added[statement] += [] if reading.quoted else apart(reading.sexes, marks)
        every = [formula for own in added.values() for formula in own]
        if not every or self.ledger.errors or not settler.takes(every):
            return clues
        return [(statement, [*own, *added[statement]]) for statement, own in clues]

    def is_clue(self, statement: Statement) -> bool:
        """Whether one of the statement's sentences can be read as a clue."""
        for text in re.split(r"(?<=[.!]) ", statement.text):
            try:
                if self.formal(text) or any(
                    s.meanings and not s.is_question for s in self.english.read(text)
                ):
                    return True
            except Refusal:
                continue
        return False

    def _may_be_story(self, statements: Sequence[Statement]) -> bool:
        """Whether the first is like "Four friends each ...", or only the others are numbered."""
        first, *others = statements
        if self.grid.story or first.marked or not others:
            return False
        count = scan([_opening(first.text) or "."], 0)
        return others[-1].marked or bool(count and count[0].amount == self.grid.size)

    def _parts_unless_story(self, statement: Statement) -> list[Formula | Ambiguity]:
        try:
            return self._parts_if_any(statement)
        except Refusal as refusal:
            remedy = "; but if this is the story, move it above the categories"
            raise Refusal(refusal.message + remedy, refusal.start, refusal.end) from None

    def _parts_if_any(self, statement: Statement) -> list[Formula | Ambiguity]:
        try:
            return self._parts(statement)
        except Refusal:
            if not isinstance(statement, Doubtful):
                raise
        self._passed_over.append(statement)
        return []

    def _parts(self, statement: Statement) -> list[Formula | Ambiguity]:
        text, misfit = statement.text, None
        try:
            own = read_template(text, self.ledger.templates, lambda *at: self._argument(text, *at))
            if own:
                return [own]
        except Refusal as refusal:
            misfit = refusal
        try:
            if not (formula := self.formal(text)):
                return self._in_english(statement)
            if "," in text:
                self.ledger.remark(statement, doubtful_commas(self.names.masked(text)[0]))
            return [formula]
        except Refusal as refusal:
            raise misfit or refusal from None

    def formal(self, text: str) -> Formula | None:
        """The text as a formal rule, unless it is none."""
        if not (is_formal(text) or self._may_be_relation(text)):
            return None
        try:
            formula = read_rule(text, self.names)
        except Refusal as refusal:
            has_signs = is_formal(self.names.masked(text)[0])
            if has_signs or (not isinstance(refusal, NotFormal) and ":" in text):
                raise
            return None
        if ":" not in text and not is_formal(text) and self._may_be_range(formula):
            return None
        # A measure of a category that has no numbers is refused here, with its statement.
        self._encoded(formula)
        return formula

    def _may_be_relation(self, text: str) -> bool:
        """The formal relations are those of a straight row, and some are good English too."""
        if not _FORMAL_RELATION.search(text) or (self.grid.has_own_row and ":" not in text):
            return False
        is_marked = ":" in text or AIM.match(text) is not None
        return is_marked or self._formal_words.issuperset(_LETTERS.findall(fold(text)))

    def _may_be_range(self, formula: Formula) -> bool:
        """Whether it is like "between 25 and 35", which is about a scale and not the row."""
        match formula:
            case Relation("just_between" | "somewhere_between", (_, Value(first), Value(second))):
                return first == second and first in self.grid.scales
        return False

    def _in_english(self, statement: Statement) -> list[Formula | Ambiguity]:
        if (aim := AIM.match(statement.text)) and fold(aim[1]) not in self._formal_words:
            message = f"`{aim[1]}` takes a formal rule; --readings shows one for any English clue"
            raise Refusal(message, *aim.span(1))
        is_clue = not isinstance(statement, Doubtful)
        sentences = list(self.english.read(statement.text, statement.goes_on, is_clue))
        if not sentences:
            raise Refusal('this line says nothing; to keep it as a note, start it with "# "')
        parts: list[Formula | Ambiguity] = []
        for sentence in sentences:
            span, meanings = sentence.span, sentence.meanings
            if sentence.is_question:
                self._asker.ask(statement, span, meanings)
            elif meanings and self._is_heard(statement, span, meanings):
                continue
            elif len(meanings) > 1:
                parts.append(Ambiguity(statement, span, meanings))
            elif meanings:
                parts.append(meanings[0].formula)
                self.readings.append((statement, meanings[0].reading))
        return parts

    def _is_heard(self, statement: Statement, span: Span, meanings: Sequence["Meaning"]) -> bool:
        """Under a quota, a statement is no clue on its own."""
        if not (self._hearing and self.grid.honesty):
            return False
        is_held = bool(self.grid.honesty.quota and meanings[0].reading.quoted)
        formula, reading, _ = self._asker.one(statement, span, meanings) if is_held else meanings[0]
        self._hearing.hear(statement, formula, reading)
        return is_held

    def _report_scene(self, settler: Settler) -> None:
        """A sentence that was passed over must not be needed."""
        for sentence in self._passed_over:
            span = sentence.word or Span(0, len(sentence.text))
            cause = (
                f'"{sentence.text[slice(*span)]}" may state a rule, but ' if sentence.word else ""
            )
            if settler.is_unique:
                message = "this sentence was taken to set the scene; if not, reword it as a clue"
                self.ledger.remark(sentence, [Remark(cause + message, *span)])
            else:
                message = "this sentence is not understood; reword it as a clue, or remove it"
                self.ledger.complain(sentence, Refusal(cause + message, *span))

    def _argument(self, text: str, start: int, end: int) -> Number | Entity:
        try:
            try:
                return read_argument(text[start:end], self.names)
            except Refusal:
                return self.english.entity(text[start:end])
        except Refusal as refusal:
            stop = end if refusal.end is None else start + refusal.end
            raise Refusal(refusal.message, start + refusal.start, stop) from None
