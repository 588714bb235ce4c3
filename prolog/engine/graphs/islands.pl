:- module(pyrules_graph_islands, [ranged_seeds/3, islands/5]).
:- use_module(library(apply), [foldl/4, include/3, maplist/3, partition/4]).
:- use_module(library(lists), [member/2, select/3]).
:- use_module('../slots', [mask_bit/2]).
:- use_module(nets).
:- use_module(sets).
:- set_prolog_flag(optimise, true).

/** <module> Deductions about islands

A *part* is part(Set, Shore, Exits, Seeds): nodes that are in and hang together; the
open nodes that would join it if they were in; all that it could take in next; and the
seeds that it has. With a seed it is an *island*, and otherwise a *stray*.
*/

%!  ranged_seeds(+Net, +Sized:list(pair), -Seeds) is det.
%
%   Seeds has seed(Node, Size, Range) for each Node-Size. Its island lies within Range.

ranged_seeds(Net, Sized, Seeds) :-
    neighbours(Net, all, Table),
    maplist(ranged_seed(Table), Sized, Seeds).

ranged_seed(Table, Node-Size, seed(Node, Size, Range)) :-
    Start is 1 << Node,
    grown(Table, -1, Start, Size, Range).

% Reach is all that Set can take in, through Within, on its way to Size.
grown(Table, Within, Set, Size, Reach) :-
    (   Size == any
    ->  flood(Table, Within, Set, Reach)
    ;   Steps is max(0, Size - popcount(Set)),
        spread(Table, Within, Set, Steps, Reach)
    ).

%!  islands(+Net, +Seeds, -Reason, -Demands, -Basis) is nondet.
%
%   See deductions.pl.

islands(Net, Seeds, Reason, Demands, Basis) :-
    node_sets(Net, In, May),
    foldl(add_seed, Seeds, 0, Sown),
    (   Sown /\ \May =\= 0
    ->  Node is lsb(Sown /\ \May),
        Reason = seed_lost-[Node], Demands = impossible, Basis = [node(Net, Node)]
    ;   Sown /\ \In =\= 0
    ->  phrase(demand_nodes(Net, on, Sown), Demands),
        Reason = seeds-[], Basis = []
    ;   neighbours(Net, held, Held),
        neighbours(Net, possible, Possible),
        components(Held, In, Sets),
        maplist(part(Held, Possible, May, Seeds), Sets, Parts),
        partition(is_stray, Parts, Strays, Islands),
        (   member(Part, Parts), fault(Part, Net, Reason, Basis)
        ->  Demands = impossible
        ;   coast(Islands, Strays, Net, In, Reason, Demands, Basis)
        ;   member(Part, Parts), growth(Part, Net, Reason, Demands, Basis)
        ;   reach(Islands, Net, Possible, In, May, Reason, Demands, Basis)
        )
    ).

add_seed(seed(Node, _, _), Set0, Set) :- Set is Set0 \/ (1 << Node).

part(Held, Possible, May, Seeds, Set, part(Set, Shore, Exits, Own)) :-
    beside(Held, Set, Joined),
    ( same_term(Held, Possible) -> Near = Joined ; beside(Possible, Set, Near) ),
    Shore is Joined /\ May /\ \Set,
    Exits is Near /\ May /\ \Set,
    seeds_in(Seeds, Set, Own).

seeds_in([], _, []).
seeds_in([Seed|Seeds], Set, Own) :-
    Seed = seed(Node, _, _),
    ( getbit(Set, Node) =:= 1 -> Own = [Seed|More] ; Own = More ),
    seeds_in(Seeds, Set, More).

is_stray(part(_, _, _, [])).

fault(part(Set, _, _, [seed(A, _, _), seed(B, _, _)|_]), Net, joined-[A, B], [within(Net, Set)]).
fault(part(Set, _, _, [seed(Node, Size, _)]), Net, oversize-[Node, size(Size)],
      [within(Net, Set)]) :-
    Size \== any, popcount(Set) > Size.
fault(part(Set, _, 0, [seed(Node, Size, _)]), Net, no_room-[Node, size(Size)],
      [around(Net, Set)]) :-
    Size \== any, popcount(Set) < Size.
fault(part(Set, _, 0, []), Net, unreached-[Node], [node(Net, Node), around(Net, Set)]) :-
    Node is lsb(Set).

% What an island must keep out.
coast(Islands, _, Net, In, complete-[Node, size(Size)], Demands, Basis) :-
    member(part(Set, Shore, Exits, [seed(Node, Size, _)]), Islands),
    Exits =\= 0,
    Size \== any, popcount(Set) =:= Size,
    Others is Exits /\ In,
    phrase(( demand_nodes(Net, off, Shore), demand_links(Net, off, Set, Others) ), Demands),
    Basis = [within(Net, Set), links(Net, Set, Shore), within(Net, Others)].
