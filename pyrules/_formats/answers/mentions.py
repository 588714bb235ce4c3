"""The values that a text names, and the entities that it lists one after another."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ..._puzzle import Category
from ..._syntax.text import fold
from . import cues
from .tables import Record

_CARDINALS = "zero one two three four five six seven eight nine ten eleven twelve"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_NUMBERS = {
    word: number
    for words, start in ((_CARDINALS, 0), (_ORDINALS, 1))
    for number, word in enumerate(words.split(), start)
}

_ORDINAL = "|".join(_ORDINALS.split())
_PLACE = "house|position|seat|place|floor|spot|slot|stall"
_POSITION = re.compile(
    rf"\b(?:{_PLACE})\W{{0,4}}(\d+)\b|\b(\d+(?:st|nd|rd|th)|{_ORDINAL}) (?:{_PLACE})\b"
)
_UNREAD_PLACE = re.compile(rf"\b(middle|cent(re|er)|last|end|\d+|{_ORDINAL})\b")
_NUMBERED = re.compile(r"^[\s*#(-]*(\d+)(?:st|nd|rd|th)?[*]*[.):]\**\s")


class Mentions:
    """Finds some names in folded text. Of two that overlap, the longer counts."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = {fold(name): name for name in names}
        longest = sorted(self._names, key=len, reverse=True)
        either = "|".join(map(re.escape, longest)) or "(?!)"
        self._pattern = re.compile(rf"(?<![^\W_])(?<!\d[.,])({either})(?![^\W_]|[.,]\d)")

    def found(self, text: str) -> list[str]:
        return [self._names[match[1]] for match in self._pattern.finditer(fold(text))]

    def without(self, text: str) -> str:
        return self._pattern.sub(" ", fold(text))


def number_in(word: str) -> int | None:
    """In 3, 3rd, three or third."""
    if digits := re.fullmatch(r"(-?\d{1,100})(?:st|nd|rd|th)?", word):
        return int(digits[1])
    return _NUMBERS.get(word)


def listed_entities(text: str, categories: Sequence[Category]) -> list[Record] | None:
    """As in `House 1: Ann, cat` or `Ann keeps the cat`: all of them, each with all its values."""
    owners = {value: category.name for category in categories for value in category.values}
    if len(owners) < sum(len(category.values) for category in categories):
        return None
    values = Mentions(owners)
    entities: list[dict[str, str]] = []
    for piece, number in _pieces(text, values, len(categories)):
        stated = [str(number_in(m[1] or m[2])) for m in _POSITION.finditer(piece)]
        pairs = [(owners[value], value) for value in values.found(without_positions(piece))]
        pairs += [("position", position) for position in stated]
        if (pairs or entities) and _is_qualified(values.without(without_positions(piece))):
            return None
        if pairs and (not entities or entities[-1].keys() >= set(owners.values())):
            entities.append({"#": number} if number else {})
        if any(entities[-1].setdefault(name, value) != value for name, value in pairs):
            return None
    if len(entities) != len(categories[0].values) or len({frozenset(e) for e in entities}) > 1:
        return None
    # A number in the words outranks that of the list.
    return [[p for p in e.items() if p[0] != "#" or "position" not in e] for e in entities]


def _is_qualified(words: str) -> bool:
    """Whether they may say something other than that the values go together."""
    found = (cues.UNSURE, cues.DENIAL, cues.RELATION, cues.DRAFT, cues.OTHER, _UNREAD_PLACE)
    return any(cue.search(words) for cue in found) or cues.takes_back(words) or "?" in words


def without_positions(line: str) -> str:
    return _POSITION.sub(" ", _NUMBERED.sub("", fold(line)))


def starts_entity(line: str, values: Mentions) -> bool:
    """Whether it has a value, or is only a heading such as `House 1`."""
    rest = without_positions(line)
    return bool(values.found(rest)) or (rest != fold(line) and not re.search(r"\w", rest))


def _pieces(text: str, values: Mentions, most: int) -> Iterator[tuple[str, str]]:
    """Lines, or the clauses of one that has several entities; each with its number in a list."""
    for line in fold(text).splitlines():
        number = _NUMBERED.match(line)
        rest = line[number.end() :] if number else line
        has_several = len(values.found(without_positions(rest))) > most
        for piece in re.split(r"[;,.]\s|\band\b", rest) if has_several else [rest]:
            yield piece, number[1] if number and not has_several else ""
