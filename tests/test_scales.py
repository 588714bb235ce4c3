"""Which scale a clue runs along, where the row or another scale could be taken for it."""

import pytest
from conftest import errors_of, read

import pyrules

NAMES = "Name: Ann, Bob, Cy\n"
RACE = "Three cars crossed the line.\n\n" + NAMES + "Finish: first, second, third\n"


@pytest.mark.parametrize(
    ("category", "clue", "reading"),
    [
        (
            "Time: 9.15, 9.45, 10.15",
            "Ann came half an hour after Bob.",
            "Time(Ann) = Time(Bob) + 30",
        ),
        (
            "Time: 9.15, 9.45, 10.15",
            "Ann came 30 minutes after Bob, but before 10.00.",
            "Time(Ann) = Time(Bob) + 30 and Time(Ann) < 600",
        ),
        (
            "Time: 9.15, 9.45, 10.15",
            "Ann was 0.3 seconds later than Bob.",
            "Time(Ann) = Time(Bob) + 0.3",
        ),
        (
            "Floor: Ground, 1st, 2nd",
            "Ann lives two floors above Bob.",
            "Floor(Ann) = Floor(Bob) + 2",
        ),
        (
            "Floor: ground floor, 2nd floor, 3rd floor",
            "Ann is on floor 1.",
            'Ann == "ground floor"',
        ),
        (
            "Position: No. 2, No. 4, No. 6",
            "Ann is 2 spots lower than Bob.",
            "Position(Ann) = Position(Bob) + 2",
        ),
        (
            "Mass: 2 kg, 4 kg, 6 kg",
            "The positions of Ann and Bob differ by 2.",
            "abs(position(Ann) - position(Bob)) = 2",
        ),
        ("Age: 3, 6, 9", "Ann's position plus Bob's age is 7.", "position(Ann) + Age(Bob) = 7"),
    ],
)
def test_it_is_read(category, clue, reading):
    assert read(f"{NAMES}{category}\n{clue}") == reading


def test_the_line_that_cars_cross_is_no_row():
    clue = "Just one car finished between Ann and Bob."
    assert read(RACE + clue) == "abs(Finish(Ann) - Finish(Bob)) = 2"


@pytest.mark.parametrize("clue", ["Ann lives above Bob.", "Ann lives on the floor below Bob."])
def test_floors_that_have_no_order_get_no_row_in_their_place(clue):
    [error] = errors_of(f"{NAMES}Floor: cellar, 1st, 2nd\n{clue}")
    assert "`order Floor = ...`" in error.message
    assert error.line == 3


def test_a_front_door_gives_the_street_no_front():
    story = "Three cottages stand in a row, from the left. Each has its own front door.\n\n"
    [error] = errors_of(f"{story}{NAMES}Door: red, tan, blue\nBehind the tan door lives Bob.")
    assert '"Behind"' in error.message


HOBBIES = NAMES + "Hobby: pottery, gymnastics, history\nAge: 20, 30, 40\n"


@pytest.mark.parametrize(("noun", "value"), [("potter", "pottery"), ("gymnast", "gymnastics")])
def test_the_one_who_does_a_thing_names_it(noun, value):
    assert read(f"{HOBBIES}The {noun} who is 30 is Ann.") == f"{value} == 30 and {value} == Ann"


def test_a_noun_that_looks_like_a_value_is_not_passed_over():
    clue = "The historian who is 30 is Ann."
    assert "`alias history = historian`" in errors_of(HOBBIES + clue)[0].message
    assert "history == Ann" in read(f"{HOBBIES}alias history = historian\n{clue}")


def test_an_unknown_word_for_one_of_the_people_has_a_warning():
    [warning] = pyrules.loads(HOBBIES + "The sculptor who is 30 is Ann.").warnings
    assert '"sculptor"' in warning.message


def test_the_firm_behind_a_bid_is_not_behind_it_in_amount():
    grid = "Three firms bid.\n\nFirm: Acme, Bolt, Crux\nBid: 10 coins, 20 coins, 30 coins\n"
    clues = "Acme is the outfit behind the bid of 20 coins.\nBolt bid more coins than Crux."
    assert pyrules.loads(grid + clues).clues[0].reading == 'Firm:Acme == Bid:"20 coins"'


def test_the_line_that_a_refusal_offers_for_a_long_comparative_makes_it_read():
    text = f"{NAMES}Room: 102, 103, 104\nAnn is 1 door farther down the hall than Bob."
    line = "compare farther down the hall = more Room"
    assert f"`{line}`" in errors_of(text)[0].message
    assert read(f"{line}\n{text}") == "Room(Ann) = Room(Bob) + 1"
