"""From a parse to its logical form. Each rule of english.lark has a function of its name here."""

from collections.abc import Callable
from typing import Any

from ..chart import Tree
from ..forms import Token
from . import counts, entities, lists, measures, outlines, properties, propositions, questions
from .common import RULES

__all__ = [
    "RULES",
    "composed",
    "counts",
    "entities",
    "lists",
    "measures",
    "outlines",
    "properties",
    "propositions",
    "questions",
]


def composed(tree: Tree, token_at: Callable[[int], Token]) -> Any:
    (name, children), parts = tree, []
    for child in children:
        parts.append(
            token_at(child) if isinstance(child, int) else child and composed(child, token_at)
        )
    return RULES[name](*parts)
