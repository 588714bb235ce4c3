"""What the workbench asks of a worker. Puzzles come as text, and may load no file."""

import secrets
from base64 import b64encode
from typing import Any

from .._bridge.kinds import all_kinds
from .._bridge.requests import puzzle_budget
from .._errors import InvalidPuzzleError, PyrulesError
from .._loading import loads
from .._report import reasoning, solving
from .._report.records import failure_record, result_record
from .._report.style import Style
from .._services.checking import check
from .._services.explaining import explain
from .._services.generating import generate
from .._services.rendering import render
from .._services.solving import solve

ACTIONS = ("kinds", "read", "solve", "check", "explain", "generate", "svg", "pdf", "html")
_TYPING_SECONDS = 2.0


def act(action: Any, request: dict[str, Any], seconds: float) -> dict[str, Any]:
    seconds = min(seconds, _TYPING_SECONDS) if action == "read" else seconds
    try:
        with puzzle_budget(seconds):
            return _act(action, request, seconds)
    except InvalidPuzzleError as error:
        return {"record": failure_record("<text>", "invalid", error)}
    except PyrulesError as error:
        return {"error": str(error)}


def _act(action: Any, request: dict[str, Any], seconds: float) -> dict[str, Any]:
    if action == "kinds":
        return {"kinds": [kind.name for kind in all_kinds() if kind.options]}
    if action == "generate":
        kind, difficulty = request.get("kind", ""), request.get("difficulty") or None
        seed = secrets.randbelow(10**9)
        return {"text": generate(kind, seed=seed, difficulty=difficulty, timeout=seconds).text}
    puzzle, style = loads(request.get("text", "")), Style()
    if action in ("svg", "pdf", "html"):
        return {"file": b64encode(render(puzzle, action, timeout=seconds)).decode()}
    if action == "check":
        found = check(puzzle, timeout=seconds)
        result = found.result
        paragraphs = [
            *reasoning.check_paragraphs(puzzle, found, style),
            *reasoning.check_findings(found),
        ]
    elif action == "explain":
        explanation = explain(puzzle, timeout=seconds)
        result = explanation.result
        paragraphs = [reasoning.step_lines(explanation.steps), reasoning.ending(explanation)]
    else:
        result = solve(puzzle, timeout=seconds)
        paragraphs = [solving.answers(result, style), *solving.solutions(puzzle, result, style)]
    report = solving.joined([*paragraphs, solving.verdict(result, style)])
    return {"record": result_record(puzzle, result), "report": report}
