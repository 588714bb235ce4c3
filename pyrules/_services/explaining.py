"""Explanations, and the grades that rest on them."""

from collections import Counter
from dataclasses import replace
from math import floor

from .._bridge.requests import ask, puzzle_budget
from .._errors import LimitError, RequestError
from .._layout import Layout
from .._limits import DEFAULT_SECONDS
from .._puzzle import Puzzle
from .._results import GRADES, Explanation, Grading, Step
from .narration import Narrator
from .proving import PROOF, proof_steps
from .solving import result_of

# How a step compares with the easiest of its rung; and the effort that is halfway through a grade.
_EFFORTS = {"single": 3, "subset": 5, "two together": 2, "rule of 45": 2, "contradiction": 3}
_EFFORTS |= {"swordfish": 2, "XYZ-wing": 2, "jellyfish": 3, "case split": 10}
_HALFWAY = (50, 25, 12, 12)
WIDE = "steps cross off single values, so they need all values to lie within a range of 4,096"


def explain(puzzle: Puzzle, *, timeout: float | None = DEFAULT_SECONDS) -> Explanation:
    """Solve the puzzle step by step, always by the easiest step that there is."""
    steps: list[Step] = []
    with puzzle_budget(timeout):
        findings = ask("explain", puzzle, timeout)
        if (end := findings.end) == "wide":
            raise RequestError(WIDE)
        narrator = Narrator(Layout(puzzle, findings))
        result = result_of(puzzle, findings)
        try:
            narrator.tell(findings.steps, steps)
        except LimitError:
            end, result = None, replace(result, stopped="time")
    # Nobody fills in the other blocks of a grid once those of the first category are done.
    while end == "solved" and steps and steps[-1].crosses and not steps[-1].removes:
        steps.pop()
    steps += proof_steps(puzzle, findings.proofs)
    hardest = max((step.rung for step in steps), default=1)
    grade = GRADES[hardest - 1] if end == "solved" else None
    return Explanation(result, tuple(steps), end is not None, grade)


def grade(puzzle: Puzzle, *, timeout: float | None = DEFAULT_SECONDS) -> Grading:
    """Grade the puzzle by the hardest step that its explanation needs."""
    explanation = explain(puzzle, timeout=timeout)
    steps = sorted(
        (s for s in explanation.steps if s.technique != PROOF), key=lambda step: step.rung
    )
    counts = tuple(Counter(step.technique for step in steps).items())
    is_known = explanation.complete or any(step.rung > 1 for step in steps)
    by_propagation = explanation.grade == "easy" if is_known else None
    score = _score(steps) if explanation.grade else None
    return Grading(explanation.result, explanation.grade, counts, by_propagation, score)


def _score(steps: list[Step]) -> float:
    """Each grade has a quarter of the range, which more and harder steps fill ever more slowly."""
    rung = max((step.rung for step in steps), default=1)
    effort = sum(_EFFORTS.get(step.technique, 1) * 4 ** (step.rung - rung) for step in steps)
    return floor(250 * (rung - 1 + effort / (effort + _HALFWAY[rung - 1]))) / 10
