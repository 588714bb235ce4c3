"""Rules programs through each service, and their data on the way in and out."""

import pytest
from conftest import ENGINES, EXAMPLES, all_solutions, errors_of
from test_kinds import example, swipl
from test_programs import FAMILY, solved

import pyrules
from pyrules._report.solutions import Display
from pyrules._report.style import Style
from pyrules._services.converting import as_puz

ROTA = """puzzle rules
Nurse: Ann, Bob, Cy
Day: Mon, Tue
Shift: off, early
fact need(Mon) = 1, need(Tue) = 3, away(Bob, Mon), away(Cy, Tue)
choose duty(Nurse, Day) in Shift
for every ?d in Day: count(?n in Nurse: duty(?n, ?d) = early) = need(?d)
for every away(?n, ?d): duty(?n, ?d) = off
duty(Ann, Mon) = early
"""
ROADS = 'puzzle rules\nTown: Ely, Rye, Wem\nfacts road from "roads.csv"\nask road(?a, ?b, ?km)'


def printed(puzzle, solution):
    return "\n".join(Display(puzzle, Style()).lines(solution))


@pytest.mark.parametrize("engine", ENGINES)
def test_each_engine_finds_the_best_seating(engine):
    result = pyrules.solve(example("seating"), engine=engine, limit=1)
    assert (result.status, result.objective) == ("optimal", 3)


@pytest.mark.parametrize(
    ("name", "heading"), [("rota", "Baker Mon Tue"), ("seating", "Table Guest")]
)
def test_a_plan_is_a_table_that_reads_back(name, heading):
    result = pyrules.solve(example(name), limit=1)
    text = printed(example(name), result.solutions[0])
    assert heading in " ".join(text.split())
    verdict = pyrules.verify(example(name), text)
    assert (verdict.correct, verdict.objective) == (True, result.objective)


def test_check_names_the_cases_that_conflict():
    conflict = pyrules.check(pyrules.loads(ROTA)).conflict
    assert [(part.line, part.instances) for part in conflict] == [
        (7, ("count(?n in Nurse: duty(?n, Tue) = early) = 3",)),
        (8, ("duty(Cy, Tue) = off",)),
    ]


def test_verify_names_the_cases_that_are_broken():
    answer = "Nurse,Mon,Tue\nAnn,early,early\nBob,off,early\nCy,off,early"
    [part] = pyrules.verify(pyrules.loads(ROTA), answer).broken
    assert (part.line, part.instances) == (8, ("duty(Cy, Tue) = off",))


def test_an_ask_is_proved_from_facts_and_rules():
    steps = pyrules.explain(pyrules.loads(FAMILY + "ask elder(Ann, Cy)")).steps
    assert [step.text for step in steps] == [
        "By the rule on line 4, elder(Ann, Bob), since parent(Ann, Bob) (a fact).",
        "By the rule on line 5, elder(Ann, Cy), since elder(Ann, Bob) and "
        "parent(Bob, Cy) (a fact).",
        "elder(Ann, Cy)? Yes, since elder(Ann, Cy).",
    ]


def test_a_count_is_proved_by_what_it_counts_with_its_numbers():
    text = FAMILY + "ask count(parent(?p, Bob), age(?p) > 50)"
    [step] = pyrules.explain(pyrules.loads(text)).steps
    assert "? That counts Ann, since parent(Ann, Bob) (a fact) and " in step.text
    assert step.text.endswith("age(Ann) > 50 (by the facts, 70 > 50).")


def test_a_rota_is_drawn_as_people_by_days_with_its_facts():
    picture = pyrules.render(example("rota")).decode()
    assert (picture.count(">Kira<"), picture.count(">Sat<")) == (1, 1)
    assert "fact trained(Ines)" in picture


def test_a_round_trip_is_shown_in_order():
    text = "puzzle rules\nTown: a, b, c\nchoose next(Town) in Town\ncircuit(next) and next(a) = c"
    [solution] = solved(text).solutions
    assert printed(pyrules.loads(text), solution).endswith("is a, c, b, a.")


