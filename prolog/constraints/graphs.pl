:- module(pyrules_graphs,
          [ plain_graph/2, node_names/2, graph_basics/2, circuit_basics/2, adjacency/3,
            forest_path/4
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/3]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module(library(error), [existence_error/2]).
:- use_module(library(lists), [append/2, append/3, member/2, nth1/3, numlist/3]).
:- use_module(library(pairs), [pairs_keys/2, pairs_keys_values/3, pairs_values/2]).
:- use_module(vocabulary).
:- set_prolog_flag(optimise, true).

/** <module> Graph constraints in the one form that their readers share

Nodes are numbered from 1. A *link* is link(I, J, Formula). `Ins` has a formula
for each node, which says that it is in the graph. A *part* is a set of nodes
that are in, and that hang together by links that hold.
*/

%!  plain_graph(+Constraint, -Plain) is det.
%
%   Plain is connected(Ins, Links), loop(Count, Links), acyclic(Count, Links),
%   paths(Count, Links, Ends), islands(Ins, Links, Seeds) or regions(Sizes, Links).
%
%   @error existence_error(node, Name) if an edge or a seed names no node.

plain_graph(connected(Nodes, Edges), connected(Ins, Links)) :-
    listed(Nodes, Edges, Conditions, Links, _),
    maplist(formula, Conditions, Ins).
plain_graph(islands(Nodes, Edges, Named), islands(Ins, Links, Seeds)) :-
    listed(Nodes, Edges, Conditions, Links, Numbers),
    maplist(formula, Conditions, Ins),
    maplist(seed(Numbers), Named, Seeds).
plain_graph(regions(Nodes, Edges), regions(Sizes, Links)) :- listed(Nodes, Edges, Sizes, Links, _).
plain_graph(loop(Edges), loop(Count, Links)) :- unlisted([], Edges, Count, Links, _).
plain_graph(acyclic(Edges), acyclic(Count, Links)) :- unlisted([], Edges, Count, Links, _).
plain_graph(paths(Edges, Named), paths(Count, Links, Ends)) :-
    unlisted(Named, Edges, Count, Links, Numbers),
    maplist(ends(Numbers), Named, Ends).
plain_graph(circuit(Xs), connected(Ins, Links)) :-
    findall(0 #= 0, member(_, Xs), Ins),
    length(Xs, Count),
    foldl(steps(Count), Xs, Nested, 1, _),
    append(Nested, Links).

steps(Count, X, Links, From, Next) :-
    numlist(1, Count, Targets),
    maplist(step(From, X), Targets, Links),
    Next is From + 1.

step(From, X, To, link(From, To, X #= To)).

listed(Nodes, Edges, Values, Links, Numbers) :-
    pairs_keys_values(Nodes, Names, Values),
    numbered(Names, Edges, _, Links, Numbers).

unlisted(Ends, Edges, Count, Links, Numbers) :-
    mentioned(Ends, Edges, Names),
    numbered(Names, Edges, Count, Links, Numbers).

mentioned(Ends, Edges, Names) :-
    append(Ends, Edges, Pairs),
    foldl(both_names, Pairs, All, []),
    sort(All, Names).

both_names(Pair) --> { arg(1, Pair, A), arg(2, Pair, B) }, [A, B].

numbered(Names, Edges, Count, Links, Numbers) :-
    foldl(number_pair, Names, Pairs, 0, Count),
    list_to_assoc(Pairs, Numbers),
    maplist(link(Numbers), Edges, Links).

number_pair(Name, Name-Number, Last, Number) :- Number is Last + 1.

link(Numbers, Edge, link(I, J, Formula)) :-
    ( Edge = edge(A, B, Condition) -> true ; Edge = edge(A, B), Condition = 1 ),
    ends(Numbers, A-B, I-J),
    formula(Condition, Formula).

ends(Numbers, A-B, I-J) :- node(Numbers, A, I), node(Numbers, B, J).

seed(Numbers, Name-Size, Node-Size) :- node(Numbers, Name, Node).

node(Numbers, Name, Node) :-
    ( get_assoc(Name, Numbers, Node) -> true ; existence_error(node, Name) ).

formula(Condition, Formula) :-
    ( compound(Condition) -> Formula = Condition ; Formula = (Condition #= 1) ).

%!  node_names(+Constraint, -Names:list) is det.
%
%   The names of its nodes, in the order of their numbers.

node_names(connected(Nodes, _), Names) :- pairs_keys(Nodes, Names).
node_names(islands(Nodes, _, _), Names) :- pairs_keys(Nodes, Names).
node_names(regions(Nodes, _), Names) :- pairs_keys(Nodes, Names).
node_names(loop(Edges), Names) :- mentioned([], Edges, Names).
node_names(acyclic(Edges), Names) :- mentioned([], Edges, Names).
node_names(paths(Edges, Ends), Names) :- mentioned(Ends, Edges, Names).
node_names(circuit(Xs), Names) :- findall(Stop, nth1(Stop, Xs, _), Names).

%!  graph_basics(+Plain, -Formulas) is det.
%
%   Formulas say what Plain demands of each node alone. A reader adds the rest.

graph_basics(loop(Count, Links), [count(All) #>= 1|Degrees]) :- !,
    maplist(arg(3), Links, All),
    degrees(Count, Links, [], Degrees).
graph_basics(paths(Count, Links, Ends), Degrees) :- !,
    foldl(both_names, Ends, Nodes, []),
    degrees(Count, Links, Nodes, Degrees).
graph_basics(islands(Ins, _, Seeds), Formulas) :- !,
    compound_name_arguments(Row, ins, Ins),
    maplist(seed_is_in(Row), Seeds, Formulas).
graph_basics(_, []).

seed_is_in(Row, Node-_, In) :- arg(Node, Row, In).

%!  circuit_basics(+Variables, -Formulas) is det.
%
%   Formulas say that Variables are a permutation, in which none stays put unless it is alone.

circuit_basics(Xs, [distinct(Xs)|Formulas]) :-
    length(Xs, Count),
    foldl(moves_on(Count), Xs, Nested, 1, _),
    append(Nested, Formulas).

moves_on(Count, X, [X #>= 1, X #=< Count|Moves], Node, Next) :-
    ( Count =:= 1 -> Moves = [] ; Moves = [X #\= Node] ),
    Next is Node + 1.

degrees(Count, Links, Ends, Formulas) :-
    adjacency(Count, Links, Around),
    compound_name_arguments(Around, _, Lists),
    foldl(degree(Ends), Lists, Nested, 1, _),
    append(Nested, Formulas).

degree(Ends, Near, Formulas, Node, Next) :-
    pairs_values(Near, Own),
    (   memberchk(Node, Ends)
    ->  Formulas = [count(Own) #= 1]
    ;   Formulas = [count(Own) #=< 2, count(Own) #\= 1]
    ),
    Next is Node + 1.

%!  adjacency(+Count, +Links, -Around) is det.
%
%   Argument I of Around has a pair J-Third for each link(I, J, Third) or link(J, I, Third).

adjacency(Count, Links, Around) :-
    findall([], between(1, Count, _), Empty),
    compound_name_arguments(Around, around, Empty),
    maplist(add_link(Around), Links).

add_link(Around, link(I, J, Third)) :-
    arg(I, Around, NearI),
    setarg(I, Around, [J-Third|NearI]),
    arg(J, Around, NearJ),
    setarg(J, Around, [I-Third|NearJ]).

%!  forest_path(+Around, +From, +To, -Path) is semidet.
%
%   Around is the adjacency of a forest. Path has the Third of each link between the two nodes.

forest_path(Around, From, To, Path) :- once(forest_path(From, 0, To, Around, Path)).

forest_path(To, _, To, _, []).
forest_path(Node, Last, To, Around, [Third|Path]) :-
    arg(Node, Around, Near),
    member(Next-Third, Near),
    Next \== Last,
    forest_path(Next, Node, To, Around, Path).
