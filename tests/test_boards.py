"""Boards, runs, sums and rules, as people type them."""

import json

import pytest
from conftest import all_solutions, errors_of

import pyrules

SMALL = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]


def filled(box):
    side = box * box
    return [[(box * (r % box) + r // box + c) % side + 1 for c in range(side)] for r in range(side)]


def board_of(text):
    puzzle = pyrules.loads(text)
    assert puzzle.guesses == ()
    return ["".join(map(str, row)) for row in puzzle._program.fact("board")[1]]


@pytest.mark.parametrize(
    ("typed", "rows"),
    [
        ("# . .\n. . .", ["#..", "..."]),
        ("1 . .\n# 2 .\n# # #", ["1..", "#2.", "###"]),
        ("1 . #\n. . #", ["1.#", "..#"]),
        (". # .\n# . #", [".#.", "#.#"]),
        ("1, 2, #\n., ., .", ["12#", "..."]),
        ("1\t#\t2\n#\t.\t.", ["1#2", "#.."]),
        ("| # . | . |\n| 1 . | # |", ["#..", "1.#"]),
        ("1 # . # the top\n. . . # a", ["1#.", "..."]),
        ("#..\n.1#", ["#..", ".1#"]),
        ("size 2x3\n# 1 2\n. . .", ["#12", "..."]),
        ("size 2x3\n1__\n___", ["1..", "..."]),
        ("1 . .\n-----\n. . 2", ["1..", "..2"]),
        ("size 2x3\n1 . .\n- - -\n. . 2 # 2", ["1..", "..2"]),
        ("1,.,2,\n.,.,.,\n,,,", ["1.2", "..."]),
        ("size 2x2\n1,,,\n,,,\n,,,", ["1.", ".."]),
        # These are comments.
        ("# the top\n1 . .\n# seed 1\n. . 2 # a b c", ["1..", "..2"]),
        ("1 . .\n# 2 . .\n. . 2", ["1..", "..2"]),
        ("#\n# # #\n\n1 . .\n# ...\n. . 2\n#", ["1..", "..2"]),
        ("#first try\n1 . .\n. . 2", ["1..", "..2"]),
        ("size 2x3\n# 1 2\n1 . .\n. . 2", ["1..", "..2"]),
    ],
)
def test_cells_are_told_from_comments_borders_and_padding(typed, rows):
    assert board_of(f"puzzle grid\nvalues 1..3\n{typed}") == rows


@pytest.mark.parametrize(
    ("typed", "lines", "width"),
    [
        ("1 . # 1\n. . # 2", [3, 4], 2),
        ("1 . .\n# .\n. . .", [4], 3),
        ("# 1 2\n. . .", [3], 3),
        ("1 . . #\n. . .", [3], 3),
        ("size 2x3\n1 . . #\n. . .", [4], 3),
        (". . . # 1\n. 1 .", [3], 3),
        ("1..\n___\n..2", [4], 3),
        ("1 . .\n- - -\n. . 2", [4], 3),
        ("1..\n***", [4], 3),
        ("1 0 .\n. . 2", [3], 3),
        ("1 . .\n1 < 2\n. . 2", [4], 3),
    ],
)
def test_a_doubtful_row_or_cell_is_a_guess(typed, lines, width):
    puzzle = pyrules.loads(f"puzzle grid\nvalues 1..3\n{typed}")
    assert [guess.line for guess in puzzle.guesses] == lines
    assert len(puzzle._program.fact("board")[1][0]) == width


@pytest.mark.parametrize(
    ("rule", "doubted"),
    [
        ("cage(r1c1-r1c2, r2c1) = 6", ["r1c1-r1c2"]),
        ("cage(r2c1, r1c1 - r1c2) = 6", ["r1c1 - r1c2"]),
        ("sum(r1c1 – r1c3) = 2", ["r1c1 – r1c3"]),
        ("distinct(r1c1-r1c2-r2c2, r3c1-3)", ["r1c1-r1c2-r2c2", "r3c1-3"]),
        ("max(r1c1 - r1c2, 0) = abs(r1c1-r1c2)", []),
        ("sum((r1c1-r1c2), r2c1) = r1c1-r1c3", []),
    ],
)
def test_a_hyphen_where_cells_are_listed_is_a_guess(rule, doubted):
    guesses = pyrules.loads(f"puzzle sudoku\nsize 4\n{rule}").guesses
    assert [rule[g.column - 1 :][: g.width] for g in guesses] == doubted


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("sudoku\n1 0 . .\n" + ". . . .\n" * 3, 1),
        ("grid\nvalues 0..1\n0 .", 0),
        ("queens\n0 Q\n. .", 1),
    ],
)
def test_a_zero_among_other_blanks_is_a_guess_unless_it_is_a_value(text, count):
    assert len(pyrules.loads(f"puzzle {text}").guesses) == count


def test_a_hash_is_no_cell_and_in_no_region():
    text = "puzzle grid\nvalues 1..2\n# .\n. 1\nregions\n# A\nB A\n\nsum(A) = 3\nsum(B) = 1"
    assert all_solutions(text) == [[[None, 2], [1, 1]]]


def test_a_nonogram_may_give_filled_cells():
    text = "puzzle nonogram\nrows 1|1\ncolumns 1|1\n"
    assert all_solutions(text + ". #\n. .") == [[".#", "#."]]
    assert all_solutions(text + "# #\n. .") == []
    assert len(all_solutions(text + "# 1")) == 2


@pytest.mark.parametrize(
    "board",
    [
        "1 - - 4\n- 4 1 -\n- - - -\n- 3 2 1\nr3c1 = 2",
        "1--4\n-41-\n----\n-321\nr3c1 = 2",
        "1**4\n*41*\n****\n*321\nr3c1 = 2",
        "1– | –4\n–4 | 1–\n———+———\n2– | –3\n–3 | 2–",
        "1 x x 4\nx 4 1 x\n2 ? ? 3\nx 3 2 x",
        "╔═══╦═══╗\n║1 .║. 4║\n║. 4║1 .║\n╠═══╬═══╣\n║2 .║. 3║\n║. 3║2 .║\n╚═══╩═══╝",
        "# 1 2 3\n1 . . 4\n. 4 1 .\n2 . . 3\n. 3 2 .",
        "#Aa setter\n[Puzzle]\n1..4\n.41.\n2..3\n.32.",
        "１ ０ ０ ４\n０ ４ １ ０\n２ ０ ０ ３\n０ ３ ２ ０",
        "1.0,,,4.0\n,4.0,1.0,\n2.0,,,3.0\nNaN,3.0,2.0,NaN",
        "1.0e+00 0 0 4.000e+00\n0 4 1 0\n2 0 0 3\n0 3 2 0",
        "│ 1 │   │   │ 4 │\n│   │ 4 │ 1 │   │\n├───┼───┤\n│ 2 │   │   │ 3 │\n│   │ 3 │ 2 │   │",
        "|A|B|C|D|\n|:-:|:-:|:-:|:-:|\n|1| | |4|\n| |4|1| |\n|2| | |3|\n| |3|2| |",
        "1,0 | 0,4\n0,4 | 1,0\n2,0 | 0,3\n0,3 | 2,0",
        "array([[1., 0., 0., 4.],\n [0., 4., 1., 0.],\n [2, 0, 0, 3],\n [0,3,2,0]], dtype=int8)",
        "1,,,4,,\n,4,1,,,\n2,,,3,,\n,3,2,,,\n,,,,,",
        ",0,1,2,3\n0,1,,,4\n1,,4,1,\n2,2,,,3\n3,,3,2,",
        "A;B;C;D\n1;;;4\n;4;1;\n2;;;3\n;3;2;",
        json.dumps([[1, 0, 0, 4], [0, 4, 1, 0], [2, 0, 0, 3], [0, 3, 2, 0]], indent=2),
        "  [ [1, None, None, 4], [None, 4, 1, None],\n[2, None, None, 3], [None, 3, 2, None], ]",
        "board = [\n ['1','.','.','4'],\n ['','4','1',' '],\n ['2','.','.','3'],\n ['.',3,2,0],\n]",
        "[1, 0, 0, 4],\n[0, 4, 1, 0],\n[2, 0, 0, 3],\n[0, 3, 2, 0]",
        "[[1 0 0 4]\n [0 4 1 0]\n [2 0 0 3]\n [0 3 2 0]]",
        "np.array([[1, 0, 0, 4],\n [0, 4, 1, 0],\n [2, 0, 0, 3],\n [0, 3, 2, 0]])",
        "int g[4][4] = {{1,0,0,4}, {0,4,1,0}, {2,0,0,3}, {0,3,2,0}};",
        "((1, 0, 0, 4),\n (0, 4, 1, 0),\n (2, 0, 0, 3),\n (0, 3, 2, 0))",
        '"[[1,0,0,4],[0,4,1,0],[2,0,0,3],[0,3,2,0]]"',
        "[[1,_,_,4],[_,4,1,_],[2,_,_,3],[_,3,2,_]].",
        '[\n  "1004",\n  "0410",\n  "2003",\n  "0320"\n]',
        "[1,0,0,4,0,4,1,0,2,0,0,3,0,3,2,0]",
        "[1] [.] [.] [4]\n[.] [4] [1] [.]\n[2] [.] [.] [3]\n[.] [3] [2] [.]",
    ],
)
def test_a_sudoku_however_it_is_typed(board):
    assert all_solutions(f"puzzle sudoku\n{board}") == [SMALL]


@pytest.mark.parametrize(
    ("box", "signs", "blank", "gap"),
    [
        (4, "123456789ABCDEFG", ".", " "),
        (4, "123456789abcdefg", "0", ""),
        (4, "0123456789ABCDEF", "-", ""),
        (4, "ABCDEFGHIJKLMNOP", ".", ""),
        (4, "ABCDEFGHIJKLMNOP", "X", " "),
        (5, "ABCDEFGHIJKLMNOPQRSTUVWXY", ".", " "),
    ],
)
def test_letters_in_a_large_sudoku(box, signs, blank, gap):
    rows = [[signs[n - 1] for n in row] for row in filled(box)]
    rows[2][:2] = blank, blank
    text = "puzzle sudoku\n" + "\n".join(gap.join(row) for row in rows)
    expected = filled(box)
    expected[2][:2] = [0 if blank == "0" else "."] * 2
    puzzle = pyrules.loads(text)
    assert puzzle._program.fact("board")[1] == expected
    assert len(puzzle.warnings) == signs.startswith("0")


@pytest.mark.parametrize(
    "runs",
    [
        "rows [[3], [], [1, 1]]\ncolumns [[1,1],[1],[1,1],]",
        "rows = [\n  [3],\n  [0],\n  [1,\n   1]\n]\ncols: [(1, 1), (1,), (1, 1)]",
        "Rows:\n3\n0\n1 1\n\nColumns:\n1,1\n1\n1, 1",
        "rows\n[3],\n[],\n[1, 1]\ncolumns\n[[1, 1], [1],\n [1, 1]]",
        "rows: 3 | 0 | 1 1\ncolumns: 1,1|1|1,1",
    ],
)
def test_runs_however_they_are_typed(runs):
    assert all_solutions(f"puzzle nonogram\n{runs}") == [["###", "...", "#.#"]]


@pytest.mark.parametrize(
    ("typed", "reading"),
    [
        ("  UP\n+ WE\n----\n PAW", "UP + WE = PAW"),
        ("  U P\n  W E\n+   A\n=====\nP A W", "UP + WE + A = PAW"),
        ("UP\n+\nWE\n\n---\n\nPAW", "UP + WE = PAW"),
        ("UP +\nWE\n____\n= PAW", "UP + WE = PAW"),
        ("PAW\n- WE\n───\nUP", "PAW - WE = UP"),
        ("  UP\nx  W\n----\n PAW", "UP * W = PAW"),
        ("  up\nX we\n----\n paw", "UP * WE = PAW"),
        ("UP\nx WE\n= PAW", "UP * WE = PAW"),
        ("up x x = paw", "UP * X = PAW"),
        ("UPx4=PAW", "UP * 4 = PAW"),
        ("box + up = axe", "BOX + UP = AXE"),
        ("UP^2 + A ** 3 = PAW²", "UP * UP + A * A * A = PAW * PAW"),
        ("U + P = W * E == A", "U + P = W * E and W * E = A"),
        ("U + P = AND; W = OR and E = 1", "U + P = AND and W = OR and E = 1"),
    ],
)
def test_a_cryptarithm_however_it_is_set_out(typed, reading):
    for text in (typed, reading):
        [clue] = pyrules.loads(f"puzzle cryptarithm\n{text}").clues
        assert (clue.line, clue.reading) == (2, reading)


def test_a_chain_of_powers():
    assert all_solutions("puzzle cryptarithm\nA ^ 3 = B ^ 2 = CB + 56 - C * 10") == [
        {"A": 4, "B": 8, "C": c} for c in (1, 2, 3, 5, 6, 7, 9)
    ]


@pytest.mark.parametrize(
    ("rules", "readings"),
    [
        ("(2) * a = b", ["2 * a = b"]),
        ("(2) + a = b\n(3) = a\n(7) mod a = 1", ["2 + a = b", "3 = a", "7 mod a = 1"]),
        ("(5) - a = b", ["5 - a = b"]),
        ("(1) a = b\n(2) -a < b", ["a = b", "-a < b"]),
        ("sum(a,\n2) = b", ["sum(a, 2) = b"]),
        ("sum(a, 1, 500) = b", ["sum(a, 1, 500) = b"]),
    ],
)
def test_a_number_that_starts_a_rule(rules, readings):
    puzzle = pyrules.loads(f"puzzle numbers\nlet a, b in 1..9\n{rules}")
    assert ([clue.reading for clue in puzzle.clues], puzzle.guesses) == (readings, ())


def test_a_number_that_starts_a_rule_of_a_logic_grid():
    text = "Name: Ann, Bob\nAge: 4, 6\n"
    assert pyrules.loads(text + "10 - Age(Ann) = 4").clues[0].reading.startswith("10 - Age(")
    numbered = pyrules.loads(text + "1 - Age(Ann) = 4\n2 - Age(Bob) = 6")
    assert [clue.reading[:4] for clue in numbered.clues] == ["Age(", "Age("]


def test_what_is_only_likely_is_said():
    tight = pyrules.loads("puzzle numbers\nlet a in 1..9\nsum(a,1,500) = 502")
    assert [(guess.line, guess.column) for guess in tight.guesses] == [(3, 7)]
    fees = "Name: Ann, Bob\nFee: $1, $1,500\nAnn != $1,500\nsum(Fee(Ann),1,500) = 502"
    assert [(guess.line, guess.column) for guess in pyrules.loads(fees).guesses] == [(4, 14)]
    text = "puzzle grid\nvalues 1..2\nregions\nA B\n\n"
    assert [guess.line for guess in pyrules.loads(text).guesses] == [3]
    [forgotten] = pyrules.solve(pyrules.loads(text + "sum(A) = 1")).warnings
    assert "region B" in forgotten.message


@pytest.mark.parametrize(
    ("text", "location", "words"),
    [
        ("numbers\nlet a in 1..9\nsum(a,1,000) = 3", (3, 7), "write 1000"),
        ("numbers\nlet a in 1..9\nmax(a, 12,500) = 3", (3, 8), "write 12500"),
        ("numbers\nlet a in 1..9\na < 1,500", (3, 6), "write 1500"),
        ("numbers\nlet a in 1..9\na ^ 2 = 4", (3, 3), "a * a"),
        ("numbers\nlet a in 1 to 9", (2, 1), "let a, b in 1..9"),
        ("sudoku\nsize 4\nregions\nAABB\nAABB\nCCDD\nCCDD", (3, 1), "no rule uses this map"),
        ("sudoku\n1 . . #\n. . . .\n. . . .\n. . . .", (2, 7), "# cannot stand here"),
        ("sudoku\nsize 9\nanti-knight", (3, 1), "for every knight"),
        ("sudoku\nDiagonal\n1...\n....\n....\n....", (2, 1), "every diagonal is distinct"),
        ("sudoku\n1...\n....\n....\n....\neasy", (6, 1), "not a row of the board"),
        ("sudoku\n1,,,\n#REF!,2,,\n,,,\n,,,3", (3, 1), "#REF! cannot stand here"),
        ("sudoku\nszie 4", (2, 1), "did you mean `size`"),
        ("sudoku\n,,,\n1,,,\n,,,2\n,3,,\n,,,", (2, 1), "edge is unclear"),
        ("sudoku\n" + "1...\n" * 8, (6, 1), "second sudoku"),
        ("nonogram\nrows\n1\n\n1\ncolumns 2", (5, 1), "write 0"),
        ("nonogram\nrows\n1\n 1 1\ncolumns 2|1", (4, 2), "need 3 cells"),
        ("nonogram\nrows [[1],\n [1]\ncolumns 2", (2, 1), "never closed"),
        ("nonogram\nrows [1, 1]\ncolumns 2", (2, 1), "[[2, 1], [3]]"),
        ("nonogram\nrows 1\ncolumns 1\n#.", (4, 1), "1x2"),
        ("cryptarithm\nUP\nWE\n---\nPAW", (2, 1), "unclear"),
        ("cryptarithm\nAB\nx CD\n---\nEF\nGH\n---\nIJA", (2, 1), "long multiplication"),
        ("cryptarithm\nA ^ B = CA", (2, 5), "power must be a number"),
    ],
)
def test_the_cause_and_the_remedy_are_named(text, location, words):
    [error] = errors_of(f"puzzle {text}")
    assert ((error.line, error.column), words in error.message) == (location, True), error
