"""How time and memory grow with a puzzle's size, and with the number of puzzles."""

import time

from measuring import apart, heading, peak_memory, row
from workloads import generated, rings

import pyrules


def solved(text: str, limit: int) -> tuple[str, float]:
    pyrules.solve(pyrules.loads("puzzle queens\nsize 1"))
    started = time.process_time()
    status = pyrules.solve(pyrules.loads(text), limit=limit).status
    return status, time.process_time() - started


def memory_over(work: str) -> list[float]:
    peaks = []
    for seed in range(1, 10_001):
        if work == "generate":
            pyrules.generate(
                "logic-grid", seed=seed, categories=2, values=3, level=2, style="formal"
            )
        else:
            names = [f"{letter}{seed}" for letter in "abcdef"]
            text = "Name: {}, {}, {}\nPet: {}, {}, {}\n{a} keeps the {d}.".format(
                *names, a=names[0], d=names[3]
            )
            pyrules.solve(pyrules.loads(text))
        if seed in (1_000, 10_000):
            peaks.append(peak_memory())
    return peaks


def main() -> None:
    grids = [(5, 5), (7, 10), (10, 15)]
    cases = [
        (
            f"{c}x{v} grid, level 12",
            generated("logic-grid", 1, categories=c, values=v, level=12, style="formal")[0],
            2,
        )
        for c, v in grids
    ]
    cases += [
        (f"{n}x{n} nonogram", generated("nonogram", 1, picture=rings(n))[0], 2)
        for n in (10, 30, 100)
    ]
    cases += [(f"{n:,} queens, first", f"puzzle queens\nsize {n}", 1) for n in (8, 200, 1000)]
    heading("From text", "Status", "Seconds", "Peak MB")
    for name, text, limit in cases:
        (status, seconds), megabytes = apart(solved, text, limit)
        row(name, status, f"{seconds:.3f}", f"{megabytes:.0f}")
    heading("In one process", "MB after 1,000", "MB after 10,000")
    for work in ("read and solve", "generate"):
        row(work, *(f"{peak:.1f}" for peak in apart(memory_over, work)[0]))


if __name__ == "__main__":
    main()
