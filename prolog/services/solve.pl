:- module(pyrules_solve, [solve/4]).
:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../constraints/vocabulary').
:- use_module('../engine/solver').
:- use_module('../model/build', [model_note/2]).
:- use_module('../model/shapes', [shown/3]).
:- use_module(findings).

/** <module> Finding and counting solutions, and answering questions */

%!  solve(+Model, +Options:dict, +Effort, -Kept:list) is det.
%
%   Search until `limit` solutions are found (0: no limit). Of those after the
%   first `skip`, the first `keep` are reported (0: all). Kept holds the values
%   of the first two.
%
%   Finds: engine(Engine), solution(Solution), found(Count), `exhausted` if
%   there are no more, and answer(Number, Answers) for each question settled.

solve(Model, Options, Effort, Kept) :-
    solver(Model, Options.engine, fused, Solver),
    solver_engine(Solver, Engine),
    find(engine(Engine)),
    Tally = tally(0, [], sought(Options.limit, Options.skip, Options.keep)),
    call_cleanup(
        (   solution(Solver, [], Effort, Values), record(Model, Tally, Values)
        ->  Exhausted = false
        ;   find(exhausted),
            Exhausted = true
        ),
        ( arg(1, Tally, Count), find(found(Count)) )),
    Tally = tally(Found, Kept, _),
    forall(( Kept = [First|_], model_note(Model, question(Number, Choices)) ),
           (   Found =:= 1, ( Exhausted == true ; Options.limit =:= 1 )
           ->  answer(Model, First, Number, Choices)
           ;   agreed_answer(Model, Options.engine, Effort, First, Number, Choices)
           )).

% Succeeds when the limit is reached.
record(Model, Tally, Values) :-
    Tally = tally(Before, Kept0, sought(Limit, Skip, Keep)),
    Count is Before + 1,
    (   Count =< 2
    ->  append(Kept0, [Values], Kept),
        nb_setarg(2, Tally, Kept)
    ;   true
    ),
    (   Count > Skip, ( Keep =:= 0 ; Count =< Skip + Keep )
    ->  shown(Model, Values, Solution),
        sig_atomic(( find(solution(Solution)), nb_setarg(1, Tally, Count) ))
    ;   nb_setarg(1, Tally, Count)
    ),
    Count =:= Limit.

answer(Model, Values, Number, Choices) :-
    include(right_in(Model, Values), Choices, Right),
    maplist(arg(1), Right, Answers),
    find(answer(Number, Answers)).

right_in(Model, Values, option(_, Constraint, Definitions)) :-
    satisfied(Model, Values, [Constraint|Definitions]).

% That the solutions found agree proves nothing: none of the others may disagree.
agreed_answer(Model, Engine, Effort, Values, Number, Choices) :-
    (   member(Choice, Choices),
        Choice = option(_, Constraint, Definitions),
        ( right_in(Model, Values, Choice) -> Other = (#\ Constraint) ; Other = Constraint ),
        conjunction([Other|Definitions], Dissent),
        Model = model(Variables, Helpers, Constraints, Notes),
        solver(model(Variables, Helpers, [dissent-Dissent|Constraints], Notes), Engine, fused, Solver),
        solution(Solver, [], Effort, _)
    ->  true
    ;   answer(Model, Values, Number, Choices)
    ).
