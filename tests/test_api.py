import dataclasses
import gc
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest
from conftest import ENGINES, EXAMPLES, errors_of

import pyrules

OPEN = "Name: Ann, Bob, Cy, Di\nPet: cat, dog, eel, fox\nDrink: ale, cola, milk, tea\n"
HUGE = "".join(f"C{c}: {', '.join(f'c{c}v{v}' for v in range(9))}\n" for c in range(9))


@pytest.mark.parametrize("engine", ENGINES)
def test_einstein(engine):
    puzzle = pyrules.load(EXAMPLES / "einstein.puz")
    result = pyrules.solve(puzzle, engine=engine)
    assert (result.status, result.count, result.stats.engine) == ("unique", 1, engine)
    assert result.answers == (pyrules.Answer("Who owns the fish?", "German"),)
    assert result.solutions[0][0]["Colour"] == "yellow"
    assert not result.warnings


@pytest.mark.parametrize(
    ("clues", "options", "expected"),
    [
        ("", {}, ("multiple", None, 2)),
        ("", {"limit": 1}, ("solved", None, 1)),
        ("", {"limit": None}, ("multiple", 576, 576)),
        ("", {"limit": None, "keep": 1}, ("multiple", 576, 1)),
        ("Ann == cat\nAnn == dog", {}, ("none", 0, 0)),
    ],
)
def test_status_and_count(clues, options, expected):
    result = pyrules.solve(pyrules.loads(OPEN + clues), **options)
    assert (result.status, result.count, len(result.solutions)) == expected


def test_a_limit_leaves_the_count_unproved():
    result = pyrules.solve(pyrules.loads(HUGE), limit=None, keep=1, timeout=0.2)
    assert (result.count, result.stopped) == (None, "time")
    assert result.status in ("multiple", "solved", "timeout")


def test_an_answer_must_hold_in_all_solutions_not_only_those_found():
    puzzle = pyrules.loads(OPEN + "Bob drinks tea.\nWho drinks tea? Who keeps the cat?")
    result = pyrules.solve(puzzle)
    assert result.solutions[0][0]["Pet"] == result.solutions[1][0]["Pet"]
    assert [answer.answer for answer in result.answers] == ["Bob", None]


def test_iterating_gives_each_solution_once_and_is_lazy():
    puzzle = pyrules.loads(OPEN)
    assert list(pyrules.solutions(puzzle)) == list(pyrules.solve(puzzle, limit=None).solutions)
    assert len(list(islice(pyrules.solutions(pyrules.loads(HUGE)), 5))) == 5


def test_threads_do_not_mix_their_puzzles():
    def count(n):
        if n % 3 == 0:
            return pyrules.solve(pyrules.load(EXAMPLES / "round-table.puz")).count
        return pyrules.solve(pyrules.loads(OPEN + "Ann == cat" * (n % 3 - 1)), limit=None).count

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(count, range(24))) == [1, 576, 144] * 8


def test_puzzles_leave_nothing_behind(prolog):
    def size():
        gc.collect()
        blocks = sys.getallocatedblocks()
        prolog.query_once("set_prolog_gc_thread(false)")
        goal = "garbage_collect, garbage_collect_clauses, garbage_collect_atoms, "
        goal += "statistics(atoms, A), "
        return prolog.query_once(goal + "statistics(clauses, C), statistics(modules, M)") | {
            "P": blocks
        }

    def solve_some(names):
        for n in names:
            pyrules.solve(pyrules.loads(f"Name: a{n}, b{n}\nPet: c{n}, d{n}\na{n} == c{n}"))

    solve_some(range(10))
    before = size()
    solve_some(range(10, 1010))
    after = size()
    assert all(after[key] - before[key] < 200 for key in "ACM"), (before, after)
    puzzle = pyrules.loads(OPEN)
    for _ in range(500):
        pyrules.solve(puzzle)
    assert size()["P"] - after["P"] < 2000


def test_all_errors_come_together_with_their_places():
    errors = errors_of(OPEN + "Ann keeps the catt.\nBob drinks tea.\nPet:wolf == Cy")
    assert [(error.line, error.column) for error in errors] == [(4, 15), (6, 5)]
    assert 'did you mean "cat"?' in errors[0].message


def test_results_are_frozen_and_can_be_pickled():
    puzzle = pyrules.loads(OPEN)
    result = pyrules.solve(puzzle)
    assert pickle.loads(pickle.dumps((puzzle, result))) == (puzzle, result)
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.status = "unique"


@pytest.mark.parametrize("options", [{"limit": 0}, {"engine": "steam"}, {"timeout": -1}])
def test_bad_options(options):
    with pytest.raises(pyrules.RequestError):
        pyrules.solve(pyrules.loads(OPEN), **options)


@pytest.mark.parametrize("is_enabled", [True, False])
def test_reading_leaves_the_garbage_collector_as_it_was(is_enabled):
    (gc.enable if is_enabled else gc.disable)()
    try:
        with pytest.raises(pyrules.InvalidPuzzleError):
            pyrules.loads("Name: Ann, Bob\nPet: cat, dog\nAnn almost has the cat.")
        assert gc.isenabled() == is_enabled
    finally:
        gc.enable()
