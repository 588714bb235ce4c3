"""One suite for every kind. A new kind gets it by having an example in examples/."""

import subprocess
from functools import cache
from itertools import permutations, product

import pytest
from conftest import ENGINES, EXAMPLES, ROOT, all_solutions, errors_of

import pyrules
from pyrules._bridge.kinds import all_kinds

NAMES = sorted(path.stem for path in EXAMPLES.glob("*.puz"))
# These have nothing to choose, or a best solution among many. test_plans.py has them.
PLANS = ("family", "rota", "seating")
every_example = pytest.mark.parametrize("name", [name for name in NAMES if name not in PLANS])


@cache
def example(name):
    return pyrules.load(EXAMPLES / f"{name}.puz")


def suits_clpfd(name):
    """It takes minutes over a graph of any size, so test_count gives it tiny ones."""
    return pyrules.solve(example(name)).stats.engine != "sat"


def test_every_kind_has_an_example():
    assert {example(name).kind for name in NAMES} >= {kind.name for kind in all_kinds()}


@every_example
def test_all_engines_prove_the_same_solution_unique(name):
    first = pyrules.solve(example(name))
    for engine in ENGINES if suits_clpfd(name) else ("kernel", "sat"):
        result = pyrules.solve(example(name), engine=engine)
        assert (result.status, result.stats.engine, result.warnings) == ("unique", engine, ())
        assert result.solutions == first.solutions


@every_example
def test_readings_can_stand_for_the_clues(name):
    lines = (EXAMPLES / f"{name}.puz").read_text(encoding="utf-8").split("\n")
    if found := example(name)._program.found_categories:
        lines = [*found, *(clue.reading for clue in example(name).clues)]
    for clue in () if found else example(name).clues:
        lines[clue.line - 1] = clue.reading
    again = pyrules.loads("\n".join(lines), folder=EXAMPLES)
    assert [clue.reading for clue in again.clues] == [c.reading for c in example(name).clues]
    assert pyrules.solve(again).solutions == pyrules.solve(example(name)).solutions


def swipl(goal, file):
    command = ["swipl", "-f", "none", "-q", "--on-warning=status", "-g", goal, "-t", "halt", file]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@every_example
def test_the_exported_program_runs_in_plain_prolog(name, tmp_path):
    (tmp_path / "p.pl").write_text(pyrules.to_prolog(example(name)), encoding="utf-8")
    solutions = "solution(_)" if suits_clpfd(name) else "clause(solution(_), _)"
    assert swipl(f"aggregate_all(count, {solutions}, N), print(N)", tmp_path / "p.pl") == "1"


