:- module(pyrules_maths, [puzzle_solution/1]).
:- use_module(library(apply), [maplist/2, maplist/3, maplist/4]).
:- autoload(library(clpfd), [all_distinct/1, ins/2, labeling/2]).
:- use_module(library(lists), [append/2, append/3, member/2, nth1/3, same_length/2]).
% The second way lets this file load on its own, in plain swipl.
:- if(exists_source(library(pyrules))).
:- use_module(library(pyrules)).
:- else.
:- use_module('../pyrules').
:- endif.

/** <module> Maths puzzles

The first row and column are headings, each the sum or the product of its line.
The digits of a line differ, and those on the falling diagonal are all equal.
*/

:- kind(maths, maths,
        [ rules("Fill the grid with digits from 1 to 9. Each heading is the sum or the product \c
                 of its row or column. No digit repeats in a row or column, and those on the \c
                 shaded diagonal are all the same."),
          key("The first row and column are the headings, and their corner means nothing. The \c
               diagonal runs from the top left."),
          notation([square]), sizes(3, 2..6), options([rows, columns]),
          grades([easy, medium-(3..6), hard])
        ]).

%!  puzzle_solution(?Puzzle:list(list)) is nondet.
%
%   Puzzle is a square whose headings are integers. Binds its other cells to
%   each solution once.
%
%       ?- Puzzle = [[0,14,10,35], [14,_,_,_], [15,_,_,_], [28,_,1,_]],
%          puzzle_solution(Puzzle).
%       Puzzle = [[0,14,10,35], [14,7,2,1], [15,3,7,5], [28,4,1,7]].

puzzle_solution([[_|Top]|Headed]) :-
    maplist(headed, Side, Rows, Headed),
    append(Rows, Cells),
    ins(Cells, 1..9),
    diagonals(Rows, [First|Diagonal], _),
    maplist(=(First), Diagonal),
    columns(Rows, Columns),
    append(Side, Top, Headings),
    append(Rows, Columns, Lines),
    maplist(post_line, Headings, Lines),
    labeling([ff], Cells).

% Choosing the operation first lets each prune. A line that fits both counts as a sum.
post_line(Heading, Line) :-
    post(distinct(Line)),
    (   post(sum(Line) #= Heading)
    ;   post(product(Line) #= Heading #/\ sum(Line) #\= Heading)
    ).

headed(Heading, Line, [Heading|Line]).

maths(Puzzle) -->
    { square_board(Puzzle, Size, Tokens),
      (   between(2, 10, Size)
      ->  true
      ;   refuse(row(1), "a maths puzzle has headings and then 1 to 9 rows of digits", [])
      )
    },
    each_cell(entry, Tokens, [[_|Top]|Headed]),
    { maplist(headed, Side, Rows, Headed),
      diagonals(Rows, [First|Diagonal], _),
      maplist(equal(First), Diagonal, Equations),
      conjunction(Equations, AllEqual)
    },
    rule("the diagonal", AllEqual),
    each_line(line(Side, Top), Rows),
    drawing(( draw_headings(Side, Top, 1), squares(Rows) )),
    solution(Rows).

draw_headings([], [], _) --> [].
draw_headings([Left|Side], [Above|Top], N) -->
    [label(N, 0, Left), label(0, N, Above), shade(N, N)],
    { Next is N + 1 },
    draw_headings(Side, Top, Next).

entry(1, 1, _, corner) --> !.
entry(Row, Column, Token, Token) -->
    { Row =:= 1 ; Column =:= 1 },
    !,
    (   { integer(Token), Token > 0 }
    ->  []
    ;   problem(cell(Row, Column), "a heading must be a positive whole number", [])
    ).
entry(Row, Column, Token, X) -->
    { R is Row - 1, C is Column - 1 },
    cell(cell(Row, Column), cell(R, C), Token, 1..9, X).

equal(X, Y, X #= Y).

line(Side, Top, Format-[Number], Line) -->
    { ( Format == "row ~w" -> nth1(Number, Side, Heading) ; nth1(Number, Top, Heading) ) },
    rule("~w (heading ~w)"-[Format-[Number], Heading],
         distinct(Line) #/\ (sum(Line) #= Heading #\/ product(Line) #= Heading)).

:- draft(maths, draft_maths).

draft_maths(Request, [board([[0|Top]|Headed])], givens) :-
    _{rows: N, dice: Dice} :< Request,
    length(Rows, N),
    maplist(same_length(Rows), Rows),
    diagonals(Rows, [First|Diagonal], _),
    maplist(=(First), Diagonal),
    columns(Rows, Columns),
    append(Rows, Columns, Lines),
    append(Rows, Cells),
    ins(Cells, 1..9),
    maplist(all_distinct, Lines),
    maplist(any_digit(Dice), Cells),
    maplist(heading(Dice), Rows, Side),
    maplist(heading(Dice), Columns, Top),
    maplist(blank_row(Rows), Side, Headed).

any_digit(Dice, X) :- shuffle(Dice, [1, 2, 3, 4, 5, 6, 7, 8, 9], Digits), member(X, Digits).

heading(Dice, Line, Heading) :-
    pick(Dice, [sum(Line), product(Line)], Total), post(Heading #= Total).

blank_row(Rows, Heading, [Heading|Blanks]) :- findall('.', member(_, Rows), Blanks).
