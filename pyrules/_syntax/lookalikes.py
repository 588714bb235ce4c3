"""Rows that look like something else: `# . 3` like a comment, and `- - -` like a border.

The width of the board tells which they are.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import takewhile

from .margins import Shape
from .rows import fields_of, is_ruled, plain_signs, unpacked
from .statements import uncommented
from .text import Line

_HASH = re.compile(r"(?<!\S)#(?!\S)")
_FIELD = re.compile(r"\S?|-?\d+|[\d\\]+[^\s.]?|[A-Za-z]\d+")
_ONE_SIGN = re.compile(r"[\s|]*([-_*~])(?:[\s|]|\1)*")
_UNSPACED = re.compile(r"\s*([_*~])\1{2,}\s*")

_AS_COMMENT = "this # was read as the start of a comment; if it is no cell, write X, and a full row"
_AS_BORDER = "this was read as a border; if it is a row of the board, write . for each blank"
_AS_CELLS = "this was read as a row of cells; if it is not, remove it or give the board's `size`"


@dataclass(frozen=True)
class _Choice:
    line: Line
    plain: Line | None
    """The row if its `#` starts a comment, or None for a comment or a border."""
    longer: list[Line]
    """Its other readings, the longest first."""
    is_plain_border: bool = False
    """Whether it repeats one sign, which is no cell elsewhere on the board."""

    @property
    def after_hash(self) -> list[str]:
        return self.line.text[len(uncommented(self.line.text)) :].split()[1:]

    @property
    def has_plain_use(self) -> bool:
        """Whether anyone would write this as a comment or a border."""
        if "#" not in self.line.text:
            return True
        return bool(self.after_hash) and not {".", "_", "#"} & set(self.after_hash)


def may_be_row(line: Line, above: Sequence[Line] = ()) -> bool:
    """Whether a line that looks like a comment or a border may hold cells."""
    text = plain_signs(uncommented(line.text))
    if text.strip():
        return bool(_ONE_SIGN.fullmatch(text))
    return bool(_with_hashes(line, _words(above)))


def chosen_rows(lines: Sequence[Line], shape: Shape) -> tuple[list[Line], list[tuple[Line, str]]]:
    """The lines that are rows, without their comments; and a doubt about each that is a guess."""
    choices = _choices(lines, shape)
    plain = [choice.plain for choice in choices if choice.plain]
    doubtful = [choice for choice in choices if choice.longer]
    borders = [choice.line for choice in choices if choice.is_plain_border]
    if not (doubtful or (borders and plain)):
        return plain, []

    def length(line: Line) -> int:
        return len(unpacked([fields_of(line)], shape.width, shape.has_digits)[0])

    sure = [c.plain for c in choices if c.plain and c.plain.text.strip() and not c.longer]
    widths = Counter(map(length, sure or [choice.longer[0] for choice in doubtful] or plain))
    width = shape.width or widths.most_common(1)[0][0]
    taken = {c.line: row for c in doubtful for row in c.longer[::-1] if length(row) == width}
    full = [row for choice in choices if (row := taken.get(choice.line, choice.plain))]
    plain_fits = shape.fits([length(line) for line in plain]) if plain else bool(shape.height)
    is_pinned = bool(plain) and shape.settles_height
    is_numbered = not sure and all(c.plain and c.has_plain_use for c in doubtful)
    if plain_fits and (is_numbered or not shape.fits([length(line) for line in full])):
        full, taken = plain, {}
    doubts = [(line, _AS_BORDER) for line in borders if not is_pinned and length(line) == width]
    for choice in doubtful:
        if choice.plain and choice.line not in taken:
            has_words = any(word.islower() for word in choice.after_hash) and not is_numbered
            is_sure = has_words or (is_pinned and (shape.has_digits or choice.has_plain_use))
            doubts += [] if is_sure else [(choice.line, _AS_COMMENT)]
        elif is_pinned:
            pass
        elif choice.line in taken:
            if choice.has_plain_use and not (choice.plain or shape.height):
                doubts.append((choice.line, _AS_CELLS))
        # With one cell too many, it is a row that was put out of use.
        elif "." in choice.after_hash and length(choice.longer[0]) != width + 1:
            doubts.append((choice.line, _AS_COMMENT))
    return full, doubts


def _choices(lines: Sequence[Line], shape: Shape) -> list[_Choice]:
    cut = [Line(line.number, uncommented(line.text)) for line in lines]
    is_border = [is_ruled(line.text) or bool(_UNSPACED.fullmatch(line.text)) for line in cut]
    rows = [line for line, border in zip(cut, is_border, strict=True) if not border]
    written = plain_signs("".join(row.text for row in rows))
    blanks = [sign for sign in ("-_*" if shape.has_digits else "_~") if sign in written]
    words = _words(rows) if any("#" in line.text for line in lines) else set()
    banners = _banners(lines)
    choices = []
    for line, row, border in zip(lines, cut, is_border, strict=True):
        if border:
            sign = _ONE_SIGN.fullmatch(plain_signs(row.text))
            is_cells = sign is not None and sign[1] in blanks
            choices.append(_Choice(line, None, [row] * is_cells, bool(sign) and not is_cells))
            continue
        is_bare = line.text.strip() == "#" and shape.width != 1
        longer = [] if is_bare or line in banners else _with_hashes(line, words)
        choices.append(_Choice(line, row if row.text.strip() or row == line else None, longer))
    return choices


def _banners(lines: Sequence[Line]) -> set[Line]:
    """Lines of nothing but `#` that stand apart from the board, above it or below."""
    banners = set()
    for ordered in (lines, lines[::-1]):
        outer = list(takewhile(lambda line: set(line.text.split()) == {"#"}, ordered))
        while (
            0 < len(outer) < len(lines) and abs(outer[-1].number - ordered[len(outer)].number) < 2
        ):
            outer.pop()
        banners.update(outer)
    return banners


def _with_hashes(line: Line, words: Collection[str]) -> list[Line]:
    """The line up to its end, or to a later comment, if all of that can be cells."""
    starts = [match.start() for match in _HASH.finditer(line.text)]
    if not starts:
        return []
    odd = (c.start for c in fields_of(line) if not (_FIELD.fullmatch(c.text) or c.text in words))
    limit = next(odd, len(line.text))
    ends = [end for end in [*starts[1:], len(line.text)] if end <= limit]
    return [Line(line.number, line.text[:end]) for end in ends[:-3:-1]]


def _words(lines: Sequence[Line]) -> set[str]:
    """Words that stand for cells in these rows."""
    return {
        word for line in lines for word in re.findall(r"(?<!\S)[^\W\d]\w+", uncommented(line.text))
    }
