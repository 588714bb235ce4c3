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
    ],
)
def test_what_is_not_sure_is_not_read_in_silence(grid, clue, words):
    assert f'it is not sure that "{words}"' in errors_of(grid + clue)[0].message


def test_a_verb_with_no_object_may_mean_having():
    text = "Name: Ann, Bob\nTime: 41 minutes, 50 minutes\nAnn escaped in 50 minutes."
    assert read(text) == 'Ann == "50 minutes"'
    assert '"escaped" was read as "has"' in pyrules.loads(text).warnings[0].message