def test_a_program_with_data_is_converted_and_hinted(tmp_path):
    (tmp_path / "roads.csv").write_text("sep=;\na;b;km\nEly;Rye;3\nRye;Wem;4")
    puzzle = pyrules.loads(ROADS + "\nchoose a, b in Town\nroad(a, b, 3)", folder=tmp_path)
    assert "roads.csv" in as_puz(puzzle, None).text
    assert pyrules.hint(puzzle, "a = Ely\nb != Ely").status == "step"


def test_rows_that_disagree_give_no_number():
    [error] = errors_of("puzzle rules\nask cost(1)", facts={"cost": [(1, 5), (1, 6)]})
    assert "both 5 and 6 for 1" in error.message


def test_the_exported_rules_run_in_plain_prolog(tmp_path):
    (tmp_path / "p.pl").write_text(pyrules.to_prolog(example("family")), encoding="utf-8")
    goal = "forall(setof(Row, ask(_, Row), _), true), setof(A, ancestor(A, 'Tess'), As), print(As)"
    assert swipl(goal, tmp_path / "p.pl") == "['Olga','Piet','Rosa']"


def test_an_ask_about_a_choice_is_not_exported_as_a_rule(tmp_path):
    text = FAMILY + "choose host in Person\nask elder(host, host)\nask elder(?who, Bob)"
    (tmp_path / "p.pl").write_text(pyrules.to_prolog(pyrules.loads(text)), encoding="utf-8")
    assert swipl("forall(ask(L, Row), print(L-Row))", tmp_path / "p.pl") == "line(8)-['Ann']"


def test_a_prolog_predicate_is_a_known_relation(tmp_path):
    (tmp_path / "r.pl").write_text(
        ":- use_module(library(pyrules)).\n:- relation(divides/2).\n"
        "divides(D, N) :- between(2, N, D), N mod D =:= 0.\n"
    )
    text = 'puzzle rules\nuse "r.pl"\nchoose n in 13..17\ndivides(5, n)\nask divides(?d, 12)'
    result = solved(text, folder=tmp_path)
    assert (result.solutions, result.answers[0].answer) == (({"n": 15},), "2; 3; 4; 6; 12")


@pytest.mark.parametrize(
    "content",
    [
        b"a,b,km\nRye,Wem,7\nely,Rye,30\n",
        b'\xef\xbb\xbfa;b;km\r\n"Rye";Wem;7.0\r\n;;\r\nEly; Rye;30',
    ],
)
def test_facts_come_from_a_csv_file(content, tmp_path):
    (tmp_path / "roads.csv").write_bytes(content)
    assert solved(ROADS, folder=tmp_path).answers[0].value == (
        ("Ely", "Rye", 30),
        ("Rye", "Wem", 7),
    )


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("a,b,km\nEly,Rye,3\nEly,Wem", 3, "has 2 cells, but the heading has 3"),
        ("a,b,km\nEly,Ryee,3", 2, 'did you mean "Rye"'),
        ("a,b,km\nEly,,3", 2, 'nothing under "b"'),
        ("a,b,km\nEly,Rye,3.5", 2, "not a plain whole number"),
        ("Ely,Rye,3", 1, "must be headings"),
    ],
)
def test_a_bad_row_is_located_in_its_file(content, line, words, tmp_path):
    (tmp_path / "roads.csv").write_text(content)
    [error] = [e for e in errors_of(ROADS, folder=tmp_path) if e.file != "<text>"]
    assert (error.file, error.line) == (str(tmp_path / "roads.csv"), line)
    assert words in error.message


def test_numbers_as_a_spreadsheet_writes_them(tmp_path):
    text = 'puzzle rules\nfacts level from "levels.csv"\nask level(?n)'
    (tmp_path / "levels.csv").write_text("level\n−3\n１２\n7.00", encoding="utf-8")
    assert solved(text, folder=tmp_path).answers[0].answer == "-3; 7; 12"
    (tmp_path / "levels.csv").write_text("level\n1.2E+06\n(3)\n1 250")
    messages = [error.message for error in errors_of(text, folder=tmp_path)]
    assert sum("not a plain whole number" in message for message in messages) == 3


