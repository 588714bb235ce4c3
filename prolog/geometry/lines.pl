:- module(pyrules_lines,
          [ side_lines//2, cell_lines//2, straight_lines//4, line_edges/2, line_from/4,
            lines_at/3, lines_round/3, on_line/3, one_loop//1, all_visited//2, line_nodes/2,
            line_values/2
          ]).
:- use_module(library(apply), [convlist/3, exclude/3, foldl/4, foldl/5, maplist/3]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [member/2]).
:- use_module('../constraints/vocabulary').
:- use_module('../model/misuse', [misused/3]).
:- use_module('../model/sites', [side/3]).
:- use_module('../model/statements', [rule//2, stands_for//3, variable//3]).
:- use_module(cells, [at/3, cell_names/2, corner_names/2, side_by_side/2]).
:- set_prolog_flag(optimise, true).

/** <module> Lines to be drawn between cells, or between corners

Each possible line is a variable, named edge(A, B), which is 0 where nothing is drawn.
Lines is lines(Nodes, Most, Edges, Leaving): the rows of cells or corners; the greatest
value; edge(A, B, X) for each; and the same by Node-Way.
*/

%!  side_lines(+Tokens, -Lines)// is det.
%
%   A line may be drawn along each side of each cell.

side_lines(Tokens, Lines) -->
    { corner_names(Tokens, Nodes),
      side_by_side(Nodes, Pairs),
      maplist(ends(Nodes), Pairs, Ends)
    },
    plain_lines(Nodes, Ends, Lines).

ends(Nodes, CellA-CellB, A-B) :- at(Nodes, CellA, A), at(Nodes, CellB, B).

%!  cell_lines(+Tokens, -Lines)// is det.
%
%   A line may join each two cells that share a side, unless the token of one is `X`.

cell_lines(Tokens, Lines) -->
    { cell_names(Tokens, Nodes), side_by_side(Tokens, All),
      exclude(meets_wall(Tokens), All, Ends)
    },
    plain_lines(Nodes, Ends, Lines).

meets_wall(Tokens, A-B) :- ( at(Tokens, A, 'X') ; at(Tokens, B, 'X') ).

plain_lines(Nodes, Ends, Lines) -->
    stands_for(off, "empty", none),
    stands_for(on, "a line"/"lines", none),
    lines(Nodes, Ends, [off, on], Lines).

%!  straight_lines(+Tokens, +Ends, +Symbols, -Lines)// is det.
%
%   Lines may join each A-B of Ends, where the cell A is above B or to its left. Their
%   number is the index of one of Symbols, from 0.

straight_lines(Tokens, Ends, Symbols, Lines) -->
    { cell_names(Tokens, Nodes) },
    lines(Nodes, Ends, Symbols, Lines).

lines(Nodes, Ends, Symbols, lines(Nodes, Most, Edges, Leaving)) -->
    foldl(line(Symbols), Ends, Edges),
    { length(Symbols, Count), succ(Most, Count),
      foldl(both_ways, Edges, Keyed, []),
      list_to_assoc(Keyed, Leaving)
    }.

line(Symbols, A-B, edge(A, B, X)) --> variable(edge(A, B), X, Symbols).

both_ways(edge(A, B, X)) -->
    ( { arg(1, A, Row), arg(1, B, Row) } -> [A-east-X, B-west-X] ; [A-south-X, B-north-X] ).

%!  line_edges(+Lines, -Edges) is det.
%
%   Edges are for a graph constraint. Each holds where a line is drawn.

line_edges(lines(_, Most, Edges, _), Drawn) :-
    ( Most =:= 1 -> Drawn = Edges ; maplist(drawn, Edges, Drawn) ).

drawn(edge(A, B, X), edge(A, B, X #> 0)).

%!  line_nodes(+Lines, -Nodes) is det.
%!  line_values(+Lines, -Edges) is det.
%
%   The rows of cells or corners; and edge(A, B, X) for each line, with its variable.

line_nodes(lines(Nodes, _, _, _), Nodes).
line_values(lines(_, _, Edges, _), Edges).

%!  line_from(+Lines, +Node, +Way, -X) is det.
%
%   X leaves Node towards `north`, `east`, `south` or `west`. It is 0 if no line can.

line_from(Lines, Node, Way, X) :-
    (   leaving(Lines, Node, Way, Line)
    ->  X = Line
    ;   memberchk(Way, [north, east, south, west])
    ->  must_be_node(line_from/4, Lines, Node),
        X = 0
    ;   misused(line_from/4, Way, 'north, east, south or west')
    ).

must_be_node(Caller, Lines, Node) :-
    (   Lines = lines(Nodes, _, _, _)
    ->  Nodes = [[First|_]|_], functor(First, Sort, _),
        (   functor(Node, Sort, 2)
        ->  true
        ;   atom_concat('a ', Sort, Wanted), misused(Caller, Node, Wanted)
        )
    ;   misused(Caller, Lines, 'the lines')
    ).

leaving(lines(_, _, _, Leaving), Node, Way, X) :- get_assoc(Node-Way, Leaving, X).

%!  lines_at(+Lines, +Node, -Xs) is det.
%!  lines_round(+Lines, +Cell, -Xs) is det.
%
%   Xs are those that meet at Node; those along the sides of Cell.

lines_at(Lines, Node, Xs) :-
    must_be_node(lines_at/3, Lines, Node),
    convlist(leaving(Lines, Node), [north, west, east, south], Xs).

lines_round(Lines, Cell, Xs) :-
    ( Cell = cell(_, _) -> true ; misused(lines_round/3, Cell, 'a cell') ),
    findall(Corner-Way,
            ( member(Side-Way, [top-east, left-south, right-south, bottom-east]),
              side(Side, Cell, edge(Corner, _))
            ),
            Starts),
    maplist(line_after(Lines), Starts, Xs).

line_after(Lines, Corner-Way, X) :- line_from(Lines, Corner, Way, X).

%!  on_line(+Lines, +Node, -Formula) is det.
%
%   Formula says that a line meets Node.

on_line(Lines, Node, sum(Xs) #> 0) :-
    must_be_node(on_line/3, Lines, Node),
    lines_at(Lines, Node, Xs).

%!  one_loop(+Lines)// is det.
%!  all_visited(+Tokens, +Lines)// is det.
%
%   The rules that the lines make one loop; that one passes through each blank of Tokens.

one_loop(Lines) --> { line_edges(Lines, Edges) }, rule("the loop", loop(Edges)).

all_visited(Tokens, Lines) -->
    { findall(Cell, at(Tokens, Cell, '.'), Cells) }, foldl(visited(Lines), Cells).

visited(Lines, Cell) -->
    { lines_at(Lines, Cell, Xs) }, rule("the need to pass through ~w"-[Cell], sum(Xs) #= 2).
