"""What a logic grid is about: its story, its categories, and the words for them."""

import os
import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from .._english.lexicon import lexicon
from .._english.scales import Scale, scale_of
from .._errors import RequestError
from .._loading import PathLike, load, whole_text
from .._puzzle import Category, Puzzle
from .._wording import did_you_mean, listed
from .phrases import Stated

_FOLDER = Path(__file__).parent / "themes"
_SETTINGS = {"title": str, "story": str, "noun": str, "people": bool, "row": (bool, dict)}
_BLANKS = {"who": 1, "does": 1, "each": 0, "more": 1, "less": 1}
USUAL_SIZE = (4, 4)


class Row(NamedTuple):
    noun: str = "position"
    does: str = "is in {}"


@dataclass(frozen=True)
class Theme:
    """docs/generating.md describes each part."""

    categories: tuple[Category, ...]
    phrases: Mapping[str, Stated] = field(default_factory=dict)
    title: str | None = None
    story: str = ""
    noun: str | None = None
    people: bool | None = None
    row: Row | None = None
    is_pool: bool = False
    """Whether a puzzle takes only a few of its categories and values, unless told otherwise."""
    is_told: bool = False
    """Whether the story is a finished puzzle's, and so fits no other choice of values."""

    @property
    def size(self) -> int:
        return min(len(category.values) for category in self.categories)

    @property
    def usual(self) -> tuple[int, int]:
        """How many values and categories a puzzle has, unless told otherwise."""
        return USUAL_SIZE if self.is_pool else (self.size, len(self.categories))

    def drawn(self, count: int | None, size: int | None, salt: str) -> "Theme":
        """The theme, cut down to the categories and values of one puzzle."""
        first, *others = self.categories
        size, count = size or self.usual[0], count or self.usual[1]
        if count > len(self.categories) or size > self.size:
            have = f"{len(self.categories)} categories of {self.size}"
            raise RequestError(f"the theme has only {have}; ask for fewer, or choose another")

        def rank(text: str) -> bytes:
            return sha256(f"{salt} {text}".encode()).digest()

        def cut(category: Category) -> Category:
            values = category.values
            if scale(category):
                # Neighbours keep the steps of a scale even.
                start = values.index(min(values[: len(values) - size + 1], key=rank))
                return Category(category.name, values[start : start + size])
            chosen = sorted(values, key=rank)[:size]
            return Category(category.name, tuple(value for value in values if value in chosen))

        others.sort(key=lambda category: rank(category.name))
        # With no row, only a scale gives clues that compare.
        scales = [category for category in others if scale(category)][: not self.row]
        kept = [first, *dict.fromkeys(scales + others)][:count]
        categories = tuple(cut(category) for category in self.categories if category in kept)
        is_stale = self.is_told and categories != self.categories
        return replace(self, categories=categories, story="" if is_stale else self.story)


def scale(category: Category) -> Scale | None:
    """The category's scale, if every value has a place on it."""
    found = scale_of(category.name, category.name, category.values)
    return found if found and found.numbers else None


def any_theme(count: int | None, size: int | None, needs_row: bool, salt: str) -> Theme:
    """One of the built-in themes that are large enough."""
    fitting = [
        theme
        for theme in map(built_in_theme, theme_names())
        if len(theme.categories) >= (count or 0) and theme.size >= (size or 0)
        if theme.row or not needs_row
    ]
    return min(fitting, key=lambda theme: sha256(f"{salt} {theme.title}".encode()).digest())


def theme_names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.toml"))


def theme_of(given: PathLike | Puzzle | Sequence[Category]) -> Theme:
    """From a name, a .toml or .puz file, a puzzle, or categories alone."""
    if isinstance(given, Puzzle):
        return _of_puzzle(given)
    if not isinstance(given, str | os.PathLike):
        return _of_categories(given, "the theme")
    file = os.fspath(given)
    if re.fullmatch(r"\w+", file) and not os.path.isfile(file):
        if file.lower() in theme_names():
            return built_in_theme(file.lower())
        remedy = did_you_mean(file, theme_names(), f"choose {listed(theme_names(), 'or')}")
        raise RequestError(f'there is no theme or file "{file}"{remedy}')
    if file.lower().endswith(".toml"):
        return _of_toml(whole_text(file), file)
    return _of_puzzle(load(file, allow_use=False))


@cache
def built_in_theme(name: str) -> Theme:
    text = (_FOLDER / f"{name}.toml").read_text(encoding="utf-8")
    return replace(_of_toml(text, name), is_pool=True)


