:- module(pyrules_hashi, []).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3]).
:- use_module(library(lists), [member/2, sum_list/2]).
:- use_module(library(pyrules)).

:- kind(hashi, hashi,
        [ names([bridges, hashiwokakero]),
          link([hashi, hashikake, bridges], [cells(hex(?))]),
          rules("Join the islands with straight bridges, across or down, so that each can be \c
                 reached from every other. At most two bridges join a pair. Bridges never cross \c
                 an island or each other. A number counts the bridges of its island."),
          key("A number is an island. Bridges run along rows and columns, and pass over no \c
               island."),
          tokens([1..8, ?]), sizes(9, 3..20), options([rows, columns]), density(55),
          grades([easy, medium-(4..20), hard-(5..20)])
        ]).

hashi(Puzzle) -->
    { board(Puzzle, Tokens), written(Tokens, Islands), cell_names(Tokens, Cells),
      ( Islands = [_|_] -> true ; refuse(row(1), "there are no islands; number each one", []) ),
      findall(A-B, ( member(A-_, Islands), facing(Tokens, Cells, A, B) ), Gaps),
      findall(Cell-1, member(Cell-_, Islands), Nodes),
      findall(West-North, crossing(Gaps, West, North), Crossings)
    },
    straight_lines(Tokens, Gaps, [none, single, double], Lines),
    stands_for(none, "open water", none),
    stands_for(single, "a single bridge"/"single bridges", none),
    stands_for(double, "a double bridge"/"double bridges", none),
    foldl(island(Lines), Islands),
    foldl(apart(Lines), Crossings),
    { line_edges(Lines, Edges) },
    rule("the network", connected(Nodes, Edges)),
    drawing(( [ground(guides)], foldl(circled, Islands) )),
    solution(bridges(Lines)).

facing(Tokens, Cells, A, B) :-
    member(Way, [east, south]),
    ray(Cells, A, Way, Beyond),
    once(( member(B, Beyond), \+ at(Tokens, B, '.') )).

crossing(Gaps, cell(R, Left), cell(Top, C)) :-
    member(cell(R, Left)-cell(R, Right), Gaps),
    member(cell(Top, C)-cell(Bottom, C), Gaps),
    Left < C, C < Right, Top < R, R < Bottom.

island(_, _-(?)) --> !.
island(Lines, Cell-N) -->
    { lines_at(Lines, Cell, Xs) }, rule("the ~w at ~w"-[N, Cell], sum(Xs) #= N).

apart(Lines, cell(R, C0)-cell(R0, C)) -->
    { line_from(Lines, cell(R, C0), east, X), line_from(Lines, cell(R0, C), south, Y) },
    rule("the crossing at ~w"-[cell(R, C)], X #= 0 #\/ Y #= 0).

:- draft(hashi, draft_hashi).

draft_hashi(Request, [], derived(chart(Blank, Land, Spans), numbered(Land, Spans))) :-
    blank_board(Request.rows, Request.columns, Blank).

% Here a bridge is made of spans from cell to cell, which run straight on over water.
chart(Blank, Land, Spans) -->
    shading(Blank, Land),
    { side_by_side(Blank, Pairs), cell_entries(Land, Cells) },
    straight_lines(Blank, Pairs, [0, 1, 2], Spans),
    foldl(spaced(Land), Pairs),
    foldl(spanned(Spans), Cells, Used),
    { line_edges(Spans, Edges) },
    rule("the network", connected(Used, Edges)).

spaced(Land, A-B) --> { entries(Land, [A, B], Xs) }, rule("the gap", sum(Xs) #< 2).

spanned(Spans, Cell-X, Cell-(X + N + E #> 0)) -->
    { maplist(line_from(Spans, Cell), [north, east, south, west], [N, E, S, W]) },
    rule("the water", X #= 0 #==> N #= S #/\ E #= W #/\ (N #= 0 #\/ E #= 0)).

numbered(Land, Spans, _, [board(Tokens)]) :-
    findall(Cell-N, ( at(Land, Cell, 1), lines_at(Spans, Cell, Xs), sum_list(Xs, N), N > 0 ), Sums),
    blanked(Land, Blank),
    board_of(Blank, Sums, Tokens).
