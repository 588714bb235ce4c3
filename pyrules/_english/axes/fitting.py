"""Which scales a comparison fits, whether it fits the row, and which way it points."""

from fractions import Fraction

from ..grid import PERSONS, Grid, stems
from ..lexicon import AMOUNTS, Comparative, lexicon
from ..row_order import told_sign
from ..scales import Scale
from ..words import plain_words
from .rows import is_numbering
from .wording import COUNTING, Axis, Wording

# A word with one of these senses does not keep a comparison off a scale of another.
_VAGUE_SENSES = {None, "time", "duration", "rank", "score", "size"}


def on_scales(wording: Wording, grid: Grid) -> list[Axis]:
    own = wording.comparative.category
    scales = [
        scale for scale in grid.scales.values() if scale.numbers and own in (None, scale.category)
    ]
    if wording.is_of_birth and any("age" in s.senses for s in scales):
        scales = [scale for scale in scales if not _times_another_event(scale)]
    if point := wording.point:
        limits = [(s, n) for s in scales if (n := s.number_of(point)) is not None]
        held = [s for s, n in limits if min(s.numbers) <= n <= max(s.numbers) or s.wraps]
        scales = held or [scale for scale, _ in limits]
    # "A better time" is about the times, or about nothing.
    named = [s for s in scales if not wording.unit and names_scale(s, wording, grid)]
    for fits in wording.comparative.fits:
        axes = [axis for scale in scales if (axis := _fitted(scale, fits, wording, grid))]
        merits = {a: _merit(a, wording, grid) for a in axes if a.scale in (named or scales)}
        if best := [axis for axis, merit in merits.items() if merit == max(merits.values())]:
            return best + [
                a for a in axes if a not in best and _is_rival(a, best[0], wording, grid)
            ]
    return []


def _times_another_event(scale: Scale) -> bool:
    """As "Feeding time" does, which is no time of birth."""
    known = lexicon()
    usual = known.neutral | known.birth["told_by"] | known.birth["plain"]
    is_other = any(usual.isdisjoint(stems(word)) for word in plain_words(scale.category))
    is_fine = scale.is_fine or not scale.unit
    is_birth = scale.words & (known.birth["words"] | {"birth"})
    return "time" in scale.senses and not is_birth and (is_other or is_fine)


def _merit(axis: Axis, wording: Wording, grid: Grid) -> list[int]:
    assert axis.scale
    scale, unit, pointing = axis.scale, wording.unit, wording.pointing(axis.scale, grid)
    shared = wording.comparative.senses & scale.senses
    return [
        bool(unit and scale.unit),
        *[cue == 2 for cue in pointing if unit],
        bool(unit and scale.senses),
        *pointing,
        bool(wording.offset and not (unit or scale.unit)),
        bool(shared),
        bool(shared) and shared == scale.senses,
        # A year tells who is older, and a month alone does not.
        "age" in wording.comparative.fits[0] and bool(scale.unit and scale.unit.name == "year"),
    ]


def surer_axes(best: Axis, wording: Wording, grid: Grid) -> list[Axis]:
    """Those that the comparing word fits by its own sense, where other words only hint at the best.

    "Stays above" is no matter of nights where there are floors, nor an older car one of its owner.
    """
    (first, *later), nouns = wording.comparative.fits, (*wording.topic, *wording.cues)
    if not best.scale or wording.point or wording.comparative.category:
        return []
    others = [scale for scale in grid.scales.values() if scale.numbers and scale != best.scale]
    if wording.is_of_birth and "year" in best.scale.periods and not (wording.topic or wording.unit):
        # Who was born first is the oldest, whatever the month.
        ages = (_fitted(s, first, wording, grid) for s in others if "age" in s.senses)
        return list(filter(None, ages))
    if wording.comparative.is_of_contest and wording.offset and not (wording.topic or wording.unit):
        # "Beat Bob by 2", with ranks and scores
        scores = (_fitted(s, later[0], wording, grid) for s in others if "score" in s.senses)
        return list(filter(None, scores))
    if any(stems(a) & stems(b) for a in nouns for b in plain_words(best.scale.category)[-1:]):
        return []
    if "age" in best.scale.senses and "age" in first:
        is_of_thing = grid.people and any(lexicon().nouns.get(n) in ("thing", "row") for n in nouns)
        fits = later[0] if later and is_of_thing else {}
        others = [scale for scale in others if scale.unit == best.scale.unit and not scale.kind]
    else:
        fits = first if best.scale.senses.isdisjoint(first) and not wording.unit else {}
    sure = (scale for scale in others if not scale.senses.isdisjoint(fits))
    return [axis for scale in sure if (axis := _fitted(scale, fits, wording, grid))]


