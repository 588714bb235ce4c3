"""What users stored with an earlier release opens, and gives the results that it gave then."""

import json
import shutil

from conftest import ROOT

FORMAT_1 = ROOT / "tests" / "released" / "format-1"


def test_format_1_gives_the_same_results(cli, tmp_path):
    shutil.copytree(FORMAT_1, tmp_path, dirs_exist_ok=True)
    records = cli("solve", "allotment.puz", "set.jsonl", "--all", "--json").records
    stored = list(map(json.loads, (FORMAT_1 / "results.jsonl").read_text("utf-8").splitlines()))
    assert len(records) == len(stored) == 11
    for now, then in zip(records, stored, strict=True):
        assert now.keys() >= then.keys()
        for key in ("format", "kind", "title", "status", "count", "answers"):
            assert now[key] == then[key]
        assert sorted(map(json.dumps, now["solutions"])) == sorted(
            map(json.dumps, then["solutions"])
        )


def test_a_line_is_judged_by_its_answer_whatever_else_it_has(cli, tmp_path):
    puzzle = {"text": "puzzle numbers\nlet a, b in 1..3\na + 2 = b"}
    right, wrong = {"a": 1, "b": 3}, {"a": 2, "b": 3}
    answers = [
        {"answer": right, "response": "I worked it out."},
        {"answer": "a = 1, b = 3", "solution": "Subtract 2."},
        {"answer": wrong, "output": json.dumps(right)},
        {"answer": None, "solution": right},
    ]
    for name, lines in (("set", [puzzle] * len(answers)), ("answers", answers)):
        (tmp_path / f"{name}.jsonl").write_text("\n".join(map(json.dumps, lines)))
    records = cli("verify", "set.jsonl", "answers.jsonl", "--json").records
    assert [record["correct"] for record in records] == [True, True, False, False]
    assert [len(record["warnings"]) for record in records] == [1, 0, 1, 0]
