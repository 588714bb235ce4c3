"""The forms of several joined, and the lists that only look like ones."""

from itertools import pairwise
from typing import Any

from ..forms import (
    COMPARED,
    WHOM,
    Act,
    Amount,
    Between,
    Counted,
    Denial,
    Echo,
    Junction,
    Link,
    Misfit,
    Related,
    Statement,
    Thing,
    Token,
    Unread,
    Way,
    categories_of,
    in_order,
    span_of,
    tokens,
)
from .agreement import check_remark
from .common import RULES, forms_in, marks_in, rule
from .ellipsis import ends_with_another, filled_in, is_state

_SHARED = "it is not clear whether {} is said of each choice"
_REACH = "it is not clear how far {} reaches"


@rule
def _conjunction(*items: Any) -> Junction:
    marks, parts = marks_in(items), filled_in(forms_in(items))
    _check_appositions(parts)
    for part in parts[1:-1]:
        match part:
            case (Junction("or") as choice) | Link(_, Junction("or") as choice):
                raise Unread(choice, _REACH, "split the clue")
    for first, second in pairwise(parts):
        match first, second:
            case Statement(Junction(word=Token("CHOOSER"))), Counted():
                # "Of Ann and Bob, one has the cat and one is next to Cy"
                raise Misfit(second, "it is not clear who is counted in {}")
            case Related(), Link(None, Thing() as thing) if _is_another(thing):
                # "... but younger than Cy and Dee"
                raise Misfit(thing, COMPARED, "split the clue")
        is_object = isinstance(second, Thing) or (isinstance(second, Link) and not second[0])
        terminals = {word.terminal for word in tokens(first)} if is_object else set()
        if terminals & {"EXCEPT", "SAVE"}:
            raise Misfit(first, _REACH)
        if "CONTRAST" in terminals:
            raise Unread(first, _REACH, "split the clue")
    both = marks.get("BOTH")
    if both and "," in marks and len(parts) == 3 and isinstance(parts[1], Thing):
        raise Unread(parts[1], WHOM, "put it in brackets")
    return Junction("both" if both else "all", parts, both, is_parted=_is_parted(items))


def _is_another(thing: Thing) -> bool:
    return bool(categories_of(tokens(thing))) and not is_state(thing)


def _is_parted(items: tuple[Any, ...]) -> bool:
    """Whether the parts are joined as clauses are: by "but", or with a comma as no list has it."""
    joints = [item for item in items if isinstance(item, Token) and item.terminal in ("AND", "OR")]
    has_comma = "," in marks_in(items) and len(forms_in(items)) == len(joints) + 1
    return has_comma or any(joint.meaning == "clauses" for joint in joints)


@rule
def _disjunction(*items: Any) -> Junction:
    marks, parts = marks_in(items), filled_in(forms_in(items))
    _check_appositions(parts)
    for first, second in pairwise(parts):
        _check_reach(first, second, "EITHER" in marks)
    stated = marks["EXCLUSION"].meaning if "EXCLUSION" in marks else None
    kind: Any = stated or ("one" if "EITHER" in marks else "or")
    return Junction(kind, parts, marks["OR"], stated == "one", _is_parted(items))


@rule
def _rejection(word: Token, *parts: Any) -> Junction:
    _check_appositions(parts)
    return Junction("none", filled_in(parts), word)


def _check_appositions(parts: tuple[Any, ...]) -> None:
    """In "Ann, a doctor, and Bob" and "before Bob, the Dane, but after Cy", commas list nothing."""
    check_remark(parts[-1])
    for first, second in pairwise(parts[:-1]):
        match first, second:
            case Thing((Token(capital=True),), None), Thing(article="indefinite"):
                raise Unread(second, WHOM, "split the clue")
            case Thing((Token(capital=True),), None), Thing() if _is_aside(second, parts[-1]):
                raise Unread(second, WHOM, "put it in brackets")
            case Related(), Link(None, Thing(determiner=Token())):
                raise Unread(second, WHOM, "split the clue")


