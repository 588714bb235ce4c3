"""How quickly puzzles are made, beside the same loop on CP-SAT."""

import random
import subprocess
import sys
import time

from measuring import heading, row
from ortools.sat.python.cp_model import CpModel
from peers import cp_sat

import pyrules

_ORDERS = [
    ("minimal 4x4, level 20", 40, "logic-grid", {"level": 20}),
    ("minimal 5x5, level 20", 8, "logic-grid", {"level": 20, "categories": 5, "values": 5}),
    ("minimal 6x6, level 20", 8, "logic-grid", {"level": 20, "categories": 6, "values": 6}),
    *(
        (f"10x15, level {n}", 1, "logic-grid", {"level": n, "categories": 10, "values": 15})
        for n in (1, 12, 20)
    ),
    ("hard 11x9 arrows", 8, "arrows", {"rows": 11, "columns": 9, "difficulty": "hard"}),
]


def on_cp_sat(seed: int, n: int = 4) -> None:
    """Add true clues of level 20 until the grid is unique, then drop each that it can spare."""
    chance = random.Random(seed)
    hidden = [position for _ in range(n) for position in chance.sample(range(1, n + 1), n)]

    def true_clue() -> tuple[object, ...]:
        i, j, k = chance.sample(range(n * n), 3)
        a, b, c = hidden[i], hidden[j], hidden[k]
        same = [("same", i, j), ("same", i, k)]
        clue, holds = chance.choice(
            [
                (("somewhere_between", i, j, k), (a - b) * (a - c) < 0),
                (("not_left", i, j), a >= b),
                (("other_parity", i, j), (a - b) % 2),
                (("same_parity", i, j), (a - b) % 2 == 0),
                (("xor", *same), (a == b) != (a == c)),
                (("or", same), a in (b, c)),
                (("or", [("differ", i, j), ("differ", i, k)]), not a == b == c),
            ]
        )
        return clue if holds else true_clue()

    def is_unique(clues: list[tuple[object, ...]]) -> bool:
        model = CpModel()
        positions = [model.new_int_var(1, n, "") for _ in hidden]
        for start in range(0, n * n, n):
            model.add_all_different(positions[start : start + n])
        for clue in clues:
            cp_sat.post(model, clue, dict(enumerate(positions)), n)
        return len(cp_sat.solutions(model, positions, 2, 60) or ()) == 1

    clues = [true_clue() for _ in hidden]
    while not is_unique(clues):
        clues += [true_clue() for _ in range(len(clues) // 2)]
    for clue in list(clues):
        if is_unique(others := [other for other in clues if other is not clue]):
            clues = others


def elapsed(jobs: int) -> float:
    options = f"generate logic-grid --level 20 --seed 0 --count 400 --json --jobs {jobs}"
    started = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "pyrules", *options.split()], capture_output=True, check=True
    )
    return time.perf_counter() - started


def main() -> None:
    pyrules.generate("logic-grid")
    heading("Generating", "Seconds each", "Minimal")
    for name, count, kind, options in _ORDERS:
        started = time.process_time()
        made = [pyrules.generate(kind, seed=seed, timeout=20, **options) for seed in range(count)]
        seconds = (time.process_time() - started) / count
        row(name, f"{seconds:.3f}", f"{sum(puzzle.minimal for puzzle in made)} of {count}")
    started = time.process_time()
    for seed in range(20):
        on_cp_sat(seed)
    row("minimal 4x4, level 20, on CP-SAT", f"{(time.process_time() - started) / 20:.3f}", "")
    print(f"\nFor 400 grids, two jobs are {elapsed(1) / elapsed(2):.2f} times as fast as one.")


if __name__ == "__main__":
    main()
