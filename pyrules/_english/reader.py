"""Reading the sentences of one statement."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby, pairwise
from operator import itemgetter
from typing import Any, NamedTuple

from .. import _limits
from .._syntax.formulas import (
    Entity,
    Formula,
    Position,
    Relation,
    all_of,
    conjuncts,
)
from .._syntax.text import Refusal, Span
from . import questions
from .absurdities import has_clash
from .candidates import LIKELY, Candidates
from .chart import MOST_PARSES, likely, parses
from .composing import composed
from .forms import Misfit, Unnamed, Unread, tokens
from .grid import Grid
from .lexicon import lexicon
from .mentions import DERIVED, Finder
from .reading import Discourse, Reading, Risk
from .refusals import unparsed
from .speech import Speech
from .story.scene import pattern, states_only_rules
from .words import STOPS, Word, sentences, split

# How much more than the cheapest a parse may cost, if the cheaper ones say nothing.
_MARGIN = 14
# A sentence with one of these says something, however it opens.
_TELLING = {"NOT", "IF", "SUPERLATIVE", "ORDINAL", "COMPARATIVE"}
_PLAIN = {"NOUN", "BARE", "FINITE", "PARTICIPLE", "ING"}
_OVERRULED = "it is not clear what the value {} does here"
_NO_QUESTION = "this question is not understood; ask what must, could or cannot be true"
_TOO_LONG = (
    f"a clue may have at most {_limits.SENTENCE_CHARACTERS:,} characters, and a sentence "
    f"{_limits.SENTENCE_WORDS} words; split it"
)


class Meaning(NamedTuple):
    """One meaning of a sentence. The formula of a question only tells it from other meanings."""

    formula: Formula
    reading: Reading
    query: questions.Query | None = None


class Sentence(NamedTuple):
    span: Span
    meanings: list[Meaning]
    """None for a sentence that only introduces the clues, or asks for the whole table."""
    is_question: bool


class EnglishReader:
    """Reads the English of one puzzle."""

    def __init__(self, grid: Grid) -> None:
        self._grid, self._finder = grid, Finder(grid)
        self._last = Discourse()
        self._leading, self._short = set(lexicon().titles), set(lexicon().abbreviations)
        for name in (*grid.values(), *grid.labels.values(), *(alias for alias, _ in grid.aliases)):
            words = [] if STOPS.isdisjoint(name) else split(name)
            for word, following in pairwise(words):
                if following.text in STOPS:
                    (self._short if following is words[-1] else self._leading).add(word.text)

    def read(self, text: str, goes_on: bool = False, is_clue: bool = False) -> Iterator[Sentence]:
        """Each sentence of the text, with all that it could mean.

        If it `goes_on` from the text that was read last, it can refer to that one's last sentence.
        If it `is_clue` for certain, a sentence that is refused may be read in outline.
        """
        discourse, self._last = self._last if goes_on else Discourse(), Discourse()
        for candidates, stop in self._sentences(text):
            is_question, meanings = stop.text == "?", []
            if not _is_aside(candidates, is_question):
                start = "question" if is_question else "sentence"
                if is_clue and not (is_question or self._grid.honesty):
                    meanings = self._of_clue(candidates, text, discourse)
                else:
                    meanings = self._meanings(candidates, start, text, discourse)
                discourse, self._last = meanings[0].reading.discourse, meanings[0].reading.latest()
            yield Sentence(Span(candidates.words[0].start, stop.end), meanings, is_question)

    def question(self, text: str) -> list[Meaning]:
        """The meanings of one sentence that asks, however it ends."""
        match list(self._sentences(text.rstrip(": "))):
            case [(candidates, _)] if not candidates.mentions and isinstance(
                parses(candidates.lattice, "question"), int
            ):
                raise Refusal(_NO_QUESTION)
            case [(candidates, _)]:
                return self._meanings(candidates, "question", text, Discourse())
        raise Refusal("a question is one sentence; reword it")

    def forms(self, text: str) -> Iterator[list[Any]]:
        """The likeliest logical forms of each sentence, whatever they may mean."""
        for candidates, stop in self._sentences(text):
            start, found = "question" if stop.text == "?" else "sentence", []
            for form in next(_forms_by_cost(candidates, start, text)):
                with suppress(Unread):
                    found.append(form())
            yield from [found] if found else []

    def entity(self, text: str) -> Entity:
        """The value or place that a noun phrase names."""
        found = [candidates for candidates, _ in self._sentences(text)]
        meanings = self._meanings(found[0], "thing", text, Discourse()) if len(found) == 1 else []
        match meanings:
            case [Meaning(Relation(_, (entity, _)), reading)] if not (
                reading.granted or reading.risk >= Risk.WEAK
            ):
                return entity
        raise Refusal("one value is needed here; write it as Category:value", 0, len(text))

    def _sentences(self, text: str) -> Iterator[tuple[Candidates, Word]]:
        if len(text) > _limits.SENTENCE_CHARACTERS:
            raise Refusal(_TOO_LONG)
        for words, stop in sentences(text, self._leading, self._short):
            if len(words) > _limits.SENTENCE_WORDS:
                raise Refusal(_TOO_LONG, words[0].start)
            words = self._reworded(words) if self._grid.rewordings.meanings else words
            whole = Candidates(words, self._grid, self._finder)
            cut = _second_question(whole) if stop.text == "?" else None
            if cut:
                first = words[: cut - 1 - (words[cut - 2].text == ",")]
                yield Candidates(first, self._grid, self._finder), Word("?", 0, first[-1].end)
            yield Candidates(words[cut:], self._grid, self._finder) if cut else whole, stop

    def _reworded(self, words: list[Word]) -> list[Word]:
        """The words as the puzzle's `word` lines have them, outside its values."""
        texts, reworded, index = tuple(word.text for word in words), [], 0
        while index < len(words):
            mention = self._finder.spelt(words, texts, index)
            taken = mention.length if mention and min(mention.values.values()) < DERIVED else 0
            length, meaning = [(0, ()), *self._grid.rewordings.at(texts, index)][-1]
            stretch = words[index : index + max(taken, length, 1)]
            is_reworded = length > taken
            reworded += (
                [Word(part, stretch[0].start, stretch[-1].end) for part in meaning]
                if is_reworded
                else stretch
            )
            index += len(stretch)
        return reworded

    def _of_clue(self, candidates: Candidates, text: str, before: Discourse) -> list[Meaning]:
        """The meanings of a sentence in full, or failing that in outline."""
        try:
            return self._meanings(candidates, "sentence", text, before)
        except Refusal as refusal:
            try:
                meanings = self._meanings(candidates, "outline", text, before)
            except Refusal:
                raise refusal from None
            for meaning in meanings:
                meaning.reading.hold_back(refusal)
            return meanings

    def _meanings(
        self, candidates: Candidates, start: str, text: str, before: Discourse
    ) -> list[Meaning]:
        """The different meanings of the likeliest parses that say something."""
        meanings: list[Meaning] = []
        refusals: list[Unread] = []
        for forms in _forms_by_cost(candidates, start, text):
            for form in forms:
                scripts: list[list[int]] = [[]]
                for script in scripts:
                    reading = Reading(self._grid, text, before, script, start == "outline")
                    try:
                        meanings.append(_meaning(start, form(), candidates, reading))
                    except Unread as unread:
                        refusals.append(unread)
                    for at, count in enumerate(reading.choices[len(script) :], len(script)):
                        scripts += [
                            [*script, *[0] * (at - len(script)), n] for n in range(1, count)
                        ]
                    if len(scripts) > MOST_PARSES:
                        raise _too_many(candidates)
            # A parse that is refused still counts, or a worse one could be taken in silence.
            if meanings or not all(isinstance(refusal, Misfit) for refusal in refusals):
                break
        for refusal in (each for each in refusals if not meanings or isinstance(each, Unnamed)):
            raise refusal.quoting(text)
        meanings = [m for m in meanings if not (meanings[1:] and has_clash(m.formula))] or meanings
        meanings = [m for m in meanings if m.reading.risk < Risk.VENTURE] or meanings
        if not any(meaning.reading.is_default for meaning in meanings):
            for meaning in meanings:
                meaning.reading.doubt_departure()
        if len(meanings) == 1:
            return meanings
        distinct: dict[frozenset[object], Meaning] = {}
        for meaning in sorted(meanings, key=lambda meaning: meaning.reading.unlikeliness):
            mode = meaning.query and meaning.query.mode
            distinct.setdefault(_essence(meaning.formula) | {mode}, meaning)
        return list(distinct.values())


