"""The categories of a riddle that has no category lines."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .. import _limits
from .._english.labels import singular
from .._english.story.liars import speakers
from .._english.story.lists import Listing, Told, count_of, told_in
from .._english.story.scene import pattern, skeleton
from .._english.story.telling import Found, category_of
from .._english.words import Word, split
from .._syntax.ledger import Ledger
from .._syntax.statements import is_formal
from .._syntax.text import Level, Refusal, Remark, Statement, fold
from .._wording import counted
from .categories import Declared
from .options import Lettered
from .paragraphs import sentences_of

_ROW_SIZE = re.compile(r"\b[Tt]here (?:are|were) (\w+) (?:\w+ )?houses\b")


class Sentence(NamedTuple):
    statement: Statement
    parts: list[Told]
    """Those between its semicolons. A formal rule has none."""
    lists: list[tuple[Listing, Found]]


def sentences_in(statements: Sequence[Statement]) -> Iterator[Sentence]:
    """A statement with a number or a bullet is kept whole."""
    for statement in statements:
        if isinstance(statement, Lettered) or is_formal(statement.text):
            yield Sentence(statement, [], [])
            continue
        for own in [statement] if statement.marked else sentences_of(statement):
            parts = list(told_in(own.text))
            every = ((x, category_of(x, own.text)) for part in parts for x in part.listings)
            yield Sentence(own, parts, [(listing, found) for listing, found in every if found])


def found_categories(
    sentences: Sequence[Sentence], roles: Sequence[str] | None, ledger: Ledger
) -> list[Declared]:
    """From the lists; or else, among liars, from who speaks; or else from the clues themselves."""
    statements = [sentence.statement for sentence in sentences]
    if declared := _listed(sentences, roles):
        _check_sizes(declared, ledger)
        if roles is None:
            _check_one_each(statements, declared, ledger)
    elif roles is None:
        declared = _implied(statements, ledger)
    elif len(names := speakers([statement.text for statement in statements], roles)) > 1:
        declared = [Declared("Name", "Name", tuple(names), statements[0], is_found=True)]
    is_large = any(len(category.values) > _limits.VALUES for category in declared)
    return [] if is_large or len(declared) > _limits.CATEGORIES else declared


def new_name(names: Sequence[str], declared: Sequence[Declared]) -> str:
    """The first of the names that is free, or else that with a number."""
    taken = {category.name for category in declared}
    numbered = (f"{names[0]} {number}" for number in range(2, len(taken) + 3))
    return next(name for name in (*names, *numbered) if name and name not in taken)


def _listed(sentences: Sequence[Sentence], roles: Sequence[str] | None) -> list[Declared]:
    """A category for each list of new values, in a sentence that names no earlier one."""
    lists: list[tuple[Found, Statement]] = []
    seen = set[str]()
    for statement, _, own in sentences:
        for listing, found in own:
            values = set(map(fold, found.values))
            names = {word.text for word in (*listing.before, *listing.after) if word.capital}
            is_sure = (
                len(values) > 2
                or (found.is_counted and "true" not in values)
                or found.name == "Name"
            )
            if {*map(singular, values)} <= {*(roles or ())}:
                found, is_sure = found._replace(name="Role"), listing.form == "each_one"
            # A number may be in two categories, and A is a word as well as a name.
            words = {value for value in values if value[0].isalpha()}
            if (
                is_sure
                and len(values) == len(found.values)
                and seen.isdisjoint(words | names - {"a"})
            ):
                _join(lists, found, statement)
                seen |= words
    sizes = {len(found.values) for found, _ in lists if not found.is_loose}
    lists = [
        (found, statement)
        for found, statement in lists
        if not found.is_loose
        or (len(found.values) in sizes and _is_used(found, statement, sentences))
    ]
    declared: list[Declared] = []
    for found, statement in lists:
        nouns = " ".join(found.nouns)
        name = new_name([found.name, nouns.capitalize()], declared)
        label = nouns if nouns and found.name != "Name" else found.name
        declared.append(Declared(name, label, found.values, statement, is_found=True))
    return declared


def _is_used(found: Found, statement: Statement, sentences: Sequence[Sentence]) -> bool:
    """ "A lesson in tact, wit and grace" gives no category unless a clue speaks of one."""
    others = fold(" ".join(s.statement.text for s in sentences if s.statement != statement))
    return any(fold(value) in others for value in found.values)


def _join(lists: list[tuple[Found, Statement]], found: Found, statement: Statement) -> None:
    """The men and the women are one category."""
    for index, (other, place) in enumerate(lists):
        if found.sex and other.sex and found.sex != other.sex:
            lists[index] = Found(other.name, other.values + found.values), place
            return
    lists.append((found, statement))


def _implied(statements: Sequence[Statement], ledger: Ledger) -> list[Declared]:
    """The groups that the clues' words fall into. A value that none of them names is "?"."""
    from .._english.story.implied import UNNAMED, grouped, size_of, uses_in

    said = [s for s in statements if not is_formal(s.text)][: _limits.UNLISTED_CLUES]
    groups = grouped(list(uses_in([statement.text for statement in said])))
    if len(groups) < 2:
        return []
    stated = _ROW_SIZE.search(" ".join(statement.text for statement in statements))
    size = (stated and count_of(Word(stated[1].lower(), 0, 0))) or size_of(groups)
    declared = [
        Declared(name, name, (*own, *[UNNAMED] * (len(own) + 1 == size)), said[0], is_found=True)
        for name, own in groups.items()
    ]
    values = [fold(value) for own in groups.values() for value in own]
    if any(len(category.values) != size for category in declared) or len({*values}) < len(values):
        cause = "this puzzle declares no categories, and its clues do not settle them"
        ledger.complain(said[0], _asking_for_lines(cause, declared))
    return declared


def _asking_for_lines(cause: str, declared: Sequence[Declared]) -> Refusal:
    found = "; ".join(f"`{category.line}`" for category in declared)
    remedy = "Correct those lines, and put them above the clues"
    return Refusal(f"{cause}; what was found is {found}. {remedy}")


def _check_sizes(declared: Sequence[Declared], ledger: Ledger) -> None:
    [(size, _)] = Counter(len(category.values) for category in declared).most_common(1)
    for category in [each for each in declared if len(each.values) != size][:1]:
        cause = f"this lists {counted(len(category.values), 'value')}, but another list has {size}"
        ledger.complain(category.statement, _asking_for_lines(cause, declared))


def _check_one_each(
    statements: Sequence[Statement], declared: Sequence[Declared], ledger: Ledger
) -> None:
    """Only a test with options plays on the fact that several might share a value."""
    size = len(declared[0].values)
    said = [skeleton(split(statement.text), size) for statement in statements]
    has_options = any(isinstance(statement, Lettered) for statement in statements)
    if has_options and not declared[1:] and not any(map(pattern("orders").search, said)):
        cause = "the story does not say that they stand in one order"
        ledger.complain(declared[0].statement, _asking_for_lines(cause, declared))
    if not declared[1:] or ledger.errors or any(map(pattern("one_each").search, said)):
        return
    statement = declared[1].statement
    cause = f"the story does not say that each has a different {declared[1].name.lower()}"
    if has_options:
        ledger.complain(statement, _asking_for_lines(cause, declared))
    else:
        message = f"{cause}, but that was assumed"
        ledger.remark(statement, [Remark(message, 0, len(statement.text), Level.ASSUMPTION)])
