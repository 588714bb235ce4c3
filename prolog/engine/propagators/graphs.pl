:- module(pyrules_graph_propagator, [graph/3]).
:- use_module(library(apply), [foldl/4, foldl/5, foldl/6, maplist/2, maplist/3]).
:- use_module(library(lists), [clumped/2, is_set/1, member/2, same_length/2]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module('../../constraints/ground', [holds/1]).
:- use_module('../slots').
:- set_prolog_flag(optimise, true).

/** <module> The propagator for graphs

It compares two graphs: that of the links which are sure to hold, and that of
those which still can. In place of each formula it has test(Slot, Mask), or
check(Formula, Variables, Slots, Base), which is known only once all are settled.
A *state* is 0 for false, 1 for open and 2 for true.
*/

%!  graph(+Plain, +Agenda0, -Agenda) is semidet.
%
%   Plain is as in constraints/graphs.pl, whose basics are enforced apart.

graph(connected(Ins, Links)) -->
    { both_graphs(Ins, Links, Nodes, _, Possible) },
    (   { member(node(2, _, Node), Nodes), arg(Node, Possible, Main) }
    ->  foldl(out_unless_in([Main], Possible), Nodes)
    ;   []
    ).
graph(acyclic(Count, Links)) --> forest(Count, Links, _, _).
graph(paths(Count, Links, Ends)) -->
    forest(Count, Links, Sure, Stated),
    { parts(Count, Stated, 1, Possible),
      forall(member(I-J, Ends), together(Possible, I, J)),
      findall(Part-Pair, ( member(Pair, Ends), arg(_, Pair, End), arg(End, Sure, Part) ), Met),
      sort(Met, Distinct),
      pairs_keys(Distinct, Parts),
      is_set(Parts)
    }.
graph(loop(Count, Links)) -->
    { maplist(stated_link, Links, Stated),
      parts(Count, Stated, 2, Sure),
      parts(Count, Stated, 1, Possible),
      findall(I, member(link(I, _, 2, _), Stated), Starts),
      parts_of(Starts, Possible, Reachable),
      Reachable \= [_, _|_],
      parts_of(Starts, Sure, Pieces)
    },
    (   { \+ is_forest(Count, Stated) }
    ->  { Pieces = [_] },
        foldl(deny_open, Stated)
    ;   { Pieces = [_, _|_] }
    ->  foldl(deny_closing(Sure), Stated)
    ;   []
    ).
graph(islands(Ins, Links, Seeds)) -->
    { both_graphs(Ins, Links, Nodes, Sure, Possible),
      pairs_keys(Seeds, Starts),
      parts_of(Starts, Sure, Islands),
      same_length(Islands, Seeds),
      sizes(Sure, Least),
      sizes(Possible, Most),
      forall(( member(Seed-Size, Seeds), Size \== any ),
             ( arg(Seed, Least, Low), arg(Seed, Most, High), between(Low, High, Size) )),
      parts_of(Starts, Possible, Seeded)
    },
    foldl(out_unless_in(Seeded, Possible), Nodes).
graph(regions(Sizes, Links)) -->
    { length(Sizes, Count),
      maplist(stated_link, Links, Stated),
      parts(Count, Stated, 2, Sure),
      parts(Count, Stated, 1, Possible),
      sizes(Sure, Least),
      sizes(Possible, Most),
      Least =.. [_|Lows],
      Most =.. [_|Highs]
    },
    foldl(bounded, Sizes, Lows, Highs).

state(test(slot(Mask, _, _, _, _), Wanted), State) :-
    ( Mask /\ Wanted =:= 0 -> State = 0 ; Mask /\ Wanted =:= Mask -> State = 2 ; State = 1 ).
state(check(Formula, Variables, Slots, Base), State) :-
    (   maplist(settled_value(Base), Slots, Values)
    ->  ( \+ \+ ( Variables = Values, holds(Formula) ) -> State = 2 ; State = 0 )
    ;   State = 1
    ).

stated_link(link(I, J, Test), link(I, J, State, Test)) :- state(Test, State).

both_graphs(Ins, Links, Nodes, Sure, Possible) :-
    foldl(stated_node, Ins, Nodes, 0, Count),
    compound_name_arguments(Row, nodes, Nodes),
    maplist(link_between(Row), Links, Stated),
    parts(Count, Stated, 2, Sure),
    parts(Count, Stated, 1, Possible).

stated_node(Test, node(State, Test, Node), Last, Node) :- state(Test, State), Node is Last + 1.

link_between(Row, link(I, J, Test), link(I, J, State, Test)) :-
    state(Test, Own),
    arg(I, Row, node(A, _, _)),
    arg(J, Row, node(B, _, _)),
    State is min(Own, min(A, B)).

% Parts has a mark for each node. The links in at least this State unify theirs.
parts(Count, Stated, State, Parts) :-
    compound_name_arity(Parts, parts, Count),
    maplist(join(Parts, State), Stated),
    numbervars(Parts, 0, _).

join(Parts, Least, link(I, J, State, _)) :-
    ( State >= Least -> arg(I, Parts, Mark), arg(J, Parts, Mark) ; true ).

together(Parts, I, J) :- arg(I, Parts, A), arg(J, Parts, B), A == B.

parts_of(Nodes, Parts, Set) :-
    findall(Part, ( member(Node, Nodes), arg(Node, Parts, Part) ), All),
    sort(All, Set).

sizes(Parts, Sizes) :-
    compound_name_arguments(Parts, _, Marks),
    msort(Marks, Sorted),
    clumped(Sorted, Counts),
    findall(Size, ( member(Mark, Marks), memberchk(Mark-Size, Counts) ), List),
    compound_name_arguments(Sizes, sizes, List).

forest(Count, Links, Sure, Stated) -->
    { maplist(stated_link, Links, Stated),
      is_forest(Count, Stated),
      parts(Count, Stated, 2, Sure)
    },
    foldl(deny_closing(Sure), Stated).

is_forest(Count, Stated) :-
    compound_name_arity(Parts, parts, Count),
    maplist(join_apart(Parts), Stated).

join_apart(Parts, Link) :-
    Link = link(I, J, State, _),
    \+ ( State == 2, together(Parts, I, J) ),
    join(Parts, 2, Link).

deny_closing(Sure, Link) -->
    ( { Link = link(I, J, _, _), together(Sure, I, J) } -> deny_open(Link) ; [] ).

deny_open(link(_, _, State, Test)) --> ( { State == 1 } -> deny(Test) ; [] ).

out_unless_in(Wanted, Parts, node(State, Test, Node)) -->
    (   { State == 0 ; arg(Node, Parts, Part), memberchk(Part, Wanted) }
    ->  []
    ;   { State == 1 },
        deny(Test)
    ).

deny(test(Slot, Wanted)) --> { Rest is \Wanted }, keep(Slot, Rest).
deny(check(_, _, _, _)) --> [].

bounded(Size-Base, Low, High) -->
    (   { integer(Size) }
    ->  { between(Low, High, Size) }
    ;   keep_between(Size, Base, Low, High)
    ).
