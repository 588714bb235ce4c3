"""Reading the body of every puzzle that is not a logic grid."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import cast

from .. import _limits
from .._puzzle import Kind
from .._terms import CellTerm, Term
from .._wording import counted, listed
from .directives import Directive, read_directive
from .formulas import Formula
from .gaps import Gaps
from .hyphens import doubtful_hyphens
from .ledger import Ledger
from .lookalikes import chosen_rows, may_be_row
from .margins import Shape, without_margins
from .names import Names
from .own_directives import OwnDirectives
from .rims import SIDES, Misplaced, size_within, without_rim
from .rows import (
    Rows,
    has_one_odd_field,
    is_row,
    is_ruled,
    open_brackets,
    plain_signs,
    read_rows,
    starts_list,
)
from .rules import NotFormal, doubtful_commas, read_argument, read_equation, read_rule
from .runs import Runs
from .statements import AIM, continues_rule, is_formal, statement_of, uncommented, unwrapped
from .strays import stray, stray_words
from .sudoku_signs import Tokens, sudoku_tokens
from .templates import fits_template, read_template
from .terms import encoded
from .text import Level, Line, Refusal, Remark, Statement, fold

_RESERVED = re.compile(r"if|then|not|and|or|xor|mod|for|every|position|r\d+c\d+|.*-.*")
_PART_OF_RULE = re.compile(r"\br\d+c\d+\b|^(for )?every |^all \w+ are given|\+|\*", re.IGNORECASE)
_LETTER = re.compile(r"[^\W\d_]")
_UNSPACED_COMMENT = re.compile(r"\s*(#+[^\s#.].*?|#)[a-z]{3}")
# As .sdk files have them.
_SUDOKU_TAG = re.compile(r"\s*(#[A-Z]|\[puzzle\]\s*$)", re.IGNORECASE)


def read_board_puzzle(kind: Kind, lines: list[Line], ledger: Ledger) -> None:
    """Read directives, a board, a map of regions and rules into the ledger."""
    body = _Body(kind, ledger)
    body.read(lines)
    if "regions" not in kind.notation and not ledger.errors:
        body.check_regions_are_used()


class _Body:
    def __init__(self, kind: Kind, ledger: Ledger) -> None:
        self.notation, self.ledger = kind.notation, ledger
        self.has_board = kind.has_board
        self.has_tokens = bool(kind.tokens)
        self.has_rim = ("top", "rim") in kind.directives
        self.own = OwnDirectives(kind.directives, ledger)
        self.board: list[Line] = []
        self.borders: list[int] = []
        self.map: list[Line] = []
        self.map_directive: Directive | None = None
        self.regions: dict[str, list[CellTerm]] = {}
        self.rules: list[Statement] = []
        self.continues = partial(continues_rule, ledger.functions)
        self.runs = Runs(ledger)
        self.gaps = Gaps(ledger)
        self.variables: dict[str, str] = {}
        self.shape = Shape(
            is_square="square" in kind.notation, has_digits="digits" in kind.notation
        )

    def read(self, lines: list[Line]) -> None:
        ledger = self.ledger
        columns: list[Statement] = []
        if "equations" in self.notation:
            from .columns import read_columns

            columns, lines = read_columns(lines, ledger)
        self._sort([*self.gaps.without_signs(lines)] if "signs" in self.notation else lines)
        if self.has_rim:
            self._rim()
        ledger.facts += [*self.runs.lines.items(), *self.own.items.items()]
        if len(self.runs.lines) == 2:
            self.shape = Shape(len(self.runs.lines["rows"]), len(self.runs.lines["columns"]))
        self._board()
        self._map()
        regions = {fold(name): name for name in self.regions}
        names = Names(variables=self.variables, regions=regions, functions=ledger.functions)
        rules = sorted([*columns, *unwrapped(self.rules, self.continues)], key=lambda s: s.line)
        for statement in rules if ledger.has_room_for(rules) else ():
            with ledger.reading(statement):
                self._rule(self._unbulleted(statement), names)

    def _sort(self, lines: list[Line]) -> None:
        in_map = after_blank = False
        depth = 0
        for line in lines:
            text = uncommented(line.text)
            rows = self.map if in_map else self.board
            if depth > 0 and is_row(text.replace("(", "[").partition("dtype=")[0]):
                depth += open_brackets(text)
                rows.append(line)
            elif is_ruled(text) or not (statement := self._statement(line, in_map)):
                self.borders += [line.number] * is_ruled(text)
                if self.has_board and may_be_row(line, self.map[-50:] if in_map else ()):
                    rows.append(line)
                elif not is_ruled(text):
                    in_map = in_map and not self.map
                    self.board += [line] if "\t" in text and text == line.text else []
            else:
                with self.ledger.reading(statement):
                    if "runs" in self.notation and self.runs.takes(statement, after_blank):
                        pass
                    elif self.own.takes(statement):
                        in_map = False
                    elif directive := read_directive(statement):
                        in_map = directive.name == "regions"
                        self._directive(directive)
                    elif self._is_row(statement, text, in_map):
                        depth = open_brackets(text) if starts_list(text) else 0
                        rows.append(line)
                    else:
                        in_map = False
                        self.rules.append(statement)
            after_blank = not line.text.strip()
        self.runs.close()

    def _statement(self, line: Line, in_map: bool) -> Statement | None:
        is_tag = self.shape.has_digits and _SUDOKU_TAG.match(line.text)
        is_comment = is_tag or _UNSPACED_COMMENT.match(line.text)
        if is_comment and not (in_map or has_one_odd_field(line.text)):
            return None
        return statement_of(line, prose=False)

    def _is_row(self, statement: Statement, text: str, in_map: bool) -> bool:
        last = self.rules[-1] if self.rules else None
        if last and last.line + 1 == statement.line and self.continues(last, statement):
            return False
        if not self.has_board or fits_template(statement.text, self.ledger.templates):
            return False
        if AIM.match(statement.text) and not in_map:
            return False
        # Such a line is no rule, and the kind can say which of its signs is no token.
        has_no_name = self.has_tokens and not _LETTER.search(text)
        return has_no_name or is_row(text, in_map) or starts_list(text)

    def _directive(self, directive: Directive) -> None:
        name, arguments = directive.name, directive.arguments
        if name in ("values", "let") and arguments[-2] > arguments[-1]:
            raise Refusal("this range is empty; write the smaller number first")
        if name == "size":
            if not all(1 <= side <= _limits.BOARD_SIDE for side in arguments):
                raise Refusal(f"a board's side must be from 1 to {_limits.BOARD_SIDE:,}", 5)
            self.ledger.add_directive(directive, arguments[0], arguments[-1])
            self.shape = self.shape._replace(height=arguments[0], width=arguments[-1])
        elif name in ("values", "sum"):
            self.ledger.add_directive(directive, *arguments)
        elif name in ("rows", "columns"):
            self.runs.add(directive)
        elif name == "let":
            self._let(directive)
        elif name == "regions":
            if self.map_directive:
                line = self.map_directive.statement.line
                raise Refusal(f"`regions` was given on line {line} already; keep one map")
            self.map_directive = directive
        else:
            raise Refusal(f"`{name}` cannot be used here; remove the line")

    def _let(self, directive: Directive) -> None:
        *names, low, high = directive.arguments
        self.ledger.locations.setdefault("let", (directive.statement.line, 1))
        for name in names:
            start = directive.statement.text.find(name, 3)
            if fold(name) in self.variables or _RESERVED.fullmatch(fold(name)):
                fault = "is declared already" if fold(name) in self.variables else "is no fit name"
                raise Refusal(f"`{name}` {fault}; choose another", start, start + len(name))
            self.variables[fold(name)] = name
            self.ledger.facts.append(("let", name, low, high))

    def _remark(self, line: Line, message: str, level: Level) -> None:
        statement = Statement.of(line)
        self.ledger.remark(statement, [Remark(message, 0, len(statement.text), level)])

    def _rectangle(self, lines: list[Line], shape: Shape) -> Rows:
        """The rows of the lines, or none if they are uneven."""
        too_large = Refusal(f"a board may have at most {_limits.BOARD_CELLS:,} cells")
        rows: Rows = []
        with self.ledger.reading(Statement.of(lines[0])):
            if sum(len(line.text) for line in lines) > 10 * _limits.BOARD_CELLS:
                raise too_large
            lines, doubts = chosen_rows(lines, shape)
            for line, doubt in doubts:
                self._remark(line, doubt, Level.GUESS)
            if not any(line.text.strip() for line in lines):
                return []
            found = without_margins(read_rows(lines, shape.width, shape.has_digits), shape)
            if not found:
                raise Refusal("this line has no cells; remove it")
            if sum(map(len, found)) > _limits.BOARD_CELLS:
                raise too_large
            rows = found
        widths = Counter(len(row) for row in rows)
        usual = next((w for w in (shape.width, len(rows)) if widths[w or 0] * 2 > len(rows)), None)
        usual = usual or max(widths, key=lambda width: widths[width], default=0)
        uneven = [row for row in rows if len(row) != usual]
        for row in uneven:
            message = f"this row has {counted(len(row), 'cell')}, but the others have {usual}"
            self.ledger.complain(
                Statement.of(row[0].line), Refusal(f"{message}; write . for a blank")
            )
        return [] if uneven else rows

    def _rim(self) -> None:
        """Take any clues that stand round the board. With no board, the rim gives the size."""
        items, locations = self.own.items, self.ledger.locations
        sides = {side: items[side] for side in SIDES if side in items}
        if self.board and not sides:
            first = self.board[0]
            try:
                self.board, rim, doubt = without_rim(self.board, self.borders, self.shape)
            except Misplaced as fault:
                message = "this is not lined up with one column; write . for each that has no clue"
                self.board = []
                return self.ledger.complain(fault.field.statement, Refusal(message))
            for side, fields in rim.items():
                self.own.add_fields(side, fields)
            if doubt:
                self._remark(first, doubt, Level.GUESS)
        size = size_within(sides, self.shape.is_square)
        if size and not (self.board or self.map or self.shape.height):
            self.ledger.facts.append(("size", *size))
            locations["size"] = locations[next(iter(sides))]

    def _board(self) -> None:
        words = stray_words([Line(line.number, uncommented(line.text)) for line in self.board])
        for word in words:
            self.ledger.complain(Statement.of(word), stray(word.text.strip(), True, self.own.names))
        numbers = {word.number for word in words}
        lines = [line for line in self.board if line.number not in numbers]
        rows = self._rectangle(lines, self.shape) if lines else []
        if rows or not self.ledger.errors:
            self.gaps.place(rows)
        if not rows:
            return
        tokens = [[field.token for field in row] for row in rows]
        if self.shape.has_digits:
            tokens, note = sudoku_tokens(tokens)
            if note:
                self._remark(rows[0][0].line, note, Level.NOTE)
        self._doubt_padding(rows)
        self._doubt_zero(rows, tokens)
        locations = self.ledger.locations
        for r, row in enumerate(rows, 1):
            locations["row", r] = row[0].line.number, row[0].start + 1
            for c, field in enumerate(row, 1):
                if field.text != ".":
                    locations["cell", r, c] = field.line.number, field.start + 1
        self.ledger.facts.append(("board", tokens))
        self.shape = self.shape._replace(height=len(rows), width=len(rows[0]))

    def _doubt_padding(self, rows: Rows) -> None:
        edges = [rows[-1], [row[-1] for row in rows]]
        are_empty = [not any(field.text for field in edge) for edge in edges]
        if not self.shape.height and (all if self.shape.is_square else any)(are_empty):
            message = (
                f"the board was read as {len(rows)}x{len(rows[0])}, with the empty fields at its "
                "edge; if they are only padding, give its `size`"
            )
            self._remark(rows[0][0].line, message, Level.ASSUMPTION)

    def _doubt_zero(self, rows: Rows, tokens: Tokens) -> None:
        """Where 0 is no value, it is a blank. Beside other blanks, it may not be meant as one."""
        values = (fact for fact in self.ledger.facts if fact[0] == "values")
        ranges = [cast("tuple[int, int]", fact[1:]) for fact in values]
        if not self.notation & {"digits", "no_zero"} or any(a <= 0 <= b for a, b in ranges):
            return
        cells = list(zip(chain(*rows), chain(*tokens), strict=True))
        zero = next((field for field, token in cells if token == 0), None)
        if zero and any(token == "." and field.text for field, token in cells):
            note = "0 is no value here, so it was read as a blank; write all blanks alike"
            self.ledger.remark(zero.statement, [Remark(note, 0, len(zero.text))])

    def _map(self) -> None:
        directive, errors = self.map_directive, len(self.ledger.errors)
        rows = self._rectangle(self.map, self.shape._replace(has_digits=False)) if self.map else []
        if directive and not rows and len(self.ledger.errors) == errors:
            refusal = Refusal("`regions` needs a map below it, with a letter for each cell")
            self.ledger.complain(directive.statement, refusal)
        if not (directive and rows):
            return
        self.ledger.add_directive(directive, len(rows), len(rows[0]))
        for r, row in enumerate(rows, 1):
            for c, field in enumerate(row, 1):
                self.ledger.locations["map", r, c] = field.line.number, field.start + 1
                if field.token not in (".", "#"):
                    self.regions.setdefault(field.text.upper(), []).append(("cell", r, c))
        self.ledger.facts += [("region", name, cells) for name, cells in self.regions.items()]

    def check_regions_are_used(self) -> None:
        if not (self.map_directive and self.regions):
            return
        statement = self.map_directive.statement
        used = set(_mentions([fact for fact in self.ledger.facts if fact[0] == "clue"]))
        unused = [name for name in self.regions if not used & {("name", name), ("every", "region")}]
        message = (
            "no rule uses this map; add one such as `every region is distinct` or "
            f"`sum({next(iter(self.regions))}) = 10`, or remove the map"
        )
        if self.shape.has_digits:
            message += ". A sudoku keeps its boxes, so write a jigsaw as `puzzle jigsaw`"
        if len(unused) < len(self.regions):
            if unused:
                message = f"no rule uses the region {listed(unused, 'or')}"
                self._remark(statement.pieces[0][1], message, Level.ASSUMPTION)
        elif self.shape.height:
            self.ledger.complain(statement, Refusal(message))
        else:
            # It does give the size.
            self._remark(statement.pieces[0][1], message, Level.GUESS)

    def _unbulleted(self, statement: Statement) -> Statement:
        if not re.match(r"[-*]\s", statement.text):
            return statement
        if statement.text[0] == "-":
            note = 'this "-" was read as a bullet; for a minus, leave out the space after it'
            self.ledger.remark(statement, [Remark(note, 0, 1)])
        pieces = tuple((offset - 2, line, column) for offset, line, column in statement.pieces)
        return replace(statement, text=statement.text[2:], pieces=pieces)

    def _rule(self, statement: Statement, names: Names) -> None:
        text = statement.text
        if "equations" in self.notation:
            with suppress(NotFormal):
                formula = read_equation(plain_signs(text))
                if equations := _equations(encoded(formula)):
                    self.ledger.add_clue(statement, formula, equations)
                    return
        formula = self._formula(text, names)
        self.ledger.add_clue(statement, formula, encoded(formula))
        self.ledger.remark(statement, doubtful_commas(text) + doubtful_hyphens(text))
        if self.has_board and not _LETTER.search(text):
            note = "this names no cell, and was read as a rule; if it is a row, remove its signs"
            self.ledger.remark(statement, [Remark(note, 0, len(text))])

    def _formula(self, text: str, names: Names) -> Formula:
        misfit = None
        try:
            if own := read_template(
                text,
                self.ledger.templates,
                lambda start, end: read_argument(text[start:end], names),
            ):
                return own
        except Refusal as refusal:
            misfit = Refusal(refusal.message)
        try:
            return read_rule(plain_signs(text), names)
        except Refusal as refusal:
            is_rule = is_formal(plain_signs(text)) or _PART_OF_RULE.search(text) or AIM.match(text)
            is_sum = re.fullmatch(r"[\w\s+*-]+", text) and text.isupper()
            if is_sum and "equations" in self.notation:
                remedy = "write `=` before the result, or rule a line above it"
                raise misfit or Refusal(f"this is not a whole equation; {remedy}") from None
            raise misfit or (
                refusal if is_rule else stray(text, self.has_board, self.own.names)
            ) from None


def _equations(term: Term) -> Term | None:
    """The term as a cryptarithm's equations, if it has only those."""
    match term:
        case ("and", list(conjuncts)):
            parts = [_equations(part) for part in conjuncts]
            return ("and", parts) if all(parts) else None
        case ("eq", left, right):
            return ("equation", left, right)
    return None


def _mentions(term: Term) -> Iterator[tuple[str, str]]:
    """The names in a term, and the groups that it runs over."""
    match term:
        case ("name", str(name)):
            yield "name", name
        case ("every", ("literal", str(group)), _, rule):
            yield "every", group
            yield from _mentions(rule)
        case tuple() | list():
            for part in term:
                yield from _mentions(part)
