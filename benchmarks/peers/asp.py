"""clingo, with a program for each kind."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

import clingo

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
    repeats_of,
    runs_of,
    sudoku_units,
)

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


def solve(puzzle: Problem, limit: int | None, seconds: float) -> list[Values] | None:
    return answer_sets("\n".join(globals()[puzzle.kind.replace("-", "_")](puzzle)), limit, seconds)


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


def logic_grid(puzzle: Problem) -> Iterator[str]:
    index = grid_indices(puzzle)
    yield f"#const n = {len(puzzle.categories[0][1])}."
    yield f"{{ v(X, 1..n) }} = 1 :- X = 0..{len(index) - 1}."
    yield f":- C = 0..{len(puzzle.categories) - 1}, P = 1..n, not 1 {{ v(C*n..C*n+n-1, P) }} 1."
    if not puzzle.fact("row"):
        yield ":- P = 1..n, not v(P - 1, P)."

    def body(relation: Any) -> str:
        atoms = (f"v({index[value]}, {x})" for value, x in zip(relation[1:], "ABC", strict=False))
        return f"{', '.join(atoms)}, {_CONDITIONS[relation[0]]}"

    for number, clue in enumerate(grid_clues(puzzle)):
        parts = clue[1] if clue[0] == "or" else clue[1:] if clue[0] == "xor" else [clue]
        for part_number, part in enumerate(parts):
            yield f"holds({number}, {part_number}) :- {body(part)}."
        most = 1 if clue[0] == "xor" else ""
        yield f":- not 1 {{ holds({number}, 0..{len(parts) - 1}) }} {most}."


def _choices(board: list[list[Any]], high: int) -> Iterator[str]:
    for cell, token in enumerate(token for row in board for token in row):
        yield f"{{ v({cell}, 1..{high}) }} = 1." if token in (".", 0) else f"v({cell}, {token})."


def _pool(cells: Any) -> str:
    return f"({'; '.join(map(str, cells))})"


def _distinct(cells: Any, low: int, high: int, least: int = 0) -> str:
    atoms = "; ".join(f"v({cell}, D)" for cell in cells)
    return f":- D = {low}..{high}, not {least} {{ {atoms} }} 1."


def _one_set_of(name: int, cells: Any, sets: list[tuple[int, ...]]) -> Iterator[str]:
    """The cells take one of the sets of digits. This propagates far better than a #sum."""
    yield f"{{ set({name}, 1..{len(sets)}) }} = 1."
    for number, digits in enumerate(sets, 1):
        yield f"uses({name}, {_pool(digits)}) :- set({name}, {number})."
    yield f":- v(X, D), X = {_pool(cells)}, not uses({name}, D)."
    yield f":- uses({name}, D), not 1 {{ {'; '.join(f'v({cell}, D)' for cell in cells)} }} 1."


def sudoku(puzzle: Problem) -> Iterator[str]:
    board = board_of(puzzle)
    n = len(board)
    yield from _choices(board, n)
    yield from (f"in({number}, {_pool(unit)})." for number, unit in enumerate(sudoku_units(n)))
    yield f":- U = 0..{3 * n - 1}, D = 1..{n}, not 1 {{ v(X, D) : in(U, X) }} 1."
    for name, (cage, total) in enumerate(cages_of(puzzle, n)):
        sets = [s for s in combinations(range(1, n + 1), len(cage)) if sum(s) == total]
        yield from _one_set_of(name, cage, sets)


def maths(puzzle: Problem) -> Iterator[str]:
    board, lines = headed_lines(puzzle)
    yield from _choices(board, 9)
    yield f":- v(0, D), I = 1..{len(board) - 1}, not v(I * {len(board) + 1}, D)."
    for name, (line, sets) in enumerate(lines):
        yield from _one_set_of(name, line, sets)


