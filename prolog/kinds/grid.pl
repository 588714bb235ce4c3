:- module(pyrules_grid, []).
:- use_module(library(pyrules)).

/** <module> A board of numbers, with no rules but the puzzle's own */

:- kind(grid, grid).

:- public grid//1.

grid(Puzzle) -->
    { board(Puzzle, Tokens),
      (   fact(Puzzle, values(Low, High))
      ->  true
      ;   refuse(puzzle, "a grid needs a line such as `values 1..9`", [])
      )
    },
    each_cell(entry(Low..High), Tokens, Rows),
    solution(Rows).

entry(_, _, _, 'X', @(none)) --> !.
entry(Domain, Row, Column, Token, X) -->
    cell(cell(Row, Column), cell(Row, Column), Token, Domain, X).
