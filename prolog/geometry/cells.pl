:- module(pyrules_cells,
          [ at/3, entries/3, cell_names/2, corner_names/2, cell_entries/2, written/2, board_of/3,
            blanked/2, walled/2, next_cell/3, near/4, ray/4, seen_from/3, blocks/4, side_by_side/2,
            stretches/2, rim_cells/2, sides_within/2, flooded/3
          ]).
:- use_module(library(apply), [convlist/3, exclude/3, foldl/4, include/3, maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, list_to_set/2, member/2, nth1/3, reverse/2]).
:- autoload(library(ordsets), [ord_subtract/3, ord_union/3]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module('../model/boards', [blank_board/3, board_size/3, columns/2]).
:- use_module('../model/misuse', [misused/3]).
:- set_prolog_flag(optimise, true).

/** <module> Cells, and what lies round them

Rows is a list of rows, with an *entry* for each cell: a token, a variable or anything
else. No entry is copied, so variables stay the same. For the cells themselves in place
of their entries, pass the rows of cell_names/2.
*/

:- meta_predicate flooded(+, 1, -).

%!  at(+Rows, ?Cell, ?Entry) is nondet.
%
%   Fails for a Cell that is off the board.

at(Rows, Cell, Entry) :-
    (   Cell = cell(R, C)
    ->  item(R, Rows, Row), item(C, Row, Entry)
    ;   misused(at/3, Cell, 'a cell')
    ).

% Kinds spend much of their time here, and nth1/3 takes three times as long.
item(Index, List, Item) :-
    (   var(Index)
    ->  nth1(Index, List, Item)
    ;   Index > 6
    ->  List = [_, _, _, _, _, _|Rest],
        Nearer is Index - 6,
        item(Nearer, Rest, Item)
    ;   early_item(Index, List, Item)
    ).

early_item(1, [X|_], X).
early_item(2, [_, X|_], X).
early_item(3, [_, _, X|_], X).
early_item(4, [_, _, _, X|_], X).
early_item(5, [_, _, _, _, X|_], X).
early_item(6, [_, _, _, _, _, X|_], X).

%!  entries(+Rows, +Cells, -Entries) is det.
%
%   Entries are at those Cells that are on the board.

entries(_, [], Entries) :- !, Entries = [].
entries(Rows, [Cell|Cells], Entries) :-
    ( at(Rows, Cell, Entry) -> Entries = [Entry|Rest] ; Entries = Rest ),
    entries(Rows, Cells, Rest).

%!  cell_names(+Rows, -Names) is det.
%
%   Names has cell(Row, Column) in place of each entry.

cell_names(Rows, Names) :- row_names(Rows, 1, Names).

row_names([], _, []).
row_names([Row|Rows], R, [Cells|Names]) :-
    names_along(Row, R, 1, Cells),
    Next is R + 1,
    row_names(Rows, Next, Names).

names_along([], _, _, []).
names_along([_|Row], R, C, [cell(R, C)|Cells]) :- Next is C + 1, names_along(Row, R, Next, Cells).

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

board_of(Rows, Pairs, Changed) :- keysort(Pairs, Sorted), changed_rows(Rows, 1, Sorted, Changed).

changed_rows([], _, _, []).
changed_rows([Row|Rows], R, Pairs0, [New|Changed]) :-
    (   Pairs0 = [cell(First, _)-_|_], First =< R
    ->  changed_row(Row, R, 1, Pairs0, Pairs, New)
    ;   Pairs-New = Pairs0-Row
    ),
    Next is R + 1,
    changed_rows(Rows, Next, Pairs, Changed).

changed_row([], _, _, Pairs, Pairs, []).
changed_row([Old|Row], R, C, Pairs0, Pairs, Changed) :-
    (   Pairs0 = [Cell-_|Later], Cell @< cell(R, C)
    ->  changed_row([Old|Row], R, C, Later, Pairs, Changed)
    ;   ( Pairs0 = [cell(R, C)-New|Rest] -> true ; New = Old, Rest = Pairs0 ),
        Changed = [New|Others],
        Next is C + 1,
        changed_row(Row, R, Next, Rest, Pairs, Others)
    ).

%!  blanked(+Tokens, -Blank) is det.
%!  walled(+Tokens, -Walls) is det.
%
%   The board with a blank for each token; with an `X` for each that is not blank.

blanked(Tokens, Blank) :- board_size(Tokens, Height, Width), blank_board(Height, Width, Blank).

walled(Tokens, Walls) :- maplist(maplist(wall_unless_blank), Tokens, Walls).

wall_unless_blank(Token, Wall) :- ( Token == '.' -> Wall = '.' ; Wall = 'X' ).

%!  next_cell(?Way, +Cell, ?Next) is nondet.
%
%   Way is `north`, `east`, `south` or `west`. Next may be off the board.

next_cell(Way, Cell, Next) :- way_from(next_cell/3, Cell, Way, Offset), moved(Cell, Offset, Next).

way_from(Caller, Cell, Way, Offset) :-
    must_be_cell(Caller, Cell),
    ( offset(Way, Offset) *-> true ; misused(Caller, Way, 'north, east, south or west') ).

must_be_cell(Caller, Cell) :- ( Cell = cell(_, _) -> true ; misused(Caller, Cell, 'a cell') ).

offset(north, -1-0).
offset(east,  0-1).
offset(south, 1-0).
offset(west,  0-(-1)).

moved(cell(R0, C0), Down-Across, cell(R, C)) :- R is R0 + Down, C is C0 + Across.

%!  near(+Rows, +How, +Cell, -Entries) is det.
%
%   Entries are at the cells that are `beside` Cell, `cornering` it, or `touching` it either way.

near(Rows, How, Cell, Entries) :-
    must_be_cell(near/4, Cell),
    ( offsets(How, Offsets) -> true ; misused(near/4, How, 'beside, cornering or touching') ),
    offset_entries(Offsets, Rows, Cell, Entries).

offset_entries([], _, _, []).
offset_entries([Offset|Offsets], Rows, Cell, Entries) :-
    ( moved(Cell, Offset, Next), at(Rows, Next, Entry) -> Entries = [Entry|Rest] ; Entries = Rest ),
    offset_entries(Offsets, Rows, Cell, Rest).

offsets(beside,    [-1-0, 0-(-1), 0-1, 1-0]).
offsets(cornering, [-1-(-1), -1-1, 1-(-1), 1-1]).
offsets(touching,  [-1-(-1), -1-0, -1-1, 0-(-1), 0-1, 1-(-1), 1-0, 1-1]).

%!  ray(+Rows, +Cell, ?Way, -Entries) is nondet.
%
%   Entries are those beyond Cell, from the nearest to the edge of the board.

ray(Rows, Cell, Way, Entries) :-
    way_from(ray/4, Cell, Way, Offset),
    onwards(Rows, Cell, Offset, Entries).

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
    ;   memberchk(Side, [top, bottom])
    ->  maplist(nth1(Index), Rows, Line)
    ;   misused(seen_from/3, Side, 'top, bottom, left or right')
    ),
    ( memberchk(Side, [left, top]) -> Entries = Line ; reverse(Line, Entries) ).

