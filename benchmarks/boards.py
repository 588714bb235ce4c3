"""The other kinds for the peers. Each has a CP-SAT model and a clingo program."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, permutations, product
from math import isqrt, prod
from typing import Any

from ortools.sat.python.cp_model import CpModel

from pyrules import Puzzle

Modelled = tuple[CpModel, list[Any]]
_WAYS = "NESW"


def values(puzzle: Puzzle, solution: Any) -> tuple[int, ...]:
    """A solution of pyrules, as the peers give it."""
    if puzzle.kind == "cryptarithm":
        return tuple(digit for _, digit in sorted(solution.items()))
    if puzzle.kind == "queens":
        return tuple(solution)
    cells = [cell for row in solution for cell in row]
    if puzzle.kind == "arrows":
        return tuple(_WAYS.index(cell) for cell in cells if isinstance(cell, str))
    return tuple(int(cell == "#") if isinstance(cell, str) else cell for cell in cells)


def _board(puzzle: Puzzle) -> list[list[Any]]:
    board, size = puzzle._program.fact("board"), puzzle._program.fact("size")
    return board[1] if board else [["."] * size[2]] * size[1]


def _lines(height: int, width: int) -> list[range]:
    rows = [range(r * width, (r + 1) * width) for r in range(height)]
    return rows + [range(c, height * width, width) for c in range(width)]


def _cells(model: CpModel, board: list[list[Any]], high: int) -> list[Any]:
    tokens = [0 if token == "." else token for row in board for token in row]
    return [model.new_int_var(token or 1, token or high, "") for token in tokens]


def _choices(board: list[list[Any]], high: int) -> Iterator[str]:
    for cell, token in enumerate(token for row in board for token in row):
        yield f"{{ v({cell}, 1..{high}) }} = 1." if token in (".", 0) else f"v({cell}, {token})."


def _pool(cells: Any) -> str:
    return f"({'; '.join(map(str, cells))})"


def _distinct(cells: Any, low: int, high: int, least: int = 0) -> str:
    atoms = "; ".join(f"v({cell}, D)" for cell in cells)
    return f":- D = {low}..{high}, not {least} {{ {atoms} }} 1."


def _units(n: int) -> list[Any]:
    height = next(h for h in range(isqrt(n), 0, -1) if n % h == 0)
    width = n // height
    corners = product(range(0, n, height), range(0, n, width))
    boxes = [[(r + i) * n + c + j for i in range(height) for j in range(width)] for r, c in corners]
    return _lines(n, n) + boxes


def _cages(puzzle: Puzzle, n: int) -> Iterator[tuple[list[int], int]]:
    for fact in puzzle._program.facts:
        if fact[0] == "clue":
            _, cells, total = fact[2]
            yield [(row - 1) * n + column - 1 for _, row, column in cells], total


def sudoku_cp_sat(puzzle: Puzzle) -> Modelled:
    model, board = CpModel(), _board(puzzle)
    cells = _cells(model, board, len(board))
    for unit in _units(len(board)):
        model.add_all_different(cells[i] for i in unit)
    for cage, total in _cages(puzzle, len(board)):
        model.add_all_different(cells[i] for i in cage)
        model.add(sum(cells[i] for i in cage) == total)
    return model, cells


def _one_set_of(name: int, cells: Any, sets: list[tuple[int, ...]]) -> Iterator[str]:
    """The cells take one of the sets of digits. This propagates far better than a #sum."""
    yield f"{{ set({name}, 1..{len(sets)}) }} = 1."
    for number, digits in enumerate(sets, 1):
        yield f"uses({name}, {_pool(digits)}) :- set({name}, {number})."
    yield f":- v(X, D), X = {_pool(cells)}, not uses({name}, D)."
    yield f":- uses({name}, D), not 1 {{ {'; '.join(f'v({cell}, D)' for cell in cells)} }} 1."