coast(Islands, _, Net, _, Reason, Demands, [within(Net, Both)]) :-
    two_of(Islands, part(These, Shore, Exits, [seed(A, _, _)]),
           part(Those, Facing, _, [seed(B, _, _)])),
    Exits /\ (Those \/ Facing) =\= 0,
    (   Between is Shore /\ Facing,
        mask_bit(Between, Node),
        Gap is 1 << Node,
        phrase(demand_nodes(Net, off, Gap), Demands),
        Reason = between-[Node, A, B]
    ;   Gap = 0,
        phrase(demand_links(Net, off, These, Those), Demands),
        Reason = no_joining-[A, B]
    ),
    Both is These \/ Those \/ Gap.
coast(Islands, Strays, Net, _, too_large-[Node, Seed], Demands, [within(Net, Whole)]) :-
    foldl(add_shore, Strays, 0, Shores),
    member(part(Set, Shore, _, [seed(Seed, Size, _)]), Islands),
    Size \== any,
    Between is Shore /\ Shores,
    mask_bit(Between, Node),
    Gap is 1 << Node,
    include(has_shore(Gap), Strays, Met),
    foldl(add_set, Met, Set \/ Gap, Whole),
    popcount(Whole) > Size,
    phrase(demand_nodes(Net, off, Gap), Demands).

two_of([First|Rest], A, B) :- ( A = First, member(B, Rest) ; two_of(Rest, A, B) ).

add_set(part(Set, _, _, _), Union0, Union) :- Union is Union0 \/ Set.

add_shore(part(_, Shore, _, _), Union0, Union) :- Union is Union0 \/ Shore.

has_shore(Set, part(_, Shore, _, _)) :- Shore /\ Set =\= 0.

growth(part(Set, _, Exits, Seeds), Net, Reason, Demands, [node(Net, Node), around(Net, Set)]) :-
    popcount(Exits) =:= 1,
    (   Seeds = [seed(Node, Size, _)]
    ->  Size \== any, popcount(Set) < Size,
        Reason = one_way-[Node]
    ;   Node is lsb(Set),
        Reason = adrift-[Node]
    ),
    Exit is lsb(Exits),
    ( links_into(Net, Exit, Set, [Link]) -> Links = [on-Link] ; Links = [] ),
    phrase(demand_nodes(Net, on, Exits), Demands, Links).

% An island keeps off the others and their shores.
reach(Islands, Net, Possible, In, May, Reason, Demands, Basis) :-
    foldl(claim, Islands, 0-0, Claims),
    maplist(island_reach(Possible, May, Claims), Islands, Reaches),
    (   member(Reach, Reaches),
        room(Reach, Net, In, Reason, Demands),
        Concerned = [Reach], Basis = Limits
    ;   foldl(unreached, Reaches, May, Unreached),
        components(Possible, Unreached, Areas),
        (   member(Area, Areas), Area /\ In =\= 0
        ->  Node is lsb(Area /\ In),
            Lost is 1 << Node,
            Reason = unreached-[Node], Demands = impossible, Basis = [node(Net, Node)|Limits]
        ;   member(Lost, Areas),
            phrase(demand_nodes(Net, off, Lost), Demands),
            Reason = out_of_reach-[area(Lost)], Basis = Limits
        ),
        include(has_in_range(Lost), Reaches, Concerned)
    ),
    foldl(limits(Net, Possible, Islands), Concerned, Limits, []).

claim(part(Set, Shore, _, _), Once0-Twice0, Once-Twice) :-
    Once is Once0 \/ Set \/ Shore,
    Twice is Twice0 \/ (Once0 /\ Shore).

island_reach(Possible, May, Once-Twice, Island, Island-Reach) :-
    Island = part(Set, Shore, _, [seed(_, Size, _)]),
    Free is May /\ (\Once \/ Shore) /\ \Twice,
    grown(Possible, Free, Set, Size, Reach).

room(part(_, _, _, [seed(Node, Size, _)])-Reach, Net, In, Kind-[Node, size(Size)], Demands) :-
    Size \== any,
    (   popcount(Reach) < Size
    ->  Kind = no_room, Demands = impossible
    ;   popcount(Reach) =:= Size, Reach /\ \In =\= 0,
        Kind = just_room,
        phrase(demand_nodes(Net, on, Reach), Demands)
    ).

unreached(_-Reach, Set0, Set) :- Set is Set0 /\ \Reach.

has_in_range(Set, part(_, _, _, [seed(_, _, Range)])-_) :- Range /\ Set =\= 0.

% What keeps an island within its reach: its size so far, walls, and the islands in its way.
limits(Net, Possible, Islands, Island-Reach) -->
    { Island = part(Set, _, _, _),
      beside(Possible, Reach, Near),
      once(select(Island, Islands, Others)),
      include(is_in_way(Near), Others, InWay)
    },
    [within(Net, Set), around(Net, Reach), gaps(Net, Reach)],
    foldl(obstacle(Net), InWay).

is_in_way(Near, part(Set, Shore, _, _)) :- (Set \/ Shore) /\ Near =\= 0.

obstacle(Net, part(Set, Shore, _, _)) --> [within(Net, Set), links(Net, Set, Shore)].
