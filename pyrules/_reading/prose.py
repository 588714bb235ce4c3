"""Dividing a riddle that is all prose into its story, its categories and its clues."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from .. import _limits
from .._english.grid import Grid
from .._english.lexicon import lexicon
from .._english.mentions import DERIVED, Finder
from .._english.story.lists import Listing, Told, Words, told_in
from .._english.story.scene import limiting_word, outline, pattern, unlisted
from .._english.story.telling import Found, category_of
from .._puzzle import Category
from .._syntax.ledger import Ledger
from .._syntax.statements import is_formal
from .._syntax.text import Level, Refusal, Remark, Span, Statement, fold
from .._wording import counted
from .categories import Declared
from .options import Lettered
from .paragraphs import sentences_of

_LEAST_IN_PARAGRAPH = 3


@dataclass(frozen=True)
class Doubtful(Statement):
    """A sentence of the story with a word that may state a rule. It is a clue if it can be read."""

    word: Span = field(kw_only=True)


class _Sentence(NamedTuple):
    statement: Statement
    parts: list[Told]
    """Those between its semicolons."""

    def categories(self) -> Iterator[tuple[Listing, Found]]:
        for listing in (listing for part in self.parts for listing in part.listings):
            if found := category_of(listing, self.statement.text):
                yield listing, found


def from_prose(
    statements: list[Statement], ledger: Ledger
) -> tuple[list[Statement], list[Declared], list[Statement]]:
    """The story, the categories and the rest. There are no categories if none can be found."""
    if not ledger.has_room_for(statements):
        return [], [], []
    sentences = list(_sentences(statements))
    declared = _listed(sentences, ledger)
    if not declared:
        return [], [], []
    story, rest = _divided(sentences, declared)
    _check_one_each(story, rest, declared, ledger)
    return story, declared, rest


def past_the_scene(
    statements: list[Statement], declared: Sequence[Declared]
) -> tuple[list[Statement], list[Statement]]:
    """The story that stands below the categories, if it lists one of them; and the rest."""
    opening = [s for s in statements[:1] if not (s.marked or isinstance(s, Lettered))]
    if not opening or is_formal(opening[0].text):
        return [], statements
    clues = [s for s in statements if not (isinstance(s, Lettered) or s.text.endswith("?"))]
    if not clues[1:] and len(parts := sentences_of(opening[0])) >= _LEAST_IN_PARAGRAPH:
        statements = [*parts, *statements[1:]]
    if not any(s.text.count(",") > 1 for s in statements[:_LEAST_IN_PARAGRAPH] if not s.marked):
        return [], statements
    sentences = list(_sentences(statements))
    story, rest = _divided(sentences, declared)
    lists = any(
        sentence.statement in story and _is_declared(found, declared)
        for sentence in sentences
        for _, found in sentence.categories()
    )
    return (story, rest) if lists and any(not s.marked for s in story) else ([], statements)


def _sentences(statements: Sequence[Statement]) -> Iterator[_Sentence]:
    for statement in statements:
        if isinstance(statement, Lettered) or is_formal(statement.text):
            yield _Sentence(statement, [])
            continue
        for own in [statement] if statement.marked else sentences_of(statement):
            yield _Sentence(own, list(told_in(own.text)))


def _listed(sentences: Sequence[_Sentence], ledger: Ledger) -> list[Declared]:
    """A category for each list of new values."""
    lists: list[tuple[Found, Statement]] = []
    seen = set[str]()
    for sentence in sentences:
        for listing, found in sentence.categories():
            values = set(map(fold, found.values))
            words = {word.text for word in (*listing.before, *listing.after) if word.capital}
            is_sure = len(values) > 2 or found.is_counted or found.name == "Name"
            if is_sure and len(values) == len(found.values) and seen.isdisjoint(values | words):
                _join(lists, found, sentence.statement)
                seen |= {value for value in values if value[0].isalpha() and len(value) > 1}
    sizes = Counter(len(found.values) for found, _ in lists)
    size = max(sizes, key=sizes.__getitem__, default=0)
    declared: list[Declared] = []
    for found, statement in lists:
        label = " ".join(found.nouns) if found.nouns and found.name != "Name" else found.name
        name = _new_name(found, {category.name for category in declared})
        declared.append(Declared(name, label, found.values, statement, is_found=True))
    if size > _limits.VALUES or len(declared) > _limits.CATEGORIES:
        return []
    for category in [each for each in declared if len(each.values) != size][:1]:
        message = (
            f"this lists {counted(len(category.values), 'value')}, but another list has {size}; "
            f"{asking_for_lines(declared)}"
        )
        ledger.complain(category.statement, Refusal(message))
    return declared


def asking_for_lines(declared: Sequence[Declared]) -> str:
    found = "; ".join(f"`{category.line}`" for category in declared)
    return f"what was found is {found}. Correct those lines, and put them above the clues"


def _join(lists: list[tuple[Found, Statement]], found: Found, statement: Statement) -> None:
    """The men and the women are one category."""
    for index, (other, place) in enumerate(lists):
        if found.sex and other.sex and found.sex != other.sex:
            lists[index] = Found(other.name, other.values + found.values), place
            return
    lists.append((found, statement))


def _new_name(found: Found, taken: set[str]) -> str:
    names = [found.name, " ".join(found.nouns).capitalize()]
    names += [f"{found.name} {number}" for number in range(2, len(taken) + 3)]
    return next(name for name in names if name and name not in taken)


def _is_declared(found: Found, declared: Sequence[Declared]) -> bool:
    """Most of it is enough, since a line that was pasted back may have been corrected."""
    values = set(map(fold, found.values))
    own = (set(map(fold, category.values)) for category in declared)
    is_whole = found.sex or len(values) == len(declared[0].values)
    return bool(is_whole) and any(2 * len(values & other) > len(values) for other in own)


def _divided(
    sentences: Sequence[_Sentence], declared: Sequence[Declared]
) -> tuple[list[Statement], list[Statement]]:
    """The story is all that names no value before the first clue, and any list after it."""
    categories = [Category(c.name, c.values) for c in declared]
    grid = Grid(categories, [c.label for c in declared], "", [])
    finder, story, rest, has_clue = Finder(grid), list[Statement](), list[Statement](), False
    for sentence in sentences:
        statement = sentence.statement
        own = [listing for listing, found in sentence.categories() if _is_declared(found, declared)]
        others = [listing for listing, _ in sentence.categories() if listing not in own]
        parts = [
            unlisted(part._replace(listings=[x for x in part.listings if x not in others]))
            for part in sentence.parts
        ]
        names_value = not parts or any(_names_a_value(words, finder, grid.size) for words in parts)
        if names_value or (has_clue and not own):
            has_clue |= not statement.text.endswith("?")
            rest.append(statement)
            continue
        story.append(statement)
        listed_from = own[-1].items[0][0].start if own else 0
        doubts = (limiting_word(words, grid.size, listed_from) for words in parts)
        if word := next(filter(None, doubts), None):
            span = Span(word.start, word.end)
            rest.append(Doubtful(statement.text, statement.pieces, word=span))
    return story, rest


def _names_a_value(words: Words, finder: Finder, size: int) -> bool:
    texts, closed = outline(words, size).split(" "), lexicon().closed
    return any(
        (mention := finder.spelt(words, texts, index)) and min(mention.values.values()) < DERIVED
        for index, text in enumerate(texts)
        if text not in ("1", "N") and (text not in closed or (index and words[index].capital))
    )


def _check_one_each(
    story: Sequence[Statement],
    rest: Sequence[Statement],
    declared: Sequence[Declared],
    ledger: Ledger,
) -> None:
    """Several may share a value, unless the story says otherwise. Only a test plays on that."""
    size = len(declared[0].values)
    said = (outline(part.words, size) for s in story for part in told_in(s.text))
    if declared[1:] and not any(map(pattern("one_each").search, said)):
        second = declared[1]
        message = f"the story does not say that each has a different {second.name.lower()}"
        if any(isinstance(statement, Lettered) for statement in rest):
            ledger.complain(second.statement, Refusal(f"{message}; {asking_for_lines(declared)}"))
        else:
            remark = Remark(
                f"{message}, but that was assumed", 0, len(second.statement.text), Level.ASSUMPTION
            )
            ledger.remark(second.statement, [remark])
