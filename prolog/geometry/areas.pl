:- module(pyrules_areas, [shading//2, no_pools//2, area/4, parts/3]).
:- use_module(library(apply), [foldl/4, include/3, maplist/2, maplist/3]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module('../constraints/ground', [holds/1]).
:- use_module('../constraints/vocabulary').
:- use_module('../model/boards', [each_cell//3]).
:- use_module('../model/statements', [rule//2, stands_for//3, variable//3]).
:- use_module(cells).
:- set_prolog_flag(optimise, true).

/** <module> Shaded cells, and the areas that they make */

%!  shading(+Tokens, -Rows)// is det.
%
%   Rows has a variable for each blank of Tokens, which is 1 if the cell is shaded, and
%   0 for each other cell.

shading(Tokens, Rows) -->
    stands_for('.', "unshaded", none),
    stands_for(#, "shaded", fill),
    each_cell(shade, Tokens, Rows).

shade(R, C, Token, X) --> ( { Token == '.' } -> variable(cell(R, C), X, ['.', #]) ; { X = 0 } ).

%!  no_pools(+Rows, +Value)// is det.
%
%   The rule that no four cells round a corner all have Value.

no_pools(Rows, Value) --> { blocks(Rows, 2, 2, Blocks) }, foldl(no_pool(Value), Blocks).

no_pool(Value, Cell-Xs) -->
    (   { member(X, Xs), integer(X), X =\= Value }
    ->  []
    ;   { include(var, Xs, Open), maplist(differs(Value), Open, Tests) },
        rule("the ban on a 2x2 block from ~w"-[Cell], count(Tests) #> 0)
    ).

differs(Value, X, X #\= Value).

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
