"""The categories of a puzzle whose statements may be false, and the clues that its speech gives."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from typing import NamedTuple

from .._english.grid import Grid, Honesty
from .._english.labels import singular
from .._english.reading import Reading
from .._english.story.liars import Quota, Roles
from .._english.testimony import teach_testimony
from .._puzzle import Spoken, Testimony
from .._syntax.formulas import (
    Comparison,
    Entity,
    Formula,
    Operation,
    Share,
    Tally,
    Truth,
    Value,
    nodes,
)
from .._syntax.ledger import Ledger
from .._syntax.text import Refusal, Statement, fold
from .._syntax.writer import written
from .._wording import counted
from .categories import Declared
from .found import new_name

_VERDICTS = ("guilty", "innocent")
_NOT_ONE_EACH = (
    "to count who tells the truth, each must make just one statement; or else say who lies, as in "
    '"Knights always tell the truth, and knaves always lie"'
)


class _Said(NamedTuple):
    speaker: Entity
    words: str
    formula: Formula
    statement: Statement


def with_traits(declared: list[Declared], roles: Sequence[str], has_deed: bool) -> list[Declared]:
    """The categories, with one of roles and one of guilt if those are needed and not there."""
    declared = list(declared)
    for name, values in (("Role", tuple(roles)), ("Verdict", _VERDICTS * has_deed)):
        if not any({*map(_plain, own.values)} >= {*values[:2]} for own in declared):
            own_name, statement = new_name([name], declared), declared[0].statement
            declared.append(Declared(own_name, name, values, statement, True, is_found=True))
    return declared


def _plain(value: str) -> str:
    return singular(fold(value))


def teach_speech(grid: Grid, told: Roles | Quota, deed: Sequence[str]) -> None:
    def value(word: str) -> Value | None:
        every = (Value(c.name, text) for c in grid.categories.values() for text in c.values)
        return next((value for value in every if _plain(value.text) == word), None)

    guilty = value(_VERDICTS[0])
    if isinstance(told, Quota):
        teach_testimony(grid, Honesty(guilty=guilty, quota=told), deed)
    else:
        teach_testimony(grid, Honesty(value(told.honest), value(told.lying), guilty), deed)


class Hearing:
    """Gathers the statements of one puzzle."""

    def __init__(self, grid: Grid, honesty: Honesty, ledger: Ledger) -> None:
        self._grid, self._honesty, self._ledger = grid, honesty, ledger
        self._said: list[_Said] = []
        self._counting: list[Statement] = []

    def hear(self, statement: Statement, formula: Formula, reading: Reading) -> None:
        self._counting += [statement] * reading.counts_liars
        if reading.quoted:
            self._said.append(_Said(*reading.quoted, formula, statement))

    def clues(self) -> Iterator[tuple[Statement, Formula]]:
        """Under a quota, one for each speaker: so many of these statements are true."""
        quota, by_speaker = self._honesty.quota, defaultdict(list)
        if not quota:
            return self._check_one_each()
        for each in self._said:
            by_speaker[each.speaker].append(each)
        for speaker, own in by_speaker.items():
            whole = reduce(Statement.joined, dict.fromkeys(each.statement for each in own))
            if len(own) == sum(quota):
                truths = Operation("add", tuple(Truth(each.formula) for each in own))
                yield whole, Comparison("eq", truths, quota[0])
            else:
                message = (
                    f"each makes {sum(quota)} statements, but {written(speaker)} has "
                    f"{counted(len(own), 'sentence')}; give each statement a sentence of its own"
                )
                self._ledger.complain(whole, Refusal(message))

    def _check_one_each(self) -> None:
        """ "Only one is lying" counts statements, unless the story gives everyone a role."""
        has_roles = re.search(r"\b(always|never|knaves?)\b", self._grid.story.lower())
        speakers = Counter(each.speaker for each in self._said)
        if not has_roles and speakers != Counter(self._grid.entities):
            for statement in self._counting:
                self._ledger.complain(statement, Refusal(_NOT_ONE_EACH))

    def testimony(self, keys: Mapping[Statement, int]) -> Testimony:
        honest, _, guilty, _ = self._honesty
        is_binary = honest and len(self._grid.categories[honest.category].values) == 2
        statements = Counter(each.statement for each in self._said)
        speech = {
            keys[statement]: Spoken(
                (speaker.category, speaker.text), words, _is_of_others(speaker, said)
            )
            for speaker, words, said, statement in self._said
            if isinstance(speaker, Value) and statement in keys and statements[statement] == 1
        }
        traits = tuple(value.category for value in (honest, guilty) if value)
        role = (honest.category, honest.text) if honest and is_binary else None
        return Testimony(traits, role, speech)


def _is_of_others(speaker: Value, testified: Formula) -> bool:
    """Whether the speaker's role is in it only once: as what makes the statement true or false."""
    owners = [node.entity for node in nodes(testified) if isinstance(node, Share)]
    are_named = all(isinstance(e, Value) and e.category == speaker.category for e in owners)
    has_tally = any(isinstance(node, Tally) for node in nodes(testified))
    return are_named and owners.count(speaker) == 1 and not has_tally
