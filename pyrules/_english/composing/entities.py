"""The forms of noun phrases."""

from itertools import pairwise
from typing import Any

from ..forms import (
    WHOM,
    Act,
    Amount,
    Between,
    Denial,
    Junction,
    Link,
    Loose,
    Misfit,
    Mutual,
    Property,
    Rank,
    Related,
    Thing,
    Token,
    Unread,
    Way,
    Whose,
    Words,
    in_order,
    of_several,
)
from ..grid import stems
from ..lexicon import lexicon
from ..morphology import is_plural
from .common import RULES, comparing, counting, itself, marks_in, rule, whole
from .ellipsis import ends_with_another
from .properties import helped, is_offset, passive


@rule
def _words(*items: Token | Words) -> Words:
    return tuple(w for item in items for w in ((item,) if isinstance(item, Token) else item))


@rule
def _nominal(determiner: Token | None, words: Words | None) -> Thing:
    for noun, word in pairwise(words or ()):
        is_plain = word.terminal == "VALUE" and not (word.capital or word.meaning.quantity)
        is_verb = noun is (words or ())[0] and not determiner and noun.text in lexicon().bases
        if is_plain and (is_verb or lexicon().nouns.get(noun.text) == "keeper"):
            # "... and the cat owner milk", "... and wore red"
            raise Misfit((noun, word), "it is not clear how {} go together")
    return Thing(words or (), determiner)


@rule
def _the_one(determiner: Token | None, words: Words | None) -> Thing:
    if words and not determiner and words[-1].text in lexicon().units:
        raise Misfit(words, 'it is not clear what "one" counts after {}')
    return _nominal(determiner, words)


@rule
def _modified(thing: Thing, modifier: Property) -> Thing:
    match modifier:
        case Link(_, Thing(rank=Rank(word, is_range=False))) if word.terminal != "SPOT":
            if thing == Thing():
                raise Unread(modifier, "it is not clear who counts as one {}", "say how many do")
        case Link(Token(text="of"), Thing(rank=Rank(is_range=True))) if thing.rank:
            raise Unread(
                (thing, modifier), "it is not clear where {} counts from", "name the position"
            )
        case Link(Token(text="from")) if thing == Thing():
            # "Two houses from Cy and one from Dee"
            raise Misfit(modifier, 'it is not clear what "one" stands for before {}')
        case Between(word, None) if (
            thing.article == "definite"
            and thing.nouns
            and not thing.has_value
            and not is_plural(thing.nouns[0])
        ):
            modifier = modifier._replace(degree=word._replace(meaning="just"))
        case Link(Token(text="of"), Thing(has_value=True, determiner=None)) if thing == Thing():
            raise Misfit(modifier, "one {} needs several to choose from")
        case Act(is_passive=True, is_reduced=False) | Denial(_, Act(is_passive=True)) if (
            thing.owner and not thing.words
        ):
            # "Ann's last trip was to Rome" does not speak of Ann's, which the last trip was to.
            raise Misfit((thing, modifier), "it is not clear what {} belongs to")
        case Related(Way("order", Token("DIRECTION"), amount=None) as way) if thing.is_nth:
            # "The second house after Bob's" counts from his.
            if not thing.rank:
                raise Misfit((thing, modifier), "it is not clear where {} counts from")
            steps = Amount(counting(thing.rank.word, thing.rank.nth), thing.words[-1:])
            thing, modifier = (
                thing._replace(rank=None),
                modifier._replace(way=way._replace(amount=steps)),
            )
        case Related() if thing.has_value and _may_be_verb(thing.words[-1]):
            # "The hat cost more than ..."
            raise Misfit((thing, modifier), "{} is a clause of its own", "split the clue")
        case Related() if is_offset(thing, modifier):
            raise Misfit((thing, modifier), "it is not clear what {} goes with")
        case Act(is_reduced=True) if _is_main_verb(thing, modifier):
            raise Misfit((thing, modifier), "{} is a clause of its own", "split the clue")
    if not thing.has_value and any(map(is_plural, thing.nouns[:1])):
        modifier = of_several(modifier)
    both = Junction("all", (thing.modifier, modifier)) if thing.modifier else modifier
    return thing._replace(modifier=both)


def _may_be_verb(word: Token) -> bool:
    known = lexicon()
    is_inflected = word.text.endswith(("s", "ed")) and word.text not in known.nouns
    return word.terminal == "NOUN" and (word.text in known.bases or is_inflected)


def _is_main_verb(thing: Thing, act: Act) -> bool:
    """ "Ann rented ...", "the Dane owned the cat" and "the Dane lived ..." are no noun phrases."""
    known, first = lexicon(), act.parts[0]
    if not known.intransitive.isdisjoint(stems(act.verb.text)):
        return True
    if act.verb.meaning.base in known.passives:
        return False
    is_name = len(thing.words) == 1 and thing.words[0].capital and not thing.determiner
    party = first.party if isinstance(first, Link) and not first.preposition else None
    if not isinstance(party, Thing) or party.rank:
        return is_name
    return is_name or bool(party.determiner) or known.marking.isdisjoint(stems(act.verb.text))


@rule
def _remarked(thing: Thing, remark: Property) -> Thing:
    if in_order(remark)[0].terminal == "PRONOUN":
        raise Misfit(remark, "{} is a clause of its own", "split the clue")
    if ends_with_another(thing):
        raise Unread(remark, WHOM, "split the clue")
    both = Junction("all", (thing.remark, remark)) if thing.remark else remark
    return thing._replace(remark=both)


@rule
def _apposition(thing: Thing, said: Thing | Property) -> Thing:
    if thing.remark:
        raise Unread(said, WHOM, "split the clue")
    return thing._replace(remark=Link(None, said) if isinstance(said, Thing) else said)


