:- module(pyrules_solve, [solve/4]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3, same_length/2]).
:- use_module('../constraints/ground', [value/2]).
:- use_module('../constraints/vocabulary').
:- use_module('../engine/session').
:- use_module('../model/model', [filled_in/4, model_note/2, model_variables/2]).
:- use_module('../model/shapes', [shown/3]).
:- use_module('../model/objective', [model_objective/2, objective_value/3]).
:- use_module(findings).
:- use_module(optimising/optimise, [least_cost/6]).
:- use_module(satisfied, [broken_wishes/4, satisfied_ones/6]).
:- use_module(trials, [tried/4]).
:- use_module(walking/walk, [walked_solutions/4]).

/** <module> Finding and counting solutions, and answering questions */

%!  solve(+Model, +Options:dict, +Effort, -Kept:list) is det.
%
%   Search until `limit` solutions are found (0: no limit). Of those after the
%   first `skip`, the first `keep` are reported (0: all). Kept holds the values
%   of the first two.
%
%   Finds: engine(Engine), solution(Solution), found(Count), `exhausted` if
%   there are no more, and answer(Number, Answers) for each question settled.
%
%   If Model has an aim, only the best solutions count. Before them it finds
%   better(Objective, Solution, Broken, Answers) for each that is the best so far, where Broken
%   has the wishes it breaks, and then `optimal`. With a `limit` of 1, that is all.

solve(Model, Options, Effort, Kept) :-
    model_objective(Model, Objective),
    !,
    Objective = objective(Cost, _),
    Best = best([]),
    Tell = better(Model, Objective, Effort, Best),
    least_cost(Model, Cost, Options.engine, Effort, Tell, Optimal),
    (   Optimal \== none
    ->  find(optimal),
        arg(1, Best, Values),
        (   Options.limit =:= 1
        ->  Kept = [Values]
        ;   with_session(Optimal, Options.engine, [], Effort, Session,
                         solve(Optimal, Session, [Values], Options, Effort, Kept))
        )
    ;   find(exhausted),
        Kept = []
    ).
solve(Model, Options, Effort, Kept) :-
    ( Options.limit =:= 1 -> Most = 1 ; Most = 2 ),
    walked_solutions(Model, Options.engine, Most, Known),
    with_session(Model, Options.engine, [], Effort, Session,
                 solve(Model, Session, Known, Options, Effort, Kept)).

:- public better/6.

better(Model, Objective, Effort, Best, All, Cost) :-
    model_variables(Model, Variables),
    same_length(Variables, Values),
    append(Values, _, All),
    nb_setarg(1, Best, Values),
    objective_value(Objective, Cost, Value),
    shown(Model, Values, Solution),
    broken_wishes(Model, Effort, Values, Broken),
    findall([Number, Answers],
            ( question(Model, Effort, Values, Number, Right, _), maplist(arg(1), Right, Answers) ),
            Answered),
    find(better(Value, Solution, Broken, Answered)).

% The Known solutions come first.
solve(Model, Session, Known, Options, Effort, Kept) :-
    findall(other_than(Values), member(Values, Known), Others),
    Tally = tally(0, [], sought(Options.limit, Options.skip, Options.keep)),
    call_cleanup(
        (   \+ \+ ( ( member(Values, Known) ; solution(Session, Others, Values) ),
                    record(Model, Tally, Values)
                  )
        ->  Exhausted = false
        ;   find(exhausted),
            Exhausted = true
        ),
        ( session_engine(Session, Engine), find(engine(Engine)),
          arg(1, Tally, Count), find(found(Count))
        )),
    Tally = tally(Found, Kept, _),
    forall(( Kept = [First|_], question(Model, Effort, First, Number, Right, Wrong) ),
           (   (   Found =:= 1, ( Exhausted == true ; Options.limit =:= 1 )
               ;   \+ is_disputed(Session, Number, Right, Wrong)
               )
           ->  maplist(arg(1), Right, Answers),
               find(answer(Number, Answers))
           ;   true
           )),
    forall(( Found > 0, tried(Model, Session, Number, Answers) ),
           find(answer(Number, Answers))).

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

% A question has options, or asks for the value of an expression, or rests on no unknown.
question(Model, Effort, Values, Number, Right, Wrong) :-
    model_note(Model, question(Number, Asked)),
    (   Asked = known(Answers)
    ->  findall(option(Answer, true, []), member(Answer, Answers), Right),
        Wrong = []
    ;   Asked = value(E)
    ->  filled_in(Model, Values, E, Ground),
        (   value(Ground, Value)
        ->  Right-Wrong = [option([Value], E #= Value, [])]-[]
        ;   Right-Wrong = []-[option([], E #= E, [])]
        )
    ;   is_list(Asked),
        maplist(conditions, Asked, Conditions),
        satisfied_ones(Model, Effort, Values, Conditions, Right, Wrong)
    ).

conditions(Option, Option-[Constraint|Definitions]) :- Option = option(_, Constraint, Definitions).

% That the solutions found agree proves nothing: none of the others may disagree.
is_disputed(Session, Number, Right, Wrong) :-
    (   nth1(Index, Right, option(_, Constraint, Definitions)),
        Constraint \== true,
        Label-Other = denied(Number, Index)-(#\ Constraint)
    ;   nth1(Index, Wrong, option(_, Other, Definitions)),
        Label = affirmed(Number, Index)
    ),
    conjunction([Other|Definitions], Dissent),
    session_add(Session, Label, Dissent),
    outcome(Session, [Label], none, solution(_)).
