"""The values that "in her thirties" and "in the 1860s" stand for."""

import re

from .._syntax.formulas import Value
from .forms import Junction, Party, Thing, Token, Unread
from .grid import Grid
from .mentions import EXACT, Mention
from .reading import Context

_ROUND = re.compile(r"([1-9]|[12][0-9][1-9])0")


def is_decade(number: str, following: str) -> bool:
    """The 1900s may be a century."""
    return following in ("s", "'s") and _ROUND.fullmatch(number) is not None


def in_decade(word: Token, is_age: bool, context: Context, grid: Grid) -> Party:
    """Any of the values within it."""
    sense, start = "age" if is_age else "time", int(word.meaning)
    scales = [
        scale
        for scale in grid.scales.values()
        if sense in scale.senses and scale.numbers and scale.unit and scale.unit.name == "year"
    ]
    if len(scales) != 1 or scales[0].is_backward or scales[0].kind == "era":
        raise Unread(word, f"{{}} needs one category of {'ages' if is_age else 'years'}")
    if is_age and context.link:
        # "Had a cat in her twenties"
        raise Unread(word, "{} may speak of an earlier time", 'write "is in her" or "is in his"')
    [scale] = scales
    centuries = {number // 100 for number in scale.numbers}
    if not is_age and start < 100 and len(centuries) == 1:
        # "The sixties" are those of the values' one century.
        start += 100 * centuries.pop()
    numbered = zip(grid.categories[scale.category].values, scale.numbers, strict=True)
    values = [Value(scale.category, text) for text, n in numbered if start <= n < start + 10]
    if not values:
        raise Unread(word, f"it is not clear which values of {scale.category} are in {{}}")
    words = (word._replace(terminal="VALUE", meaning=Mention(1, {v: EXACT})) for v in values)
    things = tuple(Thing((each,)) for each in words)
    return Junction("any", things) if things[1:] else things[0]
