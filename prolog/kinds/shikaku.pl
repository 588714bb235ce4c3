:- module(pyrules_shikaku, []).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4, maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, nth1/3, numlist/3]).
:- use_module(library(pyrules)).

:- kind(shikaku, shikaku,
        [ names([rectangles]),
          link([shikaku], [cells(hex(?))]),
          rules("Divide the whole grid into rectangles, which may be squares. Each has exactly \c
                 one number, and that many cells."),
          tokens([1..sup]), sizes(10, 3..20), options([rows, columns]), density(75),
          grades([easy])
        ]).

shikaku(Puzzle) -->
    { board(Puzzle, Tokens), written(Tokens, Numbers), board_size(Tokens, Rows, Columns),
      maplist(numbers_mask, Tokens, Masks), Marks =.. [marks|Masks],
      maplist(claim(board(Rows, Columns, Marks)), Numbers, Claims)
    },
    owners(Tokens, Claims, Owners),
    solution(rooms(Owners)).

% Bit C is set if column C of the row has a number.
numbers_mask(Row, Mask) :-
    aggregate_all(sum(1 << C), ( nth1(C, Row, Token), Token \== '.' ), Mask).

claim(Board, Cell-Area, claim(Cell, "the ~w at ~w"-[Area, Cell], one_of(Rectangles))) :-
    findall(Cells, rectangle(Board, Cell, Area, Cells), Rectangles).

rectangle(board(Rows, Columns, Marks), cell(R0, C0), Area, Cells) :-
    Tallest is min(Rows, Area),
    between(1, Tallest, Height),
    divmod(Area, Height, Width, 0),
    stretch(R0, Height, Rows, Top, Bottom),
    numlist(Top, Bottom, Band),
    foldl(taken(Marks, cell(R0, C0)), Band, 0, Taken),
    stretch(C0, Width, Columns, Left, Right),
    Taken /\ ((2 << Right) - (1 << Left)) =:= 0,
    findall(cell(R, C), ( between(Top, Bottom, R), between(Left, Right, C) ), Cells).

taken(Marks, cell(R0, C0), R, Taken0, Taken) :-
    arg(R, Marks, Mask),
    ( R == R0 -> Taken is Taken0 \/ (Mask - (1 << C0)) ; Taken is Taken0 \/ Mask ).

stretch(Within, Length, Room, First, Last) :-
    Least is max(1, Within - Length + 1),
    Most is min(Within, Room - Length + 1),
    between(Least, Most, First),
    Last is First + Length - 1.

:- draft(shikaku, draft_shikaku).

draft_shikaku(Request, [], derived(tiling(Blank, Joins), numbered(Joins))) :-
    blank_board(Request.rows, Request.columns, Blank).

% Cells that are joined in twos round each corner, or all the way round, make rectangles.
tiling(Blank, Joins) -->
    cell_lines(Blank, Joins),
    { cell_names(Blank, Cells), blocks(Cells, 2, 2, Corners), append(Cells, All) },
    foldl(square_corner(Joins), Corners),
    foldl(not_alone(Joins), All).

square_corner(Joins, _-[A, B, C, _]) -->
    { maplist(line_from(Joins), [A, A, B, C], [east, south, south, east], [N, W, E, S]) },
    rule("a corner", N + S #> 0 #/\ W + E #> 0 #==> N + S + W + E #= 4).

not_alone(Joins, Cell) --> { lines_at(Joins, Cell, Xs) }, rule("a room", sum(Xs) #> 0).

numbered(Joins, Luck, [board(Tokens)]) :-
    findall(Cell-1, at(Luck, Cell, _), Cells),
    line_edges(Joins, Edges),
    parts(Cells, Edges, Rectangles),
    sized_parts(Luck, Rectangles, Tokens).
