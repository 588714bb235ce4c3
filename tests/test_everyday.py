"""Everyday clues that look as if they said one thing of the grid, and say another or nothing."""

import pytest
from conftest import errors_of, read

HOMES = "Colour: red, blue, green, white\nPet: cat, dog, eel, fox\nThe fox is in the first house."
MEALS = "Sport: golf, judo, polo, tennis\nFood: cake, pie, salad, soup"
ROTA = "Day: Monday, Tuesday, Wednesday, Thursday\nChore: dishes, laundry, cooking, shopping"
TIMES = "Time: 11 am, 1 pm, 3 pm, 5 pm"
BORN = "Born: 1970, 1975, 1980, 1990"
AGES = "Age: 20, 30, 40, 50\nMonth: January, March, April, July"
DATES = "Date: May 28, May 31, June 1, June 4"
PRICES = "Item: bag, hat, mug, pen\nPrice: $5, $10, $15, $20"
RACE = "Time: 10 minutes, 12 minutes, 15 minutes, 20 minutes"
PLACES = "Place: 1st, 2nd, 3rd, 4th"
DEPTHS = "Depth: 10 m, 20 m, 30 m, 40 m"


def puzzle(categories, clue):
    return f"Name: Ann, Bob, Cy, Dee\n{categories}\n{clue}"


@pytest.mark.parametrize(
    ("categories", "clue"),
    [
        (HOMES, "Ann is next to Bob, but neither has the dog."),
        (HOMES, "Ann is next to Bob, and both dislike cats."),
        (HOMES, "Ann lives in the second house from the red one."),
        (HOMES, "Ann is torn between the cat and the dog."),
        (HOMES, "Ann got a dog at last."),
        (HOMES, "Ann's house was built before Bob's."),
        (HOMES, "Ann isn't just a cat owner."),
        (HOMES, "Nobody loves cats like Ann."),
        (HOMES, "Ann doesn't have to live next to Bob."),
        (HOMES, "Ann and Bob live next to Cy and Dee."),
        (HOMES, "Ann lives next to the dog and loves it."),
        (MEALS, "Ann didn't like her soup."),
        (MEALS, "Ann didn't finish the soup."),
        (MEALS, "Ann took a break from golf."),
        (MEALS, "Ann was going to have soup."),
        (MEALS, "Ann got the last pie."),
        (ROTA, "Ann does neither the dishes nor the laundry on Monday."),
        (ROTA, "Ann works on Monday and Bob a day later."),
        (ROTA, "Ann is on holiday on Monday."),
        (ROTA, "Ann can't work until Tuesday."),
        (ROTA, "Ann works two days more than Bob."),
        (ROTA, "Ann starts earlier in the morning than Bob."),
        (TIMES, "Ann goes before 4:00."),
        (TIMES, "Ann goes between 2 and 4 pm."),
        (TIMES, "Ann has the first afternoon slot."),
        (BORN, "Ann is over 40."),
        (BORN, "Ann was born not long after Bob."),
        (BORN, "Ann married in 1990."),
        (BORN, "Ann and Bob were born in different decades."),
        (BORN, "Ann is older than Bob and Cy combined."),
        (AGES, "Ann is thirty-something."),
        (AGES, "Ann is pushing 40."),
        (AGES, "Ann has not turned 40."),
        (AGES, "Ann's birthday is on March 20."),
        (AGES, "Ann is older than either Bob or Cy."),
        (DATES, "Ann left on an odd date."),
        (DATES, "Ann left on the last day of the month."),
        (DATES, "Ann left less than a month after Bob."),
        (PRICES, "The hat cost over double the bag."),
        (PRICES, "Ann and Bob spent more than $20."),
        (PRICES, "The hat is bigger than the bag."),
        (PRICES, "Ann spent half her money."),
        (RACE, "Ann finished inside 15 minutes."),
        (RACE, "Ann came top."),
        (RACE, "Ann started before Bob."),
        (PLACES, "Ann won 2 races."),
        (PRICES, "The hat outdid Ann's item."),
        ("Points: 2, 4, 6, 8\nRound: art, film, music, sport", "Ann did best at music."),
        (PLACES, "Ann finished before Bob and Cy did."),
        (PRICES, "The hat cost more than the bag or the mug."),
        (PRICES, "The hat cost more than $10, but the bag cost less."),
        (PRICES, "It was the hat, not the bag, that Ann bought for $10."),
        (HOMES, "Ann is second from the right and Bob is third."),
        (HOMES, "There are two people between Ann and the front."),
        (ROTA, "Ann cooks or shops on Monday."),
        (TIMES, "Ann arrived second after Bob."),
        (AGES, "Ann is no longer 20."),
        (PLACES, "Ann beat Bob to finish second."),
        (PLACES, "Ann finished second behind Bob."),
        (PLACES, "Ann finished before either Bob or Cy."),
        (PLACES, "Ann finished several places behind Bob."),
        (PLACES, "Ann was the first of the last two."),
        (MEALS, "Ann beat Bob while playing golf."),
        (MEALS, "Ann has golf and cake or judo and soup."),
        (ROTA, "Ann does the dishes on Monday or on Tuesday."),
        (ROTA, "Ann does the dishes or the laundry after Bob."),
        (HOMES, "Ann is nearer the front than the back."),
        (AGES, "After Bob, Ann is the oldest."),
        (AGES, "Ann turned 20 before Bob."),
        (BORN, "Ann has the highest age."),
        (PLACES, "Ann had the highest time."),
        (PLACES, "Ann came first last year."),
        (DEPTHS, "Ann was 20 m or below."),
        (DEPTHS, "Ann's fish was 10 m long."),
        ("Age: 7, 8, 9, 10\nScore: 6, 7, 8, 9", "Ann scored 10."),
        ("Books: 2, 4, 6, 8", "Ann read longer books than Bob."),
        ("Books: 2, 4, 6, 8", "Ann read more pages than Bob."),
        (PRICES, "Ann gave up the hat sooner than Bob."),
        ("Crop: 2 bushels, 4 bushels, 6 bushels, 8 bushels", "Ann picked a gallon more than Bob."),
        ("Mile: 10, 20, 30, 40", "Ann is 10 miles down the road from Bob."),
        (BORN, "Ann was born three months after Bob."),
        (TIMES, "Ann goes before midnight."),
        ("Opens: 7 am, 8 am, 9 am, 10 am", "Ann's is not open at 9 am."),
        ("Lane: 5, 6, 7, 8", "Ann finished two places behind Bob."),
        ("Room: 101, 102, 201, 202", "Ann and Bob are on the same floor."),
        ("Years married: 5, 10, 15, 20", "Ann was the first to marry."),
        ("Partner: Al, Ed, Gus, Hal", "Cy's partner is not Al and Ed."),
        ("Party: 2, 3, 4, 6", "Ann's outnumber Bob's two to one."),
        (AGES, "In twenty years' time, Ann will be older than Bob."),
    ],
)
def test_it_is_refused(categories, clue):
    text = puzzle(categories, clue)
    assert [error.line for error in errors_of(text)] == [text.count("\n") + 1]


