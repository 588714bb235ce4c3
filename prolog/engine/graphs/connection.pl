:- module(pyrules_graph_connection, [connected/4]).
:- use_module(library(apply), [convlist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(conditions, [state/2]).
:- use_module(nets).
:- use_module(sets).
:- set_prolog_flag(optimise, true).

/** <module> Deductions about nodes that must hang together */

%!  connected(+Net, -Reason, -Demands, -Basis) is nondet.
%
%   See deductions.pl.

connected(Net, Reason, Demands, Basis) :-
    node_sets(Net, In, May),
    In =\= 0,
    Root is lsb(In),
    neighbours(Net, possible, Possible),
    lobes(Possible, May, Root, Reached, Lobes),
    Outside is May xor Reached,
    (   In /\ Outside =\= 0
    ->  Node is lsb(In /\ Outside),
        smaller_side(Possible, May, Root, Node, Near-Side),
        Reason = split-[Near], Demands = impossible,
        Basis = [node(Net, Root), node(Net, Node), around(Net, Side)]
    ;   components(Possible, Outside, Areas),
        member(Area, Areas),
        phrase(demand_nodes(Net, off, Area), Demands),
        Reason = cut_off-[area(Area)], Basis = [node(Net, Root), around(Net, Area)]
    ;   convlist(needed(Net, In, Reached), Lobes, Needed),
        keysort(Needed, SmallestFirst),
        member(_-Way, SmallestFirst),
        only_way(Way, Net, Possible, In, Reached, Reason, Demands, Basis)
    ).

% The way into a lobe is needed if a node there is in. The smaller side is the easier to see.
needed(Net, In, Reached, Gate-Lobe, Size-Way) :-
    In /\ Lobe =\= 0,
    (   getbit(In, Gate) =:= 0
    ->  Way = gate(Gate, Lobe)
    ;   links_into(Net, Gate, Lobe, [Bridge]),
        state(Bridge, open),
        Way = bridge(Bridge, Gate, Lobe)
    ),
    Size is min(popcount(Lobe), popcount(Reached xor Lobe)).

only_way(gate(Gate, Lobe), Net, Possible, In, Reached, only_way-[Near, Gate], [on-Condition],
         [node(Net, Root), node(Net, Node), around(Net, Side)]) :-
    Root is lsb(In),
    Node is lsb(In /\ Lobe),
    Within is Reached xor (1 << Gate),
    smaller_side(Possible, Within, Root, Node, Far-Side),
    arg(Gate, Possible, Beside),
    ( Beside /\ Side /\ In =:= 0 -> Near = Far ; Near is lsb(Beside /\ Side /\ In) ),
    node_condition(Net, Gate, Condition).
only_way(bridge(Bridge, Gate, Lobe), Net, Possible, In, Reached, only_link-[Near, Far],
         [on-Bridge], [node(Net, Gate), node(Net, Node), around(Net, Side)]) :-
    Node is lsb(In /\ Lobe),
    arg(Gate, Possible, Beside),
    Entry is lsb(Beside /\ Lobe),
    (   2 * popcount(Lobe) =< popcount(Reached)
    ->  Near = Entry, Far = Gate, Side = Lobe
    ;   Near = Gate, Far = Entry, Side is Reached xor Lobe
    ).
