:- module(pyrules_tables, [binary/5, tuples/3, element/6]).
:- use_module('../slots').
:- set_prolog_flag(optimise, true).

/** <module> Propagators for relations that are listed in full */

%!  binary(+X, +Y, +Supports, +Agenda0, -Agenda) is semidet.
%
%   Argument Bit + 1 of Supports is the mask that Y may take when X is Bit.

binary(X, Y, Supports, Agenda0, Agenda) :-
    X = slot(MaskX, _, _, _, _),
    Y = slot(MaskY, _, _, _, _),
    supported(MaskX, MaskY, Supports, MaskX, 0, KeepX, KeepY),
    keep(X, KeepX, Agenda0, Agenda1),
    keep(Y, KeepY, Agenda1, Agenda).

supported(0, _, _, KeepX, KeepY, KeepX, KeepY) :- !.
supported(Bits, MaskY, Supports, KeepX0, KeepY0, KeepX, KeepY) :-
    Nth is lsb(Bits) + 1,
    arg(Nth, Supports, Support),
    Rest is Bits /\ (Bits - 1),
    (   Support /\ MaskY =:= 0
    ->  KeepX1 is KeepX0 - Bits + Rest,
        supported(Rest, MaskY, Supports, KeepX1, KeepY0, KeepX, KeepY)
    ;   KeepY1 is KeepY0 \/ Support,
        supported(Rest, MaskY, Supports, KeepX0, KeepY1, KeepX, KeepY)
    ).

%!  tuples(+Columns:list(pair), +Agenda0, -Agenda) is semidet.
%
%   A compact table. Columns are Slot-Rows pairs, where argument Bit + 1 of
%   Rows is the set of tuples, as a mask, in which Slot is Bit.

tuples(Columns, Agenda0, Agenda) :-
    live_rows(Columns, -1, Live),
    keep_live(Columns, Live, Agenda0, Agenda).

live_rows([], Live, Live).
live_rows([slot(Mask, _, _, _, _)-Rows|Columns], Live0, Live) :-
    rows_of(Mask, Rows, 0, Own),
    Live1 is Live0 /\ Own,
    Live1 \== 0,
    live_rows(Columns, Live1, Live).

rows_of(0, _, Own, Own) :- !.
rows_of(Bits, Rows, Own0, Own) :-
    Nth is lsb(Bits) + 1,
    arg(Nth, Rows, Set),
    Own1 is Own0 \/ Set,
    Rest is Bits /\ (Bits - 1),
    rows_of(Rest, Rows, Own1, Own).

keep_live([], _, Agenda, Agenda).
keep_live([Slot-Rows|Columns], Live, Agenda0, Agenda) :-
    Slot = slot(Mask, _, _, _, _),
    (   popcount(Mask) =:= 1
    ->  keep_live(Columns, Live, Agenda0, Agenda)
    ;   live_bits(Mask, Rows, Live, Mask, Keep),
        keep(Slot, Keep, Agenda0, Agenda1),
        keep_live(Columns, Live, Agenda1, Agenda)
    ).

live_bits(0, _, _, Keep, Keep) :- !.
live_bits(Bits, Rows, Live, Keep0, Keep) :-
    Nth is lsb(Bits) + 1,
    arg(Nth, Rows, Set),
    Rest is Bits /\ (Bits - 1),
    (   Set /\ Live =:= 0
    ->  Keep1 is Keep0 - Bits + Rest,
        live_bits(Rest, Rows, Live, Keep1, Keep)
    ;   live_bits(Rest, Rows, Live, Keep0, Keep)
    ).

%!  element(+Index, +Base, +Entries, +Value, +Agenda0, -Agenda) is semidet.
%
%   The slot Value equals the argument of Entries that the slot Index names.
%   Base is the value of bit 0.

element(Index, Base, Entries, Value, Agenda0, Agenda) :-
    slot_mask(Index, Bits),
    slot_mask(Value, Mask),
    reachable(Bits, Base, Entries, Mask, 0, 0, Indices, Values),
    keep(Index, Indices, Agenda0, Agenda1),
    keep(Value, Values, Agenda1, Agenda2),
    (   popcount(Indices) =:= 1
    ->  Nth is lsb(Indices) + Base,
        arg(Nth, Entries, Entry),
        keep(Entry, Values, Agenda2, Agenda)
    ;   Agenda = Agenda2
    ).

reachable(0, _, _, _, Indices, Values, Indices, Values) :- !.
reachable(Bits, Base, Entries, Mask, Indices0, Values0, Indices, Values) :-
    Nth is lsb(Bits) + Base,
    Rest is Bits /\ (Bits - 1),
    (   Nth >= 1,
        arg(Nth, Entries, slot(Entry, _, _, _, _)),
        Entry /\ Mask =\= 0
    ->  Indices1 is Indices0 + Bits - Rest,
        Values1 is Values0 \/ (Entry /\ Mask),
        reachable(Rest, Base, Entries, Mask, Indices1, Values1, Indices, Values)
    ;   reachable(Rest, Base, Entries, Mask, Indices0, Values0, Indices, Values)
    ).
