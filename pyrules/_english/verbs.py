"""Marking where a sentence's main verbs stand, among the words of description."""

from .._syntax.text import Level, Remark
from .grid import Grid
from .lexicon import lexicon
from .tokens import PROPERTIES, RELATIONS, Token, refusal, texts
from .words import Word

# After these comes a noun phrase, whose verbs are its own.
_BEFORE_NOUN = frozenset(
    ["DIRECTION", "NEXT_TO", "_BETWEEN", "_THAN", "_AWAY", "_OF", "_ONE_OF", "_THERE", "_COLON"]
)
# After these comes a noun phrase or a predicate.
_JOINS = frozenset(["_AND", "_BUT", "_OR", "_NOR", "_COMMA", "EITHER", "_NEITHER", "_BOTH"])
_OPENS = frozenset(["START", "_IF", "_THEN", "_ONLY_IF", "_IFF", "_UNLESS"])
_SUBJECTS = PROPERTIES | {"_ONE", "_OTHER", "_NOBODY"}
_CLOSES = frozenset(
    ["END", "_AND", "_BUT", "_OR", "_NOR", "_COMMA", "_IF", "_THEN", "_ONLY_IF", "_IFF", "_UNLESS"]
) | {
    "OR_BOTH",
    "NOT_BOTH",
    "IN_ORDER",
    "_ONE",
    "_THERE",
    "FROM",
    "SIDE",
    "ANY_ORDER",
    "RESPECTIVELY",
}
_STARTS_RELATION = RELATIONS | {"JUST", "SOME", "NUMBER", "BOUND"}


def with_verbs(tokens: list[Token], grid: Grid, remarks: list[Remark]) -> list[Token]:
    """The tokens with VERB, MAYBE and _WHO added."""
    return _Marker(grid, remarks).mark(_without_relative_commas(tokens))


def _without_relative_commas(tokens: list[Token]) -> list[Token]:
    """Drop the commas in "Ann, who keeps the dog, drinks tea"."""
    known = lexicon()
    kept: list[Token] = []
    is_open = False
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        if token.terminal == "_COMMA" and following and following.gap:
            first = following.gap[0].text
            opens = first in ("who", "which", "whose", "whom", "that", "where")
            closes = is_open and (first in known.auxiliaries or first in known.verbs)
            is_open = opens
            if opens or closes:
                following.gap = token.gap + following.gap
                continue
        kept.append(token)
    return kept


def _is_verb(value: Token) -> bool:
    word, before = value.words[0].text, texts(value.gap[-1:])
    known = lexicon()
    if before == ["who"]:
        return True
    is_declared = word == value.meaning[2].lower()
    has_form = known.verbs.get(word) in ("s", "past") or (word.endswith("s") and not is_declared)
    return has_form and (before == ["that"] or not known.function_words.intersection(before))


