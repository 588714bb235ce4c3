"""The pencil kinds: their rules against brute force, their notation, and their generators."""

import json
import re

import pencil_rules
import pytest
from conftest import EXAMPLES, all_solutions, errors_of
from pencil_rules import Board

import pyrules
from pyrules._bridge.kinds import all_kinds

BLANK = ". . . . / . . . . / . . . ."
SQUARE = f"{BLANK} / . . . ."
THREE = "a a b b / a c c b / a c c b"
CAGES = "a a b b / c c b b / d e e f / d g g f"
PAIRS = "a a b b / c c d d / e e f f / g g g g"
BOARDS = [
    ("jigsaw", Board("1 . . . / " + BLANK, "a a a b / c a b b / c c d b / c d d d")),
    ("killer", Board("3 . . . / . . . . / . 7 . . / . . . .", CAGES)),
    ("kenken", Board("2 . 7+ . / 2/ . 12* . / 1- . . . / . . . .", PAIRS)),
    ("skyscrapers", Board(SQUARE, top="2 . . .", right=". 3 . .", bottom=". . 1 .")),
    ("suguru", Board("1 . . . / . . . .", "a a b b / a a b b")),
    ("ripple", Board(". . . . / . . . .", "a a a b / c c b b")),
    ("hidato", Board("1 . . / X . . / . 7 X")),
    ("binairo", Board("0 . . . / . . 1 . / . . . . / . 1 . 0")),
    ("binairo", Board(". . / . .")),
    ("fillomino", Board(". . . / . 2 .")),
    ("fillomino", Board(". . . .")),
    ("str8ts", Board(". . X 1X / X . . X / X X . . / 3X X X .")),
    ("kakuro", Board("X 9\\ X / \\8 . . / X . .")),
    ("hitori", Board("1 1 2 3 / 2 3 3 1 / 1 2 4 4")),
    ("heyawake", Board("1 . . . / . . . . / . . . .", "a a b c / a a b c / d d d c")),
    ("kurodoko", Board("3 . . . / . . . ? / . . . .")),
    ("cave", Board(". . . . / . . 4 . / ? . . .")),
    ("cave", Board(". . .")),
    ("lits", Board(BLANK, "a a b b / a a b b / a a b b")),
    ("aqre", Board("2 . . . / . . . . / . . . .", THREE)),
    ("norinori", Board(BLANK, THREE)),
    ("yin-yang", Board("W . . . / . . . . / . . . .")),
    ("yin-yang", Board(". . . .")),
    ("mosaic", Board("2 . . . / . . 5 . / . . . 1")),
    ("kakurasu", Board(BLANK, left="5 . 3", top=". 3 . .")),
    ("akari", Board(". . . . / . 1 . X / . . . .")),
    ("tents", Board(". T . . / . . . T / T . . .", left=". . .")),
    ("tents", Board(". T . / . . T / . . .", top=". . 1")),
    ("star-battle", Board(SQUARE, "a a b b / a a b b / c c d d / c c d d", stars=1)),
    ("minesweeper", Board("1 . . . / . . 3 . / . . . .", mines=4)),
    ("battleships", Board("~ . . . / . . . . / . . . .", fleet="2 1 1", left=". . 2")),
    ("battleships", Board("N . . . / . . . M / . . . .", fleet="3 2")),
    ("battleships", Board("O . . . / . . . . / . . E .", fleet="2 1")),
    ("masyu", Board(". W . / . . . / . . .")),
    ("masyu", Board("B . . / . . . / . . . / . . .")),
    ("yajilin", Board("1S . . / . . . / . . . / . . .")),
    ("simple-loop", Board("X . . / . . . / . . .")),
    ("country-road", Board("3 . . / . . . / . . .", "a a b / a a b / c c c")),
    ("numberlink", Board("1 . . / . . . / 2 2 1")),
    ("slant", Board(". . . . / . 2 . . / . . . . / . . 1 .")),
    ("dominosa", Board("0 1 0 2 / 3 1 4 2")),
    ("galaxies", Board(". . . / . . . / . . .", centres="r1c1 r2c2 r3c3")),
    ("galaxies", Board(". . . / . . . / . . .", centres="r1c2 r2c2 r3c2")),
    ("galaxies", Board(". . . / . . . / . . .", centres="r1c1:r2c2 r1c3:r2c3 r3c2")),
]


@pytest.mark.parametrize(("kind", "board"), BOARDS, ids=[kind for kind, _ in BOARDS])
def test_the_rules_against_brute_force(kind, board):
    expected = sorted(getattr(pencil_rules, kind.replace("-", "_"))(board), key=json.dumps)
    assert expected
    for engine in ("kernel", "sat"):
        assert all_solutions(board.text(kind), engine) == expected


def test_a_samurai_is_five_sudoku():
    [rows] = all_solutions((EXAMPLES / "samurai.puz").read_text("utf-8"))
    for top, left in [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]:
        grid = [row[left : left + 9] for row in rows[top : top + 9]]
        assert all_solutions(f"puzzle sudoku\n{grid}") == [grid]


