:- module(pyrules_graph_regions, [regions/6]).
:- use_module(library(apply), [foldl/4, include/3, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys/2]).
:- if(use_module(library(record), [])).
:- endif.
:- autoload(library(terms), [mapargs/3]).
:- use_module('../slots', [bits_mask/2, mask_bit/2, slot_mask/2]).
:- use_module(nets).
:- use_module(sets).
:- set_prolog_flag(optimise, true).

/** <module> Deductions about regions, whose nodes know their size

*Sizes* are a mask in which bit N stands for size N. A *region* is region(Set, Sizes,
Exits): nodes that hang together by links that are on; the sizes that all of them
allow and that it has not outgrown; and the nodes that it could take in next.

A *map* has each node's size as it was `stated`, a slot or an integer; the `sizes`
that are left for each; and the table of `possible` neighbours.
*/

:- record(map(net, stated, base, sizes, possible)).

%!  regions(+Net, +Stated:compound, +Base, -Reason, -Demands, -Basis) is nondet.
%
%   See deductions.pl.

regions(Net, Stated, Base, Reason, Demands, Basis) :-
    all_nodes(Net, All),
    mapargs(sizes_left(Base, All), Stated, Sizes),
    neighbours(Net, held, Held),
    neighbours(Net, possible, Possible),
    make_map([net(Net), stated(Stated), base(Base), sizes(Sizes), possible(Possible)], Map),
    components(Held, All, Sets),
    maplist(region(Sizes, Possible), Sets, Regions),
    (   member(Region, Regions), fault(Region, Map, Reason, Basis)
    ->  Demands = impossible
    ;   member(Step, [complete, one_way, one_size]),
        member(Region, Regions),
        alone(Step, Region, Map, Reason, Demands, Basis)
    ;   joining(Regions, Map, Reason, Demands, Basis)
    ;   room(Regions, Map, Reason, Demands, Basis)
    ).

% No region is larger than the graph, so the set of All nodes is that of all sizes too.
sizes_left(Base, All, Stated, Sizes) :-
    (   integer(Stated)
    ->  Sizes is All /\ (1 << max(0, min(Stated, msb(All) + 1)))
    ;   slot_mask(Stated, Mask),
        Sizes is All /\ (Mask << max(-4096, min(Base, msb(All) + 1)))
    ).

region(Sizes, Possible, Set, region(Set, Shared, Exits)) :-
    Enough is -1 << popcount(Set),
    fold_set(allowed_at(Sizes), Set, Enough, Shared),
    beside(Possible, Set, Near),
    Exits is Near /\ \Set.

allowed_at(Sizes, Node, Shared0, Shared) :- arg(Node, Sizes, Own), Shared is Shared0 /\ Own.

fault(region(Set, 0, _), Map, misfit-[Node], Basis) :-
    Node is lsb(Set),
    phrase(whole(Map, Set), Basis).
fault(region(Set, Sizes, 0), Map, no_room-[Node, size(Least)], [around(Net, Set)|Basis]) :-
    Least is lsb(Sizes),
    Least > popcount(Set),
    Node is lsb(Set),
    map_net(Map, Net),
    phrase(whole(Map, Set), Basis).

alone(complete, region(Set, Sizes, Exits), Map, complete-[Node, size(Size)], Demands, Basis) :-
    Exits =\= 0,
    Size is popcount(Set),
    msb(Sizes) =:= Size,
    Node is lsb(Set),
    map_net(Map, Net),
    phrase(demand_links(Net, off, Set, Exits), Demands),
    phrase(whole(Map, Set), Basis).
alone(one_way, region(Set, Sizes, Exits), Map, one_way-[Node], Demands, [around(Net, Set)|Basis]) :-
    popcount(Exits) =:= 1,
    lsb(Sizes) > popcount(Set),
    Node is lsb(Set),
    Exit is lsb(Exits),
    map_net(Map, Net),
    ( links_into(Net, Exit, Set, [Link]) -> Links = [on-Link] ; Links = [] ),
    phrase(sized(Map, Sizes, Exits), Demands, Links),
    phrase(whole(Map, Set), Basis).
alone(one_size, region(Set, Sizes, _), Map, one_size-[Node], Demands, Basis) :-
    popcount(Set) > 1,
    Node is lsb(Set),
    phrase(sized(Map, Sizes, Set), Demands),
    phrase(whole(Map, Set), Basis).

% Two regions that allow no size together; and a node that would join several by taking theirs.
joining(Regions, Map, Reason, Demands, Basis) :-
    include(is_bounded, Regions, Bounded),
    member(region(Set, Sizes, Exits), Bounded),
    Node is lsb(Set),
    map_net(Map, Net),
    (   member(region(Other, Its, _), Regions),
        Exits /\ Other =\= 0,
        Whole is Set \/ Other,
        (Sizes /\ Its) >> popcount(Whole) =:= 0,
        phrase(demand_links(Net, off, Set, Other), Demands),
        Next is lsb(Other /\ Exits),
        Reason = no_merging-[Node, Next]
    ;   mask_bit(Exits, Exit),
        node_links(Net, Exit, Links),
        foldl(drawn_in(Bounded, Map, Exit, Sizes), Links, 0, Whole),
        popcount(Whole) >= lsb(Sizes),
        Others is \Sizes,
        phrase(size_of(Map, Others, Exit), Demands),
        Reason = too_large-[Exit, Node]
    ),
    phrase(whole(Map, Whole), Basis).

