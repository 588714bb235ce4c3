"""pyrules beside CP-SAT and clingo, on the same puzzles. docs/performance.md has the method."""

import argparse
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

from measuring import apart, heading, process_seconds, row
from workloads import WORKLOADS, Workload

import pyrules
from pyrules._loading import file_sources
from pyrules._resources import EXAMPLES

SOLVERS = ("pyrules", "from text", "CP-SAT", "clingo")


def timed(
    solver: str, texts: list[str], limit: int | None, seconds: float
) -> tuple[float, list[Any]]:
    """The CPU time for a puzzle, and what was found for each; None where time ran out."""
    puzzles = [pyrules.loads(text) for text in texts]
    solve = _solver(solver, limit, seconds)
    # Each solver loads its code first, on a puzzle that is not among those measured.
    solve(pyrules.loads("puzzle queens\nsize 1"))
    started = time.process_time()
    found = [
        solve(pyrules.loads(t) if solver == "from text" else p)
        for t, p in zip(texts, puzzles, strict=True)
    ]
    return (time.process_time() - started) / len(texts), found


def _solver(name: str, limit: int | None, seconds: float) -> Callable[[pyrules.Puzzle], Any]:
    if name in SOLVERS[:2]:
        return lambda p: pyrules.solve(p, limit=limit, keep=None if limit else 1, timeout=seconds)
    peers = import_module("peers")
    import_module("logic_grids")
    import_module("boards")
    if name == "CP-SAT":
        return lambda puzzle: peers.cp_sat(*_model(puzzle, "cp_sat"), limit, seconds)
    return lambda puzzle: peers.answer_sets("\n".join(_model(puzzle, "clingo")), limit, seconds)


def _model(puzzle: pyrules.Puzzle, peer: str) -> Any:
    if puzzle.categories:
        return getattr(import_module("logic_grids"), peer)(puzzle)
    return getattr(import_module("boards"), f"{puzzle.kind.replace('-', '_')}_{peer}")(puzzle)


def check_agreement(text: str, result: pyrules.Result, theirs: Any, limit: int | None) -> None:
    puzzle = pyrules.loads(text)
    if result.stopped or theirs is None:
        return
    values = import_module("logic_grids" if puzzle.categories else "boards").values
    is_unique = result.status == "unique"
    if result.found != len(theirs) or (
        is_unique and theirs != [values(puzzle, result.solutions[0])]
    ):
        raise SystemExit(f"the answers differ, with the limit {limit}, for:\n{text}")


def compare(workload: Workload, seconds: float, rounds: int) -> None:
    texts = workload.texts()
    # The machine's speed drifts, so the solvers take turns, and each one's best round counts.
    turns = [
        [apart(timed, s, texts, workload.limit, seconds) for s in SOLVERS] for _ in range(rounds)
    ]
    runs = [min(own, key=lambda run: run[0][0]) for own in zip(*turns, strict=True)]
    times, found = zip(*(run for run, _ in runs), strict=True)
    for theirs in found[2:]:
        for text, result, other in zip(texts, found[0], theirs, strict=True):
            check_agreement(text, result, other, workload.limit)
    late = [any(r is None or getattr(r, "stopped", None) for r in results) for results in found]
    shown = [
        f"{'over ' * was_late}{time * 1000:,.1f}"
        for time, was_late in zip(times, late, strict=True)
    ]
    ratios = [f"{time / min(times[2:]):.2f}" for time in times[:2]]
    memory = " / ".join(f"{megabytes:.0f}" for _, megabytes in runs[1:])
    row(f"{workload.name} ({len(texts)})", shown[0], *shown[2:], *ratios, memory)


def _texts(file: str) -> list[str]:
    sources = list(file_sources(file, (), allow_use=False))
    if errors := [source for source in sources if isinstance(source, Exception)]:
        raise SystemExit(str(errors[0]))
    return ["\n".join(line.text for line in source.lines) for source in sources]  # type: ignore[union-attr]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", help="sets of puzzles, in place of the seeded ones")
    parser.add_argument("--only", default="", help="only the workloads with this in their name")
    parser.add_argument("--timeout", type=float, default=10, help="seconds for a puzzle")
    parser.add_argument("--rounds", type=int, default=3, help="the best of so many counts")
    options = parser.parse_args()
    own = [
        Workload(file.rpartition("/")[2], lambda file=file: _texts(file)) for file in options.files
    ]
    heading("Work (puzzles)", "pyrules, ms", "CP-SAT", "clingo", "Solving", "From text", "Peak MB")
    for workload in own or WORKLOADS:
        if options.only in workload.name:
            compare(workload, options.timeout, options.rounds)
    if not own and options.only in "start-up":
        ours = process_seconds("-m", "pyrules", "solve", str(EXAMPLES / "einstein.puz"))
        theirs = process_seconds("-c", "from ortools.sat.python import cp_model")
        row(
            "start-up",
            f"{ours * 1000:.0f}",
            f"{theirs * 1000:.0f}",
            "",
            "",
            f"{ours / theirs:.2f}",
            "",
        )


if __name__ == "__main__":
    main()
