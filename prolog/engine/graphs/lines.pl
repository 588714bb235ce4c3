:- module(pyrules_graph_lines, [loop/4, circuit/4, acyclic/4, paths/5]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(conditions, [state/2]).
:- use_module(nets).
:- use_module(sets).
:- set_prolog_flag(optimise, true).

/** <module> Deductions about loops, cycles and paths, beyond those at one node

A *strand* is a set of nodes that hang together by links that are on. A *drawing* is
drawing(Marks, Forest, Closing, Open). The nodes of a strand share their variable in
Marks. The links that are on are in Forest, but for those Closing a cycle in it.

The last three arguments of each export are as in deductions.pl.
*/

drawing(Net, drawing(Marks, Forest, Closing, Open)) :-
    net_count(Net, Count),
    net_links(Net, Links),
    compound_name_arity(Marks, marks, Count),
    draw(Links, Marks, Forest, Closing, Open).

draw([], _, [], [], []).
draw([Link|Links], Marks, Forest, Closing, Open) :-
    Link = link(I, J, Condition),
    state(Condition, State),
    (   State == off
    ->  draw(Links, Marks, Forest, Closing, Open)
    ;   State == open
    ->  Open = [Link|More],
        draw(Links, Marks, Forest, Closing, More)
    ;   arg(I, Marks, A), arg(J, Marks, B), A \== B
    ->  A = B,
        Forest = [Link|More],
        draw(Links, Marks, More, Closing, Open)
    ;   Closing = [Link|More],
        draw(Links, Marks, Forest, More, Open)
    ).

together(Marks, I, J) :- arg(I, Marks, A), arg(J, Marks, B), A == B.

% A link at Node closes a cycle, and Demands keep it from doing so.
cycle(Net, drawing(Marks, Forest, Closing, Open), Node, Demands, [way(Net, Forest, Node, J)|Own]) :-
    (   Closing = [link(Node, J, Condition)|_]
    ->  Demands = impossible, Own = [Condition]
    ;   member(link(Node, J, Condition), Open),
        together(Marks, Node, J),
        Demands = [off-Condition], Own = []
    ).

either(Demands, Failure, Deduction, Kind) :-
    ( Demands == impossible -> Kind = Failure ; Kind = Deduction ).

%!  acyclic(+Net, -Reason, -Demands, -Basis) is nondet.

acyclic(Net, Reason, Demands, Basis) :-
    drawing(Net, Drawing),
    no_cycle(Net, Drawing, Reason, Demands, Basis).

no_cycle(Net, Drawing, Kind-[Node], Demands, Basis) :-
    cycle(Net, Drawing, Node, Demands, Basis),
    either(Demands, cycle, no_cycle, Kind).

%!  circuit(+Net, -Reason, -Demands, -Basis) is nondet.

circuit(Net, Kind-[Node], Demands, Basis) :-
    drawing(Net, Drawing),
    cycle(Net, Drawing, Node, Demands, Basis),
    Drawing = drawing(Marks, _, _, _),
    \+ forall(arg(Other, Marks, _), together(Marks, Node, Other)),
    either(Demands, closed_early, not_yet, Kind).

%!  loop(+Net, -Reason, -Demands, -Basis) is nondet.

loop(Net, Reason, Demands, Basis) :-
    drawing(Net, Drawing),
    (   closing(Net, Drawing, Reason, Demands, Basis)
    ;   Drawing = drawing(_, Forest, [], Open),
        round_trip(Forest, Open, Net, Reason, Demands, Basis)
    ).

closing(Net, Drawing, Kind-[Node], Demands, Basis) :-
    cycle(Net, Drawing, Node, Early, Cycle),
    Drawing = drawing(Marks, Forest, Closing, Open),
    (   ( member(link(I, _, Other), Forest) ; member(link(I, _, Other), Closing) ),
        \+ together(Marks, Node, I)
    ->  either(Early, closed_early, not_yet, Kind),
        Demands = Early,
        Basis = [Other|Cycle]
    ;   Early == impossible,
        Kind = closed,
        maplist(left_out, Open, Demands),
        Basis = Cycle
    ).

left_out(link(_, _, Condition), off-Condition).

% The loop must get to each of its links from the first, and back by another way.
round_trip([], [], Net, empty-[], impossible, Basis) :-
    net_links(Net, Links),
    maplist(arg(3), Links, Basis).
round_trip([link(Root, _, First)|Forest], Open, Net, Reason, Demands, Basis) :-
    neighbours(Net, possible, Possible),
    all_nodes(Net, All),
    lobes(Possible, All, Root, Reached, Lobes),
    (   member(link(Node, _, Other), Forest), getbit(Reached, Node) =:= 0
    ->  smaller_side(Possible, All, Root, Node, Near-Side),
        Reason = split-[Near], Demands = impossible, Basis = [First, Other, around(Net, Side)]
    ;   member(link(Node, _, _), Open), getbit(Reached, Node) =:= 0,
        Start is 1 << Node,
        flood(Possible, All, Start, Area),
        phrase(demand_links(Net, off, Area, Area), Demands),
        Reason = cut_off-[area(Area)], Basis = [First, around(Net, Area)]
    ;   member(Gate-Lobe, Lobes),
        links_into(Net, Gate, Lobe, [Bridge]),
        ( state(Bridge, on) -> Demands = impossible ; Demands = [off-Bridge] ),
        either(Demands, stranded, no_return, Kind),
        Reason = Kind-[Gate], Basis = [Bridge, around(Net, Lobe)]
    ).

%!  paths(+Net, +Ends:list(pair), -Reason, -Demands, -Basis) is nondet.

paths(Net, Ends, Reason, Demands, Basis) :-
    drawing(Net, Drawing),
    (   no_cycle(Net, Drawing, Reason, Demands, Basis)
    ;   Drawing = drawing(Marks, Forest, [], _),
        findall(tip(Path, End), ( nth1(Path, Ends, Pair), arg(_, Pair, End) ), Tips),
        maplist(mark_strand(Marks), Tips),
        (   member(tip(Path, B), Tips), arg(B, Marks, tip(Other, A)), Path \== Other
        ->  Reason = crossed-[A, B], Demands = impossible, Basis = [way(Net, Forest, A, B)]
        ;   apart(Net, Drawing, Ends, Reason, Demands, Basis)
        )
    ).

mark_strand(Marks, tip(Path, End)) :- ignore(arg(End, Marks, tip(Path, End))).

% By now the mark of a strand that has an end of a path is tip(Path, End).
apart(Net, drawing(Marks, Forest, _, Open), _, no_crossing-[A, B], [off-Condition], Basis) :-
    member(link(I, J, Condition), Open),
    arg(I, Marks, MarkI), nonvar(MarkI), MarkI = tip(Path, A),
    arg(J, Marks, MarkJ), nonvar(MarkJ), MarkJ = tip(Other, B),
    Path \== Other,
    Basis = [way(Net, Forest, I, A), way(Net, Forest, J, B)].
apart(Net, _, Ends, parted-[A, B], impossible, [around(Net, Side)]) :-
    neighbours(Net, possible, Possible),
    all_nodes(Net, All),
    components(Possible, All, Components),
    member(A-B, Ends),
    member(Component, Components),
    getbit(Component, A) > getbit(Component, B),
    smaller_side(Possible, All, A, B, _-Side).
