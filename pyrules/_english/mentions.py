"""Finding the declared values in a sentence, however they are spelt there."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from .._puzzle import Term
from .grid import Grid
from .lexicon import lexicon
from .morphology import derived, numbers_of
from .quantities import Quantity, scan
from .words import Word, split

EXACT, INFLECTED, DERIVED = range(3)
_SILENT = frozenset("-._'`")


class Mention(NamedTuple):
    """Some words that may name a value, and how close they come to each."""

    end: int
    values: dict[Term, int]
    quantity: Quantity | None = None


class Finder:
    """Looks values up by their letters and digits, so that F-150 finds f150."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._forms: dict[str, dict[Term, int]] = defaultdict(dict)
        self._single_words: set[str] = set()
        for category in grid.categories.values():
            for value in category.values:
                self._add(value, ("value", category.name, value), category.name == grid.people)
        for alias, value in grid.aliases:
            self._add(alias, value, True)
        self._starts = {key[:length] for key in self._forms for length in range(1, len(key) + 1)}
        self._numbers = [
            (scale, scale.number_of(quantity), ("value", name, value))
            for name, scale in grid.scales.items()
            for quantity, value in zip(scale.quantities, grid.categories[name].values, strict=True)
            if quantity
        ]

    def _add(self, text: str, value: Term, is_name: bool) -> None:
        for key, closeness in _forms(text, is_name):
            self._forms[key].setdefault(value, closeness)
            if text.isalpha():
                self._single_words.add(key)

    def at(self, words: Sequence[Word], texts: Sequence[str], start: int) -> Mention | None:
        """The longest mention that starts at this word."""
        if start and _glued(words[start - 1], words[start]):
            return None
        spelt = self._spelt(words, start)
        found = scan(texts, start) if self._numbers else None
        if not found:
            return spelt
        quantity, end = found
        if spelt and spelt.end > end:
            return spelt
        if end < len(words) and texts[end] == "s" and _glued(words[end - 1], words[end]):
            # "In her 30s" is not 30.
            return None
        values = dict(spelt.values) if spelt and spelt.end == end else {}
        for scale, number, value in self._numbers:
            if scale.number_of(quantity) == number:
                # A number with its unit is as good as the declared spelling.
                plain = quantity.kind == scale.kind or bool(quantity.kind and scale.unit)
                values.setdefault(value, INFLECTED if plain else DERIVED)
        if values:
            return Mention(end, values, quantity)
        # "25 kilos" does not mention the age 25, though "May 5" may mention a person.
        return spelt if spelt and not texts[start][0].isdigit() else None

    def _spelt(self, words: Sequence[Word], start: int) -> Mention | None:
        best = None
        for end, key in _keys(words, start):
            if key not in self._starts:
                if words[end - 1].text in _SILENT:
                    continue
                break
            if key not in self._forms or (end < len(words) and _glued(words[end - 1], words[end])):
                continue
            parts = [word.text for word in words[start:end]]
            if end - start > 1 and key in self._single_words and _are_common(parts):
                continue
            if parts[-1] == "-" and end < len(words) and _glued(words[end - 1], words[end], "-"):
                continue
            values = {
                value: closeness
                for value, closeness in self._forms[key].items()
                if closeness == EXACT or not self._is_ordinary(key, closeness)
            }
            best = Mention(end, values) if values else best
        return best

    def _is_ordinary(self, word: str, closeness: int) -> bool:
        """Whether a word is more likely to be itself than a form of some value."""
        known = lexicon()
        if word in known.function_words:
            return True
        is_plain = word in known.nouns and not (word in known.persons and word.endswith("er"))
        return closeness == DERIVED and (is_plain or self._grid.in_label(word))


def _are_common(words: list[str]) -> bool:
    return any(word in lexicon().function_words or word in ("'s", ".") for word in words)


def _glued(first: Word, second: Word, mark: str = "") -> bool:
    """Whether two words are halves of one, as in B12."""
    joins = first.text[-1].isalnum() or first.text == mark
    return first.end == second.start and joins and second.text.isalnum()


def _keys(words: Sequence[Word], start: int) -> Iterator[tuple[int, str]]:
    """The key of each stretch from this word on. Only an inner mark is silent."""
    key = ""
    for index in range(start, len(words)):
        text = words[index].text
        if text[0].isdigit():
            text = ("|" if key[-1:].isdigit() else "") + text.replace(",", "")
        yield index + 1, key + text
        if index == start or text not in _SILENT:
            key += text


def _key(words: Sequence[Word]) -> str:
    return list(_keys(words, 0))[-1][1] if words else ""


@lru_cache(maxsize=4096)
def _forms(text: str, is_name: bool) -> list[tuple[str, int]]:
    """The keys under which a value is found, the closest first."""
    words = split(text)
    if len(words) > 1 and words[-1].text == ".":
        words.pop()
    if not words:
        return []
    known = lexicon()
    forms = [(_key(words), EXACT)]
    if len(words) > 1 and (words[0].text in known.titles or words[0].text == "the"):
        forms.append((_key(words[1 + (words[1].text == ".") :]), DERIVED))
    for index in {0, len(words) - 1}:
        word = words[index]
        if not word.text.isalpha() or len(word.text) < 3:
            continue
        variants = dict.fromkeys(known.synonyms.get(word.text, []), DERIVED)
        variants |= {name + "s": DERIVED for name in variants}
        if is_name:
            variants |= {word.text + "s": INFLECTED, word.text + "es": INFLECTED}
        else:
            variants |= dict.fromkeys(derived(word.text), DERIVED)
            variants |= dict.fromkeys(numbers_of(word.text), INFLECTED)
        forms += [
            (_key([*words[:index], word._replace(text=variant), *words[index + 1 :]]), closeness)
            for variant, closeness in variants.items()
        ]
    forms += [(key.replace("&", "and"), DERIVED) for key, _ in forms[:1] if "&" in key]
    return sorted((form for form in forms if form[0]), key=lambda form: form[1])
