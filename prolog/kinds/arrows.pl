:- module(pyrules_arrows, []).
:- use_module(library(apply), [foldl/4, include/3, maplist/3]).
:- use_module(library(lists), [nth1/3]).
:- use_module(library(pyrules)).
:- set_prolog_flag(optimise, true).

/** <module> Arrows: each number counts the arrows that point at it

Numbers and arrows alternate like the squares of a checkerboard, unless the puzzle is a
variant. In a formal rule, N, E, S and W are 0 to 3, and NE, SE, SW and NW are 4 to 7.
*/

:- kind(arrows, arrows,
        [ rules("Draw an arrow in each empty square, pointing up, down, left or right. A number \c
                 counts the arrows in its row and column that point at it. No arrow on the edge \c
                 points outwards."),
          key("N, E, S and W are arrows that point up, right, down and left. An arrow points at \c
               all the numbers that way."),
          directives([variant-words]), sizes(7, 2..25), options([rows, columns, unique, symmetry]),
          grades([easy, medium-(4..25), hard-(4..25), expert-(6..25)])
        ]).

% With its value, and the rows and columns of one step.
way('N',  0, -1,  0).
way('E',  1,  0,  1).
way('S',  2,  1,  0).
way('W',  3,  0, -1).
way('NE', 4, -1,  1).
way('SE', 5,  1,  1).
way('SW', 6,  1, -1).
way('NW', 7, -1, -1).

arrows(Puzzle) -->
    { board(Puzzle, Tokens),
      board_size(Tokens, Height, Width),
      variants(Puzzle, Variants),
      ( memberchk(diagonal, Variants) -> Last = 7 ; Last = 3 ),
      findall(Way, ( way(Way, Value, _, _), Value =< Last ), Ways),
      ( memberchk(circular, Variants) -> Edge = circular ; Edge = closed )
    },
    ( { Variants == [] } -> { indexed(Tokens, Own) }, each_cell(alternating(Own), Tokens, _) ; [] ),
    each_cell(entry(Ways), Tokens, Rows),
    { indexed(Rows, Entries) },
    each_cell(rules(Ways, board(Entries, Height, Width, Edge)), Rows, _),
    meanings(direction(Ways)),
    drawing(( each_cell(shade_number, Rows, _), squares(Rows),
              caption(Variants, Edge, Height, Width)
            )),
    solution(Rows).

variants(Puzzle, Variants) :-
    ( fact(Puzzle, variant(Variants)) -> true ; Variants = [] ),
    (   nth1(Index, Variants, Word), \+ memberchk(Word, [diagonal, circular])
    ->  refuse(item(variant, Index),
               "there is no variant `~w`; write diagonal, circular, or both with a comma", [Word])
    ;   true
    ).

indexed(Rows, Term) :- maplist(indexed_row, Rows, Lines), Term =.. [rows|Lines].

indexed_row(Row, Line) :- Line =.. [row|Row].

alternating(Tokens, Row, Column, Token, _) -->
    (   { ( R = Row, C is Column - 1 ; R is Row - 1, C = Column ),
          arg(R, Tokens, Line), arg(C, Line, Other),
          ( integer(Token) -> integer(Other), What = numbers ; \+ integer(Other), What = arrows )
        }
    ->  problem(cell(Row, Column), "two ~w stand side by side; numbers and arrows must alternate",
                [What])
    ;   []
    ).

entry(_, _, _, Token, Token) --> { integer(Token), Token >= 0 }, !.
entry(Ways, Row, Column, Token, X) --> cell(cell(Row, Column), cell(Row, Column), Token, Ways, X).

rules(Ways, Board, Row, Column, X, _) -->
    (   { integer(X) }
    ->  { foldl(aimed(Board, Row, Column), Ways, Pointing, []) },
        rule("the ~w at r~wc~w"-[X, Row, Column], count(Pointing) #= X)
    ;   foldl(not_outwards(Board, Row, Column, X), Ways)
    ).

% For each arrow from which Way leads to this cell, the test that it points that way.
aimed(Board, Row, Column, Way) -->
    { way(Way, Value, Down, Across),
      Board = board(_, Height, Width, Edge),
      (   Edge == circular
      ->  reach(Down, Across, Height, Width, Reach)
      ;   room_behind(Down, Row, Height, Rows),
          room_behind(Across, Column, Width, Columns),
          Reach is min(Rows, Columns)
      )
    },
    arrows_behind(Reach, Board, Row, Column, Down, Across, Value).

reach(0, _, _, Width, Reach) :- !, Reach is (Width - 1) // 2.
reach(_, 0, Height, _, Reach) :- !, Reach is (Height - 1) // 2.
reach(_, _, Height, Width, Reach) :- Reach is (min(Height, Width) - 1) // 2.

room_behind(0, _, _, inf).
room_behind(1, Index, _, Room) :- Room is Index - 1.
room_behind(-1, Index, Length, Room) :- Room is Length - Index.

arrows_behind(0, _, _, _, _, _, _) --> !.
arrows_behind(Steps, Board, Row, Column, Down, Across, Value) -->
    { Board = board(Entries, Height, Width, _),
      R is (Row - 1 - Steps * Down) mod Height + 1,
      C is (Column - 1 - Steps * Across) mod Width + 1,
      arg(R, Entries, Line),
      arg(C, Line, X),
      Fewer is Steps - 1
    },
    ( { var(X) } -> [X #= Value] ; [] ),
    arrows_behind(Fewer, Board, Row, Column, Down, Across, Value).

not_outwards(board(_, Height, Width, Edge), Row, Column, X, Way) -->
    { way(Way, Value, Down, Across), R is Row + Down, C is Column + Across },
    (   { Edge == closed, ( R < 1 ; R > Height ; C < 1 ; C > Width ) }
    ->  rule("the edge", X #\= Value)
    ;   []
    ).

direction(Ways, name(Name), Value) -->
    { upcase_atom(Name, Way), memberchk(Way, Ways), way(Way, Value, _, _) }.

shade_number(Row, Column, X, _) --> ( { integer(X) } -> [shade(Row, Column)] ; [] ).

caption([], _, _, _) --> !.
caption(Variants, Edge, Height, Width) -->
    (   { memberchk(diagonal, Variants) }
    ->  [caption("Draw an arrow in each empty square; it may be diagonal.")],
        { reach(1, 1, Height, Width, Aslant), format(string(Also), ", ~w diagonally", [Aslant]) }
    ;   [caption("Draw an arrow in each empty square.")],
        { Also = "" }
    ),
    [caption("A number counts the arrows that point at it.")],
    (   { Edge == circular }
    ->  { reach(0, 1, Height, Width, Level),
          reach(1, 0, Height, Width, Upright),
          format(string(Text), "A line that leaves the board comes back at the far side. In \c
                                squares, an arrow reaches ~w across, ~w up or down~w.",
                 [Level, Upright, Also])
        },
        [caption(Text)]
    ;   [caption("No arrow on the edge points outwards.")]
    ).

:- draft(arrows, draft_arrows).

draft_arrows(Request, [board(Tokens)], givens) :-
    _{rows: Rows, columns: Columns, dice: Dice} :< Request,
    findall(arrow(R, C, Way),
            ( between(1, Rows, R), between(1, Columns, C), (R + C) mod 2 =:= 1,
              findall(W, inwards(R, C, Rows, Columns, W), Ways),
              pick(Dice, Ways, Way)
            ),
            Arrows),
    findall(Row,
            ( between(1, Rows, R),
              findall(Token, ( between(1, Columns, C), token(Arrows, R, C, Token) ), Row)
            ),
            Tokens).

inwards(R, _, _, _, 'N') :- R > 1.
inwards(_, C, _, Columns, 'E') :- C < Columns.
inwards(R, _, Rows, _, 'S') :- R < Rows.
inwards(_, C, _, _, 'W') :- C > 1.

token(_, R, C, '.') :- (R + C) mod 2 =:= 1, !.
token(Arrows, R, C, Count) :- include(points_at(R, C), Arrows, Pointing), length(Pointing, Count).

points_at(R, C, arrow(From, C, Way)) :- ( From < R -> Way == 'S' ; Way == 'N' ).
points_at(R, C, arrow(R, From, Way)) :- ( From < C -> Way == 'E' ; Way == 'W' ).
