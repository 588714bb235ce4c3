"""Which value a mention names, going by the words round it."""

from .._syntax.formulas import Value
from .._syntax.text import Span
from .._syntax.writer import name_of, written
from .forms import Misfit, Rank, Thing, Token, Unread, Words, categories_of, texts, tokens
from .grid import Grid
from .lexicon import lexicon
from .mentions import DERIVED, EXACT, PARTIAL, Mention
from .morphology import is_plural
from .ranks import ranked
from .reading import Context, Reading, Sense
from .scales import Scale
from .sharing import having


def value_of(thing: Thing, index: int, context: Context, reading: Reading) -> Sense:
    """What one of a noun phrase's words names. If that is left open, each is one reading."""
    word, grid = thing.words[index], reading.grid
    mention: Mention = word.meaning
    options = list(mention.values)
    if index and (label := thing.words[index - 1]).terminal == "LABEL":
        options = [value for value in options if grid.cue(value.category, label.text) == 2]
        if not options:
            raise Unread((label, word), "{} is not a declared value", "check its category")
    if len(options) > 1:
        # "Williams" and "roses" are no plurals of names, if they can be anything else.
        plain = [v for v in options if mention.values[v] == EXACT or not grid.has_names(v.category)]
        options = plain or options
        merits = [_merit(value, thing, index, context, grid) for value in options]
        options = [v for v, merit in zip(options, merits, strict=True) if merit == max(merits)]
    value = reading.choose(options)
    if _only_describes(value, thing, index, reading):
        return Sense()
    if mention.quantity and (position := _as_position(value, thing, index, context, reading)):
        return position
    if mention.quantity:
        _check_pointing(value, thing, index, context, reading)
        _doubt_counted(value, thing.words[index : index + 2], reading)
    is_derived = mention.values[value] == DERIVED and not mention.quantity
    is_role = grid.honesty and value in grid.honesty
    is_plain = is_role or mention.quantity or mention.is_as_declared(word.capital)
    if word.text in lexicon().closed and not is_plain:
        reading.guess(word, written(value), is_weak=not (context.link or thing.determiner))
    elif _is_common_word(value, word, reading):
        reading.guess(word, written(value), is_weak=bool(thing.determiner or index))
    elif mention.values[value] == PARTIAL:
        line = f"alias {name_of(value.text)} = {word.text}"
        reading.guess(word, written(value), line, is_weak=True)
    elif is_derived or (len(mention.values) > 1 and value.category != grid.people):
        reading.assume(word, f"{{}} was read as {written(value)}")
    return having(Value(value.category, value.text, span=Span(word.start, word.end)), grid)


def _only_describes(value: Value, thing: Thing, index: int, reading: Reading) -> bool:
    """Though driver is a job, "the Ford driver" and "the driver of the Ford" may have any."""
    word, grid = thing.words[index], reading.grid
    if not (word.text.endswith("er") and word is thing.words[-1]):
        return False
    whose = (thing.words[:index], thing.owner, thing.modifier if thing.is_of else None)
    others = categories_of(tokens(whose)) - {value.category, grid.people}
    if not any(grid.cue(name, word.text) == 1 for name in others):
        return False
    default = f"{{}} was read as mere description, and not as {written(value)}"
    return reading.choose([True, False], word, default)


def _is_common_word(value: Value, word: Token, reading: Reading) -> bool:
    """In a sentence that has capitals, "the bill" need not be Bill."""
    is_lower = value.text[0].isupper() and reading.text[word.start].islower()
    return is_lower and reading.text[0].isupper() and reading.grid.has_names(value.category)


def _merit(
    value: Value, thing: Thing, index: int, context: Context, grid: Grid
) -> tuple[object, ...]:
    """The nearest word that points to a category counts the most: "red hair", "wears red"."""
    before, after = texts(thing.words[:index][::-1]), texts(thing.words[index + 1 :])
    # A name takes no article, and nothing happens in a person: "the rose order", "in May".
    is_inside = context.link and context.link.text in ("in", "on")
    # Where givers and receivers have the same names, neither is the likelier.
    names = [set(category.values) for category in grid.categories.values()]
    is_people = (
        value.category == grid.people
        and names.count(set(grid.categories[value.category].values)) == 1
    )
    is_name = is_people and not (thing.determiner or is_inside)
    is_alone = not (before or after or context.link or context.cues[1:])
    cues = () if is_people else (*after, *before, *context.cues[:4])
    if thing.determiner and not (before or after) and thing.words[index].text in lexicon().nations:
        # "The German" is from Germany, whoever speaks German.
        cues = (*cues, "native")
    pointing = [grid.cue(value.category, cue) for cue in cues]
    while pointing and not pointing[-1]:
        pointing.pop()
    return is_name and is_alone, pointing, is_name, -thing.words[index].meaning.values[value]


