"""The exact names that formal rules may use, and finding them in a line."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from .._puzzle import Category
from .._terms import Sort
from .._wording import did_you_mean, listed
from .formulas import Value
from .text import Refusal, Span, fold, quoted
from .writer import written

VALUE, CATEGORY, FILLER = "\ue000", "\ue001", "\ue002"

_STARTS = re.compile(r"(?<![\w.])[^\s(),]|(?<=[(,])\S")
_COLON = re.compile(r"\s*:\s*")
_CALL = re.compile(r"\s*\(")
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_SIGNS = re.compile(r"[-+*=<>!]+")
_KEYWORDS = """if iff then not and or xor mod but both is on in an the of to far left right middle
    between somewhere odd even position positions have same different parity"""
KEYWORDS = frozenset(_KEYWORDS.split())


class _Spellings:
    """Finds the longest of some texts at an offset."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for text in sorted(texts, key=len, reverse=True):
            self._by_initial[text[0]].append(text)

    def at(self, line: str, start: int) -> Iterable[str]:
        for text in self._by_initial.get(line[start : start + 1], ()):
            if line.startswith(text, start):
                end = start + len(text)
                if not (text[-1].isalnum() and line[end : end + 1].isalnum()):
                    yield text


@dataclass
class Names:
    """What a puzzle declares."""

    categories: tuple[Category, ...] = ()
    aliases: Mapping[str, list[Value]] = field(default_factory=dict)
    variables: Mapping[str, str] = field(default_factory=dict)
    """The declared spelling of each folded name."""
    regions: Mapping[str, str] = field(default_factory=dict)
    functions: Mapping[str, Sort] = field(default_factory=dict)
    """Those that Prolog files declare."""

    def __post_init__(self) -> None:
        self._categories: dict[str, Category] = {}
        self._values: dict[str, list[Value]] = defaultdict(list)
        for category in self.categories:
            self._categories |= dict.fromkeys(_spellings(category.name), category)
            for value in category.values:
                for spelling in _spellings(value):
                    self._values[spelling].append(Value(category.name, value))
        for alias, values in self.aliases.items():
            self._values.setdefault(fold(alias), values)
        self.shared = {category.name: category for category in self.categories if category.shared}
        self._category_spellings = _Spellings(self._categories)
        self._value_spellings = _Spellings(self._values)
        self._initials = {spelling[0] for spelling in (*self._categories, *self._values)}

    def category(self, text: str) -> Category | None:
        return self._categories.get(fold(text))

    def value(self, text: str, start: int = 0, preferred: str | None = None) -> Value:
        """The one value that is spelt so, or else that of the preferred category."""
        values = self._values.get(fold(text), [])
        values = [value for value in values if value.category == preferred] or values
        if len(values) == 1:
            return Value(values[0].category, values[0].text, span=Span(start, start + len(text)))
        if values:
            choices = listed(map(written, values), "or")
            message = f'"{text}" is in more than one category; write {choices}'
        else:
            everything = (value for category in self.categories for value in category.values)
            remedy = did_you_mean(text, everything, "add it to a category, or give it an alias")
            message = f'"{text}" is not a declared value{remedy}'
        raise Refusal(message, start, start + len(text))

    def masked(self, text: str) -> tuple[str, dict[int, Value | str]]:
        """The folded text with names blanked out, and by offset the meaning of each.

        The meaning of a bare value is its text, since it may turn out to be ambiguous.
        """
        line = fold(text)
        pieces: list[str] = []
        found: dict[int, Value | str] = {}
        done = 0
        for match in _STARTS.finditer(line) if self.categories else ():
            start = match.start()
            if (
                start >= done
                and line[start] in self._initials
                and (name := self._name_at(text, line, start))
            ):
                mark, end, found[start] = name
                pieces += [line[done:start], mark.ljust(end - start, FILLER)]
                done = end
        return "".join([*pieces, line[done:]]), found

    def _name_at(self, text: str, line: str, start: int) -> tuple[str, int, Value | str] | None:
        for spelling in self._category_spellings.at(line, start):
            category, end = self._categories[spelling], start + len(spelling)
            if _CALL.match(line, end) and spelling != "position":
                return CATEGORY, end, category.name
            if colon := _COLON.match(line, end):
                return VALUE, *self._qualified(category, text, line, colon.end())
        for spelling in self._value_spellings.at(line, start):
            end = start + len(spelling)
            if not (
                spelling in KEYWORDS or _NUMBER.fullmatch(spelling) or _SIGNS.fullmatch(spelling)
            ):
                return None if _CALL.match(line, end) else (VALUE, end, text[start:end])
        return None

    def _qualified(self, category: Category, text: str, line: str, start: int) -> tuple[int, Value]:
        for spelling in self._value_spellings.at(line, start):
            for value in self._values[spelling]:
                if value.category == category.name:
                    span = Span(start, start + len(spelling))
                    return span.end, Value(category.name, value.text, span=span)
        word = re.split(r"[\s(),]", text[start:], maxsplit=1)[0].rstrip(".")
        remedy = did_you_mean(word, category.values, f"it has {listed(category.values)}")
        raise Refusal(f'{category.name} has no value "{word}"{remedy}', start, start + len(word))


def _spellings(name: str) -> set[str]:
    return {fold(name), fold(quoted(name)), fold(f"`{name}`")}
