"""Reading the sentences of one statement."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from .. import _limits
from .._puzzle import Term
from .._syntax.text import Level, Refusal, Remark
from .grid import Grid
from .guards import check_description, unread
from .meaning import Meaning
from .mentions import Finder
from .parser import MOST_PARSES, Node, parses
from .questions import asked_category, is_rhetorical, question_tokens
from .roles import Roles, qualify
from .scanner import sentences
from .terms import written
from .tokens import Token
from .verbs import with_verbs


@dataclass(frozen=True)
class Question:
    """A question, with each answer that it could have and the formula that makes it right."""

    text: str
    options: list[tuple[str, Term]]


class EnglishReader:
    """Reads the English of one puzzle."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._finder = Finder(grid)

    def read(self, text: str, remarks: list[Remark]) -> Iterator[Term | Question]:
        """The formula of each sentence of the text, or the question that it is."""
        for tokens in self._sentences(text):
            start = (tokens[0].gap or tokens[0].words)[0].start
            written_out = text[start : tokens[-1].end]
            self._settle(tokens, text, remarks)
            if tokens[-1].text == "?":
                yield Question(written_out, self._options(tokens, text, remarks))
            else:
                tokens = with_verbs(tokens, self._grid, remarks)
                yield self._only_meaning(tokens, "sentence", text, remarks, Meaning.formula)

    def entity(self, text: str, remarks: list[Remark]) -> Term:
        """The value or place that a noun phrase names."""

        def named(meaning: Meaning, node: Node) -> Term:
            entity = meaning.entity(meaning.read(node))
            if meaning.granted:
                raise Refusal("this names more than one value; split the clue", 0, len(text))
            return entity

        found = list(self._sentences(text))
        if len(found) != 1:
            raise Refusal("a value is needed here", 0, len(text))
        self._settle(found[0], text, remarks)
        tokens = with_verbs(found[0], self._grid, remarks)
        return self._only_meaning(tokens, "thing", text, remarks, named)

    def _sentences(self, text: str) -> Iterator[list[Token]]:
        too_long = (
            f"a clue may have at most {_limits.SENTENCE_CHARACTERS:,} characters, and a sentence "
            f"{_limits.SENTENCE_TOKENS} values and words of logic; split it"
        )
        if len(text) > _limits.SENTENCE_CHARACTERS:
            raise Refusal(too_long)
        for tokens in sentences(text, self._grid, self._finder):
            if len(tokens) > _limits.SENTENCE_TOKENS:
                raise Refusal(too_long, tokens[0].start)
            yield tokens

    def _settle(self, tokens: list[Token], text: str, remarks: list[Remark]) -> None:
        qualify(tokens, self._grid)
        Roles(tokens, text, self._grid, remarks).settle()

    def _options(
        self, tokens: list[Token], text: str, remarks: list[Remark]
    ) -> list[tuple[str, Term]]:
        if len(tokens) == 1 and is_rhetorical(tokens[0], self._grid):
            note = "this question names no value, so it is not answered"
            remarks.append(Remark(note, tokens[0].gap[0].start, tokens[0].end, Level.NOTE))
            return []
        category = asked_category(tokens, self._grid, remarks)
        answers: list[tuple[str, Term]]
        if category:
            values = self._grid.categories[category].values
            answers = [(value, ("value", category, value)) for value in values]
        else:
            answers = [(str(n), ("place", n)) for n in range(1, self._grid.size + 1)]

        def options(meaning: Meaning, node: Node) -> Term:
            test = meaning.read(node)
            return ("or", [("and", [*meaning.granted, test(entity)]) for _, entity in answers])

        tokens = question_tokens(tokens)
        _, formulas = self._only_meaning(tokens, "question", text, remarks, options)
        return [(answer, formula) for (answer, _), formula in zip(answers, formulas, strict=True)]

    def _only_meaning(
        self,
        tokens: list[Token],
        start: str,
        text: str,
        remarks: list[Remark],
        evaluate: Callable[[Meaning, Node], Term],
    ) -> Term:
        """The meaning that the best parses share."""
        check_description(tokens, self._grid, remarks)
        found = parses(tuple(token.terminal for token in tokens[:-1]), start)
        if isinstance(found, int):
            raise unread(tokens, found, text, self._grid)
        if len(found) > MOST_PARSES:
            raise Refusal("this sentence can be read in too many ways; split it", tokens[0].start)
        outcomes: list[tuple[Meaning, Term | Refusal]] = []
        for node in found:
            meaning = Meaning(tokens, self._grid)
            try:
                outcomes.append((meaning, evaluate(meaning, node)))
            except Refusal as refusal:
                outcomes.append((meaning, refusal))
        # A parse that is refused still counts, or a worse one could be taken in silence.
        ranks = [_skipped_verbs(node, tokens) for node in found]
        best = [outcome for outcome, n in zip(outcomes, ranks, strict=True) if n == min(ranks)]
        read = {_essence(f): (meaning, f) for meaning, f in best if not isinstance(f, Refusal)}
        if not read:
            reason = max((outcome for _, outcome in best), key=lambda r: bool(r.message))
            raise reason if reason.message else unread(tokens, 0, text, self._grid)
        (meaning, formula), *others = read.values()
        if others:
            raise Refusal(
                f"this can be read in two ways: `{written(formula)}`, or "
                f"`{written(others[0][1])}`; write the one you mean",
                tokens[0].start,
                tokens[-1].end,
            )
        remarks += meaning.remarks
        return formula


def _skipped_verbs(node: Node | int, tokens: list[Token]) -> int:
    """How many likely verbs a parse takes for description. The fewest is best."""
    if isinstance(node, int):
        return 0
    own = sum(isinstance(c, int) and tokens[c].terminal == "MAYBE" for c in node.children)
    own = own if node.rule in ("thing", "located", "impersonal") else node.rule == "placed"
    return own + sum(_skipped_verbs(child, tokens) for child in node.children)


def _essence(formula: Term) -> frozenset[str]:
    """The formula with the values that it makes one entity written alike, in no order."""
    parts = formula[1] if formula[0] == "and" else [formula]
    groups: list[set[Term]] = []
    for part in parts:
        if part[0] == "same":
            joined = [group for group in groups if group & set(part[1:])]
            groups = [group for group in groups if group not in joined]
            groups.append(set(part[1:]).union(*joined))
    first = {member: min(group, key=repr) for group in groups for member in group}

    def renamed(term: Term) -> Term:
        if isinstance(term, tuple) and term[0] in ("value", "place"):
            return first.get(term, term)
        return [renamed(item) for item in term] if isinstance(term, tuple | list) else term

    others = {repr(renamed(part)) for part in parts if part[0] != "same"}
    return frozenset(others | {repr(sorted(group, key=repr)) for group in groups})
