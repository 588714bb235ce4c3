:- module(pyrules_ground_graphs, [graph_holds/2]).
:- use_module(library(apply), [foldl/5, include/3, maplist/2, maplist/3]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [clumped/2, member/2, numlist/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module(vocabulary, [entry/3]).

/** <module> Checking a graph constraint on ground values, as its definition reads */

:- meta_predicate graph_holds(1, +).

%!  graph_holds(:Holds, +Constraint) is semidet.
%
%   call(Holds, Formula) checks a formula.

graph_holds(Holds, connected(Nodes, Edges)) :-
    parts(Holds, Nodes, Edges, Parts),
    Parts \= [_, _|_].
graph_holds(Holds, islands(Nodes, Edges, Seeds)) :-
    parts(Holds, Nodes, Edges, Parts),
    maplist(its_seed(Seeds), Parts, Found),
    msort(Found, Sorted),
    msort(Seeds, Sorted).
graph_holds(Holds, regions(Sizes, Edges)) :-
    findall(Name-1, member(Name-_, Sizes), Nodes),
    parts(Holds, Nodes, Edges, Parts),
    findall(Name-Size, ( member(Part, Parts), length(Part, Size), member(Name, Part) ), Found),
    msort(Found, Sorted),
    msort(Sizes, Sorted).
graph_holds(Holds, loop(Edges)) :-
    drawn(Holds, Edges, Degrees, _, [_]),
    forall(member(_-Degree, Degrees), Degree =:= 2).
graph_holds(Holds, acyclic(Edges)) :-
    drawn(Holds, Edges, Degrees, Count, Parts),
    length(Degrees, Nodes),
    length(Parts, Trees),
    Count =:= Nodes - Trees.
graph_holds(Holds, paths(Edges, Ends)) :-
    drawn(Holds, Edges, Degrees, _, Parts),
    forall(member(_-Degree, Degrees), Degree =< 2),
    findall(Tip, member(Tip-1, Degrees), Tips),
    findall(Own, ( member(Part, Parts), include(is_in(Tips), Part, Own) ), Found),
    findall(Pair, ( member(A-B, Ends), msort([A, B], Pair) ), Wanted),
    msort(Found, Sorted),
    msort(Wanted, Sorted).
graph_holds(_, circuit(Xs)) :-
    (   Xs == []
    ->  true
    ;   foldl(next_stop(Xs), Xs, Stops, 1, 1),
        length(Xs, Count),
        numlist(1, Count, All),
        msort(Stops, All)
    ).

next_stop(Xs, _, To, From, To) :- entry(From, Xs, Next), To = Next.

is_in(List, Element) :- memberchk(Element, List).

its_seed(Seeds, Part, Seed-Size) :-
    findall(Name-Own, ( member(Name-Own, Seeds), memberchk(Name, Part) ), [Seed-Size]),
    ( Size == any -> true ; length(Part, Size) ).

% The edges that hold are Count, touch each node as often as Degrees say, and make Parts.
drawn(Holds, Edges, Degrees, Count, Parts) :-
    include(edge_holds(Holds), Edges, Drawn),
    length(Drawn, Count),
    findall(Name, ( member(Edge, Drawn), member(End, [1, 2]), arg(End, Edge, Name) ), Names),
    msort(Names, Sorted),
    clumped(Sorted, Degrees),
    findall(Name-1, member(Name-_, Degrees), Nodes),
    parts(Holds, Nodes, Drawn, Parts).

% Each node that is in has a variable, and an edge unifies those of its ends.
parts(Holds, Nodes, Edges, Parts) :-
    findall(Name-_, ( member(Name-Condition, Nodes), is_met(Holds, Condition) ), Marked),
    list_to_assoc(Marked, Marks),
    include(edge_holds(Holds), Edges, Drawn),
    maplist(join(Marks), Drawn),
    numbervars(Marked, 0, _),
    findall(Mark-Name, member(Name-Mark, Marked), Pairs),
    msort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    pairs_values(Groups, Parts).

join(Marks, Edge) :-
    arg(1, Edge, A),
    arg(2, Edge, B),
    ignore(( get_assoc(A, Marks, Mark), get_assoc(B, Marks, Mark) )).

edge_holds(_, edge(_, _)).
edge_holds(Holds, edge(_, _, Condition)) :- is_met(Holds, Condition).

is_met(Holds, Condition) :- ( integer(Condition) -> Condition =:= 1 ; call(Holds, Condition) ).
