:- module(pyrules_nonogram, []).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/2, append/3, clumped/2, member/2, nth1/3, sum_list/2]).
:- use_module(library(pyrules)).

/** <module> Nonograms: each line has the runs of filled cells that its numbers give

A board may give some filled cells. In a formal rule a filled cell is 1, and a blank one 0.
*/

:- kind(nonogram, nonogram,
        [ names([griddler, hanjie, picross]),
          link([nonogram], [runs]),
          rules("Shade some cells. The numbers of each row and column are the lengths of its \c
                 runs of shaded cells, in order. At least one empty cell lies between two runs."),
          notation([runs, no_zero]), sizes(10, 1..100), options([rows, columns, picture]),
          grades([easy, hard-(5..100)])
        ]).

nonogram(Puzzle) -->
    { (   fact(Puzzle, rows(RowRuns)), fact(Puzzle, columns(ColumnRuns))
      ->  true
      ;   refuse(puzzle, "a nonogram needs both `rows 2,1|3` and `columns 1|2|1,1` lines", [])
      ),
      known_cells(Puzzle, RowRuns, ColumnRuns, Tokens)
    },
    cells(Tokens, ['.', '#'], Rows),
    { columns(Rows, Columns) },
    lines(RowRuns, Rows, rows-row, 1),
    lines(ColumnRuns, Columns, columns-column, 1),
    { filled_cells(RowRuns, ByRows), filled_cells(ColumnRuns, ByColumns) },
    rule("the totals of the rows and of the columns", ByRows #= ByColumns),
    drawing(picture(Rows, RowRuns, ColumnRuns)),
    solution(strings(Rows)).

picture(Rows, RowRuns, ColumnRuns) -->
    squares(Rows),
    lattice(Rows, 5, 5),
    findall(label(Row, Place, Run), run_label(RowRuns, Row, Place, Run)),
    findall(label(Place, Column, Run), run_label(ColumnRuns, Column, Place, Run)).

% The last run stands at place 0, beside the board.
run_label(Lines, Number, Place, Run) :-
    nth1(Number, Lines, Runs),
    ( Runs == [] -> Shown = [0] ; Shown = Runs ),
    length(Shown, Count),
    nth1(Index, Shown, Run),
    Place is Index - Count.

known_cells(Puzzle, RowRuns, ColumnRuns, Tokens) :-
    fact(Puzzle, board(Tokens)),
    !,
    board_size(Tokens, Height, Width),
    maplist(length, [RowRuns, ColumnRuns], [Rows, Columns]),
    (   Height-Width == Rows-Columns
    ->  true
    ;   refuse(row(1), "the runs are for ~wx~w cells, but this board is ~wx~w; make them agree",
               [Rows, Columns, Height, Width])
    ).
known_cells(_, RowRuns, ColumnRuns, Tokens) :-
    maplist(blank, ColumnRuns, Row),
    maplist(copy_of(Row), RowRuns, Tokens).

blank(_, '.').

copy_of(Row, _, Row).

lines([], [], _, _) --> [].
lines([Runs|More], [Line|Lines], Directive-Noun, Number) -->
    { length(Line, Room), length(Runs, Count), sum_list(Runs, Filled),
      Needed is Filled + Count - 1,
      ( Runs == [] -> Written = 0 ; atomic_list_concat(Runs, ',', Written) ),
      Next is Number + 1
    },
    (   { Needed =< Room }
    ->  rule("~w ~w (~w)"-[Noun, Number, Written], runs(Line, Runs))
    ;   problem(runs(Directive, Number), "the runs ~w of ~w ~w need ~w cells, but it has ~w",
                [Written, Noun, Number, Needed, Room])
    ),
    lines(More, Lines, Directive-Noun, Next).

filled_cells(Lines, Total) :-
    append(Lines, Runs),
    sum_list(Runs, Total).

:- draft(nonogram, draft_nonogram).

draft_nonogram(Request, [], picture(Cells, runs_of(Width))) :-
    _{columns: Width, picture: Picture} :< Request,
    ( Picture == [] -> drawn_motif(Request, Rows) ; Rows = Picture ),
    append(Rows, Cells).

runs_of(Width, Cells, [rows(RowRuns), columns(ColumnRuns)]) :-
    rows_of(Cells, Width, Rows),
    columns(Rows, Columns),
    maplist(line_runs, Rows, RowRuns),
    maplist(line_runs, Columns, ColumnRuns).

rows_of([], _, []) :- !.
rows_of(Cells, Width, [Row|Rows]) :-
    length(Row, Width),
    append(Row, Rest, Cells),
    rows_of(Rest, Width, Rows).

line_runs(Line, Runs) :- clumped(Line, Clumps), findall(Run, member(1-Run, Clumps), Runs).
