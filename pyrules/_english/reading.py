"""One way of reading a sentence: the choices that it makes, and the guesses that it rests on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import NamedTuple, Self, TypeVar

from .._syntax.formulas import Entity, Formula, Position, Relation, Value, all_of
from .._syntax.text import Level, Refusal, Remark
from .forms import (
    WHICH_PART,
    Act,
    Amount,
    Junction,
    Misfit,
    Property,
    Related,
    Thing,
    Token,
    Unnamed,
    Unread,
    Way,
    span_of,
    tokens,
)
from .grid import Grid
from .stand_ins import STAND_IN, candidates_for, supposed_parts

T = TypeVar("T")
Test = Callable[[Entity], Formula]

_ALIAS = "use a value, or add `alias VALUE = other wording`"


@dataclass(slots=True)
class Sense:
    """What some words say of one entity. Its length is the number of things that they say."""

    names: list[Entity] = field(default_factory=list)
    """The values and places that are its own."""
    tests: list[Test] = field(default_factory=list)
    values: list[Value] = field(default_factory=list)
    """Those that it is said to have, not to have, or perhaps to have."""
    nouns: list[str] = field(default_factory=list)
    """What of it is meant: the "age" of "Ann's age"."""
    is_person: bool = False

    def __len__(self) -> int:
        return len(self.names) + len(self.tests)

    def of(self, entity: Entity) -> Formula:
        same = [Relation("same", (entity, name)) for name in self.names]
        return all_of([*same, *[test(entity) for test in self.tests]])

    def merge(self, other: "Sense", form: object) -> Self:
        self.check_clash(other, form)
        self.names += [name for name in other.names if name not in self.names]
        self.tests += other.tests
        self.values += other.values
        self.nouns = other.nouns + self.nouns
        self.is_person |= other.is_person
        return self

    def check_clash(self, other: "Sense", form: object) -> None:
        for a in self.names:
            if any(a != b and sort_of(a) == sort_of(b) for b in other.names):
                remedy = 'if it is about two entities, say how they stand ("next to", "older than")'
                raise Unread(form, f"{{}} ties two values of {sort_of(a)} to one entity", remedy)

    def informative(self, form: object) -> Self:
        if not self:
            raise Misfit(form, "{} names no declared value or position", _ALIAS)
        return self


def _is_unmistakable(form: object) -> bool:
    """As "the one who has the cat or drinks tea" and "the one two floors below Bob" are."""
    match form.modifier if isinstance(form, Thing) else None:
        case Junction("or", (Act(), *_)) | Related(Way(amount=Amount())):
            return True
    return False


def sort_of(entity: Entity) -> str:
    return entity.category if isinstance(entity, Value) else "the row"


class Context(NamedTuple):
    """What stands round a phrase."""

    cues: tuple[str, ...] = ()
    """The nouns and the verb that lead to it, the nearest first."""
    link: Token | None = None
    """The verb or preposition that ties it to its entity, unless it simply is that entity."""
    subject: Sense | None = None
    """What is known of that entity, unless the phrase stands on its own."""
    denial: Token | None = None
    is_open: bool = False
    """Whether it is denied, or only one of several options."""
    is_description: bool = False
    """Whether it serves to pick an entity out."""

    @property
    def entity(self) -> Sense:
        return Sense() if self.subject is None else self.subject

    def denied(self, word: Token | None) -> "Context":
        if self.denial:
            raise Unread((self.denial, word), "{} denies twice", "say it plainly")
        return self._replace(denial=word, is_open=True)


def check_single(sense: Sense, context: Context, form: object) -> None:
    if context.denial and len(sense) > 1:
        raise Unread(form, WHICH_PART, "split the clue")


class Risk(IntEnum):
    """How likely a guess is to be wrong, and so what the rest of the puzzle must show."""

    SLIGHT = auto()
    """It has a warning, unless the solution is unique."""
    PLAIN = auto()
    """It always has a warning."""
    WEAK = auto()
    """It is refused unless the solution is unique, or there is one and another clue shares it."""
    VENTURE = auto()
    """It is refused unless the solution is unique."""
    BOLD = auto()
    """It is refused unless the solution is unique, and another clue shares it."""


class Doubt(NamedTuple):
    """A guess, which is reported once however many clues share its key."""

    key: tuple[str, ...]
    risk: Risk
    remark: Remark
    refusal: Remark
    """What to say if the puzzle does not bear it out."""


@dataclass
class Discourse:
    """What a pronoun, or a phrase that is left out, can go back to."""

    entities: list[Entity] = field(default_factory=list)
    predicate: Property | None = None
    was_denied: bool = False
    """Whether the last predicate was said with "not" or "neither"."""
    others: list[Entity] = field(default_factory=list)
    """People who were named after a verb, whom only "he" or "she" can go back to."""
    objects: list[Entity] = field(default_factory=list)
    """The thing that the subject was last said to have or to lack, which "it" can go back to."""
    subject: Entity | None = None
    is_subject_person: bool = False
    """As "Ann" is, and "Ann's kite" is not."""
    condition: Formula | None = None
    """That of the last sentence, if it began with "if"."""
    speaker: Entity | None = None
    """The last one."""
    is_script: bool = False
    """Whether that speech followed a colon and had no quotes, and so may go on."""

    def naming(self, entities: Sequence[Entity], others: Sequence[Entity]) -> "Discourse":
        """A copy, in which these have been named."""
        other = Discourse(**vars(self))
        other.entities, other.others = [*entities], [*others]
        return other


class Reading:
    """Where words allow several meanings, `script` says which to take, and then the first."""

    def __init__(
        self,
        grid: Grid,
        text: str,
        before: Discourse,
        script: Sequence[int],
        is_outline: bool = False,
    ) -> None:
        self.grid, self.text, self.script, self.is_outline = grid, text, script, is_outline
        self.discourse = before.naming(before.entities, before.others)
        self.condition, self.discourse.condition = before.condition, None
        self._earlier_others = len(before.others)
        self.earlier = len(before.entities)
        """How many of the discourse's entities are from earlier sentences."""
        self.choices: list[int] = []
        """How many options each choice had."""
        self.stances: dict[tuple[str, ...], int] = {}
        """The option that it takes in each choice that holds for the whole puzzle."""
        self._departure: object = None
        """The words that it reads otherwise than by their default."""
        self.defaults: list[Remark] = []
        """The guesses that it makes by taking a default."""
        self.assumptions: list[Remark] = []
        self.doubts: list[Doubt] = []
        self.compared: set[str] = set()
        """The scales that its words have named so far."""
        self.heads: set[str] = set()
        """Unknown nouns that it shows to be words for the entities."""
        self.row_orders: list[tuple[str, Remark]] = []
        """What it takes the row to be ordered by; for a plain row, nothing."""
        self.speaker: Entity | None = None
        """Whose words are being read."""
        self.quoted: tuple[Entity, str] | None = None
        """Whose statement the sentence is, and its words."""
        self.sexes: list[tuple[Entity, str]] = []
        """Those that its titles and pronouns give, where the puzzle declares none."""
        self.counts_liars = False
        self.sentence: object = None
        """Its form, where it may speak of an entity that no value names."""
        self.stand_in_for: list[Entity] = []
        """What that entity could be."""
        self.granted: list[Formula] = []
        """What its noun phrases take for granted, whatever is said of them."""

    def choose(
        self,
        options: Sequence[T],
        form: object = None,
        default: str = "",
        stance: tuple[str, ...] = (),
        level: Level = Level.GUESS,
    ) -> T:
        """One of the options. With a `default` to say so, the first is the documented one.

        All the clues of a puzzle choose alike where they name the same `stance`.
        """
        if len(options) == 1 or stance in self.stances:
            return options[self.stances.get(stance, 0)]
        taken = self.script[len(self.choices)] if len(self.choices) < len(self.script) else 0
        self.choices.append(len(options))
        self.stances |= {stance: taken} if stance else {}
        if default and taken:
            self._departure = form
        elif default:
            self.defaults.append(self.remark(form, default, level))
        return options[taken]

    @property
    def is_default(self) -> bool:
        return self._departure is None

    def doubt_departure(self) -> None:
        """With no default left to be weighed against it, another option is no surer."""
        self.guess(self._departure, "having its less usual sense, since the usual one does not fit")

    @property
    def unlikeliness(self) -> tuple[int, ...]:
        """Of the readings that give one formula, the least unlikely is kept."""
        counts = [sum(doubt.risk >= risk for doubt in self.doubts) for risk in reversed(Risk)]
        return not self.is_default, *counts

    @property
    def risk(self) -> Risk:
        return max([doubt.risk for doubt in self.doubts], default=Risk.SLIGHT)

    def weightiest_doubts(self) -> list[Doubt]:
        """The slight ones count only where there are no others."""
        doubts = list(dict.fromkeys(self.doubts))
        return [doubt for doubt in doubts if doubt.risk > Risk.SLIGHT] or doubts

    def agrees_with(self, other: "Reading") -> bool:
        return all(other.stances.get(key, own) == own for key, own in self.stances.items())

    def guess(
        self,
        form: object,
        meaning: str,
        line: str = "",
        key: tuple[str, ...] = (),
        is_weak: bool = False,
    ) -> None:
        """Note that a form was taken to have a meaning, which `line` would confirm."""
        remedy = (
            f"if that is meant, add the line `{line}`"
            if line
            else "if that is not meant, reword the clue"
        )
        remark = self.remark(form, f"{{}} was read as {meaning}; {remedy}")
        remedy = remedy if line else "reword the clue"
        refusal = self.remark(form, f"it is not sure that {{}} can be read as {meaning}; {remedy}")
        if is_weak:
            self.doubts = [doubt for doubt in self.doubts if doubt.key != key]
        risk = Risk.WEAK if is_weak else Risk.PLAIN
        self.doubts.append(Doubt(key or (remark.message,), risk, remark, refusal))

    def suspect(self, form: object, meaning: str, key: tuple[str, ...]) -> None:
        """Note a guess that a unique solution lays to rest."""
        self.guess(form, meaning, key=key)
        self.doubts[-1] = self.doubts[-1]._replace(risk=Risk.SLIGHT)

    def wonder(self, word: Token, key: tuple[str, ...]) -> None:
        """Note a plain word that the puzzle's own text does not lead one to expect."""
        line = f"word {word.text} = {'thing' if key[0] == 'noun' else 'has'}"
        message = "{} is in no label and not in the story, and was taken to speak of the grid; "
        remark = self.remark(word, f"{message}if it does, add the line `{line}`")
        self.doubts.append(Doubt(key, Risk.SLIGHT, remark, remark))

    def venture(
        self, refusal: Unread, meaning: str, key: tuple[str, ...], risk: Risk = Risk.VENTURE
    ) -> None:
        """Hold a refusal back, in case the puzzle has exactly one solution with this meaning."""
        start, end = refusal.start, refusal.end or refusal.start
        message = f'"{self.text[start:end]}" was read as {meaning}; if that is not meant, '
        remark = Remark(message + "reword the clue", start, end)
        held = Remark(refusal.quoting(self.text).message, start, end)
        self.doubts.append(Doubt(key, risk, remark, held))

    def hold_back(self, refusal: Refusal) -> None:
        """Make an outline one guess, which is refused as the sentence itself was."""
        start, end = refusal.start, refusal.end or len(self.text)
        word = self.text[start:end].split()[0].rstrip(",")
        message = f'the words from "{word}" on are not understood, so the clue was read by its '
        message += "values and its logic alone; if that is not meant, reword it"
        remark = Remark(message, start, end)
        own = Doubt(("outline", word.lower()), Risk.VENTURE, remark, remark)
        held = Remark(refusal.message, start, end)
        doubts = [doubt for doubt in self.doubts if doubt.risk > Risk.SLIGHT]
        if not any(doubt.risk >= Risk.VENTURE for doubt in doubts):
            doubts.append(own)
        self.doubts = [doubt._replace(refusal=held) for doubt in doubts]

    def assume(self, form: object, message: str) -> None:
        self.assumptions.append(self.remark(form, message, Level.ASSUMPTION))

    def remark(self, form: object, message: str, level: Level = Level.GUESS) -> Remark:
        start, end = span_of(form)
        return Remark(message.replace("{}", f'"{self.text[start:end]}"', 1), start, end, level)

    def entity(self, sense: Sense, form: object) -> Entity:
        """The entity that a phrase names. The rest of what it says is taken for granted."""
        if not sense.informative(form).names:
            if self._takes_stand_in(sense, form):
                return STAND_IN
            fault = Unread if self.grid.speaks_of_row else Misfit
            fault = Unnamed if _is_unmistakable(form) else fault
            raise fault(form, "{} could be more than one entity", "name it by a value")
        first, *others = sorted(sense.names, key=lambda name: isinstance(name, Position))
        if others or sense.tests:
            self.granted.append(Sense(others, sense.tests).of(first))
        return first

    def is_supposed(self, form: object) -> bool:
        """Whether it stands in a condition, or in one of several options."""
        supposed = tokens(tuple(supposed_parts(self.sentence)))
        return any(word in supposed for word in tokens(form))

    def _takes_stand_in(self, sense: Sense, form: object) -> bool:
        is_definite = isinstance(form, Thing) and form.article != "indefinite"
        if not is_definite or not self.sentence or self.stand_in_for or self.is_supposed(form):
            return False
        self.stand_in_for = candidates_for(description := sense.of(STAND_IN), self.grid)
        self.granted.append(description)
        return bool(self.stand_in_for)

    def mention(self, sense: Sense, form: object) -> Entity:
        """The same, for an entity that later words may go back to."""
        if (entity := self.entity(sense, form)) not in self.discourse.entities:
            self.discourse.entities.append(entity)
        return entity

    def latest(self) -> Discourse:
        """What the next sentence of a paragraph can go back to."""
        entities = self.discourse.entities
        others = self.discourse.others[self._earlier_others :]
        return self.discourse.naming(entities[self.earlier :] or entities, others)

    def check_count(self, amount: Amount, count: int, what: str) -> None:
        if amount.number.meaning != (count, ""):
            raise Misfit(
                amount.number, f"this says {{}}, but {what} {count} values", "make them agree"
            )
