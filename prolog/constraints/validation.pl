:- module(pyrules_validation, [must_be_constraint/1, must_be_formula/1, must_be_expression/1]).
:- use_module(library(apply), [foldl/4, maplist/2]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3, member/2, nextto/3, same_length/2]).
:- autoload(library(ordsets), [ord_subtract/3]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module(vocabulary).

/** <module> Checking that a user's constraint keeps to the vocabulary */

%!  must_be_constraint(@Term) is det.
%
%   @error not_in_vocabulary(Part, Wanted) or type_error where Term leaves the vocabulary.

must_be_constraint(Term) :- var(Term), !, misfit(Term, 'a constraint or a formula').
must_be_constraint(A #/\ B) :- !, must_be_constraint(A), must_be_constraint(B).
must_be_constraint(table(Xs, Tuples)) :- !,
    must_be_operands(Xs),
    must_be(list(list(integer)), Tuples),
    (   member(Tuple, Tuples), \+ same_length(Tuple, Xs)
    ->  misfit(Tuple, 'a row with a value for each column')
    ;   true
    ).
must_be_constraint(runs(Xs, Lengths)) :- !,
    must_be_operands(Xs),
    must_be(list(positive_integer), Lengths).
must_be_constraint(element(I, Xs, X)) :- !, must_be_operands([I, X|Xs]).
must_be_constraint(goal(Goal)) :- !, must_be(callable, Goal).
must_be_constraint(Graph) :- graph_constraint(Graph), !, must_be_graph(Graph).
must_be_constraint(Formula) :- must_be_formula(Formula).

must_be_graph(connected(Nodes, Edges)) :- must_be_nodes(must_be_condition, Nodes, Edges, _).
must_be_graph(loop(Edges)) :- must_be_edges(Edges, _).
must_be_graph(acyclic(Edges)) :- must_be_edges(Edges, _).
must_be_graph(circuit(Xs)) :- must_be_operands(Xs).
must_be_graph(regions(Sizes, Edges)) :- must_be_nodes(must_be_operand, Sizes, Edges, _).
must_be_graph(paths(Edges, Ends)) :-
    must_be_edges(Edges, _),
    must_be_pairs(Ends),
    pairs_keys_values(Ends, Starts, Finishes),
    append(Starts, Finishes, Names),
    must_be_names(Names, _).
must_be_graph(islands(Nodes, Edges, Seeds)) :-
    must_be_nodes(must_be_condition, Nodes, Edges, Known),
    must_be_nodes(must_be_size, Seeds, [], Names),
    must_be_among(Known, Names).

must_be_nodes(Check, Nodes, Edges, Known) :-
    must_be_pairs(Nodes),
    pairs_keys_values(Nodes, Names, Values),
    must_be_names(Names, Known),
    maplist(Check, Values),
    must_be_edges(Edges, Used),
    must_be_among(Known, Used).

must_be_pairs(Pairs) :-
    must_be(list, Pairs),
    (   member(Pair, Pairs), \+ subsumes_term(_-_, Pair)
    ->  misfit(Pair, 'a pair such as Name-Condition')
    ;   true
    ).

must_be_name(Name) :- ( ground(Name) -> true ; misfit(Name, 'a name with no variable in it') ).

must_be_names(Names, Set) :-
    maplist(must_be_name, Names),
    msort(Names, Set),
    ( nextto(Name, Name, Set) -> misfit(Name, 'a name that is not used twice') ; true ).

must_be_among(Known, Used) :-
    ( ord_subtract(Used, Known, [Name|_]) -> misfit(Name, 'the name of a node') ; true ).

must_be_edges(Edges, Used) :-
    must_be(list(nonvar), Edges),
    foldl(must_be_edge, Edges, Names, []),
    maplist(must_be_name, Names),
    sort(Names, Used).

must_be_edge(edge(A, B)) --> !, [A, B].
must_be_edge(edge(A, B, Condition)) --> !, { must_be_condition(Condition) }, [A, B].
must_be_edge(Term) --> { misfit(Term, 'edge(A, B) or edge(A, B, Condition)') }.

must_be_condition(Term) :- ( compound(Term) -> must_be_formula(Term) ; must_be_operand(Term) ).

must_be_size(Size) :-
    ( ( Size == any ; integer(Size), Size > 0 ) -> true ; misfit(Size, 'a size or `any`') ).

%!  must_be_formula(@Term) is det.
%!  must_be_expression(@Term) is det.

must_be_formula(Term) :- var(Term), !, misfit(Term, 'a constraint or a formula').
must_be_formula(distinct(Es)) :- !, must_be_expressions(Es).
must_be_formula(#\ A) :- !, must_be_formula(A).
must_be_formula(Term) :- comparison(Term, _, A, B), !, must_be_expression(A), must_be_expression(B).
must_be_formula(Term) :- connective(Term, _, A, B), !, must_be_formula(A), must_be_formula(B).
must_be_formula(Term) :-
    misfit(Term, 'a formula such as X #= 1').

must_be_expressions(Es) :-
    must_be(list, Es),
    maplist(must_be_expression, Es).

must_be_expression(E) :- var(E), !.
must_be_expression(E) :- integer(E), !.
must_be_expression(sum(Es)) :- !, must_be_expressions(Es).
must_be_expression(product(Es)) :- !, must_be_expressions(Es).
must_be_expression(count(Fs)) :- !, must_be(list, Fs), maplist(must_be_formula, Fs).
must_be_expression(nth(X, Ints)) :- !, must_be_operand(X), must_be(list(integer), Ints).
must_be_expression(E) :- operation(E, Es), !, maplist(must_be_expression, Es).
must_be_expression(E) :- misfit(E, 'an expression such as X + 1').

operation(-A,        [A]).
operation(abs(A),    [A]).
operation(A + B,     [A, B]).
operation(A - B,     [A, B]).
operation(A * B,     [A, B]).
operation(A // B,    [A, B]).
operation(A mod B,   [A, B]).
operation(min(A, B), [A, B]).
operation(max(A, B), [A, B]).

must_be_operands(Xs) :-
    must_be(list, Xs),
    maplist(must_be_operand, Xs).

must_be_operand(X) :- var(X), !.
must_be_operand(X) :- must_be(integer, X).

misfit(Term, Wanted) :- throw(error(not_in_vocabulary(Term, Wanted), _)).
