"""Which way a comparing word points along the row."""

from .grid import Grid
from .lexicon import Comparative

# What a row may be ordered by. An age is left to time, so that "older" and "newer" agree.
_MEASURES = ("time", "money", "length", "height", "weight", "speed", "temperature", "size", "rank")
_VAGUE = ("any", "named", "row")


def told_sign(word: Comparative, grid: Grid) -> int | None:
    """As the story has it, which may start the row at the oldest, the top or the right.

    It is 0 if the story leaves the word in doubt, and None if it says nothing of it.
    """
    first = grid.first_end
    if first is None:
        return None
    own, theirs = _signs(word), _signs(first)
    if own.keys() == theirs.keys() == {"row"}:
        return -own["row"] * theirs["row"] if word.is_sided else None
    # "Before" and "first" follow the numbers, unless those run from the last.
    if "row" in own and own.get("rank") == own["row"]:
        return 0 if theirs.get("rank") == theirs.get("row") == 1 else None
    shared = [sense for sense in own if sense in theirs and sense not in _VAGUE]
    return -own[shared[0]] * theirs[shared[0]] if shared else None


def measure_of(word: Comparative, grid: Grid) -> tuple[str, int] | None:
    """What the word could order the row by, where a story has nothing else to compare."""
    has_order = grid.scales or grid.is_circle or grid.first_end
    if has_order or len(grid.categories) > 1 or not grid.story:
        return None
    signs = _signs(word)
    return next(((sense, signs[sense]) for sense in _MEASURES if sense in signs), None)


def _signs(word: Comparative) -> dict[str, int]:
    signs: dict[str, int] = {}
    for choice in word.fits:
        signs |= {s: sign for s, sign in choice.items() if s[-1] != "?" and s not in signs}
    return signs
