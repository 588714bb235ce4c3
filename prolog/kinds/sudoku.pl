:- module(pyrules_sudoku, []).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/2, append/3]).
:- use_module(library(pyrules)).

/** <module> Sudoku: each value once in every row, column and box */

:- kind(sudoku, sudoku,
        [ rules("Fill the grid so that each row, column and box has every number once."),
          notation([square, digits]), sizes(9, 4..25)
        ]).

:- public sudoku//1.

sudoku(Puzzle) -->
    { only_one(Puzzle),
      square_board(Puzzle, N, Tokens),
      (   box(N, Height, Width)
      ->  true
      ;   ( fact(Puzzle, board(_)) -> Where = row(1) ; Where = size ),
          refuse(Where, "a sudoku is 4, 6, 8, 9, 12, 16 or 25 cells wide, not ~w", [N])
      )
    },
    cells(Tokens, 1..N, Rows),
    each_line(unit, Rows),
    { boxes(Rows, Height, Width, Boxes) },
    [note(boxes(Boxes))],
    numbered_boxes(Boxes, 1),
    drawing(( squares(Rows), lattice(Rows, Height, Width) )),
    solution(Rows).

only_one(Puzzle) :-
    (   fact(Puzzle, board([Row|Rows])),
        length([Row|Rows], Height),
        length(Row, Width),
        ( Width =:= 81, Height > 1 -> Second = 2
        ; box(Width, _, _), Height > Width, Height mod Width =:= 0, Second is Width + 1
        )
    ->  refuse(row(Second), "a second sudoku seems to start here; give each its own `puzzle` \c
                             line, or give none of them one", [])
    ;   true
    ).

box(4, 2, 2).
box(6, 2, 3).
box(8, 2, 4).
box(9, 3, 3).
box(12, 3, 4).
box(16, 4, 4).
box(25, 5, 5).

unit(Wording, Cells) --> rule(Wording, distinct(Cells)).

numbered_boxes([], _) --> [].
numbered_boxes([Box|Boxes], Number) -->
    unit("box ~w"-[Number], Box),
    { Next is Number + 1 },
    numbered_boxes(Boxes, Next).

boxes(Rows, Height, Width, Boxes) :-
    chunks(Height, Rows, Bands),
    maplist(band_boxes(Width), Bands, Nested),
    append(Nested, Boxes).

band_boxes(Width, Band, Boxes) :-
    maplist(chunks(Width), Band, Pieces),
    columns(Pieces, Stacks),
    maplist(append, Stacks, Boxes).

chunks(_, [], []) :- !.
chunks(Length, List, [Chunk|Chunks]) :-
    length(Chunk, Length),
    append(Chunk, Rest, List),
    chunks(Length, Rest, Chunks).
