"""The forms of clauses and sentences."""

from typing import Any

from ..forms import (
    WHICH_PART,
    WHOM,
    Act,
    Amount,
    Bracketed,
    Census,
    Condition,
    Counted,
    Denial,
    Echo,
    Equation,
    Junction,
    Link,
    Misfit,
    Mutual,
    Otherwise,
    Pairing,
    Property,
    Proposition,
    Qualified,
    Rank,
    Related,
    Report,
    Statement,
    Thing,
    Token,
    Total,
    Unread,
    Way,
    Words,
    categories_of,
    of_several,
    tokens,
)
from ..lexicon import Verb
from .agreement import number_of
from .common import RULES, comparing, counting, forms_in, itself, marks_in, rule
from .ellipsis import filled_in, with_shared_rank
from .entities import one_of_two
from .properties import act, at_an_end, helped


@rule
def _of_two(a: Thing, b: Thing, one: Property, other: Any) -> Pairing:
    if type(other) is tuple:
        # "... and the other in May" has the verb of the first.
        if not isinstance(one, Act):
            raise Misfit(other, "{} needs a verb of its own")
        other = one._replace(parts=forms_in(other))
    return Pairing((a, b), (one, other))


@rule
def _of_the_two(nouns: Words, modifier: Property, one: Property, other: Any) -> Pairing:
    """ "Of the two who chose the tea and the pie" is of one who chose each."""
    the = nouns[0]._replace(terminal="DETERMINER", meaning="definite")
    match modifier:
        case Act(_, (Link(word, Junction("all", (_, _) as things)),)):
            each: list[Property] = [modifier._replace(parts=(Link(word, t),)) for t in things]
        case Link(word, Junction("all", (_, _) as things)):
            each = [Link(word, thing) for thing in things]
        case _:
            raise Misfit(modifier, "{} does not name the two")
    a, b = (Thing(nouns, the, modifier=own) for own in each)
    return _of_two(a, b, one, other)


@rule
def _of_several(*items: Any) -> Statement:
    *members, chooser, predicate = items
    return Statement(Junction(chooser.meaning, tuple(members), chooser), predicate)


@rule
def _paired(group: Junction, predicate: Property, word: Token) -> Pairing | Statement:
    match predicate:
        case Act(_, (Mutual(),)) if word.meaning == "any order":
            return Statement(group, predicate)
        case Act(_, (Link(preposition, Junction("all") as party),)) if len(party.parts) == len(
            group.parts
        ):
            objects = with_shared_rank(party).parts
            each = [predicate._replace(parts=(Link(preposition, thing),)) for thing in objects]
            return Pairing(with_shared_rank(group).parts, tuple(each), word.meaning == "in order")
    raise Misfit(word, "{} needs two lists of the same length")


@rule
def _echo(word: Token, helpers: Words, subject: Thing, deed: Property | None) -> Statement:
    predicate = helped(helpers, deed or Echo(word))
    return Statement(subject, Denial(word, predicate) if word.meaning == "not" else predicate)


@rule
def _gapping(first: Thing, deed: Act, name: Token, parts: tuple[Any, ...]) -> Junction:
    is_plain = type(deed) is Act and all(isinstance(p, Link) for p in (*deed.parts, *parts))
    if not (is_plain and categories_of(first.words) & categories_of((name,))):
        raise Misfit((name, parts), "{} needs a verb of its own")
    second = Statement(Thing((name,)), deed._replace(parts=parts))
    return Junction("all", filled_in((Statement(first, deed), second)))


@rule
def _setting(phrase: Property, subject: Thing, predicate: Property) -> Statement:
    if isinstance(phrase, Related) and any(w.terminal == "SUPERLATIVE" for w in tokens(predicate)):
        # "After Bob, Ann is the oldest"
        raise Unread(phrase, "it is not clear what {} goes with", "split the clue")
    if isinstance(predicate, Act):
        return Statement(subject, predicate._replace(parts=(*predicate.parts, phrase)))
    if not subject.pronoun:
        raise Unread(phrase, "it is not clear what {} goes with", "split the clue")
    return Statement(Thing(modifier=phrase), predicate)


@rule
def _verbless(the: Token | None, value: Token, denial: Token | None, phrase: Property) -> Statement:
    return Statement(Thing((value,), the), Denial(denial, phrase) if denial else phrase)


@rule
def _found(word: Token, subject: Thing, phrase: Property) -> Statement:
    """ "You will find the cat in the red house" says that it is there."""
    is_denied = word.terminal.startswith("NOT")
    if is_denied and subject.has_value and subject.modifier:
        raise Unread((subject, phrase), WHICH_PART, "split the clue")
    return Statement(subject, Denial(word, phrase) if is_denied else phrase)


