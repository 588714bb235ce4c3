:- module(pyrules_lits, []).
:- use_module(library(apply), [convlist/3, foldl/4, foldl/5, maplist/3]).
:- use_module(library(lists), [append/2, member/2, nth1/3, subtract/3]).
:- use_module(library(pairs), [pairs_keys/2, pairs_values/2, transpose_pairs/2]).
:- use_module(library(pyrules)).

:- kind(lits, lits,
        [ title("LITS"), names([nuruomino]),
          link([lits], [flag(c), regions]),
          rules("Shade four cells in each region to make an L, I, T or S, which may be turned or \c
                 mirrored. All shaded cells are connected through their sides, and no 2x2 block \c
                 is wholly shaded. Two shapes of the same letter never share a side."),
          tokens(['.']), notation([regions]), sizes(7, 5..10), options([rows, columns]),
          density(100),
          grades([medium, hard])
        ]).

lits(Puzzle) -->
    { board(Puzzle, Tokens), region_map(Puzzle, Tokens, Regions), borders(Tokens, Regions, Pairs) },
    shading(Tokens, Rows),
    foldl(piece(Rows), Regions, Nested),
    { append(Nested, Own), board_of(Tokens, Own, Shapes) },
    foldl(unlike(Rows, Shapes), Pairs),
    no_pools(Rows, 1),
    one_area("the shaded area", Rows, 1),
    stands_for(#, "shaded", tint),
    solution(shaded(Rows)).

piece(Rows, Region, Shapes) -->
    { Region = [cell(R, C)|_], entries(Rows, Region, Xs), maplist(has(Shape), Region, Shapes),
      findall([N|Bits], ( tetromino(Region, N, Cells), maplist(bit(Cells), Region, Bits) ), Tuples)
    },
    helper(Shape, 1..4),
    (   { Tuples == [] }
    ->  problem(map(R, C), "no L, I, T or S fits into this region; make it larger", [])
    ;   rule("the piece in the region at ~w"-[cell(R, C)], table([Shape|Xs], Tuples))
    ).

has(Shape, Cell, Cell-Shape).

bit(Cells, Cell, Bit) :- ( memberchk(Cell, Cells) -> Bit = 1 ; Bit = 0 ).

tetromino(Region, Shape, [First|Others]) :-
    member(First, Region),
    form(Shape, Steps),
    maplist(step(Region, First), Steps, Others).

step(Region, cell(R0, C0), Down-Across, cell(R, C)) :-
    R is R0 + Down, C is C0 + Across, memberchk(cell(R, C), Region).

:- table form/2.

% Steps lead from a piece's first cell to its others, for each way in which it can lie.
form(Shape, Steps) :-
    nth1(Shape, [[1-0, 2-0, 2-1], [1-0, 2-0, 3-0], [1-0, 2-0, 1-1], [1-0, 1-1, 2-1]], Upright),
    ( Cells = Upright ; transpose_pairs(Upright, Cells) ),
    member(Down, [1, -1]), member(Across, [1, -1]),
    findall(R-C, ( member(A-B, [0-0|Cells]), R is A * Down, C is B * Across ), Mirrored),
    msort(Mirrored, [Top-Left|Others]),
    findall(R-C, ( member(A-B, Others), R is A - Top, C is B - Left ), Steps).

unlike(Rows, Shapes, A-B) -->
    { entries(Rows, [A, B], [X, Y]), entries(Shapes, [A, B], [S, T]) },
    rule("the ban on like shapes at ~w"-[edge(A, B)], X #= 0 #\/ Y #= 0 #\/ S #\= T).

:- draft(lits, draft_lits).

draft_lits(Request, [], derived(packed(Blank, Rows), mapped(Rows))) :-
    blank_board(Request.rows, Request.columns, Blank).

% Here a cell has the number of its piece's shape, or 0.
packed(Blank, Rows) -->
    cells(Blank, 0..4, Rows),
    { cell_entries(Rows, Pairs), pairs_keys(Pairs, All), sides_within(All, Edges),
      findall(Shape-Cells, tetromino(All, Shape, Cells), Pieces), blocks(Rows, 2, 2, Blocks)
    },
    foldl(laid(Rows), Pieces, Flags),
    foldl(covered(Flags), Pairs, Nodes),
    foldl(open_block, Blocks),
    { pairs_values(Nodes, Shaded), length(All, Size) },
    rule(area, connected(Nodes, Edges) #/\ count(Shaded) #>= 3 * Size // 5).

laid(Rows, Shape-Cells, Cells-Flag) -->
    { findall(Next, ( member(Cell, Cells), next_cell(_, Cell, Next) ), Round),
      subtract(Round, Cells, Rim), entries(Rows, Cells, Xs), entries(Rows, Rim, Ys),
      maplist(is_of(Shape), Xs, Own), maplist(is_of(Shape), Ys, Others)
    },
    helper(Flag, 0..1),
    rule(piece, Flag #= 1 #==> count(Own) #= 4 #/\ count(Others) #= 0).

is_of(Shape, X, X #= Shape).

covered(Flags, Cell-X, Cell-(X #> 0)) -->
    { convlist(flag_at(Cell), Flags, Own) }, rule(cell, X #= 0 #\/ sum(Own) #> 0).

flag_at(Cell, Cells-Flag, Flag) :- memberchk(Cell, Cells).

open_block(_-Xs) --> { maplist(is_of(0), Xs, Tests) }, rule(block, count(Tests) #> 0).

mapped(Rows, Luck, Facts) :-
    findall(Seed, ( between(1, 4, Shape), findall(Cell, at(Rows, Cell, Shape), Cells),
                    pieces(Cells, Parts), member(Seed, Parts)
                  ), Seeds),
    regions_round(Luck, Seeds, Regions),
    region_facts(Regions, Facts).
