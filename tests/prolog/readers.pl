:- module(test_readers, [reader_solutions/4]).
:- use_module(library(apply), [maplist/2, maplist/3, maplist/4]).
:- use_module('../../prolog/constraints/ground').
:- use_module('../../prolog/constraints/vocabulary').
:- use_module('../../prolog/engine/effort').
:- use_module('../../prolog/engine/solver').

%!  reader_solutions(+Text, +Ranges, +Reader, -Solutions) is det.
%
%   Text is Variables-Constraints. Reader is `ground`, `clpfd`, or a style of the kernel.

reader_solutions(Text, Ranges, Reader, Solutions) :-
    term_string(Xs-Constraints, Text, [module(test_readers)]),
    maplist(must_be_constraint, Constraints),
    (   Reader == ground
    ->  findall(Xs, ( maplist(within, Ranges, Xs), maplist(holds, Constraints) ), Solutions)
    ;   maplist(variable, Ranges, Xs, Variables),
        maplist(labelled, Constraints, Rules),
        ( Reader == clpfd -> Engine = clpfd ; Engine = kernel ),
        solver(model(Variables, [], Rules, []), Engine, Reader, Solver),
        solver_engine(Solver, Engine),
        new_effort(Effort),
        findall(Values, solution(Solver, [], Effort, Values), Solutions)
    ).

within(Low-High, X) :- between(Low, High, X).

variable(Low-High, X, variable(x, X, Low, High, [])).

labelled(Constraint, rule(test)-Constraint).
