"""What each solver's own process runs. It loads that solver and no other."""

import time
from collections.abc import Callable
from importlib import import_module
from itertools import product
from typing import Any

from peers.problems import Problem

PEERS = {"CP-SAT": "peers.cp_sat", "clingo": "peers.asp"}
# Each solver loads its code first, on puzzles that are not among those measured.
_WARM_UP = Problem("queens", (("size", 1, 1),))
_WARM_UP_TEXTS = "puzzle queens\nsize 4", "Name: a, b\nPet: c, d\na == c"

Timed = tuple[list[float], list[Any]]


def of_peer(name: str, problems: list[Problem], limit: int | None, seconds: float) -> Timed:
    """The CPU time for each puzzle, and what was found; None where time ran out."""
    peer = import_module(PEERS[name])
    peer.solve(_WARM_UP, limit, seconds)
    return _each(lambda problem: peer.solve(problem, limit, seconds), problems)


def of_pyrules(from_text: bool, texts: list[str], limit: int | None, seconds: float) -> Timed:
    import pyrules

    def solve(puzzle: Any) -> Any:
        read = pyrules.loads(puzzle) if from_text else puzzle
        return pyrules.solve(read, limit=limit, keep=None if limit else 1, timeout=seconds)

    puzzles = [pyrules.loads(text) for text in texts]
    for text, engine in product(_WARM_UP_TEXTS, ("kernel", "sat")):
        pyrules.solve(pyrules.loads(text), engine=engine)
    return _each(solve, texts if from_text else puzzles)


def _each(solve: Callable[[Any], Any], puzzles: list[Any]) -> Timed:
    times, found = [], []
    for puzzle in puzzles:
        started = time.process_time()
        found.append(solve(puzzle))
        times.append(time.process_time() - started)
    return times, found
