"""One self-contained page on which a puzzle is played. _web/static/play.js reads its data."""

import json
import math
import time
from base64 import b64encode
from collections import defaultdict
from hashlib import sha256
from html import escape
from itertools import takewhile
from string import Template
from typing import Any

from .._deadline import allowance
from .._drawing.articles import listed_clues, title_of
from .._drawing.figures import layers
from .._drawing.inputs import Input, Line, Square, Tick, Wall
from .._drawing.scene import Scene
from .._drawing.shapes import bounds, paced
from .._drawing.signs import sign_letter
from .._drawing.svg import SCALE, elements
from .._errors import LimitError, RequestError
from .._resources import STATIC
from .._terms import Shown
from .answers import assigned
from .explaining import explain
from .solving import solve

_MOST_SOLUTIONS = 100


def static(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def script_source() -> str:
    """How a content security policy names the player's script."""
    return f"'sha256-{b64encode(sha256(static('play.js').encode()).digest()).decode()}'"


def playable_page(scene: Scene, can_reveal: bool, timeout: float | None) -> str:
    puzzle = scene.layout.puzzle
    result = solve(puzzle, limit=_MOST_SOLUTIONS + 1, timeout=timeout)
    if result.stopped:
        raise LimitError(f"{result.stopped} ran out before the puzzle was solved")
    if not result.count:
        fault = "no solution" if result.count == 0 else f"more than {_MOST_SOLUTIONS} solutions"
        raise RequestError(f"this puzzle has {fault}, so a page could not judge a player's answer")
    solutions = [assigned(scene.layout, solution)[0] for solution in paced(result.solutions)]
    inputs = [one for one in paced(scene.inputs) if one.content(scene.givens) is None]
    looks: dict[str, int] = {}
    data: dict[str, Any] = {
        "boxes": [_box(one, looks) for one in paced(inputs)],
        "looks": [json.loads(look) for look in looks],
        "solutions": [[one.content(values) for one in inputs] for values in paced(solutions)],
        "entities": len(puzzle.categories[0].values) if puzzle.categories else None,
        "scale": SCALE,
    }
    # Saved games are filed under the puzzle's own text, so they outlast changes to the page.
    text = "\n".join(line for _, line in puzzle._program.source)
    data["key"] = "pyrules:" + sha256(text.encode()).hexdigest()[:20]
    under, over = layers(scene)
    left, top, right, bottom = (edge * SCALE for edge in bounds(under + over))
    picture = f'{elements(under)}\n<g id="over">{elements(over)}</g>'
    data["steps"] = _steps(scene, inputs)
    clues = "".join(
        f'<li><label><input type="checkbox" value="{key}"><span>{escape(text)}</span></label></li>'
        for key, text in listed_clues(scene)
    )
    return Template(static("play.html")).substitute(
        title=escape(title_of(scene)),
        about=escape(" ".join(filter(None, [puzzle.story, scene.caption]))),
        questions=escape(" ".join(puzzle._asked())),
        view=f"{left - 11:.0f} {top - 11:.0f} {right - left + 22:.0f} {bottom - top + 22:.0f}",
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


def _box(one: Input, looks: dict[str, int]) -> dict[str, Any]:
    """An input, as the page has it. Its look is added to `looks`, unless it is there."""
    x, y = one.middle
    variable = one.layout.variables[one.places[0]]
    contents = one.marks or variable.symbols or one.layout.signs(one.places[0])
    look = json.dumps({content: _look(one, content) for content in contents})
    # A game is saved by `id`.
    box = {"id": f"{y + 0.5:g},{x + 0.5:g}", "x": x, "y": y, "width": 0.95, "height": 0.95}
    box |= {"name": one.name, "look": looks.setdefault(look, len(looks))}
    if isinstance(one, Line | Wall):
        (x0, y0), (x1, y1) = one.start, one.end
        width, height = (max(length - 0.8, 0.5) for length in (x1 - x0, y1 - y0))
        box |= {"id": f"{y0:g},{x0:g}-{y1:g},{x1:g}", "width": width, "height": height}
    if isinstance(one, Tick):
        share = one.share
        box |= {"shares": share[0], "ends": [share[1]] * 2} if share else {"ends": one.ends}
    if one.marks:
        paints = not isinstance(one, Tick) and len(one.marks) == 1
        return box | {"marks": [str(mark) for mark in one.marks], "paints": paints}
    values = range(variable.low, variable.high + 1) if variable.high - variable.low < 36 else ()
    options = [variable.shown(value) for value in values]
    return box | {"low": str(variable.low), "high": str(variable.high), "options": options}


def _look(one: Input, content: Shown) -> dict[str, str]:
    """How a content is drawn, round the input's middle; its letter; and what it is called."""
    x, y = one.middle
    symbol = content
    if isinstance(one, Line) and (symbols := one.layout.variables[one.place].symbols):
        symbol = symbols[int(content)]
    meaning = one.layout.legend.get(symbol) if isinstance(one, Square | Line) else None
    sign = one.sign(content) if isinstance(one, Square) else None
    return {
        "picture": elements(shape.moved(-x, -y) for shape in one.shapes(content, False)),
        "letter": sign_letter(sign) if sign else str(content),
        "words": meaning.one if meaning else str(content) if isinstance(one, Square) else "yes",
    }


def _steps(scene: Scene, inputs: list[Input]) -> list[dict[str, Any]]:
    """Each step that there is time for, with the inputs that it decides."""
    layout, seconds = scene.layout, allowance(None)
    try:
        steps = explain(layout.puzzle, timeout=seconds and seconds * 0.75).steps
    except RequestError:
        return []
    places = {variable.name: place for place, variable in layout.variables.items()}
    left = {place: set(range(v.low, v.high + 1)) for place, v in layout.variables.items()}
    showing = defaultdict(list)
    for index, one in enumerate(inputs):
        for place in one.places:
            showing[place].append(index)
    undecided, told = set(range(len(inputs))), []
    end = time.monotonic() + (allowance(None) or math.inf)
    for step in takewhile(lambda _: time.monotonic() < end, steps):
        for name, shown in step.removes:
            left[places[name]].discard(layout.variables[places[name]].value_of(shown))
        touched = undecided & {index for name, _ in step.removes for index in showing[places[name]]}
        contents = ((index, inputs[index].decided(left)) for index in sorted(touched))
        decides = [(index, content) for index, content in contents if content is not None]
        undecided -= {index for index, _ in decides}
        told.append({"text": step.text, "clues": step._keys, "decides": decides})
    return told