def test_a_set_comes_from_the_first_column(tmp_path):
    text = 'puzzle rules\nTown: from "towns.csv"\nask ?t in Town'
    (tmp_path / "towns.csv").write_text('town,people\nRye,4\n"Long\nEaton",38')
    assert solved(text, folder=tmp_path).answers[0].answer == "Rye; Long Eaton"
    (tmp_path / "towns.csv").write_text("Our towns\ntown,people\nRye,4")
    assert "line 2 of towns.csv is wider" in errors_of(text, folder=tmp_path)[0].message


def test_what_refuses_use_refuses_a_csv_file(tmp_path):
    (tmp_path / "roads.csv").write_text("a,b,km\nEly,Rye,3")
    (tmp_path / "p.puz").write_text(ROADS)
    assert "switched off" in errors_of(ROADS)[0].message
    with pytest.raises(pyrules.InvalidPuzzleError, match="switched off"):
        pyrules.load(tmp_path / "p.puz", allow_use=False)


def test_rows_go_in_from_python():
    facts = {"Item": ["map", "tent"], "weight": [{"of": "map", "kg": 1}, {"kg": 9, "of": "tent"}]}
    result = solved("puzzle rules\nask ?i in Item, weight(?i) > 2", facts=facts)
    assert result.answers[0].value == (("tent",),)
    [error] = errors_of("puzzle rules", facts=facts | {"packed": [("map",), ("tnet",)]})
    assert "facts['packed'], row 2" in error.message


def test_a_relation_from_python_may_have_no_rows():
    text = "puzzle rules\nchoose on(Day)\nfor every leave(?d, ?n): not on(?d)"
    assert len(all_solutions(text, facts={"Day": ["Mon", "Tue"], "leave": []})) == 4
    assert "facts['Day'] is empty" in errors_of(text, facts={"Day": [], "leave": []})[0].message


def test_csv_keeps_text_as_text(cli):
    text = 'puzzle rules\nName: "=1+1", "@x", "007"\nchoose n(Name) in -1..-1'
    ran = cli("solve", "-", "--csv", stdin=text)
    assert ran.out == '"Name","n"\n"\'=1+1",-1\n"\'@x",-1\n"007",-1\n'
    assert ran.err == "This is the only solution.\n"
    assert pyrules.verify(pyrules.loads(text), ran.out).correct


def test_csv_serves_any_kind(cli):
    ran = cli("solve", EXAMPLES / "einstein.puz", "--csv")
    assert ran.out.splitlines()[1] == '1,"Norwegian","yellow","water","Dunhill","cats"'


def test_a_rota_too_large_for_the_engines_is_walked_to():
    text = """puzzle rules
        Nurse: 1..90
        Day: 1..14
        choose duty(Nurse, Day) in 0..3
        for every ?d in Day, ?s in 1..3: count(?n in Nurse: duty(?n, ?d) = ?s) = 20
        for every ?n in Nurse, ?w in 0..1: count(?d in 1..7: duty(?n, 7 * ?w + ?d) != 0) <= 5
        for every ?n in Nurse, ?d in 1..13: if duty(?n, ?d) = 3 then duty(?n, ?d + 1) != 1"""
    result = solved(text)
    assert (result.status, result.stats.branches) == ("multiple", 0)
    for solution in result.solutions:
        assert list(solution.values()).count(3) == 20 * 14


@pytest.mark.parametrize(
    ("more", "status", "count"),
    [
        ("= 1", "multiple", 50),
        ("= 0", "unique", 1),
        ("= 51", "none", 0),
        ("= 1\nminimise 7", "optimal", 50),
        ("= 2\nminimise sum(?n in N: (?n // 2) * on(?n))", "optimal", 2),
    ],
)
def test_a_walk_changes_no_verdict(more, status, count):
    puzzle = pyrules.loads(f"puzzle rules\nN: 1..50\nchoose on(N)\ncount(on(?n)) {more}")
    result = pyrules.solve(puzzle, limit=None)
    assert (result.status, result.count) == (status, count)
    assert len(set(map(str, result.solutions))) == count
