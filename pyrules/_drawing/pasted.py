"""Reading a board back, as the terminal shows it. An `x` says that an input is empty."""

from collections.abc import Iterator
from itertools import accumulate

from .._terms import Shown
from .inputs import EMPTY, Input, Line, Square, Wall
from .terminal import BLOCK, POINT, Spot, Terminal, spot_of, spots_between

Contents = dict[Input, Shown]

_CROSSES = ("x", "×")
_LEVEL = {"─": 1, "━": 1, "-": 1, "┅": 1, "═": 2, "=": 2}
_UPRIGHT = {"│": 1, "┃": 1, "|": 1, "┇": 1, "║": 2, "‖": 2, "H": 2, '"': 2}
_PADDING = " *─━┅┄═="


class _Unfit(Exception):
    """These lines are not the picture."""


def pasted_contents(terminal: Terminal, text: str) -> Contents | None:
    """What is written in the inputs, if some lines of the text are the board's picture."""
    if not (terminal.printed or terminal.is_wide or _has_gaps(terminal)):
        return None
    blank = terminal.table({})
    shown = [y for y, row in blank.items() if "".join(row.values()).strip()]
    ys = [y for y in blank if shown[0] <= y <= shown[-1]]
    margin = _margin(["".join(blank[y].values()) for y in ys])
    lines = [line.rstrip() for line in text.expandtabs().splitlines()]
    for top in range(len(lines) - len(ys) + 1):
        window = lines[top : top + len(ys)]
        try:
            fields = dict(_fields(terminal, ys, window, margin - _margin(window)))
            return _contents(terminal, blank, fields)
        except _Unfit:
            continue
    return None


def _has_gaps(terminal: Terminal) -> bool:
    rows, columns = ({spot[axis] for spot in terminal.boxes} for axis in (0, 1))
    return len(terminal.boxes) < len(rows) * len(columns)


def _margin(lines: list[str]) -> int:
    return min((len(line) - len(line.lstrip()) for line in lines if line.strip()), default=0)


def _fields(
    terminal: Terminal, ys: list[int], lines: list[str], shift: int
) -> Iterator[tuple[Spot, str]]:
    ends = list(accumulate(terminal.widths.values()))
    for y, line in zip(ys, lines, strict=True):
        line = " " * shift + line[max(-shift, 0) :]
        if len(line) > ends[-1] or not (line or y != ys[0]):
            raise _Unfit
        for (x, width), end in zip(terminal.widths.items(), ends, strict=True):
            yield (y, x), line[end - width : end]


def _contents(
    terminal: Terminal, blank: dict[int, dict[int, str]], fields: dict[Spot, str]
) -> Contents:
    crossed = {spot for one in terminal.strokes for spot in spots_between(one.start, one.end)}
    for spot, field in fields.items():
        expected = blank[spot[0]][spot[1]]
        if spot in terminal.printed and spot not in terminal.boxes:
            fits = field.strip(f"{_PADDING}-") == terminal.printed[spot].strip("-")
        elif expected.strip():
            fits = bool(field.strip())
        else:
            fits = spot in crossed or not field.strip(" *+.·")
        if not fits:
            raise _Unfit
    unread = {one for one in terminal.strokes if _second_spot(one) in terminal.printed}
    unread |= set(terminal.scene.borders)
    contents = {box: _in_box(terminal, box, fields[spot]) for spot, box in terminal.boxes.items()}
    contents |= {one: _along(one, fields) for one in terminal.strokes if one not in unread}
    return {one: content for one, content in contents.items() if content is not None}


def _in_box(terminal: Terminal, box: Input, field: str) -> Shown | None:
    text = field.strip(_PADDING).rstrip("-")
    variable = box.layout.variables[box.places[0]]
    signs = box.layout.signs(box.place) if isinstance(box, Square) else {}
    contents = [*(box.marks or variable.symbols), *signs]
    if text and not text.strip(f"{BLOCK}▒# "):
        text = BLOCK if any(terminal.letter(box, own) == BLOCK for own in contents) else "#"
    for content in contents:
        # A cell that is left empty looks like one that is not yet decided.
        is_drawn = text == terminal.letter(box, content) and signs.get(content) != "none"
        if is_drawn or text == str(content):
            return content
    if isinstance(box, Square) and not variable.symbols and text.removeprefix("-").isdecimal():
        return int(text)
    if text in _CROSSES and box.marks:
        return EMPTY
    is_stroke = len(text) == 1 and (text in _UPRIGHT or text == "+" or "─" <= text <= "╿")
    if text in ("", EMPTY, POINT, terminal.printed.get(spot_of(box.middle))) or is_stroke:
        return None
    raise _Unfit


def _second_spot(one: Line | Wall) -> Spot:
    return spots_between(one.start, one.end)[1]


def _along(one: Line | Wall, fields: dict[Spot, str]) -> Shown | None:
    """Lines may cross, but not next to an end."""
    first, second, *_ = spots_between(one.start, one.end)
    counts = _LEVEL if first[0] == second[0] else _UPRIGHT
    letters = set(fields.get(second, "")) - set(" *┄┊")
    if letters & set(_CROSSES):
        return EMPTY
    found = {counts.get(letter, 0) for letter in letters}
    if len(found) > 1 or not found <= set(one.marks):
        raise _Unfit
    return max(found, default=None)