def _is_rival(axis: Axis, best: Axis, wording: Wording, grid: Grid) -> bool:
    """Between two scales that have the word's sense, only a label, a unit or a cue decides."""
    assert axis.scale and best.scale
    own, theirs = (wording.pointing(scale, grid) for scale in (axis.scale, best.scale))
    pairs = list(zip(own, theirs, strict=True))
    is_alike = (axis.scale.senses, axis.scale.unit) == (best.scale.senses, best.scale.unit)
    if any(a == 2 > b for a, b in pairs):
        return is_alike or bool(wording.unit)
    if own == theirs and not wording.unit:
        # The longest song may be the longest in the chart.
        senses = wording.comparative.senses & {"length", "duration"}
        is_alike |= all(s.senses & senses for s in (axis.scale, best.scale)) and not _has_dimension(
            best.scale, wording
        )
    return is_alike and not any(b == 2 > a for a, b in pairs)


def _has_dimension(scale: Scale, wording: Wording) -> bool:
    """As Length has that of "longer"."""
    known = lexicon().dimensions
    return known.get(wording.word.text, "") in map(known.get, scale.words)


def names_scale(scale: Scale, wording: Wording, grid: Grid) -> bool:
    return any(grid.cue(scale.category, word) == 2 for word in wording.topic)


def _fitted(scale: Scale, fits: dict[str, int], wording: Wording, grid: Grid) -> Axis | None:
    unit, is_topic = wording.unit, names_scale(scale, wording, grid)
    if unit and not (wording.offset or wording.point) and unit.name in scale.words:
        # "A higher melting point"
        unit = None
    step, view = scale.size_of(unit) if unit else Fraction(1), "value"
    if unit and unit.family == "calendar" and scale.kind == "date":
        step, view = unit.size, "months"
    if step is None or (unit and scale.kind == "ordinal" and not (is_topic or scale.unit)):
        return None
    # "50% more" is a share of the other's number, unless the scale is itself in percent.
    if unit and unit.family == "percent" and wording.offset and "percent" not in scale.senses:
        return None
    if wording.comparative.category:
        return Axis(scale, fits["any"], step, view)
    sign = _sign(scale, fits, wording, grid)
    is_fit = sign and (unit or is_topic or _leaves_room(scale, wording, grid))
    return Axis(scale, sign, step, view) if sign and is_fit else None


