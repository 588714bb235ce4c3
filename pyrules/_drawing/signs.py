"""The signs that a picture can have: each one's shapes, and its letter on a terminal."""

import math
from dataclasses import replace
from typing import NamedTuple

from .shapes import Circle, Path, Point, Shape, box


class _Sign(NamedTuple):
    letter: str
    shapes: tuple[Shape, ...]
    """Round the origin. What is in ink takes the colour of the one who wrote it."""


def _mirrored(*right: Point) -> tuple[Point, ...]:
    return *right, *((-x, y) for x, y in reversed(right))


def _burst(rays: int, outer: float, inner: float) -> tuple[Point, ...]:
    reaches = enumerate([outer, inner] * rays)
    return tuple(
        (reach * math.sin(n * math.pi / rays), -reach * math.cos(n * math.pi / rays))
        for n, reach in reaches
    )


_UPRIGHT = ("north", "east", "south", "west")
_ASLANT = ("north_east", "south_east", "south_west", "north_west")


def _four_ways(
    stem: str, letters: str, *north: Path, ways: tuple[str, ...] = _UPRIGHT
) -> dict[str, _Sign]:
    signs = {}
    for way, letter in zip(ways, letters, strict=True):
        signs[stem + way] = _Sign(letter, north)
        north = tuple(replace(p, points=tuple((-y, x) for x, y in p.points)) for p in north)
    return signs


BEAM = 0.66
"""How wide a ship is."""

_CELL = box(-0.5, -0.5, 0.5, 0.5)
_ARROW = _mirrored((0, -0.32), (0.22, -0.04), (0.06, -0.04), (0.06, 0.32))
_TILTED_ARROW = tuple(((x - y) / math.sqrt(2), (x + y) / math.sqrt(2)) for x, y in _ARROW)
_CROWN = _mirrored((0, -0.32), (0.15, 0.02), (0.36, -0.2), (0.28, 0.28))
_FIR = _mirrored((0, -0.38), (0.2, -0.1), (0.1, -0.1), (0.3, 0.2), (0.05, 0.2), (0.05, 0.38))
_TENT = _mirrored((0, -0.3), (0.36, 0.3), (0.12, 0.3), (0, 0))
_WAVE = tuple((n / 20, 0.06 * math.sin(n * math.pi / 3)) for n in range(-6, 7))
_BOW = tuple(
    (-0.33 * math.cos(n * math.pi / 12), -0.33 * math.sin(n * math.pi / 12)) for n in range(13)
)
_PEARL_LINE = Circle(0, 0, 0.3, "ink", 0.045)
_LESS = Path(((-0.11, 0.08), (0, -0.08), (0.11, 0.08)), "ink", 0.04)

_SIGNS = {
    "fill": _Sign("█", (Path(_CELL),)),
    "tint": _Sign("█", (Path(_CELL, "tint"),)),
    "dot": _Sign("●", (Circle(0, 0, 0.26),)),
    "point": _Sign("·", (Circle(0, 0, 0.06),)),
    "none": _Sign("·", (Circle(0, 0, 0.04),)),
    "pip": _Sign("○", (Circle(0, 0, 0.18, "paper"), Circle(0, 0, 0.18, "ink", 0.05))),
    "black": _Sign("●", (Circle(0, 0, 0.3, "black"), _PEARL_LINE)),
    "white": _Sign("○", (Circle(0, 0, 0.3, "white"), _PEARL_LINE)),
    "queen": _Sign("Q", (Path(_CROWN),)),
    "star": _Sign("★", (Path(_burst(5, 0.36, 0.15)),)),
    "bulb": _Sign("☼", (Circle(0, 0, 0.27, "ink", 0.06), Circle(0, 0, 0.14))),
    "tent": _Sign("▲", (Path(_TENT),)),
    "tree": _Sign("♣", (Path(_FIR, "green"),)),
    "mine": _Sign("¤", (Path(_burst(8, 0.34, 0.14)), Circle(0, 0, 0.21))),
    "water": _Sign("~", (Path(_WAVE, "ink", 0.04, rounded=True),)),
    "falling": _Sign("\\", (Path(((-0.5, -0.5), (0.5, 0.5)), "ink", 0.08, rounded=True),)),
    "rising": _Sign("/", (Path(((-0.5, 0.5), (0.5, -0.5)), "ink", 0.08, rounded=True),)),
    **_four_ways("", "↗↘↙↖", Path(_TILTED_ARROW), ways=_ASLANT),
    **_four_ways("", "↑→↓←", Path(_ARROW)),
    "ship": _Sign("█", (Circle(0, 0, BEAM / 2),)),
    "hull": _Sign("■", (Path(box(-0.33, -0.33, 0.33, 0.33)),)),
    **_four_ways("bow_", "▲►▼◄", Path((*_BOW, (0.33, 0.33), (-0.33, 0.33)))),
    **_four_ways("less_", "^>v<", Path(box(-0.15, -0.15, 0.15, 0.15), "paper"), _LESS),
}


def sign_shapes(name: str, middle: Point, colour: str) -> list[Shape]:
    # Ink is light on a dark page, but a filled cell is still black.
    colour = "black" if (name, colour) == ("fill", "ink") else colour
    shapes = (shape.moved(*middle) for shape in _SIGNS[name].shapes)
    return [replace(shape, colour=colour) if shape.colour == "ink" else shape for shape in shapes]


def sign_letter(name: str) -> str:
    return _SIGNS[name].letter
