:- module(pyrules_sat_graphs, [graph//2]).
:- use_module(library(apply), [exclude/3, foldl/4, foldl/5, maplist/3]).
:- use_module(library(lists), [nth1/3]).
:- use_module('../../constraints/graphs').
:- use_module('../../constraints/vocabulary', [op(_, _, #=)]).
:- use_module(clauses).
:- use_module(connection).
:- use_module(formulas, [all_enforced//2, literal//2]).
:- use_module(integers).
:- use_module(islands).
:- use_module(regions).
:- use_module(sums, [same//3]).

/** <module> Graph constraints as clauses and cuts */

%!  graph(+Constraint, +Unless)// is det.
%
%   Constraint is any graph constraint but circuit/1.

graph(Constraint, Unless) -->
    { plain_graph(Constraint, Plain), graph_basics(Plain, Basics),
      arg(1, Plain, Nodes), arg(2, Plain, Stated),
      ( integer(Nodes) -> Count = Nodes ; length(Nodes, Count) )
    },
    all_enforced(Basics, Unless),
    foldl(link_literal, Stated, All),
    { exclude(subsumes_term(link(_, _, -1)), All, Links), adjacency(Count, Links, Around) },
    ( { Count =:= 0 } -> [] ; beyond_basics(Plain, Links, Around, Unless) ).

link_literal(link(I, J, Formula), link(I, J, Literal)) --> literal(Formula, Literal).

beyond_basics(connected(Formulas, _), _, Around, Unless) -->
    ins(Formulas, Ins),
    connected(Ins, Around, Unless).
beyond_basics(loop(_, _), _, Around, Unless) --> loop(Around, Unless).
beyond_basics(acyclic(Count, _), Links, _, Unless) --> acyclic(Count, Links, Unless).
beyond_basics(paths(Count, _, Ends), Links, _, Unless) -->
    { findall(Domain, ( between(1, Count, Node), colours(Ends, Node, Domain) ), Domains) },
    foldl(new_integer, Domains, Integers),
    { Colours =.. [colours|Integers] },
    foldl(same_colour(Colours, Unless), Links),
    acyclic(Count, Links, Unless).
beyond_basics(islands(Formulas, _, Seeds), _, Around, Unless) -->
    ins(Formulas, Ins),
    islands(Ins, Around, Seeds, Unless).
beyond_basics(regions(Xs, _), Links, Around, Unless) -->
    { maplist(integer_of, Xs, Sizes), Row =.. [sizes|Xs] },
    foldl(same_size(Row, Unless), Links),
    regions(Sizes, Around, Unless).

% Very often a link says just this.
same_size(Row, Unless, link(I, J, Link)) -->
    { arg(I, Row, X), arg(J, Row, Y), Off is -Link },
    literal(X #= Y, Same),
    ( { Same == Link } -> [] ; [[Unless, Off, Same]] ).

ins(Formulas, Ins) --> foldl(literal, Formulas, Literals), { Ins =.. [ins|Literals] }.

% Each path has a colour of its own, which a link passes on.
colours(Ends, Node, Domain) :-
    (   nth1(Colour, Ends, A-B), ( Node == A ; Node == B )
    ->  Domain = range(Colour, Colour)
    ;   length(Ends, Count),
        Last is max(1, Count),
        Domain = range(1, Last)
    ).

same_colour(Colours, Unless, link(I, J, Link)) -->
    { arg(I, Colours, A), arg(J, Colours, B) },
    within(Unless, Link, Inner),
    same(A, B, Inner).
