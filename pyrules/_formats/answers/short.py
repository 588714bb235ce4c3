"""A short answer to a puzzle's question: a value, a number, a letter, or yes or no."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ..._syntax.text import fold
from . import cues
from .mentions import Mentions, number_in

SOLUTION = "Solution."
"""Stands for a whole solution among the words round it."""

_MARKER = re.compile(
    r"\b(?:answers?|conclusion|(?:correct|right|true) (?:option|choice|statement))\b[*_]*"
    r"(?: to [^.:?\n]{1,40}?)?"
    r"\s*(?:\b(?:is|are|would be|must be)\b[*_]*\s*:?|[:=]|[-–—](?=\s))|^#+ *(?:final )?answer\W*$|"
    r"\bI (?:choose|pick|go with)\b",
    re.IGNORECASE | re.MULTILINE,
)
_REASON = re.compile(r",\s*(?:who|which|as)\b|\b(?:because|since)\b|\s[-–—]\s|\s\((?=\w+ )")
_OPENING = re.compile(
    r"^(?:by (?:process of )?elimination|based on [\w ]+|from (?:this|the \w+)|in conclusion),|"
    r"^(?!.*\b(?:if|suppos\w+|assum\w+|either|maybe)\b).*, (?:so|therefore|thus|hence)\b",
    re.I,
)
_ASKING = re.compile(r"\?|^(?:is|are|was|does|do|did) ", re.IGNORECASE)
_PERHAPS = re.compile(r"\b(or|maybe|perhaps|possibly|might|also|too|could be)\b", re.IGNORECASE)
_LETTER = re.compile(r"\(([a-zA-Z])\)|(?<![\w'])(?!(?:A|I) (?!is\b|and\b)[a-z])([A-Z])(?![\w'])")
_TRUTH = re.compile(r"\b(yes|no|true|false)\b(?![ ]+(?!and\b)\w)")
_TRUTHS = {"yes": "Yes", "true": "Yes", "no": "No", "false": "No"}
_NOBODY = re.compile(r"\b(nobody|no one|no-one|none)\b")
# All that an answer may say, beside its values and the words of the question.
_PLAIN = re.compile(
    r"so|thus|therefore|hence|then|finally|clearly|probably|the|an?|it|it's|'?s|is|was|are|must|be|"
    "and|that|who|which|one|person|has|have|had|own(?:s|ed|er)?|keep(?:s|er)?|kept|belongs?|lives?|"
    "won|goes|to|by|in|at|of|with|option|house|position|number|final|answer|correct|get|we"
)


class Statement(NamedTuple):
    text: str
    is_marked: bool
    """Whether it is called the answer."""
    before: str
    """What its sentence has in front of it."""
    after: str
    rival: str = ""
    """An earlier one that was called the answer too, and has not been given up."""


@dataclass(frozen=True)
class Question:
    text: str
    right: str
    """Its answer, as `solve` gives it."""
    options: Mapping[str, str]
    """The text of each, by its letter."""
    kindred: Collection[str]
    """The values among which the answer is, if it is a value."""
    values: Mentions
    """All those of the puzzle."""

    def named(self, text: str) -> set[str]:
        """Those of the possible answers that the text names."""
        if self.options:
            return self._letters(text)
        plain = fold(text)
        if self._is_yes_or_no:
            return {_TRUTHS[word] for word in _TRUTH.findall(plain)}
        found = {"nobody"} if _NOBODY.search(plain) else set()
        if self.kindred:
            return found | {value for value in self.values.found(text) if value in self.kindred}
        words = re.findall(
            r"-?\w+(?:[.,]\d+)*", self.values.without(text) if " " in text else plain
        )
        return found | {str(n) for word in words if (n := number_in(word)) is not None}

    def _letters(self, text: str) -> set[str]:
        letters = {(a or b).upper() for a, b in _LETTER.findall(text)} | {_bare(text).upper()}
        return letters & set(self.options)

    def answered_by(self, statement: Statement) -> set[str] | None:
        """What it gives as the answer; nothing if it hedges, and None if it is no answer."""
        text, reason = [*_REASON.split(statement.text.strip(" *_:"), maxsplit=1), ""][:2]
        text = _OPENING.sub("", text)
        for letter, option in self.options.items():
            # An option's own words stand for its letter.
            own_words = rf"(?<!\w){re.escape(option.rstrip('.'))}(?!\w)"
            text = re.sub(own_words, f"({letter})", text, flags=re.IGNORECASE)
        named = self._news(text) or self.named(text)
        if not named or not (statement.is_marked or self._is_restated(text)):
            return None
        if self._is_oblique(text) or cues.DENIAL.search(statement.before.split(",")[-1]):
            return set() if statement.is_marked else None
        is_near = not statement.is_marked or len(statement.before.split()) < 6
        offered = named | self._news(statement.before) if is_near else named
        offered |= self._news(statement.rival) if self._is_restated(statement.rival) else set()
        is_hedged = (
            len(offered) > len(self.named(self.right))
            or _ASKING.search(text)
            or cues.UNSURE.search(self._own_words(f"{statement.before} {text}"))
            or cues.is_draft(statement.before)
            or self._has_rival(named, f"{reason}\n{statement.after}")
        )
        return set() if is_hedged else named

    @property
    def _is_yes_or_no(self) -> bool:
        return self.right in ("Yes", "No") and not self.kindred

    def _news(self, text: str) -> set[str]:
        """The question's own values are only repeated, unless it offers a choice of them."""
        is_choice = not self.kindred or " or " in self.text
        return self.named(text) - (set() if is_choice else self.named(self.text))

    def _own_words(self, text: str) -> str:
        """Those that are no values, and are not the question's."""
        asked = set(re.findall(r"[\w']+", fold(self.text))) - {"or"}
        rest = re.sub(r"\bright (?:answer|option)", "", _NOBODY.sub("", self.values.without(text)))
        return " ".join(word for word in re.findall(r"[\w']+", rest) if word not in asked)

    def _is_oblique(self, text: str) -> bool:
        """Whether it has words that may make it say something else, as "not" or "next to" do."""
        if self._is_yes_or_no:
            return bool(re.search(r"(?:\bnot|n't) (?:yes|no|true|false)\b", fold(text)))
        stems = {word[:4] for word in re.findall(r"\w{4,}", fold(self.text))}
        rest = (w for w in self._own_words(text).split() if len(w) > 1 and w[:4] not in stems)
        return not all(_PLAIN.fullmatch(word) or number_in(word) is not None for word in rest)

    def _has_rival(self, named: set[str], after: str) -> bool:
        """Whether the words after an answer take it back, or put another beside it."""
        for sentence in cues.sentences(after):
            is_offered = len(sentence.split()) < 4 or self._is_restated(sentence)
            is_offered = is_offered or bool(_PERHAPS.search(sentence))
            if is_offered and self._news(sentence) - named:
                return True
        return cues.takes_back(after, is_short=True)

    def _is_restated(self, text: str) -> bool:
        """Whether the text is the answer alone, or the question's own words with the answer."""
        if self._is_yes_or_no:
            return bool(
                _TRUTH.match(re.sub(r"^\W*(?:so|thus|therefore|hence)?\W*", "", fold(text)))
            )
        named = self.named(text)
        asked, said = (set(self.values.found(each)) - named for each in (self.text, text))
        rest = self.values.without(text)
        # `Bo is in house 2` does not say who has the hen, but `It is Bo` does.
        is_bare = not said and not (self.kindred and re.search(r"\d|\b(?:in|at|with|has)\b", rest))
        return (is_bare or said == asked) and not self._is_oblique(text)


