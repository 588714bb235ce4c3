"""Colour and tables on a terminal."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import IO

from .._wording import width

_CODES = {"bold": "1", "dim": "2", "red": "1;31", "green": "32", "yellow": "33", "mark": "1;7"}


@dataclass(frozen=True)
class Style:
    """Paints text, or leaves it plain."""

    colour: bool = False

    @classmethod
    def of(cls, stream: IO[str]) -> "Style":
        wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        return cls(wanted and stream.isatty())

    def __call__(self, name: str, text: str) -> str:
        return f"\x1b[{_CODES[name]}m{text}\x1b[0m" if self.colour and text else text


def table(rows: Sequence[Sequence[str]], style: Style) -> list[str]:
    """Rows in aligned columns, at least two spaces apart, under a ruled heading."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    heading, *body = (
        "  ".join(
            field + " " * (size - width(field)) for field, size in zip(row, widths, strict=True)
        )
        for row in rows
    )
    rule = "  ".join("-" * size for size in widths)
    return [style("bold", heading.rstrip()), style("dim", rule), *map(str.rstrip, body)]
