"""Reading one puzzle in the .puz language."""

import re
import time
from collections.abc import Sequence
from dataclasses import replace

from .._bridge.kinds import declarations, unknown_kind
from .._deadline import allowance
from .._errors import Diagnostic, InvalidPuzzleError
from .._puzzle import LOGIC_GRID, Program, Puzzle
from .._syntax.ledger import Ledger
from .._syntax.links import link_in
from .._syntax.source import Source, header_of
from .._syntax.statements import uncommented
from .._syntax.text import Line, Refusal, Statement

_OF_PROGRAM = re.compile(r"\s*((fact|rule|choose|ask) +\w+\(|facts +\w+ +from\b)", re.IGNORECASE)
_NO_PROGRAM = "a logic grid has no lines like this; start the file with the line `puzzle rules`"


def read_puzzle(source: Source, timeout: float | None, strict: bool = False) -> Puzzle:
    """Read a puzzle, or raise LimitError after `timeout`. With `strict`, a guess is an error."""
    name, title, first, body = _header(source.lines)
    link, guesses = link_in(first.text), list[Diagnostic]()
    if link:
        from .linked import kind_of_link

        name, guesses = kind_of_link(link, first, source, timeout)
    declared = declarations(name, source.rule_files, timeout)
    started, timeout = time.perf_counter(), allowance(timeout)
    deadline = timeout and time.monotonic() + timeout
    ledger = Ledger(source.file, declared.templates, deadline, declared.functions)
    if (kind := declared.kind) is None:
        start = first.text.lower().find(name, first.text.lower().find("puzzle") + 6)
        message = unknown_kind(name, source.rule_files, timeout)
        refusal = Refusal(message, start, start + len(name))
        ledger.complain(Statement(first.text, ((0, first, 0),)), refusal)
        raise InvalidPuzzleError(source.located(ledger.errors), None, title)
    outline = None
    if source.given and "program" not in kind.notation:
        ledger.complain(Statement.of(first), Refusal(f"a {kind.name} puzzle takes no `facts`"))
    elif link:
        from .linked import read_linked_puzzle

        ledger.guesses += guesses
        ledger.warnings += guesses
        read_linked_puzzle(kind, link, first, [x for x in body if x != first], source, ledger)
    elif "program" in kind.notation:
        from .._syntax.programs.reader import read_program

        outline = read_program(source, body, first, declared.relations, ledger)
    elif kind.name == LOGIC_GRID:
        from .logic_grid import read_logic_grid

        read_logic_grid(body, first, ledger)
        for line in [line for line in body if ledger.errors and _OF_PROGRAM.match(line.text)][:1]:
            ledger.errors.clear()
            ledger.complain(Statement.of(line), Refusal(_NO_PROGRAM))
    else:
        from .._syntax.boards import read_board_puzzle

        read_board_puzzle(kind, body, ledger)
    if errors := ledger.errors + (ledger.guesses if strict else []):
        error = InvalidPuzzleError(source.located(errors), kind.name, title, ledger.clues)
        error._found_categories = ledger.found_categories
        raise error
    program = Program(
        kind=kind,
        facts=tuple(ledger.facts),
        rule_files=source.rule_files,
        lines=dict(source.original or source.lines),
        locations={"puzzle": (first.number, 1), **ledger.locations},
        assumptions=source.located(ledger.assumptions),
        source=source.lines,
        asides=source.asides,
        options=ledger.options,
        testimony=ledger.testimony,
        found_categories=ledger.found_categories,
        read_seconds=time.perf_counter() - started,
        outline=outline,
        origin=source if outline else None,
    )
    return Puzzle(
        file=source.file,
        line=source.set_line or first.number,
        kind=kind.name,
        title=title,
        story=ledger.story,
        categories=ledger.categories,
        clues=tuple(ledger.clues),
        questions=tuple(ledger.questions),
        warnings=source.located([*source.notes, *ledger.warnings]),
        _program=program,
        guesses=source.located(ledger.guesses),
    )


def rewritten(puzzle: Puzzle, lines: tuple[Line, ...]) -> Source:
    """Other lines, with the puzzle's own files and data."""
    if isinstance(origin := puzzle._program.origin, Source):
        return replace(origin, lines=lines)
    return Source(puzzle.file, lines, puzzle._program.rule_files)


def _header(lines: Sequence[Line]) -> tuple[str, str | None, Line, list[Line]]:
    """The kind, the title, the line on which the puzzle starts, and the lines of its body."""
    kind, title, body = LOGIC_GRID, None, []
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
