"""The totals of `verify` over a set."""

import re
from collections import Counter, defaultdict

from .._results import GRADES
from .._wording import counted
from .records import Record
from .style import Style, table

_UNKNOWN = "unknown"


class Totals:
    def __init__(self, by: str | None) -> None:
        self._by = by
        self._groups: dict[str, Counter[str]] = defaultdict(Counter)

    def add(self, record: Record) -> None:
        """An answer is unjudged if its puzzle is faulty, or time ran out."""
        marks = {True: "right", False: "wrong" if record.get("readable", True) else "unreadable"}
        counts = self._groups[str(record.get(self._by or "") or _UNKNOWN)]
        counts.update(["puzzles", marks.get(record.get("correct", ""), "unjudged")])
        counts.update({key: record.get(key, 0) for key in ("cells", "right_cells")})

    def lines(self, spare_answers: int) -> list[str]:
        whole = sum(self._groups.values(), Counter[str]())
        summary = (
            f"{whole['right']:,} of {counted(whole['puzzles'], 'puzzle')} right "
            f"({_share(whole, 'right', 'puzzles')}); "
            f"{whole['right_cells']:,} of {counted(whole['cells'], 'cell')} "
            f"({_share(whole, 'right_cells', 'cells')})"
        )
        marks = ["wrong", "unreadable", *["unjudged"] * bool(whole["unjudged"])]
        if whole["unreadable"] or whole["unjudged"]:
            summary += "; " + ", ".join(f"{whole[mark]:,} {mark}" for mark in marks if whole[mark])
        if spare_answers:
            summary += f"; {counted(spare_answers, 'answer')} had no puzzle"
        if not self._by:
            return [summary]
        keys = ["puzzles", "right", *marks]
        rows = [
            [name, *(f"{counts[key]:,}" for key in keys), _share(counts, "right", "puzzles")]
            for name, counts in sorted(self._groups.items(), key=lambda group: _rank(group[0]))
        ]
        heading = [word.capitalize() for word in (self._by, *keys, "score")]
        return [*table([heading, *rows], Style()), "", summary]


def _share(counts: Counter[str], part: str, whole: str) -> str:
    return f"{counts[part] / max(counts[whole], 1):.1%}"


def _rank(name: str) -> tuple[bool, list[int], str]:
    """Grades from the easiest, and sizes from the smallest."""
    numbers = [GRADES.index(name)] if name in GRADES else [*map(int, re.findall(r"\d{1,9}", name))]
    return name == _UNKNOWN, numbers, name
