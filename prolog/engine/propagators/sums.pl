:- module(pyrules_sums,
          [offset/5, at_most/5, differ/5, linear/3, subset_sum/4, count/3, weighed/5]).
:- use_module('../slots').
:- set_prolog_flag(optimise, true).

/** <module> Propagators for sums and counts

These reckon in bits: the planner has moved the base into their constants.
*/

%!  offset(+X, +Y, +K, +Agenda0, -Agenda) is semidet.
%
%   X = Y + K, where K is not negative.

offset(X, Y, K, Agenda0, Agenda) :-
    X = slot(MaskX, _, _, _, _),
    Y = slot(MaskY, _, _, _, _),
    KeepX is MaskX /\ (MaskY << K),
    KeepY is KeepX >> K,
    keep(X, KeepX, Agenda0, Agenda1),
    keep(Y, KeepY, Agenda1, Agenda).

%!  at_most(+X, +Y, +K, +Agenda0, -Agenda) is semidet.
%
%   X =< Y + K.

at_most(X, Y, K, Agenda0, Agenda) :-
    X = slot(MaskX, _, _, _, _),
    Y = slot(MaskY, _, _, _, _),
    KeepX is (1 << max(0, msb(MaskY) + K + 1)) - 1,
    KeepY is -(1 << max(0, lsb(MaskX) - K)),
    keep(X, KeepX, Agenda0, Agenda1),
    keep(Y, KeepY, Agenda1, Agenda).

%!  differ(+X, +Y, +K, +Agenda0, -Agenda) is semidet.
%
%   X is not Y + K, where K is not negative.

differ(X, Y, K, Agenda0, Agenda) :-
    X = slot(MaskX, _, _, _, _),
    Y = slot(MaskY, _, _, _, _),
    (   popcount(MaskY) =:= 1
    ->  Keep is \(MaskY << K),
        keep(X, Keep, Agenda0, Agenda)
    ;   popcount(MaskX) =:= 1
    ->  Keep is \(MaskX >> K),
        keep(Y, Keep, Agenda0, Agenda)
    ;   Agenda = Agenda0
    ).

%!  linear(+State, +Agenda0, -Agenda) is semidet.
%
%   State is sum(Terms, Low, High): the sum of Terms, which are Slot-Coefficient
%   pairs, is from Low to High. Those that are settled are dropped from State.

linear(State, Agenda0, Agenda) :-
    State = sum(Terms, Low0, High0),
    bounds(Terms, 0, 0, 0, Settled, Least, Most, Open),
    Low is Low0 - Settled,
    High is High0 - Settled,
    Rise is High - Least,
    Fall is Most - Low,
    Rise >= 0,
    Fall >= 0,
    setarg(1, State, Open),
    setarg(2, State, Low),
    setarg(3, State, High),
    tighten(Open, Rise, Fall, Agenda0, Agenda).

bounds([], Settled, Least, Most, Settled, Least, Most, []).
bounds([Term|Terms], Settled0, Least0, Most0, Settled, Least, Most, Open) :-
    Term = slot(Mask, _, _, _, _)-K,
    (   popcount(Mask) =:= 1
    ->  Settled1 is Settled0 + K*lsb(Mask),
        bounds(Terms, Settled1, Least0, Most0, Settled, Least, Most, Open)
    ;   (   K > 0
        ->  Least1 is Least0 + K*lsb(Mask),
            Most1 is Most0 + K*msb(Mask)
        ;   Least1 is Least0 + K*msb(Mask),
            Most1 is Most0 + K*lsb(Mask)
        ),
        Open = [Term|Rest],
        bounds(Terms, Settled0, Least1, Most1, Settled, Least, Most, Rest)
    ).

% No term may rise from its least by more than Rise, nor fall from its most by more than Fall.
tighten([], _, _, Agenda, Agenda).
tighten([Slot-K|Terms], Rise, Fall, Agenda0, Agenda) :-
    Slot = slot(Mask, _, _, _, _),
    (   abs(K) * (msb(Mask) - lsb(Mask)) =< min(Rise, Fall)
    ->  tighten(Terms, Rise, Fall, Agenda0, Agenda)
    ;   (   K > 0
        ->  Top is lsb(Mask) + Rise // K,
            Bottom is msb(Mask) - Fall // K
        ;   Top is lsb(Mask) - Fall // K,
            Bottom is msb(Mask) + Rise // K
        ),
        Keep is ((2 << min(Top, msb(Mask))) - 1) /\ -(1 << max(0, Bottom)),
        keep(Slot, Keep, Agenda0, Agenda1),
        tighten(Terms, Rise, Fall, Agenda1, Agenda)
    ).

%!  subset_sum(+Terms, +Total, +Agenda0, -Agenda) is semidet.
%
%   Terms add up to Total, and each slot has at most two values, which are next to each other.

subset_sum(Terms, Total, Agenda0, Agenda) :- subset_sum(Terms, Total, 1, _, Agenda0, Agenda).

