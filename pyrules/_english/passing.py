"""Which words may be passed over, in a sentence that has no meaning otherwise."""

from collections.abc import Sequence
from typing import Any

from .chart import Edge, grammar
from .grid import Grid
from .lexicon import Verb, lexicon
from .mentions import Mention
from .quantities import scan


def passing_edges(
    word: str, found: Sequence[tuple[Edge, Any]], is_mention: bool, grid: Grid
) -> list[Edge]:
    """What a word can be in outline.lark, and in a loose phrase, given all else that it can be."""
    if word in lexicon().fillers["leading"]:
        return [Edge("LEAD", 1, 1)]
    terminal = _terminal(word, grid)
    if not terminal or any(edge.terminal == "UNREAD" for edge, _ in found):
        return []
    if terminal == "GUARDED" or any(_is_loaded(*candidate) for candidate in found):
        return [Edge("GUARDED", 1, 1 + 3 * is_mention)]
    edges = [Edge(terminal, 1, 1 + 3 * is_mention)]
    if verbs := [e.cost for e, _ in found if e.terminal in ("FINITE", "HELPER") and e.length == 1]:
        edges.append(Edge("LEAD", 1, min(verbs)))
    if word not in lexicon().closed:
        edges.append(Edge("TITLE", 1, 1))
    return edges + [Edge("DEFINITE", 1, 0)] * (word == "the")


def bearing(mention: Mention, texts: Sequence[str]) -> list[tuple[Edge, Any]]:
    """An amount may take a word of direction: "30 miles away", "5 years ago"."""
    is_amount = mention.quantity and mention.quantity.is_amount
    has_word = not lexicon().fillers["bearings"].isdisjoint(texts[mention.length :][:1])
    return [(Edge("BEARING", mention.length + 1, 0), mention)] if is_amount and has_word else []


def _terminal(word: str, grid: Grid) -> str | None:
    known, fillers = lexicon(), lexicon().fillers
    if word in fillers["any"] or (word in fillers["place"] and not grid.speaks_of_row):
        return "FILLER"
    # Under "Closing day", one may close on Monday.
    if word in fillers["guarded"] or word in fillers["describing"]:
        return "FILLER" if grid.in_label(word) else "GUARDED"
    if word in fillers["outline"]:
        return "GLOSS"
    if word in known.closed or word in grammar().quoted or not word.isalpha() or scan([word], 0):
        return None
    is_shunning = any(verb.meaning.kind == "shunning" for verb in known.verbs.get(word, ()))
    is_kin = known.nouns.get(word) == "kin" and not grid.is_attribute(word)
    return None if is_shunning or is_kin else "FILLER"


def _is_loaded(edge: Edge, meaning: Any) -> bool:
    """Whether plain words deny or hedge when they are together: "gave up", "used to"."""
    is_shunning = isinstance(meaning, Verb) and meaning.kind == "shunning"
    is_denial = is_shunning or (edge.terminal, meaning) == ("HELPER", "not")
    return edge.length > 1 and (is_denial or edge.terminal in ("EXCEPT", "INTENT"))
