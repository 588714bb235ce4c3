"""Whether a clue speaks of what a category holds, or of something else of the same sort.

A lamp has a date of ordering as well as one of delivery, a boat has a width as well as a length,
and a car has a colour as well as a door.
"""

from collections.abc import Sequence
from itertools import product

from .._syntax.formulas import Value
from .forms import Misfit, Thing, Token, Words
from .grid import Grid, root, stems
from .labels import themes_of
from .lexicon import AMOUNTS, lexicon
from .reading import Reading
from .scales import Scale
from .words import plain_words


def check_topic(form: object, scale: Scale, words: Sequence[str], reading: Reading) -> None:
    """Make it a guess if the nouns and the verb that lead to a scale may be about another thing."""
    known, grid = lexicon(), reading.grid
    telling = (stems(word) for word in scale.words if not stems(word) & known.neutral)
    label = frozenset[str]().union(*telling)
    own = label.union(*(topic for topic in known.topics if topic & label))
    if "time" in scale.senses and not any(topic & label for topic in known.topics):
        # Under a label such as "Date", the story may tell the event.
        verbs = [word for word in words if word not in known.nouns and word not in known.closed]
        events = [word for word in verbs[:1] if not stems(word) & {"start", "begin"}]
        check_event(form, events, scale.category, reading)
    # "Expires" goes with "expiration".
    beginnings = {word[:5] for word in own}
    if "row" in scale.senses or any(s[:5] in beginnings for word in words for s in stems(word)):
        return
    words = [word for word in words if word not in known.closed or word in known.verbs]
    outer_verbs = [word for word in words if not (word in known.nouns or grid.in_label(word))][1:]
    for word in (word for word in words if word not in outer_verbs):
        # The story may tell of a sale, and the label of when things were made.
        is_other = own != label and word not in known.nouns and _has_topic(word)
        is_told_of = stems(word) & grid.story_words and not is_other
        is_own = is_told_of or stems(word) & grid.own_verbs
        if not (is_own or stems(word) & known.neutral) and _is_foreign(word, scale, own, grid):
            meaning = f'speaking of {scale.category}, though "{word}" may be about something else'
            verb = known.verbs[word][0].meaning.base if word in known.verbs else root(word)
            reading.guess(form, meaning, key=("verb", verb), is_weak=is_other)
            return


def _has_topic(word: str) -> bool:
    return any(stems(word) & topic for topic in lexicon().topics)


def _is_foreign(word: str, scale: Scale, own: frozenset[str], grid: Grid) -> bool:
    known = lexicon()
    kind, is_cue = known.nouns.get(word), grid.cue(scale.category, word)
    has_topic = kind != "place" and _has_topic(word)
    if word in known.birth["words"]:
        return known.birth["told_by"].isdisjoint(grid.label_words | grid.story_words)
    if scale.senses & {"age", "height"}:
        is_owned = kind == "thing" or (
            not kind and word not in known.verbs and grid.is_attribute(word)
        )
        return is_owned and grid.people is not None and not is_cue
    if "money" in scale.senses:
        return has_topic and any(topic <= own for topic in known.topics)
    # Under a label such as "Date" or "Order", the event is whatever the clues say.
    is_named = "finish" in own if "rank" in scale.senses else "time" in scale.senses and bool(own)
    return is_named and (has_topic or not kind)


def check_event(form: object, words: Sequence[str], what: str, reading: Reading) -> None:
    """Where the story tells of a wedding, "booked" is another event."""
    grid, known = reading.grid, lexicon()
    told = grid.topics
    for word in words if told or grid.story else ():
        own = [topic for topic in known.topics if topic & stems(word)]
        is_own = stems(word) & known.neutral or any(topic in told for topic in own)
        if own and not (is_own or word in known.nouns or stems(word) & grid.own_verbs):
            meaning = f'speaking of {what}, though "{word}" may be another event'
            if told:
                reading.guess(form, meaning, key=("event", root(word)), is_weak=True)
            else:
                reading.suspect(form, meaning, ("event", root(word)))


def tells_of_no_making(grid: Grid) -> bool:
    """Whether the story's event, such as a wedding, is none from which an age is counted."""
    return bool(grid.topics) and all(topic.isdisjoint(("make", "build")) for topic in grid.topics)


def check_dimension(word: Token, scale: Scale, reading: Reading) -> None:
    """A boat that is wider need not be longer."""
    known = lexicon().dimensions
    labelled = {known[each] for each in scale.words if each in known}
    if labelled and known.get(word.text.split()[0]) not in (None, *labelled):
        key = ("dimension", scale.category)
        reading.guess(word, f"running along {scale.category}", key=key, is_weak=True)


def check_measured(nouns: Words, values: Sequence[Value], reading: Reading) -> None:
    """A wingspan of 205 cm is no height."""
    senses = lexicon().senses
    for noun, value in product(nouns, values):
        labelled = {senses.get(word) for word in plain_words(value.category)} & {*AMOUNTS}
        if labelled and senses.get(noun.text) in {*AMOUNTS} - labelled:
            meaning, key = f"a word for the {value.category}", ("dimension", value.category)
            reading.guess(noun, meaning, f"word {noun.text} = thing", key, is_weak=True)


def check_coloured(nouns: Words, values: Sequence[Value], reading: Reading) -> None:
    """Where the shirts are red or blue, "red hair" need be neither."""
    grid, known = reading.grid, lexicon()
    neutral = known.colours["neutral"]
    for value in (value for value in values if value.text.lower() in known.colours["values"]):
        label = [word for word in plain_words(value.category) if not stems(word) & neutral]
        is_of_thing = any(word in known.nouns for word in label)
        for noun in () if grid.has_names(value.category) else nouns:
            is_known = stems(noun.text) & (grid.label_words | grid.story_words | neutral)
            is_other = is_of_thing and known.nouns.get(noun.text) == "thing" and not is_known
            if is_other or _is_coloured_too(noun.text, value.category, grid):
                meaning, line = f"a word for the {value.category}", f"word {noun.text} = thing"
                reading.guess(noun, meaning, line, ("noun", root(noun.text)), is_weak=True)


