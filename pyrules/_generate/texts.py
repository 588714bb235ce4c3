"""A generated board as .puz text."""

from collections.abc import Iterator, Sequence
from typing import cast

from .._syntax.terms import decoded
from .._syntax.writer import written
from .._terms import CellTerm, Fact, GapSign, Shown, Term


def fact_lines(facts: Sequence[Fact]) -> Iterator[str]:
    """The directives, board and equations that some facts stand for."""
    regions: dict[tuple[int, int], Term] = {}
    for fact in facts:
        match fact:
            case ("rows" | "columns" as name, stated):
                lines = cast("list[list[int]]", stated)
                yield f"{name} {'|'.join(','.join(map(str, runs)) or '0' for runs in lines)}"
            case ("clue", _, ("equation", left, right)):
                yield written(decoded(("eq", left, right)))
            case ("clue", _, formula):
                yield written(decoded(formula))
            case ("size", height, width):
                yield f"size {height}x{width}"
            case ("values", low, high):
                yield f"values {low}..{high}"
            case ("let", name, low, high):
                yield f"let {name} in {low}..{high}"
            case ("sum", total):
                yield f"sum {total}"
            case ("board", stated):
                signs = next((own[-1] for own in facts if own[0] == "signs"), [])
                yield from _board_lines(
                    cast("list[list[Shown]]", stated), cast("list[GapSign]", signs)
                )
            case ("signs" | "regions", *_):
                pass
            case ("region", name, cells):
                regions |= {cell[1:]: name for cell in cast("list[CellTerm]", cells)}
            case (str(name), list(items)):
                yield " ".join([name, *map(_item, items)])
    if regions:
        rows, columns = (range(1, max(side) + 1) for side in zip(*regions, strict=True))
        yield from ("", "regions") if any(fact[0] == "board" for fact in facts) else ("regions",)
        size = max(len(str(name)) for name in regions.values())
        for r in rows:
            yield " ".join(str(regions.get((r, c), ".")).rjust(size) for c in columns)


def _board_lines(board: list[list[Shown]], signs: list[GapSign]) -> Iterator[str]:
    size = max(len(str(token)) for row in board for token in row)
    after = {first[1:]: sign for _, first, _, sign in signs if sign in "<>"}
    below = {first[1:]: sign for _, first, _, sign in signs if sign not in "<>"}
    for r, row in enumerate(board, 1):
        columns = range(1, len(row) + 1)
        gaps = (f" {after.get((r, c), ' ')} " if signs else " " for c in columns)
        cells = "".join(f"{token:>{size}}{gap}" for token, gap in zip(row, gaps, strict=True))
        under = "   ".join(below.get((r, c), "").rjust(size) for c in columns)
        yield cells.rstrip()
        if under.strip():
            yield under.rstrip()


def _item(item: Term) -> str:
    match item:
        case ("cell", row, column):
            return f"r{row}c{column}"
        case ("span", r0, c0, row, column):
            return f"r{r0}c{c0}:r{row}c{column}"
    return str(item)
