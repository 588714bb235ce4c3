"""Finding where a sentence may name a declared value, however it is spelt there."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from .._syntax.formulas import Value
from .grid import Grid
from .lexicon import lexicon
from .morphology import derived, numbers_of
from .quantities import Quantity
from .words import Word, plain_words

EXACT, INFLECTED, DERIVED, PARTIAL = range(4)


class Mention(NamedTuple):
    """Some words that may name a value, and how close they come to each."""

    length: int
    values: dict[Value, int]
    quantity: Quantity | None = None

    def is_as_declared(self, has_capital: bool) -> bool:
        exact = [value for value, closeness in self.values.items() if closeness == EXACT]
        return any(value.text[0].isupper() == has_capital for value in exact)


class _Form(NamedTuple):
    """The values that are found under one key, and the words that they are spelt with."""

    values: dict[Value, int]
    words: tuple[str, ...] = ()

    def joined(self, later: "_Form") -> "_Form":
        return _Form({**self.values, **later.values, **self.values}, self.words + later.words)


class Finder:
    """Looks values up by their letters and digits, so that F-150 finds f150."""

    def __init__(self, grid: Grid) -> None:
        self._forms: dict[str, _Form] = {}
        for category in grid.categories.values():
            for text in category.values:
                self._add(text, Value(category.name, text), grid.has_names(category.name))
        for alias, value in grid.aliases:
            self._add(alias, value, True)
        self._add_heads(grid)
        self._beginnings = {key[:3] for key in self._forms}
        self._beginnings |= {key[:length] for key in self._beginnings for length in (1, 2)}
        self._longest = max(map(len, self._forms), default=0)
        self._numbers = [
            (scale, scale.number_of(quantity), Value(name, text))
            for name, scale in grid.scales.items()
            for quantity, text in zip(scale.quantities, grid.categories[name].values, strict=True)
            if quantity
        ]

    def _add(self, text: str, value: Value, is_name: bool) -> None:
        own = _forms(text, value, is_name)
        shared = {key: self._forms[key].joined(own[key]) for key in own.keys() & self._forms.keys()}
        self._forms |= own | shared

    def _add_heads(self, grid: Grid) -> None:
        """ "The whale" may be the beached whale, if no other value has that word."""
        known, every = lexicon(), Counter(w for text in grid.values() for w in plain_words(text))
        for category in grid.categories.values():
            for text in category.values if category.name not in grid.scales else ():
                words = plain_words(text)
                # A person goes by either name.
                for word in words[-1:] + words[:1] * text.istitle() if words[1:] else ():
                    is_common = word in known.closed or word in known.nouns or word in known.verbs
                    if every[word] == 1 and word.isalpha() and not is_common:
                        head = _Form({Value(category.name, text): PARTIAL})
                        self._forms[word] = self._forms.get(word, _Form({})).joined(head)

    def may_begin(self, word: str) -> bool:
        return word[:3].partition(",")[0] in self._beginnings

    def spelt(self, words: Sequence[Word], texts: Sequence[str], start: int) -> Mention | None:
        """The longest spelling of a value that starts at this word."""
        if not self.may_begin(texts[start]) or are_glued(words, start):
            return None
        best = None
        for length, key in enumerate(_keys(texts[start:]), 1):
            if len(key) > self._longest:
                break
            end = start + length
            if key not in self._forms or are_glued(words, end):
                continue
            # "A corn" is no acorn, and "Bob's" no plural.
            values, spellings = self._forms[key]
            if (
                all(word in spellings or word not in lexicon().closed for word in texts[start:end])
                or length == 1
            ):
                best = Mention(length, values)
        return best

    def numbered(self, quantity: Quantity) -> dict[Value, int]:
        """The values that have this number. With its unit, it is as good as their spelling."""
        return {
            value: INFLECTED if quantity.kind == s.kind or (quantity.kind and s.unit) else DERIVED
            for s, number, value in self._numbers
            if s.number_of(quantity) == number
        }


def are_glued(words: Sequence[Word], index: int) -> bool:
    """Whether this word and the one before are halves of one, as in B12."""
    if not 0 < index < len(words):
        return False
    first, second = words[index - 1], words[index]
    return first.end == second.start and first.text[-1].isalnum() and second.text.isalnum()


def _keys(words: Sequence[str]) -> Iterator[str]:
    """The key of each stretch from the first word on."""
    key = ""
    for word in words:
        key += ("|" * key[-1:].isdigit() + word.replace(",", "")) if word[0].isdigit() else word
        yield key


def _key(words: Sequence[str]) -> str:
    return ["", *_keys(words)][-1]


@lru_cache(maxsize=4096)
def _forms(text: str, value: Value, is_name: bool) -> dict[str, _Form]:
    """The keys under which one spelling of a value is found."""
    known, words = lexicon(), plain_words(text)
    forms = [(_key(words), EXACT)]
    if len(words) > 1 and (known.nouns.get(words[0]) == "title" or words[0] == "the"):
        forms.append((_key(words[1:]), INFLECTED if words[0] != "the" else DERIVED))
        if in_full := known.titles_in_full.get(words[0]):
            forms.append((_key([in_full, *words[1:]]), EXACT))
    for index in {0, len(words) - 1} if words else ():
        word = words[index]
        if not word.isalpha() or len(word) < 3:
            continue
        variants = dict.fromkeys(known.synonyms.get(word, []), DERIVED)
        variants |= {name + "s": DERIVED for name in variants}
        if is_name:
            variants |= {word + "s": INFLECTED, word + "es": INFLECTED}
        else:
            variants |= dict.fromkeys(derived(word), DERIVED)
            variants |= dict.fromkeys(numbers_of(word), INFLECTED)
        forms += [
            (_key([*words[:index], variant, *words[index + 1 :]]), closeness)
            for variant, closeness in variants.items()
            if len(words) > 1 or variant not in known.closed
        ]
    forms += [(key.replace("&", "and"), DERIVED) for key, _ in forms[:1] if "&" in key]
    spelling = (*words, "and" if "&" in text else "")
    closest_last = sorted(forms, key=itemgetter(1), reverse=True)
    return {key: _Form({value: closeness}, spelling) for key, closeness in closest_last if key}