@rule
def _members_named(the: Token, rank: Rank, words: Words | None, group: Junction) -> Junction:
    """ "The two oldest are Ann and the pilot"."""
    several = Thing(words or (), the, rank=rank)
    if rank.nth != len(group.parts):
        raise Unread(group, f"{{}} are not {rank.nth} entities", "name them all")
    be = rank.word._replace(terminal="FINITE", text="are", meaning=Verb("be", "be"))
    parts = (Link(None, several), Mutual(be._replace(meaning="differ")))
    return Junction("all", tuple(Statement(group, Act(be, (part,))) for part in parts))


@rule
def _outdoing(subject: Thing, verb: Token | None, way: Way, count: Amount) -> Counted:
    """Who is older than just two others has just two who are younger."""
    if not isinstance(way, Way) or way.kind != "order":
        raise Misfit((way, count), "it is not clear who is counted in {}")
    word = way.word._replace(meaning=way.word.meaning.opposite)
    said = Related(way._replace(word=word), subject)
    return Counted(count, Thing(), Act(verb, (said,)) if verb else said)


@rule
def _headcount_beside(subject: Thing, count: Amount, side: Token) -> Counted:
    """Who has two people to her left is to the right of two."""
    if side.meaning not in ("left", "right"):
        raise Misfit((count, side), "it is not clear who is counted in {}")
    way = Way("order", comparing(side, side.meaning))
    return _outdoing(subject, None, way, count)._replace(subject=Thing(count.nouns))


@rule
def _roll_call(number: Token, nouns: Words | None, *members: Thing) -> Census:
    return Census(Amount(number, nouns or ()), members)


def _check_counted(amount: Amount, last: object) -> None:
    """In "one house between Ann and Bob, which is red", it may be that house which is red."""
    if isinstance(last, Thing) and last.has_value and amount.number.meaning.amount:
        said = last.remark or last.modifier
        if isinstance(said, Act | Denial) and not (last.determiner and not last.remark):
            raise Unread(said, WHOM, "split the clue")


@rule
def _headcount_beyond(amount: Amount, said: Property) -> Counted:
    if amount.number.meaning.amount > 1 and number_of(said) == "one":
        raise Misfit((amount, said), "it is not clear who is counted in {}")
    _check_counted(amount, said.target if isinstance(said, Related) else None)
    return Counted(amount, Thing(amount.nouns), said)


@rule
def _gap(amount: Amount, a: Thing, b: Thing, side: Token | None = None) -> Statement:
    _check_counted(amount, b)
    if b.rank and not b.words and b.rank.word.text.endswith(("front", "back")):
        raise Unread(b, "it is not clear whether the one at {} is counted", "name the position")
    a, b = (b, a) if side else (a, b)
    return Statement(a, Related(Way("gap", amount.number, side, amount), b))


@rule
def _gap_of(nouns: Words | None, word: Token, amount: Amount) -> Way:
    """In "an age gap of 5", the nouns tell the scale."""
    return Way("gap", word, amount=amount._replace(nouns=(*amount.nouns, *(nouns or ()))))


@rule
def _neither_neighbour(word: Token, owner: Thing, both: Token, said: Property) -> Statement:
    apart = Denial(word, Related(Way("beside", word), Thing(modifier=said)))
    inside = Denial(both, at_an_end(both))
    return Statement(owner, Junction("all", (inside, apart)) if "two" in both.text else apart)


@rule
def _sized_gap(way: Way, a: Thing, b: Thing) -> Statement:
    return Statement(a, Related(way, b))


@rule
def _of_two_the_one(a: Thing, b: Thing, word: Token, said: Property) -> Statement:
    if ranks := [w for w in tokens(said) if w.terminal in ("ORDINAL", "SUPERLATIVE")]:
        raise Unread(ranks[0], "{} may be among the two, or among all", "split the clue")
    return Statement(one_of_two(word, a, b), said)


@rule
def _qualified_clause(word: Token, subject: Thing, predicate: Property) -> Statement:
    word = word._replace(meaning="no one else") if word.terminal == "ONLY" else word
    return Statement(subject, Qualified(word, predicate))


@rule
def _gap_by_verb(amount: Amount, verb: Token, *sides: Any) -> Statement:
    """The verb may tell the scale: "one car finished between"."""
    subject, said = _gap(amount, *sides)
    plain = verb._replace(terminal="FINITE", meaning=Verb(verb.text, "be"))
    return Statement(subject, Act(plain, (said,)))


@rule
def _separation(amount: Amount, word: Token, *sides: Any) -> Statement:
    subject, said = _gap(amount, *sides)
    assert isinstance(said, Related) and isinstance(said.way, Way)
    return Statement(subject, said._replace(way=said.way._replace(word=word)))


@rule
def _total(
    before: Words | None, word: Token, after: Words | None, members: Total, result: Amount | Thing
) -> Equation:
    nouns = (*(before or ()), *(after or ()), *members.nouns)
    return Equation(Total(word, members.members, nouns), result)


