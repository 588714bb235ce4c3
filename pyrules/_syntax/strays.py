"""A line that is no row, directive or rule: what it is not, and what was perhaps meant."""

import re
from collections.abc import Sequence

from .._wording import closest
from .text import Line, Refusal, fold

_FORMS = {
    "puzzle": 'puzzle sudoku "Title"',
    "use": 'use "rules.pl"',
    "size": "size 9` or `size 4x6",
    "values": "values 1..9",
    "sum": "sum 15",
    "rows": "rows 2,1|3` or `rows [[2, 1], [3]]",
    "columns": "columns 2,1|3` or `columns [[2, 1], [3]]",
    "cols": "cols 2,1|3",
    "let": "let a, b in 1..9",
    "regions": "regions` above a map, with nothing after `regions",
}
_CAGES = "draw the cages under `regions`, and give each a rule such as `cage(A) = 10`"
_VARIANTS = {
    r"diagonals?|sudoku[ -]?x|x[ -]?sudoku": "write `every diagonal is distinct`",
    r"anti[ -]?king|king'?s? move": "write `for every touching a, b: a != b`",
    r"(non|anti)?[ -]?consecutive": "write `for every neighbours a, b: abs(a - b) != 1`",
    r"(anti[ -]?)?knight'?s?": "write `for every knight a, b: a != b`",
    r"killer|cages?": f"write `puzzle killer` if there are no givens, or else {_CAGES}",
    r"jigsaw|irregular": "write `puzzle jigsaw`, and draw its `regions`",
    r"samurai|gattai": "write `puzzle samurai`, with X in the gaps",
    r"windoku|hyper|disjoint": "draw the groups under `regions`, with `every region is distinct`",
    r"futoshiki|greater[ -]than": "write `puzzle futoshiki`, or rules such as `r1c1 < r1c2`",
    r"thermo(meter)?s?": "write a rule such as `thermo(r1c1:r1c3, r2c4)`, from the bulb",
    r"kropki|dots": "write rules such as `white(r1c1, r1c2)` and `all dots are given`",
    r"xv": "write rules such as `x(r1c1, r1c2)`, `v(...)` and `all xv are given`",
    r"sandwich": "write a rule such as `sandwich(r1c1:r1c9) = 12`",
    r"renban": "write a rule such as `renban(r1c1:r1c3, r2c4)`",
    r"whispers?": "write a rule such as `whisper(r1c1:r1c3, r2c4)`",
    r"arrows?": "write a rule such as `arrow(r1c1:r1c3, r2c4)`, from the circle",
}


def variant_advice(text: str) -> str | None:
    """How to state the variant of sudoku that the text names, if it names one."""
    named = (
        advice for name, advice in _VARIANTS.items() if re.search(rf"\b({name})\b", fold(text))
    )
    return next(named, None)


def stray(text: str, has_board: bool, own_directives: Sequence[str]) -> Refusal:
    """The refusal of a line that could not be read as anything."""
    first = re.match(r"[^\W\d_]*", fold(text))
    if keyword := closest(first[0] if first else "", [*_FORMS, *own_directives], 0.74):
        form = f" It is written as `{_FORMS[keyword]}`" if keyword in _FORMS else ""
        remedy = f"did you mean `{keyword}`?{form}"
    elif advice := variant_advice(text):
        remedy = f"for that variant, {advice}"
    else:
        remedy = 'a rule compares two terms, as in a + b = 10, and a note starts with "# "'
    shown = text if len(text) <= 40 else f"{text[:37]}..."
    row = "a row of the board, " if has_board else ""
    return Refusal(f"`{shown}` is not {row}a directive or a rule; {remedy}")


def stray_words(lines: Sequence[Line]) -> list[Line]:
    """The lines that are words, among others that are packed rows."""
    words = [line for line in lines if _is_word(line.text)]
    if len(lines) == 1 and lines[0].text.strip().isalpha() and lines[0].text.isupper():
        return []
    # On a board of letters, a word is as long as some other row of letters.
    lengths = [len(line.text.strip()) for line in lines if _letters(line.text) > 1] if words else []
    return [line for line in words if lengths.count(len(line.text.strip())) < 2]


def _is_word(text: str) -> bool:
    return _letters(text) > 2 and bool(re.fullmatch(r"\s*[^\W\d_]{2}[\w'’-]+[.!?]?\s*", text))


def _letters(text: str) -> int:
    return len({letter for letter in text.upper() if letter.isalpha()})
