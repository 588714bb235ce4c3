"""A generated puzzle as .puz text."""

import re
from collections.abc import Iterator, Sequence
from itertools import count

from .._bridge.requests import Findings
from .._layout import Layout
from .._puzzle import Category, Term
from .._syntax.terms import decoded
from .._syntax.text import quoted
from .._syntax.writer import written
from .sentences import question, sentence


def grid_lines(
    categories: Sequence[Category], formulas: Sequence[Term], english: set[int], asks: bool
) -> Iterator[str]:
    """The clues whose index is in `english` are sentences, and the others formal."""
    for category in categories:
        label = quoted(category.name) if re.search(r'[:=<>?"#]', category.name) else category.name
        values = (quoted(v) if re.search(r'[,;"`#]|\.$|\band\b', v) else v for v in category.values)
        yield f"{label}: {', '.join(values)}"
    yield ""
    for index, formula in enumerate(formulas):
        yield f"{index + 1}. {sentence(formula) if index in english else written(decoded(formula))}"
    if asks:
        terms = [("value", c.name, value) for c in categories[::-1] for value in c.values]
        yield from ("", question(min(terms, key=lambda value: repr(formulas).count(repr(value)))))


def fact_lines(facts: Sequence[Term]) -> Iterator[str]:
    """The directives, board and equations that some facts stand for."""
    for fact in facts:
        match fact:
            case ("rows" | "columns" as name, lines):
                yield f"{name} {'|'.join(','.join(map(str, runs)) or '0' for runs in lines)}"
            case ("clue", _, ("equation", left, right)):
                yield written(decoded(("eq", left, right)))
            case ("size", rows, columns):
                yield f"size {rows}x{columns}"
            case ("values", low, high):
                yield f"values {low}..{high}"
            case ("let", name, low, high):
                yield f"let {name} in {low}..{high}"
            case ("sum", total):
                yield f"sum {total}"
            case ("board", rows):
                size = max(len(str(token)) for row in rows for token in row)
                yield from (" ".join(str(token).rjust(size) for token in row) for row in rows)
    regions = {cell[1:]: fact[1] for fact in facts if fact[0] == "region" for cell in fact[2]}
    if regions:
        rows, columns = (range(1, max(side) + 1) for side in zip(*regions, strict=True))
        yield from ("", "regions")
        yield from (" ".join(str(regions.get((r, c), ".")) for c in columns) for r in rows)


def with_givens(layout: Layout, findings: Findings) -> Iterator[str]:
    """The puzzle's lines with its givens: on the board if its blanks are the variables."""
    facts, givens = findings.each("fact"), dict(findings.all("given"))
    size = next((fact[1:] for fact in facts if fact[0] == "size"), (0, 0))
    board = next((fact[1] for fact in facts if fact[0] == "board"), [["."] * size[1]] * size[0])
    blanks = sum(row.count(".") for row in board)
    places = count(1)

    def token(place: int) -> object:
        return layout.variables[place].shown(givens[place]) if place in givens else "."

    if layout.puzzle.kind == "queens":
        sides = range(1, size[0] + 1)
        board = [["Q" if givens.get(row) == column else "." for column in sides] for row in sides]
    elif blanks == len(layout.variables) and all(
        "#" not in v.symbols for v in layout.variables.values()
    ):
        board = [[token(next(places)) if cell == "." else cell for cell in row] for row in board]
    else:
        yield from fact_lines(facts)
        yield from (written(decoded(layout.fact(*pair))) for pair in sorted(givens.items()))
        return
    yield from fact_lines([*(f for f in facts if f[0] not in ("size", "board")), ("board", board)])
