:- module(pyrules_general, [shave/6, delegate/6]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3]).
:- autoload(library(clpfd), [fd_dom/2, in/2]).
:- use_module('../slots').
:- use_module('../../constraints/goals', [goal_holds/1, prune_by/1]).
:- use_module('../../constraints/ground', [holds/1]).
:- use_module('../../constraints/intervals', [may_hold/1, narrow/1]).
:- use_module('../../constraints/vocabulary', [op(_, _, ..)]).
:- set_prolog_flag(optimise, true).

/** <module> Propagators for constraints that are too large to tabulate

Each has the constraint over its own Variables, and a slot for each of those.
*/

%!  shave(+Formula, +Variables, +Slots, +Base, +Agenda0, -Agenda) is semidet.
%
%   Narrow the ranges by interval arithmetic. In a slot that has few values
%   left, also try each of them alone.

shave(Formula, Variables, Slots, Base, Agenda0, Agenda) :-
    (   maplist(settled_value(Base), Slots, Values)
    ->  \+ \+ ( Variables = Values, holds(Formula) ),
        Agenda = Agenda0
    ;   maplist(slot_range(Base), Slots, Ranges),
        copy_term(Variables-Formula, Ranges-Bounded),
        narrow(Bounded),
        may_hold(Bounded),
        foldl(shave_slot(Bounded, Base), Slots, Ranges, Agenda0, Agenda)
    ).

slot_range(Base, slot(Mask, _, _, _, _), range(Low, High)) :-
    Low is lsb(Mask) + Base,
    High is msb(Mask) + Base.

shave_slot(Bounded, Base, Slot, Range, Agenda0, Agenda) :-
    Range = range(Low, High),
    (   is_creeping(Slot, Low, High)
    ->  Agenda1 = Agenda0
    ;   keep_between(Slot, Base, Low, High, Agenda0, Agenda1)
    ),
    slot_mask(Slot, Mask),
    (   ( popcount(Mask) =:= 1 ; popcount(Mask) > 16 )
    ->  Agenda = Agenda1
    ;   findall(Bit, ( mask_bit(Mask, Bit), possible(Bounded, Range, Bit, Base) ), Bits),
        bits_mask(Bits, Keep),
        keep(Slot, Keep, Agenda1, Agenda)
    ).

% Two formulas can take turns to shave off one value. To branch is quicker.
is_creeping(slot(Mask, _, _, _, _), Low, High) :-
    popcount(Mask) > 16,
    4 * (High - Low) > 3 * (msb(Mask) - lsb(Mask)).

possible(Bounded, Range, Bit, Base) :-
    Value is Bit + Base,
    setarg(1, Range, Value),
    setarg(2, Range, Value),
    may_hold(Bounded).

%!  delegate(+Goal, +Variables, +Slots, +Base, +Agenda0, -Agenda) is semidet.
%
%   Post a user's Goal in CLP(FD) over what is left, and keep what that keeps.

delegate(Goal, Variables, Slots, Base, Agenda0, Agenda) :-
    findall(Masks,
            ( maplist(restrict(Base), Slots, Variables),
              prune_by(Goal),
              ( ground(Goal) -> goal_holds(Goal) ; true ),
              maplist(variable_mask(Base), Variables, Masks)
            ),
            [Kept|_]),
    foldl(keep, Slots, Kept, Agenda0, Agenda).

restrict(Base, Slot, Variable) :-
    slot_mask(Slot, Mask),
    findall(Value, ( mask_bit(Mask, Bit), Value is Bit + Base ), [First|Values]),
    foldl(widen, Values, First, Domain),
    in(Variable, Domain).

widen(Value, Domain, Domain \/ Value).

variable_mask(Base, Variable, Mask) :-
    fd_dom(Variable, Domain),
    domain_mask(Domain, Base, Mask).

domain_mask(A \/ B, Base, Mask) :- !,
    domain_mask(A, Base, MaskA),
    domain_mask(B, Base, MaskB),
    Mask is MaskA \/ MaskB.
domain_mask(Low..High, Base, Mask) :- !,
    Mask is (2 << (High - Base)) - (1 << (Low - Base)).
domain_mask(Value, Base, Mask) :-
    Mask is 1 << (Value - Base).
