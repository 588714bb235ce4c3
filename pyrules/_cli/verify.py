"""`pyrules verify`."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from .. import InvalidPuzzleError, Puzzle, verify
from .._formats.answers.data import JsonObject
from .._loading import file_lines, whole_text
from .._report import reasoning
from .._report.records import puzzle_record
from .._report.solving import dependence
from .._report.totals import Totals
from .._services.sorting import grade_of, size_of
from .batch import Input, Report, inputs, run_batch
from .outcomes import Outcome
from .output import print_whole

_REPLY_KEYS = ("reply", "response", "completion", "output")


def run(options: Namespace) -> int:
    options.files = [options.puzzle]
    sources = inputs(options)
    first = list(islice(sources, 2))
    is_set = len(first) > 1 or options.answer.endswith(".jsonl")
    answers = _answer_lines(options.answer) if is_set else iter([whole_text(options.answer)])
    totals = Totals(options.by)

    def paired() -> Iterator[Input]:
        for source in chain(first, sources):
            answer = next(answers, None)
            yield (
                source if isinstance(source, InvalidPuzzleError) else replace(source, answer=answer)
            )

    def tally(outcome: Outcome) -> Outcome:
        totals.add(outcome.marked)
        return outcome

    status = run_batch(_verify, options, paired(), tally)
    if is_set or options.by:
        summary = "\n".join(totals.lines(sum(1 for _ in answers)))
        if options.json:
            print(summary, file=sys.stderr)
        else:
            print_whole(f"\n{summary}\n")
    return status


def _answer_lines(file: str) -> Iterator[Any]:
    """The answer on each line: JSON, or an object that has it under one of some keys."""
    for line in file_lines(file):
        try:
            answer = json.loads(line.text, object_pairs_hook=JsonObject)
        except (ValueError, RecursionError):
            answer = line.text
        yield _unpacked(answer) if isinstance(answer, dict) else answer


def _unpacked(record: dict[str, Any]) -> Any:
    """A reply comes first, since it may have been added to the puzzle's own record."""
    if key := next((key for key in _REPLY_KEYS if key in record), None):
        return record[key] if not isinstance(record[key], int) else record
    return record if record.get("solution") else record.get("answer", record)


def _verify(puzzle: Puzzle, options: Namespace) -> Report:
    verdict = verify(puzzle, options.answer_given, timeout=options.timeout)
    stopped = {"stopped": "time" if verdict.correct is None else None}
    sorters = {"size": size_of, "grade": grade_of}
    group = {options.by: sorters[options.by](puzzle)} if options.by in sorters else {}
    return Report(
        puzzle_record(puzzle) | reasoning.verdict_record(verdict) | stopped | group,
        lambda style: [reasoning.verdict_lines(verdict, style) + dependence(puzzle.guesses, style)],
        puzzle.warnings,
    )
