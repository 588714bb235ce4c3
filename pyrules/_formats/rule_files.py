"""Fetching the Prolog files that a puzzle uses."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from .._errors import InvalidPuzzleError
from .._syntax.ledger import Ledger
from .._syntax.source import Source, header_of
from .._syntax.text import Refusal
from .data_files import data_files
from .files import read_text


def with_rule_files(
    source: Source, folder: Path | None, extra: Sequence[tuple[str, str]]
) -> Source:
    """The source with the text of each file that it uses. With no folder, `use` is refused."""
    ledger = Ledger(source.file)
    files = dict(extra)
    for directive in filter(None, map(header_of, source.lines)):
        if directive.name != "use":
            continue
        with ledger.reading(directive.statement):
            if folder is None:
                raise Refusal("rule files are switched off here, so `use` is refused")
            path = os.path.abspath(folder / directive.arguments[0])
            try:
                files[path] = read_text(Path(path))
            except (OSError, ValueError) as error:
                reason = getattr(error, "strerror", None) or error
                message = f"{directive.arguments[0]} cannot be read ({reason})"
                raise Refusal(f"{message}; it should be beside the puzzle", 4) from None
    if ledger.errors:
        raise InvalidPuzzleError(source.located(ledger.errors))
    return replace(
        source, rule_files=tuple(files.items()), data_files=(*data_files(source, folder),)
    )
