"""Reading the body of every puzzle that is not a logic grid."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace

from .. import _limits
from .._puzzle import Term
from .._wording import counted
from .directives import Directive, read_directive
from .draft import Draft
from .formulas import Formula
from .names import Names
from .rows import Cell, is_row, is_ruled, read_rows
from .rules import NotFormal, read_argument, read_equation, read_rule
from .statements import continues_rule, statement_of, uncommented, unwrapped
from .templates import fits_template, read_template
from .terms import encoded
from .text import Line, Refusal, Remark, Statement, fold

_RESERVED = re.compile(r"if|then|not|and|or|xor|mod|for|every|position|r\d+c\d+|.*-.*")


def read_board_puzzle(kind: str, lines: list[Line], draft: Draft) -> None:
    """Read directives, a board, a map of regions and rules into the draft."""
    _Body(kind, draft).read(lines)


class _Body:
    def __init__(self, kind: str, draft: Draft) -> None:
        self.kind, self.draft = kind, draft
        self.board: list[Line] = []
        self.map: list[Line] = []
        self.map_directive: Directive | None = None
        self.rules: list[Statement] = []
        self.runs: dict[str, list[list[int]]] = {}
        self.variables: dict[str, str] = {}
        self.width: int | None = None

    def read(self, lines: list[Line]) -> None:
        self._sort(lines)
        draft = self.draft
        draft.facts += self.runs.items()
        if any(line.text.strip() for line in self.board):
            self._board()
        names = Names(variables=self.variables, regions=self._regions())
        rules = list(unwrapped(self.rules, continues_rule))
        for statement in rules if draft.has_room_for(rules) else ():
            with draft.reading(statement):
                self._rule(self._unbulleted(statement), names)

    def _sort(self, lines: list[Line]) -> None:
        in_map = False
        has_board = self.kind not in ("cryptarithm", "numbers")
        for line in lines:
            text = uncommented(line.text)
            if is_ruled(text):
                continue
            statement = statement_of(line, prose=False)
            if statement is None:
                in_map = in_map and not self.map
                self.board += [line] if "\t" in text and self.board else []
                continue
            with self.draft.reading(statement):
                if directive := read_directive(statement):
                    in_map = directive.name == "regions"
                    self._directive(directive)
                elif self._is_rule(statement) or not (has_board and is_row(text, in_map)):
                    in_map = False
                    self.rules.append(statement)
                else:
                    (self.map if in_map else self.board).append(line)

    def _is_rule(self, statement: Statement) -> bool:
        last = self.rules[-1] if self.rules else None
        is_wrapped = last and last.line + 1 == statement.line and continues_rule(last, statement)
        return bool(is_wrapped) or fits_template(statement.text, self.draft.templates)

    def _directive(self, directive: Directive) -> None:
        name, arguments = directive.name, directive.arguments
        if name in ("values", "let") and arguments[-2] > arguments[-1]:
            raise Refusal("this range is empty; write the smaller number first")
        if name == "size":
            if not all(1 <= side <= _limits.BOARD_SIDE for side in arguments):
                raise Refusal(f"a board's side must be from 1 to {_limits.BOARD_SIDE:,}", 5)
            self.draft.add_directive(directive, arguments[0], arguments[-1])
            self.width = arguments[-1]
        elif name in ("values", "sum"):
            self.draft.add_directive(directive, *arguments)
        elif name in ("rows", "columns"):
            self._add_runs(directive)
        elif name == "let":
            self._let(directive)
        elif name == "regions" and not self.map_directive:
            self.map_directive = directive
        else:
            raise Refusal(f"`{name}` cannot be used here; remove the line")

    def _let(self, directive: Directive) -> None:
        *names, low, high = directive.arguments
        self.draft.places.setdefault("let", (directive.statement.line, 1))
        for name in names:
            start = directive.statement.text.find(name, 3)
            if fold(name) in self.variables or _RESERVED.fullmatch(fold(name)):
                fault = "is declared already" if fold(name) in self.variables else "is no fit name"
                raise Refusal(f"`{name}` {fault}; choose another", start, start + len(name))
            self.variables[fold(name)] = name
            self.draft.facts.append(("let", name, low, high))

    def _add_runs(self, directive: Directive) -> None:
        """Each further `rows` or `columns` line goes on from the last."""
        name, statement, places = directive.name, directive.statement, self.draft.places
        lines = self.runs.setdefault(name, [])
        places.setdefault(name, (statement.line, 1))
        starts = [match.end() for match in re.finditer(r"^\w+\s*|\|\s*", statement.text)]
        for runs, start in zip(directive.arguments, starts, strict=True):
            if runs != [0] and (not runs or min(runs) < 1):
                raise Refusal("a line has runs of 1 or more, or else a single 0", start, start + 1)
            lines.append([run for run in runs if run])
            places["runs", name, len(lines)] = statement.line, start + 1
        cells = len(self.runs.get("rows", ".")) * len(self.runs.get("columns", "."))
        if cells > _limits.BOARD_CELLS and not self.draft.errors:
            raise Refusal(f"a board may have at most {_limits.BOARD_CELLS:,} cells")

    def _rectangle(self, lines: list[Line], is_sudoku: bool) -> list[list[Cell]]:
        """The rows of the lines, or none if they are uneven."""
        too_large = Refusal(f"a board may have at most {_limits.BOARD_CELLS:,} cells")
        if sum(len(line.text) for line in lines) > 10 * _limits.BOARD_CELLS:
            self.draft.complain(Statement.of(lines[0]), too_large)
            return []
        rows = read_rows(lines, self.width, is_sudoku)
        widths = Counter(len(row) for row in rows)
        usual = next((w for w in (self.width, len(rows)) if widths[w or 0] * 2 > len(rows)), None)
        usual = usual or max(widths, key=lambda width: widths[width], default=0)
        uneven = [row for row in rows if len(row) != usual]
        for row in uneven:
            message = f"this row has {counted(len(row), 'cell')}, but the others have {usual}"
            self.draft.complain(
                Statement.of(row[0].line), Refusal(f"{message}; write . for a blank")
            )
        if not rows or len(rows) * usual > _limits.BOARD_CELLS:
            refusal = too_large if rows else Refusal("this line has no cells; remove it")
            self.draft.complain(Statement.of(lines[0]), refusal)
            return []
        return [] if uneven else rows

    def _board(self) -> None:
        rows = self._rectangle(self.board, self.kind == "sudoku")
        places = self.draft.places
        for r, row in enumerate(rows, 1):
            places["row", r] = row[0].line.number, row[0].start + 1
            for c, cell in enumerate(row, 1):
                if cell.text != ".":
                    places["cell", r, c] = cell.line.number, cell.start + 1
        self.draft.facts.append(("board", [[cell.token for cell in row] for row in rows]))

    def _regions(self) -> dict[str, str]:
        directive = self.map_directive
        if directive and not self.map:
            refusal = Refusal("`regions` needs a map below it, with a letter for each cell")
            self.draft.complain(directive.statement, refusal)
        rows = self._rectangle(self.map, False) if self.map else []
        if not (directive and rows):
            return {}
        self.draft.add_directive(directive, len(rows), len(rows[0]))
        regions: dict[str, list[Term]] = {}
        for r, row in enumerate(rows, 1):
            for c, cell in enumerate(row, 1):
                if cell.token != ".":
                    regions.setdefault(cell.text.upper(), []).append(("cell", r, c))
        self.draft.facts += [("region", name, cells) for name, cells in regions.items()]
        return {fold(name): name for name in regions}

    def _unbulleted(self, statement: Statement) -> Statement:
        if not re.match(r"[-*]\s", statement.text):
            return statement
        if statement.text[0] == "-":
            note = 'this "-" was read as a bullet; for a minus, leave out the space after it'
            self.draft.remark(statement, [Remark(note, 0, 1)])
        pieces = tuple((offset - 2, line, column) for offset, line, column in statement.pieces)
        return replace(statement, text=statement.text[2:], pieces=pieces)

    def _rule(self, statement: Statement, names: Names) -> None:
        text = statement.text
        if self.kind == "cryptarithm":
            with suppress(NotFormal):
                equation = read_equation(text.upper() if len(text.upper()) == len(text) else text)
                name, *sides = encoded(equation)
                if name == "eq":
                    return self.draft.add_clue(statement, equation, ("equation", *sides))
        formula: Formula | None
        try:
            formula = read_template(
                text, self.draft.templates, lambda start, end: read_argument(text[start:end], names)
            )
        except Refusal as misfit:
            try:
                formula = read_rule(text, names)
            except Refusal:
                raise Refusal(misfit.message) from None
        formula = formula or read_rule(text, names)
        self.draft.add_clue(statement, formula, encoded(formula))
