import json
import subprocess
import sys
import time
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from itertools import pairwise

import pytest
from conftest import EXAMPLES

import pyrules
from pyrules import _cluster
from pyrules._cli import main
from pyrules._generate.essence import essence

ORDERS = [
    ("logic-grid", {"categories": 3}),
    ("sudoku", {"rows": 6}),
    ("maths", {}),
    ("magic-square", {"rows": 3}),
    ("queens", {}),
    ("cryptarithm", {}),
    ("nonogram", {"rows": 6, "columns": 8}),
    ("arrows", {"rows": 4, "columns": 5}),
    ("slitherlink", {"rows": 4}),
    ("nurikabe", {"rows": 5}),
    ("hashi", {"rows": 5, "columns": 6}),
    ("shikaku", {"rows": 5}),
    ("binairo", {"rows": 4, "rules": [EXAMPLES / "binairo.pl"]}),
]


@pytest.mark.parametrize(("kind", "options"), ORDERS)
def test_unique_by_the_other_engine_and_repeatable(kind, options):
    made = pyrules.generate(kind, seed=3, **options)
    puzzle = pyrules.loads(made.text, folder=EXAMPLES)
    is_graph = pyrules.solve(puzzle).stats.engine == "sat"
    found = pyrules.check(puzzle, engine="kernel" if is_graph else "clpfd")
    assert (found.result.status, found.result.solutions) == ("unique", (made.solution,))
    assert made.minimal and (kind == "cryptarithm" or found.redundant == ())
    assert pyrules.grade(puzzle).grade == made.grade
    assert pyrules.generate(kind, seed=3, **options).text == made.text


@pytest.mark.parametrize("level", range(1, 21))
def test_english_says_the_same_as_formal(level):
    options = {"seed": level, "level": level, "categories": 3, "values": 3 + level % 2}
    english, formal = (
        pyrules.generate("logic-grid", style=s, theme="street", **options)
        for s in ("english", "formal")
    )
    clues = [
        [essence(f[2], options["values"]) for f in m.puzzle._program.facts if f[0] == "clue"]
        for m in (english, formal)
    ]
    assert clues[0] == clues[1]
    assert not any(":" in clue.text for clue in english.puzzle.clues)
    assert all(clue.text == clue.reading for clue in formal.puzzle.clues)
    result = pyrules.solve(english.puzzle, engine="clpfd")
    assert (result.status, result.warnings, bool(result.answers[0].answer)) == ("unique", (), True)


def test_a_level_draws_only_on_its_relations():
    text = pyrules.generate("logic-grid", level=20, style="formal").text
    assert not any(
        words in text for words in (" on the ", "somewhere to", "odd", "even", "is between")
    )


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize("kind", ["logic-grid", "sudoku"])
def test_difficulty_is_the_real_grade(kind, difficulty):
    made = pyrules.generate(kind, difficulty=difficulty)
    assert pyrules.grade(pyrules.loads(made.text)).grade == difficulty


def test_kinds_shows_the_difficulties_that_can_be_met(cli):
    met = {r["kind"]: r["difficulties"] for r in cli("kinds", "--json").records}
    assert (met["sudoku"]["expert"], list(met["galaxies"])) == ([8, 9, 12, 16, 25], ["easy"])
    assert met["grid"] == {}
    assert list(met["cryptarithm"]) == ["easy", "medium", "hard", "expert"]


def test_a_difficulty_that_no_attempt_meets_is_refused(monkeypatch):
    monkeypatch.setattr("pyrules._services.generating._PATIENCE", 1)
    with pytest.raises(pyrules.RequestError, match="in 150 attempts"):
        pyrules.generate("logic-grid", categories=1, values=2, level=1, difficulty="hard")


def test_one_seed_has_a_solution_for_each_difficulty():
    grades = (None, "easy", "medium")
    made = [pyrules.generate("sudoku", seed=4, difficulty=grade) for grade in grades]
    assert len({str(each.solution) for each in made}) == 3


def test_symmetry():
    board = pyrules.generate("sudoku", symmetry="rotate").puzzle._program.fact("board")[1]
    blanks = [cell == "." for row in board for cell in row]
    assert blanks == blanks[::-1]


def test_few_clues_and_many():
    few, many = (pyrules.generate("logic-grid", clues=aim) for aim in ("few", "many"))
    assert len(few.puzzle.clues) < len(many.puzzle.clues)
    assert few.minimal and many.minimal


