"""A solution as text."""

from .._puzzle import Puzzle
from .._results import Solution
from .style import Style, table


def solution_lines(puzzle: Puzzle, solution: Solution, style: Style) -> list[str]:
    rows = [[category.name for category in puzzle.categories]]
    rows += [list(entity.values()) for entity in solution]
    if puzzle._program.fact("row"):
        rows = [[str(number or "#"), *row] for number, row in enumerate(rows)]
    return table(rows, style)
