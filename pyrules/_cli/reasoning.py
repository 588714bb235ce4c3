"""`pyrules explain`, `grade` and `hint`."""

from argparse import Namespace

from .._loading import whole_text
from .._puzzle import Puzzle
from .._report import reasoning, solving
from .._report.records import puzzle_record, result_record
from .._report.solving import Paragraph
from .._report.style import Style
from .._services.explaining import explain, grade
from .._services.judging import hint
from .._wording import counted
from .batch import Report, run_batch

_SETTLED = ("unique", "optimal")


def run(options: Namespace) -> int:
    if options.command == "hint":
        notes = [whole_text(options.progress)] if options.progress else []
        options.notes = "\n".join([*notes, *options.note])
    commands = {"explain": _explain, "grade": _grade, "hint": _hint}
    return run_batch(commands[options.command], options)


def _explain(puzzle: Puzzle, options: Namespace) -> Report:
    found = explain(puzzle, timeout=options.timeout)
    result = found.result

    def paragraphs(style: Style) -> list[Paragraph]:
        return [
            reasoning.step_lines(found.steps),
            reasoning.ending(found),
            solving.answers(result, style),
            *(solving.solutions(puzzle, result, style) if result.status in _SETTLED else []),
            solving.verdict(result, style),
        ]

    steps = reasoning.step_records(found.steps)
    record = {"steps": steps, "complete": found.complete, "grade": found.grade}
    return Report(result_record(puzzle, result) | record, paragraphs, result.warnings)


def _grade(puzzle: Puzzle, options: Namespace) -> Report:
    found = grade(puzzle, timeout=options.timeout)
    result = found.result

    def paragraphs(style: Style) -> list[Paragraph]:
        counts = [f"  {name}: {counted(n, 'step')}" for name, n in found.techniques]
        if found.grade:
            solves = "solves" if found.by_propagation else "does not solve"
            return [
                [
                    f"Grade: {style('bold', found.grade)}, with a score of {found.score}",
                    *counts,
                    f"Propagation alone {solves} it.",
                ],
                solving.dependence(puzzle.guesses, style),
            ]
        why = (
            "Time ran out; the steps so far:"
            if result.stopped
            else "Only a unique puzzle has a grade."
        )
        return [[why, *(counts if result.stopped else [])], solving.verdict(result, style)]

    record = {
        "grade": found.grade,
        "score": found.score,
        "techniques": dict(found.techniques),
        "by_propagation": found.by_propagation,
    }
    return Report(result_record(puzzle, result) | record, paragraphs, result.warnings)


def _hint(puzzle: Puzzle, options: Namespace) -> Report:
    found = hint(puzzle, options.notes, timeout=options.timeout)

    def paragraphs(_: Style) -> list[Paragraph]:
        if found.steps and options.full:
            return [reasoning.step_lines(found.steps)]
        return [reasoning.wrapped(found.nudge + " (--full tells more.)" * bool(found.steps))]

    told = vars(found) | {"steps": reasoning.step_records(found.steps)}
    record = {"hint": told, "stopped": "time" if found.status == "timeout" else None}
    return Report(puzzle_record(puzzle) | record, paragraphs, puzzle.warnings)
