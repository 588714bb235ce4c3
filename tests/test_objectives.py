"""Objectives, wishes, `iff`, `//` and truths as numbers, in the kinds that have formal rules."""

import itertools
import random

import pytest
from conftest import ENGINES, errors_of

import pyrules

NUMBERS = "puzzle numbers\nlet a, b, c in -2..3\n"
TRIPLES = list(itertools.product(range(-2, 4), repeat=3))
RULES = {
    "a < b iff c = 1": lambda a, b, c: (a < b) == (c == 1),
    "if a = 1 then b = 1 iff c > 0": lambda a, b, c: (a != 1 or b == 1) == (c > 0),
    "a // b = c": lambda a, b, c: b != 0 and int(a / b) == c,
    "(a = 1) + 2 * (b < c or a = b) = 2": lambda a, b, c: (a == 1) + 2 * (b < c or a == b) == 2,
    "(distinct(a, b, c)) = c": lambda a, b, c: (len({a, b, c}) == 3) == c,
    "a + b + c != 2": lambda a, b, c: a + b + c != 2,
}
TERMS = {
    "a * b - c": lambda a, b, c: a * b - c,
    "3 * a - 2 * b + c * c": lambda a, b, c: 3 * a - 2 * b + c * c,
    "abs(a - b) + 4 * (c = 0)": lambda a, b, c: abs(a - b) + 4 * (c == 0),
    "7": lambda a, b, c: 7,
}


def triples(result):
    return sorted(tuple(solution.values()) for solution in result.solutions)


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_means_what_python_says_and_reads_back(rule):
    puzzle = pyrules.loads(NUMBERS + rule)
    again = pyrules.loads(NUMBERS + puzzle.clues[0].reading)
    for each in puzzle, again:
        assert triples(pyrules.solve(each, limit=None)) == [t for t in TRIPLES if RULES[rule](*t)]


@pytest.mark.parametrize("engine", ENGINES)
def test_the_best_solutions_are_those_of_brute_force(engine):
    chance = random.Random(engine)
    for _ in range(8):
        rule, *wishes = chance.sample(sorted(RULES), 3)
        term, sign = chance.choice(sorted(TERMS)), chance.choice([1, -1])
        lines = [rule, f"prefer 2: {wishes[0]}", f"prefer {wishes[1]}"]
        lines.append(f"{'minimise' if sign == 1 else 'maximize'} {term}")
        costs = {
            t: sign * TERMS[term](*t) + 2 * (not RULES[wishes[0]](*t)) + (not RULES[wishes[1]](*t))
            for t in TRIPLES
            if RULES[rule](*t)
        }
        least = min(costs.values())
        result = pyrules.solve(pyrules.loads(NUMBERS + "\n".join(lines)), limit=None, engine=engine)
        assert (result.status, result.objective) == ("optimal", sign * least)
        assert triples(result) == [t for t in costs if costs[t] == least]
        first = result.solutions[0].values()
        unkept = [n for n, wish in enumerate(wishes, 4) if not RULES[wish](*first)]
        assert [part.line for part in result.broken] == unkept


@pytest.mark.parametrize("seed", range(3))
def test_a_knapsack_is_packed_as_well_as_a_table_of_all_loads_says(seed):
    chance = random.Random(seed)
    items = {f"x{n}": (chance.randint(3, 30), chance.randint(5, 60)) for n in range(24)}
    best = [0] * 121
    for weight, worth in items.values():
        best[weight:] = [
            max(b, lighter + worth) for b, lighter in zip(best[weight:], best, strict=False)
        ]
    load, value = (" + ".join(f"{item[k]} * {x}" for x, item in items.items()) for k in (0, 1))
    text = f"puzzle numbers\nlet {', '.join(items)} in 0..1\n{load} <= 120\nmaximise {value}"
    result = pyrules.solve(pyrules.loads(text), limit=1)
    assert (result.status, result.objective) == ("optimal", best[120])


