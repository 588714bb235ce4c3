"""Clues in the wording that a user's Prolog file declares."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from .. import _limits
from .formulas import Custom, Entity, Number
from .text import Refusal, Span, fold


def read_template(
    text: str, templates: Iterable[str], argument: Callable[[int, int], Number | Entity]
) -> Custom | None:
    """The user's clue that the text is, if any. `argument` reads a stretch of the text.

    Where the wording fits but an argument does not, that refusal is raised.
    """
    line = fold(text).removesuffix(".")
    readings: list[Custom] = []
    refusals = []
    for template in templates if len(text) <= _limits.SENTENCE_CHARACTERS else ():
        if stretches := _stretches(line, _wordings(template)):
            try:
                arguments = [argument(start, end) for start, end in stretches[1:]]
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                readings.append(Custom(template, tuple(arguments), span=Span(*stretches[0])))
    if len({reading.template for reading in readings}) > 1:
        first, second = (reading.template for reading in readings[:2])
        raise Refusal(f'this fits both "{first}" and "{second}"; reword one of the two rules')
    if refusals and not readings:
        raise refusals[0]
    return readings[0] if readings else None


def fits_template(text: str, templates: Iterable[str]) -> bool:
    """Whether the text has the fixed words of one of the templates."""
    return any(_stretches(fold(text).removesuffix("."), _wordings(t)) for t in templates)


@lru_cache(maxsize=256)
def _wordings(template: str) -> list[re.Pattern[str]]:
    """A pattern for each stretch of fixed words, before, between and after the arguments."""
    parts = fold(template).strip().removesuffix(".").split("_")
    patterns = [r"\s+".join(map(re.escape, re.split(r"\s+", part))) for part in parts]
    patterns[-1] += r"\s*$"
    return [re.compile(pattern) for pattern in patterns]


def _stretches(line: str, wordings: list[re.Pattern[str]]) -> list[tuple[int, int]]:
    """The whole line and then each argument, or nothing if the line does not fit."""
    match = wordings[0].match(line)
    stretches = [(0, len(line))]
    for wording in wordings[1:]:
        if not match:
            break
        start = match.end()
        if match := wording.search(line, start + 1):
            stretches.append((start, match.start()))
    return stretches if match else []
