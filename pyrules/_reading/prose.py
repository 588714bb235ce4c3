"""Telling the sentences that set a riddle's scene from its clues."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from .._english.grid import Grid
from .._english.labels import singular
from .._english.lexicon import lexicon
from .._english.mentions import DERIVED, Finder
from .._english.story.liars import Quota, Roles, deed_in, unexplained
from .._english.story.lists import Listing, Words, count_of
from .._english.story.scene import limiting_word, skeleton, unlisted
from .._english.story.telling import Found
from .._english.words import split
from .._puzzle import Category
from .._syntax.text import Span, Statement, fold
from .categories import Declared
from .found import Sentence


@dataclass(frozen=True)
class Doubtful(Statement):
    """A sentence that names no value, but may state a rule. It is a clue if it can be read."""

    word: Span | None = field(kw_only=True)
    """What suggests a rule, unless that is its number, or its place after the clues."""


class Prose:
    """The sentences of a riddle whose categories are known."""

    def __init__(self, declared: Sequence[Declared], honesty: Roles | Quota | None) -> None:
        self._declared = sorted(declared, key=lambda category: category.shared)
        categories = [Category(c.name, c.values, c.shared) for c in self._declared]
        self._grid = Grid(categories, [category.label for category in self._declared], "", [])
        self._finder, self._honesty = Finder(self._grid), honesty

    def opens_with_a_list(self, sentences: Sequence[Sentence]) -> bool:
        """Whether a category is listed before the first clue."""
        opening = takewhile(lambda sentence: not self._is_clue(sentence), sentences)
        return any(map(self._own_lists, opening))

    def deed(self, sentences: Sequence[Sentence], roles: Sequence[str]) -> tuple[str, ...]:
        """What the story says that one of them did."""
        parts = (unlisted(part) for sentence in sentences for part in sentence.parts)
        deeds = (deed for words in parts if (deed := deed_in(words, self._grid.size)))
        deeds = (deed for deed in deeds if not {*map(singular, deed)} & {*roles, "teller"})
        return next((deed for deed in deeds if not self._has_value(split(" ".join(deed)))), ())

    def divided(self, sentences: Sequence[Sentence]) -> tuple[list[Statement], list[Statement]]:
        """The story and the rest. A doubtful sentence is in both.

        What names no value is story if it stands before the clues, or brings something in.
        """
        are_clues = list(map(self._is_clue, sentences))
        told = [n for n, s in enumerate(sentences) if are_clues[n] and s.statement.text[-1:] != "?"]
        first, last = (told[0], told[-1]) if told else (len(sentences), len(sentences))
        story, rest = [], list[Statement]()
        for index, sentence in enumerate(sentences):
            statement, own = sentence.statement, self._own_lists(sentence)
            parts = self._unexplained(sentence)
            is_scene = index < first or self._introduces(sentence)
            is_afterword = index > last and not (statement.marked or statement.text.endswith("?"))
            if are_clues[index] or not (is_scene or is_afterword):
                rest.append(statement)
                continue
            story.append(statement)
            listed_from = own[-1].items[0][0].start if own else 0
            doubts = (limiting_word(words, self._grid.size, listed_from) for words in parts)
            words = {word.text for part in sentence.parts for word in part.words}
            is_numbered = statement.marked and not (own or words & lexicon().story_words["general"])
            if (word := next(filter(None, doubts), None)) or is_numbered or not is_scene:
                span = Span(word.start, word.end) if word else None
                rest.append(
                    Doubtful(statement.text, statement.pieces, False, statement.goes_on, word=span)
                )
        return story, rest

    def _introduces(self, sentence: Sentence) -> bool:
        """Whether it gives a category, the roles or the quota."""
        honesty, size = self._honesty, self._grid.size
        return any(sentence.statement == category.statement for category in self._declared) or any(
            honesty and len(unexplained(part.words, honesty, size)) < len(part.words)
            for part in sentence.parts
        )

    def _is_clue(self, sentence: Sentence) -> bool:
        return not sentence.parts or any(map(self._has_value, self._unexplained(sentence)))

    def _own_lists(self, sentence: Sentence) -> list[Listing]:
        return [listing for listing, found in sentence.lists if self._is_declared(found)]

    def _is_declared(self, found: Found) -> bool:
        """Most of it is enough, since a line that was pasted back may have been corrected."""
        values = set(map(fold, found.values))
        own = (set(map(fold, category.values)) for category in self._declared)
        is_whole = found.sex or len(values) == self._grid.size
        return bool(is_whole) and any(2 * len(values & other) > len(values) for other in own)

    def _unexplained(self, sentence: Sentence) -> list[Words]:
        """The words of each part, other than those that bring in the categories or the roles."""
        own = self._own_lists(sentence)
        others = [listing for listing, _ in sentence.lists if listing not in own]
        parts = []
        for part in sentence.parts:
            words = unlisted(part._replace(listings=[x for x in part.listings if x not in others]))
            sizes = {len(listing.items) for listing in own} - {self._grid.size}
            words = [word for word in words if not (sizes and count_of(word) in sizes)]
            words = unexplained(words, self._honesty, self._grid.size) if self._honesty else words
            # Two are too few for a list, but "Ann and Bob live here" only brings them in.
            opening = [word.text for word in words[:3]]
            pair = [fold(entity.text) for entity in self._grid.entities]
            is_pair = opening[1:2] == ["and"] and sorted(opening[::2]) == sorted(pair)
            parts.append(words[3:] if is_pair else words)
        return parts

    def _has_value(self, words: Words) -> bool:
        texts, closed = skeleton(words, self._grid.size).split(), lexicon().closed
        mentions = (
            self._finder.spelt(words, texts, index)
            for index, text in enumerate(texts)
            if text not in ("1", "N") and (text not in closed or (index and words[index].capital))
        )
        return any(mention and min(mention.values.values()) < DERIVED for mention in mentions)
