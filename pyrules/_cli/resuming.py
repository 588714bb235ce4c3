"""Going on with an interrupted file, once its lines are known to be this run's own."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import Generic, TypeVar

from .._errors import RequestError
from .._report.records import Record
from .outcomes import Outcome, outcome_of
from .overwriting import INPUT_OPTIONS

Job = TypeVar("Job")

_OPENING = b'{"format": '
# These say where and how much work is done, and not what comes of it.
_INCIDENTAL = {"command", "module", "json", "output", "force", "resume", "timeout", "jobs"}
_INCIDENTAL |= {"scheduler", "stats", "readings", "full", *INPUT_OPTIONS}
# For lines with no stamp: the keys that tell commands apart, and the values that must agree.
_MARKS = ["seed", "steps", "techniques", "hint", "prolog", "correct"]
_MARKS += ["redundant", "differences", "conflict_rules"]
_RESULTS = ("kind", "title", "status", "solutions", "count", "text", "correct", "right_cells")


@dataclass(frozen=True)
class Stamps(Generic[Job]):
    """What the record of a job shows of where it came from."""

    run: str
    inputs: Callable[[Job], object]
    """All that the job's result depends on besides the options, as JSON data."""
    identity: Callable[[Job], Record]
    """The keys by which its record names it."""

    def of(self, job: Job) -> Record:
        return {"job": f"{self.run}:{_digest(self.inputs(job))}"}


def run_stamp(options: Namespace, *ignored: str) -> str:
    """The command and its options. One that is off is left out, so that more can be added."""
    skipped = _INCIDENTAL.union(ignored)
    chosen = {name: v for name, v in vars(options).items() if v and name not in skipped}
    return f"{options.command}:{_digest(chosen)[:6]}"


def _digest(data: object) -> str:
    return sha256(json.dumps(data, sort_keys=True, default=vars).encode()).hexdigest()[:12]


def already_written(
    options: Namespace, jobs: Iterator[Job], stamps: Stamps[Job], redo: Callable[[Job], Outcome]
) -> Iterator[Outcome]:
    """Take a job for each line of the file, and yield its outcome, with nothing to print.

    The file is left alone unless every line fits. Then a last line that was cut short is removed.
    """
    if not options.resume or not Path(options.output).is_file():
        return
    size, is_ended, unstamped = 0, True, None
    with open(options.output, "rb") as file:
        for number, line in enumerate(file, 1):
            record = _record(line)
            if record is None and not line.endswith(b"\n") and _opens_record(line):
                break
            job = next(jobs, None)
            if misfit := _misfit(record, job, stamps):
                raise _refusal(options, number, misfit)
            assert record is not None and job is not None
            if "job" not in record and (unstamped is None or _is_finished(record)):
                unstamped = number, job, record
            size, is_ended = size + len(line), line.endswith(b"\n")
            yield replace(outcome_of(record, options), output="")
    if unstamped:
        _check_by_redoing(options, *unstamped, redo)
    os.truncate(options.output, size)
    if not is_ended:
        with open(options.output, "ab") as file:
            file.write(b"\n")


def _opens_record(line: bytes) -> bool:
    return _OPENING.startswith(line[: len(_OPENING)])


def _record(line: bytes) -> Record | None:
    try:
        return dict(json.loads(line)) if _opens_record(line) else None
    except (ValueError, RecursionError):
        return None


def _misfit(record: Record | None, job: Job | None, stamps: Stamps[Job]) -> str | None:
    if record is None:
        return "is not the JSON of an earlier run"
    if job is None:
        return "comes after the last puzzle of this run"
    wanted = stamps.of(job)["job"]
    if record.get("job") == wanted:
        return None
    command, _, rest = str(record.get("job", wanted)).partition(":")
    if not wanted.startswith(f"{command}:"):
        return f"was written by `pyrules {command}`"
    for key, value in stamps.identity(job).items():
        if record.get(key) != value:
            return f"has the {key} {record.get(key)}, where this run has {value}"
    if "job" not in record:
        return None
    if not rest.startswith(wanted.split(":")[1]):
        return "was made with other options"
    return "was made from other input, or from a file that has changed since"


def _is_finished(record: Record) -> bool:
    return not record.get("stopped") and record.get("status") not in ("timeout", "invalid")


def _check_by_redoing(
    options: Namespace, number: int, job: Job, old: Record, redo: Callable[[Job], Outcome]
) -> None:
    """Lines from before there were stamps can only be sampled."""

    def essence(record: Mapping[str, object]) -> object:
        return [key in record for key in _MARKS], [record.get(key) for key in _RESULTS]

    if not _is_finished(old):
        raise _refusal(options, number, "is from an earlier version, with no result to check it by")
    if essence(old) != essence(json.loads(redo(job).output)):
        raise _refusal(options, number, "is not what this command gives for that puzzle")
    note = f"{options.output} is from an earlier version, so only line {number} was checked in full"
    print(f"pyrules: warning: {note}", file=sys.stderr)


def _refusal(options: Namespace, number: int, misfit: str) -> RequestError:
    remedy = "give the command that began it, or write to another file"
    return RequestError(f"{options.output} cannot be resumed: line {number} {misfit}; {remedy}")
