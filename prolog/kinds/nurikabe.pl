:- module(pyrules_nurikabe, []).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(pyrules)).

:- kind(nurikabe, nurikabe,
        [ names(['islands-in-the-stream']),
          link([nurikabe], [cells(hex(?))]),
          rules("Shade some empty cells to make one sea, connected through their sides, in which \c
                 no 2x2 block is wholly shaded. The unshaded cells form islands, which never \c
                 share a side. Each island has exactly one number, and that many cells."),
          tokens([1..sup, ?]), sizes(7, 4..12), options([rows, columns]), density(55),
          grades([easy, medium, hard, expert-(7..12)])
        ]).

nurikabe(Puzzle) -->
    { board(Puzzle, Tokens), written(Tokens, Numbers), maplist(seed, Numbers, Seeds) },
    sea(Tokens, Rows),
    { area(Rows, 0, Land, Shores) },
    rule("the islands", islands(Land, Shores, Seeds)),
    solution(shaded(Rows)).

seed(Cell-Token, Cell-Size) :- ( integer(Token) -> Size = Token ; Size = any ).

sea(Tokens, Rows) -->
    shading(Tokens, Rows),
    no_pools(Rows, 1),
    one_area("the sea", Rows, 1).

:- draft(nurikabe, draft_nurikabe).

draft_nurikabe(Request, [], derived(map(Blank, Rows), numbered(Rows))) :-
    blank_board(Request.rows, Request.columns, Blank).

% Broad islands could be drawn in many ways, and those of one cell give too much away.
map(Blank, Rows) -->
    sea(Blank, Rows),
    { blocks(Rows, 2, 3, Flat), blocks(Rows, 3, 2, Tall) },
    foldl(wet, Flat),
    foldl(wet, Tall),
    { cell_entries(Rows, Cells), maplist(alone(Rows), Cells, Tests), length(Rows, Height) },
    rule("the islets", count(Tests) #=< Height // 3).

alone(Rows, Cell-X, X #= 0 #/\ sum(Xs) #= Count) :- near(Rows, beside, Cell, Xs), length(Xs, Count).

wet(_-Cells) --> rule("a shore", sum(Cells) #> 0).

numbered(Rows, Luck, [board(Tokens)]) :-
    area(Rows, 0, Land, Shores),
    parts(Land, Shores, Islands),
    sized_parts(Luck, Islands, Tokens).
