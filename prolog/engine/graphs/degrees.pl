:- module(pyrules_graph_degrees, [degree/5]).
:- use_module(library(apply), [maplist/3]).
:- use_module(conditions, [state/2]).
:- set_prolog_flag(optimise, true).

/** <module> Deductions at one node of a loop or a path */

%!  degree(+Role, +Conditions, -Reason, -Demands, -Basis) is semidet.
%
%   Conditions are those of the links at node 1. An `end` has one that is on, and
%   a node that lines go `through` has two or none. See deductions.pl.

degree(Role, Conditions, Kind-[1], Demands, Basis) :-
    sift(Conditions, On, Open),
    verdict(Role, On, Open, Kind, State, Rests),
    !,
    ( State == impossible -> Demands = impossible ; maplist(demand(State), Open, Demands) ),
    ( Rests == on -> Basis = On ; Basis = Conditions ).

verdict(through, [_, _, _|_], _,     branches,  impossible, on).
verdict(through, [_, _],      [_|_], no_branch, off,        on).
verdict(through, [_],         [],    stops,     impossible, all).
verdict(through, [_],         [_],   no_stop,   on,         all).
verdict(through, [],          [_],   dead_end,  off,        all).
verdict(end,     [_, _|_],    _,     overrun,   impossible, on).
verdict(end,     [_],         [_|_], begun,     off,        on).
verdict(end,     [],          [],    shut_in,   impossible, all).
verdict(end,     [],          [_],   one_exit,  on,         all).

sift([], [], []).
sift([Condition|Conditions], On, Open) :-
    state(Condition, State),
    (   State == on
    ->  On = [Condition|More], sift(Conditions, More, Open)
    ;   State == open
    ->  Open = [Condition|More], sift(Conditions, On, More)
    ;   sift(Conditions, On, Open)
    ).

demand(State, Condition, State-Condition).
