"""From a parse to its logical form. Each rule of english.lark has a function of its name here."""

from collections.abc import Callable
from typing import Any

from ..chart import Leaf, Node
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


def composed(tree: Node | Leaf, token_at: Callable[[Leaf], Token]) -> Any:
    if isinstance(tree, Node):
        return RULES[tree.rule](*[child and composed(child, token_at) for child in tree.children])
    return token_at(tree)
