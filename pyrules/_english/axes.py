"""The scale, or the row, that a comparing word runs along."""

from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from .._syntax.formulas import Entity, Measure, Number, Position
from .._syntax.text import Level
from .._syntax.writer import name_of
from .._wording import listed
from .forms import Misfit, Token, Unread
from .grid import PERSONS, Grid, root, stems
from .lexicon import Comparative, Unit, lexicon
from .quantities import Quantity
from .reading import Reading
from .row_order import measure_of, told_sign
from .scales import Scale
from .sharing import category_named
from .topics import RACING, check_dimension, check_event, check_row, check_topic

_IN_STEPS = frozenset(["rank", "floor", "sequence", "row"])
_LIKE_A_ROW = frozenset(["rank", "floor", "time"])
_NO_AMOUNTS = frozenset(["time", "age", "rank", "row"])
_OWN_ROW = "{} was read along a row of its own, and not along "
_COUNTING = ("more", "less", "fewer", "most", "least", "fewest", "many", "much")
# A word with one of these senses does not keep a comparison off a scale of another.
_VAGUE_SENSES = {None, "time", "duration", "rank", "score", "size"}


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
    def is_row(self) -> bool:
        return self.scale is None or "row" in self.scale.senses

    @property
    def is_in_steps(self) -> bool:
        """Whether what lies between two of its points is entities, and not an amount."""
        return self.scale is None or not self.scale.senses.isdisjoint(_IN_STEPS)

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


def along(wording: Wording, reading: Reading) -> Axis:
    """The axis of a word with no direction, such as "next to": the row, unless told otherwise."""
    known, grid = lexicon(), reading.grid
    # The "car" of "Ann's car is next to Bob's" does not make it a matter of price.
    kept = {"day", "time", "floor"}.union(
        *(s.words for s in grid.scales.values() if _is_numbering(s))
    )
    cues = [word for word in wording.cues if word in kept or word not in known.nouns]
    if wording.word.meaning in ("odd", "even"):
        cues = list(wording.cues)
    elif not wording.offset:
        senses = _IN_STEPS | _LIKE_A_ROW
        orders = [s.category for s in grid.scales.values() if s.senses & senses or _is_numbering(s)]
        cues = [
            word
            for word in cues
            if any(grid.cue(name, word) for name in orders)
            or (stems(word) & known.cues["row"] and not grid.cue_of_scale(word))
        ]
    word = wording.word._replace(meaning=known.comparatives["along"])
    return axis_of(wording._replace(word=word, cues=tuple(cues)), reading)


def axis_of(wording: Wording, reading: Reading) -> Axis:
    """The axis that fits the words best. Among equals, the default is the first declared."""
    grid, word = reading.grid, wording.word
    if {"letter", "letters"}.intersection(wording.topic) and not grid.in_label("letter"):
        return _spelling_axis(wording, grid)
    axes, row = _on_scales(wording, grid), _on_row(wording, grid)
    if not axes and (name := category_named(wording.topic, grid)):
        raise Unread(word, f"{{}} fits no scale, as the values of {name} have no order")
    if not axes:
        if not row:
            return _ordered_row(wording, reading)
        reading.row_orders.append(("", reading.remark(word, "{} speaks of a place in the row")))
        if wording.offset:
            _doubt_topic(row, wording, reading)
        events = [cue for cue in wording.cues[:1] if not stems(cue) & RACING]
        check_event(word, events if word.terminal != "ORDINAL" else (), "the row", reading)
        check_row(word, (*wording.topic, *wording.cues[:1]), reading)
        return _doubted_row(row, wording, reading)
    names = [axis.category or "" for axis in axes]
    if row and _prefers_row(wording, axes[0], grid):
        axes, default = [row, *axes], f"{{}} fits {listed(names)} too, and was read along the row"
    else:
        default = (
            f"{{}} fits {listed(names)}, and was read along {names[0]}; name the one that is meant"
        )
    axis = reading.choose(axes, word, default)
    _doubt_topic(axis, wording, reading)
    if axis.scale and not axis.is_row:
        _doubt_scale(axis.scale, wording, reading)
        check_dimension(word, axis.scale, reading)
        check_topic(word, axis.scale, (*wording.topic, *wording.cues), reading)
    return axis


