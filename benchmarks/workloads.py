"""The puzzles that are measured, made from seeds."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

import pyrules


@dataclass(frozen=True)
class Workload:
    name: str
    texts: Callable[[], list[str]]
    limit: int | None = 2
    """2 proves uniqueness, 1 stops at the first solution, and None counts."""


def generated(kind: str, count: int, **options: object) -> list[str]:
    return [pyrules.generate(kind, seed=seed, **options).text for seed in range(count)]  # type: ignore[arg-type]


def logic_grids() -> list[str]:
    options = {"categories": 5, "values": 5, "style": "formal"}
    return [text for n in range(1, 13) for text in generated("logic-grid", 5, level=n, **options)]


def killer(seed: int) -> str:
    """Cages of up to four cells over a full grid; split further until they settle it."""
    chance, grid = random.Random(seed), pyrules.generate("sudoku", seed=seed).solution
    while True:
        free, lines = list(product(range(9), repeat=2)), ["puzzle sudoku", "size 9"]
        while free:
            cage = [free.pop(0)]
            for _ in range(chance.choice([1, 1, 2, 3])):
                used = {grid[r][c] for r, c in cage}
                near = [(r, c) for r, c in free if grid[r][c] not in used]
                near = [
                    (r, c) for r, c in near if any(abs(r - y) + abs(c - x) == 1 for y, x in cage)
                ]
                cage += [free.pop(free.index(chance.choice(near)))] if near else []
            cells = ", ".join(f"r{r + 1}c{c + 1}" for r, c in cage)
            lines.append(f"cage({cells}) = {sum(grid[r][c] for r, c in cage)}")
        if pyrules.solve(pyrules.loads(text := "\n".join(lines))).status == "unique":
            return text


def rings(side: int) -> list[str]:
    """A picture of any size that line solving can finish."""
    span = range(side)
    return [
        "".join("#" if (x * x + y * y) * 5 // side**2 % 3 != 1 else "." for x in span) for y in span
    ]


def nonograms() -> list[str]:
    drawn = [generated("nonogram", 1, picture=rings(side))[0] for side in range(10, 50, 5)]
    return drawn + generated("nonogram", 8, rows=20)


WORKLOADS = [
    Workload("5x5 logic grids", logic_grids),
    Workload("hard sudoku", lambda: generated("sudoku", 40, difficulty="hard")),
    Workload("nonograms", nonograms),
    Workload("maths", lambda: generated("maths", 10) + generated("maths", 10, rows=4)),
    Workload("cryptarithms", lambda: generated("cryptarithm", 20)),
    Workload("arrows", lambda: generated("arrows", 10, difficulty="hard")),
    Workload("killer sudoku", lambda: [killer(seed) for seed in range(10)]),
    Workload("count 11 queens", lambda: ["puzzle queens\nsize 11"], None),
    Workload("first 6x6 magic square", lambda: ["puzzle magic-square\nsize 6"], 1),
]
