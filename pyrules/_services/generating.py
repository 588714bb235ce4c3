"""Making puzzles."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from os.path import dirname, relpath
from pathlib import PurePath
from typing import Any

from .._bridge import services
from .._bridge.findings import Findings
from .._bridge.kinds import declarations, unknown_kind
from .._bridge.requests import ask, in_rule_file, send
from .._errors import InvalidPuzzleError, RequestError
from .._formats.files import text_lines
from .._generate.orders import Order
from .._generate.prompts import prompt
from .._generate.riddles import Riddle
from .._generate.sentences import Voice
from .._generate.texts import fact_lines
from .._generate.themes import theme_of
from .._limits import DEFAULT_SECONDS
from .._loading import PathLike, read_rules
from .._puzzle import LOGIC_GRID, Kind, Puzzle
from .._reading.puzzle_text import read_puzzle
from .._results import GRADES, Grade, Solution
from .._syntax.source import Source
from .._syntax.terms import decoded
from .._syntax.text import quoted
from .._syntax.writer import written
from .._terms import Fact
from .solving import plain

_CANDIDATES = 8
# How many times more drafts are tried when only one grade will do.
_PATIENCE = 4


@dataclass(frozen=True)
class Generated:
    """A new puzzle. `text` is a complete .puz file, without the answer."""

    text: str
    puzzle: Puzzle
    solution: Solution
    seed: int
    grade: Grade | None
    """None for a puzzle that is not unique, or is large and not easy."""
    minimal: bool
    """Whether every clue and given was proved to be needed."""
    changes: tuple[str, ...] = ()
    """The cells of a picture that were changed to make it unique."""
    size: str | None = None
    """Such as `9x9`: rows by columns, or for a logic grid values by categories."""
    answer: str | None = None
    """That of its question, if it asks one."""
    _unread: tuple[str, ...] = field(default=(), repr=False)
    """The sentences of a theme that did not read back, and so were not written."""


def generate(
    kind: str | None = None,
    *,
    like: Puzzle | None = None,
    seed: int = 0,
    rules: Iterable[PathLike] = (),
    timeout: float | None = DEFAULT_SECONDS,
    **options: Any,
) -> Generated:
    """Make a puzzle. The same seed and options always give the same one.

    docs/generating.md lists the options. Raises LimitError if the time runs out.
    """
    return fulfil(order_of(kind, like, rules, **options), seed, timeout)


def order_of(
    kind: str | None, like: Puzzle | None, rules: Iterable[PathLike], **options: Any
) -> Order:
    """A puzzle to be like brings its kind and its rule files."""
    if not (name := kind or (like and like.kind)):
        raise RequestError("name a kind of puzzle, or a puzzle that the new one is to be like")
    files = dict([*(like._program.rule_files if like else ()), *read_rules(rules)])
    theme = theme_of(given) if (given := options.pop("theme", None)) else None
    return Order(kind=name, like=like, rule_files=tuple(files.items()), theme=theme, **options)


def kind_of(order: Order, timeout: float | None) -> Kind:
    kind = declarations(order.kind, order.rule_files, timeout).kind
    if kind is None:
        raise RequestError(unknown_kind(order.kind, order.rule_files, timeout))
    return kind


def prompt_for(made: Generated, timeout: float | None) -> str:
    """A task for a solver who knows neither the kind nor its notation."""
    from .._drawing.scene import scene_of

    scene = scene_of(made.puzzle, timeout)
    return prompt(made.text, scene.layout, scene.caption or made.puzzle._program.kind.rules)


def fulfil(order: Order, seed: int, timeout: float | None) -> Generated:
    kind = kind_of(order, timeout)
    order.check(kind)
    maker = _Maker(order, kind, seed, timeout)
    made: list[tuple[int, Generated]] = []
    attempts = 1 if order.picture else kind.attempts * (_PATIENCE if order.difficulty else 1)
    for attempt in range(attempts):
        if found := maker.attempt(attempt):
            made.append(found)
        if len(made) == (_CANDIDATES if order.clues else 1):
            break
    if not made:
        wanted = f"{order.difficulty or 'unique'} {kind.name} puzzle"
        if order.picture:
            raise RequestError(f"this picture could not be made into a {wanted}")
        raise RequestError(
            f"no {wanted} was found in {attempts:,} attempts; try another size or level"
        )
    return (max if order.clues == "many" else min)(made, key=lambda pair: pair[0])[1]


class _Maker:
    def __init__(self, order: Order, kind: Kind, seed: int, timeout: float | None) -> None:
        self.order, self.kind, self.seed = order, kind, seed
        self.deadline = None if timeout is None else time.monotonic() + timeout
        self.voice = Voice(order.drawn_theme(seed)) if kind.name == LOGIC_GRID else None
        self.rung = GRADES.index(order.difficulty) + 1 if order.difficulty else 0

    def _time_left(self) -> float | None:
        return None if self.deadline is None else max(self.deadline - time.monotonic(), 1e-6)

    def _finished(self, findings: Findings) -> Findings:
        findings.require_finished(f"before the puzzle for seed {self.seed} was made")
        return findings

    def attempt(self, number: int) -> tuple[int, Generated] | None:
        """A puzzle and its number of clues and givens, unless this attempt misses."""
        order = self.order
        drafted = self._draft(number)
        if drafted.minimal is None:
            return None
        riddle = self.voice and Riddle(self.voice, drafted.clues, order.style == "english")
        text, puzzle = (
            riddle.written(self._heading(), self._read) if riddle else self._board(drafted)
        )
        # A user's kind may write its clues, or read them, otherwise than it meant to.
        limit = 2 if order.rule_files and order.unique and not riddle else 1
        graded = self._finished(ask(services.Rung(self.rung, limit), puzzle, self._time_left()))
        if graded.found != 1:
            raise RequestError(f"this puzzle does not read back as unique; check the kind:\n{text}")
        rung = graded.rung
        if self.rung and rung != self.rung:
            return None
        width = order.size(self.kind)[1]
        changed = [divmod(place - 1, width) for place in drafted.changed if order.picture]
        solution = plain(graded.solutions[-1])
        generated = Generated(
            text,
            puzzle,
            solution,
            self.seed,
            GRADES[rung - 1] if rung else None,
            drafted.minimal == "true",
            tuple(f"r{row + 1}c{column + 1}" for row, column in changed),
            order.size_text(self.kind),
            riddle.answer(solution) if riddle else None,
            tuple(riddle.unread if riddle else ()),
        )
        return drafted.added, generated

    def _draft(self, number: int) -> Findings:
        order, theme = self.order, self.voice and self.voice.theme
        rows, columns = order.size(self.kind)
        categories = theme.categories if theme else ()
        service = services.Generate(
            seed=[self.kind.name, self.rung, *(c.name for c in categories), self.seed, number],
            attempt=number,
            rows=rows,
            columns=columns,
            level=order.relations,
            row="true" if theme and theme.row else "false",
            scales=[list(measure) for measure in self.voice.measures()] if self.voice else [],
            rung=self.rung or len(GRADES),
            symmetry=order.symmetry or "none",
            unique="true" if order.unique else "false",
            picture=order.cells(),
            words=order.word_list() if "words" in self.kind.options else [],
        )
        facts: list[Fact] = [("category", c.name, list(c.values)) for c in categories]
        facts += order.like._program.facts if order.like else ()
        findings = send(service, order.kind, facts, order.rule_files, self._time_left())
        for where, message in findings.problems:
            if isinstance(where, tuple) and where[0] == "source":
                raise InvalidPuzzleError([in_rule_file(where, message, order.rule_files)])
            raise RequestError(message)
        return self._finished(findings)

    def _heading(self) -> list[str]:
        order, title = self.order, self.voice and self.voice.theme.title
        paths = (relpath(path, order.folder or dirname(path)) for path, _ in order.rule_files)
        uses = [f"use {quoted(PurePath(path).as_posix())}" for path in paths]
        name = f"{self.kind.name} {quoted(title)}" if title else self.kind.name
        return [f"puzzle {name}", *uses, f"# seed {self.seed}", ""]

    def _read(self, text: str) -> Puzzle:
        lines = tuple(text_lines(text, "<generated>"))
        return read_puzzle(Source("<generated>", lines, self.order.rule_files), self._time_left())

    def _board(self, drafted: Findings) -> tuple[str, Puzzle]:
        clues = (written(decoded(formula)) for formula in drafted.clues)
        # The rules that are kept are written as they were read.
        kept = (
            {clue.line: clue.reading for clue in self.order.like.clues} if self.order.like else {}
        )
        new = [f for f in drafted.facts if f[0] != "clue" or list(f)[1] not in kept]
        lines = [*fact_lines(new), *[""] * bool(kept), *kept.values(), *clues]
        text = "\n".join([*self._heading(), *lines, ""])
        return text, self._read(text)
