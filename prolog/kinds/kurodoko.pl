:- module(pyrules_kurodoko, []).
:- use_module(library(pyrules)).

:- kind(kurodoko, kurodoko,
        [ names([kuromasu, range]),
          link([kurodoko], [cells(hex(?))]),
          rules("Shade some cells, but no numbers. Shaded cells never share a side, and the \c
                 unshaded ones are all connected through their sides. A number counts the cells \c
                 that it sees along its row and column, itself included. Shaded cells block the \c
                 view."),
          tokens([1..sup, ?]), sizes(7, 3..12), density(100),
          grades([easy, medium, hard])
        ]).

kurodoko(Puzzle) -->
    { board(Puzzle, Tokens) },
    sparse_shading(Tokens, Rows),
    board_clues(Tokens, in_sight(Rows)),
    solution(shaded(Rows)).
