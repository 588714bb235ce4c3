"""The categories of a riddle that lists none, from the verbs and nouns that its clues use."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..._puzzle import Category
from ..._syntax.text import Refusal
from .. import forms
from ..grid import PERSONS, Grid, root, stems
from ..lexicon import lexicon
from ..morphology import numbers_of
from ..reader import EnglishReader
from ..words import plain_words

UNNAMED = "?"
# "Has" and "with" go with any category, and most often with what is kept.
_HAD, _KEPT = "Thing", "Pet"
_PREPOSITIONS = {"with": _HAD, "from": "Origin", "to": "Destination"}


class Use(NamedTuple):
    """Some words that seem to be a value, and the category that their company points to."""

    category: str
    text: str


def uses_in(texts: Sequence[str]) -> Iterator[list[Use]]:
    """Those of each text. One that cannot be parsed, or speaks of no one thing, has none."""
    known = lexicon()
    reader = EnglishReader(Grid([Category("Name", (UNNAMED,))], ["Name"], "", []))
    for text in texts:
        is_general = not known.story_words["general"].isdisjoint(plain_words(text))
        try:
            sentences = [] if is_general else list(reader.forms(text))
        except Refusal:
            sentences = []
        uses = [use for ways in sentences for use in _uses(max(ways, key=_likelihood), None, text)]
        names = (word for word in re.findall(r"\b[A-Z]\w+", text) if word.lower() in known.nations)
        taken = " ".join(use.text for use in uses)
        yield uses + [Use("Nationality", name) for name in names if sentences and name not in taken]


def grouped(by_text: Sequence[Sequence[Use]]) -> dict[str, list[str]]:
    """The values of each category, people first. One that never meets a large one is chatter."""
    groups = _groups([use for uses in by_text for use in uses])
    large = {key for values in groups.values() if values[2:] for v in values for key in _keys(v)}
    clues = (uses for uses in by_text if any(_keys(use.text) & large for use in uses))
    met = _groups([use for uses in clues for use in uses])
    names = sorted(groups, key=lambda name: name not in ("Name", "Nationality"))
    return {name: groups[name] for name in names if name in met and groups[name][1:]}


def _groups(uses: Sequence[Use]) -> dict[str, list[str]]:
    """Each value is as it is first spelt."""
    known = {key: use.category for use in uses if use.category != _HAD for key in _keys(use.text)}
    loose = _KEPT if _KEPT in known.values() else _HAD
    groups: dict[str, list[str]] = {}
    for category, text in uses:
        if category == _HAD:
            category = next((known[key] for key in sorted(_keys(text)) if key in known), loose)
        values = groups.setdefault(category, [])
        if not any(_keys(text) & _keys(value) for value in values):
            values.append(text)
    return groups


def _keys(text: str) -> set[str]:
    """What the spellings of one value share: Blend and Blends, Swede and Swedish."""
    key = "".join(plain_words(text))
    return {key, *numbers_of(key), *lexicon().synonyms.get(key, ())}


def _likelihood(form: object) -> int:
    """With no values to go by, "smokes Pall Mall rears birds" is parted by its known verbs."""
    verbs = [
        token for token in forms.tokens(form) if token.terminal in ("FINITE", "BARE", "PARTICIPLE")
    ]
    return sum(1 if _theme(verb.text) or verb.meaning.kind else -1 for verb in verbs)


def _theme(verb: str) -> str | None:
    """The theme that a verb is the usual one for, or else one that it goes with."""
    fitting = [theme for theme in lexicon().themes if stems(verb) & theme.cues and theme.says]
    usual = [theme for theme in fitting if theme.says and theme.says.split()[0] in stems(verb)]
    return next((theme.name.capitalize() for theme in [*usual, *fitting]), None)


def _category(verb: forms.Token) -> str | None:
    if verb.meaning.kind == "be" or not lexicon().intransitive.isdisjoint(stems(verb.text)):
        return None
    is_vague = verb.meaning.base in ("have", "belong", "get")
    if verb.meaning.base in ("like", "love", "enjoy", "prefer"):
        return "Favourite"
    return _HAD if is_vague else _theme(verb.text) or root(verb.text).capitalize()


def _uses(form: object, category: str | None, text: str) -> Iterator[Use]:
    match form:
        case forms.Token():
            return
        case forms.Statement(subject, predicate):
            act = predicate.part if isinstance(predicate, forms.Denial) else predicate
            done = _category(act.verb) if isinstance(act, forms.Act) and act.is_passive else None
            match act:
                case forms.Act(
                    _, (forms.Link(None, forms.Thing((), modifier=forms.Act() as own)),)
                ):
                    # "Tea is what the Dane drinks"
                    done = _category(own.verb) if own.is_passive else done
            yield from _uses(subject, done, text)
            yield from _uses(predicate, None, text)
        case forms.Act(verb, parts):
            for part in parts:
                yield from _uses(part, _category(verb), text)
        case forms.Link(preposition, party):
            word = preposition.text if preposition and preposition.terminal == "PREPOSITION" else ""
            yield from _uses(party, _PREPOSITIONS.get(word) if word else category, text)
        case forms.Thing(words, owner=owner, modifier=modifier, remark=remark):
            yield from _value(words, category, bool(form.determiner), text)
            yield from _uses((owner, modifier, remark), None, text)
        case forms.Junction(parts=parts):
            for part in parts:
                yield from _uses(part, category, text)
        case tuple():
            for part in form:
                yield from _uses(part, None, text)


def _value(words: forms.Words, category: str | None, has_article: bool, text: str) -> Iterator[Use]:
    """In "the green house owner" it is green, and in "the Blend smoker" something smoked."""
    known, colours = lexicon(), lexicon().story_words["colours"]
    while words and not words[-1].capital and _is_head(head := words[-1].text):
        words = words[:-1]
        if known.nouns.get(head) == "keeper":
            category = _theme(head) or _HAD
    if words[1:] and (words[0].text in known.nations or words[0].text in colours) and not category:
        words = words[:1]
    if not words:
        return
    written, plain = text[words[0].start : words[-1].end], " ".join(forms.texts(words))
    if plain in known.nations and category != "Smoke":
        yield Use("Nationality", written)
    elif plain in colours and category not in (
        "Drink",
        "Food",
        "Clothes",
        "Car",
    ):
        yield Use("Colour", written.lower())
    elif category and (words[0].capital or category not in ("Origin", "Destination")):
        is_opening = not text[: words[0].start].strip() and category in ("Drink", "Food", _KEPT)
        yield Use(category, written.lower() if is_opening else written)
    elif words[0].capital and not has_article:
        yield Use("Name", written)


def _is_head(noun: str) -> bool:
    known = lexicon()
    return known.nouns.get(noun) in (*PERSONS, "row", "place") or bool(
        stems(noun) & known.story_words["heads"]
    )


def size_of(groups: dict[str, list[str]]) -> int | None:
    """That of the largest groups, if there are several."""
    sizes = Counter(map(len, groups.values()))
    return max((size for size, count in sizes.items() if count > 1), default=None)
