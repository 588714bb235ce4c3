"""Output never harms an input, is written whole, and is resumed only by the run that began it."""

import json
import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import EXAMPLES

from pyrules._cli import main

SUMS = "".join(f"puzzle numbers\nlet a in 1..9\na = {n}\n" for n in (1, 2, 3, 4))
FILES = {
    "sums.puz": SUMS,
    "answers.jsonl": "".join(f'{{"a": {n}}}\n' for n in (9, 2, 3, 4)),
    "rules.pl": ":- use_module(library(pyrules)).\n",
    "late.puz": SUMS + 'puzzle numbers\nuse "rules.pl"\nlet a in 1..1\n',
    "theme.puz": "Cup: red, blue\nSaucer: plain, striped\n",
    "notes.txt": "a = 1\n",
    "sums.svg": SUMS,
}
TO_FILE = ["--json", "-o", "out.jsonl"]


@pytest.fixture
def run(tmp_path, monkeypatch, capfd):
    """Run a command in this process, among the files above; return its status and messages."""
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text)
    return lambda line, *more: (main.run([*line.split(), *more]), capfd.readouterr().err)


def untouched():
    return {name: Path(name).read_text() for name in FILES} == FILES


@pytest.mark.parametrize(
    "line",
    [
        "solve sums.puz -o sums.puz",
        "solve theme.puz sums.puz -o ./sums.puz --resume",
        "check sums.puz -o soft",
        "grade hard -o sums.puz",
        "solve sums.puz new.jsonl -o new.jsonl",
        "verify sums.puz answers.jsonl -o answers.jsonl",
        "verify sums.puz answers.jsonl -o sums.puz",
        "hint sums.puz --progress notes.txt -o notes.txt",
        "explain sums.puz --rules rules.pl -o rules.pl",
        "prolog late.puz -o rules.pl",
        "generate logic-grid --theme theme.puz -o theme.puz",
        "generate cryptarithm --words notes.txt -o notes.txt",
        "generate nonogram --picture notes.txt -o notes.txt",
        "generate queens --rules rules.pl -o rules.pl",
        "render sums.svg -o sums.svg",
        "play late.puz --number 5 -o rules.pl",
    ],
)
def test_an_input_is_refused_as_the_output(run, line):
    os.symlink("sums.puz", "soft")
    os.link("sums.puz", "hard")
    status, message = run(line, "--json", "--force")
    assert (status, "is the same file as" in message, untouched()) == (2, True, True)


@pytest.mark.parametrize(
    "line",
    [
        "$P solve - --json -o sums.puz --force < sums.puz",
        "$P solve sums.puz --json >> sums.puz",
        "cat late.puz | $P prolog - -o rules.pl --force",
    ],
)
def test_redirection_does_not_hide_an_input(run, line):
    environment = os.environ | {"P": f"{sys.executable} -m pyrules"}
    done = subprocess.run(line, shell=True, env=environment, capture_output=True, timeout=60)
    assert (done.returncode, b"is the same file as" in done.stderr, untouched()) == (2, True, True)


def test_a_pipe_is_read_whole_before_a_file_is_replaced(run, cli):
    Path("out.jsonl").write_text("old")
    assert cli("solve", "-", *TO_FILE, "--force", stdin=SUMS).status == 0
    assert [record["solutions"] for record in written()] == [[{"a": n}] for n in (1, 2, 3, 4)]


def written():
    return [json.loads(line) for line in Path("out.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("is_redirected", [False, True])
def test_a_full_disk_leaves_whole_lines(run, is_redirected):
    command = [sys.executable, "-m", "pyrules", "solve", "sums.puz", "--json"]
    with open("out.jsonl" if is_redirected else os.devnull, "w") as out:
        done = subprocess.run(
            command + ["-o", "out.jsonl"] * (not is_redirected),
            stdout=out,
            stderr=subprocess.PIPE,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1100, 1100)),
        )
    assert (done.returncode, b"cannot be written" in done.stderr, len(written())) == (2, True, 2)
    assert run("solve sums.puz --resume", *TO_FILE) == (0, "")
    assert [record["solutions"] for record in written()] == [[{"a": n}] for n in (1, 2, 3, 4)]


