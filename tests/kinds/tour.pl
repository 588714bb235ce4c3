:- use_module(library(pyrules)).

% A knight visits every square and comes back. Each square holds the number of the next.
:- kind(tour, tour).

tour(Puzzle) -->
    { board(Puzzle, Tokens), length(Tokens, Height), Tokens = [Row|_], length(Row, Width) },
    each_cell(square(Height, Width), Tokens, Rows),
    { append(Rows, Next) },
    rule("the tour", circuit(Next)),
    solution(Rows).

square(Height, Width, Row, Column, _, Next) -->
    { findall([Number],
              ( between(1, Height, R), between(1, Width, C),
                abs((R - Row) * (C - Column)) =:= 2,
                Number is (R - 1) * Width + C
              ),
              Moves)
    },
    variable(cell(Row, Column), Next, 1..Height*Width),
    rule("the knight's move", table([Next], Moves)).