% Masks of what is added to the least: the earlier terms can Reach, and these can make up Wanted.
subset_sum([], Left, Reach, Wanted, Agenda, Agenda) :-
    Left >= 0,
    Left =< msb(Reach),
    Wanted is Reach /\ (1 << Left),
    Wanted \== 0.
subset_sum([Slot-K|Terms], Total, Reach, Wanted, Agenda0, Agenda) :-
    Slot = slot(Mask, _, _, _, _),
    ( K > 0 -> Least is lsb(Mask) ; Least is msb(Mask) ),
    Left is Total - K * Least,
    (   popcount(Mask) =:= 1
    ->  subset_sum(Terms, Left, Reach, Wanted, Agenda0, Agenda)
    ;   Further is Reach \/ (Reach << abs(K)),
        subset_sum(Terms, Left, Further, Later, Agenda0, Agenda1),
        Wanted is Reach /\ (Later \/ (Later >> abs(K))),
        (   Reach /\ Later =:= 0
        ->  Keep is \(1 << Least)
        ;   Reach /\ (Later >> abs(K)) =:= 0
        ->  Keep is 1 << Least
        ;   Keep = -1
        ),
        keep(Slot, Keep, Agenda1, Agenda)
    ).

%!  count(+State, +Agenda0, -Agenda) is semidet.
%
%   State is count(Tests, Low, High): from Low to High of Tests pass. A test is
%   Slot-Mask, each slot once. Those that are decided are dropped from State.

count(count([], Low, High), Agenda0, Agenda) :- !,
    Low =< 0,
    High >= 0,
    Agenda = Agenda0.
count(State, Agenda0, Agenda) :-
    State = count(Tests, Low0, High0),
    sift(Tests, 0, 0, Passed, Undecided, Open),
    Low is Low0 - Passed,
    High is High0 - Passed,
    High >= 0,
    Undecided >= Low,
    setarg(1, State, Open),
    setarg(2, State, Low),
    setarg(3, State, High),
    (   High == 0
    ->  decide(Open, -1, Agenda0, Agenda)
    ;   Undecided == Low
    ->  decide(Open, 0, Agenda0, Agenda)
    ;   Agenda = Agenda0
    ).

sift([], Passed, Undecided, Passed, Undecided, []).
sift([Test|Tests], Passed0, Undecided0, Passed, Undecided, Open) :-
    Test = slot(Mask, _, _, _, _)-Wanted,
    Hits is Mask /\ Wanted,
    (   Hits == 0
    ->  sift(Tests, Passed0, Undecided0, Passed, Undecided, Open)
    ;   Hits == Mask
    ->  Passed1 is Passed0 + 1,
        sift(Tests, Passed1, Undecided0, Passed, Undecided, Open)
    ;   Undecided1 is Undecided0 + 1,
        Open = [Test|Rest],
        sift(Tests, Passed0, Undecided1, Passed, Undecided, Rest)
    ).

decide([], _, Agenda, Agenda).
decide([Slot-Wanted|Tests], Flip, Agenda0, Agenda) :-
    Keep is Wanted xor Flip,
    keep(Slot, Keep, Agenda0, Agenda1),
    decide(Tests, Flip, Agenda1, Agenda).

%!  weighed(+Tests, +Low, +High, +Agenda0, -Agenda) is semidet.
%
%   Tests are Test-Weight pairs, and the weights of those that pass add up to from Low to High.

weighed(Tests, Low, High, Agenda0, Agenda) :-
    weigh(Tests, 0, 0, Least, Most, Open),
    Rise is High - Least,
    Fall is Most - Low,
    Rise >= 0,
    Fall >= 0,
    force(Open, Rise, Fall, Agenda0, Agenda).

weigh([], Least, Most, Least, Most, []).
weigh([Pair|Tests], Least0, Most0, Least, Most, Open) :-
    Pair = slot(Mask, _, _, _, _)-Wanted-Weight,
    Hits is Mask /\ Wanted,
    (   Hits == 0
    ->  Least1 = Least0, Most1 = Most0, Open = Rest
    ;   Hits == Mask
    ->  Least1 is Least0 + Weight, Most1 is Most0 + Weight, Open = Rest
    ;   Least1 is Least0 + min(0, Weight), Most1 is Most0 + max(0, Weight), Open = [Pair|Rest]
    ),
    weigh(Tests, Least1, Most1, Least, Most, Rest).

force([], _, _, Agenda, Agenda).
force([Test-Weight|Tests], Rise, Fall, Agenda0, Agenda) :-
    (   max(Weight - Rise, -Weight - Fall) > 0
    ->  decide([Test], -1, Agenda0, Agenda1)
    ;   max(Weight - Fall, -Weight - Rise) > 0
    ->  decide([Test], 0, Agenda0, Agenda1)
    ;   Agenda1 = Agenda0
    ),
    force(Tests, Rise, Fall, Agenda1, Agenda).
