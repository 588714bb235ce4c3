"""Cutting a running paragraph into a statement for each sentence."""

import re
from dataclasses import replace

from .._english.lexicon import lexicon
from .._english.words import sentences
from .._syntax.text import Statement, straight

_CLOSING = re.compile(r"""[.?!"')\]*_]*""")
_LEADING = "following|follows|conditions|constraints|rules|clues|facts"
_LEAD_IN = re.compile(rf"(\b(?:{_LEADING})\b[^:]*:) +(?=[A-Z]\w*( \w+){{2}})")


def sentences_of(statement: Statement) -> list[Statement]:
    """A semicolon parts none, and neither does a stop inside quotes or brackets."""
    text, known = straight(statement.text), lexicon()
    parts, start = [], 0
    for _, stop in sentences(text, known.titles, known.abbreviations):
        closing = _CLOSING.match(text, stop.end)
        end = closing.end() if closing else stop.end
        part = text[start:end]
        is_open = part.count('"') % 2 or part.count("(") > part.count(")")
        # In `"Who?" asked Ann`, the sentence goes on.
        goes_on = text[stop.end : end].endswith('"') and text[end:].lstrip()[:1].islower()
        if stop.text not in ";" and part.strip() and not (is_open or goes_on):
            parts.append(statement.part(end - len(part.lstrip()), end))
            start = end
    if rest := text[start:].lstrip():
        parts.append(statement.part(len(text) - len(rest), len(text)))
    parts = [own for part in parts for own in _after_lead_in(part)]
    return parts if len(parts) > 1 else [statement]


def _after_lead_in(sentence: Statement) -> list[Statement]:
    """The first condition may follow "... these conditions:" in the same sentence."""
    if not (match := _LEAD_IN.search(sentence.text)):
        return [sentence]
    first, second = sentence.part(0, match.end(1)), sentence.part(match.end(), len(sentence.text))
    return [replace(first, goes_on=sentence.goes_on), second]
