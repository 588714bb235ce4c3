"""Finding a logic grid's categories among its lines."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from .. import _limits
from .._english.labels import short_name
from .._english.story.liars import has_speech
from .._english.story.lists import told_in
from .._english.story.telling import category_of
from .._syntax.directives import Item, read_values
from .._syntax.text import Refusal, Statement, fold, quoted, unquoted
from .._wording import counted

_LABEL = re.compile(r'(?P<label>"(?:[^"]|"")+"|[^:=<>?]*[^\s:=<>?])[ \t]*:[*_]*[ \t]+(?=\S)')
_WISH = re.compile(r"prefer\s+\d+\s*:.*([=<>(]|\bis\b|\bhas\b|\.$)", re.IGNORECASE)
_SHARED = re.compile(r"\s*\(\s*shared\s*\)$", re.IGNORECASE)
_SENTENCES = re.compile(r"(?<!Prof)(\w{4}|[ ,][a-z]{3}|and \w+)[.?] +[A-Z]\w*( \S+){2}")
_EACH_ONE = re.compile(r"one \w+ .*\b(one|another|other) \w+ ", re.IGNORECASE)
_SPOKEN = re.compile(
    r"\b(I|[Ww]e|am|is|are|was|were|did|does|has|have|had|lies|lied|tells)(n.t)?\b|\w\.[\"”]"
)
_AND = re.compile(r"\s+and\s+", re.IGNORECASE)
_LEADING_AND = re.compile(r"and\s+", re.IGNORECASE)

Complain = Callable[[Statement, Refusal], None]


@dataclass(frozen=True)
class Declared:
    """A category and the line that declares it."""

    name: str
    label: str
    values: tuple[str, ...]
    statement: Statement
    shared: bool = False
    is_found: bool = False
    """Whether the values were picked out of prose."""

    @property
    def line(self) -> str:
        """A line that declares it."""
        values = (quoted(v) if re.search(r'[,;"]|\.$', v) else v for v in self.values)
        return f"{self.name}{' (shared)' * self.shared}: {', '.join(values)}"


@dataclass(frozen=True)
class _Candidate:
    label: str
    items: list[Item]
    statement: Statement
    shared: bool
    is_found: bool = False

    @cached_property
    def options(self) -> list[list[Item]]:
        """The ways to read the list: an "and" or a comma in a number may or may not separate."""
        *others, last = self.items
        options = [self.items]
        if self.is_found:
            return options
        if not last.quoted and others and (lead := _LEADING_AND.match(last.text)):
            options = [[*others, Item(last.text[lead.end() :], last.start + lead.end(), False)]]
        elif not last.quoted:
            for word in reversed(list(_AND.finditer(last.text))):
                before = last._replace(text=last.text[: word.start()])
                after = Item(last.text[word.end() :], last.start + word.end(), False)
                options.append([*others, before, after])
        if not others and re.fullmatch(r"\d+(,\d+)+", last.text):
            parts = re.finditer(r"\d+", last.text)
            options.append([Item(part[0], last.start + part.start(), False) for part in parts])
        return options

    def is_prose(self) -> bool:
        return any(
            not item.quoted and (len(item.text.split()) > 7 or has_sentences(item.text))
            for item in self.items
        )


def has_sentences(text: str) -> bool:
    """Whether a sentence ends inside the text, and another follows."""
    return _SENTENCES.search(text) is not None


def looks_like_category(statement: Statement) -> bool:
    """Whether the statement has a label, a colon and a space."""
    return _LABEL.match(statement.text) is not None


def is_speech(statement: Statement) -> bool:
    """Whether what follows its colon is a sentence, and no list."""
    match = _LABEL.match(statement.text)
    return bool(
        match and len(match["label"].split()) < 5 and _SPOKEN.search(statement.text, match.end())
    )


def split_categories(
    statements: list[Statement], has_lies: bool, complain: Complain
) -> tuple[list[Statement], list[Declared], list[Statement]]:
    """Divide the statements into the story, the categories and the rest."""
    unspoken = (s for s in statements if not (has_lies and (is_speech(s) or has_speech(s.text))))
    candidates = {id(s): c for s in unspoken if (c := _candidate(s)) and not c.is_prose()}
    lists = [c for c in candidates.values() if any(len(o) > 1 for o in c.options)]
    size = _common_size([c for c in lists if not c.shared])
    story: list[Statement] = []
    declared: list[Declared] = []
    rest: list[Statement] = []
    known: set[str] = set()
    for statement in statements:
        candidate = candidates.get(id(statement))
        if candidate is None or not _is_category(candidate, size, known, bool(rest)):
            (rest if known else story).append(statement)
            continue
        known.update(fold(item.text) for item in candidate.items)
        try:
            declared.append(_declare(candidate, size, declared))
        except Refusal as refusal:
            complain(statement, refusal)
    return story, declared, rest


def _candidate(statement: Statement) -> _Candidate | None:
    match = _LABEL.match(statement.text)
    if not match or _WISH.match(statement.text):
        return None
    label, shared = _SHARED.subn("", match["label"].rstrip("*_` "))
    label = unquoted(label) if label[0] == label[-1] == '"' else label.strip("*_` ")
    listing = statement.text[match.end() :]
    if _EACH_ONE.match(listing) and (values := _each_one(listing)):
        items = [Item(value, match.end(), True) for value in values]
        return _Candidate(label, items, statement, bool(shared), is_found=True)
    # An empty value is kept in view, so that the line is refused as a category.
    items = read_values(listing, match.end()) or [Item(listing, match.end(), False)]
    return _Candidate(label, items, statement, bool(shared)) if label else None


def _each_one(listing: str) -> tuple[str, ...]:
    """The values of "one has a cat, one is a dog owner, and one likes fish"."""
    match list(told_in(listing)):
        case [(_, [own])] if own.form == "each_one" and len(own.before) + len(own.after) == 2:
            return found.values if (found := category_of(own, listing)) else ()
    return ()


def _common_size(candidates: list[_Candidate]) -> int:
    votes: Counter[int] = Counter()
    for candidate in candidates:
        sizes = [len(option) for option in candidate.options if len(option) > 1]
        # With nothing else to go by, "a, b and c" is three values.
        votes.update(list(dict.fromkeys(reversed(sizes))))
    return votes.most_common(1)[0][0] if votes else 0


def _is_category(candidate: _Candidate, size: int, known: set[str], among_clues: bool) -> bool:
    if candidate.shared:
        return True
    wordy = [fold(item.text).split() for item in candidate.items if not item.quoted]
    wordy = [words for words in wordy if len(words) > 2]
    fits = any(len(option) == size for option in candidate.options)
    if fold(candidate.label) in known and not fits:
        # "Ann: cat" is meant as a clue.
        return False
    if among_clues:
        return fits and not any(known.intersection(words) for words in wordy)
    if _describes_known(candidate.items, known):
        return False
    if fits:
        return not wordy or not all(len(known.intersection(words)) > 1 for words in wordy)
    if known:
        return not any(known.intersection(words) for words in wordy)
    return not wordy and (len(candidate.items) > 1 or "," in candidate.items[0].text)


def _describes_known(items: list[Item], known: set[str]) -> bool:
    """As "From first to last: Ann, the one in red, Bob" does, whose values are declared above."""
    phrases = [item.text.removeprefix("and ") for item in items]
    described = (fold(phrase).split() for phrase in phrases if phrase.startswith("the "))
    return not known.isdisjoint(map(fold, phrases)) and any(map(known.intersection, described))


def _declare(candidate: _Candidate, size: int, earlier: list[Declared]) -> Declared:
    taken = {fold(category.name) for category in earlier}
    name = short_name(candidate.label, taken)
    if fold(name) in taken:
        raise Refusal(f"there is a category called {name} already; rename one", 0, len(name))
    if candidate.shared:
        size = _common_size([candidate]) or 1
    if len(earlier) == _limits.CATEGORIES or size > _limits.VALUES:
        raise Refusal(
            f"a puzzle may have at most {_limits.CATEGORIES} categories of {_limits.VALUES} values"
        )
    options = candidate.options
    items = next((option for option in options if len(option) == size), None)
    if items is None:
        first = options[0][0]
        if len(options[0]) == 1 and re.search("[,;]", first.text) and not first.quoted:
            raise Refusal(f"{name} has an empty value, or a stray comma or quote", first.start)
        raise Refusal(
            f"{name} has {counted(len(options[0]), 'value')}, but every category needs the same "
            f"number, here {max(size, 2)}; put quotes round a value that has a comma in it, or "
            f"write `{name} (shared):` if several may have one value"
        )
    seen = set()
    for item in items:
        key = " ".join(fold(item.text).split())
        if not key or key in seen:
            fault = f'has "{item.text}" twice' if key else "has an empty value"
            message = f"{name} {fault}; each value must be different"
            raise Refusal(message, item.start, item.start + len(item.text))
        seen.add(key)
    values = tuple(" ".join(item.text.split()) for item in items)
    label, statement = candidate.label, candidate.statement
    return Declared(name, label, values, statement, candidate.shared, candidate.is_found)
