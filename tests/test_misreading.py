"""A word that changes a clue's meaning changes its reading, or the clue is refused."""

import random
import re

import pytest
from conftest import FORMS, GRID, errors_of, read

import pyrules

MEANINGFUL = [
    *("off", "up", "away", "former", "almost", "nearly", "not", "never", "hardly", "once"),
    *("'s brother", "'s rival", "a half", "twice", "except", "without", "opposite", "second"),
    *("might", "supposedly", "no longer", "instead of", "other", "un", "perhaps"),
]
# Those who are counted from someone are the others in any case.
SYNONYM = re.compile(r"(one|two) other (house|people) (between|in front of|to her)")


def outcome(text):
    """The reading and how many guesses it rests on, or None if the clue is refused."""
    try:
        puzzle = pyrules.loads(text)
    except pyrules.InvalidPuzzleError:
        return None
    return puzzle.clues[0].reading, len(puzzle.guesses)


@pytest.mark.parametrize("word", MEANINGFUL)
def test_no_meaningful_word_is_passed_over(word):
    places = [(clue, at.start()) for clue, _ in FORMS for at in re.finditer(r"[ ,]|\.$", clue)]
    ignored = []
    for clue, at in random.Random(word).sample(places, 120):
        changed = f"{clue[:at]}{' ' * (word[0] != chr(39))}{word}{clue[at:]}"
        if outcome(GRID + changed) == outcome(GRID + clue) and not SYNONYM.search(changed):
            ignored.append(changed)
    assert ignored == []


PETS = "Pet: cat, dog, eel, hen"
DAYS = "Day: Monday, Tuesday, Wednesday, Thursday"
AGES = "Age: 10, 20, 30, 40"
TIMES = "Time: 9:00, 9:15, 9:30, 10:00"
PLACES = "Place: 1st, 2nd, 3rd, 4th"
MONTHS = "Month: March, April, May, July"
WEIGHTS = "Weight: 1 kg, 2 kg, 3 kg, 4 kg"


def puzzle(categories, clue):
    return f"Name: Ann, Bob, Cy, June\n{categories}\n{clue}"


