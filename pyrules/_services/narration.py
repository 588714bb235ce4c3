"""Putting the reasoner's steps into plain English. prolog/services/reasoning/ has their terms."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import cast

from .._bridge.findings import Deduction
from .._bridge.reasons import Changes, Failure, Ground, Proof, Reason, Why
from .._deadline import in_time
from .._layout import Layout
from .._puzzle import line_of
from .._results import Step
from .._terms import Label, Shown
from .._wording import listed
from .graph_words import graph_reason
from .pattern_words import PatternWords, is_pattern, technique_of
from .phrasing import Phrasing
from .speech_words import reasoned, utterances

# A player's notes are clues on the lines from here on.
NOTES = 10**9

Left = dict[int, frozenset[int]]

_TECHNIQUES = {
    "singles": "single",
    "only_place": "only place",
    "naked": "subset",
    "hidden": "subset",
    "overlap": "overlap",
    "carried": "carrying over",
    "parted": "nothing in common",
    "impossible": "impossible",
}
_MOST_MERGED = 4
_SUBSETS = {1: "single", 2: "pair", 3: "triple", 4: "quad"}
_BY_RUNG = {2: "two together", 3: "contradiction", 4: "case split"}
_CODE = re.compile(r"\w[(:]\S|[=!]=")
_NUMBER = re.compile(r"\W*(?:clue|hint)?\s*#?(\d+)\s*[.):\]]", re.IGNORECASE)


class Narrator:
    """Words each step in turn, keeping track of the values that are left."""

    def __init__(self, layout: Layout) -> None:
        self.layout, self.say = layout, Phrasing(layout)
        self._clues = layout.puzzle._clues_by_key()
        self._on_line = Counter(clue.line for clue in layout.puzzle.clues)
        self._patterns = PatternWords(self.say, self._label)
        self._said = utterances(layout, self.say)
        self.left: Left = {
            place: _values_between(v.low, v.high)
            for place, v in layout.variables.items()
            if v.high - v.low < 4096
        }

    def tell(self, deductions: Sequence[Deduction], merged: list[Step]) -> None:
        """Add the steps while there is time, merging a run of singles or of one rule."""
        pieces = 0
        before: Why = "givens"
        for deduction in in_time(deductions, "while the steps were worded"):
            step, joint = self.step(deduction), self._joint(before, deduction.why)
            if joint and pieces < _MOST_MERGED:
                merged[-1], pieces = _joined(merged[-1], joint, step), pieces + 1
            else:
                merged.append(step)
                pieces = 1
            before = deduction.why

    def _joint(self, before: Why, why: Why) -> str | None:
        """The words that lead from one step to the next, if they can be told as one."""
        if why[0] == before[0] == "unit" and why[1] == before[1] and not self._said:
            return ". Also,"
        if why[0] == before[0] == "singles":
            return ";"
        if why[0] == "singles" and before != "givens" and self.say.is_grid:
            return ". That leaves one way:"
        return None

    def step(self, deduction: Deduction) -> Step:
        rung, why, keys, own, crossed = deduction
        text = self._text(why, own)
        removes, crosses = [], []
        for place, values in [*own, *crossed]:
            variable = self.layout.variables[place]
            if variable.partners:
                crosses += [(variable.name, ":".join(e)) for e in self.say.partners(place, values)]
            else:
                removes += [(variable.name, variable.shown(value)) for value in values]
            self.left[place] -= set(values)
        if why == "givens":
            technique = "givens"
        elif why[0] == "refuted" and why[1][4][0] != "cases":
            technique = _BY_RUNG[min(rung, 3)]
        elif why[0] == "unit" or why[0] == "law":
            technique = "clue" if why[1][0] in ("clue", "sited") else "rule"
        else:
            technique = technique_of(why) or _TECHNIQUES.get(why[0]) or _BY_RUNG[rung]
        lines = dict.fromkeys(line for line in map(line_of, keys) if line < NOTES)
        return Step(
            text, technique, rung, tuple(lines), tuple(removes), tuple(crosses), tuple(keys)
        )

    def nudge(self, why: Reason) -> str:
        """Where to look, without saying what is found there."""
        match why:
            case ("singles", [place, *_]):
                return f"Look at what is left for {self.say.name(place)}."
            case ("refuted", ("proof", place, *_)) | ("searched", place, *_):
                return f"Try each possibility for {self.say.name(place)}, and see which fails."
            case ("law", label, (_, _, _, [where, *_])):
                return f"Look at {where}, and think of {self._label(label)}."
            case ("carried" | "parted", place, value, name):
                return f"Look at what is left under {name} for {self._both(place, value)}."
            case ("overlap", first, second, _):
                return f"Look at where {self._label(first)} meets {self._label(second)}."
        if is_pattern(why):
            return self._patterns.nudge(why)
        return f"Look at {self._label(cast('Label', why[1]))}."

    def _label(self, label: Label) -> str:
        if label[0] != "clue":
            which = label[-1]
            usual = {"given": f"the given {which}", "implied": "the rules as a whole"}
            return usual.get(label[0], which)
        key = label[1]
        if line_of(key) >= NOTES:
            return "your note"
        if key in self.layout.clue_names:
            return self.layout.clue_names[key]
        if key in self._said:
            return self._said[key].name
        clue = self._clues[key]
        is_alone = self._on_line[clue.line] == 1
        if is_alone and (number := _NUMBER.match(self.layout.puzzle._program.lines[clue.line])):
            return f"clue {number[1]}"
        is_quoted = not is_alone or (len(clue.text) < 40 and not _CODE.search(clue.text))
        return f"`{clue.text.rstrip('.')}`" if is_quoted else f"the clue on line {clue.line}"

    def _law(self, label: Label, ground: Ground) -> str:
        return graph_reason(self._label(label), *ground[1:])

    def _is(self, place: int, values: Iterable[int]) -> str:
        return self.say.fact([place], sorted(values), True)

    def _outcome(self, changes: Changes, left: Left) -> str:
        """What the changes come to. `left` is as it was before them, and is brought up to date."""
        lost: Left = defaultdict(frozenset)
        for place, values in changes:
            lost[place] |= set(values)
        # Variables go together by what their values are shown as.
        facts: dict[tuple[bool, frozenset[Shown], str | None], list[int]] = defaultdict(list)
        told = {}
        for place, gone in lost.items():
            left[place] -= gone
            holds = len(left[place]) <= len(gone)
            told[place] = sorted(left[place] if holds else gone)
            variable = self.layout.variables[place]
            facts[holds, frozenset(map(variable.shown, told[place])), variable.partners] += [place]
        ordered = sorted(facts.items(), key=lambda fact: not fact[0][0] or len(fact[0][1]) > 1)
        said = [self.say.fact(places, told[places[0]], holds) for (holds, *_), places in ordered]
        return "; ".join(said) if len(said) > 2 else ", and ".join(said)

    def _text(self, why: Why, changes: Changes) -> str:
        say = self.say

        def said(some: Changes) -> str:
            return self._outcome(some, {place: self.left[place] for place, _ in some})

        outcome = "" if why[0] == "impossible" else said(changes)
        if is_pattern(why):
            return f"{_capitalised(self._patterns.reason(why))} So {outcome}."
        match why:
            case ("unit", ("clue", int(key)), *_) if key in self._said:
                return _capitalised(reasoned(self._said[key], changes, self.left, say, said))
            case "givens":
                return "Enter the givens, and cross off the values that they rule out."
            case ("singles", places):
                facts = listed(self._is(place, self.left[place]) for place in places)
                return f"By elimination, {facts}."
            case ("only_place", label, place, value):
                return f"{_capitalised(self._only_place(label, place, value))}."
            case ("unit", label, *_):
                return f"By {self._label(label)}, {outcome}."
            case ("carried", place, value, _):
                return f"{_capitalised(self._carried(place, value, changes, dict(self.left)))}."
            case ("parted", place, value, name):
                return f"Nothing under {name} fits {self._both(place, value)}. So {outcome}."
            case ("law", label, ground):
                return f"{_capitalised(self._law(label, ground))}, so {outcome}."
            case ("naked" | "hidden" as name, label, places, shared):
                values = say.values(places[0], shared, "and")
                reason = f"{say.names(places)} must take {values} between them"
                if name == "hidden":
                    reason = f"only {say.names(places)} can take {values}"
                if say.is_grid:
                    return f"{_capitalised(reason)}. So {outcome}."
                title = f"{name.capitalize()} {_SUBSETS[len(shared)]}"
                return f"{title}: in {self._label(label)}, {reason}. So {outcome}."
            case ("overlap", first, second, confined):
                values = say.values(changes[0][0], confined)
                where = f"in {self._label(first)}, {values} must lie in {self._label(second)}"
                return f"Pointing: {where}. So {outcome}."
            case ("refuted", ("proof", place, *_) as proof):
                story = self._proof(proof, dict(self.left), "")
                gap = "\n" if "\n" in story else " "
                return f"{story}{gap}So {outcome}."
            case ("searched", place, value, _):
                start = f"Suppose {self._is(place, value)}. Every way of going on fails"
                return f"{start}, in more cases than are worth listing. So {outcome}."
        return f"But now {self._failure(cast('Failure', why[1]))}, so there is no solution."

    def _both(self, place: int, value: list[int]) -> str:
        return f"both {self.say.name(place)} and {self.say.values(place, value)}"

    def _carried(self, place: int, value: list[int], changes: Changes, left: Left) -> str:
        """What is crossed off for one of a pair; and then whatever else that settles."""
        variables = self.layout.variables
        pair = {variables[place].entry, *self.say.partners(place, value)}
        own = [change for change in changes if variables[change[0]].entry in pair]
        said = [self._outcome(own, left)] if own else []
        others = sorted((c for c in changes if c not in own), key=lambda change: change[1])
        for values, group in groupby(others, key=lambda change: change[1]):
            said.append(self.say.fact([changed for changed, _ in group], values, False))
        for changed, values in others:
            left[changed] -= set(values)
        settled = [
            self._is(changed, left[changed]) for changed, _ in others if len(left[changed]) == 1
        ]
        result = f", so {listed(settled)}" if settled else ""
        return f"as {self._is(place, value)}, {', and '.join(said)}{result}"

    def _only_place(self, label: Label, place: int, value: list[int]) -> str:
        values = self.say.values(place, value)
        if self.say.is_grid and label[0] == "rule" and not self.layout.has_row:
            return (
                f"nothing else under {label[1]} is left for {values}, so {self._is(place, value)}"
            )
        if self.say.is_grid and label[0] == "rule":
            return f"no other {label[1].lower()} is left for {values}, so {self._is(place, value)}"
        return f"in {self._label(label)}, only {self.say.name(place)} can be {values}"

    def _proof(self, proof: Proof, left: Left, indent: str) -> str:
        _, place, value, events, end = proof
        left[place] = frozenset(value)
        told, links = {place}, []
        for _, why, changes in events:
            if why[0] == "unit" or why[0] == "law":
                lead = (
                    f"{self._law(*why[1:])}, so"
                    if why[0] == "law"
                    else f"by {self._label(why[1])},"
                )
                links.append(f"{lead} {self._outcome(changes, left)}")
                told |= {changed for changed, _ in changes if len(left[changed]) == 1}
                continue
            if why[0] == "carried":
                links.append(self._carried(why[1], why[2], changes, left))
                continue
            if why[0] == "only_place":
                links.append(self._only_place(*why[1:]))
                told.add(why[2])
                left[why[2]] = frozenset(why[3])
            elif why[1] not in told:
                links.append(self._is(why[1], why[2]))
                told.add(why[1])
            self._outcome(changes if why[0] == "settled" else [], left)
        text = f"{indent}Suppose {self._is(place, value)}."
        text += f" Then {'; '.join(links)}." if links else ""
        if end[0] != "cases":
            return f"{text} But {'now' if links else 'then'} {self._failure(end)}."
        cases = (self._proof(case, dict(left), indent + "  ") for case in end[2])
        return "\n".join([f"{text} Now each case of {self.say.name(end[1])} fails:", *cases])

    def _failure(self, why: Failure) -> str:
        match why:
            case ("clash", _, first, second, value):
                both = self.say.values(first, value)
                return f"{self.say.name(first)} and {self.say.name(second)} both need {both}"
            case ("unmatched", place, value, name):
                return f"nothing under {name} fits {self._both(place, value)}"
            case ("unlawful", label, ground):
                return self._law(label, ground)
            case ("crowded", label, places, values):
                variable = self.layout.variables[places[0]]
                lost = sorted({*range(variable.low, variable.high + 1)} - {*values})
                if lost and variable.high - variable.low + 1 == len(places):
                    homeless = self.say.values(places[0], lost)
                    return f"nothing in {self._label(label)} can take {homeless}"
                return f"too few values are left for {self._label(label)}"
        return f"{self._label(why[1])} cannot hold"


def _joined(first: Step, joint: str, second: Step) -> Step:
    """The second loses its opening, such as "By elimination, "."""
    return replace(
        first,
        text=f"{first.text[:-1]}{joint} {second.text.split(', ', 1)[-1]}",
        clues=tuple(sorted({*first.clues, *second.clues})),
        removes=first.removes + second.removes,
        crosses=first.crosses + second.crosses,
        _keys=first._keys + second._keys,
    )


@lru_cache(maxsize=16)
def _values_between(low: int, high: int) -> frozenset[int]:
    return frozenset(range(low, high + 1))


def _capitalised(text: str) -> str:
    return text if re.match(r"r\d+c\d", text) else text[0].upper() + text[1:]