is_bounded(region(_, Sizes, Exits)) :- Exits =\= 0, popcount(Sizes) =:= 1.

drawn_in(Regions, Map, Exit, Sizes, Node-Condition, Whole0, Whole) :-
    (   is_by_size(Map, Exit, Node, Condition),
        member(region(Set, Sizes, _), Regions),
        getbit(Set, Node) > getbit(Set, Exit)
    ->  Whole is Whole0 \/ Set
    ;   Whole = Whole0
    ).

% The link between I and J is on whenever their sizes are the same.
is_by_size(Map, I, J, same(X, Y)) :-
    map_stated(Map, Stated),
    arg(I, Stated, A),
    arg(J, Stated, B),
    ( same_term(X, A), same_term(Y, B) ; same_term(X, B), same_term(Y, A) ),
    !.

% A region lies within one space of nodes that allow its size.
room(Regions, Map, Reason, Demands, Basis) :-
    map_sizes(Map, Sizes),
    findall(Own-Node, arg(Node, Sizes, Own), Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Alike),
    map_net(Map, Net),
    all_nodes(Net, All),
    foldl(refine, Alike, [All-0], Classes),
    (   member(Region, Regions),
        is_bounded(Region),
        bottleneck(Region, Classes, Map, Space, Reason, Demands),
        Spaces = [Space]
    ;   pockets(Classes, Map, Spaces, Reason, Demands)
    ),
    foldl(walls(Map), Spaces, Basis, []).

walls(Map, Space) -->
    { map_net(Map, Net), map_possible(Map, Possible), beside(Possible, Space, Near),
      Seen is Space \/ Near
    },
    [around(Net, Space)],
    fold_set(size_basis(Map), Seen).

% A class is Sizes-Set: sizes that just the same nodes allow.
refine(Own-Nodes, Classes0, Classes) :-
    bits_mask(Nodes, Set),
    foldl(split(Own, Set), Classes0, Classes, []).

split(Own, Set, Sizes-Nodes) -->
    { Allowed is Sizes /\ Own, Rest is Sizes xor Allowed, More is Nodes \/ Set },
    ( { Allowed =:= 0 } -> [] ; [Allowed-More] ),
    ( { Rest =:= 0 } -> [] ; [Rest-Nodes] ).

% Space is all that the region could take in, were it not for one of its exits.
bottleneck(region(Set, Sizes, Exits), Classes, Map, Space, Reason, Demands) :-
    Size is lsb(Sizes),
    popcount(Set) < Size,
    once(( member(Class-Nodes, Classes), Class /\ Sizes =\= 0 )),
    map_possible(Map, Possible),
    Node is lsb(Set),
    (   confined(Possible, Nodes, Set, Size, Space)
    ->  Reason = no_room-[Node, size(Size)], Demands = impossible
    ;   Ways is Exits /\ Nodes,
        mask_bit(Ways, Exit),
        Without is Nodes xor (1 << Exit),
        confined(Possible, Without, Set, Size, Space),
        phrase(size_of(Map, Sizes, Exit), Demands),
        Reason = needs-[Node, size(Size), Exit]
    ).

% A pocket is Space-Sizes, too small for those sizes. Those that overlap are seen at once.
pockets(Classes, Map, Spaces, Reason, Demands) :-
    map_possible(Map, Possible),
    map_sizes(Map, Sizes),
    findall(Pocket, pocket(Classes, Possible, Pocket), Pockets),
    (   member(Space-Excess, Pockets),
        mask_bit(Space, Node), arg(Node, Sizes, Own), Own /\ \Excess =:= 0
    ->  Least is lsb(Own),
        Reason = no_room-[Node, size(Least)], Demands = impossible, Spaces = [Space]
    ;   Pockets = [First-_|_],
        include(overlaps(First), Pockets, Met),
        foldl(cramped(Map), Met, Demands, []),
        pairs_keys(Met, Spaces),
        foldl(add_pocket, Met, 0-0, Area-Lost),
        ( popcount(Lost) =:= 1 -> Kind = too_small ; Kind = far_too_small ),
        Least is lsb(Lost),
        Reason = Kind-[area(Area), size(Least)]
    ).

pocket(Classes, Possible, Space-Excess) :-
    member(Class-Nodes, Classes),
    components(Possible, Nodes, Spaces),
    member(Space, Spaces),
    Excess is Class /\ (-2 << popcount(Space)),
    Excess =\= 0.

overlaps(Set, Space-_) :- Set /\ Space =\= 0.

cramped(Map, Space-Excess) --> { Fitting is \Excess }, sized(Map, Fitting, Space).

add_pocket(Space-Excess, Area0-Lost0, Area-Lost) :- Area is Area0 \/ Space, Lost is Lost0 \/ Excess.

sized(Map, Sizes, Set) --> fold_set(size_of(Map, Sizes), Set).

size_of(Map, Sizes, Node) -->
    { map_stated(Map, Stated), arg(Node, Stated, Size) },
    (   { integer(Size) }
    ->  []
    ;   { map_net(Map, Net), map_base(Map, Base), all_nodes(Net, All),
          Mask is (Sizes /\ All) >> Base
        },
        [on-test(Size, Mask)]
    ).

whole(Map, Set) --> { map_net(Map, Net) }, [within(Net, Set)], fold_set(size_basis(Map), Set).

size_basis(Map, Node) -->
    { map_stated(Map, Stated), arg(Node, Stated, Size) },
    ( { integer(Size) } -> [] ; [test(Size, -1)] ).