def _bare(text: str) -> str:
    return " ".join(re.findall(r"\w+", fold(text)))


def statements(text: str, count: int) -> list[list[Statement]]:
    """Where the answers to so many questions may be stated, the likeliest place first."""
    if markers := list(_MARKER.finditer(text)):
        line_start = cues.last_sentence(text[: markers[-1].start()].rpartition("\n")[2] + "x")[:-1]
        found = _from_start(text[markers[-1].end() :], count, True, line_start)
        between = text[markers[-2].end() : markers[-1].end()] if markers[1:] else ""
        was_final = markers[1:] and fold(text[: markers[-2].start()]).endswith("final ")
        is_final = cues.FINAL.search(between) and not was_final
        is_given_up = is_final or cues.takes_back(between) or count > 1
        rival = "" if is_given_up else "".join(cues.sentences(between)[:1])
        return [[statement._replace(rival=rival) for statement in found]]
    text = text.rpartition(SOLUTION)[2]
    parts = cues.sentences(text)
    last = "\n".join(parts[-count:])
    before = "".join(parts[-count - 1 : -count])
    is_fragment = len(before.split()) < 4 and not cues.DENIAL.search(before)
    lead = before if is_fragment or before.rstrip("* ").endswith(":") else ""
    return [_from_start(last, count, False, lead), _from_start(text, count, False, "")]


def _from_start(text: str, count: int, is_marked: bool, before: str) -> list[Statement]:
    parts = cues.sentences(re.sub(r"(?m)^\s*\d[.)]\s(?=\S)", "", text))
    # A question may be repeated before its answer.
    parts = [part for part in parts if not (part.rstrip("*").endswith("?") and " " in part.strip())]
    if count > 1 and parts and len(own := re.split(r"[,;] (?:and )?| and ", parts[0])) == count:
        parts[:1] = own
    after = "\n".join(parts[count:])
    return [Statement(part, is_marked, before, after) for part in parts[:count]]
