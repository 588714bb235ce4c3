"""An answer, or progress, that is the puzzle's own picture from the terminal."""

from collections import defaultdict

from .._drawing.inputs import EMPTY, Input, Line, Square, Tick, Wall
from .._drawing.pasted import Contents, pasted_contents
from .._drawing.terminal import Terminal
from .._layout import Layout
from .answers import Assigned, Pairs, gathered, room_values, shown_pairs
from .viewing import terminal_of


def pictured(
    layout: Layout, text: str, is_progress: bool, timeout: float | None
) -> Assigned | None:
    """As `assigned`, or None if the text does not hold the picture."""
    terminal = terminal_of(layout.puzzle, timeout)
    return pictured_on(terminal, text, is_progress) if terminal else None


def pictured_on(terminal: Terminal, text: str, is_progress: bool) -> Assigned | None:
    if (contents := pasted_contents(terminal, text)) is None:
        return None
    layout, inputs = terminal.scene.layout, terminal.scene.inputs
    if not is_progress:
        empties = ((one, EMPTY if one.marks else layout.empty(one.places[0])) for one in inputs)
        contents = {one: empty for one, empty in empties if empty is not None} | contents
    faults: list[str] = []
    pairs = [pair for one, content in contents.items() for pair in _pairs(one, content)]
    if walls := [one for one in inputs if isinstance(one, Wall)]:
        rooms = _rooms(walls, contents, is_progress, faults)
        pairs += shown_pairs(layout, room_values(layout, rooms, is_progress, faults))
    return gathered(layout, pairs, faults), faults


def _pairs(one: Input, content: int | str) -> Pairs:
    match one:
        case Square():
            return [(one.place, content)]
        case Line():
            return shown_pairs(one.layout, [(one.place, 0 if content == EMPTY else int(content))])
        case Tick(x=("unknown", place), y=int(value)) if content != EMPTY:
            return shown_pairs(one.layout, [(place, value)])
    return []


def _rooms(
    walls: list[Wall], contents: Contents, is_progress: bool, faults: list[str]
) -> dict[tuple[int, int], int]:
    """A number for each cell, which is the same for those that no wall parts."""
    beside: dict[int, list[int]] = defaultdict(list)
    for wall in walls:
        first, second = wall.places
        beside[first] += [second] * (contents.get(wall) != 1)
        beside[second] += [first] * (contents.get(wall) != 1)
    rooms: dict[int, int] = {}
    for start in beside:
        reached = [start]
        for place in reached:
            if place not in rooms:
                rooms[place] = start
                reached += beside[place]
    loose = (w for w in walls if contents.get(w) == 1 and len({rooms[p] for p in w.places}) == 1)
    faults += [f"{wall.name} is a wall inside a room" for wall in loose if not is_progress]
    variables = walls[0].layout.variables
    return {cell: room for place, room in sorted(rooms.items()) if (cell := variables[place].cell)}
