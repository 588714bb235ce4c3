"""A solution as text."""

from collections.abc import Sequence
from math import isqrt

from .._puzzle import Puzzle
from .._results import Solution
from .style import Style, table

_SIGNS = {"N": "↑", "E": "→", "S": "↓", "W": "←"}
_LARGEST_DRAWN_QUEENS = 40


def solution_lines(
    puzzle: Puzzle, solution: Solution, style: Style, other: Solution = None
) -> list[str]:
    """The solution as its kind is usually shown. What differs from `other` is marked with *."""

    def marked(rows: list[list[str]], others: list[list[str]]) -> list[list[str]]:
        return [
            [cell if cell == twin else f"{cell}*" for cell, twin in zip(row, twins, strict=True)]
            for row, twins in zip(rows, others, strict=True)
        ]

    rows = _rows(puzzle, solution)
    twins = rows if other is None else _rows(puzzle, other)
    if puzzle.kind == "nonogram":
        pairs = (zip(*pair, strict=True) for pair in zip(rows, twins, strict=True))
        blocks = {"##": "██", "..": ". ", "#.": "▒▒", ".#": "* "}
        return ["".join(blocks[a + b] for a, b in pair).rstrip() for pair in pairs]
    rows = marked(rows, twins)
    if puzzle.categories:
        return table(rows, style)
    if isinstance(solution, dict):
        return [", ".join(f"{name} = {value}" for name, value in rows)]
    return _aligned(rows, _box(len(rows)) if puzzle.kind == "sudoku" else None)


def _rows(puzzle: Puzzle, solution: Solution) -> list[list[str]]:
    if puzzle.categories:
        rows = [[category.name for category in puzzle.categories]]
        rows += [list(entity.values()) for entity in solution]
        in_row = puzzle._program.fact("row")
        return [[str(number or "#"), *row] if in_row else row for number, row in enumerate(rows)]
    if isinstance(solution, dict):
        return [[name, str(value)] for name, value in solution.items()]
    if puzzle.kind == "queens" and len(solution) <= _LARGEST_DRAWN_QUEENS:
        columns = range(1, len(solution) + 1)
        return [["Q" if column == queen else "." for column in columns] for queen in solution]
    if not all(isinstance(row, list | str) for row in solution):
        solution = [solution]
    signs = _SIGNS if puzzle.kind == "arrows" else {}
    return [["X" if x is None else signs.get(x, str(x)) for x in row] for row in solution]


def _box(side: int) -> tuple[int, int]:
    height = next(n for n in range(isqrt(side), 0, -1) if side % n == 0)
    return height, side // height


def _aligned(rows: Sequence[Sequence[str]], box: tuple[int, int] | None) -> list[str]:
    size = max((len(cell.rstrip("*")) for row in rows for cell in row), default=1)
    has_marks = any(cell.endswith("*") for row in rows for cell in row)
    lines = []
    for number, row in enumerate(rows):
        cells = [
            (c if c.endswith("*") else c + " " * has_marks).rjust(size + has_marks) for c in row
        ]
        width = box[1] if box else len(cells) or 1
        groups = [" ".join(cells[start : start + width]) for start in range(0, len(cells), width)]
        if box and number and number % box[0] == 0:
            lines.append("-+-".join("-" * len(group) for group in groups))
        lines.append(" | ".join(groups).rstrip())
    return lines
