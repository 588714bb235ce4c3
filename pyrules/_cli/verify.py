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
from .._wording import counted
from .batch import Input, Report, inputs, run_batch
from .outcomes import Outcome
from .output import print_whole


def run(options: Namespace) -> int:
    options.files = [options.puzzle]
    sources = inputs(options)
    first = list(islice(sources, 2))
    is_set = len(first) > 1 or options.answer.endswith(".jsonl")
    answers = _answer_lines(options.answer) if is_set else iter([whole_text(options.answer)])
    totals = [0, 0, 0, 0]

    def paired() -> Iterator[Input]:
        for source in chain(first, sources):
            answer = next(answers, None)
            yield (
                source if isinstance(source, InvalidPuzzleError) else replace(source, answer=answer)
            )

    def tally(outcome: Outcome) -> Outcome:
        for index, number in enumerate((1, *outcome.score)):
            totals[index] += number
        return outcome

    status = run_batch(_verify, options, paired(), tally)
    if is_set:
        puzzles, right, cells, right_cells = totals
        summary = (
            f"{right:,} of {counted(puzzles, 'puzzle')} right ({right / max(puzzles, 1):.1%}); "
            f"{right_cells:,} of {counted(cells, 'cell')} ({right_cells / max(cells, 1):.1%})"
        )
        if extra := sum(1 for _ in answers):
            summary += f"; {counted(extra, 'answer')} had no puzzle"
        if options.json:
            print(summary, file=sys.stderr)
        else:
            print_whole(f"\n{summary}\n")
    return status


def _answer_lines(file: str) -> Iterator[Any]:
    """The answer on each line: JSON, or an object that has it under "answer"."""
    for line in file_lines(file):
        try:
            answer = json.loads(line.text, object_pairs_hook=JsonObject)
        except (ValueError, RecursionError):
            answer = line.text
        is_wrapped = isinstance(answer, dict) and not answer.get("solution")
        yield answer.get("answer", answer) if is_wrapped else answer


def _verify(puzzle: Puzzle, options: Namespace) -> Report:
    verdict = verify(puzzle, options.answer_given, timeout=options.timeout)
    stopped = {"stopped": "time" if verdict.correct is None else None}
    return Report(
        puzzle_record(puzzle) | reasoning.verdict_record(verdict) | stopped,
        lambda style: [reasoning.verdict_lines(verdict, style) + dependence(puzzle.guesses, style)],
        puzzle.warnings,
    )
