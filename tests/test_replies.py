"""The final answer in a language model's reply."""

import json
from functools import cache

import pytest
from conftest import EXAMPLES

import pyrules

ROW = "Name: Ada, Bo\nPet: hen, apple snail\nAda lives in the first house.\nBo keeps the hen.\n"
WHO, WHERE = ROW + "Who keeps the hen?", ROW + "In which house does Bo live?"
WHICH = ROW + "Which of the following is true?\n(A) Ada keeps the hen.\n(B) Bo keeps the hen."
WHETHER = ROW + "Does Ada keep the hen?"
SUDOKU = "puzzle sudoku\n123.\n3.12\n.143\n43.1"
SUM = "puzzle cryptarithm\nTO + GO = OUT"
QUEENS = "puzzle queens\nsize 4\nq1 = 2"

TABLE = "| # | Name | Pet |\n|-|-|-|\n| 1 | Ada | apple snail |\n| 2 | Bo | hen |"
OTHER_TABLE = "| # | Name | Pet |\n|-|-|-|\n| 1 | Ada | hen |\n| 2 | Bo | apple snail |"
HOUSES = {"House 2": {"Name": "Bo", "Pet": "hen"}, "House 1": {"Name": "Ada", "Pet": "apple snail"}}
PAIRS = [
    (WHO, TABLE, OTHER_TABLE),
    (
        WHO,
        "House 1: Ada, apple snail\nHouse 2: Bo, hen",
        "House 1: Ada, hen\nHouse 2: Bo, apple snail",
    ),
    (SUDOKU, "1234\n3412\n2143\n4321", "1234\n3412\n2143\n4312"),
    (SUM, '{"T": 2, "O": 1, "G": 8, "U": 0}', '{"T": 2, "O": 1, "G": 7, "U": 0}'),
]
loaded = cache(pyrules.loads)


def mark(puzzle, reply):
    verdict = pyrules.verify(loaded(puzzle), reply)
    return "right" if verdict.correct else "wrong" if verdict.readable else "unreadable"


@pytest.mark.parametrize(
    "style",
    [
        "Clue 1 leaves 2 ways.\n\n```\n{final}\n```\nI found no conflicts in any row or column.",
        "<think>\n{draft}\n</think>\n{final}",
        "{draft}\n</think>\nHere it is:\n{final}",
        "{draft}\n<answer>{final}</answer> Let me know if it is wrong.",
        "First attempt:\n{draft}\nThat fails. Corrected:\n{final}\n\nEvery rule holds.",
    ],
)
def test_the_final_answer_is_judged_and_no_draft(style):
    for puzzle, right, wrong in PAIRS:
        assert mark(puzzle, style.format(final=right, draft=wrong)) == "right"
        assert mark(puzzle, style.format(final=wrong, draft=right)) == "wrong"


@pytest.mark.parametrize(
    "style",
    [
        "<think>\n{right}\n</think>\nI give up.",
        "<think>\n{right}",
        "{wrong}\n\n{right}",
        "{wrong}\nAlternatively:\n{right}",
        "Solution A:\n{wrong}\nSolution B:\n{right}",
        "<answer>{wrong}</answer> or <answer>{right}</answer>",
        "{right}\nWait, that cannot be right.",
        "{right}\nIn the end r1c1 goes where Ada was.",
        "{right}\nThis doesn't agree with clue 5.",
        "Suppose we had:\n{right}",
        "{right}\n<answer>unknown</answer>",
    ],
)
def test_a_hedge_or_a_draft_is_unreadable(style):
    for puzzle, right, wrong in PAIRS:
        assert mark(puzzle, style.format(right=right, wrong=wrong)) == "unreadable"


