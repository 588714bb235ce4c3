"""The rules of variant sudoku, declared functions, and the variants of arrows."""

import random
from itertools import groupby, pairwise, permutations, product
from xml.etree import ElementTree

import pytest
from conftest import ENGINES, EXAMPLES, all_solutions, errors_of

import pyrules


def sandwich(line, low, high):
    return sum(
        n
        for i, n in enumerate(line)
        if any(a in line[:i] and b in line[i + 1 :] for a, b in [(low, high), (high, low)])
    )


def xsum(line):
    return sum(line[: max(line[0], 0)])


def visible(line):
    return sum(all(n > nearer for nearer in line[:i]) for i, n in enumerate(line))


def is_run(line):
    return sorted(line) == list(range(min(line), min(line) + len(line)))


def is_double(a, b):
    return a == 2 * b or b == 2 * a


def lines_that(text, engine="auto"):
    return sorted(tuple(n for row in rows for n in row) for rows in all_solutions(text, engine))


# The rule; the cells of the board, and their values; and what the rule means.
MEANINGS = [
    ("thermo(r1c3:r1c1)", 3, 1, 5, lambda a, b, c: c < b < a),
    ("arrow(r1c1:r1c3)", 3, 0, 4, lambda a, b, c: a == b + c),
    ("whisper(r1c1:r1c3)", 3, 1, 7, lambda *ns: all(abs(a - b) > 4 for a, b in pairwise(ns))),
    ("renban(r1c3, r1c1, r1c2)", 3, -1, 3, lambda *ns: is_run(ns)),
    ("palindrome(r1c1:r1c5)", 5, 1, 2, lambda *ns: ns == ns[::-1]),
    ("between(r1c1:r1c4)", 4, 1, 4, lambda a, *ns: all((n - a) * (ns[2] - n) > 0 for n in ns[:2])),
    ("zipper(r1c1:r1c5)", 5, 1, 3, lambda a, b, c, d, e: a + e == b + d == c),
    ("zipper(r1c1:r1c4)", 4, 1, 3, lambda a, b, c, d: a + d == b + c),
    ("region_sum(r1c1:r1c4)\nregions\nA B B A", 4, 1, 3, lambda a, b, c, d: a == b + c == d),
    ("white(r1c2, r1c1)", 2, -2, 3, lambda a, b: abs(a - b) == 1),
    ("black(r1c1:r1c2)", 2, -4, 4, is_double),
    ("x(r1c1, r1c2)", 2, 1, 9, lambda a, b: a + b == 10),
    ("v(r1c1, r1c2)", 2, 1, 9, lambda a, b: a + b == 5),
    ("quad(r1c1:r1c4, 1, 3, 3)", 4, 1, 3, lambda *ns: 1 in ns and ns.count(3) > 1),
    ("sandwich(r1c1:r1c4) = 2", 4, -1, 2, lambda *ns: sandwich(ns, -1, 2) == 2),
    ("xsum(r1c1:r1c3) = 4", 3, -1, 4, lambda *ns: xsum(ns) == 4),
    ("visible(r1c1:r1c4) = 2", 4, 1, 3, lambda *ns: visible(ns) == 2),
]  # fmt: skip


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(("rule", "width", "low", "high", "holds"), MEANINGS)
def test_a_rule_and_its_denial_against_brute_force(rule, width, low, high, holds, engine):
    board = f"puzzle grid\nsize 1x{width}\nvalues {low}..{high}\n"
    board += "for every region: sum(region) > 0\n" * ("regions" in rule)
    every = list(product(range(low, high + 1), repeat=width))
    assert lines_that(board + rule, engine) == [ns for ns in every if holds(*ns)]
    assert lines_that(f"{board}not {rule}", engine) == [ns for ns in every if not holds(*ns)]


@pytest.fixture
def one_row(tmp_path):
    """A kind with a single row, which has each number once."""
    (tmp_path / "row.pl").write_text(
        ":- use_module(library(pyrules)).\n:- kind(row, row).\n"
        "row(P) --> { board(P, [Ts]), length(Ts, N) }, cells([Ts], 1..N, [Xs]),\n"
        '    rule("the row", distinct(Xs)), solution(Xs).\n'
    )
    return lambda text, engine: all_solutions(
        f'puzzle row\nuse "row.pl"\n{text}', engine, folder=tmp_path
    )


