"""The size and the grade by which a puzzle is labelled, or counted with others."""

import math

from .._deadline import allowance
from .._errors import LimitError, RequestError
from .._puzzle import Puzzle
from .._results import GRADES, Grade
from .explaining import grade

_GRADING_SECONDS = 10


def size_of(puzzle: Puzzle) -> str | None:
    """As its set records it; or the rows and columns of its board, or of a logic grid's table."""
    program = puzzle._program
    if recorded := program.recorded("size"):
        return recorded
    if puzzle.categories:
        return f"{len(puzzle.categories[0].values)}x{len(puzzle.categories)}"
    if board := program.board():
        return f"{len(board)}x{len(board[0])}"
    match program.fact("size"), program.fact("rows"), program.fact("columns"):
        case (_, rows, columns), _, _:
            return f"{rows}x{columns}"
        case _, (_, list(rows)), (_, list(columns)):
            return f"{len(rows)}x{len(columns)}"
    return None


def grade_of(puzzle: Puzzle) -> Grade | None:
    """As its set records it, or as it is graded in a part of the time that is left."""
    if recorded := next((g for g in GRADES if g == puzzle._program.recorded("grade")), None):
        return recorded
    if puzzle._program.outline or puzzle._program.has_aim():
        return None
    try:
        return grade(puzzle, timeout=min((allowance(None) or math.inf) / 2, _GRADING_SECONDS)).grade
    except (LimitError, RequestError):
        return None
