:- module(pyrules_slots,
          [ new_slot/3, keep/4, keep_all/4, keep_between/6, claim_if_settled/3,
            slot_mask/2, slot_index/2, settled_value/3,
            masks_union/3, mask_bit/2, bits_mask/2, all_rivals/1, common_rivals/2
          ]).
:- use_module(library(apply), [exclude/3, foldl/4]).
:- use_module(library(lists), [append/3, member/2]).
:- set_prolog_flag(optimise, true).

/** <module> The kernel's variables

  - A *bit* stands for a value: bit 0 for the least value of any variable.
  - A *mask* is a set of bits, as an integer.
  - A *slot* is `slot(Mask, Watchers, Rivals, Weight, Index)`: the values that
    are left; the propagators to wake when they change; the groups of slots
    that may not share its value; its part in conflicts so far; its number.
  - An *agenda* is the set of propagators that are due, as a mask too.

Slots change through setarg/3, so backtracking restores them. Rivals make them
cyclic terms: never copy or print one. Inner loops match a slot in the clause
head, which is much quicker than calling an accessor.
*/

%!  new_slot(+Mask, +Index, -Slot) is det.

% A weight starts above 1, so that the first few conflicts do not outweigh the sizes.
new_slot(Mask, Index, slot(Mask, 0, [], 4, Index)).

%!  slot_mask(+Slot, -Mask) is det.
%!  slot_index(+Slot, -Index) is det.

slot_mask(slot(Mask0, _, _, _, _), Mask) :- Mask is Mask0.
slot_index(slot(_, _, _, _, Index), Index).

%!  settled_value(+Base, +Slot, -Value) is semidet.

settled_value(Base, slot(Mask, _, _, _, _), Value) :-
    popcount(Mask) =:= 1,
    Value is lsb(Mask) + Base.

%!  keep(+Slot, +Allowed:mask, +Agenda0, -Agenda) is semidet.
%
%   Remove all but Allowed from Slot. Fails if nothing is left.

keep(Slot, Allowed, Agenda0, Agenda) :-
    Slot = slot(Old, Watchers, Rivals, _, _),
    New is Old /\ Allowed,
    (   New == Old
    ->  Agenda = Agenda0
    ;   New \== 0,
        setarg(1, Slot, New),
        Agenda1 is Agenda0 \/ Watchers,
        (   New /\ (New - 1) =:= 0
        ->  claim(Rivals, Slot, New, Agenda1, Agenda)
        ;   Agenda = Agenda1
        )
    ).

%!  keep_all(+Slots, +Allowed:mask, +Agenda0, -Agenda) is semidet.

keep_all([], _, Agenda, Agenda).
keep_all([Slot|Slots], Allowed, Agenda0, Agenda) :-
    keep(Slot, Allowed, Agenda0, Agenda1),
    keep_all(Slots, Allowed, Agenda1, Agenda).

%!  keep_between(+Slot, +Base, +Low, +High, +Agenda0, -Agenda) is semidet.
%
%   Keep the values from Low to High. Base is the value of bit 0.

keep_between(Slot, Base, Low, High, Agenda0, Agenda) :-
    Slot = slot(Mask, _, _, _, _),
    Bottom is max(lsb(Mask), Low - Base),
    Top is min(msb(Mask), High - Base),
    Bottom =< Top,
    Allowed is (2 << Top) - (1 << Bottom),
    keep(Slot, Allowed, Agenda0, Agenda).

%!  claim_if_settled(+Slot, +Agenda0, -Agenda) is semidet.
%
%   Do for a slot that began with one value what keep/4 does for the others.

claim_if_settled(Slot, Agenda0, Agenda) :-
    Slot = slot(Mask, _, Rivals, _, _),
    (   popcount(Mask) =:= 1
    ->  claim(Rivals, Slot, Mask, Agenda0, Agenda)
    ;   Agenda = Agenda0
    ).

% Owner has come down to Value, which its rivals therefore lose.
claim([], _, _, Agenda, Agenda).
claim([Group|Groups], Owner, Value, Agenda0, Agenda) :-
    claim_in(Group, Owner, Value, Agenda0, Agenda1),
    claim(Groups, Owner, Value, Agenda1, Agenda).

claim_in(plain(Slots), Owner, Value, Agenda0, Agenda) :-
    deny(Slots, Owner, Value, Agenda0, Agenda).
