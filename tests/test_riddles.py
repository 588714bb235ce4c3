"""Riddles as they are published: categories in prose, running paragraphs and the story's row."""

import pytest
from conftest import all_solutions, errors_of, read

import pyrules

FRIENDS = (
    "Three friends, Ivo, Jun and Kaya, each own a different pet (a ferret, a newt and a parrot). "
    "Their ages are 21, 24 and 30.\nIvo is older than the ferret owner. The newt belongs to the "
    "youngest. Kaya is 24. Jun is not 30. Who keeps the parrot?"
)


def found(text):
    categories = pyrules.loads(f"{text}\n\nentities > 1").categories
    return {category.name: ", ".join(category.values) for category in categories}


def order(text):
    result = pyrules.solve(pyrules.loads(text))
    assert result.status == "unique"
    return [next(iter(entity.values())) for entity in result.solutions[0]]


@pytest.mark.parametrize(
    ("story", "categories"),
    [
        (
            "A rack holds three coats: a red coat, an olive coat, and a tan coat. It is old.",
            {"Coat": "red, olive, tan"},
        ),
        (
            "Four kinds of soup—leek, pea, oxtail, and split lentil—are on sale.",
            {"Soup": "leek, pea, oxtail, split lentil"},
        ),
        ("Al, Bo and Cy are 7, 8 and 9 years old.", {"Name": "Al, Bo, Cy", "Age": "7, 8, 9"}),
        ("The trains were 2, 4 and 6 days late.", {"Days late": "2, 4, 6"}),
        ("Al, Bo and Cy met for a talk on tact, wit and grace.", {"Name": "Al, Bo, Cy"}),
        ("In Oslo, Pia, Quin and Rolf met for lunch.", {"Name": "Pia, Quin, Rolf"}),
        ("Yesterday, Pia, Quin and Rolf met for lunch.", {"Name": "Pia, Quin, Rolf"}),
        ("We saw three pets, a cat, a dog and a guinea pig.", {"Pet": "cat, dog, guinea pig"}),
        (
            "Three meals (fish and chips, stew and pie) were served.",
            {"Meal": "fish and chips, stew, pie"},
        ),
        (
            "The twins' first names are Al, Bo and Cy; their last names are Ash, Birch and Cole.",
            {"First name": "Al, Bo, Cy", "Last name": "Ash, Birch, Cole"},
        ),
        (
            "Al, Bo and Cy are each a different number of years old, from seven to nine.",
            {"Name": "Al, Bo, Cy", "Age": "7, 8, 9"},
        ),
        (
            "Al, Bo and Cy each call, Tuesday through Thursday. Each has 2, 4 or 5 keys.",
            {"Name": "Al, Bo, Cy", "Day": "Tuesday, Wednesday, Thursday", "Keys": "2, 4, 5"},
        ),
        (
            "The hosts were two men named Al and Bo, and two women named Cleo and Di.",
            {"Name": "Al, Bo, Cleo, Di"},
        ),
        (
            "Each has a drink: one only sips cocoa, one is a ginger ale fan, one has a mug of tea",
            {"Drink": "cocoa, ginger ale, tea"},
        ),
        (
            "Each wears a hat: one is wearing a folded cap and one is a beret wearer",
            {"Hat": "folded cap, beret"},
        ),
    ],
)
def test_lists_become_categories(story, categories):
    assert found(story) == categories


def test_the_found_lines_are_shown_and_can_be_pasted_back(cli, tmp_path):
    lines = "Name: Ivo, Jun, Kaya\nPet: ferret, newt, parrot\nAge: 21, 24, 30\n"
    ran = cli("solve", "-", stdin=FRIENDS)
    assert lines in ran.out
    assert "Who keeps the parrot? Ivo" in ran.out
    expected = pyrules.solve(pyrules.loads(FRIENDS)).solutions
    for text in (lines + FRIENDS, FRIENDS.replace("\n", f"\n{lines}")):
        assert pyrules.solve(pyrules.loads(text)).solutions == expected


def test_each_sentence_of_a_paragraph_is_a_clue_of_its_own():
    puzzle = pyrules.loads(FRIENDS)
    assert [clue.line for clue in puzzle.clues] == [2, 2, 2, 2]
    assert [(p.line, p.text) for p in pyrules.check(puzzle).redundant] == [(2, "Jun is not 30.")]
    step = pyrules.explain(puzzle).steps[0]
    assert (step.text, step.clues) == (
        "By `The newt belongs to the youngest`, newt goes with age 21.",
        (2,),
    )
    assert "% line 2: Kaya is 24." in pyrules.to_prolog(puzzle)
    assert pyrules.hint(puzzle, "Jun is 30.").status == "mistake"