@pytest.mark.parametrize(
    ("puzzle", "reply", "expected"),
    [
        (WHO, json.dumps({"reasoning": "Ada is wrong.", "solution": HOUSES}), "right"),
        (WHO, {"solution": HOUSES, "answer": "Bo"}, "right"),
        (WHO, {"solution": HOUSES, "answer": "Ada"}, "wrong"),
        (WHO, {"solution": HOUSES, "answer": ""}, "unreadable"),
        (
            WHO,
            "Bo is in the second house with the hen. Ada has the apple snail, in house 1.",
            "right",
        ),
        (WHO, f"{TABLE}\nAll clues hold, so Ada keeps the hen.", "wrong"),
        (WHO, f"{OTHER_TABLE}\nThe answer is Bo.", "wrong"),
        (WHO, "Ada cannot. So **Bo** keeps the hen.", "right"),
        (WHO, "$\\boxed{\\text{Ada}}$", "wrong"),
        (WHO, "Bo keeps the apple snail.", "unreadable"),
        (WHO, "The answer is not Bo.", "unreadable"),
        (WHO, "The answer is Bo. Or maybe Ada.", "unreadable"),
        (WHO, "The answer is Ada. The answer is Bo.", "unreadable"),
        (WHO, "I doubt that Bo keeps the hen.", "unreadable"),
        (WHO, "Final answer: Ada\nFinal answer: Bo", "unreadable"),
        (WHO, f"Short answer: Ada.\n\nIn full:\n{TABLE}", "wrong"),
        (WHERE, "Bo lives in the second house.", "right"),
        (WHERE, "By clue 2.", "unreadable"),
        (WHICH, "The answer is (B) Bo keeps the hen.", "right"),
        (WHICH, "A", "wrong"),
        (WHICH, "(B) Ada keeps the hen.", "unreadable"),
        (WHETHER, "No, she does not.", "right"),
        (WHETHER, {"answer": True}, "wrong"),
        (WHETHER, "No idea.", "unreadable"),
        (WHO, "Is it Bo", "unreadable"),
        (SUDOKU, "1234\n3412\n2143\n4321\nAnd next:\n1234\n3412\n2143\n43..", "wrong"),
        (SUM, "  21\n+ 81\n----\n 102", "right"),
        (SUM, "So we get T=2, O=1, G=8 and U=0, which works.", "right"),
        (QUEENS, "At (1,2), (2,4), (3,1), (4,3).\nThe columns used are 1, 2, 3, 4.", "right"),
        (SUDOKU, "[[" * 5000, "unreadable"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_reply_is_marked(puzzle, reply, expected):
    assert mark(puzzle, reply) == expected


@pytest.mark.parametrize(
    ("by", "rows"),
    [
        ("size", ["2x2 2 1 0 1 50.0%", "4x4 1 0 1 0 0.0%"]),
        ("grade", ["easy 2 0 1 1 0.0%", "hard 1 1 0 0 100.0%"]),
        ("kind", ["logic-grid 2 1 0 1 50.0%", "sudoku 1 0 1 0 0.0%"]),
    ],
)
def test_totals_are_split(cli, tmp_path, by, rows):
    records = [{"text": WHO, "grade": "hard"}, {"text": WHO}, {"text": SUDOKU}]
    replies = [
        {"reply": "Bo"},
        {"solution": HOUSES, "answer": "Bo", "response": "Pass."},
        PAIRS[2][2],
    ]
    for name, lines in (("set", records), ("replies", replies)):
        (tmp_path / f"{name}.jsonl").write_text("\n".join(map(json.dumps, lines)))
    ran = cli("verify", "set.jsonl", "replies.jsonl", "--by", by, "--json")
    assert [" ".join(line.split()) for line in ran.err.splitlines()[2:4]] == rows
    assert [record["readable"] for record in ran.records] == [True, False, True]


@pytest.mark.parametrize("name", ["seating", "whodunit", "liars"])
def test_all_that_solve_prints_is_a_right_reply(cli, name):
    shown = cli("solve", str(EXAMPLES / f"{name}.puz")).out
    assert pyrules.verify(pyrules.load(EXAMPLES / f"{name}.puz"), shown).correct


def test_replies_are_matched_by_id_and_a_task_is_no_reply(cli, tmp_path):
    made = cli("generate", "sudoku", "--size", 4, "--count", 3, "--seed", 1, "--prompt", "--json")
    (tmp_path / "tasks.jsonl").write_text(made.out)
    replies = [{"id": task["id"], "reply": str(task["solution"])} for task in made.records]
    (tmp_path / "replies.jsonl").write_text("\n".join(map(json.dumps, [replies[2], replies[0]])))
    marked = cli("verify", "tasks.jsonl", "replies.jsonl", "--json").records
    assert [record["correct"] for record in marked] == [True, False, True]
    assert 'no "reply"' in cli("verify", "tasks.jsonl", "tasks.jsonl").err
