"""The logical form of a sentence: what it says, before that is tied to a puzzle's categories."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from .._syntax.text import Refusal, Span


class Token(NamedTuple):
    """Some words, as the terminal that the parse took them for."""

    terminal: str
    text: str
    start: int
    end: int
    meaning: Any = None
    capital: bool = False

    @property
    def is_ordinal(self) -> bool:
        quantity = self.terminal == "VALUE" and self.meaning.quantity
        return self.terminal == "ORDINAL" or bool(quantity and quantity.kind == "ordinal")


Words = tuple[Token, ...]


def texts(words: Words) -> tuple[str, ...]:
    return tuple([word.text for word in words])


def categories_of(words: Sequence[Token]) -> set[str]:
    """Those of all the values that the words may name."""
    mentions = (word.meaning for word in words if word.terminal == "VALUE")
    return {value.category for mention in mentions for value in mention.values}


class Junction(NamedTuple):
    """Several entities, properties or propositions. `contrast` is the first and not the second."""

    kind: Literal["all", "both", "any", "or", "one", "at most one", "none", "contrast"]
    parts: tuple[Any, ...]
    word: Token | None = None
    is_exclusive: bool = False
    """Whether it says "but not both"."""
    is_parted: bool = False
    """Whether its parts are joined as clauses would be."""


class Denial(NamedTuple):
    word: Token
    part: Any
    of_all: bool = False
    """Whether this is "not both", which denies it only of the subjects together."""


class Qualified(NamedTuple):
    """A property with "only", or with a word such as "usually" or "last year"."""

    word: Token
    part: "Property"


# Entities


class Rank(NamedTuple):
    """The nth, or one of the first n, by a word such as "oldest", "last" or "middle"."""

    word: Token
    nth: int = 1
    is_range: bool = False


class Thing(NamedTuple):
    """A noun phrase."""

    words: Words = ()
    determiner: Token | None = None
    owner: "Thing | None" = None
    rank: Rank | None = None
    modifier: "Property | None" = None
    remark: "Property | None" = None
    """What is said of it between commas."""
    pronoun: Token | None = None
    out_of: "Amount | None" = None
    """How many it says that there are: "the oldest of the five"."""

    @property
    def article(self) -> str | None:
        """`definite`, `indefinite` or `possessive`; "whoever" is as good as "the"."""
        return self.determiner and (self.determiner.meaning or "definite")

    @property
    def nouns(self) -> tuple[str, ...]:
        """The head first."""
        return tuple([word.text for word in reversed(self.words) if word.terminal == "NOUN"])

    @property
    def has_value(self) -> bool:
        return "VALUE" in [word.terminal for word in self.words]

    @property
    def preposition(self) -> str | None:
        """The one that its modifier starts with."""
        word = self.modifier.preposition if isinstance(self.modifier, Link) else None
        return word.text if word else None

    @property
    def is_of(self) -> bool:
        """Whether it is like "the age of Ann"."""
        return self.preposition == "of"

    @property
    def is_owned(self) -> bool:
        return bool(self.owner) or self.is_of or self.article == "possessive"

    @property
    def is_nth(self) -> bool:
        """Whether it is like "the second house", where "second" may have been taken for a value."""
        first = (self.rank.word,) if self.rank else self.words[:1]
        is_ordinal = any(word.text.isalpha() and word.is_ordinal for word in first)
        return is_ordinal and bool(self.determiner and (self.nouns or self.modifier))

    @property
    def is_favourite(self) -> bool:
        return any(word.text in ("favourite", "favorite") for word in self.words)


Party = Thing | Junction

# Measures


class Amount(NamedTuple):
    """A number and what it counts: an offset, or a point on a scale."""

    number: Token
    nouns: Words = ()
    bound: str = "eq"
    is_exact: bool = False
    """Whether it says "exactly"."""


class Way(NamedTuple):
    """How one entity stands to another."""

    kind: Literal["beside", "opposite", "order", "like", "distance", "gap", "share"]
    word: Token
    degree: Token | None = None
    amount: Amount | None = None
    """An offset; for `like`, a factor."""
    nouns: Words = ()
    setting: Words = ()
    """Those of its nouns that follow a preposition: "higher on the *dial*"."""


class Total(NamedTuple):
    """The sum or the difference of several measures."""

    word: Token
    members: tuple[Thing, ...]
    nouns: Words = ()


# Properties


class Link(NamedTuple):
    """A verb's object, or a phrase with a preposition."""

    preposition: Token | None
    party: Party


class Related(NamedTuple):
    way: Way | Junction
    target: Party | Amount | Total | None
    """None if it is left out, and is one that was named before."""
    trailer: Token | None = None
    nouns: Words = ()
    """The target's own measure: "than Bob has *years*"."""
    verb: Token | None = None
    """The target's own verb: "before Bob is *served*"."""


class Between(NamedTuple):
    word: Token
    degree: Token | None
    first: Thing
    second: Thing
    in_order: bool
    nouns: Words


class Nearer(NamedTuple):
    """How its distance from one entity compares with that from another."""

    word: Token
    first: Thing
    second: Thing
    nouns: Words
    is_rival: bool = False
    """Whether its distance from the first is compared with the second's."""


class Decade(NamedTuple):
    word: Token
    is_age: bool


class Mutual(NamedTuple):
    """What several subjects are together: neighbours, different, five years apart."""

    word: Token
    amount: Amount | None = None
    nouns: Words = ()


