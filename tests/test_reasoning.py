"""check, explain, grade, hint and verify."""

import json
from itertools import permutations, product

import pytest
from conftest import ENGINES, EXAMPLES, ROOT
from hypothesis import given, settings
from hypothesis import strategies as st
from test_kinds import every_example, example
from test_relations import RELATIONS

import pyrules
from pyrules._report.solutions import Display
from pyrules._report.style import Style

# Small grids, with every arrangement listed, so that anything can be confirmed by brute force.
NAMES = [f"{category}:{category.lower()}{n}" for category in "PQ" for n in range(4)]
HEAD = "P: p0, p1, p2, p3\nQ: q0, q1, q2, q3\nposition(p0) > 0\n"
WORLDS = [
    dict(zip(NAMES, p + q, strict=True)) for p, q in product(permutations(range(1, 5)), repeat=2)
]
USABLE = [text for text in RELATIONS if not {"middle", "right", "7"} & {text.split()[-1]}]


@st.composite
def clues(draw):
    text, names = draw(st.sampled_from(USABLE)), draw(st.permutations(NAMES))[:3]
    words = [dict(zip("abc", names, strict=True)).get(w.rstrip(","), w) for w in text.split()]
    return " ".join(words), lambda world: RELATIONS[text](*(world[name] for name in names))


def loaded(chosen):
    tests = {3: lambda _: True} | {line: test for line, (_, test) in enumerate(chosen, 4)}
    return pyrules.loads(HEAD + "\n".join(text for text, _ in chosen)), tests


def worlds(tests, lines):
    return [world for world in WORLDS if all(tests[line](world) for line in lines)]


@st.composite
def grids(draw):
    """Mostly clues that are true of one world, so that many grids are tight."""
    world = draw(st.sampled_from(WORLDS))
    chosen = draw(st.lists(clues(), min_size=12, max_size=30))
    return [clue for clue in chosen if clue[1](world)] + draw(st.lists(clues(), max_size=1))


@given(grids())
def test_each_step_follows_from_what_it_cites(chosen):
    puzzle, tests = loaded(chosen)
    left = {name: {1, 2, 3, 4} for name in NAMES}
    for step in pyrules.explain(puzzle).steps:
        possible = [w for w in worlds(tests, step.clues) if all(w[n] in left[n] for n in NAMES)]
        for name, value in step.removes:
            assert all(world[name] != value for world in possible), step
            left[name].remove(value)
    if solutions := worlds(tests, tests):
        assert left == {name: {world[name] for world in solutions} for name in NAMES}
    else:
        assert set() in left.values()


@pytest.mark.parametrize("engine", ENGINES)
@settings(max_examples=50)
@given(grids())
def test_check_against_brute_force(engine, chosen):
    puzzle, tests = loaded(chosen)
    found = pyrules.check(puzzle, engine=engine)
    solutions = worlds(tests, tests)
    if not solutions:
        conflict = {part.line for part in found.conflict}
        assert not worlds(tests, conflict)
        assert all(worlds(tests, conflict - {line}) for line in conflict)
    elif len(solutions) == 1:
        spare = [line for line in tests if len(worlds(tests, tests.keys() - {line})) == 1]
        assert [part.line for part in found.redundant] == spare
        kept = tests.keys() - {part.line for part in found.removable}
        assert len(worlds(tests, kept)) == 1
        assert all(len(worlds(tests, kept - {line})) > 1 for line in kept)
    else:
        fixed = [name for name in NAMES if len({world[name] for world in solutions}) == 1]
        assert found.shared == tuple(f"position({name}) = {solutions[0][name]}" for name in fixed)
        assert found.differences


@every_example
def test_every_kind_is_explained_to_its_solution(name):
    explanation = pyrules.explain(example(name))
    assert (explanation.complete, explanation.result.status) == (True, "unique")
    assert explanation.grade == pyrules.grade(example(name)).grade is not None
    removed = [pair for step in explanation.steps for pair in step.removes]
    assert len(set(removed)) == len(removed)


@every_example
def test_every_kind_verifies_its_own_printed_solution(name):
    [solution] = pyrules.solve(example(name)).solutions
    printed = "\n".join(["A title", "", *Display(example(name), Style()).lines(solution)])
    for answer in (solution, json.dumps({"solutions": [solution]}), printed + "\n\nThat is all."):
        verdict = pyrules.verify(example(name), answer)
        assert (verdict.correct, verdict.right_cells) == (True, verdict.cells)
    assert pyrules.verify(example(name), "no idea").correct is False
    assert pyrules.hint(example(name), solution).status in ("finished", "step")


@every_example
def test_every_kind_is_checked_and_hinted(name):
    assert pyrules.check(example(name)).removable is not None
    assert pyrules.hint(example(name)).steps[0].removes


def test_einstein_reads_in_about_25_steps():
    steps = pyrules.explain(example("einstein")).steps
    assert 15 <= len(steps) <= 30
    assert "By clue 9, the Norwegian is in house 1." in [step.text for step in steps]


def test_with_no_row_a_step_has_no_position_numbers():
    puzzle = pyrules.loads("Name: Ann, Bob, Cy\nPet: cat, dog, eel\n1. Ann != dog")
    assert pyrules.explain(puzzle).steps[0].text == "By clue 1, Ann does not keep the dog."


def of_kind(kind, *rows):
    text = "\n".join([f"puzzle {kind}", f'use "{kind}.pl"', *rows])
    return pyrules.loads(text, folder=ROOT / "tests" / "kinds")


def reasons(puzzle):
    return [step.text.rsplit(", so ", 1)[0] for step in pyrules.explain(puzzle).steps]


