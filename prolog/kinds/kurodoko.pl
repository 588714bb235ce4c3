:- module(pyrules_kurodoko, []).
:- use_module(library(pyrules)).

:- kind(kurodoko, kurodoko,
        [ names([kuromasu, range]),
          link([kurodoko], [cells(hex(?))]),
          rules("Shade cells that share no side, so that the others hang together. A number \c
                 counts the unshaded cells that it sees in its row and column, itself included."),
          tokens([1..sup, ?]), sizes(7, 3..12), density(100)
        ]).

kurodoko(Puzzle) -->
    { board(Puzzle, Tokens) },
    sparse_shading(Tokens, Rows),
    board_clues(Tokens, in_sight(Rows)),
    solution(shaded(Rows)).
