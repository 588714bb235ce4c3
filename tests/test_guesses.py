"""Guesses, clues with two meanings, round tables, and lines that are no clues."""

from itertools import permutations

import pytest
from conftest import all_solutions, errors_of, read

import pyrules

PETS = "Name: Ann, Bob, Cy\nPet: cat, dog, eel\n"
FOSTERED = PETS + "Ann fosters the cat.\nBob fostered the dog.\n"


def test_an_unknown_verb_warns_once():
    [guess] = pyrules.loads(FOSTERED).guesses
    assert (guess.line, guess.column) == (3, 5)
    assert "`word fosters = has` (also in 1 later clue)" in guess.message


@pytest.mark.parametrize(
    "text",
    [
        "Three people foster one pet each.\n" + FOSTERED,
        FOSTERED + "Who fosters the eel?",
        FOSTERED + "word fosters = has",
        FOSTERED.replace("Pet:", "Fostered pet:"),
    ],
)
def test_a_verb_that_the_puzzle_vouches_for_is_no_guess(text):
    assert pyrules.loads(text, strict=True).warnings == ()


def test_the_verdict_depends_on_guesses(cli):
    assert "That depends on 1 guessed reading, on line 3." in cli("solve", "-", stdin=FOSTERED).out
    [record] = cli("solve", "-", "--json", stdin=FOSTERED).records
    assert (record["status"], len(record["guesses"])) == ("unique", 1)


def test_strict_refuses_a_guess(cli):
    assert [error.line for error in errors_of(FOSTERED, strict=True)] == [3]
    assert cli("solve", "-", "--strict", stdin=FOSTERED).status == 2


@pytest.mark.parametrize("more", ["Bob keeps the eel.", "Bob does not walk the dog."])
def test_a_weak_guess_needs_the_puzzle_to_bear_it_out(more):
    text = PETS + "Ann walks the dog.\n"
    assert errors_of(text)[0].line == 3
    assert [guess.line for guess in pyrules.loads(text + more).guesses] == [3]


def test_a_weak_guess_that_leaves_no_solution_is_refused():
    text = PETS + "Ann walks the dog.\nAnn walks the cat."
    assert "`word walks = has`" in errors_of(text)[0].message


LODGERS = "Three lodgers live on floors of their own.\n\nName: Ann, Bob, Cy\nFloor: 1, 2, 3\n"
PILE = "Boxes are in a pile, from the bottom up.\n\nName: Ann, Bob, Cy, Dee\n"
CAFE = "Name: Ann, Bob, Cy\nBill: $3, $4, $5\n"


@pytest.mark.parametrize(
    ("text", "word", "more"),
    [
        (LODGERS + "Ann works on the third floor.", "works", "Bob is on floor 1."),
        (
            PILE + "Ann is two floors above Bob.",
            "floors",
            "Cy is last.",
        ),
        (CAFE + "Ann paid $3 for delivery.", "delivery", "Bob paid $4."),
        (CAFE + "Ann's train fare was $3.", "train", "Bob paid $4."),
    ],
)
def test_a_plain_word_that_the_puzzle_never_used_is_a_guess_unless_it_is_unique(text, word, more):
    [guess] = pyrules.loads(text).guesses
    assert guess.message.startswith(f'"{word}" is in no label')
    remedy = guess.message.split("`")[1]
    assert pyrules.loads(f"{text}\n{remedy}").guesses == ()
    assert pyrules.loads(f"{text}\n{more}").guesses == ()


STREET = "Three houses stand from left to right.\n\n" + PETS


@pytest.mark.parametrize(
    "clue", ["The cat is behind Bob.", "Ann's house is from the last century."]
)
def test_the_row_does_not_take_what_the_story_rules_out(clue):
    assert "can be read as speaking of the row" in errors_of(STREET + clue)[0].message


def test_a_row_that_only_one_clue_speaks_of_is_a_guess():
    text = "Three friends went to a pet show.\n\n" + PETS + "Ann's neighbour has the cat.\n"
    assert "neither the story nor another clue" in pyrules.loads(text).guesses[0].message
    assert pyrules.loads(text + "Bob is next to the eel.").guesses == ()