@rule
def _handled(thing: Thing, verb: Token) -> Thing:
    """The verb says what is ranked, as in "the last to be served"."""
    if not thing.rank:
        raise Misfit(verb, "{} needs more after it")
    return thing._replace(modifier=Act(verb, is_purpose=True, is_passive=True))


@rule
def _ranked(
    determiner: Token | None, rank: Rank, words: Words | None, count: Amount | None = None
) -> Thing:
    return Thing(words or (), determiner, rank=rank, out_of=count)


@rule
def _counted_from(determiner: Token | None, rank: Rank, words: Words | None, *rest: Any) -> Thing:
    *count, origin = rest
    if origin.meaning == "but one" and rank.nth == 1:
        return _ranked(determiner, rank._replace(nth=2), words, *count)
    # "The last house on the right"
    is_end = (rank.word.text, rank.nth, origin.text.split()[0]) == ("last", 1, "on")
    if origin.meaning == "but one" or not (is_end or rank.word.terminal == "ORDINAL"):
        raise Unread(origin, '{} needs a position to count, as in "second from the left"')
    word = comparing(origin._replace(start=rank.word.start), origin.meaning)
    return _ranked(determiner, rank._replace(word=word), words, *count)


@rule
def _placed(nth: Token, where: Token) -> Link:
    if where.terminal == "ORIGIN":
        return Link(None, _counted_from(None, _ordinal(nth), None, where))
    return Link(None, _ranked(None, _ordinal(nth), (where._replace(terminal="NOUN"),)))


@rule
def _ordinal(word: Token) -> Rank:
    return Rank(comparing(word, "first"), whole(word))


@rule
def _extreme(nth: Token | None, word: Token) -> Rank:
    return Rank(word, whole(nth) if nth else word.meaning.nth)


@rule
def _range(word: Token, number: Token) -> Rank:
    if whole(number) == 1:
        raise Misfit((word, number), "{} is no range")
    if word.terminal == "ORDINAL" and whole(word) != 1:
        raise Unread((word, number), "it is not clear which are meant by {}", "name the positions")
    return Rank(_ordinal(word).word if word.terminal == "ORDINAL" else word, whole(number), True)


@rule
def _numbered(noun: Token, number: Token) -> Thing:
    if noun.text == "no" and number.text.isalpha():
        raise Misfit((noun, number), "{} is no position")
    return Thing(
        (noun._replace(terminal="NOUN"),) if noun.terminal == "PLACE" else (),
        rank=_ordinal(number._replace(terminal="ORDINAL")),
    )


@rule
def _neighbour(owner: Thing, word: Token) -> Thing:
    side = word.meaning and comparing(word, word.meaning)
    way = Way("order", side, word._replace(meaning="just")) if side else Way("beside", word)
    return Thing(modifier=Related(way, owner))


@rule
def _next_after(
    step: Token, nouns: Words | None, verb: Token | None, word: Token, other: Thing
) -> Thing:
    is_span = any(noun.text in lexicon().units for noun in nouns or ())
    if (step.meaning, word.text) != ("later", "after") or is_span:
        raise Misfit((step, word), "it is not clear where {} counts from")
    said = Related(Way("order", word, step._replace(meaning="just")), other)
    the = step._replace(terminal="DETERMINER", meaning="definite")
    return Thing(nouns or (), the, modifier=Act(verb, (said,)) if verb else said)


@rule
def one_of_two(word: Token, a: Thing, b: Thing) -> Thing:
    either = Link(None, Junction("one", (a, b)))
    foremost = Related(
        Way("order", word, word._replace(meaning="inclusive")), Junction("all", (a, b))
    )
    return Thing(modifier=Junction("all", (either, foremost)))


@rule
def _whose(word: Token, possessed: Words, predicate: Property) -> Whose:
    return Whose(Thing(possessed, word._replace(meaning="possessive")), predicate)


@rule
def _participle(denial: Token | None, *rest: Any) -> Property:
    return helped((*filter(None, [denial]), *rest[:-1]), passive(rest[-1]))


@rule
def loose(*words: Token) -> Loose:
    if words[-1].text in ("the", "a", "an") and words[-1].terminal != "VALUE":
        raise Misfit(words, "{} is not understood")
    return Loose(marks_in(words)["VALUE"], tuple(w for w in words if w.terminal != "VALUE"))


@rule
def _infinitive(act: Property) -> Property:
    return passive(act._replace(is_purpose=True)) if isinstance(act, Act) else act


RULES.update(
    accompanied=lambda thing, _, kin: thing._replace(remark=Mutual(kin)),
    introduced=lambda said, thing: _remarked(thing, passive(said)),
    pronoun=lambda word: Thing(pronoun=word),
    own_neighbour=lambda owner, word: _neighbour(Thing(pronoun=owner), word),
    neighbour_of=lambda _, word, owner: _neighbour(owner, word),
    whoever=lambda word, said: Thing(determiner=word, modifier=said),
    whichever=lambda word, words, said: Thing(words, word, modifier=said),
    someone=lambda word: Thing(determiner=word),
    possession=lambda owner, words: Thing(words or (), owner=owner),
    qualified=lambda label, value: (label._replace(terminal="LABEL"), value),
    possessed=_words,
    out_of=lambda number, nouns: Amount(number, nouns or ()),
    numbered_first=lambda number, noun: _numbered(noun, number),
    extreme_spot=Rank,
    range_reversed=lambda number, word: _range(word, number),
    relative=itself,
    reduced=lambda act: act._replace(is_reduced=True) if isinstance(act, Act) else act,
)
