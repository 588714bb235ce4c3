"""Shared categories in logic grids."""

import random
from itertools import permutations, product

import pytest
from conftest import ENGINES, all_solutions, errors_of, read
from test_kinds import swipl

import pyrules
from pyrules._report.solutions import Display
from pyrules._report.style import Style

GRID = "Floor (shared): 1 and 5\nName: Ann, Bob, Cy\nPet: cat, dog, eel\nTeam (shared): red, blue\n"
NAMES = ("Ann", "Bob", "Cy")
RULES = {
    "Team(Ann) = Team(cat)": lambda of, _: of["Ann"]["Team"] == of["cat"]["Team"],
    "Team(dog) != Team(eel)": lambda of, _: of["dog"]["Team"] != of["eel"]["Team"],
    "blue = Team(cat)": lambda of, _: of["cat"]["Team"] == "blue",
    "red != Bob": lambda of, _: of["Bob"]["Team"] != "red",
    "count(red) = 2": lambda _, every: sum(e["Team"] == "red" for e in every) == 2,
    "count(5, blue) >= 1": lambda _, every: any(e["Floor"] + e["Team"] == "5blue" for e in every),
    "Floor(Cy) = Floor(dog) + 4": lambda of, _: of["Cy"]["Floor"] + of["dog"]["Floor"] == "51",
    "Floor(eel) = 1": lambda of, _: of["eel"]["Floor"] == "1",
    "distinct(Floor(Ann), Floor(Cy))": lambda of, _: of["Ann"]["Floor"] != of["Cy"]["Floor"],
}
IN_ROW = "Team(position 2) = red and position(Ann) = 1"
UNIQUE = GRID + "\n".join(
    [
        "count(5) = 0",
        "count(red) = 1",
        "dog = red",
        "Team(Bob) = Team(cat)",
        "Ann = eel",
        "Cy = red",
    ]
)


def worlds(in_row):
    orders = permutations(NAMES) if in_row else [NAMES]
    shares = product("15", repeat=3), product(["red", "blue"], repeat=3)
    for columns in product(orders, permutations(["cat", "dog", "eel"]), *shares):
        rows = zip(*columns, strict=True)
        yield [dict(zip(["Name", "Pet", "Floor", "Team"], row, strict=True)) for row in rows]


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("in_row", [False, True])
def test_rules_mean_what_brute_force_says_and_read_back(engine, in_row):
    rules = random.Random(f"{engine} {in_row}").sample(sorted(RULES), 5)
    expected = [
        world
        for world in worlds(in_row)
        for of in [{value: entity for entity in world for value in entity.values()}]
        if all(RULES[rule](of, world) for rule in rules)
        and (not in_row or (world[1]["Team"], world[0]["Name"]) == ("red", "Ann"))
    ]
    text = GRID + "\n".join(rules + [IN_ROW] * in_row)
    found = all_solutions(text, engine)
    assert sorted(map(str, found)) == sorted(map(str, expected))
    readings = "\n".join(clue.reading for clue in pyrules.loads(text).clues)
    assert all_solutions(GRID + readings, engine) == found


@pytest.mark.parametrize("more", ["", "\nposition(Cy) < position(Ann) < position(Bob)"])
def test_every_service_knows_a_shared_category(more, tmp_path):
    puzzle = pyrules.loads(UNIQUE + more)
    [solution] = pyrules.solve(puzzle).solutions
    table = "\n".join(Display(puzzle, Style()).lines(solution))
    assert pyrules.verify(puzzle, table).correct
    assert 6 in [part.line for part in pyrules.verify(puzzle, table.replace("red", "blue")).broken]
    assert pyrules.hint(puzzle, table).status == "finished"
    explanation = pyrules.explain(puzzle)
    assert explanation.complete
    assert "By `dog = red`, the team of dog is red." in [step.text for step in explanation.steps]
    assert b">blue<" in pyrules.render(puzzle, solution=True)
    assert b"Name:Cy with red" in pyrules.render(puzzle, "html")
    (tmp_path / "p.pl").write_text(pyrules.to_prolog(puzzle), encoding="utf-8")
    assert swipl("aggregate_all(count, solution(_), N), print(N)", tmp_path / "p.pl") == "1"


def test_check_suggests_a_rule_that_can_be_added():
    text = UNIQUE.replace("count(5) = 0", "count(5) = 1")
    check = pyrules.check(pyrules.loads(text))
    assert "Team(Name:Cy) = Team:red" in check.shared
    assert pyrules.solve(pyrules.loads(f"{text}\n{check.suggestion}")).status == "unique"


@pytest.mark.parametrize(
    ("clue", "words"),
    [
        ("Team(Ann) = cat", "not a value of Team; write red or blue"),
        ("Team(Ann) = redd", 'did you mean "red"'),
        ("Team(Ann) < Team(Bob)", "Team"),
        ("Team(Ann) = Floor(Bob)", "Team"),
        ("position(red) = 1", "several entities may have `red`"),
        ("red = blue", "several entities may have `red`"),
        ("count(Ann) = 1", "count a shared value"),
        ("red + 1 = 2", "count(red) is how many have it"),
    ],
)
def test_a_shared_value_is_no_entity(clue, words):
    [error] = errors_of(GRID + clue)
    assert error.line == 5 and words in error.message


def test_one_category_must_not_be_shared():
    assert "every category is shared" in errors_of("Team (shared): red, blue")[0].message


TEAMS = "Name: Ann, Bob, Cy\nPet: cat, dog, eel\nTeam (shared): red, blue\nFloor (shared): 4, 5\n"


@pytest.mark.parametrize(
    ("clue", "rule"),
    [
        ("Ann is on the same team as the cat owner.", "Team(Ann) = Team(cat)"),
        ("Ann is not on the same floor as Bob.", "Floor(Ann) != Floor(Bob)"),
        ("Ann and Bob are on different teams.", "Team(Ann) != Team(Bob)"),
        ("Cy is on a different team from Bob.", "Team(Cy) != Team(Bob)"),
        ("The red cat owner is not Ann.", "Team(cat) = red and cat != Ann"),
        ("Exactly two people are on the red team.", "count(red) = 2"),
        ("There are two blue players.", "count(blue) = 2"),
        ("At most one of them is blue.", "count(blue) <= 1"),
        ("No one on the blue team lives on floor 4.", "count(blue, 4) = 0"),
        ("Everyone on the red team lives on floor 5.", "count(red, 5) = count(red)"),
        ("Ann lives on a higher floor than Cy.", "Floor(Ann) > Floor(Cy)"),
    ],
)
def test_english(clue, rule):
    assert read(TEAMS + clue) == rule


@pytest.mark.parametrize(
    "clue",
    [
        "Only Ann is on the red team.",
        "Ann lives on the top floor.",
        "Ann lives directly above Bob.",
        "Ann is next to a red player.",
        "Ann and Bob are different.",
    ],
)
def test_english_that_takes_a_shared_value_for_one_entity_is_refused(clue):
    assert errors_of(TEAMS + clue)[0].line == 5


def test_a_question_may_ask_for_a_shared_value():
    text = TEAMS + "Ann is red. Bob is red. Cy is blue.\nWhich team is Cy on? Who is red?"
    assert [a.answer for a in pyrules.solve(pyrules.loads(text)).answers] == ["blue", "Ann and Bob"]
