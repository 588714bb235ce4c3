:- module(pyrules_patterns, [pattern/3]).
:- use_module(library(apply), [foldl/4, include/3]).
:- use_module(library(lists), [member/2]).
:- autoload(library(ordsets), [ord_intersection/3, ord_subtract/3]).
:- use_module('../../engine/stepping', [mask_bit/2]).
:- use_module(desk).
:- set_prolog_flag(optimise, true).

/** <module> Subsets and overlaps among variables that all differ */

%!  pattern(+Desk, -Why, -Removals:list(pair)) is nondet.
%
%   Why rules out the Place-Mask pairs of Removals. The simplest come first.

pattern(Desk, Why, Removals) :-
    desk_groups(Desk, All),
    foldl(open_group(Desk), All, Groups, []),
    (   overlap(Desk, Groups, Why, Places, Values)
    ;   member(Size, [2, 3, 4]),
        member(Group, Groups),
        subset(Desk, Size, Group, Why, Places, Values)
    ),
    findall(Place-Lost,
            (   member(Place, Places),
                mask_at(Desk, Place, Mask),
                Lost is Mask /\ Values,
                Lost =\= 0
            ),
            Removals),
    Removals \== [].

% A group is full if it needs every value that is left in it.
open_group(Desk, group(Label, Places)) -->
    { include(is_open(Desk), Places, Open), union(Desk, Open, Values), length(Open, Size),
      ( popcount(Values) =:= Size -> Full = true ; Full = false )
    },
    ( { Size > 1 } -> [open(Label, Open, Values, Full)] ; [] ).

is_open(Desk, Place) :- mask_at(Desk, Place, Mask), popcount(Mask) > 1.

union(Desk, Places, Union) :- foldl(add_mask(Desk), Places, 0, Union).

add_mask(Desk, Place, Union0, Union) :- mask_at(Desk, Place, Mask), Union is Union0 \/ Mask.

% A value that one group must put where it meets another is lost to the rest of that.
overlap(Desk, Groups, overlap(First, Second, Value), Rest, Value) :-
    member(open(First, These, Values, true), Groups),
    member(open(Second, Those, _, _), Groups),
    ord_intersection(These, Those, [_, _|_]),
    ord_subtract(These, Those, Outside),
    union(Desk, Outside, Elsewhere),
    Confined is Values xor Elsewhere,
    mask_bit(Confined, Bit),
    Value is 1 << Bit,
    ord_subtract(Those, These, Rest).

subset(Desk, Size, open(Label, Open, _, _), naked(Label, Chosen, Values), Rest, Values) :-
    choose(Size, Open, Desk, Size, 0, Chosen, Values),
    ord_subtract(Open, Chosen, Rest).
subset(Desk, Size, open(Label, Open, All, true), hidden(Label, Places, Values), Places, Others) :-
    Size < 4,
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
    include(may_take(Desk, Values1), Open, Homes),
    length(Homes, Count),
    Count =< Most,
    (   Wanted =:= 1
    ->  Values = Values1, Places = Homes
    ;   Fewer is Wanted - 1,
        Above is Pool /\ -(2 << Bit),
        some_values(Fewer, Above, Desk, Open, Most, Values1, Values, Places)
    ).

may_take(Desk, Values, Place) :- mask_at(Desk, Place, Mask), Mask /\ Values =\= 0.
