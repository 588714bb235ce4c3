"""Random constraints: their text for Prolog, and their meaning in Python."""

import operator
from functools import reduce
from itertools import groupby
from math import prod

from hypothesis import strategies as st

# A generated term is its Prolog text and a function of the variables' values.
NAMES = "ABCD"
BINARY = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "mod": operator.mod,
    "//": lambda a, b: abs(a) // abs(b) * (1 if a * b > 0 else -1),
    "min": min,
    "max": max,
}
COMPARISONS = {
    "#=": operator.eq,
    "#\\=": operator.ne,
    "#<": operator.lt,
    "#=<": operator.le,
    "#>": operator.gt,
    "#>=": operator.ge,
}
CONNECTIVES = {
    "#/\\": operator.and_,
    "#\\/": operator.or_,
    "#\\": operator.xor,
    "#==>": operator.le,
    "#<==>": operator.eq,
}


def call(name, function, *terms):
    text = f"{name}({', '.join(text for text, _ in terms)})"
    return text, lambda values: function(*(value(values) for _, value in terms))


def listing(terms):
    text = f"[{', '.join(text for text, _ in terms)}]"
    return text, lambda values: [value(values) for _, value in terms]


def constant(value):
    return str(value), lambda _: value


def false_if_undefined(term):
    def value(values):
        try:
            return term[1](values)
        except ZeroDivisionError:
            return False

    return term[0], value


def from_table(table, *operands):
    return st.builds(
        lambda name, *terms: call(name, table[name], *terms),
        st.sampled_from(list(table)),
        *operands,
    )


def applied(name, function, *operands):
    return st.builds(lambda *terms: call(name, function, *terms), *operands)


def lists(elements, **options):
    return st.lists(elements, **{"min_size": 1, "max_size": 4} | options).map(listing)


def all_differ(values):
    return len(set(values)) == len(values)


variables = st.sampled_from([(name, operator.itemgetter(i)) for i, name in enumerate(NAMES)])
numbers = st.integers(-2, 9).map(constant)
operands = variables | variables | numbers
separate = lists(variables, min_size=2, unique_by=operator.itemgetter(0))
expressions = st.recursive(
    operands,
    lambda inner: (
        from_table(BINARY, inner, inner)
        | from_table({"abs": abs, "-": operator.neg}, inner)
        | from_table({"sum": sum, "product": prod}, lists(inner))
        | applied(
            "nth", lambda i, ns: ns[i - 1] if 0 < i <= len(ns) else 0, variables, lists(numbers)
        )
    ),
    max_leaves=4,
)
tests = from_table(COMPARISONS, variables, numbers)
shifted = applied("+", operator.add, variables, numbers)
weighted = applied("sum", sum, lists(applied("*", operator.mul, numbers, variables)))
counts = applied("count", sum, lists(tests))
atoms = st.one_of(
    from_table(COMPARISONS, expressions, expressions),
    from_table(COMPARISONS, variables, shifted),
    from_table(COMPARISONS, weighted | counts, numbers),
    applied("distinct", all_differ, separate | lists(shifted) | lists(operands | expressions)),
).map(false_if_undefined)
formulas = st.recursive(
    atoms,
    lambda inner: from_table(CONNECTIVES, inner, inner) | applied("#\\", operator.not_, inner),
    max_leaves=3,
)


@st.composite
def cages(draw):
    cells, total = draw(separate), draw(st.integers(0, 16))
    adds_up = call("#=", operator.eq, call("sum", sum, cells), constant(total))
    return call("#/\\", operator.and_, call("distinct", all_differ, cells), adds_up)


@st.composite
def tables(draw):
    columns = draw(st.lists(operands, min_size=1, max_size=3))
    row = st.lists(st.integers(-1, 4), min_size=len(columns), max_size=len(columns))
    rows = draw(st.lists(row, max_size=12))
    return call("table", lambda xs, tuples: xs in tuples, listing(columns), constant(rows))


def has_runs(line, lengths):
    return set(line) <= {0, 1} and [len(list(run)) for x, run in groupby(line) if x] == lengths


def is_element(index, entries, value):
    return 0 < index <= len(entries) and entries[index - 1] == value


lengths = st.lists(st.integers(1, 2), max_size=2).map(constant)
constraints = st.one_of(
    formulas,
    atoms,
    cages(),
    tables(),
    applied("runs", has_runs, separate | lists(operands), lengths),
    applied("element", is_element, operands, lists(operands), operands),
)


def joined(name, terms):
    return reduce(lambda a, b: call(name, CONNECTIVES[name], a, b), terms)


@st.composite
def choices(draw):
    """Tests that turn on one variable, with perhaps another beside them."""
    pivot = st.just(draw(variables))
    equalities = {name: COMPARISONS[name] for name in ("#=", "#\\=")}
    test = st.one_of(
        from_table(equalities, pivot, variables | shifted),
        from_table(equalities, shifted, pivot),
        from_table(COMPARISONS, pivot | variables, numbers),
    )
    options = draw(st.lists(test, min_size=2, max_size=4))
    some = call("#>", operator.gt, call("count", sum, listing(options)), constant(0))
    return draw(st.sampled_from([some, joined("#\\/", options), joined("#/\\", options)]))


ticks = applied("sum", sum, lists(operands, max_size=7))
tallies = from_table(
    COMPARISONS,
    ticks | weighted | applied("count", sum, lists(tests | choices(), max_size=7)),
    st.integers(-1, 7).map(constant) | variables,
)
logic = st.recursive(
    choices() | tallies, lambda inner: from_table(CONNECTIVES, inner, inner), max_leaves=3
)
plain_logic = st.recursive(
    from_table(
        {sign: COMPARISONS[sign] for sign in ("#=", "#\\=")},
        operands,
        st.integers(-2, 3).map(constant),
    ),
    lambda inner: from_table(CONNECTIVES, inner, inner),
    max_leaves=6,
)


def ranges(smallest, largest):
    one = st.builds(
        lambda low, n: (low, low + n - 1), st.integers(-2, 2), st.integers(smallest, largest)
    )
    return st.lists(one, min_size=len(NAMES), max_size=len(NAMES))
