:- module(pyrules_futoshiki, []).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(pyrules)).

:- kind(futoshiki, futoshiki,
        [ names([unequal, 'more-or-less']),
          link([minarism], [signs]),
          rules("Fill the grid so that each row and column has the numbers from 1 to N, once \c
                 each. A sign between two cells points at the smaller number."),
          tokens([1..sup]), notation([square, signs]), sizes(5, 3..9), options([rows, columns]),
          grades([easy, medium-(4..9), hard-(4..9)])
        ]).

futoshiki(Puzzle) -->
    { square_board(Puzzle, _, Tokens), side_by_side(Tokens, Pairs),
      ( fact(Puzzle, signs(Signs)) -> true ; Signs = [] )
    },
    latin_square(Tokens, Rows),
    foldl(gap(Rows, Signs), Pairs),
    stands_for(<, "<", less_west),
    stands_for(>, ">", less_east),
    stands_for(^, "^", less_north),
    stands_for(v, "v", less_south),
    solution(Rows).

gap(Rows, Signs, A-B) -->
    { ( memberchk(sign(A, B, Sign), Signs) -> true ; Sign = '.' ),
      entries(Rows, [A, B], [X, Y]),
      once(next_cell(Way, A, B))
    },
    clue_at(edge(A, B), Sign, compared(Way, X, Y)).

compared(east,  X, Y, <, X #< Y).
compared(east,  X, Y, >, X #> Y).
compared(south, X, Y, ^, X #< Y).
compared(south, X, Y, v, X #> Y).