@pytest.mark.parametrize(
    ("board", "solutions"),
    [
        (". < .\n.   .", [[[1, 2], [2, 1]]]),
        (".   .\n    ^\n.   .", [[[2, 1], [1, 2]]]),
        (". .\nV\n. .", [[[2, 1], [1, 2]]]),
        (".>.\n∧\n. .", []),
        (". < .   # a < b\n. .\nr1c1 > r2c1", []),
    ],
)
def test_signs_between_cells(board, solutions):
    assert all_solutions(f"puzzle futoshiki\n{board}") == solutions


MAP = "\n\nregions\n"


@pytest.mark.parametrize(
    ("text", "location", "words"),
    [
        ("futoshiki\n. . <\n. .", (2, 5), "between two cells"),
        ("futoshiki\n.   .\n  ^\n.   .", (3, 3), "line it up"),
        ("futoshiki\n. < .\n    v\n. .", (3, 5), "line it up"),
        ("futoshiki\n. .\n. .\n^", (4, 1), "between two rows"),
        ("futoshiki\n. <> .\n. .", (2, 4), "only one"),
        ("killer\nsize 4", (1, 1), "needs its regions"),
        (f"kenken\n1 2\n. .{MAP}a a\nb b", (2, 3), "already has a number, at r1c1"),
        (
            f"kenken\n1- . .\n. . .\n. . .{MAP}a a a\nb b b\nc c c",
            (2, 1),
            "two cells, but this one has 3",
        ),
        (f"suguru{MAP}a b a", (4, 5), "cut off"),
        (f"suguru{MAP}a . b", (4, 3), "in no region"),
        (f"suguru\n3 .{MAP}a a", (2, 1), "1 to 2"),
        (f"jigsaw{MAP}a a\na b", (4, 1), "each must have 2"),
        (f"lits{MAP}a a\na a", (4, 1), "no L, I, T or S"),
        (f"norinori\n1 .{MAP}a a", (2, 1), "write . for a blank"),
        (f"star-battle{MAP}a", (1, 1), "`stars 2`"),
        (f"star-battle\nstars 1{MAP}a a\na a", (4, 1), "as many regions"),
        ("kakuro\nX 3\\\n\\3 X", (2, 3), "no white cells"),
        ("kakuro\nX 3\n\\3 .", (2, 3), "totals such as"),
        ("binairo\nsize 3", (1, 1), "even sides"),
        ("str8ts\n3X .\n. .", (2, 1), "1 to 2"),
        ("skyscrapers\nsize 3\ntop 4 . .", (3, 5), "write a number from 1 to 3, or ."),
        ("tents\nT .\ntop T .", (3, 5), "the tree cannot stand here"),
        ("numberlink\n1 . 2 1", (2, 5), "no partner"),
        ("numberlink\n1 1 1", (2, 5), "a third 1"),
        ("galaxies\nsize 3\ncentres r1c1 r1c2:r3c2", (3, 14), "a centre is"),
        ("galaxies\nsize 3\ncentres r1c1 r4c1", (3, 14), "a centre is"),
        ("dominosa\n1 2 3", (2, 1), "odd number"),
        ("hitori\n1 .\n2 1", (2, 1), "r1c2 is blank"),
        ("battleships\nsize 3", (1, 1), "`fleet 3 2 2 1`"),
        ("battleships\nsize 3\nfleet 1 99999999999", (3, 1), "from 1 to 3"),
        ("yajilin\n2 .\n. .", (2, 1), "such as 2W"),
        ("kakurasu\nsize 2\nright 1 1", (3, 1), "means nothing"),
        ("hashi\n2 = 2\n1 . 1", (2, 3), "= cannot stand here"),
        ("hashi\n. .\n. .", (2, 1), "no islands"),
        ("nurikabe\n10..\n....", (2, 2), "0 cannot stand here"),
        ("skyscrapers\n0 .\n. .", (2, 1), "0 cannot stand here"),
        ("skyscrapers\ntop 1 2\ntop 2 3", (3, 1), "given on line 2 already"),
        ("skyscrapers\ntop 1 2 .\nleft 1..", (3, 6), "with spaces between"),
        ("skyscrapers\ntop 1 2 .\nleft 1 2", (3, 1), "has 3 rows"),
        ("skyscrapers\n   2\n-----\n. . .\n. . .\n. . .", (2, 4), "not lined up"),
        ("battleships\nsize 3\nfleet 2\nfleet 1", (4, 1), "given on line 3 already"),
        ("galaxies\nsize 2\ncentres r1c1-r1c2", (3, 9), "such as r1c1 r2c3:r3c4"),
        (f"norinori{MAP}a a{MAP}a a", (6, 1), "given on line 3 already"),
    ],
)
def test_a_malformed_board_is_refused_at_its_location(text, location, words):
    error = errors_of(f"puzzle {text}")[0]
    assert ((error.line, error.column), words in error.message) == (location, True), error.message


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("lits\nA A A A\nB B B B", 2, "write `regions`"),
        ("norinori\nregions\nA A B B\n\nC C D D", 5, "ends at a blank line"),
        ("slitherlink\n3 - -\n- - 3", 2, "- cannot stand here"),
        ("shikaku\n. 10\n. .\n. .\n. .\n.10", 6, "has 3 cells"),
    ],
)
def test_one_slip_is_one_error(text, line, words):
    [error] = errors_of(f"puzzle {text}")
    assert (error.line, words in error.message) == (line, True)


