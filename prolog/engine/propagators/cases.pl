:- module(pyrules_cases, [some_case/5, some_offset/5, patterns/5]).
:- use_module(library(apply), [convlist/3, foldl/4, foldl/5, maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, map_list_to_pairs/3]).
:- use_module('../slots').
:- set_prolog_flag(optimise, true).

/** <module> Propagators for counts of formulas that have several variables each */

:- meta_predicate some_case(+, +, 3, +, -).

%!  some_case(+Cases, +Slots, :Run, +Agenda0, -Agenda) is semidet.
%
%   At least one of Cases holds. Each is a plan, as in plans.pl, whose propagators are run
%   by Run. A slot keeps what any case leaves it.

some_case(Cases, Slots, Run, Agenda0, Agenda) :-
    findall(Masks,
            ( member(Steps, Cases), maplist(take_step(Run), Steps),
              maplist(slot_mask, Slots, Masks)
            ),
            [First|Others]),
    foldl(maplist(either), Others, First, Kept),
    foldl(keep, Slots, Kept, Agenda0, Agenda).

take_step(_, only(Slot, Mask)) :- keep(Slot, Mask, 0, _).
take_step(Run, run(Propagator, _)) :- call(Run, Propagator, 0, _).

either(A, B, Mask) :- Mask is A \/ B.

%!  some_offset(+X, +Free:mask, +Offsets, +Agenda0, -Agenda) is semidet.
%
%   X is in Free, or is Y + K for some Y-K of Offsets. No slot is there twice. This deduces
%   what some_case/5 would, without trying each case.

some_offset(X, Free, Offsets, Agenda0, Agenda) :-
    X = slot(Mask, _, _, _, _),
    Own is Mask /\ Free,
    reachable(Offsets, Mask, Own, Kept, Viable),
    keep(X, Kept, Agenda0, Agenda1),
    (   Own == 0, Viable = [Y-K]
    ->  Allowed is Kept >> K,
        keep(Y, Allowed, Agenda1, Agenda)
    ;   Agenda = Agenda1
    ).

reachable([], _, Kept, Kept, []).
reachable([Offset|Offsets], Mask, Kept0, Kept, Viable) :-
    Offset = slot(Other, _, _, _, _)-K,
    Reached is Mask /\ (Other << K),
    (   Reached == 0
    ->  reachable(Offsets, Mask, Kept0, Kept, Viable)
    ;   Kept1 is Kept0 \/ Reached,
        Viable = [Offset|More],
        reachable(Offsets, Mask, Kept1, Kept, More)
    ).

%!  patterns(+Patterns, +Low, +High, +Agenda0, -Agenda) is semidet.
%
%   From Low to High of Patterns hold. One is a list of Slot-Mask tests, which must all pass,
%   and no slot is in it twice.
%   A test must pass if too many need it, and must fail if too many wait for it alone.

patterns(Patterns, Low, High, Agenda0, Agenda) :-
    sorted_out(Patterns, 0, Sure, Open),
    length(Open, Count),
    Room is High - Sure,
    Slack is Sure + Count - Low,
    Room >= 0,
    Slack >= 0,
    (   Slack < 32
    ->  append(Open, Tests),
        commoner_than(Slack, Tests, Needed)
    ;   Needed = []
    ),
    convlist(last_test, Open, Last),
    commoner_than(Room, Last, Fatal),
    foldl(pass, Needed, Agenda0, Agenda1),
    foldl(miss, Fatal, Agenda1, Agenda).

% Open has the undecided tests of each pattern that may or may not hold.
sorted_out([], Sure, Sure, []).
sorted_out([Tests|Patterns], Sure0, Sure, Open) :-
    (   undecided(Tests, Left)
    ->  ( Left == [] -> Sure1 is Sure0 + 1, Open = More ; Sure1 = Sure0, Open = [Left|More] )
    ;   Sure1 = Sure0, Open = More
    ),
    sorted_out(Patterns, Sure1, Sure, More).

undecided([], []).
undecided([Test|Tests], Left) :-
    Test = slot(Mask, _, _, _, _)-Wanted,
    Mask /\ Wanted =\= 0,
    ( Mask /\ Wanted =:= Mask -> Left = More ; Left = [Test|More] ),
    undecided(Tests, More).

pass(Slot-Mask, Agenda0, Agenda) :- keep(Slot, Mask, Agenda0, Agenda).

miss(Slot-Mask, Agenda0, Agenda) :- Rest is \Mask, keep(Slot, Rest, Agenda0, Agenda).

last_test([Test], Test).

commoner_than(Times, Tests, Common) :-
    map_list_to_pairs(test_key, Tests, Keyed),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Groups),
    convlist(longer_than(Times), Groups, Common).

test_key(Slot-Mask, Index-Mask) :- slot_index(Slot, Index).

longer_than(Times, _-[Test|Same], Test) :- length(Same, Count), Count >= Times.
