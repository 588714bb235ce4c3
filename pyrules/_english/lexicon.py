"""The word lists in wordlists/, ready for look-up."""

import pickle
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from .._cache import entry, fetch, store
from .morphology import plural, suffixed

T = TypeVar("T")
AMOUNTS = ("age", "weight", "height", "length", "score", "money")
_FOLDER = Path(__file__).parent


class Phrases(Generic[T]):
    """Phrases, each with any number of meanings."""

    def __init__(self) -> None:
        self.meanings: dict[tuple[str, ...], list[T]] = {}
        self._beginnings: set[tuple[str, ...]] = set()

    def add(self, words: tuple[str, ...], meaning: T) -> None:
        self.meanings.setdefault(words, []).append(meaning)
        self._beginnings.update(words[:length] for length in range(1, len(words) + 1))

    def may_begin(self, *words: str) -> bool:
        return words in self._beginnings

    def at(self, words: tuple[str, ...], start: int, shortest: int = 1) -> list[tuple[int, T]]:
        """The length and a meaning of each phrase that starts here, the shortest first."""
        found: list[tuple[int, T]] = []
        end = start + shortest
        while end <= len(words) and (phrase := words[start:end]) in self._beginnings:
            found += [(end - start, meaning) for meaning in self.meanings.get(phrase, ())]
            end += 1
        return found


class Entry(NamedTuple):
    """What a phrase can be: a terminal of english.lark, and what more it says."""

    terminal: str
    meaning: Any = None
    cost: int = 0


class Comparative(NamedTuple):
    """The scales that a comparing word fits; comparisons.toml explains the fields."""

    fits: tuple[dict[str, int], ...]
    step: str | None = None
    nth: int = 1
    category: str | None = None
    """The one category that it fits, where the puzzle declared the word."""

    @property
    def is_sided(self) -> bool:
        """Whether it is a word of left and right."""
        return self.fits in (({"row": 1},), ({"row": -1},)) and self.category is None

    @property
    def is_of_contest(self) -> bool:
        """Whether it is a word such as "beat" or "winner"."""
        return self.fits[0].keys() == {"rank"} and "score" in self.senses

    @property
    def opposite(self) -> "Comparative":
        fits = ({sense: -sign for sense, sign in choice.items()} for choice in self.fits)
        return self._replace(fits=tuple(fits))

    @property
    def senses(self) -> set[str]:
        return {sense.rstrip("?") for choice in self.fits for sense in choice}


class Verb(NamedTuple):
    base: str
    kind: str | None = None
    """`be`, or its list in description.toml."""
    plainly: tuple[str, ...] = ()
    """For an idiom, the verb that it stands for, and perhaps a rank: "come last"."""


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
    links: frozenset[str]
    plain: frozenset[str]


