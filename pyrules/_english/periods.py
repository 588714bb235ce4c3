"""The values that "in the morning" and "at the weekend" stand for."""

from fractions import Fraction
from itertools import zip_longest

from .._syntax.formulas import Value, any_of
from .forms import Related, Thing, Token
from .grid import Grid
from .lexicon import lexicon
from .reading import Context, Sense
from .sharing import having

_CYCLES = {"clock": 24 * 60, "weekday": 7}


def period_in(thing: Thing, context: Context, grid: Grid) -> tuple[Thing, Sense] | None:
    """If one word picks out some values of a scale, the rest of the phrase and what it says."""
    words, is_plain = thing.words, not (thing.rank or isinstance(thing.modifier, Related))
    for word, following in zip_longest(words, words[1:]) if is_plain else ():
        period = word.terminal == "NOUN" and lexicon().day_parts.get(word.text.removesuffix("s"))
        if not period or grid.in_label(word.text):
            continue
        # Not "the evening dress".
        is_time = _is_event(following, grid) if following else bool(context.link or words[1:])
        if (
            is_time
            and (following or _is_during(context.link))
            and (values := _within(period, grid))
        ):
            rest = thing._replace(words=tuple(each for each in words if each != word))
            return rest, _having_one_of(values, grid)
    return None


def _having_one_of(values: list[Value], grid: Grid) -> Sense:
    senses = [having(value, grid) for value in values]
    either = Sense(tests=[lambda e: any_of([sense.of(e) for sense in senses])], values=values)
    return either if senses[1:] else senses[0]


def _is_during(link: Token | None) -> bool:
    """Unlike "by the evening" and "for the weekend"."""
    if not link or link.terminal not in ("PREPOSITION", "SECOND_BY", "SPATIAL", "UNTIL"):
        return True
    return link.text in ("in", "on", "at", "during")


def narrows(word: str, grid: Grid) -> bool:
    """Whether "this morning" or "tonight" fits only some of the values."""
    period = lexicon().day_parts.get("evening" if word == "tonight" else word)
    return bool(period and _within(period, grid))


def _is_event(noun: Token, grid: Grid) -> bool:
    return noun.text.removesuffix("s") in lexicon().sets["events"] or grid.names_entities(noun.text)


def _within(period: dict[str, list[int]], grid: Grid) -> list[Value]:
    """None, if all values are within it or one is on its edge."""
    [(kind, (first, start, end, last))] = period.items()
    scales = [scale for scale in grid.scales.values() if scale.kind == kind and scale.numbers]
    if len(scales) != 1 or "duration" in scales[0].senses:
        return []
    category, cycle = scales[0].category, _CYCLES[kind]
    times: list[Fraction] = [n - cycle if n > cycle else n for n in scales[0].numbers]
    timed = zip(grid.categories[category].values, times, strict=True)
    sure = [Value(category, text) for text, time in timed if start <= time < end]
    return sure if len(sure) == sum(first <= time < last for time in times) < len(times) else []