@pytest.mark.parametrize(
    ("typed", "guesses"),
    [
        (". | 2 1 . | .\n--+-------+--\n3 | . . . | .\n. | . . . | 1\n. | . . . | .", 0),
        ("  | 2 1   |\n--+-------+--\n3 | . . . |\n  | . . . | 1\n  | . . . |", 0),
        ("    2 1\n  +-------+\n3 | . . . |\n  | . . . | 1\n  | . . . |\n  +-------+", 0),
        ("  2 1 .\n3 . . . .\n. . . . 1\n. . . . .\n  . . .", 0),
        ("size 3\n.21..\n3....\n....1\n.....\n.....", 0),
        (". 2 1 . .\n3 . . . .\n. . . . 1\n. . . . .\n. . . . .", 1),
        ("top 2 1 .\nleft 3 . .\nright . 1 .", 0),
    ],
)
def test_the_rim_may_be_typed_round_the_board(typed, guesses):
    puzzle = pyrules.loads(f"puzzle skyscrapers\n{typed}")
    rim = [puzzle._program.fact(side)[1] for side in ("top", "left", "right")]
    assert (rim, len(puzzle.guesses)) == ([[2, 1, "."], [3, ".", "."], [".", 1, "."]], guesses)
    assert puzzle._program.board() in (None, [["."] * 3] * 3)


def test_an_indented_top_and_a_left_are_a_rim():
    assert all_solutions("puzzle tents\n  0 1\n1 T .\n0 . .") == [[".#", ".."]]
    assert "has 2 cells" in errors_of("puzzle tents\n0 1\n1 T .\n0 . .")[0].message


def test_a_packed_row_of_water_is_a_row():
    puzzle = pyrules.loads("puzzle battleships\nfleet 1\n~~~\n~..")
    assert pyrules.solve(puzzle).solutions[0][0] == "..."


def test_every_other_name_is_one_kinds_alone():
    names = [name for kind in all_kinds() for name in (kind.name, *kind.other_names)]
    assert len(set(names)) == len(names)
    assert pyrules.loads("puzzle light-up\n.").kind == "akari"


SIDES = {"samurai": None, "killer": 4, "binairo": 4, "lits": 6, "star-battle": 6, "dominosa": 4}
KINDS = sorted({kind for kind, _ in BOARDS} | {"samurai", "futoshiki"})


@pytest.mark.parametrize("kind", KINDS)
def test_a_generated_puzzle_is_unique_and_repeatable(kind):
    made = pyrules.generate(kind, seed=2, rows=SIDES.get(kind, 5))
    found = pyrules.check(pyrules.loads(made.text), engine="sat")
    assert (found.result.status, found.result.solutions) == ("unique", (made.solution,))
    assert not (made.minimal and found.redundant)
    assert pyrules.generate(kind, seed=2, rows=SIDES.get(kind, 5)).text == made.text


def test_like_keeps_rules_and_draws_new_givens():
    rules = ["for every knight a, b: a != b", "thermo(r1c1:r1c3)"]
    model = pyrules.loads("\n".join(["puzzle sudoku", "size 6", *rules]))
    made = [pyrules.generate(like=model, seed=seed) for seed in (1, 2)]
    assert made[0].solution != made[1].solution
    for one in made:
        assert [clue.text for clue in one.puzzle.clues] == rules
        assert pyrules.solve(one.puzzle).solutions == (one.solution,)


def test_like_keeps_walls_and_directives():
    def walls(text):
        return re.sub(r"\d", "X", "".join(re.findall(r"(?m)^[.X0-4 ]+$", text)))

    akari = (EXAMPLES / "akari.puz").read_text("utf-8")
    assert walls(pyrules.generate(like=pyrules.loads(akari), seed=2).text) == walls(akari)
    fleet = pyrules.loads("puzzle battleships\nsize 5\nfleet 4 1")
    assert "fleet 4 1\n" in pyrules.generate(like=fleet).text


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("einstein", {}, "`theme`"),
        ("numbers", {}, "with a board"),
        ("sudoku", {"rows": 4}, "the size is that of"),
        ("sudoku", {"kind": "queens"}, "no queens"),
    ],
)
def test_like_is_refused_where_it_makes_no_sense(name, options, words):
    with pytest.raises(pyrules.RequestError, match=words):
        pyrules.generate(like=pyrules.load(EXAMPLES / f"{name}.puz"), **options)


def test_a_clues_own_cell_is_no_step():
    puzzle = pyrules.loads("puzzle minesweeper\n1 .")
    assert [step.technique for step in pyrules.explain(puzzle).steps] == ["givens", "clue"]
