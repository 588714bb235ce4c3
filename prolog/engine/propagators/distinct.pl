:- module(pyrules_distinct, [distinct/3, cover/3, distinct_shifted/3, value_sets/4]).
:- use_module(library(apply), [foldl/5, include/3]).
:- use_module('../slots').
:- set_prolog_flag(optimise, true).

/** <module> Propagators for slots that all differ

Like every propagator, these take the agenda before and after, and fail on a
contradiction.
*/

%!  distinct(+Slots, +Agenda0, -Agenda) is semidet.
%
%   A value that one slot has taken is lost to the others. If that settles
%   no further slot, go on as cover/3.

distinct(Slots, Agenda0, Agenda) :-
    taken(Slots, 0, Taken),
    Free is \Taken,
    keep_in_open(Slots, Free, Agenda0, Agenda1),
    (   taken(Slots, 0, Taken)
    ->  cover(Slots, Agenda1, Agenda)
    ;   Agenda = Agenda1
    ).

taken([], Taken, Taken).
taken([slot(Mask, _, _, _, _)|Slots], Taken0, Taken) :-
    (   Mask /\ (Mask - 1) =:= 0
    ->  Taken0 /\ Mask =:= 0,
        Taken1 is Taken0 \/ Mask,
        taken(Slots, Taken1, Taken)
    ;   taken(Slots, Taken0, Taken)
    ).

keep_in_open([], _, Agenda, Agenda).
keep_in_open([Slot|Slots], Free, Agenda0, Agenda) :-
    Slot = slot(Mask, _, _, _, _),
    (   Mask /\ (Mask - 1) =:= 0
    ->  Agenda1 = Agenda0
    ;   keep(Slot, Free, Agenda0, Agenda1)
    ),
    keep_in_open(Slots, Free, Agenda1, Agenda).

%!  cover(+Slots, +Agenda0, -Agenda) is semidet.
%
%   There are enough values for Slots. Where there are just enough, a value
%   with one slot left goes there. The open slots have lost the taken values.

cover(Slots, Agenda0, Agenda) :-
    tally(Slots, 0, 0, 0, Once, Twice, Open),
    Spare is popcount(Once) - Open,
    (   Spare > 0
    ->  Agenda = Agenda0
    ;   Spare =:= 0,
        Singles is Once xor Twice,
        (   Singles == 0
        ->  Agenda = Agenda0
        ;   give(Slots, Singles, Agenda0, Agenda)
        )
    ).

% Over the open slots: the values seen at least once, and at least twice.
tally([], Once, Twice, Open, Once, Twice, Open).
tally([slot(Mask, _, _, _, _)|Slots], Once0, Twice0, Open0, Once, Twice, Open) :-
    (   popcount(Mask) =:= 1
    ->  tally(Slots, Once0, Twice0, Open0, Once, Twice, Open)
    ;   Twice1 is Twice0 \/ (Once0 /\ Mask),
        Once1 is Once0 \/ Mask,
        Open1 is Open0 + 1,
        tally(Slots, Once1, Twice1, Open1, Once, Twice, Open)
    ).

give([], _, Agenda, Agenda).
give([Slot|Slots], Singles, Agenda0, Agenda) :-
    Slot = slot(Mask, _, _, _, _),
    Own is Mask /\ Singles,
    (   Own == 0
    ->  give(Slots, Singles, Agenda0, Agenda)
    ;   popcount(Own) =:= 1,
        keep(Slot, Own, Agenda0, Agenda1),
        give(Slots, Singles, Agenda1, Agenda)
    ).

%!  distinct_shifted(+Members:list(pair), +Agenda0, -Agenda) is semidet.
%
%   For Members of the form Shift-Slot, each slot plus its shift is different.

distinct_shifted(Members, Agenda0, Agenda) :-
    taken_shifted(Members, 0, Taken),
    deny_open(Members, Taken, Agenda0, Agenda).

taken_shifted([], Taken, Taken).
taken_shifted([Shift-slot(Mask, _, _, _, _)|Members], Taken0, Taken) :-
    (   popcount(Mask) =:= 1
    ->  Taken0 /\ (Mask << Shift) =:= 0,
        Taken1 is Taken0 \/ (Mask << Shift)
    ;   Taken1 = Taken0
    ),
    taken_shifted(Members, Taken1, Taken).