def _is_aside(thing: Thing, last: object) -> bool:
    """After a name: "aged 7", "25", or "the cook" where the last name has such an aside too."""
    if thing.determiner:
        return (
            isinstance(last, Thing) and isinstance(last.remark, Link | Act) and not last.determiner
        )
    return any(word.text in ("age", "aged") or word.text.isdigit() for word in thing.words[:1])


def _check_reach(first: Any, second: Any, has_either: bool) -> None:
    """The second choice may belong inside the first: "whoever has the cat or the dog"."""
    last = categories_of(in_order(first)[-1:])
    match first, second:
        case Statement(subject, Act(parts=(*_, fronted))), Statement() if tokens(
            subject
        ) and span_of(fronted) < span_of(subject):
            raise Unread(fronted, _SHARED, "say it of each")
        case Statement(_, said), Statement(_, Echo()) if not has_either and _compares(said):
            # "Paid less than Bob or Cy did"
            raise Unread(second, COMPARED, "split the clue")
        case Denial(Token("EXCEPT")), Link(None):
            raise Misfit(first, _REACH)
        case Between(), Link(None) if not has_either:
            raise Unread(first, _REACH, "split the clue")
        case Related(Way(amount=Amount() as amount), target), Link(None) if target and span_of(
            amount
        ) > span_of(target):
            raise Unread((amount, second), _REACH, 'write it as "5 or 10 years older than"')
        case Related(Way(amount=Amount() as amount)), Related(target=None):
            raise Unread((amount, second), _REACH, 'write it with "at least" or "at most"')
        case Related(), Link(None, Thing(nouns=()) as thing) if last & categories_of(thing.words):
            raise Unread(first, _REACH, "split the clue")
        case Thing(has_value=False, modifier=said), Thing(nouns=(), modifier=None) if said:
            if not has_either and last & categories_of(second.words):
                raise Misfit(said, _REACH)
        case Thing((), owner=Thing()), Thing(has_value=True, owner=Thing()):
            raise Unread(second.words, _SHARED, "say it of each")
        case Thing((_, _, *_), has_value=True), Thing((_,), None, None, None, None):
            if last & categories_of(second.words) and categories_of(first.words[:-1]):
                raise Unread(first.words[:-1], _SHARED, "say it of each")
    ends, others = in_order(first)[-1:], tokens(second)
    if _compares(first) and len(others) == 1 and all(map(_is_number, [*ends, *others])):
        # "Before Wednesday or Thursday"
        raise Unread(second, COMPARED, "say it of each")


def _is_number(word: Token) -> bool:
    return word.terminal == "NUMBER" or (word.terminal == "VALUE" and bool(word.meaning.quantity))


def _compares(said: object) -> bool:
    return any(word.terminal in ("COMPARATIVE", "DIRECTION") for word in tokens(said))


@rule
def _correction(word: Token, wrong: Any, right: Any) -> Junction:
    match wrong, right:
        case Link(None, Thing((Token("VALUE") as number,))), Related(Way(amount=Amount())):
            if number.meaning.quantity:
                raise Unread((word, number), _REACH, "leave it out")
    return Junction("contrast", filled_in((wrong, right))[::-1], word)


@rule
def _contrast(first: Any, word: Token, second: Any) -> Junction:
    if isinstance(second, Statement | Counted):
        raise Misfit((word, second), "it is not clear what {} denies", "split the clue")
    is_aside = word.terminal == "NOT" and (
        isinstance(first, Denial) or (isinstance(second, Link) and _compares(first))
    )
    if is_aside or word.text == "no" or ends_with_another(first):
        # "... after Bob (not in Oslo)", "Ann, no cat owner, ..."
        raise Unread(second, "it is not clear of whom {} is denied", "split the clue")
    return Junction("contrast", filled_in((first, second)), word)


RULES.update(
    selection=lambda word, *items: Junction(word.meaning, forms_in(items), word),
)