def test_a_word_that_fits_no_scale_is_ventured_only_if_the_solution_is_unique():
    text = "Storm: Ada, Bo, Cy\nGust: 90 mph, 95 mph, 99 mph\nAda was weaker than Bo.\n"
    for more in ("", "Ada was weaker than Cy."):
        assert "`compare weaker = more Gust`" in errors_of(text + more)[0].message
    puzzle = pyrules.loads(text + "Cy was stronger than Bo.")
    assert [storm["Storm"] for storm in pyrules.solve(puzzle).solutions[0]] == ["Ada", "Bo", "Cy"]
    assert '"weaker" was read as less Gust' in puzzle.guesses[0].message


@pytest.mark.parametrize(
    ("category", "clue"),
    [
        ("Crew: 10, 20, 30", "Ann carries 20 tons."),
        ("Lines: 10, 40, 90", "Ann's room number is twice Bob's."),
        ("Jars: 10, 20, 30", "Ann has the most meagre yield."),
        ("Bag: 10 kg, 20 kg, 30 kg", "Ann boards before Bob."),
        ("Month: May, June, July", "Ann is behind Bob."),
        ("Pet: cat, dog, eel", "Ann gave the dog away."),
        ("Price: $1, $2, $3", "Ann has $2 off."),
        ("Price: $1, $2, $3", "Ann paid $1 before Bob."),
        ("Cars: 1, 2, 3", "Of the three, Ann is first."),
        ("Age: 1, 2, 3", "Ann has one too."),
        ("Age: 6 months, 1 year, 3 years", "Ann is under two."),
        ("Depth: -10 m, -20 m, -30 m", "Ann was deeper than Bob."),
        ("Debt: $1, $2, $3", "Ann is richer than Bob."),
        ("Weight lost: 1 kg, 2 kg, 3 kg", "Ann is heavier than Bob."),
        ("Altitude: 100 m, 200 m, 300 m", "Ann is taller than Bob."),
        ("Place: 1st, 2nd, 3rd", "Ann was runner-up to Bob."),
        ("Birthday: May 1, June 1, July 1", "Ann was born two years before Bob."),
        ("Month: March, April, May", "Ann went in the third month."),
        ("Receiver: Ann, Bob, Cy", "Ann is first."),
        ("Time: 9:00, 10:00, 11:00", "Ann's piano is older than Bob's."),
        ("Age: 10, 20, 30", "Ann is not older than anyone else."),
        ("row circle", "Ann has no one on her left."),
        ("Pet: cat, dog, eel", "The former dog owner is Ann."),
    ],
)
def test_a_clue_that_may_be_about_something_else_is_refused_on_its_own(category, clue):
    assert errors_of(f"Friends met.\n\nName: Ann, Bob, Cy\n{category}\n{clue}")[0].line == 5


@pytest.mark.parametrize(
    ("categories", "clue", "quoted"),
    [
        ("Division: 1, 2, 3", "Ann is in a higher division than Bob.", "higher"),
        ("Eliminated: 1st, 2nd, 3rd", "Ann beat Bob.", "beat"),
        (
            "Lift: 1 kg, 2 kg, 3 kg\nBody weight: 5 kg, 6 kg, 7 kg",
            "Ann lifted more weight than Bob.",
            "more",
        ),
        (
            "Fee: $1, $2, $3\nDay: Monday, Tuesday, Friday",
            "Ann paid more than Bob did on Monday.",
            "on Monday",
        ),
    ],
)
def test_a_comparison_that_could_go_another_way_is_a_guess(categories, clue, quoted):
    [guess] = pyrules.loads(f"Name: Ann, Bob, Cy\n{categories}\n{clue}").guesses
    assert guess.message.startswith(f'"{quoted}"')


@pytest.mark.parametrize("times", ["11:00, 12:00, 1:00", "1:00, 11:00, 12:00"])
def test_times_with_no_am_run_past_noon(times):
    [clue] = pyrules.loads(f"Name: Ann, Bob, Cy\nTime: {times}\nAnn came latest.").clues
    assert clue.reading == 'Name:Ann == Time:"1:00"'


def test_the_story_says_which_way_numbered_places_run():
    story = "The houses are numbered from right to left.\n\n"
    assert read(story + "Name: Ann, Bob\nHouse: 1, 2\nAnn is in the leftmost house.") == "Ann == 2"


def test_her_dog_is_not_the_dog_of_the_house_next_door():
    text = PETS + "Colour: red, blue, grey\nAnn lives next to the red house with her dog."
    assert '"with her dog"' in errors_of(text)[0].message


