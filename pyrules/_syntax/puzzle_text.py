"""Reading one puzzle in the .puz language."""

import os
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from .._bridge.requests import RuleFiles, declarations
from .._deadline import allowance
from .._errors import Diagnostic, InvalidPuzzleError
from .._formats.files import read_text
from .._puzzle import Program, Puzzle
from .._wording import did_you_mean, listed
from .directives import Directive, read_directive
from .draft import Draft
from .statements import uncommented
from .text import Line, Refusal, Statement


@dataclass(frozen=True)
class Source:
    """The text of one puzzle and of its rule files: all that reading it needs."""

    file: str
    lines: tuple[Line, ...]
    rule_files: tuple[tuple[str, str], ...] = ()
    original: tuple[Line, ...] = ()
    """The lines as written, where `lines` were translated from a foreign format."""
    answer: object = None
    """An answer that is to be judged with it."""
    notes: tuple[Diagnostic, ...] = ()
    """Warnings about what was left out in translation."""
    set_line: int | None = None
    """Where a member of a JSON set stands. Its `lines` are numbered as in its own text."""

    def placed(self, notes: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
        """The same messages, which for a member of a set also say which member."""
        where = f" (in the text on line {self.set_line} of the set)" if self.set_line else ""
        return tuple(replace(d, message=d.message.removesuffix(where) + where) for d in notes)


def header_of(line: Line) -> Directive | None:
    """The `puzzle` or `use` directive that a line is, if any."""
    if line.text.lstrip()[:3].lower() not in ("puz", "use"):
        return None
    return read_directive(Statement.of(line, 0, len(uncommented(line.text))))


def with_rule_files(source: Source, folder: Path | None, extra: RuleFiles) -> Source:
    """The source with the text of each file that it uses. With no folder, `use` is refused."""
    draft = Draft(source.file)
    files = dict(extra)
    for directive in filter(None, map(header_of, source.lines)):
        if directive.name != "use":
            continue
        with draft.reading(directive.statement):
            if folder is None:
                raise Refusal("rule files are switched off here, so `use` is refused")
            path = os.path.abspath(folder / directive.arguments[0])
            try:
                files[path] = read_text(Path(path))
            except (OSError, ValueError) as error:
                reason = getattr(error, "strerror", None) or error
                message = f"{directive.arguments[0]} cannot be read ({reason})"
                raise Refusal(f"{message}; it should be beside the puzzle", 4) from None
    if draft.errors:
        raise InvalidPuzzleError(source.placed(draft.errors))
    return replace(source, rule_files=tuple(files.items()))


def read_puzzle(source: Source, timeout: float | None, strict: bool = False) -> Puzzle:
    """Read a puzzle, or raise LimitError after `timeout`. With `strict`, a guess is an error."""
    declared = declarations(source.rule_files, timeout)
    started, timeout = time.perf_counter(), allowance(timeout)
    draft = Draft(source.file, declared.templates, timeout and time.monotonic() + timeout)
    kind, title, first, body = _header(source.lines)
    if kind not in declared.kinds:
        remedy = did_you_mean(kind, declared.kinds, f"the kinds are {listed(declared.kinds)}")
        start = first.text.lower().find(kind, first.text.lower().find("puzzle") + 6)
        refusal = Refusal(f'there is no kind of puzzle "{kind}"{remedy}', start, start + len(kind))
        draft.complain(Statement(first.text, ((0, first, 0),)), refusal)
        raise InvalidPuzzleError(source.placed(draft.errors), None, title)
    if kind == "logic-grid":
        from .logic_grid import read_logic_grid

        read_logic_grid(body, first, draft)
    else:
        from .boards import read_board_puzzle

        read_board_puzzle(kind, body, draft, kind in declarations((), None).kinds)
    if errors := draft.errors + (draft.guesses if strict else []):
        raise InvalidPuzzleError(source.placed(errors), kind, title, draft.clues)
    program = Program(
        facts=tuple(draft.facts),
        rule_files=source.rule_files,
        lines=dict(source.original or source.lines),
        places={"puzzle": (first.number, 1), **draft.places},
        assumptions=source.placed(draft.assumptions),
        source=source.lines,
        read_seconds=time.perf_counter() - started,
    )
    return Puzzle(
        file=source.file,
        line=source.set_line or first.number,
        kind=kind,
        title=title,
        story=draft.story,
        categories=draft.categories,
        clues=tuple(draft.clues),
        questions=tuple(draft.questions),
        warnings=source.placed([*source.notes, *draft.warnings]),
        _program=program,
        guesses=source.placed(draft.guesses),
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
