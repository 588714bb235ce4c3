:- module(pyrules_patterns, [simple_pattern/5]).
:- use_module(library(lists), [member/2]).
:- autoload(library(ordsets), [ord_intersection/3, ord_subtract/3]).
:- use_module('../../engine/stepping', [mask_bit/2]).
:- use_module(desk).
:- use_module(houses).
:- set_prolog_flag(optimise, true).

/** <module> Subsets and overlaps among variables that all differ */

%!  simple_pattern(+Desk, +Houses, -Why, -Basis:list, -Removals:list(pair)) is nondet.
%
%   Why rules out the Place-Mask pairs of Removals, given what is left at the places of Basis.
%   The simplest come first.

simple_pattern(Desk, Houses, Why, Basis, Removals) :-
    (   overlap(Desk, Houses, Why, Basis, Places, Values)
    ;   member(Size, [2, 3, 4]),
        member(House, Houses),
        subset(Desk, Size, House, Why, Basis, Places, Values)
    ),
    losses(Desk, Places, Values, Removals).

% A value that one group must put where it meets another is lost to the rest of that.
overlap(Desk, Houses, overlap(First, Second, Value), These, Rest, Value) :-
    member(house(First, These, Values, true), Houses),
    member(house(Second, Those, _, _), Houses),
    ord_intersection(These, Those, [_, _|_]),
    ord_subtract(These, Those, Outside),
    union_of(Desk, Outside, Elsewhere),
    Confined is Values xor Elsewhere,
    mask_bit(Confined, Bit),
    Value is 1 << Bit,
    ord_subtract(Those, These, Rest).

subset(Desk, Size, house(Label, Open, _, _), naked(Label, Chosen, Values), Chosen, Rest, Values) :-
    choose(Size, Open, Desk, Size, 0, Chosen, Values),
    ord_subtract(Open, Chosen, Rest).
subset(Desk, Size, house(Label, Open, All, true), hidden(Label, Places, Values), Open, Places,
       Others) :-
    some_values(Size, All, Desk, Open, Size, 0, Values, Places),
    Others is \Values.

choose(0, _, _, _, Values, [], Values) :- !.
choose(Wanted, [Place|Places], Desk, Most, Values0, Chosen, Values) :-
    (   mask_at(Desk, Place, Mask),
        Values1 is Values0 \/ Mask,
        popcount(Values1) =< Most,
        Fewer is Wanted - 1,
        Chosen = [Place|More],
        choose(Fewer, Places, Desk, Most, Values1, More, Values)
    ;   choose(Wanted, Places, Desk, Most, Values0, Chosen, Values)
    ).

some_values(Wanted, Pool, Desk, Open, Most, Values0, Values, Places) :-
    mask_bit(Pool, Bit),
    Values1 is Values0 \/ (1 << Bit),
    homes(Desk, Open, Values1, Homes),
    length(Homes, Count),
    Count =< Most,
    (   Wanted =:= 1
    ->  Values = Values1, Places = Homes
    ;   Fewer is Wanted - 1,
        Above is Pool /\ -(2 << Bit),
        some_values(Fewer, Above, Desk, Open, Most, Values1, Values, Places)
    ).
