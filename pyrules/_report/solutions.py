"""A solution as text."""

import re
from collections.abc import Sequence

from .._errors import Diagnostic
from .._limits import DEFAULT_SECONDS
from .._puzzle import Puzzle
from .._results import Solution
from .style import Style, table


class Display:
    """Shows a puzzle's solutions on its board; or failing that, as the data that they are."""

    def __init__(self, puzzle: Puzzle, style: Style, has_marks: bool = False) -> None:
        self.puzzle, self.style, self._terminal = puzzle, style, None
        self.warnings: list[Diagnostic] = []
        if puzzle._program.kind.has_board:
            from .._services.viewing import terminal_of

            self._terminal = terminal_of(puzzle, DEFAULT_SECONDS, has_marks, self.warnings)

    def lines(self, solution: Solution, other: Solution = None) -> list[str]:
        """What differs from the `other` solution is marked."""
        if outline := self.puzzle._program.outline:
            from .plans import plan_lines

            return plan_lines(outline, solution, other, self.style)
        if self._terminal:
            from .._services.answers import assigned

            layout = self._terminal.scene.layout
            twin = None if other is None else assigned(layout, other)[0]
            return self._terminal.lines(assigned(layout, solution)[0], twin)
        rows = self.marked_rows(solution, other)
        if self.puzzle.categories:
            return table(rows, self.style)
        if isinstance(solution, dict):
            return [", ".join(f"{name} = {value}" for name, value in rows)]
        return _aligned(rows)

    def marked_rows(self, solution: Solution, other: Solution) -> list[list[str]]:
        rows = self.rows(solution)
        if other is None:
            return rows
        return [
            [text if [text] == twins[n : n + 1] else f"{text}*" for n, text in enumerate(row)]
            for row, twins in zip(rows, self.rows(other) + [[]] * len(rows), strict=False)
        ]

    def fields(self, solution: Solution) -> list[list[int | str]]:
        """The rows, with numbers as numbers."""
        rows = self.rows(solution)
        return [[int(x) if re.fullmatch(r"0|-?[1-9]\d{0,14}", x) else x for x in r] for r in rows]

    def rows(self, solution: Solution) -> list[list[str]]:
        puzzle = self.puzzle
        if puzzle.categories:
            rows = [[category.name for category in puzzle.categories]]
            rows += [list(entity.values()) for entity in solution]
            in_row = puzzle._program.fact("row")
            return [[str(n or "#"), *row] if in_row else row for n, row in enumerate(rows)]
        if isinstance(solution, dict):
            return [[name, str(value)] for name, value in solution.items()]
        if not all(isinstance(row, list | str) for row in solution):
            solution = [solution]
        return [["X" if x is None else str(x) for x in row] for row in solution]


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    size = max((len(text.rstrip("*")) for row in rows for text in row), default=1)
    room = any(text.endswith("*") for row in rows for text in row)
    return [
        " ".join(
            (t if t.endswith("*") else t + " " * room).rjust(size + room) for t in row
        ).rstrip()
        for row in rows
    ]
