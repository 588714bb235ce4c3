import re
from contextlib import suppress

import pytest
from conftest import EXAMPLES, FORMS, GRID, ROOT, errors_of, read
from hypothesis import given, settings
from hypothesis import strategies as st

import pyrules

CLUE_LINE = GRID.count("\n") + 1


@pytest.mark.parametrize(("clue", "reading"), FORMS)
def test_the_forms_in_the_docs(clue, reading):
    assert read(GRID + clue) == reading


@pytest.mark.parametrize("clue", [clue for clue, _ in FORMS])
def test_a_reading_has_the_same_meaning(clue):
    english = pyrules.loads(GRID + clue)
    formal = pyrules.loads(GRID + english.clues[0].reading)
    assert formal.clues[0].reading == english.clues[0].reading
    assert pyrules.solve(formal, limit=20).solutions == pyrules.solve(english, limit=20).solutions


@pytest.mark.parametrize(
    ("clue", "words"),
    [
        ("Ann hugged the dog owner.", "two people"),
        ("Ann outran the dog owner.", "word outran ="),
        ("Ann likes the man who lives next to Bob.", "two people"),
        ("Ann is the dog owner's boss.", "boss"),
        ("Ann's sister keeps the dog.", "sister"),
        ("Ann keeps the dog and drinks cocoa.", "cocoa"),
        ("Ann drinks cocoa in the first house.", "cocoa"),
        ("Zed drinks tea in the first house.", "Zed"),
        ("Ann keeps the guinnea pig.", 'did you mean "guinea pig"'),
        ("Ann lives opposite the Dane.", "row circle"),
        ("Ann nearly bought the dog.", "nearly"),
        ("Ann used to keep the dog.", "used"),
        ("Ann, Bob, the astronaut and Cy are all different.", "astronaut"),
        ("Ann is braver than Bob.", "compare braver = more"),
        ("Ann is the bravest.", "compare braver = more"),
        ("Ann weighs more than Bob.", "no scale"),
        ("Ann is 5 kg heavier than Bob.", "kilograms"),
        ("Ann doesn't drink tea in the first house.", "which part"),
        ("Ann is in the sixth house.", "only 5"),
        ("There are four houses.", "5 values"),
        ("Ann is left of Bob and he drinks tea.", "write the one you mean"),
    ],
)
def test_what_cannot_be_read_is_refused(clue, words):
    [error] = errors_of(GRID + clue)
    assert error.line == CLUE_LINE
    assert words in error.message


@pytest.mark.parametrize(
    ("clue", "word"),
    [("Ann fosters the cat.", "fosters"), ("Ann is to the left of Bob.", "directly")],
)
def test_a_guess_is_warned_about(clue, word):
    [warning] = pyrules.loads(GRID + clue).warnings
    assert (warning.line, word in warning.message) == (CLUE_LINE, True)


def test_lesser_guesses_are_shown_when_the_puzzle_does_not_come_out():
    text = "Name: Ann, Bob\nNation: Swede, Dane\nAnn is Swedish.\n"
    assert not pyrules.solve(pyrules.loads(text)).warnings
    [warning] = pyrules.solve(pyrules.loads(text + "Ann is the Dane.")).warnings
    assert warning.message == '"Swedish" was read as Nation:Swede'