def test_a_bad_sentence_is_refused_where_it_stands_and_leaves_the_others():
    with pytest.raises(pyrules.InvalidPuzzleError) as caught:
        pyrules.loads(FRIENDS.replace("Kaya is 24", "Kaya is almost 24"))
    [error] = caught.value.errors
    assert error.source[error.column - 1 :].startswith("almost")
    assert len(caught.value.clues) == 3


def test_lists_of_two_sizes_are_shown_and_the_lines_asked_for():
    [error] = errors_of("Al, Bo and Cy have pets. The pets are a cat, a dog, an eel and a fox.")
    assert "`Name: Al, Bo, Cy`; `Pet: cat, dog, eel, fox`" in error.message


@pytest.mark.parametrize(
    "rule",
    [
        "At least one of them stays at home.",
        "They are split into two teams.",
        "The tall ones do not sit together.",
        "Some seats may be empty.",
        "There is a mistake among the clues.",
        "The seats surround a pond.",
        "They are counted downward.",
    ],
)
def test_a_rule_in_the_story_is_never_passed_over_in_silence(rule):
    story = f"Al, Bo and Cy sit in a row. {rule} Al is first."
    assert "may state a rule" in errors_of(story)[0].message
    [guess] = pyrules.loads(f"{story} Bo is last.").guesses
    assert "was taken to set the scene" in guess.message


def test_a_list_that_follows_a_direction_is_no_mere_scene():
    assert errors_of(
        "A shelf holds, from left to right, three jars: jam, salt, and rice. Jam is first."
    )


@pytest.mark.parametrize(
    ("story", "clues", "expected"),
    [
        (
            "They are ranked from first (tallest) to third.",
            "Al is shorter than Bo. Cy is first.",
            "CBA",
        ),
        ("They are ranked from best to worst.", "Al ranks above Bo. Cy is the lowest.", "ABC"),
        (
            "The seats are numbered from right to left.",
            "Al is on the left of Bo. Cy is first.",
            "CBA",
        ),
        ("The floors are numbered from top to bottom.", "Al is above Bo. Cy is first.", "CAB"),
        ("One visits each day.", "Al visits on day 3. Bo visits two days before Al.", "BCA"),
        ("They have three adjoining studios.", "Al has studio 2. Bo has the last studio.", "CAB"),
        (
            "They queue, the first being closest to the gate.",
            "Al is closer to the gate than Bo. Cy is furthest from the gate.",
            "ABC",
        ),
        ("They are cousins.", "Al is younger than Bo. Cy is the oldest.", "CBA"),
    ],
)
def test_the_story_tells_of_the_row(story, clues, expected):
    for lines in ("", "\nName: Al, Bo, Cy\n"):
        names = order(f"We meet Al, Bo and Cy. {story} {lines}{clues}")
        assert "".join(name[0] for name in names) == expected


@pytest.mark.parametrize("second", ["Cy is first.", "Cy is the tallest.", "Cy is next to Al."])
def test_a_row_that_stands_for_a_measure_stands_for_nothing_else(second):
    [error] = errors_of(f"Al, Bo and Cy are cousins. Al is older than Bo. {second}")
    assert "orders the row by time" in error.message


def test_a_day_is_no_position_if_days_are_left_over():
    text = "One visits each day, on some of five days.\nName: Al, Bo, Cy\nAl is two days before Bo."
    assert errors_of(text)


UNLISTED = """There are three houses.
1. The Finn lives in the pink house.
2. Cocoa is drunk in the grey house.
3. The Pole rears goats.
4. The man who plays golf drinks orange juice.
5. The Greek lives in the first house, next to the house with white walls.
6. The chess player lives next to the man with the goat.
7. The Finn plays darts.
"""


def test_categories_come_from_the_clues_when_nothing_lists_them():
    text = UNLISTED + "Who owns the llama?"
    assert found(text) == {
        "Nationality": "Finn, Pole, Greek",
        "Colour": "pink, grey, white",
        "Drink": "cocoa, orange juice, ?",
        "Pet": "goats, llama, ?",
        "Sport": "golf, chess, darts",
    }


def test_an_uncertain_grouping_is_shown_and_the_lines_asked_for():
    [error] = errors_of(UNLISTED + "8. The Pole plays polo.")
    assert "`Sport: golf, chess, darts, polo`" in error.message


def test_a_sentence_after_the_clues_is_not_passed_over_in_silence():
    assert len(pyrules.loads(FRIENDS + " Eve has the yak.").guesses) == 1
    assert errors_of(FRIENDS.replace("Kaya is 24.", "They finished Kaya, Ivo, Jun."))