@pytest.mark.parametrize(
    "clue",
    [
        "Al works with Eve.",
        "Al is Eve's second husband.",
        "Al has tea and his wife has wine.",
        "Al and Eve's drink is not tea.",
    ],
)
def test_a_couple_is_made_only_by_marrying(clue):
    head = "Husband: Al, Bo, Cy\nWife: Eve, Fay, Gail\nDrink: beer, tea, wine\n"
    assert errors_of(head + clue)[0].line == 4
    assert read(head + "Al is married to Eve.") == "Al == Eve"


@pytest.mark.parametrize(
    ("categories", "clue", "reading"),
    [
        (ROTA, "Ann has Monday off, and so does Bob.", "Ann != Monday and Bob != Monday"),
        (
            HOMES,
            "Ann lives next to the red house, and it has a cat.",
            "Ann is on the left or right of red and red == cat",
        ),
        (
            HOMES,
            "Ann has the cat or the dog and Bob doesn't.",
            "(Ann == cat or Ann == dog) and Bob != cat and Bob != dog",
        ),
        (
            "Pages: 120, 240, 360, 480",
            "Ann's runs to 120 pages more than Bob's.",
            "Pages(Ann) = Pages(Bob) + 120",
        ),
        (
            "Wedding year: 2010, 2012, 2014, 2016",
            "Just one wedding came between Ann's and Bob's.",
            'abs(rank("Wedding year"(Ann)) - rank("Wedding year"(Bob))) = 2',
        ),
        (RACE, "Ann finished two places ahead of Bob.", "rank(Time(Ann)) = rank(Time(Bob)) - 2"),
        (
            ROTA,
            "Ann works on Monday and Bob works a day later.",
            "Ann == Monday and Day(Bob) = Day(Ann) + 1",
        ),
        (TIMES, "Ann has an earlier slot than Bob.", "Time(Ann) < Time(Bob)"),
        (PLACES, "Ann won ahead of Bob.", "Ann == 1st and Place(Ann) < Place(Bob)"),
        (HOMES, "No house on Ann's left is red.", "red is not to the left of Ann"),
        (HOMES, "The dog is nowhere behind Ann.", "dog is not to the right of Ann"),
        (MEALS, "Ann is the first behind Bob.", "Ann is on the right of Bob"),
        (
            HOMES,
            "Ann and the dog are the last two.",
            "position(Ann) >= 3 and position(dog) >= 3 and Ann != dog",
        ),
        (
            "House: 2, 4, 6, 8",
            "Ann lives next door but one to Bob.",
            "abs(rank(House(Ann)) - rank(House(Bob))) = 2",
        ),
        (
            "Laps: 2, 4, 6, 8",
            "Ann swam more laps than Bob but fewer than Cy.",
            "Laps(Ann) > Laps(Bob) and Laps(Ann) < Laps(Cy)",
        ),
        (TIMES, "Ann is booked for two hours after Bob.", "Time(Ann) = Time(Bob) + 120"),
        (
            MEALS,
            "Ann is not at either end of the shelf.",
            "not (Ann is on the far left or far right)",
        ),
        (PLACES, "Ann was neither first nor second last.", "Ann != 1st and Ann != 3rd"),
        (PLACES, "Ann fell short of first place.", "Place(Ann) > 1"),
        (PRICES, "Ann bought the hat if it cost $5.", "if hat == $5 then Ann == hat"),
        (MEALS, "It is Ann, not Bob, who plays golf.", "Ann == golf and Bob != golf"),
        (
            HOMES,
            "One of the people behind Ann has the dog.",
            "dog is somewhere to the right of Ann",
        ),
        (
            HOMES,
            "Ann is on the left of both Bob and Cy.",
            "Ann is somewhere to the left of Bob and Ann is somewhere to the left of Cy",
        ),
        (
            HOMES,
            "Ann is two houses from Bob and one from Cy.",
            "abs(position(Ann) - position(Bob)) = 2 and abs(position(Ann) - position(Cy)) = 1",
        ),
        ("Age: 20, 30, 40, 50", "Ann is the first-born.", "Ann == 50"),
        (
            "Month: May, June, July, August\nYear: 1990, 1992, 1994, 1996",
            "Ann is the oldest.",
            "Ann == 1990",
        ),
        (
            "Date: May 3, May 10, May 17, May 24",
            "Ann and Bob play on consecutive dates.",
            "abs(rank(Date(Ann)) - rank(Date(Bob))) = 1",
        ),
        ("Topping: icing, jam, nuts, seeds", "Ann goes without icing.", "Ann != icing"),
        (PLACES, "The last runner home was Ann.", "4th == Ann"),
        (MEALS, "It was not Ann but Bob who had soup.", "Bob == soup and Ann != soup"),
        (MEALS, "Although Ann had soup, she plays golf.", "Ann == soup and Ann == golf"),
        (MEALS, "Ann skipped the pie and had soup instead.", "Ann == soup and Ann != pie"),
        (PRICES, "Ann and Bob each spent more than $10.", "Price(Ann) > 10 and Price(Bob) > 10"),
        (
            "Distance: 2 km, 4 km, 6 km, 8 km\nTime: 20 min, 30 min, 40 min, 1 hour",
            "Ann did 4 km in an hour.",
            'Ann == "4 km" and Ann == "1 hour"',
        ),
        (PLACES, "Ann brought up the rear.", "Ann == 4th"),
        (PLACES, "Ann crossed the finish line before Bob.", "Place(Ann) < Place(Bob)"),
        (
            "Weight: 2 kg, 4 kg, 6 kg, 8 kg",
            "Ann's tips the scales at a mere 4 kg.",
            'Ann == "4 kg"',
        ),
        (MEALS, "Ann specialises in judo.", "Ann == judo"),
        (MEALS, "The pie was not sliced by Ann or by Bob.", "pie != Ann and pie != Bob"),
        (HOMES, "The home second from the right has the cat.", "position(cat) = 3"),
        (HOMES, "The person third in line has the cat.", "position(cat) = 3"),
        (
            HOMES,
            "Ann is not in the first house and not in the last.",
            "position(Ann) != 1 and position(Ann) != 4",
        ),
        (
            AGES,
            "Ann is no younger than 30 and no older than 40.",
            "Age(Ann) >= 30 and Age(Ann) <= 40",
        ),
        (AGES, "Ann and Bob have a combined age of 70.", "Age(Ann) + Age(Bob) = 70"),
        (AGES, "Ann's age is twice that of Bob.", "Age(Ann) = 2 * Age(Bob)"),
        (AGES, "Ann is not so old as Bob.", "Age(Ann) < Age(Bob)"),
        (AGES, "Ann is the youngest of all four of them.", "Ann == 20"),
        (MEALS, "Ann plays golf and she's having soup.", "Ann == golf and Ann == soup"),
        (TIMES, "Ann had hers before Bob.", "Time(Ann) < Time(Bob)"),
        (
            TIMES,
            "Ann and Bob had their lunch at consecutive times.",
            "abs(rank(Time(Ann)) - rank(Time(Bob))) = 1",
        ),
        (
            HOMES,
            "Ann is next to Bob but not to Cy.",
            "Ann is on the left or right of Bob and not (Ann is on the left or right of Cy)",
        ),
        ("Floor: 1, 2, 3, 4", "Ann is two floors up from Bob.", "Floor(Ann) = Floor(Bob) + 2"),
        (
            "Speed: 50 mph, 55 mph, 60 mph, 65 mph",
            "Ann went 5 miles per hour faster than Bob.",
            "Speed(Ann) = Speed(Bob) + 5",
        ),
        (
            "Carats: 0.5, 0.75, 1, 1.25",
            "Ann's is a quarter carat larger than Bob's.",
            "Carats(Ann) = Carats(Bob) + 0.25",
        ),
        (
            DEPTHS.replace("0 m", "2 feet"),
            "Ann is a fathom deeper than Bob.",
            "Depth(Ann) = Depth(Bob) + 6",
        ),
        (
            "Size: 6, 6.25, 6.5, 6.75",
            "Ann's is a quarter size smaller than Bob's.",
            "Size(Ann) = Size(Bob) - 0.25",
        ),
        (
            "Honey: 2 quarts, 4 quarts, 6 quarts, 8 quarts",
            "Ann got a gallon more than Bob.",
            "Honey(Ann) = Honey(Bob) + 4",
        ),
        (RACE, "Ann finished more quickly than Bob.", "Time(Ann) < Time(Bob)"),
        ("Max players: 2, 4, 6, 8", "Ann's allows up to 6 players.", "Ann == 6"),
        (
            "Anniversary: 10th, 20th, 30th, 40th",
            "Ann has been married 10 years longer than Bob.",
            "Anniversary(Ann) = Anniversary(Bob) + 10",
        ),
        ("Stories: 20, 30, 40, 50", "Ann's has 30 floors.", "Ann == 30"),
        (MEALS, "The pie was made for Rep. Ann.", "pie == Ann"),
        (
            "Won: $1, $2, $3, $4\nLost: $2, $4, $6, $8",
            "Ann won more than Bob lost.",
            "Won(Ann) > Lost(Bob)",
        ),
        (
            "Age: 1, 2, 3, 4\nFeeding time: 1 pm, 2 pm, 3 pm, 4 pm",
            "Ann was born first.",
            "Ann == 4",
        ),
        (
            "Distance: 2 miles, 4 miles, 6 miles, 8 miles\nSpeed: 2 mph, 3 mph, 4 mph, 5 mph",
            "Ann went at 4 miles an hour.",
            'Ann == "4 mph"',
        ),
        (
            "Distance: 2 miles, 4 miles, 6 miles, 8 miles\nSpeed: 2 mph, 3 mph, 4 mph, 5 mph",
            "Ann walked at half Bob's speed.",
            "2 * Speed(Ann) = Speed(Bob)",
        ),
        (
            "Tutor: Mr Elm, Ms Fir, Mr Oak, Ms Yew\nSport: golf, judo, polo, tennis",
            "Ann is not first, and she plays golf.",
            "position(Ann) != 1 and Ann == golf",
        ),
        (ROTA, "Two days separate Ann and Bob.", "abs(Day(Ann) - Day(Bob)) = 2"),
        (
            "Baking time: 20 min, 30 min, 40 min, 60 min",
            "Ann's took twice as long as Bob's.",
            '"Baking time"(Ann) = 2 * "Baking time"(Bob)',
        ),
        (
            "Departure: 1 pm, 2 pm, 3 pm, 4 pm\nPlatform: 1, 2, 3, 4",
            "Ann took the first train.",
            'Ann == "1 pm"',
        ),
        (
            "Couple: Elm, Fir, Oak, Yew\nNights: 2, 3, 4, 5",
            "Mr and Mrs Elm stayed 2 nights longer than the Oaks.",
            "Nights(Elm) = Nights(Oak) + 2",
        ),
        (
            "Family: Elm, Fir, Oak, Yew\nAge: 2, 3, 4, 5",
            "The Elm family, who have Ann, are not the Oaks.",
            "Elm == Ann and Elm != Oak",
        ),
    ],
)
def test_it_is_read(categories, clue, reading):
    assert read(puzzle(categories, clue)) == reading