@pytest.mark.parametrize(
    ("categories", "clue", "reading"),
    [
        ("Hat: red, tan\nHair: red, grey", "Ann has red hair.", "Ann == red"),
        ("Child: Bob, Flo", "Bob is the mother of Flo.", "Bob == Flo"),
        ("Height: short, very short", "Ann is very short.", 'Ann == "very short"'),
        ("Show: Now or Never, Not Again", "Ann saw Now or Never.", 'Ann == "Now or Never"'),
        ("Grade: A, A-", "Ann got an A-.", "Ann == A-"),
        ("Grade: A, B\nPet: cat, dog", "The A student has a dog.", "A == dog"),
        ("Van: t100, t200", "Ann drives a T-200.", "Ann == t200"),
        ("Height: 5'4\", 6'1\"", "Ann is the tallest.", 'Ann == "6\'1"""'),
        ("Firm: Low Tide Inc., Ebb", "Ann works for Low Tide Inc..", 'Ann == "Low Tide Inc."'),
        ("Born: jan, sept", "Ann was born in September.", "Ann == sept"),
        ("Prize: wine, jam", "Ann wins the jam.", "Ann == jam"),
        ("Topic: travel, art\nTrip: Peru, Laos", "Ann traveled to Peru.", "Ann == Peru"),
        ("Stay: 2 days, 4 days", "Ann stayed 2 days longer than Bob.", "Stay(Ann) = Stay(Bob) + 2"),
        ("Place: first, third", "Ann came 2 places behind Bob.", "Place(Ann) = Place(Bob) + 2"),
        ("Votes: 1,500, 2,000", "Ann was 500 votes behind Bob.", "Votes(Ann) = Votes(Bob) - 500"),
        (
            "Haul: $1 million, $4 million",
            "Ann made 3 million less than Bob.",
            "Haul(Ann) = Haul(Bob) - 3000000",
        ),
        ("Slot: 11:30 am, 1:30 pm", "Ann starts 2 hours after Bob.", "Slot(Ann) = Slot(Bob) + 120"),
        ("Act: Act 1, Act 2", "Ann appears before Bob.", "Act(Ann) < Act(Bob)"),
        ("Age: 7, 9", "Ann was born 2 years before Bob.", "Age(Ann) = Age(Bob) + 2"),
        ("APR: 4%, 5%", "Ann has an APR 1 percent lower than Bob.", "APR(Ann) = APR(Bob) - 1"),
        ("Day: Monday, Friday", "Ann sits before Bob.", "Ann is somewhere to the left of Bob"),
        (
            "Fee: $1, $2\nWait: 3 minutes, 4 minutes",
            "Whoever waits for 3 minutes pays more than Bob.",
            'Fee("3 minutes") > Fee(Bob)',
        ),
    ],
)
def test_mentions_and_scales(categories, clue, reading):
    assert read(f"Name: Ann, Bob\n{categories}\n{clue}") == reading


