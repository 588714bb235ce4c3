"""Formulas that no one would mean, and that so show a wrong parse."""

from collections.abc import Sequence
from itertools import combinations

from .._syntax.formulas import (
    Comparison,
    Connective,
    Formula,
    Measure,
    Node,
    Relation,
    Truth,
    Value,
    conjuncts,
    negated,
    nodes,
)
from .forms import Misfit, Unread


def check_sense(whole: Formula, form: object) -> None:
    """Refuse the formula of a sentence, if a part of it could never hold."""
    if isinstance(whole, Relation) and not _is_reflexive(whole):
        return
    parts = list(nodes(whole))
    outcomes = [n.parts[1] for n in parts if isinstance(n, Connective) and n.name == "if"]
    for together in map(conjuncts, (whole, *outcomes)):
        is_alone = together == (whole,)
        if not is_alone and (any(map(_is_clash, together)) or _is_contradiction(together)):
            raise Misfit(form, "{} ties two values of a category to one entity")
    if _has_dead_choice(conjuncts(whole)):
        raise Unread(form, "one of the choices in {} cannot hold, as it was read", "split the clue")
    counted = {id(n) for truth in parts if isinstance(truth, Truth) for n in nodes(truth)}
    if any(_is_reflexive(node) and id(node) not in counted for node in parts):
        raise Misfit(form, "{} compares an entity with itself", "name the other")


def has_clash(formula: Formula) -> bool:
    """Whether one of its alternatives is that two values of a category are one entity."""
    choices = (n for n in nodes(formula) if isinstance(n, Connective) and n.name in ("or", "xor"))
    return any(_is_clash(part) for choice in choices for part in choice.parts)


def _is_clash(formula: Formula) -> bool:
    """Whether it says that two values of one category are one entity."""
    match formula:
        case Relation("same", (Value() as first, Value() as second)):
            return first.category == second.category and first != second
    return False


def _is_contradiction(parts: Sequence[Formula]) -> bool:
    """As "Al has tea and his wife has wine" would be, if the couple were one entity."""
    related = [part for part in parts if isinstance(part, Relation)]
    had = [part.entities for part in related if part.name == "same"]
    return (
        any(negated(part) in parts for part in related)
        or any(part.name == "differ" and part.entities[::-1] in had for part in related)
        or any(
            a == c and _is_clash(Relation("same", (b, d)))
            for (a, b), (c, d) in combinations(had, 2)
        )
    )


def _has_dead_choice(parts: Sequence[Formula]) -> bool:
    """As "has the hat for $20 or the coat" would, if the choice were of the $20 and the coat."""
    choices = (p for p in parts if isinstance(p, Connective) and p.name in ("or", "xor"))
    return len(parts) > 1 and any(
        _is_clash(option) or _is_contradiction([*parts, option])
        for choice in choices
        for option in choice.parts
    )


def _is_reflexive(node: Node) -> bool:
    """Whether it places an entity against itself, as a wrong choice for "his" would."""
    if isinstance(node, Comparison):
        return node.left == node.right and isinstance(node.left, Measure)
    if not isinstance(node, Relation) or node.name in ("same", "differ"):
        return False
    return len(set(node.entities)) < len(node.entities)
