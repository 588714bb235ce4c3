"""The SAT solver, as prolog/engine/sat/minicard.pl calls it.

This uses python-sat's C module directly, which is why its version is pinned. The public
wrapper takes five times as long to load, and its handler for Ctrl-C leaves SIGINT blocked.
"""

import threading

import pysolvers

_WORK = "decisions", "conflicts", "propagations"


class Solver:
    """One Minicard, which keeps what it has learnt until it is closed."""

    def __init__(self) -> None:
        self._solver = pysolvers.minicard_new()
        self._work = pysolvers.minicard_acc_stats(self._solver)

    def close(self) -> None:
        """Free the memory. If a limit lands inside a call, janus never lets go of this object."""
        solver, self._solver = self._solver, None
        pysolvers.minicard_del(solver)

    def add(self, clauses: list[list[int]]) -> None:
        """Add clauses. One that starts with 0 is `[0, most, *literals]`."""
        solver, add_clause = self._solver, pysolvers.minicard_add_cl
        for clause in clauses:
            if clause[0]:
                add_clause(solver, clause)
            else:
                pysolvers.minicard_add_am(solver, clause[2:], clause[1])

    def prefer(self, literals: list[int]) -> None:
        """Try these literals first, in this order."""
        pysolvers.minicard_setphases(self._solver, literals)
        ranks = {abs(literal): 1 / rank for rank, literal in enumerate(literals, 1)}
        pysolvers.minicard_setacts(self._solver, ranks)

    def solve(
        self, assumed: list[int], conflicts: int, propagations: int, seconds: float | str
    ) -> list[object]:
        """The verdict, its model or core, and the decisions, conflicts and propagations made."""
        solver = self._solver
        pysolvers.minicard_cbudget(solver, conflicts)
        pysolvers.minicard_pbudget(solver, propagations)
        if isinstance(seconds, str):
            satisfiable = self._run(assumed)
        else:
            satisfiable = self._run_until(assumed, seconds)
        before, self._work = self._work, pysolvers.minicard_acc_stats(solver)
        if satisfiable is None:
            reply = ["unknown", []]
        elif satisfiable:
            reply = ["model", pysolvers.minicard_model(solver)]
        else:
            reply = ["core", pysolvers.minicard_core(solver) or []]
        return [*reply, *(self._work[name] - before[name] for name in _WORK)]

    def _run(self, assumed: list[int]) -> bool | None:
        # No signal handler of its own, and other threads may run meanwhile.
        return pysolvers.minicard_solve_lim(self._solver, assumed, 0, 1)  # type: ignore[no-any-return]

    def _run_until(self, assumed: list[int], seconds: float) -> bool | None:
        timer = threading.Timer(seconds, pysolvers.minicard_interrupt, [self._solver])
        try:
            timer.start()
            return self._run(assumed)
        finally:
            timer.cancel()
            timer.join()
            pysolvers.minicard_clearint(self._solver)
