"""What the workbench offers to start from: the examples, and the puzzles that it can generate."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from .._bridge.kinds import all_kinds, declarations
from .._errors import RequestError
from .._generate.orders import LIMITS, Order
from .._generate.themes import USUAL_SIZE, built_in_theme, theme_names
from .._puzzle import LOGIC_GRID, Kind
from .._resources import EXAMPLES

_NEEDS_FILE = re.compile(r'^use "|\bfrom "', re.MULTILINE)
_HEADER = re.compile(r'^puzzle (\S+)(?: "(.*)")?', re.MULTILINE)
_SIZES = ("rows", "columns", "values", "categories")


@cache
def examples() -> list[dict[str, str]]:
    """Those that need no other file."""
    found = []
    for path in sorted(EXAMPLES.glob("*.puz")):
        text = path.read_text(encoding="utf-8")
        kind, title = header.groups() if (header := _HEADER.search(text)) else (LOGIC_GRID, None)
        if not _NEEDS_FILE.search(text):
            found.append({"kind": kind, "title": title or path.stem.capitalize(), "text": text})
    return found


def offers() -> dict[str, Any]:
    """What Help says of each kind, and what Generate may ask of it."""
    kinds = all_kinds()
    themes = {name: built_in_theme(name) for name in theme_names()}
    return {
        "kinds": [kind.name for kind in kinds if kind.options],
        "described": {kind.name: _described(kind) for kind in kinds},
        "themes": {
            name: {"values": theme.size, "categories": len(theme.categories)}
            for name, theme in themes.items()
        },
    }


def _described(kind: Kind) -> dict[str, Any]:
    return {
        "rules": kind.rules,
        "key": kind.key,
        "tokens": kind.tokens,
        "lines": [*dict(kind.directives), *["regions"] * ("regions" in kind.notation)],
        "sizes": {name: {"choices": [*c], "usual": n} for name, (c, n) in _sizes(kind).items()},
        "themed": "theme" in kind.options,
    }


def _sizes(kind: Kind) -> dict[str, tuple[Sequence[int], int]]:
    """The choices and the usual one, for each option that sets the size."""
    if kind.name == LOGIC_GRID:
        usual = zip(("values", "categories"), USUAL_SIZE, strict=True)
        return {name: (LIMITS[name], size) for name, size in usual}
    names = ("rows",) if "square" in kind.notation else ("rows", "columns")
    return {name: (kind.sizes.sides, kind.sizes.usual) for name in names if name in kind.options}


def grades(order: Order) -> list[str]:
    kind = declarations(order.kind, (), None).kind
    return order.grades(kind) if kind else []


def ordered(request: Mapping[str, str]) -> Order:
    """A theme is only ever a built-in one, since any other name would be that of a file."""
    options: dict[str, Any] = {"difficulty": request.get("difficulty") or None}
    for name in filter(request.get, _SIZES):
        if not re.fullmatch(r"[0-9]{1,4}", request[name]):
            raise RequestError(f"{name} must be a small whole number")
        options[name] = int(request[name])
    if theme := request.get("theme"):
        if theme not in theme_names():
            raise RequestError(f'there is no theme "{theme}"')
        options["theme"] = built_in_theme(theme)
    return Order(kind=request.get("kind", ""), **options)
