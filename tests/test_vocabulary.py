"""Every engine and the ground check, each against brute force in Python."""

import operator
import random
from itertools import product

import pytest
from conftest import ENGINES, ROOT
from graph_terms import GRAPHS
from hypothesis import given, settings
from hypothesis import strategies as st
from terms import (
    NAMES,
    atoms,
    call,
    constant,
    constraints,
    formulas,
    listing,
    logic,
    plain_logic,
    ranges,
)

from pyrules._services.graph_words import graph_reason

READERS = ["ground", *ENGINES]
A, B, C, D = ((name, operator.itemgetter(i)) for i, name in enumerate(NAMES))


def text_of(terms):
    return f"[{', '.join(NAMES)}]-{listing(terms)[0]}"


def brute_force(bounds, terms):
    candidates = product(*(range(low, high + 1) for low, high in bounds))
    return [list(vs) for vs in candidates if all(value(vs) for _, value in terms)]


def agree(prolog, readers, bounds, terms, declared=None):
    expected, text = brute_force(bounds, terms), text_of(terms)
    for reader in readers:
        found = prolog.apply_once(
            "test_readers", "reader_solutions", text, declared or bounds, reader
        )
        assert sorted(found) == expected, (reader, text)


@settings(max_examples=400)
@given(bounds=ranges(1, 5), terms=st.lists(constraints, min_size=1, max_size=3))
def test_readers_agree_with_brute_force(prolog, bounds, terms):
    agree(prolog, READERS, bounds, terms)


@settings(max_examples=250)
@given(bounds=ranges(1, 2) | ranges(2, 4), term=logic)
def test_engines_agree_on_choices_and_tallies(prolog, bounds, term):
    agree(prolog, ["kernel", "sat"], bounds, [term])


@settings(max_examples=150)
@given(bounds=ranges(1, 3), term=plain_logic)
def test_clauses_agree_on_tests_of_values(prolog, bounds, term):
    agree(prolog, ["sat"], bounds, [term])


@settings(max_examples=30)
@given(
    bounds=ranges(2, 5),
    steps=st.lists(st.integers(-2, 2), min_size=3, max_size=3),
    free=st.lists(st.integers(-2, 4), max_size=2),
)
def test_the_kernel_agrees_on_a_choice_of_offsets(prolog, bounds, steps, free):
    options = [call("#=", operator.eq, A, constant(value)) for value in free] + [
        call("#=", operator.eq, A, call("+", operator.add, other, constant(step)))
        for other, step in zip((B, C, D), steps, strict=True)
    ]
    some = call("#>", operator.gt, call("count", sum, listing(options)), constant(0))
    agree(prolog, ["kernel"], bounds, [*limited(bounds), some], [(-9, 9)] * 4)


@settings(max_examples=60)
@given(
    bounds=ranges(2, 2),
    weights=st.lists(st.integers(-4, 4), min_size=4, max_size=4),
    picked=st.tuples(*[st.integers(0, 1)] * 4),
)
def test_engines_agree_on_subset_sums(prolog, bounds, weights, picked):
    total = sum(k * both[side] for k, both, side in zip(weights, bounds, picked, strict=True))
    terms = [
        call("*", operator.mul, constant(k), x) for k, x in zip(weights, (A, B, C, D), strict=True)
    ]
    whole = call("#=", operator.eq, call("sum", sum, listing(terms)), constant(total))
    agree(prolog, ["kernel", "sat"], bounds, [whole])


@settings(max_examples=8)
@given(bounds=ranges(10, 10), term=formulas)
def test_engines_agree_where_a_table_would_be_too_large(prolog, bounds, term):
    mixed = call("*", operator.mul, call("-", operator.sub, A, B), call("-", operator.sub, C, D))
    whole = call("#\\", operator.xor, term, call("#<", operator.lt, mixed, constant(3)))
    agree(prolog, ["kernel", "sat"], bounds, [whole])


def limited(bounds):
    return [
        call(sign, test, variable, constant(bound))
        for variable, both in zip((A, B, C, D), bounds, strict=True)
        for sign, test, bound in zip(("#>=", "#=<"), (operator.ge, operator.le), both, strict=True)
    ]


