"""What a text says of who tells the truth."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ..labels import singular
from ..lexicon import lexicon
from ..words import Word, sentences, split
from .lists import Words, count_of
from .scene import skeleton

_DEFINING = ("honest", "lying", "free")
_OPENS_SPEECH = re.compile(r"[,:]| +(that|s?he|the|[\"“A-Z])")
_CLOSES_SPEECH = re.compile(r"[\"”],? +(\w+ +)?$")
_OF_ONE = frozenset(["says", "is", "was", "tells", "lies"])
_ALSO_NAMES = ("will", "may")
_NO_NAMES = frozenset(["question", "note", "options", "answer", "hint", "clue", "i"])


class Roles(NamedTuple):
    """The words for those who always tell the truth, those who never do, and any others."""

    honest: str
    lying: str
    free: tuple[str, ...] = ()

    @property
    def words(self) -> tuple[str, ...]:
        return self.honest, self.lying, *self.free


class Quota(NamedTuple):
    """How many true and false statements each speaker makes."""

    true: int
    false: int


@cache
def _pattern(name: str) -> re.Pattern[str]:
    listed = lexicon().liar_patterns[name]
    return re.compile(listed if isinstance(listed, str) else "|".join(listed))


def speaks_of_lies(text: str) -> bool:
    return _pattern("signs").search(text.lower()) is not None


def has_speech(text: str) -> bool:
    """Whether someone says a sentence in it, with a verb of saying or before a dash."""
    words = split(text)
    texts = tuple(word.text for word in words)
    for index in range(1, len(words)):
        for length, entry in lexicon().liar_phrases.at(texts, index):
            before, after = text[: words[index].start], text[words[index + length - 1].end :]
            if entry.terminal in ("SAYS", "QUOTED") and _OPENS_SPEECH.match(after):
                return True
            if entry.terminal in ("SAYS", "DASH") and _CLOSES_SPEECH.search(before):
                return True
    return re.search(r"[Aa]ccording to|In a statement", text) is not None


def honesty_in(text: str) -> Roles | Quota:
    """With no word for either, those on an island are knights and knaves."""
    words = split(text)
    plain = skeleton(words, 0)
    if match := _pattern("each").search(plain):
        first, second = (count_of(Word(match[n], 0, 0)) or 0 for n in (1, 3))
        return Quota(first, second) if match[2] == "true" else Quota(second, first)
    lower, known = {word.text for word in words if not word.capital}, lexicon()
    lower |= {form for word in lower for form in (singular(word), word + "s")}
    honest, lying, free = (
        [
            singular(role)
            for role in _pattern(name).findall(plain)
            if role not in known.closed and (role in lower or _is_plural(role, plain))
        ]
        for name in _DEFINING
    )
    is_island = re.search(r"\b(knights?|knaves?|island\w*)\b", plain)
    usual = ("knight", "knave") if is_island else ("truth-teller", "liar")
    named = [*honest[:1], usual[0]][0], [*lying[:1], usual[1]][0]
    return Roles(*named, tuple(dict.fromkeys(role for role in free if role not in named)))


def _is_plural(word: str, text: str) -> bool:
    """ "Sages always lie" is of a role, and "James always lies" of a person."""
    verbs = {*re.findall(rf"\b{word} (?:(?:, )?who )?(?:always |only |never )?(\w+)", text)}
    is_person = re.search(rf"\b(does|did|can|could|must) {word}\b", text) or verbs & _OF_ONE
    return word.endswith("s") and not is_person


def unexplained(words: Words, honesty: Roles | Quota, size: int) -> Words:
    """The words of a sentence, other than those that bring in the roles or the quota."""
    texts = skeleton(words, size).split(" ")
    spans = [*_spans(skeleton(words, 0), "each")]
    if isinstance(honesty, Roles):
        plain = " ".join(texts)
        spans = [
            s
            for name in _DEFINING
            for s in _spans(plain, name)
            if singular(texts[s.start]) in honesty.words
        ]
        spans += _spans(
            " ".join("R" if singular(t) in (*honesty.words, "teller") else t for t in texts),
            "roles",
        )
    return [word for index, word in enumerate(words) if not any(index in span for span in spans)]


def _spans(text: str, name: str) -> Iterator[range]:
    for match in _pattern(name).finditer(text):
        first = text.count(" ", 0, match.start())
        yield range(first, first + len(match[0].split()))


def deed_in(words: Words, size: int) -> tuple[str, ...]:
    """The words after "one of them", if they say what a culprit did."""
    match = _pattern("deed").search(skeleton(words, size))
    return tuple(match[1].split()) if match and not _pattern("signs").search(match[1]) else ()


def speakers(texts: Sequence[str], roles: Sequence[str]) -> list[str]:
    """The names of those who speak, and of those who are said to lie or to have a role."""
    known, names = lexicon(), dict[str, None]()
    for text in texts:
        for words, _ in sentences(text, known.titles, known.abbreviations):
            plain = tuple(word.text for word in words)
            for index, word in enumerate(words):
                if (
                    word.capital
                    and singular(word.text) not in (*roles, *_NO_NAMES)
                    and _is_named(plain, index, roles)
                ):
                    names[text[word.start : word.end]] = None
    for name in list(names):
        joined = rf"\b([A-Z]\w*) and {name}\b|\b{name} and ([A-Z]\w*)"
        for pair in re.findall(joined, " ".join(texts)):
            names |= {other: None for other in pair if other and other.lower() not in _NO_NAMES}
    return list(names)


def _is_named(texts: tuple[str, ...], index: int, roles: Sequence[str]) -> bool:
    """Whether the word stands where only a name does."""
    word, after = texts[index], index + 1
    if "SAYS" in _terminals(texts, after):
        return word not in ("he", "she", "they", "who", "each")
    if word in lexicon().closed and word not in _ALSO_NAMES:
        return word == "a" and texts[after : after + 1] in (("is",), (":",))
    if after == len(texts):
        return index > 0 and not _terminals(texts, index - 1).isdisjoint(["SAYS", "DASH"])
    while after < len(texts) - 1 and texts[after] in ("is", "was", "not", "always", "never"):
        after += 1
    has_role = any(singular(text) in roles for text in texts[after : after + 2])
    return has_role or not _terminals(texts, after).isdisjoint(
        ["TRAIT", "QUOTED", "MY_KIND", "COLON"]
    )


def _terminals(texts: tuple[str, ...], index: int) -> set[str]:
    return {entry.terminal for _, entry in lexicon().liar_phrases.at(texts, index)}
