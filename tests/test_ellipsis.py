"""Clues that leave words out, or whose verbs show whom they are said of."""

import pytest
from conftest import errors_of, read

import pyrules

GRID = """Name: Ann, Bob, Cy, Dee
Job: baker, judge, nurse, pilot
Pet: cat, dog, eel, hen
Age: 20, 25, 30, 35
Fee: $10, $20, $30, $40
"""
VISITS = "Name: Ann, Bob, Cy\nDay: Monday, Tuesday, Friday\nTime: 9 am, 10 am, 11 am\n"


@pytest.mark.parametrize(
    ("clue", "words"),
    [
        ("Ann is older than Bob, and the judge older than Cy.", "the judge"),
        ("Ann is next to Bob and the hen owner at an end.", "the hen owner"),
        ("Ann is the nurse, and the hen owner next to Cy.", "the hen owner"),
        ("The three youngest are Ann and the judge.", "are not 3 entities"),
        ("Of Ann and Bob, the younger paid the least.", "among the two"),
        ("Only Ann is in her twenties.", '"Only"'),
        ("Ann is not a full ten years older than Bob.", '"a full"'),
        ("Either Ann is 30, keeping the cat, or she is the judge.", "keeping the cat"),
        ("Exactly one of these is true: Ann is 20 and Bob is 25, or Cy is 30.", "its own clue"),
        ("Exactly one of these is true: Ann is 20 or Bob is 20; Cy is 30.", "may go on"),
        ("The people next to Ann are Bob and the judge.", "people next to Ann"),
        ("Ann is 20, but keeps the hen only if Bob is the judge.", "is 20"),
        ("Ann is 20, and keeps the hen unless Bob is the judge.", "is 20"),
        ("Ann is over five but under fifteen years older than Bob.", "over five"),
        ("Ann paid more than $10 but less than $30 more than Bob.", "more than $10"),
        ("Neither Ann nor Bob, who sit at the ends, is the judge.", "sit at the ends"),
        ("Ann is between Bob and Cy, who do not keep the hen.", "keep the hen"),
        ("Ann is the oldest and Bob the second.", "second"),
        ("Ann is not second from the right but third.", "third"),
        ("Ann is the oldest, followed by Bob.", "followed by"),
        ("If it is not Ann who is 20, it is Bob.", "it is Bob"),
        ("If Ann is 20, Bob is the judge; if Bob is 20, Ann is.", "Ann is"),
        ("Ann and Bob paid $10 more than Cy.", "$10 more than Cy"),
        ("The person next to Ann who keeps the hen is 20.", "keeps the hen"),
        ("The hen owner and cat owner is not Ann.", "hen owner and cat owner"),
        ("At 20 Ann is the judge or Bob is the nurse.", "At 20"),
        ("Ann paid less than Bob or Cy did.", "Cy did"),
        ("The judge is not 20, nor the nurse 30.", "the nurse 30"),
        ("Ann is next to Bob and either Cy or Dee.", "cannot hold"),
        ("Ann and Bob are older and younger than Cy.", "cannot hold"),
        ("Ann is on Bob's right, but not beside him.", "cannot hold"),
        ("Ann is next to the person who keeps the hen or is 20.", "more than one entity"),
        ("Ann is 25, not 30 like Bob.", "like Bob"),
        ("The two oldest paid the most.", "two oldest"),
        ("Ann lives in the first or last two houses.", "first or last two"),
        ("Ann is not next to a judge with a hen.", "a judge with a hen"),
        ("Ann is in position 2 behind Bob.", "2 behind Bob"),
    ],
)
def test_it_is_refused_with_the_words_at_fault(clue, words):
    [error] = errors_of(GRID + clue)
    assert words in error.message


@pytest.mark.parametrize(
    ("clue", "reading"),
    [
        ("Ann is older than Bob and a judge.", "Ann == judge and Age(Ann) > Age(Bob)"),
        ("Ann is older than Bob but not a judge.", "Age(Ann) > Age(Bob) and Ann != judge"),
        ("Ann is older than Bob and the judge.", "Age(Ann) > Age(Bob) and Age(Ann) > Age(judge)"),
        ("Ann and Bob are the second and third oldest respectively.", "Ann == 30 and Bob == 25"),
        (
            "Ann and Bob are first and second from the right respectively.",
            "position(Ann) = 4 and position(Bob) = 3",
        ),
        ("Ann is the oldest and Bob sits second.", "Ann == 35 and position(Bob) = 2"),
        ("Ann, who keeps the hen, is 20.", "Ann == hen and Ann == 20"),
        (
            "Ann paid between Bob and Cy.",
            "(Fee(Bob) < Fee(Ann) and Fee(Ann) < Fee(Cy)) or "
            "(Fee(Cy) < Fee(Ann) and Fee(Ann) < Fee(Bob))",
        ),
        (
            "Of Ann and Bob, one is 20 and one is older than Cy.",
            "(Ann == 20 and Age(Bob) > Age(Cy)) or (Bob == 20 and Age(Ann) > Age(Cy))",
        ),
        ("The hen cost more than the cat bought by Ann.", "cat == Ann and Fee(hen) > Fee(cat)"),
    ],
)
def test_it_is_read(clue, reading):
    assert read(GRID + clue) == reading


