"""The engine that learns: graphs, users' large rules, counting, turns and limits."""

import gc
import os
import random
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate, combinations, pairwise, product

import pytest
from conftest import ENGINES, ROOT, errors_of, hear_interrupts

import pyrules

KINDS = ROOT / "tests" / "kinds"


def puzzle(text):
    return pyrules.loads(text, folder=KINDS)


def blob(height, width, chance):
    """Cells that one loop goes round: grown a cell at a time, with no hole and no pinch."""
    ring = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)]
    inside = {(height // 2, width // 2)}
    for _ in range(height * width * 40):
        r, c = chance.randrange(height), chance.randrange(width)
        near = [(r + down, c + across) in inside for down, across in ring]
        turns = sum(a != b for a, b in pairwise([*near, near[0]]))
        if turns == 2 and any(near[1::2]) and sum(near) <= 3:
            inside.add((r, c))
    return inside


def fences(height, width, share):
    """A puzzle that shows this share of its numbers, and the sides of its loop."""
    chance = random.Random(1)
    inside = blob(height, width, chance)

    def number(r, c):
        near = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        count = sum((cell in inside) != ((r, c) in inside) for cell in near)
        return str(count) if chance.random() < share else "."

    rows = [" ".join(number(r, c) for c in range(width)) for r in range(height)]
    across = product(range(height + 1), range(width))
    down = product(range(height), range(width + 1))
    sides = [int(((r, c) in inside) != ((r - 1, c) in inside)) for r, c in across]
    sides += [int(((r, c) in inside) != ((r, c - 1) in inside)) for r, c in down]
    return "\n".join(["puzzle fences", 'use "fences.pl"', *rows]), sides


def test_a_loop_on_a_large_board_is_proved_unique():
    text, sides = fences(20, 30, 0.9)
    result = pyrules.solve(puzzle(text))
    assert (result.status, result.stats.engine, result.solutions) == ("unique", "sat", (sides,))


@pytest.mark.parametrize(("engine", "size", "count"), [(e, 2, 13) for e in ENGINES] + [
    ("kernel", 3, 213), ("auto", 3, 213), ("auto", "3x4", 1049),
])  # fmt: skip
def test_the_loops_of_an_empty_board_are_counted(engine, size, count):
    empty = puzzle(f'puzzle fences\nuse "fences.pl"\nsize {size}')
    assert pyrules.solve(empty, limit=None, keep=1, engine=engine).count == count


def test_every_service_knows_a_loop():
    text, sides = fences(4, 4, 1)
    assert pyrules.explain(puzzle(text)).grade is not None
    assert pyrules.verify(puzzle(text), sides).correct
    apart = puzzle('puzzle fences\nuse "fences.pl"\n4 . 4')
    assert pyrules.solve(apart).status == "none"
    assert "the loop" in repr(pyrules.check(apart))


def tour(size):
    return puzzle(f'puzzle tour\nuse "tour.pl"\nsize {size}')


def test_a_knight_tours_the_boards_that_it_can():
    assert pyrules.solve(tour(5)).status == "none"
    # Each of the 8 closed tours of this board can be taken in two directions.
    assert pyrules.solve(tour("5x6"), limit=None, keep=1).count == 16


def own_kind(folder, body, more=""):
    (folder / "k.pl").write_text(
        ":- use_module(library(pyrules)).\n:- kind(k, k).\n"
        f"k(_) --> variable(x, X, 0..2), {body}.\n{more}\n"
    )
    return 'puzzle k\nuse "k.pl"'


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("rule(r, connected([a-X], [edge(a, b)]))", 'in "r": b stands where the name of a node'),
        ("rule(r, connected([a-X, a-X], []))", "a name that is not used twice"),
        ("rule(r, connected([X], []))", "a pair such as Name-Condition"),
        ("rule(r, loop([a-b]))", "a-b stands where edge(A, B)"),
        ("rule(r, islands([a-X], [], [a-0]))", "0 stands where a size"),
        ("rule(r, table([X], [[1, 0]]))", "a value for each column"),
        ('rule("~w and ~w"-[x], X #= 1)', "does not fit its arguments"),
        ("helper(H, 0..1), given(H, 1)", "given//2 needs a variable"),
        ("{ post(X #\\= 1) }", "state it with rule//2"),
    ],
)
def test_a_malformed_statement_is_the_kinds_own_fault(tmp_path, body, fault):
    [error] = errors_of(own_kind(tmp_path, body), folder=tmp_path)
    assert (error.line, fault in error.message) == (3, True), error.message


def test_an_implied_goal_runs_in_the_kinds_own_file(tmp_path):
    text = own_kind(tmp_path, "rule(r, X #< 2), implied(goal(small(X)))", "small(X) :- X < 2.")
    assert pyrules.solve(pyrules.loads(text, folder=tmp_path), limit=None).count == 2


