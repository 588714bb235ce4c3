:- module(pyrules_graph_basis, [basis_slots//1]).
:- use_module(library(apply), [foldl/4]).
:- use_module('../../constraints/graphs', [adjacency/3, forest_path/4]).
:- use_module(conditions).
:- use_module(nets).
:- use_module(sets, [fold_set//2]).
:- set_prolog_flag(optimise, true).

/** <module> The slots that a deduction about a graph rests on

A *basis* names them in short, since only an explanation needs them. It is a list of:

  - a condition, or node(Net, Node);
  - links(Net, From, To): the links between two sets that are on;
  - within(Net, Set): its nodes, and the links among them that are on;
  - around(Net, Set): what is off, of the links that leave it and the nodes beyond;
  - gaps(Net, Set): the links within it that are off;
  - way(Net, Forest, I, J): the links of Forest that lead from I to J.
*/

%!  basis_slots(+Basis:list)// is det.

basis_slots(Basis) --> foldl(slots, Basis).

slots(node(Net, Node)) --> !, node_slots(Net, Node).
slots(links(Net, From, To)) --> !, fold_set(each_link(Net, link_into(on, To)), From).
slots(within(Net, Set)) --> !, fold_set(node_slots(Net), Set), slots(links(Net, Set, Set)).
slots(around(Net, Set)) --> !, fold_set(each_link(Net, wall(Net, Set)), Set).
slots(gaps(Net, Set)) --> !, fold_set(each_link(Net, link_into(off, Set)), Set).
slots(way(Net, Forest, I, J)) --> !,
    { net_count(Net, Count), adjacency(Count, Forest, Around), forest_path(Around, I, J, Way) },
    foldl(condition_slots, Way).
slots(Condition) --> condition_slots(Condition).

node_slots(Net, Node) --> { node_condition(Net, Node, Condition) }, condition_slots(Condition).

:- meta_predicate each_link(+, 3, +, ?, ?).

each_link(Net, Goal, Node) --> { node_links(Net, Node, Links) }, foldl(Goal, Links).

link_into(State, Set, Node-Link) -->
    ( { getbit(Set, Node) =:= 1, state(Link, State) } -> condition_slots(Link) ; [] ).

wall(Net, Set, Node-Link) -->
    (   { getbit(Set, Node) =:= 1 }
    ->  []
    ;   { state(Link, off) }
    ->  condition_slots(Link)
    ;   { node_condition(Net, Node, Condition), state(Condition, off) }
    ->  condition_slots(Condition)
    ;   []
    ).
