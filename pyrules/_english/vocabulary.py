"""What one word can be in any puzzle, by the word lists or by its ending."""

import re
from functools import lru_cache
from typing import Any

from .chart import Edge, grammar
from .grid import root
from .lexicon import Entry, Verb, lexicon
from .quantities import scan
from .surroundings import unknown_order

YEAR = re.compile(r"(19|20)[0-9]{2}")

Candidate = tuple[Edge, Any]
"""A terminal that some words can be, and what more it says."""


@lru_cache(maxsize=8192)
def of_word(word: str) -> tuple[Candidate, ...]:
    known = lexicon()
    entries = [*known.phrases.meanings.get((word,), ()), *known.verbs.get(word, ())]
    if word in ("(", ")", "-"):
        entries.append(Entry(",", cost=1))
    if word in grammar().quoted:
        entries.append(Entry(word))
    elif YEAR.fullmatch(word):
        entries.append(Entry("NOUN", cost=4))
    elif word.isalpha() and word not in known.closed and not scan([word], 0):
        entries += _as_open_word(word)
    return tuple((Edge(entry.terminal, 1, entry.cost), entry.meaning) for entry in entries)


@lru_cache(maxsize=8192)
def terminals_of(word: str) -> frozenset[str]:
    return frozenset(edge.terminal for edge, _ in of_word(word))


def _outdoes(word: str) -> bool:
    """As "outbid" and "outshines" do, and "outfits" does not."""
    known, rest = lexicon(), word.removeprefix("out")
    is_inflected = rest.endswith(("ed", "s")) or rest in known.bases
    is_listed = word in known.nouns or word in known.verbs or word in known.closed
    return rest != word and len(rest) > 2 and is_inflected and not is_listed


def _as_open_word(word: str) -> list[Entry]:
    """The noun and the verb that a word could be, going by its ending, beyond those listed."""
    known = lexicon()
    verbs, is_noun = known.verbs.get(word, ()), word in known.nouns
    if not is_noun and (
        (word.endswith("ly") and len(word) > 5) or any(v.meaning.kind == "shunning" for v in verbs)
    ):
        return []
    if known.nouns.get(word) == "title" and not verbs:
        return []
    is_inflected = word.endswith(("ed", "ing")) or word in known.bases
    noun_cost = 2 if is_inflected else (1 + 2 * word.endswith("s")) * bool(verbs)
    if word.endswith(("ed", "ing")):
        forms = {"FINITE": 0, "PARTICIPLE": 0} if word[-1] == "d" else {"ING": 0}
    else:
        forms = {"FINITE": 0} if re.search("[^su]s$", word) else {"BARE": 0, "FINITE": 4}
    # To outdo is no more to have than to mother is.
    is_doubtful = known.nouns.get(word) == "kin" or word.startswith("out")
    verb = Verb(root(word), "doubtful" if is_doubtful else None)
    if _outdoes(word):
        return [Entry("RELATING", unknown_order(verb.base)), Entry("NOUN", cost=4)]
    guessed = [Entry(form, verb, cost + 2 * is_noun) for form, cost in forms.items() if not verbs]
    return guessed if is_noun else [*guessed, Entry("NOUN", cost=noun_cost)]


@lru_cache(maxsize=8192)
def is_wordy(word: str) -> bool:
    """Whether no number starts with the word."""
    return word.isalpha() and word not in lexicon().number_words


@lru_cache(maxsize=8192)
def looks_finite(word: str) -> bool:
    known = lexicon()
    is_open = word.isalpha() and word not in known.closed and word not in known.units
    return is_open and (word[-1] == "s" or word in known.bases)
