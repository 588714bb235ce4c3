"""One budget of time for each puzzle. The clock is moved by hand, so nothing here is timed."""

import itertools
import json
import time
from types import SimpleNamespace

import pytest
from conftest import EXAMPLES
from test_api import HUGE

import pyrules
from pyrules import _deadline
from pyrules._bridge import runtime
from pyrules._cli import batch, main, pages, solve
from pyrules._drawing import figures
from pyrules._services.narration import Narrator
from pyrules._syntax import ledger

EINSTEIN = str(EXAMPLES / "einstein.puz")


@pytest.fixture
def slowed(monkeypatch):
    """Make a function seem to take so many seconds."""
    skipped = []
    clock = SimpleNamespace(monotonic=lambda: time.monotonic() + sum(skipped))
    monkeypatch.setattr(_deadline, "time", clock)

    def slow(owner, name, seconds):
        usual = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: skipped.append(seconds) or usual(*given))

    return slow


@pytest.fixture
def allowed(monkeypatch):
    """The seconds that each request to Prolog is given, in hundreds."""
    seconds, usual = [], runtime.call

    def call(request, receive):
        if request["service"] != "declarations":
            seconds.append(round(request["seconds"] / 100))
        usual(request, receive)

    monkeypatch.setattr(runtime, "call", call)
    return seconds


def test_an_explanation_ends_when_wording_it_has_spent_the_time(slowed):
    puzzle = pyrules.load(EINSTEIN)
    slowed(Narrator, "step", 40)
    explanation = pyrules.explain(puzzle, timeout=100)
    assert (explanation.complete, explanation.grade) == (False, None)
    assert 1 <= len(explanation.steps) <= 3


def test_an_explanation_that_is_cut_short_exits_3(slowed):
    slowed(Narrator, "step", 40)
    assert main.run(["explain", EINSTEIN, "--timeout", "100"]) == 3
    assert main.run(["grade", EINSTEIN, "--timeout", "100"]) == 3


def test_reading_english_is_within_the_time(monkeypatch):
    ticks = itertools.count(step=40)
    monkeypatch.setattr(
        ledger, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + next(ticks))
    )
    assert main.run(["solve", EINSTEIN, "--timeout", "100"]) == 3


def test_reading_and_every_later_stage_share_one_budget(slowed, allowed):
    pyrules.load(EINSTEIN)
    slowed(batch, "read_puzzle", 300)
    slowed(runtime, "call", 200)
    assert main.run(["hint", EINSTEIN, EINSTEIN, "--timeout", "1000"]) == 0
    assert allowed == [7, 5, 7, 5]


def test_reading_counts_towards_drawing(slowed, allowed, tmp_path):
    slowed(pages, "read_puzzle", 300)
    slowed(figures, "layers", 200)
    out = str(tmp_path / "out.svg")
    assert main.run(["render", EINSTEIN, "--solution", "-o", out, "--timeout", "1000"]) == 0
    assert allowed == [7, 5]


@pytest.mark.parametrize("form", ["svg", "pdf", "html"])
def test_drawing_stops_when_the_time_is_spent(slowed, form):
    slowed(figures, "_shapes", 10)
    with pytest.raises(pyrules.LimitError, match="while drawing"):
        pyrules.render(pyrules.load(EINSTEIN), form)


def test_solutions_are_laid_out_while_the_clock_runs(monkeypatch, tmp_path, capfd):
    (tmp_path / "huge.puz").write_text(HUGE)
    searching, during, usual = [], [], runtime._receive_all

    def _receive_all(findings):
        searching.append(not any(finding[1] == "stopped" for finding in findings))
        usual(findings)

    monkeypatch.setattr(runtime, "_receive_all", _receive_all)
    monkeypatch.setattr(solve.Display, "lines", lambda *_: during.append(searching[-1]) or ["x"])
    main.run(["solve", str(tmp_path / "huge.puz"), "--all", "--timeout", "1"])
    assert f"after {len(during):,} solutions" in capfd.readouterr().out
    assert during[0]


def test_findings_keep_their_order_across_many_handovers():
    puzzle = pyrules.loads("puzzle numbers\nlet a, b in 1..100")
    result = pyrules.solve(puzzle, limit=None)
    assert len({json.dumps(solution) for solution in result.solutions}) == result.count == 10_000
    assert result.solutions[:50] == pyrules.solve(puzzle, limit=50).solutions