def test_what_has_ripened_longer_is_older():
    text = (
        "Cheese: Brie, Edam\nRipening time: 3 months, 6 months\nThe Brie is younger than the Edam."
    )
    assert read(text) == '"Ripening time"(Brie) < "Ripening time"(Edam)'


def test_to_have_knitted_longer_may_be_about_time():
    text = "Name: Ann, Bob, Cy\nLength: 1 m, 2 m, 3 m\nAnn has been knitting longer than Bob."
    assert '"longer"' in pyrules.loads(text).guesses[0].message


def test_a_higher_ordinal_under_an_unknown_label_may_be_either():
    text = "Name: Ann, Bob\nAvenue: 1st, 2nd\nAnn is on a higher avenue than Bob.\n"
    assert "write the one you mean" in errors_of(text)[0].message


def test_in_a_story_with_no_row_before_is_said_of_its_days():
    text = "Birds were ringed.\nBird: owl, tern\nVisit: day 2, day 5\nThe owl is before the tern."
    assert (read(text), len(pyrules.loads(text).guesses)) == ("Visit(owl) < Visit(tern)", 1)


def test_the_other_readings_are_shown_beside_a_refusal(cli):
    ran = cli("solve", "-", "--readings", stdin=PETS + "Ann keeps the cat.\nBob almost has a dog.")
    assert (ran.status, "Name:Ann == Pet:cat" in ran.out + ran.err) == (2, True)


TWO_DOGS = "Name: Ann, Bob\nPet: cat, dog\nToy: dog, top\nAnn got the dog.\n"


def test_a_meaning_with_no_solution_is_dropped():
    puzzle = pyrules.loads(TWO_DOGS + "Bob has the cat.\nAnn has the top.", strict=True)
    assert puzzle.clues[0].reading == "Name:Ann == Pet:dog"
    assert "with `Name:Ann == Toy:dog` the puzzle has no solution" in puzzle.warnings[0].message


def test_no_meaning_is_chosen_for_making_the_solution_unique():
    assert "write the one you mean" in errors_of(TWO_DOGS + "Bob has the cat.")[0].message


def test_a_default_is_a_guess_and_the_other_meaning_is_offered():
    puzzle = pyrules.loads("Name: Ann, Bob, Cy\nAnn is first.\nAnn is to the left of Bob.")
    assert pyrules.solve(puzzle).status == "multiple"
    assert len(puzzle.guesses) == 1
    assert "`Name:Ann is on the left of Name:Bob`" in puzzle.warnings[-1].message


MARRIED = """Couple: Ash, Bell, Cole
Years: 10 years, 20 years, 30 years
The Ashes married 10 years after the Bells.
The Coles married before the Bells.
"""


def test_a_word_runs_the_same_way_in_every_clue():
    puzzle = pyrules.loads(MARRIED + "The Coles are not the couple with 10 years.")
    [solution] = pyrules.solve(puzzle).solutions
    assert [couple["Years"][:2] for couple in solution] == ["10", "20", "30"]
    assert "write the one you mean" in errors_of(MARRIED)[0].message


def test_faster_is_not_taken_for_less_of_an_unknown_amount():
    text = "Fan: Ace, Bora\nWhirl: 90, 95\nAce has a faster whirl than Bora.\n"
    assert "`compare faster = more Whirl`" in errors_of(text)[0].message
    assert '"faster" was read as more' in pyrules.loads(text + "Bora has 90.").guesses[0].message


EVEN_SIDE = "Name: Ann, Bob, Cy\nHouse: 2, 4, 6\n"


def test_houses_are_counted_and_not_their_numbers():
    text = EVEN_SIDE + "Ann lives two houses left of Bob."
    assert read(text) == "rank(House(Ann)) = rank(House(Bob)) - 2"
    assert len(pyrules.loads(text).guesses) == 1
    assert read(EVEN_SIDE + "Ann is in house 2.") == "Ann == 2"
    assert (
        "`Name:Ann == House:4`" in errors_of(EVEN_SIDE + "Ann is in the second house.")[0].message
    )


def test_times_are_in_minutes_and_seconds_where_the_clues_count_seconds():
    text = "Song: Ebb, Flow, Tide\nLength: 2:15, 2:45, 3:15\nEbb is 1 minute longer than Flow."
    assert "no two values of Length" in errors_of(text)[0].message
    puzzle = pyrules.loads(text + "\nTide is 30 seconds shorter than Ebb.")
    assert [song["Length"] for song in pyrules.solve(puzzle).solutions[0]] == [
        "3:15",
        "2:15",
        "2:45",
    ]


