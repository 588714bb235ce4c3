:- module(pyrules_areas, [area/4, one_area//3, parts/3, pieces/2]).
:- use_module(library(apply), [include/3, maplist/2, maplist/3]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module('../constraints/ground', [holds/1]).
:- use_module('../constraints/vocabulary').
:- use_module('../model/statements', [rule//2]).
:- use_module(cells).
:- set_prolog_flag(optimise, true).

/** <module> Cells that hang together */

%!  one_area(+Wording, +Rows, +Value)// is det.
%
%   The rule that the cells that have Value hang together.

one_area(Wording, Rows, Value) -->
    { area(Rows, Value, Nodes, Edges) },
    rule(Wording, connected(Nodes, Edges)).

%!  area(+Rows, +Value, -Nodes, -Edges) is det.
%
%   The graph of the cells that have Value, in which those that share a side are joined.

area(Rows, Value, Nodes, Edges) :-
    cell_entries(Rows, All),
    include(may_have(Value), All, Possible),
    maplist(node(Value), Possible, Nodes),
    side_by_side(Rows, Pairs),
    findall(edge(A, B),
            ( member(A-B, Pairs), forall(member(Cell, [A, B]), at(Rows, Cell, Value)) ),
            Edges).

may_have(Value, _-X) :- \+ X \= Value.

node(Value, Cell-X, Cell-(X #= Value)).

%!  parts(+Nodes, +Edges, -Parts) is det.
%
%   Parts are the lists of nodes that hang together, in a graph whose values are known.

parts(Nodes, Edges, Parts) :-
    findall(Name-_, ( member(Name-Condition, Nodes), is_true(Condition) ), Marked),
    list_to_assoc(Marked, Marks),
    maplist(join(Marks), Edges),
    numbervars(Marked, 0, _),
    findall(Mark-Name, member(Name-Mark, Marked), Keyed),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Groups),
    pairs_values(Groups, Parts).

join(Marks, Edge) :-
    (   ( Edge = edge(A, B) ; Edge = edge(A, B, Condition), is_true(Condition) ),
        get_assoc(A, Marks, Mark),
        get_assoc(B, Marks, Mark)
    ->  true
    ;   true
    ).

is_true(Condition) :- ( compound(Condition) -> holds(Condition) ; Condition == 1 ).

%!  pieces(+Cells, -Parts) is det.
%
%   Parts are the lists of Cells that hang together by their sides.

pieces(Cells, Parts) :-
    findall(Cell-1, member(Cell, Cells), Nodes),
    sides_within(Cells, Edges),
    parts(Nodes, Edges, Parts).
