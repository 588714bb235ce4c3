"""All that a puzzle's declarations teach the reader."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from .._puzzle import Category
from .._syntax.formulas import Measure, Value
from .._syntax.text import Refusal
from .._syntax.writer import name_of
from .labels import label_words, singular, themes_of
from .lexicon import Comparative, Entry, Phrases, lexicon
from .morphology import bases, numbers_of, plural
from .quantities import Quantity
from .scales import Scale, scale_of
from .words import plain_words

PERSONS = ("man", "woman", "keeper", "person", "kin")
# As against "left a tip", "left at noon" and "the next visit".
_OF_PLACE = {
    "left": re.compile(r"(?i)\bleft(?! (a|an|at|in|on|for|from|the|before|after|\d+)\b)"),
    "next": re.compile(r"(?i)(?<!\bthe )\bnext\b"),
}
# None of "the clues below", "four orders", "a front door" and "the finish line" tells of a row.
_NO_SIGNS = re.compile(
    r"\b((clue|hint|fact|statement)s? (\w+ )?(below|above)|order(s|ed|ing)|"
    r"(front|back)(?= (door|garden|yard|lawn|porch))|(?<=finish )line|(?<=crossed the )line)\b",
    re.IGNORECASE,
)
_MATCHING = re.compile(r"\bmatch (the|each|up) ", re.IGNORECASE)


@lru_cache(maxsize=8192)
def stems(word: str) -> frozenset[str]:
    """The words that this one may be a form of, itself included."""
    return bases(word) | {lexicon().bases.get(word, word)}


def root(word: str) -> str:
    """What all the forms of a word share."""
    shortest = min(sorted(stems(word)), key=len)
    return word if len(shortest) == len(word) else root(shortest)


class Honesty(NamedTuple):
    """The roles of those who always tell the truth and those who never do, and a culprit's value.

    There are no roles where there is a quota.
    """

    honest: Value | None = None
    lying: Value | None = None
    guilty: Value | None = None
    quota: tuple[int, int] | None = None
    """How many statements of each speaker are true, and how many false."""


class Grid:
    """The categories of a logic grid, with their labels, and the words that the puzzle adds."""

    def __init__(
        self,
        categories: Sequence[Category],
        labels: Sequence[str],
        story: str,
        clues: Sequence[str],
    ) -> None:
        self.categories = {category.name: category for category in categories}
        self.labels = dict(zip(self.categories, labels, strict=True))
        self.size = len(categories[0].values)
        self.shared = [category.name for category in categories if category.shared]
        self.entities = [Value(categories[0].name, text) for text in categories[0].values]
        self.sex_by_value: dict[Value, str] = {}
        """For all the values of one category, or for none."""
        self.has_conditions = False
        """Whether it is set as in a test of logic, where "either" allows both."""
        self.honesty: Honesty | None = None
        """None unless a statement may be false."""
        self.story, self.clues = story, clues
        self.shape: str | None = None
        """`circle` or `straight` as declared, or `told` for a circle that only the story has."""
        self.first_end: Comparative | None = None
        """The superlative that the story uses of position 1."""
        self.aliases: list[tuple[str, Value]] = []
        self.rewordings: Phrases[tuple[str, ...]] = Phrases()
        self.own_verbs: set[str] = set()

    @property
    def is_circle(self) -> bool:
        return self.shape in ("circle", "told")

    @cached_property
    def scales(self) -> dict[str, Scale]:
        found = (
            scale_of(name, self.labels[name], category.values, self.clue_words)
            for name, category in self.categories.items()
        )
        return {scale.category: scale for scale in found if scale}

    @cached_property
    def people(self) -> str | None:
        """The category of names."""
        names = {"name", "person", "people", "friend", "who", "first"}
        worded = [name for name in self.categories if name not in (*self.scales, *self.shared)]
        plain = (n for n in worded if {w.removesuffix("s") for w in plain_words(n)} <= names)
        return next(plain, None) or next(filter(self._lists_persons, worded), None)

    def _lists_persons(self, name: str) -> bool:
        known, values = lexicon(), self.categories[name].values
        if not all(value[0].isupper() for value in values) or values[0].lower() in known.nations:
            return False
        kinds = [known.nouns.get(word) for word in plain_words(name)]
        is_labelled = kinds in (["man"], ["woman"], ["keeper"], ["person"]) and not themes_of(name)
        firsts = [plain_words(value)[:1] for value in values]
        are_named = 2 * sum(first[0] in known.names for first in firsts if first) >= len(values)
        return is_labelled or (are_named and not themes_of(name) and kinds != ["kin"])

    def lists_people(self, category: str) -> bool:
        """Whether its values are people by name, as those of Wife may be beside Husband's."""
        kinds = {lexicon().nouns.get(word) for word in plain_words(category)}
        is_named = category in self.categories and self.categories[category].values[0][0].isupper()
        return category == self.people or (is_named and kinds <= set(PERSONS))

    def has_names(self, category: str) -> bool:
        """Whether its values are names, from which no words derive: a Baker need not bake."""
        return category == self.people or not {"name", "surname"}.isdisjoint(plain_words(category))

    def names_a_person(self, value: Value) -> bool:
        """Whether the value, after "the" or "a", is someone: the Dane, a pilot."""
        known, text = lexicon(), value.text.lower()
        if text in known.nations:
            return (
                self.cue(value.category, "nationality") == 2
                or "nation" in self.cues[value.category]
            )
        is_job = any(theme.name == "job" for theme in themes_of(self.labels[value.category]))
        return is_job or known.nouns.get(text) in ("man", "woman", "person")

    @cached_property
    def cues(self) -> dict[str, dict[str, int]]:
        """For each category, the words that point to it: 2 for those of its label, else 1."""
        cues = {name: _cues(label, self.scales.get(name)) for name, label in self.labels.items()}
        if role := self.honesty and self.honesty.honest:
            cues[role.category] = cues[role.category] | dict.fromkeys(("type", "kind", "sort"), 2)
        return cues

    def cue(self, category: str, word: str) -> int:
        """How strongly a word points to a category; 0 if it does not."""
        cues, own = self.cues[category], stems(word)
        return 0 if cues.keys().isdisjoint(own) else max([cues.get(stem, 0) for stem in own])

    @cached_property
    def spouses(self) -> set[str]:
        """Categories such as Husband and Wife."""
        return {n for n in self.categories if self.cue(n, "marry") and self.lists_people(n)}

    @cached_property
    def topics(self) -> list[frozenset[str]]:
        """The events and the sorts of amount that the story and the labels tell of."""
        words = self.story_words | self.label_words
        return [topic for topic in lexicon().topics if not topic.isdisjoint(words)]

    @cached_property
    def phrases(self) -> Phrases[Entry]:
        """What the labels add to the lexicon: "top speed" is a noun if a label says so."""
        known = lexicon()
        phrases: Phrases[Entry] = Phrases()
        for name in self.categories:
            words = plain_words(name)
            for word in set(words).union(*map(numbers_of, words)):
                if word not in known.nouns and word not in known.function_words:
                    phrases.add((word,), Entry("NOUN", cost=word in known.closed))
                if name in self.scales:
                    phrases.add((word,), Entry("RESPECT"))
            for theme in themes_of(name):
                for link in theme.links:
                    phrases.add(tuple(link.split("_")), Entry("PREPOSITION", cost=-3))
                for word in theme.plain.difference(words):
                    phrases.add((word,), Entry("NOUN"))
            if words[1:] and words[0] in known.closed:
                if words[0] in ("first", "last"):
                    phrases.add(words[:1], Entry("OCCASION", cost=-2))
                for second in {words[1], *numbers_of(words[1])}:
                    phrases.add((words[0], second), Entry("NOUN", cost=-3))
        if not self.has_ranks and (self.in_label("winner") or "win" in self.story_words):
            phrases.add(("winner",), Entry("NOUN", cost=-1))
        return phrases

    def names_entities(self, noun: str) -> bool:
        """Whether it is a label such as "boat", and no such word as "title" or "name"."""
        return (
            any(stems(noun) & stems(name.lower()) for name in self.categories)
            and noun not in lexicon().general
        )

    def is_attribute(self, noun: str) -> bool:
        """Whether the entities have such people: with a category of children, "Ann's child"."""
        is_kin = lexicon().nouns.get(noun) == "kin" or noun.startswith(("child", "kid"))
        if is_kin and not (self.people or self.in_label(noun)):
            # The children are then the entities, and a mother is someone else.
            return False
        others = [name for name in self.categories if name != self.people]
        return any(
            self.cue(n, noun) if is_kin else noun in _label_nouns(self.labels[n]) for n in others
        )

    @cached_property
    def sexes(self) -> tuple[set[str], set[str]]:
        """Those that the names suggest, and those that the clues' nouns have."""
        known, names = lexicon(), self.categories[self.people].values if self.people else ()
        by_names = {known.names.get(name.lower().split()[0], "") for name in names}
        by_nouns = {known.nouns.get(word, "") for word in self.clue_words}
        return by_names & {"man", "woman"}, by_nouns & {"man", "woman"}

    def holders(self, quantity: Quantity, scale: Scale | None = None) -> list[Value]:
        """The entities that have this number, on one scale or on any."""
        return [
            Value(each.category, text)
            for each in ([scale] if scale else self.scales.values())
            if each.category not in self.shared
            for own, text in zip(
                each.quantities, self.categories[each.category].values, strict=False
            )
            if own and each.number_of(own) == each.number_of(quantity)
        ]

    @cached_property
    def has_own_row(self) -> bool:
        """Whether the row is a circle, a category or reversed, unlike that of formal relations."""
        is_reversed = self.first_end is not None and self.first_end.fits == ({"row": 1},)
        return (
            is_reversed
            or self.is_circle
            or any("row" in scale.senses for scale in self.scales.values())
        )

    @property
    def has_ranks(self) -> bool:
        return any("rank" in scale.senses for scale in self.scales.values())

    @cached_property
    def amounts(self) -> list[str]:
        """The categories with a label such as Age or Size, whether or not they have an order."""
        return [
            n for n in self.categories if any(_names_measure(singular(w)) for w in plain_words(n))
        ]

    def is_measure(self, noun: str) -> bool:
        """Whether it is the label of an amount, as "age" may be and "car" is not."""
        return _names_measure(noun) and self.labels_scale(noun)

    def labels_scale(self, word: str) -> bool:
        return any(self.cue(name, word) == 2 for name in self.scales)

    def may_be_hour(self, number: Quantity) -> bool:
        """Whether a bare number, such as 3 or 9.30, is near the times of day of a category."""
        clocks = [s.numbers for s in self.scales.values() if s.kind == "clock" and s.numbers]
        minutes = [int(number.amount) * 60 + half for half in (0, 720) if not number.kind]
        return any(min(own) - 60 <= each <= max(own) + 60 for own in clocks for each in minutes)

    def cue_of_scale(self, word: str) -> bool:
        return any(self.cue(category, word) for category in self.scales)

    @cached_property
    def label_words(self) -> frozenset[str]:
        shared = [scale.words for scale in self.scales.values()]
        return frozenset().union(*map(label_words, self.labels.values()), *shared)

    def in_label(self, word: str) -> bool:
        return not self.label_words.isdisjoint(stems(word))

    @cached_property
    def story_words(self) -> frozenset[str]:
        return _stems_in(self.story)

    @cached_property
    def layout_words(self) -> frozenset[str]:
        """Those of the story's words that may tell how the entities are laid out."""
        return _stems_in(_NO_SIGNS.sub("", self.story))

    @cached_property
    def has_protagonist(self) -> bool:
        """Whether the story speaks of someone who is none of the values."""
        told = set(plain_words(self.story)).difference(*map(plain_words, self.values()))
        sentences = ({*plain_words(text)} for text in self.story.split(". "))
        is_of_one = any(
            own & lexicon().sexes.keys() - lexicon().titles
            for own in sentences
            if "each" not in own
        )
        return is_of_one or not told.isdisjoint(lexicon().names.keys() - lexicon().nouns.keys())

    def tells_of(self, category: str, word: str) -> bool:
        """Whether a sentence of the story, or a question, uses the word with this category."""
        own = label_words(self.labels[category]).union(
            *(plain_words(value)[-1:] for value in self.categories[category].values)
        )
        told = [
            *self.story.split(". "),
            *(c.rpartition(". ")[2] for c in self.clues if c[-1] == "?"),
        ]
        return any(stems(word) & _stems_in(text) and own & _stems_in(text) for text in told)

    def tells_of_best(self, category: str) -> bool:
        """Whether the story has a sentence such as "Level 1 is the highest"."""
        least = set(plain_words(self.ranked(category)[0].text))
        told = (set(plain_words(sentence)) for sentence in self.story.split(". "))
        return any(least <= words and words & {"highest", "best", "top"} for words in told)

    @cached_property
    def clue_words(self) -> frozenset[str]:
        return frozenset(" ".join(self.clues).lower().replace(".", " ").replace(",", " ").split())

    @cached_property
    def counted(self) -> set[tuple[str, frozenset[str]]]:
        """The label and the senses of the comparing word in each such phrase as "2 laps ahead"."""
        words = plain_words(" ".join(self.clues))
        return {
            (plural(singular(noun)), frozenset(entry.meaning.senses))
            for index, (number, noun) in enumerate(pairwise(words))
            if number[0].isdigit() and any(self.cue(name, noun) == 2 for name in self.scales)
            for _, entry in lexicon().phrases.at(words, index + 2)
            if entry.terminal in ("COMPARATIVE", "DIRECTION")
        }

    @cached_property
    def speaks_of_row(self) -> bool:
        signs = lexicon().signs_of_row
        text = " ".join(self.clues)
        words = self.clue_words - {
            word for word, sure in _OF_PLACE.items() if not sure.search(text)
        }
        # An opera house, or a dead end, is no sign.
        words = words.difference(*(plain_words(text) for text in self.values() if " " in text))
        return bool(signs["clues"] & words or signs["story"] & self.layout_words)

    @cached_property
    def has_no_row(self) -> bool:
        """Whether the story asks only to match categories, of which one has an order."""
        is_ordered = any(scale.numbers for scale in self.scales.values())
        is_told = (self.layout_words - self.label_words) & lexicon().signs_of_row["story"]
        return bool(is_ordered and _MATCHING.search(self.story) and not is_told)

    @cached_property
    def may_have_row(self) -> bool:
        """Whether the story, if there is one, leads one to expect a row."""
        known, words = lexicon(), self.layout_words
        signs = frozenset().union(*known.signs_of_row.values())
        is_told = any(
            word in signs
            or known.nouns.get(word) in ("row", "place")
            or known.senses.get(word) == "rank"
            for word in words
        )
        return not self.story or (is_told and not self.has_no_row)

    def values(self) -> list[str]:
        return [value for category in self.categories.values() for value in category.values]

    def ranked(self, category: str, view: str = "value") -> list[Value]:
        """A category's values, the least first."""
        values = [Value(category, text) for text in self.categories[category].values]
        numbers = self.numbers(Measure(category, values[0], view))
        return [values[index] for index in sorted(range(len(values)), key=numbers.__getitem__)]

    def numbers(self, measure: Measure) -> Sequence[Fraction]:
        """The number behind each value of a measure's category, in the measure's view."""
        category, view, where = measure.category or "", measure.view, measure.span or (0, None)
        if view == "letters":
            return [Fraction(sum(map(str.isalpha, v))) for v in self.categories[category].values]
        scale = self.scales.get(category)
        if not scale or not scale.numbers:
            raise Refusal(
                f"the values of {category} are not all numbers, dates or the like; to rank them, "
                f"add the line `order {name_of(category)} = ...` with the least first",
                *where,
            )
        if view == "rank" and category in self.shared:
            raise Refusal(f"several may share a {category}, so it gives no ranks", *where)
        if view == "rank":
            return [Fraction(sorted(scale.numbers).index(number) + 1) for number in scale.numbers]
        if view == "months" and scale.kind != "date":
            raise Refusal(f"months(...) needs a category of dates, which {category} is not", *where)
        return scale.months() if view == "months" else scale.numbers


