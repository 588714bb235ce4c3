"""Finding, listing and counting solutions."""

from collections.abc import Callable, Iterator
from typing import Any, cast, get_args

from .._bridge import services
from .._bridge.findings import Findings
from .._bridge.requests import ask
from .._errors import Diagnostic, RequestError
from .._layout import instance_parts
from .._limits import DEFAULT_SECONDS
from .._puzzle import Puzzle
from .._results import Answer, Engine, Result, Solution, Stats, Status
from .._terms import Compound, SolutionTerm
from .._wording import listed
from .asks import asked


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
    with `keep=1` as well, it counts them without storing them. With an objective or wishes,
    only the best solutions count, and `limit=1` stops as soon as one is proved to be so.
    """
    return solve_showing(None, puzzle, limit, keep, engine, timeout)


def solve_showing(
    show: Callable[[Solution], None] | None,
    puzzle: Puzzle,
    limit: int | None,
    keep: int | None,
    engine: Engine,
    timeout: float | None,
    progress: Callable[[float], None] | None = None,
) -> Result:
    """As `solve`. Each solution goes to `show` as it arrives, which counts towards the time.

    The objective of each that is the best so far goes to `progress`.
    """
    findings = _search(puzzle, engine, timeout, limit, 0, keep, _Listing(show, progress))
    result = result_of(puzzle, findings, engine)
    if show and result.solutions and not findings.solutions:
        show(result.solutions[0])
    return result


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
        findings = _search(puzzle, engine, timeout, max(1, seen * 2), seen, None, _Listing())
        page = _solutions(findings) if findings.optimal and not seen else findings.solutions
        yield from page
        seen += len(page)
        if findings.exhausted:
            return
        findings.require_finished(f"after {seen} solutions")


def _search(
    puzzle: Puzzle,
    engine: Engine,
    timeout: float | None,
    limit: int | None,
    skip: int,
    keep: int | None,
    listing: "_Listing",
) -> Findings:
    if any(number is not None and number < 1 for number in (limit, keep)):
        raise RequestError("limit and keep must be at least 1, or None for all")
    service = services.Solve(known_engine(engine), limit or 0, skip, keep or 0)
    return ask(service, puzzle, timeout, listing)


class _Listing(Findings):
    """Does the work for each solution while the search, and so its clock, still runs."""

    def __init__(
        self,
        show: Callable[[Solution], None] | None = None,
        progress: Callable[[float], None] | None = None,
    ) -> None:
        super().__init__()
        self._show, self._progress = show, progress

    def add(self, finding: Compound) -> None:
        if finding[0] == "solution":
            solution = plain(cast("SolutionTerm", finding[-1]))
            finding = ("solution", solution)
            if self._show:
                self._show(solution)
        elif finding[0] == "better":
            self.arguments["better"].clear()
        super().add(finding)
        if finding[0] == "better" and self._progress:
            self._progress(self.improvements[-1].objective)


def known_engine(engine: str) -> str:
    """Refuse an engine that does not exist."""
    if engine not in get_args(Engine):
        raise RequestError(f"the engine must be {listed(get_args(Engine), 'or')}, not {engine!r}")
    return engine


def result_of(puzzle: Puzzle, findings: Findings, engine: Engine = "auto") -> Result:
    """Gather what a search found."""
    found, exhausted = findings.found, findings.exhausted
    best = next(reversed(findings.improvements), None)
    status: Status
    if best:
        status, found = "optimal" if findings.optimal else "solved", max(found, 1)
    elif found > 1:
        status = "multiple"
    elif exhausted:
        status = "unique" if found else "none"
    else:
        status = "solved" if found else "timeout"

    warnings = list(puzzle.warnings)
    if status in ("none", "multiple"):
        warnings += puzzle._program.assumptions
    if engine == "kernel" and findings.engine == "clpfd":
        message = "the values range too widely for the kernel, so CLP(FD) was used"
        warnings.append(Diagnostic(puzzle.file, puzzle.line, 1, message))

    answers = best.answers if best and not findings.solutions else findings.answers
    settled = dict(answers)
    return Result(
        status=status,
        solutions=tuple(_solutions(findings)),
        count=found if exhausted else None,
        found=found,
        answers=tuple(_answer(puzzle, n, settled.get(n)) for n in range(len(puzzle.questions))),
        warnings=tuple(sorted(warnings, key=lambda warning: warning.line)),
        stats=_stats(puzzle, findings),
        stopped=findings.stopped,
        _puzzle=puzzle,
        objective=best.objective if best else None,
        broken=instance_parts(puzzle, best.broken) if best else (),
    )


def _answer(puzzle: Puzzle, number: int, found: list[Any] | None) -> Answer:
    question, outline = puzzle.questions[number], puzzle._program.outline
    if found is None:
        return Answer(question, None)
    if outline is None:
        return Answer(question, listed(found) or "nobody")
    return asked(question, outline.asks[number], outline, found)


def _solutions(findings: Findings) -> list[Solution]:
    """Those that were listed, or else the best so far."""
    terms = findings.solutions or [best.solution for best in findings.improvements[-1:]]
    return list(map(plain, terms))


def _stats(puzzle: Puzzle, findings: Findings) -> Stats:
    """The work behind some findings."""
    [(branches, conflicts)] = findings.efforts
    seconds = puzzle._program.read_seconds, findings.seconds
    return Stats(findings.engine, *seconds, branches, conflicts)


def plain(data: SolutionTerm) -> Solution:
    """A solution, with dicts for Prolog's objects."""
    if isinstance(data, tuple):
        if data[0] == "object":
            values = (v[1] == "true" if isinstance(v, tuple) else v for v in data[2])
            return dict(zip(data[1], values, strict=True))
        if data[0] == "objects":
            return [dict(zip(data[1], row, strict=True)) for row in data[2]]
    return data
