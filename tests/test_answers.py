"""Answers to `verify`, as people, spreadsheets and programs write them."""

import pytest

import pyrules
from pyrules._services.answers import assigned
from pyrules._services.judging import layout_of

STALLS = """Name: Ola, Pim, Quinn
Rent: $20, $25, $1,000
Ola == $25
Pim == $1,000
position(Pim) = 1
position(Ola) = 2"""
NUMBERS = "puzzle numbers\nlet a, b in -5..2000\na = -1\nb = 1200"
SUM = "puzzle cryptarithm\nTO + GO = OUT"
SUDOKU = "puzzle sudoku\n1..4\n.41.\n2..3\n.32."
MATHS = "puzzle maths\n0 14 10 35\n14 . . .\n15 . . .\n28 . 1 ."
QUEENS = "puzzle queens\nsize 4\nq1 = 2"
PICTURE = "puzzle nonogram\nrows 2|1\ncolumns 2|1"
SIGNED = "puzzle grid\nvalues -2..2\n-1 #\n2 0"


@pytest.mark.parametrize(
    ("puzzle", "answer"),
    [
        (STALLS, "Name,Rent\nPim,1000\nOla,25.0\nQuinn,$20.00"),
        (STALLS, ',Name,Rent\n0,Pim,"$1,000"\n1,Ola,$25\n2,Quinn,$20'),
        (STALLS, "Score,Name,Rent\n3,Pim,1000\n1,Ola,25\n2,Quinn,20\nTotal,,1045"),
        (STALLS, "Results,,\n,,\nname ,RENT,\nPim,1000,,\nOla,25,\nQuinn,20\n,,"),
        (STALLS, "id;Name;Rent;House\n1;Ola;25;2nd\n2;Quinn;20;House 3\n3;Pim;1000;1.0"),
        (STALLS, "Stall\tName\tRent\n2\tOla\t25\n3\tQuinn\t20\n1\tPim\t1000"),
        (STALLS, "    Name  Rent\n0    Pim  1000\n1    Ola    25\n2  Quinn    20"),
        (STALLS, "| | 2 | 1 | 3 |\n| Name | Ola | Pim | Quinn |\n| Rent | 25 | 1000 | 20 |"),
        (STALLS, "Name,Pim,Ola,Quinn,\nRent,1000,25,20"),
        (STALLS, "Pim 1000\nOla 25\nQuinn 20"),
        (STALLS, [{"Name": n, "Rent": r} for n, r in [("Pim", 1e3), ("Ola", 25), ("Quinn", 20)]]),
        (NUMBERS, "a = −1, b = 1,200,"),
        (NUMBERS, "So:\n- a: -1.0\n- b: 1200."),
        (NUMBERS, "a=-1 b=1200 # checked\na + b = 1199"),
        (NUMBERS, "name,value\na,-1\nb,1200"),
        (NUMBERS, ",a,b,score\n0,-1,1200,7"),
        (NUMBERS, '```json\n{"answer": {"A": "−1", "b": 1200.0}}\n```'),
        (NUMBERS, "score,value,name\n5,-1,a\n5,1 200,b"),
        (NUMBERS, "{'a': -1, 'b': 1.2e+03,}"),
        ("puzzle grid\nvalues 1..2000\n1200 1 2", '"1,200",1,2'),
        (SUM, "21 + 81 = 102"),
        (SUM, "TO = 21, GO = 81, OUT = 102"),
        (SUDOKU, "1,2,3,4,\n3,4,1,2,\n2,1,4,3,\n4,3,2,1\n,,,,"),
        (SUDOKU, "1,2,3,4\n1,2,3,4\n3,4,1,2\n2,1,4,3\n4,3,2,1"),
        (SUDOKU, ",0,1,2,3\n0,1.0,2,3,4\n1,3,4,1,2\n2,2,1,4,3\n3,4,3,2,1.0"),
        (SUDOKU, "row,c1,c2,c3,c4,score\n1,1,2,3,4,9\n2,3,4,1,2,9\n3,2,1,4,3,9\n4,4,3,2,1,9"),
        (SUDOKU, "Done\n  A B C D\n1 1 2 3 4\n2 3 4 1 2\n3 2 1 4 3\n4 4 3 2 1"),
        (SUDOKU, "Row 1: 1234\nRow 2: 3412\nRow 3: 2143\nRow 4: 4321"),
        (SUDOKU, "[\n [1, 2, 3, 4],\n [3, 4, 1, 2],\n [2, 1, 4, 3],\n [4, 3, 2, 1],\n]"),
        (SUDOKU, "c2,c1,c3,c4\n2,1,3,4\n4,3,1,2\n1,2,4,3\n3,4,2,1"),
        (SUDOKU, "1234341221434321"),
        (MATHS, "0 14 10 35\n14 7 2 1\n15 3 7 5\n28 4 1 7"),
        (MATHS, [[0, 14, 10, 35], [14, 7, 2, 1], [15, 3, 7, 5], [28, 4, 1, 7]]),
        (QUEENS, "2, 4, 1, 3,"),
        (QUEENS, "row,column\n1,2\n2,4\n3,1\n4,3"),
        (QUEENS, "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0"),
        (PICTURE, "# #\n# ."),
        (PICTURE, "1,1\n1,0"),
        (SIGNED, "−1 #\n2.0 0"),
    ],
)
def test_a_right_answer_passes(puzzle, answer):
    verdict = pyrules.verify(pyrules.loads(puzzle), answer)
    assert (verdict.faults, verdict.correct) == ((), True)


