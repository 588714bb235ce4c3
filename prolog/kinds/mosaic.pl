:- module(pyrules_mosaic, []).
:- use_module(library(pyrules)).

:- kind(mosaic, mosaic,
        [ names(['fill-a-pix']),
          rules("Shade some cells. A number counts the shaded ones among its own cell and those \c
                 that touch it at a side or a corner."),
          tokens([0..9]), sizes(10, 3..25), density(50),
          grades([easy, medium, hard, expert])
        ]).

mosaic(Puzzle) -->
    { board(Puzzle, Tokens), blanked(Tokens, Blank) },
    shading(Blank, Rows),
    stands_for(#, "shaded", tint),
    board_clues(Tokens, shaded_round(Rows)),
    solution(shaded(Rows)).

shaded_round(Rows, Cell, Count, sum([X|Xs]) #= Count) :-
    at(Rows, Cell, X),
    near(Rows, touching, Cell, Xs).