@pytest.mark.parametrize(
    ("category", "clue", "reading"),
    [
        ("Floor: 1, 2, 3", "Ann lives on the top floor.", "Ann == 3"),
        (
            "Floor: 1, 2, 3",
            "There is one floor between Ann and Bob.",
            "abs(Floor(Ann) - Floor(Bob)) = 2",
        ),
        ("Floor: 1, 2, 3", "Ann lives above Bob.", "Floor(Ann) > Floor(Bob)"),
        (
            "Day: Monday, Tuesday, Friday",
            "Ann and Bob came on consecutive days.",
            "abs(Day(Ann) - Day(Bob)) = 1",
        ),
        (
            "Day: Monday, Tuesday, Friday",
            "Ann came on or after Tuesday.",
            "Day(Ann) >= Day(Tuesday)",
        ),
        ("Place: 1st, 2nd, 3rd", "Ann finished next to last.", "Ann == 2nd"),
        ("Time: 9am, 10am, 11am", "Ann was the last to arrive.", "Ann == 11am"),
        (
            "Time: 9:00, 9:30, 10:00",
            "Ann came half an hour after Bob.",
            "Time(Ann) = Time(Bob) + 30",
        ),
        (
            "Time: 1 pm, 2 pm, 3 pm\nDay: Monday, Tuesday, Friday",
            "Ann came a day after Bob.",
            "Day(Ann) = Day(Bob) + 1",
        ),
        (
            "Age: 20, 25, 30\nKids: 1, 2, 5",
            "Ann is older than Bob by 5 years.",
            "Age(Ann) = Age(Bob) + 5",
        ),
        ("Month: April, May, June", "Bob was born in May.", "Bob == May"),
        (
            "Pet: cat, dog, eel",
            "Ann is second to the left of Bob.",
            "position(Ann) = position(Bob) - 2",
        ),
        (
            "Time: 1 pm, 2 pm, 3 pm\nDay: Monday, Tuesday, Friday",
            "Ann came after Monday.",
            "Day(Ann) > Day(Monday)",
        ),
        (
            "Time: 21 min, 22 min, 23 min\nPlace: 1st, 2nd, 3rd",
            "Ann finished next to last.",
            "Ann == 2nd",
        ),
        ("Age: 20, 30, 35\nKids: 1, 2, 3", "Ann is older than 2.", None),
        ("Age: 20, 30, 35", "Ann had a cat in her 30s.", None),
        ("Age: 20, 30, 35", "Only Ann is older than Bob.", None),
        ("Age: 20, 30, 35", "Ann is one of the youngest.", None),
        ("Age: 20, 30, 35\nKids: 1, 2, 3", "Ann is older than two people.", None),
        ("Day: Monday, Tuesday, Friday", "Ann came by Tuesday.", None),
        ("Place: 1st, 2nd, 3rd", "Ann finished in the top two.", "rank(Place(Ann)) <= 2"),
        ("Pet: cat, dog, eel", "Ann feeds Bob's dog.", None),
    ],
)
def test_words_that_look_plainer_than_they_are(category, clue, reading):
    text = f"Name: Ann, Bob, May\n{category}\n{clue}"
    if reading is None:
        assert errors_of(text)[0].line == text.count("\n") + 1
    else:
        assert pyrules.loads(text).clues[0].reading.count("Name:") == clue.count(
            "Ann"
        ) + clue.count("Bob")
        assert read(text) == reading


def test_a_value_in_two_categories_needs_a_cue():
    grid = "Name: Ann, Bob\nHat: red, tan\nHair: red, grey\n"
    assert pyrules.loads(grid + "Ann wears red.").clues[0].reading == "Name:Ann == Hat:red"
    assert (
        "`Name:Ann == Hat:red` or `Name:Ann == Hair:red`"
        in errors_of(grid + "Ann is red.")[0].message
    )


def test_a_whole_text_with_sentences_for_labels():
    puzzle = pyrules.loads(
        "Two lodgers share a landing. Here is what is known of them:\n"
        " - Each lodger has a different name: `Uma`, `Vic`\n"
        " - They all keep different garden tools: `rake`, `hoe`\n\nClues:\n1. Uma has the hoe.\n"
    )
    assert [category.name for category in puzzle.categories] == ["Name", "Garden tool"]
    assert puzzle.story.startswith("Two lodgers")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Whose pet is the cat?", "Ann"),
        ("What does Bob drink?", "tea"),
        ("How old is the cat owner?", "9"),
        ("Who lives next to Ann?", "Bob"),
        ("Which house is Bob in?", "2"),
        ("What is the number of the house where the one who has the dog lives?", "2"),
        ("Who drinks tea?", "Bob"),
        ("Can you work it out?", None),
    ],
)
def test_questions(question, answer):
    text = "Pet: cat, dog\nName: Ann, Bob\nDrink: tea, milk\nAge: 9, 7\n"
    text += "Ann, who keeps the cat, is the oldest. Bob drinks tea in the last house.\n"
    assert pyrules.solve(pyrules.loads(text + question)).answers[0].answer == answer


def test_a_reading_can_be_written_back_where_a_category_is_called_rank():
    grid = "Name: Ann, Bob, Cy\nRank: 1st, 2nd, 3rd\n"
    reading = pyrules.loads(grid + "Ann came just before Bob.").clues[0].reading
    assert reading == "rank(Rank(Name:Ann)) = rank(Rank(Name:Bob)) - 1"
    assert pyrules.loads(grid + reading).clues[0].reading == reading


