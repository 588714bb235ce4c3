"""The answers to a program's asks, in the order in which their values were declared."""

from collections.abc import Mapping, Sequence

from .._puzzle import Ask, Outline
from .._results import Answer
from .._terms import Shown


def asked(question: str, ask: Ask, outline: Outline, rows: Sequence[Sequence[Shown]]) -> Answer:
    if ask.form == "truth":
        return Answer(question, "Yes" if rows else "No", bool(rows))
    if ask.form == "value":
        return Answer(question, str(rows[0][0]), rows[0][0]) if rows else Answer(question, "none")
    ranks = [_ranks({row[n] for row in rows}, own, outline) for n, own in enumerate(ask.sets)]
    ordered = sorted(map(tuple, rows), key=lambda row: [*map(dict.__getitem__, ranks, row)])
    text = "; ".join(", ".join(map(str, row)) for row in ordered)
    return Answer(question, text or "none", tuple(ordered))


def _ranks(values: set[Shown], own: str, outline: Outline) -> dict[Shown, int]:
    """By the set that the ask names; else the largest that has them all; else as declared."""
    sets: Mapping[str, Sequence[Shown]] = outline.sets
    homes = [sets[own]] if own else sorted(sets.values(), key=len, reverse=True)
    order = next((members for members in homes if values <= set(members)), None)
    if order is None:
        names = [member for members in sets.values() for member in members]
        numbers = sorted(value for value in values if isinstance(value, int))
        order = [*dict.fromkeys([*numbers, *names])]
    return {value: rank for rank, value in enumerate(order)}
