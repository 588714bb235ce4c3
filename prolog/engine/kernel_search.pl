:- module(pyrules_kernel_search,
          [ kernel_open/3, kernel_settle/2, kernel_add/4, kernel_solution/4, kernel_domains/2,
            kernel_delegates/1, kernel_is_brisk/1, kernel_patience/2
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(assoc), [get_assoc/3, put_assoc/4]).
:- use_module(library(lists), [append/3]).
:- use_module(library(pairs), [map_list_to_pairs/3]).
:- autoload(library(terms), [term_size/2]).
:- use_module(chance, [roll/3]).
:- use_module(effort).
:- use_module(kernel).
:- use_module(probing, [probe/4]).
:- use_module(propagate, [blame/1, propagate/3]).
:- use_module(slots).
:- use_module(switches, [switches/4]).
:- set_prolog_flag(optimise, true).

/** <module> Search on the kernel

It branches on the slot with the fewest values for its weight of conflicts.

A state is state(Kernel, Root, Switches). Switches maps a label to its parts.
The other parts always hold, and Root says how far they have come: waiting(Parts),
settled(Active) or `impossible`.
*/

%!  kernel_open(+Model, +Patterns, -State) is semidet.
%
%   Labels that match one of Patterns are switches. Fails if the domains are too wide.

kernel_open(Model, Patterns, state(Kernel, waiting(Permanent), Switches)) :-
    kernel(Model, Patterns, Kernel),
    arg(5, Kernel, Parts),
    map_list_to_pairs(arg(1), Parts, Labelled),
    switches(Patterns, Labelled, Permanent, Switches).

%!  kernel_settle(+State0, -State) is det.
%
%   Propagate what always holds, so that no search need do it again.

kernel_settle(state(Kernel, waiting(Parts), Switches), state(Kernel, Root, Switches)) :-
    ( kernel_start(Kernel, Parts, Active) -> Root = settled(Active) ; Root = impossible ).

%!  kernel_add(+State0, +Model, +Constraint:pair, -State) is det.

kernel_add(state(Kernel0, Root, Switches0), Model, Label-Constraint,
           state(Kernel, Root, Switches)) :-
    kernel_with(Kernel0, Model, Label-Constraint, Part, Kernel),
    put_assoc(Label, Switches0, [Part], Switches).

%!  kernel_domains(+State, -Domains) is semidet.
%
%   A mask(Base, Mask) for each variable and helper, if State is settled.

kernel_domains(state(kernel(Base, Slots, Helpers, _, _), settled(_), _), Domains) :-
    append(Slots, Helpers, All),
    maplist(domain(Base), All, Domains).

domain(Base, Slot, mask(Base, Mask)) :- slot_mask(Slot, Mask).

%!  kernel_delegates(+State) is semidet.
%
%   Some user's rule was too large to tabulate.

kernel_delegates(state(kernel(_, _, _, Propagators, _), _, _)) :-
    compound_name_arity(Propagators, _, Last),
    arg(Last, Propagators, entry(delegate(_, _, _, _), _, _)).

%!  kernel_is_brisk(+State) is semidet.
%
%   No formula was too large to tabulate.

kernel_is_brisk(state(kernel(_, _, _, Propagators, _), _, _)) :-
    \+ ( compound_name_arguments(Propagators, _, Entries),
         memberchk(entry(shave(_, _, _, _), _, _), Entries)
       ).

%!  kernel_patience(+State, -Branches) is det.
%
%   So many Branches take a good part of the time that clauses would. The factors
%   are from benchmarks/compare.py. A branch costs in proportion to the slots watched,
%   and far more where a formula is worked out again for each of their values.

kernel_patience(state(kernel(_, Slots, _, Propagators, _), _, _), Branches) :-
    values_left(Slots, 1, 1, Left, Count),
    Values is Left / Count,
    compound_name_arguments(Propagators, _, Entries),
    bulk(Entries, Values, 1000, 10, Clauses, Watched),
    Branches is ceiling(Clauses / Watched).

values_left([], Left, Count, Left, Count).
values_left([slot(Mask, _, _, _, _)|Slots], Left0, Count0, Left, Count) :-
    Left1 is Left0 + popcount(Mask),
    Count1 is Count0 + 1,
    values_left(Slots, Left1, Count1, Left, Count).

bulk([], _, Clauses, Watched, Clauses, Watched).
bulk([entry(Propagator, Scope, _)|Entries], Values, Clauses0, Watched0, Clauses, Watched) :-
    length(Scope, Count),
    (   is_arithmetic(Propagator)
    ->  Clauses1 is Clauses0 + 3 * (Count * Values) ** 2
    ;   Clauses1 is Clauses0 + Count * Values * max(1, Values / 32)
    ),
    (   Propagator = shave(Formula, _, _, _)
    ->  term_size(Formula, Size),
        Watched1 is Watched0 + Count * max(1, min(Values, 16) * Size / 20)
    ;   Watched1 is Watched0 + Count
    ),
    bulk(Entries, Values, Clauses1, Watched1, Clauses, Watched).

is_arithmetic(linear(_)).
is_arithmetic(subset_sum(_, _)).
is_arithmetic(shave(_, _, _, _)).

%!  kernel_solution(+State, +Assumptions, +Effort, -Values) is nondet.
%
%   State has been settled.

kernel_solution(state(Kernel, settled(Permanent), Switches), Assumptions, Effort, Values) :-
    Kernel = kernel(Base, Slots, Helpers, Propagators, _),
    (   Assumptions == []
    ->  Active = Permanent
    ;   compound_name_arguments(Numbered, slots, Slots),
        foldl(assume(Numbered, Base, Switches), Assumptions, Permanent, Active),
        propagate(Active, Propagators, Active)
    ),
    restarting(Effort, Dice,
               settle(Slots, Helpers, search(Propagators, Active, Effort, Dice)),
               probe(Slots, 4, Propagators, Active)),
    kernel_values(Kernel, Values).

assume(Slots, Base, Switches, Assumption, Active0, Active) :-
    (   assumed_mask(Assumption, Base, Place, Mask)
    ->  arg(Place, Slots, Slot),
        keep(Slot, Mask, 0, _),
        Active = Active0
    ;   get_assoc(Assumption, Switches, Parts)
    ->  switch_on(Parts, Active0, Active)
    ;   Active = Active0
    ).

assumed_mask(is(Place, Value), Base, Place, Mask) :- Mask is 1 << min(4096, Value - Base).
assumed_mask(is_not(Place, Value), Base, Place, Mask) :- Mask is \(1 << min(4096, Value - Base)).

settle(Slots, Helpers, Search) :-
    whole_tree(Share),
    label(Slots, Share, Search),
    once(label(Helpers, 0, Search)),
    Search = search(_, _, Effort, _),
    note_solution(Effort).

label(Slots, Share, Search) :-
    (   first_open(Slots, Open, Slot)
    ->  Search = search(Propagators, Active, Effort, Dice),
        Slot = slot(Mask, _, Rivals, _, _),
        (   popcount(Mask) > 16, Rivals == []
        ->  % Arithmetic can rule out half of a wide range at once.
            choose_half(Dice, Mask, Value)
        ;   choose_value(Dice, Mask, Value)
        ),
        note_branch(Effort),
        (   Allowed = Value
        ;   Allowed is Mask xor Value
        ),
        Own is Share * popcount(Allowed) // popcount(Mask),
        (   keep(Slot, Allowed, 0, Agenda),
            propagate(Agenda, Propagators, Active)
        ->  label(Open, Own, Search)
        ;   blame([Slot]),
            note_conflict(Effort, Own),
            fail
        )
    ;   true
    ).

% Best is the most urgent of the Open slots. Fails if none is open.
first_open([Slot|Slots], Open, Best) :-
    Slot = slot(Mask, _, _, Weight, _),
    Size is popcount(Mask),
    (   Size == 1
    ->  first_open(Slots, Open, Best)
    ;   Open = [Slot|Rest],
        most_urgent(Slots, Slot, Size, Weight, Rest, Best)
    ).

most_urgent([], Best, _, _, [], Best).
most_urgent([Slot|Slots], Best0, Size0, Weight0, Open, Best) :-
    Slot = slot(Mask, _, _, Weight, _),
    Size is popcount(Mask),
    (   Size == 1
    ->  most_urgent(Slots, Best0, Size0, Weight0, Open, Best)
    ;   Open = [Slot|Rest],
        (   Size * Weight0 < Size0 * Weight
        ->  most_urgent(Slots, Slot, Size, Weight, Rest, Best)
        ;   most_urgent(Slots, Best0, Size0, Weight0, Rest, Best)
        )
    ).

choose_half(Dice, Mask, Half) :-
    Lower is Mask /\ ((2 << ((lsb(Mask) + msb(Mask)) // 2)) - 1),
    ( Dice \== none, roll(Dice, 2, 1) -> Half is Mask xor Lower ; Half = Lower ).

choose_value(none, Mask, Value) :- !,
    Value is Mask /\ -Mask.
choose_value(Dice, Mask, Value) :-
    Size is popcount(Mask),
    roll(Dice, Size, Skipped),
    nth_value(Skipped, Mask, Value).

nth_value(0, Mask, Value) :- !,
    Value is Mask /\ -Mask.
nth_value(N, Mask, Value) :-
    Fewer is N - 1,
    Rest is Mask /\ (Mask - 1),
    nth_value(Fewer, Rest, Value).
