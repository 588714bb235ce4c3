:- module(pyrules_fd_graphs, [spelt_out//1]).
:- use_module(library(apply), [foldl/4, foldl/5, foldl/6, maplist/3, maplist/4]).
:- use_module(library(lists), [nth1/3]).
:- use_module(graphs).
:- use_module(vocabulary).

/** <module> The meaning of the graph constraints, in arithmetic

Among N nodes, a node's *key* is N times the first node of its part, counted from
0, plus the steps from there. So it is the least of its own number times N and each
neighbour's key plus 1, and these equations have just one solution.
*/

%!  spelt_out(+Constraint)// is det.
%
%   Formulas that say what Constraint does, and in(X, Range) for each new variable.

spelt_out(Constraint) -->
    { plain_graph(Constraint, Plain), graph_basics(Plain, Basics) },
    foldl(listed, Basics),
    beyond_basics(Plain).

listed(Formula) --> [Formula].

beyond_basics(connected(Ins, Links0)) -->
    between_ins(Ins, Links0, Links, Count),
    keys(Count, Links, _, Firsts),
    { maplist(both, Ins, Firsts, Heads) },
    [count(Heads) #=< 1].
beyond_basics(loop(Count, Links)) -->
    { adjacency(Count, Links, Around),
      compound_name_arguments(Around, _, Lists),
      maplist(is_used, Lists, Ins)
    },
    beyond_basics(connected(Ins, Links)).
beyond_basics(acyclic(Count, Links)) --> forest(Count, Links, _).
beyond_basics(paths(Count, Links, Ends)) -->
    forest(Count, Links, Parts),
    foldl(together(Parts), Ends).
beyond_basics(islands(Ins, Links0, Seeds)) -->
    between_ins(Ins, Links0, Links, Count),
    keys(Count, Links, Parts, Firsts),
    foldl(island(Parts), Seeds, Own),
    { maplist(both, Ins, Firsts, Heads), length(Seeds, Islands) },
    [distinct(Own), count(Heads) #= Islands].
beyond_basics(regions(Sizes, Links)) -->
    { length(Sizes, Count) },
    keys(Count, Links, Parts, _),
    foldl(sized(Parts), Parts, Sizes).

both(A, B, A #/\ B).

is_used(Near, count(Formulas) #> 0) :- maplist(arg(2), Near, Formulas).

between_ins(Ins, Links0, Links, Count) -->
    { length(Ins, Count), maplist(with_ends(Ins), Links0, Links) }.

with_ends(Ins, link(I, J, Formula), link(I, J, Formula #/\ A #/\ B)) :-
    nth1(I, Ins, A),
    nth1(J, Ins, B).

% Each link that closes no cycle leaves one part fewer.
forest(Count, Links, Parts) -->
    keys(Count, Links, Parts, Firsts),
    { maplist(arg(3), Links, Formulas) },
    [count(Formulas) + count(Firsts) #= Count].

together(Parts, I-J) --> { nth1(I, Parts, A), nth1(J, Parts, B) }, [A #= B].

island(Parts, Seed-Size, Part) -->
    { nth1(Seed, Parts, Part) },
    ( { Size == any } -> [] ; sized(Parts, Part, Size) ).

sized(Parts, Part, Size) --> { maplist(equal(Part), Parts, Tests) }, [count(Tests) #= Size].

equal(A, B, A #= B).

% Parts name each node's part, and Firsts say that it is the first of it.
keys(Count, Links0, Parts, Firsts) -->
    foldl(gap(Count), Links0, Links),
    { adjacency(Count, Links, Around), compound_name_arguments(Around, _, Lists),
      findall(Own, ( between(1, Count, Node), Own is (Node - 1) * Count ), Owns)
    },
    foldl(new_key, Owns, Keys),
    foldl(least(Keys), Keys, Owns, Lists),
    { maplist(equal, Keys, Owns, Firsts), maplist(part(Count), Keys, Parts) }.

gap(Count, link(I, J, Formula), link(I, J, Gap)) -->
    { Far is Count * Count },
    [in(Gap, 1..Far), Gap #= Far - (Far - 1) * count([Formula])].

new_key(Own, Key) --> [in(Key, 0..Own)].

least(Keys, Key, Own, Near) --> { foldl(nearer(Keys), Near, Own, Least) }, [Key #= Least].

nearer(Keys, Node-Gap, Least, min(Least, Key + Gap)) :- nth1(Node, Keys, Key).

part(Count, Key, Key // Count).