@pytest.mark.parametrize("seed", range(4))
def test_a_nonogram_is_a_shape_and_no_noise(seed):
    rows = pyrules.generate("nonogram", rows=15, seed=seed).solution
    alike = [a == b for row in rows for a, b in pairwise(row)]
    assert sum(alike) > 0.7 * len(alike) and 50 < "".join(rows).count("#") < 190


def test_an_ambiguous_picture_is_mended():
    made = pyrules.generate("nonogram", picture=["#.", ".#"])
    assert len(made.changes) == 1
    assert pyrules.solve(made.puzzle).status == "unique"


def test_a_picture_from_an_image(cli, tmp_path):
    from PIL import Image

    image = Image.new("L", (40, 20), 255)
    image.paste(0, (0, 0, 20, 20))
    image.save(tmp_path / "half.png")
    [record] = cli("generate", "nonogram", "--picture", "half.png", "--cols", "4", "--json").records
    assert record["solution"] == ["##..", "##.."]


def test_own_categories_and_own_clues():
    theme = pyrules.loads(
        'Knight: Sir A, Sir B, Sir C, Sir D\nMotto: "Up, up", Not yet, Or else, On'
    ).categories
    rules = [EXAMPLES / "round-table.pl"]
    made = [
        pyrules.generate("logic-grid", seed=s, level=1, theme=theme, rules=rules) for s in range(4)
    ]
    assert all(pyrules.solve(pyrules.loads(m.text, folder=EXAMPLES)).count == 1 for m in made)
    assert any("faces" in m.text or "elbows" in m.text for m in made)


@pytest.mark.parametrize(
    ("kind", "options", "words"),
    [
        ("sudoku", {"rows": 7}, "not 7"),
        ("sudoku", {"level": 3}, "does not apply"),
        ("sudoku", {"rows": 4, "difficulty": "expert"}, "can be easy, or expert at a size"),
        ("slant", {"rows": 8, "difficulty": "expert"}, "expert at a size from 9 to 15"),
        ("galaxies", {"difficulty": "hard"}, "cannot be made hard; they can be easy$"),
        ("logic-grid", {"values": 16}, "2 to 15"),
        ("sodoku", {}, "did you mean"),
    ],
)
def test_an_impossible_request_is_refused(kind, options, words):
    with pytest.raises(pyrules.RequestError, match=words):
        pyrules.generate(kind, **options)


def test_a_range_of_sizes_and_what_a_record_has(cli):
    records = cli("generate", "sudoku", "--size", "4..8", "--seed", "1", "--json").records
    assert [(r["size"], r["seed"]) for r in records] == [("4x4", 1), ("6x6", 2), ("8x8", 3)]
    assert {(r["version"], "answer" in r) for r in records} == {(pyrules.__version__, False)}
    [alone] = cli("generate", "sudoku", "--size", "6", "--seed", "2", "--json").records
    assert alone["id"] == records[1]["id"] and alone["id"].startswith("sudoku-6x6-2-")
    assert "not 7" in cli("generate", "sudoku", "--size", "6,7").err


def test_a_record_has_the_answer_to_its_question(cli, tmp_path):
    sizes = ["--categories", "1..3", "--values", "2,4", "--count", "7"]
    cli("generate", "logic-grid", *sizes, "--seed", "1", "--json", "-o", "set.jsonl")
    made = [json.loads(line) for line in (tmp_path / "set.jsonl").read_text().splitlines()]
    assert [m["size"] for m in made] == ["2x1", "4x1", "2x2", "4x2", "2x3", "4x3", "2x1"]
    solved = cli("solve", "set.jsonl", "--json").records
    assert [r["answers"][0]["answer"] for r in solved] == [m["answer"] for m in made]
    assert cli("verify", "set.jsonl", "set.jsonl").status == 0


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ("logic-grid --theme street --values 3", ["3 objects, in order", '"answer"', "Lantern"]),
        ("killer --size 4", ["from 1 to 4", "are the cages", "4 rows, each a list of 4"]),
        ("kakuro --size 4", ["run below", "null where"]),
        ("maths", ["Leave out the headings"]),
        ("arrows --size 3", ['"N", "E", "S" or "W", or the number']),
        ("tents --size 4", ["T is a tree", "`top`", "# for a cell that has a tent"]),
        ("slitherlink --size 3", ["4 strings", "each corner"]),
        ("hashi --size 4", ["[row, column, row, column, bridges]"]),
        ("shikaku --size 3", ["same number"]),
        ("nonogram --size 4", ["| between the rows"]),
        ("queens --size 5", ["a list of 5 numbers"]),
        ("--like steps.puz", ["Thermometer", "further rule"]),
    ],
)
def test_a_prompt_stands_alone(cli, tmp_path, order, words):
    (tmp_path / "steps.puz").write_text("puzzle sudoku\nsize 4\nthermo(r1c1:r1c3)\n")
    [record] = cli("generate", *order.split(), "--seed", "1", "--prompt", "--json").records
    assert [each for each in words if each.lower() not in record["prompt"].lower()] == []
    assert record["text"].partition("\n\n")[2] in record["prompt"]
    assert "seed" not in record["prompt"]


