"""A nonogram's runs: between bars, in lists, or one line of them to a line."""

import re

from .. import _limits
from .directives import Directive, parsed_directive
from .ledger import Ledger
from .rows import open_brackets
from .text import Refusal, Statement

_HEADING = re.compile(r"(rows|columns|cols)\s*[:=]?", re.IGNORECASE)
_NUMBERS = re.compile(r"[\d\s,|\[\]()]+")
_OUTER_BRACKET = re.compile(r"[\[(]\s*([\[(]|$)")


class Runs:
    """Collects the `rows` and `columns` of a puzzle. Each goes on from the last."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.lines: dict[str, list[list[int]]] = {}
        self._open: list[Statement] = []
        """A heading, and what there is so far of a list below it."""
        self._depth = 0
        self._has_runs = False

    def takes(self, statement: Statement, after_blank: bool) -> bool:
        """Read the statement if it gives runs, or is a heading for them."""
        if self._open and _NUMBERS.fullmatch(statement.text):
            had_runs, self._has_runs = self._has_runs, True
            if self._depth > 0 or _OUTER_BRACKET.match(statement.text):
                self._add_to_list(statement)
            elif had_runs and after_blank:
                raise Refusal("a blank line stands above this; for a line with no runs, write 0")
            else:
                self._add_line(statement)
            return True
        self.close()
        heading = _HEADING.match(statement.text)
        rest = statement.text[heading.end() :].strip() if heading else ""
        if not heading or (rest and not _NUMBERS.fullmatch(rest)):
            return False
        if rest and open_brackets(rest) <= 0:
            self._read(statement)
        else:
            self._open, self._depth, self._has_runs = [statement], open_brackets(rest), False
        return True

    def close(self) -> None:
        if self._open and (self._depth > 0 or not self._has_runs):
            unclosed = "this list is never closed; add a `]` at its end"
            empty = "this has no runs; write them below it, a line for each, as in 2,1"
            self.ledger.complain(self._open[0], Refusal(unclosed if self._depth > 0 else empty))
        self._open = []

    def _add_to_list(self, statement: Statement) -> None:
        self._open.append(statement)
        self._depth += open_brackets(statement.text)
        if self._depth <= 0:
            parts, self._open = self._open, []
            while len(parts) > 1:
                # In pairs, since joining copies both parts.
                odd = parts[len(parts) // 2 * 2 :]
                parts = [*map(Statement.joined, parts[::2], parts[1::2]), *odd]
            self._read(parts[0])

    def _add_line(self, statement: Statement) -> None:
        heading = f"{self._open[0].text} "
        runs = statement.text.rstrip(", ")
        if runs.startswith(("[", "(")):
            heading, runs = f"{heading}[", f"{runs}]"
        _, line, column = statement.pieces[0]
        pieces = (0, line, column), (len(heading), line, column)
        self._read(Statement(heading + runs, pieces))

    def _read(self, statement: Statement) -> None:
        if not (directive := parsed_directive(statement)):
            raise Refusal("these runs cannot be read; write them as 2,1|3 or as [[2, 1], [3]]")
        self.add(directive)

    def add(self, directive: Directive) -> None:
        name, statement, locations = directive.name, directive.statement, self.ledger.locations
        lines = self.lines.setdefault(name, [])
        locations.setdefault(name, (statement.line, 1))
        is_list = re.search(r"[\[(]", statement.text)
        opening = r"[\[(](?!\s*[\[(])" if is_list else r"^[a-zA-Z]+|\|"
        starts = [match.end() for match in re.finditer(rf"({opening})[\s:=]*", statement.text)]
        for runs, start in zip(directive.arguments, starts, strict=True):
            if runs != [0] and (min(runs) < 1 if runs else not is_list):
                message = "a line has runs of 1 or more, or else a single 0"
                return self.ledger.complain(statement, Refusal(message, start, start + 1))
            lines.append([run for run in runs if run])
            at = statement.diagnostic("", "", start)
            locations["runs", name, len(lines)] = at.line, at.column
        cells = len(self.lines.get("rows", ".")) * len(self.lines.get("columns", "."))
        if cells > _limits.BOARD_CELLS and not self.ledger.errors:
            raise Refusal(f"a board may have at most {_limits.BOARD_CELLS:,} cells")
