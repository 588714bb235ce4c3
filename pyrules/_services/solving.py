"""Finding, listing and counting solutions."""

from collections.abc import Callable, Iterator
from typing import Any, get_args

from .._bridge import services
from .._bridge.requests import Findings, ask
from .._errors import Diagnostic, RequestError
from .._limits import DEFAULT_SECONDS
from .._puzzle import Puzzle, Term
from .._results import Answer, Engine, Result, Solution, Stats, Status
from .._wording import listed


def solve(
    puzzle: Puzzle,
    *,
    limit: int | None = 2,
    keep: int | None = None,
    engine: Engine = "auto",
    timeout: float | None = DEFAULT_SECONDS,
) -> Result:
    """Search until `limit` solutions are found, and return the first `keep` of them.

    The default finds a solution and looks for a second. `limit=None` finds all;
    with `keep=1` as well, it counts them without storing them.
    """
    return solve_showing(None, puzzle, limit, keep, engine, timeout)


def solve_showing(
    show: Callable[[Solution], None] | None,
    puzzle: Puzzle,
    limit: int | None,
    keep: int | None,
    engine: Engine,
    timeout: float | None,
) -> Result:
    """As `solve`. Each solution goes to `show` as it arrives, which counts towards the time."""
    return result_of(puzzle, _search(puzzle, engine, timeout, limit, 0, keep, show), engine)


def solutions(
    puzzle: Puzzle, *, engine: Engine = "auto", timeout: float | None = DEFAULT_SECONDS
) -> Iterator[Solution]:
    """Yield every solution, searching only as far as is asked for.

    Raises LimitError if `timeout` runs out on the way to the next ones.
    """
    # The order of the search is fixed, so it can be run again for a page twice as long.
    # No Prolog state is then held between pages, and any thread may take the next.
    seen = 0
    while True:
        findings = _search(puzzle, engine, timeout, max(1, seen * 2), seen, None)
        page = findings.each("solution")
        yield from page
        seen += len(page)
        if "exhausted" in findings:
            return
        findings.require_finished(f"after {seen} solutions")


def _search(
    puzzle: Puzzle,
    engine: Engine,
    timeout: float | None,
    limit: int | None,
    skip: int,
    keep: int | None,
    show: Callable[[Solution], None] | None = None,
) -> Findings:
    if any(number is not None and number < 1 for number in (limit, keep)):
        raise RequestError("limit and keep must be at least 1, or None for all")
    service = services.Solve(known_engine(engine), limit or 0, skip, keep or 0)
    return ask(service, puzzle, timeout, _Listing(show))


class _Listing(Findings):
    """Does the work for each solution while the search, and so its clock, still runs."""

    def __init__(self, show: Callable[[Solution], None] | None) -> None:
        super().__init__()
        self._show = show

    def add(self, term: Term) -> None:
        if term[0] == "solution":
            term = ("solution", plain(term[1]))
            if self._show:
                self._show(term[1])
        super().add(term)


def known_engine(engine: str) -> str:
    """Refuse an engine that does not exist."""
    if engine not in get_args(Engine):
        raise RequestError(f"the engine must be {listed(get_args(Engine), 'or')}, not {engine!r}")
    return engine


def result_of(puzzle: Puzzle, findings: Findings, engine: Engine = "auto") -> Result:
    """Gather what a search found."""
    found: int = findings.last("found", 0)
    exhausted = "exhausted" in findings
    status: Status
    if found > 1:
        status = "multiple"
    elif exhausted:
        status = "unique" if found else "none"
    else:
        status = "solved" if found else "timeout"

    warnings = list(puzzle.warnings)
    if status in ("none", "multiple"):
        warnings += puzzle._program.assumptions
    if engine == "kernel" and findings.last("engine") == "clpfd":
        message = "the values range too widely for the kernel, so CLP(FD) was used"
        warnings.append(Diagnostic(puzzle.file, puzzle.line, 1, message))

    settled = {number: listed(values) or "nobody" for number, values in findings.all("answer")}
    return Result(
        status=status,
        solutions=tuple(map(plain, findings.each("solution"))),
        count=found if exhausted else None,
        found=found,
        answers=tuple(Answer(text, settled.get(n)) for n, text in enumerate(puzzle.questions)),
        warnings=tuple(sorted(warnings, key=lambda warning: warning.line)),
        stats=stats_of(puzzle, findings),
        stopped=findings.last("stopped"),
        _puzzle=puzzle,
    )


def stats_of(puzzle: Puzzle, findings: Findings) -> Stats:
    """The work behind some findings."""
    [(branches, conflicts)] = findings.all("effort")
    seconds = puzzle._program.read_seconds, findings.seconds
    return Stats(findings.last("engine"), *seconds, branches, conflicts)


def plain(data: Any) -> Solution:
    """A solution, with dicts for Prolog's objects."""
    match data:
        case tuple(("object", keys, values)):
            return dict(zip(keys, values, strict=True))
        case tuple(("objects", keys, rows)):
            return [dict(zip(keys, row, strict=True)) for row in rows]
    return data
