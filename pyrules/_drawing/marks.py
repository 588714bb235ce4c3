"""Clues that can be drawn on the board: cages, sums of runs, inequalities and regions."""

from collections.abc import Iterator
from itertools import product

from .._puzzle import Puzzle, Term
from .shapes import Path, Shape, Text, box, paced

Cell = tuple[int, int]
_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def clue_marks(puzzle: Puzzle) -> tuple[list[Shape], set[int]]:
    """The shapes, and the lines of the clues that they stand for."""
    facts = puzzle._program.facts
    regions = {fact[1]: [cell[1:] for cell in fact[2]] for fact in facts if fact[0] == "region"}
    clues = {fact[1]: fact[2] for fact in facts if fact[0] == "clue"}
    cages = {line: cage for line, formula in clues.items() if (cage := _cage(formula, regions))}
    caged = [cell for cells, _ in cages.values() for cell in cells]
    used = set(caged)
    shapes: list[Shape] = []
    drawn = set()
    for line, (cells, label) in paced(cages.items()):
        if len(used) == len(caged) and _is_connected(cells):
            row, column = min(cells)
            shapes += _outline(set(cells), 0.07, 0.025, dashed=True)
            shapes.append(Text(column - 0.88, row - 0.78, label, 0.21, "start", bold=True))
            drawn.add(line)
        elif label.isdecimal() and (run := list(_run_sum(sorted(cells), label, used))):
            shapes += run
            drawn.add(line)
    for name, cells in paced(regions.items()):
        if not any(cells == cages[line][0] for line in drawn):
            row, column = min(cells)
            shapes += _outline(set(cells), 0, 0.07)
            shapes.append(Text(column - 0.9, row - 0.82, str(name), 0.2, "start", "faint"))
    for line, formula in clues.items():
        if sign := _inequality(formula):
            shapes += sign
            drawn.add(line)
    return shapes, drawn


def _cage(formula: Term, regions: dict[str, list[Cell]]) -> tuple[list[Cell], str] | None:
    match formula:
        case ("cage", parts, int(total)):
            sign = ""
        case ("eq", ("sum" | "product" as name, parts), int(total)):
            sign = "+" if name == "sum" else "×"
        case ("eq", ("abs", ("add", [a, ("neg", b)])), int(total)):
            parts, sign = [a, b], "–"
        case ("eq", ("add", [("max", parts), ("neg", ("min", others))]), int(total)) if (
            parts == others
        ):
            sign = "–"
        case _:
            return None
    cells: list[Cell] = []
    for part in parts:
        match part:
            case ("cell", row, column):
                cells.append((row, column))
            case ("span", r0, c0, r, c):
                cells += product(
                    range(min(r0, r), max(r0, r) + 1), range(min(c0, c), max(c0, c) + 1)
                )
            case ("name", name) if name in regions:
                cells += regions[name]
            case _:
                return None
    return cells, f"{total}{sign}"


def _is_connected(cells: list[Cell]) -> bool:
    reached, left = [cells[0]], set(cells[1:])
    for row, column in reached:
        near = left & {(row + down, column + across) for down, across in _STEPS}
        reached += near
        left -= near
    return not left


def _outline(
    cells: set[Cell], inset: float, weight: float, dashed: bool = False
) -> Iterator[Shape]:
    for (row, column), (down, across) in product(sorted(cells), _STEPS):
        if (row + down, column + across) in cells:
            continue
        ends = []
        for way in (1, -1):
            r, c = way * across, way * down
            goes_on = (row + r, column + c) in cells
            turns_out = goes_on and (row + r + down, column + c + across) in cells
            reach = 0.5 + (inset if turns_out else 0 if goes_on else -inset)
            out = 0.5 - inset
            ends.append(
                (column - 0.5 + across * out + c * reach, row - 0.5 + down * out + r * reach)
            )
        yield Path(tuple(ends), "ink", weight, dashed)


def _run_sum(cells: list[Cell], label: str, used: set[Cell]) -> Iterator[Shape]:
    """As in kakuro: the sum stands in half of the square before its run."""
    (row, column), size = cells[0], len(cells)
    for down, across in _STEPS[:2]:
        is_run = cells == [(row + n * down, column + n * across) for n in range(size)]
        closed = {(row - down, column - across), (row + size * down, column + size * across)}
        if size > 1 and is_run and used.isdisjoint(closed):
            x, y = column - across - 1, row - down - 1
            half = ((x, y), (x + across, y + down), (x + 1, y + 1), (x, y))
            yield from (Path(half, "shade"), Path(half, "ink", 0.03))
            yield Text(x + 0.3 + 0.4 * across, y + 0.3 + 0.42 * down, label, 0.3, bold=True)


def _inequality(formula: Term) -> list[Shape]:
    match formula:
        case ("lt", ("cell", r0, c0), ("cell", r, c)) | ("gt", ("cell", r, c), ("cell", r0, c0)):
            dx, dy = c - c0, r - r0
            if abs(dx) + abs(dy) == 1:
                x, y = (c0 + c - 1) / 2, (r0 + r - 1) / 2
                arms = [(x + 0.08 * dx + s * dy, y + 0.08 * dy + s * dx) for s in (0.11, -0.11)]
                point = (x - 0.08 * dx, y - 0.08 * dy)
                backing = Path(box(x - 0.15, y - 0.15, x + 0.15, y + 0.15), "shade")
                return [backing, Path((arms[0], point, arms[1]), "ink", 0.04)]
    return []