deny_open([], _, Agenda, Agenda).
deny_open([Shift-Slot|Members], Taken, Agenda0, Agenda) :-
    Slot = slot(Mask, _, _, _, _),
    (   popcount(Mask) =:= 1
    ->  Agenda1 = Agenda0
    ;   Free is \(Taken >> Shift),
        keep(Slot, Free, Agenda0, Agenda1)
    ),
    deny_open(Members, Taken, Agenda1, Agenda).

%!  value_sets(+Slots, +Cage, +Agenda0, -Agenda) is semidet.
%
%   Cage is cage(Sets, Outside). Slots take the values of one of Sets, in any
%   order; those that no longer fit are dropped. The slots Outside differ from
%   all of Slots, so they lose any value that every set has.

value_sets(Slots, Cage, Agenda0, Agenda) :-
    Cage = cage(Sets, Outside),
    open_masks(Slots, 0, 0, Taken, Offered, Masks),
    (   Masks == []
    ->  memberchk(Taken, Sets),
        Agenda = Agenda0
    ;   fitting(Sets, Masks, Taken, Offered, 0, -1, Possible, Needed, Fitting),
        Fitting \== [],
        setarg(1, Cage, Fitting),
        include(is_open, Slots, Open),
        (   Masks = [First, Second]
        ->  partners(Fitting, Taken, First, Second, 0, 0, ForFirst, ForSecond),
            foldl(keep, Open, [ForFirst, ForSecond], Agenda0, Agenda1)
        ;   keep_all(Open, Possible, Agenda0, Agenda1)
        ),
        Spare is \Needed,
        ( Needed == 0 -> Agenda = Agenda1 ; keep_all(Outside, Spare, Agenda1, Agenda) )
    ).

is_open(slot(Mask, _, _, _, _)) :- popcount(Mask) > 1.

% With two slots open, each value of one needs its partner in the other.
partners([], _, _, _, X, Y, X, Y).
partners([Set|Sets], Taken, First, Second, X0, Y0, X, Y) :-
    Pair is Set xor Taken,
    Low is Pair /\ -Pair,
    High is Pair xor Low,
    (   First /\ Low =\= 0, Second /\ High =\= 0
    ->  X1 is X0 \/ Low, Y1 is Y0 \/ High
    ;   X1 = X0, Y1 = Y0
    ),
    (   First /\ High =\= 0, Second /\ Low =\= 0
    ->  X2 is X1 \/ High, Y2 is Y1 \/ Low
    ;   X2 = X1, Y2 = Y1
    ),
    partners(Sets, Taken, First, Second, X2, Y2, X, Y).

open_masks([], Taken, Offered, Taken, Offered, []).
open_masks([slot(Mask0, _, _, _, _)|Slots], Taken0, Offered0, Taken, Offered, Masks) :-
    Mask is Mask0,
    (   popcount(Mask) =:= 1
    ->  Taken0 /\ Mask =:= 0,
        Taken1 is Taken0 \/ Mask,
        open_masks(Slots, Taken1, Offered0, Taken, Offered, Masks)
    ;   Offered1 is Offered0 \/ Mask,
        Masks = [Mask|More],
        open_masks(Slots, Taken0, Offered1, Taken, Offered, More)
    ).

% Possible and Needed are over what each set leaves for the open slots.
fitting([], _, _, _, Possible, Needed, Possible, Needed, []).
fitting([Set|Sets], Masks, Taken, Offered, Possible0, Needed0, Possible, Needed, Fitting) :-
    Rest is Set xor Taken,
    (   Rest /\ (Taken \/ \Offered) =:= 0,
        can_share(Masks, Rest)
    ->  Possible1 is Possible0 \/ Rest,
        Needed1 is Needed0 /\ Rest,
        Fitting = [Set|More],
        fitting(Sets, Masks, Taken, Offered, Possible1, Needed1, Possible, Needed, More)
    ;   fitting(Sets, Masks, Taken, Offered, Possible0, Needed0, Possible, Needed, Fitting)
    ).

can_share([], _).
can_share([Mask|Masks], Values) :-
    Mask /\ Values =\= 0,
    can_share(Masks, Values).