def _forms_by_cost(
    candidates: Candidates, start: str, text: str
) -> Iterator[Sequence[Callable[[], Any]]]:
    """The forms of the likeliest parses, and if more are asked for, those of the next likeliest."""
    whole, has_parse = candidates.lattice, False
    for is_loose, margin in [(True, 0)] if start == "outline" else [(False, 0), (True, _MARGIN)]:
        if is_loose:
            candidates.loosen()
        lattice, origins = likely(candidates.lattice, None) if is_loose else likely(whole, LIKELY)
        if isinstance(found := parses(lattice, start, margin), int):
            continue
        tiers = [[tree for _, tree in tier] for _, tier in groupby(found, itemgetter(0))]
        # A tier that was cut short could hide a second meaning.
        if len(found) > MOST_PARSES and not (tiers := tiers[:-1]):
            raise _too_many(candidates)
        token_at, has_parse = partial(candidates.token, origins), True
        yield from ([partial(composed, tree, token_at) for tree in tier] for tier in tiers)
    if isinstance(stop := parses(whole, start), int) or not has_parse:
        raise unparsed(candidates, whole, stop if isinstance(stop, int) else 0, text)


def _second_question(candidates: Candidates) -> int | None:
    """Where it starts in "How old is Ann, and what does she drink?"."""
    starts = (
        index
        for index, edges in enumerate(candidates.lattice)
        if index > 2 and candidates.texts[index - 1] == "and"
        if any(edge.terminal == "ASKING" for edge in edges)
    )
    has_value = candidates.mentions and not candidates.grid.honesty
    return next(starts, None) if has_value and candidates.texts[0] != "if" else None


