"""The JSON that `--json` prints. docs/commands.md describes each key."""

from collections.abc import Iterable
from typing import Any

from .._errors import Clue, Diagnostic, InvalidPuzzleError
from .._puzzle import Puzzle
from .._results import Result, Stats

FORMAT = 1
_STORY_NOTE = "the text before the first category is the story, and was not read as clues"
_FOUND_NOTE = "these categories were taken from the text; to correct them, put them above the clues"

Record = dict[str, Any]


def _bare_record(file: str, kind: str | None, title: str | None, status: str | None) -> Record:
    """A record in which nothing is known. It has every key that all commands share."""
    return {
        "format": FORMAT,
        "file": file,
        "kind": kind,
        "title": title,
        "status": status,
        "solutions": [],
        "count": None,
        "answers": [],
        "clues": [],
        "errors": [],
        "warnings": [],
        "guesses": [],
        "stats": _stats_record(Stats(None, 0.0, 0.0, 0, 0)),
        "stopped": None,
    }


def story_note(puzzle: Puzzle) -> list[str]:
    """What was made of the text that is no clue."""
    if found := puzzle._program.found_categories:
        return [_FOUND_NOTE, *found]
    return [_STORY_NOTE] if puzzle.story else []


def puzzle_record(puzzle: Puzzle, warnings: Iterable[Diagnostic] | None = None) -> Record:
    """A record of a puzzle that has been read, and not solved."""
    note = story_note(puzzle)
    notes = [Diagnostic(puzzle.file, puzzle.line, 1, "\n".join(note))] if note else []
    notes += puzzle.warnings if warnings is None else warnings
    return _bare_record(puzzle.file, puzzle.kind, puzzle.title, None) | {
        "clues": _clue_records(puzzle.clues),
        "warnings": _diagnostic_records(notes, puzzle.file),
        "guesses": _diagnostic_records(puzzle.guesses, puzzle.file),
    }


def failure_record(file: str, status: str, error: InvalidPuzzleError) -> Record:
    """A record of a puzzle that the command could do nothing with."""
    return _bare_record(file, error.kind, error.title, status) | {
        "clues": _clue_records(error.clues),
        "errors": _diagnostic_records(error.errors, file),
    }


def _clue_records(clues: Iterable[Clue]) -> list[Record]:
    return [dict(vars(clue)) for clue in clues]


def result_record(puzzle: Puzzle, result: Result) -> Record:
    keys = ("question", "answer", "value") if puzzle._program.outline else ("question", "answer")
    score: Record = {"objective": result.objective, "broken": [part.line for part in result.broken]}
    if puzzle._program.outline:
        score["broken_instances"] = [text for part in result.broken for text in part.instances]
    return puzzle_record(puzzle, result.warnings) | {
        **(score if puzzle._program.has_aim() else {}),
        "status": result.status,
        "solutions": list(result.solutions),
        "count": result.count,
        "answers": [{key: getattr(answer, key) for key in keys} for answer in result.answers],
        "stats": _stats_record(result.stats),
        "stopped": result.stopped,
    }


def _stats_record(stats: Stats) -> Record:
    return {key: round(v, 6) if isinstance(v, float) else v for key, v in vars(stats).items()}


def _diagnostic_records(diagnostics: Iterable[Diagnostic], file: str) -> list[Record]:
    """A message about another file, such as a rule file, starts with its name."""
    return [
        {"line": d.line, "column": d.column, "message": d.message if d.file == file else str(d)}
        for d in diagnostics
    ]
