"""Comparisons that fit a scale by their form, but speak of something else."""

from ..forms import Unread
from ..grid import Grid, root, stems
from ..lexicon import lexicon
from ..reading import Reading
from ..scales import Scale
from .rows import is_numbering
from .wording import COUNTING, Axis, Wording

_SIZELESS = frozenset(["money", "temperature", "depth", "duration", "speed"])
_RESULTS = frozenset(["score", "duration", "percent"])
_OF_EVENTS = ("time", "rank", "score", "money", "weight")


def check_period(scale: Scale, wording: Wording, grid: Grid) -> None:
    """The first day of the month need not be the first date, nor "later in the week" a time."""
    known, is_rank = lexicon(), wording.word.terminal in ("ORDINAL", "SUPERLATIVE")
    is_rank |= wording.word.terminal == "SPOT" and not scale.counts_from_one
    if scale.senses != {"time"} or wording.offset or wording.point:
        return
    own = {*scale.words, scale.unit and scale.unit.name}
    # The last slot of the day is the latest, unless there are several days.
    has_days = any(each.kind in ("date", "weekday") for each in grid.scales.values())
    is_one_day = "in the day" in wording.topic and not has_days
    for noun in wording.topic:
        name = noun.removeprefix("in the ")
        # "Earlier in the year" is among months, and "in an earlier year" is not.
        is_within = is_one_day or not (is_rank or name == noun == "year")
        whole = scale.periods if is_within else set()
        is_period = name in known.periods or (
            name in known.units and known.units[name].sense == "duration"
        )
        if (
            is_period
            and wording.word.terminal != "DIRECTION"
            and not (stems(name) & own or name in whole)
        ):
            raise Unread(wording.word, f'{{}} with "{name}" does not run along {scale.category}')


def doubt_place(scale: Scale, wording: Wording, reading: Reading) -> None:
    """Lanes, floors and rooms are numbered, but not by who won, paid more or has more space."""
    known, grid, word = lexicon(), reading.grid, wording.word
    is_place = scale.senses in ({"row"}, {"floor"}) or is_numbering(scale)
    nouns = (*wording.topic, *wording.cues)
    is_counted = wording.offset and any(grid.cue(scale.category, noun) for noun in wording.topic)
    if not is_place or is_counted or wording.point or wording.comparative.is_sided:
        return
    others = _OF_EVENTS if scale.senses else ("money", "weight")
    placing = known.neutral | known.cues["row"] | known.cues["floor"]
    is_foreign = any(
        known.senses.get(stem) in others or any(stem in known.cues[sense] for sense in others)
        for cue in (*wording.topic[:1], *wording.cues[:1])
        if not (stems(cue) & placing or grid.cue(scale.category, cue))
        if known.nouns.get(cue) not in ("row", "place") or cue.startswith("rank")
        for stem in stems(root(cue)) | stems(cue)
    )
    is_size = "size" in wording.comparative.senses and any(map(grid.names_entities, nouns))
    if is_foreign or wording.comparative.is_of_contest or (is_size and "number" not in nouns):
        key = ("place", scale.category)
        reading.guess(word, f"running along {scale.category}", key=key, is_weak=True)


def doubt_result(axis: Axis, wording: Wording, reading: Reading) -> None:
    """Where there are scores, who "came third" or "won" did not do so by lane or running order."""
    scale = axis.scale
    is_nth = wording.word.terminal == "ORDINAL" or wording.word.text == "last"
    is_placed = is_nth and "come" in stems("".join(wording.cues[:1]))
    is_result = (
        scale and (scale.senses & _RESULTS or "rank" in scale.senses) and "order" not in scale.words
    )
    if (is_placed or wording.comparative.is_of_contest) and not is_result:
        for other in (s for s in reading.grid.scales.values() if s.senses & _RESULTS):
            meaning = f"running along {axis.category or 'the row'}, and not along {other.category}"
            reading.guess(wording.word, meaning, key=("result",), is_weak=True)


def is_of_another_measure(scale: Scale, wording: Wording, grid: Grid) -> bool:
    """As "a bigger hat" is under Price, "more days" under Day, or "longer books" under Books."""
    known, senses, word = lexicon(), wording.comparative.senses, wording.word.text
    if wording.comparative.category or wording.point:
        return False
    named = {
        known.senses.get(stem) for cue in (*wording.topic, *wording.cues[:2]) for stem in stems(cue)
    }
    is_pointed, is_counting = any(wording.pointing(scale, grid)), word in COUNTING
    nouns = {*wording.topic, *wording.cues}
    if "length" in senses and nouns & {"name", "surname"}:
        return not is_pointed
    if word in ("fewer", "fewest", "many") and "money" in scale.senses:
        return not (wording.topic or wording.unit)
    if word.startswith("new") and "age" in scale.senses:
        # The newest employee need not be the youngest.
        return grid.people is not None
    if "age" in scale.senses and wording.offset and "age" not in wording.comparative.fits[0]:
        # Who were hired two years apart need not have been born so.
        return not is_pointed and any(cue.endswith("ed") for cue in wording.cues[:1])
    if scale.senses == {"duration"} and word in ("first", "last"):
        # The last flight need not be the longest.
        return any(other.kind == "clock" for other in grid.scales.values())
    if scale.senses == {"time"}:
        return is_counting
    if scale.senses == {"rank"}:
        return "any" in senses and bool(named & {"time", "score"})
    if "duration" in scale.senses and "time" in wording.comparative.fits[0]:
        # Who started earlier need have taken no less time.
        return "time" in scale.senses and any(
            stems(cue) & lexicon().sets["setting_out"] for cue in wording.cues[:1]
        )
    if "duration" in scale.senses and {"rank", "floor"} <= senses:
        # Who came top took the least time.
        return (
            word in ("top", "bottom")
            or "rank" in named
            or "come" in stems("".join(wording.cues[:1]))
        )
    if scale.is_plural and not (scale.senses or wording.offset) and wording.topic:
        is_label = grid.cue(scale.category, wording.topic[0]) == 2
        return is_label and not is_counting and "any" not in senses
    return "size" in senses and bool(scale.senses & _SIZELESS) and not (is_pointed or wording.unit)
