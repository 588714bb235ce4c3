:- module(pyrules_objective, [aim_statements//3, model_objective/2, objective_value/3]).
:- use_module(library(apply), [convlist/3]).
:- autoload(library(occurs), [sub_term/2]).
:- use_module('../constraints/vocabulary').
:- use_module(model, [model_notes/2]).

/** <module> What makes one solution better than another

An *aim* is least(Expression, Scale) or most(Expression, Scale), where the user's number is
Expression / Scale; or wish(Weight, Formula). A model has each as the note
aim(Line, Instance, Aim), where Instance has the Name-Value pairs that made it, if any.
*/

%!  aim_statements(+Line, +Instance, +Aim)// is det.
%
%   What has no value cannot be the best, so the line rules out a division by zero.

aim_statements(Line, Instance, Aim) -->
    [note(aim(Line, Instance, Aim))],
    (   { Aim \= wish(_, _), arg(1, Aim, E), sub_term(Part, E), may_divide_by_zero(Part) }
    ->  [clue(Line, E #= E)]
    ;   []
    ).

may_divide_by_zero(Part) :-
    compound(Part),
    ( Part = _ // Divisor ; Part = _ mod Divisor ),
    \+ ( integer(Divisor), Divisor =\= 0 ).

%!  model_objective(+Model, -Objective) is semidet.
%
%   Objective is objective(Cost, Divisor). The best solutions have the least Cost, and the
%   user's number is Cost / Divisor. A broken wish costs its weight. Fails if there is no aim.

model_objective(Model, objective(sum(Costs), Divisor)) :-
    model_notes(Model, Notes),
    memberchk(aim(_, _, _), Notes),
    (   memberchk(aim(_, _, least(_, Scale)), Notes)
    ->  Divisor = Scale
    ;   memberchk(aim(_, _, most(_, Scale)), Notes)
    ->  Divisor is -Scale
    ;   Divisor-Scale = 1-1
    ),
    convlist(cost(Scale), Notes, Costs).

cost(_, aim(_, _, least(E, _)), E).
cost(_, aim(_, _, most(E, _)), -E).
cost(Scale, aim(_, _, wish(Weight, Formula)), Scaled * count([#\ Formula])) :-
    Scaled is Weight * Scale.

%!  objective_value(+Objective, +Cost:integer, -Value:number) is det.

objective_value(objective(_, Divisor), Cost, Value) :-
    ( Cost mod Divisor =:= 0 -> Value is Cost // Divisor ; Value is float(Cost rdiv Divisor) ).
