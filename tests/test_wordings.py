"""Terse, chatty and casual ways to say a plain thing."""

import pytest
from conftest import errors_of, read

import pyrules

GRID = """Name: Ann, Bob, Cy, Dee
City: Lima, Oslo, Rome, Bern
Date: May 1, May 3, July 4, July 9
Weight: 2 kg, 4 kg, 6 kg, 8 kg
"""
ROW = "Name: Ann, Bob, Cy, Dee\nPet: cat, dog, eel, hen\n"
YEARS = "Winner: Ann, Bob, Cy\nYear: 1848, 1855, 1859\nItem: lamp, rug, vase\n"


@pytest.mark.parametrize(
    ("grid", "clue", "reading"),
    [
        (ROW, "Ann directly left of the eel.", "Ann is on the left of eel"),
        (ROW, "The hen not in house 2.", "position(hen) != 2"),
        (ROW, "Whoever's keeping the hen is not Ann.", "hen != Ann"),
        (ROW, "Ann isnt the dog owner", "Ann != dog"),
        (ROW, "Please note that Ann doesnt have the dog.", "Ann != dog"),
        (ROW, "You will find the cat next to Bob.", "cat is on the left or right of Bob"),
        (ROW, "In the first house you'll find the cat.", "position(cat) = 1"),
        (ROW, "You won't find Ann in the last house.", "position(Ann) != 4"),
        (ROW, "Ann is at one end of the row or the other.", "Ann is on the far left or far right"),
        (
            ROW,
            "Ann is flanked by Bob on one side and Cy on the other.",
            "Ann is between Bob and Cy",
        ),
        (ROW, "Ann's house is right next to Bob's.", "Ann is on the left or right of Bob"),
        (ROW, "Ann has two people in front of her.", "position(Ann) = 3"),
        (ROW, "Ann has nobody behind her.", "position(Ann) = 4"),
        (ROW, "It is either Ann or Bob who has the hen.", "Ann == hen or Bob == hen, but not both"),
        (ROW, "Ann, Bob and the eel are, of course, all different.", "distinct(Ann, Bob, eel)"),
        (
            ROW,
            "Ann and Bob do not have seats next to each other.",
            "not (Ann is on the left or right of Bob)",
        ),
        (
            ROW,
            "There is exactly one other person between Ann and Bob.",
            "abs(position(Ann) - position(Bob)) = 2",
        ),
        (GRID, "Ann left on the Fourth of July.", 'Ann == "July 4"'),
        (GRID, "Ann and Bob have their turns two days apart.", "abs(Date(Ann) - Date(Bob)) = 2"),
        (GRID, "Ann and Bob differ in weight by 2 kg.", "abs(Weight(Ann) - Weight(Bob)) = 2"),
        (GRID, "Ann is outweighed by Bob.", "Weight(Ann) < Weight(Bob)"),
        (GRID, "Ann out-weighs Bob.", "Weight(Ann) > Weight(Bob)"),
        (GRID, "Ann's weight is strictly less than Bob's.", "Weight(Ann) < Weight(Bob)"),
        (GRID, "Ann's weight is not equal to 4 kg.", 'Ann != "4 kg"'),
        (
            "Name: Ann, Bob\nSlot: 1 pm, 2 pm\n",
            "Ann has the last slot of the day.",
            'Ann == "2 pm"',
        ),
        (
            "Name: Ann, Bob\nScent: After Rain, Fig\n",
            "Ann's is called After Rain.",
            'Ann == "After Rain"',
        ),
        (ROW, "Ann is to sit next to Bob.", "Ann is on the left or right of Bob"),
        (ROW, "Ann is not to be seated in the first house.", "position(Ann) != 1"),
        (ROW, "Do not seat Ann at either end.", "not (Ann is on the far left or far right)"),
        (ROW, "We have Ann in the third house.", "position(Ann) = 3"),
        (ROW, "Ann's keeping the cat.", "Ann == cat"),
        (
            ROW,
            "Ann's sitting next to Bob's dog.",
            "Bob == dog and Ann is on the left or right of Bob",
        ),
        (ROW, "Ann was seen with the dog.", "Ann == dog"),
        (ROW, "Whoever keeps the dog, it is not Ann.", "dog != Ann"),
        (ROW, "The hen owner is one of Ann, Bob or Cy.", "hen == Ann or hen == Bob or hen == Cy"),
        (
            ROW,
            "Ann is between Bob and Cy, but not necessarily next to them.",
            "Ann is somewhere between Bob and Cy",
        ),
        (ROW, "Ann finished outside the top two.", "position(Ann) > 2"),
        (ROW, "Should Ann keep the cat, Bob keeps the dog.", "if Ann == cat then Bob == dog"),
        (ROW, "Ann keeps the cat and/or Bob keeps the dog.", "Ann == cat or Bob == dog or both"),
        (ROW, "There is nobody at all to the right of Ann.", "position(Ann) = 4"),
        (
            ROW,
            "Ann's pet is not the cat, not the dog and not the eel.",
            "Ann != cat and Ann != dog and Ann != eel",
        ),
        (ROW, "Ann is in the last house on the right.", "position(Ann) = 4"),
        (ROW, "Ann didn't keep cats or hens.", "Ann != cat and Ann != hen"),
        (GRID, "Ann got there earlier than Bob.", "Date(Ann) < Date(Bob)"),
        (GRID, "Ann is off to Lima.", "Ann == Lima"),
        (GRID, "Ann weighs in excess of 4 kg.", "Weight(Ann) > 4"),
        (GRID, "Ann is a full 4 kg heavier than Bob.", "Weight(Ann) = Weight(Bob) + 4"),
        (GRID, "There is a 2 kg gap between Ann and Bob.", "abs(Weight(Ann) - Weight(Bob)) = 2"),
        (YEARS, "The lamp was made in the 1850s.", "lamp == 1855 or lamp == 1859 or both"),
        (YEARS, "The lamp was not made in the forties.", "lamp != 1848"),
        (YEARS, "The lamp is older than the item Bob won.", "Year(lamp) < Year(Bob)"),
    ],
)
def test_it_is_read(grid, clue, reading):
    assert read(grid + clue) == reading


@pytest.mark.parametrize(
    ("clue", "words"),
    [
        ("Ann costs more than Bob.", '"more"'),
        ("You won't find Ann in Lima on May 3.", "which part"),
        ("Ann is a couple of kilos heavier than Bob.", '"a couple of"'),
        ("Ann and Bob bought hats two days apart.", "says of each"),
        ("Ann with Bob.", '"with Bob"'),
        ("Ann is in her thirties.", "needs one category of ages"),
        ("Ann: Lima", "cannot be read"),
        ("Ann not Bob.", 'what the value "Bob" does'),
    ],
)
def test_it_is_refused_with_the_words_at_fault(clue, words):
    assert words in errors_of(GRID + clue)[0].message


def test_a_round_hundred_is_no_decade():
    assert '"1800s"' in errors_of(YEARS + "The lamp was made in the 1800s.")[0].message


def test_one_word_has_one_warning():
    text = "Name: Ann, Bob\nErrors: 3, 5\nAnn made more blunders than Bob."
    [warning] = pyrules.loads(text).warnings
    assert '"blunders"' in warning.message


@pytest.mark.parametrize("verb", ["outspent", "out-spent", "out spent"])
def test_outspent_is_read_however_it_is_spelt(verb):
    assert read(f"Name: Ann, Bob\nPrice: $1, $2\nAnn {verb} Bob.") == "Price(Ann) > Price(Bob)"
