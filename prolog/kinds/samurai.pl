:- module(pyrules_samurai, []).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pyrules)).

:- kind(samurai, samurai,
        [ title("Samurai sudoku"), names(['samurai-sudoku', 'gattai-5']),
          rules("Five 9x9 sudoku overlap at their corner boxes. In each of the five, every row, \c
                 column and box has the numbers from 1 to 9, once each."),
          key("X is no part of the board. The sudoku are the blocks of 9x9 in the four corners \c
               and in the middle, with boxes of 3x3."),
          tokens([1..9, 'X']), notation([square]), sizes(21, 21..21), options([symmetry])
        ]).

samurai(Puzzle) -->
    { square_board(Puzzle, Side, Tokens),
      (   Side =:= 21
      ->  true
      ;   refuse(puzzle, "a samurai is 21 cells wide, not ~w; write X in its gaps", [Side])
      ),
      findall(Wording-Cells, unit(Wording, Cells), Units)
    },
    each_cell(entry, Tokens, Rows),
    foldl(differs(Rows), Units),
    drawing(picture(Rows)),
    solution(Rows).

grid("top left", 0, 0).
grid("top right", 0, 12).
grid("middle", 6, 6).
grid("bottom left", 12, 0).
grid("bottom right", 12, 12).

is_cell(R, C) :- grid(_, Top, Left), R > Top, R =< Top + 9, C > Left, C =< Left + 9, !.

entry(R, C, Token, X) --> { is_cell(R, C) }, !, cell(cell(R, C), cell(R, C), Token, 1..9, X).
entry(_, _, Token, @(none)) --> { memberchk(Token, ['X', '.']) }, !.
entry(R, C, Token, _) -->
    problem(cell(R, C), "this ~w is in a gap between the five grids; write X here", [Token]).

unit("~w ~w of the ~w grid"-[Line, N, Name], Cells) :-
    grid(Name, Top, Left),
    member(Line, [row, column]),
    between(1, 9, I),
    (   Line == row
    ->  N is Top + I, findall(cell(N, C), ( between(1, 9, J), C is Left + J ), Cells)
    ;   N is Left + I, findall(cell(R, N), ( between(1, 9, J), R is Top + J ), Cells)
    ).
unit("the box at ~w"-[cell(Top, Left)], Cells) :-
    box(frame(Top, Left, Bottom, Right)),
    findall(cell(R, C), ( between(Top, Bottom, R), between(Left, Right, C) ), Cells).

box(frame(Top, Left, Bottom, Right)) :-
    between(1, 7, I), Bottom is 3 * I, Top is Bottom - 2,
    between(1, 7, J), Right is 3 * J, Left is Right - 2,
    is_cell(Top, Left).

differs(Rows, Wording-Cells) --> { entries(Rows, Cells, Xs) }, all_differ(Wording, Xs).

picture(Rows) -->
    findall(square(R, C, X), ( at(Rows, cell(R, C), X), is_cell(R, C) )),
    findall(Frame, box(Frame)).

:- draft(samurai, draft_samurai).

draft_samurai(_, [board(Tokens)], givens) :-
    blank_board(21, 21, Blank),
    findall(cell(R, C)-'X', ( at(Blank, cell(R, C), _), \+ is_cell(R, C) ), Gaps),
    board_of(Blank, Gaps, Tokens).
