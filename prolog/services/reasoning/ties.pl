:- module(pyrules_ties, [ties/3, carried/3, parted/3]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2, nth1/3]).
:- use_module('../../engine/stepping', [left/3, mask_bit/2, mask_values/3]).
:- use_module('../../model/model', [model_note/2]).
:- set_prolog_flag(optimise, true).

/** <module> What three blocks of a printed grid say of one another

A *tie* is tie(Shift, Corners, Places) for three categories. A *corner* is
corner(Block, Name, Own, Theirs): the places of one block, the third category, and how the two
categories of that block meet the third. That is across(Places) if the values have the variables,
and down(Places) if the third category has them. Bit Shift of a mask stands for the first value.
*/

%!  ties(+Model, +Stepper, -Ties:list) is det.

ties(Model, Stepper, Ties) :-
    mask_values(Stepper, 1, [Least]),
    Shift is 1 - Least,
    findall(tie(Shift, Corners, Places), corners(Model, Corners, Places), Ties).

corners(Model, Corners, Places) :-
    model_note(Model, blocks(Names, Blocks)),
    member(block(J, I, JI), Blocks),
    member(block(K, J, KJ), Blocks),
    memberchk(block(K, I, KI), Blocks),
    maplist(named(Names), [I, J, K], [First, Second, Third]),
    Corners = [ corner(JI, Third, down(KJ), down(KI)),
                corner(KI, Second, across(KJ), down(JI)),
                corner(KJ, First, across(KI), across(JI))
              ],
    append([JI, KI, KJ], Places).

named(Names, Number, Name) :- nth1(Number, Names, Name).

%!  carried(+Stepper, +Tie, -Deduction) is semidet.
%
%   Of two values that go together, what is crossed off for one is so for the other. Deduction is
%   deduction(carried(Place, Value, Name), Basis, Removals), for the first such pair.

carried(Stepper, Tie, deduction(carried(Place, Value, Name), [Place|Basis], Removals)) :-
    meeting(Stepper, Tie, =:=, Place-Value, Name, A-Mine, B-Yours),
    Mine =\= Yours,
    !,
    arg(1, Tie, Shift),
    phrase(( lost(Shift, A, Mine /\ \Yours), lost(Shift, B, Yours /\ \Mine) ), Removals),
    basis(A, B, Basis).

%!  parted(+Stepper, +Tie, -Deduction) is nondet.
%
%   Two values that have nothing left in common in the third category do not go together.

parted(Stepper, Tie, deduction(parted(Place, Value, Name), Basis, [Place-Value])) :-
    meeting(Stepper, Tie, >, Place-Value, Name, A-Mine, B-Yours),
    Mine /\ Yours =:= 0,
    basis(A, B, Basis).

% A square of a block that is settled (=:=) or open (>), and what its two values have left.
meeting(Stepper, tie(Shift, Corners, _), Test, Place-Value, Name, A-Mine, B-Yours) :-
    member(corner(Block, Name, Own, Theirs), Corners),
    nth1(Rank, Block, Place),
    left(Stepper, Place, Mask),
    call(Test, popcount(Mask), 1),
    line(Own, Rank, A),
    partners(A, Stepper, Shift, Mine),
    mask_bit(Mask, Bit),
    Value is 1 << Bit,
    Other is Bit - Shift + 1,
    line(Theirs, Other, B),
    partners(B, Stepper, Shift, Yours).

% The squares in which one value meets a category.
line(across(Places), Rank, row(Place)) :- nth1(Rank, Places, Place).
line(down(Places), Rank, column(Places, Rank)).

% Bit N - 1 of Partners stands for the Nth value of the third category.
partners(row(Place), Stepper, Shift, Partners) :-
    left(Stepper, Place, Mask),
    Partners is Mask >> Shift.
partners(column(Places, Rank), Stepper, Shift, Partners) :-
    Bit is Rank - 1 + Shift,
    foldl(add_partner(Stepper, Bit), Places, 0-0, _-Partners).

add_partner(Stepper, Bit, Place, Index-Partners0, Next-Partners) :-
    left(Stepper, Place, Mask),
    Partners is Partners0 \/ (getbit(Mask, Bit) << Index),
    Next is Index + 1.

lost(Shift, row(Place), Partners) -->
    { Mask is Partners << Shift },
    ( { Mask =:= 0 } -> [] ; [Place-Mask] ).
lost(Shift, column(Places, Rank), Partners) -->
    { Mask is 1 << (Rank - 1 + Shift), Set is Partners },
    foldl(lost_square(Set, Mask, Places), Places).

lost_square(Set, Mask, Places, Place) -->
    { nth1(Index, Places, Place) },
    !,
    ( { getbit(Set, Index - 1) =:= 1 } -> [Place-Mask] ; [] ).

basis(A, B, Basis) :- maplist(line_places, [A, B], [These, Those]), append(These, Those, Basis).

line_places(row(Place), [Place]).
line_places(column(Places, _), Places).