def sudoku_clingo(puzzle: Puzzle) -> Iterator[str]:
    board = _board(puzzle)
    n = len(board)
    yield from _choices(board, n)
    yield from (f"in({number}, {_pool(unit)})." for number, unit in enumerate(_units(n)))
    yield f":- U = 0..{3 * n - 1}, D = 1..{n}, not 1 {{ v(X, D) : in(U, X) }} 1."
    for name, (cage, total) in enumerate(_cages(puzzle, n)):
        sets = [s for s in combinations(range(1, n + 1), len(cage)) if sum(s) == total]
        yield from _one_set_of(name, cage, sets)


def _headed(puzzle: Puzzle) -> tuple[list[list[Any]], list[tuple[range, list[tuple[int, ...]]]]]:
    (_, *top), *rows = _board(puzzle)
    sets = list(combinations(range(1, 10), len(rows)))
    headings = [row[0] for row in rows] + top
    fitting = [[s for s in sets if heading in (sum(s), prod(s))] for heading in headings]
    return [row[1:] for row in rows], list(zip(_lines(len(rows), len(rows)), fitting, strict=True))


def maths_cp_sat(puzzle: Puzzle) -> Modelled:
    model, (board, lines) = CpModel(), _headed(puzzle)
    cells = _cells(model, board, 9)
    for cell in cells[len(board) + 1 :: len(board) + 1]:
        model.add(cell == cells[0])
    for line, sets in lines:
        tuples = [order for digits in sets for order in permutations(digits)]
        model.add_allowed_assignments([cells[i] for i in line], tuples)
    return model, cells


def maths_clingo(puzzle: Puzzle) -> Iterator[str]:
    board, lines = _headed(puzzle)
    yield from _choices(board, 9)
    yield f":- v(0, D), I = 1..{len(board) - 1}, not v(I * {len(board) + 1}, D)."
    for name, (line, sets) in enumerate(lines):
        yield from _one_set_of(name, line, sets)


def _signed_words(term: Any, sign: int = 1) -> Iterator[tuple[str, int]]:
    if term[0] == "name":
        yield term[1], sign
    for part in term[1] if term[0] == "add" else [term[1]] if term[0] == "neg" else []:
        yield from _signed_words(part, -sign if term[0] == "neg" else sign)


def _weights(puzzle: Puzzle) -> list[tuple[int, int]]:
    """For each letter of one sum, in alphabetical order: its weight and its least digit."""
    _, left, right = puzzle._program.fact("clue")[2]
    weights: Counter[str] = Counter()
    leading = set()
    for word, sign in [*_signed_words(left), *_signed_words(right, -1)]:
        leading |= {word[0]} if len(word) > 1 else set()
        for place, letter in enumerate(reversed(word)):
            weights[letter] += sign * 10**place
    return [(weight, int(letter in leading)) for letter, weight in sorted(weights.items())]


def cryptarithm_cp_sat(puzzle: Puzzle) -> Modelled:
    model, weights = CpModel(), _weights(puzzle)
    digits = [model.new_int_var(least, 9, "") for _, least in weights]
    model.add_all_different(digits)
    model.add(sum(w * digit for (w, _), digit in zip(weights, digits, strict=True)) == 0)
    return model, digits


def cryptarithm_clingo(puzzle: Puzzle) -> Iterator[str]:
    """Column by column with carries, since clingo's sums overflow on long words."""
    weights = _weights(puzzle)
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


def _arrows(puzzle: Puzzle) -> tuple[list[list[int]], list[tuple[int, list[tuple[int, int]]]]]:
    """The ways open to each arrow; and each number, with the arrow and way of what can hit it."""
    board = _board(puzzle)
    cells = list(product(range(len(board)), range(len(board[0]))))
    arrows = [(r, c) for r, c in cells if isinstance(board[r][c], str)]
    ways = []
    for r, c in arrows:
        inwards = (r > 0, c < len(board[0]) - 1, r < len(board) - 1, c > 0)
        ways.append([w for w in range(4) if inwards[w] and board[r][c] in (".", _WAYS[w])])
    counts = [
        (board[r][c], [(n, 2 * (y < r) if x == c else 1 + 2 * (x > c))
                       for n, (y, x) in enumerate(arrows) if y == r or x == c])
        for r, c in cells if isinstance(board[r][c], int)
    ]  # fmt: skip
    return ways, counts


