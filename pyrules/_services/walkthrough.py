"""The explanation as a page needs it: what each step fills in, rests on, and speaks of.

The page has no reasoner. With this, play/hints.js can still start from the player's position.
"""

import math
import re
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

from .._bridge.findings import Deduction, Findings, Need
from .._bridge.reasons import Why
from .._bridge.requests import ask, puzzle_budget
from .._deadline import allowance
from .._drawing.citing import Citations
from .._drawing.inputs import EMPTY, Input, Tick, Wall
from .._drawing.scene import Scene
from .._drawing.shapes import Point
from .._errors import LimitError
from .._layout import Layout
from .._terms import Label, Shown
from .narration import Narrator

_LABELS = ("clue", "sited", "given", "rule", "implied")


class _Step(NamedTuple):
    text: str
    rung: int
    """0 for the givens, which need no telling."""
    decides: Sequence[tuple[int, Shown]]
    """Inputs, by their index, and what they hold."""
    clues: Sequence[int] = ()
    removes: Sequence[tuple[int, list[int]]] = ()
    follows: Sequence[tuple[int, list[int]]] = ()
    """The removals that are plain to one who has entered what the step decides."""
    needs: Sequence[tuple[int, list[int]]] = ()
    """As a `Need`, with the number of a group for its places."""
    about: Sequence[int] = ()
    """The inputs of the rules that it cites."""
    spots: Sequence[Point] = ()
    """Where the clues that it cites are printed."""


def walkthrough(scene: Scene, inputs: Sequence[Input]) -> dict[str, Any]:
    """As many steps as there is time for."""
    puzzle, seconds = scene.layout.puzzle, allowance(None)
    timeout = seconds and seconds * 0.6
    with puzzle_budget(timeout):
        findings = ask("walkthrough", puzzle, timeout)
    if not findings.steps:
        return {"steps": [], "groups": [], "settles": [], "denies": []}
    walk = _Walk(scene, inputs, findings)
    end = time.monotonic() + (allowance(None) or math.inf) * 0.75
    with suppress(LimitError):
        walk.take_evident()
        for deduction, needs in walk.deductions():
            if time.monotonic() > end:
                break
            walk.take(deduction, needs)
    return {
        "steps": [step._asdict() for step in walk.steps],
        "groups": list(walk.groups),
        "settles": walk.settles,
        "denies": walk.denies,
    }


