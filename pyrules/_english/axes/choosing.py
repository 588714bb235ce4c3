"""Choosing the axis of a comparison, or saying why there is none."""

from fractions import Fraction
from itertools import pairwise

from ..._syntax.formulas import Measure
from ..._syntax.text import Level
from ..._wording import listed
from ..forms import Misfit, Unread
from ..grid import Grid, stems
from ..lexicon import lexicon
from ..morphology import plural
from ..reading import Reading
from ..row_order import measure_of
from ..scales import Scale
from ..sharing import category_named
from ..topics import RACING, check_dimension, check_event, check_row, check_topic
from .direction import directed, either_way, settled
from .doubts import check_period, doubt_place, doubt_scale, doubt_topic, is_unpointed
from .fitting import names_scale, on_row, on_scales
from .rows import LIKE_A_ROW, doubted_row, is_numbering, prefers_row
from .wording import COUNTING, IN_STEPS, Axis, Wording, how_to_declare

_NO_AMOUNTS = frozenset(["time", "age", "rank", "row"])


def along(wording: Wording, reading: Reading) -> Axis:
    """The axis of a word with no direction, such as "next to": the row, unless told otherwise."""
    known, grid = lexicon(), reading.grid
    # The "car" of "Ann's car is next to Bob's" does not make it a matter of price.
    kept = {"day", "time", "floor"}.union(
        *(s.words for s in grid.scales.values() if is_numbering(s))
    )
    cues = [
        word
        for word in wording.cues
        if word in kept or word not in known.nouns or grid.is_measure(word)
    ]
    if wording.word.meaning in ("odd", "even"):
        cues = list(wording.cues)
    elif not wording.offset:
        senses = IN_STEPS | LIKE_A_ROW
        orders = [s.category for s in grid.scales.values() if s.senses & senses or is_numbering(s)]
        cues = [
            word
            for word in cues
            if any(grid.cue(name, word) for name in orders)
            or grid.is_measure(word)
            or (stems(word) & known.cues["row"] and not grid.cue_of_scale(word))
        ]
    word = wording.word._replace(meaning=known.comparatives["along"])
    return axis_of(wording._replace(word=word, cues=tuple(cues)), reading)


def axis_of(wording: Wording, reading: Reading) -> Axis:
    """The axis that fits the words best. Among equals, the default is the first declared."""
    grid, word = reading.grid, wording.word
    if {"letter", "letters"}.intersection(wording.topic) and not grid.in_label("letter"):
        return _spelling_axis(wording, reading)
    axes, row = on_scales(wording, grid), on_row(wording, grid)
    if not axes and (name := category_named(wording.topic, grid)):
        raise Unread(word, f"{{}} fits no scale, as the values of {name} have no order")
    if not axes and (counted := _as_elsewhere(wording, reading)):
        return counted
    if not axes:
        if not row:
            return _ordered_row(wording, reading)
        reading.row_orders.append(("", reading.remark(word, "{} speaks of a place in the row")))
        if wording.offset:
            doubt_topic(row, wording, reading)
        events = [cue for cue in wording.cues[:1] if not stems(cue) & RACING]
        check_event(word, events if word.terminal != "ORDINAL" else (), "the row", reading)
        check_row(word, (*wording.topic, *wording.cues[:1]), reading)
        return directed(doubted_row(row, wording, reading), wording, reading)
    names = [axis.category or "" for axis in axes]
    if row and prefers_row(wording, axes[0], grid):
        axes, default = [row, *axes], f"{{}} fits {listed(names)} too, and was read along the row"
    else:
        default = (
            f"{{}} fits {listed(names)}, and was read along {names[0]}; name the one that is meant"
        )
    axis = reading.choose(axes, word, default)
    if len(axes) == 1 and is_unpointed(axis, wording, grid):
        axis = _or_another(axis, wording, reading)
    doubt_topic(axis, wording, reading)
    if axis.scale:
        check_period(axis.scale, wording)
        doubt_place(axis.scale, wording, reading)
    if axis.scale and not axis.is_row:
        doubt_scale(axis.scale, wording, reading)
        check_dimension(word, axis.scale, reading)
        check_topic(word, axis.scale, (*wording.topic, *wording.cues), reading)
    return settled(axis, wording, reading)


