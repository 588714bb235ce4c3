"""The forms of comparisons, amounts and ranges."""

from fractions import Fraction
from typing import Any

from ..forms import (
    COMPARED,
    UNMEASURED,
    Amount,
    Between,
    Junction,
    Link,
    Misfit,
    Mutual,
    Nearer,
    Party,
    Property,
    Qualified,
    Rank,
    Related,
    Thing,
    Token,
    Total,
    Unread,
    Way,
    Words,
)
from ..lexicon import lexicon
from ..quantities import Quantity
from .agreement import check_remark
from .common import RULES, comparing, counting, itself, rule, whole
from .ellipsis import is_state


@rule
def _relating(degree: Token | None, word: Token, target: Party, *tails: Any) -> Related:
    way = Way("order", word, degree) if word.meaning else Way("beside", word)
    return _related(way, target, *tails)


@rule
def _flanked(other: Thing, degree: Token | None, side: Token) -> Related:
    """ "Has Bob on her left" is "is on the right of Bob"."""
    return Related(Way("order", comparing(side, side.meaning), degree), other)


@rule
def _bounded(preposition: Token | None, bound: Property) -> Property:
    if preposition and preposition.meaning not in (None, "identity"):
        raise Misfit(preposition, "{} cannot stand before a range")
    return bound


@rule
def _related(way: Way | Junction, target: Any, *tails: Any) -> Related:
    if isinstance(target, Junction) and is_state(target.parts[-1]) > is_state(target.parts[0]):
        raise Misfit(target.parts[-1], COMPARED, "split the clue")
    if isinstance(target, Junction) and target.kind == "all" and target.is_parted:
        raise Unread(target.parts[-1], COMPARED, "split the clue")
    way = _shared(way) if isinstance(way, Junction) else way
    related = target._replace(way=way) if isinstance(target, Related) else Related(way, target)
    for tail in tails:
        if isinstance(tail, Token) and tail.terminal == "TRAILER":
            related = related._replace(trailer=tail)
        elif isinstance(tail, Token) and isinstance(way, Way) and tail.terminal == "RESPECT":
            way = way._replace(nouns=(tail, *way.nouns))
        elif isinstance(tail, Way) and isinstance(way, Way) and _is_unmeasured(way):
            way = way._replace(amount=tail.amount, degree=None)
        elif (
            isinstance(tail, Amount)
            and isinstance(way, Way)
            and way.kind == "order"
            and not way.amount
        ):
            way = way._replace(amount=tail)
        else:
            raise Unread(tail, "{} does not fit this comparison")
    return related._replace(way=way)


@rule
def _spread(opener: Token | None, low: Amount, joint: Token, way: Way) -> Junction:
    """ "5 or 10 years older" and "between 5 and 10 years older" give two offsets."""
    high = way.amount if isinstance(way, Way) and way.kind in ("order", "distance") else None
    if not high or low.nouns or {low.bound, high.bound} != {"eq"}:
        raise Misfit((low, joint), "it is not clear what {} goes with")
    (least, own), (most, unit) = low.number.meaning, high.number.meaning
    is_paired = (joint.text == "and") == bool(opener and opener.terminal == "BETWEEN")
    if not is_paired or least >= most or (own and unit and own != unit):
        raise Misfit((low, joint), "it is not clear what {} goes with")
    low, high = (
        high._replace(number=each.number._replace(meaning=Quantity(number, own or unit)))
        for each, number in ((low, least), (high, most))
    )
    if joint.terminal != "OR":
        low, high = low._replace(bound="ge"), high._replace(bound="le")
    kinds = {"EITHER": "any", "NEITHER": "none"}
    kind: Any = kinds.get(
        opener.terminal if opener else "", "any" if joint.terminal == "OR" else "both"
    )
    ways = (way._replace(amount=low), way._replace(amount=high))
    return Junction(kind, ways, opener or joint._replace(text=""))


def _is_unmeasured(way: Way) -> bool:
    return (
        way.kind == "order" and not way.amount and (not way.degree or way.degree.meaning == "some")
    )


@rule
def _spacing(amount: Amount) -> Way:
    """With one between them, they are two apart."""
    number, unit = amount.number.meaning
    if unit:
        raise Unread(amount, "it is not clear whether {} is the gap or the distance")
    place = amount.number._replace(terminal="NOUN", text="position")
    return Way(
        "gap",
        place,
        amount=amount._replace(number=counting(amount.number, number + 1), nouns=(place,)),
    )


