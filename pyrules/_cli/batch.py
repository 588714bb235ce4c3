"""Running a command over every puzzle of some files."""

import os
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain, islice
from typing import TypeVar

from .. import _limits
from .._bridge.requests import puzzle_budget
from .._errors import Diagnostic, InvalidPuzzleError, RequestError
from .._formats.members import Found
from .._loading import file_sources, read_rules
from .._puzzle import Puzzle
from .._reading.puzzle_text import read_puzzle
from .._report.diagnostics import diagnostic_text
from .._report.records import Record, failure_record
from .._report.solving import Paragraph, heading, joined, readings
from .._report.style import Style
from .._syntax.source import Source
from .._workers import KillablePool, in_order, patience
from .faults import OF_THE_MACHINE, Diagnosis, diagnosis, loss
from .outcomes import Outcome, outcome_of
from .output import write_all
from .overwriting import keep_standard_input, named_inputs, refuse_as_output, refuse_to_overwrite
from .resuming import Stamps, already_written, run_stamp

Job = TypeVar("Job")


@dataclass(frozen=True)
class Report:
    """What a command has to say about one puzzle. The text is made only if it is asked for."""

    record: Record
    paragraphs: Callable[[Style], Iterable[Paragraph]]
    warnings: Iterable[Diagnostic] = ()
    headed: bool = True
    notes: Iterable[str] = ()
    """Lines for standard error."""


Command = Callable[[Puzzle, Namespace], Report]


@dataclass(frozen=True)
class Setting:
    """All that a worker needs besides the puzzle."""

    command: Command
    options: Namespace
    output: Style
    messages: Style
    several: bool
    stamps: Stamps[Found]


def inputs(options: Namespace) -> Iterator[Found]:
    """The puzzles of the files on the command line."""
    if options.rules and options.no_rules:
        raise RequestError("--rules and --no-rules contradict each other; drop one")
    if options.force and os.path.isfile(options.output or ""):
        _read_before_replacing(options)
    yield from _sources(options.files, options)


def _sources(files: Iterable[str], options: Namespace) -> Iterator[Found]:
    rules = read_rules(options.rules)
    for file in files:
        for source in file_sources(file, rules, not options.no_rules):
            if isinstance(source, Source):
                refuse_as_output((path for path, _ in source.rule_files), options)
                refuse_as_output((data.path for data in source.data_files if data.path), options)
            yield source


def _read_before_replacing(options: Namespace) -> None:
    """The output may be what feeds a pipe, or a rule file that only a late puzzle uses."""
    is_piped = "-" in named_inputs(options) and not sys.stdin.isatty()
    if is_piped:
        keep_standard_input()
    if os.path.getsize(options.output) <= _limits.PUZZLE_CHARACTERS:
        files = [f for f in options.files if (is_piped if f == "-" else os.path.isfile(f))]
        deque(_sources(files, options), 0)
    if is_piped:
        sys.stdin.buffer.seek(0)


def run_batch(
    command: Command,
    options: Namespace,
    sources: Iterator[Found] | None = None,
    observe: Callable[[Outcome], Outcome] | None = None,
) -> int:
    """Print a report for each puzzle, in order, and return the highest exit status."""
    sources = inputs(options) if sources is None else sources
    first = list(islice(sources, 2))
    style = Style() if options.output else Style.of(sys.stdout)
    stamps: Stamps[Found] = Stamps(run_stamp(options), _content, _identity)
    setting = Setting(command, options, style, Style.of(sys.stderr), len(first) > 1, stamps)
    work, lost = partial(process, setting), partial(_lost, setting)
    outcomes = all_outcomes(work, chain(first, sources), options, stamps, _has_rules, lost)
    return write_all(map(observe, outcomes) if observe else outcomes, options)


def _content(source: Found) -> object:
    if isinstance(source, InvalidPuzzleError):
        return [error.line for error in source.errors]
    rules = [text for _, text in source.rule_files] + [data.text for data in source.data_files]
    return [line.text for line in source.lines], rules, source.answer


def _identity(source: Found) -> Record:
    return {"file": source.file if isinstance(source, Source) else source.errors[0].file}


