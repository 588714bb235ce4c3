"""The forms of clauses that say how many."""

from ..forms import Amount, Counted, Property, Thing, Token, Universal, Unread, Words
from .common import RULES, counting, rule

_BOUNDS = {"one": (1, "eq"), "any": (1, "ge"), "at most one": (1, "le"), "none": (0, "eq")}


@rule
def _of_all(count: Amount | Token, *rest: Thing | Property) -> Counted | Universal:
    *them, predicate = rest
    subject = them[0] if them and isinstance(them[0], Thing) else Thing()
    assert not isinstance(predicate, Thing)
    if isinstance(count, Amount):
        return Counted(count, subject, predicate)
    if count.text == "either":
        raise Unread(count, "{} may mean one or both", 'write "exactly one" or "at least one"')
    if count.text in ("both", "neither"):
        subject = subject._replace(out_of=Amount(counting(count, 2)))
    if count.meaning == "both":
        return Universal(count, subject, predicate)
    number, bound = _BOUNDS[count.meaning]
    is_exact = count.text != "one"
    return Counted(Amount(counting(count, number), (), bound, is_exact), subject, predicate)


@rule
def _so_many(
    bound: Token | None,
    number: Token,
    words: Words,
    modifier: Property | None,
    predicate: Property | None,
) -> Counted:
    amount = Amount(number, (), (bound and bound.meaning) or "eq", bound is not None)
    return Counted(amount, Thing(words, modifier=modifier), predicate)


RULES.update(
    them=lambda count, nouns: Thing(nouns or (), out_of=count and Amount(count)),
    of_group=lambda amount, group, said: Counted(amount, Thing(), said, group.parts),
    there_are=lambda bound, number, words, link: _so_many(bound, number, words, link, None),
    universal=lambda word, words, modifier, said: Universal(
        word, Thing(words or (), modifier=modifier), said
    ),
)
