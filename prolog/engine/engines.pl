:- module(pyrules_engines,
          [ open_engines/4, close_engines/1, engines_add/3, engines_names/2, engine_answer/6,
            turn_length/4, in_reserve/2, worth_learning/2, is_overfull/2, think_harder/4
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(assoc), [get_assoc/3, put_assoc/4]).
:- use_module(library(lists), [append/3, nth1/3]).
:- use_module('../constraints/totals', [implied_totals/5]).
:- use_module(capacity, [overfull/2]).
:- use_module(effort, [within_room/4]).
:- use_module(fd_search, [fd_solution/5]).
:- use_module(kernel_search).
:- use_module(sat/search).
:- use_module(sat/taut, [taut_lesson/4]).
:- use_module(styles, [model_style/2]).
:- use_module(switches, [switches/4]).
:- use_module('../model/model', [model_constraints/2, model_variables/2, with_only/3]).
:- if(use_module(library(record), [])).
:- endif.
:- set_prolog_flag(optimise, true).

/** <module> Which engines suit a model, and each one's state

Only session.pl uses this. The *permanent* constraints always hold, and *switches*
has the others by label. `kernel` and `sat` are the states of those engines, or
`none`; that of SAT is made at its first turn. A kernel with no state is *in reserve*,
and is compiled for each turn that it gets.
*/

%!  engines_names(+Engines, -Names:list) is det.

:- record(engines(names, model, permanent, switches, kernel, sat = none, patience)).

%!  open_engines(+Model, +Wanted, +Patterns, -Engines) is det.
%!  close_engines(+Engines) is det.

open_engines(Model, Wanted, Patterns, Engines) :-
    model_constraints(Model, Labelled),
    switches(Patterns, Labelled, Permanent, Switches),
    suited(Wanted, Model, Patterns, Names, Kernel, Patience),
    make_engines([ names(Names), model(Model), permanent(Permanent), switches(Switches),
                   kernel(Kernel), patience(Patience)
                 ], Engines).

close_engines(Engines) :-
    engines_sat(Engines, Sat),
    ( Sat == none -> true ; free_sat(Sat) ).

% Patience is the number of branches that take about as long as writing the clauses would.
suited(Wanted, Model, Patterns, Names, Kernel, Patience) :-
    ( Wanted == auto -> model_style(Model, Style) ; Style = any ),
    (   ( Wanted == sat ; Style == graph )
    ->  Names-Kernel-Patience = [sat]-none-1000
    ;   Style == logic
    ->  Names-Kernel-Patience = [sat, kernel]-none-1000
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

%!  engines_add(+Engines, +Label, +Constraint) is det.

engines_add(Engines, Label, Constraint) :-
    engines_switches(Engines, Switches0),
    put_assoc(Label, Switches0, [Constraint], Switches),
    set_switches_of_engines(Switches, Engines),
    engines_kernel(Engines, Kernel0),
    (   Kernel0 == none
    ->  true
    ;   engines_model(Engines, Model),
        kernel_add(Kernel0, Model, Label-Constraint, Kernel),
        set_kernel_of_engines(Kernel, Engines)
    ).

%!  turn_length(+Engines, +Name, -Steps, -PerUnit) is det.
%
%   The engine's first turn ends after Steps, of which PerUnit make one unit of a budget.

turn_length(Engines, Name, Steps, PerUnit) :-
    engines_patience(Engines, Patience),
    ( Name == sat -> Steps is 2000 + Patience, PerUnit = 10 ; Steps-PerUnit = Patience-1 ).

%!  in_reserve(+Engines, +Name) is semidet.
%
%   The engine is worth its start only if there are many solutions to list.

in_reserve(Engines, kernel) :- engines_kernel(Engines, none).

%!  worth_learning(+Engines, +Spent) is semidet.
%
%   There are no clauses yet, and writing them would have cost less than Spent branches.

worth_learning(Engines, Spent) :-
    engines_sat(Engines, none),
    engines_patience(Engines, Patience),
    Spent > Patience.

%!  engine_answer(+Name, +Engines, +Assumptions, +Known, +Limits, -Answer) is multi.
%
%   As answer/4 of session.pl, for solutions that are not Known. Limits is
%   limits(Effort, Room): each answer may take call(Room, Steps) branches or conflicts.

engine_answer(kernel, Engines, Assumptions, Known, Limits, Answer) :-
    (   ready_kernel(Engines, Assumptions, Kernel)
    ->  Limits = limits(Effort, _),
        searched(kernel_solution(Kernel, Assumptions, Effort), Assumptions, Known, Limits, Answer)
    ;   Answer = unknown
    ).
engine_answer(clpfd, Engines, Assumptions, Known, Limits, Answer) :-
    engines_model(Engines, Model),
    in_force(Engines, Assumptions, Constraints),
    Limits = limits(Effort, _),
    searched(fd_solution(Model, Constraints, Assumptions, Effort), Assumptions, Known, Limits,
             Answer).
engine_answer(sat, Engines, Assumptions, Known, Limits, Answer) :-
    loaded_sat(Engines, Sat),
    engines_model(Engines, Model),
    engines_switches(Engines, Switches),
    sat_answer(Sat, Model, Switches, Assumptions, Known, Limits, Answer).

ready_kernel(Engines, Assumptions, Kernel) :-
    (   in_reserve(Engines, kernel)
    ->  engines_model(Engines, Model),
        in_force(Engines, Assumptions, Constraints),
        with_only(Constraints, Model, Assumed),
        kernel_open(Assumed, [], Open),
        kernel_is_brisk(Open),
        kernel_settle(Open, Kernel)
    ;   engines_kernel(Engines, Kernel)
    ).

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
    (   engines_sat(Engines, none)
    ->  sig_atomic(( new_sat(New), nb_set_sat_of_engines(New, Engines) )),
        engines_sat(Engines, Sat),
        engines_kernel(Engines, Kernel),
        ( Kernel \== none, kernel_domains(Kernel, Domains) -> true ; Domains = declared ),
        engines_model(Engines, Model),
        engines_permanent(Engines, Permanent),
        sat_load(Sat, Model, Permanent, Domains)
    ;   engines_sat(Engines, Sat)
    ).

in_force(Engines, Assumptions, Constraints) :-
    engines_permanent(Engines, Permanent),
    engines_switches(Engines, Switches),
    foldl(switched_on(Switches), Assumptions, Assumed, []),
    append(Permanent, Assumed, Constraints).

switched_on(Switches, Label, Constraints, Tail) :-
    ( get_assoc(Label, Switches, Own) -> append(Own, Tail, Constraints) ; Constraints = Tail ).

%!  is_overfull(+Engines, +Assumptions) is semidet.
%
%   Counting shows that there is no solution.

is_overfull(Engines, Assumptions) :-
    engines_model(Engines, Model),
    in_force(Engines, Assumptions, Constraints),
    overfull(Model, Constraints).

%!  think_harder(+Engines, +Round, +Effort, +Budget) is det.
%
%   That round of turns was not enough, so more of what is implied is worth its clauses.

think_harder(Engines, Round, Effort, Budget) :-
    engines_sat(Engines, Sat),
    engines_model(Engines, Model),
    forall(( Sat \== none, lesson(Engines, Round, Effort, Budget, Key, Derive) ),
           ignore(sat_teach(Sat, Model, Key, Derive))).

lesson(Engines, Round, _, _, Round, implied_totals(Variables, Permanent, Fewest, Most)) :-
    memberchk(Round-(Fewest-Most), [0-(1-4), 1-(5-7)]),
    engines_model(Engines, Model),
    engines_permanent(Engines, Permanent),
    model_variables(Model, Variables).
lesson(Engines, Round, Effort, Budget, taut(Nth), taut_lesson(Paths, Effort, Conflicts)) :-
    engines_permanent(Engines, Permanent),
    Paths = paths(_, _),
    nth1(Nth, Permanent, Paths),
    turn_length(Engines, sat, Steps, PerUnit),
    Conflicts is min(Budget * PerUnit, 16 * Steps << Round).
