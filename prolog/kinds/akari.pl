:- module(pyrules_akari, []).
:- use_module(library(apply), [foldl/4, foldl/5, include/3, maplist/3]).
:- use_module(library(lists), [append/2, last/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(library(pyrules)).

:- kind(akari, akari,
        [ names(['light-up', lightup, bijutsukan]),
          link([akari, lightup], [cells(small('X'))]),
          rules("Place bulbs in white cells so that every white cell is lit. A bulb lights its \c
                 own cell, and its row and column as far as a black cell. No bulb may light \c
                 another. A number counts the bulbs that share a side with its black cell."),
          key("X is a black cell with no number. Black cells stop the light."),
          tokens([0..4, 'X']), sizes(10, 3..20), options([rows, columns]), density(50),
          grades([easy, medium-(7..20), hard-(5..20)])
        ]).

akari(Puzzle) -->
    { board(Puzzle, Tokens), written(Tokens, Black), walled(Tokens, Walls),
      stretches(Walls, Stretches)
    },
    placing("a bulb"/"bulbs", bulb, Tokens, Rows),
    foldl(stretch(Rows), Stretches, Nested),
    { append(Nested, Pairs), keysort(Pairs, Sorted), group_pairs_by_key(Sorted, Lights) },
    foldl(lit, Lights),
    foldl(numbered(Rows), Black),
    drawing(foldl(wall, Black)),
    solution(shaded(Rows)).

stretch(Rows, _-Cells, Pairs) -->
    { Cells = [First|_], last(Cells, Last), entries(Rows, Cells, Xs),
      maplist(sees(Xs), Cells, Pairs)
    },
    (   { First == Last }
    ->  []
    ;   rule("the line of sight from ~w to ~w"-[First, Last], sum(Xs) #=< 1)
    ).

sees(Xs, Cell, Cell-Xs).

lit(Cell-Lines) -->
    { term_variables(Lines, Xs) }, rule("the need of ~w for light"-[Cell], sum(Xs) #> 0).

numbered(Rows, Cell-Token) -->
    { near(Rows, beside, Cell, Round), include(var, Round, Xs),
      ( Token == 'X' -> Clue = '.' ; Clue = Token )
    },
    clue_at(Cell, Clue, bulbs(Xs)).

bulbs(Xs, Count, sum(Xs) #= Count).

:- draft(akari, draft_akari).

% Few drafts are medium, and one with more walls is quicker to try.
draft_akari(Request, [board(Walls)], givens) :-
    luck(Request, Luck),
    ( Request.rung =:= 2 -> Percent = 30 ; Percent = 24 ),
    scattered(Luck, Percent, Walls).
