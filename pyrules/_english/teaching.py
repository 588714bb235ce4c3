"""The directives with which a puzzle adds to the word lists."""

import re
from collections.abc import Callable

from .._puzzle import Category
from .._syntax.directives import Directive, Item
from .._syntax.formulas import Custom
from .._syntax.names import Names
from .._syntax.rules import read_argument
from .._syntax.terms import encoded
from .._syntax.text import Refusal, fold, unquoted
from .._wording import did_you_mean, listed
from .grid import Grid
from .lexicon import Comparative, Logic
from .scales import declared_scale
from .words import split


def teach(grid: Grid, directive: Directive) -> None:
    """Apply an `alias`, `order`, `word` or `compare` line."""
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
    names = _names(grid)
    is_qualified = ":" in subject and names.category(subject.split(":")[0].strip())
    named = read_argument(subject, names) if is_qualified else names.value(subject)
    value = encoded(Custom("", (named,)))[2][0]
    for wording in wordings:
        for other in grid.categories[value[1]].values:
            if fold(other) == fold(wording.text) and other != value[2]:
                raise Refusal(f'"{other}" is a value of {value[1]} already, so it is no alias')
        if wording.text.strip():
            grid.aliases.append((wording.text, value))


def _order(grid: Grid, subject: str, items: list[Item]) -> None:
    category = _category(grid, subject)
    listing = [fold(item.text) for item in items]
    if sorted(listing) != sorted(map(fold, category.values)):
        raise Refusal(f"list each value of {category.name} once: {', '.join(category.values)}")
    ranks = [listing.index(fold(value)) + 1 for value in category.values]
    grid.scales[category.name] = declared_scale(category.name, grid.labels[category.name], ranks)


def _words(text: str) -> tuple[str, ...]:
    words = tuple(word.text for word in split(text) if word.text not in ("_", "*", "."))
    if not words:
        raise Refusal("a word is needed on each side of the =")
    return words


def _word(grid: Grid, subject: str, meaning: str) -> None:
    for wording in subject.split(","):
        grid.own_idioms.add_words(_words(wording), list(_words(meaning)))


def _compare(grid: Grid, subject: str, direction: str, target: str) -> None:
    sign = 1 if direction.lower() == "more" else -1
    name = unquoted(target) if re.fullmatch('".+"', target) else target
    if fold(name) == "position" and not _names(grid).category(name):
        comparative = Comparative(({"row": sign},))
    else:
        category = _category(grid, name)
        grid.numbers(category.name, "value")
        comparative = Comparative(({"any": sign},), category=category.name)
    for wording in subject.split(","):
        first, *rest = words = _words(wording)
        takes_than = first in ("more", "less", "fewer", "worse") or (
            words[-1].endswith("er") and words[-1] not in ("after", "over", "under")
        )
        grid.own_logic.add_words(
            words, Logic("COMPARATIVE" if takes_than else "DIRECTION", comparative)
        )
        if takes_than:
            most = {"more": "most", "less": "least"}.get(first, re.sub("er$", "est", first))
            if most != first:
                grid.own_logic.add_words((most, *rest), Logic("SUPERLATIVE", comparative))


_LESSONS: dict[str, Callable[..., None]] = {
    "alias": _alias,
    "order": _order,
    "word": _word,
    "compare": _compare,
}