def test_children_who_are_the_entities_are_not_their_mothers():
    assert (
        errors_of("Child: Al, Bo, Cy\nStroke: crawl, dive, fly\nAl's mother is good at crawl.")[
            0
        ].line
        == 3
    )


def test_a_bride_who_married_earlier_need_be_no_older():
    text = "Bride: Ivy, Rhea, Una\nYear: 2010, 2012, 2014\nRhea is older than Una."
    assert '"older"' in errors_of(text, strict=True)[0].message


def test_a_verb_that_the_story_uses_is_no_weak_guess():
    grid = "Reader: Al, Bo, Cy\nGenre: crime, horror, poetry\nAl borrowed the poetry."
    assert errors_of(grid)[0].line == 3
    assert read(f"Three of them borrowed a book. The books differ.\n{grid}") == "Al == poetry"


def test_a_label_may_name_the_entity_that_has_a_value():
    text = "Student: Al, Bo, Cy\nLanguage: Dutch, Greek, Thai\nThe student of Thai is not Bo."
    assert read(text) == "Thai != Bo"


def test_a_story_of_front_doors_gives_the_row_no_front():
    story = "The houses run from left to right, each with its own front door.\n"
    [error] = errors_of(story + puzzle(HOMES, "The cat lives behind the red door."))
    assert '"behind"' in error.message