@pytest.mark.parametrize(
    ("categories", "clue", "reading"),
    [
        (PETS, "Ann is afraid of the dog.", "Ann != dog"),
        (PETS, "Ann spurns the hen.", "Ann != hen"),
        (WEIGHTS, "Ann is 25 per cent lighter than Bob.", "4 * Weight(Ann) = 3 * Weight(Bob)"),
        ("Altitude: 1 km, 2 km, 3 km, 4 km", "Ann is above Bob.", "Altitude(Ann) > Altitude(Bob)"),
        (
            "Distance: 4 ly, 6 ly, 8 ly, 9 ly",
            "Ann is 2 light years closer than Bob.",
            "Distance(Ann) = Distance(Bob) - 2",
        ),
        ("Boards: 1, 2, 3, 4", "Ann is on more boards than Bob.", "Boards(Ann) > Boards(Bob)"),
        (
            "Grade: 3rd, 4th, 5th, 6th",
            "Ann performs right before Bob.",
            "Ann is on the left of Bob",
        ),
        ("Grade: 3rd, 4th, 5th, 6th", "The third performer is Ann.", "position(Ann) = 3"),
        ("Time: 95, 100, 105, 110", "Ann came 5 minutes after Bob.", "Time(Ann) = Time(Bob) + 5"),
        (PETS, "Ann keeps something other than the cat or the hen.", "Ann != cat and Ann != hen"),
        ("Club: Ayr, Bath, Cork, Deal", "The member of the Bath club is Ann.", "Bath == Ann"),
        (
            PLACES,
            "Ann finished behind Bob, but not last.",
            "Place(Ann) > Place(Bob) and Ann != 4th",
        ),
        (AGES, "Ann is older than Bob but not 40.", "Age(Ann) > Age(Bob) and Ann != 40"),
        (
            AGES,
            "Ann is neither 10 nor 20 years older than Bob.",
            "Age(Ann) != Age(Bob) + 10 and Age(Ann) != Age(Bob) + 20",
        ),
        (
            AGES,
            "Ann is between 10 and 20 years younger than Bob.",
            "Age(Ann) <= Age(Bob) - 10 and Age(Ann) < Age(Bob) and Age(Ann) >= Age(Bob) - 20",
        ),
        (
            "Price: $4, $5, $6, $8\nTip: 5%, 10%, 20%, 25%",
            "Ann paid 20% less than Bob.",
            "5 * Price(Ann) = 4 * Price(Bob)",
        ),
        ("Floor: 1, 2, 3, 4", "Ann is on one of the first three floors.", "rank(Floor(Ann)) <= 3"),
        (PETS, "Ann lives in the third house after the hen.", "position(Ann) = position(hen) + 3"),
        ("Cars: 1, 2, 3, 4", "Bob is next to Cy.\nAnn lives at number 3.", "position(Ann) = 3"),
        ("Seed: 1, 2, 3, 4", "Ann is the top seed.", "Ann == 1"),
        ("Place: 2nd, 5th, 8th, 9th", "Ann is in the top three.", "Place(Ann) <= 3"),
        ("Date: May 2, May 5, May 8, May 9", "Ann came on the second.", 'Ann == "May 2"'),
        (
            "Words per minute: 40, 50, 60, 70",
            "Ann is faster than Bob.",
            '"Words per minute"(Ann) > "Words per minute"(Bob)',
        ),
        (PETS, "If Ann has the cat, it is Bob who has the eel.", "if Ann == cat then Bob == eel"),
        ("Room: 201, 202, 203, 204", "Ann is 2 doors after Bob.", "Room(Ann) = Room(Bob) + 2"),
        (f"{PETS}\n{TIMES}", "Ann came before the winner of the hen.", "Time(Ann) < Time(hen)"),
        (PETS, "Ann keeps any pet but the hen.", "Ann != hen"),
        (PETS, "Ann keeps the eel (not the hen).", "Ann == eel and Ann != hen"),
        (PETS, "Ann prefers the eel to the hen.", "Ann == eel and Ann != hen"),
        (PETS, "Ann is followed directly by Bob.", "Ann is on the left of Bob"),
        (PETS, "Ann has two neighbours.", "not (Ann is on the far left or far right)"),
        (
            PETS,
            "Ann's only neighbour is Bob.",
            "Ann is on the far left or far right and Ann is on the left or right of Bob",
        ),
        (DAYS, "Ann has Monday off.", "Ann != Monday"),
        (DAYS, "Ann is unavailable on Monday.", "Ann != Monday"),
        ("Hats: 1, 2, 3, 6", "Ann has 50% more hats than Bob.", "2 * Hats(Ann) = 3 * Hats(Bob)"),
        (DAYS.replace("Day", "Day off"), "Ann has Monday off.", "Ann == Monday"),
        (
            f"{AGES}\n{WEIGHTS}",
            "Ann is older and heavier than Bob.",
            "Age(Ann) > Age(Bob) and Weight(Ann) > Weight(Bob)",
        ),
        (PETS, "The hen eluded Ann.", "hen != Ann"),
        ("Lines: 20, 40, 60, 80", "Ann is next to Bob.", "Ann is on the left or right of Bob"),
        ("Distance: 2 km, 4 km, 6 km, 8 km", "Ann lives 4 km away.", 'Ann == "4 km"'),
        ("Year: 1790, 1805, 1820, 1835", "The 1805 house is Ann's.", "1805 == Ann"),
        (MONTHS, "Ann first came in April.", "Ann == April"),
        ("View: bay, hill, park, mill", "Ann has the room facing the bay.", "Ann == bay"),
        ("Former job: cook, judge, vet, spy", "The ex-judge is Ann.", "judge == Ann"),
        (
            "Grade: 1st, 2nd, 3rd, 4th",
            "Ann is in a higher grade than Bob.",
            "Grade(Ann) > Grade(Bob)",
        ),
        ("Bench: front, second, third, back", "Ann is on the back bench.", "Ann == back"),
        ("Laps: 2, 4, 6, 8", "Ann stopped 2 laps after Bob.", "Laps(Ann) = Laps(Bob) + 2"),
        ("Score: 2, 4, 6, 8", "Ann is 2 points short of Bob.", "Score(Ann) = Score(Bob) - 2"),
        (
            "Screen size: 20, 24, 28, 32",
            "Ann's is 4 inches larger than Bob's.",
            '"Screen size"(Ann) = "Screen size"(Bob) + 4',
        ),
        (
            "Length: 1 hour, 2 hours, 3 hours, 4 hours",
            "Ann's will last longer than Bob's.",
            "Length(Ann) > Length(Bob)",
        ),
        (PETS, "Ann has given up the hen.", "Ann != hen"),
        (PETS, "The eel is in the second-to-last house.", "position(eel) = 3"),
        (PETS, "The eel's owner is Bob.", "eel == Bob"),
        (WEIGHTS, "Ann weighs 2 kg minimum.", "Weight(Ann) >= 2"),
        (PETS, "Ann is in the queue after Bob.", "Ann is somewhere to the right of Bob"),
        (PLACES, "Only one runner beat Ann.", "Ann == 2nd"),
        (PETS, "One person keeps the dog in the first house.", "position(dog) = 1"),
        (
            PETS,
            "There is one house between where Ann lives and where the one who has a hen lives.",
            "abs(position(Ann) - position(hen)) = 2",
        ),
        (PETS, "The dog owner is called Bob.", "dog == Bob"),
        (PETS, "There is no dog in the first house.", "position(dog) != 1"),
        ("Surname: Fox, Gray, Hill, Lee", "Ann's last name is not Gray.", "Ann != Gray"),
        (f"{PLACES}\n{DAYS}", "Ann is later in the week than Bob.", "Day(Ann) > Day(Bob)"),
        (f"{DAYS}\n{TIMES}", "Ann is earlier in the day than Bob.", "Time(Ann) < Time(Bob)"),
        (PETS, "The hen was given to Bob.", "hen == Bob"),
        (PETS, "Ann keeps not the hen but the eel.", "Ann == eel and Ann != hen"),
        (PETS, "There is nobody in front of Ann.", "position(Ann) = 1"),
        (AGES, "Ann's age is an even number.", "Age(Ann) mod 2 = 0"),
        (
            "Rent: $1, $2, $3, $4",
            "Ann pays $2 a month less than Bob.",
            "Rent(Ann) = Rent(Bob) - 2",
        ),
        (PETS, "Hint: Ann keeps the eel.", "Ann == eel"),
        (PETS, "Ann's house is the first one.", "position(Ann) = 1"),
        (TIMES, "Ann came a quarter of an hour before Bob.", "Time(Ann) = Time(Bob) - 15"),
        (TIMES, "Ann came three quarters of an hour after Bob.", "Time(Ann) = Time(Bob) + 45"),
        (
            "Score: 9.1, 9.4, 9.5, 9.8",
            "Ann scored 3 tenths of a point higher than Bob.",
            "Score(Ann) = Score(Bob) + 0.3",
        ),
        (
            "Date: March 1, March 8, March 15, March 29",
            "Ann came a fortnight after Bob.",
            "Date(Ann) = Date(Bob) + 14",
        ),
        (
            "Size: 200 GB, 400 GB, 600 GB, 800 GB",
            "Ann has a drive that is 200 GB smaller than Bob's.",
            "Size(Ann) = Size(Bob) - 200",
        ),
        (
            "Points: 1, 3, 4, 7",
            "Ann is worth 3 more points than Bob.",
            "Points(Ann) = Points(Bob) + 3",
        ),
        (PLACES, "Ann finished above Bob.", "Place(Ann) < Place(Bob)"),
        (
            PLACES,
            "Ann beat Bob, but lost to Cy.",
            "Place(Ann) < Place(Bob) and Place(Ann) > Place(Cy)",
        ),
        (PLACES, "Ann won, and Bob was the runner-up.", "Ann == 1st and Bob == 2nd"),
        ("Depth: 1 m, 2 m, 3 m, 4 m", "Ann was higher up than Bob.", "Depth(Ann) < Depth(Bob)"),
        (WEIGHTS, "Ann is at the bottom.", "position(Ann) = 1"),
        (WEIGHTS, "Ann is on top of Bob.", "Ann is on the right of Bob"),
        (DAYS, "Ann and Bob are neighbours.", "Ann is on the left or right of Bob"),
        (DAYS, "Ann did not come until Tuesday.", "Ann == Tuesday"),
        (DAYS, "Ann travelled after Tuesday.", "Day(Ann) > Day(Tuesday)"),
        (
            f"{AGES}\nMonth: April, May, July, August",
            "Ann is older than June.",
            "Age(Ann) > Age(June)",
        ),
        ("Lane: 1, 2, 3, 4", "Ann is left of Bob.", "Lane(Ann) < Lane(Bob)"),
        (
            "Tent: 1, 2, 3, 4",
            "Ann is in the tent next to Bob.",
            "abs(rank(Tent(Ann)) - rank(Tent(Bob))) = 1",
        ),
        (
            f"{AGES}\nHeight: 20, 40, 60, 70",
            "Ann's height is twice Bob's age.",
            "Height(Ann) = 2 * Age(Bob)",
        ),
        (PETS, "Ann owned the cat or Bob owned the dog.", "Ann == cat or Bob == dog or both"),
        (
            PLACES,
            "Ann finished before Bob and Cy finished before June.",
            "Place(Ann) < Place(Bob) and Place(Cy) < Place(June)",
        ),
        (
            PETS,
            "The hen's owner lived in house 1 and Cy lived next to Bob.",
            "position(hen) = 1 and Cy is on the left or right of Bob",
        ),
        (MONTHS, "Ann comes in may and Bob in april.", "Ann == May and Bob == April"),
        (
            PETS,
            "The hen is not Bob's, and it is not next to his house.",
            "hen != Bob and not (hen is on the left or right of Bob)",
        ),
        (DAYS, "Ann is the last of the four.", "Ann == Thursday"),
        (
            PETS,
            "Ann and Bob are not at the ends.",
            "not (Ann is on the far left or far right) "
            "and not (Bob is on the far left or far right)",
        ),
        (
            TIMES,
            "Ann came an hour before or after Bob.",
            "Time(Ann) = Time(Bob) - 60 or Time(Ann) = Time(Bob) + 60",
        ),
        (
            "Room: 11, 12, 13, 14",
            "Ann's room is two doors from Bob's.",
            "abs(Room(Ann) - Room(Bob)) = 2",
        ),
        (
            "Boat: Auk, Gull, Swan, Tern",
            "There is one boat between Ann and the Auk.",
            "abs(position(Ann) - position(Auk)) = 2",
        ),
    ],
)
def test_what_is_easy_to_misread(categories, clue, reading):
    assert read(puzzle(categories, clue)) == reading


