:- module(pyrules_solve, [solve/4]).
:- use_module(library(apply), [maplist/3, partition/4]).
:- use_module(library(lists), [append/3, nth1/3]).
:- use_module('../constraints/vocabulary').
:- use_module('../engine/session').
:- use_module('../model/model', [model_note/2]).
:- use_module('../model/shapes', [shown/3]).
:- use_module(findings).
:- use_module(satisfied, [satisfied/4]).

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
    with_session(Model, Options.engine, [], Effort, Session,
                 solve(Model, Session, Options, Effort, Kept)).

solve(Model, Session, Options, Effort, Kept) :-
    Tally = tally(0, [], sought(Options.limit, Options.skip, Options.keep)),
    call_cleanup(
        (   \+ \+ ( solution(Session, [], Values), record(Model, Tally, Values) )
        ->  Exhausted = false
        ;   find(exhausted),
            Exhausted = true
        ),
        ( session_engine(Session, Engine), find(engine(Engine)),
          arg(1, Tally, Count), find(found(Count))
        )),
    Tally = tally(Found, Kept, _),
    forall(( Kept = [First|_], model_note(Model, question(Number, Choices)) ),
           (   partition(right_in(Model, Effort, First), Choices, Right, Wrong),
               (   Found =:= 1, ( Exhausted == true ; Options.limit =:= 1 )
               ;   \+ is_disputed(Session, Number, Right, Wrong)
               )
           ->  maplist(arg(1), Right, Answers),
               find(answer(Number, Answers))
           ;   true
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

right_in(Model, Effort, Values, option(_, Constraint, Definitions)) :-
    satisfied(Model, Effort, Values, [Constraint|Definitions]).

% That the solutions found agree proves nothing: none of the others may disagree.
is_disputed(Session, Number, Right, Wrong) :-
    (   nth1(Index, Right, option(_, Constraint, Definitions)),
        Label-Other = denied(Number, Index)-(#\ Constraint)
    ;   nth1(Index, Wrong, option(_, Other, Definitions)),
        Label = affirmed(Number, Index)
    ),
    conjunction([Other|Definitions], Dissent),
    session_add(Session, Label, Dissent),
    outcome(Session, [Label], none, solution(_)).
