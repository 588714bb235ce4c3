"""Clues about how far apart entities are, and which of two is the closer."""

import pytest
from conftest import all_solutions, errors_of, read

import pyrules

GRID = """Five friends sit in a row.

Name: Ann, Bob, Cy, Dee, Eli
Age: 20, 25, 30, 35, 40
"""


@pytest.mark.parametrize(
    ("clue", "seats"),
    [
        ("Ann sits closer to the left end than to the right end.", {1, 2}),
        ("Ann does not sit closer to the left end than to the right end.", {3, 4, 5}),
        ("Ann sits further from the middle than Bob does. Bob is in seat 2.", {1, 5}),
        ("Ann sits closer to the middle than to seat 1.", {3, 4, 5}),
    ],
)
def test_one_may_be_at_the_place_that_one_is_closer_to(clue, seats):
    tables = all_solutions("Name: Ann, Bob, Cy, Dee, Eli\n" + clue)
    assert {[row["Name"] for row in table].index("Ann") + 1 for table in tables} == seats


def test_one_is_not_the_person_whom_one_is_closer_to():
    text = GRID + "Pet: cat, dog, eel, hen, yak\nAnn sits closer to Bob than to the cat owner."
    assert read(text).startswith("Ann != cat and Bob != cat and ")


@pytest.mark.parametrize(
    "clue",
    [
        "Ann is closer in age to Bob than to Cy or Dee.",
        "Ann is closer to Bob than Cy.",
        "Ann is one seat closer to Bob than to Cy.",
        "Ann is closer in age to the 20-year-old than to Bob.",
    ],
)
def test_a_list_or_a_margin_is_not_dropped(clue):
    assert "is measured" in errors_of(GRID + clue)[0].message


def test_the_entities_between_two_are_counted_along_the_row():
    text = "Four books stand in a row.\n\nBook: atlas, herbal, psalter, primer\n"
    text += "Year: 1610, 1650, 1700, 1720\nTwo books separate the atlas from the herbal."
    assert read(text) == "abs(position(atlas) - position(herbal)) = 3"


def test_one_with_two_neighbours_is_at_no_end():
    text = "Name: Ann, Bob, Cy, Dee\nNeither of Ann's two neighbours is Bob."
    assert {[row["Name"] for row in table].index("Ann") for table in all_solutions(text)} == {1, 2}


def test_the_end_of_what_the_story_names_is_that_of_the_row():
    text = "Three pots stand in a row on a sill.\n\nPot: red, blue, green\n"
    assert read(text + "The red pot is not at either end of the sill.") == (
        "not (red is on the far left or far right)"
    )


def test_a_gap_of_seats_is_a_guess_and_one_of_years_is_not():
    [warning] = pyrules.loads(GRID + "There is a two-seat gap between Ann and Bob.").warnings
    assert "what lies between them" in warning.message
    years = GRID + "A ten-year gap separates Ann and Bob."
    assert read(years) == "abs(Age(Ann) - Age(Bob)) = 10"
    assert not pyrules.loads(years).warnings