@pytest.mark.parametrize(
    ("categories", "clue", "quoted"),
    [
        (PETS, "Ann has the hen off.", "off"),
        (DAYS, "Ann is busy on Monday.", "busy"),
        (PETS, "Ann's brother keeps the hen.", "brother"),
        (PETS, "Ann looks after the dog.", "looks after"),
        (PETS, "Ann would like a dog.", "would"),
        (PETS, "Ann keeps a picture of the dog.", "picture"),
        (PETS, "The dog walker is Ann.", "walker"),
        (PETS, "The admirer of Ann keeps the dog.", "admirer"),
        (PETS, "Ann is worth her weight in eels.", "weight"),
        (PLACES, "Ann is here for the 3rd time.", "for the 3rd time"),
        (AGES, "Ann is one of the youngest.", "of the youngest"),
        (AGES, "Ann lives at number 30.", "number 30"),
        (PETS, "Last year Ann kept a hen.", "Last year"),
        (WEIGHTS, "Ann's locker number is double Bob's.", "double"),
        (PETS, "Ann's teacher keeps the hen.", "teacher"),
        (PETS, "Ann lives near the dog.", "near"),
        (AGES, "Ann has 20 pupils.", "20 pupils"),
        (AGES, "Ann has worked for 20 years.", "for 20 years"),
        ("Lane: 1, 2, 3, 4", "Ann took a minute.", "took a minute"),
        ("Destination: Oslo, Rome, Riga, Bern", "Ann was born in Rome.", "born"),
        ("Price: $1, $2, $3, $4", "Ann weighs more than Bob.", "more"),
        (AGES, "Ann is halfway between Bob and Cy in age.", "halfway"),
        (PETS, "Ann keeps the eel and Bob keeps hens or Cy keeps dogs.", "or"),
        (f"{MONTHS}\n{PETS}", "Ann may keep the hen.", "may"),
        (f"{MONTHS}\n{PETS}", "Ann may not keep the hen.", "may"),
        (PETS, "Ann is next to her house.", "next to her house"),
        (AGES, "Ann is not much older than Bob.", "much"),
        (PLACES, "Ann did not finish far behind Bob.", "far"),
        (PLACES, "Ann just beat Bob.", "just"),
        (TIMES, "Ann has two times more than Bob.", "two times"),
        (PLACES, "Ann was at least 3rd.", "at least"),
        (PLACES, "Ann beat two runners.", "two runners"),
        (PETS, "The hen is on the dog.", "is on the dog"),
        (PLACES, "It was Ann's 3rd race.", "Ann's 3rd race"),
        (PLACES, "Ann was 2nd in her age group.", "in her age"),
        (PETS, "Ann has the hen even if Bob has the eel.", "even if"),
        (PETS, "Ann is done with hens.", "done with"),
        ("Score: 1, 2, 3, 4", "Ann's final score was 2.", "final"),
        (PETS, "Ann has little time for hens.", "has little"),
        (
            "Departure: 5:00, 6:00, 7:00, 8:00\n" + PETS,
            "Ann leaves after the hen arrives.",
            "arrives",
        ),
        ("Surname: Baker, Cook, Hill, Lee", "Ann bakes.", "bakes"),
        ("Golf score: 68, 70, 72, 74", "Ann was the champion.", "champion"),
        ("Golf score: 68, 70, 72, 74", "Ann beat Bob.", "beat"),
    ],
)
def test_a_refusal_quotes_the_words_at_fault(categories, clue, quoted):
    error = errors_of(puzzle(categories, clue))[0]
    assert f'"{quoted}"' in error.message
    assert clue[error.column - 1 :][: error.width] == quoted


