"""Facts about variables, in the puzzle's own words."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from .._english.labels import themes_of
from .._english.lexicon import lexicon
from .._layout import Layout
from .._puzzle import Term
from .._wording import listed

_SYMBOLS = {"#": "filled", ".": "blank", "N": "↑", "E": "→", "S": "↓", "W": "←"}
_PLACES = re.compile(r"\b(house|seat|floor|stall|place)s?\b")


class Phrasing:
    """Names variables by place, and values by number."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.is_grid = bool(layout.puzzle.categories)
        nouns = _PLACES.findall(" ".join(clue.text for clue in layout.puzzle.clues).lower())
        self.noun = max(nouns, key=nouns.count, default="position")
        values = [v.term[2] for v in layout.variables.values() if self.is_grid]
        self._unclear = {v for v in values if values.count(v) > 1 or not v[0].isalpha()}

    def name(self, place: int) -> str:
        variable = self.layout.variables[place]
        if not self.is_grid:
            return variable.name
        _, category, value = variable.term
        if value in self._unclear:
            return f"{category.lower()} {value}"
        is_nation = value.lower() in lexicon().nations and not value.endswith(("a", "y", "land"))
        return f"the {value}" if is_nation else str(value)

    def names(self, places: Iterable[int]) -> str:
        """Several names; a straight stretch of cells is written as a span."""
        terms = [(place, self.layout.variables[place].term) for place in places]
        words: list[str] = []
        stretch: list[int] = []
        for index, (place, term) in enumerate(terms):
            stretch.append(place)
            after: Term = terms[index + 1][1] if index + 1 < len(terms) else ("end",)
            first = self.layout.variables[stretch[0]].term
            if term[0] == after[0] == "cell" and (
                (after[1] == first[1] and after[2] == term[2] + 1)
                or (after[2] == first[2] and after[1] == term[1] + 1)
            ):
                continue
            ends = f"{self.name(stretch[0])} to {self.name(place)}"
            words += [ends] if len(stretch) > 2 else map(self.name, stretch)
            stretch = []
        return listed(words)

    def values(self, place: int, values: Sequence[int], conjunction: str = "or") -> str:
        variable = self.layout.variables[place]
        if self.is_grid and not self.layout.has_row:
            return listed(map(self.name, values), conjunction)
        if variable.symbols:
            shown = map(variable.shown, values)
            return listed((_SYMBOLS.get(symbol, symbol) for symbol in shown), conjunction)
        words: list[object] = []
        for _, pairs in groupby(enumerate(values), key=lambda pair: pair[1] - pair[0]):
            run = [value for _, value in pairs]
            words += [f"{run[0]} to {run[-1]}"] if len(run) > 3 else run
        return f"{self.noun} " * self.is_grid + listed(words, conjunction)

    def fact(self, places: Sequence[int], values: Sequence[int], holds: bool) -> str:
        """That each of the variables has one of the values, or none of them."""
        if self.is_grid and not self.layout.has_row:
            return listed(self._pairing(place, values, holds) for place in places)
        is_plural = len(places) > 1 or re.fullmatch(r"[a-z ]*[^siu]s", self.name(places[0]))
        verb = ("are" if is_plural else "is") + " not" * (not holds) + " in" * self.is_grid
        return f"{self.names(places)} {verb} {self.values(places[0], values)}"

    def _pairing(self, place: int, values: Sequence[int], holds: bool) -> str:
        """With no row: "Ann does not keep the dog"."""
        _, category, value = self.layout.variables[place].term
        anchor = self.layout.puzzle.categories[0]
        of_people = all(name[0].isupper() for name in anchor.values)
        says = next((t.says for t in themes_of(category) if t.says and of_people), None)
        verb, rest = (says.format(value) if says else f"go with {self.name(place)}").split(" ", 1)
        who = self.values(place, values, "or" if holds else "and")
        if holds:
            return f"{who} {verb}{'es' if verb == 'go' else 's'} {rest}"
        return f"{who} {'do' if len(values) > 1 else 'does'} not {verb} {rest}"
