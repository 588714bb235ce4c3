"""The forms of questions."""

from typing import Any

from ..forms import (
    OTHER_MODE,
    Act,
    Choice,
    Echo,
    Misfit,
    Party,
    Property,
    Proposition,
    Question,
    Statement,
    Thing,
    Token,
    Unread,
    Whether,
    Which,
    Words,
)
from ..lexicon import Verb
from .common import RULES, rule
from .properties import act, helped, reversed_clause


def _be(word: Token) -> Token:
    return word._replace(meaning=Verb("be", "be"))


@rule
def _asking(word: Token, nouns: Words | None, of: Words | None) -> Which:
    return Which(word, (*(nouns or ()), *(of or ())), Echo(word))


@rule
def _asked_object(which: Which, helpers: Words, subject: Thing, deed: Property | None) -> Question:
    if not deed and helpers[0].text in ("has", "have", "had"):
        deed = Act(helpers[0]._replace(meaning=Verb("have", "having")))
    if not deed and helpers[0].meaning != "be":
        raise Misfit(helpers, "{} needs a verb")
    predicate = reversed_clause(subject, helped(helpers, deed or Act(_be(helpers[0]))))
    return Question(which._replace(predicate=predicate))


@rule
def _polar(helper: Token, subject: Party, said: Any) -> Question:
    if helper.meaning not in (None, "be"):
        raise Misfit(helper, "it is not clear what a yes would say of {}")
    if type(said) is not tuple:
        return Question(Whether(Statement(subject, helped((helper,), said))))
    if helper.meaning != "be":
        raise Misfit(helper, "{} needs a verb")
    return Question(Whether(Statement(subject, act(_be(helper), None, None, said))))


@rule
def _which_thing(_: Words | None, *said: Any) -> Question:
    return Question(Choice(said[-1]), said[0].meaning if said[1:] else "must")


@rule
def _supposing(premise: Proposition, question: Question) -> Question:
    if question.premise:
        raise Unread(premise, "this question has two conditions", 'join them with "and"')
    return question._replace(premise=premise)


def _excepted(question: Question) -> Question:
    return question._replace(mode=OTHER_MODE[question.mode or "must"])


RULES.update(
    asked_subject=lambda which, predicate: Question(which._replace(predicate=predicate)),
    whether=lambda proposition: Question(Whether(proposition)),
    supposing_last=lambda question, premise: _supposing(premise, question),
    which_statement=lambda _, word: Question(Choice(), word.meaning),
    all_statements_but=lambda _, word: _excepted(Question(Choice(), word.meaning)),
    all_things_but=lambda *items: _excepted(_which_thing(*items)),
    modal_subject=lambda which, word, deed: Question(which._replace(predicate=deed), word.meaning),
    modal_object=lambda which, word, subject, deed: Question(
        which._replace(predicate=reversed_clause(subject, deed)), word.meaning
    ),
    modal_polar=lambda word, subject, deed: Question(
        Whether(Statement(subject, deed)), word.meaning
    ),
    modal_whether=lambda word, proposition: Question(Whether(proposition), word.meaning),
)
