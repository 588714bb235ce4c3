:- module(pyrules_geometry,
          [ at/3, entries/3, cell_names/2, corner_names/2, cell_entries/2, written/2, board_of/3,
            next_cell/3, near/4, ray/4, seen_from/3, blocks/4, side_by_side/2
          ]).
:- use_module(library(apply), [convlist/3, exclude/3, maplist/3, maplist/4]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [append/2, member/2, nth1/3, reverse/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module('../model/boards', [board_size/3]).
:- set_prolog_flag(optimise, true).

/** <module> Cells, and what lies round them

Rows is a list of rows, with an *entry* for each cell: a token, a variable or anything
else. No entry is copied, so variables stay the same. For the cells themselves in place
of their entries, pass the rows of cell_names/2.
*/

%!  at(+Rows, ?Cell, ?Entry) is nondet.
%
%   Fails for a Cell that is off the board.

at(Rows, cell(R, C), Entry) :- item(R, Rows, Row), item(C, Row, Entry).

item(Index, List, Item) :- ( var(Index) -> true ; Index > 0 ), nth1(Index, List, Item).

%!  entries(+Rows, +Cells, -Entries) is det.
%
%   Entries are at those Cells that are on the board.

entries(Rows, Cells, Entries) :- convlist(at(Rows), Cells, Entries).

%!  cell_names(+Rows, -Names) is det.
%
%   Names has cell(Row, Column) in place of each entry.

cell_names(Rows, Names) :-
    findall(Cells, ( nth1(R, Rows, Row), findall(cell(R, C), nth1(C, Row, _), Cells) ), Names).

%!  corner_names(+Rows, -Names) is det.
%
%   Names has the rows of corner(Row, Column): one more each way than there are cells.

corner_names(Rows, Names) :-
    board_size(Rows, Height, Width),
    Bottom is Height + 1,
    Right is Width + 1,
    findall(Corners,
            ( between(1, Bottom, R), findall(corner(R, C), between(1, Right, C), Corners) ),
            Names).

%!  cell_entries(+Rows, -Pairs) is det.
%!  written(+Tokens, -Pairs) is det.
%
%   Pairs has Cell-Entry in reading order: for each cell; for each that is not blank.

cell_entries(Rows, Pairs) :-
    cell_names(Rows, Names),
    maplist(append, [Names, Rows], [Cells, Entries]),
    pairs_keys_values(Pairs, Cells, Entries).

written(Tokens, Pairs) :- cell_entries(Tokens, All), exclude(is_blank, All, Pairs).

is_blank(_-Token) :- Token == '.'.

%!  board_of(+Rows, +Pairs, -Changed) is det.
%
%   Changed is Rows with the entry of each Cell-Entry of Pairs in its place.

board_of(Rows, Pairs, Changed) :-
    list_to_assoc(Pairs, New),
    cell_names(Rows, Names),
    maplist(maplist(new_entry(New)), Names, Rows, Changed).

new_entry(New, Cell, Old, Entry) :- ( get_assoc(Cell, New, Entry) -> true ; Entry = Old ).

%!  next_cell(?Way, +Cell, ?Next) is nondet.
%
%   Way is `north`, `east`, `south` or `west`. Next may be off the board.

next_cell(Way, Cell, Next) :- offset(Way, Offset), moved(Cell, Offset, Next).

offset(north, -1-0).
offset(east,  0-1).
offset(south, 1-0).
offset(west,  0-(-1)).

moved(cell(R0, C0), Down-Across, cell(R, C)) :- R is R0 + Down, C is C0 + Across.

%!  near(+Rows, +How, +Cell, -Entries) is det.
%
%   Entries are at the cells that are `beside` Cell, or `touching` it at a side or corner.

near(Rows, How, Cell, Entries) :-
    offsets(How, Offsets),
    maplist(moved(Cell), Offsets, Cells),
    entries(Rows, Cells, Entries).

offsets(beside,   [-1-0, 0-(-1), 0-1, 1-0]).
offsets(touching, [-1-(-1), -1-0, -1-1, 0-(-1), 0-1, 1-(-1), 1-0, 1-1]).

%!  ray(+Rows, +Cell, ?Way, -Entries) is nondet.
%
%   Entries are those beyond Cell, from the nearest to the edge of the board.

ray(Rows, Cell, Way, Entries) :- offset(Way, Offset), onwards(Rows, Cell, Offset, Entries).

onwards(Rows, Cell, Offset, Entries) :-
    moved(Cell, Offset, Next),
    (   at(Rows, Next, Entry)
    ->  Entries = [Entry|Rest],
        onwards(Rows, Next, Offset, Rest)
    ;   Entries = []
    ).

%!  seen_from(+Rows, +Rim, -Entries) is det.
%
%   Entries are the row or column at rim(Side, Index), the nearest first.

seen_from(Rows, rim(Side, Index), Entries) :-
    (   memberchk(Side, [left, right])
    ->  nth1(Index, Rows, Line)
    ;   maplist(nth1(Index), Rows, Line)
    ),
    ( memberchk(Side, [left, top]) -> Entries = Line ; reverse(Line, Entries) ).

%!  blocks(+Rows, +Height, +Width, -Blocks) is det.
%
%   Blocks has Cell-Entries for each rectangle of that size, where Cell is at its top left.

blocks(Rows, Height, Width, Blocks) :-
    Down is Height - 1,
    Across is Width - 1,
    findall(R-C, ( between(0, Down, R), between(0, Across, C) ), Offsets),
    findall(Cell, at(Rows, Cell, _), Cells),
    convlist(block(Rows, Offsets), Cells, Blocks).

block(Rows, Offsets, Cell, Cell-Entries) :-
    maplist(moved(Cell), Offsets, Cells),
    maplist(at(Rows), Cells, Entries).

%!  side_by_side(+Rows, -Pairs) is det.
%
%   Pairs has A-B for each two cells that share a side. A is the upper or the left one.

side_by_side(Rows, Pairs) :-
    findall(A-B,
            ( at(Rows, A, _), member(Way, [east, south]), next_cell(Way, A, B), at(Rows, B, _) ),
            Pairs).
