"""The verbs and prepositions that tie an entity to a value."""

from ..._syntax.formulas import Value
from ..axes import how_to_explain
from ..forms import (
    Act,
    Denial,
    Link,
    Property,
    Thing,
    Token,
    Unread,
    tokens,
)
from ..grid import Grid, stems
from ..labels import label_words
from ..lexicon import lexicon
from ..reading import Context, Reading, Risk, Sense
from ..scales import Scale
from ..topics import check_coloured, check_measured, check_way, is_told
from ..words import plain_words
from .nouns import doubt_topic, is_cue, is_off_topic

_TWO_PEOPLE = "{} relates two people in a way that is not understood"
_HOW_THEY_STAND = 'say how they stand ("next to", "older than")'


def kind_of(verb: Token, grid: Grid, is_passive: bool = False) -> str | None:
    """`be`, `having`, `doubtful`, `seeming` or `shunning`, unless the verb is unknown."""
    kind: str | None = verb.meaning.kind
    if is_passive and verb.terminal == "PARTICIPLE":
        kind = lexicon().passives.get(verb.meaning.base, kind)
    is_labelled = kind == "shunning" and (
        grid.in_label(verb.meaning.base) or _is_done_by_each(verb, grid)
    )
    return "having" if is_labelled or not grid.own_verbs.isdisjoint(stems(verb.text)) else kind


def _has_object(part: Property | None) -> bool:
    return isinstance(part, Link) and not part.preposition


def _is_done_by_each(verb: Token, grid: Grid) -> bool:
    """As where the story has "each gave up a different treat"."""
    words, particles = plain_words(grid.story), tuple(verb.text.split()[1:])
    return any(
        verb.meaning.base in stems(word)
        and words[at + 1 : at + 3 + len(particles)] == (*particles, "a", "different")
        for at, word in enumerate(words)
    )


def check_verb(act: Act, sense: Sense, context: Context, reading: Reading) -> None:
    """See that a verb which ties its subject to something can mean having."""
    grid, verb, word = reading.grid, act.verb, act.verb.text
    kind, base = kind_of(verb, grid, act.is_passive), verb.meaning.base
    if grid.story and kind != "be" and not _is_expected(verb, sense, grid):
        reading.wonder(verb, ("verb", base))
    if not (sense.values or any(isinstance(part, Link) for part in act.parts)):
        return _check_comparing_verb(verb, reading) if kind in ("doubtful", "seeming") else None
    _check_ranging(act, sense, context, reading)
    _check_couple(act, sense, context, reading)
    if sense.values and word in lexicon().birth["words"] and is_off_topic(word, sense, grid):
        return doubt_topic(verb, reading)
    if kind in ("be", "having") or (grid.people and grid.cue(grid.people, word) == 2):
        return None
    values = sense.values + (context.entity.values if act.is_passive else [])
    categories = {value.category for value in values}
    if not categories or all(
        name in grid.scales and "time" in grid.scales[name].senses for name in categories
    ):
        # Whatever the entities do, they may do it on a Monday or in the first house.
        categories = categories | set(grid.categories) if sense else categories
    if any(grid.cue(name, word) or grid.tells_of(name, word) for name in categories):
        return None
    is_verb = word in lexicon().verbs or word not in lexicon().nouns
    first = act.first
    is_plain = is_verb and not kind and isinstance(first, Link)
    is_direct = is_plain and not act.is_passive and _has_object(first) and bool(sense.values)
    is_done_to_thing = is_plain and act.is_passive and not context.entity.is_person
    objects = [
        part.party for part in act.parts[:1] if isinstance(part, Link) and not part.preposition
    ]
    if (
        is_direct
        and any(isinstance(t, Thing) and t.modifier and not t.words for t in objects)
        and not context.is_description
    ):
        # "Kit's marrow dwarfed the one fed on nettles"
        refusal = Unread(
            verb,
            "{} may relate two entities, and is not understood",
            f"if it means having, add the line `word {word} = has`",
        )
        return reading.venture(refusal, '"has"', ("verb", base), Risk.BOLD)
    is_own = sense.values and (stems(word) & grid.story_words or grid.in_label(word))
    is_weak = not (is_direct or is_done_to_thing or is_own or context.is_description)
    return reading.guess(verb, '"has"', f"word {word} = has", ("verb", base), is_weak)


def _check_ranging(act: Act, sense: Sense, context: Context, reading: Reading) -> None:
    """Who topped 9 did not score 9, and who did not finish the soup had some."""
    grid, verb, ranging = reading.grid, act.verb, lexicon().ranging
    own, are_amounts = stems(verb.text), [_is_amount(value, grid) for value in sense.values]
    is_range = own & ranging["passing"] or (context.denial and own & ranging["reaching"])
    if is_range and any(are_amounts):
        refusal = Unread(act, "{} is a range", 'write it with "less than" or "more than"')
        reading.venture(refusal, "having just that value", ("reach",))
    has_object = any(map(_has_object, act.parts))
    if context.denial and has_object and own & ranging["achieving"] and are_amounts == [False]:
        line, key = f"word {verb.text} = has", ("verb", verb.meaning.base)
        reading.guess(verb, '"has"', line, key, sense.values[0].category not in grid.scales)


