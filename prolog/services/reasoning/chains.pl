:- module(pyrules_chains, [chain/7]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, last/2, member/2, reverse/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys/2]).
:- use_module(library(rbtrees), [ord_list_to_rbtree/2, rb_lookup/3]).
:- use_module('../../engine/stepping', [mask_bit/2]).
:- use_module(desk, [mask_at/3]).
:- use_module(houses).
:- set_prolog_flag(optimise, true).

/** <module> Colouring and chains

A *node* is a value at a place. Of two nodes with a *strong* link at least one holds: they are the
last two values of a place, or the last two places of a value in a full house. Of two *rivals* at
most one holds. A chain takes strong links and rivals in turn, so one of its ends holds, and a
rival of both ends cannot. Colouring is a chain on one value whose rivals are strong links too.

Node Bit * Count + Place - 1 is a bit of a set, so that all the rivals of a node are one mask.
*/

%!  chain(+Desk, +Houses, +Sort, +Most, -Why, -Basis:list, -Removals:list(pair)) is semidet.
%
%   As simple_pattern/5, for the shortest `colouring` or `chain` with at most Most strong links.

chain(Desk, Houses, Sort, Most, Why, Basis, Removals) :-
    web(Desk, Houses, Sort, Count, Starts, Web),
    foldl(shorter(Web), Starts, Most-none, _-found(Backwards, Lost)),
    reverse(Backwards, Steps),
    foldl(link_ends(Count), Steps, Nodes, []),
    findall(Place-Value, ( mask_bit(Lost, Node), node(Count, Node, Place-Value) ), Removals),
    findall(Label, member(link(_, house(Label, _), _), Steps), Strong),
    findall(Place, ( member(link(_, house(_, Open), _), Steps), member(Place, Open) ), Wide),
    maplist(pairs_keys, [Nodes, Removals], [Places, Losers]),
    append(Places, Wide, Basis),
    Places = [First|_],
    last(Places, Last),
    findall(Label, ( append(_, [A, B|_], Places), once(seeing(Houses, A, B, Label)) ), Weak),
    bonds(Houses, Losers, [First, Last], Final),
    foldl(append, [Strong, Weak, Final], [], All),
    sort(All, Labels),
    Why =.. [Sort, Nodes, Labels].

link_ends(Count, link(From, _, To)) --> { node(Count, From, A), node(Count, To, B) }, [A, B].

node(Count, Node, Place-Value) :- Place is Node mod Count + 1, Value is 1 << (Node // Count).

% The web has for each end of a strong link: its links, its rivals, and those to go on by.
web(Desk, Houses, Sort, Count, Starts, Web) :-
    findall(Place, mask_at(Desk, Place, _), Places),
    length(Places, Count),
    findall(From-link(From, Bond, To), strong(Desk, Houses, Sort, Count, From, Bond, To), All),
    sort(All, Sorted),
    group_pairs_by_key(Sorted, ByNode),
    pairs_keys(ByNode, Starts),
    foldl(add_node, Starts, 0, Linked),
    maplist(entry(Desk, Houses, Sort, Count, Linked), ByNode, Entries),
    ord_list_to_rbtree(Entries, Web).

strong(Desk, Houses, _, Count, From, house(Label, Open), To) :-
    member(house(Label, Open, Values, true), Houses),
    mask_bit(Values, Bit),
    Value is 1 << Bit,
    homes(Desk, Open, Value, [A, B]),
    member(P-Q, [A-B, B-A]),
    From is Bit * Count + P - 1,
    To is Bit * Count + Q - 1.
strong(Desk, _, chain, Count, From, place, To) :-
    mask_at(Desk, Place, Mask),
    popcount(Mask) =:= 2,
    member(X-Y, [lsb(Mask)-msb(Mask), msb(Mask)-lsb(Mask)]),
    From is X * Count + Place - 1,
    To is Y * Count + Place - 1.

add_node(Node, Set0, Set) :- Set is Set0 \/ (1 << Node).

entry(Desk, Houses, Sort, Count, Linked, Node-Links, Node-node(Links, Rivals, Onward)) :-
    node(Count, Node, Own),
    findall(Rival, rival(Desk, Houses, Count, Own, Rival), Nodes),
    foldl(add_node, Nodes, 0, Rivals),
    (   Sort == chain
    ->  Onward is Rivals /\ Linked
    ;   maplist(arg(3), Links, Ends),
        foldl(add_node, Ends, 0, Onward)
    ).

rival(Desk, Houses, Count, Place-Value, Node) :-
    (   seeing(Houses, Place, Other, _),
        mask_at(Desk, Other, Mask),
        Mask /\ Value =\= 0,
        Node is lsb(Value) * Count + Other - 1
    ;   mask_at(Desk, Place, Mask),
        Others is Mask xor Value,
        mask_bit(Others, Bit),
        Node is Bit * Count + Place - 1
    ).

% Breadth first from Start, as long as a chain would be shorter than the best so far.
shorter(Web, Start, Most-Best0, Best) :-
    rb_lookup(Start, node(Links, Rivals, _), Web),
    findall([Link], member(Link, Links), Paths),
    Seen is 1 << Start,
    (   widen(Paths, 1, Most, Web, Rivals, Seen, Length, Found)
    ->  Fewer is Length - 1, Best = Fewer-Found
    ;   Best = Most-Best0
    ).

widen(Paths, Depth, Most, Web, Rivals, Seen0, Length, Found) :-
    Depth =< Most,
    Paths \== [],
    (   member(Path, Paths),
        Path = [link(_, _, End)|_],
        rb_lookup(End, node(_, Theirs, _), Web),
        Lost is Rivals /\ Theirs,
        Lost =\= 0
    ->  Length = Depth, Found = found(Path, Lost)
    ;   foldl(extend(Web), Paths, Longer-Seen0, []-Seen),
        Next is Depth + 1,
        widen(Longer, Next, Most, Web, Rivals, Seen, Length, Found)
    ).

extend(Web, Path, Longer-Seen0, Tail-Seen) :-
    Path = [link(_, _, End)|_],
    rb_lookup(End, node(_, _, Onward), Web),
    New is Onward /\ \Seen0,
    Seen is Seen0 \/ New,
    findall(Link,
            ( mask_bit(New, Node), rb_lookup(Node, node(Own, _, _), Web), member(Link, Own) ),
            Links),
    foldl(longer(Path), Links, Longer, Tail).

longer(Path, Link) --> [[Link|Path]].
