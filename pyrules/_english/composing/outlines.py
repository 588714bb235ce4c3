"""The forms of outline.lark."""

from typing import Any

from ..forms import (
    Act,
    Amount,
    Denial,
    Junction,
    Link,
    Loose,
    Misfit,
    Mutual,
    Related,
    Thing,
    Token,
)
from ..lexicon import lexicon
from .common import RULES, itself, rule
from .entities import loose
from .measures import comparison

_COMPARING = ("COMPARATIVE", "DIRECTION")


@rule
def _sketch(*words: Token) -> Thing:
    first = words[0]
    if first.terminal == "VALUE":
        return Thing(modifier=loose(*words))
    return Thing(determiner=first._replace(meaning="definite"), modifier=loose(*words[1:]))


@rule
def _told(*items: Any) -> Loose:
    said: Loose = items[-1]
    return said._replace(others=(*items[:-1], *said.others))


@rule
def _loose_relation(*items: Any) -> Loose:
    *words, target = items
    [at] = [n for n, w in enumerate(words) if getattr(w, "terminal", "") in _COMPARING]
    if at > 1 and not words[at - 1] and words[at - 2].text in lexicon().units:
        # "The day after" is one day after.
        raise Misfit(words[at - 2], "{} may say how far, and is not understood")
    others = (*words[: at - 1], *words[at + 1 :])
    return Loose(Related(comparison(words[at - 1], words[at]), target), others)


@rule
def _either_outline(*items: Any) -> Junction:
    *words, _, first, joint, second = items
    return Junction("one", (_told(*words, first), _told(*words, second)), joint)


@rule
def _all_different(*items: Any) -> Act:
    verb, *_, number, word, _ = items
    return Act(verb, (Mutual(word, number and Amount(number)),))


RULES.update(
    trailing=itself,
    bearing=lambda word: word._replace(terminal="VALUE"),
    denied_naming=lambda word, thing: Denial(word, Link(None, thing)),
    denied_outline=lambda *items: Denial(items[-2], _told(*items[:-2], items[-1])),
)
