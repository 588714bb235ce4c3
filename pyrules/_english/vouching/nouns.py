"""The nouns of a phrase, which may only describe the entity that its values name."""

from ..._syntax.formulas import Value
from ..._syntax.writer import name_of
from ..._wording import closest, did_you_mean
from ..axes import how_to_declare
from ..forms import Act, Misfit, Thing, Token, Unread, texts, tokens
from ..grid import PERSONS, Grid, root, stems
from ..labels import label_words, themes_of
from ..lexicon import lexicon
from ..quantities import measured
from ..reading import Context, Reading, Sense
from ..sexes import sex_of
from ..topics import check_coloured, check_dimension, check_expected, check_told
from ..words import plain_words

_AGENT_ENDINGS = ("er", "or", "ist", "ian", "ee", "man", "phobe")
_MEASURES = ("money", "weight", "height", "length", "depth", "speed", "temperature")


def is_person(thing: Thing, values: list[Value], grid: Grid) -> bool:
    """Whether a noun phrase is about someone, going by its own words and values."""
    if any(value.category == grid.people for value in values):
        return True
    head = thing.words[-1] if thing.words else None
    if head is None or head.terminal == "VALUE":
        return bool(values and (thing.determiner or thing.owner)) and grid.names_a_person(
            values[-1]
        )
    is_agent = head.text.endswith(("er", "ist")) and any(
        grid.cue(v.category, head.text) for v in values
    )
    if not (is_agent or lexicon().nouns.get(head.text) in PERSONS):
        return False
    # "150 friends" is a value, and "her favourite player" one that she has.
    is_counted = (
        values
        and values[-1].category in grid.scales
        and head.text.endswith(("s", "people", "children"))
    )
    return not (is_counted or thing.is_favourite or grid.is_attribute(head.text))


def check_compound(thing: Thing, values: list[Value], grid: Grid) -> None:
    """ "The Swedish doctor" is one entity, but "Ann drinks tea" and "the doctor golf" are none."""
    is_name = values and values[0].category == grid.people and not thing.determiner
    if is_name and any(noun in lexicon().verbs and noun[-1] == "s" for noun in thing.nouns):
        raise Misfit(thing, "{} is no phrase for one entity", "split the clue")
    match thing.words[-2:]:
        case Token("NOUN", noun), Token("VALUE") if values and values[-1].category == grid.people:
            # "... than the item Gordon won"
            if grid.names_entities(noun) and not grid.cue(grid.people, noun):
                raise Misfit(thing, "{} is no phrase for one entity", "split the clue")
    if len(values) < 2 or (last := thing.words[-1]).terminal != "VALUE":
        return
    if (whole := measured(" ".join(texts(thing.words)))) and whole.quantity.kind == "date":
        raise Misfit(thing, "{} is not a declared value")
    is_someone = [value.category == grid.people or grid.names_a_person(value) for value in values]
    is_surname = last.capital and thing.words[-2].terminal == "VALUE"
    if is_someone[0] and not (is_someone[-1] or is_surname or last.text.endswith(_AGENT_ENDINGS)):
        raise Misfit(thing, "{} is no phrase for one entity", "split the clue")


