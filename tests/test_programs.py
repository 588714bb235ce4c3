"""Rules programs: what they mean, and how they are refused."""

import random

import pytest
from conftest import ENGINES, errors_of
from random_programs import Program

import pyrules

FAMILY = """puzzle rules
Person: Ann, Bob, Cy, Dee
fact parent(Cy, Dee), parent(Ann, Bob), parent(Bob, Cy), age(Ann) = 70, age(Bob) = 45
rule elder(?a, ?b) if parent(?a, ?b)
rule elder(?a, ?c) if elder(?a, ?b) and parent(?b, ?c)
"""


def solved(text, **options):
    return pyrules.solve(pyrules.loads(text, **options))


def agrees_with_brute_force(seed, engine):
    chance = random.Random(seed)
    program = Program(chance)
    rules = [program.formula([], 2) for _ in range(chance.randint(1, 2))]
    cost, wish = program.number([], 2), program.formula([], 1)
    lines = [text for text, _ in rules] + ["ask keen(?who)"]
    code = " and ".join(code for _, code in rules), "0"
    if has_aim := seed % 2:
        lines += [f"minimise {cost[0]}", f"prefer 2: {wish[0]}"]
        code = code[0], f"{cost[1]} + 2 * (not {wish[1]})"
    holds, costs = (compile(each, "line", "eval") for each in code)
    fits = [(eval(costs, w), own, w["keen"]) for own, w in program.worlds() if eval(holds, w)]
    least = min((cost for cost, _, _ in fits), default=None)
    best = {own: tuple((name,) for name in keen) for cost, own, keen in fits if cost == least}

    text = program.text + "\n".join(lines)
    result = pyrules.solve(pyrules.loads(text), limit=None, engine=engine)
    assert sorted(tuple(s.values()) for s in result.solutions) == sorted(best), text
    assert result.objective == (least if has_aim else None), text
    matches = set(best.values())
    assert result.answers[0].value == (matches.pop() if len(matches) == 1 else None), text


@pytest.mark.parametrize("engine", ENGINES)
def test_random_programs_mean_what_brute_force_says(engine):
    first = 12 * ENGINES.index(engine)
    for seed in range(first, first + 12):
        agrees_with_brute_force(seed, engine)


@pytest.mark.parametrize(
    ("ask", "answer", "value"),
    [
        ("elder(?who, Dee)", "Ann; Bob; Cy", (("Ann",), ("Bob",), ("Cy",))),
        ("parent(?a, ?b), ?a != Bob", "Ann, Bob; Cy, Dee", (("Ann", "Bob"), ("Cy", "Dee"))),
        ("elder(Dee, ?who)", "none", ()),
        ("ELDER(ann, dee)?", "Yes", True),
        ("elder(Dee, Ann)", "No", False),
        ("age(Ann) - age(Bob)", "25", 25),
        ("count(elder(?a, ?b))", "6", 6),
        ("age(?p) > 50", "Ann", (("Ann",),)),
        ("?p in Person, not (for some parent(?p, ?c): ?c in Person)", "Dee", (("Dee",),)),
        ("Ann + 2", "Cy", "Cy"),
        ("max(elder(?p, Dee): ?p)", "Cy", "Cy"),
    ],
)
def test_asks(ask, answer, value):
    result = solved(f"{FAMILY}ask {ask}")
    assert (result.status, result.solutions) == ("unique", ({},))
    assert (result.answers[0].answer, result.answers[0].value) == (answer, value)


def test_cycles_and_mutual_recursion_end():
    text = """puzzle rules
        fact step(1, 2), step(2, 3), step(3, 4), step(4, 1), step(5, 1), even(1)
        rule odd(?b) if even(?a) and step(?a, ?b)
        rule even(?b) if odd(?a) and step(?a, ?b)
        ask even(?n)
        ask odd(?n)"""
    assert [answer.answer for answer in solved(text).answers] == ["1; 3", "2; 4"]


def test_names_never_become_goals():
    text = """puzzle rules
        Word: true, "a'), halt, x('", fail
        fact halt, shell(true), call("a'), halt, x('")
        rule assertz(?w) if halt and (shell(?w) or call(?w))
        ask assertz(?w)"""
    assert solved(text).answers[0].value == (("true",), ("a'), halt, x('",))


