"""The patterns that solvers know, the printed grid, scores and hints."""

import random
import re
from itertools import chain, combinations, permutations, product

import pytest
from conftest import EXAMPLES, all_solutions

import pyrules

WINGS = "..7..9.5...2..574........6.......61...46..3...1.2....85...1...94..9........824..."
CHAIN = "7.....46.24...87.......7..94...892....84.5..1.........67..34.1..15.......3...6..."
X_WING = "..6....3..75.....61...37.58...94.......1....52.....3...3.7...6.8.75.1...4...8...."
SWORDFISH = "....3.6..1.3.....2..2.7...5.1..4..9...4.......9.6.254....3.58.......6..7..17...2."
NAMED = {"X-wing", "swordfish", "XY-wing", "XYZ-wing", "colouring", "chain"}
CELLS = [f"r{row}c{column}" for row in range(1, 10) for column in range(1, 10)]


def sudoku(line):
    return "puzzle sudoku\n" + "\n".join(line[n : n + 9] for n in range(0, 81, 9))


def sees(a, b):
    (r, c), (s, d) = (divmod(CELLS.index(cell), 9) for cell in (a, b))
    return a != b and (r == s or c == d or (r // 3, c // 3) == (s // 3, d // 3))


def is_forced(step, left, cell, digit):
    """Whether the digit there leaves no way to fill the cells and lines that the step names."""
    named = list(dict.fromkeys(re.findall(r"r\dc\d", step.text.rpartition(" So ")[0])))
    if "wing: r" in step.text:
        ways = product(*(left[each] - ({digit} if sees(each, cell) else set()) for each in named))
        pairs = [(a, b) for a, b in combinations(range(3), 2) if sees(named[a], named[b])]
        return not any(all(way[a] != way[b] for a, b in pairs) for way in ways)
    noun, numbers = re.match(r".*?: in (row|column)s (.*?), \d must", step.text).groups()
    lines = [
        [c for c in CELLS if f"{noun[0]}{n}" in c and digit in left[c] and not sees(c, cell)]
        for n in re.findall(r"\d", numbers)
    ]
    return not any(not any(sees(a, b) for a, b in combinations(way, 2)) for way in product(*lines))


def test_each_pattern_is_named_and_fish_and_wings_hold_by_what_they_name():
    seen = set()
    for line in (WINGS, CHAIN, X_WING, SWORDFISH):
        left = {cell: set(range(1, 10)) for cell in CELLS}
        for step in pyrules.explain(pyrules.loads(sudoku(line))).steps:
            if step.technique in NAMED - {"colouring", "chain"}:
                assert step.text.lower().startswith(step.technique.lower())
                assert is_forced(step, left, *step.removes[0]), step
            for cell, digit in step.removes:
                left[cell].remove(digit)
            seen.add(step.technique)
    assert seen >= NAMED


@pytest.mark.parametrize("line", [WINGS, CHAIN, X_WING, SWORDFISH])
def test_no_pattern_loses_a_solution_where_there_are_several(line):
    used = set()
    for index in [n for n, sign in enumerate(line) if sign != "."][::4]:
        puzzle = pyrules.loads(sudoku(f"{line[:index]}.{line[index + 1 :]}"))
        solutions = pyrules.solve(puzzle, limit=12).solutions
        if len(solutions) < 12:
            steps = pyrules.explain(puzzle).steps
            taken = {pair for s in solutions for pair in zip(CELLS, chain(*s), strict=True)}
            assert taken.isdisjoint(pair for step in steps for pair in step.removes)
            used |= {step.technique for step in steps}
    assert used & NAMED


def test_a_pattern_cites_the_clues_whose_groups_it_uses():
    rules = "size 9\nvalues 1..9\nevery row is distinct\nevery column is distinct\n"
    boxes = [f"distinct(r{r}c{c}:r{r + 2}c{c + 2})" for r in (1, 4, 7) for c in (1, 4, 7)]
    text = sudoku(X_WING).replace("sudoku\n", f"grid\n{rules}") + "\n" + "\n".join(boxes)
    steps = pyrules.explain(
        pyrules.loads(re.sub(r"(?m)^[\d.]{9}$", lambda m: " ".join(m[0]), text))
    ).steps
    assert {4, 5} <= {*next(step for step in steps if step.technique == "X-wing").clues}


def test_a_killer_has_combinations_and_its_rule_of_totals():
    steps = pyrules.explain(pyrules.load(EXAMPLES / "killer.puz")).steps
    texts = {step.technique: step.text for step in reversed(steps)}
    assert texts["combination"].startswith("The 8 cage at r1c5 can only be 1+2+5 or 1+3+4.")
    assert texts["rule of 45"].startswith("Rule of 21: ")


def test_a_score_lies_in_its_grade_and_grows_with_the_work():
    found = [pyrules.grade(pyrules.loads(sudoku(line))) for line in (X_WING, WINGS, CHAIN)]
    bands = {"hard": (50, 75), "expert": (75, 100)}
    assert all(bands[each.grade][0] <= each.score < bands[each.grade][1] for each in found)
    assert pyrules.grade(pyrules.loads("puzzle sudoku\nsize 4")).score is None


def test_a_hint_has_only_the_steps_that_its_placement_needs():
    puzzle = pyrules.loads(sudoku(CHAIN))
    [progress] = pyrules.solve(puzzle).solutions
    digit, progress[8][8] = progress[8][8], 0
    assert [step.text for step in pyrules.hint(puzzle, progress).steps] == [
        f"By elimination, r9c9 is {digit}."
    ]
    kakuro = pyrules.load(EXAMPLES / "kakuro.puz")
    first, _ = pyrules.hint(kakuro).steps
    assert {cell for cell, _ in first.removes} == {"r2c2"}


@pytest.mark.parametrize("name", ["queens", "grid", "allotments", "einstein"])
def test_no_step_quotes_source_code(name):
    steps = pyrules.explain(pyrules.load(EXAMPLES / f"{name}.puz")).steps
    assert not [step.text for step in steps if re.search(r"\w[(:]\w|\bq\d|==", step.text)]


CATEGORIES = {
    "P": ("a", "b", "c"),
    "Q": ("d", "e", "f"),
    "R": ("g", "h", "i"),
    "N": ("1", "2", "4"),
}
VALUES = [f"{name}:{value}" for name, values in CATEGORIES.items() for value in values]
WORLDS = [
    dict(zip(VALUES, (0, 1, 2, *q, *r, *n), strict=True))
    for q, r, n in product(permutations(range(3)), repeat=3)
]


def number(world, value):
    return next(int(n) for n in CATEGORIES["N"] if world[f"N:{n}"] == world[value])


def clue(chance):
    a, b, c = chance.sample(VALUES, 3)
    return chance.choice(
        [
            (f"{a} == {b}", lambda w: w[a] == w[b]),
            (f"{a} != {b}", lambda w: w[a] != w[b]),
            (f"{a} == {b} xor {a} == {c}", lambda w: (w[a] == w[b]) != (w[a] == w[c])),
            (f"{a} == {b} or {a} == {c}", lambda w: w[a] in (w[b], w[c])),
            (f"distinct({a}, {b}, {c})", lambda w: len({w[a], w[b], w[c]}) == 3),
            (f"not (distinct({a}, {b}, {c}))", lambda w: len({w[a], w[b], w[c]}) < 3),
            (f"N({a}) < N({b})", lambda w: number(w, a) < number(w, b)),
            (f"N({a}) >= N({b})", lambda w: number(w, a) >= number(w, b)),
            (f"N({a}) = N({b}) + 1", lambda w: number(w, a) == number(w, b) + 1),
        ]
    )


def grid(order, clues):
    lines = [f"{name}: {', '.join(CATEGORIES[name])}" for name in order]
    return "\n".join([*lines, *(text for text, _ in clues)])


@pytest.mark.parametrize("seed", range(40))
def test_each_step_on_the_printed_grid_follows_and_the_grade_ignores_the_order(seed):
    chance = random.Random(seed)
    truth = chance.choice(WORLDS)
    drawn = [clue(chance) for _ in range(chance.randrange(8, 24))]
    clues = [each for each in drawn[1:] if each[1](truth)] + drawn[: seed % 5 == 0]
    order, crossed = chance.sample(list(CATEGORIES), 4), []
    explanation = pyrules.explain(pyrules.loads(grid(order, clues)))
    for step in explanation.steps:
        cited = [clues[line - 5][1] for line in step.clues]
        possible = [
            w for w in WORLDS if all(t(w) for t in cited) and all(w[a] != w[b] for a, b in crossed)
        ]
        firsts = [(name, f"{order[0]}:{CATEGORIES[order[0]][n - 1]}") for name, n in step.removes]
        crossed += [*firsts, *step.crosses]
        assert all(w[a] != w[b] for w in possible for a, b in crossed), step
    solutions = [world for world in WORLDS if all(test(world) for _, test in clues)]
    assert len(all_solutions(grid(order, clues))) == len(solutions)
    assert (explanation.grade is not None) == (len(solutions) == 1)
    assert pyrules.grade(pyrules.loads(grid(order[::-1], clues))).grade == explanation.grade


def test_what_a_person_crosses_off_needs_no_supposition():
    steps = pyrules.explain(pyrules.load(EXAMPLES / "allotments.puz")).steps
    assert max(step.rung for step in steps) == 1
    assert steps[0].text.startswith("By clue 1, Carmen does not go with leeks")
    assert ("Prize:$25", "Crop:leeks") in steps[0].crosses
