"""A logic-programming rules engine for puzzles.

    puzzle = pyrules.load("einstein.puz")
    result = pyrules.solve(puzzle)

The names in `__all__` are the whole public interface. Prolog starts on first use.
"""

from ._errors import (
    Diagnostic,
    InvalidPuzzleError,
    LimitError,
    PyrulesError,
    RequestError,
    SetupError,
)
from ._loading import load, load_all, loads
from ._puzzle import Category, Clue, Puzzle
from ._results import Answer, Result, Stats
from ._services.exporting import to_prolog
from ._services.solving import solutions, solve
from ._version import __version__

__all__ = [
    "Answer",
    "Category",
    "Clue",
    "Diagnostic",
    "InvalidPuzzleError",
    "LimitError",
    "Puzzle",
    "PyrulesError",
    "RequestError",
    "Result",
    "SetupError",
    "Stats",
    "__version__",
    "load",
    "load_all",
    "loads",
    "solutions",
    "solve",
    "to_prolog",
]