def test_a_whole_puzzle_bears_out_words_of_its_own_theme():
    text = """Ship: Auk, Gull, Tern
Port: Bergen, Cork, Oban
Return: May 2, May 9, May 16
The Auk got back on May 2.
The ship that ran aground near Cork is the Gull.
The Tern put in at Oban.
The Gull checked out a week after the Tern."""
    result = pyrules.solve(pyrules.loads(text))
    assert result.status == "unique"
    assert {"Ship": "Gull", "Port": "Cork", "Return": "May 16"} in result.solutions[0]
    assert {guess.line for guess in result.guesses} == {4, 5, 6, 7}


def test_a_word_inside_an_amount_is_accounted_for():
    text = puzzle("Eggs: 2, 4, 6, 8", "Ann has 2 fewer goose eggs than Bob.")
    assert '"goose"' in pyrules.loads(text).guesses[0].message
    text = puzzle(PETS, "There are two ponds between Ann and Bob.")
    assert '"ponds"' in pyrules.loads(text).guesses[0].message


def test_a_word_before_a_comparison_is_accounted_for():
    [guess] = pyrules.loads(puzzle(AGES, "Ann is way older than Bob.")).guesses
    assert '"way"' in guess.message


@pytest.mark.parametrize(
    ("categories", "clue", "quoted"),
    [
        (PETS, "Ann buys dog food.", "food"),
        ("Crew: 10, 20, 30, 40", "Ann carries 20 passengers.", "20 passengers"),
        ("Crew: 10, 20, 30, 40", "Ann carries 10 tons more than Bob.", "more"),
        (f"{DAYS}\nFilm: Alien, Heat, Jaws, Rocky", "The sequel to Jaws is on Monday.", "sequel"),
    ],
)
def test_a_noun_that_may_be_another_thing_is_a_guess(categories, clue, quoted):
    assert f'"{quoted}"' in pyrules.loads(puzzle(categories, clue)).guesses[0].message