def _sign(scale: Scale, fits: dict[str, int], wording: Wording, grid: Grid) -> int | None:
    is_born = wording.is_of_birth
    if "age" in scale.senses and ("time" in fits or ("time?" in fits and is_born)):
        # To be born before someone is to be older.
        return -(fits.get("time") or fits["time?"]) if is_born else fits.get("age")
    if "duration" in scale.senses and "age" in wording.comparative.senses and "time" in fits:
        # What has ripened longer is older.
        return -fits["time"]
    if scale.is_backward and "time" in scale.senses:
        signs = [-fits[key] for key in ("time", "time?") if key in fits]
        return fits.get("age") or next(iter(signs), None)
    is_topic = names_scale(scale, wording, grid)
    is_laid_out = "row" in scale.senses or (is_topic and is_numbering(scale))
    is_laid_out |= "numbered" in grid.story_words and any(
        lexicon().nouns.get(word) in ("row", "place") for word in scale.words
    )
    if is_laid_out and (told := told_sign(wording.comparative, grid)) is not None:
        return told
    is_seated = is_topic and wording.is_seated
    if (is_seated or scale.senses == {"row"}) and {"score", "named"} <= fits.keys():
        # Two seats behind is two more, though two votes behind is two fewer.
        fits = fits | {"named": wording.comparative.fits[-1]["row"]}
    is_point = scale.kind == "ordinal" or scale.senses == {"time"}
    is_amount = not is_point and not scale.senses & {"age", "rank", "floor", "row"}
    # "A higher depth" is a greater one, though "higher" alone is not.
    keys = ["any"] * (is_amount and is_topic) + sorted(scale.senses) + ["any"] * is_amount
    if wording.has_kind or wording.point or any(wording.pointing(scale, grid)):
        keys += [f"{key}?" for key in keys]
        is_span = scale.senses == {"duration"} and 2 in wording.pointing(scale, grid)
        # To pay $10 before another is not to pay less.
        is_apart = wording.offset and ("score" in fits or not scale.senses & {"money", "weight"})
        keys += ["named"] * bool(not scale.senses or "any" in fits or is_apart or is_span)
    if is_topic and not scale.senses and len(wording.signs) == 1 and "row" not in fits:
        keys += fits
    return next((fits[key] for key in keys if key in fits), None)


def _leaves_room(scale: Scale, wording: Wording, grid: Grid) -> bool:
    """Whether words that do not name the scale at least name nothing else."""
    known, comparative = lexicon(), wording.comparative
    kinds = {known.nouns.get(word) for word in wording.topic}
    if "row" in comparative.senses and "row" in (*kinds, *scale.senses):
        return "row" in scale.senses and on_row(wording, grid) is not None
    if any(grid.cue(scale.category, word) for word in wording.topic):
        return True
    if "place" in kinds and not _is_own_amount(scale, comparative):
        is_floor = any(known.senses.get(word) == "floor" for word in wording.topic)
        return bool(scale.senses & {"rank", "sequence"}) and not is_floor
    if comparative.is_of_contest and "score" in scale.senses and kinds == {None}:
        # "Lost by 22 pins"
        return True
    counts = wording.offset or wording.point or wording.word.text.split()[-1] in COUNTING
    if not scale.senses or (wording.topic and counts):
        return not scale.senses
    others = {known.senses.get(s) for w in (*wording.topic, *wording.cues[:1]) for s in stems(w)}
    others |= {sense for sense in ("weight", "money") if wording.has_sense(sense)}
    return (
        "any" not in comparative.senses
        or others <= _VAGUE_SENSES
        or any(wording.pointing(scale, grid))
    )


def _is_own_amount(scale: Scale, comparative: Comparative) -> bool:
    """As a price is for "dearest", whatever is said to be so."""
    return bool(scale.senses & comparative.senses) and not comparative.senses & {
        "row",
        "any",
        "rank",
    }


def on_row(wording: Wording, grid: Grid) -> Axis | None:
    known, fits = lexicon(), wording.comparative.fits
    counts_positions = all(
        known.nouns.get(word) in ("row", "place", *PERSONS)
        or not (word in known.units or word in known.senses or grid.cue_of_scale(word))
        for word in wording.topic
    )
    is_measured = any(map(grid.is_measure, (*wording.topic, *wording.cues)))
    is_measured |= any(known.senses.get(word) in AMOUNTS for word in wording.topic)
    if wording.unit or (wording.offset and not counts_positions) or (is_measured and fits[1:]):
        return None
    if (sign := told_sign(wording.comparative, grid)) is not None:
        return Axis(None, sign) if sign else None
    is_numbered = any("row" in s.senses or is_numbering(s) for s in grid.scales.values())
    if "row" not in fits[-1] or (fits[1:] and grid.has_no_row and not is_numbered):
        return None
    # In a race, as against a building, the higher is the earlier.
    is_race = "rank" in fits[0] and wording.has_sense("rank") and not wording.has_sense("floor")
    return Axis(None, fits[0]["rank"] if is_race else fits[-1]["row"])
