:- module(pyrules_distinct, [distinct/3, cover/3, distinct_shifted/3, value_sets/4, same_values/4]).
:- use_module('../cells').
:- set_prolog_flag(optimise, true).

/** <module> Propagators for cells that all differ

Like every propagator, these take the agenda before and after, and fail on a
contradiction.
*/

%!  distinct(+Cells, +Agenda0, -Agenda) is semidet.
%
%   A value that one cell has taken is lost to the others. If that settles
%   no further cell, go on as cover/3.

distinct(Cells, Agenda0, Agenda) :-
    taken(Cells, 0, Taken),
    Free is \Taken,
    keep_in_open(Cells, Free, Agenda0, Agenda1),
    (   taken(Cells, 0, Taken)
    ->  cover(Cells, Agenda1, Agenda)
    ;   Agenda = Agenda1
    ).

taken([], Taken, Taken).
taken([cell(Mask, _, _, _, _)|Cells], Taken0, Taken) :-
    (   Mask /\ (Mask - 1) =:= 0
    ->  Taken0 /\ Mask =:= 0,
        Taken1 is Taken0 \/ Mask,
        taken(Cells, Taken1, Taken)
    ;   taken(Cells, Taken0, Taken)
    ).

keep_in_open([], _, Agenda, Agenda).
keep_in_open([Cell|Cells], Free, Agenda0, Agenda) :-
    Cell = cell(Mask, _, _, _, _),
    (   Mask /\ (Mask - 1) =:= 0
    ->  Agenda1 = Agenda0
    ;   keep(Cell, Free, Agenda0, Agenda1)
    ),
    keep_in_open(Cells, Free, Agenda1, Agenda).

%!  cover(+Cells, +Agenda0, -Agenda) is semidet.
%
%   There are enough values for Cells. Where there are just enough, a value
%   with one place left goes there. The open cells have lost the taken values.

cover(Cells, Agenda0, Agenda) :-
    tally(Cells, 0, 0, 0, Once, Twice, Open),
    Spare is popcount(Once) - Open,
    (   Spare > 0
    ->  Agenda = Agenda0
    ;   Spare =:= 0,
        Singles is Once xor Twice,
        (   Singles == 0
        ->  Agenda = Agenda0
        ;   place(Cells, Singles, Agenda0, Agenda)
        )
    ).

% Over the open cells: the values seen at least once, and at least twice.
tally([], Once, Twice, Open, Once, Twice, Open).
tally([cell(Mask, _, _, _, _)|Cells], Once0, Twice0, Open0, Once, Twice, Open) :-
    (   popcount(Mask) =:= 1
    ->  tally(Cells, Once0, Twice0, Open0, Once, Twice, Open)
    ;   Twice1 is Twice0 \/ (Once0 /\ Mask),
        Once1 is Once0 \/ Mask,
        Open1 is Open0 + 1,
        tally(Cells, Once1, Twice1, Open1, Once, Twice, Open)
    ).

place([], _, Agenda, Agenda).
place([Cell|Cells], Singles, Agenda0, Agenda) :-
    Cell = cell(Mask, _, _, _, _),
    Own is Mask /\ Singles,
    (   Own == 0
    ->  place(Cells, Singles, Agenda0, Agenda)
    ;   popcount(Own) =:= 1,
        keep(Cell, Own, Agenda0, Agenda1),
        place(Cells, Singles, Agenda1, Agenda)
    ).

%!  distinct_shifted(+Members:list(pair), +Agenda0, -Agenda) is semidet.
%
%   For Members of the form Shift-Cell, each cell plus its shift is different.

distinct_shifted(Members, Agenda0, Agenda) :-
    taken_shifted(Members, 0, Taken),
    deny_open(Members, Taken, Agenda0, Agenda).

taken_shifted([], Taken, Taken).
taken_shifted([Shift-cell(Mask, _, _, _, _)|Members], Taken0, Taken) :-
    (   popcount(Mask) =:= 1
    ->  Taken0 /\ (Mask << Shift) =:= 0,
        Taken1 is Taken0 \/ (Mask << Shift)
    ;   Taken1 = Taken0
    ),
    taken_shifted(Members, Taken1, Taken).

deny_open([], _, Agenda, Agenda).
deny_open([Shift-Cell|Members], Taken, Agenda0, Agenda) :-
    Cell = cell(Mask, _, _, _, _),
    (   popcount(Mask) =:= 1
    ->  Agenda1 = Agenda0
    ;   Free is \(Taken >> Shift),
        keep(Cell, Free, Agenda0, Agenda1)
    ),
    deny_open(Members, Taken, Agenda1, Agenda).

%!  value_sets(+Cells, +Sets:list(mask), +Agenda0, -Agenda) is semidet.
%
%   Cells take the values of one of Sets, in any order: a cage.

value_sets(Cells, Sets, Agenda0, Agenda) :-
    taken(Cells, 0, Taken),
    masks_union(Cells, 0, Union),
    fitting(Sets, Cells, Taken, Union, 0, -1, Possible, Needed),
    Possible =\= 0,
    Free is Possible /\ \Taken,
    keep_in_open(Cells, Free, Agenda0, Agenda1),
    tally(Cells, 0, 0, 0, Once, Twice, _),
    Singles is (Once xor Twice) /\ Needed,
    taken(Cells, 0, Placed),
    Unplaced is Singles /\ \Placed,
    place(Cells, Unplaced, Agenda1, Agenda).

fitting([], _, _, _, Possible, Needed, Possible, Needed).
fitting([Set|Sets], Cells, Taken, Union, Possible0, Needed0, Possible, Needed) :-
    (   Set /\ Union =:= Set,
        Set /\ Taken =:= Taken,
        all_meet(Cells, Set)
    ->  Possible1 is Possible0 \/ Set,
        Needed1 is Needed0 /\ Set,
        fitting(Sets, Cells, Taken, Union, Possible1, Needed1, Possible, Needed)
    ;   fitting(Sets, Cells, Taken, Union, Possible0, Needed0, Possible, Needed)
    ).

all_meet([], _).
all_meet([cell(Mask, _, _, _, _)|Cells], Set) :-
    Mask /\ Set =\= 0,
    all_meet(Cells, Set).

%!  same_values(+These, +Those, +Agenda0, -Agenda) is semidet.
%
%   Two lists of cells hold the same set of values.

same_values(These, Those, Agenda0, Agenda) :-
    masks_union(These, 0, Here),
    masks_union(Those, 0, There),
    (   Here == There
    ->  Agenda = Agenda0
    ;   keep_all(These, There, Agenda0, Agenda1),
        keep_all(Those, Here, Agenda1, Agenda)
    ).
