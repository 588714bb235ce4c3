"""Finding the lists in a sentence of the story."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ... import _limits
from ..chart import Edge, Tree, parses
from ..lexicon import lexicon
from ..quantities import Quantity, scan
from ..words import Word, sentences

_DASH = re.compile("[—–]|--")
_MARKS = frozenset(",:()-.")
_WITHIN_ITEMS = frozenset(["a", "an", "the", "of", "'s", "no", "on", "in"])
_BETWEEN_ITEMS = frozenset(["or", "not", "nor", "than", "if", "named", "called"])
_LONGEST_ITEM = 6
_SKIPPING = 2

Words = Sequence[Word]


class Listing(NamedTuple):
    """A list, as the rule of story.lark that found it."""

    form: str
    items: list[Words]
    before: Words
    """The words since the last list."""
    after: Words

    def points(self) -> tuple[Quantity, Quantity]:
        """The ends of a span."""
        first, last = (scan([word.text for word in item], 0) for item in self.items)
        assert first and last
        return first[0], last[0]


class Told(NamedTuple):
    """One sentence."""

    words: Words
    listings: list[Listing]


def story_sentences(text: str) -> Iterator[Words]:
    """The words of each sentence, with its dashes and a stop."""
    known = lexicon()
    for plain, stop in sentences(text, known.titles, known.abbreviations):
        yield [*_with_dashes(plain, text), Word(".", stop.start, stop.end)]


def told_in(text: str) -> Iterator[Told]:
    """The sentences of a text, with their lists."""
    for words in story_sentences(text):
        may_list = len(words) < _limits.STORY_WORDS and any(
            word.text in (",", "and", "or", "to", "through") for word in words
        )
        yield Told(words, _listings(words) if may_list else [])


def _with_dashes(words: Words, text: str) -> Iterator[Word]:
    """A long dash between two letters is no hyphen."""
    for before, word in zip([None, *words], words, strict=False):
        if (
            before
            and "-" not in (before.text, word.text)
            and _DASH.search(text, before.end, word.start)
        ):
            yield Word("-", before.end, word.start)
        if not (before and before.text == word.text == "-"):
            yield word


def _listings(words: Words) -> list[Listing]:
    lattice = tuple(tuple(_edges(words, index)) for index in range(len(words)))
    found = parses(lattice, "story")
    assert not isinstance(found, int)

    leaves = [range(at, at + edge.length) for at, edges in enumerate(lattice) for edge in edges]

    def stretch(part: Tree | int | None) -> range:
        assert part is not None
        if isinstance(part, int):
            return leaves[part]
        _, children = part
        return range(stretch(children[0]).start, stretch(children[-1]).stop)

    _, (_, parts) = found[0]
    trees = (part for part in parts if isinstance(part, tuple))
    lists = [(form, list(map(stretch, items))) for form, items in trees]
    lists = [(form, own) for form, items in lists if (own := _own_items(form, items, words))]
    starts = [*(items[0].start for _, items in lists), len(words)]
    stops = [0, *(items[-1].stop for _, items in lists)]
    return [
        Listing(
            form,
            [words[item.start : item.stop] for item in items],
            words[stops[index] : starts[index]],
            words[stops[index + 1] : starts[index + 1]],
        )
        for index, (form, items) in enumerate(lists)
    ]


def _own_items(form: str, items: list[range], words: Words) -> list[range]:
    """The first item of "three pets, a cat, a dog and a fish" only counts the others."""
    first = items[0]
    if form == "enclosed" and len(first) > 1 and count_of(words[first.start]) == len(items) - 1:
        items = items[1:]
    *others, last = items
    if all(words[n].capital for item in others for n in item) and words[last.start].capital:
        # "one of Al, Bo and Cy hid it"
        stop = next((n for n in last if not words[n].capital and words[n].text != "'s"), last.stop)
        items = [*others, range(last.start, stop)]
    is_long = max(map(len, items)) > _LONGEST_ITEM
    return [] if is_long and form in ("enclosed", "loose_list") else items


def count_of(word: Word) -> int | None:
    """The whole number that a word is."""
    found = scan([word.text], 0) if word.text not in ("a", "an") else None
    is_count = found and not found[0].kind and found[0].amount.denominator == 1
    return int(found[0].amount) if found and is_count else None


def _edges(words: Words, index: int) -> Iterator[Edge]:
    known, word = lexicon(), words[index]
    texts = tuple(each.text for each in words)
    yield Edge("SKIPPED", 1, _SKIPPING)
    yield from (
        Edge(mark, length, mark in ("LEADING", "ARTICLE"))
        for length, mark in known.story_marks.at(texts, index)
    )
    if word.text == "," and index > 1 and count_of(words[index - 2]):
        # "three pets, a cat, a dog and a fish"
        yield Edge("OPENING", 1, 0)
    if word.text in _MARKS:
        return
    if word.text not in ("one", "and"):
        yield Edge("SAID", 1, 1)
    if _is_name(words, index):
        yield Edge("NAME", 1, 0)
    if quantity := scan(texts, index) if word.text not in ("a", "an") else None:
        # With its unit, but "4 jellybeans" is the number alone.
        yield from (Edge(terminal, quantity[1] - index, 0) for terminal in ("POINT", "NAME"))
    is_past = known.bases.get(word.text, word.text) != word.text
    is_verb = word.text in known.verbs and word.text not in known.nouns and is_past
    is_logic = word.text in known.function_words or word.text in _BETWEEN_ITEMS
    is_general = word.text in known.story_words["general"]
    if word.capital or word.text in _WITHIN_ITEMS or not (is_logic or is_verb or is_general):
        yield Edge("WORD", 1, 1)


def _is_name(words: Words, index: int) -> bool:
    """A list starts neither with the "Today" of "Today, Ann" nor with "In Rome"."""
    known, word = lexicon(), words[index]
    if not word.capital:
        return False
    opening = words[0].text
    if index == 0:
        return (
            len(opening) == 1
            or not (opening in known.closed or opening.endswith("ly"))
            or (opening in known.names)
        )
    return not (opening in known.function_words and all(w.capital for w in words[:index]))
