"""The directives with which a puzzle adds to the word lists."""

import re
from collections.abc import Callable

from .._puzzle import Category
from .._syntax.directives import Directive, Item
from .._syntax.formulas import Shared, Value
from .._syntax.names import Names
from .._syntax.rules import read_argument
from .._syntax.text import Refusal, fold, unquoted
from .._syntax.writer import name_of
from .._wording import did_you_mean, listed
from .grid import Grid, stems
from .lexicon import Comparative, Entry, lexicon
from .scales import declared_scale
from .words import plain_words


def teach(grid: Grid, directive: Directive) -> None:
    """Apply an `alias`, `order`, `word`, `compare` or `row` line."""
    subject, *rest = directive.arguments
    start = max(directive.statement.text.find(subject, len(directive.name)), 0)
    try:
        _LESSONS[directive.name](grid, subject, *rest)
    except Refusal as refusal:
        raise Refusal(refusal.message, start) from None


def _names(grid: Grid) -> Names:
    return Names(tuple(grid.categories.values()))


def _category(grid: Grid, text: str) -> Category:
    if category := _names(grid).category(text):
        return category
    remedy = did_you_mean(text, grid.categories, f"there are {listed(grid.categories)}")
    raise Refusal(f'there is no category "{text}"{remedy}')


def _alias(grid: Grid, subject: str, wordings: list[Item]) -> None:
    names, declared = _names(grid), {fold(value): value for value in grid.values()}
    if fold(subject) not in declared and (right := declared.get(fold(wordings[0].text))):
        raise Refusal(f"the value comes first; write `alias {name_of(right)} = {subject}`")
    is_qualified = ":" in subject and names.category(subject.split(":")[0].strip())
    value = read_argument(subject, names) if is_qualified else names.value(subject)
    value = Value(value.category, value.text) if isinstance(value, Shared) else value
    if not isinstance(value, Value):
        raise Refusal("write an alias as `alias VALUE = other wording`")
    for wording in wordings:
        for other in grid.categories[value.category].values:
            if fold(other) == fold(wording.text) and other != value.text:
                raise Refusal(
                    f'"{other}" is a value of {value.category} already, so it is no alias'
                )
        if wording.text.strip():
            grid.aliases.append((wording.text, Value(value.category, value.text)))


def _order(grid: Grid, subject: str, items: list[Item]) -> None:
    category = _category(grid, subject)
    listing = [fold(item.text) for item in items]
    if sorted(listing) != sorted(map(fold, category.values)):
        raise Refusal(f"list each value of {category.name} once: {', '.join(category.values)}")
    ranks = [listing.index(fold(value)) + 1 for value in category.values]
    grid.scales[category.name] = declared_scale(category.name, grid.labels[category.name], ranks)


def _words(text: str) -> tuple[str, ...]:
    if not (words := plain_words(text)):
        raise Refusal("a word is needed on each side of the =")
    return words


def _word(grid: Grid, subject: str, meaning: str) -> None:
    known = lexicon()
    for words in map(_words, subject.split(",")):
        # A verb of having keeps its forms, so that "fosters" also covers "was fostered by".
        if _words(meaning) == ("has",) and len(words) == 1 and words[0] not in known.closed:
            grid.own_verbs |= stems(words[0])
        else:
            grid.rewordings.add(words, _words(meaning))


def _compare(grid: Grid, subject: str, direction: str, target: str) -> None:
    sign = 1 if direction.lower() == "more" else -1
    name = unquoted(target) if re.fullmatch('".+"', target) else target
    if fold(name) == "position" and not _names(grid).category(name):
        comparative = Comparative(({"row": sign},))
    else:
        category = _category(grid, name)
        grid.ranked(category.name)
        comparative = Comparative(({"any": sign},), category=category.name)
    for words in map(_words, subject.split(",")):
        first, *rest = words
        takes_than = first in ("more", "less", "fewer", "worse") or (
            words[-1].endswith("er") and words[-1] not in ("after", "over", "under")
        )
        # The puzzle's own meaning of a word comes before the built-in one.
        entry = Entry("COMPARATIVE" if takes_than else "DIRECTION", comparative, -2)
        grid.phrases.add(words, entry)
        if rest and first.endswith("er") and not takes_than:
            # "Farther down the hall than"
            grid.phrases.add(words, entry._replace(terminal="COMPARATIVE"))
        most = {"more": "most", "less": "least"}.get(first, re.sub("er$", "est", first))
        if takes_than and most != first:
            grid.phrases.add((most, *rest), entry._replace(terminal="SUPERLATIVE"))


def _row(grid: Grid, shape: str) -> None:
    grid.shape = shape.lower()


_LESSONS: dict[str, Callable[..., None]] = {
    "alias": _alias,
    "order": _order,
    "word": _word,
    "compare": _compare,
    "row": _row,
}
