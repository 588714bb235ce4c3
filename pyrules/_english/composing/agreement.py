"""What a verb shows of its subject, and whether a phrase can be that subject."""

from ..forms import (
    WHOM,
    Act,
    Denial,
    Junction,
    Link,
    Number,
    Property,
    Qualified,
    Thing,
    Token,
    Unread,
    Words,
)
from ..lexicon import lexicon

_AGREEING = ("HELPER", "INTENT", "FINITE")


def agreeing(predicate: Property, words: Words) -> Property:
    """The predicate, with what the words before its verb, or the verb, show of its subject."""
    verbs = [word for word in words if word.terminal in _AGREEING]
    is_each = any(word.terminal in ("BOTH", "ALL") for word in words)
    match predicate:
        case Act() if is_each or verbs:
            number: Number = "each" if is_each else number_shown(verbs[0])
            return predicate if predicate.number == "each" else predicate._replace(number=number)
        case Junction(parts=parts) if is_each or verbs:
            return predicate._replace(parts=tuple(agreeing(part, words) for part in parts))
    return predicate


def number_shown(word: Token) -> Number:
    if word.terminal not in _AGREEING:
        return None
    verb = word.text.split()[0]
    if verb in ("are", "were", "have", "do"):
        return "several"
    if verb.endswith("s") and not verb.endswith("ss"):
        return "one"
    is_past = verb.endswith("ed") or verb in lexicon().bases
    return "several" if word.terminal == "FINITE" and not is_past else None


def number_of(said: Property) -> Number:
    """That of its first verb."""
    match said:
        case Denial(_, part) | Qualified(_, part) | Junction(_, (part, *_)):
            return number_of(part)
    return said.number if isinstance(said, Act) else None


def check_remark(last: object) -> None:
    """In "neither Ann nor Bob, who sit at the ends", the remark is not about Bob alone."""
    match last:
        case Thing(remark=remark) | Link(_, Thing(remark=remark)) if remark:
            if number_of(remark) in ("several", "each"):
                raise Unread(remark, WHOM, "split the clue")
