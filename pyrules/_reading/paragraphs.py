"""Cutting a running paragraph into a statement for each sentence."""

import re

from .._english.lexicon import lexicon
from .._english.words import sentences
from .._syntax.text import Statement, straight

_CLOSING = re.compile(r"""[.?!"')\]*_]*""")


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
    return parts if len(parts) > 1 else [statement]
