:- module(pyrules_intervals, [may_hold/1, narrow/1, range/3]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [max_list/2, min_list/2]).
:- use_module(vocabulary).
:- set_prolog_flag(optimise, true).

/** <module> Formulas over ranges of values

Each variable has been replaced by range(Low, High). A truth is a range as
well: 0..0 is false, 1..1 true, and 0..1 not known.
*/

%!  may_hold(+Formula) is semidet.
%
%   Fails only if Formula is false for all values in its ranges.

may_hold(Formula) :-
    truth(Formula, _, High),
    High =:= 1.

%!  narrow(+Formula) is semidet.
%
%   Shrink the ranges in Formula, in place, towards the values that can satisfy it.

narrow(Formula) :-
    (   Formula = (A #/\ B)
    ->  narrow(A),
        narrow(B)
    ;   comparison(Formula, Operator, A, B),
        range(A - B, Least, Most),
        gap(Operator, Least, Most, Low, High)
    ->  confine(A - B, Low, High)
    ;   true
    ).

gap(=:=, _, _, 0, 0).
gap(<, Least, _, Least, -1).
gap(=<, Least, _, Least, 0).
gap(>, _, Most, 1, Most).
gap(>=, _, Most, 0, Most).

% The value of E is to be from Floor to Ceiling.
confine(E, Floor, Ceiling) :-
    range(E, Least, Most),
    Low is max(Least, Floor),
    High is min(Most, Ceiling),
    Low =< High,
    ( Low =:= Least, High =:= Most -> true ; confine_parts(E, Low, High) ).

confine_parts(E, Low, High) :- E = range(_, _), !, setarg(1, E, Low), setarg(2, E, High).
confine_parts(-A, Low, High) :- !, confine(A, -High, -Low).
confine_parts(abs(A), _, High) :- !, confine(A, -High, High).
confine_parts(sum([E|Es]), Low, High) :- !, confine_parts(E + sum(Es), Low, High).
confine_parts(product([E|Es]), Low, High) :- !, confine_parts(E * product(Es), Low, High).
confine_parts(A + B, Low, High) :- !,
    range(B, LB, HB), confine(A, Low - HB, High - LB),
    range(A, LA, HA), confine(B, Low - HA, High - LA).
confine_parts(A - B, Low, High) :- !,
    range(B, LB, HB), confine(A, Low + LB, High + HB),
    range(A, LA, HA), confine(B, LA - High, HA - Low).
confine_parts(A * B, Low, High) :- !,
    (   same_term(A, B), range(A, Least, _), Least >= 0
    ->  nth_integer_root_and_remainder(2, Low, Below, Short),
        nth_integer_root_and_remainder(2, High, Top, _),
        confine(A, Below + sign(Short), Top)
    ;   confine_factor(A, B, Low, High),
        confine_factor(B, A, Low, High)
    ).
confine_parts(_, _, _).

confine_factor(Factor, Other, Low, High) :-
    range(Other, Least, Most),
    (   Least > 0
    ->  confine(Factor, -max(-Low div Least, -Low div Most), max(High div Least, High div Most))
    ;   Most < 0
    ->  Floor is -High, Ceiling is -Low,
        confine_factor(Factor, -Other, Floor, Ceiling)
    ;   true
    ).

truth(#\ A, Low, High) :- !,
    truth(A, LowA, HighA),
    Low is 1 - HighA,
    High is 1 - LowA.
truth(distinct(Es), Low, High) :- !,
    (   foldl(add_if_known, Es, [], Known),
        sort(Known, Set),
        length(Known, N),
        \+ length(Set, N)
    ->  High = 0
    ;   High = 1
    ),
    Low = 0.
truth(Formula, Low, High) :-
    connective(Formula, Table, A, B),
    !,
    truth(A, LowA, HighA),
    truth(B, LowB, HighB),
    outcome(Table, LowA, LowB, P),
    outcome(Table, LowA, HighB, Q),
    outcome(Table, HighA, LowB, R),
    outcome(Table, HighA, HighB, S),
    Low is P /\ Q /\ R /\ S,
    High is P \/ Q \/ R \/ S.
truth(Formula, Low, High) :-
    (   comparison(Formula, Operator, A, B),
        range(A - B, Least, Most)
    ->  sign_truth(Operator, Least, Most, Low, High)
    ;   Low = 0,
        High = 1
    ).

add_if_known(E, Known0, Known) :-
    (   range(E, Value, High), Value =:= High
    ->  Known = [Value|Known0]
    ;   Known = Known0
    ).

outcome(Table, A, B, Truth) :-
    Nth is 2*A + B + 1,
    arg(Nth, Table, Truth).

sign_truth(=:=, Least, Most, Low, High) :-
    ( Least =:= 0, Most =:= 0 -> Low = 1 ; Low = 0 ),
    ( Least =< 0, Most >= 0 -> High = 1 ; High = 0 ).
sign_truth(=\=, Least, Most, Low, High) :-
    ( ( Least > 0 ; Most < 0 ) -> Low = 1 ; Low = 0 ),
    ( Least =:= 0, Most =:= 0 -> High = 0 ; High = 1 ).
sign_truth(<, Least, Most, Low, High) :-
    ( Most < 0 -> Low = 1 ; Low = 0 ),
    ( Least < 0 -> High = 1 ; High = 0 ).
sign_truth(=<, Least, Most, Low, High) :-
    ( Most =< 0 -> Low = 1 ; Low = 0 ),
    ( Least =< 0 -> High = 1 ; High = 0 ).
sign_truth(>, Least, Most, Low, High) :-
    ( Least > 0 -> Low = 1 ; Low = 0 ),
    ( Most > 0 -> High = 1 ; High = 0 ).
sign_truth(>=, Least, Most, Low, High) :-
    ( Least >= 0 -> Low = 1 ; Low = 0 ),
    ( Most >= 0 -> High = 1 ; High = 0 ).

%!  range(+Expression, -Low, -High) is semidet.
%
%   Each value of Expression lies in Low..High. Fails where it might divide by zero.

range(E, Low, High) :-
    (   integer(E)
    ->  Low = E, High = E
    ;   compound_range(E, Low, High)
    ).

compound_range(range(Low0, High0), Low, High) :- Low is Low0, High is High0.
compound_range(-A, Low, High) :- range(A, L, H), Low is -H, High is -L.
compound_range(abs(A), Low, High) :-
    range(A, L, H), Low is max(0, max(L, -H)), High is max(-L, H).
compound_range(A + B, Low, High) :-
    range(A, LA, HA), range(B, LB, HB), Low is LA + LB, High is HA + HB.
compound_range(A - B, Low, High) :-
    range(A, LA, HA), range(B, LB, HB), Low is LA - HB, High is HA - LB.
compound_range(min(A, B), Low, High) :-
    range(A, LA, HA), range(B, LB, HB), Low is min(LA, LB), High is min(HA, HB).
compound_range(max(A, B), Low, High) :-
    range(A, LA, HA), range(B, LB, HB), Low is max(LA, LB), High is max(HA, HB).
compound_range(A * B, Low, High) :-
    range(A, LA, HA), times(B, LA-HA, Low-High).
compound_range(A // B, Low, High) :-
    range(A, LA, HA), divisor_range(B, LB, HB),
    Low is min(min(LA // LB, LA // HB), min(HA // LB, HA // HB)),
    High is max(max(LA // LB, LA // HB), max(HA // LB, HA // HB)).
compound_range(A mod B, Low, High) :-
    range(A, LA, HA), divisor_range(B, LB, HB),
    (   LB =:= HB, LA div LB =:= HA div LB
    ->  Low is LA mod LB, High is HA mod LB
    ;   Low is min(0, LB + 1), High is max(0, HB - 1)
    ).
compound_range(sum(Es), Low, High) :- foldl(add, Es, 0-0, Low-High).
compound_range(product(Es), Low, High) :- foldl(times, Es, 1-1, Low-High).
compound_range(count(Fs), Low, High) :- foldl(add_truth, Fs, 0-0, Low-High).
compound_range(nth(I, Ints), Low, High) :-
    range(I, First, Last),
    findall(V, ( between(First, Last, K), ( entry(K, Ints, V) -> true ; V = 0 ) ), Vs),
    min_list(Vs, Low),
    max_list(Vs, High).

divisor_range(E, Low, High) :- range(E, Low, High), Low * High > 0.

add(E, Low0-High0, Low-High) :- range(E, L, H), Low is Low0 + L, High is High0 + H.

add_truth(F, Low0-High0, Low-High) :- truth(F, L, H), Low is Low0 + L, High is High0 + H.

times(E, LA-HA, Low-High) :-
    range(E, LB, HB),
    Low is min(min(LA*LB, LA*HB), min(HA*LB, HA*HB)),
    High is max(max(LA*LB, LA*HB), max(HA*LB, HA*HB)).