def test_a_pronoun_is_read_where_only_one_meaning_fits():
    text = PETS + "Ann keeps the cat.\nAnn is next to Bob, and he keeps the dog."
    assert read(text) == "Ann is on the left or right of Bob and Bob == dog"


def test_a_pronoun_may_go_back_to_an_object():
    [error] = errors_of(PETS + "The eel is not Bob's, and Cy is next to his house.")
    assert "`Pet:eel != Name:Bob and Name:Cy is on the left or right of Name:Bob`" in error.message


GUESTS = "Guest: Ann, Bob, Cy, Dee, Eli, Fay\n"


@pytest.mark.parametrize(
    ("clue", "steps"),
    [
        ("Ann is next to Bob.", {1, 5}),
        ("Ann is not next to Bob.", {2, 3, 4}),
        ("Ann sits opposite Bob.", {3}),
        ("Ann and Bob sit opposite each other.", {3}),
        ("Ann is two seats clockwise from Bob.", {2}),
        ("Ann is directly anticlockwise from Bob.", {5}),
        ("Ann sits on Bob's left.", {1}),
        ("There is one seat between Ann and Bob.", {2, 4}),
        ("Ann is at least two seats away from Bob.", {2, 3, 4}),
    ],
)
def test_a_round_table(clue, steps):
    found = {
        tuple(entity["Guest"] for entity in solution)
        for solution in all_solutions(f"{GUESTS}row circle\n{clue}")
    }
    seatings = permutations(["Ann", "Bob", "Cy", "Dee", "Eli", "Fay"])
    assert found == {s for s in seatings if (s.index("Ann") - s.index("Bob")) % 6 in steps}


@pytest.mark.parametrize("clue", ["Ann is at one end.", "Ann is somewhere to the left of Bob."])
def test_a_circle_has_no_ends(clue):
    assert errors_of(f"{GUESTS}row circle\n{clue}")[0].line == 3


def test_a_round_table_in_the_story_is_a_guess():
    text = f"Six friends dine at a round table.\n{GUESTS}Ann is first.\nBob is next to Ann.\n"
    assert '"round table"' in pyrules.loads(text).guesses[0].message
    assert len(all_solutions(text)) == 48
    assert len(all_solutions(text + "row straight")) == 24
    assert "how people face" in errors_of(text + "Cy is on Ann's left.")[0].message


def test_clues_that_all_fell_into_the_story_are_refused():
    assert "move the clues below" in errors_of("Ann keeps the dog.\n" + PETS)[0].message


@pytest.mark.parametrize(
    "line", ["Here is what we know:", "Work out each person's pet.", "Who keeps which pet?"]
)
def test_a_line_that_is_no_clue_is_passed_over(line):
    puzzle = pyrules.loads(f"{PETS}{line}\nClue 6: Ann keeps the dog.", strict=True)
    assert [clue.reading for clue in puzzle.clues] == ["Name:Ann == Pet:dog"]


def test_a_line_that_makes_a_clue_false_is_not_passed_over():
    assert errors_of(f"{PETS}One of these statements is false:\nAnn keeps the dog.")[0].line == 3


def test_two_seats_behind_is_two_more():
    head = "Name: Ann, Bob, Cy\nSeat: 1, 2, 3\n"
    assert read(head + "Ann is 2 seats behind Bob.") == "Seat(Ann) = Seat(Bob) + 2"
    assert read(head + "Ann is 2 seats ahead of Bob.") == "Seat(Ann) = Seat(Bob) - 2"


def test_a_word_runs_along_the_scale_in_which_another_clue_counts_it():
    head = "Name: Ann, Bob, Cy\nShelves: 1, 2, 3\nAnn is 2 shelves above Bob.\n"
    assert read(head + "Cy is somewhere below Ann.") == "Shelves(Cy) < Shelves(Ann)"


def test_a_scale_that_no_word_points_to_gives_way_to_one_that_leaves_a_solution():
    text = "Teacher: Ash, Bell\nClass size: 20, 26\nBus: 4, 17\nAsh has 6 more pupils than Bell."
    assert read(text + "\nBell has 6 fewer pupils than Ash.") == (
        '"Class size"(Bell) = "Class size"(Ash) - 6'
    )


