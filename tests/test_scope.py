"""Joined clauses mean their parts joined, and no word reaches further than it should."""

import random
from contextlib import suppress

import pytest
from conftest import errors_of, read

import pyrules

GRID = """Name: Ann, Bob, Cy, Dee
Pet: cat, dog, eel, hen
Drink: cola, milk, tea, water
Colour: blue, green, red, white
Job: baker, doctor, nurse, pilot
Hobby: boxing, cooking, dancing, painting
Age: 20, 25, 30, 35
Price: $10, $20, $30, $40
"""
SUBJECTS = [
    *("Ann", "Bob", "the doctor", "the cat owner", "the painter", "the oldest"),
    *("the 25-year-old", "the person in the red house", "whoever drinks cola"),
]
PREDICATES = [
    *("drinks milk", "keeps the dog", "dances", "boxes", "works as a baker", "paid $20"),
    *("spent $40", "is 30", "ordered water", "isn't the pilot", "is over 20", "lives next to Cy"),
    *("is older than Dee", "paid $10 less than the nurse", "lives in the green house"),
]
JOINTS = {
    "{} and {}": "({}) and ({})",
    "{}, but {}": "({}) and ({})",
    "{} while {}": "({}) and ({})",
    "{} or {}": "({}) or ({})",
    "either {} or {}": "({}) xor ({})",
    "if {}, {}": "(not ({})) or ({})",
    "{} unless {}": "({}) or ({})",
}


def formal(clue):
    """The clue as a rule that can stand inside another."""
    rule = pyrules.loads(f"{GRID}{clue[0].upper()}{clue[1:]}.").clues[0].reading
    if rule.endswith(", but not both"):
        return rule.removesuffix(", but not both").replace(" or ", " xor ")
    return rule.removesuffix(" or both")


def clause_about(subject, rng):
    """One that does not give the subject a second value of its own category."""
    while True:
        with suppress(pyrules.InvalidPuzzleError):
            clause = f"{subject} {rng.choice(PREDICATES)}"
            if pyrules.solve(pyrules.loads(GRID + formal(clause)), limit=1).status != "none":
                return clause


@pytest.mark.parametrize("joint", JOINTS)
def test_two_clauses_mean_their_parts_joined(joint):
    rng = random.Random(joint)
    for _ in range(12):
        clauses = [clause_about(subject, rng) for subject in rng.sample(SUBJECTS, 2)]
        clue, meant = joint.format(*clauses), JOINTS[joint].format(*map(formal, clauses))
        difference = pyrules.loads(f"{GRID}({formal(clue)}) xor ({meant})")
        assert pyrules.solve(difference, limit=1).status == "none", clue


@pytest.mark.parametrize(
    ("clue", "reading"),
    [
        ("Either Ann drinks tea or Bob keeps the cat.", "Ann == tea or Bob == cat, but not both"),
        ("Ann is 30 and the doctor dances.", "Ann == 30 and doctor == dancing"),
        ("Ann doesn't box, nor does the doctor paint.", "Ann != boxing and doctor != painting"),
        (
            "Ann drinks tea or milk, but Bob is over 20.",
            "(Ann == tea or Ann == milk) and Age(Bob) > 20",
        ),
        (
            "Neither Ann's cat nor the dog is red.",
            "Ann == cat and Ann != red and dog != red and Ann != dog",
        ),
        ("Ann doesn't keep the cat, and it isn't red.", "Ann != cat and cat != red"),
        ("Ann drinks anything except tea and milk.", "Ann != tea and Ann != milk"),
        (
            "Ann is first or second from the right.",
            "position(Ann) = 4 or position(Ann) = 3 or both",
        ),
        (
            "Ann and Bob are between Cy and Dee.",
            "Ann is somewhere between Cy and Dee and Bob is somewhere between Cy and Dee",
        ),
        ("Ann has a red or green hen.", "Ann == hen and (Ann == red or Ann == green)"),
        ("Ann paid $10 or $20 for the eel.", "Ann == eel and (Ann == $10 or Ann == $20)"),
        ("Ann is the second or third oldest.", "Ann == 30 or Ann == 25 or both"),
        (
            "Ann's age is somewhere between Bob's and Cy's.",
            "(Age(Bob) < Age(Ann) and Age(Ann) < Age(Cy)) or "
            "(Age(Cy) < Age(Ann) and Age(Ann) < Age(Bob))",
        ),
    ],
)
def test_each_part_goes_with_its_own(clue, reading):
    assert read(GRID + clue) == reading


