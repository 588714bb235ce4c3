"""A generated logic grid as text, proved to mean its formulas by reading it back."""

import re
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import cast

from .._errors import InvalidPuzzleError, RequestError
from .._puzzle import Category, Puzzle
from .._syntax.formulas import Comparison, Entity, Expression, Measure, Number, Value, operation
from .._syntax.terms import decoded
from .._syntax.text import quoted
from .._syntax.writer import written
from .._terms import Term
from .essence import essence
from .sentences import Voice

_WIDTH = 88


class Riddle:
    """A clue that does not read back as it was meant is written formally; a story or a question
    that does not is left out."""

    def __init__(self, voice: Voice, formulas: Sequence[Term], is_english: bool) -> None:
        self.voice, self.formulas = voice, formulas
        self.story = voice.story() if is_english else ""
        asked = self._least_told() if is_english else []
        self.questions = [(text, value) for value in asked for text in voice.questions(value)]
        """The first is asked."""
        self.sentences = dict(enumerate(map(voice.sentence, formulas))) if is_english else {}
        self.unread: list[str] = []
        """The sentences that had to go."""

    def written(self, heading: Sequence[str], read: Callable[[str], Puzzle]) -> tuple[str, Puzzle]:
        categories = self.voice.theme.categories
        while True:
            story = textwrap.wrap(self.story, _WIDTH, break_on_hyphens=False)
            above = [*heading, *story, *[""] * bool(story), *map(_declaration, categories), ""]
            clues = (f"{n + 1}. {self._clue(n)}" for n in range(len(self.formulas)))
            question = [line for text, _ in self.questions[:1] for line in ("", text)]
            text = "\n".join([*above, *clues, *question, ""])
            first = len(above) + 1
            try:
                puzzle = read(text)
            except InvalidPuzzleError as error:
                if not self._withdraw(fault.line - first for fault in error.errors):
                    raise
                continue
            if not (unfit := self._unfit(puzzle, first)):
                return text, puzzle
            if not self._withdraw(unfit):
                raise RequestError(f"this puzzle does not read back as it was meant:\n{text}")

    def _unfit(self, puzzle: Puzzle, first: int) -> set[int]:
        """The lines that are guessed at or misread, counted from the first clue's."""
        theme, read = self.voice.theme, dict(puzzle._program.formulas())
        if puzzle.categories != theme.categories or min(read, default=first) < first:
            return {-1}
        misasked = set() if self._asks_aright(puzzle) else {len(self.formulas)}
        return {*misasked, *(guess.line - first for guess in puzzle.guesses)} | {
            index
            for index, formula in enumerate(self.formulas)
            if essence(read.get(first + index, ""), theme.size) != essence(formula, theme.size)
        }

    def _asks_aright(self, puzzle: Puzzle) -> bool:
        """Whether the answers are the names, each right just when it goes with the value."""
        if not self.questions:
            return True
        names, size = self.voice.names, self.voice.theme.size
        meant = {
            (name, essence(("same", ("value", names, name), self._asked()), size))
            for name in self.voice.values[names]
        }
        match puzzle._program.fact("question"):
            case (*_, list(options)):
                stated = cast("list[tuple[str, str, Term]]", options)
                return meant == {(name, essence(formula, size)) for _, name, formula in stated}
        return False

    def _asked(self) -> Term:
        value = self.questions[0][1]
        is_name = value.category == self.voice.names
        return ("place", 1) if is_name else ("value", value.category, value.text)

    def answer(self, solution: Sequence[Mapping[str, str]]) -> str | None:
        """That of the question, if there is one."""
        if not self.questions:
            return None
        (_, value), names = self.questions[0], self.voice.names
        if value.category == names:
            return solution[0][names]
        return next(entity[names] for entity in solution if entity[value.category] == value.text)

    def _withdraw(self, indexes: Iterable[int]) -> bool:
        """Whether there was English on those lines to take away."""
        unfit, before = sorted(set(indexes)), len(self.unread)
        # A story changes how the clues are read, so they are tried again without it.
        if unfit[0] < 0 and self.story:
            self.unread.append(self.story)
            self.story = ""
            return True
        self.unread += [self.sentences.pop(index) for index in unfit if index in self.sentences]
        if unfit[-1] >= len(self.formulas) and self.questions:
            question, _ = self.questions.pop(0)
            self.unread += [question] * (not self.questions)
            return True
        return len(self.unread) > before

    def _clue(self, index: int) -> str:
        return self.sentences.get(index) or written(self._tree(self.formulas[index]))

    def _tree(self, term: Term) -> Expression:
        match term:
            case ("eq", ("measure", (_, str(name)), *_) as left, ("add", [right, int(gap)])):
                amount = self.voice.amount(name, abs(gap))
                offset = amount if gap > 0 else operation("neg", amount)
                total = operation("add", _measure(right), offset)
                return Comparison("eq", _measure(left), total)
            case ("gt" | "lt" as sign, left, right):
                return Comparison(sign, _measure(left), _measure(right))
        return decoded(term)

    def _least_told(self) -> list[Value]:
        """For each category, the value that the clues say least of, which takes most to find."""
        voice, said = self.voice, repr(self.formulas)
        stated = repr([f for f in self.formulas if isinstance(f, tuple) and f[0] == "same"])

        def told(value: Value) -> tuple[bool, int]:
            term = repr(("value", value.category, value.text))
            return term in stated, said.count(term)

        names = [name for name in reversed(voice.values) if name != voice.names] or [voice.names]
        least = (min((Value(name, v) for v in voice.values[name]), key=told) for name in names)
        return sorted(least, key=told)


def _measure(term: Term) -> Number:
    _, (_, category), _, entity = cast("tuple[str, tuple[str, str], object, Term]", term)
    return Measure(category, cast("Entity", decoded(entity)))


def _declaration(category: Category) -> str:
    label = quoted(category.name) if re.search(r'[:=<>?"#]', category.name) else category.name
    values = (quoted(v) if re.search(r'[,;"`#]|\.$|\band\b', v) else v for v in category.values)
    return f"{label}: {', '.join(values)}"
