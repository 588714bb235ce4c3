"""Clues whose words fit one category, though they may well be meant of another or of none."""

import pytest
from conftest import errors_of, read

import pyrules

NAMES = "Name: Ann, Bob, Cy\n"
SIBLINGS = NAMES + "Age: 6, 8, 10\nBirthday: January, March, May\n"
AUCTION = "Three lots were sold.\nItem: vase, lamp, desk\nYear made: 1880, 1890, 1900\n"
SALE = NAMES + "Estimate: $10, $20, $30\nSale price: $20, $30, $40\n"
COLOURS = NAMES + "Colour: red, green, blue\nDrink: wine, tea, milk\nFruit: lime, plum, fig\n"


@pytest.mark.parametrize(
    ("grid", "clue", "words"),
    [
        (COLOURS, "Ann drinks red wine.", '"red wine"'),
        (COLOURS, "Ann wears lime green.", '"lime green"'),
        (
            NAMES + "Nationality: Irish, Welsh, Greek\nDog: setter, pug, corgi\n",
            "The Irish setter belongs to Bob.",
            '"Irish setter"',
        ),
        (NAMES + "Hair: red, black, brown\nEyes: blue, grey, green\n", "Cy has grey hair.", "hair"),
        (SIBLINGS, "Ann was born before Bob.", "can be read as"),
        (SIBLINGS, "Ann was born first.", "can be read as"),
        (SIBLINGS, "Ann was born in an earlier year than Bob.", '"year"'),
        (AUCTION, "The vase was sold before the lamp.", '"sold"'),
        (SALE, "Ann's sold for $10 more than Bob's estimate.", "on both sides"),
        (NAMES + "Age: 30, 32, 34\n", "Ann and Bob were hired two years apart.", '"apart"'),
        (
            NAMES + "Job: vet, cook, nurse\nStart: 8 am, 9 am, 10 am\n",
            "Ann starts before the nurse finishes.",
            '"finishes"',
        ),
        (NAMES + "Place: 1st, 2nd, 3rd\n", "Ann is not a medal winner.", "winner"),
        (COLOURS, "Ann doesn't like the plum (not red).", "red"),
    ],
)
def test_it_is_refused(grid, clue, words):
    [error] = errors_of(grid + clue)
    assert error.line == grid.count("\n") + 1
    assert words in error.message


@pytest.mark.parametrize(
    ("grid", "clue", "words"),
    [
        (
            "Three vans make a trip each.\nDriver: Ann, Bob, Cy\nDistance: 5 km, 7 km, 9 km\n",
            "Ann lives 7 km from the trip.",
            '"lives"',
        ),
        (
            "Song: Rain, Fire, Gold\nWeeks in chart: 2, 4, 6\nRunning time: 3:00, 3:15, 3:30\n",
            "Rain is the longest song.",
            "fits Weeks in chart and Running time",
        ),
        (
            "Actor: Ann, Bob, Cy\nFilm: Dune, Jaws, Up\nYear: 1990, 1992, 1994\n",
            "The actor in Jaws is older than Bob.",
            '"older"',
        ),
        (
            "Three people ran a race.\n"
            + NAMES
            + "Finish time: 3:10, 3:20, 3:30\nBib: 101, 102, 103\n",
            "Ann finished in second place.",
            "less usual sense",
        ),
    ],
)
def test_it_is_a_guess(grid, clue, words):
    assert any(words in guess.message for guess in pyrules.loads(grid + clue).guesses)


@pytest.mark.parametrize(
    ("grid", "clue", "reading"),
    [
        (SIBLINGS, "Ann was born earlier in the year than Bob.", "Birthday(Ann) < Birthday(Bob)"),
        (
            NAMES + "Age: 20, 30, 40\n",
            "Ann is a full decade older than Cy.",
            "Age(Ann) = Age(Cy) + 10",
        ),
        (
            "Girl: Amy, Bea\nPony: Star, Fudge\nAge: 9, 10\n",
            "Amy is 9 and she has Star.",
            "Amy == 9 and Amy == Star",
        ),
        (
            NAMES + "Position: 1, 2, 3\nSpend: $2, $4, $6\n",
            "Ann's spend was between Bob's and Cy's.",
            "(Spend(Bob) < Spend(Ann) and Spend(Ann) < Spend(Cy)) or "
            "(Spend(Cy) < Spend(Ann) and Spend(Ann) < Spend(Bob))",
        ),
    ],
)
def test_it_is_read(grid, clue, reading):
    assert read(grid + clue) == reading


def test_he_is_none_of_the_girls():
    grid = "Girl: Amy, Bea\nPony: Star, Fudge\nPlace: 1st, 2nd\n"
    [error] = errors_of(grid + "If Amy doesn't own Star, then he came 2nd.")
    assert 'who "he" is' in error.message


