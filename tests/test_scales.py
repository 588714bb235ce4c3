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


RANKED = "Place: 1st, 2nd, 3rd\nAge: 20, 30, 40"
TRAINS = "Departure: 9:00, 9:30, 10:00\nPlatform: 1, 2, 3"
FLATS = "Floor: 1, 2, 3\nAge: 20, 30, 40"


@pytest.mark.parametrize(
    ("categories", "clue", "reading"),
    [
        (
            TRAINS,
            "There is one platform between Ann and Bob.",
            "abs(Platform(Ann) - Platform(Bob)) = 2",
        ),
        (FLATS, "Ann is two places above Bob in age.", "rank(Age(Ann)) = rank(Age(Bob)) + 2"),
        ("Rank: 1, 2, 3\nGoals: 10, 20, 30", "Ann ranks second from bottom.", "Ann == 2"),
        ("Time: 41 min, 43 min, 45 min\nAge: 20, 30, 40", "Ann was born last.", "Ann == 20"),
        (
            "Distance: 2 km, 4 km, 6 km\nTime: 20 min, 30 min, 40 min",
            "Ann ran for longer than Bob.",
            "Time(Ann) > Time(Bob)",
        ),
        (TRAINS, "Ann takes her train no later than 9:45.", "Departure(Ann) <= 585"),
        (
            "Nights: 7, 10, 14\nCity: Nice, Faro, Split",
            "Ann spent a fortnight in Nice.",
            "Ann == 14 and Ann == Nice",
        ),
        ("Place: 1, 2, 3", "Ann is in the middle of the queue.", "Ann == 2"),
        (
            "Size: 8, 10, 12",
            "Ann is two sizes larger than Bob.",
            "rank(Size(Ann)) = rank(Size(Bob)) + 2",
        ),
        ("Date: 100 BC, AD 50, AD 100", "Ann is earlier than Bob.", "Date(Ann) < Date(Bob)"),
        (
            "Seat: 1, 2, 3\nWeight: 1 kg, 2 kg, 3 kg",
            "Ann weighs somewhere between Bob and Cy, in that order.",
            "Weight(Bob) < Weight(Ann) and Weight(Ann) < Weight(Cy)",
        ),
        (
            "Time: 1 pm, 2 pm, 3 pm\nFlights: 118, 264, 409\nCity: Lima, Oslo, Rome",
            "The plane headed to Lima departs sometime before flight 409.",
            "Time(Lima) < Time(409)",
        ),
    ],
)
def test_with_two_orders_the_words_choose_one(categories, clue, reading):
    assert read(f"{NAMES}{categories}\n{clue}") == reading


@pytest.mark.parametrize(
    ("categories", "clue", "words"),
    [
        (RANKED, "Ann is third in age.", '"age"'),
        ("Grade: A, B, C\nDesk: 1, 2, 3", "Ann's grade was higher than Bob's.", '"grade"'),
        (
            "Start: 1, 2, 3\nFinish: 1st, 2nd, 3rd",
            "Ann started two places behind Bob.",
            '"started"',
        ),
        ("Order: 1st, 2nd, 3rd\nScore: 60, 70, 80", "Ann beat Bob.", "not along Score"),
        ("Lane: 1, 2, 3\nMark: 60, 70, 80", "Ann came third.", "not along Mark"),
        ("Floor: 1, 2, 3\nNights: 2, 3, 4", "Ann is staying above Bob.", "Floor(Name:Ann) >"),
        (
            "Age: 20, 30, 40\nModel year: 2000, 2005, 2010",
            "Ann's car is older than Bob's.",
            "Model year",
        ),
        ("Price: $1, $2, $3\nQuantity: 1, 2, 3", "Ann bought the fewest.", '"fewest"'),
        (
            "Maths: 60, 70, 80\nGrade: 3rd, 4th, 5th",
            "Ann's maths mark is higher than Bob's.",
            "Maths",
        ),
        ("Nights: 7, 10, 14", "Ann's name is shorter than Bob's.", '"shorter"'),
        ("Age: 30, 40, 50\nService: 2 years, 4 years, 6 years", "Ann is the newest.", '"newest"'),
        (
            "Start: 1 pm, 2 pm, 3 pm\nFlight time: 2 hours, 3 hours, 4 hours",
            "Ann has the last flight.",
            '"last"',
        ),
        (TRAINS, "Ann is in by 9:30.", "is a range"),
        (TRAINS, "Ann was still at home at 9:30.", '"at home at"'),
        ("House: 1, 2, 3", "Ann's house number is one up from Bob's.", '"up from"'),
        (
            "Seat: 1, 2, 3\nrow circle",
            "Ann and Bob have consecutive seat numbers.",
            '"consecutive"',
        ),
        ("Age: 29, 30, 31", "Ann will be 30 in a year.", "in a year"),
        ("Time: 50 seconds, 52 seconds, 54 seconds", "Ann had the top time.", '"top"'),
        ("Height: 190 cm, 195 cm, 200 cm", "Ann's wingspan is 195 cm.", '"wingspan"'),
        (TRAINS, "Ann leaves before 10.", "time of day"),
        ("Time: 1 pm, 2 pm, 3 pm\nRoom: 1, 2, 3", "Ann is at 3.", "time of day"),
        (FLATS, "Ann lives below two people.", '"two people"'),
        (FLATS, "Ann is older than someone two floors below Bob.", "more than one entity"),
    ],
)
def test_with_two_orders_a_clue_is_not_read_along_the_wrong_one(categories, clue, words):
    assert words in errors_of(f"{NAMES}{categories}\n{clue}")[0].message
