"""Equations between words, set out as sums with a square for each letter."""

import re
from collections.abc import Mapping, Sequence

from .shapes import Path, Shape, Text, box
from .sheet import Sheet, framed, stacked

_SIGNS = {"*": "×", "-": "–", "/": "÷"}
_IN_COLUMNS = re.compile(r"\w+(?: [-+] \w+){1,7} = \w+|\w+ \* \w+ = \w+")
_SQUARES_IN_LINE = 14


def sums(equations: Sequence[str], digits: Mapping[str, str], key: Sheet) -> Sheet:
    """The equations above the key, whose squares are smaller."""
    forms = ((_in_columns if _IN_COLUMNS.fullmatch(text) else _in_line, text) for text in equations)
    parts = [framed(form(re.findall(r"\w+|\S", text.upper()), digits), 0) for form, text in forms]
    widest = max(part.width for part in parts)
    return stacked([*parts, key.scaled(min(max(widest / key.width, 0.6), 0.8))], 0.4)


def _in_columns(tokens: list[str], digits: Mapping[str, str]) -> list[Shape]:
    words, signs = tokens[::2], ["", *tokens[1::2]]
    right = 1 + max(map(len, words))
    shapes: list[Shape] = []
    for row, (sign, word) in enumerate(zip(signs, words, strict=True)):
        y = row * 1.1 + 0.2 * (sign == "=")
        shapes += _word(word, right - len(word), y, digits)
        if sign == "=":
            shapes.append(Path(((0, y - 0.15), (right, y - 0.15)), "ink", 0.05))
        elif sign:
            shapes.append(_sign(sign, 0, y))
    return shapes


def _in_line(tokens: list[str], digits: Mapping[str, str]) -> list[Shape]:
    shapes: list[Shape] = []
    x, y = 0, 0.0
    for token in tokens:
        if x and x + len(token) > _SQUARES_IN_LINE:
            x, y = 0, y + 1.2
        shapes += _word(token, x, y, digits) if token.isalnum() else [_sign(token, x, y)]
        x += len(token)
    return shapes


def _sign(sign: str, x: float, y: float) -> Text:
    return Text(x + 0.5, y + 0.5, _SIGNS.get(sign, sign), 0.7)


def _word(word: str, left: int, y: float, digits: Mapping[str, str]) -> list[Shape]:
    shapes: list[Shape] = []
    for x, letter in enumerate(word, left):
        if letter.isdecimal():
            shapes.append(Text(x + 0.5, y + 0.5, letter, 0.58, bold=True))
            continue
        shapes.append(Path(box(x, y, x + 1, y + 1), "ink", 0.025))
        shapes.append(Text(x + 0.09, y + 0.23, letter, 0.34, "start", bold=True))
        if letter in digits:
            shapes.append(Text(x + 0.62, y + 0.62, digits[letter], 0.58, colour="answer"))
    return shapes
