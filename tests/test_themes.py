"""Generated logic grids, in the words of a theme."""

from itertools import permutations

import pytest
from conftest import EXAMPLES

import pyrules
from pyrules._generate.essence import essence
from pyrules._generate.phrases import denied
from pyrules._generate.riddles import Riddle
from pyrules._generate.sentences import Voice
from pyrules._generate.themes import theme_names, theme_of

PICNIC = """
title = "The picnic"
story = "{count} cousins met by the river."
noun = "cousin"
people = true

[Cousin]
values = "Ida, Jo, Kit, Lev"

[Pie]
values = ["apple", "fig", "pork", "plum"]
does = "packed the {} pie"

[Fare]
values = "$1.50, $2, $2.50, $3"
does = "paid {}"
more = "paid {gap} more than {}"
less = "paid {gap} less than {}"
"""


def formulas(puzzle):
    return [formula for _, formula in puzzle._program.formulas()]


def test_there_are_ten():
    assert len(theme_names()) == 10


@pytest.mark.parametrize("name", theme_names())
def test_every_word_of_a_theme_reads_back(name):
    theme = theme_of(name)
    voice = Voice(theme)
    first, *others = ([("value", c.name, v) for v in c.values] for c in theme.categories)
    facts = [
        (("same", "differ")[n % 2], *pair)
        for own, other in zip(others, [first, *others], strict=False)
        for n, pair in enumerate(zip(own, other, strict=True))
    ]
    facts += [("same", a[0], b[1]) for a, b in permutations(others, 2)]
    for category, numbers, gaps in voice.measures():
        a, b = (("measure", ("literal", category), numbers, value) for value in first[:2])
        facts += [("gt", a, b), ("lt", a, b)]
        facts += [("eq", a, ("add", [b, gap])) for gap in (gaps[0], -gaps[1], gaps[-1])]
    riddle = Riddle(voice, facts, is_english=True)
    _, puzzle = riddle.written([], pyrules.loads)
    assert (riddle.unread, puzzle.warnings, len(puzzle.questions)) == ([], (), 1)


@pytest.mark.parametrize("name", theme_names())
def test_a_riddle_is_unique_and_has_a_row_only_if_its_theme_has(name):
    made = pyrules.generate("logic-grid", theme=name, seed=2)
    result = pyrules.solve(pyrules.loads(made.text, strict=True), engine="clpfd")
    assert (result.status, result.solutions, made._unread) == ("unique", (made.solution,), ())
    assert bool(made.puzzle._program.fact("row")) == (name in ("market", "street", "theatre"))


def test_a_theme_of_ones_own(tmp_path):
    (tmp_path / "picnic.toml").write_text(PICNIC)
    options = {"theme": tmp_path / "picnic.toml"}
    made = [pyrules.generate("logic-grid", seed=seed, **options) for seed in range(6)]
    text = "".join(each.text for each in made)
    assert "Four cousins met by the river. Each packed a different pie and paid" in text
    wanted = ("Neither ", "Of ", " either ", "$0.50 ", "who packed the fig pie")
    assert [words for words in wanted if words not in text] == []
    assert not any(each._unread or each.puzzle._program.fact("row") for each in made)
    formal = pyrules.generate("logic-grid", seed=0, style="formal", **options)
    meanings = [[essence(f, 4) for f in formulas(each.puzzle)] for each in (made[0], formal)]
    assert meanings[0] == meanings[1]


def test_a_phrase_that_means_something_else_is_not_written(cli, tmp_path):
    (tmp_path / "odd.toml").write_text(PICNIC.replace("{gap} more", "{gap} less"))
    ran = cli("generate", "logic-grid", "--theme", "odd.toml", "--seed", "0", "--count", "4")
    assert "was not written" in ran.err
    assert "Fare(" in ran.out
    assert {r["status"] for r in cli("solve", "-", "--json", stdin=ran.out).records} == {"unique"}