def test_the_things_of_a_row_may_be_ranked_by_price():
    story = "Four vases stand in a row, numbered 1 to 4 from the left.\n"
    assert read(story + puzzle(PRICES, "The dearest vase is Ann's.")) == "$20 == Ann"


def test_a_story_may_count_from_the_top():
    story = "Four trays are stacked in slots 1 to 4, counted from the top.\n"
    assert read(story + puzzle(MEALS, "The pie is in the bottom slot.")) == "position(pie) = 4"


@pytest.mark.parametrize(
    ("story", "categories", "clue"),
    [
        ("Four friends sit in a row.\n", MEALS, "Ann got to the hall before Bob."),
        ("", "Sold: 12, 24, 36, 48", "Ann lives at number 36."),
    ],
)
def test_it_is_a_guess(story, categories, clue):
    text = story + puzzle(categories, clue)
    assert errors_of(text, strict=True)[0].line == text.count("\n") + 1


def test_a_runner_who_is_coached_by_a_runner_is_another_runner():
    text = "Runner: Al, Bo\nVest: red, blue\nThe runner in red was coached by Al."
    assert "two people" in errors_of(text)[0].message


def test_an_outline_does_not_pass_over_how_far():
    rota = "Name: Al, Bo, Cy\nDay: Monday, Tuesday, Friday\nChore: dishes, laundry, ironing\n"
    given = "Al has Monday. Al has the laundry. Bo has the dishes. Cy has Friday.\n"
    [error] = errors_of(rota + given + "Bo's turn comes up the day after the laundry is done.")
    assert error.line == 5


def test_a_story_below_the_categories_is_told_where_to_go():
    text = puzzle(MEALS, "Four friends met for lunch.\nAnn plays golf.")
    assert "move it above the categories" in errors_of(text)[0].message