def _on_scales(wording: Wording, grid: Grid) -> list[Axis]:
    own = wording.comparative.category
    scales = [
        scale for scale in grid.scales.values() if scale.numbers and own in (None, scale.category)
    ]
    if point := wording.point:
        limits = [(s, n) for s in scales if (n := s.number_of(point)) is not None]
        held = [s for s, n in limits if min(s.numbers) <= n <= max(s.numbers) or s.wraps]
        scales = held or [scale for scale, _ in limits]
    # "A better time" is about the times, or about nothing.
    named = [s for s in scales if not wording.unit and _is_topic(s, wording, grid)]
    for fits in wording.comparative.fits:
        merits = {}
        for scale in named or scales:
            if axis := _fitted(scale, fits, wording, grid):
                shared = wording.comparative.senses & scale.senses
                fit = [bool(shared), bool(shared) and shared == scale.senses]
                merits[axis] = [
                    bool(wording.unit and scale.unit),
                    *[cue == 2 for cue in wording.pointing(scale, grid) if wording.unit],
                    bool(wording.unit and scale.senses),
                    *wording.pointing(scale, grid),
                    *fit,
                ]
        if merits:
            return [axis for axis, merit in merits.items() if merit == max(merits.values())]
    return []


def _is_topic(scale: Scale, wording: Wording, grid: Grid) -> bool:
    return any(grid.cue(scale.category, word) == 2 for word in wording.topic)


def _fitted(scale: Scale, fits: dict[str, int], wording: Wording, grid: Grid) -> Axis | None:
    unit, is_topic = wording.unit, _is_topic(scale, wording, grid)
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
    if "age" in scale.senses and "time" in fits:
        # To be born before someone is to be older.
        return -fits["time"] if "born" in wording.cues else fits.get("age")
    if scale.is_backward and "time" in scale.senses:
        signs = [-fits[key] for key in ("time", "time?") if key in fits]
        return fits.get("age") or next(iter(signs), None)
    is_topic = _is_topic(scale, wording, grid)
    is_point = scale.kind == "ordinal" or scale.senses == {"time"}
    is_amount = not is_point and not scale.senses & {"age", "rank", "floor", "row"}
    # "A higher depth" is a greater one, though "higher" alone is not.
    keys = ["any"] * (is_amount and is_topic) + sorted(scale.senses) + ["any"] * is_amount
    if wording.has_kind or wording.point or any(wording.pointing(scale, grid)):
        keys += [f"{key}?" for key in keys]
        keys += ["named"] * bool(not scale.senses or "any" in fits or wording.offset)
    if is_topic and not scale.senses and len(set(fits.values())) == 1 and "row" not in fits:
        keys += fits
    return next((fits[key] for key in keys if key in fits), None)


def _leaves_room(scale: Scale, wording: Wording, grid: Grid) -> bool:
    """Whether words that do not name the scale at least name nothing else."""
    known, comparative = lexicon(), wording.comparative
    kinds = {known.nouns.get(word) for word in wording.topic}
    if "row" in comparative.senses and "row" in (*kinds, *scale.senses):
        return "row" in scale.senses and _on_row(wording, grid) is not None
    if any(grid.cue(scale.category, word) for word in wording.topic):
        return True
    if "place" in kinds:
        is_floor = any(known.senses.get(word) == "floor" for word in wording.topic)
        return bool(scale.senses & {"rank", "sequence"}) and not is_floor
    counts = wording.offset or wording.point or wording.word.text.split()[-1] in _COUNTING
    if not scale.senses or (wording.topic and counts):
        return not scale.senses
    others = {known.senses.get(s) for w in (*wording.topic, *wording.cues[:1]) for s in stems(w)}
    others |= {sense for sense in ("weight", "money") if wording.has_sense(sense)}
    return (
        "any" not in comparative.senses
        or others <= _VAGUE_SENSES
        or any(wording.pointing(scale, grid))
    )


def _on_row(wording: Wording, grid: Grid) -> Axis | None:
    known, fits = lexicon(), wording.comparative.fits
    counts_positions = all(
        known.nouns.get(word) in ("row", "place", *PERSONS)
        or not (word in known.units or word in known.senses or grid.cue_of_scale(word))
        for word in wording.topic
    )
    if wording.unit or (wording.offset and not counts_positions):
        return None
    if (sign := told_sign(wording.comparative, grid)) is not None:
        return Axis(None, sign) if sign else None
    if "row" not in fits[-1]:
        return None
    # In a race, as against a building, the higher is the earlier.
    is_race = "rank" in fits[0] and wording.has_sense("rank") and not wording.has_sense("floor")
    return Axis(None, fits[0]["rank"] if is_race else fits[-1]["row"])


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
    signs = {sign for fits in wording.comparative.fits for sign in fits.values()}
    sign, refusal, axes = max(signs), _no_scale(wording, grid), {}
    for scale in grid.scales.values() if len(signs) == 1 and not wording.point else ():
        step = scale.size_of(unit) if unit else Fraction(1)
        is_amount = scale.numbers and not (scale.senses & _NO_AMOUNTS or scale.is_backward)
        is_meant = word.terminal == "COMPARATIVE" or _is_topic(scale, wording, grid)
        if step and is_amount and is_meant and not (unit and unit.family == "percent"):
            axes[Axis(scale, sign, step)] = wording.pointing(scale, grid)
    if not axes or wording.comparative.category or isinstance(refusal, Misfit):
        raise refusal
    axis = reading.choose([axis for axis, merit in axes.items() if merit == max(axes.values())])
    meaning = f"{'more' if sign > 0 else 'less'} {name_of(axis.category or '')}"
    reading.venture(refusal, meaning, ("venture", meaning))
    return axis


