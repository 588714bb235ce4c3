"""What an answer, or a part of one, says of each variable.

Most commands only pass data here, so the readers of text are loaded when they are needed.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .._formats.answers.data import json_or_text, object_pairs
from .._formats.answers.values import is_blank, whole_number
from .._layout import Layout
from .._puzzle import Outline
from .._syntax.text import fold
from .._terms import FigureShape, NamedShape, Pattern, Shown, Term

Assigned = tuple[dict[int, int], list[str]]
Pairs = list[tuple[int, Any]]

_MISSHAPEN = "the answer does not have the shape of this puzzle's solutions"
_CELL = re.compile(
    r"(?i)\br(?:ow)? ?(\d{1,4})\W*c(?:ol|olumn)? ?(\d{1,4})|\((\d{1,4}), ?(\d{1,4})\)"
)
_CROSSES = ("X", "x", "×")


def assigned(layout: Layout, answer: Any, is_progress: bool = False) -> Assigned:
    """The value that the answer gives each variable, by place; and what is wrong with it.

    In progress, a blank in a picture is not yet decided, and an x is known to be blank.
    """
    faults: list[str] = []
    data = _unwrapped(layout, answer)
    values = gathered(layout, _pairs(layout, data, is_progress, faults), faults)
    if isinstance(data, str) and not values and data.lstrip().startswith(("[", "{")):
        faults.insert(0, "the answer starts like JSON, but is not valid JSON")
    return values, list(dict.fromkeys(faults))


def gathered(layout: Layout, pairs: Pairs, faults: list[str]) -> dict[int, int]:
    """The values that are shown in pairs of a place and what is written there."""
    values: dict[int, int] = {}
    for place, shown in pairs:
        variable = layout.variables[place]
        number = whole_number(shown)
        value = variable.value_of(shown if number is None else number)
        value = variable.value_of(shown) if value is None else value
        if value is not None and values.setdefault(place, value) != value:
            faults.append(f"{variable.name} is given twice")
        elif value is None and not is_blank(shown) and number != 0:
            faults.append(f"{variable.name} cannot be {shown}")
    return values


def shown_pairs(layout: Layout, values: Iterable[tuple[int, int]]) -> Pairs:
    return [
        (place, variable.shown(value) if variable.low <= value <= variable.high else value)
        for place, value in values
        for variable in [layout.variables[place]]
    ]


def _unwrapped(layout: Layout, answer: Any) -> Any:
    """The data in JSON text, and the solution in a record."""
    answer = json_or_text(answer) if isinstance(answer, str) else answer
    if not isinstance(answer, dict):
        return answer
    if isinstance(answer.get("solutions"), list) and not answer.get("solution"):
        return next(iter(answer["solutions"]), None)
    return next(iter(wrapped_parts(layout, answer)), answer)


def wrapped_parts(layout: Layout, record: dict[Any, Any]) -> list[Any]:
    """What a record has under `solution` and under `answer`, unless a variable is so called."""
    pairs = [(re.sub("^final[ _]", "", fold(key)), part) for key, part in object_pairs(record)]
    keys = [key for key, _ in pairs]
    wrappers = ("solution", "answer") if len(pairs) > 1 else ("solution", "answer", "grid", "board")
    found = (part for name in wrappers for key, part in pairs if key == name)
    inner = [part for part in found if part or part in (0, "")]
    names = {fold(variable.name) for variable in layout.variables.values()}
    is_own = not names.isdisjoint(keys) and not any(isinstance(part, dict) for part in inner)
    return [] if is_own else inner


def _pairs(layout: Layout, answer: Any, is_progress: bool, faults: list[str]) -> Pairs:
    shape = layout.shape
    if shape[0] == "entities":
        return _entity_pairs(layout, answer, faults)
    if outline := layout.puzzle._program.outline:
        return _plan_pairs(layout, outline, answer, faults)
    if shape[0] == "named":
        return _named_pairs(layout, shape[1], answer, faults)
    if shape[0] == "strokes" or shape[0] == "bridges" or shape[0] == "rooms":
        return shown_pairs(layout, _figure_values(layout, shape, answer, is_progress, faults))
    form, content = shape
    is_flat = not isinstance(content[0], list)
    if isinstance(answer, str):
        answer = _flat(answer, len(content)) if is_flat else _board(layout, answer, content)
    if not is_flat:
        answer = _inside_headings(layout, answer, len(content))
    pairs: Pairs = []
    if not _matched(content, answer, pairs, is_shaded=form == "shaded"):
        faults.append(_MISSHAPEN + _sizes(answer, content))
    if form == "rows":
        return [(place, _unsigned(layout, place, shown, is_progress)) for place, shown in pairs]
    decided = [(place, shown) for place, shown in pairs if not (is_progress and shown in (".", 0))]
    return [(place, _symbol(layout, place, shown, is_progress)) for place, shown in decided]


def _figure_values(
    layout: Layout, shape: FigureShape, answer: Any, is_progress: bool, faults: list[str]
) -> Iterable[tuple[int, int]]:
    from .._formats.answers import figures

    form, content = shape
    if isinstance(answer, str):
        readers = {"strokes": figures.stroke_rows, "bridges": figures.bridge_rows}
        answer = (
            readers[form](answer) or None if form in readers else _board(layout, answer, content)
        )
    rows: Any = answer if isinstance(answer, list | tuple) else [None]
    widths = [len(row) if isinstance(row, list | tuple | str) else 0 for row in rows]
    is_plain = all(widths) and all(isinstance(x, int | float | str | None) for r in rows for x in r)
    if not is_plain or widths != ([5] * len(rows) if form == "bridges" else [*map(len, content)]):
        faults.append(_MISSHAPEN + ("" if form == "bridges" else _sizes(answer, content)))
        return []
    if shape[0] == "strokes":
        return list(figures.stroke_values(shape[1], rows, is_progress, faults))
    if shape[0] == "bridges":
        return list(figures.bridge_values(shape[1], rows, is_progress, faults))
    cells = ((r, c, x) for r, row in enumerate(rows, 1) for c, x in enumerate(row, 1))
    rooms = {(r, c): str(room) for r, c, room in cells if not is_blank(room)}
    return room_values(layout, rooms, is_progress, faults)


def room_values(
    layout: Layout, rooms: Mapping[tuple[int, int], object], is_progress: bool, faults: list[str]
) -> list[tuple[int, int]]:
    """`rooms` has the same for the cells of one room."""
    from .._formats.answers import figures

    owners = {v.cell: (place, v.symbols) for place, v in layout.variables.items() if v.cell}
    return list(figures.room_values(owners, rooms, is_progress, faults))


def _named_pairs(layout: Layout, content: NamedShape, answer: Any, faults: list[str]) -> Pairs:
    places = {fold(str(name)): entry[1] for _, name, entry in content if entry[0] == "unknown"}
    given = (
        [(fold(key).strip(), v) for key, v in object_pairs(answer)]
        if isinstance(answer, dict)
        else []
    )
    if isinstance(answer, str):
        from .._formats.answers.named import named_values

        equations = [clue.reading for clue in layout.puzzle.clues]
        given = named_values(answer, places, equations, faults)
    elif not isinstance(answer, dict):
        faults.append(_MISSHAPEN)
    return [(places[name], shown) for name, shown in given if name in places]


def _plan_pairs(layout: Layout, outline: Outline, answer: Any, faults: list[str]) -> Pairs:
    from .._formats.plans import key, plan_values, truth

    places = {key(variable.name): place for place, variable in layout.variables.items()}
    pairs: Pairs = []
    if isinstance(answer, str):
        pairs += plan_values(answer, outline, places)
    elif isinstance(answer, dict):
        pairs += [(places[key(name)], v) for name, v in object_pairs(answer) if key(name) in places]
    else:
        faults.append(_MISSHAPEN)
    return [(place, truth(shown) if place in layout.truths else shown) for place, shown in pairs]


def _entity_pairs(layout: Layout, answer: Any, faults: list[str]) -> Pairs:
    from .._formats.answers.entities import entity_records, entity_values, keyed_records, positions

    categories = layout.puzzle.categories
    entities = None
    if isinstance(answer, str):
        entities = entity_records(answer, categories, faults)
    elif isinstance(answer, list) and all(isinstance(entity, dict) for entity in answer):
        entities = [object_pairs(entity) for entity in answer]
    elif isinstance(answer, dict | list) and categories:
        entities = keyed_records(answer, categories)
    if entities is None or not categories:
        names = ", ".join(category.name for category in categories)
        faults.append(f"{_MISSHAPEN}: a table with the headings {names}")
        return []
    places = {v.share or v.entry: place for place, v in layout.variables.items()}
    pairs: Pairs = []
    for entity, position in zip(entities, positions(entities, categories), strict=True):
        values = entity_values(entity, categories, faults)
        own = [places[c.name, value] for c, value in values if not c.shared]
        if not layout.has_row:
            # With no row, the first category numbers the entities.
            position = next((place for place in own if place <= len(categories[0].values)), 0)
        pairs += [(place, position) for place in own]
        owners = [layout.variables[place].term for place in own]
        owners.append(("place", whole_number(position)))
        shares = (((c.name, owner), v) for c, v in values if c.shared for owner in owners)
        pairs += [(places[share], value) for share, value in shares if share in places]
    return pairs


def _board(layout: Layout, text: str, shape: Sequence[Term]) -> list[list[Shown]]:
    from .._formats.answers.boards import board_tokens
    from .._syntax.sudoku_signs import sudoku_tokens

    has_digits = "digits" in layout.puzzle._program.kind.notation
    height, width = len(shape), len(shape[0]) if isinstance(shape[0], list) else 1
    if written := _written_board(layout, height):
        rows = board_tokens(text, len(written), len(written[0]))
        if _inside_headings(layout, rows, height) is not rows:
            return rows
    rows = board_tokens(text, height, width, has_digits)
    return sudoku_tokens(rows)[0] if has_digits else rows


def _flat(text: str, length: int) -> list[Shown]:
    """A list, across or down; a cell in each row; or a board with one mark in each row."""
    from .._formats.answers.boards import board_tokens

    cells = [(int(a or c), int(b or d)) for a, b, c, d in _CELL.findall(text)]
    if sorted(row for row, _ in cells) == [*range(1, length + 1)]:
        return [column for _, column in sorted(cells)]
    board = board_tokens(text, length, length)
    for mark in ("Q", 1):
        is_board = len(board) == length and all(len(row) == length for row in board)
        if is_board and all(set(row) <= {mark, ".", 0, "-"} for row in board):
            return [
                row.index(mark) + 1 if row.count(mark) == 1 else "Q" * row.count(mark)
                for row in board
            ]
    across, down = board_tokens(text, 1, length), board_tokens(text, length, 1)
    if len(down) == length and all(len(row) == 1 for row in down):
        return [row[0] for row in down]
    return across[0] if len(across) == 1 else []


def _written_board(layout: Layout, height: int) -> list[list[Shown]] | None:
    """The puzzle's board, if it has a row and a column of headings that a solution lacks."""
    board = layout.puzzle._program.board()
    return board if board and len(board) == height + 1 else None


