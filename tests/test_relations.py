"""The formal relations of logic grids, against their definitions."""

from itertools import permutations, product

import pytest
from conftest import ENGINES, errors_of

import pyrules

GRID = "Name: a, b, x, y, z\nPet: c, d, e, f, g\nd is somewhere to the left of e\n"
GRID += "e is somewhere to the left of f\nf is somewhere to the left of g\n"
RELATIONS = {
    "a == c": lambda a, b, c: a == c,
    "a != c": lambda a, b, c: a != c,
    "a is on the left of c": lambda a, b, c: a == c - 1,
    "a is on the right of c": lambda a, b, c: a == c + 1,
    "a is on the far left": lambda a, b, c: a == 1,
    "a is on the far right": lambda a, b, c: a == 5,
    "a is in the middle": lambda a, b, c: a == 3,
    "a is between b and c": lambda a, b, c: {b, c} == {a - 1, a + 1},
    "a is on the left or right of c": lambda a, b, c: abs(a - c) == 1,
    "a is on the far left or far right": lambda a, b, c: a in (1, 5),
    "a is in an odd position": lambda a, b, c: a % 2 == 1,
    "a is in an even position": lambda a, b, c: a % 2 == 0,
    "a is somewhere to the left of c": lambda a, b, c: a < c,
    "a is somewhere to the right of c": lambda a, b, c: a > c,
    "a is somewhere between b and c": lambda a, b, c: b < a < c or c < a < b,
    "a is not to the left of c": lambda a, b, c: a >= c,
    "a is not to the right of c": lambda a, b, c: a <= c,
    "a and c have different parity positions": lambda a, b, c: (a - c) % 2 == 1,
    "a and c have the same parity positions": lambda a, b, c: (a - c) % 2 == 0,
    "c == a or c == b, but not both": lambda a, b, c: (c == a) != (c == b),
    "a == c or c == b or both": lambda a, b, c: c in (a, b),
    "a != c or c != b or both": lambda a, b, c: True,
    "position(Name:a) + 2 * position(c) = 7": lambda a, b, c: a + 2 * c == 7,
    "b is on the left of position 3": lambda a, b, c: b == 2,
}


def positions(text, engine):
    def where(solution, value):
        return next(n for n, entity in enumerate(solution, 1) if value in entity.values())

    ordered = "x is somewhere to the left of y\ny is somewhere to the left of z\n"
    result = pyrules.solve(pyrules.loads(GRID + ordered + text), limit=None, engine=engine)
    return sorted(tuple(where(solution, value) for value in "abc") for solution in result.solutions)


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("text", RELATIONS)
def test_relation(text, engine):
    every = [(*ab, c) for ab, c in product(permutations(range(1, 6), 2), range(1, 6))]
    assert positions(text, engine) == [abc for abc in every if RELATIONS[text](*abc)]


@pytest.mark.parametrize("text", RELATIONS)
def test_a_reading_reads_as_itself(text):
    reading = pyrules.loads(GRID + text).clues[-1].reading
    assert pyrules.loads(GRID + reading).clues[-1].reading == reading
    assert positions(reading, "auto") == positions(text, "auto")


def test_without_a_row_the_order_of_entities_does_not_count():
    grid = "Name: Ann, Bob, Cy\nPet: cat, dog, eel\nAnn == cat\n"
    assert pyrules.solve(pyrules.loads(grid), limit=None).count == 2
    assert pyrules.solve(pyrules.loads(grid + "Where is Ann?"), limit=None).count == 12


def test_an_even_row_has_no_middle():
    [error] = errors_of("Name: a, b\nPet: c, d\nName:a is in the middle")
    assert (error.line, "no middle" in error.message) == (3, True)


def test_the_middle_is_a_formal_relation_at_the_end_of_a_line():
    puzzle = pyrules.loads("A: x, y, z\nB: p, q, r\nA:x is in the middle")
    assert puzzle.clues[0].reading == "A:x is in the middle"
    assert pyrules.solve(puzzle, limit=None).count == 12
