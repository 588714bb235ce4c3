"""Words that could name either of two values, or none."""

import pytest
from conftest import errors_of, read

SURNAMES = "First name: William, Rose, Bill\nSurname: Williams, Peters, Hale\n"
PASTIMES = "Name: Ann, Bob, Cy\nHobby: fishing, golf, chess\nPet: fish, cat, dog\n"
ABROAD = "Name: Ann, Bob\nCountry: France, Germany\nLanguage: French, German\n"
DRIVERS = "Name: Ann, Bob\nJob: driver, chef\nCar: Ford, Fiat\nNation: Dane, Swede\n"


@pytest.mark.parametrize(
    ("grid", "clue", "reading"),
    [
        (SURNAMES, "Mr. Williams is not Bill.", "Williams != Bill"),
        (SURNAMES + "Flower: rose, iris, lily\n", "Roses are not for Hale.", "rose != Hale"),
        (PASTIMES, "Ann likes to fish.", "Ann == fishing"),
        (PASTIMES, "Ann does not fish.", "Ann != fishing"),
        (PASTIMES, "Ann does not keep fish.", "Ann != fish"),
        (ABROAD, "The German does not speak German.", "Germany != German"),
        (DRIVERS, "The Ford driver is Ann.", "Ford == Ann"),
        (DRIVERS, "The Swedish driver is Ann.", "Swede == driver and Swede == Ann"),
        (
            "Name: Dr. Hale, Mr. Cox\nJob: doctor, chef\n",
            "Doctor Hale is the chef.",
            '"Dr. Hale" == chef',
        ),
    ],
)
def test_a_word_that_is_like_two_values_names_the_right_one(grid, clue, reading):
    assert read(grid + clue) == reading


@pytest.mark.parametrize(
    ("grid", "clue", "words"),
    [
        (SURNAMES + "Price: $1, $2, $3\n", "The bill for Hale was $2.", '"bill"'),
        ("Name: Ann, Bob\nPlace: 1st, 2nd\n", "Ann won a medal.", '"won a medal"'),
        ("Name: Ann, Bob\nShirt: red, blue\nHat: black, tan\n", "Ann's hat is not red.", '"hat"'),
    ],
)
def test_a_word_that_only_looks_like_a_value_is_refused(grid, clue, words):
    assert words in errors_of(grid + clue)[0].message