%!  blocks(+Rows, +Height, +Width, -Blocks) is det.
%
%   Blocks has Cell-Entries for each rectangle of that size, where Cell is at its top left.

blocks(Rows, Height, Width, Blocks) :-
    Down is Height - 1,
    Across is Width - 1,
    findall(R-C, ( between(0, Down, R), between(0, Across, C) ), Offsets),
    cell_names(Rows, Names),
    append(Names, Cells),
    convlist(block(Rows, Offsets, Down-Across), Cells, Blocks).

block(Rows, Offsets, Diagonal, Cell, Cell-Entries) :-
    moved(Cell, Diagonal, Last),
    at(Rows, Last, _),
    offset_entries(Offsets, Rows, Cell, Entries).

%!  side_by_side(+Rows, -Pairs) is det.
%
%   Pairs has A-B for each two cells that share a side. A is the upper or the left one.

side_by_side(Rows, Pairs) :- cell_names(Rows, Names), phrase(row_sides(Names), Pairs).

row_sides([]) --> [].
row_sides([Row|Rows]) -->
    { Rows = [Below|_] -> true ; Below = [] },
    sides(Row, Below),
    row_sides(Rows).

sides([], _) --> [].
sides([Cell|Cells], Below) -->
    ( { Cells = [East|_] } -> [Cell-East] ; [] ),
    ( { Below = [South|Rest] } -> [Cell-South] ; { Rest = [] } ),
    sides(Cells, Rest).

%!  stretches(+Walls, -Stretches) is det.
%
%   Stretches has Way-Cells for each part of a row (`east`) and of a column (`south`)
%   that lies between the tokens `X` of Walls, or the edges of the board.

stretches(Walls, Stretches) :-
    cell_names(Walls, Names),
    maplist(pairs_keys_values, Rows, Names, Walls),
    columns(Rows, Columns),
    foldl(line_stretches(east), Rows, Stretches, Down),
    foldl(line_stretches(south), Columns, Down, []).

line_stretches(_, []) --> !.
line_stretches(Way, Line) -->
    { up_to_wall(Line, Cells, Rest) },
    ( { Cells == [] } -> [] ; [Way-Cells] ),
    line_stretches(Way, Rest).

up_to_wall([], [], []).
up_to_wall([Cell-Token|Line], Cells, Rest) :-
    ( Token == 'X' -> Cells-Rest = []-Line ; Cells = [Cell|More], up_to_wall(Line, More, Rest) ).

%!  rim_cells(+Rows, -Cells) is det.
%
%   Cells are those at the edge of the board, clockwise from r1c1.

rim_cells(Rows, Cells) :-
    board_size(Rows, Height, Width),
    cell_names(Rows, Names),
    maplist(seen_from(Names), [rim(left, 1), rim(top, Width), rim(right, Height), rim(bottom, 1)],
            Sides),
    append(Sides, All),
    list_to_set(All, Cells).

%!  sides_within(+Cells, -Edges) is det.
%
%   Edges has edge(A, B) for each two of Cells that share a side.

sides_within(Cells, Edges) :-
    findall(edge(A, B),
            ( member(A, Cells), member(Way, [east, south]), next_cell(Way, A, B),
              memberchk(B, Cells)
            ),
            Edges).

%!  flooded(+Start, :Open, -Cells:ordset) is det.
%
%   Cells are those of Start, and all that are reached from them through the sides of
%   cells for which call(Open, Cell) holds.

flooded(Start, Open, Cells) :- sort(Start, Front), flood(Front, Open, Front, Cells).

flood([], _, Cells, Cells) :- !.
flood(Front, Open, Reached0, Cells) :-
    findall(Next, ( member(Cell, Front), next_cell(_, Cell, Next) ), Round),
    sort(Round, Sorted),
    ord_subtract(Sorted, Reached0, Fresh),
    include(Open, Fresh, New),
    ord_union(Reached0, New, Reached),
    flood(New, Open, Reached, Cells).
