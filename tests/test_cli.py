import json
import os
import re
import resource
import signal
import subprocess
import sys
import time

import pytest
from conftest import EXAMPLES, hear_interrupts
from test_api import HUGE, OPEN

from pyrules._cli import batch, main

EINSTEIN = EXAMPLES / "einstein.puz"
COMMAND = [sys.executable, "-m", "pyrules"]


def test_each_file_gets_a_record_and_the_highest_status_is_given(cli, tmp_path):
    (tmp_path / "none.puz").write_text(OPEN + "Ann == cat\nBob == cat")
    ran = cli("solve", "none.puz", "--json", "missing.puz", "-", EINSTEIN, stdin=OPEN)
    assert [(record["file"], record["status"]) for record in ran.records] == [
        ("none.puz", "none"),
        ("missing.puz", "invalid"),
        ("-", "multiple"),
        (str(EINSTEIN), "unique"),
    ]
    assert ran.status == 2
    assert ran.records[-1]["clues"][0] == {
        "line": 9,
        "text": "The red house belongs to the Brit.",
        "reading": "Colour:red == Nationality:Brit",
    }


def test_an_error_shows_its_line_with_a_caret(cli):
    ran = cli("solve", "-", stdin=OPEN + "Ann keeps the catt.")
    assert ran.err.splitlines()[1:] == ["    Ann keeps the catt.", " " * 18 + "^^^^"]
    assert (ran.status, ran.out) == (2, "")


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal(no_color, coloured):
    terminal, side = os.openpty()
    environment = os.environ | {"NO_COLOR": no_color, "TERM": "xterm"}
    subprocess.run([*COMMAND, "solve", EINSTEIN], stdout=side, env=environment, check=True)
    assert (b"\x1b[" in os.read(terminal, 10_000)) == coloured


@pytest.mark.parametrize("option", ["--help", "--version"])
def test_help_does_not_start_prolog(option):
    command = [sys.executable, "-X", "importtime", "-m", "pyrules", option]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "pyrules" in done.stdout
    assert "janus" not in done.stderr


@pytest.mark.parametrize(
    ("command", "example", "needless"),
    [
        ("solve", "einstein", "_drawing|_formats.answers"),
        ("check", "grid", "_english|_drawing.svg|_formats.answers.cues"),
    ],
)
def test_a_command_loads_only_what_it_uses(cli, command, example, needless):
    timing = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    ran = cli(command, EXAMPLES / f"{example}.puz", env=timing)
    assert (ran.status, "pyrules._bridge" in ran.err) == (0, True)
    assert re.findall(rf"pyrules\.(?:_api|_generate|_web|{needless})\S*", ran.err) == []


def test_a_missing_prolog_gives_a_remedy(cli, tmp_path):
    (tmp_path / "janus_swi.py").write_text("raise ImportError('libswipl.so.9: no such file')")
    ran = cli("solve", EINSTEIN)
    assert (ran.status, "Install SWI-Prolog" in ran.err) == (2, True)


def test_a_personal_init_file_is_not_loaded(cli, tmp_path):
    (tmp_path / "swi-prolog").mkdir()
    (tmp_path / "swi-prolog" / "init.pl").write_text(":- writeln(personal).")
    ran = cli("solve", EINSTEIN, env=os.environ | {"XDG_CONFIG_HOME": str(tmp_path)})
    assert "personal" not in ran.out + ran.err


def start(tmp_path, *arguments):
    (tmp_path / "huge.puz").write_text(HUGE)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(
        [*COMMAND, "solve", *arguments], cwd=tmp_path, preexec_fn=hear_interrupts, **pipes
    )


def test_ctrl_c_stops_a_search(tmp_path):
    with start(tmp_path, "--count", "--json", EINSTEIN, "huge.puz") as process:
        process.stdout.readline()
        time.sleep(0.3)
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stdout.read(), process.stderr.read()) == (130, b"", b"")


def test_a_closed_pipe_is_quiet(tmp_path):
    with start(tmp_path, "--limit", "500", "huge.puz") as process:
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (141, b"")


def test_examples_are_listed_and_printed(cli):
    assert "Einstein's riddle" in cli("example").out
    assert cli("example", "einstein").out == EINSTEIN.read_text()
    assert 'did you mean "einstein"' in cli("example", "einstien").err


@pytest.mark.parametrize(
    "code",
    [
        "signal.raise_signal(signal.SIGINT)",
        "try: signal.raise_signal(signal.SIGINT)\nexcept BaseException: raise RuntimeError",
    ],
    ids=["plain", "disguised"],
)
def test_ctrl_c_during_an_import(cli, tmp_path, code):
    (tmp_path / "lark.py").write_text(f"import signal\n{code}")
    ran = cli("solve", EINSTEIN, preexec_fn=hear_interrupts)
    assert (ran.status, ran.out, ran.err) == (130, "", "")


def test_a_worker_never_hears_ctrl_c():
    from pyrules._workers import KillablePool

    with KillablePool(1, None) as pool:
        assert signal.SIGINT in pool.submit(signal.pthread_sigmask, signal.SIG_BLOCK, []).result()
    assert signal.SIGINT not in signal.pthread_sigmask(signal.SIG_BLOCK, [])


