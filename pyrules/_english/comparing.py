"""Choosing the scale that a comparison runs along."""

from dataclasses import dataclass
from fractions import Fraction

from .._puzzle import Term
from .._syntax.text import Level, Remark
from .._syntax.writer import name_of
from .._wording import listed
from .grid import Grid
from .lexicon import Comparative, Unit, lexicon
from .morphology import bases
from .quantities import Quantity
from .scales import Scale
from .tokens import Token, refusal

_NOT_AMOUNTS = frozenset(["age", "rank", "floor"])
_OF_THE_ROW = frozenset(["house", "home", "seat", "floor", "storey", "door", "chair"])


@dataclass(frozen=True)
class Axis:
    """A scale, or with none the row; the way a word points along it; the size of a unit."""

    scale: Scale | None
    sign: int
    step: Fraction = Fraction(1)
    view: str = "value"

    def of(self, entity: Term, view: str | None = None) -> Term:
        """The entity's number on this axis."""
        if self.scale is None:
            return entity[1] if entity[0] == "place" else ("position", entity)
        return ("measure", self.scale.category, view or self.view, entity)


@dataclass(frozen=True)
class Comparison:
    """The words of one comparison."""

    token: Token
    comparative: Comparative
    cues: list[str]
    """Its verb and what goes with that: "costs", "has an age"."""
    topic: list[str]
    """What is counted: "fewer *votes* than", "two *houses* left of"."""
    amount: Quantity | None = None
    just: bool = False


def choose_axis(comparison: Comparison, grid: Grid, remarks: list[Remark]) -> Axis:
    """The axis that fits the words best. Among equals it is the first, with a warning."""
    token = comparison.token
    if {"letter", "letters"}.intersection(comparison.topic) and not grid.in_label("letter"):
        return _spelling_axis(comparison, grid)
    axes = _best(comparison, grid)
    if not axes:
        raise refusal(token, _no_scale(comparison, grid))
    axis = axes[0]
    names = [axis.scale.category for axis in axes if axis.scale]
    row = next((fits["row"] for fits in comparison.comparative.fits if "row" in fits), None)
    if row and axis.scale and "floor" not in axis.scale.senses and _prefers_row(comparison, grid):
        message = f'"{token.text}" fits {listed(names)} too, and was read along the row'
        remarks.append(Remark(message, token.start, token.end))
        return Axis(None, row)
    if (
        not names
        and len(comparison.comparative.fits) > 1
        and grid.scales
        and not grid.speaks_of_row
    ):
        message = f'"{token.text}" fits no category, and was read along the row'
        remarks.append(
            Remark(
                message,
                token.start,
                token.end,
                Level.ASSUMPTION if bool(comparison.topic) else Level.GUESS,
            )
        )
    if len(names) > 1:
        message = (
            f'"{token.text}" fits {listed(names)}, and was read along {names[0]}; '
            f"to choose, add the line `{_declaration(token, axis.sign, names[-1])}`"
        )
        remarks.append(Remark(message, token.start, token.end))
    elif axis.scale and not _named(axis.scale, comparison) and not axis.scale.senses:
        message = f'"{token.text}" was read along {axis.scale.category}, which alone fits'
        remarks.append(
            Remark(
                message,
                token.start,
                token.end,
                Level.ASSUMPTION if not comparison.topic else Level.GUESS,
            )
        )
    elif axis.scale and _is_about_something_else(axis.scale, comparison):
        words = " ".join([token.text, *comparison.topic])
        remarks.append(Remark(f'"{words}" was read along {names[0]}', token.start, token.end))
    if (
        axis.scale
        and "rank" in axis.scale.senses
        and "number" in comparison.cues + comparison.topic
    ):
        raise refusal(token, 'a higher rank is a lower number; say "before" or "after"')
    if axis.scale and axis.scale.wraps:
        message = f"{axis.scale.category} was taken to run in the order in which it is declared"
        remarks.append(Remark(message, token.start, token.end))
    return axis


def _is_about_something_else(scale: Scale, comparison: Comparison) -> bool:
    """Whether this is like "a longer title", among lengths in minutes."""
    nouns = [word for word in comparison.topic if word not in lexicon().function_words]
    is_named = _named(scale, comparison) or _unit(comparison)
    return bool(nouns) and comparison.token.terminal == "COMPARATIVE" and not is_named


def scale_of_places(words: list[str], grid: Grid) -> Scale | None:
    """The category, if any, that "top floor", "consecutive days" or "arrived second" speaks of."""
    forms = {base for word in words for base in bases(word)}
    scales = [
        s
        for s in grid.scales.values()
        if s.numbers and s.senses & {"rank", "floor", "time", "sequence"}
    ]
    if named := [scale for scale in scales if scale.words & forms]:
        return named[0]
    if (
        forms & (_OF_THE_ROW | {"position", "left", "right", "end"})
        or not forms & lexicon().sequential
    ):
        return None
    return next((s for sense in ("rank", "time") for s in scales if sense in s.senses), None)


def _prefers_row(comparison: Comparison, grid: Grid) -> bool:
    """Whether "sits before", or "is directly before" among seats, is about place."""
    known = lexicon()
    verbs = [word for word in comparison.cues if word not in known.function_words]
    if comparison.topic or _unit(comparison):
        return False
    if verbs:
        return known.postures.issuperset(verbs)
    return comparison.just and grid.speaks_of_row


def _unit(comparison: Comparison) -> Unit | None:
    known = lexicon()
    if comparison.amount and comparison.amount.kind:
        return known.units_by_name.get(comparison.amount.kind)
    return next((known.units[word] for word in comparison.topic if word in known.units), None)


