"""Solve 5x5 logic grids beside CP-SAT and clingo: ./run python benchmarks/compare.py"""

import random
import time

import logic_grids
import peers

import pyrules
from pyrules._syntax.terms import RELATIONS


def made(seed: int) -> pyrules.Puzzle:
    chance = random.Random(seed)
    text = "".join(f"C{c}: {', '.join(f'c{c}v{v}' for v in range(5))}\n" for c in range(5))
    while True:
        names = [f"c{n // 5}v{n % 5}" for n in chance.sample(range(25), 3)]
        puzzle = pyrules.loads(more := text + chance.choice([*RELATIONS.values()]).format(*names))
        found = pyrules.solve(puzzle).found
        if found == 1:
            return puzzle
        text = more + "\n" if found else text


def main() -> None:
    puzzles = [made(seed) for seed in range(100)]
    solvers = {
        "pyrules": lambda p: [logic_grids.values(p, s) for s in pyrules.solve(p).solutions],
        "CP-SAT": lambda p: peers.cp_sat(*logic_grids.cp_sat(p), 2, 60),
        "clingo": lambda p: peers.answer_sets(logic_grids.clingo(p), 2, 60),
    }
    answers = []
    for name, solver in solvers.items():
        started = time.process_time()
        answers.append([solver(puzzle) for puzzle in puzzles])
        print(f"{name}: {(time.process_time() - started) * 10:.2f} ms a puzzle")
    if any(found != answers[0] for found in answers):
        raise SystemExit("the answers differ")


if __name__ == "__main__":
    main()
