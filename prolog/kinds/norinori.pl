:- module(pyrules_norinori, []).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(pyrules)).

:- kind(norinori, norinori,
        [ link([norinori], [regions]),
          rules("Shade exactly two cells in each region. Each shaded cell shares a side with \c
                 exactly one other, which may be in another region."),
          tokens(['.']), notation([regions]), sizes(7, 4..12), options([rows, columns]),
          density(100),
          grades([easy, hard])
        ]).

norinori(Puzzle) -->
    { board(Puzzle, Tokens), region_map(Puzzle, Tokens, Regions) },
    dominoes(Tokens, Rows),
    region_sums(Rows, Regions, 2),
    stands_for(#, "shaded", tint),
    solution(shaded(Rows)).

dominoes(Tokens, Rows) -->
    shading(Tokens, Rows),
    { cell_entries(Rows, Cells) },
    foldl(paired(Rows), Cells).

paired(Rows, Cell-X) -->
    { near(Rows, beside, Cell, Xs) },
    rule("the need of ~w for just one partner"-[Cell], X #= 0 #\/ sum(Xs) #= 1).

:- draft(norinori, draft_norinori).

draft_norinori(Request, [], derived(dominoes(Blank, Rows), mapped(Rows))) :-
    blank_board(Request.rows, Request.columns, Blank).

mapped(Rows, Luck, Facts) :- regions_with(Luck, Rows, 2, Regions), region_facts(Regions, Facts).