def _as_position(
    value: Value, thing: Thing, index: int, context: Context, reading: Reading
) -> Sense | None:
    """A number that is also a value may be a position, as in "house 3", or count something else."""
    grid, known, word = reading.grid, lexicon(), thing.words[index]
    quantity, scale = word.meaning.quantity, grid.scales.get(value.category)
    after = thing.words[index + 1 : index + 2]
    beside = texts((*after, *thing.words[max(index - 2, 0) : index]))
    is_bare = quantity.kind in ("", "ordinal") and " " not in word.text
    if not scale or not is_bare:
        return None
    if not quantity.kind:
        _check_count(scale, thing, index, context, reading)
    is_nth = quantity.kind and not scale.kind and scale.senses == {"row"}
    if not is_nth and any(grid.cue(value.category, noun) for noun in beside):
        return None
    if quantity.kind and thing.article == "indefinite" and not after:
        raise Unread(thing, "{} picks out no one entity", 'write "the", or reword the clue')
    is_ordinal = scale.kind == "ordinal" and not (after and "score" in scale.senses)
    is_rank = is_ordinal or scale.senses & {"rank", "floor", "sequence", "row"}
    # "The 1790 house" is no position.
    is_placed = any(known.nouns.get(noun) in ("row", "place") for noun in beside)
    is_count = scale.is_plural and not scale.senses
    is_placed &= not (
        is_count and quantity.amount > grid.size and any(map(is_plural, texts(after)))
    )
    is_placed |= is_count and "number" in beside and grid.speaks_of_row
    if (is_placed and (quantity.amount <= grid.size or "time" not in scale.senses)) or (
        quantity.kind and (is_nth or not is_rank)
    ):
        first = word._replace(terminal="ORDINAL", meaning=known.comparatives["first"])
        return ranked(Rank(first, int(quantity.amount)), thing.nouns, context, reading)
    unit = known.units.get(after[0].text) if after else None
    if (unit and not scale.size_of(unit)) or word.text in ("a", "an"):
        raise Misfit((word, *after), "{} is not a declared value")
    if {"number", "#"}.intersection(beside) and scale.senses and not is_rank:
        raise Unread(
            thing, "{} is not a declared value", f"{word.text} is a value of {value.category}"
        )
    if "number" in beside and not (scale.senses or scale.is_run or grid.in_label("number")):
        reading.suspect(thing, f"a value of {value.category}", ("number", value.category))
    if after and not quantity.kind and scale.senses - {"time"} and _is_counted(after[0], grid):
        remedy = f"{word.text} is a value of {value.category}"
        refusal = Unread((word, *after), "{} is not a declared value", remedy)
        if "size" not in scale.senses:
            raise refusal
        reading.venture(refusal, f"a value of {value.category}", ("along", value.category))
    return None


def _check_count(
    scale: Scale, thing: Thing, index: int, context: Context, reading: Reading
) -> None:
    """Not every number is a value: "of the four", "has one too", "two seats from the end"."""
    word, after, link = thing.words[index], thing.words[index + 1 : index + 2], context.link
    is_alone = word.text.isalpha() and len(thing.words) == 1
    if is_alone and (thing.determiner or context.subject is None):
        raise Misfit(thing, "it is not clear what {} counts", "say what")
    if is_alone and word.text == "one" and link and not reading.grid.cue(scale.category, link.text):
        reading.guess(word, f"a value of {scale.category}", is_weak=True)
    is_placing = scale.senses & {"row", "floor", "rank"} and not scale.category.endswith("s")
    places = [noun for noun in texts(after) if lexicon().nouns.get(noun) in ("row", "place")]
    if is_placing and places and (word.text.isalpha() or places[0].endswith("s")):
        raise Misfit((word, *after), "{} is a count, and no one place")


def _check_pointing(
    value: Value, thing: Thing, index: int, context: Context, reading: Reading
) -> None:
    """A bare number may be of something else: "scored 10" is no age, nor "won 2 races" a place."""
    grid, word, scale = reading.grid, thing.words[index], reading.grid.scales.get(value.category)
    quantity, after = word.meaning.quantity, thing.words[index + 1 : index + 2]
    if not scale or quantity.kind:
        return
    cues = [*texts(thing.words[:index]), *context.cues[:1]]
    is_other = not any(grid.cue(scale.category, cue) for cue in cues) and any(
        map(grid.labels_scale, cues)
    )
    is_placing = scale.kind == "ordinal" or scale.senses == {"rank"}
    is_count = any(noun.text.endswith("s") and not grid.in_label(noun.text) for noun in after)
    is_spelt_otherwise = scale.kind == "ordinal" and not any(
        grid.cue(scale.category, n) for n in thing.nouns
    )
    if is_other or (is_placing and is_count) or is_spelt_otherwise:
        reading.guess((word, *after), written(value), key=("along", scale.category), is_weak=True)


def _doubt_counted(value: Value, words: Words, reading: Reading) -> None:
    """Of bare numbers under Crew, neither "20 years" nor "20 passengers" need be one."""
    grid, scale = reading.grid, reading.grid.scales.get(value.category)
    if not scale or scale.senses or scale.kind:
        return
    has_unit = words[0].meaning.quantity.kind in lexicon().units_by_name
    nouns = [w.text for w in words[1:] if w.terminal == "NOUN" and _is_counted(w, grid)]
    if has_unit or any(
        not grid.cue(value.category, noun) and noun not in grid.story_words for noun in nouns
    ):
        reading.guess(words, written(value), key=("along", value.category), is_weak=has_unit)


def _is_counted(noun: Token, grid: Grid) -> bool:
    return is_plural(noun.text) or grid.labels_scale(noun.text)
