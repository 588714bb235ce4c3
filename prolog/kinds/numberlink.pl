:- module(pyrules_numberlink, []).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/4]).
:- use_module(library(lists), [append/2, member/2, nth1/3, sum_list/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, transpose_pairs/2]).
:- use_module(library(pyrules)).

:- kind(numberlink, numberlink,
        [ names([arukone, flow]),
          link([arukone, numlin-"its lines need not use every cell"], [cells(hex(?))]),
          rules("Join each pair of equal numbers with a line from cell to cell, across and down. \c
                 Lines never branch, cross or share a cell, and together they use every white \c
                 cell."),
          key("X is no part of the board. Lines join the middles of cells along rows and \c
               columns."),
          tokens([1..sup, 'X']), sizes(7, 4..10), options([rows, columns]), density(90),
          grades([easy, medium-(6..10), hard-(7..10)])
        ]).

numberlink(Puzzle) -->
    { board(Puzzle, Tokens), findall(N-Cell, ( at(Tokens, Cell, N), integer(N) ), Numbers),
      keysort(Numbers, Sorted), group_pairs_by_key(Sorted, Groups)
    },
    foldl(pair, Groups, Ends),
    cell_lines(Tokens, Lines),
    all_visited(Tokens, Lines),
    { line_edges(Lines, Edges) },
    rule("the lines", paths(Edges, Ends)),
    { transpose_pairs(Numbers, Sited) },
    drawing(foldl(circled, Sited)),
    solution(strokes(Lines)).

pair(_-[A, B], A-B) --> !.
pair(N-[A], A-A) --> !, problem(A, "this ~w has no partner; write a second one", [N]).
pair(N-[A, B, C|_], A-B) --> problem(C, "this is a third ~w; each number stands twice", [N]).

:- draft(numberlink, draft_numberlink).

draft_numberlink(Request, [], derived(threads(Blank, Lines), numbered(Blank, Lines))) :-
    blank_board(Request.rows, Request.columns, Blank).

% No line doubles back, or joins two cells alone.
threads(Blank, Lines) -->
    cell_lines(Blank, Lines),
    { line_edges(Lines, Edges), cell_names(Blank, Names), append(Names, Cells),
      blocks(Names, 2, 2, Blocks)
    },
    foldl(threaded(Lines), Cells),
    foldl(no_hairpin(Lines), Blocks),
    foldl(goes_on(Lines), Edges),
    rule("the lines", acyclic(Edges)).

threaded(Lines, Cell) --> { lines_at(Lines, Cell, Xs) }, rule(cell, sum(Xs) #> 0 #/\ sum(Xs) #< 3).

no_hairpin(Lines, _-[A, B, C, _]) -->
    { maplist(line_from(Lines), [A, A, B, C], [east, south, south, east], Xs) },
    rule(turn, sum(Xs) #< 3).

goes_on(Lines, edge(A, B, X)) -->
    { lines_at(Lines, A, As), lines_at(Lines, B, Bs) }, rule(line, sum(As) + sum(Bs) #> 2 * X).

numbered(Blank, Lines, _, [board(Tokens)]) :-
    findall(Cell-1, at(Blank, Cell, _), Cells),
    line_edges(Lines, Edges),
    parts(Cells, Edges, Threads),
    findall(End-N, ( nth1(N, Threads, Own), member(End, Own), lines_at(Lines, End, Xs),
                     sum_list(Xs, 1)
                   ), Ends),
    board_of(Blank, Ends, Tokens).
