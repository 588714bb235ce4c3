:- module(pyrules_shikaku, []).
:- use_module(library(apply), [foldl/4, maplist/3, maplist/4]).
:- use_module(library(lists), [append/2]).
:- use_module(library(pyrules)).

:- kind(shikaku, shikaku,
        [ names([rectangles]),
          link([shikaku], [cells(hex(?))]),
          rules("Cut the board into rectangles. Each has one number, which is its area."),
          tokens([1..sup]), sizes(10, 3..20), options([rows, columns]), density(75)
        ]).

shikaku(Puzzle) -->
    { board(Puzzle, Tokens), written(Tokens, Numbers), maplist(claim(Tokens), Numbers, Claims) },
    owners(Tokens, Claims, Owners),
    solution(rooms(Owners)).

claim(Tokens, Cell-Area, claim(Cell, "the ~w at ~w"-[Area, Cell], one_of(Rectangles))) :-
    findall(Cells, rectangle(Tokens, Cell, Area, Cells), Rectangles).

rectangle(Tokens, cell(R0, C0), Area, Cells) :-
    board_size(Tokens, Rows, Columns),
    between(1, Rows, Height),
    divmod(Area, Height, Width, 0),
    stretch(R0, Height, Rows, Top, Bottom),
    stretch(C0, Width, Columns, Left, Right),
    \+ ( inside(Top-Bottom, Left-Right, Cell), \+ at(Tokens, Cell, '.'), Cell \== cell(R0, C0) ),
    findall(Cell, inside(Top-Bottom, Left-Right, Cell), Cells).

inside(Top-Bottom, Left-Right, cell(R, C)) :- between(Top, Bottom, R), between(Left, Right, C).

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
