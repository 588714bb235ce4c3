"""From a list to a category: its name, and the words that tell each value from the others."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from ... import _limits
from ..grid import PERSONS
from ..labels import singular, themes_of
from ..lexicon import lexicon
from ..quantities import measured
from ..words import Word
from .lists import Listing, Words, count_of, told_in

_ARTICLES = ("a", "an", "the")
_NAMING = ("named", "called", "namely", "meet", "meets", "met")
_VAGUE = (
    "different",
    "favorite",
    "favourite",
    "certain",
    "kinds",
    "types",
    "sorts",
    "brands",
    "of",
)
_CALENDAR = {"weekday": ("Day", "weekdays"), "month name": ("Month", "months")}


class Found(NamedTuple):
    """A category that the text gives."""

    name: str
    values: tuple[str, ...]
    nouns: tuple[str, ...] = ()
    """What the text calls its values."""
    is_counted: bool = False
    """Whether it says how many there are."""
    is_loose: bool = False
    """Whether nothing marks it off as a list."""

    @property
    def sex(self) -> str | None:
        kind = lexicon().nouns.get(self.nouns[-1]) if self.nouns else None
        return kind if kind in ("man", "woman") and self.name == "Name" else None


def category_of(listing: Listing, text: str) -> Found | None:
    """None for a span that only numbers the row."""
    count, nouns = _lead(listing)
    if listing.form == "span":
        return _spanned(listing, nouns)
    items = _telling(listing)
    values = tuple(" ".join(text[item[0].start : item[-1].end].split()) for item in items)
    are_names = all(item[0].capital for item in items)
    if not any(item[0].text.isalpha() for item in items) and (found := _counted(listing, values)):
        return found
    kinds = {each and each.quantity.kind for each in map(measured, values)}
    if (kind := kinds.pop()) in _CALENDAR and not kinds:
        return Found(_CALENDAR[kind][0], values)
    is_loose = listing.form == "loose_list" and count is None
    return Found(_name(nouns, are_names, listing), values, nouns, count is not None, is_loose)


def _counted(listing: Listing, values: tuple[str, ...]) -> Found | None:
    """In "2, 4 and 6 days late", the last words go with each number."""
    first, last = listing.items[0], listing.items[-1]
    unit = tuple(word.text for word in last[1:]) if len(first) == 1 and values[0].isdigit() else ()
    nouns = (*unit, *_open(listing.after)[: 1 if unit else 3])
    values = (*values[:-1], last[0].text) if unit else values
    if nouns[-1:] == ("old",) or (unit and listing.after[0].text == "old"):
        return Found("Age", values)
    return Found(" ".join(nouns).capitalize(), values, nouns) if nouns else None


def sexes_in(story: str) -> dict[str, str]:
    """That of each name in a list such as "two women named Ann and Bea"."""
    if not re.search(r"\b(women|girls|ladies)\b", story):
        return {}
    lists = (category_of(listing, story) for told in told_in(story) for listing in told.listings)
    return {name: found.sex for found in lists if found and found.sex for name in found.values}


def _lead(listing: Listing) -> tuple[int | None, tuple[str, ...]]:
    """The number and the nouns of "five books", or else the last nouns before the list."""
    words = _outside_brackets(listing.before)
    for index in reversed(range(len(words))):
        if count_of(words[index]) == len(listing.items) and (nouns := _open(words[index + 1 :])):
            return len(listing.items), nouns
    known = lexicon()
    ends = [n for n, word in enumerate(words) if _is_open(word) and word.text not in known.bases]
    ends = [n for n in ends if words[n].text not in _VAGUE and not (n and words[n].capital)]
    run = [*takewhile(_is_open, reversed(words[: ends[-1] + 1] if ends else []))][::-1]
    return None, _open(run)


def _outside_brackets(words: Words) -> Words:
    texts = [word.text for word in words]
    if "(" in texts and ")" in texts[texts.index("(") :]:
        start = texts.index("(")
        return [*words[:start], *words[texts.index(")", start) + 1 :]]
    return words


def _is_open(word: Word) -> bool:
    known, text = lexicon(), word.text
    is_plain = (
        text.isalpha() and text not in known.titles and not count_of(word) and text not in _NAMING
    )
    return is_plain and (text not in known.closed or text in known.story_words["telling"])


def _open(words: Words) -> tuple[str, ...]:
    """The nouns that some words start with. A plural is the last of them."""
    nouns: list[str] = []
    for word in words:
        if word.text in _VAGUE or (not nouns and word.text in ("best", "other")):
            nouns = []
        elif not _is_open(word) or (nouns and _is_plural(nouns[-1])):
            break
        else:
            nouns.append(word.text)
    return tuple(nouns)


def _is_plural(noun: str) -> bool:
    return singular(noun) != noun


def _name(nouns: Sequence[str], are_names: bool, listing: Listing) -> str:
    known = lexicon()
    head = singular(nouns[-1]) if nouns else ""
    if nouns[1:] and nouns[-2] in known.story_words["telling"]:
        return f"{nouns[-2]} {head}".capitalize()
    is_agent = head.endswith(("er", "ist", "ant", "or")) and not themes_of(head)
    if are_names and (not head or known.nouns.get(head) in PERSONS or is_agent):
        return "Name"
    if known.nouns.get(head) == "row" and not listing.items[0][0].text.isdigit():
        return "Type"
    return head.capitalize() or "Value"


def _spanned(listing: Listing, nouns: tuple[str, ...]) -> Found | None:
    (low, kind), (high, other) = listing.points()
    if kind != other or not 0 < high - low < _limits.VALUES or low % 1 or high % 1:
        return None
    steps = range(int(low), int(high) + 1)
    if kind in _CALENDAR:
        name, key = _CALENDAR[kind]
        names = lexicon().numbers[key].title().split()[steps.start - 1 : steps.stop - 1]
        return Found(name, tuple(names)) if names else None
    around = {word.text for word in (*listing.before, *listing.after)}
    if around & {"old", "age", "ages", "aged"}:
        return Found("Age", tuple(map(str, steps)))
    if kind or low == 1:
        return None
    return Found(_name(nouns, False, listing), tuple(map(str, steps)), nouns)


def _telling(listing: Listing) -> list[Words]:
    """Of "a red book" and "a blue book", the words are red and blue."""
    is_said = listing.form == "each_one"
    items = [_bare(_said(item) if is_said else item) for item in listing.items]
    if (
        items[0][1:]
        and items[0][0].text in ("on", "in", "of")
        and items[1][0].text != items[0][0].text
    ):
        # In "talks (on art, diet and sleep)", it goes with them all.
        items[0] = _bare(items[0][1:])
    while all(item[1:] and item[-1].text == items[0][-1].text != "'s" for item in items):
        if items[0][-1].capital or any(count_of(item[-2]) for item in items):
            break
        items = [item[:-1] for item in items]
    return items


def _bare(item: Words) -> Words:
    return item[1:] if item[1:] and item[0].text in _ARTICLES else item


def _said(item: Words) -> Words:
    """What is left of "only drinks tea", "is a tea drinker" or "has a cup of tea"."""
    known = lexicon()
    containers = known.story_words["containers"]
    while item[2:] and item[0].text in ("only", "always", "also"):
        item = item[1:]
    is_helped = item[0].text in ("is", "was") and item[2:] and item[1].text.endswith("ing")
    item = item[1 + bool(is_helped) :] or item
    if item[1:] and item[0].text in ("in", "on", "at", "from", "to"):
        item = item[1:]
    item = _bare(item)
    if item[2:] and item[0].text in containers and item[1].text == "of":
        item = item[2:]
    if item[1:] and (known.nouns.get(item[-1].text) in PERSONS or item[-1].text in containers):
        item = item[:-1]
    return item
