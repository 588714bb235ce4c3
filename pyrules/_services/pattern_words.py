"""The patterns that solvers know by name, in words."""

from collections.abc import Callable, Sequence
from typing import TypeGuard

from .._bridge.reasons import Changes, Pattern, Places, Values, Why
from .._terms import Label
from .._wording import listed
from .phrasing import Phrasing

_FISH = {2: "X-wing", 3: "swordfish", 4: "jellyfish"}
_WINGS = {2: "XY-wing", 3: "XYZ-wing"}
_OTHERS = {
    "colouring": "colouring",
    "chain": "chain",
    "total": "rule of 45",
    "combination": "combination",
}


def is_pattern(why: Why) -> TypeGuard[Pattern]:
    return technique_of(why) is not None


def technique_of(why: Why) -> str | None:
    match why:
        case ("fish", bases, *_):
            return _FISH[len(bases)]
        case ("wing", _, own, *_):
            return _WINGS[len(own)]
    return _OTHERS.get(why[0])


class PatternWords:
    def __init__(self, say: Phrasing, label: Callable[[Label], str]) -> None:
        self._say, self._label = say, label

    def nudge(self, why: Pattern) -> str:
        """Where to look, without saying what is found there."""
        say, name = self._say, technique_of(why)
        match why:
            case ("fish", bases, *_):
                return (
                    f"Look for {'an' if name == 'X-wing' else 'a'} {name} in {self._labels(bases)}."
                )
            case ("wing", pivot, *_):
                return f"Look for an {name} round {say.name(pivot)}."
            case ("colouring", [(place, value), *_], _):
                return f"Colour the places that are left for {say.values(place, value)}."
            case ("chain", [(place, _), *_], _):
                return f"Look for a chain that starts at {say.name(place)}."
            case ("total", groups, *_):
                return f"Add up the cages of {self._labels(groups)}."
        assert why[0] == "combination"
        return f"Look at the ways to make {self._label(why[1])}."

    def reason(self, why: Pattern) -> str:
        """Whole sentences, up to what is crossed off."""
        name = technique_of(why)
        match why:
            case ("fish", bases, covers, [value]):
                where = f"in {self._labels(bases)}, {value} must lie in"
                return f"{name}: {where} {self._labels(covers)}."
            case ("wing", pivot, own, pincers, values, common, _):
                return f"{name}: {self._wing(pivot, own, pincers, values, common)}"
            case ("colouring", nodes, _):
                return f"{name}: {self._colours(nodes)}"
            case ("chain", nodes, _):
                return f"{name}: {self._chain(nodes)}"
            case ("total", groups, whole, inside, outside, total, _):
                return self._total(groups, whole, inside, outside, total)
        assert why[0] == "combination"
        sums = listed(("+".join(map(str, values)) for values in why[2]), "or")
        return f"{self._label(why[1])} can only be {sums}."

    def _labels(self, labels: Sequence[Label]) -> str:
        """ "Rows 2 and 7", where they differ only in a number."""
        texts = list(map(self._label, labels))
        nouns, _, numbers = zip(*(text.partition(" ") for text in texts), strict=True)
        if texts[1:] and len({*nouns}) == 1 and all(map(str.isdigit, numbers)):
            ending = "es" if nouns[0].endswith("x") else "s"
            return f"{nouns[0]}{ending} {listed(sorted(numbers, key=int))}"
        return listed(texts)

    def _is(self, place: int, values: Values, holds: bool = True) -> str:
        return self._say.fact([place], values, holds)

    def _wing(
        self, pivot: int, own: Values, pincers: Places, values: list[Values], common: Values
    ) -> str:
        cases = (
            f"if it is {self._say.values(pivot, value)}, {self._is(pincer, common)}"
            for pincer, value in zip(pincers, values, strict=True)
        )
        return f"{self._is(pivot, own)}; {', and '.join(cases)}."

    def _colours(self, nodes: Changes) -> str:
        say, (first, value) = self._say, nodes[0]
        places = [place for place, _ in nodes]
        one, other = (say.names(places[start::2]) for start in (0, 1))
        links = f"following the groups in which {say.values(first, value)} has just two places"
        return f"{links}, it is either in {one}, or in {other}."

    def _chain(self, nodes: Changes) -> str:
        (first, *later), last = nodes, nodes[-1]
        links = [self._is(*node, holds=index % 2 == 0) for index, node in enumerate(later)]
        story = f"if {self._is(*first, holds=False)}, then {'; '.join(links)}"
        return f"{story}. Either {self._is(*first)}, or {self._is(*last)}."

    def _total(
        self, groups: list[Label], whole: int, inside: Places, outside: Places, total: int
    ) -> str:
        def added(places: Places) -> str:
            return " + ".join(map(self._say.name, places))

        left = f"{added(inside)} = {total}" if inside else f"{added(outside)} = {-total}"
        if inside and outside:
            more, less = (inside, outside) if total >= 0 else (outside, inside)
            left = f"{added(more)} = {added(less)}" + f" + {abs(total)}" * bool(total)
        verb = "add" if groups[1:] else "adds"
        sums = f"{self._labels(groups)} {verb} up to {whole}, so by the cages there, {left}"
        return f"Rule of {whole // len(groups)}: {sums}."