def _prefers_row(wording: Wording, axis: Axis, grid: Grid) -> bool:
    """Whether "sits before", or "is directly before" among seats, is about place."""
    if (
        not axis.scale
        or axis.is_in_steps
        or wording.point
        or any(wording.pointing(axis.scale, grid))
    ):
        return False
    is_plain = all("be" in stems(word) or word in lexicon().nouns for word in wording.cues)
    return wording.has_sense("row") or (is_plain and wording.is_just and grid.speaks_of_row)


def _doubted_row(row: Axis, wording: Wording, reading: Reading) -> Axis:
    """The row, or the one category that is like a row if no clue speaks of any other."""
    grid, word, fits = reading.grid, wording.word, wording.comparative.fits
    if told_sign(wording.comparative, grid):
        return row
    if fits[0].get("rank") == -fits[-1]["row"] and not wording.has_sense("floor"):
        end = "top" if wording.has_sense("rank") else "bottom"
        # Only a verb such as "finished" shows a race, and a test turns on it.
        is_race = any(stems(cue) & RACING for cue in wording.cues[:1])
        is_weak = (
            grid.has_conditions and not is_race and (end == "top" or "rank" in grid.story_words)
        )
        # "With sprinkles on top"
        is_bare = word.terminal == "SUPERLATIVE" and not wording.topic
        is_weak |= bool(grid.story) and is_bare and not (is_race or grid.story_words & RACING)
        reading.guess(word, f"counting the positions from the {end}", key=("top",), is_weak=is_weak)
    kinds = {lexicon().nouns.get(noun) for noun in wording.topic}
    for scale in filter(_is_numbering, grid.scales.values()):
        if any(wording.pointing(scale, grid)):
            return row._replace(scale=scale)
        return reading.choose([row, row._replace(scale=scale)], word, _OWN_ROW + scale.category)
    if not grid.scales or "row" in kinds or len(fits) == 1 or wording.has_sense("row"):
        return row
    rivals = [s for s in grid.scales.values() if s.numbers and s.senses & _LIKE_A_ROW]
    if len(rivals) == 1 and not grid.speaks_of_row:
        rival = row._replace(scale=rivals[0])
        if "time" not in rivals[0].senses:
            reading.guess(word, f"running along {rival.category}", key=("along",))
            return rival
        is_timed = word.terminal in ("ORDINAL", "SUPERLATIVE") or word.text == "back to back"
        if "time?" in fits[0] and is_timed:
            default = f"{{}} was read along {rival.category}, and not along a row of its own"
            return reading.choose([rival, row], word, default)
        if not wording.offset:
            return reading.choose([row, rival], word, _OWN_ROW + rivals[0].category)
    is_open = grid.story and not (grid.speaks_of_row or rivals or wording.has_sense("rank"))
    if is_open and {"named", "time"} <= fits[0].keys() and (span := _span(grid)):
        default = f"{{}} was read along {span.category}, and not along a row of its own"
        return reading.choose([row._replace(scale=span), row], word, default)
    if rivals and grid.speaks_of_row:
        reading.assume(word, f"{{}} was read along the row, and not along {rivals[0].category}")
    elif rivals or not (grid.speaks_of_row or "place" in kinds):
        reading.guess(word, "running along a row of its own", key=("along",))
    return row


def _span(grid: Grid) -> Scale | None:
    """The one scale of days, or else of miles, of which "before" can be said."""
    for sense in ("duration", "length"):
        if found := [s for s in grid.scales.values() if s.numbers and sense in s.senses]:
            return None if found[1:] else found[0]
    return None


def _is_numbering(scale: Scale) -> bool:
    """Whether a category may number the places, as "Tent: 1, 2, 3" does and "Cats" does not."""
    is_plural = scale.category.endswith(("s", "ren"))
    is_run = {b - a for a, b in pairwise(sorted(scale.numbers))} == {1}
    return is_run and not (scale.senses or is_plural)


