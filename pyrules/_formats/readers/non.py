""".non files, and packs of them between lines of ====: keys, and the runs of each line."""

import html
import re
from collections.abc import Iterator

from ..._syntax.source import Source
from ..._syntax.statements import uncommented
from ..._syntax.text import Line, clean
from ..asides import keyed
from ..files import fault
from ..members import Found, Member, header

_KEY = re.compile(r'\s*"?([A-Za-z][\w-]+|[A-Za-z](?= \D))"?(?:\s*[:=]\s*|\s+|$)(.*)')
_TYPICAL = re.compile(
    r'\s*"?(catalogue|title|by|copyright|license|width|height)"?\s+(\d+|".*")\s*', re.IGNORECASE
)
_SECTION = re.compile(r'\s*"?(rows|columns|cols)"?:?\s*\d*', re.IGNORECASE)
_RUNS = re.compile(r"[\d\s,]*")
_DIVIDER = re.compile(r"\s*={4,}\s*")
_SIDES = {"rows": "height", "columns": "width"}
_COLOUR = "this is a colour nonogram; only black and white is supported"


def recognises(head: Iterator[Line], file: str) -> bool:
    if file.lower().endswith((".non", ".nonpack")):
        return True
    above = ""
    for index, line in enumerate(head):
        if index == 0 and _TYPICAL.fullmatch(line.text):
            return True
        if line.text.strip() and _RUNS.fullmatch(line.text):
            return _SECTION.fullmatch(above) is not None
        above = uncommented(line.text).strip() or above
    return False


def read(lines: Iterator[Line], file: str) -> Iterator[Found]:
    member = Member(file)
    for line in lines:
        if _DIVIDER.fullmatch(line.text):
            yield from [member.read(_source)] if member.lines else []
            member = Member(file)
        elif member.lines or uncommented(line.text).strip():
            member.add(line)
    yield from [member.read(_source)] if member.lines else []


def _source(lines: list[Line], file: str) -> Source:
    parts = _Parts(file)
    for line in lines:
        parts.add(line)
    keys, sections = parts.keys, parts.sections
    title = clean(html.unescape(keys["title"][0])) if "title" in keys else None
    translated = [header(lines[0].number, "nonogram", title)]
    for name, side in _SIDES.items():
        if name not in sections:
            raise fault(file, f"this .non file has no `{name}` section", lines[0])
        runs = _sized(sections[name], keys.get(side), name, file)
        translated += [Line(n, f"{name} {text.strip(', ') or 0}") for n, text in runs]
    read = ("title", *_SIDES, *_SIDES.values())
    asides = tuple(keyed(key, value) for key, (value, _) in keys.items() if key not in read)
    return Source(file, tuple(translated), original=tuple(lines), asides=asides)


class _Parts:
    """The value of each key, and the lines of each section. The format passes over the rest."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.keys: dict[str, tuple[str, Line]] = {}
        self.sections: dict[str, list[Line]] = {}
        self._name: str | None = None
        """Of the section that is being read."""
        self._unknown: Line | None = None
        """A key that may have ended it."""

    def add(self, line: Line) -> None:
        text = uncommented(line.text)
        if match := _KEY.fullmatch(text):
            key = match[1].lower()
            self._key("columns" if key == "cols" else key, match[2].strip().strip('"'), line)
        elif self._name and (text.strip() or not line.text.strip()):
            self._in_section(self._name, text, line)

    def _key(self, key: str, value: str, line: Line) -> None:
        if key in ("color", "colour"):
            raise fault(self.file, _COLOUR, line)
        if key in _SIDES:
            if any(runs.text.strip() for runs in self.sections.get(key, ())):
                raise fault(self.file, f"`{key}` is given twice; put ==== between puzzles", line)
            self.sections[key], self._name, self._unknown = [], key, None
            key = _SIDES[key] if value else key
        elif key in ("goal", "saved", "solution") or (self._name and self._is_full(self._name)):
            self._name = None
        elif not value:
            self._unknown = line
        if key in _SIDES.values() and self.keys.get(key, (value,))[0] != value:
            raise fault(self.file, f"the {key} is {self.keys[key][0]} above; remove one", line)
        self.keys[key] = value, line

    def _in_section(self, name: str, text: str, line: Line) -> None:
        if _RUNS.fullmatch(text):
            if text.strip() and self._unknown and _SIDES[name] not in self.keys:
                message = (
                    f"the numbers below this may or may not be {name}; give the {_SIDES[name]}"
                )
                raise fault(self.file, message, self._unknown)
            self.sections[name].append(Line(line.number, text))
        elif not (re.match(r"\s*([#;%:/]|-{3})", text) or self._is_full(name)):
            other = "a line of runs holds numbers and commas only"
            raise fault(self.file, _COLOUR if re.search(r"\d[A-Za-z]", text) else other, line)

    def _is_full(self, name: str) -> bool:
        size = self.keys.get(_SIDES[name], ("",))[0]
        return size == str(sum(bool(line.text.strip()) for line in self.sections[name]))


def _sized(runs: list[Line], side: tuple[str, Line] | None, name: str, file: str) -> list[Line]:
    """A blank line is an empty row, except after the last."""
    written = [index for index, line in enumerate(runs, 1) if line.text.strip()]
    least = written[-1] if written else 0
    if side is None:
        return runs[:least]
    size = int(side[0]) if re.fullmatch(r"[0-9]{1,6}", side[0]) else -1
    if len(written) == size:
        return [runs[index - 1] for index in written]
    if not least <= size <= len(runs):
        raise fault(
            file, f"this says {side[0]}, but there are {least} {name}; make them agree", side[1]
        )
    return runs[:size]