def _check_couple(act: Act, sense: Sense, context: Context, reading: Reading) -> None:
    """A husband who works with a wife need not be hers."""
    verb, spouses = act.verb, reading.grid.spouses
    sides = (context.entity, sense)
    if not (spouses and all(spouses & {v.category for v in side.values} for side in sides)):
        return
    is_plain = verb.meaning.kind == "be" and not any(
        isinstance(p, Link) and p.preposition for p in act.parts
    )
    if not (is_plain or stems(verb.text) & {"marry", "wed"}):
        reading.guess(act, "making them a couple", key=("couple", verb.meaning.base), is_weak=True)


def _is_expected(verb: Token, sense: Sense, grid: Grid) -> bool:
    """Anyone may live or sit somewhere, but not at any of the grid's distances."""
    scales = (grid.scales[v.category] for v in sense.values if v.category in grid.scales)
    is_far = any("length" in scale.senses for scale in scales)
    usual = lexicon().light_verbs if is_far else lexicon().usual_verbs
    return any(is_told(form, usual, grid) for form in (verb.text, verb.meaning.base))


def check_denied(thing: Thing, context: Context, reading: Reading) -> None:
    """Who did not like her soup, or did not eat the whole pizza, had it all the same."""
    if not (context.denial and thing.has_value and context.link):
        return
    if thing.article == "possessive" or "whole" in thing.nouns:
        reading.guess(thing, "something that is not had", key=("denied",), is_weak=True)


def check_doer(subject: Thing, predicate: Property, sense: Sense, reading: Reading) -> None:
    """What "Ann's caddie" wears or drinks need not be Ann's, nor her car's colour her door's."""
    check_coloured(subject.words[-1:] if subject.owner else (), sense.values, reading)
    _check_fellow(subject, predicate, reading)
    check_measured(subject.words[-1:] if subject.is_owned else (), sense.values, reading)
    act = predicate.part if isinstance(predicate, Denial) else predicate
    if not (subject.owner and subject.nouns and isinstance(act, Act)):
        return
    grid, noun, named = reading.grid, subject.nouns[0], {value.category for value in sense.values}
    deeds = {theme.says.split()[0] for theme in lexicon().themes if theme.says}
    is_other = grid.is_attribute(noun) and not any(grid.cue(name, noun) for name in named)
    # "Ann's date drinks tea"
    is_someone = (
        stems(act.verb.text) & lexicon().sets["bodily"] and lexicon().nouns.get(noun) == "thing"
    )
    if named and (is_other or is_someone) and deeds & stems(act.verb.text):
        meaning = f"said of the one whose {noun} it is"
        reading.guess(act.verb, meaning, key=("doer", noun), is_weak=not is_other)


def _check_fellow(subject: Thing, predicate: Property, reading: Reading) -> None:
    """Under Runner, "the runner in red" who is coached by Ann is not Ann."""
    people = reading.grid.people
    if not (people and any(doubt.key == ("people",) for doubt in reading.doubts)):
        return
    if any(reading.grid.cue(people, word.text) == 2 for word in tokens(subject)):
        raise Unread(predicate, _TWO_PEOPLE, _HOW_THEY_STAND)


def _check_comparing_verb(verb: Token, reading: Reading) -> None:
    """Most verbs will do before a comparison, but one who "hopes for more" may not get it."""
    word, grid, cues = verb.text, reading.grid, lexicon().cues
    is_cue = any(stems(word) & cues[sense] for sense in ("row", "rank", "time"))
    if not (is_cue or grid.cue_of_scale(word) or word in grid.story_words or grid.in_label(word)):
        key, is_weak = ("verb", verb.meaning.base), verb.meaning.kind == "seeming"
        reading.guess(verb, '"is"', f"word {word} = is", key, is_weak)


def _is_amount(value: Value, grid: Grid) -> bool:
    return value.category in grid.scales and "time" not in grid.scales[value.category].senses


def check_two_people(
    link: Token, thing: Thing, sense: Sense, context: Context, reading: Reading
) -> None:
    """Two people are one only if a form of "be" joins them: not so in "Ann visits Bob"."""
    grid, people = reading.grid, reading.grid.people
    if not sense:
        raise Unread(thing, "it is not known who {} is", "use a value")
    if context.is_description and link.text == "loves" and thing.nouns == ("eater",):
        # A slip of a puzzle generator: "the person who loves the spaghetti eater".
        return
    # A category of players may be the entities' idols, but one of names is the entities.
    sides = [
        any(value.category == people for value in side.values) for side in (context.entity, sense)
    ]
    if people and sides == [False, True] and not grid.cue(people, "name"):
        return reading.guess((link, thing), "about one entity", key=("people",), is_weak=True)
    remedy = _HOW_THEY_STAND
    if link.terminal not in ("PREPOSITION", "EXCEPT"):
        remedy += f", or {how_to_explain(link.text, grid)}"
    raise Unread((link, thing), _TWO_PEOPLE, remedy)


