"""Whether a comparison is meant of the row, or of a category that is like one."""

from ..forms import Token, Unread
from ..grid import Grid, stems
from ..lexicon import lexicon
from ..reading import Reading
from ..row_order import told_sign
from ..scales import Scale
from .wording import Axis, Wording, how_to_declare

LIKE_A_ROW = frozenset(["rank", "floor", "time"])
# "Came first" and "two places ahead" may be by one of these.
_RANKING = frozenset(["score", "duration", "time", "depth"])
_RANKS = ("ORDINAL", "SUPERLATIVE", "ORIGIN")
_OWN_ROW = "{} was read along a row of its own, and not along "


def prefers_row(wording: Wording, axis: Axis, grid: Grid) -> bool:
    """Whether "sits before", or "is directly before" among seats, is about place."""
    if (
        not axis.scale
        or axis.is_in_steps
        or wording.point
        or (axis.scale.senses & {"height", "depth"} and "any" in wording.comparative.senses)
        or any(wording.pointing(axis.scale, grid))
    ):
        return False
    is_plain = all("be" in stems(word) or word in lexicon().nouns for word in wording.cues)
    return wording.has_sense("row") or (is_plain and wording.is_just and grid.speaks_of_row)


def doubted_row(row: Axis, wording: Wording, reading: Reading) -> Axis:
    """The row, or the one category that is like a row if no clue speaks of any other."""
    grid, word, fits = reading.grid, wording.word, wording.comparative.fits
    if told_sign(wording.comparative, grid):
        return row
    if fits[0].get("rank") == -fits[-1]["row"] and not wording.has_sense("floor"):
        end = "top" if wording.has_sense("rank") else "bottom"
        # Only a verb such as "finished" shows a race, and a test turns on it.
        is_race = any(stems(cue) & lexicon().sets["racing"] for cue in wording.cues[:1])
        is_weak = (
            grid.has_conditions and not is_race and (end == "top" or "rank" in grid.story_words)
        )
        # "With sprinkles on top"
        is_bare = word.terminal == "SUPERLATIVE" and not wording.topic
        is_weak |= (
            bool(grid.story)
            and is_bare
            and not (is_race or grid.story_words & lexicon().sets["racing"])
        )
        reading.guess(word, f"counting the positions from the {end}", key=("top",), is_weak=is_weak)
    kinds = {lexicon().nouns.get(noun) for noun in wording.topic}
    # "The first train" leaves first, whatever its platform.
    has_times = any(scale.kind == "clock" for scale in grid.scales.values())
    is_by_clock = has_times and "time?" in fits[0] and word.terminal in _RANKS
    is_by_clock &= not (grid.speaks_of_row or kinds & {"row", "place"})
    for scale in filter(is_numbering, grid.scales.values()):
        if any(wording.pointing(scale, grid)):
            return row._replace(scale=scale)
        if is_by_clock:
            continue
        if not grid.may_have_row or min(scale.numbers) > 100:
            return _scale_or_row(scale, row, word, reading, ("numbered",))
        return reading.choose([row, row._replace(scale=scale)], word, _OWN_ROW + scale.category)
    for scale in grid.scales.values() if {"queue", "line"}.intersection(wording.topic) else ():
        if scale.senses == {"rank"} and scale.counts_from_one:
            # Under Place, the queue has no order of its own.
            return _scale_or_row(scale, row, word, reading)
    if not grid.scales or "row" in kinds or len(fits) == 1 or wording.has_sense("row"):
        return row
    rivals = [s for s in grid.scales.values() if s.numbers and s.senses & LIKE_A_ROW]
    if len(rivals) == 1 and not grid.speaks_of_row:
        rival = row._replace(scale=rivals[0])
        if "time" not in rivals[0].senses:
            reading.guess(word, f"running along {rival.category}", key=("along",))
            return rival
        is_timed = word.terminal in _RANKS or word.text == "back to back"
        if ("time?" in fits[0] and is_timed) or "time" in fits[0] or wording.offset:
            # "Two slots after" counts entities.
            steps = row._replace(view="rank") if wording.offset else row
            return _scale_or_row(rivals[0], steps, word, reading)
        return reading.choose([row, rival], word, _OWN_ROW + rivals[0].category)
    return _untold_row(row, rivals, wording, reading)


def _untold_row(row: Axis, rivals: list[Scale], wording: Wording, reading: Reading) -> Axis:
    """The less that the puzzle tells of a row, the weaker the guess that the word is about one."""
    grid, word, fits = reading.grid, wording.word, wording.comparative.fits
    kinds = {lexicon().nouns.get(noun) for noun in wording.topic}
    telling = tuple(cue for cue in wording.cues if not stems(cue) & lexicon().neutral)
    is_race = wording._replace(cues=telling).has_sense("rank")
    is_untold = not (grid.may_have_row or grid.speaks_of_row or is_race)
    is_open = grid.story and not (grid.speaks_of_row or rivals or is_race)
    is_timed = "time" in fits[0] and "named" in wording.comparative.senses
    if is_open and is_timed and (span := _span(grid)):
        row = _scale_or_row(span, row, word, reading, ("span",))
        if "duration" in span.senses or not is_untold:
            return row
    meaning = f"running along {row.category or 'a row of its own'}"
    is_placing = not grid.speaks_of_row and ("place" in kinds or wording.has_sense("rank"))
    if is_untold:
        cause = "{} fits no scale, and the story tells of no row"
        reading.venture(Unread(word, cause, how_to_declare(word.text, grid)), meaning, ("row",))
    elif rivals and grid.speaks_of_row and not grid.has_ranks:
        reading.assume(word, f"{{}} was read along the row, and not along {rivals[0].category}")
    elif is_placing and any(
        s.senses & _RANKING and s.kind != "ordinal" for s in grid.scales.values()
    ):
        reading.guess(word, meaning, key=("along",), is_weak=not row.scale)
    elif rivals or not (grid.speaks_of_row or "place" in kinds):
        reading.guess(word, meaning, key=("along",))
    return row


def _scale_or_row(
    scale: Scale, row: Axis, word: Token, reading: Reading, stance: tuple[str, ...] = ()
) -> Axis:
    """Either, with the scale as the default."""
    default = f"{{}} was read along {scale.category}, and not along a row of its own"
    return reading.choose([row._replace(scale=scale), row], word, default, stance)


def _span(grid: Grid) -> Scale | None:
    """The one scale of days, or else of miles or of pages, of which "before" can be said."""
    for sense in ("duration", "length", None):
        scales = (scale for scale in grid.scales.values() if scale.numbers)
        if found := [s for s in scales if sense in (s.senses or [None])]:
            return None if found[1:] else found[0]
    return None


def is_numbering(scale: Scale) -> bool:
    """Whether a category may number the places, as "Tent: 1, 2, 3" does and "Cats" does not."""
    is_count = scale.is_plural and min(scale.numbers, default=0) < 100
    return scale.is_run and not (scale.senses or is_count)
