:- module(pyrules_suguru, []).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(pyrules)).

:- kind(suguru, suguru,
        [ names([tectonic, 'number-blocks']),
          rules("Fill each region with the numbers from 1 to its size, once each. Equal numbers \c
                 never touch, not even at a corner."),
          key("X is no part of the board."),
          tokens([1..sup, 'X']), notation([regions]), sizes(6, 3..9), attempts(600),
          grades([easy, medium-(4..9), hard-(5..9), expert-(5..9)])
        ]).

suguru(Puzzle) -->
    { board(Puzzle, Tokens), board_size(Tokens, Rows, Columns),
      Height is min(2, Rows), Width is min(2, Columns)
    },
    numbered_regions(Puzzle, Tokens, Numbers, _),
    { blocks(Numbers, Height, Width, Blocks) },
    foldl(touching, Blocks),
    solution(Numbers).

touching(Cell-Xs) --> all_differ("the 2x2 block from ~w"-[Cell], Xs).

:- draft(suguru, draft_suguru).

draft_suguru(Request, Facts, givens) :-
    luck(Request, Luck),
    lucky_regions(Luck, 4..5, Regions),
    region_facts(Regions, Facts).