def check_nouns(
    thing: Thing, owner: Sense | None, sense: Sense, context: Context, reading: Reading
) -> None:
    """See that each noun of a phrase only describes the entity that its values name."""
    known, grid = lexicon(), reading.grid
    follows_value = False
    # "Ann's hat" and the "lunch" of "had lunch" are not the entity, and no value anchors them.
    is_loose = not sense or not (thing.has_value or thing.determiner or thing.rank)
    is_apart = owner.is_person if owner is not None else context.link and is_loose
    for word in thing.words:
        follows_value |= word.terminal == "VALUE"
        text, kind = word.text, known.nouns.get(word.text)
        if word.terminal != "NOUN":
            continue
        if follows_value:
            check_coloured((word,), sense.values[:1], reading)
            if text in known.gradable and sense.values and sense.values[0].category in grid.scales:
                check_dimension(word, grid.scales[sense.values[0].category], reading)
        is_narrowing = text in known.narrowing and not grid.in_label(text)
        if is_narrowing and (name := _left_open(text, thing, sense, context, grid)):
            reading.guess(word, f"description that does not narrow {name}", is_weak=True)
        elif kind == "title" and not (grid.in_label(text) or text in grid.story_words):
            _check_title(word, thing, reading)
        elif kind in PERSONS:
            _check_person(word, thing, owner, sense, context, reading)
        elif sense.values and is_off_topic(text, sense, grid):
            doubt_topic(word, reading)
        elif _is_span(word, thing, grid):
            raise Misfit(word, "{} may be an amount, and is not a declared value")
        elif text == "second" and not follows_value:
            raise Misfit(word, "it is not clear what {} counts")
        elif grid.in_label(text.split()[0]):
            continue
        elif (
            text in known.gradable and not (follows_value or thing.rank) and grid.cue_of_scale(text)
        ):
            raise Unread(word, "it is not clear how much {} is", "compare with a value instead")
        elif follows_value and _is_another_thing(text, sense, grid):
            meaning = f"a word for the {sense.values[0].category}"
            reading.guess(word, meaning, f"word {text} = thing", ("noun", root(text)))
        elif kind in ("row", "place") and grid.story:
            check_expected(word, reading)
        elif kind == "thing":
            check_told(word, thing, bool(is_apart), reading)
        elif not (kind or text in grid.story_words or is_cue(text, sense, grid)):
            _check_like_value(word, sense, reading)
            if _names_the_entity(word, follows_value, thing, sense, context, grid):
                reading.heads.add(root(text))
                if grid.story or (grid.people and not follows_value):
                    # Among people, "the vet who drinks tea" may name a value in another way.
                    check_expected(word, reading)
            else:
                _doubt_unknown(word, thing, sense, context, reading)


def _is_span(word: Token, thing: Thing, grid: Grid) -> bool:
    """As "a fortnight" is, where nights are counted."""
    unit = lexicon().units.get(word.text) if thing.article == "indefinite" else None
    spans = (scale for scale in grid.scales.values() if scale.senses & {"duration", "age"})
    return bool(unit and thing.words == (word,) and any(scale.size_of(unit) for scale in spans))


def _check_like_value(word: Token, sense: Sense, reading: Reading) -> None:
    """ "The historian who drinks tea" may well be the one who has history."""
    grid, named = reading.grid, {value.category for value in sense.values}
    others = (category for name, category in grid.categories.items() if name not in named)
    for value in (value for category in others for value in category.values):
        if len(word.text) > 4 and value.startswith(word.text[:5]):
            lines = f"`alias {name_of(value)} = {word.text}`, or if not `word {word.text} = thing`"
            refusal = Unread(word, f'{{}} may stand for "{value}"', f"if it does, add {lines}")
            reading.venture(refusal, f'mere description, and not as "{value}"', ("like", word.text))


def _names_the_entity(
    word: Token, follows_value: bool, thing: Thing, sense: Sense, context: Context, grid: Grid
) -> bool:
    """ "The Volvo rental" is an entity, whatever a rental is. "The heir to Ann" need not be."""
    if not sense or thing.article != "definite" or context.link or thing.is_owned or word.capital:
        return False
    if word.text.endswith(_AGENT_ENDINGS) and (follows_value or thing.is_of):
        return False
    if thing.preposition == "to" and not follows_value:
        return False
    is_person = sense.is_person or any(map(grid.names_a_person, sense.values))
    is_tied_to_person = is_person and not isinstance(thing.modifier, Act)
    return follows_value or (word is thing.words[-1] and not is_tied_to_person)


def _check_title(word: Token, thing: Thing, reading: Reading) -> None:
    """ "Mr Stone" is not Mrs Stone, and "the Falcons' coach" need be none of the entities."""
    following = thing.words[thing.words.index(word) + 1 :][:1]
    if not following:
        reading.guess(word, "a word for the entities", key=("noun", word.text), is_weak=True)
    for name in (name for name in following if name.terminal == "VALUE"):
        sexes = {sex_of(plain_words(value.text)[0]) for value in name.meaning.values}
        if sex_of(word.text) and not sexes & {None, sex_of(word.text)}:
            raise Unread((word, name), "{} is not a declared value", "check the title")


