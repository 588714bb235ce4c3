"""CP-SAT on one worker, with a model for each kind."""

import time
from collections.abc import Callable, Iterator, Sequence
from itertools import permutations, product
from typing import Any

from ortools.sat.python import cp_model
from ortools.sat.python.cp_model import CpModel, Domain

from .problems import (
    Problem,
    Values,
    arrows_of,
    beside,
    board_of,
    cages_of,
    grid_clues,
    grid_indices,
    headed_lines,
    letter_weights,
    magic_lines,
    parts_of,
    repeats_of,
    runs_of,
    sudoku_units,
)

Modelled = tuple[CpModel, list[Any]]
Cuts = Callable[[Values], Iterator[list[Any]]]
"""Clauses that these values break, and that no solution does."""


def solve(puzzle: Problem, limit: int | None, seconds: float) -> list[Values] | None:
    model, variables, *cuts = globals()[puzzle.kind.replace("-", "_")](puzzle)
    return (one_by_one if cuts else solutions)(model, variables, *cuts, limit, seconds)


class _Collector(cp_model.CpSolverSolutionCallback):
    def __init__(self, variables: Sequence[Any], limit: int | None) -> None:
        super().__init__()
        self.variables, self.limit = variables, limit
        self.found: list[Values] = []

    def on_solution_callback(self) -> None:
        self.found.append(tuple(self.value(variable) for variable in self.variables))
        if len(self.found) == self.limit:
            self.stop_search()


