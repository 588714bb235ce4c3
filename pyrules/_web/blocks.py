"""Results in blocks that a page can fit to any width. static/workbench/blocks.js shows them."""

import sys
from collections.abc import Iterable, Iterator
from typing import Any

from .._deadline import allowance
from .._drawing.articles import title_of
from .._drawing.figures import scene_shapes
from .._drawing.scene import scene_of
from .._drawing.sheet import framed
from .._drawing.svg import SCALE, svg
from .._errors import LimitError
from .._puzzle import Puzzle
from .._report import reasoning, solving
from .._report.plans import plan_parts
from .._report.solutions import Display
from .._report.style import Style
from .._results import Check, Explanation, Result, Solution
from .._services.answers import assigned
from .._wording import listed

Block = dict[str, Any]


def picture(puzzle: Puzzle, solution: Solution = None) -> Block:
    """The board, with the solution if one is given; as text, if time is short."""
    try:
        scene = scene_of(puzzle, allowance(None))
        values = None if solution is None else assigned(scene.layout, solution)[0]
        if not (shapes := scene_shapes(scene, values)):
            return {"lines": ["This puzzle has no picture. Solve answers its questions."]}
        sheet = framed(shapes, 0.3)
        label = f"{title_of(scene)}: {'the puzzle' if solution is None else 'a solution'}"
        return {"picture": svg([sheet], label, round(sheet.width * SCALE)), "label": label}
    except LimitError:
        if solution is None:
            return {"lines": ["There was no time to draw it."]}
        return {"text": "\n".join(Display(puzzle, Style()).lines(solution))}


def of_result(result: Result) -> list[Block]:
    return [*_paragraphs([solving.answers(result, Style())]), *_solutions(result)]


def of_check(check: Check) -> list[Block]:
    findings = reasoning.check_findings(check, columns=sys.maxsize)
    if check.differences and not check.result._puzzle.categories:
        findings.append([f"These two solutions differ at {listed(check.differences)}."])
    return [*_paragraphs(findings), *_solutions(check.result)]


def of_explanation(explanation: Explanation) -> list[Block]:
    grade = [f"Its grade is {explanation.grade}."] if explanation.grade else []
    return [
        *_paragraphs([grade]),
        {"steps": [step.text for step in explanation.steps]},
        *_paragraphs([reasoning.ending(explanation)]),
    ]


def _paragraphs(paragraphs: Iterable[list[str]]) -> list[Block]:
    return [{"lines": lines} for lines in paragraphs if lines]


def _solutions(result: Result) -> Iterator[Block]:
    # The objective and the broken wishes are those of the first.
    puzzle, found = result._puzzle, result.solutions[: 2 if result.objective is None else 1]
    is_table = bool(puzzle.categories or puzzle._program.outline)
    for number, (solution, other) in enumerate(zip(found, reversed(found), strict=True), 1):
        if len(found) > 1:
            yield {"heading": f"Solution {number}" + ", with * where the other differs" * is_table}
        if outline := puzzle._program.outline:
            for title, rows, below in plan_parts(outline, solution, other):
                yield from [{"table": rows, "label": title}] * bool(rows)
                yield from _paragraphs([[line for line in below if line]])
            continue
        if puzzle.categories:
            yield {"table": Display(puzzle, Style()).marked_rows(solution, other), "label": ""}
        if len(found) == 1 or not is_table:
            yield picture(puzzle, solution)
