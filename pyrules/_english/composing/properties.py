"""The forms of what is said of an entity."""

from itertools import pairwise
from typing import Any

from ..forms import (
    Act,
    Amount,
    Decade,
    Denial,
    Junction,
    Link,
    Misfit,
    Mutual,
    Party,
    Property,
    Qualified,
    Rank,
    Related,
    Thing,
    Token,
    Unread,
    Way,
    Words,
    in_order,
    span_of,
    texts,
)
from ..lexicon import Verb, lexicon
from ..quantities import scan
from ..words import plain_words
from .agreement import agreeing, number_shown
from .common import RULES, as_tuple, comparing, forms_in, itself, marks_in, rule
from .ellipsis import check_follower, check_verb

_LIKING = ("like", "love", "enjoy")


@rule
def reversed_clause(subject: Thing, predicate: Property) -> Property:
    """ "That Ann bought" is "bought by Ann"."""
    if isinstance(predicate, Denial | Qualified):
        return predicate._replace(part=reversed_clause(subject, predicate.part))
    if not isinstance(predicate, Act):
        raise Unread(predicate, "it is not clear what {} is said of", "split the clue")
    verb, known = predicate.verb, lexicon()
    is_noun = known.nouns.get(verb.text) == "thing" and verb.text not in known.verbs
    if is_noun and verb.text[-1] != "s" and verb.terminal == "FINITE" and not subject.pronoun:
        # "On duty the second day after"
        raise Misfit(verb, "it is not clear what {} goes with")
    if verb.meaning.kind == "be" and subject == Thing(subject.words) and not subject.has_value:
        # "Ann's oldest pet is the dog" does not say that Ann is oldest.
        raise Misfit(subject, "it is not clear what {} goes with")
    link = Link(None if verb.meaning.kind == "be" else verb, subject)
    return predicate._replace(parts=(link, *predicate.parts), is_passive=True, number=None)


@rule
def helped(helpers: Words, predicate: Property) -> Property:
    """The predicate under the words before its verb."""
    kinds = [word.meaning for word in helpers if word.terminal == "HELPER"]
    if kinds[-1:] == ["be"]:
        predicate = passive(_doubted(predicate))
    predicate, is_denied = agreeing(predicate, helpers), False
    for index, word in reversed(list(enumerate(helpers))):
        if word.terminal == "NOT" or (word.terminal == "HELPER" and word.meaning == "not"):
            of_all = any(later.terminal in ("BOTH", "ALL") for later in helpers[index:])
            predicate, is_denied = Denial(word, predicate, of_all), True
        elif word.text == "used to" and kinds[-1:] == ["be"]:
            continue
        elif word.terminal in ("ONLY", "DISTANT") or word.meaning in (
            "hedge",
            "always",
            "when",
            "intent",
        ):
            predicate = Qualified(word, predicate)
        elif word.meaning == "able" and not is_denied:
            predicate = Qualified(word._replace(meaning="hedge"), predicate)
    return predicate


def _doubted(predicate: Property) -> Property:
    """An unknown word after "is" need be no verb at all, as in "is way older"."""
    if isinstance(predicate, Act) and (verb := predicate.verb).terminal == "BARE":
        kind = verb.meaning.kind or "doubtful"
        return predicate._replace(verb=verb._replace(meaning=verb.meaning._replace(kind=kind)))
    return predicate


@rule
def _not_until(helpers: Words, verb: Token, done: Link | None, word: Token, day: Thing) -> Property:
    if [helper.terminal for helper in helpers] != ["HELPER", "NOT"] or helpers[0].meaning == "able":
        raise Unread(word, "{} is read only after a denial")
    return Act(verb, (*filter(None, [done]), Link(word, day)))


def passive(predicate: Property) -> Property:
    if isinstance(predicate, Junction):
        return predicate._replace(parts=tuple(map(passive, predicate.parts)))
    is_participle = isinstance(predicate, Act) and predicate.verb.terminal == "PARTICIPLE"
    return (
        predicate._replace(is_passive=True)
        if isinstance(predicate, Act) and is_participle
        else predicate
    )


