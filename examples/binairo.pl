% Binairo, a whole kind of puzzle in one file.
:- use_module(library(pyrules)).

:- kind(binairo, binairo).

binairo(Puzzle) -->
    { square_board(Puzzle, N, Tokens),
      ( N mod 2 =:= 0 -> true ; refuse(puzzle, "a binairo has an even side, not ~w", [N]) )
    },
    cells(Tokens, 0..1, Rows),
    each_line(balanced(N), Rows),
    each_line(no_three_alike, Rows),
    { columns(Rows, Columns) },
    all_unlike("the rows, which must all differ", Rows),
    all_unlike("the columns, which must all differ", Columns),
    drawing(( [caption("Give each line as many 0s as 1s, no three alike in a row, and no twin.")],
              squares(Rows)
            )),
    solution(Rows).

balanced(N, Line, Cells) -->
    { Half is N // 2 },
    rule("the balance of ~w"-[Line], sum(Cells) #= Half).

no_three_alike(Line, [A, B, C|Cells]) --> !,
    rule("the ban on three alike in ~w"-[Line], A #\= B #\/ B #\= C),
    no_three_alike(Line, [B, C|Cells]).
no_three_alike(_, _) --> [].

all_unlike(_, []) --> [].
all_unlike(Wording, [Line|Lines]) -->
    foldl(unlike(Wording, Line), Lines),
    all_unlike(Wording, Lines).

unlike(Wording, Xs, Ys) -->
    { maplist(differs, Xs, Ys, Tests) },
    rule(Wording, count(Tests) #> 0).

differs(X, Y, X #\= Y).
