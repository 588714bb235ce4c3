:- module(pyrules_fillomino, []).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(pyrules)).

:- kind(fillomino, fillomino,
        [ names([filling, polyominous]),
          link([fillomino], [cells(hex('.'))]),
          rules("Write a number in each cell. Equal numbers that share a side belong to one \c
                 area, which has exactly that many cells. An area may hold one given number, \c
                 several, or none."),
          tokens([1..sup]), sizes(7, 3..12), options([rows, columns]),
          grades([easy, medium-(4..12), hard-(4..12)])
        ]).

fillomino(Puzzle) -->
    { board(Puzzle, Tokens), board_size(Tokens, Height, Width), Most is Height * Width },
    areas(Tokens, 1..Most, Rows),
    { side_by_side(Rows, Pairs) },
    drawing(foldl(parted(Rows), Pairs)),
    solution(Rows).

areas(Tokens, Sizes, Rows) -->
    cells(Tokens, Sizes, Rows),
    { cell_entries(Rows, Cells), side_by_side(Rows, Pairs), maplist(alike(Rows), Pairs, Edges) },
    rule("the areas", regions(Cells, Edges)).

alike(Rows, A-B, edge(A, B, X #= Y)) :- entries(Rows, [A, B], [X, Y]).

parted(Rows, A-B) --> { entries(Rows, [A, B], [X, Y]) }, [border(A, B, X, Y)].

:- draft(fillomino, draft_fillomino).

draft_fillomino(Request, [board(Blank)], derived(areas(Blank, 1..7, _), no_more)) :-
    blank_board(Request.rows, Request.columns, Blank).

no_more(_, []).
