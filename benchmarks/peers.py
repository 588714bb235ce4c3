"""Running CP-SAT and clingo."""

from collections.abc import Sequence
from typing import Any

import clingo
from ortools.sat.python import cp_model

Values = tuple[int, ...]


class _Collector(cp_model.CpSolverSolutionCallback):
    def __init__(self, variables: Sequence[Any], limit: int | None) -> None:
        super().__init__()
        self.variables, self.limit = variables, limit
        self.found: list[Values] = []

    def on_solution_callback(self) -> None:
        self.found.append(tuple(self.value(variable) for variable in self.variables))
        if len(self.found) == self.limit:
            self.stop_search()


def cp_sat(
    model: cp_model.CpModel, variables: Sequence[Any], limit: int | None, seconds: float
) -> list[Values] | None:
    """Up to `limit` solutions on one worker, or None if time ran out."""
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = seconds
    solver.parameters.enumerate_all_solutions = limit != 1
    collector = _Collector(variables, limit)
    status = solver.solve(model, collector)
    done = len(collector.found) == limit or status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return collector.found if done else None


def answer_sets(program: str, limit: int | None, seconds: float) -> list[Values] | None:
    """Up to `limit` solutions, read from the atoms v(Variable, Value); or None."""
    control = clingo.Control([str(limit or 0), "--warn=none"])
    control.add("base", [], program + "\n#show v/2.")
    control.ground([("base", [])])
    found: list[Values] = []

    def collect(model: clingo.Model) -> None:
        # When counting, reading every model would cost more than finding it.
        atoms = model.symbols(shown=True) if limit or not found else []
        found.append(tuple(v.number for _, v in sorted(atom.arguments for atom in atoms)))

    with control.solve(on_model=collect, async_=True) as handle:
        return found if handle.wait(seconds) else None
