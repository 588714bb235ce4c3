:- module(pyrules_graph_nets,
          [ new_net/3, net_count/2, net_links/2, net_conditions/2, node_condition/3,
            node_links/3, all_nodes/2, node_sets/3, neighbours/3, links_into/4,
            demand_nodes//3, demand_links//4
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/3]).
:- if(use_module(library(record), [])).
:- endif.
:- use_module('../../constraints/graphs', [adjacency/3]).
:- use_module(conditions, [state/2]).
:- use_module(sets, [fold_set//2]).
:- set_prolog_flag(optimise, true).

/** <module> A graph of conditions, and what is known of it now

A *net* has a condition for each node, and a link(I, J, Condition) for each link.
Sets of nodes and tables of neighbours are as in sets.pl.
*/

%!  net_count(+Net, -Nodes:integer) is det.
%!  net_links(+Net, -Links:list) is det.

% The links that are always on are `fixed`, as neighbours; the others are `loose`.
:- record(net(count, nodes, links, around, fixed, loose)).

%!  new_net(+Conditions:list, +Links:list, -Net) is det.

new_net(Conditions, Links, Net) :-
    length(Conditions, Count),
    compound_name_arguments(Nodes, nodes, Conditions),
    adjacency(Count, Links, Around),
    partition(subsumes_term(link(_, _, true)), Links, Always, Loose),
    findall(0, between(1, Count, _), Empty),
    compound_name_arguments(Fixed, neighbours, Empty),
    maplist(add_fixed(Fixed), Always),
    make_net([count(Count), nodes(Nodes), links(Links), around(Around), fixed(Fixed), loose(Loose)],
             Net).

add_fixed(Table, link(I, J, _)) :- add_link(Table, I, J).

add_link(Table, I, J) :-
    arg(I, Table, OfI0), OfI is OfI0 \/ (1 << J), setarg(I, Table, OfI),
    arg(J, Table, OfJ0), OfJ is OfJ0 \/ (1 << I), setarg(J, Table, OfJ).

%!  net_conditions(+Net, -Conditions:list) is det.
%
%   Those of its nodes, and of its links.

net_conditions(Net, Conditions) :-
    net_nodes(Net, Nodes),
    net_links(Net, Links),
    compound_name_arguments(Nodes, _, OfNodes),
    maplist(arg(3), Links, OfLinks),
    append(OfNodes, OfLinks, Conditions).

%!  node_condition(+Net, +Node, -Condition) is det.
%!  node_links(+Net, +Node, -Links:list(pair)) is det.
%
%   Links has Neighbour-Condition for each link at Node.

node_condition(Net, Node, Condition) :- net_nodes(Net, Nodes), arg(Node, Nodes, Condition).

node_links(Net, Node, Links) :- net_around(Net, Around), arg(Node, Around, Links).

%!  all_nodes(+Net, -All:set) is det.

all_nodes(Net, All) :- net_count(Net, Count), All is (2 << Count) - 2.

%!  node_sets(+Net, -In:set, -May:set) is det.
%
%   The nodes that are on, and those that are not off.

node_sets(Net, In, May) :-
    net_nodes(Net, Nodes),
    net_count(Net, Count),
    node_sets(Count, Nodes, 0, 0, In, Open),
    May is In \/ Open.

node_sets(0, _, In, Open, In, Open) :- !.
node_sets(Node, Nodes, In0, Open0, In, Open) :-
    arg(Node, Nodes, Condition),
    state(Condition, State),
    Next is Node - 1,
    (   State == off
    ->  node_sets(Next, Nodes, In0, Open0, In, Open)
    ;   State == on
    ->  In1 is In0 \/ (1 << Node),
        node_sets(Next, Nodes, In1, Open0, In, Open)
    ;   Open1 is Open0 \/ (1 << Node),
        node_sets(Next, Nodes, In0, Open1, In, Open)
    ).

%!  neighbours(+Net, +Which, -Neighbours) is det.
%
%   By the links that are on, if Which is `held`; by those that are not off, if
%   `possible`; and by any, if `all`.

neighbours(Net, Which, Table) :-
    net_fixed(Net, Fixed),
    net_loose(Net, Loose),
    (   Loose == []
    ->  Table = Fixed
    ;   duplicate_term(Fixed, Table),
        add_links(Loose, Which, Table)
    ).

add_links([], _, _).
add_links([link(I, J, Condition)|Links], Which, Table) :-
    ( is_among(Which, Condition) -> add_link(Table, I, J) ; true ),
    add_links(Links, Which, Table).

is_among(held, Condition) :- state(Condition, on).
is_among(possible, Condition) :- state(Condition, State), State \== off.
is_among(all, _).

%!  links_into(+Net, +Node, +Set, -Conditions:list) is det.
%
%   Those of the links from Node into Set that are not off.

links_into(Net, Node, Set, Conditions) :-
    node_links(Net, Node, Links),
    foldl(link_into(Set), Links, Conditions, []).

link_into(Set, Node-Condition) -->
    ( { getbit(Set, Node) =:= 1, \+ state(Condition, off) } -> [Condition] ; [] ).

%!  demand_nodes(+Net, +State, +Set)// is det.
%!  demand_links(+Net, +State, +From:set, +To:set)// is det.
%
%   Demand State of the nodes of Set, or of the links between two sets, that are open.

demand_nodes(Net, State, Set) --> fold_set(demand_node(Net, State), Set).

demand_node(Net, State, Node) -->
    { node_condition(Net, Node, Condition) },
    if_open(State, Condition).

demand_links(Net, State, From, To) --> fold_set(demand_links_at(Net, State, To), From).

demand_links_at(Net, State, To, Node) -->
    { links_into(Net, Node, To, Conditions) },
    foldl(if_open(State), Conditions).

if_open(State, Condition) --> ( { state(Condition, open) } -> [State-Condition] ; [] ).
