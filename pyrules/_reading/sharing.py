"""Shared categories, of which the reader of English knows nothing."""

import re
from collections.abc import Sequence
from fractions import Fraction

from .._english.grid import Grid, stems
from .._puzzle import Category
from .._syntax.formulas import Measure
from .._syntax.terms import Numbers
from .._syntax.text import Refusal, fold
from .._syntax.writer import name_of


def refuse_shared(text: str, categories: Sequence[Category]) -> None:
    """Refuse English that may speak of a shared category, or it could be misread."""
    for category in (category for category in categories if category.shared):
        words = re.findall(r"\w+", fold(" ".join([category.name, *category.values])))
        own = {stem for word in words for stem in stems(word)}
        for word in re.finditer(r"\w+", fold(text)):
            if own & stems(word[0]):
                anyone, value = name_of(categories[0].values[0]), name_of(category.values[0])
                rule = f"{name_of(category.name)}({anyone}) = {value}"
                message = f"{category.name} is shared, so this needs a formal rule such as `{rule}`"
                raise Refusal(message, *word.span())


def numbers_of(grid: Grid, categories: Sequence[Category]) -> Numbers:
    """The numbers behind the values of any category, shared or not."""

    def numbers(measure: Measure) -> Sequence[Fraction]:
        shared = [c for c in categories if c.shared and c.name == measure.category]
        if not shared:
            return grid.numbers(measure)
        try:
            return Grid(shared, [shared[0].name], "", []).numbers(measure)
        except Refusal as refusal:
            message = f"the values of {shared[0].name} are no numbers; compare them with = or !="
            raise Refusal(message, refusal.start, refusal.end) from None

    return numbers
