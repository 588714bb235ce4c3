"""Choosing the axis of a comparison, or saying why there is none."""

from ..._syntax.text import Level
from ..._syntax.writer import name_of
from ..._wording import listed
from ..forms import Unread
from ..grid import Grid, stems
from ..lexicon import AMOUNTS, lexicon
from ..reading import Reading
from ..row_order import measure_of
from ..sharing import category_named
from ..topics import check_dimension, check_event, check_row, check_topic
from .direction import directed, settled
from .doubts import doubt_scale, doubt_topic
from .fitting import names_scale, on_row, on_scales, surer_axes
from .other_measures import check_period, doubt_place, doubt_result
from .rows import LIKE_A_ROW, doubted_row, is_numbering, prefers_row
from .ventures import as_elsewhere, is_unpointed, or_another, spelling_axis, ventured
from .wording import IN_STEPS, Axis, Wording


def along(wording: Wording, reading: Reading) -> Axis:
    """The axis of a word with no direction, such as "next to": the row, unless told otherwise."""
    known, grid = lexicon(), reading.grid
    # The "car" of "Ann's car is next to Bob's" does not make it a matter of price.
    kept = {"day", "time", "floor"}.union(
        *(s.words for s in grid.scales.values() if is_numbering(s))
    )
    is_between = wording.word.terminal == "BETWEEN"
    verbs = [word for word in wording.cues[:2] if is_between and _measures(word, grid)]
    cues = [
        word
        for word in wording.cues
        if word in kept or word not in known.nouns or grid.is_measure(word) or word in verbs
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
            or word in verbs
            or (stems(word) & known.cues["row"] and not grid.cue_of_scale(word))
        ]
    word = wording.word._replace(meaning=known.comparatives["along"])
    return axis_of(wording._replace(word=word, cues=tuple(cues)), reading)


def _measures(verb: str, grid: Grid) -> bool:
    """As "costs" does among prices, and "bought" does not."""
    senses = {lexicon().senses.get(stem) for stem in stems(verb)}
    is_measuring = senses.intersection(AMOUNTS) or stems(verb) & lexicon().sets["summing"]
    return bool(is_measuring) and grid.cue_of_scale(verb)


def axis_of(wording: Wording, reading: Reading) -> Axis:
    """The axis that fits the words best. Among equals, the default is the first declared."""
    grid, word = reading.grid, wording.word
    if {"letter", "letters"}.intersection(wording.topic) and not grid.in_label("letter"):
        return spelling_axis(wording, reading)
    axes, row = on_scales(wording, grid), on_row(wording, grid)
    if not axes:
        _check_ordered(wording, grid)
    if not axes and (counted := as_elsewhere(wording, reading)):
        return counted
    if not axes:
        if not row:
            return _ordered_row(wording, reading)
        reading.row_orders.append(("", reading.remark(word, "{} speaks of a place in the row")))
        if wording.offset:
            doubt_topic(row, wording, reading)
        events = [cue for cue in wording.cues[:1] if not stems(cue) & lexicon().sets["racing"]]
        check_event(word, events if word.terminal != "ORDINAL" else (), "the row", reading)
        verbs = [cue for cue in wording.cues[1:2] if cue in lexicon().bases]
        check_row(word, (*wording.topic, *wording.cues[:1], *verbs), reading)
        doubt_result(axis := doubted_row(row, wording, reading), wording, reading)
        return directed(axis, wording, reading)
    names = [axis.category or "" for axis in axes]
    if row and prefers_row(wording, axes[0], grid):
        axes, default = [row, *axes], f"{{}} fits {listed(names)} too, and was read along the row"
    else:
        default = (
            f"{{}} fits {listed(names)}, and was read along {names[0]}; name the one that is meant"
        )
    if surer := [axis for axis in surer_axes(axes[0], wording, grid) if axis not in axes]:
        axes, default = [*axes, *surer], ""
    axis = reading.choose(axes, word, default)
    if len(axes) == 1 and is_unpointed(axis, wording, grid):
        axis = or_another(axis, wording, reading)
    doubt_topic(axis, wording, reading)
    doubt_result(axis, wording, reading)
    if axis.scale:
        check_period(axis.scale, wording, grid)
        doubt_place(axis.scale, wording, reading)
    if axis.scale and not axis.is_row:
        doubt_scale(axis.scale, wording, reading)
        check_dimension(word, axis.scale, reading)
        check_topic(word, axis.scale, (*wording.topic, *wording.cues), reading)
    return settled(axis, wording, reading)


def _check_ordered(wording: Wording, grid: Grid) -> None:
    """A category that is meant, but has no order, is no reason to invent a row."""
    if name := category_named(wording.topic, grid):
        raise Unread(wording.word, f"{{}} fits no scale, as the values of {name} have no order")
    for scale in (scale for scale in grid.scales.values() if not scale.numbers):
        is_meant = "floor" in scale.senses or names_scale(scale, wording, grid)
        if is_meant and scale.senses & wording.comparative.senses:
            remedy = f"add the line `order {name_of(scale.category)} = ...` with the least first"
            raise Unread(wording.word, f"{{}} needs an order of {scale.category}", remedy)


def _ordered_row(wording: Wording, reading: Reading) -> Axis:
    """With nothing but names, "newer" puts them in a row of its own."""
    found = measure_of(wording.comparative, reading.grid)
    if not found or reading.grid.has_no_row or wording.unit or wording.offset or wording.point:
        return ventured(wording, reading)
    measure, sign = found
    end = "bottom" if sign > 0 else "top"
    message = f"the table is in order of {measure}, and {{}} is towards its {end}"
    reading.row_orders.append((measure, reading.remark(wording.word, message, Level.NOTE)))
    return Axis(None, sign)