RELEASES = "Release year: 1990, 1994, 1998, 2002"
DELIVERIES = "Delivery: July 1, July 3, July 5, July 7"
PRICES = "Price: $1, $2, $3, $4"


@pytest.mark.parametrize(
    ("categories", "plain", "foreign"),
    [
        (RELEASES, "Ann's film came out in 1998.", "Ann's film is set in 1998."),
        (RELEASES, "Ann's was released after Bob's.", "Ann's was filmed after Bob's."),
        (DELIVERIES, "Ann's order arrived on July 3.", "Ann ordered on July 3."),
        (DELIVERIES, "Ann's came two days before Bob's.", "Ann paid two days before Bob."),
        (DELIVERIES, "Ann's date is July 3.", "Ann's wedding is on July 3."),
        ("Year: 1950, 1960, 1970, 1980", "Ann won in 1950.", "Ann was born in 1950."),
        (PLACES, "Ann ran ahead of Bob.", "Ann started ahead of Bob."),
        (PRICES, "Ann spent more than Bob.", "Ann earned more than Bob."),
        (PRICES, "Ann's bill was $2.", "Ann's tip was $2."),
        (AGES, "Ann's age is 20.", "Ann's car is 20 years old."),
    ],
)
def test_another_event_or_measure_is_a_guess(categories, plain, foreign):
    assert not pyrules.loads(puzzle(categories, plain)).guesses
    [error] = errors_of(puzzle(categories, foreign), strict=True)
    assert "about something else" in error.message


def test_a_person_is_not_as_old_as_a_film():
    assert not pyrules.loads(puzzle(RELEASES, "Ann's film is older than Bob's.")).guesses
    assert pyrules.loads(puzzle(RELEASES, "Ann is older than Bob.")).guesses


def test_a_range_with_its_limits_is_a_guess():
    text = puzzle(DAYS, "Ann comes between Monday and Thursday.")
    assert read(text) == "Day(Ann) >= Day(Monday) and Day(Ann) <= Day(Thursday)"
    assert pyrules.loads(text).guesses


def test_a_stroke_drops_no_value():
    assert errors_of(puzzle(PETS, "Ann keeps the hen/eel."))


