"""Each plunit test is a case here."""

import re

import pytest
from conftest import ROOT

CASES = [
    pytest.param(path, name, id=f"{path.stem}:{name}")
    for path in sorted((ROOT / "tests" / "prolog").glob("*.plt"))
    for name in re.findall(r"^test\((\w+)", path.read_text(), re.MULTILINE)
]


@pytest.mark.parametrize(("path", "name"), CASES)
def test_plunit(prolog, path, name):
    prolog.query_once("ensure_loaded(File)", {"File": str(path)})
    goal = "once(current_test(Unit, Name, _, _, _)), run_tests(Unit:Name)"
    assert prolog.query_once(goal, {"Unit": path.stem, "Name": name})["truth"]