@settings(max_examples=80)
@given(bounds=ranges(1, 4), term=constraints.filter(lambda term: "nth" not in term[0]))
def test_clauses_agree_on_integers_in_binary(prolog, bounds, term):
    agree(prolog, ["sat"], bounds, [*limited(bounds), term], [(-2100, 2100)] * 3 + bounds[3:])


@settings(max_examples=40)
@given(term=constraints, low=st.integers(6, 8))
def test_clauses_agree_on_capped_integers(prolog, term, low):
    # The sizes of regions are capped at 9, even while their rule is switched off.
    text = f"[{', '.join(NAMES)}]-[regions([a-A, b-B, c-C], []), {term[0]}]"
    bounds = [(7, 11), (low, 11), (8, 12), (1, 2)]
    arguments = text, bounds, "sat", [0, 1, 0], ["[]"]
    [[found, _]] = prolog.apply_once("test_readers", "session_answers", *arguments)
    assert sorted(found) == brute_force(bounds, [term]), text


@settings(max_examples=25)
@given(low=st.integers(-30, 5), term=atoms)
def test_the_kernel_narrows_wide_ranges_soundly(prolog, low, term):
    squares = call("*", operator.mul, call("+", operator.add, A, C), call("-", operator.sub, B, D))
    whole = call("#/\\", operator.and_, term, call("#<", operator.lt, squares, constant(40)))
    agree(prolog, ["kernel"], [(low, low + 44), (-20, 24), (0, 1), (1, 2)], [whole])


@settings(max_examples=30)
@given(data=st.data(), least=st.integers(0, 3), sign=st.sampled_from(["#=", "#>", "#<"]))
def test_counts_that_are_too_large_to_tabulate(prolog, data, least, sign):
    def both(first, second):
        return call("#/\\", operator.and_, first, second)

    def below(variable):
        return call("#<", operator.lt, variable, constant(data.draw(st.integers(1, 9))))

    pairs = [(A, B), (C, D), (A, C), (D, B)]
    patterns = [both(below(x), below(y)) for x, y in pairs]
    cases = [both(call("#<", operator.lt, x, y), below(y)) for x, y in pairs]
    compare = {"#=": operator.eq, "#>": operator.gt, "#<": operator.lt}[sign]
    terms = [
        call(sign, compare, call("count", sum, listing(patterns)), constant(least)),
        call("#>", operator.gt, call("count", sum, listing(cases)), constant(0)),
        call("#=", operator.eq, call("+", operator.add, A, B), call("+", operator.add, C, D)),
    ]
    agree(prolog, ["kernel"], [(0, 9)] * 4, terms)


@pytest.mark.parametrize("name", GRAPHS)
@settings(max_examples=40)
@given(data=st.data())
def test_graphs_agree_with_brute_force(prolog, name, data):
    counts_from_one = name in ("circuit", "regions")
    bounds = [(1, 4) if counts_from_one else (0, 1)] * 3 + [(0, 3)]
    agree(prolog, READERS, bounds, [data.draw(GRAPHS[name])])


@st.composite
def questions(draw, shown, switches):
    """Assumptions, each with the terms that mean the same."""
    assumed = {f"clue({n})": term for n, term in enumerate(switches, 1) if draw(st.booleans())}
    facts = st.tuples(st.booleans(), st.integers(1, shown), st.integers(-1, 4))
    for holds, place, value in draw(st.lists(facts, max_size=2)):
        test = operator.eq if holds else operator.ne
        name = f"{'is' if holds else 'is_not'}({place},{value})"
        assumed[name] = call("", test, (A, B, C, D)[place - 1], constant(value))
    return assumed