def _too_many(candidates: Candidates) -> Refusal:
    start, end = candidates.words[0].start, candidates.words[-1].end
    return Refusal("this sentence can be read in too many ways; split it", start, end)


def _meaning(start: str, form: Any, candidates: Candidates, reading: Reading) -> Meaning:
    """Only a poor parse takes a value for a plain word, as in "no red house between"."""
    words = tokens(form) if candidates.overruled else []
    values = [w for w in words if w.terminal in _PLAIN and w.start in candidates.overruled]
    for word in values:
        meaning = "a plain word, and not as a value"
        reading.venture(Unread(word, _OVERRULED), meaning, ("plain", word.text))
    try:
        return _lowered(start, form, reading)
    except Misfit as misfit:
        raise Misfit(values[0], _OVERRULED) if values else misfit from None


def _lowered(start: str, form: Any, reading: Reading) -> Meaning:
    if start == "question":
        query = questions.query(form, reading)
        return Meaning(all_of(query.formulas(Position(1))), reading, query)
    if start == "thing":
        return Meaning(Relation("same", (Speech(reading).entity(form),) * 2), reading)
    return Meaning(Speech(reading).sentence(form), reading)


def _is_aside(candidates: Candidates, is_question: bool) -> bool:
    """Whether a sentence only introduces the clues, or asks for the whole table."""
    known, texts = lexicon(), candidates.texts
    if pattern("instructions").match(" ".join(texts)):
        return True
    named = [m for start, m in candidates.mentions.items() if texts[start] not in known.closed]
    if candidates.grid.honesty and is_question:
        return pattern("roll_calls").search(" ".join(texts)) is not None
    if named:
        return False
    if known.asides["introduction"].issuperset(word for word in texts if word.isalnum()):
        return True
    if not is_question and states_only_rules(candidates.words, candidates.grid.size):
        return True
    terminals = {edge.terminal for edges in candidates.lattice for edge in edges}
    if terminals & _TELLING or known.asides["untruth"] & {*texts}:
        return False
    asks_twice = sum(word in known.asides["asking"] for word in texts) > 1
    opening = texts[:12] if is_question else texts[:1]
    return (is_question and asks_twice) or not known.asides["request"].isdisjoint(opening)


def _essence(formula: Formula) -> frozenset[object]:
    """The formula with the values that it makes one entity written alike, in no order."""
    groups: list[set[Entity]] = []
    others = []
    for part in conjuncts(formula):
        if isinstance(part, Relation) and part.name == "same":
            joined = [group for group in groups if group & {*part.entities}]
            groups = [group for group in groups if group not in joined]
            groups.append({*part.entities}.union(*joined))
        elif isinstance(part, Relation) and part.name == "differ":
            others.append(repr(sorted(map(repr, part.entities))))
        else:
            others.append(repr(part))
    for group in groups:
        first, *rest = sorted(map(repr, group))
        for member in rest:
            others = [text.replace(member, first) for text in others]
    return frozenset([*others, *map(frozenset, groups)])
