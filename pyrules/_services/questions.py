"""Marking the short answers to a puzzle's questions."""

import re
from typing import Literal

from .._formats.answers.mentions import Mentions
from .._formats.answers.short import Question, Statement, statements
from .._puzzle import Puzzle
from .._results import Answer

Mark = Literal["right", "wrong", "hedged"]


def marks(puzzle: Puzzle, answers: tuple[Answer, ...], words: str) -> list[Mark] | None:
    """One for each question, or None if the words do not answer them all."""
    questions = [_question(puzzle, number, answer) for number, answer in enumerate(answers)]
    for found in statements(words, len(questions)):
        given = [*map(_mark, questions, answers, found)]
        if len(given) == len(questions) and all(given):
            return [mark for mark in given if mark]
    return None


def _mark(question: Question, answer: Answer, statement: Statement) -> Mark | None:
    if isinstance(answer.value, tuple) and any(len(row) > 1 for row in answer.value):
        # Rows of several values are more than a set of names.
        return "right" if _rows(statement.text) == _rows(question.right) else None
    if (named := question.answered_by(statement)) is None:
        return None
    return (
        "hedged" if not named else "right" if named == question.named(question.right) else "wrong"
    )


def _rows(text: str) -> list[list[str]]:
    return sorted(re.findall(r"\w+", row) for row in text.lower().split(";"))


def _question(puzzle: Puzzle, number: int, answer: Answer) -> Question:
    outline, right = puzzle._program.outline, answer.answer or ""
    sets = [each.values for each in puzzle.categories]
    sets += [tuple(map(str, members)) for members in outline.sets.values()] if outline else []
    values = Mentions(value for members in sets for value in members)
    lettered = (option.text for option in puzzle._program.options.get(number, ()))
    split = (re.match(r"\W*(\w)\W+(.*)", text, re.DOTALL) for text in lettered)
    options = {found[1].upper(): found[2] for found in split if found}
    own = set(values.found(right))
    kindred = {v for members in sets if own & set(members) or right == "nobody" for v in members}
    return Question(answer.question, right, options, () if options else kindred, values)