@rule
def act(
    verb: Token, particle: Token | None, asides: Words | None, complements: tuple[Any, ...] | None
) -> Property:
    if particle and verb.meaning.kind == "be":
        raise Unread(particle, "{} changes the meaning in a way that is not understood")
    if particle:
        text = f"{verb.text} {particle.text}"
        phrasal = Verb(f"{verb.meaning.base} {particle.text}", "doubtful")
        verb = verb._replace(text=text, end=particle.end, meaning=phrasal)
    parts = complements or ()
    if verb.meaning.plainly:
        word, *ranks = verb.meaning.plainly
        verb = verb._replace(text=word)
        ends = (comparing(verb._replace(terminal="SUPERLATIVE", text=r), r) for r in ranks)
        parts = (*(Link(None, Thing(rank=Rank(end))) for end in ends), *parts)
    match verb.text, parts:
        case "'s", (Link(None, Thing((Token("NOUN"), *_), None, None, None)), *_):
            raise Misfit(verb, 'it is not clear whether {} stands for "is"')
    for before, part in pairwise(parts):
        check_follower(before, part)
        if _belongs_to(before, part):
            raise Misfit(part, "it is not clear what {} belongs to")
    for index, part in enumerate(parts, 1):
        match part:
            case Related(target=party) | Link(_, Junction(is_parted=True) as party):
                check_verb(party, parts[index:])
            case Junction(parts=(*_, Link(None)), is_parted=True):
                check_verb(part, parts[index:])
    if verb.meaning.base in _LIKING:
        parts = tuple(part for part in parts if not _is_best(part))
    deed = Act(verb, forms_in(parts), number=number_shown(verb))
    helpers = (*(asides or ()), *marks_in(parts).values())
    return helped(helpers, deed) if helpers else deed


def _belongs_to(before: Property, part: Property) -> bool:
    """Whether a phrase is part of the object before it, and not said of the subject."""
    match before, part:
        case _, Link(Token(text="of")):
            return True
        case Link(None, Thing((), owner=Thing())), Link(None):
            return True
        case Link(None), Link(None, Thing((), None, None, Rank(Token("SUPERLATIVE") as word))):
            # "Is a medal winner"
            return bool(word.meaning.is_of_contest)
        case Link(), Related() if is_offset(before, part):
            return True
        case Link(None, Thing((Token("VALUE") as number,))), Link(None, Thing(determiner=None)):
            # "Sits two seats to the left"
            return number.meaning.quantity is not None
        case Link(_, Thing(rank=Rank(Token("ORDINAL")))), Link(Token(text="from")):
            return True
        case Link(_, Thing(is_nth=True)), Act(parts=(Related(),), is_purpose=True):
            return True
        case Link(None, Thing(determiner=Token(), rank=Rank(Token("ORDINAL")))), Related(
            Way("order", Token("DIRECTION"))
        ):
            return True
        case Link(_, Thing(is_nth=True)), Related(Way("order", Token("DIRECTION"))):
            return span_of(part).start == span_of(before).end + 1
    return False


def is_offset(before: object, related: Related) -> bool:
    """Whether a phrase ends with the "2 days" of "2 days longer", though that is a value too."""
    way, words = related.way, in_order(before)[-2:]
    if not (words and isinstance(way, Way) and way.kind == "order"):
        return False
    last = " ".join(texts(tuple(words) if words[-1].terminal == "NOUN" else (words[-1],)))
    found = scan(plain_words(last), 0)
    # "A full decade"
    is_span = words[-1].text in lexicon().units and in_order(before)[-3:][0].text in ("a", "an")
    is_amount = is_span or bool(found and found[0].is_amount)
    return is_amount and span_of(way).start == words[-1].end + 1


def _is_best(part: Property) -> bool:
    """To like tea best is to like tea."""
    match part:
        case Link(None, Thing((), None, None, Rank(Token(text="best" | "most"), 1), None)):
            return True
    return False


