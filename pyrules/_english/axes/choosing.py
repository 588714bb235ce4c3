"""Choosing the axis of a comparison, or saying why there is none."""

from fractions import Fraction

from ..._syntax.text import Level
from ..._syntax.writer import name_of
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
from .direction import counting_from_event, either_way, settled
from .doubts import doubt_scale, doubt_topic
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
        return _spelling_axis(wording, grid)
    axes, row = on_scales(wording, grid), on_row(wording, grid)
    if not axes and (name := category_named(wording.topic, grid)):
        raise Unread(word, f"{{}} fits no scale, as the values of {name} have no order")
    if not axes:
        if not row:
            return _ordered_row(wording, reading)
        reading.row_orders.append(("", reading.remark(word, "{} speaks of a place in the row")))
        if wording.offset:
            doubt_topic(row, wording, reading)
        events = [cue for cue in wording.cues[:1] if not stems(cue) & RACING]
        check_event(word, events if word.terminal != "ORDINAL" else (), "the row", reading)
        check_row(word, (*wording.topic, *wording.cues[:1]), reading)
        return counting_from_event(doubted_row(row, wording, reading), wording, reading)
    names = [axis.category or "" for axis in axes]
    if row and prefers_row(wording, axes[0], grid):
        axes, default = [row, *axes], f"{{}} fits {listed(names)} too, and was read along the row"
    else:
        default = (
            f"{{}} fits {listed(names)}, and was read along {names[0]}; name the one that is meant"
        )
    axis = reading.choose(axes, word, default)
    doubt_topic(axis, wording, reading)
    if axis.scale and not axis.is_row:
        doubt_scale(axis.scale, wording, reading)
        check_dimension(word, axis.scale, reading)
        check_topic(word, axis.scale, (*wording.topic, *wording.cues), reading)
    return settled(axis, wording, reading)


def _ordered_row(wording: Wording, reading: Reading) -> Axis:
    """With nothing but names, "newer" puts them in a row of its own."""
    found = measure_of(wording.comparative, reading.grid)
    if not found or wording.unit or wording.offset or wording.point:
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
    (sense, sign), *_ = wording.comparative.fits[0].items()
    axes = {}
    for scale in grid.scales.values():
        step = scale.size_of(unit) if unit else Fraction(1)
        is_amount = scale.numbers and not (scale.senses & _NO_AMOUNTS or scale.is_backward)
        is_meant = word.terminal in ("COMPARATIVE", "POSITIVE") or names_scale(scale, wording, grid)
        if step and is_amount and is_meant and not (unit and unit.family == "percent"):
            axes[Axis(scale, sign, step)] = wording.pointing(scale, grid)
    if not axes:
        raise refusal
    best = [axis for axis, merit in axes.items() if merit == max(axes.values())]
    default = f"{{}} was read along {best[0].category}, the first scale that it may fit"
    axis = reading.choose(best, word, default, ("scale", sense, *(str(a.category) for a in best)))
    axis = either_way(axis, sense, reading) if len(wording.signs) > 1 else axis
    meaning = f"{'more' if axis.sign > 0 else 'less'} {name_of(axis.category or '')}"
    reading.venture(refusal, meaning, ("venture", meaning))
    return axis


def _spelling_axis(wording: Wording, grid: Grid) -> Axis:
    """The lengths of a category's values, for "2 letters longer"."""
    named = [n for word in wording.cues for n in grid.categories if grid.cue(n, word) == 2]
    sign = wording.comparative.fits[0].get("length") or wording.comparative.fits[0].get("any")
    if not named or not sign:
        remedy = "write letters(Category(value)) in a rule"
        raise Unread(wording.word, "it is not clear whose letters are counted", remedy)
    return Axis(Scale(named[0], "", None, frozenset(), frozenset(), (), ()), sign, view="letters")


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