def _named(scale: Scale, comparison: Comparison) -> int:
    """How strongly the comparison's own words name the scale."""
    senses = lexicon().senses
    strength = 0
    for weight, words in ((2, comparison.topic), (1, comparison.cues)):
        for word in words:
            by_sense = any(senses.get(base) in scale.senses for base in bases(word))
            strength += weight * (2 if scale.words & bases(word) else by_sense)
    return strength


def _best(comparison: Comparison, grid: Grid) -> list[Axis]:
    comparative = comparison.comparative
    scales = [scale for scale in grid.scales.values() if scale.numbers]
    if comparative.category:
        scales = [scale for scale in scales if scale.category == comparative.category]
    # "A better time" is about the times, or about nothing.
    topic = {base for word in comparison.topic for base in bases(word)}
    named = [scale for scale in scales if scale.words & topic and not _unit(comparison)]
    for fits in comparative.fits:
        axes = [axis for scale in named or scales if (axis := _fitted(scale, fits, comparison))]
        if axes:
            strengths = [_named(axis.scale, comparison) if axis.scale else 0 for axis in axes]
            return [axis for axis, n in zip(axes, strengths, strict=True) if n == max(strengths)]
        if "row" in fits and _counts_places(comparison):
            return [Axis(None, fits["row"])]
    return []


def _counts_places(comparison: Comparison) -> bool:
    known = lexicon()
    counted = [word for word in comparison.topic if word not in known.function_words]
    return not _unit(comparison) and all(
        word in known.nouns or not comparison.amount for word in counted
    )


def _fitted(scale: Scale, fits: dict[str, int], comparison: Comparison) -> Axis | None:
    known = lexicon()
    unit = _unit(comparison)
    topic = [word for word in comparison.topic if word not in known.function_words]
    topic_names_it = any(scale.words & bases(word) for word in topic)
    step, view = scale.size_of(unit) if unit else Fraction(1), "value"
    if unit and unit.family == "calendar" and scale.kind == "date":
        step, view = unit.size, "months"
    if step is None or (unit and scale.kind == "ordinal" and not topic_names_it):
        return None

    sign = next((fits[sense] for sense in sorted(scale.senses) if sense in fits), None)
    is_point = scale.kind == "ordinal" or scale.senses == {"time"}
    if sign is None and "any" in fits and not is_point and not scale.senses & _NOT_AMOUNTS:
        sign = fits["any"]
    if sign is None and "age" in scale.senses and "time" in fits:
        # To be born before someone is to be older.
        return Axis(scale, -fits["time"], step) if "born" in comparison.cues else None
    if sign is None and (_named(scale, comparison) or (unit and scale.senses)):
        sign = fits.get("named")
    if sign is None and not scale.senses and topic_names_it and "row" not in fits:
        sign = next(iter(fits.values())) if len(set(fits.values())) == 1 else None
    if comparison.comparative.category:
        return Axis(scale, fits["any"], step, view)
    if sign is None:
        return None
    if unit or topic_names_it:
        return Axis(scale, sign, step, view)
    return Axis(scale, sign) if _leaves_room(scale, topic, comparison) else None


def _leaves_room(scale: Scale, topic: list[str], comparison: Comparison) -> bool:
    """Whether words that do not name the scale at least name nothing else."""
    known = lexicon()
    if any(word in known.places for word in topic):
        return "rank" in scale.senses and not any(bases(word) & _OF_THE_ROW for word in topic)
    if _named(scale, comparison):
        return True
    others = {known.senses.get(base) for word in topic + comparison.cues for base in bases(word)}
    is_generic = any("any" in fits for fits in comparison.comparative.fits)
    if is_generic and scale.senses and others - {None, "time", "duration", "rank", "score"}:
        return False
    if comparison.token.terminal == "SUPERLATIVE" and comparison.token.text not in (
        "most",
        "least",
    ):
        return True
    counts = comparison.amount or comparison.token.text in (
        "more",
        "less",
        "fewer",
        "most",
        "least",
    )
    if counts and topic:
        return not scale.senses and (topic[-1].endswith("s") or topic[-1] == "people")
    return True


def _spelling_axis(comparison: Comparison, grid: Grid) -> Axis:
    """The lengths of a category's values, for "2 letters longer"."""
    named = [n for n in grid.categories if any(grid.cue(n, word) == 2 for word in comparison.cues)]
    sign = comparison.comparative.fits[0].get("length") or comparison.comparative.fits[0].get("any")
    if len(named) != 1 or not sign:
        raise refusal(
            comparison.token,
            "it is not clear whose letters are counted; write letters(Category(value)) in a rule",
        )
    return Axis(Scale(named[0], "", None, frozenset(), frozenset(), (), ()), sign, view="letters")


def _declaration(token: Token, sign: int, category: str) -> str:
    return f"compare {token.text} = {'more' if sign > 0 else 'less'} {name_of(category)}"


def _no_scale(comparison: Comparison, grid: Grid) -> str:
    if unit := _unit(comparison):
        return f'no category here is measured in {unit.name}s and fits "{comparison.token.text}"'
    words = " ".join([comparison.token.text, *comparison.topic[:1]])
    if comparison.token.text not in ("more", "less", "most", "least"):
        words = comparison.token.text
    return undeclared_comparative(words, grid)


def undeclared_comparative(words: str, grid: Grid) -> str:
    """The message for a word that compares along no known scale."""
    ordered = [name for name, scale in grid.scales.items() if scale.numbers]
    example = name_of(ordered[0]) if len(ordered) == 1 else "CATEGORY"
    return (
        f'"{words}" fits no scale of this puzzle; declare it with a line such as '
        f"`compare {words} = more {example}` (or `less`, or `position` for the row)"
    )
