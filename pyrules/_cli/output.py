"""Where outcomes are written: standard output, or a file that holds only whole ones."""

import os
import stat
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache

from .._errors import RequestError
from .._interrupts import raise_if_interrupted
from .exits import FINE
from .outcomes import Outcome


def write_all(outcomes: Iterable[Outcome], options: Namespace, total: int | None = None) -> int:
    """Write each outcome as it comes, and return the highest exit status."""
    status, gap = FINE, ""
    with _writer(options) as write:
        for outcome in _with_progress(outcomes, options, total):
            raise_if_interrupted()
            status = max(status, outcome.status)
            if outcome.messages:
                print(outcome.messages, file=sys.stderr, flush=True)
            if outcome.output:
                write(f"{gap}{outcome.output}\n")
                gap = "" if options.json or getattr(options, "one_line_each", False) else "\n"
    return status


def print_whole(text: str) -> None:
    """Write to standard output. If that is a file, it gets all of the text or none."""
    stream = sys.stdout
    try:
        is_file = stat.S_ISREG(os.fstat(stream.fileno()).st_mode)
    except OSError:
        is_file = False
    # An encoding of wide units has a mark at the start of the file, which only the stream knows of.
    if is_file and "\n".encode(stream.encoding) == b"\n":
        stream.flush()
        data = text.replace("\n", os.linesep).encode(stream.encoding, stream.errors or "strict")
        _append(stream.fileno(), data)
    else:
        print(text, end="", flush=True)


@contextmanager
def _writer(options: Namespace) -> Iterator[Callable[[str], None]]:
    with ExitStack() as stack:
        # The file is opened at the first outcome, so that a refused request leaves it alone.
        @cache
        def descriptor() -> int:
            mode = "ab" if options.resume else "wb"
            return stack.enter_context(open(options.output, mode, buffering=0)).fileno()

        def write(text: str) -> None:
            try:
                if options.output:
                    _append(descriptor(), text.encode(errors="backslashreplace"))
                else:
                    print_whole(text)
            except BrokenPipeError:
                raise
            except OSError as error:
                can_resume = options.json and os.path.isfile(options.output or "")
                remedy = "; once that is mended, --resume goes on from here" * can_resume
                name = options.output or "standard output"
                raise RequestError(f"{name} cannot be written ({error.strerror}){remedy}") from None

        yield write


def _append(descriptor: int, data: bytes) -> None:
    """The system may take only a part, and refuse the rest; that part is then taken back."""
    written = 0
    try:
        while written < len(data):
            written += os.write(descriptor, memoryview(data)[written:])
    except OSError:
        with suppress(OSError):
            end = os.lseek(descriptor, 0, os.SEEK_CUR)
            if written and end == os.fstat(descriptor).st_size:
                os.ftruncate(descriptor, os.lseek(descriptor, end - written, os.SEEK_SET))
        raise


def _with_progress(
    outcomes: Iterable[Outcome], options: Namespace, total: int | None
) -> Iterable[Outcome]:
    """A bar is shown on a terminal, unless the outcomes themselves go there."""
    if not sys.stderr.isatty() or (sys.stdout.isatty() and not options.output):
        return outcomes
    from tqdm import tqdm

    return tqdm(outcomes, total=total, unit=" puzzles", delay=1, leave=False)
