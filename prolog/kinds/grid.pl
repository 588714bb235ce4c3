:- module(pyrules_grid, []).
:- use_module(library(pyrules)).

/** <module> A board of numbers, with no rules but the puzzle's own */

:- kind(grid, grid,
        [ rules("A board of numbers, with only the rules that you write."),
          notation([no_zero]), options([])
        ]).

grid(Puzzle) -->
    { board(Puzzle, Tokens),
      (   fact(Puzzle, values(Low, High))
      ->  true
      ;   refuse(puzzle, "a grid needs a line such as `values 1..9`", [])
      )
    },
    each_cell(entry(Low..High), Tokens, Rows),
    drawing(( caption(Low, High), squares(Rows) )),
    solution(Rows).

caption(Low, High) -->
    { format(string(Text), "Fill each square with a number from ~w to ~w.", [Low, High]) },
    [caption(Text)].

entry(_, _, _, Token, @(none)) --> { memberchk(Token, ['X', '#']) }, !.
entry(Domain, Row, Column, Token, X) -->
    cell(cell(Row, Column), cell(Row, Column), Token, Domain, X).
