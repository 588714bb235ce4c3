"""Statements that may be false: the words that a puzzle of liars adds, and what speech says."""

from collections.abc import Sequence

from .._syntax.formulas import Connective, Entity, Formula, Value, all_of, negated
from .grid import Grid, Honesty, stems
from .lexicon import Entry, Verb, lexicon
from .mentions import EXACT, Mention
from .sharing import has


def teach_testimony(grid: Grid, honesty: Honesty, deed: Sequence[str] = ()) -> None:
    """Offer the words of speech. `deed` is what the culprit did, in the story's words."""
    grid.honesty = honesty
    # One who may do either is not known by one truth or one lie.
    is_told = honesty.honest and len(grid.categories[honesty.honest.category].values) == 2
    traits = {"guilty": honesty.guilty}
    traits |= {"honest": honesty.honest, "lying": honesty.lying} if is_told else {}
    for words, entries in lexicon().liar_phrases.meanings.items():
        for entry in entries:
            if entry.terminal != "TRAIT":
                grid.phrases.add(words, entry)
            elif value := traits.get(entry.meaning):
                _add_trait(words, value, grid)
            elif words[-1] == "it":
                grid.phrases.add(words, Entry("UNREAD"))
    for word in ("am", "'m", "'re"):
        grid.phrases.add((word,), Entry("FINITE", Verb("be", "be")))
    grid.phrases.add(("'m",), Entry("HELPER", "be"))
    for words in _wordings(deed) if honesty.guilty else ():
        _add_trait(words, honesty.guilty, grid)


def _wordings(deed: Sequence[str]) -> set[tuple[str, ...]]:
    """ "Stole the pie" is also "steal the pie" and "stole it"."""
    if not deed or stems(deed[0]) & {"be"}:
        return {tuple(deed[1:])} - {()}
    objects = [deed[1:], ["it"]] if deed[1:] else [[]]
    return {(verb, *rest) for verb in stems(deed[0]) for rest in objects}


def _add_trait(words: tuple[str, ...], value: Value | None, grid: Grid) -> None:
    assert value
    mention = Mention(len(words), {value: EXACT})
    grid.phrases.add(words, Entry("TRAIT", mention, -1 - len(words)))


def testified(speaker: Entity, said: Formula, grid: Grid) -> Formula:
    """What follows from its being said."""
    assert grid.honesty
    honest, lying, *_ = grid.honesty
    assert honest and lying
    if len(grid.categories[honest.category].values) == 2:
        return Connective("iff", (has(speaker, honest, grid), said))
    cases = ((honest, said), (lying, negated(said)))
    return all_of(Connective("if", (has(speaker, role, grid), then)) for role, then in cases)
