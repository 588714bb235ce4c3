"""What the parts of a list leave out. It is filled in where that is sure, and otherwise refused."""

from itertools import pairwise
from typing import Any

from ..forms import (
    WHOM,
    Act,
    Amount,
    Counted,
    Denial,
    Junction,
    Link,
    Rank,
    Related,
    Thing,
    Token,
    Unread,
    Way,
    in_order,
)

_TELLING = {"VALUE", "PRONOUN", "SUPERLATIVE", "ORDINAL", "ORIGIN", "SPOT"}
_LIMITS = (["BOUND", "NUMBER"], ["COMPARATIVE", "NUMBER"])


def filled_in(parts: tuple[Any, ...]) -> tuple[Any, ...]:
    """In "next to Bob but not to Cy", the second "to" stands for "next to"."""
    for first, second in pairwise(parts):
        _check_offset(first, second)
        _check_rank(first, second)
    filled = [*parts[:1]]
    for part in parts[1:]:
        match filled[-1], part:
            case Related(Way() as way), Link(Token(text=word), party) if (
                way.word.text.split()[-1] == word
            ):
                part = Related(way, party)
        filled.append(part)
    return tuple(filled)


def check_verb(party: object, rest: object = ()) -> None:
    """In "next to Bob and the cook next to Cy", the last of the objects is a subject."""
    if not isinstance(party, Junction) or not (party.kind == "all" or party.is_parted):
        return
    last, own = party.parts[-1], in_order(party.parts[-1])
    if any(word.terminal == "FINITE" for word in own):
        return
    is_related = isinstance(last, Thing) and last.words and isinstance(last.modifier, Related)
    if is_related or sum(map(_tells, (*own, *in_order(rest)))) > 1:
        raise Unread((last, rest), "{} may be a clause whose verb is left out", "split the clue")


def check_follower(before: object, part: object) -> None:
    """Refuse a phrase that may go on from the one before it, and not from the verb."""
    match before, part:
        case _, Related(Way("order", Token("DIRECTION") as word)) if "rank" in word.meaning.senses:
            if any(map(_ranks_amounts, in_order(before)[-1:])):
                # "The oldest, followed by Bob"
                raise Unread(word, "it is not clear in what order {} is meant", "name the rank")
        case Related(verb=Token()) | Link(_, Thing(modifier=Related(verb=Token()))), Link():
            if any(map(_tells, in_order(part))):
                # "Before Bob went to Rome"
                raise Unread(part, WHOM, "split the clue")


def ends_with_another(thing: object) -> bool:
    """After "Ann, who is older than Bob", what comes next may be about Bob."""
    match thing:
        case Thing(remark=Act(parts=(*_, Related())) | Denial(_, Act(parts=(*_, Related())))):
            return True
    return False


def is_state(thing: Thing) -> bool:
    """As in "older than Bob but not the oldest", "... but not 20" and "... and a pilot"."""
    if thing.article == "indefinite" and thing.has_value:
        return True
    if thing.rank or thing.determiner or thing.owner:
        return bool(thing.rank) and not thing.words
    return any(word.terminal == "VALUE" and word.meaning.quantity for word in thing.words)


def with_shared_rank(things: Junction) -> Junction:
    """Give each what only the last has: "second or third oldest", "the top or the bottom floor"."""
    *others, last = things.parts
    if last.rank and last.rank.is_range and not last.determiner:
        # "The first or last two"
        raise Unread(things, "it is not clear how many are meant by each of {}", "say it of each")
    if last.rank and last.rank.word.terminal in ("SUPERLATIVE", "ORIGIN") and last.rank.nth > 1:
        others = [_ranked_like(thing, last.rank) for thing in others]
    noun = tuple(word for word in last.words[-1:] if word.terminal == "NOUN")
    others = [t._replace(words=noun) if t.rank and not t.words else t for t in others]
    return things._replace(parts=(*others, last))


def _ranked_like(thing: Thing, rank: Rank) -> Thing:
    """The "second" of "second or third oldest", which may have been taken for a value."""
    if thing.rank and thing.rank.word.terminal == "ORDINAL" and not thing.words:
        nth = thing.rank.nth
    elif len(thing.words) == 1 and thing.words[0].is_ordinal:
        nth = int(thing.words[0].meaning.quantity.amount)
    else:
        return thing
    # There is no "first last".
    is_own = nth == rank.nth or (nth == 1 and rank.word.text.endswith("last"))
    return thing if is_own else thing._replace(words=(), rank=rank._replace(nth=nth))


def _check_offset(first: object, second: object) -> None:
    """In "over five but under ten years older", five is no age."""
    match second:
        case Related(Way(amount=Amount() as amount)) | Counted(amount) if amount.bound != "eq":
            limit = in_order(first)[-2:]
            if [word.terminal for word in limit] in _LIMITS:
                remedy = 'write it as "between 5 and 10 years older than"'
                raise Unread(tuple(limit), "{} may be a limit or an offset", remedy)


def _check_rank(first: object, second: object) -> None:
    """After "the oldest" or "first from the right", a bare "second" may be counted alike."""
    earlier, later = in_order(first)[-1:], in_order(second)
    if not (earlier and later and later[-1].is_ordinal and later[-1].text.isalpha()):
        return
    word = earlier[0]
    verbs = {each.meaning.base for each in later if each.terminal == "FINITE"}
    is_of_amount = _ranks_amounts(word) and verbs <= {"be"}
    is_from_end = word.terminal == "ORIGIN" and word.meaning.fits[-1]["row"] > 0
    if is_of_amount or (is_from_end and "last" not in word.text):
        raise Unread(later[-1], "it is not clear where {} counts from", "say it of each")


def _ranks_amounts(word: Token) -> bool:
    """As "oldest" does, and "last" does not."""
    return word.terminal == "SUPERLATIVE" and word.meaning.fits[0].keys().isdisjoint(
        ("rank", "row")
    )


def _tells(word: Token) -> bool:
    return word.terminal in _TELLING or word.text == "last"
