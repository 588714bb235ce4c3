:- module(pyrules_simple_loop, []).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(pyrules)).

:- kind('simple-loop', simple_loop,
        [ names([simpleloop, 'pure-loop']),
          link([simpleloop], [cells(packed(['.', 'X']))]),
          rules("Draw one loop from cell to cell, across and down, which visits every white cell \c
                 exactly once and no black one."),
          key("X is a black cell. The loop joins the middles of cells along rows and columns."),
          tokens(['X']), sizes(8, 4..12), options([rows, columns]), density(50),
          grades([easy, hard-(6..12)])
        ]).

simple_loop(Puzzle) -->
    { board(Puzzle, Tokens) },
    cell_lines(Tokens, Lines),
    all_visited(Tokens, Lines),
    one_loop(Lines),
    solution(strokes(Lines)).

:- draft('simple-loop', draft_simple_loop).

draft_simple_loop(Request, [], derived(tour(Blank, Lines), missed(Blank, Lines))) :-
    blank_board(Request.rows, Request.columns, Blank).

tour(Blank, Lines) -->
    cell_lines(Blank, Lines),
    one_loop(Lines),
    { findall(Cell, at(Blank, Cell, _), Cells), maplist(on_line(Lines), Cells, Tests),
      length(Cells, Size)
    },
    rule("the walls", count(Tests) #>= Size - Size // 6).

missed(Blank, Lines, _, [board(Tokens)]) :-
    findall(Cell-'X', ( at(Blank, Cell, _), on_line(Lines, Cell, Test), \+ holds(Test) ), Walls),
    board_of(Blank, Walls, Tokens).
