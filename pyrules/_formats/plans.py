"""The tables in which a program's choices are shown, and reading an answer back from them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, product
from typing import Any, NamedTuple

from .._puzzle import Choice, Outline
from .._syntax.text import fold, unquoted
from .._terms import Shown
from .answers.tables import tables

_YES, _NO = "yes", "-"
_TRUTHS = {_YES: "true", "x": "true", "1": "true", _NO: "false", "no": "false", "0": "false"}
_STATED = re.compile(r"\s*(\w+(?:\(.*\))?)\s*[=:]\s*(.*?)[\s,.]*")


class Table(NamedTuple):
    """Each row has its labels, and then the places of some variables."""

    title: str
    heading: list[Shown]
    rows: list[tuple[tuple[Shown, ...], list[int]]]
    choices: list[Choice]

    def filled(self, values: Sequence[Any]) -> list[list[Shown]]:
        fields = [as_field(value) for value in values]
        body = ([*labels, *(fields[place - 1] for place in places)] for labels, places in self.rows)
        return [self.heading, *body]


def as_field(value: Any) -> Any:
    return (_YES if value else _NO) if isinstance(value, bool) else value


def plan_tables(outline: Outline) -> list[Table]:
    """Choices with one argument or none share a table. Others have their last set across."""
    found: dict[object, Table] = {}
    places = count(1)
    for choice in outline.choices:
        sets = [outline.sets[name] for name in choice.sets]
        if len(sets) < 2:
            blank = [(labels, list[int]()) for labels in product(*sets)]
            table = found.setdefault(choice.sets, Table("", [*choice.sets], blank, []))
            table.heading.append(choice.name)
            table.choices.append(choice)
            for _, own in table.rows:
                own.append(next(places))
        else:
            rows = [(labels, [next(places) for _ in sets[-1]]) for labels in product(*sets[:-1])]
            title = f"{choice.name}({', '.join(choice.sets)})"
            found[choice.name] = Table(title, [*choice.sets[:-1], *sets[-1]], rows, [choice])
    return list(found.values())


def grouping(table: Table, outline: Outline) -> tuple[str, str] | None:
    """The sets of the groups and of their members, if the table puts many things in a few."""
    match table.choices:
        case [Choice(_, (members,), str(groups), _)]:
            if 1 < len(outline.sets[groups]) < len(outline.sets[members]):
                return groups, members
    return None


def plan_values(text: str, outline: Outline, places: Mapping[str, int]) -> list[tuple[int, str]]:
    """What the text says of each place, in tables or in lines such as `table(Ann) = rose`."""
    stated = filter(None, map(_STATED.fullmatch, text.split("\n")))
    pairs = [(places[key(m[1])], m[2]) for m in stated if key(m[1]) in places]
    own = plan_tables(outline)
    readings = [list(_read(rows, own, outline)) for rows in tables(text)]
    fullest = max(readings, key=len)
    pairs += fullest
    return [(place, unquoted(v) if re.fullmatch(r'".*"', v) else v) for place, v in pairs]


def key(name: str) -> str:
    """A variable's name, whatever its case and spacing."""
    return re.sub(r"\s*([(),])\s*", r"\1", fold(name).strip())


def truth(shown: Any) -> Any:
    return _TRUTHS.get(fold(str(shown)).strip(), shown)


def _folded(fields: Sequence[Shown]) -> tuple[str, ...]:
    return tuple(fold(str(field)).strip().removeprefix("'") for field in fields)


def _read(rows: list[list[str]], own: list[Table], outline: Outline) -> Iterator[tuple[int, str]]:
    unread = list(own)
    labels: dict[tuple[str, ...], list[int]] = {}
    width, is_grouped = 0, False
    for row in rows:
        fields = _folded(row)
        forms = ((t, form) for t in unread for form in (t.heading, grouping(t, outline) or ()))
        if table := next((t for t, form in forms if _folded(form) == fields), None):
            unread.remove(table)
            labels = {_folded(label): places for label, places in table.rows}
            width, is_grouped = len(table.rows[0][0]), _folded(table.heading) != fields
        elif is_grouped and len(row) == 2:
            members = (_folded([name]) for name in row[1].split(","))
            yield from ((labels[name][0], row[0]) for name in members if name in labels)
        elif len(places := labels.get(fields[:width], [])) == len(row) - width > 0:
            yield from zip(places, (field.removeprefix("'") for field in row[width:]), strict=True)
            labels = labels if width else {}