@pytest.mark.parametrize("said", ["wears the red hat", "is older than Bob"])
def test_what_is_said_of_an_attribute_is_a_guess(said):
    categories = f"Guide: Fox, Gray, Hill, Lee\nHat: red, blue, pink, tan\n{AGES}"
    assert not pyrules.loads(puzzle(categories, "Ann's guide is Fox.")).guesses
    assert pyrules.loads(puzzle(categories, f"Ann's guide {said}.")).guesses


def test_a_year_is_no_place_in_a_row():
    clue = "Ann played 5 games last year."
    assert read(puzzle("Games: 2, 5, 6, 9", clue)) == "Ann == 5"


@pytest.mark.parametrize(
    ("categories", "clue", "reading"),
    [
        (PETS, "Ann walks the dog.", "Ann == dog"),
        (PETS, "Ann has a toy dog.", "Ann == dog"),
        (PETS, "The woman who keeps the dog is next to Bob.", "dog is on the left or right of Bob"),
        (PETS, "Ann sits opposite Bob.", "(position(Ann) - position(Bob)) mod 4 = 2"),
        (AGES, "Ann is wiser than Bob.", "Age(Ann) > Age(Bob)"),
        (PETS, "alias hound = dog\nAnn keeps the hound.", "Ann == dog"),
    ],
)
def test_the_line_that_a_refusal_offers_mends_it(categories, clue, reading):
    line = re.search("`(.*?)`", errors_of(puzzle(categories, clue))[0].message)[1]
    mended = puzzle(categories, f"{line}\n{clue.splitlines()[-1]}")
    assert read(mended) == reading
    assert not pyrules.loads(mended).warnings


def test_no_remedy_turns_a_denial_into_having():
    assert "= has" not in errors_of(puzzle(DAYS, "Ann is busy on Monday."))[0].message
    assert "= has" not in errors_of(puzzle(DAYS, "Ann is away on Monday."))[0].message


def test_between_two_values_of_a_scale_is_a_range_and_not_the_row():
    assert read(f"{GRID}Ann is between 25 and 35.") == "Age(Ann) >= 25 and Age(Ann) <= 35"


@pytest.mark.parametrize(
    ("categories", "clue"),
    [
        ("Score: 10, 20, 30, 60", "Ann scored 20 percent less than Bob."),
        ("Pet: cat, dog, hen, rat", "Ann lives one floor down from Bob."),
        ("Pet: cat, dog, hen, rat", "Ann is two places up from Bob."),
        ("Age: 7, 8, 9, 10", "Ann is two years up from Bob."),
    ],
)
def test_a_share_and_a_direction_are_not_taken_for_a_plain_distance(categories, clue):
    assert errors_of(puzzle(categories, clue))[0].line == 3


def test_points_of_percent_and_doors_down_a_street_are_plain_distances():
    rates = puzzle("Rate: 2%, 3%, 4%, 5%", "Ann's rate is 2% higher than Bob's.")
    assert read(rates) == "Rate(Ann) = Rate(Bob) + 2"
    street = puzzle("Pet: cat, dog, hen, rat", "Ann lives two doors up from Bob.")
    assert read(street) == "abs(position(Ann) - position(Bob)) = 2"


AGO = "Moved: 1 year ago, 2 years ago, 3 years ago, 4 years ago"


@pytest.mark.parametrize(
    ("categories", "clue", "reading"),
    [
        (AGO, "Ann moved before Bob.", "Moved(Ann) > Moved(Bob)"),
        (AGO, "Ann moved a year later than Bob.", "Moved(Ann) = Moved(Bob) - 1"),
        (AGO, "Ann moved first.", 'Ann == "4 years ago"'),
        (
            "Century: 2nd BC, 3rd BC, 4th BC, 5th BC",
            "Ann came after Bob.",
            "Century(Ann) < Century(Bob)",
        ),
        (
            "Century: 8th, 9th, 10th, 11th",
            "Ann came 200 years after Bob.",
            "Century(Ann) = Century(Bob) + 2",
        ),
        ("Time: 1am, 10pm, 11pm, 2am", "Ann came last.", "Ann == 2am"),
        ("Share: .5, .75, 1.25, 2", "Ann's share is the smallest.", 'Ann == ".5"'),
    ],
)
def test_a_scale_runs_as_its_values_mean(categories, clue, reading):
    assert read(puzzle(categories, clue)) == reading


def test_a_scale_below_zero_is_not_compared_as_if_above():
    frost = "Low: 2 below zero, 4 below zero, 6 below zero, 8 below zero"
    assert (
        "counts backwards" in errors_of(puzzle(frost, "Ann's low is lower than Bob's."))[0].message
    )


