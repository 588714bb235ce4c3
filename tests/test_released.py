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
