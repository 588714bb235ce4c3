"""From the questions of a logic grid to the facts that ask Prolog."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from .._english.forms import OTHER_MODE, Mode
from .._errors import Clue
from .._syntax.formulas import Comparison, Formula, negated, uses_position
from .._syntax.ledger import Ledger
from .._syntax.text import Level, Refusal, Remark, Span, Statement, fold
from .._syntax.writer import written
from .._terms import Shown, Term
from .._wording import listed
from .options import Lettered

if TYPE_CHECKING:
    from .._english.questions import Query
    from .._english.reader import Meaning
    from .grid_clues import ClueReader

Answers = Sequence[tuple[str, Formula]]

_ALWAYS = Comparison("eq", 0, 0)
_NO_OPTION = "none"


class Asker:
    """Adds the questions of one puzzle to the ledger."""

    def __init__(self, reader: "ClueReader", encode: Callable[[Formula], Term]) -> None:
        self._reader, self._encode = reader, encode
        self.ledger: Ledger = reader.ledger
        self.lettered: dict[int, Lettered] = {}
        """The questions with options, by their numbers."""

    def ask(self, statement: Statement, span: Span, meanings: Sequence["Meaning"]) -> None:
        """Add a question that has no options. With no meaning, it asks for the whole table."""
        if not meanings:
            note = "this question names no value, so only the table answers it"
            remarks = [] if self._reader.grid.honesty else [Remark(note, *span, Level.NOTE)]
            self.ledger.remark(statement, remarks)
        elif not (query := self._query(statement, span, meanings)).answers:
            raise Refusal('this question needs options, on lines that start "(A)", "(B)"', *span)
        else:
            self._add(statement, query, query.answers, None)
        self.ledger.questions.append(statement.text[slice(*span)])

    def choose(self, question: Lettered) -> None:
        """Add a question whose answer is the letter of an option."""
        from .._english.questions import Query

        query, span = Query(mode="must"), Span(0, len(question.text))
        if all(option.statement.text.count(",") > 1 for option in question.options[:2]):
            raise Refusal("options that are lists are not read; give each as a statement")
        if question.text:
            query = self._query(question, span, self._reader.english.question(question.text))
        answers, shown = [], []
        for letter, statement in question.options:
            with self.ledger.reading(statement):
                answers.append((letter, formula := self._option(statement, query)))
                shown.append(Clue(statement.line, f"({letter}) {statement.text}", written(formula)))
        if query.is_polar:
            letters = {fold(s.text).rstrip("."): letter for letter, s in question.options}
            answers = [(letters.get(fold(text), _NO_OPTION), f) for text, f in query.answers]
        self._add(question, query, answers, _NO_OPTION)
        number = len(self.ledger.questions)
        self.lettered[number], self.ledger.options[number] = question, tuple(shown)
        self.ledger.questions.append(question.text or "Which option must be true?")

    def check_choices(self, answers: Mapping[int, Sequence[Shown]]) -> None:
        """Refuse a question unless just one option is right, as that is a sign of a misreading."""
        for number, question in self.lettered.items():
            letters = {option.letter for option in question.options}
            right = [answer for answer in answers.get(number, []) if answer in letters]
            if len(right) != 1:
                fault = f"options {listed(right)} are all" if right else "no option is"
                message = (
                    f"as the puzzle was read, {fault} right, so its story may hold a rule that was "
                    "not read; see --readings, and write that rule as a clue"
                )
                self.ledger.complain(_located(question), Refusal(message))

    def _query(self, statement: Statement, span: Span, meanings: Sequence["Meaning"]) -> "Query":
        query = self.one(statement, span, meanings, "ask whether").query
        assert query
        return query

    def one(
        self,
        statement: Statement,
        span: Span,
        meanings: Sequence["Meaning"],
        verb: str = "be read as",
    ) -> "Meaning":
        """The only meaning or the default, of what need not be true and so cannot be tried."""
        first, *others = ways = [m for m in meanings if m.reading.is_default] or list(meanings)
        if others:
            shown = listed((f"`{written(meaning.formula)}`" for meaning in ways[:3]), "or")
            raise Refusal(f"this can {verb} {shown}; reword it", *span)
        self.ledger.remark(statement, first.reading.defaults if len(meanings) > 1 else [])
        self._reader.readings.append((statement, first.reading))
        return first

    def _option(self, statement: Statement, query: "Query") -> Formula:
        text, english = statement.text, self._reader.english
        for answer, formula in query.answers:
            if fold(answer) == fold(text).rstrip("."):
                return formula
        if query.is_polar:
            raise Refusal("this question is answered by Yes or No")
        if query.test:
            return query.test(english.entity(text))
        if formal := self._reader.formal(text):
            return formal
        match list(english.read(text)):
            case [(span, [_, *_] as meanings, False)]:
                return self.one(statement, span, meanings).formula
        raise Refusal("an option is one sentence that is true or false; reword it")

    def _add(
        self, statement: Statement, query: "Query", answers: Answers, none: str | None
    ) -> None:
        formulas = [*(formula for _, formula in answers), query.premise or _ALWAYS]
        self._reader.has_row |= any(map(uses_position, formulas))
        asked: Term = [("option", answer, self._encode(formula)) for answer, formula in answers]
        if query.mode or query.premise or query.is_polar or none:
            mode = query.mode or "must"
            trials = [self._trial(answer, formula, mode) for answer, formula in answers]
            if query.is_polar and query.mode:
                trials[1:] = [
                    self._trial(a, answers[0][1], OTHER_MODE[mode]) for a, _ in answers[1:]
                ]
            otherwise = none or ("none" if query.mode else "that is not settled")
            asked = ("tried", self._encode(formulas[-1]), trials, otherwise)
        self.ledger.facts.append(("question", statement.line, len(self.ledger.questions), asked))

    def _trial(self, answer: str, formula: Formula, mode: Mode) -> Term:
        """What must be true cannot be false."""
        sought = formula if mode in ("could", "cannot") else negated(formula)
        outcome = "possible" if mode in ("could", "need not") else "impossible"
        return ("option", (outcome, answer), self._encode(sought))


def _located(question: Lettered) -> Statement:
    return question if question.text else question.options[0].statement