class Lexicon:
    """All that is known about English before a puzzle is read."""

    def __init__(self, tables: dict[str, dict[str, Any]]) -> None:
        self.phrases: Phrases[Entry] = Phrases()
        self.numbers = tables["units"]
        self.units = {
            form: Unit(name, unit["sense"], unit["family"], Fraction(unit["size"]))
            for name, unit in self.numbers["units"].items()
            for spelling in unit["spelt"].split()
            for form in (spelling, spelling + "s" * (len(spelling) > 1))
        }
        self.temperatures = _words(self.numbers["temperatures"])
        self.periods = _words(self.numbers["periods"])
        self.units_by_name = {unit.name: unit for unit in self.units.values()}
        self.abbreviations = {*self.units, *self.numbers["abbreviations"].split()}
        whole = " ".join(self.numbers[key] for key in ("cardinals", "tens", "ordinals", "others"))
        named = f"{self.numbers['months']} {self.numbers['weekdays']}".split()
        self.number_words = {*whole.split(), *self.numbers["currencies"]}
        """The words that a quantity can start with, other than digits."""
        self.number_words |= {name[:length] for name in named for length in (3, 4, 5, 20)}
        self._closed_classes(tables["logic"])
        self._comparisons(tables["comparisons"])
        terminals = {
            phrase[0]: {entry.terminal for entry in entries}
            for phrase, entries in self.phrases.meanings.items()
            if len(phrase) == 1
        }
        self.closed |= {word for word, own in terminals.items() if not own <= _OPEN}
        self.gradable = {word for word, own in terminals.items() if "POSITIVE" in own}
        self.function_words = {
            word for word, own in terminals.items() if own & _FUNCTIONS
        } - _LIKING
        self._nouns(tables["description"])
        self._verbs(tables["description"]["verbs"], tables["description"]["idioms"])
        self._story(tables["story"])
        self._liars(tables["liars"])

    def _add(self, patterns: Sequence[str], entry: Entry) -> None:
        for words in _spelt_out(patterns):
            # A phrase is likelier than its words one by one.
            self.phrases.add(words, entry._replace(cost=entry.cost - min(len(words) - 1, 2)))

    def _story(self, table: dict[str, Any]) -> None:
        self.story_marks: Phrases[str] = Phrases()
        for terminal, patterns in table["marks"].items():
            for words in _spelt_out(patterns):
                self.story_marks.add(words, terminal)
        self.story_words = {name: _words(text) for name, text in table["words"].items()}
        self.scene: dict[str, str | list[str]] = table["scene"]

    def _liars(self, table: dict[str, Any]) -> None:
        self.liar_patterns: dict[str, str | list[str]] = table["patterns"]
        self.liar_phrases: Phrases[Entry] = Phrases()
        listed = [(Entry(terminal), patterns) for terminal, patterns in table["terminals"].items()]
        listed += [(Entry("PRONOUN", who), patterns) for who, patterns in table["pronouns"].items()]
        listed += [(Entry("TRAIT", trait), patterns) for trait, patterns in table["traits"].items()]
        for known, patterns in listed:
            for words in _spelt_out(patterns):
                self.liar_phrases.add(words, known._replace(cost=-len(words)))

    def _closed_classes(self, table: dict[str, Any]) -> None:
        unread = table.pop("unread")
        self._add(unread["phrases"], Entry("UNREAD"))
        self.closed = set(unread["words"].split())
        """The words that are never taken for an unknown noun or verb."""
        costs = table.pop("costs")
        self.fillers = {name: _words(text) for name, text in table.pop("fillers").items()}
        self.asides = {name: _words(text) for name, text in table.pop("asides").items()}
        for terminal, listed in table.items():
            for meaning, patterns in (
                listed.items() if isinstance(listed, dict) else [("plain", listed)]
            ):
                entry = Entry(
                    terminal, None if meaning == "plain" else meaning, costs.get(terminal, 0)
                )
                self._add(patterns, entry)

    def _comparisons(self, table: dict[str, Any]) -> None:
        self.comparatives: dict[str, Comparative] = {}
        for row in table["comparatives"]:
            fits = tuple(
                {sense[:-1]: "-*+".index(sense[-1]) - 1 for sense in choice.split()}
                for choice in row["fits"].split(";")
            )
            comparative = Comparative(fits, row.get("step"), row.get("nth", 1))
            self.comparatives[row.get("name", "")] = comparative
            for key, terminal in _COMPARING.items():
                self._add(row.get(key, ()), Entry(terminal, comparative))
        self._add(table["beside"], Entry("RELATING"))
        self.low_scoring = _words(table["low_scoring"])
        self.contrary = {label: _words(words) for label, words in table["contrary"].items()}
        self.backward = {name: _words(words) for name, words in table["backward"].items()}
        self.senses = {w: sense for sense, words in table["senses"].items() for w in words.split()}
        self.cues = {sense: _words(words) for sense, words in table["cues"].items()}

    def _nouns(self, table: dict[str, Any]) -> None:
        self.nouns: dict[str, str] = {}
        """The kind of each noun."""
        for kind, words in [
            *table["nouns"].items(),
            ("thing", " ".join([table["general"]["nouns"], *self.senses, *self.units])),
        ]:
            for word in words.split():
                for form in (word, plural(word)):
                    self.nouns.setdefault(form.replace("_", " "), kind)
        self.titles = _words(table["nouns"]["title"])
        self.titles_in_full: dict[str, str] = table["titles"]
        for noun, kind in self.nouns.items():
            is_respect = kind in ("row", "place") or noun in self.senses or noun in self.units
            terminals = ["NOUN", *_NOUN_TERMINALS.get(kind, ()), *["RESPECT"] * is_respect]
            for terminal in terminals if noun not in table["unlikely"] else ():
                cost = 2 * (noun in self.function_words) - 3 * (" " in noun)
                self.phrases.add(tuple(noun.split()), Entry(terminal, cost=cost))
        for noun, cost in table["unlikely"].items():
            self.phrases.add((noun,), Entry("NOUN", cost=cost))
        self.names = {name: sex for sex, names in table["names"].items() for name in names.split()}
        self.sexes = {word: sex for sex, words in table["sexes"].items() for word in words.split()}
        self.signs_of_row = {name: _words(words) for name, words in table["row"].items()}
        self.passives = {
            v: kind for kind, verbs in table["passives"].items() for v in verbs.split()
        }
        self.sets = {name: _words(words) for name, words in table["sets"].items()}
        narrowing = ("sizes", "generations", "times_of_day", "spans")
        self.narrowing = frozenset[str]().union(*(self.sets[name] for name in narrowing))
        self.day_parts: dict[str, dict[str, list[int]]] = table["day_parts"]
        self.ranging = {name: _words(words) for name, words in table["ranging"].items()}
        self.birth = {name: _words(words) for name, words in table["birth"].items()}
        self.dimensions = {
            w: name for name, words in table["dimensions"].items() for w in words.split()
        }
        self.colours = {name: _words(words) for name, words in table["colours"].items()}
        self.general = _words(table["general"]["nouns"])
        self.light_verbs = _words(table["general"]["verbs"])
        self.usual_verbs = self.light_verbs | self.cues["row"] | self.sets["racing"]
        self.neutral = _words(table["topics"].pop("neutral"))
        self.topics = list(map(_words, table["topics"].values()))
        self.themes = [
            Theme(
                name,
                _words(t["labels"]),
                _words(t["cues"]),
                t.get("says"),
                _words(t.get("links", "")),
                _words(t.get("plain", "")),
            )
            for name, t in table["themes"].items()
        ]
        self.nations = {word for group in table["forms"]["nations"] for word in group.split()}
        groups = [group.split() for groups in table["forms"].values() for group in groups]
        self.synonyms = {word: group for group in groups for word in group}

    def _verbs(self, table: dict[str, str], idioms: dict[str, str]) -> None:
        irregular = {
            line.split()[0]: line.split()[1:] for line in table.pop("irregular").split("|")
        }
        self.marking = _words(table.pop("marking"))
        self.intransitive = _words(table.pop("intransitive"))
        self.bases = {
            f: base for base, forms in irregular.items() for f in "/".join(forms).split("/")
        }
        """The verb of each irregular form."""
        self.bases |= {"has": "have", "is": "be", "are": "be"}
        kinds: dict[str, str | None] = dict.fromkeys(irregular) | {"be": "be", "become": "be"}
        kinds |= {verb: kind for kind, verbs in table.items() for verb in verbs.split()}
        self.verbs: dict[str, list[Entry]] = defaultdict(list)
        meanings = {phrase: Verb(phrase.split("_")[0], kind) for phrase, kind in kinds.items()}
        for meant, phrases in idioms.items():
            plainly = tuple(meant.split("_"))
            idiom = Verb(plainly[0], kinds.get(plainly[0]), plainly)
            meanings |= dict.fromkeys(phrases.split(), idiom)
        for phrase, verb in meanings.items():
            (base, *particles), kind = phrase.split("_"), verb.kind
            for form, terminal, cost in _conjugated(base, irregular.get(base)):
                # "Seat 2" and "facing the door" are more likely not to be verbs.
                is_other = form in (
                    self.closed if terminal == "ING" else self.nouns if cost else ()
                ) or (form in self.closed and not kind)
                entry = Entry(terminal, verb, cost + 2 * (is_other or base == "do"))
                if kind == "unread":
                    self.phrases.add((form, *particles), Entry("UNREAD"))
                elif particles:
                    self.phrases.add((form, *particles), entry._replace(cost=entry.cost - 1))
                else:
                    self.verbs[form].append(entry)
        self.verbs["'s"].append(Entry("FINITE", Verb("be", "be"), 3))


