"""The public interface, which the package itself offers."""

from ._errors import (
    Clue,
    Diagnostic,
    InvalidPuzzleError,
    LimitError,
    PyrulesError,
    RequestError,
    SetupError,
)
from ._loading import load, load_all, loads
from ._notebook import show_in_notebooks
from ._puzzle import Category, Puzzle
from ._results import Answer, Check, Explanation, Grading, Hint, Part, Result, Stats, Step, Verdict
from ._services.batches import batch
from ._services.checking import check
from ._services.explaining import explain, grade
from ._services.exporting import to_prolog
from ._services.generating import Generated, generate
from ._services.judging import hint, verify
from ._services.rendering import render
from ._services.solving import solutions, solve
from ._version import __version__

show_in_notebooks()

__all__ = [
    "Answer",
    "Category",
    "Check",
    "Clue",
    "Diagnostic",
    "Explanation",
    "Generated",
    "Grading",
    "Hint",
    "InvalidPuzzleError",
    "LimitError",
    "Part",
    "Puzzle",
    "PyrulesError",
    "RequestError",
    "Result",
    "SetupError",
    "Stats",
    "Step",
    "Verdict",
    "__version__",
    "batch",
    "check",
    "explain",
    "generate",
    "grade",
    "hint",
    "load",
    "load_all",
    "loads",
    "render",
    "solutions",
    "solve",
    "to_prolog",
    "verify",
]
