"""All that each stretch of a sentence could be.

Nothing is chosen here. A cost says how unlikely a candidate is, and the parse decides. Those that
cost more than LIKELY are tried only if the others give the sentence no meaning.
"""

from collections.abc import Sequence
from functools import lru_cache

from .chart import Edge, Lattice, Origins
from .decades import is_decade
from .forms import Token
from .grid import Grid
from .lexicon import lexicon
from .mentions import DERIVED, EXACT, PARTIAL, Finder, Mention, are_glued
from .passing import bearing, passing_edges
from .periods import narrows
from .quantities import Quantity, fraction, scan
from .surroundings import (
    as_deed,
    depends_on_neighbours,
    is_contracted_be,
    only_here,
    ruled_out,
    unknown_comparative,
    unread_length,
)
from .vocabulary import YEAR, Candidate, is_wordy, looks_finite, of_word, terminals_of
from .words import Word

LIKELY = 1
# What it costs to take a declared value, or a part of one, for a plain word.
_OVERRULING = 6


class Candidates:
    """The candidates for one sentence."""

    def __init__(self, words: Sequence[Word], grid: Grid, finder: Finder) -> None:
        self.words, self.grid, self.finder = words, grid, finder
        self.texts = tuple([word.text for word in words])
        self.mentions: dict[int, Mention] = {}
        self._sure: list[Word] = []
        self.overruled: set[int] = set()
        """Where the words start that only an unlikely parse takes for no part of a value."""
        self._found: list[Sequence[Candidate]] = []
        self._is_loose = False
        value_end = 0
        for index, text in enumerate(self.texts):
            if index >= value_end and self._is_ordinary(index):
                self._found.append(of_word(text))
                continue
            found = self._plain(index)
            if text == "may" and index >= value_end and self._is_modal(index):
                found = [(Edge("UNREAD", 1, 0), None)]
            elif index < value_end:
                found = _dearer(found, _OVERRULING)
            elif mention := self._mention(index):
                self.mentions[index] = mention
                cost, rival_cost = self._costs(index, mention)
                cost += self._is_offset(index, mention)
                found = self._as_value(index, mention, cost) + self._rivals(
                    found, mention, rival_cost
                )
                if text in lexicon().closed:
                    self._guard(index, rival_cost)
                is_sure = rival_cost == _OVERRULING and not mention.quantity
                value_end = index + mention.length * is_sure
                self._sure += words[index:value_end]
            is_swayed = depends_on_neighbours(text) or index - 1 in self.mentions
            self._found.append(self._in_place(index, found) if is_swayed else found)
        for index, text in enumerate(self.texts[1:], 1):
            may_be_verb = index in self.mentions or looks_finite(text)
            if may_be_verb and (costs := self._costs_as_verb(index)):
                self._found[index] = [
                    (edge._replace(cost=costs.get(edge.terminal, edge.cost)), meaning)
                    for edge, meaning in self._found[index]
                ]

    @property
    def lattice(self) -> Lattice:
        return tuple([tuple([edge for edge, _ in found]) for found in self._found])

    def token(self, origins: Origins, leaf: int) -> Token:
        """The token for a leaf of a parse, given which edge each of the parse's edges is."""
        index, which = origins[leaf]
        (terminal, length, _), meaning = self._found[index][which]
        first, last = self.words[index], self.words[index + length - 1]
        text = first.text if first is last else " ".join(self.texts[index : index + length])
        return Token(terminal, text, first.start, last.end, meaning, first.capital)

    def loosen(self) -> None:
        """Offer each word that holds no logic, and is no one else, to be passed over too."""
        if self._is_loose:
            return
        self._is_loose, self.overruled = True, {word.start for word in self._sure}
        for index, found in enumerate(self._found):
            mention = self.mentions.get(index)
            more = bearing(mention, self.texts[index:]) if mention else []
            if self.words[index].start not in self.overruled:
                edges = passing_edges(self.texts[index], found, bool(mention), self.grid)
                more += [(edge, None) for edge in edges]
            self._found[index] = [*found, *more]

    def _is_ordinary(self, index: int) -> bool:
        """Whether neither the puzzle nor the words round it have anything to add to a word."""
        text = self.texts[index]
        return _stands_alone(*self.texts[index : index + 2]) and not (
            self.finder.may_begin(text)
            or index - 1 in self.mentions
            or self.grid.phrases.may_begin(text)
            or self.grid.honesty
        )

    def _in_place(self, index: int, found: Sequence[Candidate]) -> Sequence[Candidate]:
        """What the words beside it leave of a word's candidates."""
        texts = self.texts
        if n := unread_length(texts, index, lambda at: self.finder.spelt(self.words, texts, at)):
            return [(Edge("UNREAD", n, 0), None)]
        if comparative := unknown_comparative(texts, index):
            return [*found, (Edge("COMPARATIVE", 1, 2), comparative)]
        if texts[index] in ("this", "tonight"):
            stretch = texts[index : index + 1 + (texts[index] == "this")]
            if narrows(stretch[-1], self.grid):
                return [(Edge("UNREAD", len(stretch), 0), None)]
        if terminal := only_here(texts, index):
            return [(Edge(terminal, 1, 0), None)]
        if is_contracted_be(texts, index):
            return [(Edge("HELPER", 1, 0), "be"), *(c for c in found if c[0].terminal == "FINITE")]
        unfit = ruled_out(texts, index, self.mentions.get(index - 1))
        return [each for each in found if each[0].terminal not in unfit] if unfit else found

    def _follows_subject(self, index: int) -> bool:
        before = self.texts[index - 1]
        return (
            before in lexicon().nouns
            or any(start + mention.length == index for start, mention in self.mentions.items())
            or "SUPERLATIVE" in terminals_of(before)
        )

    def _costs_as_verb(self, index: int) -> dict[str, int]:
        """ "Cy drinks tea" and "the cook paints" are clauses, and no strings of nouns."""
        text, mention, known = self.texts[index], self.mentions.get(index), lexicon()
        if mention:
            is_counted = self.texts[index - 1].isdigit() and self.grid.in_label(text)
            is_noun = is_counted or text in known.units
            if min(mention.values.values()) != DERIVED or not text.isalpha() or is_noun:
                return {}
            if text[-1] != "s" and {"does", "did"}.isdisjoint(
                self.texts[max(index - 4, 0) : index]
            ):
                return {}
        is_placed = self.texts[index - 1] in ("and", "but") or self._follows_subject(index)
        if not (
            is_placed and any(e.terminal in ("DOING", "FINITE") for e, _ in self._found[index])
        ):
            return {}
        following = "".join(self.texts[index + 1 : index + 2])
        if mention:
            return {"DOING": 0, "VALUE": 4, "NOUN": 4}
        terminals = terminals_of(following)
        is_measured = bool(terminals & {"COMPARATIVE", "SOME"}) or following[:1].isdigit()
        if (
            index + 1 in self.mentions
            or following == "as"
            or (is_measured and text not in known.nouns)
        ):
            return {"FINITE": 0, "NOUN": 4}
        return {"FINITE": 0} if "PREPOSITION" in terminals else {}

    def _guard(self, index: int, cost: int) -> None:
        """Make it as dear to take a value for part of a phrase, as "back" is of "the back"."""
        for start in range(max(index - 3, 0), index):
            self._found[start] = [
                _dearer([each], cost)[0] if _swallows(each[0], index - start) else each
                for each in self._found[start]
            ]

    def _plain(self, index: int) -> Sequence[Candidate]:
        """What the words from here on could be, other than a value."""
        texts, word = self.texts, self.words[index]
        more = lexicon().phrases.at(texts, index, 2) + self.grid.phrases.at(texts, index)
        names = self._as_name(index) if word.capital else []
        if not (more or names or self.grid.honesty) and is_wordy(word.text):
            return of_word(word.text)
        if unread := [
            (Edge("UNREAD", n, 0), None)
            for n, entry in more
            if entry.terminal == "UNREAD" and not self._has_name(index + 1, index + n)
        ]:
            return unread
        # "In front of" does not start with "in front".
        reach = max((n for n, entry in more if entry.terminal == "DIRECTION"), default=0)
        found = [
            (Edge(entry.terminal, n, entry.cost), entry.meaning)
            for n, entry in more
            if entry.terminal != "SUPERLATIVE" or n >= reach
        ]
        if self.grid.honesty and any(edge[:2] == ("SAYS", 1) for edge, _ in found):
            # Or else what is only said could be taken for a fact.
            return found
        found += names
        if not is_wordy(word.text):
            found += self._numbers(index)
            if not found and texts[index - 1] == "the" and not word.capital and word.text.isalpha():
                # With no weekdays in the puzzle, "the sun" is none.
                found = [(Edge("NOUN", 1, 0), None)]
        own = of_word(word.text)
        if any(edge == ("NOUN", 1, 0) for edge, _ in found):
            # Offered twice, it would double the parses.
            own = tuple(each for each in own if each[0].terminal != "NOUN")
        if word.text == "second" and not (index and _ends_a_number(texts[index - 1])):
            own = tuple(each for each in own if each[0].terminal not in ("NOUN", "RESPECT"))
        return (*own, *found) if found else own

    def _has_name(self, start: int, end: int) -> bool:
        """Whether a value that is no number starts here, as in "called After Rain"."""
        found = (self.finder.spelt(self.words, self.texts, index) for index in range(start, end))
        return any(
            closeness == EXACT and value.category not in self.grid.scales
            for mention in filter(None, found)
            for value, closeness in mention.values.items()
        )

    def _as_name(self, index: int) -> list[Candidate]:
        """Such nouns as "K-9" and "B&B", which start with a capital."""
        word, following, *rest = (*self.texts[index : index + 3], "")
        if following.isdigit() and word not in lexicon().closed:
            return [(Edge("NOUN", 2, 3), None)]
        return [(Edge("NOUN", 3, -6), None)] * (len(word) == 1 and following == "&" and any(rest))

    def _quantity(self, index: int) -> tuple[Quantity, int] | None:
        """The longest quantity from here on, and how many words it has."""
        found = scan(self.texts, index)
        if not found or are_glued(self.words, index):
            return None
        # "300cc" is a number where the values are so written, but "4x4" is none.
        if are_glued(self.words, found[1]) and not self.grid.in_label(self.texts[found[1]]):
            return None
        kinds = {scale.kind for scale in self.grid.scales.values()}
        is_name = found[0].kind in ("month name", "weekday", "date") and self.texts[index].isalpha()
        return (
            None
            if is_name and not kinds & {found[0].kind, "date"}
            else (found[0], found[1] - index)
        )

    def _numbers(self, index: int) -> list[Candidate]:
        found: list[Candidate] = []
        if is_decade(text := self.texts[index], "".join(self.texts[index + 1 : index + 2])):
            found.append((Edge("DECADE", 2, -1), text))
        number = self._quantity(index)
        part = fraction([*self.texts[index : index + 3], "", "", ""])
        # "Half a foot" is half of nothing else.
        if part and not (number and number[0].kind in lexicon().units_by_name):
            found.append((Edge("FRACTION", part[1], 0), Quantity(part[0], "")))
        for quantity, length in filter(None, [number]):
            is_count = not quantity.kind and quantity.amount.denominator == 1
            is_count &= not YEAR.fullmatch(self.texts[index])
            terminals = (
                ["NUMBER"] + ["COUNT"] * is_count + ["ORDINAL"] * (quantity.kind == "ordinal")
            )
            found += [(Edge(terminal, length, 0), quantity) for terminal in terminals]
        return found

    def _mention(self, index: int) -> Mention | None:
        """The longest mention of a value from here on, by its spelling or by its number."""
        spelt = self.finder.spelt(self.words, self.texts, index)
        if not self.grid.scales or not (found := self._quantity(index)):
            return spelt and as_deed(spelt, self.texts, index)
        quantity, length = found
        if length == 1 and self._is_someone(index):
            return spelt if spelt and spelt.length > 1 else None
        values = self.finder.numbered(quantity)
        if spelt and spelt.length >= length:
            # Where June is a person, she is a month only if that is a value too.
            is_whole = spelt.length == length and (values or not self.texts[index].isalpha())
            is_number = is_whole or values.keys() & spelt.values
            values = (values if spelt.length == length else {}) | spelt.values
            return Mention(spelt.length, values, quantity if is_number else None)
        # "25 kilos" does not mention the age 25, though "May 5" may mention a person.
        return (
            Mention(length, values, quantity)
            if values
            else spelt
            if self.texts[index].isalpha()
            else None
        )

    def _is_someone(self, index: int) -> bool:
        """Whether a word is the "one" of "the one who", and not of "the one carat ring"."""
        following = "".join(self.texts[index + 1 : index + 2])
        is_counted = self.grid.labels_scale(following)
        return self.texts[index - 1 : index + 1] == ("the", "one") and not is_counted

    def _is_modal(self, index: int) -> bool:
        """Whether a "may" is that of "Bob may go", and so neither a month nor a name."""
        if self.words[index].capital or not 0 < index < len(self.texts) - 1:
            return False
        before, after = (terminals_of(self.texts[index + n]) for n in (-1, 1))
        is_named = before & {"PREPOSITION", "DETERMINER", "DIRECTION", "OR", "than"}
        return not is_named and bool(after & {"BARE", "NOT", "ADVERB", "SOME"})

    def _costs(self, index: int, mention: Mention) -> tuple[int, int]:
        """What it costs to take a mention for its value, and to take it for plain words."""
        word, known, grid = self.words[index], lexicon(), self.grid
        closeness = min(mention.values.values())
        # "In an hour" is a value, and "$5 an hour" a rate.
        is_amount = mention.quantity and mention.length > 1 and not self._follows_subject(index)
        if (
            word.text in known.closed
            and not is_amount
            and (mention.length == 1 or closeness != EXACT)
        ):
            # The A of "got an A" is written as it was declared, and that of "a longer time" is not.
            opens = index == 0 and word.text in known.function_words
            is_plain = mention.is_as_declared(word.capital) or (mention.quantity and word.capital)
            return (0, 2) if is_plain and not opens else (3, 0)
        if closeness == PARTIAL:
            return 3, 0
        if closeness != DERIVED or mention.quantity or mention.length > 1:
            return 0, _OVERRULING
        # "Drives the Ford" does not mention the driver, nor "the painter" the painting.
        others = set(grid.categories) - {value.category for value in mention.values}
        near = [n for n in range(max(index - 1, 0), min(index + 4, len(self.words))) if n != index]
        is_cue = any(grid.cue(category, word.text) for category in others) and any(
            self.finder.spelt(self.words, self.texts, n) for n in near
        )
        if word.text.endswith("er") and not self._follows_subject(index):
            following = "".join(self.texts[index + 1 : index + 2])
            is_cue &= "PREPOSITION" in terminals_of(following)
        is_noun = known.nouns.get(word.text, "person") not in ("person", "keeper")
        return (2, 0) if is_cue or is_noun or grid.in_label(word.text) else (0, 3)

    def _is_offset(self, index: int, mention: Mention) -> bool:
        """Whether a number leads to a comparing word: "3 more points", "2 laps behind"."""
        if not mention.quantity:
            return False
        first, second, *_ = (*self.texts[index + mention.length :], "", "")
        if not mention.quantity.kind and first.endswith("s"):
            return bool(terminals_of(second) & {"COMPARATIVE", "DIRECTION"})
        return "COMPARATIVE" in terminals_of(first)

    def _as_value(self, index: int, mention: Mention, cost: int) -> list[Candidate]:
        """A value may also be the verb itself: "Ann swims", "likes to sing"."""
        found = [(Edge("VALUE", mention.length, cost), mention)]
        # In "is not Max or Gus", Gus is no verb.
        is_declared = self.words[index].capital or min(mention.values.values()) < DERIVED
        before = self.texts[index - 1]
        is_name = (is_declared and before in ("or", "nor")) or (
            self.words[index].capital and before == "and"
        )
        has_ending = self.texts[index].endswith(("s", "ed")) and not is_name
        is_inflected = has_ending or DERIVED in mention.values.values()
        is_denied = before in ("not", "n't") and not self.words[index].capital
        is_verb = is_inflected or is_denied or before in ("to", "will", "can")
        if (
            is_verb
            and not mention.quantity
            and not any(self.grid.has_names(value.category) for value in mention.values)
        ):
            found.append((Edge("DOING", mention.length, cost + 1), mention))
        return found

    def _rivals(self, found: Sequence[Candidate], mention: Mention, cost: int) -> list[Candidate]:
        """What else a mention's words could be. "200 GB" may be an offset though it is a value."""
        is_name = any(value.category not in self.grid.scales for value in mention.values)
        rivals = []
        for candidate in found:
            edge = candidate[0]
            if mention.quantity and edge.terminal in ("NUMBER", "COUNT", "FRACTION"):
                # The grammar prefers a number, so this makes "before May" mean either May.
                rivals += _dearer([candidate], 2 * is_name)
            else:
                is_longer = edge.length > mention.length or edge.terminal == "ORDINAL"
                rivals += _dearer([candidate], min(cost, 1) if is_longer else cost)
        return rivals


@lru_cache(maxsize=1 << 14)
def _stands_alone(word: str, following: str = "end") -> bool:
    is_joined = lexicon().phrases.may_begin(word, following) or not following[-1].isalpha()
    return is_wordy(word) and not (is_joined or depends_on_neighbours(word))


def _ends_a_number(word: str) -> bool:
    """Whether a unit can follow the word, as in "one second" and "per second"."""
    found = scan([word], 0)
    return word in ("per", "/") or bool(found and not found[0].kind)


def _swallows(edge: Edge, offset: int) -> bool:
    return edge.length > offset and edge.terminal == "SUPERLATIVE"


def _dearer(found: Sequence[Candidate], cost: int) -> list[Candidate]:
    return [(Edge(terminal, n, own + cost), meaning) for (terminal, n, own), meaning in found]
