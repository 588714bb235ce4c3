"""The guesses and refusals that a scale may bring, once it is chosen."""

from ..forms import Misfit, Unread
from ..grid import PERSONS, Grid, root, stems
from ..labels import label_words
from ..lexicon import Comparative, lexicon
from ..reading import Reading
from ..scales import Scale
from .other_measures import is_of_another_measure
from .wording import Axis, Wording, how_to_declare


def doubt_topic(axis: Axis, wording: Wording, reading: Reading) -> None:
    """ "Two fewer cracked eggs" need not be two fewer eggs, nor "5 years 2 days" five years."""
    grid, known = reading.grid, lexicon()
    for noun in wording.topic:
        is_own = axis.category and grid.cue(axis.category, noun)
        if noun in known.units and wording.unit not in (None, known.units[noun]) and not is_own:
            raise Unread(wording.word, f'{{}} has two units, of which one is "{noun}"', "use one")
        if not (is_own or noun in known.nouns or grid.in_label(noun) or noun in grid.story_words):
            meaning = f'comparing {axis.category or "positions"}, whatever "{noun}" adds'
            # "The most meagre yield" is the least, and "less ground" may be any of the scales.
            is_weak = wording.word.text in ("most", "least") and len(wording.topic) > 1
            is_weak |= not wording.offset and len(grid.scales) > 1
            # Pages are not books.
            is_weak |= bool(axis.scale and axis.scale.is_plural) and noun.endswith("s")
            line, key = f"word {noun} = thing", ("noun", root(noun))
            reading.guess(wording.word, meaning, line, key, is_weak)


def _check_direction(scale: Scale, wording: Wording, grid: Grid) -> None:
    """Refuse a word that could point either way along the scale."""
    word, senses = wording.word, wording.comparative.senses
    if "rank" in scale.senses and "any" in senses and "number" in (*wording.topic, *wording.cues):
        raise Unread(word, "a higher rank is a lower number", 'say "before" or "after"')
    is_plain = (
        wording.comparative.category or wording.comparative is lexicon().comparatives["along"]
    )
    if scale.is_backward and "time" not in scale.senses and not is_plain:
        cause = f"{scale.category} counts backwards, so it is not clear which way {{}} runs"
        raise Unread(word, cause, how_to_declare(word.text, grid))
    if scale.senses == {"time"} and is_of_place(scale, wording, grid):
        cause = f"{{}} may be about a place, and not about {scale.category}"
        raise Misfit(word, cause, 'say "before" or "after"')


def is_of_place(scale: Scale, wording: Wording, grid: Grid) -> bool:
    """Whether it is like "the bird behind the barn", with nothing that speaks of a time."""
    known, word = lexicon(), wording.word
    is_across = word.terminal == "DIRECTION" and known.signs_of_row["across"] & {*word.text.split()}
    verbs = [cue for cue in wording.cues if cue in known.verbs or cue.endswith("ed")]
    is_still = all(stems(verb) & {"be", "lie"} for verb in verbs)
    return (
        bool(is_across)
        and is_still
        and not (wording.has_kind or any(wording.pointing(scale, grid)))
    )


def _may_be_of_time(scale: Scale, wording: Wording, grid: Grid) -> bool:
    """One who has knitted longer need have knitted no more."""
    known = lexicon()
    if (
        not {"length", "duration"} <= wording.comparative.senses
        or wording.topic
        or wording.has_kind
    ):
        return False
    verbs = (cue for cue in wording.cues[:1] if cue not in known.nouns)
    # "Has been a member longer"
    return "been" in wording.cues or any(
        not (stems(verb) & known.neutral or grid.cue(scale.category, verb)) for verb in verbs
    )


def takes_time_for_age(word: Comparative, scale: Scale, grid: Grid) -> bool:
    """Whether a word such as "older" runs along times that need be no births."""
    is_of_age = "age" in word.fits[0] and "time" in word.fits[-1] and "age" not in scale.senses
    return is_of_age and not lexicon().birth["told_by"] & (grid.label_words | grid.story_words)


def doubt_scale(scale: Scale, wording: Wording, reading: Reading) -> None:
    """Note each guess that it takes to read the words along the scale."""
    grid, word, senses = reading.grid, wording.word, wording.comparative.senses
    _check_direction(scale, wording, grid)
    running, key = f"running along {scale.category}", ("along", scale.category)
    if scale.wraps:
        is_night = scale.kind == "clock" and max(scale.numbers) >= 24 * 60
        declared = f"following the order in which {scale.category} is declared"
        meaning = "running on past midnight" if is_night else declared
        reading.guess(word, meaning, key=("order", scale.category))
    # Where the values are in bushels, a gallon is no step of one.
    has_own_unit = not (scale.unit or scale.senses) and any(
        len(each) > 2 for each in scale.words - label_words(grid.labels[scale.category])
    )
    is_other_unit = has_own_unit and wording.offset and wording.unit
    if is_other_unit or is_of_another_measure(scale, wording, grid):
        reading.guess(word, running, key=key, is_weak=True)
    # "A longer title" is not about lengths in minutes.
    is_foreign = word.terminal == "COMPARATIVE" and any(
        lexicon().nouns.get(noun) not in PERSONS and not grid.names_entities(noun)
        for noun in wording.topic
    )
    is_own = senses & scale.senses and (wording.has_kind or not is_foreign)
    if "age" in scale.senses and "age?" in wording.comparative.fits[0] and "length" in senses:
        # To have lived longer is to be older, but not to have played longer.
        is_lived = any("live" in stems(cue) for cue in wording.cues)
        reading.guess(word, running, key=key, is_weak=not is_lived)
    if scale.is_fine and takes_time_for_age(wording.comparative, scale, grid):
        # A piano that is tuned earlier in the day is no older.
        reading.guess(word, running, key=key, is_weak=True)
    if "length" in scale.senses and _may_be_of_time(scale, wording, grid):
        reading.guess(word, running, key=key)
    if (
        is_own
        or (wording.has_kind and "any" in senses and (scale.senses or scale.kind))
        or wording.comparative.category
        or any(wording.pointing(scale, grid))
        # "More laps than Bob but fewer than Cy"
        or (scale.category in reading.compared and not wording.topic and "any" in senses)
    ):
        reading.compared.add(scale.category)
        return
    verb, nouns = wording.cues[:1], set(wording.cues[1:])
    is_bare = not wording.topic and all(stems(word) & {"be", "have", "get"} for word in verb)
    # In "Ann's locker number is twice Bob's", something else is measured.
    is_bare &= "number" not in nouns
    if is_bare and len(grid.scales) == 1:
        reading.assume(word, f"{{}} was read along {scale.category}, which alone fits")
    else:
        is_weak = "number" in nouns or (word.terminal == "COMPARATIVE" and bool(scale.senses))
        reading.guess(word, running, key=key, is_weak=is_weak)