@settings(max_examples=150)
@given(
    bounds=ranges(2, 4),
    terms=st.lists(constraints | st.one_of(*GRAPHS.values()), min_size=1, max_size=4),
    helpers=st.integers(0, 2),
    data=st.data(),
)
def test_sessions_with_helpers_switches_and_assumptions(prolog, bounds, terms, helpers, data):
    switched = data.draw(st.integers(0, len(terms)))
    counts = [helpers, switched, data.draw(st.integers(0, switched))]
    shown = len(NAMES) - helpers
    asked = [data.draw(questions(shown, terms[:switched])) for _ in range(3)]
    texts = [f"[{', '.join(assumed)}]" for assumed in asked]

    def solutions(assumed):
        found = brute_force(bounds, [*terms[switched:], *assumed])
        return sorted(map(list, {tuple(values[:shown]) for values in found}))

    for engine in [*ENGINES, "auto"]:
        arguments = text_of(terms), bounds, engine, counts, texts
        answers = prolog.apply_once("test_readers", "session_answers", *arguments)
        for assumed, (found, core) in zip(asked, answers, strict=True):
            assert sorted(found) == solutions(assumed.values()), arguments
            assert sorted(found) == solutions(assumed[name] for name in core), arguments


def grid_edges(height, width):
    cells = list(product(range(height), range(width)))
    return [
        (r * width + c, (r + down) * width + c + across)
        for r, c in cells
        for down, across in ((0, 1), (1, 0))
        if r + down < height and c + across < width
    ]


def on_a_grid(name, chance):
    """The ranges of some variables, and a constraint whose cuts have room to go wrong."""
    if name in ("loop", "acyclic", "paths"):
        pairs = grid_edges(3, 4)
        edges = ", ".join(f"edge({a}, {b}, X{n})" for n, (a, b) in enumerate(pairs))
        ends = ", [{}-{}, {}-{}]".format(*chance.sample(range(12), 4)) * (name == "paths")
        fixed = 7 if name == "acyclic" else 3
        return [(0, 1)] * len(pairs), f"{name}([{edges}]{ends})", fixed
    height, width = (2, 4) if name == "regions" else (4, 4)
    nodes = ", ".join(f"{n}-X{n}" for n in range(height * width))
    pairs = grid_edges(height, width)
    if name == "regions":
        edges = ", ".join(f"edge({a}, {b}, X{a} #= X{b})" for a, b in pairs)
        return [(1, 4)] * 8, f"regions([{nodes}], [{edges}])", 1
    edges = ", ".join(f"edge({a}, {b})" for a, b in pairs)
    sizes = chance.choice([[3, 4], [2, "any"], [15], [1, 2, 5]])
    seeds = ", ".join(map("{}-{}".format, chance.sample(range(16), len(sizes)), sizes))
    last = f", [{seeds}]" * (name == "islands")
    return [(0, 1)] * 16, f"{name}([{nodes}], [{edges}]{last})", 3 if name == "connected" else 0


@pytest.mark.parametrize("name", [name for name in GRAPHS if name != "circuit"])
def test_graphs_on_a_grid_agree_between_cuts_and_propagation(prolog, name):
    chance, total = random.Random(name), 0
    for _ in range(4):
        bounds, constraint, fixed = on_a_grid(name, chance)
        for place in chance.sample(range(len(bounds)), fixed):
            bounds[place] = (chance.randint(*bounds[place]),) * 2
        text = f"[{', '.join(f'X{n}' for n in range(len(bounds)))}]-[{constraint}]"
        by_cuts, by_propagation = (
            sorted(prolog.apply_once("test_readers", "reader_solutions", text, bounds, engine))
            for engine in ("sat", "kernel")
        )
        assert by_cuts == by_propagation, (text, bounds)
        total += len(by_cuts)
    assert total > 0


def test_taut_paths_settle_only_what_has_no_other_solution(prolog):
    chance, pairs, verdicts = random.Random(0), grid_edges(3, 3), set()
    edges = ", ".join(f"edge({a}, {b}, X{n})" for n, (a, b) in enumerate(pairs))
    names, bounds = ", ".join(f"X{n}" for n in range(len(pairs))), [(0, 1)] * len(pairs)
    for _ in range(120):
        tips = iter(chance.sample(range(9), chance.choice([4, 6])))
        ends = ", ".join(f"{a}-{b}" for a, b in zip(tips, tips, strict=True))
        text = f"[{names}]-[paths([{edges}], [{ends}])]"
        settled = prolog.apply_once("test_readers", "taut_solutions", text, bounds)
        found = prolog.apply_once("test_readers", "reader_solutions", text, bounds, "kernel")
        assert settled in ("any", found), text
        verdicts.add(settled if settled == "any" else len(settled))
    assert verdicts == {"any", 0, 1}


