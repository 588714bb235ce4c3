"""An axis, and the words of the comparison that runs along it."""

from fractions import Fraction
from typing import NamedTuple

from ..._syntax.formulas import Entity, Measure, Number, Position
from ..._syntax.writer import name_of
from ..forms import Token
from ..grid import Grid, stems
from ..lexicon import Comparative, Unit, lexicon
from ..quantities import Quantity
from ..scales import Scale

IN_STEPS = frozenset(["rank", "floor", "sequence", "row"])
COUNTING = ("more", "less", "fewer", "most", "least", "fewest", "many", "much")


class Axis(NamedTuple):
    """A scale, or with none the row; the way a word points along it; the size of a unit."""

    scale: Scale | None
    sign: int
    step: Fraction = Fraction(1)
    view: str = "value"

    @property
    def category(self) -> str | None:
        return self.scale.category if self.scale else None

    @property
    def meaning(self) -> str:
        """As a `compare` line has it."""
        return f"{'more' if self.sign > 0 else 'less'} {name_of(self.category or 'position')}"

    @property
    def is_row(self) -> bool:
        return self.scale is None or "row" in self.scale.senses

    @property
    def is_in_steps(self) -> bool:
        """Whether what lies between two of its points is entities, and not an amount."""
        return self.scale is None or not self.scale.senses.isdisjoint(IN_STEPS)

    def of(self, entity: Entity, view: str | None = None) -> Number:
        """The entity's number on this axis."""
        if self.scale is None:
            return entity.number if isinstance(entity, Position) else Measure(None, entity)
        return Measure(self.scale.category, entity, view or self.view)


class Wording(NamedTuple):
    """The words of one comparison."""

    word: Token
    topic: tuple[str, ...] = ()
    """What is counted or compared: "fewer *votes*", "two *houses* left of"."""
    cues: tuple[str, ...] = ()
    offset: Quantity | None = None
    point: Quantity | None = None
    is_just: bool = False

    @property
    def comparative(self) -> Comparative:
        comparative: Comparative = self.word.meaning
        return comparative

    @property
    def counts_places(self) -> bool:
        """As "three rows behind" does."""
        return any(
            lexicon().nouns.get(noun) == "row" or "spot" in stems(noun) for noun in self.topic
        )

    @property
    def is_seated(self) -> bool:
        """As "sits three rows behind" is."""
        return self.counts_places and self.has_sense("row")

    @property
    def signs(self) -> set[int]:
        """The ways that it can point: "faster" is more speed, and less time."""
        return {sign for fits in self.comparative.fits for sign in fits.values()}

    @property
    def unit(self) -> Unit | None:
        known, quantity = lexicon(), self.offset or self.point
        if quantity and quantity.kind:
            return known.units_by_name.get(quantity.kind)
        is_counted = self.offset or self.word.terminal == "COMPARATIVE"
        return next((known.units[w] for w in self.topic if w in known.units and is_counted), None)

    @property
    def has_kind(self) -> bool:
        """Whether a unit, a date or the like says what is measured."""
        return bool(self.unit or (self.point and self.point.kind))

    @property
    def is_of_birth(self) -> bool:
        return not {"born", "hatched"}.isdisjoint((*self.topic, *self.cues))

    def pointing(self, scale: Scale, grid: Grid) -> list[int]:
        """How strongly each word points to the scale, the nearest first."""
        return [grid.cue(scale.category, word) for word in (*self.topic, *self.cues)]

    def has_sense(self, sense: str) -> bool:
        known = lexicon()
        found = {stem for word in (*self.topic, *self.cues) for stem in stems(word)}
        return any(known.senses.get(stem) == sense or stem in known.cues[sense] for stem in found)


def turned(comparison: str, sign: int) -> str:
    """A comparison such as `ge`, as it is along an axis that runs this way."""
    return comparison if sign > 0 else comparison.translate(str.maketrans("gl", "lg"))


def how_to_declare(word: str, grid: Grid) -> str:
    """The remedy for a word that compares along no known scale."""
    ordered = [name for name, scale in grid.scales.items() if scale.numbers]
    line = f"compare {word} = more {name_of(ordered[0]) if len(ordered) == 1 else 'CATEGORY'}"
    return f"declare it with a line such as `{line}` (or `less`, or `position` for the row)"


def how_to_explain(verb: str, grid: Grid) -> str:
    """The remedy for a verb that relates two entities in an unknown way."""
    amounts = [n for n, s in grid.scales.items() if s.numbers and "time" not in s.senses]
    meaning = f"has more {amounts[0].lower()} than" if amounts else "is next to"
    return f"say what the verb means, with a line such as `word {verb} = {meaning}`"