def check_kind(words: Words, values: Sequence[Value], reading: Reading) -> None:
    """A value may only tell the sort of the next: "red wine", "lime green", "the Irish setter"."""
    grid, known = reading.grid, lexicon()
    if len(values) != 2 or [word.terminal for word in words[-2:]] != ["VALUE", "VALUE"]:
        return
    (first, head), colours = values, known.colours["values"]
    themes = {theme.name for theme in themes_of(grid.labels[head.category])}
    is_consumed = not themes.isdisjoint(known.sets["consumed"])
    is_nation = first.text.lower() in known.nations and grid.names_a_person(first)
    if (
        (first.text.lower() in colours and is_consumed and not grid.story)
        or (head.text.lower() in colours and not grid.has_names(head.category))
        or (is_nation and themes and not grid.names_a_person(head))
    ):
        reading.guess(words[-2:], "two values", key=("compound",), is_weak=True)


def _is_coloured_too(noun: str, own: str, grid: Grid) -> bool:
    """Whether it is the label of another category of colours alone."""
    colours = lexicon().colours["values"]
    return not grid.cue(own, noun) and any(
        grid.cue(name, noun) == 2 and len(colours.intersection(map(str.lower, category.values))) > 1
        for name, category in grid.categories.items()
    )


def check_way(word: Token, values: Sequence[Value], reading: Reading) -> None:
    """A train from Bristol does not have it for its destination."""
    other = {"from": "finish", "to": "start"}.get(word.text)
    for value in values:
        themes = {theme.name for theme in themes_of(reading.grid.labels[value.category])}
        if themes & {"start", "finish"} == {other} and value.category not in reading.grid.scales:
            reading.guess(word, f"naming the {value.category}", key=("way",), is_weak=True)


def check_row(word: Token, words: Sequence[str], reading: Reading) -> None:
    """Stalls in a row need not close in its order, nor swimmers finish in that of their lanes."""
    grid, known = reading.grid, lexicon()
    is_race = not grid.story_words.isdisjoint(lexicon().sets["racing"])
    is_street = not grid.clue_words.isdisjoint(("house", "houses")) or grid.is_circle
    is_laid_out = (is_street or grid.layout_words & known.signs_of_row["story"]) and not is_race
    across = known.signs_of_row["across"]
    is_across = across.intersection(word.text.split()) and across.isdisjoint(grid.layout_words)
    has_no_row = grid.scales and not (grid.may_have_row or grid.speaks_of_row)
    if (
        is_across
        and has_no_row
        and not any(stems(each) & lexicon().sets["racing"] for each in words)
    ):
        # "The club behind the raffle"
        raise Misfit(word, "{} speaks of a row, and the story tells of none")
    if is_across and not (grid.story_words.isdisjoint(("left", "street", "terrace")) or is_race):
        meaning = "speaking of the row, which the story has from left to right"
        reading.guess(word, meaning, key=("across",), is_weak=True)
    for each in words:
        if stems(each) & (grid.story_words | grid.label_words):
            continue
        is_verb = each not in known.nouns and not stems(each) & (
            known.cues["row"] | lexicon().sets["racing"]
        )
        is_timed = word.terminal in ("DIRECTION", "COMPARATIVE") and "time" in word.meaning.fits[0]
        is_other = (is_race and known.nouns.get(each) == "row") or (
            is_laid_out and is_timed and is_verb and not stems(each) & known.sets["staying"]
        )
        if is_other or each in known.units:
            meaning = f'speaking of the row, though "{each}" may be about something else'
            is_period = each in known.units and word.terminal == "SUPERLATIVE" and bool(grid.story)
            is_weak = is_period or bool(is_street and is_other)
            reading.guess(word, meaning, key=("row", root(each)), is_weak=is_weak)


def is_told(word: str, plain: frozenset[str], grid: Grid) -> bool:
    """Whether the labels or the story lead one to expect the word, or any puzzle may have it."""
    if any(not stems(word).isdisjoint(told) for told in (plain, grid.story_words, grid.own_verbs)):
        return True
    # Any time is a cue for "birthday", but the story may be of another event.
    known = lexicon()
    topics = (
        [topic for topic in known.topics if topic & stems(word)] if word in known.senses else []
    )
    is_foreign = grid.story and topics and not any(topic in grid.topics for topic in topics)
    return any(grid.cue(name, word) > bool(is_foreign) for name in grid.categories)


def check_expected(noun: Token, reading: Reading) -> None:
    if not is_told(noun.text, lexicon().general, reading.grid):
        reading.wonder(noun, ("noun", root(noun.text)))


def check_told(noun: Token, thing: Thing, is_apart: bool, reading: Reading) -> None:
    """A story says what its puzzle is about, so "Ann's hat" need be no part of that."""
    key = ("noun", root(noun.text))
    # In "came to work by taxi", work is no attribute but a place.
    is_bare = is_apart and not (thing.determiner or thing.owner) and noun.text in lexicon().verbs
    if is_told(noun.text, frozenset() if is_bare else lexicon().general, reading.grid):
        return
    has_story, is_head = bool(reading.grid.story), noun is thing.words[-1]
    if has_story and is_apart and is_head:
        reading.guess(noun, "mere description", f"word {noun.text} = thing", key)
    elif has_story or (is_apart and not (is_head and thing.is_owned)):
        reading.wonder(noun, key)
