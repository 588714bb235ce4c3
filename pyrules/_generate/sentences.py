"""A logic grid's story, clues and question, in the words of its theme."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations
from math import lcm
from typing import cast

from .._english.grid import Grid
from .._english.labels import singular, themes_of
from .._english.morphology import plural
from .._syntax.formulas import Value
from .._syntax.terms import decoded
from .._terms import Term
from .._wording import listed
from .phrases import (
    Phrases,
    are_persons,
    base_form,
    denied,
    gap_words,
    is_past,
    number_word,
    phrases_of,
)
from .themes import Row, Theme, scale

# What follows the verb of the row. Its preposition is `at`, and its noun `place`.
_WHERE = {
    "just_left": "directly to the left of {0}",
    "just_right": "directly to the right of {0}",
    "far_left": "{at} the first {place}",
    "far_right": "{at} the last {place}",
    "middle": "{at} the middle {place}",
    "just_between": "directly between {0} and {1}",
    "beside": "next to {0}",
    "at_an_end": "at one end of the row",
    "odd": "{at} an odd-numbered {place}",
    "even": "{at} an even-numbered {place}",
    "left": "somewhere to the left of {0}",
    "right": "somewhere to the right of {0}",
    "somewhere_between": "somewhere between {0} and {1}",
    "not_left": "anywhere to the left of {0}",
    "not_right": "anywhere to the right of {0}",
}
_HAS = "has a different "
_PLAIN_LABELS = ("name", "first name", "who", "people")


class Voice:
    """Words the formulas that prolog/kinds/logic_grid.pl draws."""

    def __init__(self, theme: Theme) -> None:
        self.theme, self.row = theme, theme.row or Row()
        categories = theme.categories
        grid = Grid(categories, [category.name for category in categories], "", [])
        people = _people(grid)
        is_free = theme.people is None and not theme.phrases
        self.names = people if people and is_free else categories[0].name
        self.is_person = self.names == people if theme.people is None else theme.people
        label = self.names.lower()
        is_plain = label in _PLAIN_LABELS or label.endswith("name") or self.names in grid.scales
        is_plain |= are_persons(self.names, grid)
        usual = ("person" if self.is_person else "one") if is_plain else singular(label)
        self.noun = theme.noun or usual
        grid.people = self.names
        self.phrases: dict[str, Phrases] = {
            name: phrases_of(name, grid, self.noun, self.is_person, theme.phrases.get(name, {}))
            for name in grid.categories
        }
        self.scales = {c.name: found for c in categories if (found := scale(c))}
        self.values = {category.name: category.values for category in categories}
        others = [own.does for name, own in self.phrases.items() if name != self.names]
        self.is_past = bool(others) and all(map(is_past, others)) and not theme.row

    def measures(self) -> list[tuple[str, list[int], list[int]]]:
        """For each scale: its numbers as integers, and the gaps that can be put in words."""
        found = []
        for name, own in self.scales.items():
            numbers = [int(number * self._denominator(name)) for number in own.numbers]
            gaps = sorted({a - b for a, b in permutations(numbers, 2) if a > b})
            phrases = self.phrases[name]
            has_gaps = all("{gap}" in said[-1] for said in (phrases.more, phrases.less))
            found.append((name, numbers, [g for g in gaps if has_gaps and self._gap(name, g)]))
        return found

    def amount(self, category: str, whole: int) -> Fraction:
        """A gap of `measures`, on the category's own scale."""
        return Fraction(whole, self._denominator(category))

    def _denominator(self, category: str) -> int:
        return lcm(*(number.denominator for number in self.scales[category].numbers))

    def _gap(self, category: str, whole: int) -> str | None:
        return gap_words(self.amount(category, whole), self.scales[category], self.values[category])

    def story(self) -> str:
        theme, count = self.theme, number_word(self.theme.size)
        if theme.is_told and theme.story:
            return theme.story
        usual = f"There are {count} {self._nouns()}{' in a row' * bool(theme.row)}."
        sentences = [_capital((theme.story or usual).replace("{count}", count))]
        if each := [own.each for name, own in self.phrases.items() if name != self.names]:
            is_named = self._nouns() in sentences[0].lower().rpartition(". ")[2]
            subject = "Each" if is_named or self.noun == "one" else f"Each {self.noun}"
            sentences.append(f"{subject} {listed(_merged(each))}.")
        if theme.row:
            sentences.append(f"The {plural(self.row.noun)} are numbered from left to right.")
        return _with_articles(" ".join(sentences))

    def questions(self, value: Value) -> list[str]:
        """Ways to ask for the name of the one who has the value, or else of the first."""
        does = self._placed("far_left", []) if value.category == self.names else self._does(value)
        subjects = [*["Who"] * self.is_person, f"Which {self.noun}"]
        return [_with_articles(f"{subject} {does}?") for subject in subjects]

    def sentence(self, formula: Term) -> str:
        first, noun, rest = self._clause(formula).removesuffix(".").partition(f"the {self.noun} ")
        # The noun is said once.
        rest = re.sub(
            rf"\bthe {re.escape(self.noun)} (?=who|that |in |with |from )", "the one ", rest
        )
        return _with_articles(_capital(f"{first}{noun}{rest}."))

    def _clause(self, formula: Term) -> str:
        match formula:
            case ("same", value, ("place", int(position))):
                where = self.row.does.replace("{}", f"{self.row.noun} {position}")
                return f"{self._who(value)} {where}"
            case ("same" | "differ" as name, *terms):
                subject, other = sorted(_values(terms), key=self._prominence)
                return self._fact(subject, other, name == "same")
            case ("xor", [_, *first], [_, *second]):
                subject, *others = _shared_first(first, second)
                choice = self._choice(subject, others, "either", "or")
                return choice + ", but not both" * (others[0].category != others[1].category)
            case ("or", [[name, *first], [_, *second]]):
                subject, *others = _shared_first(first, second)
                ways = (self._does(other, name == "same") for other in others)
                return f"{self._who(subject)} {' or '.join(ways)}, or both"
            case ("and", [("differ", a, b), ("differ", _, c)]):
                return self._choice(_value(a), _values([b, c]), "neither", "nor")
            case ("and", [("differ", a, c), ("differ", b, _), _]):
                return f"neither {' nor '.join(self._whos([a, b]))} {self._does(_value(c))}"
            case ("and", [("differ", a, b), ("or", [("and", [(_, _, c), (_, _, d)]), _])]):
                this, that = (self._does(value) for value in _values([c, d]))
                return f"of {listed(self._whos([a, b]))}, one {this} and the other {that}"
            case ("distinct", [*terms]):
                count, are = number_word(len(terms)), "were" if self.is_past else "are"
                nouns = "people" if self.is_person else self._nouns()
                return f"{listed(self._whos(terms))} {are} {count} different {nouns}"
            case ("gt" | "lt" as name, (_, (_, str(category)), _, a), (*_, b)):
                own = self.phrases[category]
                return self._compared(a, (own.more if name == "gt" else own.less)[0], b)
            case ("eq", (_, (_, str(category)), _, a), ("add", [(*_, b), int(gap)])):
                own, words = self.phrases[category], self._gap(category, abs(gap)) or ""
                said = (own.more if gap > 0 else own.less)[-1]
                return self._compared(a, said.replace("{gap}", words), b)
            case ("eq", ("abs", ("add", [(_, a), (_, (_, b))])), int(distance)):
                place, are = self.row.noun, "is" if distance == 2 else "are"
                places = f"{number_word(distance - 1)} {place if distance == 2 else plural(place)}"
                return f"there {are} exactly {places} between {listed(self._whos([a, b]))}"
            case ("custom", (_, str(template)), [*terms]):
                arguments = iter(terms)
                return re.sub("_", lambda _: self._who(next(arguments)), template)
            case ("other_parity" | "same_parity" as name, *terms):
                return f"{listed(self._whos(terms))} {self._parity(name == 'same_parity')}"
            case (str(name), first, *others):
                return f"{self._who(first)} {self._placed(name, others)}"
        raise AssertionError(formula)

    def _fact(self, subject: Value, other: Value, holds: bool) -> str:
        attribute = self.phrases[other.category].attribute
        if attribute and self._is_name(subject):
            return f"{subject.text}'s {attribute} is {'not ' * (not holds)}{other.text}"
        return f"{self._who(subject)} {self._does(other, holds)}"

    def _choice(self, subject: Value, values: list[Value], either: str, or_: str) -> str:
        """What the two ways have in common is said once."""
        first, second = values = sorted(values, key=self._prominence)
        own, who = self.phrases[first.category], self._who(subject)
        if first.category == second.category:
            if own.attribute and self._is_name(subject):
                return f"{who}'s {own.attribute} is {either} {first.text} {or_} {second.text}"
            before, _, after = self._does_template(first).partition("{}")
            label = re.escape(first.category.lower())
            article = re.findall(rf"(?:\b(?:the|an?|{label}) )?\S*$", before)[0]
            verb = before.removesuffix(article)
            a, b = (article + value.text for value in values)
            return f"{who} {verb}{either} {a}{after * bool(article)} {or_} {b}{after}"
        ways = [self._does(value) for value in values]
        if any(way.startswith(f"{self._be} ") for way in ways):
            return f"{who} {self._be} {either} {self._who(first)} {or_} {self._who(second)}"
        return f"{who} {either} {ways[0]} {or_} {ways[1]}"

    def _compared(self, subject: Term, said: str, other: Term) -> str:
        if self._is_name(_value(other)):
            said = said.replace("that of {}", "{}'s")
        return f"{self._who(subject)} {said.replace('{}', self._who(other))}"

    def _placed(self, relation: str, others: Sequence[Term]) -> str:
        verb, _, at = self.row.does.removesuffix("{}").strip().partition(" ")
        where = _WHERE[relation].format(*self._whos(others), at=at, place=self.row.noun)
        return denied(f"{verb} {where}") if relation.startswith("not_") else f"{verb} {where}"

    def _parity(self, is_same: bool) -> str:
        verb, _, at = self.row.does.removesuffix("{}").strip().partition(" ")
        places = plural(self.row.noun)
        if is_same:
            return f"are both {at} odd-numbered {places} or both {at} even-numbered ones"
        verb = {"is": "are", "was": "were"}.get(verb, verb if is_past(verb) else base_form(verb))
        return f"{verb} an odd number of {places} apart"

    @property
    def _be(self) -> str:
        return "was" if self.is_past else "is"

    def _nouns(self) -> str:
        return {"person": "people", "child": "children", "one": "items"}.get(
            self.noun, re.sub("mans$", "men", plural(self.noun))
        )

    def _is_name(self, value: Value) -> bool:
        return self.phrases[value.category].who == "{}"

    def _prominence(self, value: Value) -> tuple[bool, int]:
        """A name comes first, and then a short phrase; within a category, the order declared."""
        own = self.phrases[value.category].who
        is_clause = re.search(r" (who|that|whose) ", own) is not None
        rank = self.values[value.category].index(value.text)
        return value.category != self.names, is_clause * len(self.values[value.category]) + rank

    def _who(self, entity: Term | Value) -> str:
        value = entity if isinstance(entity, Value) else _value(entity)
        return self.phrases[value.category].who.replace("{}", value.text)

    def _whos(self, terms: Sequence[Term]) -> list[str]:
        """For entities whose order means nothing."""
        return [self._who(value) for value in sorted(_values(terms), key=self._prominence)]

    def _does_template(self, value: Value) -> str:
        own = self.phrases[value.category]
        return f"{self._be} {own.who}" if value.category == self.names else own.does

    def _does(self, value: Value, holds: bool = True) -> str:
        does = self._does_template(value)
        return (does if holds else denied(does)).replace("{}", value.text)