def _check_person(
    word: Token, thing: Thing, owner: Sense | None, sense: Sense, context: Context, reading: Reading
) -> None:
    grid, text, kind = reading.grid, word.text, lexicon().nouns[word.text]
    is_of_person = owner is not None and owner.is_person
    is_own = grid.in_label(text) or stems(text) & grid.story_words
    # Where the entities are patients, "Dr Lee's patient" is one of them.
    is_label = kind == "person" and grid.people and grid.cue(grid.people, text) == 2
    is_named = any(value.category == grid.people for value in sense.values)
    is_entity = is_label and (owner or (thing.is_of and sense and not is_named))
    is_had = kind in ("kin", "person") and thing.is_owned and not is_entity
    if (is_of_person or is_had) and not grid.is_attribute(text):
        is_of_name = is_of_person or is_named
        # Where the people are owners or coaches, "Ann's runner" may be the entity itself.
        has_charges = kind == "person" and owner and grid.people and grid.story
        if thing.article == "possessive" or (is_of_name and not has_charges):
            raise Unread(word, "{} is someone else, and it is not known who", "use a value")
        reading.guess(word, "the one who has that value", key=("noun", text), is_weak=True)
    elif kind == "kin" and (word is not thing.words[-1] or not thing.determiner):
        if not (grid.is_attribute(text) or is_own):
            reading.guess(word, "a word for the entities", key=("noun", text), is_weak=True)
    elif thing.article == "indefinite" and thing.has_value and kind != "keeper":
        is_title = all(v.category in grid.scales or grid.names_a_person(v) for v in sense.values)
        if not (is_title or context.link):
            reading.guess(thing, "someone who has that value", is_weak=True)
    elif (thing.article, kind, thing.preposition) == ("indefinite", "person", "at") and not is_own:
        # "A guest at the barn wedding" is not its bride.
        reading.guess(word, "a word for the entities", key=("noun", text))
    if kind in ("man", "woman") and not (is_named or grid.in_label(text) or grid.sex_by_value):
        # "The woman who" says more than "the person who", unless all are women.
        by_names, by_nouns = grid.sexes
        if (by_names | by_nouns) - {kind}:
            meaning = '"person", since who is a man or a woman is not known'
            reading.guess(
                word, meaning, f"word {text} = person", ("sex", kind), bool(by_names - {kind})
            )


def is_off_topic(word: str, sense: Sense, grid: Grid) -> bool:
    """Whether a word speaks of a measure, or of a birth, that the puzzle is not about."""
    known = lexicon()
    if word in known.birth["words"]:
        is_plain = any(known.birth["plain"] & label_words(v.category) for v in sense.values)
        is_own = not known.birth["told_by"].isdisjoint(grid.label_words | grid.story_words)
        return not (is_own or (is_plain and not grid.story))
    is_own = grid.in_label(word) or word in grid.story_words or grid.cue_of_scale(word)
    is_numeric = any(value.category in grid.scales for value in sense.values)
    return known.senses.get(word) in _MEASURES and not (is_own or is_numeric)


def _is_another_thing(noun: str, sense: Sense, grid: Grid) -> bool:
    """Where the pets are cats and dogs, "dog food" is neither."""
    if noun in grid.story_words or len(sense.values) != 1:
        return False
    own, its = (
        {t.name for t in themes_of(text)} for text in (grid.labels[sense.values[0].category], noun)
    )
    vague = {"colour", "favourite", "maker", "start", "finish", "trip", "origin"}
    return bool(own - vague and its - vague) and own & its <= {"clothes"}


def doubt_topic(word: Token, reading: Reading) -> None:
    reading.guess(word, "what the puzzle is about", key=("topic", word.text), is_weak=True)


