:- module(pyrules_shading,
          [ shading//2, placing//4, sparse_shading//2, no_pools//2, no_chequers//1, no_runs//2,
            kept_apart//3, in_sight/4
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, include/3, maplist/3]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module('../constraints/vocabulary').
:- use_module('../model/boards', [each_cell//3]).
:- use_module('../model/statements', [rule//2, stands_for//3, variable//3]).
:- use_module(areas, [one_area//3]).
:- use_module(cells).
:- set_prolog_flag(optimise, true).

/** <module> Cells that are shaded, or have something put in them, and the usual rules for them */

%!  shading(+Tokens, -Rows)// is det.
%
%   Rows has a variable for each blank of Tokens, which is 1 if the cell is shaded, and
%   0 for each other cell.

shading(Tokens, Rows) -->
    stands_for('.', "unshaded", none),
    stands_for(#, "shaded", fill),
    each_cell(shade, Tokens, Rows).

shade(R, C, Token, X) --> ( { Token == '.' } -> variable(cell(R, C), X, ['.', #]) ; { X = 0 } ).

%!  placing(+Words, +Sign, +Tokens, -Rows)// is det.
%
%   As shading//2, for things that are put into cells. stands_for//3 takes Words and Sign.

placing(Words, Sign, Tokens, Rows) -->
    shading(Tokens, Rows),
    stands_for('.', "empty", none),
    stands_for(#, Words, Sign).

%!  sparse_shading(+Tokens, -Rows)// is det.
%
%   Any cell may be shaded, but no two that share a side, and the others hang together.

sparse_shading(Tokens, Rows) -->
    { blanked(Tokens, Blank) },
    shading(Blank, Rows),
    kept_apart("shaded cells", beside, Rows),
    one_area("the unshaded area", Rows, 0).

%!  no_pools(+Rows, +Value)// is det.
%
%   The rule that no four cells round a corner all have Value.

no_pools(Rows, Value) --> { blocks(Rows, 2, 2, Blocks) }, foldl(no_pool(Value), Blocks).

no_pool(Value, Cell-Xs) -->
    (   { member(X, Xs), integer(X), X =\= Value }
    ->  []
    ;   { include(var, Xs, Open), maplist(differs(Value), Open, Tests) },
        rule("the ban on a 2x2 block from ~w"-[Cell], count(Tests) #> 0)
    ).

differs(Value, X, X #\= Value).

%!  no_chequers(+Rows)// is det.
%
%   The rule that no four cells round a corner are like a chessboard. It follows if the
%   cells of each colour must hang together, and is quicker to see.

no_chequers(Rows) --> { blocks(Rows, 2, 2, Blocks) }, foldl(no_chequer, Blocks).

no_chequer(Cell-[A, B, C, D]) -->
    rule("the ban on a chequered block from ~w"-[Cell],
         (A #= 0 #\/ B #= 1 #\/ C #= 1 #\/ D #= 0) #/\ (A #= 1 #\/ B #= 0 #\/ C #= 0 #\/ D #= 1)).

%!  no_runs(+Rows, +Length)// is det.
%
%   The rule that no stretch of a row or column with that Length has only 0s, or only 1s.

no_runs(Rows, Length) -->
    { blocks(Rows, 1, Length, Level), blocks(Rows, Length, 1, Upright) },
    foldl(no_run(Length, across), Level),
    foldl(no_run(Length, down), Upright).

no_run(Length, Way, Cell-Xs) -->
    rule("the ban on ~w alike ~w from ~w"-[Length, Way, Cell], sum(Xs) #> 0 #/\ sum(Xs) #< Length).

%!  kept_apart(+Things:text, +How, +Rows)// is det.
%
%   The rule that no two cells with a 1 are near each other. How is as for near/4.

kept_apart(Things, How, Rows) -->
    { cell_entries(Rows, Pairs) },
    foldl(alone(Things, How, Rows), Pairs).

alone(Things, How, Rows, Cell-X) -->
    (   { X \== 0, near(Rows, How, Cell, Others), exclude(==(0), Others, [Y|Ys]) }
    ->  rule("the ban on ~w ~w ~w"-[Things, How, Cell], X #= 0 #\/ sum([Y|Ys]) #= 0)
    ;   []
    ).

%!  in_sight(+Rows, +Cell, ?Count, -Constraint) is det.
%
%   Cell has a 0, and sees Count such cells in its row and column, itself included.
%   Count may be `?`, for any number.

in_sight(Rows, Cell, Count, X #= 0) :- Count == (?), !, at(Rows, Cell, X).
in_sight(Rows, Cell, Count, X #= 0 #/\ count([X #= 0|Seen]) #= Count) :-
    at(Rows, Cell, X),
    maplist(seen_towards(Rows, Cell, Count), [north, east, south, west], Ways),
    append(Ways, Seen).

seen_towards(Rows, Cell, Count, Way, Seen) :-
    ray(Rows, Cell, Way, Xs),
    ( var(Count) -> length(Xs, Reach) ; Reach = Count ),
    clear_so_far(Xs, Reach, none, Seen).

% To see further than Reach is too far already.
clear_so_far([X|Xs], Reach, Before, [Clear|Seen]) :-
    Reach > 0,
    !,
    ( Before == none -> Clear = (X #= 0) ; Clear = (Before #/\ X #= 0) ),
    Less is Reach - 1,
    clear_so_far(Xs, Less, Clear, Seen).
clear_so_far(_, _, _, []).