def test_the_last_visit_of_the_day_is_not_that_of_the_last_day():
    assert '"last"' in errors_of(VISITS + "Ann has the last appointment of the day.")[0].message


def test_what_follows_the_others_verb_is_not_said_of_the_subject():
    [error] = errors_of(VISITS + "Ann went the day after Cy went at 10 am.")
    assert '"at 10 am"' in error.message


def test_different_months_say_more_than_different_dates():
    dates = "Name: Ann, Bob, Cy\nDate: May 3, May 9, June 3\n"
    assert "months" in errors_of(dates + "Ann and Bob went in different months.")[0].message
    assert read(dates + "Ann and Bob went on different days.") == "distinct(Ann, Bob)"


@pytest.mark.parametrize(
    ("clue", "reading"),
    [
        ("Neither Ann (aged 20) nor Bob keeps the hen.", "Ann == 20 and Ann != hen and Bob != hen"),
        ("Cy is not the judge (Ann) or the pilot.", "judge == Ann and Cy != judge and Cy != pilot"),
    ],
)
def test_what_is_in_brackets_is_no_member_of_the_list(clue, reading):
    assert read(GRID + clue) == reading


@pytest.mark.parametrize(
    ("clue", "words"),
    [
        ("Neither Ann, aged 20, nor Bob keeps the hen.", '"aged 20"'),
        ("Bob is older than the hen's owner (not Ann).", '"Ann"'),
    ],
)
def test_an_aside_that_could_be_said_of_another_is_refused(clue, words):
    assert words in errors_of(GRID.replace("Name", "Grandchild") + clue)[0].message


KIT = "Name: Ann, Bob\nShirt: red, green\nShorts: red, green\n"


def test_a_noun_after_a_choice_tells_the_category_of_each():
    [clue] = pyrules.loads(KIT + "Ann wears red or green shorts.").clues
    assert "Shorts:red" in clue.reading
    assert "Shirt" not in clue.reading


def test_a_bare_colour_that_two_garments_have_is_refused():
    assert "can be read as" in errors_of(KIT + "Ann wears red.")[0].message


def test_she_may_be_the_wife_who_was_named_last():
    grid = "Husband: Al, Bo\nWife: Emma, Gail\nGift: vase, lamp\n"
    clue = "Either Al is married to Emma or she received the vase."
    assert "Emma == Gift:vase" in errors_of(grid + clue)[0].message


@pytest.mark.parametrize(
    ("clue", "reading"),
    [
        (
            "Ann isn't the baker or the judge, and Bob and Cy don't keep the hen.",
            "Ann != baker and Ann != judge and Bob != hen and Cy != hen",
        ),
        (
            "The baker is older than Bob, but younger than Cy and Dee.",
            "Age(baker) > Age(Bob) and Age(baker) < Age(Cy) and Age(baker) < Age(Dee)",
        ),
        ("Neither Ann — the judge — nor Cy is 20.", "Ann == judge and Ann != 20 and Cy != 20"),
        (
            "The four guests are: Ann, the judge, the one with the hen, and Bob.",
            "distinct(Ann, judge, hen, Bob)",
        ),
    ],
)
def test_the_punctuation_tells_what_belongs_together(clue, reading):
    assert read(GRID + clue) == reading


@pytest.mark.parametrize(
    ("clue", "words"),
    [
        ("Ann, who is older than Bob, the cat owner, is the judge.", '"the cat owner"'),
        ("Ann, who sits next to the judge, not Bob, keeps the hen.", '"Bob"'),
        ("Both Ann, the judge, and Cy are older than Bob.", '"the judge"'),
        ("Neither Ann, the cat owner, nor Bob, the dog owner, is 25.", '"the cat owner"'),
        ("Ann, no cat owner, is older than Bob.", '"cat owner"'),
        ("Ann, 25, and Bob don't keep the cat.", '"25"'),
        ("Ann is older than Bob (not with the hen).", '"with the hen"'),
    ],
)
def test_an_aside_that_could_go_with_either_of_two_is_refused(clue, words):
    assert words in errors_of(GRID + clue)[0].message


def test_titles_that_have_other_values_in_them_are_still_a_category():
    text = "Colour: red, blue\nFilm: The Red Shoes, The Blue Lamp\nThe Blue Lamp is red."
    assert read(text) == '"The Blue Lamp" == red'
