:- module(pyrules_magic_square, []).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [append/2, max_list/2]).
:- use_module(library(pyrules)).

/** <module> Magic squares: distinct values, and one sum in every line */

:- kind('magic-square', magic_square,
        [ rules("Use different numbers, so that each row, column and diagonal has the same sum."),
          key("The numbers run from 1 to the number of cells, unless a line `values` gives \c
               others. Only the two long diagonals count."),
          notation([square, no_zero]), sizes(4, 3..5),
          grades([easy, medium-(4..5), hard-(4..5), expert-(4..5)])
        ]).

magic_square(Puzzle) -->
    { square_board(Puzzle, N, Tokens),
      range(Puzzle, N, Tokens, Low, High)
    },
    cells(Tokens, Low..High, Rows),
    { append(Rows, Cells), diagonals(Rows, Falling, Rising) },
    rule("the square", distinct(Cells)),
    total(Puzzle, N, Low, High, Rows, Total),
    each_line(line(Total), Rows),
    line(Total, "the falling diagonal", Falling),
    line(Total, "the rising diagonal", Rising),
    centre(Rows, Total),
    drawing(( caption(Low, High, Total), squares(Rows) )),
    solution(Rows).

caption(Low, High, Total) -->
    { ( integer(Total) -> Sum = Total ; Sum = "the same" ),
      format(string(Text),
             "Use different numbers from ~w to ~w, so that each row, column and diagonal adds \c
              up to ~w.",
             [Low, High, Sum])
    },
    [caption(Text)].

range(Puzzle, _, _, Low, High) :- fact(Puzzle, values(Low, High)), !.
range(Puzzle, N, Tokens, 1, High) :-
    fact(Puzzle, sum(Total)),
    !,
    % The rest of a line takes at least 1, 2, 3 and so on. A larger given conflicts.
    Room is Total - N * (N - 1) // 2,
    append(Tokens, All),
    include(integer, All, Givens),
    max_list([1, Room|Givens], High).
range(_, N, _, 1, High) :- High is N * N.

% Where every value is used, the values settle the sum.
total(Puzzle, N, Low, High, [Top|_], Total) -->
    { Twice is N * (Low + High) },
    (   { High - Low + 1 =:= N * N }
    ->  { fact(Puzzle, sum(Total)) -> true ; Total is Twice // 2 },
        implied(2 * Total #= Twice)
    ;   { fact(Puzzle, sum(Total)) -> true ; Total = sum(Top) }
    ).

line(Total, Wording, Cells) --> rule(Wording, sum(Cells) #= Total).

centre([_, [_, Centre, _], _], Total) --> !, implied(3 * Centre #= Total).
centre(_, _) --> [].
