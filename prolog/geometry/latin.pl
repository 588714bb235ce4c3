:- module(pyrules_latin,
          [ latin_square//2, holed_cells//3, bare_cells//3, all_differ//2, boxes//3, box_size/3,
            numbered_regions//4
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- use_module('../constraints/vocabulary', [op(_, _, ..)]).
:- use_module('../model/boards', [cell//5, cells//3, columns/2, each_cell//3, each_line//2]).
:- use_module('../model/statements', [rule//2, variable//3]).
:- use_module(cells, [at/3, board_of/3, entries/3]).
:- use_module(regions, [region_map/3]).
:- set_prolog_flag(optimise, true).

/** <module> Numbers that differ within rows, columns, boxes and regions */

%!  latin_square(+Tokens, -Rows)// is det.
%
%   Each row and column of a square board has the numbers from 1 to its side.

latin_square(Tokens, Rows) -->
    { length(Tokens, Side) },
    cells(Tokens, 1..Side, Rows),
    each_line(all_differ, Rows).

%!  holed_cells(+Tokens, +Domain, -Rows)// is det.
%
%   As cells//3, but where the token is `X`, Rows has a *hole*, which is null in JSON.

holed_cells(Tokens, Domain, Rows) --> each_cell(unless_hole(Domain), Tokens, Rows).

unless_hole(_, _, _, 'X', @(none)) --> !.
unless_hole(Domain, R, C, Token, X) --> cell(cell(R, C), cell(R, C), Token, Domain, X).

%!  bare_cells(+Tokens, +Domain, -Rows)// is det.
%
%   As holed_cells//3, for a board on which no value is ever given.

bare_cells(Tokens, Domain, Rows) --> each_cell(bare_cell(Domain), Tokens, Rows).

bare_cell(_, _, _, 'X', @(none)) --> !.
bare_cell(Domain, R, C, _, X) --> variable(cell(R, C), X, Domain).

%!  all_differ(+Wording, +Entries)// is det.
%
%   The rule that Entries differ, holes aside.

all_differ(Wording, Entries) --> { exclude(==(@(none)), Entries, Xs) }, rule(Wording, distinct(Xs)).

%!  box_size(?Side, ?Height, ?Width) is nondet.
%
%   A sudoku with that Side has such boxes.

box_size(4, 2, 2).
box_size(6, 2, 3).
box_size(8, 2, 4).
box_size(9, 3, 3).
box_size(12, 3, 4).
box_size(16, 4, 4).
box_size(25, 5, 5).

%!  boxes(+Rows, +Height, +Width)// is det.
%
%   The numbers differ in each box of that size.

boxes(Rows, Height, Width) -->
    { chunks(Height, Rows, Bands), maplist(band_boxes(Width), Bands, Nested),
      append(Nested, Boxes)
    },
    [note(boxes(Boxes))],
    numbered_boxes(Boxes, 1).

numbered_boxes([], _) --> [].
numbered_boxes([Box|Boxes], Number) -->
    all_differ("box ~w"-[Number], Box),
    { Next is Number + 1 },
    numbered_boxes(Boxes, Next).

band_boxes(Width, Band, Boxes) :-
    maplist(chunks(Width), Band, Pieces),
    columns(Pieces, Stacks),
    maplist(append, Stacks, Boxes).

chunks(_, [], []) :- !.
chunks(Length, List, [Chunk|Chunks]) :-
    length(Chunk, Length),
    append(Chunk, Rest, List),
    chunks(Length, Rest, Chunks).

%!  numbered_regions(+Puzzle, +Tokens, -Rows, -Sizes)// is det.
%
%   Each region of the map has the numbers from 1 to its size. Sizes has that size for
%   each cell. Where the token is `X`, it has 0, and Rows has a hole.

numbered_regions(Puzzle, Tokens, Rows, Sizes) -->
    { region_map(Puzzle, Tokens, Regions),
      findall(Cell-Size, ( member(Cells, Regions), length(Cells, Size), member(Cell, Cells) ), Own),
      findall(Cell-0, at(Tokens, Cell, 'X'), Holes),
      append(Own, Holes, Pairs),
      board_of(Tokens, Pairs, Sizes)
    },
    each_cell(region_cell(Sizes), Tokens, Rows),
    foldl(region_differs(Rows), Regions).

region_cell(Sizes, R, C, Token, X) -->
    { at(Sizes, cell(R, C), Size) },
    unless_hole(1..Size, R, C, Token, X).

region_differs(Rows, [First|Others]) -->
    { entries(Rows, [First|Others], Xs) },
    all_differ("the region at ~w"-[First], Xs).
