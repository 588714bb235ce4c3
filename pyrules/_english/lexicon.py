"""The word lists in wordlists/, ready for look-up."""

import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import product
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from .morphology import plural, suffixed

T = TypeVar("T")


class Phrases(Generic[T]):
    """Phrases and their meanings, searched for the longest at a place."""

    def __init__(self) -> None:
        self._meanings: dict[tuple[str, ...], T] = {}
        self._longest: dict[str, int] = {}

    def add(self, pattern: str, meaning: T) -> None:
        """Add each phrase that a pattern stands for: a|b is either, and a? is optional."""
        choices = [
            [*part.removesuffix("?").split("|"), *([""] if part.endswith("?") else [])]
            for part in pattern.split()
        ]
        for choice in product(*choices):
            self.add_words(tuple(filter(None, choice)), meaning)

    def add_words(self, words: tuple[str, ...], meaning: T) -> None:
        self._meanings[words] = meaning
        self._longest[words[0]] = max(self._longest.get(words[0], 0), len(words))

    def at(self, words: Sequence[str], start: int) -> tuple[int, T] | None:
        """The end and the meaning of the longest phrase that starts here."""
        for end in range(min(start + self._longest.get(words[start], 0), len(words)), start, -1):
            if (meaning := self._meanings.get(tuple(words[start:end]))) is not None:
                return end, meaning
        return None


class Logic(NamedTuple):
    """A word of logic: its terminal in the grammar, and what more it says."""

    terminal: str
    meaning: Any = None


@dataclass(frozen=True)
class Comparative:
    """The scales that a comparing word fits; comparisons.toml explains the fields."""

    fits: tuple[dict[str, int], ...]
    bare: bool = False
    just: bool = False
    category: str | None = None
    """The one category that it fits, where the puzzle declared the word."""


class Unit(NamedTuple):
    name: str
    sense: str
    family: str
    size: Fraction


class Theme(NamedTuple):
    name: str
    labels: frozenset[str]
    cues: frozenset[str]
    says: str | None


@cache
def table(name: str) -> dict[str, Any]:
    """One of the files in wordlists/."""
    path = Path(__file__).parent / "wordlists" / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _with_plurals(text: str) -> frozenset[str]:
    return _words(text) | {plural(word) for word in text.split()}


def _conjugated(verbs: str) -> Iterator[tuple[str, str]]:
    for verb in verbs.split():
        yield from ((verb + "led", "past"), (verb + "ling", "ing")) if verb[-1] == "l" else ()
        yield from ((verb + verb[-1] + "ed", "past"), (suffixed(verb, "ed"), "past"))
        yield from ((suffixed(verb, "ing"), "ing"), (plural(verb), "s"), (verb, "base"))


class Lexicon:
    """All that is known about English before a puzzle is read."""

    def __init__(self) -> None:
        description, logic = table("description"), table("logic")
        self.determiners = _words(description["determiners"])
        self.copulas = _words(description["copulas"])
        self.auxiliaries = _words(description["auxiliaries"]) | self.copulas
        self.relatives = _words(description["relatives"])
        self.pronouns = _words(description["pronouns"])
        self.prepositions = _words(description["prepositions"])
        self.adverbs = _words(description["adverbs"])
        self.titles = _words(description["titles"])
        self.adjectives = _words(description["adjectives"])
        self.relations = _with_plurals(description["relations"])
        self.persons = _with_plurals(description["persons"]) | self.relations
        self.places = _with_plurals(logic["words"]["places"])
        self.nouns = _with_plurals(description["things"]) | self.persons | self.places | self.titles
        self.postures = _words(logic["words"]["postures"])
        self.sequential = _words(logic["words"]["sequential"])
        self.loaded = _words(logic["words"]["loaded"])
        self.not_superlatives = _words(description["not_superlatives"])
        self.function_words = (
            self.determiners
            | self.auxiliaries
            | self.relatives
            | self.pronouns
            | self.prepositions
            | self.adverbs
        )
        self.senses = {
            word: sense
            for sense, words in table("comparisons")["senses"].items()
            for word in words.split()
        }
        self.themes = [
            Theme(name, _words(theme["labels"]), _words(theme["cues"]), theme.get("says"))
            for name, theme in description["themes"].items()
        ]
        self.nations = {word for group in description["forms"]["nations"] for word in group.split()}
        self.synonyms = {
            word: group.split()
            for groups in description["forms"].values()
            for group in groups
            for word in group.split()
        }
        self.units = {
            form: Unit(name, unit["sense"], unit["family"], Fraction(unit["size"]))
            for name, unit in table("units")["units"].items()
            for spelling in unit["spelt"].split()
            for form in (spelling, spelling + "s" * (len(spelling) > 1))
        }
        self.units_by_name = {unit.name: unit for unit in self.units.values()}

    @cached_property
    def verbs(self) -> dict[str, str]:
        """Each form of each verb of having, and whether it is the base, s, past or ing form."""
        description = table("description")
        irregular = dict.fromkeys(description["irregular"].split(), "past")
        return dict(_conjugated(description["verbs"])) | irregular

    @cached_property
    def shunning(self) -> frozenset[str]:
        return frozenset(form for form, _ in _conjugated(table("logic")["words"]["shunning"]))

    @cached_property
    def known(self) -> frozenset[str]:
        return self.function_words.union(self.nouns, self.adjectives, self.verbs, self.units)

    @cached_property
    def idioms(self) -> Phrases[list[str]]:
        idioms: Phrases[list[str]] = Phrases()
        for pattern, replacement in table("logic")["idioms"].items():
            idioms.add(pattern, replacement.split())
        return idioms

    @cached_property
    def logic(self) -> Phrases[Logic]:
        phrases: Phrases[Logic] = Phrases()
        for terminal, patterns in table("logic")["phrases"].items():
            for pattern in patterns:
                phrases.add(pattern, Logic(terminal))
        for terminal, meanings in table("logic")["meanings"].items():
            for meaning, patterns in meanings.items():
                for pattern in patterns:
                    phrases.add(pattern, Logic(terminal, meaning))
        for entry in table("comparisons")["comparatives"]:
            comparative = Comparative(_fits(entry["fits"]))
            phrases.add(entry["than"], Logic("COMPARATIVE", comparative))
            if "most" in entry:
                phrases.add(entry["most"], Logic("SUPERLATIVE", comparative))
            if "as" in entry:
                phrases.add(f"as {entry['as']}", Logic("AS_MUCH", comparative))
        for entry in table("comparisons")["directions"]:
            flags = entry.get("bare", False), entry.get("just", False)
            phrases.add(
                entry["words"], Logic("DIRECTION", Comparative(_fits(entry["fits"]), *flags))
            )
        return phrases


def _fits(text: str) -> tuple[dict[str, int], ...]:
    return tuple(
        {sense[:-1]: 1 if sense[-1] == "+" else -1 for sense in choice.split()}
        for choice in text.split(";")
    )


@cache
def lexicon() -> Lexicon:
    return Lexicon()
