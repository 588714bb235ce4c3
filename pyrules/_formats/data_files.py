"""Fetching the CSV files from which a program takes facts."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from .._syntax.source import SET_FILE, DataFile, Source
from .._syntax.statements import uncommented
from .._syntax.text import straight
from .files import read_text

_FACTS = re.compile(r'\bfacts\s+\w+\s+from\s*"([^"]*)"', re.IGNORECASE)


def data_files(source: Source, folder: Path | None) -> Iterator[DataFile]:
    """Each file that a line names. With no folder, none is read."""
    texts = (straight(uncommented(text)) for _, text in source.lines if "from" in text.lower())
    found = (_FACTS.search(text) or SET_FILE.search(text) for text in texts)
    for name in dict.fromkeys(match[1] for match in found if match):
        if folder is None:
            yield DataFile(name, fault="files are switched off here, so this one is not read")
            continue
        try:
            yield DataFile(name, os.path.abspath(folder / name), read_text(folder / name))
        except OSError as error:
            fault = f"{name} cannot be read ({error.strerror}); it should be beside the puzzle"
            yield DataFile(name, fault=fault)
        except ValueError as error:
            fault = f"{name} cannot be read ({error}); split it, or pass its rows from Python"
            yield DataFile(name, fault=fault)
