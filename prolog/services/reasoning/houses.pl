:- module(pyrules_houses, [houses/2, homes/4, seeing/4, bonds/4, losses/4, places_of/2]).
:- use_module(library(apply), [foldl/4, include/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../../engine/stepping', [mask_bit/2]).
:- use_module(desk).
:- set_prolog_flag(optimise, true).

/** <module> What is still open of each group, which is all that patterns look at

A *house* is house(Label, Open, Values, Full): the places of a group that are not settled, and
the values that are left in them. Full is `true` if the group needs every one of those.
*/

%!  houses(+Desk, -Houses:list) is det.
%
%   Each settled variable must have been claimed.

houses(Desk, Houses) :-
    desk_groups(Desk, Groups),
    foldl(house(Desk), Groups, Houses, []).

house(Desk, group(Label, Places)) -->
    { include(is_open(Desk), Places, Open),
      union_of(Desk, Open, Values),
      length(Open, Size),
      ( popcount(Values) =:= Size -> Full = true ; Full = false )
    },
    ( { Size > 1 } -> [house(Label, Open, Values, Full)] ; [] ).

%!  homes(+Desk, +Places, +Values, -Homes:ordset) is det.
%
%   Homes are those of Places that may take one of Values.

homes(Desk, Places, Values, Homes) :- include(may_take(Desk, Values), Places, Homes).

may_take(Desk, Values, Place) :- mask_at(Desk, Place, Mask), Mask /\ Values =\= 0.

%!  seeing(+Houses, +Place, ?Other, -Label) is nondet.
%
%   The two places share the house of that Label.

seeing(Houses, Place, Other, Label) :-
    member(house(Label, Open, _, _), Houses),
    memberchk(Place, Open),
    member(Other, Open),
    Other =\= Place.

%!  bonds(+Houses, +These, +Those, -Labels:ordset) is det.
%
%   Labels has that of a house for each of These and each of Those that share one.

bonds(Houses, These, Those, Labels) :-
    findall(Label, ( member(A, These), member(B, Those), once(seeing(Houses, A, B, Label)) ), All),
    sort(All, Labels).

%!  losses(+Desk, +Places, +Values, -Removals:list(pair)) is semidet.
%
%   Removals has Place-Mask for those of Values that Places still have. Fails if there are none.

losses(Desk, Places, Values, Removals) :-
    findall(Place-Lost,
            ( member(Place, Places), mask_at(Desk, Place, Mask),
              Lost is Mask /\ Values, Lost =\= 0
            ),
            Removals),
    Removals \== [].

%!  places_of(+Set:integer, -Places:ordset) is det.
%
%   Bit N - 1 of Set stands for place N.

places_of(Set, Places) :- findall(Place, ( mask_bit(Set, Bit), Place is Bit + 1 ), Places).
