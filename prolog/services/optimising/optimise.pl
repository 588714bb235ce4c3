:- module(pyrules_optimise, [least_cost/6]).
:- use_module(library(lists), [append/3]).
:- use_module('../../constraints/vocabulary').
:- use_module('../../engine/session').
:- use_module('../../model/model').
:- use_module('../../model/sorting', [sort_out/6]).
:- use_module('../findings').
:- use_module('../walking/walk', [walked_best/5]).
:- use_module(costing).
:- use_module(neighbourhoods).
:- use_module(relaxation).
:- if(use_module(library(record), [])).
:- endif.

/** <module> Finding the solution of least cost, on any engine

Two searches take turns, in rounds that grow. One asks the whole model for a better
solution, and so proves in the end that there is none. The other keeps most of the best
solution and searches the rest, which improves a large one much sooner. The *floor* is
what no solution can cost less than.
*/

:- meta_predicate least_cost(+, +, +, +, 2, -).

% `best` is the cost of `values`. The next solution is asked to be `stride` better.
:- record(hunt(model, cost, sum, engine, effort, tell, neighbourhoods,
               floor, best = none, values = [], stride = 1, rounds = 0)).

%!  least_cost(+Model, +Cost, +Engine, +Effort, :Tell, -Optimal) is det.
%
%   Calls Tell(Values, Cost) for each solution that is better than the last. Values may go on
%   past the variables, with the helpers in Cost. Optimal is the model of the best solutions,
%   or `none` if there are none. Finds engine(Engine).

least_cost(Model, Cost, Engine, Effort, Tell, Optimal) :-
    costed_model(Model, Cost, Costed, Sum, Floor),
    neighbourhoods(Costed, Cost, Neighbourhoods),
    make_hunt([ model(Costed), cost(Cost), sum(Sum), engine(Engine), effort(Effort), tell(Tell),
                neighbourhoods(Neighbourhoods), floor(Floor)
              ], Hunt),
    walked_best(Model, Engine, Cost, Floor, improve(Hunt)),
    in_session(Hunt, none, _, Session, first_rounds(Hunt, Session, Relaxation)),
    (   hunt_best(Hunt, none)
    ->  Optimal = none
    ;   relaxed_rounds(Hunt, Relaxation),
        best_only(Model, Hunt, Relaxation, Optimal)
    ).

first_rounds(Hunt, Session, Relaxation) :-
    (   hunt_best(Hunt, none), outcome(Session, [], none, solution(First))
    ->  improve(Hunt, First)
    ;   true
    ),
    ( hunt_best(Hunt, none) -> true ; rounds(Hunt, Session, none, none, Relaxation) ).

best_only(Model, Hunt, Relaxation, Optimal) :-
    hunt_best(Hunt, Best),
    tightened(Hunt, Relaxation, Tight, Measure),
    bound(Hunt, Measure, Best, Bound),
    model_variables(Model, Variables),
    model_notes(Model, Notes),
    model_unknowns(Tight, Unknowns),
    append(Variables, Helpers, Unknowns),
    model_constraints(Tight, Constraints),
    make_model([ variables(Variables), helpers(Helpers), constraints([implied-Bound|Constraints]),
                 notes(Notes)
               ], Optimal).

:- meta_predicate in_session(+, +, -, -, 0).

in_session(Hunt, Relaxation, Measure, Session, Goal) :-
    tightened(Hunt, Relaxation, Model, Measure),
    hunt_engine(Hunt, Engine),
    hunt_effort(Hunt, Effort),
    with_session(Model, Engine, [], Effort, Session,
                 call_cleanup(once(Goal), ( session_engine(Session, Last), find(engine(Last)) ))).

tightened(Hunt, none, Model, none) :- !, hunt_model(Hunt, Model).
tightened(Hunt, Relaxation, Tight, Measure) :-
    hunt_model(Hunt, Model),
    hunt_best(Hunt, Best),
    phrase(regrets(Relaxation, Best, Measure), Statements),
    sort_out(Statements, [], New, Implied, [], []),
    model_variables(Model, Variables),
    model_helpers(Model, Helpers0),
    model_constraints(Model, Constraints0),
    append(Helpers0, New, Helpers),
    append(Constraints0, Implied, Constraints),
    make_model([variables(Variables), helpers(Helpers), constraints(Constraints)], Tight).

% A better solution leaves less room for regrets, which is worth a new session.
relaxed_rounds(Hunt, Relaxation) :-
    (   is_proved(Hunt)
    ->  true
    ;   in_session(Hunt, Relaxation, Measure, Session,
                   rounds(Hunt, Session, Measure, Relaxation, _)),
        relaxed_rounds(Hunt, Relaxation)
    ).

is_proved(Hunt) :- hunt_floor(Hunt, Floor), hunt_best(Hunt, Best), Floor \== none, Floor >= Best.

