"""Users' Prolog files, and their mistakes."""

import pytest
from conftest import ENGINES, errors_of

import pyrules

HEADER = ":- use_module(library(clpfd)).\n:- use_module(library(pyrules)).\n"
HEADER += ':- clue("_ mirrors _", mirrors).\n'
PUZZLE = 'use "mine.pl"\nName: Ann, Bob, Cy, Di\nAnn mirrors Bob.\n'
MIRRORS = "mirrors(A, B) :- positions(N), A + B #= N + 1.\n"


@pytest.fixture
def rules(tmp_path):
    def write(text, header=HEADER):
        (tmp_path / "mine.pl").write_text(header + text)
        return {"folder": tmp_path}

    return write


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    "text",
    [
        MIRRORS,
        MIRRORS + "mirrors(A, B) :- A #= 5 - B.",
        "mirrors(A, B) :- \\+ A + B #\\= 5.",
        "mirrors(A, B) :- ( A #< B -> B #= 5 - A ; A + B #= 5 ).",
        "mirrors(A, B) :- 5 =:= A + B.",
        "mirrors(A, B) :- [X, Y, Z] ins 1..3, all_different([X, Y, Z]), X + Y + Z #= A + B + 1.",
        "mirrors(1, B) => B #= 4.\nmirrors(A, B) => A #> 1, A + B #= 5.",
    ],
    ids=["plain", "two proofs", "negation", "if-then-else", "arithmetic", "own variables", "=>"],
)
def test_a_rule_means_what_it_does_on_ground_values(rules, text, engine):
    puzzle = pyrules.loads(PUZZLE, **rules(text))
    result = pyrules.solve(puzzle, limit=None, engine=engine)
    assert (result.count, result.stats.engine) == (8, engine)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (MIRRORS + "broken(:- .", 5, "Syntax error"),
        (MIRRORS + ":- halt.", 5, "halt"),
        (MIRRORS + ":- fail.", 5, "failed"),
        ("", 3, "mirrors/2 is not defined"),
        ("mirrors(A, _) :- help(A).\nhelp(A) :- absent(A).", 5, "absent/1 is not defined"),
        ("mirrors(_, _) :- halt(0).", 4, "halt"),
        ("mirrors(_, _) :- throw(oops).", 4, "oops"),
        ("mirrors(A, _) :- _ is A / 0.", 4, "zero_divisor"),
        (
            ":- set_prolog_flag(stack_limit, 9000000).\nmirrors(A, B) :- mirrors(B, A), 0.5 > A.",
            5,
            "stack",
        ),
    ],
)
def test_a_mistake_gives_its_file_and_line(rules, text, line, words):
    [error] = errors_of(PUZZLE, **rules(text))
    assert (error.file.endswith("mine.pl"), error.line) == (True, line)
    assert words in error.message
    assert pyrules.solve(pyrules.loads(PUZZLE, **rules(MIRRORS)), limit=None).count == 8


@pytest.mark.parametrize("body", ["repeat, fail", "catch((repeat, fail), _, fail)"])
def test_an_endless_rule_is_a_timeout(rules, body):
    puzzle = pyrules.loads(PUZZLE, **rules(f"mirrors(_, _) :- {body}."))
    assert pyrules.solve(puzzle, timeout=0.2).status == "timeout"


def test_a_catch_all_does_not_turn_a_long_trace_into_a_failure(rules):
    text = "mirrors(A, Bs) :- catch(slow(A), _, fail), sum_list(Bs, 35).\n"
    text += "slow(_) :- forall(between(1, 100000, _), true).\n"
    puzzle = 'puzzle grid\nuse "mine.pl"\nvalues 1..9\n1 . . . .\nsum(r1c2:r1c5) >= 34\n'
    puzzle += "r1c1 mirrors r1c2:r1c5"
    assert pyrules.solve(pyrules.loads(puzzle, **rules(text)), limit=None, engine="sat").count == 4


def test_a_pure_rule_prunes_before_its_arguments_are_known(rules):
    options = rules("mirrors(A, B) :- A #= B + 1, B #> 99998.")
    text = 'puzzle numbers\nuse "mine.pl"\nlet a, b in 1..100000\na mirrors b'
    result = pyrules.solve(pyrules.loads(text, **options))
    assert (result.solutions, result.stats.branches) == (({"a": 100000, "b": 99999},), 0)


def test_rules_last_for_their_puzzle_only(rules):
    options = rules(MIRRORS, ":- module(mine, []).\n" + HEADER)
    assert pyrules.solve(pyrules.loads(PUZZLE, **options), limit=None).count == 8
    assert errors_of(PUZZLE.partition("\n")[2])[0].line == 2
    options = rules("mirrors(A, B) :- A #< B.", ":- module(mine, []).\n" + HEADER)
    assert pyrules.solve(pyrules.loads(PUZZLE, **options), limit=None).count == 12


def count_with(rules, text):
    return pyrules.solve(pyrules.loads(PUZZLE, **rules(text)), limit=None).count


