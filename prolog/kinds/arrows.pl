:- module(pyrules_arrows, []).
:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(lists), [nth1/3]).
:- use_module(library(pyrules)).
:- set_prolog_flag(optimise, true).

/** <module> Arrows: each number counts the arrows that point at it

Numbers and arrows alternate like the squares of a checkerboard. In a formal
rule, N, E, S and W are 0, 1, 2 and 3.
*/

:- kind(arrows, arrows,
        [ rules("Draw an arrow in each empty square. A number counts the arrows in its row and \c
                 column that point at it. No arrow on the edge points outwards."),
          sizes(7, 2..25), options([rows, columns, unique, symmetry])
        ]).

:- public arrows//1.

way('N', 0).
way('E', 1).
way('S', 2).
way('W', 3).

arrows(Puzzle) -->
    { board(Puzzle, Tokens) },
    { maplist(numbered_row, Tokens, Lines), Board =.. [rows|Lines] },
    each_cell(entry(Board), Tokens, Rows),
    { columns(Rows, Columns), maplist(arrows_of, Rows, Across), maplist(arrows_of, Columns, Down) },
    each_cell(rules(Across, Down), Rows, _),
    meanings(direction),
    drawing(( each_cell(shade_number, Rows, _), squares(Rows) )),
    solution(Rows).

:- public shade_number//4.

shade_number(Row, Column, X, _) --> ( { integer(X) } -> [shade(Row, Column)] ; [] ).

entry(Board, Row, Column, Token, X) -->
    (   { ( R = Row, C is Column - 1 ; R is Row - 1, C = Column ),
          arg(R, Board, Line), arg(C, Line, Other),
          ( integer(Token) -> integer(Other), What = numbers ; \+ integer(Other), What = arrows )
        }
    ->  problem(cell(Row, Column), "two ~w stand side by side; numbers and arrows must alternate",
                [What])
    ;   []
    ),
    (   { integer(Token), Token >= 0 }
    ->  { X = Token }
    ;   cell(cell(Row, Column), cell(Row, Column), Token, ['N', 'E', 'S', 'W'], X)
    ).

numbered_row(Tokens, Line) :- Line =.. [row|Tokens].

rules(Rows, Columns, Row, Column, X, _) -->
    (   { integer(X) }
    ->  { nth1(Row, Rows, Across), aimed(Across, Column, 'E'-'W', Pointing, Upright),
          nth1(Column, Columns, Down), aimed(Down, Row, 'S'-'N', Upright, [])
        },
        rule("the ~w at r~wc~w"-[X, Row, Column], count(Pointing) #= X)
    ;   { length(Rows, Height), length(Columns, Width) },
        not_outwards(Row, 1, X, 'N'),
        not_outwards(Column, Width, X, 'E'),
        not_outwards(Row, Height, X, 'S'),
        not_outwards(Column, 1, X, 'W')
    ).

arrows_of(Line, Arrows) :- arrows_of(Line, 1, Arrows).

arrows_of([], _, []).
arrows_of([X|Line], Index, Arrows) :-
    ( var(X) -> Arrows = [Index-X|Rest] ; Arrows = Rest ),
    Next is Index + 1,
    arrows_of(Line, Next, Rest).

% For each arrow in a line, the test that it points at the cell with the index Target.
aimed(Arrows, Target, Onwards-Backwards) -->
    { way(Onwards, Before), way(Backwards, After) },
    aimed(Arrows, Target, Before, After).

aimed([], _, _, _) --> [].
aimed([Index-X|Arrows], Target, Before, After) -->
    ( { Index < Target } -> [X #= Before] ; [X #= After] ),
    aimed(Arrows, Target, Before, After).

not_outwards(Edge, Edge, Arrow, Letter) --> !,
    { way(Letter, Way) }, rule("the edge", Arrow #\= Way).
not_outwards(_, _, _, _) --> [].

direction(name(Name), Way) --> { upcase_atom(Name, Letter), way(Letter, Way) }.

:- draft(arrows, draft_arrows).

:- public draft_arrows/3.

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