def test_bare_categories_get_phrases_from_their_labels():
    theme = theme_of(pyrules.loads("Boat: Tern, Wren\nSkipper: Ode, Pia\nPort: Cork, Oban"))
    tern, pia, cork = (
        ("value", "Boat", "Tern"),
        ("value", "Skipper", "Pia"),
        ("value", "Port", "Cork"),
    )
    said = map(Voice(theme).sentence, [("same", tern, pia), ("differ", tern, cork)])
    assert list(said) == ["Pia has the Tern.", "The skipper with the Tern is not from Cork."]


def test_a_puzzle_lends_its_row_and_a_level_needs_one():
    def has_row(name, **options):
        made = pyrules.generate("logic-grid", theme=EXAMPLES / f"{name}.puz", **options)
        return made.puzzle._program.fact("row") is not None

    assert [has_row("market"), has_row("allotments"), has_row("allotments", level=3)] == [1, 0, 1]


@pytest.mark.parametrize(
    ("verb", "base"),
    [
        ("grew", "did not grow"),
        ("has", "does not have"),
        ("had", "did not have"),
        ("carries", "does not carry"),
        ("watches", "does not watch"),
        ("explored", "did not explore"),
        ("baked", "did not bake"),
        ("adopted", "did not adopt"),
        ("borrowed", "did not borrow"),
        ("skippered", "did not skipper"),
        ("knitted", "did not knit"),
        ("juggled", "did not juggle"),
        ("was", "was not"),
    ],
)
def test_a_verb_is_denied(verb, base):
    assert denied(f"{verb} it") == f"{base} it"


def test_essence_tells_meanings_apart():
    head = "Name: Al, Bo, Cy\nPet: cat, dog, hen\nAge: 1, 2, 3\n"
    clues = [
        "Al is older than Bo.", "Al is younger than Bo.", "Al is a year older than Bo.",
        "Al is a year younger than Bo.", "Al is two years older than Bo.", "Al is next to Bo.",
        "Al is directly left of Bo.", "Al is directly right of Bo.", "Al has the cat.",
        "Al is somewhere left of Bo.", "Al either has the cat or is 2.", "Al has the cat or is 2.",
        "Al has the cat and is 2.", "Al does not have the cat.", "Al is in the first house.",
    ]  # fmt: skip
    read = formulas(pyrules.loads(head + "\n".join(clues)))
    assert len({essence(formula, 3) for formula in read}) == len(clues)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("story", "stroy", 'did you mean "story"'),
        ('does = "paid {}"', 'does = "paid"', "`does` of Fare must be text with one {}"),
        ("more =", "mor =", 'did you mean "more"'),
        ("Kit, Lev", "Kit, kit", "Cousin needs two or more different values"),
        ("people = true", "people = 3", "true or false"),
        ("people = true", 'row = { does = "{} it" }', "must start with a verb"),
        ("[Pie]", "[Pie", "line 10"),
    ],
)
def test_a_faulty_theme_is_refused(tmp_path, old, new, words):
    (tmp_path / "bad.toml").write_text(PICNIC.replace(old, new))
    with pytest.raises(pyrules.RequestError) as raised:
        pyrules.generate("logic-grid", theme=tmp_path / "bad.toml")
    assert words in str(raised.value)


@pytest.mark.parametrize(
    ("clue", "sentence"),
    [
        ("Ida does not keep the hen.\nJo keeps the owl.", None),
        ("Kit keeps the owl.", "Ida keeps the cat."),
        ("Ida keeps the cat.\nJo keeps the hen.\nKit sits in seat 2.", "Ida sits in seat 1."),
    ],
)
def test_check_suggests_a_sentence(clue, sentence):
    text = f"Name: Ida, Jo, Kit\nPet: cat, hen, owl\n{clue}\n"
    assert pyrules.check(pyrules.loads(text)).sentence == sentence
    assert pyrules.solve(pyrules.loads(text + (sentence or ""))).status == "unique"


def test_a_misspelt_theme_is_refused():
    with pytest.raises(pyrules.RequestError, match='did you mean "harbour"'):
        pyrules.generate("logic-grid", theme="harbor")