class _Marker:
    def __init__(self, grid: Grid, remarks: list[Remark]) -> None:
        self.grid, self.remarks, self.known = grid, remarks, lexicon()
        self.marked: list[Token] = []
        # A relative clause has begun, and its verb is still to come.
        self.pending = False

    def mark(self, tokens: list[Token]) -> list[Token]:
        for token in tokens:
            self._before(token, self.marked[-1].terminal if self.marked else "START")
            self.marked.append(token)
        for index, token in enumerate(self.marked):
            token.index = index
            token.after = self.marked[index + 1].gap if token.terminal != "END" else []
        return self.marked

    def _before(self, token: Token, previous: str) -> None:
        known = self.known
        if previous in _OPENS | _JOINS and self._pronoun(token, previous):
            previous = "VALUE"
        words = texts(token.gap)
        had_relative = self.pending or not known.relatives.isdisjoint(words)
        opens_noun = not words or words[0] in known.determiners | known.relatives | known.titles
        found = self._main_verb(token.gap, token, guess=not opens_noun or previous in _SUBJECTS)
        if token.terminal == "VALUE" and _is_verb(token) and not found:
            # The value is itself the verb: "who paints", "Ann swims".
            if not had_relative and previous in PROPERTIES:
                self._add("MAYBE", token, len(words))
            self.pending = False
            return
        counts = previous == "NUMBER" and len(self.marked) == 1
        if token.terminal == "NOT":
            if had_relative and not found and previous in PROPERTIES:
                self._add("_WHO", token, 0)
        elif not found:
            if had_relative and token.terminal in _STARTS_RELATION and previous in PROPERTIES:
                self._add("_WHO", token, 0)
        elif previous in _SUBJECTS or counts or previous in ("TOGETHER", "IN_ORDER"):
            at, terminal = found
            dangles = terminal == "MAYBE" or at == len(words) - 1
            if not (token.terminal in _CLOSES and dangles):
                self._add(terminal, token, at)
        elif previous in _JOINS and not opens_noun:
            self._add(found[1], token, found[0])
        elif previous in _JOINS | _OPENS and found[1] == "VERB":
            self._without_subject(token, found[0], previous)

    def _add(self, terminal: str, token: Token, at: int) -> None:
        """Put a marker in the token's gap. The verb itself stays there, as description."""
        word = token.gap[at] if at < len(token.gap) else token.words[0]
        self.marked.append(Token(terminal, [word], gap=token.gap[:at]))
        token.gap = token.gap[at:]

    def _without_subject(self, token: Token, at: int, previous: str) -> None:
        """A clause whose subject names no value: "The man in ...", but not "Eve keeps ..."."""
        self._add("VERB" if previous == "START" else "NO_SUBJECT", token, at)

    def _pronoun(self, token: Token, previous: str) -> bool:
        """Make "he" or "she" stand for the sentence's subject, where there is no one else."""
        word = token.gap[0] if token.gap else None
        if not word or word.text not in ("he", "she", "it", "they"):
            return False
        if previous == "START" or (previous == "_COMMA" and word.text == "they"):
            if word.text in ("he", "she"):
                raise refusal(word, f'it is not clear who "{word.text}" is; use a value instead')
            if not any(t.terminal == "_IF" for t in self.marked):
                return False
        values = [t for t in self.marked if t.terminal == "VALUE"]
        verbs = [t for t in self.marked if t.terminal in ("VERB", "MAYBE", "NOT")]
        others = any(t.terminal in RELATIONS | {"_OR", "_NOR", "_AND"} for t in self.marked[:-1])
        if not values or len(verbs) != 1 or others or word.text == "it":
            raise refusal(word, f'it is not clear who "{word.text}" is; use a value instead')
        message = f'"{word.text}" was read as {values[0].meaning[2]}'
        self.remarks.append(Remark(message, word.start, word.end, Level.ASSUMPTION))
        self.marked.append(Token("VALUE", [word], values[0].meaning))
        token.gap = token.gap[1:]
        return True

    def _main_verb(self, gap: list[Word], token: Token, guess: bool) -> tuple[int, str] | None:
        """Where in the gap the likeliest main verb starts, and how sure that is."""
        known = self.known
        words = texts(gap)
        ranked: list[tuple[int, int]] = []
        index = 0
        while index < len(words):
            word = words[index]
            before = words[index - 1] if index else ""
            if word in known.relatives and before != "than":
                self.pending = not (word == "that" and words[index + 1 : index + 2] == ["of"])
            elif rank := self._verb_rank(gap, index, token):
                after_relative = before in known.relatives and before != "whose"
                if self.pending and (rank > 1 or after_relative) and before != "whose":
                    self.pending = False
                    index = self._group_end(words, index)
                    continue
                if not self.pending and (guess or rank == 3):
                    ranked.append((-rank, index))
            index += 1
        if words and words[-1] not in known.relatives and "whose" not in words:
            self.pending = self.pending and "where" in words
        if not ranked:
            return None
        rank, index = min(ranked)
        return index, "VERB" if rank == -3 else "MAYBE"

    def _verb_rank(self, gap: list[Word], index: int, token: Token) -> int:
        """3 for a finite verb, 2 for a known verb, 1 for what could be one, else 0."""
        known = self.known
        word = gap[index].text
        before = gap[index - 1].text if index else ""
        following = gap[index + 1].text if index + 1 < len(gap) else None
        if word in known.auxiliaries:
            return 0 if word in ("be", "been", "being", "having") or before == "to" else 3
        if word == "'s":
            return 3 if following in ("the", "a", "an", "in", "at", "on") else 0
        if before in known.determiners | known.prepositions | {"'s"}:
            return 0
        if word in known.function_words or not word.isalpha() or word in known.titles:
            return 0
        form = known.verbs.get(word)
        has_object = following in known.determiners or (not following and token.terminal == "VALUE")
        if form == "s" and (has_object or before in known.pronouns):
            return 3
        if form == "base" and before in known.pronouns:
            return 3
        if form == "ing":
            return 2 if before in known.relatives else 0
        if form:
            return 1 if form == "base" and word in known.nouns else 2
        is_name = gap[index].capital and index + 1 == len(gap)
        is_noun = word in known.nouns or word in self.grid.label_words
        return 0 if is_noun or word in known.adjectives or is_name else 1

    def _group_end(self, words: list[str], index: int) -> int:
        """The end of a group of verbs such as "is going to eat"."""
        known = self.known
        while index + 1 < len(words):
            word, following = words[index], words[index + 1]
            is_auxiliary = word in known.auxiliaries or word in known.adverbs or word == "to"
            goes_on = is_auxiliary and following not in known.determiners | known.prepositions
            if not (goes_on or following == "to" or following.endswith("ing")):
                break
            index += 1
        return index + 1
