"""Reading the body of a logic grid."""

import re
from collections import defaultdict
from functools import cached_property
from typing import TYPE_CHECKING

from .._english.grid import Grid
from .._english.teaching import teach
from .._english.terms import typed
from .._puzzle import Category, Term
from .._wording import listed
from .categories import looks_like_category, split_categories
from .directives import Directive, read_directive
from .draft import Draft
from .formulas import Formula, all_of, uses_position
from .names import Names
from .rules import NotFormal, read_argument, read_rule
from .statements import continues_sentence, is_formal, statement_of, unwrapped
from .templates import read_template
from .terms import encoded
from .text import Level, Line, Refusal, Remark, Statement

if TYPE_CHECKING:
    from .._english.reader import EnglishReader

_NO_CATEGORIES = (
    "this puzzle declares no categories; above the clues, add a line for each, such as "
    '"Name: Ann, Bob, Cy" and "Pet: cat, dog, fish", or start with a line such as "puzzle sudoku"'
)
_OF_THE_ROW = re.compile(r"\b((left|right) of|next to|position|house|ends)\b", re.IGNORECASE)
_PLAINLY_A_ROW = re.compile(r"\b(left|right|position|house|seat|sits|lives next)\b", re.IGNORECASE)
_WORDING = ("alias", "order", "word", "compare")


def read_logic_grid(lines: list[Line], first: Line, draft: Draft) -> None:
    """Read categories, directives, clues and questions into the draft."""
    directives, statements = _divide(lines, draft)
    story, declared, rest = split_categories(statements, draft.complain)
    if not declared and not draft.errors:
        draft.complain(story[0] if story else Statement.of(first), Refusal(_NO_CATEGORIES))
    if draft.errors or not draft.has_room_for(rest):
        return
    draft.story = " ".join(statement.text for statement in story)
    for statement in story:
        if statement.marked:
            note = "this line stands before the first category, so it was not read as a clue"
            draft.remark(statement, [Remark(note, 0, len(statement.text), Level.NOTE)])
    draft.categories = tuple(Category(c.name, c.values) for c in declared)
    draft.facts += [("category", c.name, list(c.values)) for c in declared]

    grid = Grid(draft.categories, [category.label for category in declared], draft.story)
    grid.speaks_of_row = any(_OF_THE_ROW.search(statement.text) for statement in rest)
    for directive in directives:
        with draft.reading(directive.statement):
            teach(grid, directive)
    reader = _ClueReader(grid, draft)
    for statement in rest:
        with draft.reading(statement):
            reader.read(statement)
    if reader.has_row:
        draft.facts.append(("row",))


def _divide(lines: list[Line], draft: Draft) -> tuple[list[Directive], list[Statement]]:
    directives, statements = [], []
    for statement in filter(None, map(statement_of, lines)):
        with draft.reading(statement):
            directive = read_directive(statement)
            if directive is None:
                statements.append(statement)
            elif directive.name in _WORDING:
                directives.append(directive)
            else:
                raise Refusal(
                    f"`{directive.name}` means nothing in a logic grid; for another kind of "
                    'puzzle, start with a line such as "puzzle sudoku"'
                )
    return directives, list(unwrapped(statements, _continues))


def _continues(first: Statement, second: Statement) -> bool:
    if looks_like_category(second) or (looks_like_category(first) and first.text[-1] not in ",;"):
        return False
    return continues_sentence(first, second)


class _ClueReader:
    """Reads each statement as a user's own clue, a formal rule or English, in that order."""

    def __init__(self, grid: Grid, draft: Draft) -> None:
        self.grid, self.draft = grid, draft
        aliases = defaultdict(list)
        for alias, value in grid.aliases:
            aliases[alias].append(typed(value))
        self.names = Names(draft.categories, aliases)
        self.has_row = False

    @cached_property
    def english(self) -> "EnglishReader":
        from .._english.reader import EnglishReader

        return EnglishReader(self.grid)

    def read(self, statement: Statement) -> None:
        remarks: list[Remark] = []
        formulas = self._formulas(statement, remarks)
        if formulas:
            formula = formulas[0] if len(formulas) == 1 else all_of(formulas)
            self.draft.add_clue(statement, formula, self._lowered(formula))
        self.draft.remark(statement, remarks)

    def _lowered(self, formula: Formula) -> Term:
        self.has_row = self.has_row or uses_position(formula)
        return encoded(formula, lambda m: self.grid.numbers(m.category or "", m.view))

    def _formulas(self, statement: Statement, remarks: list[Remark]) -> list[Formula]:
        text = statement.text
        misfit = None
        try:
            own = read_template(text, self.draft.templates, lambda *at: self._argument(text, *at))
            if own:
                return [own]
        except Refusal as refusal:
            misfit = refusal
        try:
            return self._built_in(statement, remarks)
        except Refusal as refusal:
            raise misfit or refusal from None

    def _built_in(self, statement: Statement, remarks: list[Remark]) -> list[Formula]:
        text = statement.text
        if is_formal(text) or " is " in text or " have " in text:
            try:
                return [read_rule(text, self.names)]
            except Refusal as refusal:
                signs = is_formal(self.names.masked(text)[0])
                if signs or (not isinstance(refusal, NotFormal) and ":" in text):
                    raise
        formulas = []
        for sentence in self.english.read(text, remarks):
            if isinstance(sentence, tuple):
                formulas.append(typed(sentence))
                remarks += self._doubts_about_row(formulas[-1], text)
                continue
            options = [
                ("option", answer, self._lowered(typed(f))) for answer, f in sentence.options
            ]
            if options:
                number = len(self.draft.questions)
                self.draft.facts.append(("question", statement.line, number, options))
            self.draft.questions.append(sentence.text)
        if not formulas and "?" not in text:
            raise Refusal('this line says nothing; to keep it as a note, start it with "# "')
        return formulas

    def _doubts_about_row(self, formula: Formula, text: str) -> list[Remark]:
        """A clue that does not speak of a row may mean a category of ranks, floors or times."""
        scales = self.grid.scales.values()
        rivals = [s.category for s in scales if s.numbers and s.senses & {"rank", "floor", "time"}]
        if not rivals or not uses_position(formula) or _PLAINLY_A_ROW.search(text):
            return []
        message = f"this was read along a row of its own, and not along {listed(rivals, 'or')}"
        return [
            Remark(
                message, 0, len(text), Level.ASSUMPTION if self.grid.speaks_of_row else Level.GUESS
            )
        ]

    def _argument(self, text: str, start: int, end: int) -> Term:
        try:
            try:
                return read_argument(text[start:end], self.names)
            except Refusal:
                return typed(self.english.entity(text[start:end], []))
        except Refusal as refusal:
            stop = end if refusal.end is None else start + refusal.end
            raise Refusal(refusal.message, start + refusal.start, stop) from None