@pytest.mark.parametrize(
    ("puzzle", "solutions"),
    [
        ("[[0,14,10,35],[14,_,_,_],[15,_,_,_],[28,_,1,_]]", "[[[14,7,2,1],[15,3,7,5],[28,4,1,7]]]"),
        ("[[0,6,6,6],[6,_,2,_],[6,_,1,_],[6,_,_,_]]", "[[[6,1,2,3],[6,3,1,2],[6,2,3,1]]]"),
        ("[[0,5,5],[5,_,_],[81,_,_]]", "[]"),
    ],
)
def test_puzzle_solution_in_plain_prolog(puzzle, solutions):
    goal = f"P = {puzzle}, P = [_|Rows], findall(Rows, puzzle_solution(P), All), print(All)"
    assert swipl(goal, ROOT / "prolog" / "kinds" / "maths.pl") == solutions


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("queens\nsize 7", 40),
        ("queens\nsize 6\ndistinct(q1 + 2, q2, q3, q4, q5, q6)", 1),
        ("queens\nsize 5\nr1c1 = 1", 2),
        ("queens\nQ.Q.\n....\n....\n....", 0),
        ("sudoku\nsize 4\nr1c1 < r1c2 < r1c3 < r1c4", 12),
        ("magic-square\nsize 3", 8),
        ("magic-square\nsize 3\nsum 16", 0),
        ("magic-square\nsize 3\nvalues 1..10", 16),
        ("maths\n[[0,3,3],\n [3,_,_],\n [3,_,_]]", 6),
        ("cryptarithm\nto + go = out", 1),
        ("cryptarithm\nAB * AB = CAB", 1),
        ("cryptarithm\nOR + OR +\n  OR = AND\nA = 1\nR mod 2 = 0", 6),
        ("nonogram\nrows 1|1|1\ncolumns 1|1\ncolumns 1", 6),
        ("nonogram\nrows 1|1\ncolumns 1|0", 0),
        ("arrows\n1 .\n. 1", 2),
        ("slitherlink\nsize 2", 13),
        ("fences\n3 .\n. .\ntop(r1c2) = 0", 2),
        ("nurikabe\n? .\n. .", 7),
        ("hashi\n3 . 3\n. . .\n3 . 3", 2),
        ("bridges\n3 . 3\n. . .\n3 . 3\nedge(r1c3, r1c1) = 2", 1),
        ("shikaku\n2 .\n. 2", 2),
        ("shikaku\n2 . .\n. 2 .", 0),
        ("grid\nsize 3\nvalues 1..3\nevery row is distinct\nevery column is distinct", 12),
        ("grid\nsize 2x3\nvalues 0..1\nfor every neighbours: a != b", 2),
        ("grid\nsize 3\nvalues 0..1\nfor every touching p, q: p + q < 2\nsum(r1c1:r3c3) = 4", 1),
        ("grid\nvalues 1..2\nregions\nab\nab\n\nfor every region: count(region, 1) = 1", 4),
        ("grid\nsize 2\nvalues 1..2\nevery diagonal is distinct\nfor every cell: cell > 0", 4),
        ("numbers\nlet x in -3..3\n- x < 0\n-x < 3", 2),
        ("numbers\nlet x, y in 0..2\nnot x mod y = 0", 4),
    ],
)
def test_count(text, count, engine):
    assert len(all_solutions(f"puzzle {text}", engine)) == count


def test_a_cryptarithm_against_brute_force():
    expected = [
        dict(zip("ABCD", digits, strict=True))
        for digits in permutations(range(10), 4)
        for a, b, c, d in [digits]
        if a and c and (10 * a + b) * b - 3 == 10 * c + d
    ]
    assert all_solutions("puzzle cryptarithm\nAB * B - 3 = CD") == expected


def test_nonogram_lines_against_brute_force():
    rows = ["".join(cells) for cells in product("#.", repeat=7)]
    expected = sorted(
        row for row in rows if [len(r) for r in row.replace(".", " ").split()] == [2, 1]
    )
    found = [
        row
        for row in rows
        if all_solutions(
            f"puzzle nonogram\nrows 2,1\ncolumns {'|'.join(str(int(c == '#')) for c in row)}"
        )
    ]
    assert sorted(found) == expected


def test_wide_domains_go_to_clpfd():
    text = "puzzle numbers\nlet p, q in 0..1000000000\np + q = 900000001\np - 2 * q = 1"
    result = pyrules.solve(pyrules.loads(text))
    assert (result.stats.engine, result.solutions) == ("clpfd", ({"p": 600000001, "q": 300000000},))


def test_many_addends():
    [solution] = all_solutions("puzzle cryptarithm\n" + " + ".join(["A"] * 199) + " = BCD\nA = 3")
    assert solution == {"A": 3, "B": 5, "C": 9, "D": 7}


def test_many_queens():
    [columns] = pyrules.solve(pyrules.loads("puzzle queens\nsize 100"), limit=1).solutions
    for slope in (-1, 0, 1):
        assert len({column + slope * row for row, column in enumerate(columns)}) == 100


