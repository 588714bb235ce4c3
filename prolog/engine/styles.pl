:- module(pyrules_styles, [model_style/2]).
:- use_module(library(lists), [member/2]).
:- use_module('../constraints/vocabulary').
:- use_module('../model/model', [model_constraints/2, model_unknowns/2]).
:- set_prolog_flag(optimise, true).

/** <module> What a model is mostly made of, which says where to start on it */

%!  model_style(+Model, -Style) is det.
%
%   Style is `graph` if Model has one. It is `logic` if Model is many small *tests*, joined
%   by connectives and counts, which are clauses nearly as they stand. Else it is `numbers`.

model_style(Model, Style) :-
    model_constraints(Model, Labelled),
    model_unknowns(Model, Unknowns),
    (   member(_-Constraint, Labelled), has_graph(Constraint)
    ->  Style = graph
    ;   widest(Unknowns, 0, Width),
        Width < 4096,
        length(Unknowns, Count),
        ( Width =< 1 -> Enough = Count ; Enough is 3 * Count ),
        all_tests(Labelled, Width, 0, Tests),
        Tests >= max(100, Enough)
    ->  Style = logic
    ;   Style = numbers
    ).

has_graph(A #/\ B) :- !, ( has_graph(B) ; has_graph(A) ).
has_graph(Constraint) :- graph_constraint(Constraint).

widest([], Width, Width).
widest([variable(_, _, Low, High, _)|Variables], Width0, Width) :-
    Width1 is max(Width0, High - Low),
    widest(Variables, Width1, Width).

all_tests([], _, Tests, Tests).
all_tests([_-Constraint|Labelled], Width, Tests0, Tests) :-
    tests(Constraint, Width, 0, Tests0, Tests1),
    all_tests(Labelled, Width, Tests1, Tests).

% Fails where there is arithmetic, or a distinct group so large that the kernel should thin out
% its values first. A comparison is Worth 0 as a test if it stands alone.
tests(A #/\ B, Width, Worth, Tests0, Tests) :- !,
    tests(A, Width, Worth, Tests0, Tests1),
    tests(B, Width, Worth, Tests1, Tests).
tests(#\ A, Width, Worth, Tests0, Tests) :- !, tests(A, Width, Worth, Tests0, Tests).
tests(distinct(Es), _, _, Tests, Tests) :- !, length(Es, Count), Count =< 60.
tests(table(_, _), _, _, Tests, Tests) :- !.
tests(Formula, Width, Worth, Tests0, Tests) :-
    (   comparison(Formula, _, A, B)
    ->  (   \+ compound(A), \+ compound(B)
        ->  Tests is Tests0 + Worth
        ;   counted(A, Width, Tests0, Tests1), counted(B, Width, Tests1, Tests)
        ->  true
        ;   term_variables(Formula, Xs),
            Xs \= [_, _, _|_],
            Tests is Tests0 + Worth
        )
    ;   connective(Formula, _, A, B)
    ->  each_test([A, B], Width, Tests0, Tests)
    ).

each_test([], _, Tests, Tests).
each_test([Formula|Formulas], Width, Tests0, Tests) :-
    tests(Formula, Width, 1, Tests0, Tests1),
    each_test(Formulas, Width, Tests1, Tests).

% To add up variables of two values is to count them.
counted(E, _, Tests, Tests) :- \+ compound(E), !.
counted(count(Formulas), Width, Tests0, Tests) :- each_test(Formulas, Width, Tests0, Tests).
counted(sum(Xs), Width, Tests0, Tests) :- Width =< 1, operands(Xs, Tests0, Tests).

operands([], Tests, Tests).
operands([X|Xs], Tests0, Tests) :-
    \+ compound(X),
    Tests1 is Tests0 + 1,
    operands(Xs, Tests1, Tests).
