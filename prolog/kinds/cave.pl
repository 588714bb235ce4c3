:- module(pyrules_cave, []).
:- use_module(library(lists), [member/2]).
:- use_module(library(pyrules)).

:- kind(cave, cave,
        [ names([corral, bag]),
          link([cave, bag, corral, correl], [cells(hex(?))]),
          rules("Shade rock that reaches the edge, round one cave that hangs together. A number \c
                 counts the cells of the cave that it sees in its row and column, itself \c
                 included."),
          tokens([1..sup, ?]), sizes(7, 3..12), density(40)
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