def _people(grid: Grid) -> str | None:
    """The category of people's names. A label such as Skipper outweighs names that are known."""
    for name, category in grid.categories.items():
        is_agent = name.lower().removesuffix("s").endswith(("er", "ist", "or", "ian", "ant"))
        are_names = all(value[0].isupper() for value in category.values)
        if are_names and is_agent and not themes_of(name) and name not in grid.scales:
            return grid.people if (grid.people or "").lower() in _PLAIN_LABELS else name
    return grid.people or next((name for name in grid.categories if are_persons(name, grid)), None)


def _merged(predicates: Sequence[str]) -> list[str]:
    """ "Has a different hat" and "has a different pet" are said as one, at the end."""
    had = [said.removeprefix(_HAS) for said in predicates if said.startswith(_HAS)]
    others = [said for said in predicates if not said.startswith(_HAS)]
    return [*others, _HAS + listed(had)] if had else others


def _value(term: Term) -> Value:
    return cast("Value", decoded(term))


def _values(terms: Sequence[Term]) -> list[Value]:
    return [_value(term) for term in terms]


def _shared_first(first: Sequence[Term], second: Sequence[Term]) -> list[Value]:
    """The value that two pairs share, and then the other of each."""
    shared = next(term for term in first if term in second)
    return _values([shared, *(term for term in (*first, *second) if term != shared)])


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def _with_articles(text: str) -> str:
    return re.sub(r"\ba (?=[aeio]|u(?!ni|s))(?!one\b|eu|or |and |is )", "an ", text)