def all_outcomes(
    work: Callable[[Job], Outcome],
    jobs: Iterator[Job],
    options: Namespace,
    stamps: Stamps[Job],
    is_risky: Callable[[Job], bool],
    lost: Callable[[Job, BaseException], Outcome],
) -> Iterator[Outcome]:
    """Each job's outcome: first those that a resumed file holds, and then the new ones."""
    if options.resume and not (options.output and options.json):
        raise RequestError("--resume needs --json and -o FILE")
    if options.output and not options.resume:
        refuse_to_overwrite(options, ", or --resume to go on")

    def redo(job: Job) -> Outcome:
        [outcome] = _distributed(work, [job], options, is_risky, lost)
        return outcome

    yield from already_written(options, jobs, stamps, redo)
    yield from _distributed(work, jobs, options, is_risky, lost)


def _distributed(
    work: Callable[[Job], Outcome],
    jobs: Iterable[Job],
    options: Namespace,
    is_risky: Callable[[Job], bool],
    lost: Callable[[Job, BaseException], Outcome],
) -> Iterator[Outcome]:
    """Each job's outcome. With one job at a time, only those with a user's code get a worker."""
    if options.scheduler:
        from .._cluster import Cluster

        with Cluster(options.scheduler) as cluster:
            # A cluster's worker cannot be killed from here, so its job is given up instead.
            wait, ahead = patience(options.timeout), max(16 * options.jobs, 256)
            yield from in_order(
                work,
                jobs,
                lambda _: cluster,
                lost,
                ahead,
                wait and 2 * wait,
                cluster.require_working,
            )
        return
    with ExitStack() as stack:

        @cache
        def pool() -> Executor:
            return stack.enter_context(KillablePool(options.jobs, options.timeout))

        def executor_for(job: Job) -> Executor | None:
            return pool() if options.jobs > 1 or is_risky(job) else None

        yield from in_order(work, jobs, executor_for, lost, 16 * options.jobs)


def _has_rules(source: Found) -> bool:
    return isinstance(source, Source) and bool(source.rule_files)


def process(setting: Setting, source: Found) -> Outcome:
    """Read one puzzle and run the command on it. A fault costs no other puzzle."""
    if isinstance(source, InvalidPuzzleError):
        return _failure(setting, source, source)
    try:
        with puzzle_budget(setting.options.timeout):
            return _reported(setting, source)
    except InvalidPuzzleError as error:
        located = source.located(error.errors)
        error = InvalidPuzzleError(located, error.kind, error.title, error.clues)
        return _failure(setting, source, error)
    except OF_THE_MACHINE:
        raise
    except Exception as error:
        return _without_result(setting, source, diagnosis(error))


def _reported(setting: Setting, source: Source) -> Outcome:
    options, style = setting.options, setting.output
    puzzle = read_puzzle(source, options.timeout, options.strict)
    own = Namespace(**vars(options), answer_given=source.answer, style=style)
    report = setting.command(puzzle, own)
    if options.json:
        return outcome_of(report.record | setting.stamps.of(source), options)
    title = heading(puzzle, style, setting.several) if report.headed else []
    text = joined([title, *report.paragraphs(style)])
    warnings = (diagnostic_text(w, "warning", setting.messages) for w in report.warnings)
    return outcome_of(report.record, options, text, "\n".join([*warnings, *report.notes]))


def _failure(
    setting: Setting,
    source: Found,
    error: InvalidPuzzleError,
    status: str = "invalid",
    stopped: str | None = None,
) -> Outcome:
    """The outcome for a puzzle that the command could do nothing with."""
    options = setting.options
    record = failure_record(_identity(source)["file"], status, error) | {"stopped": stopped}
    if options.json:
        return outcome_of(record | setting.stamps.of(source), options)
    shown = readings(error.clues, setting.output) if getattr(options, "readings", False) else []
    messages = (diagnostic_text(fault, "error", setting.messages) for fault in error.errors)
    return outcome_of(record, options, joined([shown]), "\n".join(messages))


def _without_result(setting: Setting, source: Source, why: Diagnosis) -> Outcome:
    line = source.set_line or source.lines[0].number
    error = InvalidPuzzleError([Diagnostic(source.file, line, 1, why.message)])
    return _failure(setting, source, error, why.status, why.stopped)


def _lost(setting: Setting, source: Found, error: BaseException) -> Outcome:
    if isinstance(source, InvalidPuzzleError):
        return process(setting, source)
    return _without_result(setting, source, loss(error))
