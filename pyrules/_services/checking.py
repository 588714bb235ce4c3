"""Spare clues, conflicts, and what several solutions share."""

from dataclasses import replace

from .._bridge import services
from .._bridge.findings import Findings
from .._bridge.requests import ask
from .._layout import Layout, parts, with_instances
from .._limits import DEFAULT_SECONDS
from .._puzzle import Puzzle
from .._results import Check, Engine, Part
from .answers import assigned
from .solving import known_engine, result_of


def check(
    puzzle: Puzzle, *, engine: Engine = "auto", timeout: float | None = DEFAULT_SECONDS
) -> Check:
    """Solve, and then find the spare clues, a conflict, or where the solutions differ."""
    findings = ask(services.Check(known_engine(engine)), puzzle, timeout)
    result = result_of(puzzle, findings, engine)
    if result.status == "none":
        return Check(result, conflict=_conflict(puzzle, findings))
    if result.status == "unique":
        redundant = parts(puzzle, findings.redundant)
        if not findings.all_tried:
            return Check(result, so_far=tuple(part.text for part in redundant))
        removable = None if findings.removable is None else parts(puzzle, findings.removable)
        return Check(result, redundant, removable)
    if result.status != "multiple":
        return Check(result)

    layout = Layout(puzzle, findings)
    first, second = (assigned(layout, solution)[0] for solution in result.solutions)
    differences = tuple(layout.variables[p].name for p in first if first[p] != second[p])
    facts = {pair: layout.fact(*pair) for pair in findings.shared}
    shared = tuple(layout.fact_text(*pair) for pair, fact in facts.items() if fact[1] != fact[2])
    if not findings.all_tried:
        return Check(result, differences=differences, so_far=shared)
    found = Check(result, differences=differences, shared=shared)
    for place, value, left in findings.suggestions:
        found = replace(found, suggestion=layout.fact_text(place, value), settles=left == 1)
        if puzzle.categories:
            from .suggesting import in_english

            found = replace(found, sentence=in_english(puzzle, layout.fact(place, value), timeout))
    return found


def quick_conflict(puzzle: Puzzle, engine: Engine, seconds: float) -> tuple[Part, ...] | None:
    """The conflict in a puzzle that has no solution, if it is found in so many seconds."""
    return _conflict(puzzle, ask(services.Conflict(engine), puzzle, seconds))


def _conflict(puzzle: Puzzle, findings: Findings) -> tuple[Part, ...] | None:
    stages = findings.conflicts
    # Both the clues and the givens must have been cut down; the rules are a bonus.
    blamed = parts(puzzle, [label for stage in stages for label in stage])
    return with_instances(puzzle, blamed, findings.cases) if stages[1:] else None
