:- module(pyrules_sat_islands, [islands//4]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module(clauses).
:- use_module(connection, [connected//3]).
:- set_prolog_flag(optimise, true).

/** <module> Islands of given sizes, as clauses

A node of known size is a *seed*. Each node within its reach has a literal which
says that it belongs to the seed's part. `Ins` and `Around` are as in connection.pl.
*/

%!  islands(+Ins, +Around, +Seeds, +Unless)// is det.

islands(Ins, Around, Seeds, Unless) -->
    { compound_name_arguments(Ins, _, Literals), length(Literals, Count),
      compound_name_arity(Claims, claims, Count), maplist(claim(Claims, Around), Seeds)
    },
    foldl(seeded(land(Ins, Around, Claims), Unless), Seeds, Nested),
    { findall(Node-(-1), between(1, Count, Node), Unowned), append([Unowned|Nested], Members),
      keysort(Members, Sorted), group_pairs_by_key(Sorted, Owners)
    },
    foldl(owned(Unless), Literals, Owners).

% A seed, and whatever is sure to be linked to it, can belong to no other.
claim(Claims, Around, Seed-_) :-
    arg(Seed, Around, Near),
    findall(Node, member(Node-1, [Seed-1|Near]), Nodes),
    maplist(claim_for(Claims, Seed), Nodes).

claim_for(Claims, Seed, Node) :- ( arg(Node, Claims, Seed) -> true ; setarg(Node, Claims, 0) ).

owned(Unless, In, _-Owns) --> { Out is -In }, [[Unless, Out|Owns]], at_most(1, Owns, Unless).

% Land is land(Ins, Around, Claims). Large parts hang together by cuts.
seeded(Land, Unless, Seed-Size, Members) -->
    { Land = land(Ins, Around, _),
      compound_name_arity(Ins, _, Count),
      ( Size == any -> Reach = Count ; Reach is min(Count, Size) - 1 ),
      compound_name_arity(Owns, owns, Count),
      arg(Seed, Owns, 1),
      rings([Seed], Reach, Seed, Land, Owns, Rings),
      append(Rings, Nodes),
      term_variables(Owns, Others),
      maplist(=(-1), Others),
      maplist(with_own(Owns), [Seed|Nodes], Members),
      pairs_values(Members, Literals)
    },
    foldl(spreads(Ins, Around, Owns, Unless), Members),
    ( { Size == any } -> [] ; at_most(Size, Literals, Unless), at_least(Size, Literals, Unless) ),
    (   { Size \== any, Size =< 14 }
    ->  layers(Reach, Rings, [], Seed, Around, Owns, Unless, _)
    ;   connected(Owns, Around, Unless)
    ).

with_own(Owns, Node, Node-Own) :- arg(Node, Owns, Own).

% The nodes that are one step from the seed, two steps, and so on. Each gets its literal.
rings(Ring, Reach, Seed, Land, Owns, Rings) :-
    (   Reach > 0,
        Land = land(Ins, Around, Claims),
        findall(Next,
                ( member(Node, Ring), arg(Node, Around, Near), member(Next-_, Near),
                  arg(Next, Owns, Own), var(Own), \+ arg(Next, Ins, -1), arg(Next, Claims, Seed)
                ),
                Found),
        sort(Found, Outer),
        Outer \== []
    ->  maplist(new_own(Owns), Outer),
        Rings = [Outer|More],
        Less is Reach - 1,
        rings(Outer, Less, Seed, Land, Owns, More)
    ;   Rings = []
    ).

new_own(Owns, Node) :- fresh(Own), arg(Node, Owns, Own).

spreads(Ins, Around, Owns, Unless, Node-Own) -->
    { Not is -Own, arg(Node, Ins, In), arg(Node, Around, Near) },
    [[Unless, Not, In]],
    foldl(spreads_to(Ins, Owns, Unless, Not), Near).

spreads_to(Ins, Owns, Unless, Not, Node-Link) -->
    { arg(Node, Ins, In), arg(Node, Owns, Own), Out is -In, Off is -Link },
    ( { Out == 1 ; Own == 1 } -> [] ; [[Unless, Not, Off, Out, Own]] ).

% A layer has a literal for each node that the part reaches in so many steps. The last is Owns.
layers(Left, Rings, Nodes0, Seed, Around, Owns, Unless, Inner) -->
    (   { Left =< 0 }
    ->  []
    ;   { ( Rings = [Ring|Outer] -> append(Ring, Nodes0, Nodes) ; Outer-Nodes = []-Nodes0 ),
          compound_name_arity(Owns, _, Count),
          compound_name_arity(Layer, layer, Count),
          Fewer is Left - 1
        },
        foldl(reached(Fewer, Seed, Around, Owns, Unless, Inner, Layer), Nodes),
        layers(Fewer, Outer, Nodes, Seed, Around, Owns, Unless, Layer)
    ).

reached(Left, Seed, Around, Owns, Unless, Inner, Layer, Node) -->
    { arg(Node, Owns, Own), arg(Node, Layer, Reached), arg(Node, Around, Near),
      ( Left =:= 0 -> Reached = Own ; fresh(Reached) ),
      Not is -Reached
    },
    steps(Near, Seed, Inner, Steps),
    [[Unless, Not|Steps], [Not, Own]].

steps([], _, _, []) --> [].
steps([Node-Link|Near], Seed, Inner, Steps) -->
    (   { Node == Seed }
    ->  { Steps = [Link|Rest] }
    ;   { nonvar(Inner), arg(Node, Inner, Reached), nonvar(Reached) }
    ->  (   { Link == 1 }
        ->  { Steps = [Reached|Rest] }
        ;   { fresh(Step), Not is -Step, Steps = [Step|Rest] },
            each_of([Reached, Link], Not)
        )
    ;   { Steps = Rest }
    ),
    steps(Near, Seed, Inner, Rest).

