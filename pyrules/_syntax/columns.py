"""A cryptarithm that is set out in a column, as sums are on paper."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from .ledger import Ledger
from .rows import plain_signs
from .statements import uncommented
from .text import Line, Refusal, Statement

_RULED = re.compile(r"(?:[-=_\u2500\u2501\u2550‾] ?)+")
_TERM = re.compile(r"(?P<before>[-+*×=]\)?)?\s*(?P<word>\w+|\w(?:\s+\w)+)\s*(?P<after>[-+*×])?")
# A spaced X Y Z is a word, unless its X is in another case or stands apart.
_TIMES = re.compile(r"x\s+(?=[^a-z]+$)|[xX]\s+(?=\w+$)|[xX]\s{2,}(?=\w \w)")


class _Term(NamedTuple):
    before: str
    word: str
    after: str
    line: Line


def read_columns(lines: Sequence[Line], ledger: Ledger) -> tuple[list[Statement], list[Line]]:
    """Each column as one equation, and the lines that are part of none."""
    all_lines, lines = lines, [line for line in lines if line.text.strip()]
    texts = [plain_signs(uncommented(line.text)).strip() for line in lines]
    terms = [_term(text, line) for text, line in zip(texts, lines, strict=True)]
    equations, used = [], set[int]()
    for ruled in (n for n, text in enumerate(texts) if _RULED.fullmatch(text)):
        top = ruled
        while top and (terms[top - 1] or texts[top - 1] == "+") and top - 1 not in used:
            top -= 1
        total = terms[ruled + 1] if ruled + 1 < len(terms) else None
        column = [term for term in terms[top:ruled] if term]
        if ruled in used or len(column) < 2 or not total:
            continue
        end = ruled + 2
        while end < len(terms) and terms[end] and lines[end - 1].number + 1 == lines[end].number:
            end += 1
        if "+" in texts[top:ruled] and not column[-1].before:
            column[-1] = column[-1]._replace(before="+")
        with ledger.reading(Statement.of(lines[top])):
            is_long = end + 1 < len(terms) and terms[end + 1] and _RULED.fullmatch(texts[end])
            if is_long and {"*", "×"} & {column[0].after, column[-1].before}:
                used.update(range(top, end + 2))
                raise Refusal(
                    "a long multiplication is not read in a column; write an equation for each "
                    "product, as in ABC * E = FEC and ABC * DE = HGBC"
                )
            used.update(range(top, ruled + 2))
            equations.append(_equation(column, total))
    taken = {lines[n] for n in used}
    return equations, [line for line in all_lines if line not in taken]


def _term(text: str, line: Line) -> _Term | None:
    times = _TIMES.match(text)
    match = len(text) < 500 and _TERM.fullmatch(f"*{text[times.end() :]}" if times else text)
    if not match or "_" in text:
        return None
    word = "".join(match["word"].split())
    return _Term((match["before"] or "")[:1], word, match["after"] or "", line)


def _equation(column: list[_Term], total: _Term) -> Statement:
    # The sign stands before a word, after the word above, or once at the foot.
    signs = [term.before or above.after for above, term in pairwise(column)]
    signs[-1] = signs[-1] or column[-1].after
    if set(signs) == {"", "+"}:
        signs = ["+"] * len(signs)
    written = {sign for term in column for sign in (term.before, term.after)} - {""}
    is_mixed = len(written) > 1 and bool(written & {"*", "×"} or column[-1].after)
    is_odd = column[0].before not in ("", "+") or total.before not in ("", "=") or total.after
    if "" in signs or is_mixed or is_odd or any(t.before and t.after for t in column):
        raise Refusal(
            "it is unclear what this column does; put +, - or * before each word but the first, "
            "or write it on one line, as in TO + GO = OUT"
        )
    whole = _part("", column[0])
    for sign, term in zip([*signs, "="], [*column[1:], total], strict=True):
        whole = whole.joined(_part(f"{sign} ", term))
    return whole


def _part(sign: str, term: _Term) -> Statement:
    start = max(term.line.text.find(term.word) - len(sign), 0)
    return Statement(sign + term.word, ((0, term.line, start),))
