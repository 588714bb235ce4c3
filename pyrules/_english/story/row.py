"""What a story says of the row: what its positions are called, and which end is first."""

import re
from functools import lru_cache

from ..grid import PERSONS, Grid
from ..labels import singular
from ..lexicon import Comparative, Entry, lexicon
from ..morphology import plural
from ..quantities import scan
from ..words import plain_words
from .lists import story_sentences, told_in
from .scene import pattern, skeleton
from .telling import Found, category_of

_SIDES = {"left": "leftmost", "right": "rightmost", "front": "first", "back": "last"}


def learn_row(grid: Grid) -> None:
    """Teach the grid what its story says. The puzzle's own lines come after, and so win."""
    for text in _skeletons(grid.story, grid.size):
        for noun in _captured("places", text):
            _learn_noun(singular(noun), text, grid)
        for landmark in _captured("landmarks", text):
            _learn_landmark(landmark, grid)
        extremes = map(_extreme, _captured("first_ends", text))
        grid.first_end = grid.first_end or next(filter(None, extremes), None)
    if len(grid.categories) == 1 and ("day",) in grid.rewordings.meanings:
        for listing in (listing for told in told_in(grid.story) for listing in told.listings):
            if listing.form == "span":
                _learn_days(category_of(listing, grid.story), grid)


# The puzzles of a generated set share their story.
@lru_cache(maxsize=64)
def _skeletons(story: str, size: int) -> tuple[str, ...]:
    return tuple(skeleton(words, size) for words in story_sentences(story))


@lru_cache(maxsize=1024)
def _captured(name: str, text: str) -> tuple[str, ...]:
    return tuple(match[match.lastindex or 0] for match in pattern(name).finditer(text))


def _learn_noun(noun: str, text: str, grid: Grid) -> None:
    """With one a day, a day is a position; but not if some days are left over."""
    known = lexicon()
    if noun in known.closed or known.nouns.get(noun) in ("row", "place", *PERSONS):
        return
    is_taken = grid.in_label(noun) or grid.cue_of_scale(noun)
    counts = re.findall(rf"(\w+) {noun}", text)
    has_gaps = re.search("at most|more than", text) or any(
        count != "1" and scan([count], 0) for count in counts if count not in ("a", "an")
    )
    if not (is_taken or has_gaps):
        grid.rewordings.add((noun,), ("spot",))
        grid.rewordings.add((plural(noun),), ("spots",))


def _learn_days(found: Found | None, grid: Grid) -> None:
    """With only the names declared, one a day from Monday to Friday makes Monday the first."""
    if found and found.name == "Day" and len(found.values) == grid.size:
        for number, day in enumerate(found.values, 1):
            grid.rewordings.add((day.lower(),), ("spot", str(number)))


def _learn_landmark(noun: str, grid: Grid) -> None:
    for sign, link, more, most in (
        (-1, "to", "closer nearer", "closest nearest"),
        (1, "from", "further farther", "furthest farthest"),
    ):
        for terminal, words in (("COMPARATIVE", more), ("SUPERLATIVE", most)):
            for word in words.split():
                entry = Entry(terminal, Comparative(({"row": sign},)), -3)
                grid.phrases.add((word, link, "the", noun), entry)


def _extreme(text: str) -> Comparative | None:
    entries = lexicon().phrases.meanings.get(plain_words(_SIDES.get(text, text)), ())
    return next((entry.meaning for entry in entries if entry.terminal == "SUPERLATIVE"), None)