Number = Literal["one", "several", "each"] | None
"""What a verb shows of its subject: "has", "have", "both have"; and "had" shows nothing."""


class Act(NamedTuple):
    verb: Token
    parts: tuple["Property", ...] = ()
    is_passive: bool = False
    """Also where the entity is the verb's object: "the hat that Ann bought"."""
    is_purpose: bool = False
    is_reduced: bool = False
    """Whether "that was" is left out before it: "the car rented on Monday"."""
    number: Number = None

    @property
    def first(self) -> "Property | None":
        """What follows the verb, or the first of a list that does."""
        first = self.parts[0] if self.parts else None
        return first.parts[0] if isinstance(first, Junction) else first


class Whose(NamedTuple):
    possessed: Thing
    predicate: "Property"


class Loose(NamedTuple):
    """A phrase that holds one value or one comparison, and whose other words are not understood."""

    core: Token | Related
    others: Words


class Echo(NamedTuple):
    """The predicate that was said last: "but Carla does"."""

    word: Token


Placing = Related | Between | Nearer | Mutual
Property = Link | Decade | Placing | Act | Whose | Loose | Echo | Qualified | Denial | Junction

# Propositions


class Statement(NamedTuple):
    subject: Party
    predicate: Property


class Counted(NamedTuple):
    """That so many entities, perhaps none, are as the subject and the predicate say."""

    number: Amount
    subject: Thing
    predicate: Property | None
    among: tuple[Thing, ...] = ()
    """Those that are counted, unless all are."""


class Universal(NamedTuple):
    """That all who are as the subject says are as the predicate says."""

    word: Token
    subject: Thing
    predicate: Property


class Report(NamedTuple):
    speaker: Thing
    said: "Proposition"
    colon: Token | None = None
    """As in a script, where the speech may run on into the next sentence."""


class Otherwise(NamedTuple):
    word: Token
    inner: "Proposition"


class Bracketed(NamedTuple):
    inner: "Proposition"


class Condition(NamedTuple):
    kind: Literal["if", "iff", "unless"]
    first: "Proposition"
    second: "Proposition"


class Pairing(NamedTuple):
    """Each subject has one of the predicates."""

    subjects: tuple[Thing, ...]
    predicates: tuple[Property, ...]
    in_order: bool = False


class Census(NamedTuple):
    """How many entities there are, and perhaps a list of them all."""

    number: Amount
    members: tuple[Thing, ...] = ()
    setting: Link | None = None


class Equation(NamedTuple):
    total: Total
    result: Amount | Thing | Total
    verb: Token | None = None


Simple = Statement | Counted | Universal | Pairing | Census | Equation
Proposition = Simple | Condition | Denial | Junction | Report | Bracketed | Otherwise


# Questions

Mode = Literal["must", "could", "cannot", "need not"]
# Each holds just where the other does not.
OTHER_MODE: dict[Mode, Mode] = {"must": "need not", "could": "cannot"}
OTHER_MODE |= {other: mode for mode, other in OTHER_MODE.items()}


class Which(NamedTuple):
    """A question for a value or a position."""

    asking: Token
    nouns: Words
    predicate: Property


class Whether(NamedTuple):
    proposition: Proposition


class Choice(NamedTuple):
    """A question for a lettered option, which is an entity if there is a predicate."""

    predicate: Property | None = None


class Question(NamedTuple):
    core: Which | Whether | Choice
    mode: Mode | None = None
    premise: Proposition | None = None


def of_several(said: Property) -> Property:
    """Of several who are between two others, or on someone's left, not all can be next to them."""
    match said:
        case Act(parts=(Between() | Related() as relation,)):
            return said._replace(parts=(of_several(relation),))
        case Between(word, None):
            return said._replace(degree=word._replace(meaning="some"))
        case Related(Way("order", word, None, None) as way) if word.text.startswith(
            ("on", "left", "right")
        ):
            return said._replace(way=way._replace(degree=word._replace(meaning="some")))
    return said


def tokens(form: object) -> list[Token]:
    """Those of a form, in the order of its fields."""
    found, parts = [], [form]
    while parts:
        if isinstance(part := parts.pop(), Token):
            found.append(part)
        elif isinstance(part, tuple):
            parts += filter(None, reversed(part))
    return found


def in_order(form: object) -> list[Token]:
    """Its tokens, in the order of the sentence."""
    return sorted(tokens(form), key=attrgetter("start", "end"))


def span_of(form: object) -> Span:
    found = tokens(form) or [Token("", "", 0, 0)]
    return Span(min([token.start for token in found]), max([token.end for token in found]))


# Causes that several stages give.
WHOM = "it is not clear whom {} is said of"
WHICH_PART = "it is not clear which part of {} is denied"
UNMEASURED = "it is not clear how {} is measured"
COMPARED = "it is not clear whether {} is compared with"


class Unread(Refusal):
    """A refusal of some part of a form. `{}` in its cause stands for the words, in quotes."""

    def __init__(self, form: object, cause: str, remedy: str = "reword the clue") -> None:
        super().__init__(f"{cause}; {remedy}", *span_of(form))

    def quoting(self, text: str) -> Refusal:
        words = f'"{text[self.start : self.end]}"'
        return Refusal(self.message.replace("{}", words, 1), self.start, self.end)


class Unnamed(Unread):
    """The form makes sense, but no value names its entity. No other parse may pass for it."""


class Misfit(Unread):
    """The form says nothing, so the sentence may be meant as one of its less likely parses."""