@rule
def _doing(value: Token, adjuncts: tuple[Any, ...] | None) -> Property:
    done = Link(None, Thing((value._replace(terminal="VALUE"),)))
    return act(value._replace(meaning=Verb("do", "having")), None, None, (done, *(adjuncts or ())))


@rule
def _late_choice(word: Token, first: Property, joint: Token, parts: tuple[Any, ...]) -> Junction:
    if not isinstance(first, Act) or len(first.parts) != 1:
        raise Misfit((word, first), "it is not clear what {} chooses between")
    return Junction("one", (first, first._replace(parts=forms_in(parts))), joint)


@rule
def _exclusion(word: Token, party: Party) -> Denial:
    """ "Except Monday and Friday" is on neither."""
    if isinstance(party, Junction) and party.kind == "all":
        party = party._replace(kind="any")
    return Denial(word, Link(word, party))


@rule
def _recipient(thing: Thing) -> Link:
    if thing == Thing():
        # "One place outside the top three"
        raise Unread(thing, 'it is not clear what "one" counts')
    return Link(None, thing)


@rule
def _timed(the: Token, unit: Token, said: Property) -> Link:
    if the.meaning != "definite" or unit.text not in lexicon().units:
        raise Misfit((the, unit), "it is not clear what {} goes with")
    return Link(None, Thing((unit._replace(terminal="NOUN"),), the, modifier=said))


@rule
def _link(word: Token, party: Party) -> Property:
    is_range = isinstance(party, Thing) and party.rank and party.rank.is_range
    if is_range and word.text == "outside":
        return _exclusion(word._replace(terminal="EXCEPT"), party)
    return Link(word, party)


def at_an_end(word: Token) -> Link:
    return Link(None, Thing(rank=Rank(word._replace(terminal="SPOT", meaning="end"))))


@rule
def _unflanked(word: Token, *rest: Token) -> Link:
    """With no one on her right, she is the rightmost."""
    side = rest[-1]
    end = comparing(side._replace(terminal="SUPERLATIVE"), side.meaning.removeprefix("on the "))
    return Link(None, Thing(rank=Rank(end._replace(meaning=end.meaning.opposite))))


@rule
def _day_off(day: Thing, word: Token) -> Denial:
    quantities = [each.meaning.quantity for each in day.words if each.terminal == "VALUE"]
    if not any(quantity and quantity.kind in ("weekday", "date") for quantity in quantities):
        raise Misfit(word, "{} may change the meaning, and is not understood here")
    off = word._replace(terminal="EXCEPT", meaning="hedge")
    return Denial(off, Link(off, day))


@rule
def _preference(verb: Token, chosen: Thing, other: Thing) -> Act:
    objects = Junction("contrast", (chosen, other), verb)
    return Act(verb._replace(meaning=Verb("prefer", "having")), (Link(None, objects),))


@rule
def _mutual_verb(word: Token, amount: Amount) -> Act:
    return Act(word._replace(meaning=Verb("be", "be")), (Mutual(word, amount),))


RULES.update(
    flanked_by=lambda word: (
        at_an_end(word) if word.meaning == "end" else Denial(word, at_an_end(word))
    ),
    decade=lambda *words: Decade(words[-1], len(words) > 1),
    headed=lambda word, party: Act(
        word._replace(terminal="FINITE", meaning=Verb("go", "having")),
        (Link(word._replace(terminal="PREPOSITION", text=word.text.split()[-1]), party),),
    ),
    any_but=lambda nouns, word, party: _exclusion(word, party),
    trait=lambda word: _doing(word, None),
    helpers=as_tuple,
    asides=as_tuple,
    floating=itself,
    complements=as_tuple,
    choice=itself,
    denied=Denial,
    object=lambda party: Link(None, party),
    differing=lambda word, respect, amount: _mutual_verb(
        word._replace(meaning="difference"), amount._replace(nouns=(*amount.nouns, respect))
    ),
)
