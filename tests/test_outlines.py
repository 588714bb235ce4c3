"""Clues that are read by their values and their logic alone, in a puzzle with one solution."""

import pytest
from conftest import errors_of, read

import pyrules

BIRDS = "Birds were nursed.\n\nBird: owl, tern\nMonth: May, June\nPen: barn, shed\n"
ONE_SHORT = BIRDS + "The barn is for June.\n"


@pytest.mark.parametrize(
    ("clue", "reading"),
    [
        ("The owl was pieced together sometime before the tern.", "Month(owl) < Month(tern)"),
        ("The bird behind the barn is the tern.", "barn == tern"),
        ("The bird in front of the barn is the tern.", "barn == tern"),
        ("The tern was pieced together in June.", "tern == June"),
        ("The bird pieced together in May isn't the tern.", "May != tern"),
        (
            "The bird pieced together in the shed and the tern are two different birds.",
            "distinct(shed, tern)",
        ),
    ],
)
def test_an_outline_stands_only_if_the_solution_is_unique(clue, reading):
    assert errors_of(BIRDS + clue)[0].line == 6
    assert read(ONE_SHORT + clue) == reading
    assert {guess.line for guess in pyrules.loads(ONE_SHORT + clue).guesses} == {7}
    assert errors_of(ONE_SHORT + clue, strict=True)[0].line == 7


def test_one_and_the_other_cannot_hide_a_denial():
    clue = "Of the owl and the barn bird, one was put under in May and the other is the tern."
    assert read(BIRDS + clue) == (
        "owl != barn and ((owl == May and barn == tern) or (barn == May and owl == tern))"
    )


PETS = "Name: Ann, Bob\nPet: cat, dog\n"


@pytest.mark.parametrize(
    "clue",
    [
        "Ann gave the dog away.",
        "Ann gave up on the dog together.",
        "Ann is a former dog breeder.",
        "Ann once had a dog.",
        "The former dog breeder is Ann.",
        "Ann missed out on the dog.",
        "Ann slept through the dog.",
        "Ann's pet dwarfed the one with the dog.",
        "Ann almost got together with the dog.",
        "Ann's brother put the dog together.",
        "Ann gets together with the man who has the dog.",
        "Ann is fussier together than the dog.",
        "Ann was still asleep when the dog barked together.",
    ],
)
def test_one_solution_does_not_bear_out_a_word_that_may_deny(clue):
    assert errors_of(PETS + clue)[0].line == 3


def test_a_guarded_word_stands_where_it_is_the_wording_of_a_category():
    head = "Name: Ann, Bob, Cy\nWord: llama, gnu, okapi\nAnn got llama wrong.\n"
    assert errors_of(head + "Bob has gnu.")[0].line == 3
    puzzle = pyrules.loads(head + "Bob got gnu wrong.")
    assert pyrules.solve(puzzle).solutions[0][2] == {"Name": "Cy", "Word": "okapi"}
    assert '"wrong" was read as mere description' in puzzle.guesses[0].message


def test_an_amount_may_take_a_word_of_direction():
    text = "Fossil: claw, rib\nAge: 60 million, 70 million\nThe rib lived 70 million years ago."
    assert read(text) == 'rib == "70 million"'


def test_a_misspelt_value_is_not_passed_over():
    text = "Name: Ann, Bob\nPet: parrot, rabbit\nHat: cap, fez\nAnn has the fez.\n"
    assert errors_of(text + "Bob put the parrott together with a cap.")[0].line == 5


def test_each_outline_is_refused_as_its_sentence_was():
    errors = errors_of(BIRDS + "The tern was pieced together in June.\nThe tern is not not here.")
    assert [error.line for error in errors] == [6, 7]
    assert '"together in June"' in errors[0].message


def test_she_in_a_description_may_be_the_one_whose_story_it_is():
    head = "Rita minded two children.\n\nChild: Ivy, Zoe\nGame: tag, snap\nPay: $5, $6\n"
    text = f"{head}Ivy paid $5.\nThe evening with Zoe was the evening she played tag."
    assert read(text) == "Zoe == tag"
    assert errors_of(text.replace("Ivy paid $5", "Ivy did not play tag"))[0].line == 7