def interrupted(run, line, unstamped=False):
    """Leave two lines and a part of the third, and return them."""
    run(line, *TO_FILE)
    dropped = ("job", "guesses", "stopped") if unstamped else ()
    lines = [json.dumps({k: v for k, v in r.items() if k not in dropped}) for r in written()]
    text = f"{lines[0]}\n{lines[1]}\n{lines[2][:30]}"
    Path("out.jsonl").write_text(text)
    return text


QUEENS = "generate queens --size 6 --seed 5 --count 3"


@pytest.mark.parametrize("unstamped", [False, True], ids=["stamped", "earlier version"])
@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        ("solve sums.puz", "check sums.puz", "`pyrules solve`"),
        ("solve sums.puz", "solve sums.puz --first", "other options"),
        ("solve sums.puz", "solve theme.puz sums.puz", "file sums.puz, where this run has theme"),
        ("solve sums.puz", QUEENS, "`pyrules solve`"),
        (QUEENS, QUEENS.replace("queens", "sudoku"), "kind queens"),
        (QUEENS, f"{QUEENS} --seed 6", "seed 5, where this run has 6"),
        (QUEENS, f"{QUEENS} --size 7", "other options"),
        (QUEENS, f"{QUEENS} --count 1", "after the last puzzle"),
    ],
)
def test_another_run_is_not_resumed(run, first, second, words, unstamped):
    text = interrupted(run, first, unstamped)
    status, message = run(second, *TO_FILE, "--resume")
    assert (status, Path("out.jsonl").read_text()) == (2, text)
    assert ("cannot be resumed" if unstamped else words) in message


@pytest.mark.parametrize(
    ("line", "name", "old", "new"),
    [
        ("solve sums.puz", "sums.puz", "a = 2", "a = 7"),
        ("verify sums.puz answers.jsonl", "answers.jsonl", "9", "1"),
        ("hint sums.puz --progress notes.txt", "notes.txt", "1", "2"),
        ("generate logic-grid --seed 1 --count 3 --theme theme.puz", "theme.puz", "red", "tan"),
    ],
)
def test_a_changed_input_is_not_resumed(run, line, name, old, new):
    text = interrupted(run, line)
    Path(name).write_text(FILES[name].replace(old, new))
    assert (run(line, *TO_FILE, "--resume")[0], Path("out.jsonl").read_text()) == (2, text)


@pytest.mark.parametrize("unstamped", [False, True], ids=["stamped", "earlier version"])
def test_a_resumed_verify_counts_the_whole_set(run, unstamped):
    line = "verify sums.puz answers.jsonl"
    interrupted(run, line, unstamped)
    for _ in range(2):
        status, message = run(line, *TO_FILE, "--resume", "--timeout", "99")
        assert (status, "3 of 4 puzzles right (75.0%); 3 of 4 cells" in message) == (1, True)
        assert ("earlier version" in message) == unstamped
    assert [record["correct"] for record in written()] == [False, True, True, True]


def test_a_set_can_be_made_longer_though_its_last_line_has_no_end(run):
    run(QUEENS, *TO_FILE)
    Path("out.jsonl").write_text(Path("out.jsonl").read_text().strip())
    assert run(QUEENS, *TO_FILE, "--resume", "--count", "5") == (0, "")
    assert [record["seed"] for record in written()] == [5, 6, 7, 8, 9]


def test_only_records_are_resumed(run):
    shutil.copy(EXAMPLES / "einstein.puz", "out.jsonl")
    assert "not the JSON" in run("solve sums.puz --resume", *TO_FILE)[1]
    assert Path("out.jsonl").read_text() == (EXAMPLES / "einstein.puz").read_text()
