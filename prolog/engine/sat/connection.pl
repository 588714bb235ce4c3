:- module(pyrules_sat_connection,
          [ connected//3, loop//2, acyclic//3, circuit//2, true_parts/4, exits/3, rim/7,
            some_of//2
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, max_list/2, member/2, min_list/2, reverse/2]).
:- use_module(library(pairs), [map_list_to_pairs/3, pairs_keys/2, pairs_values/2]).
:- use_module('../../constraints/graphs', [adjacency/3, forest_path/4]).
:- use_module(clauses).
:- use_module(integers, [equals//3, value_in/3]).
:- set_prolog_flag(optimise, true).

/** <module> Hanging together, by cuts

To say in clauses that a graph is connected is far slower than to rule out each
stray part that turns up. `Ins` has a literal for each node, and `Around` each
node's Neighbour-Literal pairs.

A part is stray only if something else is in the graph. So each node has *witnesses*:
literals which are true if an earlier node is in, and if a later one is. In a puzzle
they are nearly always forced, and a cut that rests on one holds as good as always.
*/

%!  connected(+Ins, +Around, +Unless)// is det.

connected(Ins, Around, Unless) -->
    witnesses(Ins, Witnesses),
    { Ins =.. [_|Literals], Around =.. [_|Lists] },
    not_alone(Literals, Lists, 1, Ins, Witnesses, Unless),
    { check_later(check(Unless,
                        pyrules_sat_connection:stray_parts(Ins, Around, Witnesses, Unless)))
    }.

witnesses(Ins, witnesses(Before, After)) -->
    { compound_name_arguments(Ins, _, Literals), reverse(Literals, Backwards) },
    so_far(Literals, -1, Earlier),
    so_far(Backwards, -1, Reversed),
    { reverse(Reversed, Later), Before =.. [before|Earlier], After =.. [after|Later] }.

so_far([], _, []) --> [].
so_far([In|Ins], Some, [Some|Witnesses]) -->
    (   { Some == 1 ; In == -1 }
    ->  { Next = Some }
    ;   { Some == -1 ; In == 1 }
    ->  { Next = In }
    ;   { fresh(Next) },
        none_of([Some, In], Next)
    ),
    so_far(Ins, Next, Witnesses).

not_alone([], [], _, _, _, _) --> [].
not_alone([In|Literals], [Near|Lists], Node, Ins, Witnesses, Unless) -->
    { maplist(way_out(Ins), Near, Ways), Out is -In, Next is Node + 1 },
    ( { memberchk(1, [Out|Ways]) } -> [] ; if_others(Witnesses, [Node], [Unless, Out|Ways], _) ),
    not_alone(Literals, Lists, Next, Ins, Witnesses, Unless).

way_out(Ins, Node-Link, Way) :- arg(Node, Ins, In), ( In == 1 -> Way = Link ; Way = In ).

% Clause holds if there is a node before or after all of Nodes.
if_others(witnesses(Before, After), Nodes, Clause, [Earlier, Later]) -->
    { min_list(Nodes, First),
      max_list(Nodes, Last),
      arg(First, Before, Earlier),
      arg(Last, After, Later)
    },
    (   { Earlier == 1 ; Later == 1 }
    ->  [Clause]
    ;   { negated([Earlier, Later], [NoEarlier, NoLater]) },
        [[NoEarlier|Clause], [NoLater|Clause]]
    ).

% If the other parts lie within the span of Nodes, the Main one is the witness.
cut(Truths, Witnesses, Nodes, Main, Clause) -->
    if_others(Witnesses, Nodes, Clause, Used),
    (   { member(Witness, Used), is_true(Truths, Witness) }
    ->  []
    ;   { Out is -Main }, [[Out|Clause]]
    ).

:- public stray_parts//5, stray_cycles//5, cycles//4, short_trips//3.

stray_parts(Ins, Around, Witnesses, Unless, Truths) -->
    { strays(Truths, Ins, Around, Strays, Main) },
    foldl(stray_part(Truths, Ins, Around, Witnesses, Main, Unless), Strays).

stray_part(Truths, Ins, Around, Witnesses, Main, Unless, Part) -->
    { pairs_keys(Part, Nodes), rim(Truths, Ins, Around, Nodes, dead_ends, Inside, Ways),
      maplist(in_literal(Ins), Nodes, Members)
    },
    some_of(Members, None),
    cut(Truths, Witnesses, Inside, Main, [Unless, None|Ways]).

in_literal(Ins, Node, In) :- arg(Node, Ins, In).

%!  some_of(+Literals, -None)// is det.
%
%   None can be true only if none of Literals is.

some_of(Literals, None) -->
    (   { memberchk(1, Literals) }
    ->  { None = -1 }
    ;   { fresh(Some), None is -Some },
        none_of(Literals, Some)
    ).

% Strays are all parts but the largest, and Main says that a node of that is in.
strays(Truths, Ins, Around, Strays, Main) :-
    true_parts(Truths, Ins, Around, Parts),
    map_list_to_pairs(length, Parts, Sized),
    sort(1, @>=, Sized, Sorted),
    ( pairs_values(Sorted, [[Node-_|_]|Strays]) -> arg(Node, Ins, Main) ; Strays = [] ).

%!  true_parts(+Truths, +Ins, +Around, -Parts) is det.
%
%   A part lists Node-Link pairs. Each Link leads to its node from an earlier one.

true_parts(Truths, Ins, Around, Parts) :-
    compound_name_arity(Ins, _, Count),
    compound_name_arity(Seen, seen, Count),
    parts_from(1, Count, walk(Truths, Ins, Around, Seen), Parts).

parts_from(Node, Count, Walk, Parts) :-
    (   Node > Count
    ->  Parts = []
    ;   Walk = walk(Truths, Ins, Around, Seen),
        visit([Node-1], Truths, Ins, Around, Seen, Part, []),
        ( Part == [] -> Parts = Rest ; Parts = [Part|Rest] ),
        Next is Node + 1,
        parts_from(Next, Count, Walk, Rest)
    ).

visit([], _, _, _, _, Part, Part).
visit([Step|Steps], Truths, Ins, Around, Seen, Part, Tail) :-
    Step = Node-Link,
    (   arg(Node, Seen, Mark), var(Mark),
        LinkNth is abs(Link), arg(LinkNth, Truths, Link),
        arg(Node, Ins, In), InNth is abs(In), arg(InNth, Truths, In)
    ->  Mark = seen,
        Part = [Step|Found],
        arg(Node, Around, Near),
        visit(Near, Truths, Ins, Around, Seen, Found, Rest)
    ;   Rest = Part
    ),
    visit(Steps, Truths, Ins, Around, Seen, Rest, Tail).

%!  rim(+Truths, +Ins, +Around, +Nodes, +Absorb, -Inside, -Ways) is det.
%
%   Ways are false literals, one of which is true if a path leaves Inside. That is
%   the part Nodes and, if Absorb is `dead_ends`, those beside it that lead nowhere.

rim(Truths, Ins, Around, Nodes, Absorb, Inside, Ways) :-
    sort(Nodes, Part),
    exits(Around, Part, Steps),
    partition(is_out(Truths, Ins), Steps, Walled, Unlinked),
    pairs_keys(Walled, Beside),
    sort(Beside, Walls),
    (   Absorb == dead_ends
    ->  compound_name_arity(Ins, _, Count),
        compound_name_arity(Enclosed, enclosed, Count),
        maplist(mark(Enclosed), Part),
        maplist(mark(Enclosed), Walls),
        partition(leads_nowhere(Enclosed, Around), Walls, Dead, Doors)
    ;   Dead-Doors = []-Walls
    ),
    append(Dead, Part, Inside),
    maplist(in_literal(Ins), Doors, Closed),
    pairs_values(Unlinked, Links),
    append(Closed, Links, Ways).

%!  exits(+Around, +Nodes, -Steps) is det.
%
%   Steps are the Neighbour-Link pairs that lead out of Nodes.

exits(Around, Nodes, Steps) :-
    sort(Nodes, Part),
    findall(Step, ( member(Node, Part), arg(Node, Around, Near), member(Step, Near) ), All),
    keysort(All, Sorted),
    outside(Sorted, Part, Steps).

outside([], _, []).
outside([Node-Link|Steps], Part, Outside) :-
    (   Part = [First|Rest], First < Node
    ->  outside([Node-Link|Steps], Rest, Outside)
    ;   Part = [Node|_]
    ->  outside(Steps, Part, Outside)
    ;   Outside = [Node-Link|More],
        outside(Steps, Part, More)
    ).

is_out(Truths, Ins, Node-_) :- arg(Node, Ins, In), \+ is_true(Truths, In).

mark(Marks, Node) :- arg(Node, Marks, marked).

leads_nowhere(Enclosed, Around, Node) :-
    arg(Node, Around, Near),
    \+ ( member(Other-_, Near), arg(Other, Enclosed, Mark), var(Mark) ).

%!  loop(+Around, +Unless)// is det.
%
%   The links make at most one cycle, given that each node has none or two.

loop(Around, Unless) -->
    { compound_name_arguments(Around, _, Lists) },
    foldl(is_used, Lists, Used),
    { compound_name_arguments(Ins, ins, Used) },
    witnesses(Ins, Witnesses),
    { check_later(check(Unless,
                        pyrules_sat_connection:stray_cycles(Ins, Around, Witnesses, Unless)))
    }.

is_used(Near, Used) --> { pairs_values(Near, Links) }, any_of(Links, Used).

stray_cycles(Ins, Around, Witnesses, Unless, Truths) -->
    { strays(Truths, Ins, Around, Strays, Main) },
    foldl(stray_cycle(Truths, Around, Witnesses, Main, Unless), Strays).

stray_cycle(Truths, Around, Witnesses, Main, Unless, Part) -->
    { pairs_keys(Part, Nodes),
      findall(Off, ( member(Node, Nodes), arg(Node, Around, Near), member(Other-Link, Near),
                     Other >= Node, is_true(Truths, Link), Off is -Link ), Offs)
    },
    cut(Truths, Witnesses, Nodes, Main, [Unless|Offs]).

%!  acyclic(+Count, +Links, +Unless)// is det.

acyclic(Count, Links, Unless) -->
    { check_later(check(Unless, pyrules_sat_connection:cycles(Count, Links, Unless))) }.

% The links that close no cycle make a forest, in which each of the others closes one.
cycles(Count, Links, Unless, Truths) -->
    { compound_name_arity(Marks, marks, Count), split(Links, Truths, Marks, Forest, Closing) },
    (   { Closing == [] }
    ->  []
    ;   { adjacency(Count, Forest, Around) },
        foldl(cycle(Around, Unless), Closing)
    ).

split([], _, _, [], []).
split([Link|Links], Truths, Marks, Forest, Closing) :-
    Link = link(I, J, Literal),
    arg(I, Marks, A),
    arg(J, Marks, B),
    (   \+ is_true(Truths, Literal)
    ->  split(Links, Truths, Marks, Forest, Closing)
    ;   A == B
    ->  Closing = [Link|More],
        split(Links, Truths, Marks, Forest, More)
    ;   A = B,
        Forest = [Link|More],
        split(Links, Truths, Marks, More, Closing)
    ).

cycle(Around, Unless, link(I, J, Literal)) -->
    { forest_path(Around, I, J, Path), negated([Literal|Path], Offs) },
    [[Unless|Offs]].

%!  circuit(+Integers, +Unless)// is det.
%
%   The permutation Integers is one round trip.

circuit(Integers, Unless) -->
    { compound_name_arguments(Next, next, Integers),
      check_later(check(Unless, pyrules_sat_connection:short_trips(Next, Unless)))
    }.

short_trips(Next, Unless, Truths) -->
    { compound_name_arguments(Next, _, Integers),
      findall(Near, ( member(Integer, Integers), value_in(Truths, Integer, To), Near = [To-1] ),
              Lists),
      findall(1, member(_, Integers), Ones),
      Around =.. [around|Lists], Ins =.. [ins|Ones],
      true_parts(Truths, Ins, Around, Trips)
    },
    ( { Trips = [_, _|_] } -> foldl(short_trip(Next, Unless), Trips) ; [] ).

short_trip(Next, Unless, Trip) -->
    { findall(From-To, ( arg(To, Next, _), \+ memberchk(To-_, Trip), member(From-_, Trip) ),
              Exits)
    },
    foldl(exit(Next), Exits, Literals),
    [[Unless|Literals]].

exit(Next, From-To, Literal) --> { arg(From, Next, Integer) }, equals(Integer, To, Literal).
