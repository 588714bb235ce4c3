:- module(pyrules_luck,
          [ luck/2, lot/3, luckiest/3, lucky_pick/4, sized_parts/3, lucky_regions/3,
            lucky_regions/4, regions_round/3, regions_with/4, scattered/3
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(assoc), [assoc_to_values/2, get_assoc/3, list_to_assoc/2, put_assoc/4]).
:- use_module(library(lists), [max_member/2, member/2, nth0/3]).
:- autoload(library(ordsets), [ord_intersection/3, ord_union/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../constraints/vocabulary', [op(_, _, ..)]).
:- use_module('../engine/chance', [roll/3]).
:- use_module('../model/boards', [blank_board/3, board_size/3]).
:- use_module(cells, [at/3, blanked/2, board_of/3, side_by_side/2]).
:- set_prolog_flag(optimise, true).

/** <module> Choices by luck

Luck has a random number for each cell. A choice that is made by those numbers stays the
same while a draft is mended elsewhere, which one made with dice would not.
*/

:- meta_predicate lucky_regions(+, +, 1, -), merged(+, +, 2, -).

%!  luck(+Request, -Luck) is det.
%
%   Luck is new, and of the size that is asked for.

luck(Request, Luck) :-
    _{rows: Height, columns: Width, dice: Dice} :< Request,
    blank_board(Height, Width, Blank),
    maplist(maplist(lot(Dice)), Blank, Luck).

%!  lot(+Dice, +Anything, -Number) is det.
%
%   Number is new luck for one cell.

lot(Dice, _, Number) :- roll(Dice, 1000000, Number).

%!  luckiest(+Luck, +Cells, -Cell) is det.

luckiest(Luck, Cells, Cell) :-
    findall(Number-Each, ( member(Each, Cells), at(Luck, Each, Number) ), Pairs),
    max_member(_-Cell, Pairs).

%!  lucky_pick(+Luck, +Cell, +List, -X) is semidet.
%
%   X is the one of List that the luck of Cell chooses.

lucky_pick(Luck, Cell, List, X) :-
    at(Luck, Cell, Number),
    length(List, Count),
    Count > 0,
    Index is Number mod Count,
    nth0(Index, List, X).

%!  sized_parts(+Luck, +Parts, -Tokens) is det.
%
%   Tokens is a board that has the size of each of Parts in one of its cells.

sized_parts(Luck, Parts, Tokens) :-
    maplist(sized(Luck), Parts, Numbers),
    blanked(Luck, Blank),
    board_of(Blank, Numbers, Tokens).

sized(Luck, Part, Cell-Size) :- luckiest(Luck, Part, Cell), length(Part, Size).

%!  lucky_regions(+Luck, +Sizes, -Regions) is det.
%!  lucky_regions(+Luck, +Sizes, :Fits, -Regions) is det.
%
%   Regions cover the board. With Sizes Least..Most, one that has fewer than Least cells
%   joins a neighbour, if together they have at most Most and call(Fits, Cells) holds.

lucky_regions(Luck, Sizes, Regions) :- lucky_regions(Luck, Sizes, is_list, Regions).

lucky_regions(Luck, Sizes, Fits, Regions) :- merged(Luck, [], of_sizes(Sizes, Fits), Regions).

of_sizes(Least..Most, Fits, As, Bs) :-
    length(As, M), length(Bs, N), min(M, N) < Least, M + N =< Most,
    ord_union(As, Bs, Cells),
    call(Fits, Cells).

%!  regions_round(+Luck, +Seeds, -Regions) is det.
%
%   Regions cover the board. Each has one of Seeds, which are lists of cells that hang together.

regions_round(Luck, Seeds, Regions) :-
    findall(Cell, member([Cell|_], Seeds), Cells),
    sort(Cells, Marked),
    merged(Luck, Seeds, at_most(1, Marked), Regions).

%!  regions_with(+Luck, +Rows, +Count, -Regions) is semidet.
%
%   Regions cover the board, and each has Count cells where Rows has a 1. Fails with bad Luck.

regions_with(Luck, Rows, Count, Regions) :-
    findall(Cell, at(Rows, Cell, 1), Marked),
    merged(Luck, [], at_most(Count, Marked), Regions),
    length(Regions, Found),
    length(Marked, All),
    All =:= Found * Count.

at_most(Most, Marked, As, Bs) :-
    ord_union(As, Bs, Cells),
    ord_intersection(Cells, Marked, Own),
    length(Own, Count),
    Count =< Most.

% Side by side in a lucky order, two regions become one if call(Joins, As, Bs) holds.
merged(Luck, Seeds, Joins, Regions) :-
    side_by_side(Luck, Pairs),
    maplist(with_luck(Luck), Pairs, Keyed),
    keysort(Keyed, Sorted),
    pairs_values(Sorted, Sides),
    findall(Cell-[Cell], at(Luck, Cell, _), Alone),
    list_to_assoc(Alone, Start),
    maplist(msort, Seeds, Sets),
    foldl(settled, Sets, Start, Seeded),
    joined_up(Sides, Joins, Seeded, Homes),
    assoc_to_values(Homes, Repeated),
    sort(Repeated, Regions).

with_luck(Luck, A-B, Key-(A-B)) :- at(Luck, A, M), at(Luck, B, N), Key is M * N mod 1000003.

joined_up(Sides, Joins, Homes0, Homes) :-
    foldl(joined(Joins), Sides, Homes0, Homes1),
    ( Homes1 == Homes0 -> Homes = Homes0 ; joined_up(Sides, Joins, Homes1, Homes) ).

joined(Joins, A-B, Homes0, Homes) :-
    get_assoc(A, Homes0, As),
    get_assoc(B, Homes0, Bs),
    (   As \== Bs, call(Joins, As, Bs)
    ->  ord_union(As, Bs, Cells),
        settled(Cells, Homes0, Homes)
    ;   Homes = Homes0
    ).

settled(Region, Homes0, Homes) :- foldl(moved_to(Region), Region, Homes0, Homes).

moved_to(Region, Cell, Homes0, Homes) :- put_assoc(Cell, Homes0, Region, Homes).

%!  scattered(+Luck, +Percent, -Walls) is det.
%
%   Walls has an `X` in that share of its cells, and looks the same upside down.

scattered(Luck, Percent, Walls) :-
    board_size(Luck, Height, Width),
    findall(Number-[cell(R0, C0), cell(R, C)],
            ( at(Luck, cell(R0, C0), Number), R is Height + 1 - R0, C is Width + 1 - C0,
              R0-C0 @=< R-C
            ),
            Twins),
    keysort(Twins, Sorted),
    Count is Height * Width * Percent // 200,
    findall(Cell-'X', ( nth0(N, Sorted, _-Cells), N < Count, member(Cell, Cells) ), All),
    sort(All, Pairs),
    blanked(Luck, Blank),
    board_of(Blank, Pairs, Walls).