def check_preposition(
    word: Token, thing: Thing, sense: Sense, context: Context, reading: Reading
) -> None:
    """ "By Friday" is a range, "by the dog" a place, and "for 20 years" no age."""
    grid, phrase, verb = reading.grid, (word, thing), "".join(context.cues[:1])
    scale = grid.scales.get(sense.values[0].category) if sense.values and thing.has_value else None
    is_passive = verb.endswith("ed") or lexicon().bases.get(verb, "be") != "be"
    is_maker = sense.is_person or not thing.determiner or any(w.capital for w in thing.words)
    is_beside = word.text == "by" and not (is_passive or is_maker or is_cue(verb, sense, grid))
    if word.terminal == "SPATIAL" or is_beside:
        has_row = grid.speaks_of_row and not is_landmark(sense, grid)
        if scale or sense.is_person or not thing.has_value or has_row:
            remedy = 'for a place, write "next to"' if is_beside else "reword the clue"
            raise Unread(word, "{} may change the meaning, and is not understood here", remedy)
        reading.guess(word, '"at"', f"word {word.text} = at", ("place", word.text), is_weak=True)
    if word.terminal == "UNTIL":
        if not scale or "time" not in scale.senses:
            raise Unread(phrase, "{} names no time", 'write "after"')
        reading.guess(phrase, "that very time, and no later one")
    if scale and not thing.determiner and thing.words[0].terminal == "VALUE":
        _check_number(word, thing, scale, context, reading)
    check_way(word, sense.values if thing.has_value else (), reading)
    if word.text == "every" and not (scale and "duration" in scale.senses):
        raise Unread(phrase, "{} says how often, and no category does")
    if word.text == "like" and sense.is_person:
        raise Unread(phrase, "{} speaks of another entity too", "split the clue")
    if word.text == "about" and sense.is_person:
        reading.guess(phrase, "their own", key=("about",), is_weak=True)
    wholes = lexicon().signs_of_row["story"] | (
        lexicon().sets["holders"] if word.text == "of" else set()
    )
    is_scene = word.text == "of" and grid.speaks_of_row and thing.article == "definite"
    is_whole_row = not (wholes | grid.story_words if is_scene else wholes).isdisjoint(
        thing.nouns[-1:]
    )
    if not sense and context.denial and not is_whole_row:
        reading.guess(phrase, "description that does not narrow the denial", is_weak=True)


def is_landmark(sense: Sense, grid: Grid) -> bool:
    """Under Location, with no row, what is next to the barn is at the barn."""
    labels = (label_words(grid.labels[value.category]) for value in sense.values[:1])
    return grid.has_no_row and any(words & lexicon().sets["landmarks"] for words in labels)


def _check_number(
    word: Token, thing: Thing, scale: Scale, context: Context, reading: Reading
) -> None:
    """After some prepositions, a value of a scale may be a range, a margin or another measure."""
    grid, phrase, verb = reading.grid, (word, thing), "".join(context.cues[:1])
    own, cue = f"its own {scale.category}", grid.cue(scale.category, verb)
    is_margin = word.text == "by" and not scale.senses & {"time", "age", "rank", "sequence"}
    if word.meaning == "vague" and not is_margin:
        raise Unread(phrase, "{} is a range", 'write it with "at most", "not after" or the like')
    if word.text in ("for", "in") and "age" in scale.senses and not cue:
        raise Unread(phrase, "{} is a length of time, and no age")
    if is_margin and cue < 2:
        reading.guess(phrase, own, key=("by",), is_weak=True)
    number = None if thing.words[1:] else thing.words[0].meaning.quantity
    if word.text == "at" and number and grid.may_be_hour(number) and not (cue or scale.kind):
        reading.guess(phrase, f"{own}, and no time of day", key=("hour",), is_weak=True)
    is_told_verb = stems(verb) & (grid.story_words | grid.label_words | {"be"})
    is_start = word.text == "from" and scale.kind in ("weekday", "clock", "date")
    if word.text == "from" and "money" in scale.senses:
        reading.guess(phrase, "that very amount, and no greater one", is_weak=True)
    is_past = word.text in ("at", "on") and "age" in scale.senses and context.entity.is_person
    if (is_start or is_past) and verb and not (is_told_verb or context.is_description):
        # "Works from Tuesday", "became a chef at 20"
        reading.guess(phrase, own, key=(word.text,), is_weak=True)
