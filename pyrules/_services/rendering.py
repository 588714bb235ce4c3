"""Puzzles as SVG, PDF and playable pages."""

from collections.abc import Iterable
from typing import Literal

from .._drawing.board import Board
from .._drawing.sheet import Sheet, sheet, title_of
from .._drawing.svg import svg
from .._errors import LimitError, RequestError, SetupError
from .._limits import DEFAULT_SECONDS
from .._puzzle import Puzzle
from .._results import Solution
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
    boards = [Board(p, timeout) for p in ([puzzles] if isinstance(puzzles, Puzzle) else puzzles)]
    if not boards or (form == "html" and len(boards) > 1):
        raise RequestError(f"there are {len(boards)} puzzles; choose one, as with --number 1")
    if form == "html":
        from .._web.page import playable_page

        return playable_page(boards[0], solution, timeout).encode()
    is_set = len(boards) > 1
    titles = [f"{n}. " * is_set + title_of(board) for n, board in enumerate(boards, 1)]
    named = list(zip(boards, titles, strict=True))
    sheets = [sheet(board, title, None) for board, title in named]
    answers = [
        _answer(b, title, timeout) for b, title in named if solution or (is_set and form == "pdf")
    ]
    if form == "svg":
        return svg(sheets + answers, titles[0]).encode()
    try:
        from .._drawing.pdf import pdf
    except ImportError:
        raise SetupError("PDF needs ReportLab: install the extra called pdf") from None
    has_grids = any(board.layout.puzzle.categories for board in boards)
    usual = 1 if has_grids or not is_set else 4
    sections = [(sheets, per_page or usual), (answers, 6 if is_set else 2)]
    return pdf(sections, "Puzzles" if is_set else titles[0], paper)


def _answer(board: Board, title: str, timeout: float | None) -> Sheet:
    puzzle = board.layout.puzzle
    result = solve(puzzle, timeout=timeout)
    if result.status == "timeout":
        raise LimitError(f"time ran out while solving {puzzle.file}:{puzzle.line}")
    ending = {"unique": "the answer", "none": "no solution"}.get(result.status, "one answer")
    values = assigned(board.layout, result.solutions[0])[0] if result.solutions else None
    return sheet(board, f"{title}: {ending}", values, words=False)


def notebook_picture(puzzle: Puzzle, solution: Solution = None, note: str = "") -> str:
    """The picture that Jupyter shows."""
    board = Board(puzzle, DEFAULT_SECONDS)
    values = None if solution is None else assigned(board.layout, solution)[0]
    title = title_of(board) + note
    return svg([sheet(board, title, values, words=not note)], title, 480)
