"""All that a puzzle's declarations teach the reader."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from .._puzzle import Category, Term
from .._syntax.text import Refusal
from .._syntax.writer import name_of
from .labels import label_words, themes_of
from .lexicon import Logic, Phrases, lexicon
from .morphology import bases
from .scales import Scale, scale_of
from .words import split


class Grid:
    """The categories of a logic grid, with their labels, and the words that the puzzle adds."""

    def __init__(self, categories: Sequence[Category], labels: Sequence[str], story: str) -> None:
        self.categories = {category.name: category for category in categories}
        self.labels = dict(zip(self.categories, labels, strict=True))
        self.size = len(categories[0].values)
        self.story = story
        self.speaks_of_row = False
        """Whether some clue has a word such as "left" or "next to"."""
        self.aliases: list[tuple[str, Term]] = []
        self.own_idioms: Phrases[list[str]] = Phrases()
        self.own_logic: Phrases[Logic] = Phrases()

    @cached_property
    def scales(self) -> dict[str, Scale]:
        found = (scale_of(c.name, self.labels[c.name], c.values) for c in self.categories.values())
        return {scale.category: scale for scale in found if scale}

    @cached_property
    def people(self) -> str | None:
        """The category of names."""
        worded = [name for name in self.categories if name not in self.scales]
        names = {"name", "person", "people", "friend", "who", "first"}
        for plain in (True, False):
            for name in worded:
                words = {word.text.removesuffix("s") for word in split(name)}
                if words <= names if plain else self._lists_persons(name, words):
                    return name
        return None

    def _lists_persons(self, name: str, words: set[str]) -> bool:
        capitals = all(value[0].isupper() for value in self.categories[name].values)
        persons = lexicon().persons - lexicon().relations - {"child"}
        nations = self.categories[name].values[0].lower() in lexicon().nations
        return capitals and len(words) == 1 and words <= persons and not nations

    @cached_property
    def cues(self) -> dict[str, dict[str, int]]:
        """For each category, the words that point to it and how strongly."""
        cues = {}
        for name, label in self.labels.items():
            themed = {cue: 1 for theme in themes_of(label) for cue in theme.cues}
            scale = self.scales.get(name)
            if scale:
                themed |= {w: 1 for w, sense in lexicon().senses.items() if sense in scale.senses}
            cues[name] = themed | dict.fromkeys(scale.words if scale else label_words(label), 2)
        return cues

    def cue(self, category: str, word: str) -> int:
        """How strongly a word points to a category; 0 if it does not."""
        cues = self.cues[category]
        return max(cues.get(base, 0) for base in bases(word))

    @cached_property
    def label_words(self) -> frozenset[str]:
        return frozenset().union(*map(label_words, self.labels.values()))

    @cached_property
    def story_words(self) -> frozenset[str]:
        return frozenset(base for word in split(self.story) for base in bases(word.text))

    def in_label(self, word: str) -> bool:
        return not self.label_words.isdisjoint(bases(word))

    def is_known(self, word: str) -> bool:
        """Whether the word is in the word lists or in a label."""
        return word in lexicon().known or not word.isalpha() or self.in_label(word)

    def values(self) -> list[str]:
        return [value for category in self.categories.values() for value in category.values]

    def numbers(self, category: str, view: str) -> Sequence[Fraction]:
        """The number behind each value of a category, seen in one of the formal views."""
        values = self.categories[category].values
        if view == "letters":
            return [Fraction(sum(map(str.isalpha, value))) for value in values]
        scale = self.scales.get(category)
        if not scale or not scale.numbers:
            raise Refusal(
                f"the values of {category} are not all numbers, dates or the like; to rank them, "
                f"add the line `order {name_of(category)} = ...` with the least first"
            )
        if view == "rank":
            return [Fraction(sorted(scale.numbers).index(number) + 1) for number in scale.numbers]
        if view == "months" and scale.kind != "date":
            raise Refusal(f"months(...) needs a category of dates, which {category} is not")
        return scale.months() if view == "months" else scale.numbers