def _doubt_topic(axis: Axis, wording: Wording, reading: Reading) -> None:
    """ "Two fewer cracked eggs" need not be two fewer eggs, nor "5 years 2 days" five years."""
    grid, known = reading.grid, lexicon()
    for noun in wording.topic:
        is_own = axis.category and grid.cue(axis.category, noun)
        if noun in known.units and wording.unit not in (None, known.units[noun]) and not is_own:
            raise Unread(wording.word, f'{{}} has two units, of which one is "{noun}"', "use one")
        if not (is_own or noun in known.nouns or grid.in_label(noun) or noun in grid.story_words):
            meaning = f'comparing {axis.category or "positions"}, whatever "{noun}" adds'
            reading.guess(wording.word, meaning, f"word {noun} = thing", ("noun", root(noun)))


def _doubt_scale(scale: Scale, wording: Wording, reading: Reading) -> None:
    grid, word, senses = reading.grid, wording.word, wording.comparative.senses
    if "rank" in scale.senses and "any" in senses and "number" in (*wording.topic, *wording.cues):
        raise Unread(word, "a higher rank is a lower number", 'say "before" or "after"')
    is_plain = (
        wording.comparative.category or wording.comparative is lexicon().comparatives["along"]
    )
    if scale.is_backward and "time" not in scale.senses and not is_plain:
        cause = f"{scale.category} counts backwards, so it is not clear which way {{}} runs"
        raise Unread(word, cause, how_to_declare(word.text, grid))
    is_golf = lexicon().low_scoring & (grid.label_words | grid.story_words)
    if is_golf and "score" in scale.senses and {"rank", "score"} <= senses:
        raise Unread(word, "{} may mean a lower score or a higher one", "say which")
    if scale.wraps:
        is_night = scale.kind == "clock" and max(scale.numbers) >= 24 * 60
        declared = f"following the order in which {scale.category} is declared"
        meaning = "running on past midnight" if is_night else declared
        reading.guess(word, meaning, key=("order", scale.category))
    if (
        scale.senses == {"duration"}
        and {"rank", "score"} <= senses
        and not any(wording.pointing(scale, grid))
    ):
        meaning, key = f"a race for the least {scale.category}", ("along", scale.category)
        reading.guess(word, meaning, key=key, is_weak=bool(grid.story))
    # "A longer title" is not about lengths in minutes.
    is_foreign = word.terminal == "COMPARATIVE" and any(
        lexicon().nouns.get(w) not in PERSONS for w in wording.topic
    )
    is_own = senses & scale.senses and (wording.has_kind or not is_foreign)
    if "age" in scale.senses and "age?" in wording.comparative.fits[0] and "length" in senses:
        # To have lived longer is to be older, but not to have played longer.
        is_lived = any("live" in stems(cue) for cue in wording.cues)
        reading.guess(
            word,
            f"running along {scale.category}",
            key=("along", scale.category),
            is_weak=not is_lived,
        )
    if (
        is_own
        or (wording.has_kind and "any" in senses and (scale.senses or scale.kind))
        or wording.comparative.category
        or any(wording.pointing(scale, grid))
    ):
        return
    verb, nouns = wording.cues[:1], set(wording.cues[1:])
    is_bare = not wording.topic and all(stems(word) & {"be", "have", "get"} for word in verb)
    # In "Ann's locker number is twice Bob's", something else is measured.
    is_bare &= "number" not in nouns
    if is_bare and len(grid.scales) == 1:
        reading.assume(word, f"{{}} was read along {scale.category}, which alone fits")
    else:
        is_weak = (word.terminal == "COMPARATIVE" or "number" in nouns) and bool(scale.senses)
        reading.guess(
            word, f"running along {scale.category}", key=("along", scale.category), is_weak=is_weak
        )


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
        return Unread(word, f"no category that is measured in {unit.name}s fits {{}}")
    remedy = "use the label of the category that is meant"
    if word.terminal in ("COMPARATIVE", "DIRECTION") and word.text not in _COUNTING:
        remedy = how_to_declare(word.text, grid)
    topic = f' with "{" ".join(wording.topic)}"' * bool(wording.topic)
    fault = Misfit if word.text == "more" and not topic else Unread
    return fault(word, f"{{}}{topic} fits no scale of this puzzle", remedy)


def how_to_declare(word: str, grid: Grid) -> str:
    """The remedy for a word that compares along no known scale."""
    ordered = [name for name, scale in grid.scales.items() if scale.numbers]
    line = f"compare {word} = more {name_of(ordered[0]) if len(ordered) == 1 else 'CATEGORY'}"
    return f"declare it with a line such as `{line}` (or `less`, or `position` for the row)"
