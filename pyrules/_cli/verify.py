"""`pyrules verify`."""

import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from .._errors import Diagnostic, InvalidPuzzleError
from .._formats.members import Found
from .._loading import whole_text
from .._puzzle import Puzzle
from .._report import reasoning
from .._report.records import puzzle_record
from .._report.solving import dependence
from .._report.totals import Totals
from .._services.classifying import grade_of, size_of
from .._services.judging import verify
from .answer_lines import AnswerLines, answer_lines
from .batch import Report, inputs, run_batch
from .outcomes import Outcome
from .output import print_whole

_REPLY_KEYS = ("reply", "response", "completion", "output")
_NO_REPLY = (
    'the line for this puzzle has a "prompt" but no "reply", so its own "solution" was judged'
)


def run(options: Namespace) -> int:
    options.files = [options.puzzle]
    sources = inputs(options)
    first = list(islice(sources, 2))
    is_set = len(first) > 1 or options.answer.endswith(".jsonl")
    answers = AnswerLines(answer_lines(options.answer) if is_set else [whole_text(options.answer)])
    totals = Totals(options.by)

    def paired() -> Iterator[Found]:
        for source in chain(first, sources):
            if isinstance(source, InvalidPuzzleError):
                answers.pass_over()
                yield source
            else:
                yield replace(source, answer=answers.take(source.record_id))

    def tally(outcome: Outcome) -> Outcome:
        totals.add(outcome.marked)
        return outcome

    status = run_batch(_verify, options, paired(), tally)
    if is_set or options.by:
        summary = "\n".join(totals.lines(answers.left()))
        if options.json:
            print(summary, file=sys.stderr)
        else:
            print_whole(f"\n{summary}\n")
    return status


def _unpacked(record: dict[str, Any], puzzle: Puzzle) -> tuple[Any, list[Diagnostic]]:
    """The part of a line that is to be judged, and a warning if a reply is passed over."""
    # A number is the value of a variable that has such a name.
    replies = [key for key in _REPLY_KEYS if key in record and not isinstance(record[key], int)]
    answer = record.get("answer")
    # A reply may have been added to the puzzle's own record, with the answer to its question.
    is_short = bool(puzzle.questions) and _is_short(answer)
    if replies and (is_short or answer is None):
        return record[replies[0]], []
    if "answer" not in record or (is_short and record.get("solution")):
        is_task = "prompt" in record and "solution" in record
        return record, [Diagnostic(puzzle.file, puzzle.line, 1, _NO_REPLY)] * is_task
    message = 'the line for this puzzle was judged by its "answer"; remove that to judge its "{}"'
    return answer, [Diagnostic(puzzle.file, puzzle.line, 1, message.format(key)) for key in replies]


def _is_short(answer: Any) -> bool:
    """Whether it is a value, and no table or JSON."""
    return isinstance(answer, str | int) and not re.search(r"[\n\[{]", str(answer).strip())


def _verify(puzzle: Puzzle, options: Namespace) -> Report:
    answer, warnings = options.answer_given, list(puzzle.warnings)
    if isinstance(answer, dict):
        answer, doubts = _unpacked(answer, puzzle)
        warnings += doubts
    verdict = verify(puzzle, answer, timeout=options.timeout)
    stopped = {"stopped": "time" if verdict.correct is None else None}
    classifiers = {"size": size_of, "grade": grade_of}
    group = {options.by: classifiers[options.by](puzzle)} if options.by in classifiers else {}
    return Report(
        puzzle_record(puzzle, warnings) | reasoning.verdict_record(verdict) | stopped | group,
        lambda style: [reasoning.verdict_lines(verdict, style) + dependence(puzzle.guesses, style)],
        warnings,
    )
