:- module(pyrules_ground, [holds/1, value/2]).
:- use_module(library(apply), [maplist/3]).
:- use_module(vocabulary).
:- use_module(goals, [goal_holds/1]).
:- use_module(ground_graphs, [graph_holds/2]).
:- set_prolog_flag(optimise, true).

/** <module> Checking a constraint on ground values

This reader shares nothing with the engines, so it can judge their answers.
*/

%!  holds(+Constraint) is semidet.
%
%   Constraint, whose variables all have values, is true.

holds(A #=  B) :- value(A, X), value(B, Y), X =:= Y.
holds(A #\= B) :- value(A, X), value(B, Y), X =\= Y.
holds(A #<  B) :- value(A, X), value(B, Y), X <   Y.
holds(A #=< B) :- value(A, X), value(B, Y), X =<  Y.
holds(A #>  B) :- value(A, X), value(B, Y), X >   Y.
holds(A #>= B) :- value(A, X), value(B, Y), X >=  Y.
holds(#\ A) :- \+ holds(A).
holds(A #/\ B) :- holds(A), holds(B).
holds(A #\/ B) :- ( holds(A) -> true ; holds(B) ).
holds(A #\ B) :- ( holds(A) -> \+ holds(B) ; holds(B) ).
holds(A #==> B) :- ( holds(A) -> holds(B) ; true ).
holds(A #<==> B) :- ( holds(A) -> holds(B) ; \+ holds(B) ).
holds(distinct(Es)) :-
    maplist(value, Es, Values),
    sort(Values, Set),
    length(Values, N),
    length(Set, N).
holds(table(Xs, Tuples)) :- memberchk(Xs, Tuples).
holds(element(I, Xs, X)) :- entry(I, Xs, X).
holds(runs(Xs, Lengths)) :- runs(Xs, 0, Lengths).
holds(goal(Goal)) :- goal_holds(Goal).
holds(connected(Nodes, Edges)) :- graph_holds(holds, connected(Nodes, Edges)).
holds(loop(Edges)) :- graph_holds(holds, loop(Edges)).
holds(paths(Edges, Ends)) :- graph_holds(holds, paths(Edges, Ends)).
holds(acyclic(Edges)) :- graph_holds(holds, acyclic(Edges)).
holds(circuit(Xs)) :- graph_holds(holds, circuit(Xs)).
holds(islands(Nodes, Edges, Seeds)) :- graph_holds(holds, islands(Nodes, Edges, Seeds)).
holds(regions(Sizes, Edges)) :- graph_holds(holds, regions(Sizes, Edges)).

runs([], Open, Lengths) :- close_run(Open, Lengths, []).
runs([X|Xs], Open, Lengths0) :-
    (   X =:= 1
    ->  Longer is Open + 1,
        runs(Xs, Longer, Lengths0)
    ;   X =:= 0,
        close_run(Open, Lengths0, Lengths),
        runs(Xs, 0, Lengths)
    ).

close_run(0, Lengths0, Lengths) :- !, Lengths0 = Lengths.
close_run(Open, [Open|Lengths], Lengths).

%!  value(+Expression, -Value) is semidet.
%
%   Fails where Expression divides by zero.

value(E, V) :- ( integer(E) -> V = E ; compound_value(E, V) ).

compound_value(-A,        V) :- value(A, X), V is -X.
compound_value(abs(A),    V) :- value(A, X), V is abs(X).
compound_value(A + B,     V) :- value(A, X), value(B, Y), V is X + Y.
compound_value(A - B,     V) :- value(A, X), value(B, Y), V is X - Y.
compound_value(A * B,     V) :- value(A, X), value(B, Y), V is X * Y.
compound_value(A // B,    V) :- value(A, X), value(B, Y), Y =\= 0, V is X // Y.
compound_value(A mod B,   V) :- value(A, X), value(B, Y), Y =\= 0, V is X mod Y.
compound_value(min(A, B), V) :- value(A, X), value(B, Y), V is min(X, Y).
compound_value(max(A, B), V) :- value(A, X), value(B, Y), V is max(X, Y).
compound_value(sum(Es),     V) :- sum(Es, 0, V).
compound_value(product(Es), V) :- product(Es, 1, V).
compound_value(count(Fs),   V) :- count(Fs, 0, V).
compound_value(nth(I, Ints), V) :- ( entry(I, Ints, Int) -> V = Int ; V = 0 ).

sum([], V, V).
sum([E|Es], V0, V) :- value(E, X), V1 is V0 + X, sum(Es, V1, V).

product([], V, V).
product([E|Es], V0, V) :- value(E, X), V1 is V0 * X, product(Es, V1, V).

count([], V, V).
count([F|Fs], V0, V) :- ( holds(F) -> V1 is V0 + 1 ; V1 = V0 ), count(Fs, V1, V).
