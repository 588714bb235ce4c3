:- module(pyrules_yajilin, []).
:- encoding(utf8).
:- use_module(library(apply), [foldl/4, foldl/5, include/3, maplist/3]).
:- use_module(library(pyrules)).

:- kind(yajilin, yajilin,
        [ names([yajirin, 'arrow-ring']),
          link([yajilin, yajirin], [flag(b), cells(arrows)]),
          rules("Shade some empty cells, no two of which share a side. Draw one loop, across and \c
                 down, that visits each of the other empty cells exactly once. A clue is neither \c
                 shaded nor on the loop, and counts the shaded cells from its arrow to the edge."),
          key("2W counts towards the left, and N, E and S are up, right and down, as far as the \c
               edge. Such a cell, or an X, is neither shaded nor on the loop, which joins the \c
               middles of cells along rows and columns and never crosses itself."),
          tokens([form(arrow, 'a number and a way, such as 2W'), 'X', ?]), sizes(7, 5..10),
          options([rows, columns]), density(45),
          grades([hard])
        ]).

arrow(arrow(N, Way)) --> numeral(N), { way(Way, Letter, Arrow) }, ( [Letter] ; [Arrow] ).

way(north, 0'N, 0'↑).
way(east,  0'E, 0'→).
way(south, 0'S, 0'↓).
way(west,  0'W, 0'←).

yajilin(Puzzle) -->
    { board(Puzzle, Tokens), walled(Tokens, Walls),
      findall(Cell-arrow(N, Way), at(Tokens, Cell, arrow(N, Way)), Arrows)
    },
    shading(Tokens, Rows),
    cell_lines(Walls, Lines),
    { cell_entries(Rows, Cells) },
    foldl(used(Lines), Cells),
    kept_apart("shaded cells", beside, Rows),
    one_loop(Lines),
    foldl(counted(Rows), Arrows),
    drawing(foldl(pointer, Arrows)),
    solution(strokes(Lines, Rows)).

used(_, _-X) --> { nonvar(X) }, !.
used(Lines, Cell-X) -->
    { lines_at(Lines, Cell, Xs) },
    rule("the need of ~w to be shaded or on the loop"-[Cell], sum(Xs) + 2 * X #= 2).

counted(Rows, Cell-arrow(N, Way)) -->
    { ray(Rows, Cell, Way, Xs) }, rule("the ~w at ~w"-[N, Cell], sum(Xs) #= N).

pointer(cell(R, C)-arrow(N, Way)) -->
    { way(Way, _, Arrow), format(atom(Text), "~w~c", [N, Arrow]) },
    [shade(R, C), text(cell(R, C), Text, [size(0.46)])].

:- draft(yajilin, draft_yajilin).

draft_yajilin(Request, [], derived(tour(Blank, Rows), arrowed(Rows))) :-
    blank_board(Request.rows, Request.columns, Blank).

% A cell is 0 on the loop, 1 if it is shaded, and 2 if it has a clue.
tour(Blank, Rows) -->
    cells(Blank, 0..2, Rows),
    cell_lines(Blank, Lines),
    one_loop(Lines),
    { cell_entries(Rows, Cells), length(Cells, Size) },
    foldl(role(Rows, Lines), Cells, Clues),
    rule("the clues", count(Clues) #=< Size // 7).

role(Rows, Lines, Cell-X, X #= 2) -->
    { lines_at(Lines, Cell, Xs), near(Rows, beside, Cell, Ys), maplist(is_shaded, Ys, Tests) },
    rule("a cell", (X #= 0 #<==> sum(Xs) #> 0) #/\ (X #= 1 #==> count(Tests) #= 0)).

is_shaded(X, X #= 1).

arrowed(Rows, Luck, [board(Tokens)]) :-
    findall(Cell-Arrow, ( at(Rows, Cell, 2), aimed(Rows, Luck, Cell, Arrow) ), Arrows),
    blanked(Rows, Blank),
    board_of(Blank, Arrows, Tokens).

aimed(Rows, Luck, Cell, Arrow) :-
    findall(arrow(N, Way),
            ( ray(Rows, Cell, Way, [X, Y|Xs]), include(==(1), [X, Y|Xs], Shaded), length(Shaded, N),
              between(0, N, _)
            ),
            Arrows),
    lucky_pick(Luck, Cell, Arrows, Arrow).