def test_who_joined_two_seasons_after_has_had_fewer():
    head = "Name: Ann, Bob, Cy\nSeasons: 2, 4, 6\n"
    clue = "Ann joined 2 seasons after Bob."
    assert read(head + "Cy has 6 seasons.\nAnn has 2 seasons.\n" + clue) == (
        "Seasons(Ann) = Seasons(Bob) - 2"
    )


@pytest.mark.parametrize(("first", "sign"), [("Ann", ">"), ("Bob", "<")])
def test_only_solving_tells_which_way_north_runs(first, sign):
    head = "Name: Ann, Bob\nMarker: 10, 20\n"
    clue = "Ann is somewhere north of Bob."
    assert errors_of(head + clue)[0].line == 3
    assert read(f"{head}{first} is at marker 20.\n{clue}") == f"Marker(Ann) {sign} Marker(Bob)"


@pytest.mark.parametrize(
    ("category", "clue", "reading"),
    [
        (
            "Order: first, second, third",
            "Ann sings 1 slot after Bob.",
            "Order(Ann) = Order(Bob) + 1",
        ),
        ("Wins: 4, 6, 8", "Neither the one with 4 wins nor Bob is Ann.", "4 != Ann and Bob != Ann"),
        ("Season: 1994, 1998, 2002", "Ann is 4 years before Bob.", "Season(Ann) = Season(Bob) - 4"),
        ("Height: 36 in, 39 in, 42 in", "Ann is 39 inches tall.", 'Ann == "39 in"'),
    ],
)
def test_a_number_goes_with_the_words_after_it(category, clue, reading):
    assert read(f"Name: Ann, Bob, Cy\n{category}\n{clue}").startswith(reading)


@pytest.mark.parametrize(("words", "sign"), [("before", ">"), ("more recently than", "<")])
def test_years_married_count_from_the_wedding(words, sign):
    text = f"Couple: Ash, Bell\nYears married: 10, 20\nThe Ashes married {words} the Bells."
    assert read(text) == f'"Years married"(Ash) {sign} "Years married"(Bell)'
    assert len(pyrules.loads(text).guesses) == 1


MATCHED = "Match the loads to their owners.\n\nOwner: Al, Bo, Cy\nMinutes left: 5, 12, 19\n"


def test_a_story_that_only_matches_categories_has_no_row():
    text = f"{MATCHED}Al has 5 minutes left.\nCy is done 7 minutes after Bo.\nBo is done after Al."
    assert read(text) == '"Minutes left"(Bo) > "Minutes left"(Al)'


def test_after_a_span_of_time_is_at_that_time():
    text = (
        "Name: Ann, Bob, Cy\nTime: 3 seconds, 4 seconds, 5 seconds\nAnn finished after 4 seconds."
    )
    assert errors_of(text)[0].line == 3
    assert (
        read(text.replace("Ann finished", "Bob took 3 seconds.\nAnn finished")) == "Time(Ann) = 4"
    )


def test_cents_and_dollars_are_one_scale():
    text = (
        "Name: Ann, Bob, Cy\nPostage: 60 cents, 90 cents, $1.20\nAnn paid 30 cents more than Bob."
    )
    assert read(text) == "Postage(Ann) = Postage(Bob) + 30"


def test_a_default_that_leaves_no_solution_does_not_drop_every_meaning():
    clues = "Ann is to the left of Bob.\nThe cat precedes Ann.\nThe one after the dog is the cat.\n"
    for order in permutations(clues.splitlines(keepends=True)):
        assert pyrules.solve(pyrules.loads(PETS + "".join(order))).status == "none"


@pytest.mark.parametrize(
    ("category", "clue"),
    [
        ("Lane: 1, 2, 3", "Ann finished ahead of Bob."),
        ("Lane: 1, 2, 3", "Ann won."),
        ("Seat: 1, 2, 3", "Ann left earlier than Bob."),
        ("Floor: 1, 2, 3", "Ann is the top scorer."),
        ("Floor: 1, 2, 3", "Ann ranks above Bob."),
        ("Room: 7, 8, 9", "Ann has a bigger room than Bob."),
        ("Room: 7, 8, 9", "Ann's room costs more than Bob's."),
        ("Height: 150 cm, 160 cm, 170 cm", "Ann ran farther than Bob."),
    ],
)
def test_the_number_of_a_place_tells_of_nothing_else(category, clue):
    assert (
        "can be read as running along"
        in errors_of(f"Name: Ann, Bob, Cy\n{category}\n{clue}")[0].message
    )


