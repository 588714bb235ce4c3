"""What an answer, or a part of one, says of each variable.

Most commands only pass data here, so the readers of text are loaded when they are needed.
"""

from typing import Any

from .._formats.answers.data import JsonObject, json_or_text
from .._formats.answers.entities import entity_records, entity_values, positions
from .._formats.answers.tables import Record
from .._formats.answers.values import is_blank, whole_number
from .._layout import Layout
from .._syntax.text import fold

Assigned = tuple[dict[int, int], list[str]]
Pairs = list[tuple[int, Any]]

_MISSHAPEN = "the answer does not have the shape of this puzzle's solutions"


def assigned(layout: Layout, answer: Any) -> Assigned:
    """The value that the answer gives each variable, by place; and what is wrong with it."""
    values: dict[int, int] = {}
    faults: list[str] = []
    data = _unwrapped(layout, answer)
    for place, shown in _pairs(layout, data, faults):
        variable = layout.variables[place]
        number = whole_number(shown)
        value = variable.value_of(shown if number is None else number)
        if value is not None and values.setdefault(place, value) != value:
            faults.append(f"{variable.name} is given twice")
        elif value is None and not is_blank(shown) and number != 0:
            faults.append(f"{variable.name} cannot be {shown}")
    if isinstance(data, str) and not values and data.lstrip().startswith(("[", "{")):
        faults.insert(0, "the answer starts like JSON, but is not valid JSON")
    return values, list(dict.fromkeys(faults))


def _unwrapped(layout: Layout, answer: Any) -> Any:
    """The data in JSON text, and the solution in a record."""
    answer = json_or_text(answer) if isinstance(answer, str) else answer
    if not isinstance(answer, dict):
        return answer
    if isinstance(answer.get("solutions"), list) and not answer.get("solution"):
        return next(iter(answer["solutions"]), None)
    # A variable may be called `answer`.
    inner = [answer[key] for key in ("solution", "answer") if answer.get(key)]
    is_own = layout.shape[0] == "named" and all(whole_number(v) is not None for v in inner)
    return inner[0] if inner and not is_own else answer


def _pairs(layout: Layout, answer: Any, faults: list[str]) -> Pairs:
    form, content = layout.shape if isinstance(layout.shape, tuple) else ("rows", layout.shape)
    if form == "entities":
        return _entity_pairs(layout, answer, faults)
    if form == "named":
        return _named_pairs(layout, content, answer, faults)
    is_flat = not isinstance(content[0], list)
    if isinstance(answer, str):
        answer = _flat(answer, len(content)) if is_flat else _board(layout, answer, content)
    if not is_flat:
        answer = _inside_headings(layout, answer, len(content))
    pairs: Pairs = []
    if not _matched(content, answer, pairs):
        faults.append(_MISSHAPEN + _sizes(answer, content))
    if form == "strings":
        pairs = [(place, _symbol(layout, place, shown)) for place, shown in pairs]
    return pairs


def _items(given: dict[Any, Any]) -> Record:
    pairs = given.pairs if isinstance(given, JsonObject) else given.items()
    return [(str(key), value) for key, value in pairs]


def _named_pairs(layout: Layout, content: Any, answer: Any, faults: list[str]) -> Pairs:
    places = {fold(str(name)): slot[1] for _, name, slot in content}
    given = (
        [(fold(key).strip(), v) for key, v in _items(answer)] if isinstance(answer, dict) else []
    )
    if isinstance(answer, str):
        from .._formats.answers.named import named_values

        equations = [clue.reading for clue in layout.puzzle.clues]
        given = named_values(answer, places, equations, faults)
    elif not isinstance(answer, dict):
        faults.append(_MISSHAPEN)
    return [(places[name], shown) for name, shown in given if name in places]


def _entity_pairs(layout: Layout, answer: Any, faults: list[str]) -> Pairs:
    categories = layout.puzzle.categories
    entities = None
    if isinstance(answer, str):
        entities = entity_records(answer, categories, faults)
    elif isinstance(answer, list) and all(isinstance(entity, dict) for entity in answer):
        entities = [_items(entity) for entity in answer]
    if entities is None or not categories:
        names = ", ".join(category.name for category in categories)
        faults.append(f"{_MISSHAPEN}: a table with the headings {names}")
        return []
    places = {variable.term[1:]: place for place, variable in layout.variables.items()}
    pairs = []
    for entity, position in zip(entities, positions(entities, categories), strict=True):
        own = [places[c.name, value] for c, value in entity_values(entity, categories, faults)]
        if not layout.has_row:
            # With no row, the first category numbers the entities.
            position = next((place for place in own if place <= len(categories[0].values)), 0)
        pairs += [(place, position) for place in own]
    return pairs


def _board(layout: Layout, text: str, shape: list[list[Any]]) -> Any:
    from .._formats.answers.boards import board_tokens
    from .._syntax.sudoku_signs import sudoku_tokens

    is_sudoku = layout.puzzle.kind == "sudoku"
    height, width = len(shape), len(shape[0])
    if written := _written_board(layout, height):
        rows = board_tokens(text, len(written), len(written[0]))
        if _inside_headings(layout, rows, height) is not rows:
            return rows
    rows = board_tokens(text, height, width, is_sudoku)
    return sudoku_tokens(rows)[0] if is_sudoku else rows


def _flat(text: str, length: int) -> list[Any]:
    """A list, across or down; or a board of queens."""
    from .._formats.answers.boards import board_tokens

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


def _written_board(layout: Layout, height: int) -> list[list[Any]] | None:
    """The puzzle's board, if it has a row and a column of headings that a solution lacks."""
    fact = layout.puzzle._program.fact("board")
    return fact[1] if fact and len(fact[1]) == height + 1 else None


def _inside_headings(layout: Layout, rows: Any, height: int) -> Any:
    written = _written_board(layout, height)
    if not (written and isinstance(rows, list) and all(isinstance(r, list) and r for r in rows)):
        return rows
    if len(rows) != len(written) or rows[0][1:] != written[0][1:]:
        return rows
    has_sides = [row[0] for row in rows[1:]] == [row[0] for row in written[1:]]
    return [row[1:] for row in rows[1:]] if has_sides else rows


def _matched(shape: Any, answer: Any, pairs: Pairs) -> bool:
    if isinstance(shape, list):
        fits = isinstance(answer, list | tuple | str) and len(answer) == len(shape)
        return fits and all([_matched(*both, pairs) for both in zip(shape, answer, strict=True)])  # noqa: C419
    if isinstance(shape, tuple) and shape[0] == "slot":
        pairs.append((shape[1], answer))
        return not isinstance(answer, list | dict)
    return shape is None or str(shape) == str(answer) or shape == whole_number(answer)


def _sizes(answer: Any, shape: list[Any]) -> str:
    """The end of the message about a board of the wrong size."""
    if not (isinstance(shape[0], list) and isinstance(answer, list) and answer):
        return ""
    width = len(answer[0]) if isinstance(answer[0], list | str) else 1
    given, wanted = f"{len(answer)}x{width}", f"{len(shape)}x{len(shape[0])}"
    return f": it is {given}, and they are {wanted}" if given != wanted else ""


def _symbol(layout: Layout, place: int, shown: Any) -> Any:
    """A picture may be written in 1 and 0, as its rules are."""
    symbols = layout.variables[place].symbols
    number = whole_number(shown)
    return symbols[number] if symbols == (".", "#") and number in (0, 1) else shown
