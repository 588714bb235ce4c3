"""Reporting the guesses of a puzzle's clues, or refusing those that it does not bear out."""

from collections import defaultdict
from collections.abc import Sequence

from .._english.grid import Grid
from .._english.reading import Doubt, Reading, Risk
from .._syntax.ledger import Ledger
from .._syntax.text import Refusal, Statement
from .._wording import counted
from .settling import Settler

Readings = Sequence[tuple[Statement, Reading]]
_WHY = " (it would stand as a guess if all the clues, as read, left exactly one solution)"


def report_doubts(readings: Readings, settler: Settler, ledger: Ledger) -> None:
    """Report each doubt once, unless the puzzle's other clues have laid it to rest."""
    heads = {("noun", head) for _, reading in readings for head in reading.heads}
    uses: dict[tuple[str, ...], list[tuple[Statement, Doubt]]] = defaultdict(list)
    for statement, reading in sorted(readings, key=lambda pair: pair[0].line):
        ledger.remark(statement, reading.assumptions)
        for doubt in reading.weightiest_doubts():
            if not (settler.is_unique if doubt.risk == Risk.SLIGHT else doubt.key in heads):
                uses[doubt.key].append((statement, doubt))
    bold = {statement for statement, reading in readings if reading.risk == Risk.BOLD}
    # With a clue refused, it cannot be told whether the puzzle bears a weak guess out.
    is_whole = not ledger.errors
    warned: set[tuple[Statement, int]] = set()
    for own in uses.values():
        firm = [use for use in own if use[1].risk > Risk.SLIGHT] or own
        statement, (_, risk, remark, _) = firm[0]
        lines = {other.line for other, _ in firm} - {statement.line}
        if settler.bears_out(risk, bool(lines)) if is_whole else risk < Risk.VENTURE:
            also = f" (also in {counted(len(lines), 'later clue')})" * bool(lines)
            # A second guess about the same words, in the same clues, needs no warning of its own.
            places = {(other, doubt.remark.start) for other, doubt in firm}
            if not places <= warned:
                ledger.remark(statement, [remark._replace(message=remark.message + also)])
            warned |= places
            continue
        for other, doubt in firm if risk >= Risk.VENTURE else firm[:1]:
            message, start, end, _ = doubt.refusal
            if other not in ledger.refused:
                ledger.complain(other, Refusal(message + _WHY * (other not in bold), start, end))


def report_row(readings: Readings, grid: Grid, ledger: Ledger) -> None:
    """A row that stands for a measure can stand for nothing else."""
    uses = [(s, *use) for s, reading in readings for use in reading.row_orders]
    match [pair for pair in readings if pair[1].row_orders]:
        case [(statement, lone)] if not (lone.doubts or lone.defaults or grid.may_have_row):
            remark = lone.row_orders[0][1]
            message = f"{remark.message}, which neither the story nor another clue tells of"
            ledger.remark(statement, [remark._replace(message=message)])
    for statement, measure, remark in [use for use in uses if use[1]][:1]:
        ledger.remark(statement, [remark])
        for other, _, (_, start, end, _) in [use for use in uses if use[1] != measure][:1]:
            message = (
                f"line {statement.line} orders the row by {measure}, so this has nothing to "
                "run along; add a category for one of the two"
            )
            ledger.complain(other, Refusal(message, start, end))
