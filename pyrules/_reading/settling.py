"""Choosing among the meanings of ambiguous sentences, by asking Prolog which can hold."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from .._bridge import services
from .._bridge.findings import Findings
from .._bridge.requests import send
from .._english.reading import Reading, Risk
from .._syntax.formulas import Aim, Custom, Formula, any_of, nodes, uses_position
from .._syntax.ledger import Ledger
from .._syntax.text import Level, Refusal, Remark, Span, Statement
from .._syntax.writer import written
from .._terms import Fact, Shown, Term
from .._wording import listed

if TYPE_CHECKING:
    from .._english.reader import Meaning

_MOST_ASKED = 50
_SECONDS_EACH = 2.0


@dataclass
class Ambiguity:
    """A sentence with several meanings, of which the documented default, if any, is the first."""

    statement: Statement
    span: Span
    meanings: list["Meaning"]
    chosen: "Meaning | None" = None
    remarks: list[Remark] = field(default_factory=list)

    @property
    def formula(self) -> Formula:
        """What is certain of it so far."""
        return self.chosen.formula if self.chosen else any_of(m.formula for m in self.meanings)

    @property
    def is_venture(self) -> bool:
        return all(meaning.reading.risk >= Risk.VENTURE for meaning in self.meanings)

    def given(self, other: "Meaning | None") -> Formula:
        """What is certain of it, if another sentence has that meaning."""
        alike = self.agreeing(other.reading) if other and not self.chosen else []
        return any_of(meaning.formula for meaning in alike) if alike else self.formula

    def agreeing(self, other: Reading) -> list["Meaning"]:
        return [meaning for meaning in self.meanings if meaning.reading.agrees_with(other)]

    def defaults(self) -> list["Meaning"]:
        """Those that take every default. One that had none to take is no likelier for that."""
        usual = [meaning for meaning in self.meanings if meaning.reading.is_default]
        return usual if any(meaning.reading.defaults for meaning in usual) else []


class Settler:
    """Settles the ambiguities of one puzzle. A search that is cut short drops no meaning."""

    def __init__(
        self,
        certain: Sequence[Formula],
        ambiguities: Sequence[Ambiguity],
        encode: Callable[[Formula], Term],
        ledger: Ledger,
    ) -> None:
        self.certain, self._can_ask = certain, False
        self.ambiguities, self.encode, self.ledger = ambiguities, encode, ledger

    @cached_property
    def _usable(self) -> list[Formula]:
        """A user's own clues, and aims, are left out. That drops no more meanings."""
        return [f for f in self.certain if not any(isinstance(n, Custom | Aim) for n in nodes(f))]

    @cached_property
    def is_unique(self) -> bool:
        """Whether the clues that were read leave exactly one solution."""
        return bool(self.certain or self.ambiguities) and self._count(2) == 1

    def bears_out(self, risk: Risk, is_repeated: bool) -> bool:
        """Whether a guess stands, in one clue or in several."""
        if risk < Risk.WEAK:
            return True
        if risk == Risk.BOLD:
            return is_repeated and self.is_unique
        return self.is_unique or (risk == Risk.WEAK and is_repeated and self._count(1) != 0)

    def answers(self) -> dict[int, Sequence[Shown]] | None:
        """Those of the questions, by number, or None if they are not found out."""
        if len(self._usable) < len(self.certain):
            return None
        findings = self._send(services.Solve("auto", 2, skip=2, keep=1), self.ledger.facts)
        return None if findings.stopped else dict(findings.answers)

    def rules_out(self, formula: Formula) -> bool:
        """Whether the formula alone is found to have no solution."""
        return Settler([formula], [], self.encode, self.ledger)._count(1) == 0

    def takes(self, formulas: Sequence[Formula]) -> bool:
        """Add the formulas to what is certain, if that is found to leave a solution."""
        trial = Settler([*self.certain, *formulas], self.ambiguities, self.encode, self.ledger)
        if trial._count(1) != 1:
            return False
        self.certain, self._usable, self.is_unique = trial.certain, trial._usable, trial.is_unique
        return True

    def settle(self) -> None:
        """Choose a meaning for each ambiguity, or refuse it."""
        if not self.ambiguities:
            return
        self._can_ask = len(self.ambiguities) <= _MOST_ASKED and self._count(1) != 0
        ventures = [ambiguity for ambiguity in self.ambiguities if ambiguity.is_venture]
        others = [ambiguity for ambiguity in self.ambiguities if not ambiguity.is_venture]
        # Those with no default come first, so that they are settled by proof and not by a guess.
        for ambiguity in sorted(others, key=lambda a: len(a.defaults()) == 1):
            with self.ledger.reading(ambiguity.statement):
                self._choose(ambiguity, self._narrow(ambiguity))
        for ambiguity in ventures:
            self._narrow(ambiguity)
        for ambiguity in ventures:
            self._narrow(ambiguity)
            ambiguity.meanings = self._deciding(ambiguity) or ambiguity.meanings
            with self.ledger.reading(ambiguity.statement):
                self._choose(ambiguity, [])
        is_whole = len(self._usable) == len(self.certain) and not self.ledger.errors
        if self._can_ask and is_whole and not self.is_unique:
            self._offer()

    def _narrow(self, ambiguity: Ambiguity) -> list["Meaning"]:
        """Keep the meanings that agree with those chosen, and return any that leave no solution."""
        for taken in (other.chosen.reading for other in self.ambiguities if other.chosen):
            ambiguity.meanings = ambiguity.agreeing(taken) or ambiguity.meanings
        meanings = ambiguity.meanings
        dropped = [m for m in meanings if self._can_ask and self._count(1, ambiguity, m) == 0]
        if len(dropped) == len(meanings):
            # A default that was taken has left no solution at all.
            self._can_ask = False
            return []
        ambiguity.meanings = [meaning for meaning in meanings if meaning not in dropped]
        return dropped

    def _deciding(self, venture: Ambiguity) -> list["Meaning"]:
        """The meanings that leave one solution, as any other would be refused in the end.

        That tells nothing while another clue is open, whose choice may leave one too.
        """
        unsettled = [a for a in self.ambiguities if not a.chosen and a is not venture]
        is_last = all(len(a.agreeing(m.reading)) < 2 for a in unsettled for m in venture.meanings)
        if not (self._can_ask and is_last and venture.meanings[1:]):
            return []
        return [meaning for meaning in venture.meanings if self._count(2, venture, meaning) == 1]

    def _choose(self, ambiguity: Ambiguity, dropped: list["Meaning"]) -> None:
        left = ambiguity.meanings
        options = ambiguity.defaults() or left
        if len(options) > 1 and ambiguity.is_venture:
            raise Refusal(*max(options[0].reading.doubts, key=lambda d: d.risk).refusal[:3])
        if len(options) > 1:
            ways = listed((f"`{written(meaning.formula)}`" for meaning in options[:3]), "or")
            raise Refusal(f"this can be read as {ways}; write the one you mean", *ambiguity.span)
        ambiguity.chosen = chosen = options[0]
        if len(left) > 1:
            ambiguity.remarks += chosen.reading.defaults
        if len(left) > 1 or not dropped:
            return
        others = listed((f"`{written(meaning.formula)}`" for meaning in dropped[:3]), "or")
        message = f"this was read as `{written(chosen.formula)}`, "
        message += f"since with {others} the puzzle has no solution"
        ambiguity.remarks.append(Remark(message, *ambiguity.span, Level.NOTE))

    def _offer(self) -> None:
        """Point out each other meaning that would leave exactly one solution."""
        for ambiguity in self.ambiguities:
            for meaning in ambiguity.meanings:
                if meaning is not ambiguity.chosen and self._count(2, ambiguity, meaning) == 1:
                    message = (
                        "read another way, this gives the puzzle exactly one solution; if that "
                        f"is meant, write the line `{written(meaning.formula)}` in its place"
                    )
                    ambiguity.remarks.append(Remark(message, *ambiguity.span, Level.NOTE))

    def _count(
        self, limit: int, tried: Ambiguity | None = None, meaning: "Meaning | None" = None
    ) -> int | None:
        """How many solutions there are, up to the limit, or None if that is not found out."""
        formulas = [
            meaning.formula if a is tried and meaning else a.given(meaning)
            for a in self.ambiguities
        ]
        formulas += self._usable
        facts: list[Fact] = [f for f in self.ledger.facts if f[0] in ("category", "shared")]
        facts += [("clue", number, self.encode(f)) for number, f in enumerate(formulas, 1)]
        facts += [("row",)] if any(map(uses_position, formulas)) else []
        findings = self._send(services.Solve("auto", limit, skip=limit, keep=1), facts)
        return findings.found if findings.found == limit or findings.exhausted else None

    def _send(self, service: services.Solve, facts: Sequence[Fact]) -> Findings:
        seconds = min(_SECONDS_EACH, self.ledger.seconds_left() or _SECONDS_EACH)
        return send(service, "logic-grid", facts, (), seconds)
