"""What "and", "or", "neither" and the like make of their parts, inside a denial and outside it."""

from collections.abc import Callable
from typing import Any

from .._syntax.formulas import Formula, all_of, any_of, at_most_one_of, just_one_of, negated
from .composing.ellipsis import with_shared_rank
from .forms import WHICH_PART, Act, Junction, Link, Property, Thing, Unread, categories_of, tokens
from .reach import check_list
from .reading import Context, Reading, Sense, check_single, sort_of

_CONNECTIVES: dict[str, Callable[[list[Formula]], Formula]] = {
    "all": all_of,
    "both": all_of,
    "any": any_of,
    "or": any_of,
    "one": just_one_of,
    "at most one": at_most_one_of,
    "none": lambda parts: negated(any_of(parts)),
    "contrast": lambda parts: all_of([parts[0], negated(parts[1])]),
}


def joined(
    junction: Junction, lower: Callable[[Any, Context], Sense], context: Context, reading: Reading
) -> Sense:
    """What a junction of properties says of one entity."""
    check_list(junction, reading)
    is_plain = junction.kind in ("all", "both") and not context.denial
    senses, whole = [], Sense()
    for index, part in enumerate(junction.parts):
        inner = within(junction, index, context)
        senses.append(sense := lower(part, inner).informative(part))
        check_single(sense, inner, part)
        whole.merge(sense, junction) if is_plain else whole.values.extend(sense.values)
    shared = [value.category for sense in senses for value in sense.values[:1] if len(sense) == 1]
    are_things = all(isinstance(part, Thing) for part in junction.parts)
    if is_plain and are_things and any(shared.count(name) > 1 for name in reading.grid.shared):
        raise Unread(junction, "{} gives one entity two values of a category", "split the clue")
    if junction.kind == "or" or (junction.kind == "one" and Act not in map(type, junction.parts)):
        _check_balance(junction, senses)
    names = [sense.names[0] for sense in senses if len(sense) == len(sense.names) == 1]
    if (
        junction.kind == "one"
        and len(names) == len(senses) > 2
        and len({*map(sort_of, names)}) == 1
    ):
        # No entity has two of them anyway.
        junction = junction._replace(kind="any")
    if not is_plain:
        join = connective(junction, context, reading)
        whole.tests.append(lambda entity: join([sense.of(entity) for sense in senses]))
    return whole


def _check_balance(choice: Junction, senses: list[Sense]) -> None:
    """In "golf on Monday or on Tuesday", it is golf either way."""
    least, *_, most = sorted(senses, key=len)
    is_alike = {*map(sort_of, least.names)} & {*map(sort_of, most.names)}
    if len(least) < len(most) and is_alike:
        raise Unread(choice, "it is not clear what is said of each choice in {}", "say it of each")


def within(junction: Junction, index: int, context: Context) -> Context:
    """The context of one part of a junction."""
    if junction.kind == "none" or (junction.kind == "contrast" and index):
        return context.denied(junction.word)
    return (
        context if junction.kind in ("all", "both", "contrast") else context._replace(is_open=True)
    )


def connective(
    junction: Junction, context: Context, reading: Reading
) -> Callable[[list[Formula]], Formula]:
    kind, word = junction.kind, junction.word
    if kind == "all" and context.denial:
        raise Unread(junction, WHICH_PART, "split the clue")
    if word and word.text == "nor" and not context.denial:
        raise Unread(word, '{} needs a "neither" or a "not" before it')
    if kind in ("or", "one") and context.denial:
        return any_of
    is_either = kind == "one" and word and word.terminal == "OR" and not junction.is_exclusive
    if is_either and reading.speaker:
        reading.guess(word, 'one or both, as in logic; add "but not both" for just one')
        return any_of
    if is_either and reading.grid.has_conditions:
        reading.assume(word, '{} was read as one or both, as in a test; add "but not both" if not')
        return any_of
    if kind == "or":
        reading.assume(word, '{} was read as one or both; write "either ... or" for just one')
    return _CONNECTIVES[kind]


def each_of(part: Property) -> Property:
    """To avoid both tea and milk is to have neither."""
    match part:
        case Link(word, Junction("all" | "both") as party):
            return Link(word, party._replace(kind="any"))
    return part


def _is_ambiguous(thing: Thing) -> bool:
    return len(categories_of(thing.words)) > 1


def shared_out(choice: Junction, context: Context, reading: Reading) -> Junction:
    """Give each choice what only the last has: "a red or green scarf", "second or third oldest"."""
    choice = with_shared_rank(choice)
    *others, last = choice.parts
    own = categories_of(last.words[:1])
    are_short = all(
        len(t.words) == 1 and categories_of(t.words) & own and not t.modifier for t in others
    )
    if choice.kind not in ("or", "one", "any", "none") or not are_short or last.owner:
        return choice
    rest = Thing(last.words[1:], modifier=last.modifier)
    if not rest.has_value:
        # The noun tells the category of each: "red or green shorts".
        each = [t._replace(words=t.words + rest.words) if _is_ambiguous(t) else t for t in others]
        choice = choice._replace(parts=(*each, last))
        if not (context.link and isinstance(rest.modifier, Link) and categories_of(tokens(rest))):
            return choice
        if choice.kind == "none":
            raise Unread(
                rest.modifier, "it is not clear whether {} is denied too", "split the clue"
            )
        default = "{} was read as said of each choice; if it is not, reword the clue"
        if reading.choose([False, True], rest.modifier, default):
            return choice
    stripped = choice._replace(parts=(*others, last._replace(words=last.words[:1], modifier=None)))
    return Junction("all", (stripped, rest))
