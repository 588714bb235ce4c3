"""`pyrules render` and `play`."""

import json
import sys
import tempfile
import webbrowser
from argparse import Namespace
from functools import partial
from hashlib import sha256
from itertools import islice
from pathlib import Path

from .._bridge.requests import puzzle_budget
from .._cache import cache_folder, write_whole
from .._deadline import allowance
from .._errors import Diagnostic, InvalidPuzzleError, LimitError, RequestError
from .._reading.puzzle_text import read_puzzle
from .._report.records import FORMAT
from .._services.rendering import render_within
from .._syntax.source import Source
from .._workers import KillablePool
from .batch import inputs
from .exits import FINE
from .faults import loss
from .overwriting import refuse_to_overwrite


def run(options: Namespace) -> int:
    {"render": _render, "play": _play}[options.command](options)
    return FINE


def _render(options: Namespace) -> None:
    form = Path(options.output or "").suffix.lower().lstrip(".")
    if form not in ("svg", "pdf", "html"):
        raise RequestError("give -o and a file that ends in .svg, .pdf or .html")
    refuse_to_overwrite(options)
    _save(_drawn(options, form), Path(options.output), options)


def _play(options: Namespace) -> None:
    if options.output:
        refuse_to_overwrite(options)
    page = _drawn(options, "html")
    # A browser keeps progress by a file's name, so one puzzle always gets the same.
    folder = cache_folder() or Path(tempfile.mkdtemp())
    path = Path(options.output or folder / f"{sha256(page).hexdigest()[:16]}.html").resolve()
    _save(page, path, options)
    opened = webbrowser.open(path.as_uri())
    print(f"{'Opened' if opened else 'Open this in a browser:'} {path}", file=sys.stderr)


def _drawn(options: Namespace, form: str) -> bytes:
    found = list(islice(inputs(options), (options.number or 1) - 1, options.number))
    if not found:
        raise RequestError(f"there are fewer than {options.number} puzzles")
    errors = [e for s in found if isinstance(s, InvalidPuzzleError) for e in s.errors]
    if errors:
        raise InvalidPuzzleError(errors)
    sources = [source for source in found if isinstance(source, Source)]
    work = partial(_draw, sources, form, options)
    if not any(source.rule_files for source in sources):
        return work()
    with KillablePool(1, options.timeout and options.timeout * len(sources)) as pool:
        future = pool.submit(work)
        error = future.exception()
        if isinstance(error, OSError):
            raise LimitError(loss(error).message)
        return future.result()


def _draw(sources: list[Source], form: str, options: Namespace) -> bytes:
    timed = []
    errors: list[Diagnostic] = []
    for source in sources:
        try:
            with puzzle_budget(options.timeout):
                puzzle = read_puzzle(source, options.timeout, options.strict)
                timed.append((puzzle, allowance(options.timeout)))
        except InvalidPuzzleError as error:
            errors += error.errors
    if errors:
        raise InvalidPuzzleError(errors)
    chosen = {
        name: getattr(options, name) for name in ("paper", "per_page", "title") if name in options
    }
    return render_within(timed, form, options.solution, **chosen)


def _save(content: bytes, path: Path, options: Namespace) -> None:
    try:
        write_whole(path.resolve(), content)
    except OSError as error:
        raise RequestError(f"{path} cannot be written ({error.strerror})") from None
    if options.json:
        print(json.dumps({"format": FORMAT, "output": str(path)}))
