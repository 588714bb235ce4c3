"""The words that stand round a sudoku in a file with no `puzzle` line."""

import re
from collections.abc import Sequence

from .._errors import Diagnostic
from .._syntax.directives import read_directive
from .._syntax.rows import has_one_odd_field
from .._syntax.source import Source
from .._syntax.statements import statement_of, uncommented
from .._syntax.strays import variant_advice
from .._syntax.text import Line
from .files import fault
from .members import header

_RULE = re.compile(r"\br\d+c\d+\b|\w\(|^\s*(for\s+)?every (row|column|diagonal|region|cell)", re.I)
_COMMENT = re.compile(r"\s*(#(?![\s#\d.]*$)|#\s*$|//|%|;\s*[^\W\d]{2}|sep=.$)")


def is_comment(line: Line) -> bool:
    return _COMMENT.match(line.text) is not None and not has_one_odd_field(line.text)


def is_statement(line: Line) -> bool:
    """Whether the line is a rule or a directive."""
    statement = statement_of(line, prose=False)
    is_rule = _RULE.search(line.text) or line.text.lower().lstrip().startswith("for every ")
    directive = statement and read_directive(statement)
    return bool(is_rule or (directive and directive.name != "puzzle"))


def refuse_variants(words: Sequence[Line], file: str) -> None:
    """To pass over the name of a variant would be to solve another puzzle."""
    for line in words:
        if advice := variant_advice(line.text):
            message = (
                "this seems to name a variant of sudoku; start the file with `puzzle sudoku` and "
                f'{advice}, or if it is only a title, start this line with "# "'
            )
            raise fault(file, message, line)


def titled(above: Sequence[Line], body: Sequence[Line], below: Sequence[Line], file: str) -> Source:
    """The sudoku in `body`. The first line above it is its title, and other words are noted."""
    refuse_variants([*above, *below], file)
    title = uncommented(above[0].text).strip(' \t",;:') if above else None
    note = "this line is not a row of the sudoku, and was passed over"
    notes = [Diagnostic(file, n, 1, note, text, len(text)) for n, text in [*above[1:], *below]]
    first = header((above or body)[0].number, "sudoku", title)
    return Source(file, (first, *body), original=(*above, *body), notes=tuple(notes))
