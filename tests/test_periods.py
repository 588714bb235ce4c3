"""Words that pick out some of a scale's values, and verbs that have no object to deny."""

import pytest
from conftest import errors_of, read

import pyrules

ROTA = """Name: Ann, Bob, Cy, Dee
Duty: reception, post, plants, bins
Day: Thursday, Friday, Saturday, Sunday
Hours: 20, 28, 36, 44
"""
ROOMS = "Name: Ann, Bob, Cy, Dee\nRoom: Oak, Elm, Ash, Fir\n"
MEETINGS = ROOMS + "Start: 9am, 11am, 2pm, 7pm\n"


@pytest.mark.parametrize(
    ("grid", "clue", "reading"),
    [
        (
            ROTA,
            "Ann does the post at the weekend.",
            "Ann == post and (Ann == Saturday or Ann == Sunday)",
        ),
        (ROTA, "Ann doesn't work weekends.", "Ann != Saturday and Ann != Sunday"),
        (
            ROTA,
            "Ann is on reception the day after Bob.",
            "Ann == reception and Day(Ann) = Day(Bob) + 1",
        ),
        (ROTA, "Ann works eight hours a week fewer than Bob.", "Hours(Ann) = Hours(Bob) - 8"),
        (ROTA, "Ann hates Fridays.", "Ann != Friday"),
        (ROTA, "Ann quit before Bob.", "Day(Ann) < Day(Bob)"),
        (ROTA, "Ann gave up 8 hours more than Bob.", "Hours(Ann) = Hours(Bob) + 8"),
        (ROTA, "Ann comes on Sunday at the latest.", "Day(Ann) <= Day(Sunday)"),
        (ROTA, "Ann comes on Thursday at the earliest.", "Day(Ann) >= Day(Thursday)"),
        (
            MEETINGS,
            "Ann is the next to start after Bob.",
            "rank(Start(Ann)) = rank(Start(Bob)) + 1",
        ),
        (ROTA, "The next shift after Ann's is Bob's.", "rank(Day(Bob)) = rank(Day(Ann)) + 1"),
        (MEETINGS, "Ann has an afternoon slot.", "Ann == 2pm"),
        (MEETINGS, "Ann is in Oak in the morning.", "Ann == Oak and (Ann == 9am or Ann == 11am)"),
        (MEETINGS, "The evening meeting is not in Oak.", "7pm != Oak"),
    ],
)
def test_it_is_read(grid, clue, reading):
    assert read(grid + clue) == reading


@pytest.mark.parametrize(
    ("grid", "clue", "words"),
    [
        (ROOMS + "Start: 9am, 11am, 12pm, 2pm\n", "Ann is in Oak in the afternoon.", "afternoon"),
        (ROOMS + "Date: May 1, May 2, May 3, May 4\n", "Ann is in Oak at the weekend.", "weekend"),
        (MEETINGS, "Ann wears an evening dress in Oak.", "evening"),
        (ROTA, "Ann quit on Friday.", "quit"),
        (ROTA, "Ann was rejected on Friday.", "rejected"),
        (ROOMS, "Ann escaped to Oak.", "escaped"),
        (ROOMS, "Ann escaped from Oak.", "escaped"),
        (ROTA, "Ann quit Friday.", "quit"),
        (ROTA, "The oldest does the post.", "oldest"),
        (MEETINGS, "The newest member is in Oak.", "newest"),
        (ROTA, "Ann gave up the day after Bob.", "gave up"),
        (ROTA, "Ann skipped town on Friday.", "skipped"),
        (ROTA, "Ann does the post during the week.", "week"),
        (ROTA, "Ann does the post at the start of the week.", "start"),
        (ROOMS + "Age: 6, 11, 35, 70\n", "The adult in Oak is Ann.", "adult"),
        (ROOMS + "Size: S, M, L, XL\n", "Ann has a big room in Oak.", "big"),
    ],
)
def test_what_is_not_sure_is_not_read_in_silence(grid, clue, words):
    assert f'it is not sure that "{words}"' in errors_of(grid + clue)[0].message


@pytest.mark.parametrize(
    ("grid", "clue"),
    [
        (ROTA, "Ann does the post this weekend."),
        (ROTA, "Ann does the post in the middle of the week."),
        (ROTA, "Ann is on duty the second day after Bob."),
        (ROTA, "Ann is in time for Friday."),
        (ROTA, "Ann is home on Friday."),
        (ROTA, "Only Ann refuses the post."),
        (MEETINGS, "Ann is not in Oak tonight."),
        (MEETINGS, "Ann arrives by evening."),
        (ROOMS + "Age: 6, 11, 16, 70\n", "Ann is going on 16."),
        (ROOMS + "Place: 1st, 2nd, 3rd, 4th\n", "Ann finished one place outside the top two."),
        (ROOMS + "Place: 1st, 2nd, 3rd, 4th\n", "Ann finished just inside the top three."),
        (ROOMS + "Score: 4, 8, 12, 20\n", "Ann's score is 4 points closer to 20 than Bob's."),
    ],
)
def test_a_part_that_would_be_dropped_is_refused(grid, clue):
    assert errors_of(grid + clue)[0].line == grid.count("\n") + 1


def test_a_verb_with_no_object_may_mean_having():
    text = "Name: Ann, Bob\nTime: 41 minutes, 50 minutes\nAnn escaped in 50 minutes."
    assert read(text) == 'Ann == "50 minutes"'
    assert '"escaped" was read as "has"' in pyrules.loads(text).warnings[0].message
