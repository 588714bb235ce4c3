"""Rows of facts, from a CSV file or from Python."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ..._errors import Diagnostic
from ..._terms import Shown
from ..._wording import counted
from ..rows import plain_signs
from ..source import DataFile
from ..text import Refusal, clean
from .vocabulary import INTEGER, Vocabulary

_MOST_SHOWN = 10
_NUMERAL = re.compile(r"[-+(]?\.?\d[\d.,' ]*([eE][-+]?\d+)?[-)]?")
_WHOLE = re.compile(r"(-?[0-9]+)(\.00?)?")


class CsvFile:
    """A CSV file with a heading row. Its faults are in `errors`."""

    def __init__(self, file: DataFile) -> None:
        self.file = file
        self.errors: list[Diagnostic] = []
        self._lines = file.text.split("\n")
        first = next((line for line in self._lines if line.strip()), "")
        bare = "".join(first.split('"')[::2])
        # A spreadsheet may name its separator on a line of its own.
        text = re.sub(r"\Asep=.$", "", file.text, flags=re.MULTILINE)
        reader = csv.reader(
            io.StringIO(text), delimiter=max(",;\t", key=bare.count), skipinitialspace=True
        )
        try:
            rows = [(reader.line_num, [_tidy(field) for field in row]) for row in reader]
        except csv.Error as error:
            raise Refusal(f"line {reader.line_num} of {file.name} is not CSV ({error})") from None
        rows = [(number, row) for number, row in rows if any(row)]
        if not rows:
            raise Refusal(f"{file.name} is empty; it needs at least a heading row")
        (self._top, self.heading), *self._body = rows
        while not self.heading[-1]:
            self.heading.pop()

    def first_column(self) -> Iterator[Shown]:
        for number, row in self._body:
            where = f"line {number} of {self.file.name}"
            if any(row[len(self.heading) :]):
                raise Refusal(f"{where} is wider than the first row, which must be the headings")
            if not row[0]:
                raise Refusal(f"{where} has nothing in its first column; fill it in")
            yield member(row[0])

    def rows(self, vocabulary: Vocabulary) -> list[list[Shown]]:
        if all(_is_value(field, vocabulary) for field in self.heading):
            self._complain(self._top, "this row has values, but the first row must be headings")
        rows, width = [], len(self.heading)
        for number, row in self._body:
            if len(row) < width or any(row[width:]):
                cells = counted(len(row), "cell")
                self._complain(number, f"this row has {cells}, but the heading has {width}")
            elif not all(row[:width]):
                empty = self.heading[row.index("")]
                self._complain(number, f'this row has nothing under "{empty}"; fill it in')
            elif len(self.errors) < _MOST_SHOWN:
                rows.append([self._value(number, field, vocabulary) for field in row[:width]])
        return rows

    def _value(self, number: int, field: str, vocabulary: Vocabulary) -> Shown:
        try:
            return _value(field, vocabulary)
        except Refusal as refusal:
            self._complain(number, refusal.message, field)
            return field

    def _complain(self, number: int, message: str, field: str = "") -> None:
        if len(self.errors) < _MOST_SHOWN:
            line = clean(self._lines[number - 1])[:500]
            found = re.search(rf"(?<!\w){re.escape(field)}(?!\w)", line) if field else None
            column, width = (found.start() + 1, len(field)) if found else (1, 1)
            self.errors.append(Diagnostic(self.file.path, number, column, message, line, width))


def _tidy(field: str) -> str:
    """A spreadsheet may write 12 as 12.00, but 12.000 could be twelve thousand."""
    text = clean(" ".join(field.split())).strip()
    number = _WHOLE.fullmatch(plain_signs(text))
    return number[1] if number else text


def member(text: str) -> Shown:
    return int(text) if INTEGER.fullmatch(text) else text


def _is_value(text: str, vocabulary: Vocabulary) -> bool:
    return bool(INTEGER.fullmatch(text)) or text.lower() in vocabulary.values


def _value(text: str, vocabulary: Vocabulary) -> Shown:
    try:
        return vocabulary.value(text)
    except Refusal as refusal:
        if _NUMERAL.fullmatch(text):
            raise Refusal(f'"{text}" is not a plain whole number; write it as in 1200') from None
        raise Refusal(refusal.message.removesuffix(", or write ? before a variable")) from None


def is_row(item: Any) -> bool:
    return isinstance(item, Iterable) and not isinstance(item, str)


def given_member(item: Any) -> Shown:
    """A value from Python, where NumPy's integers are integers too."""
    if isinstance(item, str):
        return member(clean(item).strip())
    if hasattr(item, "__index__") and not isinstance(item, bool):
        return int(item)
    if isinstance(item, float) and item.is_integer():
        return int(item)
    raise Refusal(f"{item!r:.40} is neither text nor a whole number")


def given_rows(items: Sequence[Any], vocabulary: Vocabulary) -> list[list[Shown]]:
    rows: list[list[Shown]] = []
    for number, item in enumerate(items, 1):
        try:
            fields = item.values() if isinstance(item, Mapping) else item
            if isinstance(item, Mapping) and isinstance(items[0], Mapping):
                if item.keys() != items[0].keys():
                    raise Refusal("its keys are not those of the first row")
                fields = [item[key] for key in items[0]]
            if not is_row(fields):
                raise Refusal("it is a single value among rows")
            rows.append([_value(str(given_member(field)), vocabulary) for field in fields])
            if len(rows[-1]) != len(rows[0]):
                raise Refusal(f"it has {len(rows[-1])} values, but the first has {len(rows[0])}")
        except Refusal as refusal:
            raise Refusal(f"row {number}: {refusal.message}") from None
    return rows
