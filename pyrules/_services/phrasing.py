"""Facts about variables, in the puzzle's own words."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby

from .._bridge.findings import Placed
from .._english.grid import Grid
from .._english.labels import themes_of
from .._english.lexicon import lexicon
from .._english.morphology import plural
from .._layout import Layout
from .._terms import Shown
from .._wording import listed

Entry = tuple[str, str]
"""A category and one of its values."""

# For each side of a cell: what it is to the cell beyond, and the way there.
_SIDES = {
    "top": ("bottom", -1, 0),
    "bottom": ("top", 1, 0),
    "left": ("right", 0, -1),
    "right": ("left", 0, 1),
}
_POSITION_NOUNS = re.compile(r"\b(house|seat|floor|stall|place)s?\b")


class Phrasing:
    """Names variables by place, and values by number."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.is_grid = bool(layout.puzzle.categories)
        nouns = _POSITION_NOUNS.findall(" ".join(clue.text for clue in layout.puzzle.clues).lower())
        shared = {category.name.lower() for category in layout.puzzle.categories if category.shared}
        nouns = [noun for noun in nouns if noun not in shared]
        self.noun = max(nouns, key=nouns.count, default="position")
        values = [value for category in layout.puzzle.categories for value in category.values]
        self._unclear = {v for v in values if values.count(v) > 1 or v.replace(".", "").isdigit()}

    def name(self, place: int) -> str:
        variable = self.layout.variables[place]
        if not self.is_grid:
            return placed.words if (placed := self._placed(place)) else variable.words
        if variable.share:
            return f"the {variable.share[0].lower()} of {self.owner(place)}"
        return self._value(*variable.entry)

    def owner(self, place: int) -> str:
        """Whose share of a shared category the variable is."""
        match self.layout.variables[place].share:
            case (_, ("value", str(category), str(value))):
                return self._value(category, value)
            case (_, (_, position)):
                return f"{self.noun} {position}"
        return self.name(place)

    def _placed(self, place: int) -> Placed | None:
        term = self.layout.variables[place].term
        return self.layout.placed.get(term) if term[0] == "name" else None

    def _is_position(self, place: int) -> bool:
        return self.is_grid and not self.layout.variables[place].share

    def _value(self, category: str, value: str) -> str:
        if value in self._unclear:
            return f"{category.lower()} {value}"
        is_nation = value.lower() in lexicon().nations and not value.endswith(("a", "y", "land"))
        return f"the {value}" if is_nation else value

    def names(self, places: Sequence[int]) -> str:
        """Several names; a straight stretch of cells is written as a span."""
        variables = [self.layout.variables[place] for place in places]
        if len(sides := [side for v in variables if (side := v.side)]) == len(variables):
            return listed(self._sides(sides))
        cells = [variable.cell for variable in variables]
        words: list[str] = []
        stretch: list[int] = []
        for place, cell, after in zip(places, cells, [*cells[1:], None], strict=True):
            stretch.append(place)
            first = self.layout.variables[stretch[0]].cell
            if first and cell and after and _goes_on(first, cell, after):
                continue
            ends = f"{self.name(stretch[0])} to {self.name(place)}"
            words += [ends] if len(stretch) > 2 else map(self.name, stretch)
            stretch = []
        return listed(words)

    def _sides(self, sides: list[tuple[str, int, int]]) -> Iterator[str]:
        """Each side is called after whichever of its two cells has most of them."""
        by_cell: dict[tuple[int, int], dict[str, int]] = defaultdict(dict)
        for index, (side, row, column) in enumerate(sides):
            by_cell[row, column][side] = index
            other, down, across = _SIDES[side]
            if (row + down, column + across) in self._cells_with_sides:
                by_cell[row + down, column + across][other] = index
        while any(by_cell.values()):
            (row, column), own = max(by_cell.items(), key=lambda pair: len(pair[1]))
            which = listed(side for side in _SIDES if side in own)
            yield f"{'all sides' if len(own) == 4 else f'the {which}'} of r{row}c{column}"
            by_cell = {
                cell: {side: n for side, n in left.items() if n not in own.values()}
                for cell, left in by_cell.items()
            }

    @cached_property
    def _cells_with_sides(self) -> set[tuple[int, int]]:
        return {side[1:] for variable in self.layout.variables.values() if (side := variable.side)}

    def values(
        self, place: int, values: Sequence[int], conjunction: str = "or", several: bool = False
    ) -> str:
        variable = self.layout.variables[place]
        if self._is_position(place) and not self.layout.has_row:
            return listed(
                (self._value(*entry) for entry in self.partners(place, values)), conjunction
            )
        if variable.symbols:
            return listed((self._symbol(variable.shown(v), several) for v in values), conjunction)
        signed = self.layout.signs(place)
        words: list[object] = [self._symbol(value, several) for value in values if value in signed]
        numbers = (value for value in values if value not in signed)
        for _, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
            run = [value for _, value in pairs]
            words += [f"{run[0]} to {run[-1]}"] if len(run) > 3 else run
        noun = placed.noun if (placed := self._placed(place)) else self.noun * self.is_grid
        return f"{noun} {listed(words, conjunction)}".lstrip()

    def _symbol(self, symbol: Shown, several: bool) -> Shown:
        meaning = self.layout.legend.get(symbol)
        return symbol if meaning is None else meaning.several if several else meaning.one

    def fact(self, places: Sequence[int], values: Sequence[int], holds: bool) -> str:
        """That each of the variables has one of the values, or none of them."""
        is_position = self._is_position(places[0])
        if is_position and not self.layout.has_row:
            return self._pairings(places, values, holds)
        share = self.layout.variables[places[0]].share
        testimony = self.layout.puzzle._program.testimony
        if share and testimony and share[0] in testimony.traits and len(values) == 1:
            return self._trait(places, values[0], holds)
        is_share = self.is_grid and not is_position
        is_plural = not is_share and _is_plural(self.name(places[0]))
        verb = "are" if is_plural or places[1:] else "is"
        verb += " not" * (not holds) + " in" * bool(is_position or self._placed(places[0]))
        return (
            f"{self.names(places)} {verb} {self.values(places[0], values, several=len(places) > 1)}"
        )

    def _trait(self, places: Sequence[int], value: int, holds: bool) -> str:
        """ "Ann is a knave", "Bob and Cy are innocent"."""
        word = str(self.layout.variables[places[0]].shown(value))
        if word not in ("guilty", "innocent"):
            word = plural(word) if places[1:] else f"{'an' if word[0] in 'aeiou' else 'a'} {word}"
        verb = ("are" if places[1:] else "is") + " not" * (not holds)
        return f"{listed(map(self.owner, places))} {verb} {word}"

    def partners(self, place: int, values: Sequence[int]) -> list[Entry]:
        """With no row, a variable's values stand for those of another category."""
        first, *others = self.layout.puzzle.categories
        name = self.layout.variables[place].partners
        category = next((category for category in others if category.name == name), first)
        return [(category.name, category.values[value - 1]) for value in values]

    def _pairings(self, places: Sequence[int], values: Sequence[int], holds: bool) -> str:
        """With no row: "Ann does not keep the dog or drink tea". A person is the subject."""
        said: dict[tuple[Entry, ...], list[tuple[str, str]]] = defaultdict(list)
        for category, group in groupby(places, lambda p: self.layout.variables[p].entry[0]):
            own = [self.layout.variables[place].entry for place in group]
            others = self.partners(places[0], values)
            if others[0][0] == self._people or (category != self._people and not others[1:]):
                deeds = [self._deed(others[0][0], [entry]) for entry in own]
                said[tuple(others)] += deeds if holds else [self._deed(others[0][0], own)]
            else:
                for entry in own:
                    said[entry,].append(self._deed(category, others))
        clauses = []
        for entries, deeds in said.items():
            who = listed((self._value(*entry) for entry in entries), "or" if holds else "and")
            is_plural = _is_plural(who) or (len(entries) > 1 and not holds)
            verbs = [verb if is_plural or not holds else _inflected(verb) for verb, _ in deeds]
            phrases = [
                rest if verbs[n - 1 : n] == [verb] else f"{verb} {rest}"
                for n, (verb, (_, rest)) in enumerate(zip(verbs, deeds, strict=True))
            ]
            denial = "" if holds else "do not " if is_plural else "does not "
            clauses.append(f"{who} {denial}{listed(phrases, 'and' if holds else 'or')}")
        return listed(clauses)

    def _deed(self, subjects: str, objects: Sequence[Entry]) -> tuple[str, str]:
        """A verb, and what follows it."""
        # A dog with a name does not keep its breed.
        are_people = subjects == self._people and not themes_of(subjects)
        themes = themes_of(objects[0][0]) if are_people else []
        if says := next((theme.says for theme in themes if theme.says), None):
            verb, rest = says.split(" ", 1)
            return verb, rest.format(listed((value for _, value in objects), "or"))
        return "go with", listed((self._value(*entry) for entry in objects), "or")

    @cached_property
    def _people(self) -> str | None:
        categories = self.layout.puzzle.categories
        named = Grid(categories, [category.name for category in categories], "", []).people
        is_named = all(value[0].isupper() for value in categories[0].values)
        return named or (categories[0].name if is_named else None)


def _is_plural(name: str) -> bool:
    return re.fullmatch(r"[a-z ]*[^siu]s", name) is not None


def _inflected(verb: str) -> str:
    first, *rest = verb.split()
    return " ".join([plural(first), *rest])


def _goes_on(first: tuple[int, int], last: tuple[int, int], after: tuple[int, int]) -> bool:
    """Whether a cell is the next of a straight stretch, across or down."""
    return (after[0] == last[0] == first[0] and after[1] == last[1] + 1) or (
        after[1] == last[1] == first[1] and after[0] == last[0] + 1
    )