def test_islands_are_explained_one_deduction_at_a_time_in_the_rules_own_words():
    assert reasons(of_kind("shores", "2 . 2 .", ". . . .", ". . . .")) == [
        "Each meadow has its starting point",
        "r1c2 would join the meadows at r1c1 and r1c3",
        "The meadow at r1c1 has only one way to grow",
        "The meadow at r1c1 has reached its size of 2",
        "No meadow can reach the area at r2c4",
    ]
    nudge = pyrules.hint(of_kind("shores", ". 1 . 2", ". . . ."), "r1c2 = 0\nr1c4 = 0").nudge
    assert nudge == "Look at r1c2, and think of the meadows."


def test_a_broken_graph_says_how():
    cut = "But now the water would be cut in two, with r1c3 shut off"
    assert reasons(of_kind("shores", ". 1 ."))[-1] == cut
    early = "But now the loop would close at node 0-1 with a part left out"
    assert reasons(of_kind("fences", "4 . 4"))[-1] == early


def test_a_loop_is_followed_node_by_node_inside_a_proof_too():
    puzzle = of_kind("fences", "3 3")
    first, second, *_ = pyrules.explain(puzzle).steps
    assert first.text == (
        "Suppose h0_0 is 0. Then node 0-0 would be a dead end for the loop, so v0_0 is 0."
        " But now the 3 at r1c1 cannot hold. So h0_0 is 1."
    )
    assert second.text == "The loop cannot stop at node 0-0, so v0_0 is 1."
    assert pyrules.grade(puzzle).grade == "medium"


def test_givens_and_rules_are_blamed_too():
    found = pyrules.check(pyrules.loads("puzzle sudoku\n1.1.\n..2.\n....\n...."))
    assert [part.text for part in found.conflict] == ["r1c1", "r1c3", "row 1"]


def test_a_suggestion_that_settles_does():
    text = "puzzle queens\nsize 4\n"
    found = pyrules.check(pyrules.loads(text))
    assert found.settles
    assert pyrules.solve(pyrules.loads(text + found.suggestion)).status == "unique"


def test_hints_name_mistakes_first():
    puzzle = example("einstein")
    wrong = pyrules.hint(puzzle, "The Dane drinks tea.\nThe Swede keeps the fish.")
    assert (wrong.status, wrong.mistakes) == ("mistake", ("The Swede keeps the fish.",))
    assert pyrules.hint(puzzle).nudge == "Look at clue 8."
    assert pyrules.hint(puzzle, "Milk is drunk in the third house.").nudge == "Look at clue 9."
    board = pyrules.loads("puzzle sudoku\n1..4\n.41.\n2..3\n.3..")
    assert pyrules.hint(board, "13.4\n.41.\n2..3\n.3..").mistakes == ("r1c2 = 3",)


@pytest.mark.parametrize(
    ("answer", "broken"),
    [
        ("Name,Pet\nBob,cat\nAnn,dog\nCy,eel", []),
        ("| Pet | Name |\n|---|---|\n| eel | Bob |\n| dog | Ann |\n| cat | Cy |", []),
        ("| Name | Ann | Bob | Cy |\n| Pet | cat | dog | eel |", [3]),
    ],
)
def test_any_valid_table_passes(answer, broken):
    puzzle = pyrules.loads("Name: Ann, Bob, Cy\nPet: cat, dog, eel\nAnn keeps the dog.")
    verdict = pyrules.verify(puzzle, answer)
    assert (verdict.correct, [part.line for part in verdict.broken]) == (not broken, broken)


def test_a_set_of_answers_is_marked(cli, tmp_path):
    line = json.dumps({"text": "puzzle numbers\nlet a, b in 1..3\na + 2 = b"})
    (tmp_path / "set.jsonl").write_text(f"{line}\n" * 3)
    (tmp_path / "answers.jsonl").write_text(
        '{"a": 1, "b": 3}\n{broken\n{"answer": "a = 1, b = 2"}\n\n \n'
    )
    ran = cli("verify", "set.jsonl", "answers.jsonl", "--json")
    assert ([record["correct"] for record in ran.records], ran.status) == ([True, False, False], 1)
    assert ran.err == "1 of 3 puzzles right (33.3%); 3 of 6 cells (50.0%); 1 wrong, 1 unreadable\n"


def test_out_of_time_nothing_more_is_claimed():
    puzzle = pyrules.loads("puzzle queens\nsize 60")
    assert pyrules.check(puzzle, timeout=0.001).shared is None
    assert (
        pyrules.explain(puzzle, timeout=0.05).complete,
        pyrules.grade(puzzle, timeout=0.05).grade,
    ) == (False, None)


def test_solve_shows_a_cheap_conflict(cli):
    text = (EXAMPLES / "einstein.puz").read_text() + "The Dane drinks milk."
    assert cli("solve", "-", "--json", stdin=text).records[0]["conflict"][-1] == 26


def test_a_step_says_what_symbols_stand_for():
    steps = pyrules.explain(pyrules.load(EXAMPLES / "slitherlink.puz")).steps
    text = " ".join(step.text for step in steps)
    assert " is empty" in text
    assert " are lines" in text


def test_a_hint_in_json_has_only_public_keys(cli):
    [record] = cli("hint", EXAMPLES / "einstein.puz", "--json").records
    assert list(record["hint"]) == ["status", "nudge", "mistakes", "steps"]
    keys = ["text", "technique", "rung", "clues", "removes", "crosses"]
    assert list(record["hint"]["steps"][0]) == keys


def test_a_dog_does_not_keep_its_breed():
    puzzle = pyrules.loads("Dog: Rex, Tam\nBreed: pug, collie\nRex is the pug.")
    assert "Rex goes with" in pyrules.explain(puzzle).steps[0].text
