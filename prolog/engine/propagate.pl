:- module(pyrules_propagate, [propagate/3, traits/3, blame/1]).
:- use_module(graphs/deductions, [graph/3]).
:- use_module(propagators/cases).
:- use_module(propagators/distinct).
:- use_module(propagators/general).
:- use_module(propagators/runs).
:- use_module(propagators/sums).
:- use_module(propagators/tables).
:- set_prolog_flag(optimise, true).

/** <module> Running propagators until nothing changes */

%!  propagate(+Agenda, +Propagators, +Active:mask) is semidet.
%
%   Run those on Agenda that are Active, and those that they wake, in
%   rounds, the cheapest first. Argument N + 1 of Propagators is number N, in the form
%   entry(Propagator, Scope, Wakes): Wakes leaves out a propagator that need
%   not see its own changes.

propagate(Agenda, Propagators, Active) :-
    Due is Agenda /\ Active,
    ( Due == 0 -> true ; round(Due, 0, Propagators, Active) ).

% What is woken after its turn waits for the next round, and meets more changes at once.
round(Due, Later, Propagators, Active) :-
    Nth is lsb(Due) + 1,
    arg(Nth, Propagators, entry(Propagator, Scope, Wakes)),
    Rest is Due /\ (Due - 1),
    (   run(Propagator, 0, Woken)
    ->  Next is Later \/ (Woken /\ Wakes /\ \Rest),
        (   Rest == 0
        ->  propagate(Next, Propagators, Active)
        ;   round(Rest, Next, Propagators, Active)
        )
    ;   blame(Scope),
        fail
    ).

%!  blame(+Slots) is det.
%
%   Slots took part in a conflict. Their weights outlast backtracking.

blame([]).
blame([Slot|Slots]) :-
    Slot = slot(_, _, _, Weight0, _),
    Weight is Weight0 + 1,
    nb_setarg(4, Slot, Weight),
    blame(Slots).

% Each takes the agenda before and after, and fails on a contradiction.
run(offset(X, Y, K),           A0, A) :- offset(X, Y, K, A0, A).
run(at_most(X, Y, K),          A0, A) :- at_most(X, Y, K, A0, A).
run(differ(X, Y, K),           A0, A) :- differ(X, Y, K, A0, A).
run(binary(X, Y, Supports),    A0, A) :- binary(X, Y, Supports, A0, A).
run(distinct(Xs),              A0, A) :- distinct(Xs, A0, A).
run(distinct_shifted(Ms),      A0, A) :- distinct_shifted(Ms, A0, A).
run(cover(Xs),                 A0, A) :- cover(Xs, A0, A).
run(counting(State),           A0, A) :- count(State, A0, A).
run(element(I, Base, Ys, Y),   A0, A) :- element(I, Base, Ys, Y, A0, A).
run(linear(State),             A0, A) :- linear(State, A0, A).
run(subset_sum(Terms, Total),  A0, A) :- subset_sum(Terms, Total, A0, A).
run(weighed(Tests, Low, High), A0, A) :- weighed(Tests, Low, High, A0, A).
run(value_sets(Xs, Cage),      A0, A) :- value_sets(Xs, Cage, A0, A).
run(tuples(Columns),           A0, A) :- tuples(Columns, A0, A).
run(runs(Xs, Automaton),       A0, A) :- runs(Xs, Automaton, A0, A).
run(graph(Law, _),             A0, A) :- graph(Law, A0, A).
run(patterns(Ps, Low, High),   A0, A) :- patterns(Ps, Low, High, A0, A).
run(some_case(Cases, Xs),      A0, A) :- some_case(Cases, Xs, run, A0, A).
run(some_offset(X, Free, Os),  A0, A) :- some_offset(X, Free, Os, A0, A).
run(shave(F, Ys, Xs, Base),    A0, A) :- shave(F, Ys, Xs, Base, A0, A).
run(delegate(G, Ys, Xs, Base), A0, A) :- delegate(G, Ys, Xs, Base, A0, A).

%!  traits(+Propagator, -Cost, -Runs) is det.
%
%   Cost orders the agenda. Runs is `once` if a second run straight after the
%   first would change nothing, else `again`.

traits(offset(_, _, _),      1, once).
traits(at_most(_, _, _),     1, once).
traits(differ(_, _, _),      1, once).
traits(binary(_, _, _),      2, once).
traits(distinct(_),          3, again).
traits(distinct_shifted(_),  3, again).
traits(cover(_),             3, again).
traits(counting(_),          3, once).
traits(element(_, _, _, _),  4, again).
traits(linear(_),            4, again).
traits(subset_sum(_, _),     4, once).
traits(weighed(_, _, _),     4, again).
traits(value_sets(_, _),     4, again).
traits(tuples(_),            5, once).
traits(runs(_, _),           5, once).
traits(patterns(_, _, _),    5, again).
traits(some_offset(_, _, _), 6, again).
traits(some_case(_, _),      6, again).
traits(shave(_, _, _, _),    6, again).
traits(graph(_, _),          6, again).
traits(delegate(_, _, _, _), 7, again).
