"""What the workbench asks of a worker. Puzzles come as text, and may load no file."""

import secrets
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from .._bridge.requests import puzzle_budget
from .._deadline import budget
from .._errors import Diagnostic, InvalidPuzzleError, LimitError, PyrulesError
from .._loading import loads
from .._puzzle import Puzzle
from .._report import reasoning, solving
from .._report.records import failure_record, result_record
from .._report.style import Style
from .._results import Result
from .._services.checking import check
from .._services.explaining import explain
from .._services.generating import fulfil
from .._services.rendering import render
from .._services.solving import solve
from . import blocks
from .catalogue import grades, offers, ordered
from .remedies import reworded

Request = Mapping[str, str]
Reply = dict[str, Any]

_TYPING_SECONDS = 2.0
_PLAIN = Style()


def act(action: str, request: Request, seconds: float) -> Reply:
    try:
        with puzzle_budget(seconds):
            return ACTIONS[action](request, seconds)
    except InvalidPuzzleError as error:
        errors = [replace(fault, message=reworded(fault.message)) for fault in error.errors]
        refusal = InvalidPuzzleError(errors, error.kind, error.title, error.clues)
        return {
            "record": failure_record("<text>", "invalid", refusal),
            "notes": _notes("error", errors),
            "categories": error._found_categories,
        }
    except PyrulesError as error:
        return {"error": reworded(str(error))}


def _puzzle(request: Request) -> Puzzle:
    return loads(request.get("text", ""))


def _read(request: Request, seconds: float) -> Reply:
    puzzle = _puzzle(request)
    with budget(_TYPING_SECONDS):
        picture = blocks.picture(puzzle)
    result = solve(puzzle, timeout=min(seconds, _TYPING_SECONDS))
    return _reply(result, _solved(result), [picture])


def _picture(request: Request, _seconds: float) -> Reply:
    return {"blocks": [blocks.picture(_puzzle(request))]}


def _solve(request: Request, seconds: float) -> Reply:
    result = solve(_puzzle(request), timeout=seconds)
    return _reply(result, _solved(result), blocks.of_result(result))


def _solved(result: Result) -> list[solving.Paragraph]:
    return [solving.answers(result, _PLAIN), *solving.solutions(result._puzzle, result, _PLAIN)]


def _check(request: Request, seconds: float) -> Reply:
    puzzle = _puzzle(request)
    found = check(puzzle, timeout=seconds)
    report = [*reasoning.check_paragraphs(puzzle, found, _PLAIN), *reasoning.check_findings(found)]
    return _reply(found.result, report, blocks.of_check(found))


def _explain(request: Request, seconds: float) -> Reply:
    explanation = explain(_puzzle(request), timeout=seconds)
    report = [reasoning.step_lines(explanation.steps), reasoning.ending(explanation)]
    return _reply(explanation.result, report, blocks.of_explanation(explanation))


def _reply(result: Result, report: list[solving.Paragraph], shown: list[blocks.Block]) -> Reply:
    puzzle = result._puzzle
    verdict = list(map(reworded, solving.verdict(result, _PLAIN)))
    return {
        "record": result_record(puzzle, result),
        "report": solving.joined([*report, verdict]),
        "verdict": verdict,
        "blocks": shown,
        "notes": _notes("warning", result.warnings),
        "story": puzzle.story,
        "categories": puzzle._program.found_categories,
    }


def _notes(level: str, diagnostics: Iterable[Diagnostic]) -> list[Reply]:
    return [
        {"level": level, "line": d.line, "column": d.column, "width": d.width, "message": d.message}
        for d in diagnostics
    ]


def _generate(request: Request, seconds: float) -> Reply:
    try:
        return {"text": fulfil(ordered(request), secrets.randbelow(10**9), seconds).text}
    except LimitError as error:
        return {"error": f"{error}; try again, or choose a smaller size or any difficulty"}


def _file(form: Any, request: Request, seconds: float) -> Reply:
    paper: Any = request.get("paper", "a4")
    has_key = bool(request.get("solution"))
    content = render(_puzzle(request), form, solution=has_key, paper=paper, timeout=seconds)
    return {"file": b64encode(content).decode()}


ACTIONS: dict[str, Callable[[Request, float], Reply]] = {
    "kinds": lambda _request, _seconds: offers(),
    "grades": lambda request, _seconds: {"grades": grades(ordered(request))},
    "read": _read,
    "picture": _picture,
    "solve": _solve,
    "check": _check,
    "explain": _explain,
    "generate": _generate,
    **{form: partial(_file, form) for form in ("svg", "pdf", "html")},
}