def _shared(ways: Junction) -> Junction:
    """ "An hour before or after" is an hour either way."""
    first, *rest = ways.parts
    if ways.kind not in ("or", "one", "none") or any(w.degree or w.amount for w in rest):
        return ways
    rest = [
        way._replace(degree=first.degree, amount=first.amount)
        if way.kind == first.kind == "order"
        else way
        for way in rest
    ]
    return ways._replace(parts=(first, *rest))


@rule
def comparison(
    degree: Any, word: Token, nouns: Words | None = None, purpose: Token | None = None
) -> Way:
    """A comparing word, with how far it goes before it and what is compared after it."""
    if purpose and purpose.capital:
        raise Misfit((word, purpose), "{} compares distances from another", "write a formal rule")
    way = Way("order", word, nouns=nouns or ())
    match degree:
        case Amount() as amount:
            return way._replace(amount=amount)
        case Token("ORDINAL") as nth:
            return way._replace(amount=Amount(counting(nth, whole(nth))))
        case Way():
            return way._replace(degree=degree.degree, nouns=(*way.nouns, *degree.nouns))
    return way._replace(degree=degree)


@rule
def _comparison_in(degree: Any, word: Token, nouns: Words | None, setting: Words) -> Way:
    return comparison(degree, word, (*(nouns or ()), *setting))._replace(setting=setting)


@rule
def _graded(degree: Any, word: Token, adjective: Token) -> Way:
    if word.text not in ("more", "less"):
        raise Misfit((word, adjective), "{} compares twice")
    meaning = adjective.meaning if word.text == "more" else adjective.meaning.opposite
    text = f"{word.text} {adjective.text}"
    return comparison(degree, word._replace(text=text, end=adjective.end, meaning=meaning))


@rule
def _seniority(before: Amount | None, other: Thing, word: Token, after: Amount | None) -> Related:
    compared = comparing(word._replace(terminal="COMPARATIVE"), word.meaning)
    return _related(comparison(before, compared), other, *filter(None, [after]))


@rule
def _period(noun: Token) -> Words:
    """ "Later in the week" is about days, and counts no weeks."""
    return (noun._replace(text=f"in the {noun.text}") if noun.text in lexicon().units else noun,)


@rule
def _some(word: Token, nouns: Words = ()) -> Way:
    return Way("order", word, word._replace(meaning="some"), nouns=nouns)


@rule
def _between(
    degree: Any,
    word: Token,
    a: Thing,
    b: Thing,
    order: Token | None,
    respect: Token | None,
    trailer: Token | None = None,
) -> Between:
    check_remark(b)
    degree = trailer or degree
    degree = degree.degree if isinstance(degree, Way) else degree
    if degree and not (isinstance(degree, Token) and degree.meaning in ("just", "some")):
        raise Unread(degree, '{} cannot stand before "between"')
    return Between(word, degree, a, b, order is not None, (respect,) if respect else ())


@rule
def _nearer(
    degree: Any, word: Token, before: Token | None, a: Thing, b: Party, after: Token | None
) -> Nearer:
    if not isinstance(b, Thing) or (degree and not isinstance(degree, Way)):
        raise Unread((degree, word, a, b), UNMEASURED, "write it as a formal rule")
    return Nearer(word, a, b, tuple(filter(None, (before, after))))


@rule
def _at_side_of(degree: Any, opener: Token, owner: Thing, side: Token) -> Related:
    is_just = opener.meaning == "just" or "immediate" in side.text
    word = comparing(side, f"on the {side.meaning}" if is_just else side.meaning)
    return Related(comparison(degree, word._replace(terminal="DIRECTION")), owner)


@rule
def _likeness(factor: Amount | Token | None, word: Token, *phrases: Words | None) -> Way:
    way = Way("like", word, nouns=tuple(noun for nouns in phrases for noun in nouns or ()))
    return (
        way._replace(amount=factor) if isinstance(factor, Amount) else way._replace(degree=factor)
    )


@rule
def _factor(word: Token) -> Amount:
    return Amount(word if word.terminal != "MULTIPLE" else counting(word, Fraction(word.meaning)))


@rule
def _amount(bound: Token | None, number: Token, nouns: Words | None) -> Amount:
    return Amount(number, nouns or (), (bound and bound.meaning) or "eq", bound is not None)


@rule
def _open_amount(number: Token, before: Words | None, bound: Token, after: Words | None) -> Amount:
    return Amount(number, (*(before or ()), *(after or ())), bound.meaning)


def _limit(word: Token, bound: str, point: Amount) -> Related:
    compared = comparing(word, "over" if bound[0] == "g" else "under")
    inclusive = word._replace(meaning="inclusive") if bound[1] == "e" else None
    return Related(Way("order", compared, inclusive), point)