rounds(Hunt, Session, Measure, Relaxation0, Relaxation) :-
    hunt_best(Hunt, Before),
    hunt_rounds(Hunt, Round),
    Next is Round + 1,
    nb_set_rounds_of_hunt(Next, Hunt),
    Budget is 100 << min(Round, 30),
    descend(Hunt, Session, Measure, Budget),
    (   is_proved(Hunt)
    ->  Relaxation = Relaxation0
    ;   Round =:= 0, relax(Hunt, Relaxation)
    ->  true
    ;   Tries is Budget // 10,
        wander(Tries, Tries, Hunt, Session, Measure),
        (   Relaxation0 \== none, \+ hunt_best(Hunt, Before)
        ->  Relaxation = Relaxation0
        ;   rounds(Hunt, Session, Measure, Relaxation0, Relaxation)
        )
    ).

relax(Hunt, Relaxation) :-
    hunt_model(Hunt, Model),
    hunt_cost(Hunt, Cost),
    hunt_best(Hunt, Best),
    relaxation(Model, Cost, Best, Relaxation),
    relaxed_floor(Relaxation, Floor),
    hunt_floor(Hunt, Known),
    ( Known == none -> true ; Floor > Known ),
    nb_set_floor_of_hunt(Floor, Hunt).

% The stride doubles while solutions are found, so a wide range takes few steps.
descend(Hunt, _, _, _) :- is_proved(Hunt), !.
descend(Hunt, Session, Measure, Budget) :-
    hunt_best(Hunt, Best),
    hunt_floor(Hunt, Floor),
    hunt_stride(Hunt, Stride),
    ( Floor == none -> Middle is Best - Stride ; Middle is (Floor + Best - 1) div 2 ),
    Most is max(Middle, Best - Stride),
    asked(Hunt, Session, Measure, Most, [], Budget, Outcome),
    (   Outcome = solution(Values)
    ->  improve(Hunt, Values),
        Next is 2 * (Best - Most)
    ;   Outcome = core(_)
    ->  Above is Most + 1,
        nb_set_floor_of_hunt(Above, Hunt),
        Next is max(1, (Best - Most) // 2)
    ;   Next = 1
    ),
    nb_set_stride_of_hunt(Next, Hunt),
    ( Outcome == unknown, Most =:= Best - 1 -> true ; descend(Hunt, Session, Measure, Budget) ).

% Where a part has nothing better, a move to one as good lets later parts see something new.
wander(Left, _, Hunt, _, _) :- ( Left =:= 0 ; is_proved(Hunt) ), !.
wander(Left, Tries, Hunt, Session, Measure) :-
    hunt_neighbourhoods(Hunt, Neighbourhoods),
    hunt_best(Hunt, Best),
    Better is Best - 1,
    \+ \+ ( hunt_values(Hunt, Values),
            neighbourhood(Neighbourhoods, Values, Way, Kept, Moved),
            asked(Hunt, Session, Measure, Better, Kept, 40, Outcome),
            resize(Neighbourhoods, Way, Outcome),
            (   Outcome = solution(Found)
            ->  improve(Hunt, Found)
            ;   Outcome = core(Core), \+ memberchk(is(_, _), Core)
            ->  nb_set_floor_of_hunt(Best, Hunt)
            ;   asked(Hunt, Session, Measure, Best, [Moved|Kept], 10, solution(Found))
            ->  improve(Hunt, Found)
            ;   true
            )
          ),
    ( hunt_best(Hunt, Best) -> Fewer is Left - 1 ; Fewer = Tries ),
    wander(Fewer, Tries, Hunt, Session, Measure).

asked(Hunt, Session, Measure, Most, Assumptions, Budget, Outcome) :-
    catch_up,
    bound(Hunt, Measure, Most, Bound),
    findall(Answer,
            ( session_add(Session, at_most(Most), Bound),
              outcome(Session, [at_most(Most)|Assumptions], Budget, Answer)
            ),
            [First]),
    Outcome = First.

bound(Hunt, Measure, Most, Bound) :-
    hunt_sum(Hunt, Sum),
    (   Measure == none
    ->  Bound = (Sum #=< Most)
    ;   regret_bound(Measure, Most, Regrets),
        Bound = (Regrets #/\ Sum #=< Most)
    ).

improve(Hunt, Values) :-
    hunt_model(Hunt, Model),
    hunt_cost(Hunt, Expression),
    cost_in(Model, Values, Expression, Cost),
    nb_set_values_of_hunt(Values, Hunt),
    (   hunt_best(Hunt, Cost)
    ->  true
    ;   nb_set_best_of_hunt(Cost, Hunt),
        hunt_tell(Hunt, Tell),
        call(Tell, Values, Cost)
    ).
