"""Running a command over every puzzle of some files."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain, islice
from typing import TypeVar

from .._bridge.requests import puzzle_budget
from .._errors import Diagnostic, InvalidPuzzleError, LimitError, RequestError, SetupError
from .._loading import file_sources, read_rules
from .._puzzle import Puzzle
from .._report.diagnostics import diagnostic_text
from .._report.records import Record, failure_record
from .._report.solving import Paragraph, heading, joined, readings
from .._report.style import Style
from .._syntax.puzzle_text import Source, read_puzzle
from .._workers import KillablePool, dask_cluster, in_order, patience
from .exits import OF_STATUS
from .output import Outcome, already_done, write_all

Job = TypeVar("Job")
Input = Source | InvalidPuzzleError


@dataclass(frozen=True)
class Report:
    """What a command has to say about one puzzle. Only the form that is asked for is made."""

    status: int
    record: Callable[[], Record]
    paragraphs: Callable[[Style], Iterable[Paragraph]]
    warnings: Iterable[Diagnostic] = ()
    headed: bool = True
    score: tuple[int, ...] = ()


Command = Callable[[Puzzle, Namespace], Report]


@dataclass(frozen=True)
class Setting:
    """All that a worker needs besides the puzzle."""

    command: Command
    options: Namespace
    output: Style
    messages: Style
    several: bool


def inputs(options: Namespace) -> Iterator[Input]:
    """The puzzles of the files on the command line."""
    if options.rules and options.no_rules:
        raise RequestError("--rules and --no-rules contradict each other; drop one")
    rules = read_rules(options.rules)
    for file in options.files:
        yield from file_sources(file, rules, not options.no_rules)


def run_batch(
    command: Command,
    options: Namespace,
    sources: Iterator[Input] | None = None,
    observe: Callable[[Outcome], Outcome] | None = None,
) -> int:
    """Print a report for each puzzle, in order, and return the highest exit status."""
    sources = inputs(options) if sources is None else sources
    sources = islice(sources, already_done(options), None)
    first = list(islice(sources, 2))
    style = Style() if options.output else Style.of(sys.stdout)
    setting = Setting(command, options, style, Style.of(sys.stderr), len(first) > 1)
    work, lost = partial(process, setting), partial(_lost, setting)
    outcomes = distributed(work, chain(first, sources), options, _has_rules, lost)
    return write_all(map(observe, outcomes) if observe else outcomes, options)


def distributed(
    work: Callable[[Job], Outcome],
    jobs: Iterable[Job],
    options: Namespace,
    is_risky: Callable[[Job], bool],
    lost: Callable[[Job, BaseException], Outcome],
) -> Iterator[Outcome]:
    """Each job's outcome. With one job at a time, only those with a user's code get a worker."""
    with ExitStack() as stack:

        @cache
        def pool() -> Executor:
            if options.scheduler:
                return stack.enter_context(dask_cluster(options.scheduler))
            return stack.enter_context(KillablePool(options.jobs, options.timeout))

        def executor_for(job: Job) -> Executor | None:
            return pool() if options.jobs > 1 or options.scheduler or is_risky(job) else None

        # A cluster's worker cannot be killed from here, so its job is given up instead.
        wait = patience(options.timeout) if options.scheduler else None
        ahead = max(16 * options.jobs, 256 if options.scheduler else 0)
        yield from in_order(work, jobs, executor_for, lost, ahead, wait and 2 * wait)


def _has_rules(source: Input) -> bool:
    return isinstance(source, Source) and bool(source.rule_files)


def process(setting: Setting, source: Input) -> Outcome:
    """Read one puzzle and run the command on it."""
    options = setting.options
    if isinstance(source, InvalidPuzzleError):
        return failure(setting, source.errors[0].file, "invalid", source)
    try:
        with puzzle_budget(options.timeout):
            puzzle = read_puzzle(source, options.timeout, options.strict)
            own = Namespace(**vars(options), answer_given=source.answer, style=setting.output)
            report = setting.command(puzzle, own)
    except InvalidPuzzleError as error:
        return failure(setting, source.file, "invalid", error)
    except (LimitError, RequestError) as error:
        status = "timeout" if isinstance(error, LimitError) else "invalid"
        return failure(setting, source.file, status, _at_start(source, str(error)))
    if options.json:
        return Outcome(report.status, json.dumps(report.record()), score=report.score)
    style = setting.output
    title = heading(puzzle, style, setting.several) if report.headed else []
    text = joined([title, *report.paragraphs(style)])
    warnings = (diagnostic_text(w, "warning", setting.messages) for w in report.warnings)
    return Outcome(report.status, text, "\n".join(warnings), report.score)


def failure(setting: Setting, file: str, status: str, error: InvalidPuzzleError) -> Outcome:
    """The outcome for a puzzle that the command could do nothing with."""
    outcome = Outcome(OF_STATUS[status])
    if setting.options.json:
        return replace(outcome, output=json.dumps(failure_record(file, status, error)))
    shown = readings(error.clues, setting.output) if getattr(setting.options, "readings", 0) else []
    messages = (diagnostic_text(fault, "error", setting.messages) for fault in error.errors)
    return replace(outcome, output=joined([shown]), messages="\n".join(messages))


def _at_start(source: Source, message: str) -> InvalidPuzzleError:
    return InvalidPuzzleError([Diagnostic(source.file, source.lines[0].number, 1, message)])


def _lost(setting: Setting, source: Input, error: BaseException) -> Outcome:
    if isinstance(source, InvalidPuzzleError):
        return process(setting, source)
    return failure(setting, source.file, "timeout", _at_start(source, loss(error)))


def loss(error: BaseException) -> str:
    """Why a worker gave no answer. Nothing is then known about its puzzle."""
    if isinstance(error, SetupError):
        raise error
    if isinstance(error, TimeoutError):
        return "time ran out and the work would not stop, so it was given up"
    return f"the process that worked on this puzzle died ({error})"