def test_a_worker_that_starts_as_the_pool_stops_says_nothing(capfd, monkeypatch):
    from pyrules._workers import KillablePool

    # As on a busy machine, the signal that ends the workers comes late.
    monkeypatch.setattr("pebble.pool.process.stop_process", lambda worker: worker.join(30))
    KillablePool(2, None).shutdown()
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("code", "status", "words"),
    [
        ("import absent", 2, "install it again"),
        ("raise MemoryError", 3, "memory ran out"),
        ("1 / 0", 4, "ZeroDivisionError at lark.py:1"),
    ],
)
def test_a_fault_at_start_up_is_not_no_solution(cli, tmp_path, code, status, words):
    (tmp_path / "lark.py").write_text(code)
    ran = cli("solve", EINSTEIN)
    assert (ran.status, words in ran.err) == (status, True)


def test_a_fault_in_one_puzzle_costs_no_other(monkeypatch, capfd):
    readers = iter([lambda *_: [][0], batch.read_puzzle])
    monkeypatch.setattr(batch, "read_puzzle", lambda *given: next(readers)(*given))
    assert main.run(["solve", str(EINSTEIN), str(EINSTEIN), "--json"]) == 4
    records = map(json.loads, capfd.readouterr().out.splitlines())
    assert [record["status"] for record in records] == ["error", "unique"]


def test_closed_streams(cli):
    ran = cli("solve", EINSTEIN, "-", preexec_fn=lambda: os.closerange(0, 2))
    assert (ran.status, "there is no puzzle" in ran.err) == (2, True)


def test_a_full_disk_only_costs_the_cache(cli, tmp_path):
    ran = cli(
        "solve",
        EINSTEIN,
        env=os.environ | {"XDG_CACHE_HOME": str(tmp_path)},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (512, 512)),
    )
    assert (ran.status, ran.err, "German" in ran.out) == (0, "", True)


ENDLESS = "puzzle numbers\nlet a, b, c, d in 1..4000\n"
# Unique at once; but without its last rule, it asks whether 15 pigeons fit into 14 holes.
PIGEONS = [f"p{n}" for n in range(15)]
HARD_TO_CHECK = f"puzzle numbers\nlet {', '.join(PIGEONS)} in 1..14\nlet x in 0..1\n"
HARD_TO_CHECK += "".join(f"x = 0 or {a} != {b}\n" for a in PIGEONS for b in PIGEONS if a < b)
HARD_TO_CHECK += f"x = 1 or sum({', '.join(PIGEONS)}) = 15\nx = 0\n"


@pytest.mark.parametrize(
    ("arguments", "text", "status"),
    [
        (["solve", "--all"], ENDLESS, "multiple"),
        (["solve", "--count"], ENDLESS, "multiple"),
        (["solve", "--limit", "999999999"], ENDLESS, "multiple"),
        (["check"], HARD_TO_CHECK, "unique"),
    ],
    ids=["all", "count", "limit", "check"],
)
def test_work_that_is_cut_short_exits_with_3(tmp_path, capfd, arguments, text, status):
    (tmp_path / "p.puz").write_text(text)
    assert main.run([*arguments, str(tmp_path / "p.puz"), "--json", "--timeout", "0.7"]) == 3
    record = json.loads(capfd.readouterr().out)
    assert (record["status"], record["stopped"]) == (status, "time")


@pytest.mark.parametrize(
    ("arguments", "status", "stopped"),
    [
        (["solve", "absent.puz"], "invalid", None),
        (["solve", str(EINSTEIN), "--timeout", "1e-9"], "timeout", "time"),
        (["generate", "sudoku", "--timeout", "1e-9"], "timeout", "time"),
        (["prolog", str(EINSTEIN)], None, None),
    ],
)
def test_a_record_says_whether_a_limit_stopped_it(capfd, arguments, status, stopped):
    main.run([*arguments, "--json"])
    record = json.loads(capfd.readouterr().out)
    assert (record["status"], record["stopped"]) == (status, stopped)


def test_a_member_of_a_set_that_runs_out_of_time_has_its_place(tmp_path, capfd):
    (tmp_path / "set.jsonl").write_text(f"{json.dumps({'text': OPEN + 'Ann == cat'})}\n" * 2)
    main.run(["solve", str(tmp_path / "set.jsonl"), "--json", "--timeout", "1e-9"])
    records = map(json.loads, capfd.readouterr().out.splitlines())
    assert [record["errors"][0]["line"] for record in records] == [1, 2]


def test_plain_signs_where_the_encoding_has_no_others(cli):
    nonogram = "puzzle nonogram\nrows 2|1\ncolumns 2|1\n"
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    ran = cli("solve", "-", EXAMPLES / "arrows.puz", stdin=nonogram, env=environment)
    assert "# # \n# .\n" in ran.out
    assert ("\\u" in ran.out, " N " in ran.out) == (False, True)
