:- module(pyrules_jigsaw, []).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [member/2, numlist/3, select/3]).
:- use_module(library(pyrules)).

:- kind(jigsaw, jigsaw,
        [ title("Jigsaw sudoku"), names(['jigsaw-sudoku', 'irregular-sudoku', nonomino]),
          rules("Fill the grid so that each row, column and outlined region has the numbers from \c
                 1 to N, once each."),
          tokens([1..sup]), notation([square, regions]), sizes(9, 4..9),
          grades([easy, medium-(5..9), hard-(5..9), expert-(7..9)])
        ]).

jigsaw(Puzzle) -->
    { square_board(Puzzle, Side, Tokens), region_map(Puzzle, Tokens, Regions) },
    latin_square(Tokens, Rows),
    foldl(piece(Side, Rows), Regions),
    solution(Rows).

piece(Side, Rows, [cell(R, C)|Others]) -->
    { entries(Rows, [cell(R, C)|Others], Xs), length(Xs, Size) },
    (   { Size =:= Side }
    ->  all_differ("the region at ~w"-[cell(R, C)], Xs)
    ;   problem(map(R, C), "this region has ~w cells, but each must have ~w", [Size, Side])
    ).

:- draft(jigsaw, draft_jigsaw).

% The regions start as rows, and trade cells until they are crooked.
draft_jigsaw(Request, Facts, givens) :-
    blank_board(Request.rows, Request.rows, Blank),
    cell_names(Blank, Straight),
    Trades is 20 * Request.rows ^ 2,
    numlist(1, Trades, Turns),
    foldl(trade(Request.dice), Turns, Straight, Regions),
    region_facts(Regions, Facts).

trade(Dice, _, Regions0, Regions) :-
    shuffle(Dice, Regions0, [As0|Others0]),
    (   pick(Dice, As0, A),
        select(Bs0, Others0, Others),
        meets(Bs0, A),
        select(A, As0, As),
        findall(Cell, ( member(Cell, Bs0), meets(As, Cell) ), Cells),
        pick(Dice, Cells, B),
        select(B, Bs0, Bs),
        pieces([B|As], [_]),
        pieces([A|Bs], [_])
    ->  Regions = [[B|As], [A|Bs]|Others]
    ;   Regions = Regions0
    ).

meets(Region, Cell) :- next_cell(_, Cell, Next), memberchk(Next, Region), !.
