:- use_module(library(pyrules)).

% Each number is the size of its own meadow. The water between the meadows hangs together.
:- kind(shores, shores).

shores(Puzzle) -->
    { board(Puzzle, Tokens) },
    each_cell(square, Tokens, Rows),
    { findall(Cell, at(Tokens, Cell, _), Cells),
      findall(Cell-Size, ( at(Tokens, Cell, Size), integer(Size) ), Seeds),
      findall(edge(A, B), ( member(A, Cells), before(A, B), memberchk(B, Cells) ), Edges),
      maplist(node(Rows, 0), Cells, Land),
      maplist(node(Rows, 1), Cells, Water)
    },
    rule("the meadows", islands(Land, Edges, Seeds)),
    rule("the water", connected(Water, Edges)),
    solution(Rows).

square(Row, Column, _, X) --> variable(cell(Row, Column), X, [dry, wet]).

at(Rows, cell(R, C), X) :- nth1(R, Rows, Row), nth1(C, Row, X).

before(cell(R, C), cell(R, Right)) :- Right is C + 1.
before(cell(R, C), cell(Below, C)) :- Below is R + 1.

node(Rows, Value, Cell, Cell-(X #= Value)) :- at(Rows, Cell, X).