RIM = [
    ("sandwich", lambda line: sandwich(line, 1, len(line))),
    ("xsum", xsum),
    ("visible", visible),
]


@pytest.mark.parametrize("engine", ["kernel", "sat"])
@pytest.mark.parametrize(("name", "value"), RIM)
def test_rim_numbers_of_a_line_that_has_each_number_once(one_row, name, value, engine):
    for total in (0, 1, 3, 7, 15):
        expected = [list(ns) for ns in permutations(range(1, 6)) if value(ns[::-1]) == total]
        assert one_row(f"size 1x5\n{name}(r1c5:r1c1) = {total}", engine) == expected
    start = (4, 12, 7, 2, 9, 11, 3, 10)
    lines = [[*start, *rest] for rest in permutations((1, 5, 6, 8))]
    board = " ".join(map(str, start)) + " ." * 4
    for total in {value(lines[0][::-1]), value(lines[9][::-1])}:
        expected = [line for line in lines if value(line[::-1]) == total]
        assert one_row(f"{board}\n{name}(r1c12:r1c1) = {total}", engine) == expected


def test_a_sudokus_boxes_cut_a_line_and_its_regions_do_not():
    line = [(0, 1), (1, 1), (1, 2)]

    def sums(rows):
        stretches = groupby(line, lambda cell: (cell[0] // 2, cell[1] // 2))
        return {sum(rows[r][c] for r, c in cells) for _, cells in stretches}

    board = "puzzle sudoku\nregions\nA...\n....\n....\n....\n\nsum(A) > 0\n"
    expected = [rows for rows in all_solutions(board) if len(sums(rows)) == 1]
    assert all_solutions(board + "region_sum(r1c2:r2c2, r2c3)") == expected != []


def test_a_knights_move():
    pairs = [(0, 5), (2, 3)]
    expected = [ns for ns in product((1, 2), repeat=6) if all(ns[a] < ns[b] for a, b in pairs)]
    assert lines_that("puzzle grid\nsize 2x3\nvalues 1..2\nfor every knight: a < b") == expected


@pytest.mark.parametrize(
    ("rules", "marked", "other"),
    [
        (
            "all dots are given\nwhite(r1c2, r1c1)\nnot black(r1c1, r1c2)",
            lambda a, b: abs(a - b) == 1 and not is_double(a, b),
            lambda a, b: abs(a - b) != 1 and not is_double(a, b),
        ),
        (
            "- all xv are given\n- x(r1c1:r1c2) and not v(r1c2:r1c3)\n- r1c1 > 0",
            lambda a, b: a + b == 10,
            lambda a, b: a + b not in (5, 10),
        ),
    ],
)
def test_all_marks_are_given(rules, marked, other):
    expected = [(a, b, c) for a, b, c in product(range(1, 7), repeat=3) if marked(a, b)]
    found = lines_that(f"puzzle grid\nsize 1x3\nvalues 1..6\n{rules}")
    assert found == [(a, b, c) for a, b, c in expected if other(b, c)]


def test_a_dot_is_not_spare_where_all_are_given():
    text = "puzzle grid\nvalues 1..9\n3 4 9\nwhite(r1c1, r1c2)\n"
    for ending, spare in (("", [4]), ("all dots are given", [5])):
        redundant = pyrules.check(pyrules.loads(text + ending)).redundant
        assert [part.line for part in redundant if part.role == "clue"] == spare


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("puzzle numbers\nlet x, v, white, all in 1..4\nx < v < white\nall = white - x", 4),
        ("puzzle grid\nvalues 1..4\nregions\nx x v\n\nsum(x) = 3\nv(x) or sum(v) = 1", 2),
        ("puzzle cryptarithm\nX x (V + V) = XV + X", 0),
        ("X: white, black\nV: 1, 2\nV(white) = 1", 1),
    ],
)
def test_the_names_are_not_reserved(text, count):
    assert len(all_solutions(text)) == count


