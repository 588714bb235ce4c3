:- module(pyrules_queens, []).
:- use_module(library(apply), [foldl/5, maplist/4]).
:- use_module(library(lists), [nth1/3, numlist/3]).
:- use_module(library(pyrules)).

/** <module> Queens: one in each row, and none attacks another

The variable q3 is the column of the queen in row 3. In a formal rule, a cell is
1 if a queen stands there and 0 if not.
*/

:- kind(queens, queens,
        [ names(['n-queens']),
          rules("Place one queen in each row, so that no two share a column or any diagonal \c
                 line."),
          key("Q is a queen that is already placed."),
          notation([square, no_zero]), sizes(8, 4..40), options([rows, columns]),
          grades([easy, medium-(5..40), hard-(6..40), expert-(12..40)])
        ]).

queens(Puzzle) -->
    { side(Puzzle, N, Tokens), numlist(1, N, Rows) },
    foldl(queen(N), Rows, Queens),
    each_cell(placed(Queens), Tokens, _),
    { maplist(plus_row, Queens, Rows, Rising), maplist(minus_row, Queens, Rows, Falling) },
    rule("the columns", distinct(Queens)),
    rule("the rising diagonals", distinct(Rising)),
    rule("the falling diagonals", distinct(Falling)),
    meanings(square(N, Queens)),
    drawing(picture(N, Queens)),
    solution(Queens).

picture(N, Queens) -->
    { N =< 200 -> true ; refuse(size, "a board of more than 200 queens is too large to draw", []) },
    findall(shade(R, C), ( between(1, N, R), between(1, N, C), (R + C) mod 2 =:= 1 )),
    findall(tick(R, C, Queen, C, queen), ( nth1(R, Queens, Queen), between(1, N, C) )),
    [frame(1, 1, N, N)].

% An empty board is not written out: it can have a million squares.
side(Puzzle, N, []) :- \+ fact(Puzzle, board(_)), fact(Puzzle, size(N, N)), !.
side(Puzzle, N, Tokens) :- square_board(Puzzle, N, Tokens).

queen(N, Row, Queen) -->
    { atom_concat(q, Row, Name) },
    variable(Name, Queen, 1..N),
    stands_in(Name, "the queen of row ~w"-[Row], column).

placed(Queens, Row, Column, Token, _) --> { standing(Token, Standing) }, !,
    { nth1(Row, Queens, Queen) },
    given_at(cell(Row, Column), Standing, stands(Queen, Column)).
placed(_, Row, Column, Token, _) -->
    problem(cell(Row, Column), "~w cannot stand here; a square holds Q, or . for none", [Token]).

standing('Q', 'Q').
standing('.', '.').
standing(0, '.').

stands(Queen, Column, 'Q', Queen #= Column).

plus_row(Queen, Row, Queen + Row).
minus_row(Queen, Row, Queen - Row).

square(N, Queens, cell(Row, Column), count([Queen #= Column])) -->
    { between(1, N, Column), nth1(Row, Queens, Queen) }.

:- draft(queens, draft_queens).

draft_queens(Request, [board(Tokens)], givens) :-
    blank_board(Request.rows, Request.columns, Tokens).