def solutions(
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


def one_by_one(
    model: CpModel, truths: Sequence[Any], cuts: Cuts, limit: int | None, seconds: float
) -> list[Values] | None:
    """As `solutions`, but it solves again after each solution, and each round of cuts."""
    solver, end = cp_model.CpSolver(), time.monotonic() + seconds
    solver.parameters.num_workers = 1
    found: list[Values] = []
    while len(found) != limit:
        solver.parameters.max_time_in_seconds = max(0, end - time.monotonic())
        if (status := solver.solve(model)) != cp_model.OPTIMAL:
            return found if status == cp_model.INFEASIBLE else None
        values = tuple(map(solver.value, truths))
        if not (clauses := list(cuts(values))):
            found.append(values)
            clauses = [[~x if value else x for x, value in zip(truths, values, strict=True)]]
        for clause in clauses:
            model.add_bool_or(clause)
    return found


def logic_grid(puzzle: Problem) -> Modelled:
    model = CpModel()
    n = len(puzzle.categories[0][1])
    position = {value: model.new_int_var(1, n, "") for value in grid_indices(puzzle)}
    variables = list(position.values())
    for start in range(0, len(variables), n):
        model.add_all_different(variables[start : start + n])
    for number, variable in enumerate([] if puzzle.fact("row") else variables[:n], 1):
        model.add(variable == number)
    for clue in grid_clues(puzzle):
        post(model, clue, position, n)
    return model, variables


def post(model: CpModel, clue: Any, position: dict[Any, Any], n: int) -> None:
    name, *arguments = clue
    if name in ("or", "xor"):
        truths = []
        for relation, a, b in arguments[0] if name == "or" else arguments:
            equal = model.new_bool_var("")
            model.add(position[a] == position[b]).only_enforce_if(equal)
            model.add(position[a] != position[b]).only_enforce_if(~equal)
            truths.append(equal if relation == "same" else ~equal)
        (model.add_bool_or if name == "or" else model.add_exactly_one)(truths)
        return
    a, b, c = [*(position[value] for value in arguments), 0, 0][:3]
    if name in ("just_between", "somewhere_between"):
        rising = model.new_bool_var("")
        for low, high, truth in ((b, c, rising), (c, b, ~rising)):
            gaps = Domain(1, 1 if name == "just_between" else n)
            model.add_linear_expression_in_domain(a - low, gaps).only_enforce_if(truth)
            model.add_linear_expression_in_domain(high - a, gaps).only_enforce_if(truth)
        return
    # Every other relation restricts a - b, where b is 0 for a relation of one value.
    every = range(-n, n + 1)
    allowed = {
        "same": [0],
        "differ": [d for d in every if d],
        "just_left": [-1],
        "just_right": [1],
        "far_left": [1],
        "far_right": [n],
        "middle": [(n + 1) // 2],
        "beside": [-1, 1],
        "at_an_end": [1, n],
        "left": every[:n],
        "right": every[n + 1 :],
        "not_left": every[n:],
        "not_right": every[: n + 1],
    }.get(name) or [d for d in every if d % 2 == (name in ("odd", "other_parity"))]
    model.add_linear_expression_in_domain(a - b, Domain.from_values(list(allowed)))


def _cells(model: CpModel, board: list[list[Any]], high: int) -> list[Any]:
    tokens = [0 if token == "." else token for row in board for token in row]
    return [model.new_int_var(token or 1, token or high, "") for token in tokens]


def sudoku(puzzle: Problem) -> Modelled:
    model, board = CpModel(), board_of(puzzle)
    cells = _cells(model, board, len(board))
    for unit in sudoku_units(len(board)):
        model.add_all_different(cells[i] for i in unit)
    for cage, total in cages_of(puzzle, len(board)):
        model.add_all_different(cells[i] for i in cage)
        model.add(sum(cells[i] for i in cage) == total)
    return model, cells


def maths(puzzle: Problem) -> Modelled:
    model, (board, lines) = CpModel(), headed_lines(puzzle)
    cells = _cells(model, board, 9)
    for cell in cells[len(board) + 1 :: len(board) + 1]:
        model.add(cell == cells[0])
    for line, sets in lines:
        tuples = [order for digits in sets for order in permutations(digits)]
        model.add_allowed_assignments([cells[i] for i in line], tuples)
    return model, cells


def cryptarithm(puzzle: Problem) -> Modelled:
    model, weights = CpModel(), letter_weights(puzzle)
    digits = [model.new_int_var(least, 9, "") for _, least in weights]
    model.add_all_different(digits)
    model.add(sum(w * digit for (w, _), digit in zip(weights, digits, strict=True)) == 0)
    return model, digits


def arrows(puzzle: Problem) -> Modelled:
    model, (ways, counts) = CpModel(), arrows_of(puzzle)
    points = [{way: model.new_bool_var("") for way in own} for own in ways]
    for own in points:
        model.add_exactly_one(own.values())
    for number, hits in counts:
        model.add(sum(points[arrow].get(way, 0) for arrow, way in hits) == number)
    return model, [sum(way * chosen for way, chosen in own.items()) for own in points]


def nonogram(puzzle: Problem) -> Modelled:
    model, (size, lines) = CpModel(), runs_of(puzzle)
    cells = [model.new_bool_var("") for _ in range(size)]
    for line, runs in lines:
        states = [0, *(cell for run in runs for cell in [*[1] * run, 0])]
        arcs = [(n, 0, n) for n, cell in enumerate(states) if not cell]
        arcs += [(n - 1, cell, n) for n, cell in enumerate(states) if n]
        finals = [len(states) - 1, max(len(states) - 2, 0)]
        model.add_automaton([cells[i] for i in line], 0, finals, arcs)
    return model, cells


def queens(puzzle: Problem) -> Modelled:
    model, n = CpModel(), len(board_of(puzzle))
    queens = [model.new_int_var(1, n, "") for _ in range(n)]
    for slope in (-1, 0, 1):
        model.add_all_different(queen + slope * row for row, queen in enumerate(queens))
    return model, queens


def magic_square(puzzle: Problem) -> Modelled:
    model, n = CpModel(), len(board_of(puzzle))
    cells = _cells(model, board_of(puzzle), n * n)
    model.add_all_different(cells)
    for line in magic_lines(n):
        model.add(sum(cells[i] for i in line) == n * (n * n + 1) // 2)
    return model, cells


def slitherlink(puzzle: Problem) -> Modelled:
    """A circuit that has the inside on its right, so that no loop is found twice."""
    model, board = CpModel(), board_of(puzzle)
    height, width = len(board), len(board[0])
    inside = {cell: model.new_bool_var("") for cell in product(range(height), range(width))}
    sides: dict[Any, list[Any]] = {cell: [] for cell in inside}
    arcs = [(n, n, model.new_bool_var("")) for n in range((height + 1) * (width + 1))]
    for (r, c), own in inside.items():
        top, bottom = r * (width + 1) + c, (r + 1) * (width + 1) + c
        clockwise = top, top + 1, bottom + 1, bottom, top
        for n, other in enumerate([(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]):
            arc = own
            if other in inside:
                arc = model.new_bool_var("")
                model.add_bool_and(own, ~inside[other]).only_enforce_if(arc)
                model.add_bool_or(arc, ~own, inside[other])
                sides[other].append(arc)
            sides[r, c].append(arc)
            arcs.append((clockwise[n], clockwise[n + 1], arc))
    model.add_circuit(arcs)
    model.add_bool_or(inside.values())
    for (r, c), lines in sides.items():
        if board[r][c] != ".":
            model.add(sum(lines) == board[r][c])
    return model, list(inside.values())


def hitori(puzzle: Problem) -> tuple[CpModel, list[Any], Cuts]:
    model, board = CpModel(), board_of(puzzle)
    around = beside(len(board), len(board[0]))
    shaded = [model.new_bool_var("") for _ in around]
    for cells in repeats_of(board):
        model.add_at_most_one(~shaded[cell] for cell in cells)
    for cell, near in enumerate(around):
        model.add_bool_and(~shaded[other] for other in near).only_enforce_if(shaded[cell])
        model.add_bool_or(~shaded[other] for other in near)

    def cuts(values: Values) -> Iterator[list[Any]]:
        clear = {cell for cell, value in enumerate(values) if not value}
        for part in sorted(parts_of(clear, around), key=len)[:-1]:
            yield [~shaded[wall] for wall in {n for cell in part for n in around[cell]} - part]

    return model, shaded, cuts
