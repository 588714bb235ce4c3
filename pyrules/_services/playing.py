"""One self-contained page on which a puzzle is played. _web/static/play.js reads its data."""

import json
import math
import time
from base64 import b64encode
from hashlib import sha256
from html import escape
from itertools import takewhile
from string import Template
from typing import Any

from .._deadline import allowance
from .._drawing.board import Board, Box, glyph
from .._drawing.shapes import bounds, paced
from .._drawing.sheet import listed_clues, title_of
from .._drawing.svg import SCALE, elements
from .._errors import LimitError, RequestError
from .._resources import STATIC
from .answers import assigned
from .explaining import explain
from .solving import solve

_MOST_SOLUTIONS = 100


def static(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def script_source() -> str:
    """How a content security policy names the player's script."""
    return f"'sha256-{b64encode(sha256(static('play.js').encode()).digest()).decode()}'"


def playable_page(board: Board, can_reveal: bool, timeout: float | None) -> str:
    puzzle = board.layout.puzzle
    result = solve(puzzle, limit=_MOST_SOLUTIONS + 1, timeout=timeout)
    if result.stopped:
        raise LimitError(f"{result.stopped} ran out before the puzzle was solved")
    if not result.count:
        fault = "no solution" if result.count == 0 else f"more than {_MOST_SOLUTIONS} solutions"
        raise RequestError(f"this puzzle has {fault}, so a page could not judge a player's answer")
    solutions = [assigned(board.layout, solution)[0] for solution in paced(result.solutions)]
    boxes = [box for box in paced(board.boxes) if box.content(board.layout, board.givens) is None]
    data = {
        "boxes": [_box(board, box) for box in paced(boxes)],
        "solutions": [[box.content(board.layout, s) for box in boxes] for s in paced(solutions)],
        "glyphs": {name: elements(glyph(name, 0, 0, False)) for name in (*"#NESW", "dot", "queen")},
        "entities": len(puzzle.categories[0].values) if puzzle.categories else None,
        "scale": SCALE,
    }
    # Saved games are filed under the puzzle's own text, so they outlast changes to the page.
    text = "\n".join(line.text for line in puzzle._program.source)
    data["key"] = "pyrules:" + sha256(text.encode()).hexdigest()[:20]
    shapes = board.shapes()
    left, top, right, bottom = (edge * SCALE for edge in bounds(shapes))
    picture = elements(shapes)
    data["steps"] = _steps(board, boxes)
    clues = "".join(
        f'<li><label><input type="checkbox" value="{line}"><span>{escape(text)}</span></label></li>'
        for line, text in listed_clues(board)
    )
    return Template(static("play.html")).substitute(
        title=escape(title_of(board)),
        about=escape(" ".join(filter(None, [puzzle.story, board.caption]))),
        questions=escape(" ".join(puzzle.questions)),
        view=f"{left - 4:.0f} {top - 4:.0f} {right - left + 8:.0f} {bottom - top + 8:.0f}",
        least=f"{(right - left) * 0.42:.0f}",
        most=f"{(right - left) * 1.6:.0f}",
        picture=picture,
        clues=clues,
        reveal="" if can_reveal else "hidden",
        data=json.dumps(data).replace("<", "\\u003c"),
        style=static("style.css"),
        script=static("play.js"),
        source=script_source(),
    )


def _box(board: Board, box: Box) -> dict[str, Any]:
    variables = board.layout.variables
    data: dict[str, Any] = {"row": box.row, "column": box.column}
    if box.sign:
        ends = [
            variables[t[1]].name if isinstance(t, tuple) else f"number {t}" for t in (box.x, box.y)
        ]
        return data | {"mark": box.sign, "ends": ends, "name": " with ".join(ends)}
    variable = variables[box.x[1]]
    data |= {"name": variable.name, "low": str(variable.low), "high": str(variable.high)}
    if set(variable.symbols) == {"#", "."}:
        return data | {"mark": "#"}
    is_short = variable.high - variable.low < 36
    return data | {
        "options": [variable.shown(v) for v in range(variable.low, variable.high + 1)]
        if is_short
        else []
    }


def _steps(board: Board, boxes: list[Box]) -> list[dict[str, Any]]:
    """Each step that there is time for, with the boxes that it decides."""
    layout, seconds = board.layout, allowance(None)
    try:
        steps = explain(layout.puzzle, timeout=seconds and seconds * 0.75).steps
    except RequestError:
        return []
    places = {variable.name: place for place, variable in layout.variables.items()}
    left = {place: set(range(v.low, v.high + 1)) for place, v in layout.variables.items()}
    undecided = dict(enumerate(boxes))
    told = []
    end = time.monotonic() + (allowance(None) or math.inf)
    for step in takewhile(lambda _: time.monotonic() < end, steps):
        changed = {places[name] for name, _ in step.removes}
        for name, shown in step.removes:
            left[places[name]].discard(layout.variables[places[name]].value_of(shown))
        decides = []
        for index, box in list(undecided.items()):
            slots = [t[1] for t in (box.x, box.y) if isinstance(t, tuple)]
            if changed.isdisjoint(slots):
                continue
            x, y = (left[t[1]] if isinstance(t, tuple) else {t} for t in (box.x, box.y))
            content = box.content(
                layout, {slot: min(left[slot]) for slot in slots if len(left[slot]) == 1}
            )
            content = "." if box.sign and x.isdisjoint(y) else content
            if content is not None:
                decides.append([index, content])
                del undecided[index]
        told.append({"text": step.text, "clues": step.clues, "decides": decides})
    return told
