"""The axis of a word that fits no scale by its own senses, or only for want of a better."""

from fractions import Fraction
from itertools import pairwise

from ..._syntax.formulas import Measure
from ..forms import Misfit, Unread
from ..grid import Grid
from ..morphology import plural
from ..reading import Reading
from ..scales import Scale
from .direction import either_way, settled, turning_sense
from .doubts import is_of_place
from .fitting import names_scale, on_scales
from .wording import COUNTING, Axis, Wording, how_to_declare, how_to_explain

_NO_AMOUNTS = frozenset(["time", "age", "rank", "row"])
_COMPARING = ("COMPARATIVE", "DIRECTION", "POSITIVE")


def is_unpointed(axis: Axis, wording: Wording, grid: Grid) -> bool:
    """Whether the scale was taken only because it has no sense that could be against it."""
    if not axis.scale or axis.scale.senses or wording.has_kind or wording.point:
        return False
    return not (wording.comparative.category or any(wording.pointing(axis.scale, grid)))


def or_another(axis: Axis, wording: Wording, reading: Reading) -> Axis:
    """Where no word points to the scale, any other amount may be meant, and solving may tell."""
    signs = {k: sign for fits in reversed(wording.comparative.fits) for k, sign in fits.items()}
    axes = [axis]
    for scale in reading.grid.scales.values() if "any" in signs else ():
        if _is_amount(scale) and scale != axis.scale:
            axes.append(
                Axis(scale, next(signs[k] for k in (*sorted(scale.senses), "any") if k in signs))
            )
    default = f"{{}} was read along {axis.category}; name the category that is meant"
    stance = ("unpointed", *wording.topic[:1], axis.category or "")
    if (chosen := reading.choose(axes, wording.word, default, stance)) != axis:
        key = ("along", chosen.category or "")
        reading.guess(wording.word, f"running along {chosen.category}", key=key, is_weak=True)
    return chosen


def as_elsewhere(wording: Wording, reading: Reading) -> Axis | None:
    """A word runs along the scale in which another clue counts it: "2 shelves below"."""
    grid, senses = reading.grid, wording.comparative.senses
    is_bare = wording.word.terminal in ("COMPARATIVE", "DIRECTION") and not wording.topic
    if (
        not (is_bare and grid.scales)
        or wording.has_kind
        or (grid.speaks_of_row and not grid.has_no_row)
    ):
        return None
    nouns = {noun for noun, own in grid.counted if senses <= own or own <= senses}
    counted = wording._replace(topic=tuple(nouns))
    if len(nouns) != 1 or len(axes := on_scales(counted, grid)) != 1:
        return None
    meaning = f"running along {axes[0].category}, as in another clue"
    reading.guess(wording.word, meaning, key=("along", axes[0].category or ""))
    return settled(axes[0], counted, reading)


def ventured(wording: Wording, reading: Reading) -> Axis:
    """A word that fits nothing may yet run along an amount: "a weaker storm", "fewer songs"."""
    grid, word, fits = reading.grid, wording.word, wording.comparative.fits[0]
    refusal = _no_scale(wording, grid)
    if wording.point or wording.comparative.category or isinstance(refusal, Misfit):
        raise refusal
    (sense, sign), *_ = fits.items()
    axes = {
        Axis(scale, sign, step): [*wording.pointing(scale, grid), _is_meant(scale, wording, grid)]
        for scale in grid.scales.values()
        if (step := _step_along(scale, wording, grid))
    }
    if not axes:
        raise refusal
    best = [axis for axis, merit in axes.items() if merit == max(axes.values())]
    default = f"{{}} was read along {best[0].category}, the first scale that it may fit"
    axis = reading.choose(best, word, default, ("scale", sense, *(str(a.category) for a in best)))
    scale = axis.scale
    assert scale
    is_amount = _is_amount(scale) and word.terminal != "DIRECTION"
    if turning := turning_sense(scale, wording, grid):
        axis = either_way(axis, turning, reading)
    elif is_amount and fits.get("any") and not scale.senses & {"duration", "depth"}:
        axis = axis._replace(sign=fits["any"])
    elif len(wording.signs) > 1 or not is_amount:
        axis = either_way(axis, sense, reading)
    reading.venture(refusal, axis.meaning, ("venture", axis.meaning))
    return axis


def _step_along(scale: Scale, wording: Wording, grid: Grid) -> Fraction | None:
    """The size of the words' unit on a scale that they may be meant of."""
    unit, offset = wording.unit, wording.offset
    if not scale.numbers or (unit and unit.family == "percent"):
        return None
    if unit:
        # Bare numbers may be in any unit.
        step = scale.size_of(unit) or (None if scale.kind else Fraction(1))
        return step if step and offset and scale.spans(offset.amount * step) else None
    is_last_resort = grid.has_no_row and wording.word.terminal in _COMPARING
    is_last_resort &= bool(offset) or not is_of_place(scale, wording, grid)
    return Fraction(1) if is_last_resort or _is_meant(scale, wording, grid) else None


def _is_meant(scale: Scale, wording: Wording, grid: Grid) -> bool:
    is_graded = wording.word.terminal in ("COMPARATIVE", "POSITIVE") or 0 in wording.signs
    return _is_amount(scale) and (is_graded or names_scale(scale, wording, grid))


def _is_amount(scale: Scale) -> bool:
    return bool(scale.numbers) and not (scale.senses & _NO_AMOUNTS or scale.is_backward)


def spelling_axis(wording: Wording, reading: Reading) -> Axis:
    """The lengths of a category's values, for "2 letters longer"."""
    grid, fits = reading.grid, wording.comparative.fits[0]
    named = [n for word in wording.cues for n in grid.categories if grid.cue(n, word) == 2]
    remedy = "write letters(Category(value)) in a rule"
    refusal = Unread(wording.word, "it is not clear whose letters are counted", remedy)
    graded = [name for name in grid.categories if _has_graded_lengths(name, grid)]
    if not (sign := fits.get("length") or fits.get("any")) or not (named or len(graded) == 1):
        raise refusal
    if (name := [*named, *graded][0]) not in named:
        reading.venture(refusal, f"counting the letters of {name}", ("letters",))
    return Axis(Scale(name, "", None, frozenset(), frozenset(), (), ()), sign, view="letters")


def _has_graded_lengths(category: str, grid: Grid) -> bool:
    """Whether each value is a letter longer than the one before."""
    lengths = grid.numbers(Measure(category, grid.entities[0], "letters"))
    return {b - a for a, b in pairwise(lengths)} == {1}


def _no_scale(wording: Wording, grid: Grid) -> Unread:
    word = wording.word
    unit = wording.unit
    if unit and not any(scale.unit == unit for scale in grid.scales.values()):
        return Unread(word, f"no category that is measured in {plural(unit.name)} fits {{}}")
    remedy = "use the label of the category that is meant"
    if word.terminal in ("COMPARATIVE", "DIRECTION") and word.text not in COUNTING:
        remedy = how_to_declare(word.text, grid)
    if word.terminal == "RELATING":
        remedy = how_to_explain(word.text, grid)
    topic = f' with "{" ".join(wording.topic)}"' * bool(wording.topic)
    fault = Misfit if word.text == "more" and not topic else Unread
    return fault(word, f"{{}}{topic} fits no scale of this puzzle", remedy)