@rule
def _open_bound(point: Amount, word: Token, nouns: Words | None) -> Related:
    point = point._replace(nouns=(*point.nouns, *(nouns or ())))
    if word.terminal == "OR_MORE":
        return _limit(word, word.meaning, point)
    return Related(Way("order", word, word._replace(meaning="inclusive")), point)


@rule
def _interval(low: Amount, high: Amount) -> Junction:
    """In "between 2 and 4 kg", both are in kg."""
    (least, own), (_, kind) = low.number.meaning, high.number.meaning
    if not own and kind in ("clock", "era"):
        raise Unread(low, "it is not clear what {} is", "write both limits alike")
    if not own and kind in lexicon().units_by_name:
        low = low._replace(number=low.number._replace(meaning=Quantity(least, kind)))
    limits = (
        _limit(low.number, "ge", low._replace(nouns=high.nouns)),
        _limit(high.number, "le", high),
    )
    return Junction("both", limits, high.number)


@rule
def _different(*items: Any) -> Mutual:
    *_, number, word, nouns = items
    return Mutual(word, number and Amount(number), nouns or ())


RULES.update(
    deadline=lambda point, word: _open_bound(
        point, comparing(word._replace(terminal="COMPARATIVE"), word.meaning), None
    ),
    nearer_than=lambda degree, word, point, other: _nearer(
        degree, word, None, point, other, None
    )._replace(is_rival=True),
    repeated=lambda thing, verb: Related(Way("order", verb), thing, verb=verb),
    separated_from=lambda word, other, amount: Related(Way("gap", word, amount=amount), other),
    mutual_places=lambda noun, mutual: mutual._replace(nouns=mutual.nouns or (noun,)),
    sharing=lambda word, nouns: Way("share", word, nouns=nouns),
    like_speaker=lambda word: Related(
        Way("share", word._replace(meaning="same"), nouns=(word._replace(text="type"),)),
        Thing(pronoun=word._replace(meaning="speaker")),
    ),
    within_each_other=lambda word, amount: Mutual(
        word._replace(meaning="distance"), amount._replace(bound="le")
    ),
    neighboured=lambda word, modifier: Related(Way("beside", word), Thing(modifier=modifier)),
    multiple_of=lambda factor, other: Related(
        Way("like", comparing(factor.number, "more"), amount=factor), other
    ),
    elided_comparison=lambda *items: Related(comparison(*items), None),
    elided_likeness=lambda word: Related(Way("like", word), None),
    next_but_one=lambda word: Way("distance", word, amount=Amount(counting(word, 2))),
    elided_step=lambda word, noun: Related(
        Way("order", comparing(word, word.meaning), amount=Amount(counting(word, 1), (noun,))),
        None,
    ),
    beside=lambda *words: Way("beside", words[-1]),
    opposite=lambda *words: Way("opposite", words[-1]),
    direction=comparison,
    onward=lambda degree, word: comparison(degree, word._replace(terminal="DIRECTION")),
    two_comparisons=lambda first, second, other: Related(
        Junction("all", (Way("order", first), Way("order", second))), other
    ),
    foremost=lambda word, nouns, others: Qualified(
        others, Link(None, Thing(nouns or (), rank=Rank(word._replace(terminal="SUPERLATIVE"))))
    ),
    short_of=lambda amount, word: comparison(amount, comparing(word, "short")),
    away=lambda amount, word: Way("distance", word, amount=amount),
    within=lambda word, amount: Way("distance", word, amount=amount._replace(bound="le")),
    some_number=_some,
    one_step=lambda word, nouns: Amount(counting(word, 1) if word.terminal == "A" else word, nouns),
    measured=lambda thing, nouns: Related(Way("order", nouns[0]), thing, nouns=nouns),
    summed=lambda group, word: Total(word, group.parts),
    point=lambda number, nouns: Amount(number, nouns or ()),
    purpose=itself,
    margin=itself,
    respect=itself,
    bound=lambda word, point: _limit(word, word.meaning, point),
    together=lambda *items: Mutual(items[-2], nouns=items[-1] or ()),
    mutual=lambda word, nouns: Mutual(word, nouns=nouns or ()),
    apart=lambda amount, word, respect: Mutual(word, amount, (respect,) if respect else ()),
    separated=Mutual,
    sum_of=lambda amount, word: Mutual(word, amount),
    in_sum=lambda word, nouns, amount: Mutual(word, amount, nouns or ()),
)
