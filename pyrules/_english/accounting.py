"""A clue that names a measure, and compares or ranks, must come out as being about that measure."""

from .._syntax.formulas import Formula, Measure, Value, nodes, uses_position
from .forms import Token, tokens
from .grid import Grid
from .reading import Reading

_NOUNS = ("NOUN", "RESPECT")


def check_measures(whole: Formula, form: object, reading: Reading) -> None:
    """Where there are places too, "third in age" is no third place."""
    grid, words = reading.grid, tokens(form)
    named = [(word, name) for word in words for name in _measures_named(word, grid)]
    if not named:
        return
    parts = list(nodes(whole))
    used = {part.category for part in parts if isinstance(part, Value | Measure) and part.category}
    is_ranking = any(word.is_ordinal or word.terminal == "SUPERLATIVE" for word in words)
    if not (is_ranking or uses_position(whole) or Measure in map(type, parts)):
        return
    for word, name in named:
        if not any(grid.cue(category, word.text) == 2 for category in used):
            meaning = f"mere description, in a clue that says nothing of {name}"
            reading.guess(word, meaning, key=("unused", name), is_weak=True)


def _measures_named(word: Token, grid: Grid) -> list[str]:
    """A noun may be the label of an amount, and a verb that of bare numbers, such as Start."""
    if word.terminal in _NOUNS:
        return [name for name in grid.amounts if grid.cue(name, word.text) == 2]
    scales = grid.scales.values() if word.terminal == "FINITE" else ()
    return [s.category for s in scales if not s.senses and grid.cue(s.category, word.text) == 2]
