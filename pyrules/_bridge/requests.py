"""Requests to the Prolog services, and the faults that they find."""

import math
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from .._deadline import allowance, budget
from .._errors import Diagnostic, InvalidPuzzleError
from .._puzzle import Puzzle, line_of
from .._terms import Fact, Term
from . import runtime
from .findings import Findings
from .services import Service

RuleFiles = Sequence[tuple[str, str]]


def ask(
    service: Service, puzzle: Puzzle, timeout: float | None, into: Findings | None = None
) -> Findings:
    """Run a service on a puzzle, which Prolog may yet find to be malformed."""
    facts, files = puzzle._program.facts, puzzle._program.rule_files
    findings = send(service, puzzle.kind, facts, files, timeout, into)
    if problems := findings.problems:
        errors = [_locate(where, message, puzzle) for where, message in problems]
        raise InvalidPuzzleError(dict.fromkeys(errors), puzzle.kind, puzzle.title)
    return findings


@contextmanager
def puzzle_budget(seconds: float | None) -> Iterator[None]:
    """One budget for all the work on a puzzle. Starting Prolog is no part of that."""
    runtime.start()
    with budget(seconds):
        yield


def send(
    service: Service,
    kind: str,
    facts: Sequence[Fact],
    files: RuleFiles,
    timeout: float | None,
    into: Findings | None = None,
) -> Findings:
    """Make one call across the bridge, within `timeout` and the budget that is in force."""
    timeout = allowance(timeout)
    runtime.start()
    request: runtime.Request = {
        "service": service if isinstance(service, str) else type(service).__name__.lower(),
        "kind": kind,
        "facts": list(facts),
        "files": [("file", path, text) for path, text in files],
        "seconds": "none" if timeout is None or math.isinf(timeout) else min(timeout, 1e9),
        "options": {} if isinstance(service, str) else service._asdict(),
    }
    findings, started = into or Findings(), time.perf_counter()
    runtime.call(request, findings.add)
    findings.seconds = time.perf_counter() - started
    return findings


def in_rule_file(where: Term, message: str, files: RuleFiles) -> Diagnostic:
    """Locate a fault in a user's Prolog file."""
    match where:
        case ("source", str(path), int(line), int(column)):
            pass
        case _:
            path, line, column = files[0][0], 1, 1
    lines = dict(files).get(path, "").split("\n")
    source = lines[line - 1] if 0 < line <= len(lines) else ""
    return Diagnostic(path, line, column, message, source)


def _locate(where: Term, message: str, puzzle: Puzzle) -> Diagnostic:
    program = puzzle._program
    width = 1
    match where:
        case ("source", *_):
            return in_rule_file(where, message, program.rule_files)
        case ("in", int(line), ("text", str(text))) if found := re.search(
            rf"(?<!\w){re.escape(text)}(?!\w)", program.lines.get(line, ""), re.IGNORECASE
        ):
            column, width = found.start() + 1, len(text)
        case ("in", int(key), _) | ("line", int(key)):
            line, column = line_of(key), 1
        case ("rim", side, index):
            return _locate(("item", side, index), message, puzzle)
        case ("item", directive, _) if where not in program.locations:
            return _locate(directive, message, puzzle)
        case ("cell", row, _) if where not in program.locations:
            return _locate(("row", row), message, puzzle)
        case _:
            line, column = program.locations.get(where, (puzzle.line, 1))
    return Diagnostic(puzzle.file, line, column, message, program.lines.get(line, ""), width)