class _Walk:
    def __init__(self, scene: Scene, inputs: Sequence[Input], findings: Findings) -> None:
        self.inputs, self.findings = inputs, findings
        self.layout = Layout(scene.layout.puzzle, findings)
        self.narrator, self.citations = Narrator(self.layout), Citations(scene)
        self.steps: list[_Step] = []
        self.groups: dict[tuple[int, ...], int] = {}
        """Lists of places, each under a number, as many steps have the same."""
        self.scopes: dict[Label, list[frozenset[int]]] = defaultdict(list)
        self.peers: dict[int, list[frozenset[int]]] = defaultdict(list)
        for label, places in findings.scopes:
            self.scopes[label].append(scope := frozenset(places))
            for place in places:
                self.peers[place].append(scope)
        self.showing: dict[int, list[int]] = defaultdict(list)
        for index, one in enumerate(inputs):
            for place in one.places:
                self.showing[place].append(index)
        self.denies = self._denials()
        """For each tick, the values that its cross takes from their places."""
        self.settles = [
            [place for place, _ in denied] if isinstance(one, Tick | Wall) else one.places
            for one, denied in zip(inputs, self.denies, strict=True)
        ]
        """For each input, the places that are known once it is filled in."""
        self.shown = {place for places in self.settles for place in places}
        for index, denied in enumerate(self.denies):
            for place, _ in denied:
                self.showing[place].append(index)
        self.undecided = set(range(len(inputs)))
        self.singles = {place for step in findings.steps for place in _singles(step.why)}
        """The places that a later step has yet to name as having one value left."""

    def _denials(self) -> list[list[tuple[int, int]]]:
        variables, say = self.layout.variables, self.narrator.say
        pairs = defaultdict(list)
        for place, variable in variables.items():
            for value in range(variable.low, variable.high + 1) if variable.partners else ():
                [partner] = say.partners(place, [value])
                pairs[frozenset((variable.name, ":".join(partner)))].append((place, value))

        def denied(tick: Tick) -> Iterator[tuple[int, int]]:
            yield from pairs.get(frozenset(tick.ends), ())
            for term, other in ((tick.x, tick.y), (tick.y, tick.x)):
                if isinstance(term, tuple) and isinstance(other, int):
                    yield term[1], other
                elif isinstance(term, tuple) and isinstance(other, tuple):
                    fixed = variables[other[1]]
                    yield from [(term[1], fixed.low)] * (fixed.low == fixed.high)

        return [list(denied(one)) if isinstance(one, Tick) else [] for one in self.inputs]

    def deductions(self) -> Iterator[tuple[Deduction, list[Need]]]:
        """Singles come one at a time, so that a hint gives away just one."""
        for deduction, needs in zip(self.findings.steps, self.findings.needs, strict=False):
            if not (places := _singles(deduction.why)):
                yield deduction, needs
                continue
            crossed = defaultdict(list)
            for other, values in deduction.crossed:
                causes = (p for p in places if self._rules_out(p, other, values))
                crossed[next(causes, places[-1])].append((other, values))
            for place in places:
                single = deduction._replace(why=("singles", [place]), crossed=crossed[place])
                yield single, [([place], [])]

    def _rules_out(self, place: int, other: int, values: list[int]) -> bool:
        is_peer = any(other in scope for scope in self.peers[place])
        return is_peer and self.narrator.left[place] == set(values)

    def take_evident(self) -> None:
        """What has no choice from the start, which the reasoner takes no step for."""
        told = defaultdict(list)
        for index, one in enumerate(self.inputs):
            content = self._content(index)
            if content is None or content == EMPTY or self.singles & {*one.places}:
                continue
            if isinstance(one, Wall):
                text = "No region can have the cells on both sides, so a wall stands between them."
            else:
                place = one.places[0]
                fact = self.narrator.say.fact([place], sorted(self.narrator.left[place]), True)
                text = f"The rules leave no choice: {fact}."
            told[text].append((index, content))
            self.undecided.remove(index)
        self.steps += [_Step(text, 1, decides) for text, decides in told.items()]

    def take(self, deduction: Deduction, needs: list[Need]) -> None:
        rung, why, keys, own, crossed = deduction
        text = self.narrator.step(deduction).text
        named = {*_singles(why), *(place for place, _ in own)}
        self.singles -= {*_singles(why)}
        decides = list(self._decide(named, {place for place, _ in crossed}))
        labels = list(dict.fromkeys(_labels(why)))
        about = {place for label in labels for place in self._scope(label, named, len(labels))}
        follows = [*crossed, *(change for change in own if change[0] not in self.shown)]
        spots = (self.citations.spots(label, self._scope(label, named, 1)) for label in labels)
        step = _Step(
            self._for_page(text),
            0 if why == "givens" else rung,
            decides,
            clues=keys,
            removes=[change for change in own if change[0] in self.shown],
            follows=follows,
            needs=[(self._group(places), values) for places, values in needs],
            about=sorted({index for place in about for index in self.showing[place]}),
            spots=list(chain(*spots)),
        )
        self.steps.append(step)

    def _decide(self, named: set[int], crossed: set[int]) -> Iterator[tuple[int, Shown]]:
        touched = {index for place in named | crossed for index in self.showing[place]}
        for index in sorted(touched & self.undecided):
            content = self._content(index)
            places = {*self.inputs[index].places, *self.settles[index]}
            # A value that is merely the last one left belongs to the step that says so.
            is_early = content != EMPTY and not places & named and places & self.singles
            if content is not None and not is_early:
                self.undecided.remove(index)
                yield index, content

    def _content(self, index: int) -> Shown | None:
        one, left = self.inputs[index], self.narrator.left
        for place, value in self.denies[index]:
            if value not in left[place] or len(left[place]) == 1:
                return one.marks[0] if value in left[place] else EMPTY
        return one.decided(left)

    def _scope(self, label: Label, named: set[int], labels: int) -> frozenset[int]:
        """The part of a rule that a step uses; nothing, if it is too much to point at."""
        pieces = self.scopes.get(label, [])
        used = pieces if len(pieces) == 1 else [piece for piece in pieces if piece & named]
        scope = frozenset().union(*used)
        is_all = len(scope) * labels > max(len(self.shown) // 2, 9)
        return frozenset() if is_all or self.layout.puzzle.categories else scope

    def _group(self, places: list[int]) -> int:
        return self.groups.setdefault(tuple(places), len(self.groups))

    def _for_page(self, text: str) -> str:
        """A player sees the clues, but not the lines of the file."""
        clues = {clue.line: clue.text.rstrip(".") for clue in self.layout.puzzle.clues}
        text = re.sub(r"`([^`]*)`", r"“\1”", text)
        return re.sub(
            r"the clue on line (\d+)",
            lambda found: f"“{clues[line]}”" if (line := int(found[1])) in clues else found[0],
            text,
        )


def _singles(why: Why) -> list[int]:
    return why[1] if why != "givens" and why[0] == "singles" else []


def _labels(term: object) -> Iterator[Label]:
    """Those that a reason names, at any depth."""
    if isinstance(term, tuple) and term and term[0] in _LABELS:
        yield term
    elif isinstance(term, tuple | list):
        for part in term:
            yield from _labels(part)