def test_a_unit_does_not_take_a_comparison_off_the_scale_that_is_named():
    scales = "Average: .210, .220, .230, .240\nGoals: 10, 20, 30, 40"
    [error] = errors_of(puzzle(scales, "Ann has an average 10 points higher than Bob."))
    assert 'no two values of Average are "10 points" apart' in error.message


@pytest.mark.parametrize(
    ("categories", "clue", "reading"),
    [
        (WEIGHTS, "Ann grew 2 more kilos of leeks than Bob.", "Weight(Ann) = Weight(Bob) + 2"),
        (PETS, "The eel is cared for by Ann.", "eel == Ann"),
        ("Rent: $1, $2, $3, $4", "The $3/week room is Ann's.", "$3 == Ann"),
        ("Delay: 5 min, 6 min, 7 min, 8 min", "Ann was delayed by 6 min.", 'Ann == "6 min"'),
        ("Last visit: 2001, 2002, 2003, 2004", "Ann did not last visit in 2002.", "Ann != 2002"),
        ("Opponent: Kings, Lions, Owls, Rams", "Ann played against the Owls.", "Ann == Owls"),
        ("Source: Java, Sumatra, Tonga, Samoa", "Ann has the Samoan cup.", "Ann == Samoa"),
        (PETS, "Ann likes the hen best.", "Ann == hen"),
        ("Ticket: 301, 302, 303, 304", "Ann has ticket #302.", "Ann == 302"),
        ("Rate: 2%, 3%, 4%, 5%", "Ann's rate is 1 point above Bob's.", "Rate(Ann) = Rate(Bob) + 1"),
        (PETS, "The winner of the hen is Ann.", "hen == Ann"),
        (TIMES, "Ann came 15 minutes more early than Bob.", "Time(Ann) = Time(Bob) - 15"),
        (AGES, "Ann is less old than Bob.", "Age(Ann) < Age(Bob)"),
        ("Host: Gus, Iris, Max, Ned", "Ann is not Max or Gus.", "Ann != Max and Ann != Gus"),
        (WEIGHTS, "Weight of Ann is more than weight of Bob.", "Weight(Ann) > Weight(Bob)"),
        (PETS, "Ann has the hen if she is first.", "if position(Ann) = 1 then Ann == hen"),
        ("Goods: jam, soap, wool, yarn", "Ann sells soap.", "Ann == soap"),
        (PETS, "Sgt. Bob keeps the hen.", "Bob == hen"),
        (
            "Range: 1 km, 2 km, 3 km, 4 km",
            "Ann is 1 km closer to us than Bob.",
            "Range(Ann) = Range(Bob) - 1",
        ),
    ],
)
def test_the_wordings_of_themed_puzzles(categories, clue, reading):
    assert read(puzzle(categories, clue)) == reading


DATES = "Date: May 3, May 10, May 17, May 24"
WEDDINGS = "Four friends were married this spring.\n"


@pytest.mark.parametrize(
    ("story", "categories", "clue", "quoted"),
    [
        ("", "Hat: red, blue, pink, tan", "Ann's bike is red.", "bike"),
        ("", "Hat: red, blue, pink, tan", "Ann has pink gloves.", "gloves"),
        ("", "Shirt: red, blue, pink, grey", "Ann has red hair.", "hair"),
        ("", "Shirt: red, blue, pink, grey", "Ann wears a red hat.", "hat"),
        ("", "Length: 1 m, 2 m, 3 m, 4 m", "Ann's boat is wider than Bob's.", "wider"),
        ("", "Height: 1 m, 2 m, 3 m, 4 m", "Ann lives 2 km from Bob.", "2 km"),
        ("", "Destination: Oslo, Rome, Riga, Bern", "Ann comes from Riga.", "from"),
        ("", "Floor: 1, 2, 3, 4", "Ann has 2 children.", "2 children"),
        ("", "Club: Owls, Rams, Bees, Elks", "The Rams coach is Ann.", "coach"),
        ("", "Host: Mr Ash, Mrs Elm, Mr Fir, Dr Oak", "Ann is Mr Elm.", "Mr Elm"),
        ("", AGES, "Ann has played for 10 years longer than Bob.", "longer"),
        ("", AGES, "Ann looks older than Bob.", "looks"),
        ("", "Score: 5, 6, 7, 8", "Ann failed to reach 7.", "reach 7"),
        ("", PETS, "Ann hoped to live next to Bob.", "hoped to"),
        ("", PETS, "Unless Ann has the hen, Bob has it.", '"it"'),
        ("", "Drink: tea, gin, rum, ale", "Ann's date drinks rum.", "drinks"),
        ("", PETS, "Ann sits in the row behind Bob.", "row behind"),
        ("", PETS, "Ann resents the hen.", "resents"),
        ("", DAYS, "Ann is on leave on Monday.", "on leave"),
        ("", DAYS, "Ann works from Tuesday.", "from Tuesday"),
        ("", f"{AGES}\n{PETS}", "Ann got the hen at 20.", "at 20"),
        ("", "Trip: Oslo, Rome, Riga, Bern", "Ann's last trip was to Rome.", "last"),
        (WEDDINGS, DATES, "Ann booked a week before Bob.", "booked"),
        ("Four friends finished a race.\n", PETS, "Ann started ahead of Bob.", "started"),
    ],
)
def test_what_may_be_about_something_else_is_refused(story, categories, clue, quoted):
    assert quoted in errors_of(story + puzzle(categories, clue))[0].message