def _inside_headings(layout: Layout, rows: Any, height: int) -> Any:
    written = _written_board(layout, height)
    if not (written and isinstance(rows, list) and all(isinstance(r, list) and r for r in rows)):
        return rows
    if len(rows) != len(written) or rows[0][1:] != written[0][1:]:
        return rows
    has_sides = [row[0] for row in rows[1:]] == [row[0] for row in written[1:]]
    return [row[1:] for row in rows[1:]] if has_sides else rows


def _matched(shape: Pattern, answer: Any, pairs: Pairs, is_shaded: bool) -> bool:
    if isinstance(shape, list):
        fits = isinstance(answer, list | tuple | str) and len(answer) == len(shape)
        both = zip(shape, answer, strict=True) if fits else ()
        return all([fits, *(_matched(part, given, pairs, is_shaded) for part, given in both)])
    if isinstance(shape, tuple) and shape[0] == "unknown":
        pairs.append((shape[1], answer))
        return not isinstance(answer, list | dict)
    if is_shaded:
        # A cell that is never shaded may keep its clue.
        return bool((answer == "#") == (shape == 1))
    return shape is None or str(shape) == str(answer) or shape == whole_number(answer)


def _sizes(answer: Any, shape: Sequence[Term]) -> str:
    """The end of the message about a board of the wrong size."""
    if not (isinstance(shape[0], list) and isinstance(answer, list) and answer):
        return ""
    width = len(answer[0]) if isinstance(answer[0], list | str) else 1
    given, wanted = f"{len(answer)}x{width}", f"{len(shape)}x{len(shape[0])}"
    return f": it is {given}, and they are {wanted}" if given != wanted else ""


def _unsigned(layout: Layout, place: int, shown: Any, is_progress: bool) -> Any:
    """The value for which a sign stands. A block has been read as `#`."""
    signs = layout.signs(place) if isinstance(shown, str) else {}
    if not signs or layout.variables[place].value_of(shown) is not None:
        return shown
    from .._drawing.signs import sign_letter

    letter = "█" if shown == "#" else "·" if shown == "." and not is_progress else shown
    return next((value for value, sign in signs.items() if sign_letter(sign) == letter), shown)


def _symbol(layout: Layout, place: int, shown: Any, is_progress: bool) -> Any:
    """A picture may be written in its signs; or in 1 and 0, as its rules are."""
    variable, shown = layout.variables[place], _unsigned(layout, place, shown, is_progress)
    if layout.shape[0] != "shaded" and variable.symbols != (".", "#"):
        return shown
    value = 0 if is_progress and shown in _CROSSES else whole_number(shown)
    value = ".#".index(shown) if shown in (".", "#") else value
    return variable.shown(value) if value in (0, 1) and value is not None else shown
