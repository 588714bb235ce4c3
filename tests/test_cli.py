import os
import signal
import subprocess
import sys
import time

import pytest
from conftest import EXAMPLES, hear_interrupts
from test_api import HUGE, OPEN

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
