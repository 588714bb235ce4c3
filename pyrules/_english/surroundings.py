"""What a word can or cannot be, going by the words beside it."""

import re
from collections.abc import Callable

from .grid import stems
from .lexicon import Comparative, lexicon
from .mentions import Mention
from .morphology import is_plural
from .quantities import scan
from .words import plain_words

Texts = tuple[str, ...]

_SWAYED = frozenset(
    ["who", "one", "just", "only", "a", "an", "something", "while", "without", "'s"]
).union(["busy", "this", "tonight", "going", "every"])
_BEFORE_VERB = re.compile(r"\b((like|love|prefer)\w* to|(do|does|did) (not|n't))$")


def depends_on_neighbours(word: str) -> bool:
    """Whether a function here has anything to say of a word that follows no value."""
    return word in _SWAYED or word.endswith("er") or word.isdigit()


def ruled_out(texts: Texts, index: int, mention_before: Mention | None) -> tuple[str, ...]:
    """The terminals that would give the word an absurd parse."""
    word, before = texts[index], texts[index - 1] if index else ""
    if word == "who" and (before == "one" or before in lexicon().nouns):
        return ("WHOEVER",)
    if word == "one" and texts[index - 1 : index + 2] == ("the", "one", "who"):
        return ("NUMBER", "COUNT")
    if texts[index : index + 3] == ("only", "one", "of"):
        return ("ONLY",)
    if word == "just" and before in ("not", "n't"):
        # "Not just a pilot" denies nothing.
        return ("EXACTLY", "PRECISELY")
    if word in ("a", "an") and _compares(texts, index + 2):
        # "A day later" is no rate, though "$2 a day more" and "8 hours a week less" have one.
        is_counted = before in lexicon().units and texts[index + 2] in ("more", "less", "fewer")
        return () if is_counted or before[:1].isdigit() else ("AFTERTHOUGHT", "EVERY")
    if word.isdigit() and _numbers_a_place(texts, index):
        return ("NUMBER",)
    return ("FINITE",) if mention_before and _counts(mention_before, word) else ()


def unread_length(texts: Texts, index: int, value_at: Callable[[int], Mention | None]) -> int:
    """How many words from here on are not understood, as in "thirty something"."""
    word, following = texts[index], "".join(texts[index + 1 : index + 2])
    if word == "something":
        return index > 0 and scan(texts, index - 1) is not None
    if word == "a" and following in ("full", "whole", "mere") and texts[index + 2 :]:
        # "Not a full ten years older" is less than that.
        return 2 * bool({"not", "n't"} & {*texts[:index]} and scan(texts, index + 2))
    if (word, following) == ("going", "on"):
        # "Is going on 16"
        return 2 * "".join(texts[index + 2 :]).isdigit()
    if (word, following) == ("'s", "time"):
        # "In a year's time"
        return texts[index - 1] in lexicon().units
    # "While playing", "without winning"
    is_joining = word == "while" or (word == "without" and following and not value_at(index + 1))
    return bool(is_joining) and following.endswith("ing")


def as_deed(mention: Mention, texts: Texts, index: int) -> Mention:
    """Who likes to fish, or does not fish, is meant to go fishing and not to keep one."""
    if len(mention.values) < 2 or not _BEFORE_VERB.search(" ".join(texts[:index][-2:])):
        return mention
    deeds = {value: own for value, own in mention.values.items() if value.text.endswith("ing")}
    return mention._replace(values=deeds or mention.values)


def only_here(texts: Texts, index: int) -> str | None:
    """The terminal of the "busy" of "is busy typing", and of the "every" of "every 3 years"."""
    word, following = texts[index], "".join(texts[index + 1 : index + 2])
    if word == "busy" and following.endswith("ing") and following not in lexicon().nouns:
        return "ADVERB"
    return "PREPOSITION" if word == "every" and following[:1].isdigit() else None


def is_contracted_be(texts: Texts, index: int) -> bool:
    """As in "she's having" and "Ann's painting the door", and not in "Ann's painting"."""
    if texts[index] != "'s":
        return False
    known, rest = lexicon(), (text for text in texts[index + 1 : index + 4] if text != "not")
    verb, following = (*rest, "", "")[:2]
    has_object = following in ("the", "a", "an") or following[:1].isdigit()
    is_placed = following in known.closed and not known.intransitive.isdisjoint(stems(verb))
    is_clause = has_object or is_placed or texts[index - 1] in ("he", "she", "who", "whoever")
    return verb.endswith("ing") and is_clause


def unknown_comparative(texts: Texts, index: int) -> Comparative | None:
    """Only solving can tell which way "heftier" runs."""
    word, (first, second, *_) = texts[index], (*texts[index + 1 : index + 3], "", "")
    known = lexicon()
    if not word.endswith("er") or word in known.closed:
        return None
    is_before_noun = second == "than" and first not in known.closed and word not in known.nouns
    is_compared = first == "than" or (is_before_noun and not _compares(texts, index - 1))
    return unknown_order(word) if is_compared else None


def unknown_order(word: str) -> Comparative:
    return Comparative(({word: 1, "any": 0},))


def _compares(texts: Texts, index: int) -> bool:
    phrases = lexicon().phrases.at(texts, index)
    return any(entry.terminal in ("COMPARATIVE", "DIRECTION") for _, entry in phrases)


def _numbers_a_place(texts: Texts, index: int) -> bool:
    """As the 2 of "on floor 2 below Bob" does, which is no offset."""
    before, noun, _, following = (*("", "", *texts)[index : index + 4], "")[:4]
    is_place = before in ("in", "on", "at") and lexicon().nouns.get(noun) in ("row", "place")
    return is_place and not is_plural(following)


def _counts(number: Mention, word: str) -> bool:
    """Whether the word is the label of the number before it, as in "4 wins"."""
    labels = (plain_words(value.category)[-1:] for value in number.values)
    return bool(number.quantity) and number.length == 1 and (word,) in labels