def test_each_rule_of_the_grammar_is_composed_and_each_terminal_is_offered():
    from lark import Lark

    from pyrules._english import composing
    from pyrules._english.lexicon import lexicon

    files = [ROOT / "grammars" / name for name in ("english.lark", "outline.lark")]
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    lark = Lark(text, start=["sentence", "question", "outline"], parser=None, lexer="basic")
    named = {
        str(rule.alias or rule.options.template_source or rule.origin.name)
        for rule in lark.rules
        if rule.alias or not rule.options.expand1
    }
    assert {name for name in named if name[0] != "_"} == set(composing.RULES)
    quoted = {terminal.pattern.value for terminal in lark.terminals}
    assert quoted.isdisjoint(rule.origin.name for rule in lark.rules)
    declared = {name.lstrip("_") for name in " ".join(re.findall("%declare(.*)", text)).split()}
    listed = [*lexicon().phrases.meanings.values(), *lexicon().liar_phrases.meanings.values()]
    offered = {entry.terminal for entries in listed for entry in entries}
    by_spelling = {"VALUE", "DOING", "NUMBER", "COUNT", "ORDINAL", "FRACTION", "OCCASION"}
    by_spelling |= {"FILLER", "GLOSS", "GUARDED", "LEAD", "BEARING", "DEFINITE", "TITLE"}
    assert declared | {"UNREAD"} == offered | by_spelling


def test_clues_without_categories_are_told_what_to_add():
    assert "Name: Ann, Bob, Cy" in errors_of("1. Ann keeps the dog.")[0].message


@pytest.mark.parametrize(
    "text",
    [
        GRID + "Ann keeps the dog and " * 200,
        GRID + "(" * 5000 + "Age(Ann) = 1" + ")" * 5000,
        GRID + "not " * 5000 + "Ann == dog",
        GRID + "Ann == dog\n" * 20_001,
        "puzzle sudoku\nsize 99999",
        "puzzle grid\nvalues 1..2\nsize 1000",
        "puzzle numbers\nlet a in 1.." + "9" * 5000,
        "x" * 2_000_001,
    ],
    ids=range(8),
)
def test_past_a_limit(text):
    assert re.search("at most|from 1 to", errors_of(text)[0].message)


def is_read_or_located(text):
    try:
        puzzle = pyrules.loads(text, folder=EXAMPLES)
        with suppress(pyrules.LimitError):
            pyrules.solve(puzzle, limit=1, timeout=0.1)
    except pyrules.InvalidPuzzleError as error:
        return all(e.line >= 1 and e.column >= 1 and e.message for e in error.errors)
    return True


WORDS = sorted({word for clue, _ in FORMS for word in re.findall(r"\w+|'s|\S", clue)} | set("?:;"))
TEXTS = [path.read_text(encoding="utf-8") for path in sorted(EXAMPLES.glob("*.puz"))]


@given(st.sampled_from(["", GRID, "puzzle sudoku\n", "puzzle numbers\n", "width 2\n"]), st.text())
def test_arbitrary_text(opening, text):
    assert is_read_or_located(opening + text)


@settings(max_examples=600)
@given(st.sampled_from([clue for clue, _ in FORMS]), st.data())
def test_mutated_clues(clue, data):
    words = clue.split()
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(words)))
        words[at : at + data.draw(st.integers(0, 2))] = data.draw(
            st.lists(st.sampled_from(WORDS), max_size=2)
        )
    assert is_read_or_located(GRID + " ".join(words))


@settings(max_examples=400)
@given(st.sampled_from([text for text in TEXTS if "use " not in text]), st.data())
def test_mutated_files(text, data):
    at = data.draw(st.integers(0, len(text)))
    noise = data.draw(st.text("\n\t ,.:;|\"'=()[]#-0159XQr²é", max_size=3))
    assert is_read_or_located(text[:at] + noise + text[at + data.draw(st.integers(0, 9)) :])
