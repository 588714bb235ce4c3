:- module(pyrules_kakurasu, []).
:- use_module(library(apply), [foldl/5]).
:- use_module(library(lists), [member/2, nth1/3, sum_list/2]).
:- use_module(library(pyrules)).

:- kind(kakurasu, kakurasu,
        [ names(['index-sums']),
          link([box], [rim([top, left], base32)]),
          rules("Shade some cells. Along a row they are worth 1, 2, 3 and so on from the left, \c
                 and down a column the same from the top. A number outside is the total worth of \c
                 the shaded cells in its line."),
          key("The sum for a row takes each shaded cell as the number of its column, and that \c
               for a column as the number of its row."),
          tokens(['.']), directives([rim]), sizes(6, 3..9), options([rows, columns]),
          density(50),
          grades([easy, hard-(6..9), expert-[9]])
        ]).

kakurasu(Puzzle) -->
    { board(Puzzle, Tokens) },
    shading(Tokens, Rows),
    rim_clues(Puzzle, [top, left], Rows, worth),
    drawing(weights(Tokens)),
    solution(shaded(Rows)).

worth(Xs, Total, sum(Terms) #= Total) :- foldl(weighed, Xs, Terms, 1, _).

weighed(X, Weight * X, Weight, Next) :- Next is Weight + 1.

weights([Row|Rows]) -->
    findall(text(rim(Side, N), N, [size(0.3), colour(faint)]),
            ( member(Side-Lines, [right-[Row|Rows], bottom-Row]), nth1(N, Lines, _) )).

:- draft(kakurasu, draft_kakurasu).

draft_kakurasu(Request, [size(Height, Width)], derived(shading(Blank, Rows), totals(Rows))) :-
    _{rows: Height, columns: Width} :< Request,
    blank_board(Height, Width, Blank).

totals(Rows, _, Facts) :- rim_facts(Rows, total, Facts).

total(Line, Total) :- findall(Weight, nth1(Weight, Line, 1), Weights), sum_list(Weights, Total).