@pytest.mark.parametrize(
    ("clue", "quoted"),
    [
        ("The cat owner (not Ann) lives next to Bob.", "Ann"),
        ("Ann is older than Bob, the doctor, but younger than Cy.", "the doctor"),
        ("Ann, a doctor, and Bob are over 20.", "a doctor"),
        ("Ann only drinks tea if Bob keeps the cat.", "only"),
        ("Ann is 30, but Bob drinks tea if Cy drinks milk.", "Ann is 30"),
        ("Ann is second in age.", "second"),
        ("Ann and Bob, who don't drink tea, are neighbours.", "n't drink tea"),
        ("Ann is older than the owner of the cat or the dog.", "of the cat"),
        ("No one is older than Ann except Bob.", "except"),
        ("Ann lives next to the red house (she drinks tea).", "she drinks tea"),
        ("Ann is 10 years older than Bob or older.", "10 years older than Bob or older"),
        ("Either Ann's or Bob's dog is red.", "dog"),
        ("Ann has the red dog or cat.", "red"),
        ("Even Ann is older than Bob.", "Even"),
        ("Ann and Bob are not the two oldest.", "are not the two oldest"),
        ("Anyone who keeps a cat or a dog is over 20.", "keeps a cat"),
        ("Ann is Bob's neighbour but not Cy's.", "Cy"),
        ("There is no red house between Ann and Bob.", "red"),
        ("There is one house between Ann and Bob, which is red.", "is red"),
        ("There is one person to the left of Ann, and he keeps the cat.", "he"),
        ("Ann is older than Bob by 5 or 20 years.", "5 or 20 years"),
        ("Ann is between Bob and Cy or Dee.", "between Bob and Cy"),
        ("Ann lives next to Bob, who is over 25, as is Cy.", "as"),
        ("Ann and Bob paid more than Cy in total.", "in total"),
    ],
)
def test_a_phrase_that_could_reach_further_is_refused(clue, quoted):
    assert f'"{quoted}"' in errors_of(GRID + clue)[0].message


def test_of_two_pronouns_neither_is_chosen_in_silence():
    text = GRID + "Ann is older than Bob. He keeps the cat and she keeps the dog."
    assert "write the one you mean" in errors_of(text)[0].message


def test_the_second_after_another_is_counted_from_that_one():
    race = "Name: Ann, Bob, Cy\nPlace: 1st, 2nd, 3rd\nAnn was the second runner "
    assert read(race + "after Bob.") == "Place(Ann) = Place(Bob) + 2"
    assert errors_of(race + "to finish after Bob.")[0].line == 3


WEEK = "Name: Ann, Bob, Cy\nDay: Monday, Tuesday, Friday\nSeat: 1, 2, 3\n"


def test_the_day_before_is_one_day_and_the_days_before_are_any():
    either = "Day(Ann) = Day(Bob) - 1 or Day(Ann) = Day(Bob) + 1"
    assert read(WEEK + "Ann works the day before or after Bob.") == either
    assert read(WEEK + "Ann works on one of the days before Bob.") == "Day(Ann) < Day(Bob)"


@pytest.mark.parametrize(
    "place", ["two seats from the end", "two seats to the left or right of Bob"]
)
def test_a_count_of_seats_is_no_seat(place):
    assert errors_of(f"{WEEK}Ann sits {place}.")[0].line == 4


def test_a_husband_and_a_wife_need_be_no_strangers():
    couples = "Husband: Al, Bob\nWife: Eve, Fay\nCar: Ford, Kia\n"
    assert (
        "can be read as"
        in errors_of(couples + "Al isn't married to Eve. She has the Kia.")[0].message
    )
    assert (
        "no couple" in pyrules.loads(couples + "Al and Eve don't have the Kia.").guesses[0].message
    )


def test_a_possessive_is_not_taken_for_is():
    text = "The classes open in a week.\n\n" + GRID
    assert errors_of(text + "The week's classes open with tea and wind up with Ann's.")
