:- module(pyrules_killer, []).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [is_set/1, member/2, sum_list/2]).
:- use_module(library(pyrules)).

:- kind(killer, killer,
        [ title("Killer sudoku"), names(['killer-sudoku', sumdoku]),
          rules("Fill the grid so that each row, column and box has the numbers from 1 to N, \c
                 once each. The numbers in a cage add up to its total, and none repeats within \c
                 it."),
          key("The regions are the cages. A number on the board is the total of its cage, and no \c
               given. A box has 2 rows and 2 columns on a board of side 4, 2 and 3 for side 6, 2 \c
               and 4 for 8, and 3 and 3 for 9."),
          tokens([1..sup]), notation([square, regions]), sizes(9, [4, 6, 8, 9]),
          options([rows, columns]),
          grades([easy, medium-(6..9), hard-(6..9), expert-[9]])
        ]).

killer(Puzzle) -->
    { square_board(Puzzle, Side, Tokens), region_map(Puzzle, Tokens, Cages) },
    sudoku(Side, Rows),
    foldl(no_repeat(Rows), Cages),
    region_clues(Tokens, Cages, total(Rows)),
    { written(Tokens, Totals) },
    foldl(called, Totals),
    drawing(foldl(dashed(Tokens), Cages)),
    solution(Rows).

sudoku(Side, Rows) -->
    { box_size(Side, Height, Width)
    ->  blank_board(Side, Side, Blank)
    ;   refuse(puzzle, "a killer is 4, 6, 8, 9, 12, 16 or 25 cells wide, not ~w", [Side])
    },
    bare_cells(Blank, 1..Side, Rows),
    each_line(all_differ, Rows),
    boxes(Rows, Height, Width),
    drawing(lattice(Rows, Height, Width)).

no_repeat(_, Cage) -->
    { member(Axis, [1, 2]), maplist(arg(Axis), Cage, Lines), sort(Lines, [_]) },
    !.
no_repeat(Rows, [First|Others]) -->
    { entries(Rows, [First|Others], Xs) },
    all_differ("the cage at ~w"-[First], Xs).

total(Rows, Cage, Total, distinct(Xs) #/\ sum(Xs) #= Total) :- entries(Rows, Cage, Xs).

called(_-Total) --> { atom_concat(Total, ' cage', Words) }, stands_for(Total, Words, none).

dashed(Tokens, Cage) -->
    { entries(Tokens, Cage, Own), ( member(Total, Own), integer(Total) -> true ; Total = '' ) },
    [cage(Cage, Total)].

:- draft(killer, draft_killer).

draft_killer(Request, [], derived(sudoku(Request.rows, Rows), caged(Sizes, Rows))) :-
    (   Request.rung < 3
    ->  Sizes = 2..3
    ;   % Larger cages make the expert puzzle that earlier attempts did not.
        Request.rung =:= 4, Request.attempt > 2
    ->  Sizes = 3..5
    ;   Sizes = 2..4
    ).

caged(Sizes, Rows, Luck, [board(Tokens)|Map]) :-
    lucky_regions(Luck, Sizes, all_unlike(Rows), Cages),
    region_facts(Cages, Map),
    maplist(added(Rows), Cages, Totals),
    blanked(Rows, Blank),
    board_of(Blank, Totals, Tokens).

all_unlike(Rows, Cells) :- entries(Rows, Cells, Numbers), is_set(Numbers).

added(Rows, [First|Others], First-Total) :-
    entries(Rows, [First|Others], Numbers),
    sum_list(Numbers, Total).
