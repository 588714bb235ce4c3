"""A table as `solve` prints it, or Markdown or CSV, with its headings across or down."""

import csv
import re
from collections.abc import Callable, Collection, Iterator

from ..._syntax.rows import is_ruled
from ..._syntax.text import fold
from ..files import text_lines

# The heading and the field of each column. Two may have one heading.
Record = list[tuple[str, str]]
Table = list[list[str]]

_SEPARATORS = ("|", "\t", "  ", ",", ";", " ")


def records(
    text: str, names: Collection[str], is_entry: Callable[[list[str]], bool], faults: list[str]
) -> list[Record] | None:
    """The rows under a heading that has all of the folded names, less those that are no entry."""
    for rows in tables(text):
        down = [row for row in rows if _names_in(row[:2], names)]
        top = next((n for n, row in enumerate(rows) if row in down), 0)
        if down and top and len(rows[top - 1]) > 2:
            down.insert(0, rows[top - 1])
        for table in (rows, _turned(down)):
            for index, heading in enumerate(table):
                if len(_names_in(heading, names)) == len(names):
                    entries = filter(is_entry, table[index + 1 :])
                    return [_record(heading, row, faults) for row in entries]
    return None


def _names_in(fields: list[str], names: Collection[str]) -> set[str]:
    return {heading_of(field, names) for field in fields} & set(names)


def heading_of(field: str, names: Collection[str]) -> str:
    """The folded name that a heading stands for."""
    plain = fold(field).strip()
    return plain if plain in names else plain.rstrip(":").replace("_", " ")


def tables(text: str) -> Iterator[Table]:
    """The text's rows of fields, by each separator that it may have."""
    lines = [line.text for line in text_lines(text, "") if line.text.strip()]
    lines = [line for line in lines if not is_ruled(line)]
    for separator in _SEPARATORS:
        yield [row for line in lines if (row := _fields(line[:100_000], separator))]


def _fields(line: str, separator: str) -> list[str]:
    if separator in ",;\t":
        fields = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    elif separator == "|":
        fields = re.split("[|│┃║]", re.sub(r"^\s*[|│┃║]", "", line))
    elif separator == " " and line.rstrip().endswith((".", "?")):
        # A sentence, whose words are no fields.
        fields = []
    else:
        fields = re.split(f"{separator}+", line.strip())
    fields = [field.strip(" *`") for field in fields]
    while fields and not fields[-1]:
        fields.pop()
    return fields


def _turned(rows: Table) -> Table:
    width = max(map(len, rows), default=0)
    return [[row[n] if n < len(row) else "" for row in rows] for n in range(width)]


def _record(heading: list[str], row: list[str], faults: list[str]) -> Record:
    if len(row) == len(heading) + 1 and row[0].isdecimal():
        # R and pandas give their index no heading.
        heading = ["", *heading]
    if len(row) > len(heading):
        faults.append(
            f"the row `{', '.join(row)}` has more fields than the heading; "
            "put quotes round a value that has a comma"
        )
    return list(zip(heading, row + [""] * len(heading), strict=False))