def test_rows_behind_are_further_back_for_one_who_sits_and_a_guess_for_another():
    rows = NAMES + "Rows: 30, 33, 36\n"
    assert read(rows + "Ann sits 3 rows behind Bob.") == "Rows(Ann) = Rows(Bob) + 3"
    assert read(rows + "Ann sits 3 rows in front of Bob.") == "Rows(Ann) = Rows(Bob) - 3"
    [warning] = pyrules.loads(rows + "Ann is 3 rows behind Bob.").warnings
    assert '"behind"' in warning.message


def test_the_one_behind_a_thing_is_not_ranked_by_its_length():
    text = "Match each float to its tow.\n\nLength: 18 feet, 22 feet\nTow: mule, tractor\n"
    text += "The one behind the tractor measured 18 feet."
    assert '"behind"' in errors_of(text)[0].message


def test_what_hatched_later_is_younger():
    assert read(NAMES + "Age: 4, 6, 8\nAnn hatched after Bob.") == "Age(Ann) < Age(Bob)"


def test_one_who_has_been_a_member_longer_need_have_no_longer_boat():
    text = "Members moor their boats.\n\n" + NAMES + "Length: 6 m, 8 m, 9 m\n"
    assert pyrules.loads(text + "Ann has been a member longer than Bob.").guesses


WEEK = NAMES + "Day: Monday, Tuesday, Friday\nPrice: $10, $20, $30\nPet: cat, dog, eel\n"


@pytest.mark.parametrize(
    ("clue", "words"),
    [
        ("Ann paid $10 more than Bob (at least).", "may be a limit"),
        ("At the latest, Ann comes on Friday.", "may be a limit"),
        ("Ann, at least, has the cat.", "may be a limit"),
        ("The most Ann paid was $30.", "may be a limit"),
        ("Ann paid $30 at best.", '"at best"'),
        ("Ann paid from $20.", '"from $20"'),
        ("Ann paid top dollar.", '"top dollar"'),
        ("Ann comes before Tuesday or Friday.", '"Friday" is compared'),
        ("Ann comes the day after Monday or Tuesday.", '"Tuesday" is compared'),
        ("Ann has the cat on day one.", '"one"'),
        ("Ann's cheapest pet is the dog.", "not sure"),
    ],
)
def test_a_limit_or_a_phrase_is_not_taken_word_by_word(clue, words):
    assert words in errors_of(WEEK + clue)[0].message


@pytest.mark.parametrize(
    ("categories", "clue", "reading", "is_guess"),
    [
        ("Cars: 1, 2, 3", "Ann is 2 cars behind Bob.", "Cars(Ann) = Cars(Bob) + 2", True),
        ("Pick: #3, #6, #9", "Ann is 3 picks ahead of Bob.", "Pick(Ann) = Pick(Bob) - 3", True),
        ("Spots: 1, 2, 3", "Ann is 2 spots ahead of Bob.", "Spots(Ann) = Spots(Bob) - 2", False),
        (
            "Rooms: 102, 104, 106",
            "Ann is one room after Bob.",
            "rank(Rooms(Ann)) = rank(Rooms(Bob)) + 1",
            True,
        ),
        ("Tiers: 2, 3, 4", "Ann is in a higher tier than Bob.", "Tiers(Ann) > Tiers(Bob)", True),
        ("Fathoms: 10, 20, 30", "Ann is below Bob.", "Fathoms(Ann) > Fathoms(Bob)", False),
        (
            "Departure: 7am, 8am, 9am\nArrival: 8am, 9am, 10am",
            "Ann departed before Bob arrived.",
            "Departure(Ann) < Arrival(Bob)",
            False,
        ),
    ],
)
def test_a_comparison_runs_the_way_of_its_scale(categories, clue, reading, is_guess):
    text = f"{NAMES}{categories}\n{clue}"
    assert read(text) == reading
    assert bool(pyrules.loads(text).guesses) == is_guess


@pytest.mark.parametrize(
    ("categories", "clue"),
    [
        ("Picks: #3, #6, #9", "Ann was a higher pick than Bob."),
        ("Laps remaining: 2, 4, 6", "Ann is 2 laps ahead of Bob."),
        ("Rank: 1, 2, 3\nScore: 6, 7, 8", "Ann beat Bob by 2."),
    ],
)
def test_a_comparison_that_could_run_either_way_is_not_chosen(categories, clue):
    assert errors_of(f"{NAMES}{categories}\n{clue}")[0].line == categories.count("\n") + 3


def test_the_story_may_number_the_shelves_from_the_top():
    text = "The shelves are numbered from top to bottom.\n\n" + NAMES + "Shelves: 1, 2, 3\n"
    assert read(text + "Ann is 2 shelves above Bob.") == "Shelves(Ann) = Shelves(Bob) - 2"