def test_a_day_of_the_month_is_no_rank():
    assert read(puzzle(DATES, "Ann was on the 3rd.")) == 'Ann == "May 3"'
    assert read(puzzle(DATES, "Ann came on the 17th.")) == 'Ann == "May 17"'


def test_a_pronoun_after_and_starts_a_clause():
    clue = "Ann keeps the cat or the dog, and she does not keep the hen."
    assert read(puzzle(PETS, clue)) == "(Ann == cat or Ann == dog) and Ann != hen"


def test_a_story_of_neighbours_leaves_the_word_its_meaning():
    story = "Four neighbours live in a row of houses, numbered 1 to 4.\n"
    text = story + puzzle(PETS, "Ann's neighbour keeps the eel.")
    assert read(text) == "eel is on the left or right of Ann"


def test_a_day_between_two_others_is_a_guess():
    text = puzzle(DAYS, "There is one day between Ann and Bob.")
    assert (read(text), len(pyrules.loads(text).guesses)) == ("abs(Day(Ann) - Day(Bob)) = 2", 1)


@pytest.mark.parametrize(
    ("story", "categories", "clue", "quoted"),
    [
        ("Four friends sit in a row.", PETS, "Ann yawned before Bob.", "yawned"),
        ("Four friends finished a swim.", PETS, "Ann was in the third lane.", "lane"),
        ("Four friends were measured.", WEIGHTS, "Ann's bag is heavier than Bob's.", "bag"),
        ("Four friends share a hotel.", "Floor: 1, 2, 3, 4", "Ann had lunch on floor 2.", "lunch"),
    ],
)
def test_what_the_story_does_not_tell_of_is_a_guess(story, categories, clue, quoted):
    assert quoted in pyrules.loads(f"{story}\n{puzzle(categories, clue)}").guesses[0].message


def test_to_stand_next_to_someone_is_not_to_be_next_in_height():
    text = puzzle("Height: 1 m, 2 m, 3 m, 4 m", "Ann is standing next to the tallest.")
    assert read(text) == 'Ann is on the left or right of "4 m"'


def test_a_label_may_stand_inside_a_comparison():
    boats = "Boat: Auk, Gull, Skua, Tern\nLength: 4 m, 5 m, 6 m, 7 m"
    assert read(puzzle(boats, "Ann has a longer boat than Bob.")) == "Length(Ann) > Length(Bob)"


NAMED = ["Ann", "Bob", "Cy", "the Dane", "the Swede", "the dog owner", "the cat owner"]
ASIDES = ["", "", "", ", who is older than {},", ", {},", " ({})", " - {} -", " (who is not {})"]
SAID = ["is older than {}", "is not {}", "is next to {}", "is either {} or {}", "drinks milk"]
SHAPES = ["N V.", "Neither N nor N V.", "N V, and N V.", "If N V, N V.", "N V but V."]


def test_no_value_of_a_long_clue_is_left_out_of_its_reading():
    chance, readings = random.Random(1), {}

    def phrase():
        return chance.choice(NAMED) + chance.choice(ASIDES).format(chance.choice(NAMED))

    def part(match):
        return phrase() if match[0] == "N" else chance.choice(SAID).format(phrase(), phrase())

    for _ in range(200):
        clue = re.sub(r",(?=[,.])", "", re.sub(r"\b[NV]\b", part, chance.choice(SHAPES)))
        if found := outcome(GRID + clue):
            readings[clue] = found[0]
    assert len(readings) > 25
    values = re.compile(r"Ann|Bob|Cy|Dane|Swede|dog|cat\b|milk")
    assert [c for c, r in readings.items() if {*values.findall(c)} != {*values.findall(r)}] == []
