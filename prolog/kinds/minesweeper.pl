:- module(pyrules_minesweeper, []).
:- use_module(library(lists), [append/2]).
:- use_module(library(pyrules)).

:- kind(minesweeper, minesweeper,
        [ names([mines]),
          link([mines], [cells(hex(?))]),
          rules("Place mines in some empty cells, at most one in each. A number counts the mines \c
                 in the cells that touch it at a side or a corner."),
          key("`mines`, if it is there, says how many there are."),
          tokens([0..8]), directives([mines-number]), sizes(8, 3..20), density(28),
          grades([easy, medium, hard])
        ]).

minesweeper(Puzzle) -->
    { board(Puzzle, Tokens), blanked(Tokens, Blank) },
    placing("a mine"/"mines", mine, Blank, Rows),
    board_clues(Tokens, mines_round(Rows)),
    (   { fact(Puzzle, mines(Count)), append(Rows, Xs) }
    ->  rule("the total of ~w mines"-[Count], sum(Xs) #= Count)
    ;   []
    ),
    solution(shaded(Rows)).

mines_round(Rows, Cell, Count, X #= 0 #/\ sum(Xs) #= Count) :-
    at(Rows, Cell, X),
    near(Rows, touching, Cell, Xs).
