"""pyrules beside CP-SAT and clingo, on the same puzzles. docs/performance.md has the method.

Each solver's process imports this file, so pyrules is imported only where it is used.
"""

import argparse
import compileall
from pathlib import Path
from statistics import mean
from typing import Any

from measuring import apart, heading, process_seconds, row
from peers.problems import Problem, values
from timing import PEERS, of_peer, of_pyrules


def check_agreement(text: str, problem: Problem, result: Any, theirs: Any) -> None:
    if result.stopped or theirs is None:
        return
    is_unique = result.status == "unique"
    if result.found != len(theirs) or (
        is_unique and theirs != [values(problem, result.solutions[0])]
    ):
        raise SystemExit(f"the answers differ for:\n{text}")


def compare(name: str, texts: list[str], limit: int | None, seconds: float, rounds: int) -> None:
    import pyrules

    problems = [Problem(p.kind, tuple(p._program.facts)) for p in map(pyrules.loads, texts)]
    jobs = [(of_pyrules, from_text, texts) for from_text in (False, True)]
    jobs += [(of_peer, peer, problems) for peer in PEERS]
    # The machine's speed drifts, so the solvers take turns, and each puzzle's best round counts.
    turns = [[apart(*job, limit, seconds) for job in jobs] for _ in range(rounds)]
    times = [
        mean(map(min, zip(*(each for (each, _), _ in own), strict=True)))
        for own in zip(*turns, strict=True)
    ]
    found = [results for (_, results), _ in turns[0]]
    for theirs in found[2:]:
        for case in zip(texts, problems, found[0], theirs, strict=True):
            check_agreement(*case)
    late = [sum(r is None or bool(getattr(r, "stopped", None)) for r in own) for own in found]
    shown = [
        f"{time * 1000:,.1f}" + f" ({count} late)" * bool(count)
        for time, count in zip(times, late, strict=True)
    ]
    ratios = [f"{time / min(times[2:]):.2f}" for time in times[:2]]
    memory = " / ".join(f"{megabytes:.0f}" for _, megabytes in turns[0][1:])
    row(f"{name} ({len(texts)})", shown[0], *shown[2:], *ratios, memory)


def start_up() -> None:
    import pyrules
    from pyrules._resources import EXAMPLES

    # As pip does when it installs, and has done for the peer.
    compileall.compile_dir(Path(pyrules.__file__).parent, quiet=1)

    ours = process_seconds("-m", "pyrules", "solve", str(EXAMPLES / "einstein.puz"))
    theirs = process_seconds("-c", "from ortools.sat.python import cp_model")
    row(
        "start-up", f"{ours * 1000:.0f}", f"{theirs * 1000:.0f}", "", "", f"{ours / theirs:.2f}", ""
    )


def texts_in(file: str) -> list[str]:
    from pyrules._loading import file_sources

    sources = list(file_sources(file, (), allow_use=False))
    if errors := [source for source in sources if isinstance(source, Exception)]:
        raise SystemExit(str(errors[0]))
    return ["\n".join(line.text for line in source.lines) for source in sources]  # type: ignore[union-attr]


def main() -> None:
    from workloads import WORKLOADS, Workload

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", help="sets of puzzles, in place of the seeded ones")
    parser.add_argument("--only", default="", help="only the workloads with this in their name")
    parser.add_argument("--timeout", type=float, default=10, help="seconds for a puzzle")
    parser.add_argument("--rounds", type=int, default=3, help="the best of so many counts")
    options = parser.parse_args()
    own = [Workload(Path(file).stem, lambda file=file: texts_in(file)) for file in options.files]
    heading("Work (puzzles)", "pyrules, ms", "CP-SAT", "clingo", "Solving", "From text", "Peak MB")
    for work in own or WORKLOADS:
        if options.only in work.name:
            compare(work.name, work.texts(), work.limit, options.timeout, options.rounds)
    if not own and options.only in "start-up":
        start_up()


if __name__ == "__main__":
    main()
