"""A puzzle's board on a terminal."""

from .._bridge.requests import ask
from .._drawing.scene import scene_in
from .._drawing.terminal import Terminal
from .._errors import InvalidPuzzleError, LimitError
from .._layout import Layout
from .._puzzle import Puzzle


def terminal_of(puzzle: Puzzle, timeout: float | None, has_marks: bool = False) -> Terminal | None:
    """None if it has no board to show, or that cannot be drawn: the puzzle can still be solved."""
    try:
        findings = ask("text_picture", puzzle, timeout)
        if findings.drawn is not None:
            scene = scene_in(Layout(puzzle, findings), findings)
            return Terminal(scene, has_marks) if scene.inputs else None
    except (InvalidPuzzleError, LimitError):
        pass
    return None
