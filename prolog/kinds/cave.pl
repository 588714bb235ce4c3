:- module(pyrules_cave, []).
:- use_module(library(lists), [member/2]).
:- use_module(library(pyrules)).

:- kind(cave, cave,
        [ names([corral, bag]),
          link([cave, bag, corral, correl], [cells(hex(?))]),
          rules("Shade some cells to leave one cave of unshaded cells, connected through their \c
                 sides. Each group of shaded cells reaches the edge. A number lies in the cave, \c
                 and counts the cells that it sees along its row and column, itself included. \c
                 Shaded cells block the view."),
          tokens([1..sup, ?]), sizes(7, 3..12), density(40),
          grades([easy, medium, hard, expert-(11..12)])
        ]).

cave(Puzzle) -->
    { board(Puzzle, Tokens), blanked(Tokens, Blank) },
    shading(Blank, Rows),
    one_area("the cave", Rows, 0),
    { area(Rows, 1, Rock, Edges), rim_cells(Rows, Rim),
      findall(edge(outside, Cell), member(Cell, Rim), All, Edges)
    },
    rule("the rock", connected([outside-1|Rock], All)),
    no_chequers(Rows),
    board_clues(Tokens, in_sight(Rows)),
    solution(shaded(Rows)).