def _left_open(noun: str, thing: Thing, sense: Sense, context: Context, grid: Grid) -> str | None:
    """A category that the noun may narrow, as "night" may times, and "adult" ages."""
    known, named = lexicon(), {value.category for value in sense.values}
    is_whole = not (thing.has_value or thing.rank or thing.modifier or sense)
    is_during = is_whole and context.link and context.link.text != "of"
    for name in (name for name in grid.categories if name not in named):
        scale = grid.scales.get(name)
        if noun in known.sets["sizes"] and "size" in label_words(name):
            return name
        if scale and noun in known.sets["generations"] and "age" in scale.senses:
            if scale.numbers and min(scale.numbers) < 18 <= max(scale.numbers):
                return name
        elif scale and scale.periods:
            parts = known.sets["times_of_day"] if scale.kind == "clock" else {"weekend"}
            is_start = noun in ("start", "beginning") and scale.periods & {
                *texts(tuple(tokens(thing)))
            }
            if noun in parts or is_start or (noun in scale.periods and is_during):
                return name
        elif noun in known.sets["times_of_day"] and noun in " ".join(grid.categories[name].values):
            return name
    return None


def is_cue(noun: str, sense: Sense, grid: Grid) -> bool:
    return (
        any(grid.cue(v.category, noun) for v in sense.values)
        if sense.values
        else grid.cue_of_scale(noun)
    )


def _doubt_unknown(
    word: Token, thing: Thing, sense: Sense, context: Context, reading: Reading
) -> None:
    grid, at = reading.grid, thing.words.index(word)
    for stretch in (thing.words[at : at + 2], thing.words[max(at - 1, 0) : at + 1], (word,)):
        written = reading.text[stretch[0].start : stretch[-1].end]
        is_long = len(written) > 3 and word.text not in lexicon().verbs
        similar = is_long and closest(written, grid.values(), 0.85)
        if similar and all(value.text != similar for value in sense.values):
            fault = Misfit if written == similar else Unread
            raise fault(stretch, "{} is not a declared value", f'did you mean "{similar}"?')
    if name := _category_of_missing_value(word, thing, sense, context, grid):
        remedy = did_you_mean(
            word.text,
            grid.categories[name].values,
            f"if it is one, add `alias VALUE = {word.text}`",
        )
        raise Unread(word, f"{{}} is not a value of {name}", remedy.removeprefix("; "))
    if word.text.endswith("est") and thing.article == "definite" and not sense:
        remedy = how_to_declare(word.text.removesuffix("st") + "r", grid)
        raise Unread(word, "{} fits no scale of this puzzle", remedy)
    if context.subject is not None and not (
        thing.determiner or thing.owner or thing.has_value or context.link
    ):
        raise Misfit(word, "{} is not a declared value, and what it says is not understood")
    key = ("noun", root(word.text))
    is_ranked = thing.rank and thing.article == "definite"
    is_trip = thing.preposition == "to" and thing.article == "definite" and not sense.is_person
    is_described = context.is_description or isinstance(thing.modifier, Act) or is_ranked or is_trip
    is_weak = not is_described or bool(thing.owner)
    reading.guess(word, "mere description", f"word {word.text} = thing", key, is_weak)


def _category_of_missing_value(
    word: Token, thing: Thing, sense: Sense, context: Context, grid: Grid
) -> str | None:
    """The category that "drinks cocoa" or "the cocoa drinker" speaks of, if none is named."""
    pointers = [noun for noun in thing.nouns if lexicon().nouns.get(noun) == "keeper"]
    if (
        context.link
        and context.link.terminal != "PREPOSITION"
        and word is thing.words[-1]
        and not thing.is_owned
    ):
        pointers.append(context.link.text)
    named = {value.category for value in sense.values}
    for name in () if thing.has_value else grid.categories.keys() - named:
        verbs = {theme.says.split()[0] for theme in themes_of(grid.labels[name]) if theme.says}
        if any(verbs & stems(pointer) for pointer in pointers):
            return name
    return None


def check_own_series(thing: Thing, grid: Grid) -> None:
    """ "Her first race" counts her own races, and not the entities."""
    if not (thing.owner or thing.article == "possessive") or not thing.nouns:
        return
    first = thing.rank.word if thing.rank else thing.words[0]
    if any(lexicon().nouns.get(noun) in ("row", "place") for noun in thing.nouns):
        return
    cause = "{} counts something other than the entities"
    if first.terminal == "SUPERLATIVE" and first.text in ("last", "final"):
        raise Misfit(thing, cause)
    is_kin = lexicon().nouns.get(thing.nouns[0]) == "kin"
    if first.is_ordinal and (is_kin or not any(map(grid.in_label, thing.nouns))):
        raise Unread(thing, cause)
