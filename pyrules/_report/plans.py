"""A program's choices as tables in its own names, and any result for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from .._formats.plans import Table, as_field, grouping, plan_tables
from .._puzzle import Outline
from .._results import Result, Solution
from .._terms import Shown
from .style import Style, table

Rows = Sequence[Sequence[Shown]]


def plan_lines(outline: Outline, solution: Solution, other: Solution, style: Style) -> list[str]:
    """What differs from the `other` solution is marked."""
    lines: list[str] = []
    for title, rows, below in plan_parts(outline, solution, other):
        lines += [""] * bool(lines) + [style("dim", title)] * bool(title)
        lines += [*table(rows, style), *below] if rows else below
    return lines


def plan_parts(
    outline: Outline, solution: Solution, other: Solution
) -> Iterator[tuple[str, list[list[str]], list[str]]]:
    """The title and the rows of each table, and the lines that go below it or in its place."""
    values = list(solution.values())
    twins = values if other is None else list(other.values())
    marks = ["*" * (a != b) for a, b in zip(values, twins, strict=True)]
    for own in plan_tables(outline):
        rows = own.filled([f"{as_field(v)}{mark}" for v, mark in zip(values, marks, strict=True)])
        if own.choices[0].sets:
            rows = _grouped(own, outline, values, marks) or rows
            yield own.title, [list(map(str, row)) for row in rows], [*_round_trips(own, values)]
        else:
            yield own.title, [], [f"{name} = {value}" for name, value in zip(*rows, strict=True)]


def _round_trips(own: Table, values: list[Shown]) -> Iterator[str]:
    for column, choice in enumerate(own.choices):
        if choice.is_circuit:
            after = {labels[0]: values[places[column] - 1] for labels, places in own.rows}
            stops = [next(iter(after))]
            for _ in after:
                stops.append(after[stops[-1]])
            yield from ["", f"The round trip of {choice.name} is {', '.join(map(str, stops))}."]


def _grouped(
    own: Table, outline: Outline, values: list[Shown], marks: list[str]
) -> list[list[Shown]]:
    if not (sets := grouping(own, outline)):
        return []
    members: dict[Shown, list[str]] = {group: [] for group in outline.sets[sets[0]]}
    for (label,), (place,) in own.rows:
        members[values[place - 1]].append(f"{label}{marks[place - 1]}")
    return [[*sets], *([group, ", ".join(names) or "-"] for group, names in members.items())]


def result_tables(outline: Outline, result: Result) -> Iterable[Rows]:
    """Those of each solution, and then one for each ask."""
    for solution in result.solutions:
        yield from (own.filled(list(solution.values())) for own in plan_tables(outline))
    for ask, answer in zip(outline.asks, result.answers, strict=True):
        if isinstance(answer.value, tuple):
            yield [[name.removeprefix("?") for name in ask.names], *answer.value]
        elif answer.answer is not None:
            yield [[answer.question], [answer.value if ask.form == "value" else answer.answer]]  # type: ignore[list-item]


def csv_text(tables: Iterable[Rows]) -> str:
    """A blank line stands between tables. Text is quoted, and is never taken for a formula."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    for rows in tables:
        writer.writerows([[_guarded(field) for field in row] for row in rows] + [[]])
    return text.getvalue().rstrip("\n")


def _guarded(field: Shown) -> Shown:
    is_risky = isinstance(field, str) and field[1:] and field[0] in "=+-@\t\r"
    return f"'{field}" if is_risky else field
