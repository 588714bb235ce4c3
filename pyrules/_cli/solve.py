"""`pyrules solve`."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from .._errors import RequestError
from .._loading import text_sources
from .._puzzle import Puzzle
from .._report import reasoning, solving
from .._report.records import result_record
from .._report.solutions import Display
from .._report.style import Style
from .._results import Result, Solution
from .._services.solving import solve_showing
from .batch import Report, run_batch

_CHEAP_SECONDS = 0.5


def run(options: Namespace) -> int:
    if options.first and options.limit:
        raise RequestError("--first is --limit 1; give only one of them")
    if options.csv and options.json:
        raise RequestError("--csv and --json contradict each other; drop one")
    if options.rows is None and options.cols is None:
        if not options.files:
            raise RequestError("name a file to solve, or - for standard input")
        return run_batch(_solve, options)
    if options.files or options.rows is None or options.cols is None:
        raise RequestError("give both --rows and --cols, and then no file")
    rows, columns = (" ".join(runs.split()) for runs in (options.rows, options.cols))
    text = f"puzzle nonogram\nrows {rows}\ncolumns {columns}"
    return run_batch(_solve, options, text_sources(text, file="<command line>"))


@contextmanager
def _best_so_far(options: Namespace) -> Iterator[Callable[[float], None] | None]:
    """On a terminal, one line that is written over, and cleared at the end."""
    width = 0

    def show(objective: float) -> None:
        nonlocal width
        line = f"Best so far: {objective}".ljust(width)
        width = len(line)
        print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield show if options.jobs == 1 and sys.stderr.isatty() else None
    finally:
        if width:
            print(f"\r{' ' * width}\r", end="", file=sys.stderr, flush=True)


def _usual_limit(puzzle: Puzzle, options: Namespace) -> int | None:
    if options.all or options.count:
        return None
    return 1 if options.first or puzzle._program.has_aim() else 2


def _solve(puzzle: Puzzle, options: Namespace) -> Report:
    drawn: list[solving.Paragraph] = []
    display = None if options.json else Display(puzzle, options.style)

    def show(solution: Solution) -> None:
        if display and not options.csv:
            drawn.append(display.lines(solution))

    limit, keep = options.limit or _usual_limit(puzzle, options), 1 if options.count else None
    with _best_so_far(options) as progress:
        result = solve_showing(show, puzzle, limit, keep, options.engine, options.timeout, progress)

    conflict = None
    if result.status == "none":
        from .._services.checking import quick_conflict

        conflict = quick_conflict(puzzle, options.engine, min(_CHEAP_SECONDS, options.timeout or 1))
    extra = reasoning.parts_record("conflict", conflict) if conflict is not None else {}

    if display and options.csv:
        return _for_spreadsheet(puzzle, result, display, options)

    def paragraphs(style: Style) -> list[solving.Paragraph]:
        return [
            solving.puzzle_readings(puzzle, style) if options.readings else [],
            solving.answers(result, style),
            *solving.numbered(drawn, style),
            solving.verdict(result, style),
            reasoning.conflict_lines(conflict),
            solving.stats_lines(result.stats, style) if options.stats else [],
        ]

    warnings = [*result.warnings, *(display.warnings if display else [])]
    return Report(result_record(puzzle, result) | extra, paragraphs, warnings)


def _for_spreadsheet(
    puzzle: Puzzle, result: Result, display: Display, options: Namespace
) -> Report:
    """Only the tables are output, so what has been proved goes to standard error."""
    from .._report.plans import csv_text, result_tables

    if not (options.all or options.limit):
        result = replace(result, solutions=result.solutions[:1])
    outline = puzzle._program.outline
    tables = result_tables(outline, result) if outline else map(display.fields, result.solutions)
    text, said = csv_text(tables), solving.verdict(result, Style())
    return Report(
        result_record(puzzle, result), lambda _: [[text] * bool(text)], result.warnings, False, said
    )
