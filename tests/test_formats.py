"""Files as people and other programs write them."""

import json
import unicodedata

import pytest
from conftest import all_solutions, errors_of

import pyrules

RIDDLE = """puzzle logic-grid "Crèche"
Name: Léa, D'Arcy, Noël
Toy: kite, yo-yo, 4x4 truck

1. Léa is in the last seat.
2. D'Arcy doesn't have the kite.
3. The yo-yo is directly left of Noël, who has the 4x4 truck.
"""
SEATED = [("D'Arcy", "yo-yo"), ("Noël", "4x4 truck"), ("Léa", "kite")]
SUDOKU = [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]
LINE = "".join(str((3 * (r % 3) + r // 3 + c) % 9 + 1) for r in range(9) for c in range(9))


def saved(tmp_path, data, name="p.puz"):
    (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return [pyrules.solve(puzzle).solutions for puzzle in pyrules.load_all(tmp_path / name)]


@pytest.mark.parametrize(
    "data",
    [
        *(RIDDLE.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        RIDDLE.replace("\n", "\r\n"),
        RIDDLE.replace("\n", "\r"),
        RIDDLE.replace("n't", "n’t").replace('"C', "“C").replace('e"', "e”"),
        RIDDLE.replace(" ", "\u00a0"),
        unicodedata.normalize("NFD", RIDDLE),
        RIDDLE.replace("1.", "•").replace("2.", "-").replace("3.", "Clue 3:"),
        RIDDLE.replace("directly ", "directly\n   ").replace(".\n", "\n"),
        RIDDLE.replace(", N", " and N", 1).replace("kite, yo-yo,", "`kite`; yo-yo;"),
        RIDDLE.replace("\n\n", "\n\n## Clues:\n").replace("seat.", "seat. # for now"),
        RIDDLE.replace(
            "Name", "Use the clues: nobody swaps toys, not even for a single minute.\nName"
        ),
    ],
    ids=range(14),
)
def test_a_riddle_however_it_is_saved(tmp_path, data):
    [[solution]] = saved(tmp_path, data)
    assert [tuple(entity.values()) for entity in solution] == SEATED


@pytest.mark.parametrize(
    "board",
    [
        "1 . . 4\n. 4 1 .\n2 . . 3\n. 3 2 .",
        "1004\n0410\n2003\n0320",
        "1,,,4\n,4,1,\n2,,,3\n,3,2,",
        "1\t\t\t4\n\t4\t1\t\n2\t\t\t3\n\t3\t2\t",
        "+--+--+\n|1_|_4|\n|_4|1_|\n+--+--+\n|2_|_3|\n|_3|2_|\n+--+--+",
        "| 1 |   |   | 4 |\n|-|-|-|-|\n|   | 4 | 1 |   |\n| 2 |   |   | 3 |\n|   | 3 | 2 |   |",
        "1..4.41.2..3.32.",
    ],
)
def test_a_board_however_it_is_typed(board):
    assert all_solutions(f"puzzle sudoku\n{board}") == [SUDOKU]


def test_sudoku_lines(tmp_path):
    found = saved(tmp_path, f"{'.' * 9}{LINE[9:]}\n\n{LINE[:-3]}000\n", "two.sdm")
    assert ["".join(str(n) for row in rows for n in row) for [rows] in found] == [LINE, LINE]
    assert errors_of(f"{LINE}\n{LINE[1:]}")[0].line == 2


def test_non_file(tmp_path):
    text = (
        'title "Gate"\n"width" 3\nheight 3\nmood calm\n\nrows\n3\n\n1,1\n\ncolumns\n1,1\n1\n1,1\n'
    )
    assert saved(tmp_path, text, "gate.non") == [(["###", "...", "#.#"],)]
    assert errors_of(text.replace("\n1\n", "\n4\n"))[0].line == 13
    assert "colour" in errors_of(text.replace("\n3\n", "\n3a\n"))[0].message


def test_arrows_as_json(tmp_path):
    text = json.dumps({"seed": 1, "puzzle": [["2", "."], [".", "0"]]}, indent=1)
    assert saved(tmp_path, text, "a.json") == [([[2, "W"], ["N", 0]],)]


def test_a_pack_leaves_its_answers_out(tmp_path):
    one = "=====\n.:: Puzzle 1 ::.\nA: p, q\nB: r, s\n1. A:p == B:s\n\n.:: Answer ::.\n| p | q |\n"
    assert saved(tmp_path, one * 2) == [([{"A": "p", "B": "s"}, {"A": "q", "B": "r"}],)] * 2


def test_a_crossword_is_named(tmp_path):
    with pytest.raises(pyrules.InvalidPuzzleError, match="crossword"):
        saved(tmp_path, b"\x01\x02ACROSS&DOWN\0")


def test_values_stay_text():
    awkward = ["'). halt. %", 'say "hi", then', "[_|_]"]
    text = 'A: "\'). halt. %", "say ""hi"", then", [_|_]\nB: x, y, z\nA:[_|_] == z'
    puzzle = pyrules.loads(text)
    assert [entity["A"] for entity in pyrules.solve(puzzle).solutions[0]] == awkward


def test_a_nonogram_from_the_command_line(cli):
    assert cli("solve", "--rows", "2|1", "--cols", "2|1").out.startswith("████\n██.\n")