def test_a_kind_that_draws_its_own_clues_gets_them_written(tmp_path):
    draft = ":- draft(k, d).\nd(_, [], clues([2], draw)).\n"
    own_kind(tmp_path, "[]", draft + "draw(and([gt(name(x), 0), ne(name(x), 1)])).")
    made = pyrules.generate("k", rules=[tmp_path / "k.pl"], seed=1)
    assert [clue.text for clue in made.puzzle.clues] == ["x > 0 and x != 1"]
    assert pyrules.solve(made.puzzle).status == "unique"


def spans(cells):
    return [
        (i, j) for i, j in combinations(range(len(cells)), 2) if cells[i] == 1 and cells[j] == 4
    ]


MEANINGS = {
    "searches 3": lambda xs: any(sum(xs[i + 1 : j]) == 3 for i, j in spans(xs)),
    "commits 5": lambda xs: 4 in xs and sum(xs[: xs.index(4)]) == 5,
    "reifies 4": lambda xs: len(set(accumulate(xs, max))) == 4,
    "looks up 4": lambda xs: any(j - i == 4 for i, j in spans(xs)),
    "negates 5": lambda xs: all(a + b != 5 for a, b in pairwise(xs)),
    "sorts 2": lambda xs: len(set(xs)) == 2,
    "waits 1": lambda xs: xs[0] <= 1,
    "divides 3": lambda xs: xs[0] / xs[1] > 3,
    "filters 5": lambda xs: sum(x % 2 for x in xs) == 5,
    "inspects 2": lambda xs: xs[-1] == 2 or xs[0] == xs[1] != 2,
    "echoes 1": lambda xs: xs[0] > 1 and xs[:2] == xs[2:4],
    "parses 2": lambda xs: max(xs[:2]) < 3 <= xs[2],
}


@pytest.mark.parametrize("rule", MEANINGS)
def test_cuts_from_a_rule_lose_no_solution(rule):
    text = f'puzzle grid\nuse "rules.pl"\nsize 1x5\nvalues 1..4\nr1c1:r1c5 {rule}'
    expected = [[list(xs)] for xs in product(range(1, 5), repeat=5) if MEANINGS[rule](xs)]
    assert sorted(pyrules.solve(puzzle(text), limit=None, engine="sat").solutions) == expected


@pytest.mark.parametrize(
    "rule", ["searches 41", "commits 42", "reifies 10", "looks up 9", "filters 4"]
)
def test_cuts_refute_a_rule_with_too_many_cases_to_try(rule):
    text = 'puzzle grid\nuse "rules.pl"\nsize 1x9\nvalues 1..9\nevery row is distinct\n'
    result = pyrules.solve(puzzle(f"{text}r1c1:r1c9 {rule}"), engine="sat", timeout=30)
    assert (result.status, result.stats.conflicts < 50_000) == ("none", True)


@pytest.mark.parametrize("engine", ENGINES)
def test_a_rule_is_not_blamed_for_values_that_no_solution_has(engine):
    text = 'puzzle grid\nuse "rules.pl"\nsize 1x3\nvalues 1..4\nevery row is distinct\n'
    result = pyrules.solve(puzzle(f"{text}r1c1:r1c3 slopes 4"), limit=None, engine=engine)
    assert sorted(result.solutions) == [[[2, 1, 4]], [[3, 2, 4]]]


@pytest.mark.parametrize("engine", ["auto", "clpfd"])
def test_a_rule_that_divides_by_a_negative_number_loses_no_solution(engine):
    text = 'puzzle numbers\nuse "rules.pl"\nlet z in -2100..2100\nlet b in 1..5\n'
    text += "b != 2\nb != 3\nb != 4\nz halves b"
    result = pyrules.solve(puzzle(text), limit=None, engine=engine)
    assert sorted((found["b"], found["z"]) for found in result.solutions) == [(1, 0), (5, -2)]


def test_an_engine_that_fails_gives_no_verdict(prolog):
    goal = """pyrules_effort:new_effort(_E), catch(pyrules_session:with_session(
        model([variable(x, _X, 1, 2, [])], [], [implied-unheard_of(_X)], []), sat, [], _E, _S,
        pyrules_session:outcome(_S, [], none, _)), error(no_verdict(Engine), _), true)"""
    assert prolog.query_once(goal)["Engine"] == "sat"


GUESTS = [f"g{n}" for n in range(24)]
SEATED = f"puzzle numbers\nlet {', '.join(GUESTS)} in 1.."
CROWDS = {
    "seats": f"{SEATED}23\ndistinct({', '.join(GUESTS)})",
    "front rows": f"{SEATED}30\ndistinct({', '.join(GUESTS)})\n"
    + "\n".join(f"{guest} < 15" for guest in GUESTS[:15]),
    "pairs": f"{SEATED}23\n" + "\n".join(f"{a} != {b}" for a, b in combinations(GUESTS, 2)),
    "tables": "puzzle grid\nsize 1x25\nvalues 1..6\n"
    + "\n".join(f"count(r1c1:r1c25, {table}) <= 4" for table in range(1, 7)),
    "ticks": "puzzle grid\nsize 16x15\nvalues 0..1\n"
    + "".join(f"sum(r{r}c1:r{r}c15) = 1\n" for r in range(1, 17))
    + "".join(f"sum(r1c{c}:r16c{c}) <= 1\n" for c in range(1, 16)),
}