@pytest.mark.parametrize(
    ("text", "location", "words"),
    [
        ("sudoku\n1 . . .\n. . . .\n. . 9 .\n. . . .", (4, 5), "9 cannot stand here"),
        ("sudoku\n1 . . .\n. . .\n. . . .\n. . . .", (3, 1), "3 cells"),
        ("sudoku\nsize 5", (2, 1), "not 5"),
        ("sudoku\nsize 4\nvalues 1..4", (3, 1), "means nothing"),
        ("sudoku\nsize 4\nr1c1 = r2c7", (3, 8), "r2c7"),
        ("sudoku\nsize 4\nr1c1:r1c2 = 3", (3, 1), "several cells"),
        ("queens\nsize 4\nsize 5", (3, 1), "already"),
        ("maths\n0 3 3\n3 _ _\n_ _ _", (4, 1), "heading"),
        ("arrows\n1 2\n. .", (2, 3), "side by side"),
        ("nonogram\nrows 1|1,1\ncolumns 1|1", (2, 8), "need 3 cells"),
        ("cryptarithm\nABCDE + FGHIJ = K", (2, 1), "11 different letters"),
        ("numbers\nlet a in 1..3\na + c = 2", (3, 5), "`c`"),
        ("numbers\nlet a in 1..3\na / 2 = 1", (3, 3), "no division"),
        ("grid\nsize 2", (1, 1), "values"),
        ("slitherlink\n. 5\n. .", (2, 3), "a number from 0 to 4"),
        ("hashi\n1 . 1\nedge(r1c1, r1c2) = 1", (3, 1), "no line can be drawn"),
    ],
)
def test_a_malformed_puzzle_is_refused_at_its_location(text, location, words):
    error = errors_of(f"puzzle {text}")[0]
    assert (error.line, error.column) == location
    assert words in error.message


def test_a_kind_can_state_a_goal_of_its_own(tmp_path):
    (tmp_path / "k.pl").write_text(
        ":- use_module(library(pyrules)).\n:- kind(mine, mine).\nodd(X) :- X mod 2 =:= 1.\n"
        'mine(_) --> variable(x, X, 1..4), helper(_, 0..1), rule("odd", goal(odd(X))).\n'
    )
    for engine in ENGINES:
        assert all_solutions('puzzle mine\nuse "k.pl"', engine, folder=tmp_path) == [
            {"x": 1},
            {"x": 3},
        ]


def test_a_large_rule_is_checked_lazily(tmp_path):
    (tmp_path / "r.pl").write_text(
        ":- use_module(library(clpfd)).\n:- use_module(library(pyrules)).\n"
        ':- clue("_ climbs _ times", climbs).\n'
        "climbs([X|Xs], N) :- foldl(step, Xs, X-0, _-N).\n"
        "step(Y, X-N0, Y-N) :- Up #<==> Y #> X, N #= N0 + Up.\n"
    )
    text = 'puzzle grid\nuse "r.pl"\nsize 1x6\nvalues 1..6\nr1c1:r1c6 climbs '

    def counted(ending, engine):
        puzzle = pyrules.loads(text + ending, folder=tmp_path)
        result = pyrules.solve(puzzle, limit=None, engine=engine)
        return result.stats.engine, result.count

    assert counted("5 times", "auto") == ("sat", 1)
    assert counted("5 times", "kernel") == ("kernel", 1)
    # Among distinct cells there are few enough tuples for a table. 57 is an Eulerian number.
    assert counted("4 times\nevery row is distinct", "auto") == ("kernel", 57)


@pytest.mark.parametrize(
    ("body", "words"),
    [("{ fail }", "failed"), ('rule("r", _ #= 1)', "declared"), ("[oops]", "statements")],
)
def test_a_faulty_kind_is_blamed(tmp_path, body, words):
    text = f":- use_module(library(pyrules)).\n:- kind(mine, mine).\nmine(_) --> {body}.\n"
    (tmp_path / "k.pl").write_text(text)
    [error] = errors_of('puzzle mine\nuse "k.pl"', folder=tmp_path)
    assert (error.line, words in error.message) == (3, True)
