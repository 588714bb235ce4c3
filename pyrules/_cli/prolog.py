"""`pyrules prolog`."""

from argparse import Namespace

from .._puzzle import Puzzle
from .._report.records import puzzle_record
from .._services.exporting import to_prolog
from .batch import Report, run_batch


def run(options: Namespace) -> int:
    return run_batch(_prolog, options)


def _prolog(puzzle: Puzzle, options: Namespace) -> Report:
    program = to_prolog(puzzle, timeout=options.timeout)
    return Report(
        puzzle_record(puzzle) | {"prolog": program},
        lambda _: [program.splitlines()],
        puzzle.warnings,
        headed=False,
    )
