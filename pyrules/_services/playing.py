"""One self-contained page on which a puzzle is played. _web/static/play/ has its parts."""

import json
import re
from base64 import b64encode
from functools import cache
from graphlib import TopologicalSorter
from hashlib import sha256
from html import escape
from string import Template
from typing import Any

from .._drawing.articles import listed_clues, title_of
from .._drawing.playable import board_data, pictures
from .._drawing.scene import Scene
from .._drawing.shapes import paced
from .._errors import LimitError, RequestError
from .._resources import STATIC
from .answers import assigned
from .solving import solve
from .walkthrough import walkthrough

_MOST_SOLUTIONS = 100
_PARTS = STATIC / "play"
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./(\w+)\.js";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|function|async function) (\w+))", re.MULTILINE)


def _part(name: str) -> str:
    return (_PARTS / name).read_text(encoding="utf-8")


@cache
def _script() -> str:
    """The modules as one script, each in a scope of its own and after those that it imports."""
    texts = {path.stem: _part(path.name) for path in sorted(_PARTS.glob("*.js"))}
    imports = {name: [other for _, other in _IMPORT.findall(text)] for name, text in texts.items()}
    joined = ['"use strict";\nconst modules = {};']
    for name in TopologicalSorter(imports).static_order():
        exports = ", ".join(export for _, export in _EXPORT.findall(texts[name]))
        body = _EXPORT.sub(r"\1", _IMPORT.sub(r"const \1 = modules.\2;", texts[name]))
        joined.append(f"modules.{name} = (() => {{\n{body}return {{ {exports} }};\n}})();")
    return "\n".join(joined)


def script_source() -> str:
    """How a content security policy names the player's script."""
    return f"'sha256-{b64encode(sha256(_script().encode()).digest()).decode()}'"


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
    # Saved games are filed under the puzzle's own text, so they outlast changes to the page.
    text = "\n".join(line for _, line in puzzle._program.source)
    data: dict[str, Any] = board_data(scene, inputs) | {
        "key": "pyrules:" + sha256(text.encode()).hexdigest()[:20],
        "solutions": [[str(one.content(values)) for one in inputs] for values in paced(solutions)],
        "entities": len(puzzle.categories[0].values) if puzzle.categories else None,
    }
    picture = pictures(scene)
    clues = "".join(
        f'<li><label><input type="checkbox" value="{key}"><span>{escape(text)}</span></label></li>'
        for key, text in listed_clues(scene)
    )
    # Last, as it takes whatever time is left.
    data |= walkthrough(scene, inputs)
    return Template(_part("page.html")).substitute(
        picture,
        title=escape(title_of(scene)),
        story=escape(puzzle.story or ""),
        rules="".join(f"<p>{escape(rule)}</p>" for rule in scene.rules),
        questions=escape(" ".join(puzzle._asked())),
        clues=clues,
        reveal="" if can_reveal else "hidden",
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        style=_part("page.css"),
        script=_script(),
        source=script_source(),
    )
