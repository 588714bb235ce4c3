"""Settling what a token is from its neighbours: "2 days" may be a value, or an offset."""

import re
from fractions import Fraction

from .._syntax.text import Remark
from .._syntax.writer import written
from .._wording import did_you_mean, listed
from .grid import Grid
from .lexicon import Comparative, lexicon
from .mentions import DERIVED, EXACT, Mention
from .morphology import bases
from .quantities import Quantity
from .tokens import PROPERTIES, Token, refusal, texts

_MEASURED = ("COMPARATIVE", "DIRECTION", "_AWAY", "_APART", "_BETWEEN", "JUST")
_MODIFIED = ("COMPARATIVE", "DIRECTION", "_BETWEEN", "NEXT_TO", "TOGETHER")
_ROW_NOUNS = frozenset(["house", "home", "seat", "floor", "storey", "chair", "door", "apartment"])
_START = Token("START", [])


class Roles:
    """One pass over a sentence's tokens, which retags, merges and drops them in place."""

    def __init__(self, tokens: list[Token], text: str, grid: Grid, remarks: list[Remark]) -> None:
        self.tokens, self.text, self.grid, self.remarks = tokens, text, grid, remarks
        self.known = lexicon()

    def settle(self) -> None:
        self._pair_of_two()
        self._trailing_amount()
        for step in (self._number, self._ordinal, self._logic, self._value):
            for token in self.tokens[:-1]:
                if token in self.tokens:
                    index = self.tokens.index(token)
                    step(self.tokens[index - 1] if index else _START, token, self.tokens[index + 1])

    def _demote(self, token: Token, keep_words: bool = True) -> None:
        """Make the token description."""
        index = self.tokens.index(token)
        following = self.tokens[index + 1]
        following.gap = token.gap + (token.words if keep_words else []) + following.gap
        del self.tokens[index]

    def _merge(self, first: Token, second: Token) -> None:
        first.words += second.gap + second.words
        self.tokens.remove(second)

    def _pair_of_two(self) -> None:
        """Tag "Of A and B, one ... and the other ..."."""
        tokens = self.tokens
        others = [index for index, token in enumerate(tokens) if token.terminal == "_OTHER"]
        ones = [
            token
            for token in tokens[: others[0] if others else 0]
            if token.text == "one"
            and not self.known.determiners.intersection(texts(token.gap[-1:]))
        ]
        if not ones:
            return
        ones[0].terminal = "_ONE"
        opening = texts(tokens[0].gap[:2])
        if "of" in opening and opening[0] in ("of", "out"):
            cut = opening.index("of") + 1
            tokens.insert(0, Token("_OF", tokens[0].gap[:cut]))
            del tokens[1].gap[:cut]
        elif tokens[0].terminal == "_BETWEEN":
            tokens[0].terminal = "_OF"

    def _trailing_amount(self) -> None:
        """Make "older than Bob by 5 years" into "5 years older than Bob"."""
        tokens = self.tokens
        comparing = [t for t in tokens if t.terminal in ("COMPARATIVE", "DIRECTION")]
        last = tokens[-2] if len(tokens) > 2 else _START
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

    def _logic(self, before: Token, token: Token, after: Token) -> None:
        terminal, following = token.terminal, texts(after.gap)
        content = bool(following) and following[0] not in self.known.function_words
        if terminal in ("JUST", "SOME") and self._precedes_own_side(after):
            return None
        if terminal == "JUST" and (after.terminal not in _MODIFIED or content):
            self._demote(token, keep_words=False)
        elif terminal == "SOME" and after.terminal not in _MODIFIED[:3]:
            self._demote(token, keep_words=token.text == "one or more")
        elif terminal == "SUPERLATIVE" and not isinstance(token.meaning, tuple):
            token.meaning = (token.meaning, 1)
        elif terminal == "AS_MUCH":
            self._as_much(before, token, after)
        elif terminal == "MULTIPLE":
            token.meaning = Fraction(token.meaning)
        elif terminal == "FROM" and before.terminal != "ORDINAL":
            side = token.words[-1].text
            if side == "last":
                token.terminal, token.meaning = "ORDINAL", None
                return self._ordinal(before, token, after)
            if after.terminal == "END" and self.tokens[0].terminal == "_THERE":
                token.terminal = "SIDE"
            else:
                self._demote(token)
        elif terminal == "BOUND" and (after.terminal != "NUMBER" or following):
            self._demote(token)
        elif terminal in ("OWN_SIDE", "OWN_NEIGHBOUR") and before.terminal == "VALUE":
            self._turn_round(before, token)
        elif terminal == "COMPARATIVE" and self._is_wish(before, token):
            self._demote(token, keep_words=False)
        elif terminal == "_AND" and self._is_companion(after):
            message = f'"{following[0]} {following[1]}" was read as part of the same entity'
            self.remarks.append(Remark(message, after.gap[0].start, after.gap[1].end))
            del after.gap[:2]
            self._demote(token, keep_words=False)
        elif terminal == "PLACE" and token.text in ("the top", "the bottom") and content:
            if following[0] not in self.known.nouns and following[0] not in self.known.verbs:
                self._demote(token)
        elif terminal == "NEXT_TO" and token.words[-1].text.endswith("rs"):
            # "are neighbours" has no object; "neighbours the red house" has.
            if after.terminal in ("END", "_COMMA", "_AND", "_BUT"):
                token.terminal = "TOGETHER"
        elif terminal == "_BOTH" and before.terminal in PROPERTIES and self._is_plural(token):
            self._demote(token, keep_words=False)
        elif terminal == "_THEN" and not any(t.terminal == "_IF" for t in self.tokens):
            raise refusal(token, '"then" needs an "if"; for an order, say "before" or "after"')
        elif terminal == "NOT" and token.text == "no" and after.terminal == "ORDINAL":
            self._demote(token)

    def _precedes_own_side(self, after: Token) -> bool:
        index = self.tokens.index(after) + 1
        return index < len(self.tokens) and self.tokens[index].terminal == "OWN_SIDE"

    def _turn_round(self, owner: Token, token: Token) -> None:
        """Make "on Bob's left" into "on the left of Bob"."""
        lead = texts(owner.gap)
        cut = max(
            (i for i, word in enumerate(lead) if word in self.known.determiners), default=len(lead)
        )
        if token.terminal == "OWN_NEIGHBOUR":
            token.terminal = "NEXT_TO"
        else:
            just = (
                lead[cut - 1 : cut] == ["on"] or "immediate" in token.text or "neighb" in token.text
            )
            fits = {"row": -1 if "left" in token.text else 1}
            token.terminal, token.meaning = "DIRECTION", Comparative((fits,), not just, just)
        self._demote(token, keep_words=False)
        token.gap, owner.gap = owner.gap[:cut], owner.gap[cut:]
        index = self.tokens.index(owner)
        self.tokens.insert(index, token)

    def _is_wish(self, before: Token, token: Token) -> bool:
        """Whether this is "wants to read more", which compares no two entities."""
        compares = any(other.terminal == "_THAN" for other in self.tokens)
        lead = texts(token.gap[-2:-1] if token.gap else before.gap[-1:])
        return token.text in ("more", "less") and lead == ["to"] and not compares

    def _is_companion(self, after: Token) -> bool:
        """Whether this is "Ann and her husband"."""
        owner, who = [*texts(after.gap), "", ""][:2]
        is_named = len(after.gap) == 2 and after.terminal == "VALUE"
        return owner in ("his", "her") and who in self.known.relations and not is_named

    def _is_plural(self, token: Token) -> bool:
        return any(t.terminal == "_AND" for t in self.tokens[: self.tokens.index(token)])

    def _as_much(self, before: Token, token: Token, after: Token) -> None:
        if before.terminal != "MULTIPLE" or "as" not in texts(after.gap):
            raise refusal(token, 'two entities are never equal on a scale; use a word with "than"')
        cut = texts(after.gap).index("as")
        token.terminal = "COMPARATIVE"
        closing = Token("_THAN", [after.gap[cut]], gap=after.gap[:cut])
        self.tokens.insert(self.tokens.index(after), closing)
        after.gap = after.gap[cut + 1 :]

    def _value(self, before: Token, token: Token, after: Token) -> None:
        if token.terminal != "VALUE":
            return
        closeness = token.meaning.values
        ranks = {
            value: (-self._pointing(value[1], token, after), closeness[value])
            for value in closeness
        }
        best = [value for value in ranks if ranks[value] == min(ranks.values())]
        if len(best) > 1:
            names = [value for value in best if value[1] == self.grid.people]
            if len(names) != 1:
                choices = listed(map(written, best), "or")
                raise refusal(token, f'"{token.text}" could be {choices}; write the one you mean')
            best = names
        if closeness[best[0]] == DERIVED or (len(closeness) > 1 and best[0][1] != self.grid.people):
            message = f'"{token.text}" was read as {written(best[0])}'
            self.remarks.append(Remark(message, token.start, token.end, sure=True))
        token.meaning = best[0]

    def _pointing(self, category: str, token: Token, after: Token) -> int:
        """How strongly the words around a value point to this category."""
        if len(token.meaning.values) == 1:
            return 0
        if category == self.grid.people:
            # A name takes no article, and nothing happens in a person: "the rose order", "in May".
            is_owner = texts(after.gap[:1]) == ["'s"] or after.text.startswith("'s")
            return -(texts(token.gap[-1:]) in (["the"], ["a"], ["in"], ["on"]) and not is_owner)
        known = self.known
        following: list[str] = []
        for word in texts(after.gap)[:3]:
            if word in known.function_words or known.verbs.get(word) in ("s", "past"):
                if not following and self.grid.cue(category, word) == 2:
                    following.append(word)
                break
            following.append(word)
        leading = texts(token.gap)
        if "'s" not in leading:
            verbs = [i for i, word in enumerate(leading) if word in known.relatives]
            leading = leading[verbs[-1] if verbs else 0 :]
        nearby = [(word, 3) for word in following] + [(word, 2) for word in leading[-1:]]
        nearby += [(word, 1) for word in leading[-5:-1]]
        return sum(self.grid.cue(category, word) * weight for word, weight in nearby)


def qualify(tokens: list[Token], grid: Grid) -> None:
    """Apply each `Category:value`, which names a value exactly."""
    for colon in [token for token in tokens if token.terminal == "_COLON"]:
        index = tokens.index(colon)
        value = tokens[index + 1]
        label = "".join(texts(colon.gap))
        names = [
            n for n in grid.categories if label.endswith("".join(filter(str.isalnum, n.lower())))
        ]
        if not names or value.start - colon.end > 1:
            continue
        name = max(names, key=len)
        options = value.meaning.values if value.terminal == "VALUE" and not value.gap else {}
        exact = {option: 0 for option in options if option[1] == name}
        if not exact:
            word = (value.gap or value.words)[0]
            remedy = did_you_mean(word.text, grid.categories[name].values)
            raise refusal(word, f'{name} has no value "{word.text}"{remedy}')
        length = len("".join(filter(str.isalnum, name)))
        while length > 0 and colon.gap:
            length -= len(colon.gap.pop().text)
        value.meaning, value.gap = Mention(0, exact), colon.gap
        del tokens[index]