def test_huge_weights_keep_nothing_out_of_the_knapsack():
    weights = [15, 27, 4, 19, 15, 12, 14, 9, 7, 7, 6, 28, 20, 22, 7, 6]
    worths = [53, 31, 21, 36, 55, 35, 42, 37, 23, 53, 44, 21, 50, 56, 24, 51]
    best = [0] * 81
    for weight, worth in zip(weights, worths, strict=True):
        best[weight:] = [max(b, a + worth) for a, b in zip(best, best[weight:], strict=False)]
    names = [f"x{n}" for n in range(len(weights))]
    load = " + ".join(f"{w * 10**14} * {x}" for w, x in zip(weights, names, strict=True))
    value = " + ".join(f"{w} * {x}" for w, x in zip(worths, names, strict=True))
    text = f"puzzle numbers\nlet {', '.join(names)} in 0..1\n{load} <= {80 * 10**14}\n"
    result = pyrules.solve(pyrules.loads(f"{text}maximise {value}"), limit=1)
    assert (result.status, result.objective) == ("optimal", best[80])


def test_an_objective_that_divides_by_zero_is_not_the_best():
    result = pyrules.solve(pyrules.loads(NUMBERS + "a = 3\nminimise abs(a // b)"), limit=1)
    assert result.objective == 1


def test_the_new_words_are_still_names():
    text = "puzzle numbers\nlet prefer, iff, minimise in 1..2\nprefer - 1 = iff\nminimise - 1 = 1"
    result = pyrules.solve(pyrules.loads(text))
    assert result.solutions == ({"prefer": 2, "iff": 1, "minimise": 2},)


def test_a_logic_grid_has_its_objective_in_its_own_unit():
    text = "Name: Al, Bo\nJob: cook, vet\nFee: $2.50, $4\nprefer 3: Al == vet\nFee(vet) = 4\n"
    result = pyrules.solve(pyrules.loads(text + "minimise Fee(Bo)"))
    assert (result.objective, result.count, result.broken) == (2.5, 1, ())


def test_a_search_that_is_cut_short_is_never_optimal():
    names = [f"x{n}" for n in range(12)]
    gaps = ", ".join(f"{b} - {a}" for a, b in itertools.combinations(names, 2))
    text = f"puzzle numbers\nlet {', '.join(names)} in 0..400\n{' < '.join(names)}\n"
    result = pyrules.solve(pyrules.loads(f"{text}distinct({gaps})\nminimise x11"), timeout=1.5)
    assert result.stopped == "time"
    assert result.status in ("solved", "timeout")
    assert [solution["x11"] for solution in result.solutions] == [result.objective] * result.found


def test_every_service_knows_of_the_aim(cli):
    puzzle = pyrules.loads(text := NUMBERS + "a < b\nprefer 5: a = b\nmaximise a + b + c")
    verdict = pyrules.verify(puzzle, {"a": 0, "b": 1, "c": 1})
    assert (verdict.correct, verdict.objective) == (True, -3)
    assert pyrules.check(puzzle).result.status == pyrules.explain(puzzle).result.status == "optimal"
    assert list(pyrules.solutions(puzzle)) == [{"a": 2, "b": 3, "c": 3}]
    assert "min(Cost)" in pyrules.to_prolog(puzzle)
    [record] = cli("solve", "--json", "-", stdin=text).records
    assert (record["status"], record["objective"], record["broken"]) == ("optimal", 3, [4])


def test_wishes_cannot_mend_rules_that_clash():
    check = pyrules.check(pyrules.loads(NUMBERS + "a < b\nprefer a = 1\nb < a"))
    assert [part.line for part in check.conflict] == [3, 5]


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("minimise a\nmaximise b", "objective already"),
        ("minimise a = b", "cannot stand here"),
        ("prefer a + b", "neither true nor false"),
        ("a = 1 iff b = 1 iff c = 1", "cannot stand here"),
        ("distinct(a, b) = 1", "in brackets"),
    ],
)
def test_a_malformed_aim_is_refused(lines, words):
    assert words in errors_of(NUMBERS + lines)[0].message


@pytest.mark.parametrize("sign", ["==", "<", ">="])
def test_a_long_sum_of_weighed_truths(sign):
    weights = dict(zip("abcdefgh", (3, -2, 5, 1, -4, 2, 7, 0), strict=True))
    rule = (
        " + ".join(f"{weight} * ({name} == 1)" for name, weight in weights.items()) + f" {sign} 9"
    )
    puzzle = pyrules.loads(f"puzzle numbers\nlet {', '.join(weights)} in 0..2\n{rule}")
    code, values = compile(rule, "rule", "eval"), itertools.product(range(3), repeat=8)
    count = sum(eval(code, dict(zip(weights, each, strict=True))) for each in values)
    assert pyrules.solve(puzzle, limit=None, engine="kernel").count == count