@pytest.mark.parametrize(
    ("rule", "column", "words"),
    [
        ("thermo(r1c1, r1c3)", 14, "does not touch"),
        ("thermo(r1c1:r1c2, r1c2:r1c3)", 13, "follows itself"),
        ("thermo(r1c1:r2c2, r3c3)", 13, "a block, and no line"),
        ("visible(r2c1:r1c3) = 2", 14, "a block, and no line"),
        ("thermo(r1c1)", 1, "as in thermo(r1c1:r1c3, r2c4)"),
        ("thermo(r1c1:r1c99999999999)", 13, "not a cell"),
        ("arrow(r1c1 + 1, r1c2)", 1, "as in arrow("),
        ("thermo r1c1 r1c2", 8, "thermo(...)"),
        ("termo(r1c1, r1c2)", 1, "thermo"),
        ("white(r1c1, r2c2)", 13, "shares no side"),
        ("x(r1c1:r1c3)", 1, "as in x(r1c1, r1c2)"),
        ("renban(r1c1, r1c2, r1c1)", 8, "twice"),
        ("between(r1c1, r1c2)", 1, "no cell lies between"),
        ("quad(r1c1:r2c2, 123)", 1, "commas"),
        ("quad(r1c1:r1c2, 1, 2, 3)", 1, "more numbers than cells"),
        ("sandwich(r1c1:r1c4)", 1, "compare it"),
        ("thermo(r1c1, r1c2) = 3", 1, "true or false"),
        ("all dot are given", 5, "dots or xv"),
        ("all dots are given\nwhite(r1c1, r1c2) or r1c1 = 1", 1, "unclear"),
    ],
)
def test_bad_arguments(rule, column, words):
    [error] = errors_of(f"puzzle sudoku\nsize 4\n{rule}")
    assert (error.line, error.column, words in error.message) == (3, column, True)


def printed(puzzle):
    texts = ElementTree.fromstring(pyrules.render(puzzle)).findall(".//{*}text")
    return " ".join(text.text for text in texts)


def test_each_rule_is_named_and_none_is_listed():
    text = (EXAMPLES / "variants.puz").read_text()
    words = printed(pyrules.loads(text + "for every knight a, b: b != a\nall xv are given"))
    names = "thermometer arrow Whisper Renban Palindrome Between Zipper Region white black"
    names += " Quadruple Sandwich X-sum Skyscrapers knight"
    assert [name for name in names.split() if name not in words] == []
    assert "Every possible V and X is given." in words
    assert "(" not in words and "!=" not in words


def test_what_cannot_be_drawn_is_listed():
    rules = ["not thermo(r1c1, r1c2)", "xsum(r1c2:r1c4) = 3", "visible(r1c1:r1c4) > 1"]
    drawn = "for every row: sandwich(row) = 5\nv(r1c1, r2c1) and v(r1c2, r2c2)"
    words = printed(pyrules.loads("\n".join(["puzzle sudoku\nsize 4", drawn, *rules])))
    assert words.endswith(" • ".join(["nearer ones.", *rules]) + " 5 5 5 5 V V")
    assert (words.count("("), words.split().count("5")) == (3, 4)


def test_steps_speak_of_what_is_drawn():
    rules = "thermo(r1c1:r1c3)\nthermo(r1c1:r3c1)\nsandwich(r4c1:r4c4) = 5\nv(r3c4, r3c3)"
    steps = pyrules.explain(pyrules.loads(f"puzzle sudoku\nsize 4\n{rules}")).steps
    story = " ".join(step.text for step in steps)
    assert "the thermometer from r1c1 to r3c1" in story
    assert "the sandwich sum at the left of row 4" in story
    assert "the V at r3c3-r3c4" in story
    assert "`" not in story


def test_a_long_line_is_one_step():
    puzzle = pyrules.loads("puzzle grid\nsize 1x9\nvalues 1..9\nvisible(r1c1:r1c9) = 9")
    [step] = pyrules.explain(puzzle).steps
    assert step.text.startswith("By the skyscraper clue at the left of row 1, r1c1 is 1")


OWN = ":- use_module(library(pyrules)).\n"


