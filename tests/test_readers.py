"""Other programs' files, and sets in which one member is bad."""

import json

import pytest

import pyrules
from pyrules import _limits
from pyrules._loading import file_sources
from pyrules._reading.puzzle_text import read_puzzle
from pyrules._syntax.source import Source

FULL = "".join(str((3 * (r % 3) + r // 3 + c) % 9 + 1) for r in range(9) for c in range(9))
ONE, TWO = "." * 10 + FULL[10:], FULL[:-10] + "." * 10
GATE = "rows\n3\n0\n1,1\ncolumns\n1,1\n1\n1,1\n"
MEMBER = json.dumps({"text": "puzzle queens\nsize 1"})


def rows(line, gap="", blank="."):
    return [gap.join(line[n : n + 9]).replace(".", blank) for n in range(0, 81, 9)]


def grid(line, gap="", blank="."):
    return "\n".join(rows(line, gap, blank)) + "\n"


def framed(line):
    boxed = [f" |{row[:3]}|{row[3:6]}|{row[6:]}|\n" for row in rows(line, blank="X")]
    bands = " |---+---+---|\n".join("".join(boxed[n : n + 3]) for n in (0, 3, 6))
    return f" *-----------*\n{bands} *-----------*\n"


def banded(line):
    return "\n".join("\n".join(rows(line, " ")[n : n + 3]) + "\n" for n in (0, 3, 6))


def lists(line):
    return [[int(cell) for cell in row] for row in rows(line, blank="0")]


@pytest.fixture
def members(tmp_path):
    """Each puzzle of a file, or else its first error."""

    def read(text, name="p.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        found = file_sources(str(tmp_path / name), (), False)
        return [read_one(s) if isinstance(s, Source) else s.errors[0] for s in found]

    def read_one(source):
        try:
            return read_puzzle(source, None)
        except pyrules.InvalidPuzzleError as error:
            return error.errors[0]

    return read


def cells(puzzle):
    assert isinstance(puzzle, pyrules.Puzzle), puzzle
    assert puzzle.kind == "sudoku"
    return "".join(str(cell or ".") for row in puzzle._program.fact("board")[1] for cell in row)


@pytest.mark.parametrize(
    "text",
    [
        grid(ONE) + "\n" + grid(TWO, " ", "0"),
        grid(ONE) + grid(TWO),
        grid(ONE, blank="-") + "=========\n" + grid(TWO, " ", "-"),
        banded(ONE) + "\n" + banded(TWO),
        framed(ONE) + framed(TWO),
        f"#Aan author\n#B01-02-2003\n{grid(ONE)}// the next\n{grid(TWO)}",
        f"[Puzzle]\n{grid(ONE)}[State]\n{grid(FULL)}[Puzzle]\n{grid(TWO)}",
        f"{grid(ONE, ',', '0')},,,,,,,,\n{grid(TWO, ',', '0')}",
        f"Monday,,,,,,,,\n{grid(ONE, ',', '')}Tuesday,,,,,,,,\n{grid(TWO, ',', '')},,,,,,,,\n",
        f"{grid(ONE, chr(9), '')}\n{grid(TWO, chr(9), '')}",
        f"{lists(ONE)}\nsecond = {json.dumps(lists(TWO), indent=1)}",
        f"```\n{grid(ONE)}```\npuzzle sudoku\n{grid(TWO)}",
        f"{','.join(ONE)}\n{','.join(TWO)}",
        f"quizzes,solutions\n{ONE},{FULL}\n{TWO.replace('.', '0')},{FULL}\n,\n",
        f'sep=;\n"solution";"puzzle";"rating"\n"{FULL}";"{ONE}";1,5\n"{FULL}";"{TWO}";2\n',
        f"puzzle,solution\n{ONE},{FULL}\n{TWO},{FULL}",
        f"Puzzle\tRating\n{ONE}\t1\n{TWO}\t2",
        f"#set\n2\na1 {ONE.replace('.', '-')} 1.5\nb2\t{TWO.replace('.', 'x')} # hard\n",
        f'{{"puzzle": "{ONE}"}}\n{{"board": {lists(TWO)}, "solution": {lists(FULL)}}}',
        json.dumps([{"grid": rows(ONE)}, {"text": f"puzzle sudoku\n{TWO}"}], indent=2),
    ],
    ids=range(20),
)
def test_two_sudoku_however_they_are_kept(members, text):
    found = members(text)
    assert [cells(puzzle) for puzzle in found] == [ONE, TWO]
    assert [puzzle.warnings for puzzle in found] == [(), ()]


def test_the_words_round_a_sudoku_are_kept_or_noted(members):
    first, second = members(f"Grid 01\nby me\n{grid(ONE)}r1c1 = 1\n\n002\n{grid(TWO)}Have fun!\n")
    assert [(p.title, p.line, len(p.clues)) for p in (first, second)] == [
        ("Grid 01", 1, 1),
        ("002", 14, 0),
    ]
    assert [note.line for note in first.warnings + second.warnings] == [2, 24]
    assert members(f"id,puzzle\nx7,{ONE}")[0].title == "x7"
    assert "4x4 sudoku" in members("1..4\n.41.\n2..3\n.32.")[0].warnings[0].message


@pytest.mark.parametrize("text", [f"Sudoku X\n{grid(ONE)}", f"anti-knight\n{ONE}"])
def test_a_variant_is_never_solved_as_a_plain_sudoku(members, text):
    [error] = members(text)
    assert (error.line, "variant" in error.message) == (1, True)


def test_a_short_grid_takes_no_row_from_the_next(members):
    short, whole = members(f"{grid(ONE)[10:]}\n{grid(TWO)}")
    assert (cells(short), cells(whole)) == (ONE[9:], TWO)


def test_rows_of_numbers_in_a_riddle_are_no_sudoku(members):
    [puzzle] = members("Rows: 1, 2, 3, 4\nAge: 5, 6, 7, 8\nSize: 1, 3, 5, 7\nRows:1 == Age:5")
    assert len(puzzle.categories) == 3


@pytest.mark.parametrize(
    "text",
    [
        'puzzle grid "Two",,\nvalues 1..3,,\n,,\n1,.,\n.,1,\n,,\n"sum(r1c2, r2c1) = 4",,\n'
        "distinct(r1c1, r1c2, r2c2 + 2),,\n",
        '"puzzle grid ""Two""";;\nvalues;1..3;\nsize;2;\n1;;\n;1;\n;;\nr1c2 = 2;;\nr2c1 = 2;;',
    ],
)
def test_a_puzzle_saved_by_a_spreadsheet(members, text):
    [puzzle] = members(text, "p.csv")
    assert (puzzle.title, pyrules.solve(puzzle).solutions) == ("Two", ([[1, 2], [2, 1]],))


@pytest.mark.parametrize(
    "text",
    [
        f'source-url "x"\nlicense CC0\nrows 3\ncolumns 3\n{GATE}goal "111000101"\n',
        "by Zo\ncolumns\n1,1\n1\n1,1\n\nheight 3\nrows\n3\nmood calm\n0\n; a note\n1 1\n",
        "rows 3\n3\n0\n1,1\ncols 3\n1,1\n1\n1,1",
        "rows = [[3], [], [1, 1]]\ncolumns = [[1, 1], [1], [1, 1]]",
        "height 3\nrows\nmood calm\n3\ndraft\n0\n1,1\n2nd try\nnotes\n7\ncolumns\n1,1\n1\n1,1",
        f"{GATE}saved\n111\n000\n",
        json.dumps({"rows": [[3], [], [1, 1]], "columns": [[1, 1], [1], [1, 1]]}),
    ],
)
def test_a_nonogram_however_it_is_kept(members, text):
    [puzzle] = members(text)
    assert pyrules.solve(puzzle).solutions == (["###", "...", "#.#"],)


def test_numbers_under_an_unknown_key_are_not_guessed_at(members):
    [error] = members(GATE.replace("0", "draft\n0"))
    assert (error.line, "give the height" in error.message) == (3, True)


def test_a_pack_of_nonograms(members):
    text = f'title "Tom &amp; &quot;Jo&#34;"\n{GATE}====\nrows\n1a\n====\n\n{GATE}====\n'
    first, colour, last = members(text, "p.nonpack")
    assert (first.title, colour.line, last.line) == ('Tom & "Jo"', 12, 15)


@pytest.mark.parametrize(
    "bad", ['{"text": null}', '{"text": "puzzle', "null", "{}", '{"text": "%s"}' % ("x" * 300)]
)
def test_a_bad_member_of_a_set_loses_no_other(members, monkeypatch, bad):
    monkeypatch.setattr(_limits, "PUZZLE_CHARACTERS", 200)
    found = members(f"{bad}\n{MEMBER}\n\n{bad}\n{MEMBER}\n")
    assert [(type(one).__name__, one.line) for one in found] == [
        ("Diagnostic", 1),
        ("Puzzle", 2),
        ("Diagnostic", 4),
        ("Puzzle", 5),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "puzzle queens\n" + "# filler\n" * 40 + "puzzle queens\nsize 1",
        "puzzle queens\n" + "." * 900 + "\npuzzle queens\nsize 1",
        f"{ONE * 9}\n{ONE}",
        f"{GATE}{'by me' * 90}\n====\n{GATE}",
    ],
    ids=range(4),
)
def test_an_oversize_puzzle_loses_no_other(members, monkeypatch, text):
    monkeypatch.setattr(_limits, "PUZZLE_CHARACTERS", 200)
    error, puzzle = members(text)
    assert ("at most 200 characters" in error.message, type(puzzle)) == (True, pyrules.Puzzle)


def test_a_member_is_placed_in_its_set_and_its_clues_in_its_text(members):
    texts = ["puzzle queens\nsize 4\nq1 = 2", "puzzle queens\nsize 4\nq1 =="]
    _, good, bad = members("\n".join([MEMBER, *(json.dumps({"text": text}) for text in texts)]))
    assert (good.line, good.clues[0].line) == (2, 3)
    assert (bad.line, bad.message.endswith("(in the text on line 3 of the set)")) == (3, True)
