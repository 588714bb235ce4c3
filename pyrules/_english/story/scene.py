"""Whether a sentence that names no value only sets the scene, or may state a rule."""

import re
from collections.abc import Iterable
from functools import cache

from ..lexicon import lexicon
from ..quantities import scan
from ..words import Word
from .lists import Told, Words


@cache
def pattern(name: str) -> re.Pattern[str]:
    """A group of expressions in story.toml, as one."""
    listed = lexicon().scene[name]
    return re.compile(listed if isinstance(listed, str) else "|".join(f"(?:{p})" for p in listed))


def skeleton(words: Iterable[Word], size: int) -> str:
    """The words as story.toml's expressions expect them."""
    return " ".join(_plain(word.text, size) for word in words)


def _plain(text: str, size: int) -> str:
    found = scan([text], 0) if text not in ("a", "an", "first") else None
    if not found or found[0].kind not in ("", "ordinal"):
        return text
    return "1" if found[0].amount == 1 else "N" if found[0].amount == size else text


def unlisted(told: Told) -> Words:
    """The words of a sentence outside its lists."""
    inside = [(own.items[0][0].start, own.items[-1][-1].end) for own in told.listings]
    return [word for word in told.words if not any(a <= word.start < b for a, b in inside)]


def states_only_rules(words: Words, size: int) -> bool:
    """Whether the words say what holds of every logic grid, as "there are no ties" does."""
    return bool(pattern("rules").search(skeleton(words, size))) and not limiting_word(words, size)


def limiting_word(words: Words, size: int, listed_from: int = 0) -> Word | None:
    """The first that may state a rule. `listed_from` is where the sentence's last list starts."""
    known, text = lexicon(), skeleton(words, size)
    usual, logic = set[int](), known.story_words["logic"]
    for name in ("rules", "usual", "numbering"):
        for match in pattern(name).finditer(text):
            first = text.count(" ", 0, match.start() + (match[0][:1] == " "))
            if name != "numbering" or words[first].start >= listed_from:
                usual.update(range(first, first + len(match[0].split())))
    whole = text.split(" ")
    texts = tuple("" if n in usual else plain for n, plain in enumerate(whole))
    for index, plain in enumerate(texts):
        number = scan([plain], 0) if plain not in ("", "1", "a", "an") else None
        is_few = number and number[0].kind in ("", "ordinal") and number[0].amount <= 2 * size + 2
        is_logic = any(entry.terminal in logic for _, entry in known.phrases.at(texts, index))
        is_one = whole[index : index + 2] == ["1", "of"] and (
            index < 2 or "them" in whole[index:][:3]
        )
        if is_few or is_one or is_logic or plain in known.story_words["limiting"]:
            return words[index]
    return None
