"""Puzzles as SVG, PDF and playable pages."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from .._bridge.requests import puzzle_budget
from .._deadline import allowance, budget
from .._drawing.articles import Article, answer_article, puzzle_article, title_of
from .._drawing.booklet import booklet
from .._drawing.pages import Paper, whole_sheet
from .._drawing.scene import Scene, scene_of
from .._drawing.svg import svg
from .._errors import LimitError, RequestError, SetupError
from .._limits import DEFAULT_SECONDS
from .._puzzle import Puzzle
from .._syntax.text import clean
from .answers import assigned
from .classifying import grade_of
from .solving import solve

_ENDINGS = {"unique": "the answer", "optimal": "a best answer", "none": "no solution"}


def render(
    puzzles: Puzzle | Iterable[Puzzle],
    form: Literal["svg", "pdf", "html"] = "svg",
    *,
    solution: bool = False,
    paper: Literal["a4", "letter"] = "a4",
    per_page: int | None = None,
    title: str | None = None,
    timeout: float | None = DEFAULT_SECONDS,
) -> bytes:
    """The content of a file that shows the puzzles. A playable page holds just one."""
    if form not in ("svg", "pdf", "html") or paper not in ("a4", "letter"):
        raise RequestError("the form must be svg, pdf or html, and the paper a4 or letter")
    if per_page not in (None, 1, 2, 4, 6):
        raise RequestError("a page holds 1, 2, 4 or 6 puzzles")
    listed = [puzzles] if isinstance(puzzles, Puzzle) else puzzles
    timed = [(puzzle, timeout) for puzzle in listed]
    return render_within(timed, form, solution, paper, per_page, title)


def render_within(
    timed: list[tuple[Puzzle, float | None]],
    form: str,
    solution: bool,
    paper: str = "a4",
    per_page: int | None = None,
    title: str | None = None,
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
            from .._drawing.pdf import measure, pdf
    except ImportError:
        raise SetupError("PDF needs ReportLab: install the extra called pdf") from None
    is_booklet = len(timed) > 1 and form == "pdf"
    puzzles, answers, spare = [], [], 0.0
    for number, (puzzle, seconds) in enumerate(timed, 1):
        with puzzle_budget(seconds):
            scene = scene_of(puzzle, seconds)
            article = puzzle_article(scene)
            own = number if len(timed) > 1 else None
            if solution or is_booklet:
                answers.append(replace(_answer(scene, is_booklet, seconds), number=own))
            label = grade_of(puzzle) if form == "pdf" else None
            puzzles.append(replace(article, number=own, grade=label))
            spare += allowance(None) or math.inf
    title = " ".join(clean(title or "").split()) or ("Puzzles" if is_booklet else puzzles[0].title)
    with budget(spare):
        if form == "svg":
            return svg([*map(whole_sheet, puzzles + answers)], title).encode()
        return pdf(booklet(puzzles, answers, title, Paper.named(paper, measure), per_page), title)


def _answer(scene: Scene, is_under_heading: bool, timeout: float | None) -> Article:
    puzzle = scene.layout.puzzle
    result = solve(puzzle, timeout=timeout)
    if result.status == "timeout":
        raise LimitError(f"time ran out while solving {puzzle.file}:{puzzle.line}")
    title = title_of(scene)
    if not (is_under_heading and result.status == "unique"):
        title += f": {_ENDINGS.get(result.status, 'one answer')}"
    found = next(iter(result.solutions), None)
    values = None if found is None else assigned(scene.layout, found)[0]
    return answer_article(scene, title, found, values, result.answers)
