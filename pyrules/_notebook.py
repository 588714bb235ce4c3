"""Pictures in Jupyter, which looks for them on the puzzle and the result themselves."""

from ._bridge.requests import puzzle_budget
from ._drawing.articles import answer_article, puzzle_article, title_of
from ._drawing.pages import whole_sheet
from ._drawing.scene import scene_of
from ._drawing.svg import svg
from ._limits import DEFAULT_SECONDS
from ._puzzle import Puzzle
from ._results import Result, Solution
from ._services.answers import assigned


def show_in_notebooks() -> None:
    """Lend those classes their pictures, so that they need not know how to draw."""
    Puzzle._repr_svg_ = _picture  # type: ignore[attr-defined]
    Result._repr_svg_ = _result_picture  # type: ignore[attr-defined]


def _result_picture(result: Result) -> str:
    return _picture(result._puzzle, next(iter(result.solutions), None), f": {result.status}")


def _picture(puzzle: Puzzle, solution: Solution = None, note: str = "") -> str:
    with puzzle_budget(DEFAULT_SECONDS):
        scene = scene_of(puzzle, DEFAULT_SECONDS)
        values = None if solution is None else assigned(scene.layout, solution)[0]
        title = title_of(scene) + note
        article = answer_article(scene, title, solution, values) if note else puzzle_article(scene)
        return svg([whole_sheet(article)], title, 560)