_FUNCTIONS = {
    "DETERMINER",
    "POSSESSIVE",
    "HELPER",
    "RELATIVE",
    "PRONOUN",
    "PREPOSITION",
    "ALL",
    "AND",
}
# The words of these may be plain nouns or verbs too.
_OPEN = {"POSITIVE", "ORDERED", "OTHERS", "GAP"}
_NOUN_TERMINALS = {"row": ["PLACE"], "place": ["PLACE"], "kin": ["KIN"]}
_LIKING = {"like", "likes", "love", "loves", "enjoy", "enjoys", "prefer", "prefers"}
_COMPARING = {"than": "COMPARATIVE", "most": "SUPERLATIVE", "as": "POSITIVE"}
_COMPARING |= {"words": "DIRECTION", "onward": "ONWARD", "verbs": "RELATING"}


def _spelt_out(patterns: Sequence[str]) -> Iterator[tuple[str, ...]]:
    for pattern in patterns:
        choices = [
            [*part.removesuffix("?").split("|"), *[""] * part.endswith("?")]
            for part in pattern.split()
        ]
        yield from (tuple(filter(None, choice)) for choice in product(*choices))


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _conjugated(base: str, irregular: list[str] | None) -> Iterator[tuple[str, str, int]]:
    """Each form of a verb, its terminal and its cost."""
    present = {"be": "is/are", "have": "has", "do": "does"}.get(base, plural(base))
    doubled = base + base[-1]
    past, *participle = irregular or [f"{suffixed(base, 'ed')}/{doubled}ed"]
    gerund = "being" if base == "be" else f"{suffixed(base, 'ing')}/{doubled}ing"
    yield from ((base, "BARE", 0), (base, "FINITE", 1))
    finite, last = f"{present}/{past}", [past, *participle][-1]
    for forms, terminal in ((finite, "FINITE"), (gerund, "ING"), (last, "PARTICIPLE")):
        yield from ((form, terminal, 0) for form in dict.fromkeys(forms.split("/")))


@cache
def lexicon() -> Lexicon:
    texts = {path.stem: path.read_bytes() for path in sorted(_FOLDER.glob("wordlists/*.toml"))}
    sources = [(_FOLDER / name).read_bytes() for name in ("lexicon.py", "morphology.py")]
    path = entry("lexicon.pickle", *texts.values(), *sources)
    if not (data := fetch(path)):
        tables = {name: tomllib.loads(text.decode()) for name, text in texts.items()}
        store(path, data := pickle.dumps(Lexicon(tables)))
    known: Lexicon = pickle.loads(data)
    return known
