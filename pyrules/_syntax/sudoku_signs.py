"""The signs that only a sudoku has: more blanks, and letters for numbers."""

from collections.abc import Sequence
from string import ascii_uppercase

Tokens = list[list[int | str]]

_BLANKS = ("-", "*", "?", "X", "O")


def sudoku_tokens(rows: Tokens) -> tuple[Tokens, str | None]:
    """The rows with dots and numbers from 1; and a note, if a digit then has another value."""
    side = len(rows)
    used = {token for row in rows for token in row}
    letters = {token for token in used if isinstance(token, str) and token.isalpha()} - {"X"}
    meanings: dict[int | str, int | str] = dict.fromkeys(_BLANKS, ".")
    note = None
    if letters and side > 9:
        signs: Sequence[int | str] = [*range(1, 10), *ascii_uppercase][:side]
        if not any(isinstance(token, int) and token for token in used):
            signs = ascii_uppercase[:side]
        elif 0 in used and signs[-1] not in used and not _is_blank(0, rows):
            signs = [0, *signs[:-1]]
            note = f"the signs 0 to {signs[-1]} were read as 1 to {side}, and are shown so"
        meanings |= {sign: value for value, sign in enumerate(signs, 1)}
        if _is_blank("X", rows):
            meanings["X"] = "."
    return [[meanings.get(token, token) for token in row] for row in rows], note


def _is_blank(sign: int | str, rows: Tokens) -> bool:
    """A sign that repeats in a row is the blank, unless the board has dots for that."""
    return any(row.count(sign) > 1 for row in rows) and not any("." in row for row in rows)