@pytest.mark.parametrize(
    ("story", "clue"),
    [
        ("A tuner calls on three pianos.", "Bay was built earlier than Ash."),
        ("Three couples wed in different years.", "Bay is older than Ash."),
    ],
)
def test_an_event_that_the_story_does_not_tell_of_is_a_guess(story, clue):
    text = f"{story}\n\nKind: Ash, Bay, Elm\nYear: 1990, 1995, 2000\n{clue}"
    assert [guess.line for guess in pyrules.loads(text).guesses] == [5]


@pytest.mark.parametrize(
    "clue", ["Ann avoids both the cat and the dog.", "Ann hates the cat and the dog."]
)
def test_to_shun_two_things_is_to_have_neither(clue):
    assert read(PETS + clue) == "Ann != cat and Ann != dog"


def test_one_solution_decides_nothing_while_another_word_is_open():
    head = "Match the signs to the miles.\n\nSign: inn, spa, zoo\nMile marker: 12, 24, 36\n"
    clues = "The inn is north of the spa.\nThe zoo is upstream from the inn.\n"
    assert {error.line for error in errors_of(head + clues)} == {5, 6}


def test_what_each_gave_up_is_what_each_has():
    head = "Each gave up a different treat.\n\nName: Ann, Bob, Cy\nTreat: cake, tea, wine\n"
    assert read(head + "Ann gave up wine.") == "Ann == wine"
    assert errors_of(head + "The one who went without tea is Bob.")[0].line == 5


@pytest.mark.parametrize(("first", "sign"), [("Ann", ">"), ("Bob", "<")])
def test_only_solving_tells_which_way_an_unknown_comparative_runs(first, sign):
    head, clue = "Name: Ann, Bob\nCatch: 2 kg, 3 kg\n", "Ann's catch is punier than Bob's."
    assert "`compare punier = " in errors_of(head + clue)[0].message
    assert read(f"{head}{first} has 3 kg.\n{clue}") == f"Catch(Ann) {sign} Catch(Bob)"


def test_the_remedy_for_a_verb_between_two_people_works():
    text = "Name: Ann, Bob, Cy\nDistance: 2 km, 3 km, 4 km\nAnn outwalked Bob."
    line = errors_of(text)[0].message.split("`")[1]
    assert read(text.replace("\nAnn", f"\n{line}\nAnn")) == "Distance(Ann) > Distance(Bob)"


def test_an_offset_is_no_value_however_it_is_reached():
    head = "Name: Ann, Bob, Cy\nService: 1 year, 2 years, 3 years\nword held out = has\n"
    assert read(head + "Ann held out a year longer than Bob.") == "Service(Ann) = Service(Bob) + 1"


@pytest.mark.parametrize(
    ("scale", "clue", "sign"),
    [
        ("Bid: $5, $6, $7", "Ann outbid Bob.", ">"),
        ("Grade: 5, 6, 7", "Ann has coarser wool than Bob.", ">"),
        ("Magnitude: 5, 6, 7", "Ann is brighter than Bob.", "<"),
        ("Pace: 5, 6, 7", "Ann is more careful than Bob.", "<"),
        ("Golf score: 5, 6, 7", "Ann did better than Bob.", "<"),
    ],
)
def test_a_word_that_could_run_either_way_is_settled_by_solving(scale, clue, sign):
    grid, (label, values) = f"Name: Ann, Bob, Cy\n{scale}\n", scale.split(": ")
    assert errors_of(grid + clue)[0].line == 3
    end = values.split(", ")[0 if sign == "<" else 2]
    given = f'Name:Ann == "{label}":"{end}"\nName:Cy == "{label}":"{values.split(", ")[1]}"\n'
    puzzle = pyrules.loads(grid + given + clue)
    assert f" {sign} " in puzzle.clues[-1].reading
    assert {guess.line for guess in puzzle.guesses} == {5}


def test_a_story_may_call_the_least_value_the_highest():
    grid = "Name: Ann, Bob, Cy\nBand: band 1, band 2, band 3\nAnn has a higher band than Bob."
    assert read(grid) == "Band(Ann) > Band(Bob)"
    assert "more Band or less" in errors_of(f"Band 1 is the highest.\n{grid}")[0].message


def test_a_story_of_orders_tells_of_no_row():
    story = "A baker has three orders today.\nName: Ann, Bob, Cy\nCake: bun, flan, tart\n"
    assert "neighbour" in errors_of(story + "Ann's neighbour likes flan.", strict=True)[0].message