@pytest.mark.parametrize(
    ("puzzle", "answer", "words"),
    [
        (NUMBERS, "a = 2\nb = 1200\na = -1", "a is given twice"),
        (NUMBERS, "a = -1, A = 2, b = 1200", "a is given twice"),
        (NUMBERS, '{"a": 2, "b": 1200, "a": -1}', "a is given twice"),
        (NUMBERS, {"A": 2, "b": 1200, "a": -1}, "a is given twice"),
        (NUMBERS, "a,b\n2,1200\n-1,1200", "a is given twice"),
        (NUMBERS, "a = -1.5\nb = 1200", "a cannot be -1.5"),
        (NUMBERS, "a = -1 or 2\nb = 1200\na = -1", "a cannot be -1 or 2"),
        (NUMBERS, {"a": True, "b": 1200}, "a cannot be True"),
        (SUM, "21 + 83 = 102", "O is given twice"),
        (STALLS, "Name,Rent,Rent\nPim,20,1000\nOla,25,25\nQuinn,1000,20", "given twice"),
        (STALLS, "Name,Rent\nPim,1000\nOla,25\nQuinn,20\nOla,20", "cannot be 4"),
        (STALLS, "Name,Rent\nPim,1000\nOla,€25\nQuinn,20", "not a value of Rent"),
        (STALLS, "Name,Rent\nPim,$1,000\nOla,25\nQuinn,20", "put quotes round"),
        (STALLS, "Name\nPim\nOla\nQuinn", "headings Name, Rent"),
        (SUDOKU, "1,2,3,4,7\n3,4,1,2,7\n2,1,4,3,7\n4,3,2,1,7", "it is 4x5"),
        (SUDOKU, "1,2,3,4\n3,about 4,1,2\n2,1,4,3\n4,3,2,1", "r2c2 cannot be ABOUT 4"),
        (SUDOKU, "#REF!,2,3,4\n3,4,1,2\n2,1,4,3\n4,3,2,1", "r1c1 cannot be #REF!"),
        (STALLS, '[{"Name": "Pim"', "not valid JSON"),
        (SUDOKU, "4321\n1234\n3412\n2143\n4321", "it is 5x4"),
    ],
)
def test_a_faulty_answer_is_told_why(puzzle, answer, words):
    verdict = pyrules.verify(pyrules.loads(puzzle), answer)
    assert (verdict.correct, words in "; ".join(verdict.faults)) == (False, True), verdict.faults


def test_a_column_of_positions_outranks_the_order_of_the_rows():
    verdict = pyrules.verify(pyrules.loads(STALLS), "#,Name,Rent\n2,Pim,1000\n1,Ola,25\n3,Quinn,20")
    assert [part.line for part in verdict.broken] == [5, 6]


def test_no_note_is_lost_beside_a_value():
    assert pyrules.hint(pyrules.loads(SUM), "O = 1\nT > 2").mistakes == ("T > 2",)


def test_notes_that_name_the_categories_are_no_table():
    puzzle = pyrules.loads("Name: Ann, Bob\nPet: cat, dog\nAnn keeps the cat.")
    notes = "# Name or pet first?\nSo Ann keeps dog."
    assert assigned(layout_of(puzzle, None), notes)[0] == {}


def test_a_key_given_twice_is_wrong_in_a_set_of_answers_too(cli, tmp_path):
    (tmp_path / "set.puz").write_text(f"{NUMBERS}\n{NUMBERS}\n")
    (tmp_path / "answers.jsonl").write_text('{"a": -1, "b": 1200}\n{"a": 2, "a": -1, "b": 1200}\n')
    ran = cli("verify", "set.puz", "answers.jsonl", "--json")
    assert [record["correct"] for record in ran.records] == [True, False]