def test_a_users_predicate_hides_a_built_in_one_for_its_puzzle(tmp_path):
    (tmp_path / "r.pl").write_text(
        OWN + ":- predicate(x(pair), [family(mine)]).\nx(_, [A, B], A #= B) --> [].\n"
    )
    text = "puzzle grid\nsize 1x3\nvalues 4..5\nx(r1c1, r1c2)\n"
    own = all_solutions(text + 'all mine are given\nuse "r.pl"', folder=tmp_path)
    assert (own, all_solutions(text)) == ([[[4, 4, 5]], [[5, 5, 4]]], [[[5, 5, 4]], [[5, 5, 5]]])


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (":- function(f(row), []).", "row"),
        (":- function(f(cell), []).", "f/5 is not defined"),
        (":- function(f(cell), []). f(_, _, 1) --> { fail }.", "failed"),
        (":- function(f(cell), []). f(_, X, X #= 1) --> [].", "an expression"),
        (":- function(f(cell), []). f(_, X, X + _) --> [].", "declared"),
        (":- function(f(cell), []). f(_, 1, 1) --> [].", "unbound"),
        (":- function(f(cell), []). f(_, X, X) --> given(X, 1).", "only helper"),
    ],
)
def test_a_faulty_function_is_blamed(tmp_path, source, words):
    (tmp_path / "r.pl").write_text(OWN + source)
    error, *_ = errors_of('puzzle sudoku\nuse "r.pl"\nsize 4\nf(r1c1) = 1', folder=tmp_path)
    assert (error.file[-4:], error.line, words in error.message) == ("r.pl", 2, True)


STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
STEPS |= {"NE": (-1, 1), "SE": (1, 1), "SW": (1, -1), "NW": (-1, -1)}


@pytest.mark.parametrize("variant", ["diagonal", "circular", "diagonal, circular"])
def test_arrows_against_brute_force(variant):
    height, width, dice = 4, 5, random.Random(variant)
    cells = list(product(range(height), range(width)))

    def reached(cell, way):
        down, across = STEPS[way]
        line = [(cell[0] + n * down, cell[1] + n * across) for n in range(1, 6)]
        if "circular" not in variant:
            return [other for other in line if other in cells]
        side = min(length for length, step in ((height, down), (width, across)) if step)
        return [(r % height, c % width) for r, c in line[: (side - 1) // 2]]

    def board(arrows):
        hits = [other for cell, way in arrows.items() for other in reached(cell, way)]
        return [
            [arrows.get((r, c), hits.count((r, c))) for c in range(width)] for r in range(height)
        ]

    def blanked(rows):
        return "\n".join(" ".join("." if n in STEPS else str(n) for n in row) for row in rows)

    ways = list(STEPS)[: 8 if "diagonal" in variant else 4]
    for _ in range(4):
        places = dice.sample(cells, 3)
        choices = [[way for way in ways if reached(cell, way)] for cell in places]
        boards = [board(dict(zip(places, own, strict=True))) for own in product(*choices)]
        puzzle = blanked(dice.choice(boards))
        found = all_solutions(f"puzzle arrows\nvariant {variant}\n{puzzle}")
        assert sorted(found) == sorted(rows for rows in boards if blanked(rows) == puzzle)


def test_diagonal_arrows_are_read_and_drawn(cli, tmp_path):
    (tmp_path / "p.puz").write_text("puzzle arrows\nvariant diagonal\n. 0\n↗ 1", encoding="utf-8")
    assert cli("solve", "p.puz").out.startswith("There is no solution")
    (tmp_path / "p.puz").write_text("puzzle arrows\nvariant diagonal\n. 1\n↗ 1", encoding="utf-8")
    shown = cli("solve", "p.puz").out
    assert shown.startswith("↘ 1\n↗ 1\n")
    assert cli("verify", "p.puz", "-", stdin=shown).status == 0


@pytest.mark.parametrize(
    ("text", "location", "words"),
    [
        ("variant circular, round\n1 .", (2, 19), "diagonal"),
        ("variant circular\nNE 1", (3, 1), "NE"),
    ],
)
def test_bad_variants_of_arrows(text, location, words):
    [error] = errors_of(f"puzzle arrows\n{text}")
    assert ((error.line, error.column), words in error.message) == (location, True)
