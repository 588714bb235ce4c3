:- module(pyrules_str8ts, []).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [last/2, nth1/3]).
:- use_module(library(pyrules)).

:- kind(str8ts, str8ts,
        [ names([straights]),
          rules("Fill the white cells with numbers from 1 to N. No number repeats in a row or \c
                 column, counting those on black cells. Each stretch of white cells, across or \c
                 down, holds consecutive numbers in any order."),
          key("X is a black cell, and 4X a black cell that holds a 4, which is in no stretch but \c
               still cannot recur in its row or column."),
          tokens([1..sup, 'X', form(black, '4X for a black cell with a 4')]),
          notation([square]), sizes(9, 4..9), options([rows, columns]),
          grades([easy, medium-(5..9), hard-(5..9), expert-[9]])
        ]).

black(black(N)) --> numeral(N), "X", { N > 0 }.

str8ts(Puzzle) -->
    { square_board(Puzzle, _, Tokens), findall(Cell-N, at(Tokens, Cell, black(N)), Numbers) },
    straights(Tokens, Rows),
    drawing(foldl(wall, Numbers)),
    solution(Rows).

straights(Tokens, Rows) -->
    { length(Tokens, Side), maplist(maplist(as_wall), Tokens, Walls), stretches(Walls, Stretches),
      findall(Cell-N, at(Tokens, Cell, black(N)), Numbers)
    },
    foldl(within(Side), Numbers),
    holed_cells(Walls, 1..Side, White),
    { board_of(White, Numbers, Rows) },
    each_line(all_differ, Rows),
    foldl(straight(Rows), Stretches).

as_wall(Token, Wall) :- ( Token = black(_) -> Wall = 'X' ; Wall = Token ).

within(Side, _-N) --> { N =< Side }, !.
within(Side, Cell-N) --> problem(Cell, "~w cannot stand here; a cell holds 1 to ~w", [N, Side]).

straight(_, _-[_]) --> !.
straight(Rows, _-Cells) -->
    { Cells = [First|_], last(Cells, Last), entries(Rows, Cells, Xs), consecutive_set(Xs, Run) },
    rule("the straight from ~w to ~w"-[First, Last], Run).

:- draft(str8ts, draft_str8ts).

draft_str8ts(Request, [], derived(straights(Walls, Rows), numbered(Walls, Rows))) :-
    luck(Request, Luck),
    % Longer compartments make the expert puzzle that earlier attempts did not.
    ( Request.rung =:= 4, Request.attempt > 4 -> Percent = 19 ; Percent = 26 ),
    scattered(Luck, Percent, Walls).

numbered(Walls, Rows, Luck, [board(Tokens)]) :-
    findall(Cell, ( at(Walls, Cell, 'X'), lucky_pick(Luck, Cell, [1, 0, 0], 1) ), Cells),
    foldl(spare_number(Luck), Cells, Rows-Walls, _-Tokens).

spare_number(Luck, cell(R, C), Rows0-Tokens0, Rows-Tokens) :-
    findall(N, ( nth1(N, Rows0, _), \+ at(Rows0, cell(R, _), N), \+ at(Rows0, cell(_, C), N) ), Ns),
    (   lucky_pick(Luck, cell(R, C), Ns, N)
    ->  board_of(Rows0, [cell(R, C)-N], Rows),
        board_of(Tokens0, [cell(R, C)-black(N)], Tokens)
    ;   Rows-Tokens = Rows0-Tokens0
    ).
