"""Whether a comparison, with its offset or its limit, makes sense along its axis."""

from collections.abc import Sequence
from fractions import Fraction

from .axes import Axis, takes_time_for_age
from .forms import Amount, Misfit, Token, Unread, Way, texts
from .grid import PERSONS, Grid, root, stems
from .lexicon import lexicon
from .reading import Context, Reading
from .scales import Scale
from .topics import check_expected, tells_of_no_making


def check_plain(way: Way, point: Amount | None, axis: Axis, context: Context, grid: Grid) -> None:
    """Refuse a comparison that only looks like one of those that are read."""
    word, degree = way.word, way.degree
    if degree and degree.terminal == "MUCH" and context.denial:
        raise Unread(degree, "it is not clear how much {} is, so it cannot be denied")
    if degree and degree.text == "just" and word.terminal == "RELATING" and not word.meaning.step:
        raise Unread(degree, "{} may mean narrowly", 'write "directly ahead of" or the like')
    if way.kind == "order" and way.amount:
        _check_offset(way, way.amount, axis, context, grid)
    for noun in texts(point.nouns) if point else ():
        is_entity = lexicon().nouns.get(noun) in PERSONS or grid.names_entities(noun)
        if is_entity and not (axis.category and grid.cue(axis.category, noun)):
            raise Unread(point, "it is not clear who is counted in {}")
    if point and axis.scale:
        _check_point(word, point, axis.scale, grid)


def _check_offset(way: Way, offset: Amount, axis: Axis, context: Context, grid: Grid) -> None:
    if texts(offset.nouns)[:1] == ("times",):
        raise Unread(offset, "{} may multiply or add", 'write "twice as much as" or the like')
    has_ranks = axis.scale and "rank" in axis.scale.senses
    is_race = has_ranks or any(stems(cue) & lexicon().sets["racing"] for cue in context.cues)
    if offset.number.terminal == "ORDINAL" and is_race and not offset.nouns:
        raise Unread(way, "{} may be a place or a gap", "split the clue")
    is_straight_row = not (axis.scale or grid.is_circle)
    if is_straight_row and offset.bound == "eq" and offset.number.meaning.amount >= grid.size:
        raise Misfit(offset, "{} is too far", f"the row has only {grid.size} positions")


def _check_point(word: Token, point: Amount, scale: Scale, grid: Grid) -> None:
    if "rank" in scale.senses and word.terminal in ("BOUND", "OR_MORE"):
        raise Unread(word, "{} may mean better or worse", 'say "before" or "after"')
    is_vertical = word.text.endswith(("above", "below")) and "depth" in scale.senses
    if word.terminal in ("BOUND", "OR_MORE") and (is_vertical or scale.kind == "era"):
        raise Unread(word, f"it is not clear which way {{}} runs along {scale.category}")
    is_timed = "time" in word.meaning.fits[0] and scale.kind != "clock" and not point.nouns
    if is_timed and grid.may_be_hour(point.number.meaning):
        raise Unread(point, "{} may be a time of day", "write it as the times are written")


def check_within(amount: Amount, axis: Axis, is_doubtful: bool) -> None:
    """Averages of .280 and .295 are "15 points" apart, and "25 km from Ann" is no height."""
    scale = axis.scale
    if axis.view == "months" and amount.bound != "eq":
        raise Unread(amount, "{} is no whole number of calendar months", "give it in days")
    if not scale or amount.bound != "eq" or axis.view not in ("value", "months"):
        return
    numbers = scale.months() if axis.view == "months" else scale.numbers
    size, gaps = size_along(amount, axis), {a - b for a in numbers for b in numbers}
    # 21:15 and 22:15 may be a minute apart, and not an hour.
    is_finer = scale.kind == "clock" and size not in gaps and size * 60 in gaps
    is_split = size % 1 and not any(gap % 1 for gap in gaps)
    if is_finer or (is_doubtful and (size > max(gaps) or is_split)):
        cause = f"no two values of {scale.category} are {{}} apart"
        raise Unread(amount, cause, "write the difference as the values are written")


def size_along(amount: Amount, axis: Axis) -> Fraction:
    size: Fraction = amount.number.meaning.amount * axis.step
    if size * (10**9 if axis.scale else 1) % 1:
        raise Unread(amount.number, "{} is no round number in the scale's own unit")
    return size


def check_level(word: Token, axis: Axis, topic: Sequence[str]) -> None:
    """Two doors down is either way along a street, but two floors down is not."""
    known = lexicon()
    is_level = axis.is_row and all(
        known.nouns.get(noun) == "row" and known.senses.get(noun) != "floor" for noun in topic
    )
    if word.text.split()[0] in ("up", "down") and not is_level:
        raise Unread(word, "{} has a direction here", 'say "above" or "below", or "away from"')


def check_numbers(word: Token, grid: Grid) -> None:
    """The numbers of seats go up or down one way only, and not round a table."""
    if grid.is_circle or word.text.split()[0] in ("up", "down"):
        raise Unread(word, "{} is not read of numbers", 'say "higher than" or "lower than"')


def doubt_comparison(way: Way, axis: Axis, context: Context, reading: Reading) -> None:
    grid, scale, word = reading.grid, axis.scale, way.word
    for noun in way.amount.nouns if way.amount and grid.story and not scale else ():
        # "Two floors above", among boxes in a pile
        check_expected(noun, reading)
    for noun in way.setting:
        is_own = scale and grid.cue(scale.category, noun.text) == 2
        if not (is_own or noun.text in grid.story_words):
            line = f"word {noun.text} = thing" * (noun.text not in lexicon().nouns)
            reading.guess(noun, "mere description", line, ("noun", root(noun.text)))
    # The word of "between 20 and 40" is each of its numbers.
    if word.terminal == "NUMBER":
        reading.guess(word, "a limit that is within the range", key=("limit",))
    labels = [cue for cue in context.cues if grid.people and grid.cue(grid.people, cue) == 2]
    is_of_person = (context.entity.is_person or labels) and all(
        "be" in stems(cue) or cue in labels for cue in context.cues
    )
    is_tall = lexicon().dimensions.get(word.text) == "height"
    if scale and is_of_person and is_tall and "altitude" in scale.senses:
        reading.guess(word, f"running along {scale.category}", is_weak=True)
    if scale and takes_time_for_age(word.meaning, scale, grid):
        meaning, key = f"running along {scale.category}", ("along", scale.category)
        if is_of_person:
            reading.guess(word, meaning, key=key)
        elif tells_of_no_making(grid):
            reading.suspect(word, meaning, key)
