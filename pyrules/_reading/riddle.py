"""Dividing the lines of a logic grid into its directives, story, categories and clues."""

import re
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from .._english.lexicon import lexicon
from .._english.story.liars import Quota, Roles, has_speech, honesty_in, speaks_of_lies
from .._syntax.directives import Directive, read_directive
from .._syntax.ledger import Ledger
from .._syntax.statements import continues_sentence, is_formal, statement_of, uncommented, unwrapped
from .._syntax.text import Line, Refusal, Statement, fold
from .categories import Declared, has_sentences, is_speech, looks_like_category, split_categories
from .found import found_categories, sentences_in
from .options import Lettered, with_options, without_options
from .paragraphs import sentences_of
from .prose import Prose
from .speakers import with_traits

_WORDING = ("alias", "order", "word", "compare", "row")
_LEAST_IN_PARAGRAPH = 3


class Riddle(NamedTuple):
    directives: list[Directive]
    story: list[Statement]
    categories: list[Declared]
    rest: list[Statement]
    honesty: Roles | Quota | None = None
    deed: tuple[str, ...] = ()
    """What a culprit did."""


def divided(lines: list[Line], ledger: Ledger) -> Riddle:
    """With no category lines, the categories are taken from the prose, if they can be."""
    lines, options = without_options(lines)
    text = "\n".join(uncommented(line.text) for line in lines)
    has_lies = speaks_of_lies(text)
    directives, statements = _statements(lines, has_lies, ledger)
    statements = list(with_options(statements, options))
    story, declared, rest = split_categories(statements, has_lies, ledger.complain)
    is_prose = len(declared) == 1 and _is_story(declared[0].label, has_lies)
    story, declared, rest = ([], [], []) if is_prose else (story, declared, rest)
    said = (rest if declared else statements) if has_lies else []
    honesty = honesty_in(text) if any(is_speech(s) or has_speech(s.text) for s in said) else None
    if ledger.errors or not ledger.has_room_for(statements):
        return Riddle(directives, story, declared, rest)
    if declared and not (honesty or _opens_with_story(rest, declared)):
        return Riddle(directives, story, declared, _in_sentences(rest))
    roles = honesty.words if isinstance(honesty, Roles) else () if honesty else None
    story, rest = (story, rest) if declared else ([], list(unwrapped(statements, _runs_on)))
    sentences = list(sentences_in(rest))
    declared = declared or found_categories(sentences, roles, ledger)
    if not declared or ledger.errors:
        return Riddle(directives, statements, declared, [])
    deed = (
        Prose(declared, honesty).deed([*sentences_in(story), *sentences], roles or ())
        if honesty
        else ()
    )
    declared = with_traits(declared, roles or (), bool(deed))
    scene, rest = Prose(declared, honesty).divided(sentences)
    return Riddle(directives, story + scene, declared, rest, honesty, deed)


def _opens_with_story(statements: list[Statement], declared: list[Declared]) -> bool:
    """The lines that were found in a riddle may have been pasted above it."""
    opening = list(takewhile(lambda s: not (s.marked or is_formal(s.text)), statements[:3]))
    if not any("," in statement.text for statement in opening):
        return False
    return Prose(declared, None).opens_with_a_list(list(sentences_in(opening)))


def _in_sentences(statements: list[Statement]) -> list[Statement]:
    """Clues that are all in one running paragraph are a statement each."""
    clues = [s for s in statements if not (isinstance(s, Lettered) or s.text.endswith("?"))]
    for first in statements[:1] if not clues[1:] else ():
        is_plain = not (first.marked or isinstance(first, Lettered) or is_formal(first.text))
        if is_plain and len(parts := sentences_of(first)) >= _LEAST_IN_PARAGRAPH:
            return [*parts, *statements[1:]]
    return statements


def _statements(
    lines: list[Line], has_lies: bool, ledger: Ledger
) -> tuple[list[Directive], list[Statement]]:
    directives, statements = [], []
    for statement in filter(None, map(statement_of, lines)):
        with ledger.reading(statement):
            directive = read_directive(statement)
            if directive is None:
                statements.append(statement)
            elif directive.name in _WORDING:
                directives.append(directive)
            else:
                raise Refusal(
                    f"`{directive.name}` means nothing in a logic grid; for another kind of "
                    'puzzle, start with a line such as "puzzle sudoku"'
                )
    return directives, list(unwrapped(statements, partial(_continues, has_lies)))


def _continues(has_lies: bool, first: Statement, second: Statement) -> bool:
    is_prose = has_sentences(first.text) or (has_lies and is_speech(first))
    if looks_like_category(first) and not is_prose and first.text[-1] not in ",;":
        return False
    if looks_like_category(second) and not (
        second.text[0].islower() and has_sentences(second.text)
    ):
        return False
    return continues_sentence(first, second)


def _is_story(label: str, has_lies: bool) -> bool:
    """ "You meet two of them: Ann and Bob" is no category line, if it is the only one."""
    return has_sentences(label) or (has_lies and len(label.split()) > 3)


def _runs_on(first: Statement, second: Statement) -> bool:
    """Prose may be wrapped anywhere."""
    if isinstance(second, Lettered) or not first.text[-1:].isalpha():
        return first.text[-1:] in (")", ";") and second.text[:1].islower()
    has_stops = re.search(r"\w[.?;)]", first.text + second.text) is not None
    is_open = fold(first.text).split()[-1] in lexicon().function_words
    return is_open or (has_stops and (second.text[0].islower() or second.text[0] == "("))