def _or_another(axis: Axis, wording: Wording, reading: Reading) -> Axis:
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


def _as_elsewhere(wording: Wording, reading: Reading) -> Axis | None:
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


def _ordered_row(wording: Wording, reading: Reading) -> Axis:
    """With nothing but names, "newer" puts them in a row of its own."""
    found = measure_of(wording.comparative, reading.grid)
    if not found or reading.grid.has_no_row or wording.unit or wording.offset or wording.point:
        return _ventured(wording, reading)
    measure, sign = found
    end = "bottom" if sign > 0 else "top"
    message = f"the table is in order of {measure}, and {{}} is towards its {end}"
    reading.row_orders.append((measure, reading.remark(wording.word, message, Level.NOTE)))
    return Axis(None, sign)


def _ventured(wording: Wording, reading: Reading) -> Axis:
    """A word that fits nothing may yet run along an amount: "a weaker storm", "fewer songs"."""
    grid, word, unit = reading.grid, wording.word, wording.unit
    refusal = _no_scale(wording, grid)
    if wording.point or wording.comparative.category or isinstance(refusal, Misfit):
        raise refusal
    fits = wording.comparative.fits[0]
    (sense, sign), *_ = fits.items()
    axes = {}
    is_last_resort = grid.has_no_row and word.terminal in ("COMPARATIVE", "DIRECTION", "POSITIVE")
    for scale in (scale for scale in grid.scales.values() if scale.numbers):
        # Bare numbers may be in any unit.
        step = (scale.size_of(unit) if unit else None) or Fraction(not (unit and scale.kind))
        is_meant = word.terminal in ("COMPARATIVE", "POSITIVE") or names_scale(scale, wording, grid)
        is_meant |= 0 in wording.signs
        is_spanned = step and wording.offset and scale.spans(wording.offset.amount * step)
        is_fit = is_spanned if unit else (_is_amount(scale) and is_meant) or is_last_resort
        if step and is_fit and not (unit and unit.family == "percent"):
            axes[Axis(scale, sign, step)] = [
                *wording.pointing(scale, grid),
                _is_amount(scale) and is_meant,
            ]
    if not axes:
        raise refusal
    best = [axis for axis, merit in axes.items() if merit == max(axes.values())]
    default = f"{{}} was read along {best[0].category}, the first scale that it may fit"
    axis = reading.choose(best, word, default, ("scale", sense, *(str(a.category) for a in best)))
    is_amount = axis.scale and _is_amount(axis.scale) and word.terminal != "DIRECTION"
    if (
        is_amount
        and axis.scale
        and not axis.scale.senses & {"duration", "depth"}
        and (plain := fits.get("any"))
    ):
        axis = axis._replace(sign=plain)
    elif len(wording.signs) > 1 or not is_amount:
        axis = either_way(axis, sense, reading)
    reading.venture(refusal, axis.meaning, ("venture", axis.meaning))
    return axis


def _is_amount(scale: Scale) -> bool:
    return bool(scale.numbers) and not (scale.senses & _NO_AMOUNTS or scale.is_backward)


def _spelling_axis(wording: Wording, reading: Reading) -> Axis:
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
    if unit := wording.unit:
        return Unread(word, f"no category that is measured in {plural(unit.name)} fits {{}}")
    remedy = "use the label of the category that is meant"
    if word.terminal in ("COMPARATIVE", "DIRECTION") and word.text not in COUNTING:
        remedy = how_to_declare(word.text, grid)
    topic = f' with "{" ".join(wording.topic)}"' * bool(wording.topic)
    fault = Misfit if word.text == "more" and not topic else Unread
    return fault(word, f"{{}}{topic} fits no scale of this puzzle", remedy)
