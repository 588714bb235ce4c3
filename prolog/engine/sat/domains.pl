:- module(pyrules_sat_domains, [first_domains/3]).
:- use_module(library(apply), [foldl/4, include/3, maplist/2, maplist/3, maplist/5]).
:- use_module(library(lists), [append/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../../constraints/vocabulary').
:- use_module('../../model/model', [model_constraints/2, model_unknowns/2]).
:- set_prolog_flag(optimise, true).

/** <module> The values to make literals for, where no kernel has narrowed them */

%!  first_domains(+Model, +Constraints, -Domains) is det.
%
%   Domains are as new_integer//2 takes them, for each variable and helper. Constraints
%   always hold. The size of a region may be that of the board, but is seldom more than
%   some number that is written on it.

first_domains(Model, Constraints, Domains) :-
    model_unknowns(Model, All),
    maplist(arg(2), All, Xs),
    foldl(givens, Constraints, Givens, []),
    include(subsumes_term(distinct(_)), Constraints, Groups),
    copy_term(Xs-Givens-Groups, Values-Copies-Filled),
    maplist(give, Copies),
    maplist(note_taken, Filled),
    tops(Model, Xs, Tops),
    maplist(domain, All, Values, Tops, Domains).

givens(X #= Value) --> { var(X), integer(Value) }, !, [X #= Value].
givens(A #/\ B) --> !, givens(A), givens(B).
givens(_) --> [].

give(X #= Value) :- ignore(X = Value).

% Each variable of a distinct group gains the group's numbers, as an attribute.
note_taken(distinct(Es)) :-
    include(integer, Es, Numbers),
    ( Numbers == [] -> true ; include(var, Es, Xs), maplist(note_taken(Numbers), Xs) ).

note_taken(Numbers, X) :-
    ( get_attr(X, pyrules_sat_domains, Earlier) -> true ; Earlier = [] ),
    append(Numbers, Earlier, Taken),
    put_attr(X, pyrules_sat_domains, Taken).

% Each of Tops is unbound, unless its variable is the size of a region.
tops(Model, Xs, Tops) :-
    model_constraints(Model, Labelled),
    (   memberchk(_-regions(Nodes, _), Labelled)
    ->  pairs_values(Labelled, Constraints),
        foldl(givens, Constraints, Givens, []),
        foldl(above, Givens, 9, Top),
        term_variables(Nodes, Sizes),
        copy_term(Xs-Sizes, Tops-Copies),
        maplist(=(Top), Copies)
    ;   copy_term(Xs, Tops)
    ).

above(_ #= Value, Top0, Top) :- Top is max(Top0, min(64, Value + 1)).

domain(variable(_, _, Low, High, _), Value, Top, Domain) :-
    (   integer(Value), between(Low, High, Value)
    ->  Domain = range(Value, Value)
    ;   integer(Top), Low >= 0, Low < Top, Top < High
    ->  Domain = capped(Low, Top, High)
    ;   get_attr(Value, pyrules_sat_domains, Taken),
        High - Low < 4096,
        All is (2 << (High - Low)) - 1,
        foldl(without(Low, High), Taken, All, Mask),
        Mask =\= 0
    ->  Domain = mask(Low, Mask)
    ;   Domain = range(Low, High)
    ).

without(Low, High, Value, Mask0, Mask) :-
    ( Value >= Low, Value =< High -> Mask is Mask0 /\ \(1 << (Value - Low)) ; Mask = Mask0 ).
