:- module(pyrules_binairo, []).
:- use_module(library(apply), [foldl/4, maplist/4]).
:- use_module(library(lists), [nth1/3]).
:- use_module(library(pyrules)).

:- kind(binairo, binairo,
        [ names([takuzu, binary, 'tohu-wa-vohu']),
          rules("Write 0 or 1 in each cell, so that each row and column has as many 0s as 1s, \c
                 and never three alike next to each other. No two rows are the same, nor any two \c
                 columns."),
          tokens([0..1]), sizes(8, [4, 6, 8, 10, 12, 14]),
          grades([easy, medium, hard-(6..14), expert-(8..14)])
        ]).

binairo(Puzzle) -->
    { board(Puzzle, Tokens), board_size(Tokens, Height, Width),
      (   Height mod 2 + Width mod 2 =:= 0
      ->  true
      ;   refuse(puzzle, "a binairo has even sides, but this one is ~wx~w", [Height, Width])
      )
    },
    cells(Tokens, 0..1, Rows),
    each_line(balanced, Rows),
    no_runs(Rows, 3),
    { columns(Rows, Columns) },
    all_unlike(rows, Rows),
    all_unlike(columns, Columns),
    solution(Rows).

balanced(Line, Xs) -->
    { length(Xs, Length), Half is Length // 2 },
    rule("the balance of ~w"-[Line], sum(Xs) #= Half).

all_unlike(Noun, Lines) -->
    { findall(M-N, ( nth1(M, Lines, _), nth1(N, Lines, _), M < N ), Pairs) },
    foldl(unlike(Noun, Lines), Pairs).

unlike(Noun, Lines, M-N) -->
    { nth1(M, Lines, Xs), nth1(N, Lines, Ys), maplist(differs, Xs, Ys, Tests) },
    rule("the need of ~w ~w and ~w to differ"-[Noun, M, N], count(Tests) #> 0).

differs(X, Y, X #\= Y).
