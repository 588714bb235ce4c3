"""`pyrules convert`."""

from argparse import Namespace

from .._puzzle import Puzzle
from .._report.records import puzzle_record
from .._services.converting import as_link, as_puz
from .batch import Report, run_batch


def run(options: Namespace) -> int:
    options.one_line_each = options.to == "link"
    return run_batch(_convert, options)


def _convert(puzzle: Puzzle, options: Namespace) -> Report:
    text, warnings = (as_link if options.to == "link" else as_puz)(puzzle, options.timeout)
    # A set whose members have their "text" can be read again.
    record = puzzle_record(puzzle, warnings) | {"text": f"{text}\n"}
    return Report(record, lambda _: [text.split("\n")], warnings, headed=False)
