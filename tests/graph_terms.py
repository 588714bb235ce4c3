"""Random graph constraints over a few nodes, in the form of terms.py."""

from collections import Counter

from hypothesis import strategies as st
from terms import (
    COMPARISONS,
    applied,
    call,
    constant,
    from_table,
    listing,
    lists,
    operands,
    separate,
    variables,
)

NODES = range(5)
nodes = st.sampled_from(NODES)
small = st.integers(0, 2).map(constant)
conditions = st.one_of(
    variables,
    from_table(COMPARISONS, variables, small),
    from_table(COMPARISONS, variables, variables),
    st.just(constant(1)),
)


def pair(a, b):
    return call("-", lambda x, y: (x, y), a, b)


@st.composite
def edge(draw):
    a = draw(nodes)
    b = (a + draw(st.sampled_from([1, 1, 1, 2, 2, 0]))) % len(NODES)
    condition = [draw(conditions)] if draw(st.integers(0, 4)) < 4 else []
    return call("edge", lambda x, y, on=1: (x, y, on), constant(a), constant(b), *condition)


def each_node(values):
    rows = st.lists(values, min_size=len(NODES), max_size=len(NODES))
    return rows.map(lambda row: listing([pair(constant(n), v) for n, v in enumerate(row)]))


def drawn(edges):
    return [(a, b) for a, b, on in edges if on == 1]


def parts(names, edges):
    found = [{name} for name in names]
    for a, b in drawn(edges):
        if a in names and b in names:
            joined = set().union(*(part for part in found if {a, b} & part))
            found = [part for part in found if not part & joined] + [joined]
    return found


def present(nodes):
    return {name for name, on in nodes if on == 1}


def degrees(edges):
    return Counter(end for ends in drawn(edges) for end in ends)


def is_connected(nodes, edges):
    return len(parts(present(nodes), edges)) <= 1


def is_loop(edges):
    return set(degrees(edges).values()) == {2} and len(parts(degrees(edges), edges)) == 1


def is_acyclic(edges):
    return len(drawn(edges)) + len(parts(NODES, edges)) == len(NODES)


def are_paths(edges, ends):
    tips = {end for both in ends for end in both}
    count = degrees(edges)
    return (
        all(count[node] in ((1,) if node in tips else (0, 2)) for node in NODES)
        and is_acyclic(edges)
        and all(any({a, b} <= part for part in parts(NODES, edges)) for a, b in ends)
    )


def is_circuit(following):
    seen, here = set(), 1
    while here not in seen and 1 <= here <= len(following):
        seen.add(here)
        here = following[here - 1]
    return here == 1 and len(seen) == len(following)


def are_islands(nodes, edges, seeds):
    return {seed for seed, _ in seeds} <= present(nodes) and all(
        [size for seed, size in seeds if seed in part] in (["any"], [len(part)])
        for part in parts(present(nodes), edges)
    )


def are_regions(sizes, edges):
    return all(dict(sizes)[node] == len(part) for part in parts(NODES, edges) for node in part)


edges = st.lists(edge(), min_size=2, max_size=8).map(listing)
ends = st.builds(
    lambda order, count: listing([pair(*map(constant, order[n : n + 2])) for n in (0, 2)[:count]]),
    st.permutations(NODES),
    st.sampled_from([1, 1, 2, 0]),
)
seeds = st.dictionaries(nodes, st.sampled_from([1, 2, 3, "any"]), max_size=2).map(
    lambda sizes: listing([pair(*map(constant, item)) for item in sizes.items()])
)
GRAPHS = {
    "connected": applied("connected", is_connected, each_node(conditions), edges),
    "loop": applied("loop", is_loop, edges),
    "paths": applied("paths", are_paths, edges, ends),
    "acyclic": applied("acyclic", is_acyclic, edges),
    "circuit": applied("circuit", is_circuit, separate | lists(operands)),
    "islands": applied("islands", are_islands, each_node(conditions), edges, seeds),
    "regions": applied("regions", are_regions, each_node(variables | small), edges),
}