@rule
def _consequence(second: Proposition, first: Proposition) -> Condition:
    for word in (word for word in tokens(second) if word.terminal == "ONLY"):
        raise Unread(word, '{} may go with the "if"', 'write "only if", or leave it out')
    return Condition("if", first, _whole(second))


def _whole(form: Proposition) -> Proposition:
    """An "if" or an "unless" that comes after two clauses may be about the second alone."""
    match form:
        case Junction("all", (first, *_)) | Statement(_, Junction("all", (first, *_))):
            cause = "it is not clear whether the condition is also about {}"
            raise Unread(first, cause, "put the condition first, or split the clue")
    return form


@rule
def _unbracketed(*items: Any) -> None:
    raise Unread(marks_in(items)["OR"], "it is not clear which clauses {} joins", "split the clue")


RULES.update(
    paired_passive=lambda group, helpers, verb, word, link: _paired(
        group, helped(helpers, Act(verb, (link,))), word
    ),
    paired_first=lambda word, group, predicate: _paired(group, predicate, word),
    added=lambda a, sign, b: Total(sign, (a, b)),
    sum_second=lambda result, total: Equation(total, result),
    total_second=lambda result, nouns, group, word: Equation(
        Total(word, group.parts, nouns), result
    ),
    report=Report,
    script=lambda speaker, colon, said: Report(speaker, said, colon),
    report_after=lambda said, speaker: Report(speaker, said),
    alternative=Otherwise,
    bracketed=Bracketed,
    condition=lambda first, second: Condition("if", first, second),
    supposition=lambda subject, deed, outcome: Condition("if", Statement(subject, deed), outcome),
    equivalence=lambda first, second: Condition("iff", _whole(first), second),
    requirement=lambda first, second: Condition("if", _whole(first), second),
    exception=lambda first, second: Condition("unless", _whole(first), second),
    falsehood=Denial,
    denied_cleft=lambda word, subject, said: Statement(subject, Denial(word, said)),
    corrected_cleft=lambda word, b, a, said: Statement(Junction("contrast", (a, b), word), said),
    contrasted_cleft=lambda a, word, b, said: Statement(Junction("contrast", (a, b), word), said),
    statement=Statement,
    inverted_echo=lambda word, verb, subject, parts: _echo(
        word, (), subject, act(verb, None, None, parts)
    ),
    nobody=lambda word, words, modifier, said: Counted(
        Amount(counting(word, 0)),
        Thing(words or (), modifier=modifier and of_several(modifier)),
        said,
    ),
    nothing_there=lambda word, words, link: Counted(Amount(counting(word, 0)), Thing(words), link),
    paired_early=lambda group, verb, word, objects: _paired(group, Act(verb, (objects,)), word),
    gapped=itself,
    total_of_group=lambda group, word, verb, result: Equation(
        Total(word, group.parts), result, verb
    ),
    unlike=lambda word, b, a, said: Statement(Junction("contrast", (a, b), word), said),
    elided=lambda helpers, *_: helped(helpers, Echo(helpers[0])),
    inversion=lambda phrase, verb, subject: Statement(subject, Act(verb, (phrase,))),
    found_fronted=lambda phrase, word, subject: _found(word, subject, phrase),
    headcount_had=lambda thing, amount, word: _headcount_beyond(
        amount, Related(Way("order", word), thing)
    ),
    existence=lambda thing: Statement(Thing(), Link(None, thing)),
    head_count=lambda number, nouns, link: Census(Amount(number, nouns), setting=link),
    outdone=lambda bound, number: Amount(number, (), bound.meaning or "eq", True),
    outdoing_by_verb=lambda subject, word, count: _outdoing(
        subject, None, Way("order" if word.meaning else "beside", word), count
    ),
    gap_size=lambda amount, word: _gap_of(None, word, amount),
    gap_named=lambda nouns, word, a, b, amount: _sized_gap(_gap_of(nouns, word, amount), a, b),
    in_turn=lambda a, b, first, second: Pairing((a, b), (first, second), True),
    resumed=lambda subject, _, said: Statement(subject, said),
    gap_fronted=lambda a, b, amount: _gap(amount, a, b),
    nothing=lambda word, nouns: Amount(counting(word, 0), nouns or ()),
    members=lambda nouns, group: Total(group.word, group.parts, nouns or ()),
    total_fronted=lambda word, group, verb, result: Equation(
        Total(word, group.parts), result, verb
    ),
    arithmetic=lambda a, sign, b, result: Equation(Total(sign, (a, b)), result),
    only_neighbour=lambda owner, _, word, other: Statement(
        owner, Junction("all", (at_an_end(word), Related(Way("beside", word), other)))
    ),
    neighbours=lambda owner, a, b: Pairing(
        (a, b), (Related(Way("beside", tokens(owner)[0]), owner),) * 2
    ),
)
