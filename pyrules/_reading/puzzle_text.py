"""Reading one puzzle in the .puz language."""

import time
from collections.abc import Sequence

from .._bridge.requests import declarations
from .._deadline import allowance
from .._errors import InvalidPuzzleError
from .._puzzle import Program, Puzzle
from .._syntax.ledger import Ledger
from .._syntax.source import Source, header_of
from .._syntax.statements import uncommented
from .._syntax.text import Line, Refusal, Statement
from .._wording import did_you_mean, listed


def read_puzzle(source: Source, timeout: float | None, strict: bool = False) -> Puzzle:
    """Read a puzzle, or raise LimitError after `timeout`. With `strict`, a guess is an error."""
    declared = declarations(source.rule_files, timeout)
    started, timeout = time.perf_counter(), allowance(timeout)
    ledger = Ledger(source.file, declared.templates, timeout and time.monotonic() + timeout)
    kind, title, first, body = _header(source.lines)
    if kind not in declared.kinds:
        remedy = did_you_mean(kind, declared.kinds, f"the kinds are {listed(declared.kinds)}")
        start = first.text.lower().find(kind, first.text.lower().find("puzzle") + 6)
        refusal = Refusal(f'there is no kind of puzzle "{kind}"{remedy}', start, start + len(kind))
        ledger.complain(Statement(first.text, ((0, first, 0),)), refusal)
        raise InvalidPuzzleError(source.placed(ledger.errors), None, title)
    if kind == "logic-grid":
        from .logic_grid import read_logic_grid

        read_logic_grid(body, first, ledger)
    else:
        from .._syntax.boards import read_board_puzzle

        read_board_puzzle(kind, body, ledger, kind in declarations((), None).kinds)
    if errors := ledger.errors + (ledger.guesses if strict else []):
        raise InvalidPuzzleError(source.placed(errors), kind, title, ledger.clues)
    program = Program(
        facts=tuple(ledger.facts),
        rule_files=source.rule_files,
        lines=dict(source.original or source.lines),
        locations={"puzzle": (first.number, 1), **ledger.locations},
        assumptions=source.placed(ledger.assumptions),
        source=source.lines,
        read_seconds=time.perf_counter() - started,
    )
    return Puzzle(
        file=source.file,
        line=source.set_line or first.number,
        kind=kind,
        title=title,
        story=ledger.story,
        categories=ledger.categories,
        clues=tuple(ledger.clues),
        questions=tuple(ledger.questions),
        warnings=source.placed([*source.notes, *ledger.warnings]),
        _program=program,
        guesses=source.placed(ledger.guesses),
    )


def _header(lines: Sequence[Line]) -> tuple[str, str | None, Line, list[Line]]:
    """The kind, the title, the line on which the puzzle starts, and the lines of its body."""
    kind, title, body = "logic-grid", None, []
    first = next((line for line in lines if uncommented(line.text).strip()), Line(1, ""))
    for line in lines:
        directive = header_of(line)
        if directive is None:
            body.append(line)
        elif directive.name == "puzzle":
            kind, title, first = (
                directive.arguments[0],
                next(iter(directive.arguments[1:]), None),
                line,
            )
    return kind.lower(), title, first, body