def arrows_cp_sat(puzzle: Puzzle) -> Modelled:
    model, (ways, counts) = CpModel(), _arrows(puzzle)
    points = [{way: model.new_bool_var("") for way in own} for own in ways]
    for own in points:
        model.add_exactly_one(own.values())
    for number, hits in counts:
        model.add(sum(points[arrow].get(way, 0) for arrow, way in hits) == number)
    return model, [sum(way * chosen for way, chosen in own.items()) for own in points]


def arrows_clingo(puzzle: Puzzle) -> Iterator[str]:
    ways, counts = _arrows(puzzle)
    yield from (f"{{ v({n}, {_pool(own)}) }} = 1." for n, own in enumerate(ways))
    for number, hits in counts:
        yield f":- not {number} {{ {'; '.join(f'v({n}, {way})' for n, way in hits)} }} {number}."


def _runs(puzzle: Puzzle) -> tuple[int, list[tuple[range, list[int]]]]:
    rows, columns = (puzzle._program.fact(name)[1] for name in ("rows", "columns"))
    lines = _lines(len(rows), len(columns))
    return len(rows) * len(columns), list(zip(lines, rows + columns, strict=True))


def nonogram_cp_sat(puzzle: Puzzle) -> Modelled:
    model, (size, lines) = CpModel(), _runs(puzzle)
    cells = [model.new_bool_var("") for _ in range(size)]
    for line, runs in lines:
        states = [0, *(cell for run in runs for cell in [*[1] * run, 0])]
        arcs = [(n, 0, n) for n, cell in enumerate(states) if not cell]
        arcs += [(n - 1, cell, n) for n, cell in enumerate(states) if n]
        finals = [len(states) - 1, max(len(states) - 2, 0)]
        model.add_automaton([cells[i] for i in line], 0, finals, arcs)
    return model, cells


def nonogram_clingo(puzzle: Puzzle) -> Iterator[str]:
    """Each run's start in the order encoding: late(L, J, P) if run J starts at P or later."""
    size, lines = _runs(puzzle)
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


def queens_cp_sat(puzzle: Puzzle) -> Modelled:
    model, n = CpModel(), len(_board(puzzle))
    queens = [model.new_int_var(1, n, "") for _ in range(n)]
    for slope in (-1, 0, 1):
        model.add_all_different(queen + slope * row for row, queen in enumerate(queens))
    return model, queens


def queens_clingo(puzzle: Puzzle) -> Iterator[str]:
    yield f"""#const n = {len(_board(puzzle))}.
        {{ v(R, 1..n) }} = 1 :- R = 1..n.  :- C = 1..n, not 1 {{ v(1..n, C) }} 1.
        :- D = 2..2 * n, 2 {{ v(R, D - R) : R = 1..n }}.
        :- D = 1 - n..n - 1, 2 {{ v(R, D + R) : R = 1..n }}."""


def _magic_lines(n: int) -> list[range]:
    return [*_lines(n, n), range(0, n * n, n + 1), range(n - 1, n * n - 1, n - 1)]


def magic_square_cp_sat(puzzle: Puzzle) -> Modelled:
    model, n = CpModel(), len(_board(puzzle))
    cells = _cells(model, _board(puzzle), n * n)
    model.add_all_different(cells)
    for line in _magic_lines(n):
        model.add(sum(cells[i] for i in line) == n * (n * n + 1) // 2)
    return model, cells


def magic_square_clingo(puzzle: Puzzle) -> Iterator[str]:
    n = len(_board(puzzle))
    yield from _choices(_board(puzzle), n * n)
    yield _distinct(range(n * n), 1, n * n, least=1)
    for line in _magic_lines(n):
        yield f":- #sum {{ D,X : v(X, D), X = {_pool(line)} }} != {n * (n * n + 1) // 2}."
