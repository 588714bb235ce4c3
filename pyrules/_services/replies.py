"""Finding the final answer in a reply. Where that is in doubt, there is none."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from .._deadline import in_time
from .._drawing.terminal import Terminal
from .._formats.answers import cues
from .._formats.answers.mentions import Mentions, listed_entities, starts_entity, without_positions
from .._formats.answers.replies import MARKER, Passage, passages, spoken, tagged
from .._formats.answers.short import SOLUTION
from .._layout import Layout
from .._syntax.text import fold
from .answers import Assigned, assigned, wrapped_parts
from .pictured import pictured_on
from .viewing import terminal_of

SEVERAL = "it gives more than one answer"
WITHDRAWN = "it takes its last answer back, or leaves it in doubt"
_DRAFT = "its last answer is only a draft"
UNREAD = "its final answer does not have the form of this puzzle's solutions"
_SITE = re.compile(r"\b(?:r\d+c\d+|rows?|columns?|cells?)\b", re.IGNORECASE)
_FIGURES = ("strokes", "bridges")
_HEADINGS = "row rows and house position name value letter digit"


@dataclass(frozen=True)
class Final:
    """What a reply comes to."""

    solution: Assigned = field(default_factory=lambda: ({}, []))
    words: str = ""
    """Those in which it may answer the questions."""
    also: Any = None
    """What its JSON has under `answer`, beside a solution."""
    doubt: str | None = None
    needs_words: bool = False
    """Whether the last word on the answer is in `words`, and not in `solution`."""


@dataclass(frozen=True)
class _Attempt:
    """A passage, read as a solution."""

    passage: Passage
    values: dict[int, int]
    faults: list[str]
    is_whole: bool


class ReplyReader:
    def __init__(self, layout: Layout, timeout: float | None) -> None:
        self.layout, self._timeout = layout, timeout
        puzzle, variables = layout.puzzle, layout.variables.values()
        names = [text for each in puzzle.categories for text in (each.name, *each.values)]
        names += [str(text) for v in variables for text in (v.name, *v.symbols)]
        if outline := puzzle._program.outline:
            names += [*outline.sets, "yes no"]
        is_list = layout.shape[0] == "rows" and not isinstance(layout.shape[1][0], list)
        names += [_HEADINGS, "column col" * is_list, "or" * (layout.shape[0] == "named")]
        self._known = set(re.findall(r"[^\W\d_]+", fold(" ".join(names))))
        self._values = Mentions(value for each in puzzle.categories for value in each.values)

    def final(self, answer: Any) -> Final:
        if not isinstance(answer, str):
            if (text := self._text_in(answer)) is None:
                return Final(assigned(self.layout, answer), also=self._beside(answer))
            return replace(self.final(text), also=self._beside(answer))
        text = spoken(answer)
        if tags := tagged(text):
            *earlier, last = tags
            before = text[earlier[-1].end() if earlier else 0 : last.start()]
            is_new = earlier and earlier[-1][2].split() != last[2].split()
            is_pair = earlier and earlier[-1][1].lower() != last[1].lower()
            if is_pair and not before.strip():
                return replace(self.final(earlier[-1][0]), also=last[0] + text[last.end() :])
            if is_new and not cues.supersedes(text[: earlier[-1].start()], before):
                return Final(doubt=SEVERAL)
            if not earlier and cues.offers_another(before):
                return Final(doubt=SEVERAL)
            text = f"{MARKER}\n{last[2]}\n```\n{text[last.end() :]}"
        return self._chosen(text)

    def _text_in(self, data: Any) -> str | None:
        """The answer, if it is a text, a number or a truth that the data only wraps."""
        parts = wrapped_parts(self.layout, data) if isinstance(data, dict) else [data]
        match parts:
            case [str(text)] if "\n" in text or tagged(text):
                return text
            case [str(text), _, *_]:
                return text if "\n" in text else f"{MARKER} {text}"
            case [[str(), *_] as several] if len(several) == len(self.layout.puzzle.questions):
                return "\n".join([MARKER, *map(str, several)])
            case [bool(truth)]:
                return f"{MARKER} {'yes' if truth else 'no'}"
            case [str() | int() as short]:
                return f"{MARKER} {short}"
        return None

    def _beside(self, data: Any) -> Any:
        parts = wrapped_parts(self.layout, data) if isinstance(data, dict) else []
        return {"answer": parts[-1]} if len(parts) > 1 else None

    def _is_known(self, word: str) -> bool:
        """A word of the puzzle, or a run of its letters, such as a row or a number in code."""
        is_run = word.isupper() and set(fold(word)) <= self._known | {"x"}
        return is_run or fold(word) in self._known

    def _passages(self, text: str) -> Iterator[Passage]:
        for passage in passages(text, self._is_known, self._listing):
            is_plain = passage.role == "json" and self._beside(passage.data) is None
            if is_plain and (inner := self._text_in(passage.data)) is not None:
                yield from passages(f"\n{spoken(inner)}\n", self._is_known, self._listing)
            elif passage.role == "block" and self.layout.shape[0] != "bridges":
                # Two answers may have only a blank line between them, and so may the bands of one.
                pieces = [Passage("block", p) for p in re.split(r"(?<=\n)\s*\n", passage.text)]
                is_several = len(pieces) > 1 and any(self._attempt(p).is_whole for p in pieces)
                yield from pieces if is_several else [passage]
            else:
                yield passage

    def _listing(self, lines: list[str]) -> int:
        """How many of the lines, from the first, list all the entities in words."""
        categories = self.layout.puzzle.categories
        if not categories or not starts_entity(lines[0], self._values):
            return 0
        wanted, found = len(categories) * len(categories[0].values), 0
        for count, line in enumerate(lines[: 3 * wanted], 1):
            found += len(self._values.found(without_positions(line)))
            if "|" in line:
                break
            if found >= wanted:
                follows = self._values.found(without_positions("".join(lines[count : count + 1])))
                goes_on = len(follows) == len(categories) and not re.search(r"\.\s*$", lines[count])
                is_list = not goes_on and listed_entities("".join(lines[:count]), categories)
                return count if is_list else 0
        return 0

    @cached_property
    def _terminal(self) -> Terminal | None:
        has_board = self.layout.puzzle._program.kind.has_board
        return terminal_of(self.layout.puzzle, self._timeout) if has_board else None

    def _attempt(self, passage: Passage) -> _Attempt:
        role, text, data = passage
        if role == "prose" or (role == "inline" and self.layout.shape[0] in _FIGURES):
            return _Attempt(passage, {}, [], False)
        found = self._terminal and role == "block" and pictured_on(self._terminal, text, False)
        text = _unpunctuated(text) if role == "inline" else text.replace("**", "")
        values, faults = found or assigned(self.layout, text if data is None else data)
        is_whole = not faults and len(values) == len(self.layout.variables) > 0
        return _Attempt(passage, values, faults, is_whole)

    def _chosen(self, text: str) -> Final:
        attempts = [*map(self._attempt, in_time(self._passages(text), "while reading the answer"))]
        wholes = [n for n, each in enumerate(attempts) if each.is_whole]
        for n in [n for n in wholes[1:] if _is_check(attempts, n)]:
            attempts[n] = _Attempt(attempts[n].passage, {}, [], False)
            wholes.remove(n)
        if not wholes:
            return self._pieced(text, attempts)
        last, later = attempts[wholes[-1]], attempts[wholes[-1] + 1 :]
        for other in reversed(later):
            differs = any(last.values[place] != value for place, value in other.values.items())
            # Only names are often repeated in part, as a check.
            is_new = differs or other.faults or self.layout.shape[0] != "named"
            if self._is_large(other) and is_new:
                return Final((other.values, other.faults), doubt=None if other.values else UNREAD)
            if differs:
                return Final(doubt=WITHDRAWN)
        # The words before each whole answer, and those after the last.
        ends = zip([-1, *wholes], [*wholes, len(attempts)], strict=True)
        *gaps, rest = (attempts[start + 1 : end] for start, end in ends)
        leads, after = [*map(_prose, gaps)], _text(rest)
        doubt = _doubt([attempts[n] for n in wholes], leads, after)
        is_pair = self._has_faulty_twin(attempts[: wholes[-1]])
        doubt = doubt or (SEVERAL if is_pair or _lists_several(last.passage.data) else None)
        called = [said for said in cues.sentences(leads[-1]) if "answer" in fold(said)]
        words = "\n".join([*called[-1:], SOLUTION, after])
        also = self._beside(last.passage.data)
        # What goes on about the puzzle, and is no check, may be a change to the solution.
        goes_on = self._values.found(after) or _SITE.search(after)
        needs_words = cues.announces(after) or bool(goes_on and not cues.supports(after))
        return Final((last.values, []), words, also, doubt, needs_words)

    def _has_faulty_twin(self, earlier: list[_Attempt]) -> bool:
        """Whether the answer that follows these is only the second of a pair."""
        for index, each in reversed([*enumerate(earlier)]):
            if self._is_large(each):
                between = _text(earlier[index + 1 :])
                is_paired = not cues.sentences(between) or cues.offers_another(between)
                return bool(each.faults) and is_paired
        return False

    def _pieced(self, text: str, attempts: list[_Attempt]) -> Final:
        """No one passage is a whole solution, but the text may be one, or a short answer."""
        whole = self._attempt(Passage("block", text))
        large = [each for each in attempts if each.values and self._is_large(each)]
        if whole.is_whole:
            prose = _prose(attempts)
            is_firm = len(large) < 2 or any(len(each.values) < len(whole.values) for each in large)
            is_firm = is_firm and not (
                cues.takes_back(prose) or cues.offers_another(prose) or cues.is_draft(prose)
            )
            return Final((whole.values, []), doubt=None if is_firm else WITHDRAWN)
        if large and (large[-1].faults or large[-1].passage.role == "json"):
            return Final((large[-1].values, large[-1].faults))
        best = large[-1] if large and len(large[-1].values) >= len(whole.values) else whole
        rest = attempts[attempts.index(large[-1]) + 1 :] if large else attempts
        return Final((best.values, best.faults), _text(rest), needs_words=True)

    def _is_large(self, attempt: _Attempt) -> bool:
        """Whether it is meant as a whole solution, though it may not be one."""
        role, text, _ = attempt.passage
        size = len(self.layout.variables)
        if attempt.values or role != "block":
            return role == "json" or 2 * len(attempt.values) >= size > 0
        signs = len(re.findall(r"[^\W\d_]+|[\d#./\\─-╿]", text))
        return "\n" in text.strip() and 3 * signs >= size and not re.search("[=✓✔✅]", text)


def _text(attempts: list[_Attempt]) -> str:
    return "".join(each.passage.text for each in attempts)


def _prose(attempts: list[_Attempt]) -> str:
    return _text([each for each in attempts if each.passage.role != "block"])


def _unpunctuated(span: str) -> str:
    """Without what belongs to the sentence round it."""
    bare = span.strip(" \n:*`.,$").replace("**", "")
    return bare if "(" in bare.strip("()") else bare.strip(" ()")


def _lists_several(data: Any) -> bool:
    """A record of `solve` may, and stands for its first."""
    listed = data.get("solutions") if isinstance(data, dict) and "format" not in data else None
    return isinstance(listed, list) and len(listed) > 1


def _is_check(attempts: list[_Attempt], index: int) -> bool:
    """As in `The columns used are 1, 2, 3, 4`."""
    if attempts[index].passage.role != "inline":
        return False
    line = _text(attempts[max(index - 20, 0) : index]).rpartition("\n")[2]
    return bool(cues.CHECK.search(cues.last_sentence(line))) and not cues.FINAL.search(line)


def _doubt(answers: list[_Attempt], leads: list[str], after: str) -> str | None:
    """Why the last of these whole answers is not what the reply stands by."""
    if cues.takes_back(after):
        return WITHDRAWN
    # The same answer may be given again, in another form.
    first = len(answers) - 1
    while first and answers[first - 1].values == answers[-1].values:
        first -= 1
    if first < len(answers) - 1 and any(cues.FINAL.search(lead) for lead in leads[first + 1 :]):
        return None
    if cues.is_draft(leads[first]) and cues.is_draft(leads[-1]) and not cues.confirms(after):
        return _DRAFT
    if not first:
        return SEVERAL if cues.offers_another(leads[0]) else None
    opening = answers[first].passage.text.partition("\n")[0]
    return None if cues.supersedes(leads[first - 1], leads[first], opening) else SEVERAL
