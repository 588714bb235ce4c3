:- module(pyrules_probing, [probe/4, yields_to_probing/1]).
:- use_module(library(lists), [member/2]).
:- use_module(kernel, [kernel/3, kernel_start/2]).
:- use_module(propagate, [propagate/3]).
:- use_module(slots).
:- set_prolog_flag(optimise, true).

/** <module> Probing: a value goes if assuming it leads straight to a contradiction */

%!  probe(+Slots, +Most, +Propagators, +Active) is semidet.
%
%   Probe the slots that have at most Most values, until none loses one.

probe(Slots, Most, Propagators, Active) :-
    sweep(Slots, Most, Propagators, Active, same, Outcome),
    ( Outcome == changed -> probe(Slots, Most, Propagators, Active) ; true ).

sweep([], _, _, _, Outcome, Outcome).
sweep([Slot|Slots], Most, Propagators, Active, Outcome0, Outcome) :-
    slot_mask(Slot, Mask),
    (   popcount(Mask) > 1,
        popcount(Mask) =< Most,
        mask_bit(Mask, Bit),
        Value is 1 << Bit,
        \+ narrowed(Slot, Value, Propagators, Active)
    ->  Rest is Mask xor Value,
        narrowed(Slot, Rest, Propagators, Active),
        sweep([Slot|Slots], Most, Propagators, Active, changed, Outcome)
    ;   sweep(Slots, Most, Propagators, Active, Outcome0, Outcome)
    ).

narrowed(Slot, Allowed, Propagators, Active) :-
    keep(Slot, Allowed, 0, Agenda),
    propagate(Agenda, Propagators, Active).

%!  yields_to_probing(+Model) is semidet.
%
%   Propagation and probing settle every variable, with no search.

yields_to_probing(Model) :-
    \+ \+ ( kernel(Model, [_], Kernel),
            kernel_start(Kernel, Active),
            Kernel = kernel(_, Slots, _, Propagators, _),
            probe_narrow_first([2, 4, 10, 4096], Slots, Propagators, Active),
            \+ ( member(slot(Mask, _, _, _, _), Slots), popcount(Mask) > 1 )
          ).

% The end is the same in any order, but a narrow slot is cheaper and tells more.
probe_narrow_first(Limits, Slots, Propagators, Active) :-
    (   member(Most, Limits),
        sweep(Slots, Most, Propagators, Active, same, Outcome),
        Outcome == changed
    ->  probe_narrow_first(Limits, Slots, Propagators, Active)
    ;   true
    ).