@pytest.mark.parametrize(
    ("deed", "trace"),
    [
        (":- assertz(user:seen(1)).", "seen(1)"),
        ("mirrors(A, _) :- assertz(user:seen(A)), fail.", "seen(_)"),
        (":- assertz(memo:seen(1)).", "memo:seen(1)"),
        (":- assertz(lists:seen(1)).", "lists:seen(1)"),
        (":- assertz(user:sumlist(_, 0)).", "\\+ sumlist([1], 1)"),
        (":- assertz(system:goal_expansion(1 > 2, true)).", "1 > 2"),
        (":- retractall(user:file_search_path(swi, _)).", "\\+ file_search_path(swi, _)"),
        (":- nb_setval(seen, 1).", "nb_getval(seen, 1)"),
        (":- flag(seen, _, 1).", "flag(seen, 1, 1)"),
        (":- recorda(seen, 1).", "recorded(seen, 1)"),
        (":- op(200, xfy, user:(+)).", "2 * 1 + 1 =:= 4"),
        (":- set_prolog_flag(float_zero_div, infinity).", "_ is 1 / 0.0"),
        (":- set_prolog_flag(user:unknown, fail).", "\\+ absent"),
    ],
)
def test_a_file_leaves_nothing_for_the_next_puzzle(rules, deed, trace):
    assert count_with(rules, MIRRORS + deed) == 8
    assert count_with(rules, f"mirrors(A, B) :- \\+ catch(({trace}), _, fail), A + B #= 5.") == 8


@pytest.mark.parametrize(
    "deed",
    [
        "lists:sum_list(_, 5).",
        "lists:(append(_) --> []).",
        "clpfd:(_ #= _).",
        "pyrules:positions(9).",
        "ugraphs:vertices(_, []).",
        ":- dynamic lists:sum_list/2.",
        "tidy :- abolish(lists:sum_list/2).",
    ],
)
def test_a_library_cannot_be_redefined(rules, deed):
    [error] = errors_of(PUZZLE, **rules(MIRRORS + deed))
    assert (error.line, "every later puzzle" in error.message) == (5, True)
    assert count_with(rules, "mirrors(A, B) :- positions(N), sum_list([A, B, -1], N).") == 8


def test_hooks_and_a_files_own_versions_are_allowed(rules):
    own = ":- multifile clpfd:run_propagator/2.\nclpfd:run_propagator(mine, _).\nlast(_, 5).\n"
    puzzle = pyrules.loads(PUZZLE, **rules(own + "mirrors(A, B) :- last([], N), A + B #= N."))
    assert pyrules.solve(puzzle, limit=None, engine="clpfd").count == 8


@pytest.mark.parametrize("header", ["", ":- module(sums, [total/1, used/0]).\n"])
def test_a_file_that_a_file_loads_is_fresh_for_each_puzzle(rules, tmp_path, header):
    text = ":- ensure_loaded(sums).\n:- \\+ used, assertz(used).\n"
    for total, count in ((5, 8), (3, 4)):
        (tmp_path / "sums.pl").write_text(f"{header}:- dynamic used/0.\ntotal({total}).")
        assert count_with(rules, text + "mirrors(A, B) :- total(N), A + B #= N.") == count


def test_use_can_be_refused(rules, cli):
    rules(MIRRORS)
    assert "switched off" in errors_of(PUZZLE)[0].message
    assert cli("solve", "-", "--no-rules", stdin=PUZZLE).status == 2
    assert cli("solve", "-", "--rules", "mine.pl", stdin=PUZZLE.partition("\n")[2]).status == 0


def test_printing_does_not_spoil_the_json(rules, cli):
    rules(MIRRORS + ":- writeln(one), format(user_output, 'two~n', []), shell('echo three').")
    [record] = cli("solve", "-", "--json", "--count", stdin=PUZZLE).records
    assert record["count"] == 8


def test_a_rule_that_never_yields_costs_only_its_own_puzzle(rules, cli):
    rules("mirrors(_, _) :- repeat, catch((repeat, fail), _, true), fail.")
    text = PUZZLE + "puzzle logic-grid\nName: a, b\nPet: c, d\na == c"
    ran = cli("solve", "-", "--json", "--timeout", "0.5", stdin=text)
    assert ([record["status"] for record in ran.records], ran.status) == (["timeout", "unique"], 3)


LADDER = """
:- kind(ladder, ladder).
ladder(_) -->
    variable(a, A, 1..4), variable(b, B, 1..4), helper(Rung, 1..3), helper(Step, 1..2),
    rule("the foot", A #= Rung),
    rule("the spare rung", Rung #> 0),
    rule("the top", B #= Rung + Step),
    rule("the stride", Step #= 1).
"""


def test_verify_gives_a_helper_one_value_in_all_rules(rules):
    options = rules(LADDER, HEADER.partition(":- clue")[0])
    puzzle = pyrules.loads('puzzle ladder\nuse "mine.pl"', **options)
    verdicts = {
        (a, b): pyrules.verify(puzzle, {"a": a, "b": b}) for a in range(1, 5) for b in range(1, 5)
    }
    assert [pair for pair in verdicts if verdicts[pair].correct] == [(1, 2), (2, 3), (3, 4)]
    assert [part.text for part in verdicts[3, 2].broken] == ["the foot", "the top"]
    assert [part.text for part in verdicts[1, 3].broken] == ["the foot", "the top", "the stride"]


def test_a_puzzle_to_generate_like_is_refused_its_use_too(rules, cli, tmp_path):
    rules(':- open("ran", write, Stream), close(Stream).', header="")
    (tmp_path / "like.puz").write_text('puzzle sudoku\nuse "mine.pl"\nsize 4')
    ran = cli("generate", "--like", "like.puz", "--no-rules")
    assert (ran.status, "switched off" in ran.err, (tmp_path / "ran").exists()) == (2, True, False)
