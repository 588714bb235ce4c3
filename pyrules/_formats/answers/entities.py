"""The answer to a logic grid: the values of each entity, and its position."""

import re
from collections.abc import Sequence
from typing import Any

from ..._puzzle import Category
from ..._syntax.text import fold
from .data import object_pairs
from .mentions import listed_entities
from .tables import Record, heading_of, records, tables
from .values import declared_value, is_blank, whole_number

_POSITION = re.compile(r"#|(position|pos|house|seat|place|floor)( ?(#|no\.?|number))?")
_MEASURE = re.compile(r"score|point|mark|confidence|rating|prob|weight|correct|time|count|total")


def entity_records(
    text: str, categories: Sequence[Category], faults: list[str]
) -> list[Record] | None:
    """The rows of a table. Without a heading, its columns are in the declared order."""

    def is_entry(row: list[str]) -> bool:
        if len(row) == 1 < len(categories):
            return False
        if any(declared_value(field, c.values) for field in row for c in categories):
            return True
        is_total = fold(row[0]).startswith(("total", "sum", "score"))
        return sum(not is_blank(field) for field in row) >= len(categories) > 1 and not is_total

    names = [fold(category.name) for category in categories]
    # A list with labels, as in `Name: Ann, Pet: cat`, would pass for a table's heading.
    if re.search(r"\w\**: ", text) and (entities := listed_entities(text, categories)):
        return entities
    if (found := records(text, names, is_entry, faults)) is not None:
        return found
    for rows in tables(text):
        entries = [row for row in rows if is_entry(row)]
        heading = ["#", *names] if entries and len(entries[0]) > len(names) else names
        if len(entries) == len(categories[0].values) and all(
            len(row) == len(heading)
            and all(map(declared_value, row[-len(names) :], (c.values for c in categories)))
            for row in entries
        ):
            return [list(zip(heading, row, strict=True)) for row in entries]
    return listed_entities(text, categories)


def keyed_records(data: Any, categories: Sequence[Category]) -> list[Record] | None:
    """JSON with a key for each position, for each entity or for each category; or in rows."""
    if isinstance(data, dict) and data.keys() == {"header", "rows"}:
        data = [data["header"], *data["rows"]] if isinstance(data["rows"], list) else []
    if isinstance(data, list):
        if not (data and all(isinstance(row, list) for row in data)):
            return None
        return entity_records("\n".join("|".join(map(str, row)) for row in data), categories, [])
    pairs = object_pairs(data)
    if all(isinstance(column, list) for _, column in pairs):
        if len({len(column) for _, column in pairs}) != 1:
            return None
        return [[(key, column[n]) for key, column in pairs] for n in range(len(pairs[0][1]))]
    first, last = categories[0], categories[-1]
    is_named = all(declared_value(key, first.values) for key, _ in pairs)
    if all(isinstance(entity, dict) for _, entity in pairs):
        return [[(first.name if is_named else "#", key), *object_pairs(own)] for key, own in pairs]
    is_simple = is_named and len(categories) == 2
    return [[(first.name, key), (last.name, value)] for key, value in pairs] if is_simple else None


def entity_values(
    record: Record, categories: Sequence[Category], faults: list[str]
) -> list[tuple[Category, str]]:
    """The declared values that one record gives."""
    by_name = {fold(category.name): category for category in categories}
    values = []
    for heading, shown in record:
        if category := by_name.get(heading_of(heading, by_name)):
            if value := declared_value(shown, category.values):
                values.append((category, value))
            elif not is_blank(shown):
                faults.append(f'"{shown}" is not a value of {category.name}')
    return values


def positions(entities: list[Record], categories: Sequence[Category]) -> list[Any]:
    """Where each entity stands: as a column says, or else in the order of the rows."""
    names = {fold(category.name) for category in categories}
    size = len(categories[0].values)
    fields = [{heading_of(heading, names): shown for heading, shown in e} for e in entities]
    others = list(dict.fromkeys(name for row in fields for name in row if name not in names))
    for name in sorted(others, key=lambda name: not _POSITION.fullmatch(name)):
        shown = [row.get(name) for row in fields]
        numbers = [_position(field) for field in shown]
        if _POSITION.fullmatch(name):
            if len(numbers) == size and set(numbers) == set(range(size)):
                return [(number or 0) + 1 for number in numbers]
            if any(numbers):
                return [number or field for number, field in zip(numbers, shown, strict=True)]
        elif not _MEASURE.search(name):
            are_positions = len(set(numbers) & set(range(1, size + 1))) == len(shown)
            if are_positions:
                return numbers
    return list(range(1, len(entities) + 1))


def _position(shown: Any) -> int | None:
    worded = re.fullmatch(
        r"(?:[a-z]+[ _]?|#)?(\d{1,4})(?:st|nd|rd|th|\))?", fold(str(shown)).strip()
    )
    return whole_number(worded[1] if worded else shown)
