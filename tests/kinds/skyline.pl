:- use_module(library(pyrules)).

% Skyscrapers, in which `floors 5` sets the greatest height and `2+` is a cell of 2 or more.
:- kind(skyline, skyline,
        [ rules("A number on the rim counts the towers that are seen from there."),
          tokens([1..sup, form(at_least, '2+')]), directives([rim, floors-number]),
          notation([square])
        ]).

at_least(from(N)) --> numeral(N), "+".

skyline(Puzzle) -->
    { square_board(Puzzle, N, Tokens), ( fact(Puzzle, floors(High)) -> true ; High = N ) },
    each_cell(tower(High), Tokens, Rows),
    each_line(line, Rows),
    rim_clues(Puzzle, Rows, seen),
    solution(Rows).

tower(High, R, C, from(N), X) --> !, variable(cell(R, C), X, N..High).
tower(High, R, C, Token, X) --> cell(cell(R, C), cell(R, C), Token, 1..High, X).

line(Wording, Cells) --> rule(Wording, distinct(Cells)).

seen([First|Towers], N, count(Tests) + 1 #= N) :- N > 0, foldl(higher, Towers, Tests, First, _).

higher(X, X #> Highest, Highest, max(Highest, X)).
