"""Puzzles made from seeds. They are drawn at random, and no solver sifts them.

So some are hard and some have several solutions: the work is to find two, or to prove
that there is only one.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby, product

from peers.problems import beside, parts_of


@dataclass(frozen=True)
class Workload:
    name: str
    texts: Callable[[], list[str]]
    limit: int | None = 2
    """2 proves uniqueness, 1 stops at the first solution, and None counts."""


def drawn(draw: Callable[[random.Random], str], count: int) -> Callable[[], list[str]]:
    return lambda: [draw(random.Random(seed)) for seed in range(count)]


def written(rows: list[list[object]]) -> str:
    return "\n".join(" ".join(map(str, row)) for row in rows)


def full_sudoku(chance: random.Random, box: int) -> list[list[int]]:
    """A pattern, stirred by swapping two values along one of their chains at a time."""
    span = range(box * box)
    grid = [[(r * box + r // box + c) % len(span) + 1 for c in span] for r in span]
    for _ in range(40 * len(span)):
        r, c, other = (chance.choice(span) for _ in range(3))
        a, b = grid[r][c], grid[r][other]
        both = [(y, x) for y, x in product(span, span) if grid[y][x] in (a, b)]
        chain = [(r, c)]
        for y, x in chain:
            chain += [
                (v, u)
                for v, u in both
                if (v == y or u == x or (v // box, u // box) == (y // box, x // box))
                and (v, u) not in chain
            ]
        for y, x in chain:
            grid[y][x] = a + b - grid[y][x]
    return grid


def large_sudoku(chance: random.Random) -> str:
    """With about this share given, a board of this size is at its hardest."""
    rows = [[n if chance.random() < 0.48 else "." for n in row] for row in full_sudoku(chance, 5)]
    return f"puzzle sudoku\n{written(rows)}"


def killer(chance: random.Random) -> str:
    grid, free = full_sudoku(chance, 3), list(product(range(9), repeat=2))
    lines = ["puzzle sudoku", "size 9"]
    while free:
        cage = [free.pop(0)]
        for _ in range(chance.randint(1, 4)):
            used = {grid[r][c] for r, c in cage}
            near = [
                (r, c)
                for r, c in free
                if grid[r][c] not in used and any(abs(r - y) + abs(c - x) == 1 for y, x in cage)
            ]
            cage += [free.pop(free.index(chance.choice(near)))] if near else []
        cells = ", ".join(f"r{r + 1}c{c + 1}" for r, c in cage)
        lines.append(f"cage({cells}) = {sum(grid[r][c] for r, c in cage)}")
    return "\n".join(lines)


def noise(chance: random.Random) -> str:
    """Too sparse for line solving."""
    rows = [[chance.random() < 0.45 for _ in range(25)] for _ in range(25)]

    def runs(lines: list[list[bool]]) -> str:
        lengths = ([len(list(run)) for on, run in groupby(line) if on] for line in lines)
        return "|".join(",".join(map(str, own or [0])) for own in lengths)

    columns = [list(column) for column in zip(*rows, strict=True)]
    return f"puzzle nonogram\nrows {runs(rows)}\ncolumns {runs(columns)}"


def arrows(chance: random.Random) -> str:
    span = range(11)
    counts = {(r, c): 0 for r, c in product(span, span) if (r + c) % 2 == 0}
    for r, c in product(span, span):
        if (r, c) not in counts:
            ways = [(-1, 0), (0, 1), (1, 0), (0, -1)]
            down, across = chance.choice([w for w in ways if (r + w[0], c + w[1]) in counts])
            for far in span:
                if (cell := (r + far * down, c + far * across)) in counts:
                    counts[cell] += 1
    return f"puzzle arrows\n{written([[counts.get((r, c), '.') for c in span] for r in span])}"


def slitherlink(chance: random.Random) -> str:
    """The inside grows like a tree, which makes a long loop. About half the numbers are shown."""
    side, inside = 20, {(10, 10)}
    ring = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
    for _ in range(60 * side * side):
        r, c = chance.randrange(side), chance.randrange(side)
        near = [(r + y, c + x) in inside for y, x in ring]
        if sum(near[::2]) == 1 and sum(near[n] != near[n - 1] for n in range(8)) == 2:
            inside.add((r, c))

    def token(r: int, c: int) -> object:
        lines = sum(((r + y, c + x) in inside) != ((r, c) in inside) for y, x in ring[::2])
        return lines if chance.random() < 0.55 else "."

    rows = [[token(r, c) for c in range(side)] for r in range(side)]
    return f"puzzle slitherlink\n{written(rows)}"


def hitori(chance: random.Random) -> str:
    """As many cells are shaded as can be, and each repeats a number of its row or column."""
    rows = full_sudoku(chance, 5)
    side = len(rows)
    around, clear = beside(side, side), set(range(side * side))
    for cell in chance.sample(sorted(clear), len(clear)):
        if clear.issuperset(around[cell]) and len(list(parts_of(clear - {cell}, around))) == 1:
            clear.remove(cell)
    for r, c in product(range(side), repeat=2):
        if r * side + c not in clear:
            lines = [divmod(n, side) for n in sorted(clear) if r == n // side or c == n % side]
            y, x = chance.choice(lines)
            rows[r][c] = rows[y][x]
    return f"puzzle hitori\n{written(rows)}"


WORKLOADS = [
    Workload("25x25 sudoku", drawn(large_sudoku, 5)),
    Workload("killer sudoku", drawn(killer, 10)),
    Workload("25x25 nonograms of noise", drawn(noise, 10)),
    Workload("11x11 arrows", drawn(arrows, 10)),
    Workload("20x20 slitherlink", drawn(slitherlink, 10)),
    Workload("25x25 hitori", drawn(hitori, 10)),
    Workload("count 11 queens", lambda: ["puzzle queens\nsize 11"], None),
    Workload("first 6x6 magic square", lambda: ["puzzle magic-square\nsize 6"], 1),
]