claim_in(shifted(Shift, Members), Owner, Value, Agenda0, Agenda) :-
    Shifted is Value << Shift,
    deny_shifted(Members, Owner, Shifted, Agenda0, Agenda).
claim_in(layered(J, K, Members), Owner, Value, Agenda0, Agenda) :-
    First is Value << J,
    Second is Value << K,
    deny_layered(Members, Owner, Value, First, Second, Agenda0, Agenda).

deny([], _, _, Agenda, Agenda).
deny([Slot|Slots], Owner, Value, Agenda0, Agenda) :-
    Slot = slot(Mask, _, _, _, _),
    (   Mask /\ Value =:= 0
    ->  deny(Slots, Owner, Value, Agenda0, Agenda)
    ;   Mask == Value
    ->  same_term(Slot, Owner),
        deny(Slots, Owner, Value, Agenda0, Agenda)
    ;   Rest is Mask xor Value,
        keep(Slot, Rest, Agenda0, Agenda1),
        deny(Slots, Owner, Value, Agenda1, Agenda)
    ).

deny_shifted([], _, _, Agenda, Agenda).
deny_shifted([Shift-Slot|Members], Owner, Shifted, Agenda0, Agenda) :-
    Slot = slot(Mask, _, _, _, _),
    (   Mask /\ (Shifted >> Shift) =\= 0,
        \+ same_term(Slot, Owner)
    ->  Rest is Mask xor (Shifted >> Shift),
        keep(Slot, Rest, Agenda0, Agenda1),
        deny_shifted(Members, Owner, Shifted, Agenda1, Agenda)
    ;   deny_shifted(Members, Owner, Shifted, Agenda0, Agenda)
    ).

deny_layered([], _, _, _, _, Agenda, Agenda).
deny_layered([member(J, K, Slot)|Members], Owner, Value, First, Second, Agenda0, Agenda) :-
    Slot = slot(Mask, _, _, _, _),
    Rest is Mask /\ \(Value \/ (First >> J) \/ (Second >> K)),
    (   Rest \== Mask,
        \+ same_term(Slot, Owner)
    ->  keep(Slot, Rest, Agenda0, Agenda1),
        deny_layered(Members, Owner, Value, First, Second, Agenda1, Agenda)
    ;   deny_layered(Members, Owner, Value, First, Second, Agenda0, Agenda)
    ).

%!  masks_union(+Slots, +Union0:mask, -Union:mask) is det.

masks_union([], Union, Union).
masks_union([slot(Mask, _, _, _, _)|Slots], Union0, Union) :-
    Union1 is Union0 \/ Mask,
    masks_union(Slots, Union1, Union).

%!  mask_bit(+Mask, -Bit) is nondet.
%
%   Bit is in Mask, the lowest first.

mask_bit(Mask, Bit) :-
    Mask =\= 0,
    (   Bit is lsb(Mask)
    ;   Rest is Mask /\ (Mask - 1),
        mask_bit(Rest, Bit)
    ).

%!  bits_mask(+Bits:list, -Mask) is det.

bits_mask(Bits, Mask) :-
    bits_mask(Bits, 0, Mask).

bits_mask([], Mask, Mask).
bits_mask([Bit|Bits], Mask0, Mask) :-
    Mask1 is Mask0 \/ (1 << Bit),
    bits_mask(Bits, Mask1, Mask).

%!  all_rivals(+Slots) is semidet.
%
%   Slots are in one group of rivals, so no two can have the same value.

all_rivals([slot(_, _, Groups, _, _)|Slots]) :-
    member(plain(Group), Groups),
    contains(Group, Slots),
    !.

%!  common_rivals(+Slots, -Rivals) is det.
%
%   Rivals are the other slots of each group that has all of Slots.

common_rivals(Slots, Rivals) :-
    Slots = [slot(_, _, Groups, _, _)|_],
    foldl(add_others(Slots), Groups, [], Rivals).

add_others(Slots, Group, Rivals0, Rivals) :-
    (   Group = plain(Members), contains(Members, Slots)
    ->  exclude(is_in(Slots), Members, Others),
        append(Others, Rivals0, Rivals)
    ;   Rivals = Rivals0
    ).

contains(Group, Slots) :- forall(member(Slot, Slots), is_in(Group, Slot)).

is_in(Group, slot(_, _, _, _, Index)) :- memberchk(slot(_, _, _, _, Index), Group).
