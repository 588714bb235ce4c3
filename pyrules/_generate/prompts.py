"""A generated puzzle as a task that stands alone: its rules, its notation and its answer's form."""

import json
from collections.abc import Iterator
from typing import cast

from .._layout import Layout
from .._terms import Term
from .._wording import counted, listed

_NUMBERING = (
    "Rows are numbered from 1 at the top, and columns from 1 at the left, so r2c3 is the cell in "
    "row 2 and column 3."
)
_RIM = (
    "A line `top` or `bottom` has the numbers on that side of the board, one for each column from "
    "left to right; `left` or `right` has one for each row, from the top down. A dot is no number."
)
_REGIONS = "The map under `regions` names the region of each cell."
_SIGNS = "Between two cells, < and > compare along a row, and ^ and v along a column."
_RUNS = (
    "`rows` has the runs of each row from left to right, with | between the rows; `columns` has "
    "those of each column from the top down. 0 is an empty line."
)
_FORMAL = (
    "Each line below the board is a further rule. In it, r1c1:r1c3 stands for the cells from the "
    "one to the other, and a line's cells are listed in order, from any bulb or circle."
)


def prompt(text: str, layout: Layout, rules: str) -> str:
    """`text` is the puzzle's own, and `rules` those that would be printed under it."""
    puzzle = layout.puzzle
    kind = puzzle._program.kind
    body = text.partition("\n\n")[2].rstrip("\n")
    if puzzle.categories:
        rules = f"{rules} {kind.key}"
        if layout.has_row:
            rules += ' Positions count from 1 at the left. "Directly" means with nothing between.'
    else:
        rules += "\n\n" + " ".join(filter(None, [*_notation(layout, rules), kind.key]))
        body = f"```\n{body}\n```"
    form = (
        f"End your reply with the solution in JSON, between <answer> and </answer>: {_form(layout)}"
    )
    return "\n\n".join([f"Solve this {kind.name} puzzle.", rules.strip(), body, form])


def _notation(layout: Layout, rules: str) -> Iterator[str]:
    program = layout.puzzle._program
    if not program.kind.has_board:
        return
    domains = {(v.low, v.high, v.symbols) for v in layout.variables.values()}
    if "square" in program.kind.notation and len(domains) == 1 and _are_rows(layout):
        low, high, symbols = domains.pop()
        is_said = f"from {low} to {high}" in rules
        yield f"The numbers to use are from {low} to {high}." * (not (symbols or is_said))
    yield _NUMBERING
    if program.board():
        yield "On the board, a dot stands where nothing is given."
    stated = {
        _RIM: any(map(program.fact, ("top", "bottom", "left", "right"))),
        _REGIONS: program.fact("region"),
        _SIGNS: program.fact("signs"),
        _RUNS: program.fact("rows"),
        _FORMAL: layout.puzzle.clues,
    }
    yield from (sentence for sentence, is_used in stated.items() if is_used)


def _are_rows(layout: Layout) -> bool:
    return layout.shape[0] == "rows" and isinstance(layout.shape[1][0], list)


def _form(layout: Layout) -> str:
    name, content = layout.shape[0], cast("list[list[Term]]", layout.shape[1])
    if name == "entities":
        return _table(layout)
    if name == "named":
        keys = (f"{json.dumps(variable.name)}: ..." for variable in layout.variables.values())
        return f"an object with the number for each name, {{{', '.join(keys)}}}."
    if name == "bridges":
        return (
            "a list with [row, column, row, column, bridges] for each two islands that are joined, "
            "the upper or left one first."
        )
    if name == "rows" and not _are_rows(layout):
        return (
            f"a list of {len(content)} numbers, which are the columns taken in rows 1, 2 and so on."
        )
    height, width = len(content), len(content[0])
    if name == "rooms":
        return (
            f"a list of {height} rows, each a list of {width} numbers. Cells of one part have the "
            "same number, and each part has its own."
        )
    if name == "rows":
        return (
            f"a list of {height} rows, each a list of {width} entries. {_entries(layout, content)}"
        )
    strings = f"a list of {counted(height, 'string')}, one for each row, of {width} characters"
    return f"{strings}. {_strokes(layout) if name == 'strokes' else _marks(layout)}"


def _table(layout: Layout) -> str:
    puzzle = layout.puzzle
    entity = json.dumps(
        {category.name: "..." for category in puzzle.categories}, ensure_ascii=False
    )
    order = " in order from left to right," * layout.has_row
    table = f"{len(puzzle.categories[0].values)} objects,{order} with the values as they are listed"
    if not puzzle.questions:
        return f"[{entity}, ...]. The list has {table}."
    whole = f'{{"solution": [{entity}, ...], "answer": "..."}}'
    return f"{whole}. The list has {table}, and `answer` answers the question."


def _entries(layout: Layout, rows: list[list[Term]]) -> str:
    symbols = dict.fromkeys(s for variable in layout.variables.values() for s in variable.symbols)
    entry = listed(map(json.dumps, symbols), "or") if symbols else "a number"
    gaps = ", and null where there is no cell to fill" * any(None in row for row in rows)
    headings = " Leave out the headings." * (len(layout.puzzle._program.board() or ()) > len(rows))
    has_clues = symbols and any(isinstance(part, int) for row in rows for part in row)
    clues = ", or the number that is given there" * bool(has_clues)
    return f"For each cell of the solved board write {entry}{clues}{gaps}.{headings}"


def _marks(layout: Layout) -> str:
    symbols = next(iter(layout.variables.values())).symbols
    if layout.shape[0] == "strings" and symbols != (".", "#"):
        escape = " In JSON, \\ is written \\\\." if "\\" in symbols else ""
        return f"Each is {listed(symbols, 'or')}.{escape}"
    marked = symbols[-1] if symbols else "#"
    words = layout.legend[marked].one if marked in layout.legend else "filled"
    cell = f"is {words}" if not words.startswith(("a ", "an ")) else f"has {words}"
    return f"Write # for a cell that {cell}, and . for every other cell."


def _strokes(layout: Layout) -> str:
    variables = layout.variables.values()
    site = "corner of the cells" if any(variable.side for variable in variables) else "cell"
    shaded = ", # for a shaded cell" * any(variable.cell for variable in variables)
    return (
        f"There is a character for each {site}: ─ │ ┌ ┐ └ ┘ for a line that passes through it, "
        f"╵ ╶ ╷ ╴ where one ends after coming from above, the right, below or the left{shaded}, "
        "and . for any other."
    )