def test_a_story_with_no_clue_is_refused():
    assert "no clue names a value" in errors_of("Al, Bo and Cy met for lunch.")[0].message


def test_chatter_and_general_words_give_no_category():
    chatter = "Gauss wrote this riddle one winter. They are of different ages, jobs and heights."
    text = f"{chatter}\n{UNLISTED}Who owns the llama?"
    assert list(found(text)) == ["Nationality", "Colour", "Drink", "Pet", "Sport"]


HOSTS = "Name: Al, Bo, Cleo, Di\nLast name: Ash, Elm, Oak, Yew\nJob: cook, judge, pilot, vet\n"
SEXES = "The hosts are two men (Al and Bo) and two women (Cleo and Di).\n" + HOSTS


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        (SEXES + "A man is the cook.", "cook == Al or cook == Bo or both"),
        (SEXES + "Ms. Elm is the vet.", "(Elm == Cleo or Elm == Di) and Elm == vet"),
        (
            SEXES + "Al is left of Di, and she is the vet.",
            "Al is somewhere to the left of Di and Di == vet",
        ),
        (HOSTS + "Sex (shared): man, woman\nMr. Oak is the vet.", "Sex(Oak) = man and Oak == vet"),
        (
            HOSTS + "Mr. Oak is Al.\nThe vet is not Di, and she is Elm.",
            "vet != Di and vet == Elm and vet != Oak",
        ),
        (HOSTS + "Cleo is the vet.\nMr. Oak is not the cook.", "Oak != cook"),
    ],
)
def test_men_and_women_come_from_what_is_said_and_never_from_a_first_name(text, reading):
    assert read(text) == reading


TALKS = "Talks are given in turn, under these conditions:\nName: F, G, H, J\n"


@pytest.mark.parametrize(
    ("clue", "rule"),
    [
        ("F is in a lower-numbered position than G.", "position(F) < position(G)"),
        ("F may not be first.", "position(F) > 1"),
        (
            "If F is first, G is last; otherwise G is first.",
            "position(F) = 1 and position(G) = 4 or position(G) = 1",
        ),
        ("F is given no later than second.", "position(F) <= 2"),
        ("F is given before G is given.", "position(F) < position(G)"),
        ("Exactly one talk is given between F and G.", "abs(position(F) - position(G)) = 2"),
        ("F and G are not given consecutively.", "abs(position(F) - position(G)) > 1"),
        ("Neither F nor G can be last.", "position(F) < 4 and position(G) < 4"),
        ("Either F is first or G is last.", "position(F) = 1 or position(G) = 4"),
        ("Either F is first or G is last, but not both.", "position(F) = 1 xor position(G) = 4"),
        ("F is first if, but only if, G is last.", "position(F) = 1 iff position(G) = 4"),
        (
            "Both F and G are earlier than H, or both are later.",
            "(position(F) - position(H)) * (position(G) - position(H)) > 0",
        ),
        (
            "F is not in the first or last spot, and it is not next to G.",
            "position(F) > 1 and position(F) < 4 and abs(position(F) - position(G)) > 1",
        ),
    ],
)
def test_the_wording_of_tests(clue, rule):
    assert all_solutions(TALKS + clue) == all_solutions(TALKS + rule)


@pytest.mark.parametrize(
    "clue",
    ["F is given before G is cancelled.", "Everyone is before F.", "Two talks are not after F."],
)
def test_what_tests_say_that_is_refused(clue):
    assert errors_of(TALKS + clue)[0].line == 3


def test_a_list_with_no_marks_is_a_category_if_a_clue_uses_it():
    text = "Al, Bo and Cy own a cat, a dog and an eel. They come by bus, tram or bike. "
    assert list(found(text + "The cat owner takes the bus.").values())[1:] == [
        "cat, dog, eel",
        "bus, tram, bike",
    ]


def test_the_first_condition_may_follow_its_lead_in():
    text = "Al, Bo and Cy sing in turn, under these conditions: Al sings before Bo. Cy is first."
    assert order(text) == ["Cy", "Al", "Bo"]


def test_the_days_of_the_story_are_positions():
    story = "One visits per day, Monday through Wednesday.\nName: Al, Bo, Cy\n"
    assert order(story + "Al visits on Tuesday. Bo is last.") == ["Cy", "Al", "Bo"]


def test_an_order_that_runs_from_the_last_is_not_taken_for_the_usual_one():
    assert errors_of(
        "They are listed from latest to earliest.\nName: Al, Bo\nAl is earlier than Bo."
    )
