"""A puzzle's board on a terminal."""

from dataclasses import replace

from .._bridge.requests import ask
from .._drawing.scene import scene_in
from .._drawing.terminal import Terminal
from .._errors import Diagnostic, InvalidPuzzleError, LimitError
from .._layout import Layout
from .._puzzle import Puzzle


def terminal_of(
    puzzle: Puzzle,
    timeout: float | None,
    has_marks: bool = False,
    warnings: list[Diagnostic] | None = None,
) -> Terminal | None:
    """None if it has no board to show, or that cannot be drawn: the puzzle can still be solved.

    The faults of a drawing are added to `warnings`.
    """
    try:
        findings = ask("text_picture", puzzle, timeout)
        if findings.drawn is not None:
            scene = scene_in(Layout(puzzle, findings), findings)
            return Terminal(scene, has_marks) if scene.inputs else None
    except InvalidPuzzleError as fault:
        if warnings is not None:
            warnings += [
                replace(error, message=f"the picture failed: {error.message}")
                for error in fault.errors
            ]
    except LimitError:
        pass
    return None
