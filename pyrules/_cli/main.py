"""The entry point: it runs a command, and turns each way of ending into an exit status.

Python's own status for an uncaught exception is 1, which here means "no solution". So even
the imports are made where a fault is caught.
"""

import os
import sys

from .exits import FAULT, INTERRUPTED, INVALID, OUT_OF_TIME, PIPE_CLOSED

_OBJECTS_PER_COLLECTION = 20_000


def main() -> None:
    try:
        import gc
        import signal

        from .._interrupts import raise_if_interrupted, remember_interrupts

        remember_interrupts()
        # Reading makes many small objects and few cycles, so collecting often only costs time.
        gc.set_threshold(_OBJECTS_PER_COLLECTION)
        status = run(sys.argv[1:])
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        raise_if_interrupted()
    except KeyboardInterrupt:
        status = INTERRUPTED
    for descriptor, stream in enumerate((sys.stdout, sys.stderr), 1):
        try:
            stream.flush()
        except (OSError, AttributeError):
            # Python would flush again on its way out, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
    sys.exit(status)


def run(arguments: list[str]) -> int:
    """Run a command line and return its exit status."""
    try:
        return _run(arguments)
    except BrokenPipeError:
        return PIPE_CLOSED
    except Exception as error:
        return _report(error)


def _run(arguments: list[str]) -> int:
    from importlib import import_module

    from .arguments import parse_arguments
    from .overwriting import named_inputs, refuse_as_output
    from .streams import prepare_streams

    prepare_streams()
    options = parse_arguments(arguments)
    refuse_as_output(named_inputs(options), options)
    status: int = import_module(f"{__package__}.{options.module}").run(options)
    sys.stdout.flush()
    return status


def _report(error: Exception) -> int:
    status = OUT_OF_TIME if isinstance(error, MemoryError) else FAULT
    try:
        from .._errors import InvalidPuzzleError
        from .._report.diagnostics import diagnostic_text
        from .._report.style import Style
        from .faults import diagnosis

        style = Style.of(sys.stderr)
        if isinstance(error, InvalidPuzzleError):
            status, lines = INVALID, [diagnostic_text(e, "error", style) for e in error.errors]
        else:
            found = diagnosis(error)
            status, lines = found.exit, [f"pyrules: {style('red', 'error:')} {found.message}"]
        print(*lines, sep="\n", file=sys.stderr)
    except Exception:
        pass  # With no way to say what went wrong, the status must do.
    return status
