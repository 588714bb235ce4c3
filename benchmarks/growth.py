"""How time and memory grow with a puzzle's size, and with the number of puzzles."""

import time

from measuring import apart, heading, peak_memory, row

import pyrules


def generated(kind: str, **options: object) -> str:
    return pyrules.generate(kind, seed=0, **options).text  # type: ignore[arg-type]


def rings(side: int) -> list[str]:
    """A picture of any size that line solving can finish."""
    span = range(side)
    return [
        "".join("#" if (x * x + y * y) * 5 // side**2 % 3 != 1 else "." for x in span) for y in span
    ]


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
            pyrules.solve(pyrules.loads(text), engine="sat" if "SAT" in work else "auto")
        if seed in (1_000, 10_000):
            peaks.append(peak_memory())
    return peaks


def main() -> None:
    grids = [(5, 5), (7, 10), (10, 15)]
    cases = [
        (
            f"{c}x{v} grid, level 12",
            generated("logic-grid", categories=c, values=v, level=12, style="formal"),
            2,
        )
        for c, v in grids
    ]
    cases += [
        (f"{n}x{n} nonogram", generated("nonogram", picture=rings(n)), 2) for n in (10, 30, 100)
    ]
    cases += [(f"{n:,} queens, first", f"puzzle queens\nsize {n}", 1) for n in (8, 200, 1000)]
    heading("From text", "Status", "Seconds", "Peak MB")
    for name, text, limit in cases:
        (status, seconds), megabytes = apart(solved, text, limit)
        row(name, status, f"{seconds:.3f}", f"{megabytes:.0f}")
    heading("In one process", "MB after 1,000", "MB after 10,000")
    for work in ("read and solve", "read and solve by SAT", "generate"):
        row(work, *(f"{peak:.1f}" for peak in apart(memory_over, work)[0]))


if __name__ == "__main__":
    main()