def strips(length, before=0):
    """Each way to fill a row with areas, of which no two neighbours have one size."""
    if length == 0:
        yield []
    for size in range(1, length + 1):
        if size != before:
            yield from ([size] * size + rest for rest in strips(length - size, size))


def test_regions_may_be_larger_than_any_given_size(prolog):
    names = [f"X{n}" for n in range(12)]
    nodes = ", ".join(f"{n}-X{n}" for n in range(12))
    edges = ", ".join(f"edge({a}, {b}, X{a} #= X{b})" for a, b in grid_edges(1, 12))
    text = f"[{', '.join(names)}]-[regions([{nodes}], [{edges}])]"
    found = prolog.apply_once("test_readers", "reader_solutions", text, [(1, 14)] * 12, "sat")
    assert sorted(found) == sorted(strips(12))


@pytest.mark.parametrize("name", GRAPHS)
def test_each_deduction_about_a_graph_follows_from_its_basis_and_has_words(prolog, name):
    prolog.query_once("use_module(File, [])", {"File": str(ROOT / "tests/prolog/deductions.pl")})
    chance, kinds = random.Random(name), set()
    for seed in range(4):
        if name == "circuit":
            bounds, constraint = [(1, 4)] * 4, "circuit([X0, X1, X2, X3])"
        else:
            bounds, constraint, _ = on_a_grid(name, chance)
        text = f"[{', '.join(f'X{n}' for n in range(len(bounds)))}]-[{constraint}]"
        verdicts = prolog.apply_once("test_deductions", "walk", text, bounds, seed, 10)
        assert [kind for kind, is_founded in verdicts if not is_founded] == [], (text, seed)
        kinds |= {kind for kind, _ in verdicts}
    assert kinds
    assert all(graph_reason("the rule", name, kind, "ABC") for kind in kinds)


@pytest.mark.parametrize(
    ("stated", "bounds", "count"),
    [
        ("nth(A, [2, 3, 5]) * B #= C", [(2, 2), (0, 40), (0, 40)], 14),
        ("min(nth(A, [2, 3]), B) #=< C", [(5, 6), (-20, 20), (-20, 20)], 2 * (861 + 210)),
        ("table([A], [[1], [5]]), B #= A // -2, C #= 0", [(1, 9), (-9, 9), (0, 1)], 2),
        ("table([A], [[1], [5]]), B #= A // C", [(1, 9), (-9, 9), (-2, 1)], 6),
        ("A + B + C #= nth(100000000000000000000, [1])", [(0, 1)] * 3, 1),
        ("distinct([A, B, C, 9]), A #= 2, distinct([B, 4, 0])", [(1, 4)] * 3, 4),
        ("distinct([A, 1, 2]), distinct([B, C])", [(1, 2)] * 3, 0),
        ("A #\\= 1 #<==> B #= 1 #\\/ C #\\= 2 #\\/ B #= 7", [(1, 3)] * 3, 16),
        ("distinct([A, B]) #/\\ max(A, B) - min(A, B) #= 1", [(-1, 60), (3, 70), (0, 0)], 116),
        ("circuit([]), acyclic([]), paths([], []), regions([], [])", [(0, 1)] * 3, 8),
        ("connected([], []), islands([], [], [])", [(0, 1)] * 3, 8),
        ("loop([])", [(0, 1)] * 3, 0),
    ],
)
@pytest.mark.parametrize("reader", READERS)
def test_edges_of_the_vocabulary(prolog, reader, stated, bounds, count):
    text = f"[A, B, C]-[{stated}]"
    assert len(prolog.apply_once("test_readers", "reader_solutions", text, bounds, reader)) == count
