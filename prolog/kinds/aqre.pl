:- module(pyrules_aqre, []).
:- use_module(library(pyrules)).

:- kind(aqre, aqre,
        [ link([aqre], [regions, region_numbers(hex('.'))]),
          rules("Shade some cells, all connected through their sides. A number counts the shaded \c
                 cells of its region. No four consecutive cells of a row or column are all \c
                 shaded, or all unshaded."),
          tokens([0..sup]), notation([regions]), sizes(7, 4..10), options([rows, columns]),
          density(50)
        ]).

aqre(Puzzle) -->
    { board(Puzzle, Tokens), region_map(Puzzle, Tokens, Regions), blanked(Tokens, Blank) },
    pattern(Blank, Rows),
    stands_for(#, "shaded", tint),
    region_clues(Tokens, Regions, sum_in(Rows)),
    solution(shaded(Rows)).

pattern(Blank, Rows) -->
    shading(Blank, Rows),
    no_runs(Rows, 4),
    one_area("the shaded area", Rows, 1).

:- draft(aqre, draft_aqre).

draft_aqre(Request, [], derived(pattern(Blank, _), mapped)) :-
    blank_board(Request.rows, Request.columns, Blank).

mapped(Luck, Facts) :- lucky_regions(Luck, 2..4, Regions), region_facts(Regions, Facts).
