"""Whether a verb such as "hate" or "quit" denies what follows it."""

from ..forms import Act, Between, Link, Mutual, Related, Thing, Token, categories_of, tokens
from ..grid import Grid
from ..lexicon import lexicon
from ..reading import Reading
from ..scales import Scale


def has_nothing_to_shun(act: Act, grid: Grid) -> bool:
    """Who quit on Monday, or escaped to Rome, has that day or that city."""
    first, is_leaving = act.first, act.verb.meaning.base in lexicon().sets["leaving"]
    words = tokens(first)
    is_time = any(word.text.removesuffix("s") in lexicon().day_parts for word in words)
    is_number = is_time or bool(_scales_in(first, grid))
    match first:
        case Link(Token("PREPOSITION" | "SECOND_BY" | "SPATIAL", "by")):
            return not act.is_passive
        case Link(Token("PREPOSITION" | "SPATIAL", word)):
            return word != "on" or is_number or is_leaving
        case Link(None, Thing(has_value=False, rank=None, modifier=Related()) as thing):
            # "Gave up the day after Bob"
            return any(noun in lexicon().units for noun in thing.nouns)
        case Link(None):
            return is_leaving and is_number
    return isinstance(first, Related | Between | Mutual)


def check_shunned(act: Act, reading: Reading) -> None:
    """Who "declined the offer on Monday" may have Monday, or any other day."""
    meaning, known = '"does not have"', lexicon()
    match act.first:
        case Link(
            None, Thing(has_value=False, rank=None, owner=None, modifier=Link()) as thing
        ) if known.nouns.get("".join(thing.nouns[:1])) not in ("row", "place"):
            reading.guess(act.verb, meaning, is_weak=True)
        case Link(None, party) if any("score" in s.senses for s in _scales_in(party, reading.grid)):
            # "Gave up 8 points"
            reading.guess(act.verb, meaning, is_weak=True)
        case _:
            reading.assume(act.verb, f"{{}} was read as {meaning}")


def _scales_in(form: object, grid: Grid) -> list[Scale]:
    return [grid.scales[name] for name in categories_of(tokens(form)) if name in grid.scales]
