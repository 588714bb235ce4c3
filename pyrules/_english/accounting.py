"""A clue that names a measure, and compares or ranks, must come out as being about that measure."""

from .._syntax.formulas import Formula, Measure, Value, nodes, uses_position
from .forms import Token, tokens
from .grid import Grid
from .lexicon import lexicon
from .reading import Reading

_NAMING = ("NOUN", "RESPECT", "FINITE")


def check_measures(whole: Formula, form: object, reading: Reading) -> None:
    """Where there are places too, "third in age" is no third place."""
    grid = reading.grid
    words = tokens(form) if grid.scales or grid.amounts else []
    labels = [word for word in words if word.terminal in _NAMING and grid.in_label(word.text)]
    named = [(word, name) for word in labels for name in _measures_named(word, grid)]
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
    """A noun may be the label of an amount. Bare numbers may have any, such as Start or Maths."""
    is_noun, is_thing = word.terminal != "FINITE", word.text in lexicon().nouns
    bare = [s.category for s in grid.scales.values() if not (s.senses or (is_noun and is_thing))]
    return [name for name in (*grid.amounts * is_noun, *bare) if grid.cue(name, word.text) == 2]
