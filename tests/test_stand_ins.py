"""Clues about an entity that no value names, such as "the one just left of Bob"."""

import pytest
from conftest import all_solutions, errors_of

GRID = "Name: Ann, Bob, Cy\nPet: cat, dog, eel\nAge: 20, 30, 40\n"
# True of every table, and puts it in a row.
ROW = GRID + "position(Ann) >= 1\n"


def beside(table, name, step):
    place = [row["Name"] for row in table].index(name) + step
    return [table[place]] if 0 <= place < len(table) else []


def age(table, name):
    return next(int(row["Age"]) for row in table if row["Name"] == name)


@pytest.mark.parametrize(
    ("clue", "holds"),
    [
        (
            "The person directly left of Bob doesn't keep the cat.",
            lambda t: any(row["Pet"] != "cat" for row in beside(t, "Bob", -1)),
        ),
        (
            "Ann is older than the person directly right of Bob.",
            lambda t: any(age(t, "Ann") > int(row["Age"]) for row in beside(t, "Bob", 1)),
        ),
        (
            "The person directly left of Bob keeps neither the cat nor the dog.",
            lambda t: any(row["Pet"] == "eel" for row in beside(t, "Bob", -1)),
        ),
        (
            "The one 10 years older than Bob does not keep the dog.",
            lambda t: any(int(r["Age"]) == age(t, "Bob") + 10 and r["Pet"] != "dog" for r in t),
        ),
    ],
)
def test_it_has_just_the_tables_in_which_such_an_entity_is_as_it_says(clue, holds):
    expected = [table for table in all_solutions(ROW) if holds(table)]
    assert expected
    assert all_solutions(ROW + clue) == expected


@pytest.mark.parametrize(
    "clue",
    [
        "A person directly left of Bob is older than Cy.",
        "The person next to Bob is older than Cy.",
        "The person directly left of Bob is older than the person directly right of Cy.",
        "If Bob is not in the first house, the person directly left of Bob is older than Cy.",
        "Either Bob is in the first house or the person directly left of Bob is older than Cy.",
        "Bob is in the first house or is older than the person directly left of Bob.",
    ],
)
def test_it_is_refused_where_there_may_be_none_or_several(clue):
    assert "could be more than one entity" in errors_of(GRID + clue)[0].message


def test_no_pronoun_goes_back_to_it():
    clue = "The person directly left of Bob is older than Cy. She keeps the dog."
    assert 'who "She" is' in errors_of(GRID + clue)[0].message


@pytest.mark.parametrize(
    "clue",
    ["Of Ann and the cat owner, the older is 40.", "The older of Ann and the cat owner is 40."],
)
def test_the_older_of_two_says_that_they_are_two(clue):
    rows = [row for table in all_solutions(GRID + clue) for row in table]
    assert {row["Pet"] for row in rows if row["Name"] == "Ann"} == {"dog", "eel"}