def _names_measure(noun: str) -> bool:
    return lexicon().senses.get(noun) not in (None, "rank", "floor", "sequence", "time")


@lru_cache(maxsize=256)
def _stems_in(text: str) -> frozenset[str]:
    return frozenset(stem for word in plain_words(text) for stem in stems(word))


@lru_cache(maxsize=256)
def _label_nouns(label: str) -> frozenset[str]:
    return frozenset(form for word in plain_words(label) for form in (word, *numbers_of(word)))


@lru_cache(maxsize=256)
def _cues(label: str, scale: Scale | None) -> dict[str, int]:
    known = lexicon()
    weak = [cue for theme in themes_of(label) for cue in theme.cues | theme.plain]
    if scale:
        weak += [word for word, sense in known.senses.items() if sense in scale.senses]
        # One does not jump or run one's height.
        senses = scale.senses - {"length"} if "height" in scale.senses else scale.senses
        weak += [word for sense in senses for word in known.cues.get(sense, ())]
        weak += [f"in the {period}" for period in scale.periods]
        weak += [word for word, unit in known.units.items() if unit == scale.unit]
    # "Home runs" may be taken as one noun.
    own = [*(scale.words if scale else label_words(label)), " ".join(plain_words(label)[:2])]
    return dict.fromkeys(weak, 1) | dict.fromkeys(own, 2)
