"""A clue that `check` suggests, in English."""

from .._errors import InvalidPuzzleError, LimitError
from .._generate.essence import essence
from .._generate.sentences import Voice
from .._generate.themes import theme_of
from .._puzzle import Puzzle
from .._reading.puzzle_text import read_puzzle, rewritten
from .._syntax.source import lines_of
from .._syntax.text import Line
from .._terms import Term


def in_english(puzzle: Puzzle, fact: tuple[str, Term, Term], timeout: float | None) -> str | None:
    """A sentence that can be added to the logic grid, and then means the fact; if one is found."""
    if fact[0] != "same":
        return None
    sentence = Voice(theme_of(puzzle)).sentence(fact)
    source = lines_of(puzzle)
    added = [Line(source[-1].number + 1, ""), Line(source[-1].number + 2, sentence)]
    try:
        both = read_puzzle(rewritten(puzzle, (*source, *added)), timeout)
    except (InvalidPuzzleError, LimitError):
        return None
    size, before = len(puzzle.categories[0].values), [f for _, f in puzzle._program.formulas()]
    meant = [essence(formula, size) for formula in (*before, fact)]
    read = [essence(formula, size) for _, formula in both._program.formulas()]
    is_sure = len(both.guesses) <= len(puzzle.guesses) and both.categories == puzzle.categories
    return sentence if is_sure and read == meant else None
