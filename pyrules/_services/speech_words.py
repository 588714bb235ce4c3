"""The steps that rest on what someone says, who may be lying."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from .._bridge.reasons import Changes
from .._layout import Layout
from .phrasing import Phrasing


class Utterance(NamedTuple):
    """A clue that is one speaker's statement."""

    speaker: str
    words: str
    is_of_others: bool
    role: int
    """The place of the speaker's role."""
    honest: int
    """The value that it has if the statement is true."""

    @property
    def name(self) -> str:
        return f'{self.speaker}\'s "{self.words}"'


def utterances(layout: Layout, say: Phrasing) -> dict[int, Utterance]:
    """By the keys of their clues. There are none unless each speaker has one of two roles."""
    testimony = layout.puzzle._program.testimony
    if not (testimony and testimony.honest):
        return {}
    category, honest = testimony.honest
    roles = {v.share: place for place, v in layout.variables.items() if v.share}
    found = {}
    for key, (speaker, words, is_of_others) in testimony.speech.items():
        if place := roles.get((category, ("value", *speaker))):
            value = layout.variables[place].symbols.index(honest)
            found[key] = Utterance(say.owner(place), words, is_of_others, place, value)
    return found


def reasoned(
    said: Utterance,
    changes: Changes,
    left: Mapping[int, frozenset[int]],
    say: Phrasing,
    outcome: Callable[[Changes], str],
) -> str:
    """`left` is as it was before the changes."""

    def role(value: int) -> str:
        return say.fact([said.role], [value], True)

    def truth(value: int) -> str:
        return "true" if value == said.honest else "false"

    own = [values for place, values in changes if place == said.role]
    others = [change for change in changes if change[0] != said.role]
    if len(left[said.role]) == 1:
        [value] = left[said.role]
        return f'{role(value)}, so "{said.words}" is {truth(value)}. So {outcome(others)}.'
    if not own:
        return f"Whatever {said.speaker} is, {said.name} shows that {outcome(others)}."
    [lost], [value] = own[0], left[said.role] - {*own[0]}
    if said.is_of_others and not others:
        return f'"{said.words}" is {truth(value)}, so {role(value)} for saying it.'
    supposed = role(lost).replace(" is ", " were ", 1)
    text = f'If {supposed}, "{said.words}" would be {truth(lost)}, but it cannot then be. '
    text += f"So {role(value)}."
    return f"{text} As it is {truth(value)}, {outcome(others)}." if others else text
