"""The entry point: it runs a command, and turns each way of ending into an exit status."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from .._errors import InvalidPuzzleError, LimitError, PyrulesError
from .._report.diagnostics import diagnostic_text
from .._report.style import Style
from .arguments import parse_arguments
from .exits import INTERRUPTED, INVALID, OUT_OF_TIME, PIPE_CLOSED


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    sys.exit(run(sys.argv[1:]))


def run(arguments: Sequence[str]) -> int:
    """Run a command line and return its exit status."""
    style = Style.of(sys.stderr)
    try:
        options = parse_arguments(arguments)
        status: int = import_module(f"{__package__}.{options.module}").run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python would flush again on its way out, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except InvalidPuzzleError as error:
        for diagnostic in error.errors:
            print(diagnostic_text(diagnostic, "error", style), file=sys.stderr)
        return INVALID
    except (PyrulesError, OSError) as error:
        print(f"pyrules: {style('red', 'error:')} {error}", file=sys.stderr)
        return OUT_OF_TIME if isinstance(error, LimitError) else INVALID
    return status
