"""Where outcomes are written: standard output, or a file that holds only whole ones."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from pathlib import Path

from .._errors import RequestError
from .._interrupts import raise_if_interrupted
from .exits import FINE
from .outcomes import Outcome


def already_done(options: Namespace) -> int:
    """How many lines a resumed run has written. A last line that was cut short is removed."""
    if options.resume and not (options.output and options.json):
        raise RequestError("--resume needs --json and -o FILE")
    if not options.output or not Path(options.output).exists():
        return 0
    if not options.resume:
        refuse_to_overwrite(options, ", or --resume to go on")
        return 0
    with open(options.output, "rb+") as file:
        count = size = 0
        for line in file:
            if not line.startswith(b'{"format": '[: len(line)]):
                raise RequestError(f"{options.output} is not the JSON of an earlier run")
            if line.endswith(b"\n"):
                count, size = count + 1, size + len(line)
        file.truncate(size)
    return count


def refuse_to_overwrite(options: Namespace, alternative: str = "") -> None:
    if Path(options.output).is_file() and not options.force:
        raise RequestError(f"{options.output} exists; give --force to replace it{alternative}")


def write_all(outcomes: Iterable[Outcome], options: Namespace, total: int | None = None) -> int:
    """Write each outcome as it comes, and return the highest exit status."""
    status, gap = FINE, ""
    write = _writer(options)
    for outcome in _with_progress(outcomes, options, total):
        raise_if_interrupted()
        status = max(status, outcome.status)
        if outcome.messages:
            print(outcome.messages, file=sys.stderr, flush=True)
        if outcome.output:
            write(f"{gap}{outcome.output}\n")
            gap = "" if options.json else "\n"
    return status


def _writer(options: Namespace) -> Callable[[str], object]:
    if not options.output:
        return lambda text: print(text, end="", flush=True)
    # The file is opened at the first outcome, so that a refused request leaves it alone.
    mode = "ab" if options.resume else "wb"

    def write(text: str) -> None:
        nonlocal mode
        with open(options.output, mode, buffering=0) as file:
            file.write(text.encode(errors="backslashreplace"))
        mode = "ab"

    return write


def _with_progress(
    outcomes: Iterable[Outcome], options: Namespace, total: int | None
) -> Iterable[Outcome]:
    """A bar is shown on a terminal, unless the outcomes themselves go there."""
    if not sys.stderr.isatty() or (sys.stdout.isatty() and not options.output):
        return outcomes
    from tqdm import tqdm

    return tqdm(outcomes, total=total, unit=" puzzles", delay=1, leave=False)
