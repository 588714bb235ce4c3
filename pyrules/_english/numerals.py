"""Settling what a number is: "2 days" may be a value, an offset, a count or a place."""

import re
from fractions import Fraction

from .._syntax.text import Remark
from .grid import Grid
from .lexicon import lexicon
from .mentions import DERIVED, EXACT, Mention
from .morphology import bases
from .quantities import Quantity
from .tokens import Token, refusal, texts

_MEASURED = ("COMPARATIVE", "DIRECTION", "_AWAY", "_APART", "_BETWEEN", "JUST")
_ROW_NOUNS = frozenset(["house", "home", "seat", "floor", "storey", "chair", "door", "apartment"])
START = Token("START", [])


class Numerals:
    """Retags, merges and drops a sentence's numbers in place."""

    def __init__(self, tokens: list[Token], text: str, grid: Grid, remarks: list[Remark]) -> None:
        self.tokens, self.text, self.grid, self.remarks = tokens, text, grid, remarks
        self.known = lexicon()

    def _demote(self, token: Token, keep_words: bool = True) -> None:
        """Make the token description."""
        index = self.tokens.index(token)
        following = self.tokens[index + 1]
        following.gap = token.gap + (token.words if keep_words else []) + following.gap
        del self.tokens[index]

    def _merge(self, first: Token, second: Token) -> None:
        first.words += second.gap + second.words
        self.tokens.remove(second)

    def _trailing_amount(self) -> None:
        """Make "older than Bob by 5 years" into "5 years older than Bob"."""
        tokens = self.tokens
        comparing = [t for t in tokens if t.terminal in ("COMPARATIVE", "DIRECTION")]
        last = tokens[-2] if len(tokens) > 2 else START
        quantity = last.meaning.quantity if last.terminal == "VALUE" else last.meaning
        if (
            len(comparing) != 1
            or not isinstance(quantity, Quantity)
            or texts(last.gap[-1:]) != ["by"]
        ):
            return
        if last.terminal != "ORDINAL" and (
            not quantity.kind or quantity.kind in self.known.units_by_name
        ):
            word, end = comparing[0], tokens[-1]
            tokens.remove(last)
            tokens.insert(tokens.index(word), Token("NUMBER", last.words, quantity, word.gap))
            word.gap, end.gap = end.gap, last.gap[:-1]

    def _is_unit(self, word: str) -> bool:
        known = self.known
        if word in known.units or word in known.places or word in ("sq", "square", "full", "whole"):
            return True
        return word in known.persons or word == "people" or self.grid.in_label(word)

    def _number(self, before: Token, token: Token, after: Token) -> None:
        is_value = token.terminal == "VALUE"
        if not is_value and token.terminal != "NUMBER":
            return
        quantity: Quantity | None = token.meaning.quantity if is_value else token.meaning
        if not quantity or not (not quantity.kind or quantity.kind in self.known.units_by_name):
            return
        lead, unit = texts(token.gap), texts(after.gap)
        if token.text == "one" and lead[-1:] and lead[-1] in self.known.determiners:
            return self._demote(token)
        if "per" in unit[-2:-1]:
            unit = unit[:-2]
        measures = after.terminal in _MEASURED and (
            not is_value or self._measures(token, after, unit)
        )
        counts_people = after.terminal == "SUPERLATIVE" and not unit
        is_plural = bool(unit) and unit[0] in self.known.persons | {"people", "others"}
        counts_people |= is_plural and before.terminal in ("_THAN", "JUST") and not lead
        is_top = (
            before.terminal == "PLACE" and not lead and before.text in ("the top", "the bottom")
        )
        if is_value and not measures and (counts_people or is_top) and not quantity.kind:
            token.terminal, token.meaning, is_value = "NUMBER", quantity, False
        opens = token is self.tokens[0] and set(lead) <= {"the", "all", "these"}
        counts = (
            (after.terminal == "_DIFFERENT" and not unit)
            or (before.terminal in ("_THERE", "_WITHIN", "BOUND") and set(lead) <= {"only"})
            or (before.terminal == "JUST" and not lead and self.tokens[0].terminal == "_THERE")
            or (
                opens
                and quantity == Quantity(Fraction(self.grid.size), "")
                and self._lists_all(unit)
            )
        )
        if "from" in unit[1:3] and unit[0] in self.known.places:
            cut = unit.index("from") + 1
            away = Token("_AWAY", after.gap[1:cut], gap=after.gap[:1])
            if away.text not in ("from", "down from", "up from", "along from"):
                raise refusal(away, 'write a distance as in "two houses away from"')
            self.tokens.insert(self.tokens.index(after), away)
            after.gap = after.gap[cut:]
        elif not (measures or counts):
            return self._other_number(token, quantity, lead, unit)
        token.terminal, token.meaning = "NUMBER", quantity

    def _measures(self, token: Token, after: Token, unit: list[str]) -> bool:
        """Whether a number that is also a value is an offset here: "3 days before"."""
        known = self.known
        lead = token.gap[-1].text if token.gap else ""
        is_named = lead in self._nouns_of(token) and lead not in known.verbs
        is_named = is_named and self.grid.in_label(lead)
        if after.terminal == "_BETWEEN" or is_named or (lead in ("at", "the") and not unit):
            return False
        others = [word for word in unit if not self._is_unit(word)]
        if not others:
            return lead != "the"
        if lead in known.determiners or (lead in known.prepositions and lead not in ("for", "by")):
            return False
        first = unit[0]
        is_main = known.verbs.get(first) == "past" or not known.senses.keys().isdisjoint(
            bases(first)
        )
        if first in known.verbs and (is_main or token.meaning.quantity.kind) and first == others[0]:
            return False
        is_verb = [word in known.verbs or word in known.function_words for word in unit]
        return len(unit) < 3 and not (any(is_verb[1:]) or unit[0] in known.function_words)

    def _nouns_of(self, token: Token) -> set[str]:
        return {w for value in token.meaning.values for w in self.grid.cues[value[1]]}

    def _lists_all(self, words: list[str]) -> bool:
        commas = sum(token.terminal in ("_COMMA", "_AND") for token in self.tokens)
        return commas >= self.grid.size - 1 and not self.known.copulas.isdisjoint(words)

    def _other_number(
        self, token: Token, quantity: Quantity, lead: list[str], unit: list[str]
    ) -> None:
        nouns = [word for word in lead[-3:] if word not in ("number", "no", "#")][-1:]
        is_place = bool(nouns) and nouns[0] in self.known.places and not quantity.kind
        if token.terminal == "VALUE":
            cued = is_place and nouns[0] in self._nouns_of(token)
            if is_place and not cued and nouns[0] in _ROW_NOUNS | {"position"}:
                token.terminal, token.meaning = "ORDINAL", quantity
            elif token.text == "one" and not (
                min(token.meaning.values.values()) == EXACT or (unit and self._is_unit(unit[0]))
            ):
                self._demote(token)
        elif is_place or (lead[-1:] == ["the"] and unit[:1] == ["position"]):
            token.terminal = "ORDINAL"
            token.gap = [word for word in token.gap if word.text != "#"]
        elif token.text == "one":
            self._demote(token)
        elif self._is_idle(token, quantity, lead):
            self._demote(token, keep_words=False)

    def _is_idle(self, token: Token, quantity: Quantity, lead: list[str]) -> bool:
        """Whether a number says nothing: "the K-9 unit", "of all five cars"."""
        if lead[-2:] in (["of", "all"], ["of", "the"]) and quantity.amount == self.grid.size:
            return True
        has_times = any("time" in scale.senses for scale in self.grid.scales.values())
        if lead[-1:] == ["in"] and re.fullmatch(r"(19|20)\d\d", token.text) and not has_times:
            message = f"{token.text} is not a declared value, and was read as description"
            self.remarks.append(Remark(message, token.start, token.end))
            return True
        word = token.gap[-1] if token.gap else None
        is_part = (
            word and not self.grid.is_known(word.text) and self.text[word.end : token.start] == "-"
        )
        return bool(is_part)

    def _ordinal(self, before: Token, token: Token, after: Token) -> None:
        is_value = token.terminal == "VALUE"
        quantity = token.meaning.quantity if is_value else token.meaning
        if not (
            token.terminal == "ORDINAL" or (is_value and quantity and quantity.kind == "ordinal")
        ):
            return
        noun = after.gap[0].text if after.gap else ""
        lead = token.gap[-1].text if token.gap else ""
        if quantity and after.terminal == "DIRECTION" and not after.gap and after.meaning.bare:
            # "second to the left of"
            token.terminal, token.meaning = "NUMBER", Quantity(quantity.amount, "")
            return None
        if quantity and after.terminal == "SUPERLATIVE" and not after.gap:
            token.terminal, token.meaning = "SUPERLATIVE", (after.meaning, int(quantity.amount))
            return self._merge(token, after)
        if is_value:
            named = noun in self._nouns_of(token) or lead in self._nouns_of(token)
            derived = min(token.meaning.values.values()) == DERIVED
            in_row = after.terminal == "FROM" or noun in _ROW_NOUNS
            if not named and (in_row or derived):
                token.terminal, token.meaning = "ORDINAL", quantity
            else:
                return None
        is_adverb = lead not in self.known.determiners and self.known.verbs.get(noun) == "past"
        if token.text in ("first", "last") and (
            is_adverb or (noun.endswith("ed") and lead != "the")
        ):
            return self._demote(token, keep_words=False)
        if (
            quantity is None
            and (token.text == "final" or lead == "'s")
            and noun not in self.known.places
        ):
            return self._demote(token)
        if quantity is None and noun not in _ROW_NOUNS and after.terminal != "FROM":
            for name, scale in self.grid.scales.items():
                if "rank" in scale.senses and scale.numbers:
                    last = self.grid.categories[name].values[
                        scale.numbers.index(max(scale.numbers))
                    ]
                    token.terminal, token.meaning = "VALUE", Mention(0, {("value", name, last): 0})
                    return None
        token.meaning = int(quantity.amount) if quantity and quantity.amount % 1 == 0 else None
        if quantity and token.meaning is None:
            raise refusal(token, f'"{token.text}" is not a position; positions are whole numbers')