def _of_categories(categories: Sequence[Category], source: str) -> Theme:
    own = tuple(category for category in categories if not category.shared)
    if not own:
        raise RequestError(f"{source} has no categories; a theme is that of a logic grid")
    return Theme(own)


def _of_puzzle(puzzle: Puzzle) -> Theme:
    theme = _of_categories(puzzle.categories, puzzle.file)
    is_whole = theme.categories == puzzle.categories and not puzzle._program.found_categories
    story = puzzle.story if is_whole else ""
    return replace(theme, title=puzzle.title, story=story, row=_row_of(puzzle), is_told=True)


def _row_of(puzzle: Puzzle) -> Row | None:
    """The puzzle's row in its own words, if a clue, the story or a directive speaks of one."""
    known, program = lexicon(), puzzle._program
    is_told = not known.signs_of_row["story"].isdisjoint(re.findall(r"\w+", puzzle.story.lower()))
    is_declared = any(re.match(r"row (straight|circle)", text) for _, text in program.source)
    is_category = any(own and "row" in own.senses for own in map(scale, puzzle.categories))
    if not (program.fact("row") or ((is_told or is_declared) and not is_category)):
        return None
    text = " ".join([puzzle.story, *(clue.text for clue in puzzle.clues)]).lower()
    nouns = re.findall(r"\b(house|seat|stall|booth|desk|lane)s?\b", text)
    noun = max(nouns, key=nouns.count, default=Row().noun)
    return Row(noun, {"house": "lives in {}", "seat": "sits in {}"}.get(noun, Row().does))


def _of_toml(text: str, file: str) -> Theme:
    try:
        data = tomllib.loads(text)
        settings = {key: data.pop(key) for key in _SETTINGS if key in data}
        for key, value in settings.items():
            if not isinstance(value, _SETTINGS[key]):  # type: ignore[arg-type]
                form = "text in quotes" if _SETTINGS[key] is str else "true or false"
                raise ValueError(f"`{key}` must be {form}")
            settings[key] = " ".join(value.split()) if isinstance(value, str) else value
        categories = [_category(name, table) for name, table in data.items()]
        row = _row(settings.pop("row", False))
    except ValueError as error:
        raise RequestError(f"{file} is no theme: {error}") from None
    return replace(_of_categories(categories, file), phrases=data, row=row, **settings)


def _row(stated: bool | dict[str, Any]) -> Row | None:
    if isinstance(stated, bool):
        return Row() if stated else None
    _check_phrases("row", stated, {"noun": 0, "does": 1})
    row = Row(**stated)
    if not re.fullmatch(r"\S+ .*\{\}", row.does):
        raise ValueError('`does` of row must be like "sits in {}"')
    return row


def _category(name: str, table: object) -> Category:
    """Takes the values out of the table, which leaves its phrases."""
    if not isinstance(table, dict):
        remedy = did_you_mean(name, _SETTINGS, f"for a category, write [{name}] above its values")
        raise ValueError(f"`{name}` is no setting{remedy}")
    stated = table.pop("values", None)
    items = stated.split(",") if isinstance(stated, str) else stated
    values = [" ".join(str(item).split()) for item in items] if isinstance(items, list) else []
    if len(values) < 2 or not all(values) or len(set(map(str.lower, values))) < len(values):
        raise ValueError(f'{name} needs two or more different values, as in values = "red, blue"')
    _check_phrases(name, table, _BLANKS)
    return Category(name, tuple(values))


def _check_phrases(name: str, table: dict[str, Any], blanks: Mapping[str, int]) -> None:
    for key, stated in table.items():
        if key not in blanks:
            remedy = did_you_mean(key, [*blanks, "values"], f"it may have {listed(blanks)}")
            raise ValueError(f"{name} has `{key}`, which is not known{remedy}")
        compares = key in ("more", "less")
        for phrase in stated if compares and stated and isinstance(stated, list) else [stated]:
            if not isinstance(phrase, str) or phrase.count("{}") != blanks[key]:
                wanted = "one {}" if blanks[key] else "no {}"
                raise ValueError(f"`{key}` of {name} must be text with {wanted} in it")
            if key != "who" and phrase.lstrip().startswith("{"):
                raise ValueError(f"`{key}` of {name} must start with a verb")
            if "\n" in phrase:
                raise ValueError(f"`{key}` of {name} must be on one line")
