"""Lettered options, yes or no, and what must, could or cannot be true."""

import random
from itertools import permutations

import pytest
from conftest import ENGINES, errors_of

import pyrules

NAMES = ("Ada", "Ben", "Cleo", "Dov")
RACE = "Name: Ada, Ben, Cleo, Dov\nAda is before Ben.\nCleo is directly after Dov.\n"
ORDERS = [
    order
    for order in permutations(NAMES)
    if order.index("Ada") < order.index("Ben") and order.index("Cleo") == order.index("Dov") + 1
]
PLACES = ("first", "second", "third", "fourth")
STEMS = {
    "Which one of the following must be true?": all,
    "Which of these could be true?": any,
    "Which one of the following CANNOT be true?": lambda found: not any(found),
    "Which of the following could be false?": lambda found: not all(found),
    "Each of the following could be true EXCEPT:": lambda found: not any(found),
    "All of the following must be true, except": lambda found: not all(found),
}


def answers(text, **options):
    return [answer.answer for answer in pyrules.solve(pyrules.loads(text), **options).answers]


@pytest.mark.parametrize("engine", ENGINES)
def test_options_are_judged_over_all_solutions(engine):
    chance = random.Random(engine)
    text, expected = RACE, []
    for stem, is_right in [*STEMS.items()] * 3:
        orders = ORDERS
        if chance.random() < 0.5:
            stem = f"If Ada is first, then {stem[0].lower()}{stem[1:]}"
            orders = [order for order in ORDERS if order[0] == "Ada"]
        options = {letter: (chance.choice(NAMES), chance.randrange(4)) for letter in "AB"}
        text += f"{stem}\n" + "".join(
            f"({x}) {n} is {PLACES[p]}.\n" for x, (n, p) in options.items()
        )
        right = [x for x, (n, p) in options.items() if is_right([o[p] == n for o in orders])]
        expected.append(" and ".join(right) or "none")
    assert answers(text, engine=engine) == expected


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Is Dov before Cleo?", "Yes"),
        ("Does Ben come first?", "No"),
        ("Is Ada first?", "that is not settled"),
        ("Could Ada be first?", "Yes"),
        ("Must Ada be first?", "No"),
        ("Is it possible that Cleo is first?", "No"),
        ("If Ben is second, is Cleo last?", "Yes"),
        ("If Ada is first, is Cleo last?", "that is not settled"),
        ("If Ben is first, is Cleo last?", "that cannot be"),
        ("If Ada is third, who is first?", "Dov"),
        ("Who could be last?", "Ben and Cleo"),
        ("Who cannot be first?", "Ben and Cleo"),
        ("In which position could Ada be?", "1 and 3"),
        ("Which of the following could be first? (A) Ben (B) Dov (C) Cleo", "B"),
        ("Each of these could be second EXCEPT:\nA. Ada\nB. Ben\nC. Dov", "A"),
        ("Who is directly before Cleo?\na) Ada\nb) Dov", "b"),
        ("Is Dov last?\n(A) Yes\n(B) No", "B"),
        ("Options:\n(A) Ben is before Ada\n(B) Dov is next\n    to Cleo", "B"),
    ],
)
def test_questions(question, answer):
    assert answers(RACE + question) == [answer]


def test_lettered_clues_stay_clues():
    puzzle = pyrules.loads(RACE + "Who is first?\na) Ben is last.\nb) Ada is third.")
    assert len(puzzle.clues) == 4
    assert pyrules.solve(puzzle).answers[0].answer == "Dov"


@pytest.mark.parametrize(
    ("question", "fault"),
    [
        ("Which of these must be true?", "needs options"),
        ("Options:\n(A) Ben is last\n(B) None of the above", "cannot be read|names no"),
        (
            "Which of these is the likeliest order?\n(A) Ada, Ben\n(B) Ben, Ada",
            "likeliest|not understood",
        ),
        ("Which of these could be the order?\n(A) Ada, Ben, Dov\n(B) Ben, Ada, Dov", "are lists"),
        ("Which of these must be true? ?\n(A) Ben is last\n(B) Ben is first", "one sentence"),
    ],
)
def test_questions_that_are_refused(question, fault):
    with pytest.raises(pyrules.InvalidPuzzleError, match=fault):
        pyrules.loads(RACE + question)


def test_under_a_story_a_question_needs_just_one_right_option():
    question = "Which of these could be last? (A) Ben (B) Cleo"
    [error] = errors_of(f"Some friends ran a race.\n{RACE}{question}")
    assert "options A and B are all right" in error.message
    assert answers(RACE + question) == ["A and B"]


def test_the_report_shows_the_option_and_its_reading(cli):
    text = RACE + "Which of these must be true?\n(A) Ben is first.\n(B) Dov is next to Cleo."
    out = cli("solve", "-", "--readings", stdin=text).out
    assert "Which of these must be true? (B) Dov is next to Cleo.\n" in out
    assert "position(Name:Ben) = 1" in out