def test_follows_means_having_only_if_two_clues_say_so():
    grid = "Match each guest to a diet.\n\n"
    grid += "Guest: Ann, Bob, Cy\nDiet: vegan, keto, raw\nAge: 20, 30, 40\n"
    clues = "Ann is 20.\nBob is 30.\nAnn follows the vegan diet.\n"
    [table] = pyrules.solve(pyrules.loads(grid + clues + "Bob follows the raw diet.")).solutions
    assert {row["Guest"]: row["Diet"] for row in table} == {
        "Ann": "vegan",
        "Bob": "raw",
        "Cy": "keto",
    }
    assert '"follows"' in errors_of(grid + clues + "Bob has the raw diet.")[0].message


def test_she_is_not_one_of_the_things_that_the_story_says_she_bought():
    story = "Everything she bought was cheap. Match each item to its store.\n\n"
    grid = "Item: lamp, rug, vase\nStore: Acme, Bloom, Crest\n"
    clues = "The lamp is from Bloom.\nThe rug is the one she found at Acme."
    [table] = pyrules.solve(pyrules.loads(story + grid + clues)).solutions
    assert {row["Item"]: row["Store"] for row in table}["rug"] == "Acme"


MATCH = "Match each one to the rest.\n\nName: Ann, Bob, Cy\n"


@pytest.mark.parametrize(
    ("categories", "clues", "value"),
    [
        ("Bid: $10, $20, $30", "Ann underspent Bob by $20.", "$10"),
        ("Time: 6pm, 7pm, 8pm", "Ann pulls out 2 hours before Bob.", "6pm"),
        ("City: Lima, Oslo, Rome", "The junior going to Lima is Ann. Bob is in Oslo.", "Lima"),
        (
            "Trail: Fern, Mill, Oak\nHeight: 65 ft, 80 ft, 95 ft",
            "The one at the end of the Fern trail is Ann. Bob has Oak. Ann is 65 ft. Bob is 80 ft.",
            "Fern",
        ),
        ("Orders: 75, 90, 99", "Ann served more diners than Bob. Cy has 75 orders.", "99"),
        (
            "Period: 19 years, 30 years, 41 years",
            "Ann returns every 30 years. Bob has 19 years.",
            "30 years",
        ),
        ("Pastime: napping, typing, sketching", "Ann is busy typing. Bob is napping.", "typing"),
        ("Row: row 11, row 13, row 15", "Ann sits 2 rows behind Bob. Cy is in row 11.", "row 15"),
        (
            "Score: 168, 179, 190\nLane: 6, 10, 12",
            "Ann lost to Bob by 22 pins. Ann is in lane 6. Bob is in lane 10.",
            "168",
        ),
        (
            "Location: barn, creek, pond\nYield: 14, 18, 22",
            "Ann stood next to the pond. Bob is near the barn. Ann has 14. Bob has 18.",
            "pond",
        ),
        (
            "Badges: 7, 11, 13\nPatrol: Badger, Fox, Owl",
            "The boy who has earned 11 badges is Ann. Bob has 7. Bob is in Fox. Cy is in Badger.",
            "11",
        ),
    ],
)
def test_the_wording_of_a_theme_is_read_where_it_leaves_one_table(categories, clues, value):
    text = f"{MATCH}{categories}\n" + clues.replace(". ", ".\n")
    [table] = pyrules.solve(pyrules.loads(text)).solutions
    assert value in next(row for row in table if row["Name"] == "Ann").values()


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        (
            "Everything she bought was cheap. Match each item to its store.\n\n"
            "Item: lamp, rug, vase\nStore: Acme, Bloom, Crest\nThe lamp is from Bloom.\n"
            "The three items were the lamp, the vase and the one she found at Acme.",
            "distinct(lamp, vase, Acme)",
        ),
        (
            MATCH + "Period: 19 years, 30 years, 41 years\nword returns = has\n"
            "Ann returns every 30 years.",
            'Ann == "30 years"',
        ),
        (
            MATCH + "Row: row 11, row 13, row 15\nAnn sits 2 rows behind Bob.",
            "Row(Ann) = Row(Bob) + 2",
        ),
        (
            MATCH + "Badges: 7, 11, 13\nPatrol: Badger, Fox, Owl\nThe scout in the Badger Patrol "
            "is either the one who has earned 11 badges or the scout with 13 badges.",
            "Badger == 11 or Badger == 13, but not both",
        ),
    ],
)
def test_the_wording_of_a_theme_has_one_reading(text, reading):
    assert read(text) == reading