SET = ["generate", "queens", "--seed", "5", "--count", "4"]


def test_jobs_change_nothing_and_sets_read_back(cli, tmp_path):
    assert cli(*SET, "--json", "--jobs", "2", "-o", "set.jsonl").status == 0
    assert cli(*SET, "-o", "set.puz").status == 0
    made = [json.loads(line) for line in (tmp_path / "set.jsonl").read_text().splitlines()]
    solved = cli("solve", "set.jsonl", "set.puz", "--json").records
    assert [record["solutions"] for record in solved] == [[m["solution"]] for m in made] * 2


def test_a_file_is_resumed_and_not_overwritten(cli, tmp_path):
    whole = cli(*SET, "--json").out
    (tmp_path / "set.jsonl").write_text(whole[: len(whole) * 5 // 8])
    assert "--force" in cli(*SET, "--json", "-o", "set.jsonl").err
    assert cli(*SET, "--json", "-o", "set.jsonl", "--resume").status == 0
    assert (tmp_path / "set.jsonl").read_text() == whole


def test_a_worker_that_dies_costs_one_puzzle(cli, tmp_path):
    (tmp_path / "die.pl").write_text(":- py_call(os:'_exit'(9)).")
    fine = "puzzle queens\nsize 1\n"
    ran = cli("solve", "-", "--json", "--jobs", "2", stdin=f'{fine}{fine}use "die.pl"\n{fine}')
    assert [record["status"] for record in ran.records] == ["unique", "timeout", "unique"]


def test_batch_takes_any_executor():
    puzzles = [pyrules.loads(f"puzzle sudoku\nsize {side}") for side in (4, 5, 6)]
    with ThreadPoolExecutor(2) as threads:
        first, second, third = pyrules.batch(pyrules.solve, puzzles, threads)
    assert (first.status, type(second), third.status) == (
        "multiple",
        pyrules.InvalidPuzzleError,
        "multiple",
    )


def test_a_dask_cluster_that_works_then_empties_then_stops(tmp_path, monkeypatch, capfd):
    from distributed import LocalCluster

    monkeypatch.setattr(_cluster, "_WORKER_SECONDS", 0)
    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path}
    with LocalCluster(n_workers=1, threads_per_worker=1, **options) as cluster:
        arguments = ["solve", "round-table.puz", "--json", "--scheduler", cluster.scheduler_address]
        command = [sys.executable, "-m", "pyrules", *arguments]
        done = subprocess.run(command, cwd=EXAMPLES, capture_output=True, check=True)
        assert json.loads(done.stdout)["answers"][0]["answer"] == "Ida"

        def ending(words):
            status, printed = main.run(arguments), capfd.readouterr()
            return status, printed.out, words in printed.err

        monkeypatch.chdir(EXAMPLES)
        cluster.scale(0)
        while cluster.scheduler.workers:
            time.sleep(0.05)
        assert ending("has no workers") == (2, "", True)

        submit = _cluster.Cluster.submit
        monkeypatch.setattr(
            _cluster.Cluster, "submit", lambda *given: (submit(*given), cluster.close())[0]
        )
        assert ending("has stopped") == (2, "", True)


def test_a_malformed_address_is_refused(capfd):
    assert main.run(["generate", "queens", "--scheduler", "127.0.0.1"]) == 2
    assert "tcp://HOST:8786" in capfd.readouterr().err


def test_batch_yields_an_error_for_a_job_that_is_cancelled():
    class Cancelling(Executor):
        def submit(self, *_):
            future = Future()
            future.cancel()
            return future

    [error] = pyrules.batch(len, ["a"], Cancelling())
    assert "cancelled" in str(error)