def test_a_circuit_is_one_round_trip():
    text = "puzzle rules\nTown: a, b, c, d\nchoose next(Town) in Town\ncircuit(next)"
    for engine in ENGINES:
        assert pyrules.solve(pyrules.loads(text), limit=None, engine=engine).count == 6


@pytest.mark.parametrize(
    ("line", "column", "words"),
    [
        ("fact parent(Ann, Bobb)", 18, 'did you mean "Bob"'),
        ("ask parnet(Ann, ?x)", 5, 'did you mean "parent"'),
        ("choose seat(Persons) in 1..4", 13, 'did you mean "Person"'),
        ("ask parent(Ann)", 5, "takes 2 arguments, as on line 3"),
        ("rule likes(?a, ?b) if parent(?a, Bob)", 16, "nothing says what ?b can be"),
        ("rule lone(?a) if not parent(?a, Bob)", 29, "nothing says what ?a can be"),
        ("rule odd(?a) if ?a in Person and not odd(?a)", 38, "rests on itself through `not`"),
        ("rule big(?a) if ?a in Person and count(big(?b)) > 1", 40, "rests on itself"),
        ("ask sum(?p in Person: age(?p))", 1, "no fact gives age(Cy)"),
        ("fact age(Ann) = 71", 6, "is 70 already"),
        ("ask age(Ann) / 2", 14, "write //"),
        ("ask count(?a in 1..999, ?b in 1..999, ?c in 1..999)", 1, "over 2,000,000 cases"),
        ("rule far(?a) if ?a in 1..9999 and ?b in 1..9999", 1, "over 2,000,000 cases"),
        ("for every ?a in 1..600, ?b in 1..600: ?a != ?b", 1, "over 250,000 cases"),
        ("ask parent(?_, ?_)", 12, "give each variable a name"),
        ("fact age(Cy) = 1,200", 16, "write this number without one"),
        ("kin(X, Y) :- parent(X, Y).", 11, "write it as in `rule elder"),
        ("fact not parent(Bob, Ann)", 10, "false already"),
    ],
)
def test_a_fault_is_located_and_has_a_remedy(line, column, words):
    [error] = errors_of(FAMILY + line)
    assert (error.line, error.column) == (6, column)
    assert words in error.message


def test_recursion_cannot_rest_on_a_choice():
    [error] = errors_of(FAMILY + "choose met(Person)\nrule elder(?a, ?a) if met(?a)")
    assert error.line == 7 and "`elder` is recursive" in error.message


def test_a_missing_number_matters_only_if_a_choice_can_reach_it():
    text = FAMILY + "choose host in Person\nage(host) > 50\n"
    assert "no fact gives age(Cy)" in errors_of(text)[0].message
    assert solved(text + "host < Cy").solutions == ({"host": "Ann"},)


def test_a_join_that_nothing_ties_is_refused_before_it_is_run():
    text = "puzzle rules\nrule two(?a) if link(?a, ?b) and link(?c, ?d) and ?b + ?d < 0"
    [error] = errors_of(text, facts={"link": [(n, n) for n in range(2000)]})
    assert error.line == 2 and "over 2,000,000 cases" in error.message


def test_the_last_of_some_chosen_names():
    text = "puzzle rules\nDay: Mon, Tue, Wed\nchoose a, b in Day\na > b\nminimise max(a, b) - Mon"
    assert solved(text).solutions == ({"a": "Tue", "b": "Mon"},)


def test_a_program_without_its_first_line_is_told_of_it():
    [error] = errors_of(FAMILY.removeprefix("puzzle rules"))
    assert error.line == 3 and "`puzzle rules`" in error.message


@pytest.mark.parametrize(
    ("rule", "day"),
    [
        ("x + 1 = Tue", "Mon"),
        ("x > Tue", "Wed"),
        ("x - Mon = 2", "Wed"),
        ("eve(x) + 2 = Wed", "Mon"),
    ],
)
def test_a_name_has_one_order_whether_it_is_known_or_chosen(rule, day):
    text = "puzzle rules\nDay: Mon, Tue, Wed\nOpen: Wed, Mon\nfact eve(Wed) = Tue, eve(Mon) = Mon\n"
    result = solved(f"{text}choose x in Open\n{rule}\nask ?x in Open, {rule.replace('x', '?x')}")
    assert (result.solutions, result.answers[0].answer) == (({"x": day},), day)
