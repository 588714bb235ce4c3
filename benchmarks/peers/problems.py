"""A puzzle as plain data, and what both peers' models read from it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, combinations, product
from math import isqrt, prod
from typing import Any

Values = tuple[int, ...]
WAYS = "NESW"


@dataclass(frozen=True)
class Problem:
    kind: str
    facts: tuple[Any, ...]

    def fact(self, name: str) -> Any:
        return next((fact for fact in self.facts if fact[0] == name), None)

    @property
    def categories(self) -> list[tuple[str, list[str]]]:
        return [fact[1:] for fact in self.facts if fact[0] == "category"]


def values(puzzle: Problem, solution: Any) -> tuple[int, ...]:
    """A solution of pyrules, as the peers give it."""
    if puzzle.categories:
        where = {item: n for n, entity in enumerate(solution, 1) for item in entity.items()}
        return tuple(where[value[1:]] for value in grid_indices(puzzle))
    if puzzle.kind == "cryptarithm":
        return tuple(digit for _, digit in sorted(solution.items()))
    if puzzle.kind == "queens":
        return tuple(solution)
    if puzzle.kind == "slitherlink":
        # A cell is inside the loop if an odd number of lines lie to its left.
        crossings = (accumulate(sign in "│┌┐" for sign in row[:-1]) for row in solution[:-1])
        return tuple(count % 2 for row in crossings for count in row)
    cells = [cell for row in solution for cell in row]
    if puzzle.kind == "arrows":
        return tuple(WAYS.index(cell) for cell in cells if isinstance(cell, str))
    return tuple(int(cell == "#") if isinstance(cell, str) else cell for cell in cells)


def grid_indices(puzzle: Problem) -> dict[Any, int]:
    values = [("value", name, value) for name, own in puzzle.categories for value in own]
    return {value: index for index, value in enumerate(values)}


def grid_clues(puzzle: Problem) -> list[Any]:
    return [fact[2] for fact in puzzle.facts if fact[0] == "clue"]


def board_of(puzzle: Problem) -> list[list[Any]]:
    board, size = puzzle.fact("board"), puzzle.fact("size")
    return board[1] if board else [["."] * size[2]] * size[1]


def lines_of(height: int, width: int) -> list[range]:
    rows = [range(r * width, (r + 1) * width) for r in range(height)]
    return rows + [range(c, height * width, width) for c in range(width)]


def sudoku_units(n: int) -> list[Any]:
    height = next(h for h in range(isqrt(n), 0, -1) if n % h == 0)
    width = n // height
    corners = product(range(0, n, height), range(0, n, width))
    boxes = [[(r + i) * n + c + j for i in range(height) for j in range(width)] for r, c in corners]
    return lines_of(n, n) + boxes


def cages_of(puzzle: Problem, n: int) -> Iterator[tuple[list[int], int]]:
    for fact in puzzle.facts:
        if fact[0] == "clue":
            _, cells, total = fact[2]
            yield [(row - 1) * n + column - 1 for _, row, column in cells], total


def headed_lines(
    puzzle: Problem,
) -> tuple[list[list[Any]], list[tuple[range, list[tuple[int, ...]]]]]:
    (_, *top), *rows = board_of(puzzle)
    sets = list(combinations(range(1, 10), len(rows)))
    headings = [row[0] for row in rows] + top
    fitting = [[s for s in sets if heading in (sum(s), prod(s))] for heading in headings]
    return [row[1:] for row in rows], list(
        zip(lines_of(len(rows), len(rows)), fitting, strict=True)
    )


def _signed_words(term: Any, sign: int = 1) -> Iterator[tuple[str, int]]:
    if term[0] == "name":
        yield term[1], sign
    for part in term[1] if term[0] == "add" else [term[1]] if term[0] == "neg" else []:
        yield from _signed_words(part, -sign if term[0] == "neg" else sign)


def letter_weights(puzzle: Problem) -> list[tuple[int, int]]:
    """For each letter of one sum, in alphabetical order: its weight and its least digit."""
    _, left, right = puzzle.fact("clue")[2]
    weights: Counter[str] = Counter()
    leading = set()
    for word, sign in [*_signed_words(left), *_signed_words(right, -1)]:
        leading |= {word[0]} if len(word) > 1 else set()
        for place, letter in enumerate(reversed(word)):
            weights[letter] += sign * 10**place
    return [(weight, int(letter in leading)) for letter, weight in sorted(weights.items())]


def arrows_of(puzzle: Problem) -> tuple[list[list[int]], list[tuple[int, list[tuple[int, int]]]]]:
    """The ways open to each arrow; and each number, with the arrow and way of what can hit it."""
    board = board_of(puzzle)
    cells = list(product(range(len(board)), range(len(board[0]))))
    arrows = [(r, c) for r, c in cells if isinstance(board[r][c], str)]
    ways = []
    for r, c in arrows:
        inwards = (r > 0, c < len(board[0]) - 1, r < len(board) - 1, c > 0)
        ways.append([w for w in range(4) if inwards[w] and board[r][c] in (".", WAYS[w])])
    counts = [
        (board[r][c], [(n, 2 * (y < r) if x == c else 1 + 2 * (x > c))
                       for n, (y, x) in enumerate(arrows) if y == r or x == c])
        for r, c in cells if isinstance(board[r][c], int)
    ]  # fmt: skip
    return ways, counts


def runs_of(puzzle: Problem) -> tuple[int, list[tuple[range, list[int]]]]:
    rows, columns = (puzzle.fact(name)[1] for name in ("rows", "columns"))
    lines = lines_of(len(rows), len(columns))
    return len(rows) * len(columns), list(zip(lines, rows + columns, strict=True))


def magic_lines(n: int) -> list[range]:
    return [*lines_of(n, n), range(0, n * n, n + 1), range(n - 1, n * n - 1, n - 1)]


def beside(height: int, width: int) -> list[list[int]]:
    """For each cell, those that share a side with it."""
    steps = (-1, 0), (0, -1), (0, 1), (1, 0)
    return [
        [(r + y) * width + c + x for y, x in steps if 0 <= r + y < height and 0 <= c + x < width]
        for r, c in product(range(height), range(width))
    ]


def parts_of(cells: set[int], around: list[list[int]]) -> Iterator[set[int]]:
    """The sets of these cells that hang together."""
    left = set(cells)
    while left:
        part = [left.pop()]
        for cell in part:
            part += left.intersection(around[cell])
            left.difference_update(around[cell])
        yield set(part)


def repeats_of(board: list[list[Any]]) -> Iterator[list[int]]:
    """The cells of a row or column that have one number, where they are several."""
    numbers = [number for row in board for number in row]
    for line in lines_of(len(board), len(board[0])):
        for number, count in Counter(numbers[cell] for cell in line).items():
            if count > 1:
                yield [cell for cell in line if numbers[cell] == number]