def cryptarithm(puzzle: Problem) -> Iterator[str]:
    """Column by column with carries, since clingo's sums overflow on long words."""
    weights = letter_weights(puzzle)
    yield from (f"{{ v({n}, {least}..9) }} = 1." for n, (_, least) in enumerate(weights))
    yield _distinct(range(len(weights)), 0, 9)
    columns = max(len(str(abs(weight))) for weight, _ in weights)
    reach = len(weights) * 9 + 1
    yield f"carry(0, 0). carry({columns}, 0)."
    for column in range(columns):
        parts = [abs(w) // 10**column % 10 * (1 if w > 0 else -1) for w, _ in weights]
        reach = (9 * sum(map(abs, parts)) + (reach if column else 0)) // 10 + 1
        terms = [f"{part}*D,{n} : v({n}, D)" for n, part in enumerate(parts) if part]
        terms += [f"C,a : carry({column}, C)", f"-10*C,b : carry({column + 1}, C)"]
        if column + 1 < columns:
            yield f"{{ carry({column + 1}, {-reach}..{reach}) }} = 1."
        yield f":- #sum {{ {'; '.join(terms)} }} != 0."


def arrows(puzzle: Problem) -> Iterator[str]:
    ways, counts = arrows_of(puzzle)
    yield from (f"{{ v({n}, {_pool(own)}) }} = 1." for n, own in enumerate(ways))
    for number, hits in counts:
        yield f":- not {number} {{ {'; '.join(f'v({n}, {way})' for n, way in hits)} }} {number}."


def nonogram(puzzle: Problem) -> Iterator[str]:
    """Each run's start in the order encoding: late(L, J, P) if run J starts at P or later."""
    size, lines = runs_of(puzzle)
    for number, (line, runs) in enumerate(lines):
        yield f"line({number}, {line.start}, {line.step}, {len(line)})."
        slack, first = len(line) - sum(runs) - len(runs) + 1, 0
        for index, run in enumerate(runs):
            yield f"run({number}, {index}, {run}, {first}, {first + slack})."
            first += run + 1
    yield f"""{{ f(0..{size - 1}) }}.  v(X, 1) :- f(X).  v(X, 0) :- X = 0..{size - 1}, not f(X).
        late(L, J, A - N + 1..A) :- run(L, J, N, A, B).
        {{ late(L, J, A + 1..B) }} :- run(L, J, N, A, B).
        :- late(L, J, P), run(L, J, N, A, B), P > A, not late(L, J, P - 1).
        :- late(L, J, P), run(L, J, N, A, B), run(L, J + 1, _, _, _), P > A,
           not late(L, J + 1, P + N + 1).
        covers(L, P) :- run(L, J, N, A, B), P = A..B + N - 1,
           late(L, J, P - N + 1), not late(L, J, P + 1).
        :- covers(L, P), line(L, S, D, _), not f(S + P * D).
        :- line(L, S, D, N), P = 0..N - 1, f(S + P * D), not covers(L, P)."""


def queens(puzzle: Problem) -> Iterator[str]:
    yield f"""#const n = {len(board_of(puzzle))}.
        {{ v(R, 1..n) }} = 1 :- R = 1..n.  :- C = 1..n, not 1 {{ v(1..n, C) }} 1.
        :- D = 2..2 * n, 2 {{ v(R, D - R) : R = 1..n }}.
        :- D = 1 - n..n - 1, 2 {{ v(R, D + R) : R = 1..n }}."""


def magic_square(puzzle: Problem) -> Iterator[str]:
    n = len(board_of(puzzle))
    yield from _choices(board_of(puzzle), n * n)
    yield _distinct(range(n * n), 1, n * n, least=1)
    for line in magic_lines(n):
        yield f":- #sum {{ D,X : v(X, D), X = {_pool(line)} }} != {n * (n * n + 1) // 2}."


def slitherlink(puzzle: Problem) -> Iterator[str]:
    """The cells inside the loop hang together, and so do those outside, with a margin."""
    board = board_of(puzzle)
    for r, row in enumerate(board, 1):
        yield from (f"clue(({r}, {c}), {n})." for c, n in enumerate(row, 1) if n != ".")
    yield f"""#const h = {len(board)}.  #const w = {len(board[0])}.
        cell((1..h, 1..w)).  {{ in(X) }} :- cell(X).
        next((R, C), (R - 1, C; R + 1, C; R, C - 1; R, C + 1)) :- cell((R, C)).
        line(X, Y) :- clue(X, _), next(X, Y), in(X), not in(Y).
        line(X, Y) :- clue(X, _), next(X, Y), in(Y), not in(X).
        :- clue(X, N), not N {{ line(X, Y) }} N.
        :- in((R, C)), D = (-1; 1), in((R + 1, C + D)), not in((R + 1, C)), not in((R, C + D)).
        out(Y) :- next(_, Y), not cell(Y).
        out(X) :- next(X, Y), out(Y), not in(X).
        :- cell(X), not in(X), not out(X).
        at((R, C), (R - 1) * w + C - 1) :- cell((R, C)).
        later(N + 1) :- at(X, N), in(X).  later(N + 1) :- at(_, N), later(N).
        :- not later(h * w).
        joined(X) :- at(X, N), in(X), not later(N).
        joined(X) :- next(X, Y), joined(Y), in(X).
        :- in(X), not joined(X).
        v(N, 1) :- at(X, N), in(X).  v(N, 0) :- at(X, N), not in(X)."""


def hitori(puzzle: Problem) -> Iterator[str]:
    board = board_of(puzzle)
    around = beside(len(board), len(board[0]))
    yield from (f"next({cell}, {_pool(near)})." for cell, near in enumerate(around))
    for cells in repeats_of(board):
        yield f":- 2 {{ {'; '.join(f'v({cell}, 0)' for cell in cells)} }}."
    yield """{ v(X, 1) } :- next(X, _).  v(X, 0) :- next(X, _), not v(X, 1).
        :- next(X, Y), X < Y, v(X, 1), v(Y, 1).
        joined(0) :- v(0, 0).  joined(1) :- v(0, 1).
        joined(Y) :- joined(X), next(X, Y), v(Y, 0).
        :- v(X, 0), not joined(X)."""
