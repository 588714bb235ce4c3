"""Logic grids for the peers: a position for each value, and the formal relations."""

from collections.abc import Iterator
from typing import Any

from ortools.sat.python import cp_model

from pyrules import Puzzle

# Each relation as a condition on the positions A, B and C in a row of n, in clingo's syntax.
_CONDITIONS = {
    "same": "A = B",
    "differ": "A != B",
    "just_left": "A = B - 1",
    "just_right": "A = B + 1",
    "far_left": "A = 1",
    "far_right": "A = n",
    "middle": "2 * A = n + 1",
    "just_between": "|A - B| = 1, B + C = 2 * A",
    "beside": "|A - B| = 1",
    "at_an_end": "(A - 1) * (A - n) = 0",
    "odd": "A \\ 2 = 1",
    "even": "A \\ 2 = 0",
    "left": "A < B",
    "right": "A > B",
    "not_left": "A >= B",
    "not_right": "A <= B",
    "somewhere_between": "(A - B) * (A - C) < 0",
    "other_parity": "(A + B) \\ 2 = 1",
    "same_parity": "(A + B) \\ 2 = 0",
}


def _indices(puzzle: Puzzle) -> dict[Any, int]:
    values = [("value", c.name, value) for c in puzzle.categories for value in c.values]
    return {value: index for index, value in enumerate(values)}


def _clues(puzzle: Puzzle) -> list[Any]:
    clues = [fact[2] for fact in puzzle._program.facts if fact[0] == "clue"]
    middle = ("place", (len(puzzle.categories[0].values) + 1) // 2)
    return [("middle", c[1]) if c[0] == "same" and c[2] == middle else c for c in clues]


def values(puzzle: Puzzle, solution: Any) -> tuple[int, ...]:
    where = {item: n for n, entity in enumerate(solution, 1) for item in entity.items()}
    return tuple(where[value[1:]] for value in _indices(puzzle))


def cp_sat(puzzle: Puzzle) -> tuple[cp_model.CpModel, list[Any]]:
    model = cp_model.CpModel()
    n = len(puzzle.categories[0].values)
    position = {value: model.new_int_var(1, n, "") for value in _indices(puzzle)}
    variables = list(position.values())
    for start in range(0, len(variables), n):
        model.add_all_different(variables[start : start + n])
    for number, variable in enumerate([] if puzzle._program.fact("row") else variables[:n], 1):
        model.add(variable == number)
    for clue in _clues(puzzle):
        post(model, clue, position, n)
    return model, variables


def post(model: cp_model.CpModel, clue: Any, position: dict[Any, Any], n: int) -> None:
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
            gaps = cp_model.Domain(1, 1 if name == "just_between" else n)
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
    model.add_linear_expression_in_domain(a - b, cp_model.Domain.from_values(list(allowed)))


def clingo(puzzle: Puzzle) -> Iterator[str]:
    index = _indices(puzzle)
    yield f"#const n = {len(puzzle.categories[0].values)}."
    yield f"{{ v(X, 1..n) }} = 1 :- X = 0..{len(index) - 1}."
    yield f":- C = 0..{len(puzzle.categories) - 1}, P = 1..n, not 1 {{ v(C*n..C*n+n-1, P) }} 1."
    if not puzzle._program.fact("row"):
        yield ":- P = 1..n, not v(P - 1, P)."

    def body(relation: Any) -> str:
        atoms = (f"v({index[value]}, {x})" for value, x in zip(relation[1:], "ABC", strict=False))
        return f"{', '.join(atoms)}, {_CONDITIONS[relation[0]]}"

    for number, clue in enumerate(_clues(puzzle)):
        parts = clue[1] if clue[0] == "or" else clue[1:] if clue[0] == "xor" else [clue]
        for part_number, part in enumerate(parts):
            yield f"holds({number}, {part_number}) :- {body(part)}."
        most = 1 if clue[0] == "xor" else ""
        yield f":- not 1 {{ holds({number}, 0..{len(parts) - 1}) }} {most}."
