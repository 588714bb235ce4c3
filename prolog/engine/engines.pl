:- module(pyrules_engines,
          [ open_engines/4, close_engines/1, engines_add/3, engine_names/2, engine_answer/6,
            turn_length/4, worth_learning/2, is_overfull/2, think_harder/2
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(assoc), [get_assoc/3, put_assoc/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../constraints/totals', [implied_totals/5]).
:- use_module('../constraints/vocabulary', [graph_constraint/1, op(_, _, #/\)]).
:- use_module(capacity, [overfull/2]).
:- use_module(effort, [within_room/4]).
:- use_module(fd_search, [fd_solution/5]).
:- use_module(kernel_search).
:- use_module(sat/search).
:- use_module(switches, [switches/4]).
:- use_module('../model/model', [model_constraints/2, model_variables/2]).
:- set_prolog_flag(optimise, true).

/** <module> Which engines suit a model, and each one's state

Only session.pl uses this. Engines is engines(Names, Model, Permanent, Switches,
Kernel, Sat, Patience): the constraints that always hold; the others, by label;
and the states of two engines, or `none`. Sat is made at its first turn.
*/

%!  open_engines(+Model, +Wanted, +Patterns, -Engines) is det.
%!  close_engines(+Engines) is det.

open_engines(Model, Wanted, Patterns,
             engines(Names, Model, Permanent, Switches, Kernel, none, Patience)) :-
    model_constraints(Model, Labelled),
    switches(Patterns, Labelled, Permanent, Switches),
    suited(Wanted, Model, Patterns, Names, Kernel, Patience).

close_engines(engines(_, _, _, _, _, Sat, _)) :- ( Sat == none -> true ; free_sat(Sat) ).

% Patience is the number of branches that take about as long as writing the clauses would.
suited(Wanted, Model, Patterns, Names, Kernel, Patience) :-
    (   ( Wanted == sat ; Wanted == auto, has_graph(Model) )
    ->  Names-Kernel-Patience = [sat]-none-1000
    ;   Wanted \== clpfd,
        kernel_open(Model, Patterns, Open)
    ->  (   Wanted == kernel
        ->  Names-Patience = [kernel]-1000,
            kernel_settle(Open, Kernel)
        ;   kernel_delegates(Open)
        ->  Names-Kernel-Patience = [sat, clpfd]-none-60
        ;   Names = [kernel, sat],
            kernel_settle(Open, Kernel),
            kernel_patience(Kernel, Patience)
        )
    ;   ( Wanted == auto -> Names = [clpfd, sat] ; Names = [clpfd] ),
        Kernel-Patience = none-1000
    ).

has_graph(Model) :-
    model_constraints(Model, Labelled),
    member(_-Constraint, Labelled),
    has_graph_part(Constraint),
    !.

has_graph_part(A #/\ B) :- !, ( has_graph_part(B) ; has_graph_part(A) ).
has_graph_part(Constraint) :- graph_constraint(Constraint).

%!  engine_names(+Engines, -Names:list) is det.

engine_names(engines(Names, _, _, _, _, _, _), Names).

%!  engines_add(+Engines, +Label, +Constraint) is det.

engines_add(Engines, Label, Constraint) :-
    Engines = engines(_, Model, _, Switches0, Kernel0, _, _),
    put_assoc(Label, Switches0, [Constraint], Switches),
    setarg(4, Engines, Switches),
    (   Kernel0 == none
    ->  true
    ;   kernel_add(Kernel0, Model, Label-Constraint, Kernel),
        setarg(5, Engines, Kernel)
    ).

%!  turn_length(+Engines, +Name, -Steps, -PerUnit) is det.
%
%   The engine's first turn ends after Steps, of which PerUnit make one unit of a budget.

turn_length(engines(_, _, _, _, _, _, Patience), Name, Steps, PerUnit) :-
    ( Name == sat -> Steps is 2000 + Patience, PerUnit = 10 ; Steps-PerUnit = Patience-1 ).

%!  worth_learning(+Engines, +Spent) is semidet.
%
%   There are no clauses yet, and writing them would have cost less than Spent branches.

worth_learning(engines(_, _, _, _, _, none, Patience), Spent) :- Spent > Patience.

%!  engine_answer(+Name, +Engines, +Assumptions, +Known, +Limits, -Answer) is multi.
%
%   As answer/4 of session.pl, for solutions that are not Known. Limits is
%   limits(Effort, Room): each answer may take call(Room, Steps) branches or conflicts.

engine_answer(kernel, Engines, Assumptions, Known, Limits, Answer) :-
    Engines = engines(_, _, _, _, Kernel, _, _),
    Limits = limits(Effort, _),
    searched(kernel_solution(Kernel, Assumptions, Effort), Assumptions, Known, Limits, Answer).
engine_answer(clpfd, Engines, Assumptions, Known, Limits, Answer) :-
    Engines = engines(_, Model, _, _, _, _, _),
    in_force(Engines, Assumptions, Constraints),
    Limits = limits(Effort, _),
    searched(fd_solution(Model, Constraints, Assumptions, Effort), Assumptions, Known, Limits,
             Answer).
engine_answer(sat, Engines, Assumptions, Known, Limits, Answer) :-
    loaded_sat(Engines, Sat),
    Engines = engines(_, Model, _, Switches, _, _, _),
    sat_answer(Sat, Model, Switches, Assumptions, Known, Limits, Answer).

:- meta_predicate searched(1, +, +, +, -).

% A search that learns nothing cannot tell which assumptions it needed.
searched(Search, Assumptions, Known, limits(Effort, Room), Answer) :-
    within_room(Effort, Room, call(Search, Values), Outcome),
    (   Outcome == found
    ->  \+ memberchk(Values, Known),
        Answer = solution(Values)
    ;   Outcome == exhausted
    ->  Answer = core(Assumptions)
    ;   Answer = unknown
    ).

loaded_sat(Engines, Sat) :-
    (   arg(6, Engines, none)
    ->  sig_atomic(( new_sat(New), nb_setarg(6, Engines, New) )),
        Engines = engines(_, Model, Permanent, _, Kernel, Sat, _),
        ( Kernel \== none, kernel_domains(Kernel, Domains) -> true ; Domains = declared ),
        sat_load(Sat, Model, Permanent, Domains)
    ;   arg(6, Engines, Sat)
    ).

in_force(Engines, Assumptions, Constraints) :-
    Engines = engines(_, _, Permanent, Switches, _, _, _),
    foldl(switched_on(Switches), Assumptions, Assumed, []),
    append(Permanent, Assumed, Constraints).

switched_on(Switches, Label, Constraints, Tail) :-
    ( get_assoc(Label, Switches, Own) -> append(Own, Tail, Constraints) ; Constraints = Tail ).

%!  is_overfull(+Engines, +Assumptions) is semidet.
%
%   Counting shows that there is no solution.

is_overfull(Engines, Assumptions) :-
    Engines = engines(_, Model, _, _, _, _, _),
    in_force(Engines, Assumptions, Constraints),
    overfull(Model, Constraints).

%!  think_harder(+Engines, +Round) is det.
%
%   That round of turns was not enough, so more of what is implied is worth its clauses.

think_harder(engines(_, Model, Permanent, _, _, Sat, _), Round) :-
    (   Sat \== none,
        memberchk(Round-(Fewest-Most), [0-(1-4), 1-(5-7)])
    ->  model_variables(Model, Variables),
        sat_teach(Sat, Model, Round, implied_totals(Variables, Permanent, Fewest, Most))
    ;   true
    ).
