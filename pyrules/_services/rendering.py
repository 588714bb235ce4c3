"""Puzzles as SVG, PDF and playable pages."""

import math
from collections.abc import Iterable
from typing import Literal

from .._bridge.requests import puzzle_budget
from .._deadline import allowance, budget
from .._drawing.scene import Scene, scene_of
from .._drawing.sheet import Sheet, sheet, title_of
from .._drawing.svg import svg
from .._errors import LimitError, RequestError, SetupError
from .._limits import DEFAULT_SECONDS
from .._puzzle import Puzzle
from .answers import assigned
from .solving import solve


def render(
    puzzles: Puzzle | Iterable[Puzzle],
    form: Literal["svg", "pdf", "html"] = "svg",
    *,
    solution: bool = False,
    paper: Literal["a4", "letter"] = "a4",
    per_page: int | None = None,
    timeout: float | None = DEFAULT_SECONDS,
) -> bytes:
    """The content of a file that shows the puzzles. A playable page holds just one."""
    if form not in ("svg", "pdf", "html") or paper not in ("a4", "letter"):
        raise RequestError("the form must be svg, pdf or html, and the paper a4 or letter")
    if per_page not in (None, 1, 2, 4, 6):
        raise RequestError("a page holds 1, 2, 4 or 6 puzzles")
    listed = [puzzles] if isinstance(puzzles, Puzzle) else puzzles
    return render_within([(puzzle, timeout) for puzzle in listed], form, solution, paper, per_page)


def render_within(
    timed: list[tuple[Puzzle, float | None]],
    form: str,
    solution: bool,
    paper: str = "a4",
    per_page: int | None = None,
) -> bytes:
    """As `render`, given the seconds that each puzzle may still take."""
    if not timed or (form == "html" and len(timed) > 1):
        raise RequestError(f"there are {len(timed)} puzzles; choose one, as with --number 1")
    if form == "html":
        from .playing import playable_page

        [(puzzle, seconds)] = timed
        with puzzle_budget(seconds):
            return playable_page(scene_of(puzzle, seconds), solution, seconds).encode()
    try:
        if form == "pdf":
            from .._drawing.pdf import pdf
    except ImportError:
        raise SetupError("PDF needs ReportLab: install the extra called pdf") from None
    is_set = len(timed) > 1
    titles, sheets, answers, spare = [], [], [], 0.0
    for number, (puzzle, seconds) in enumerate(timed, 1):
        with puzzle_budget(seconds):
            scene = scene_of(puzzle, seconds)
            titles.append(f"{number}. " * is_set + title_of(scene))
            sheets.append(sheet(scene, titles[-1], None))
            if solution or (is_set and form == "pdf"):
                answers.append(_answer(scene, titles[-1], seconds))
            spare += allowance(None) or math.inf
    with budget(spare):
        if form == "svg":
            return svg(sheets + answers, titles[0]).encode()
        has_grids = any(puzzle.categories for puzzle, _ in timed)
        usual = 1 if has_grids or not is_set else 4
        sections = [(sheets, per_page or usual), (answers, 6 if is_set else 2)]
        return pdf(sections, "Puzzles" if is_set else titles[0], paper)


def _answer(scene: Scene, title: str, timeout: float | None) -> Sheet:
    puzzle = scene.layout.puzzle
    result = solve(puzzle, timeout=timeout)
    if result.status == "timeout":
        raise LimitError(f"time ran out while solving {puzzle.file}:{puzzle.line}")
    ending = {"unique": "the answer", "optimal": "a best answer", "none": "no solution"}.get(
        result.status, "one answer"
    )
    values = assigned(scene.layout, result.solutions[0])[0] if result.solutions else None
    return sheet(scene, f"{title}: {ending}", values, words=False)
