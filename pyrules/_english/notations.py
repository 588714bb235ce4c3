"""Lists of values whose numbers are not just as they are written."""

import re
from collections.abc import Sequence, Set
from fractions import Fraction
from itertools import pairwise

from .labels import label_words
from .lexicon import lexicon
from .quantities import measured

_PERIODS = {"clock": (720, 1440), "weekday": (7,), "month name": (12,), "date": (365, 366)}
_DOTTED_TIME = re.compile(r"([01]?[0-9]|2[0-3])\.[0-5][05]")


def are_dotted_times(label: str, values: Sequence[str], clue_words: Set[str]) -> bool:
    """Where the clues speak of hours or minutes, times such as 7.15 are by the clock."""
    is_time = any(lexicon().senses.get(word) == "time" for word in label_words(label))
    is_by_clock = "seconds" not in clue_words and {"hour", "hours", "minutes"} & clue_words
    return bool(is_time and is_by_clock) and all(map(_DOTTED_TIME.fullmatch, values))


def with_ground(label: str, values: Sequence[str]) -> Sequence[str]:
    """The ground floor is the one below the first, or if there is none below the second."""
    grounds = [value for value in values if value.lower() in ("ground", "ground floor")]
    is_floor = grounds and "floor" in label_words(f"{label} {grounds[0]}")
    floors = [found for value in values if is_floor and (found := measured(value))]
    if not floors or (lowest := min(floors).quantity).amount > 2:
        return values
    number = f"{lowest.amount - 1}{'th' * bool(lowest.kind)} {' '.join(floors[0].words)}"
    return [number if value in grounds else value for value in values]


def run_on(numbers: list[Fraction], kind: str) -> list[Fraction] | None:
    """Values declared as "November, December, January" run on, if that keeps them closer."""
    falls = [index for index, (a, b) in enumerate(pairwise(numbers), 1) if b < a]
    if len(falls) != 1:
        return None
    for period in _PERIODS.get(kind, ()):
        later = numbers[: falls[0]] + [number + period for number in numbers[falls[0] :]]
        span = later[-1] - later[0]
        is_half_day = period == 720 and max(numbers) >= 780
        if later == sorted(set(later)) and span <= max(numbers) - min(numbers) and not is_half_day:
            return later if span < period else None
    return None


def past_noon(minutes: list[Fraction]) -> list[Fraction] | None:
    """Beside 11:00, and with no "am", 1:00 is in the afternoon."""
    later = [minute + 720 * (minute < 6 * 60) for minute in minutes]
    is_day = 60 <= min(minutes) < 6 * 60 and max(minutes) < 13 * 60
    return later if is_day and max(later) - min(later) < max(minutes) - min(minutes) else None


def past_midnight(minutes: list[Fraction]) -> list[Fraction] | None:
    """Times that are all in the evening or the small hours are of one night, in any order."""
    is_night = all(not 5 * 60 <= minute < 18 * 60 for minute in minutes)
    later = [minute + 1440 * (minute < 720) for minute in minutes]
    return later if is_night and min(minutes) < 720 <= max(minutes) else None
