:- module(pyrules_luck, [luckiest/3, sized_parts/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [max_member/2, member/2]).
:- use_module('../model/boards', [blank_board/3, board_size/3]).
:- use_module(cells, [at/3, board_of/3]).

/** <module> Choices by luck

Luck has a random number for each cell. A choice that is made by those numbers stays the
same while a draft is mended elsewhere, which one made with dice would not.
*/

%!  luckiest(+Luck, +Cells, -Cell) is det.

luckiest(Luck, Cells, Cell) :-
    findall(Number-Each, ( member(Each, Cells), at(Luck, Each, Number) ), Pairs),
    max_member(_-Cell, Pairs).

%!  sized_parts(+Luck, +Parts, -Tokens) is det.
%
%   Tokens is a board that has the size of each of Parts in one of its cells.

sized_parts(Luck, Parts, Tokens) :-
    maplist(sized(Luck), Parts, Numbers),
    board_size(Luck, Height, Width),
    blank_board(Height, Width, Blank),
    board_of(Blank, Numbers, Tokens).

sized(Luck, Part, Cell-Size) :- luckiest(Luck, Part, Cell), length(Part, Size).
