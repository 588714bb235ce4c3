:- module(pyrules_graph_sets,
          [ fold_set//2, beside/3, spread/5, flood/4, confined/5, components/3, smaller_side/5,
            lobes/5
          ]).
:- set_prolog_flag(optimise, true).

/** <module> Walking a graph with sets of nodes

A *set* is a mask in which bit N stands for node N. Argument N of *Neighbours* is
the set of nodes that are linked to node N.
*/

:- meta_predicate fold_set(3, +, ?, ?).

%!  fold_set(:Goal, +Set)// is det.
%
%   As foldl/4, over the nodes of Set.

fold_set(_, 0) --> !.
fold_set(Goal, Set) -->
    { Node is lsb(Set), Rest is Set /\ (Set - 1) },
    call(Goal, Node),
    fold_set(Goal, Rest).

%!  beside(+Neighbours, +Set, -Near:set) is det.
%
%   Near are the neighbours of the nodes of Set, which may be in it too.

beside(Table, Set, Near) :- beside(Set, Table, 0, Near).

beside(0, _, Near, Near) :- !.
beside(Set, Table, Near0, Near) :-
    Node is lsb(Set),
    arg(Node, Table, Own),
    Near1 is Near0 \/ Own,
    Rest is Set xor (1 << Node),
    beside(Rest, Table, Near1, Near).

%!  spread(+Neighbours, +Within:set, +Start:set, +Steps, -Reached:set) is det.
%!  flood(+Neighbours, +Within:set, +Start:set, -Reached:set) is det.
%
%   Reached is Start, and what it reaches through Within: in at most Steps, or in any number.

spread(Table, Within, Start, Steps, Reached) :- spread(Start, Steps, Table, Within, Start, Reached).

spread(Front, Steps, Table, Within, Reached0, Reached) :-
    (   ( Front == 0 ; Steps == 0 )
    ->  Reached = Reached0
    ;   beside(Front, Table, 0, Near),
        Next is Near /\ Within /\ \Reached0,
        Reached1 is Reached0 \/ Next,
        Fewer is Steps - 1,
        spread(Next, Fewer, Table, Within, Reached1, Reached)
    ).

flood(Table, Within, Start, Reached) :- spread(Table, Within, Start, -1, Reached).

%!  confined(+Neighbours, +Within:set, +Start:set, +Size, -Reached:set) is semidet.
%
%   As flood/4, but fails as soon as Size nodes are reached.

confined(Table, Within, Start, Size, Reached) :-
    popcount(Start) < Size,
    spread(Table, Within, Start, 1, Next),
    ( Next == Start -> Reached = Start ; confined(Table, Within, Next, Size, Reached) ).

%!  components(+Neighbours, +Set, -Components:list(set)) is det.

components(_, 0, []) :- !.
components(Table, Set, [Component|Components]) :-
    Node is lsb(Set),
    Start is 1 << Node,
    ( arg(Node, Table, 0) -> Component = Start ; flood(Table, Set, Start, Component) ),
    Rest is Set xor Component,
    components(Table, Rest, Components).

%!  smaller_side(+Neighbours, +Within:set, +A, +B, -Side:pair) is det.
%
%   Side is Node-Reached, for whichever of the nodes A and B reaches less through Within.

smaller_side(Table, Within, A, B, Side) :-
    StartA is 1 << A,
    StartB is 1 << B,
    flood(Table, Within, StartA, OfA),
    flood(Table, Within, StartB, OfB),
    ( popcount(OfA) < popcount(OfB) -> Side = A-OfA ; Side = B-OfB ).

%!  lobes(+Neighbours, +Within:set, +Root, -Reached:set, -Lobes:list(pair)) is det.
%
%   Reached is as for flood/4. Lobes has Gate-Set for each connected Set that Root
%   can reach only through the node Gate, which may be Root itself.

lobes(Table, Within, Root, Reached, Lobes) :-
    Unseen is Within xor (1 << Root),
    arg(Root, Table, Own),
    descend(Own, Root, Table, Within, Unseen, Left, 0, _, Lobes, []),
    Reached is Within xor Left.

% Depth first. A subtree is a lobe if, of all the nodes seen before it, it touches only its parent.
descend(Own, Node, Table, Within, Unseen0, Unseen, Near0, Near, Lobes0, Lobes) :-
    Next is Own /\ Unseen0,
    (   Next == 0
    ->  Unseen = Unseen0, Near = Near0, Lobes0 = Lobes
    ;   Child is lsb(Next),
        arg(Child, Table, Its),
        Unseen1 is Unseen0 xor (1 << Child),
        descend(Its, Child, Table, Within, Unseen1, Unseen2, Its, Touched, Lobes0, Lobes1),
        (   popcount(Touched /\ (Within xor Unseen0)) =:= 1
        ->  Lobe is Unseen0 xor Unseen2,
            Lobes1 = [Node-Lobe|Lobes2],
            Near1 = Near0
        ;   Lobes1 = Lobes2,
            Near1 is Near0 \/ Touched
        ),
        descend(Own, Node, Table, Within, Unseen2, Unseen, Near1, Near, Lobes2, Lobes)
    ).
