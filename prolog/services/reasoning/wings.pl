:- module(pyrules_wings, [wing/6]).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(desk, [mask_at/3]).
:- use_module(houses).
:- set_prolog_flag(optimise, true).

/** <module> XY-wings and XYZ-wings

A *pivot* sees two *pincers*, each of which has one of the pivot's values and a common one.
Whatever the pivot is, one of them has the common value; or, in an XYZ-wing, the pivot itself.
*/

%!  wing(+Desk, +Houses, +Size, -Why, -Basis:list, -Removals:list(pair)) is nondet.
%
%   As simple_pattern/5, for a pivot that has Size values left.

wing(Desk, Houses, Size, wing(Pivot, Own, [A, B], [X, Y], Z, Labels), [Pivot, A, B], Removals) :-
    mask_at(Desk, Pivot, Own),
    popcount(Own) =:= Size,
    findall(Place-Mask,
            ( seeing(Houses, Pivot, Place, _), mask_at(Desk, Place, Mask),
              popcount(Mask) =:= 2, popcount(Mask /\ Own) =:= Size - 1
            ),
            Found),
    sort(Found, Pincers),
    append(_, [A-MaskA|Later], Pincers),
    member(B-MaskB, Later),
    Z is MaskA /\ MaskB,
    popcount(Z) =:= 1,
    X is MaskA xor Z,
    Y is MaskB xor Z,
    ( Size =:= 2 -> Own =:= X \/ Y, Holders = [B] ; Own =:= X \/ Y \/ Z, Holders = [B, Pivot] ),
    findall(Place, seeing(Houses, A, Place, _), Seen),
    sort(Seen, Near),
    homes(Desk, Near, Z, Homes),
    include(sees_all(Houses, Holders), Homes, Losers),
    losses(Desk, Losers, Z, Removals),
    bonds(Houses, [Pivot|Losers], [A|Holders], Labels).

sees_all(Houses, Places, Place) :- forall(member(Other, Places), seeing(Houses, Place, Other, _)).