@pytest.mark.parametrize("engine", ["auto", *ENGINES])
@pytest.mark.parametrize("crowd", CROWDS)
def test_too_many_guests_are_refuted_by_counting(crowd, engine):
    result = pyrules.solve(puzzle(CROWDS[crowd]), engine=engine)
    assert (result.status, result.stats.conflicts < 5000) == ("none", True)


def test_wide_products_are_narrowed_by_their_bounds():
    text = "puzzle numbers\nlet x, y, z in 1..1000\nx + y + z = 1000\nx*x + y*y = z*z\nx < y"
    result = pyrules.solve(puzzle(text))
    assert result.solutions == ({"x": 200, "y": 375, "z": 425},)
    assert (result.status, result.stats.branches < 1000) == ("unique", True)


def test_no_solution_is_lost_or_repeated_when_engines_take_turns():
    queens = puzzle("puzzle queens\nsize 9")
    found = pyrules.solve(queens, limit=None).solutions
    assert len(found) == len(set(map(tuple, found))) == 352
    assert tuple(pyrules.solutions(queens)) == found


def test_logic_starts_on_sat_and_hands_many_solutions_to_the_kernel():
    def cycle(size, more):
        pairs = pairwise([*range(1, size + 1), 1])
        bans = [f"r1c{a} = r1c{b} or r1c{a} = 1 or r1c{b} = 1" for a, b in pairs] * 4
        return puzzle("\n".join([f"puzzle grid\nsize 1x{size}\nvalues 0..1", *bans, more]))

    one = pyrules.solve(cycle(10, "sum(r1c1:r1c10) = 0"))
    many = pyrules.solve(cycle(10, "sum(r1c1:r1c10) = 5"), limit=None)
    assert (one.status, one.stats.engine) == ("unique", "sat")
    assert (len({str(found) for found in many.solutions}), many.count) == (252, 252)
    assert many.stats.engine == "kernel"


def stubborn():
    """Random clauses of three, too many to hold and too hard to refute."""
    chance, names = random.Random(1), [f"v{n}" for n in range(500)]
    clauses = (
        " or ".join(f"{name} = {chance.randrange(2)}" for name in chance.sample(names, 3))
        for _ in range(2200)
    )
    return "\n".join(["puzzle numbers", f"let {', '.join(names)} in 0..1", *clauses])


def test_a_limit_that_is_reached_is_a_timeout_and_the_engine_works_afterwards():
    result = pyrules.solve(puzzle(stubborn()), engine="sat", timeout=1)
    assert (result.status, result.stopped, result.stats.engine) == ("timeout", "time", "sat")
    assert pyrules.solve(puzzle("puzzle queens\nsize 6"), limit=None, engine="sat").count == 4


def test_ctrl_c_lands_twice_and_leaves_the_engine_sound(tmp_path):
    (tmp_path / "hard.puz").write_text(stubborn())
    script = (
        "import pyrules\nhard = pyrules.load('hard.puz')\n"
        "for _ in range(2):\n"
        "    try: print('go', flush=True); pyrules.solve(hard, engine='sat', timeout=None)\n"
        "    except KeyboardInterrupt: pass\n"
        "print(pyrules.solve(pyrules.loads('puzzle queens\\nsize 6'), limit=9, engine='sat').count)"
    )
    options = {"stdout": subprocess.PIPE, "text": True, "preexec_fn": hear_interrupts}
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path, **options) as child:
        try:
            for _ in range(2):
                assert child.stdout.readline() == "go\n"
                time.sleep(1)
                os.kill(child.pid, signal.SIGINT)
            assert child.communicate(timeout=30)[0] == "4\n"
        finally:
            child.kill()


def test_threads_each_have_their_own_solver():
    def solve(size):
        return pyrules.solve(puzzle(f"puzzle queens\nsize {size}"), limit=None, engine="sat")

    sizes = [6, 7, 8] * 6
    with ThreadPoolExecutor(4) as threads:
        found = [result.solutions for result in threads.map(solve, sizes)]
    assert [len(own) for own in found] == [4, 40, 92] * 6
    assert found == [solve(size).solutions for size in sizes]


def test_a_solver_goes_with_its_request():
    pyrules.solve(puzzle("puzzle queens\nsize 6"), engine="sat")
    pyrules.solve(puzzle(stubborn()), engine="sat", timeout=0.5)
    from pyrules._bridge.minicard import Solver

    assert not [thing for thing in gc.get_objects() if type(thing) is Solver and thing._solver]


def test_the_solver_is_loaded_only_when_it_is_used():
    script = (
        "import sys, pyrules\npyrules.solve(pyrules.load('examples/einstein.puz'))\n"
        "sys.exit('pysolvers' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0
