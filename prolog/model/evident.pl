:- module(pyrules_evident, [with_evident/2]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../constraints/vocabulary').
:- use_module(model).

/** <module> What a clue says of its own cell, which needs no reasoning */

%!  with_evident(+Model0, -Model) is det.
%
%   Model has that as a given too: the cell of a minesweeper's number, say, has no mine.

with_evident(Model0, Model) :-
    model_constraints(Model0, Constraints),
    (   memberchk(sited(cell(_, _), _)-_, Constraints)
    ->  model_variables(Model0, Variables),
        foldl(named, Variables, Pairs, []),
        list_to_assoc(Pairs, Names),
        foldl(evident(Names), Constraints, Givens, []),
        append(Givens, Constraints, All),
        set_constraints_of_model(All, Model0, Model)
    ;   Model = Model0
    ).

named(variable(Name, X, _, _, _)) --> [Name-X].

evident(Names, sited(Site, _)-Constraint) -->
    { get_assoc(Site, Names, X),
      conjuncts(Constraint, Parts),
      member(Y #= Value, Parts),
      Y == X, integer(Value)
    },
    !,
    [given(Site)-(X #= Value)].
evident(_, _) --> [].
