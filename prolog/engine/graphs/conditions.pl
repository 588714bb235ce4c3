:- module(pyrules_graph_conditions, [state/2, narrowing//1, condition_slots//1]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/4]).
:- use_module('../../constraints/ground', [holds/1]).
:- use_module('../slots', [mask_bit/2, slot_mask/2]).
:- set_prolog_flag(optimise, true).

/** <module> The conditions of a graph's nodes and links, as the kernel has them

A condition is `true`, `false`, test(Slot, Mask), same(Slot, Slot) or
check(Formula, Variables, Slots, Base). Its *state* is `on`, `off` or `open`.
*/

% A check with more cases than this is taken to be open.
most_cases(32).

%!  state(+Condition, -State) is det.

state(true, on).
state(false, off).
state(test(slot(Mask, _, _, _, _), Wanted), State) :-
    Hits is Mask /\ Wanted,
    ( Hits == 0 -> State = off ; Hits == Mask -> State = on ; State = open ).
state(same(slot(A, _, _, _, _), slot(B, _, _, _, _)), State) :-
    ( A /\ B =:= 0 -> State = off ; popcount(A \/ B) =:= 1 -> State = on ; State = open ).
state(check(Formula, Variables, Slots, Base), State) :-
    Check = check(Formula, Variables, Slots, Base),
    (   \+ has_few_cases(Slots)
    ->  State = open
    ;   \+ case(Check, on, _)
    ->  State = off
    ;   \+ case(Check, off, _)
    ->  State = on
    ;   State = open
    ).

has_few_cases(Slots) :- foldl(times_size, Slots, 1, Count), most_cases(Most), Count =< Most.

times_size(slot(Mask, _, _, _, _), Count0, Count) :- Count is Count0 * popcount(Mask).

case(check(Formula, Variables, Slots, Base), State, Masks) :-
    maplist(some_value(Base), Slots, Variables, Masks),
    ( holds(Formula) -> State = on ; State = off ).

some_value(Base, slot(Left, _, _, _, _), Value, Mask) :-
    mask_bit(Left, Bit),
    Value is Base + Bit,
    Mask is 1 << Bit.

%!  narrowing(+Demand:pair)// is det.
%
%   Demand is on-Condition or off-Condition, for one that is not in the opposite
%   state. Lists Slot-Allowed for each slot that loses a value by it.

narrowing(State-Condition) --> narrowing(Condition, State).

narrowing(true, _) --> [].
narrowing(false, _) --> [].
narrowing(test(Slot, Wanted), State) -->
    { State == on -> Allowed = Wanted ; Allowed is \Wanted },
    allowed(Slot, Allowed).
narrowing(same(X, Y), State) -->
    { slot_mask(X, A), slot_mask(Y, B) },
    ( { State == on } -> allowed(X, B), allowed(Y, A) ; unlike(X, B), unlike(Y, A) ).
narrowing(check(Formula, Variables, Slots, Base), State) -->
    (   { has_few_cases(Slots),
          findall(Masks, case(check(Formula, Variables, Slots, Base), State, Masks), [First|Cases])
        }
    ->  { foldl(maplist(either), Cases, First, Unions) },
        foldl(allowed, Slots, Unions)
    ;   []
    ).

either(A, B, Union) :- Union is A \/ B.

unlike(Slot, Other) --> ( { popcount(Other) =:= 1, Rest is \Other } -> allowed(Slot, Rest) ; [] ).

allowed(Slot, Allowed) -->
    { slot_mask(Slot, Mask) },
    ( { Mask /\ Allowed =:= Mask } -> [] ; [Slot-Allowed] ).

%!  condition_slots(+Condition)// is det.

condition_slots(true) --> [].
condition_slots(false) --> [].
condition_slots(test(Slot, _)) --> [Slot].
condition_slots(same(X, Y)) --> [X, Y].
condition_slots(check(_, _, Slots, _)) --> foldl(listed, Slots).

listed(Slot) --> [Slot].
