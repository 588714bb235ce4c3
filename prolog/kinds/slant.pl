:- module(pyrules_slant, []).
:- use_module(library(apply), [convlist/3, foldl/4]).
:- use_module(library(pyrules)).

:- kind(slant, slant,
        [ names([gokigen, 'gokigen-naname', slalom]),
          link([gokigen], [flag(c), corners(small('.'))]),
          rules("Draw one diagonal in each cell, so that the diagonals never close a loop. A \c
                 number counts the diagonals that meet at its corner."),
          key("The board shows the corners of the cells, so it has one more row and column than \c
               they do."),
          tokens([0..4]), sizes(10, 2..15), options([rows, columns]),
          grades([easy, medium-(3..15), hard, expert-(9..15)])
        ]).

slant(Puzzle) -->
    { board(Puzzle, Tokens), board_size(Tokens, Bottom, Right),
      (   Height is Bottom - 1, Width is Right - 1, Height * Width > 0
      ->  blank_board(Height, Width, Blank)
      ;   refuse(row(1), "a slant's board is that of the corners, so it is at least 2x2", [])
      ),
      findall(corner(R, C)-Token, at(Tokens, cell(R, C), Token), Corners)
    },
    each_cell(diagonal, Blank, Rows),
    stands_for(\, "\\", falling),
    stands_for(/, "/", rising),
    { cell_entries(Rows, Cells), foldl(edges, Cells, Edges, []) },
    rule("the diagonals", acyclic(Edges)),
    foldl(corner(Rows), Corners),
    drawing(( squares(Rows), foldl(circled, Corners) )),
    solution(strings(Rows)).

diagonal(R, C, _, X) --> variable(cell(R, C), X, [\, /]).

edges(cell(Top, Left)-X) -->
    { Bottom is Top + 1, Right is Left + 1 },
    [ edge(corner(Top, Left), corner(Bottom, Right), X #= 0),
      edge(corner(Top, Right), corner(Bottom, Left), X #= 1)
    ].

corner(Rows, corner(R, C)-Token) -->
    { Up is R - 1, Back is C - 1,
      convlist(meets(Rows), [cell(Up, Back)-0, cell(Up, C)-1, cell(R, Back)-1, cell(R, C)-0], Tests)
    },
    clue_at(corner(R, C), Token, meeting(Tests)).

meets(Rows, Cell-Value, X #= Value) :- at(Rows, Cell, X).

meeting(Tests, Count, count(Tests) #= Count).

:- draft(slant, draft_slant).

draft_slant(Request, [board(Blank)], givens) :-
    Bottom is Request.rows + 1,
    Right is Request.columns + 1,
    blank_board(Bottom, Right, Blank).
