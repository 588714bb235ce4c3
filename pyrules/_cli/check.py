"""`pyrules check`."""

from argparse import Namespace

from .._puzzle import Puzzle
from .._report import reasoning, solving
from .._report.records import result_record
from .._report.solving import Paragraph
from .._report.style import Style
from .._services.checking import check
from .batch import Report, run_batch


def run(options: Namespace) -> int:
    return run_batch(_check, options)


def _check(puzzle: Puzzle, options: Namespace) -> Report:
    found = check(puzzle, engine=options.engine, timeout=options.timeout)
    result = found.result

    def paragraphs(style: Style) -> list[Paragraph]:
        return [
            solving.puzzle_readings(puzzle, style) if options.readings else [],
            solving.answers(result, style),
            *reasoning.check_paragraphs(puzzle, found, style),
            solving.verdict(result, style),
            *reasoning.check_findings(found),
            solving.stats_lines(result.stats, style) if options.stats else [],
        ]

    record = result_record(puzzle, result) | reasoning.check_record(found)
    return Report(record, paragraphs, result.warnings)
