:- module(pyrules_shortcuts, [taut_paths/4, taut_verdict/4]).
:- use_module(library(apply), [foldl/4, maplist/3, maplist/4, maplist/5]).
:- use_module(library(lists), [append/2, member/2, nth1/3, numlist/3, same_length/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module(graphs, [adjacency/3, plain_graph/2]).
:- use_module(vocabulary).

/** <module> Paths that have no shortcut

A path is *taut* if no edge joins two of its nodes but its own edges, and none of its nodes
could give way to an unused one with a lower number. Taking shortcuts and giving way turn any
solution of paths/2 into a taut one. Each move needs an unused node, or leaves one. So if there
is just one taut solution, and it uses every node, there is no other solution of any sort.
Taut solutions are far fewer to search, as no path can wander.
*/

%!  taut_paths(+Paths, -Variables, -Helpers, -Constraints) is semidet.
%
%   A model of the taut solutions, with a variable for each edge, whatever its condition.
%   Fails if two edges join the same nodes.

taut_paths(Paths, Variables, Helpers, [acyclic(Edges)|Constraints]) :-
    plain_graph(Paths, paths(Count, Links, Ends)),
    Count > 0,
    findall(Pair, ( member(link(I, J, _), Links), I \== J, msort([I, J], Pair) ), Pairs),
    sort(Pairs, Set),
    same_length(Set, Links),
    maplist(free_edge, Links, Free, Edges, Variables),
    adjacency(Count, Free, Around),
    numlist(1, Count, Nodes),
    maplist(node(Around, Ends), Nodes, Helpers, Degrees),
    Row =.. [colours|Helpers],
    maplist(joins_equals(Row), Free, Joins),
    foldl(corners(Around, Row), Nodes, Corners, []),
    append([Degrees, Joins, Corners], Constraints).

free_edge(link(I, J, _), link(I, J, X), edge(I, J, X), variable(edge, X, 0, 1, [])).

% A node has the number of its path, or 0.
node(Around, Ends, Node, variable(colour, Colour, Low, High, []), Degree) :-
    arg(Node, Around, Near),
    pairs_values(Near, Xs),
    (   nth1(Path, Ends, A-B), ( Node == A ; Node == B )
    ->  Low-High = Path-Path,
        Degree = (sum(Xs) #= 1)
    ;   Low = 0,
        length(Ends, High),
        Degree = (sum(Xs) #=< 2 #/\ sum(Xs) #\= 1 #/\ (Colour #= 0 #<==> sum(Xs) #= 0))
    ).

joins_equals(Row, link(I, J, X), (X #= 0 #\/ A #= B) #/\ (X #= 1 #\/ A #\= B #\/ A #= 0)) :-
    arg(I, Row, variable(_, A, _, _, _)),
    arg(J, Row, variable(_, B, _, _, _)).

% A corner is two edges of a node, whose far ends both meet a lower node too. In a dense
% graph they are too many to list, and to leave some out is safe.
corners(Around, Row, Node) -->
    { arg(Node, Around, Near),
      findall(corner(A, B, Opposite),
              ( length(Near, Count), Count =< 8,
                member(A-_, Near), member(B-_, Near), A < B,
                arg(A, Around, Beyond), member(Opposite-_, Beyond), Opposite < Node,
                edge_between(Around, B, Opposite, _)
              ),
              Corners)
    },
    foldl(corner(Around, Row, Node), Corners).

corner(Around, Row, Node, corner(A, B, Opposite)) -->
    { maplist(edge_between(Around), [Node, Node, A], [A, B, Opposite], [X, Y, Z]),
      edge_between(Around, B, Opposite, W),
      arg(Opposite, Row, variable(_, Colour, _, _, _))
    },
    [X + Y #< 2 #\/ Colour #\= 0, X + Y + Z #< 3, X + Y + W #< 3].

edge_between(Around, I, J, X) :- arg(I, Around, Near), memberchk(J-X, Near).

%!  taut_verdict(+Paths, +Values, -Covers:boolean, -Formulas) is det.
%
%   Formulas say that Paths has the solution with those Values for its edges. Covers tells
%   whether that uses every node.

taut_verdict(Paths, Values, Covers, Formulas) :-
    plain_graph(Paths, paths(Count, Links, Ends)),
    maplist(as_drawn, Links, Values, Formulas),
    foldl(plus, Values, 0, Drawn),
    length(Ends, Parts),
    ( Drawn + Parts =:= Count -> Covers = true ; Covers = false ).

as_drawn(link(_, _, Formula), 1, Formula) :- !.
as_drawn(link(_, _, Formula), 0, #\ Formula).
