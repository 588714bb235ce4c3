"""Requests to the Prolog services, and their findings."""

import math
import re
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from .._deadline import allowance, budget
from .._errors import Diagnostic, InvalidPuzzleError, LimitError
from .._puzzle import Puzzle, Term
from . import runtime
from .services import Service

RuleFiles = Sequence[tuple[str, str]]


class Findings:
    """What a service proved, by the name of the finding."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self._arguments: dict[str, list[tuple[Any, ...]]] = defaultdict(list)

    def add(self, term: Term) -> None:
        self._arguments[term[0]].append(term[1:])

    def __contains__(self, name: str) -> bool:
        return name in self._arguments

    def all(self, name: str) -> list[tuple[Any, ...]]:
        """The arguments of each finding with this name."""
        return self._arguments.get(name, [])

    def each(self, name: str) -> list[Any]:
        """The first argument of each finding with this name."""
        return [arguments[0] for arguments in self.all(name)]

    def last(self, name: str, default: Any = None) -> Any:
        """The first argument of the latest finding with this name."""
        return self._arguments[name][-1][0] if name in self else default

    def require_finished(self, when: str) -> None:
        """Raise LimitError if a limit stopped the service; `when` ends the message."""
        if "stopped" in self:
            raise LimitError(f"{self.last('stopped')} ran out {when}")


def ask(
    service: Service, puzzle: Puzzle, timeout: float | None, into: Findings | None = None
) -> Findings:
    """Run a service on a puzzle, which Prolog may yet find to be malformed."""
    facts, files = puzzle._program.facts, puzzle._program.rule_files
    findings = send(service, puzzle.kind, facts, files, timeout, into)
    if problems := findings.all("problem"):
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
    facts: Sequence[Term],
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
    path, line, column = where[1:] if where[0] == "source" else (files[0][0], 1, 1)
    lines = dict(files).get(path, "").split("\n")
    source = lines[line - 1] if 0 < line <= len(lines) else ""
    return Diagnostic(path, line, column, message, source)


def _locate(where: Term, message: str, puzzle: Puzzle) -> Diagnostic:
    program = puzzle._program
    width = 1
    match where:
        case ("source", *_):
            return in_rule_file(where, message, program.rule_files)
        case ("in", line, ("text", text)) if found := re.search(
            rf"(?<!\w){re.escape(text)}(?!\w)", program.lines[line], re.IGNORECASE
        ):
            column, width = found.start() + 1, len(text)
        case ("in", line, _) | ("line", line):
            column = 1
        case ("rim", side, index):
            return _locate(("item", side, index), message, puzzle)
        case ("item", directive, _) if where not in program.locations:
            return _locate(directive, message, puzzle)
        case ("cell", row, _) if where not in program.locations:
            return _locate(("row", row), message, puzzle)
        case _:
            line, column = program.locations.get(where, (puzzle.line, 1))
    return Diagnostic(puzzle.file, line, column, message, program.lines.get(line, ""), width)
