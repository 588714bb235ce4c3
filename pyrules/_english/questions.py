"""What a question asks for."""

from collections.abc import Sequence
from typing import NamedTuple

from .._syntax.formulas import Entity, Formula, Position, Value, all_of, negated
from .forms import Choice, Mode, Question, Token, Unread, Whether, Which, texts, tokens
from .lexicon import lexicon
from .reading import Context, Reading, Sense, Test, sort_of
from .sharing import has
from .speech import Speech

_VERBS = ("FINITE", "BARE", "ING", "PARTICIPLE")


class Query(NamedTuple):
    """What a question means."""

    answers: Sequence[tuple[str, Formula]] = ()
    """Each that it could have, with the formula that makes it right. Options may give them."""
    test: Test | None = None
    """What it asks of an entity, if it asks for one."""
    mode: Mode | None = None
    premise: Formula | None = None

    @property
    def is_polar(self) -> bool:
        return bool(self.answers) and not self.test

    def formulas(self, someone: Entity) -> list[Formula]:
        """Enough of it to tell it from another meaning."""
        first = [formula for _, formula in self.answers[:1]]
        asked = first or ([self.test(someone)] if self.test else [])
        return [*filter(None, [self.premise]), *asked]


def query(question: Question, reading: Reading) -> Query:
    clauses, (core, mode, supposed) = Speech(reading), question
    premise = supposed and clauses.formula(supposed)
    reading.granted = []
    if isinstance(core, Whether):
        formula = clauses.formula(core.proposition)
        return Query([("Yes", formula), ("No", negated(formula))], None, mode, premise)
    if core.predicate is None:
        return Query((), None, mode, premise)
    is_who = isinstance(core, Which) and core.asking.meaning == "who"
    nouns = () if isinstance(core, Choice) else texts(core.nouns)
    context = Context(nouns, subject=Sense(is_person=is_who))
    sense = clauses.property(core.predicate, context).informative(core.predicate)

    def test(entity: Entity) -> Formula:
        return all_of([*reading.granted, sense.of(entity)])

    def rightness(answer: Entity) -> Formula:
        if isinstance(answer, Position) or answer.category not in reading.grid.shared:
            return test(answer)
        owner = reading.entity(sense, core)
        return all_of([*reading.granted, has(owner, answer, reading.grid)])

    answers = [] if isinstance(core, Choice) else _answers(core, sense, reading)
    return Query([(text, rightness(answer)) for text, answer in answers], rightness, mode, premise)


def _answers(question: Which, sense: Sense, reading: Reading) -> list[tuple[str, Entity]]:
    grid, names = reading.grid, _categories(question, sense, reading)
    if len(names) > 1:
        reading.guess(question.asking, f"asking for {names[0]}, and not for {names[1]}")
    if names:
        return [(text, Value(names[0], text)) for text in grid.categories[names[0]].values]
    return [(str(n), Position(n)) for n in range(1, grid.size + 1)]


def _categories(question: Which, sense: Sense, reading: Reading) -> list[str]:
    """The categories that fit the question best, or none for the position."""
    grid, kinds, asking = reading.grid, lexicon().nouns, question.asking
    names = [name for name in grid.categories if name not in map(sort_of, sense.names)]
    head = "".join(texts(question.nouns[-1:]))
    if asking.meaning == "who" or (
        kinds.get(head) in ("person", "man", "woman") and not grid.in_label(head)
    ):
        return _people(asking, [name for name in names if name not in grid.shared], reading)
    nouns = [*texts(question.nouns), *reversed(sense.nouns)]
    verbs = [token.text for token in tokens(question.predicate) if token.terminal in _VERBS]
    if asking.meaning == "where":
        is_from = "from" in reading.text[asking.start :].lower() or not grid.speaks_of_row
        spatial = [name for name in names if grid.cue(name, "travel") or grid.cue(name, "from")]
        return [name for name in spatial if is_from or any(grid.cue(name, verb) for verb in verbs)]
    if asking.meaning == "when":
        names = [n for n in names if n in grid.scales and "time" in grid.scales[n].senses] or names
    if "number" in nouns:
        # "The number of the house" is no colour, though houses have colours.
        names = [name for name in names if name in grid.scales]
    for word in (*nouns, *asking.text.split()[1:], *verbs):
        strengths = {name: grid.cue(name, word) for name in names}
        best = max(strengths.values(), default=0)
        if best < 2 and kinds.get(word) in ("row", "place"):
            return []
        if best:
            return [name for name in names if strengths[name] == best]
    if asking.meaning == "when" and names and all(name in grid.scales for name in names):
        return names
    names = names if len(names) == 1 else []
    reading.guess(asking, f"asking for {names[0] if names else 'the position'}")
    return names


def _people(asking: Token, names: list[str], reading: Reading) -> list[str]:
    grid = reading.grid
    if not names:
        raise Unread(asking, "{} has no category left to answer it", "ask for another")
    values = {name: grid.categories[name].values for name in names}
    persons = [name for name in names if grid.names_a_person(Value(name, values[name][0]))]
    capitals = [name for name in names if all(text[0].isupper() for text in values[name])]
    return [name for name in names if name == grid.people] or persons or capitals or names
