"""Settling what a token is from its neighbours: which value, and whether it is logic."""

from fractions import Fraction

from .._syntax.text import Level, Remark
from .._wording import did_you_mean, listed
from .grid import Grid
from .lexicon import Comparative
from .mentions import DERIVED, Mention
from .numerals import START, Numerals
from .terms import written
from .tokens import PROPERTIES, Token, refusal, texts

_MODIFIED = ("COMPARATIVE", "DIRECTION", "_BETWEEN", "NEXT_TO", "TOGETHER")


class Roles(Numerals):
    """One pass over a sentence's tokens, which retags, merges and drops them in place."""

    def settle(self) -> None:
        self._pair_of_two()
        self._trailing_amount()
        for step in (self._number, self._ordinal, self._logic, self._value):
            for token in self.tokens[:-1]:
                if token in self.tokens:
                    index = self.tokens.index(token)
                    step(self.tokens[index - 1] if index else START, token, self.tokens[index + 1])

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
            self.remarks.append(Remark(message, token.start, token.end, Level.ASSUMPTION))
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
