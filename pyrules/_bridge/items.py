"""The items of a scene, as plain_item/3 of prolog/scene/items.pl gives them."""

from typing import Literal

from .._terms import Atomic, Unknown

Point = tuple[float, float]
Cells = list[tuple[int, int]]
Side = Literal["left", "top"]

Item = (
    tuple[Literal["square"], int, int, Unknown | Atomic]
    | tuple[Literal["tick"], int, int, Unknown | int, Unknown | int, str]
    | tuple[Literal["line"], Point, Point, Unknown]
    | tuple[Literal["wall", "border"], Point, Point, Unknown, Unknown]
    | tuple[Literal["shade"], int, int]
    | tuple[Literal["frame"], int, int, int, int]
    | tuple[Literal["outline"], Cells]
    | tuple[Literal["cage"], Cells, Atomic]
    | tuple[Literal["total"], int, int, Literal["east", "south"], Atomic]
    | tuple[Literal["sign"], Point, str]
    | tuple[Literal["text"], Point, Atomic, float, str]
    | tuple[Literal["label", "note"], int, int, Atomic]
    | tuple[Literal["circle"], Point, float, str, str]
    | tuple[Literal["path"], list[Point], float, str, Literal["arrow", "none"]]
    | tuple[Literal["heading"], Side, int, Atomic]
    | tuple[Literal["band"], Side, int, int, Atomic]
    | tuple[Literal["caption"], Atomic]
)
