"""Refusing to write over what a run reads, or over what the user has not given up."""

import io
import os
import stat
import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from .._errors import RequestError

# The options that name files to read.
INPUT_OPTIONS = (
    "files",
    "puzzle",
    "answer",
    "rules",
    "progress",
    "theme",
    "words",
    "picture",
    "like",
)


def named_inputs(options: Namespace) -> list[str]:
    given = [getattr(options, name, None) or [] for name in INPUT_OPTIONS]
    return [file for files in given for file in ([files] if isinstance(files, str) else files)]


def refuse_as_output(files: Iterable[str], options: Namespace) -> None:
    """Raise if the run would write to one of these, under any name or by redirection."""
    for file in files:
        identity = _identity(0 if file == "-" else file)
        for output in (getattr(options, "output", None), 1, 2):
            if identity and output and identity == _identity(output):
                where = {1: "standard output", 2: "standard error"}.get(output, output)
                what = "standard input" if file == "-" else f"the input {file}"
                raise RequestError(f"{where} is the same file as {what}; write to another file")


def refuse_to_overwrite(options: Namespace, alternative: str = "") -> None:
    if Path(options.output).is_file() and not options.force:
        raise RequestError(f"{options.output} exists; give --force to replace it{alternative}")


def keep_standard_input() -> None:
    """Take all of it now, so that it can be read twice, and whatever feeds it has finished."""
    import shutil
    import tempfile

    copy = tempfile.TemporaryFile()  # noqa: SIM115
    shutil.copyfileobj(sys.stdin.buffer, copy)
    copy.seek(0)
    sys.stdin = io.TextIOWrapper(copy)


def _identity(file: str | int) -> object:
    """The same for all names of one file, even of one yet to be made. None for a device."""
    try:
        found = os.stat(file)
    except OSError:
        return os.path.realpath(file) if isinstance(file, str) else None
    except ValueError:
        return None
    return (found.st_dev, found.st_ino) if stat.S_ISREG(found.st_mode) else None
