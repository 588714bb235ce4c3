:- module(pyrules_sudoku, []).
:- use_module(library(pyrules)).

/** <module> Sudoku: each value once in every row, column and box */

:- kind(sudoku, sudoku,
        [ link([sudoku], [sides([4, 6, 9, 16, 25]), cells(hex('.'))]),
          rules("Fill the grid so that each row, column and box has the numbers from 1 to N, \c
                 once each."),
          key("A box has 2 rows and 2 columns on a board of side 4, 2 and 3 for side 6, 2 and 4 \c
               for 8, 3 and 3 for 9, 3 and 4 for 12, 4 and 4 for 16, and 5 and 5 for 25."),
          notation([square, digits]), sizes(9, [4, 6, 8, 9, 12, 16, 25]),
          grades([easy, medium-(6..25), hard-(6..25), expert-(8..25)])
        ]).

sudoku(Puzzle) -->
    { only_one(Puzzle),
      square_board(Puzzle, N, Tokens),
      (   box_size(N, Height, Width)
      ->  true
      ;   ( fact(Puzzle, board(_)) -> Where = row(1) ; Where = size ),
          refuse(Where, "a sudoku is 4, 6, 8, 9, 12, 16 or 25 cells wide, not ~w", [N])
      )
    },
    latin_square(Tokens, Rows),
    boxes(Rows, Height, Width),
    drawing(( squares(Rows), lattice(Rows, Height, Width) )),
    solution(Rows).

only_one(Puzzle) :-
    (   fact(Puzzle, board([Row|Rows])),
        length([Row|Rows], Height),
        length(Row, Width),
        ( Width =:= 81, Height > 1 -> Second = 2
        ; box_size(Width, _, _), Height > Width, Height mod Width =:= 0, Second is Width + 1
        )
    ->  refuse(row(Second), "a second sudoku seems to start here; give each its own `puzzle` \c
                             line, or give none of them one", [])
    ;   true
    ).
