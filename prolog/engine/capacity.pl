:- module(pyrules_capacity, [overfull/2]).
:- use_module(library(apply), [exclude/3, foldl/4, foldl/5, include/3, maplist/3, partition/4]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [append/2, member/2]).
:- autoload(library(ordsets), [ord_intersection/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- autoload(library(ugraphs), [vertices_edges_to_ugraph/3]).
:- use_module('../constraints/ground', [holds/1]).
:- use_module('../constraints/linear', [linear_form/3]).
:- use_module('../constraints/vocabulary').
:- use_module(kernel_search, [kernel_domains/2, kernel_open/3, kernel_settle/2]).
:- use_module(slots, [mask_bit/2]).
:- use_module('../model/model', [model_unknowns/2, with_only/3]).
:- set_prolog_flag(optimise, true).

/** <module> Too many guests for the seats: what no search finds in time, but a flow does

A *pick* is Place-Value: a variable's taking a value. Many constraints bound how
many of some picks are made. A *quota* is Count-Picks: a demand for at least so
many, or a supply of at most. Between demands that share no pick and supplies
that share none, the picks are the edges of a bipartite flow.
*/

%!  overfull(+Model, +Constraints) is semidet.
%
%   Constraints demand more than they supply, so they cannot all hold.

overfull(Model, Constraints) :-
    conjunction(Constraints, Whole),
    conjuncts(Whole, All),
    include(is_simple, All, Parts),
    with_only(Parts, Model, Simple),
    kernel_open(Simple, [], Open),
    kernel_settle(Open, Kernel),
    (   kernel_domains(Kernel, Masks)
    ->  foldl(add_size, Masks, 0, Size),
        Size =< 50000,
        model_unknowns(Model, Unknowns),
        \+ \+ ( foldl(note_domain, Unknowns, Masks, 1, _), is_short(Unknowns, Parts) )
    ;   true
    ).

% The rest give no quota, and would cost the kernel far more than the flow does.
is_simple(distinct(_)) :- !.
is_simple(Part) :-
    (   comparison(Part, _, A, B)
    ->  (   nonvar(A), A = count(Tests)
        ->  forall(member(Test, Tests), is_unary(Test))
        ;   linear_form(A - B, _, _)
        ->  true
        ;   is_unary(Part)
        )
    ;   Part \= goal(_),
        \+ graph_constraint(Part),
        is_unary(Part)
    ).

is_unary(Term) :- term_variables(Term, Xs), Xs \= [_, _|_].

add_size(mask(_, Mask), Size0, Size) :- Size is Size0 + popcount(Mask).

note_domain(variable(_, X, _, _, _), mask(Base, Mask), Place, Next) :-
    findall(Place-Value, ( mask_bit(Mask, Bit), Value is Base + Bit ), Picks),
    put_attr(X, pyrules_capacity, Picks),
    Next is Place + 1.

picks(X, Picks) :- get_attr(X, pyrules_capacity, Picks).

is_short(Unknowns, Parts) :-
    phrase(( foldl(one_value, Unknowns), foldl(quotas, Parts), cliques(Unknowns, Parts) ), Quotas),
    layers(demand, Quotas, DemandLayers),
    layers(supply, Quotas, SupplyLayers),
    member(Demands, DemandLayers),
    member(Supplies, SupplyLayers),
    \+ can_meet(Demands, Supplies).

one_value(variable(_, X, _, _, _)) --> { picks(X, Picks) }, [demand(1-Picks), supply(1-Picks)].

quotas(distinct(Xs)) --> { maplist(picks, Xs, Lists) }, !, each_once(Lists).
quotas(Formula) -->
    { comparison(Formula, Operator, A, Total), integer(Total), counted(A, Lists),
      append(Lists, All), sort(All, Picks), length(All, Count), length(Picks, Count),
      Over is Total + 1, Under is Total - 1
    },
    !,
    (   { memberchk(Operator-Low, [(=:=)-Total, (>=)-Total, (>)-Over]) }
    ->  [demand(Low-Picks)]
    ;   []
    ),
    (   { memberchk(Operator-High, [(=:=)-Total, (=<)-Total, (<)-Under]) }
    ->  [supply(High-Picks)]
    ;   []
    ).
quotas(_) --> [].

each_once(Lists) -->
    { findall(Value-(Place-Value), ( member(Picks, Lists), member(Place-Value, Picks) ), Keyed),
      sort(Keyed, Sorted),
      group_pairs_by_key(Sorted, Groups)
    },
    findall(supply(1-Picks), member(_-Picks, Groups)).

counted(E, Lists) :-
    (   nonvar(E), E = count(Tests)
    ->  maplist(passing, Tests, Lists)
    ;   linear_form(E, Terms, 0),
        maplist(ones, Terms, Lists)
    ).

passing(Test, Passing) :-
    term_variables(Test, [X]),
    picks(X, Picks),
    copy_term_nat(X-Test, Value-Plain),
    findall(Place-Value, ( member(Place-Value, Picks), holds(Plain) ), Passing).

ones(X-1, Ones) :- passing(X #< 0 #\/ X #> 1, []), passing(X #= 1, Ones).

% Variables that differ pair by pair are as good as distinct.
cliques(Unknowns, Parts) -->
    { findall(Edge, ( member(X #\= Y, Parts), picks(X, [P-_|_]), picks(Y, [Q-_|_]), P \== Q,
                      member(Edge, [P-Q, Q-P]) ), Edges),
      vertices_edges_to_ugraph([], Edges, Graph),
      Table =.. [unknowns|Unknowns]
    },
    cliques_of(Graph, Table).

cliques_of([], _) --> [].
cliques_of([Place-Near|Graph0], Table) -->
    { clique(Graph0, Near, Members, Graph), maplist(picks_at(Table), [Place|Members], Lists) },
    each_once(Lists),
    cliques_of(Graph, Table).

clique([], _, [], []).
clique([Place-Near|Graph0], Common, Members, Graph) :-
    (   memberchk(Place, Common)
    ->  ord_intersection(Common, Near, Fewer),
        Members = [Place|More],
        clique(Graph0, Fewer, More, Graph)
    ;   Graph = [Place-Near|Rest],
        clique(Graph0, Common, Members, Rest)
    ).

picks_at(Table, Place, Picks) :- arg(Place, Table, variable(_, X, _, _, _)), picks(X, Picks).

% No two quotas of a layer share a pick. Each goes into the first layer with room for it.
layers(Role, Quotas, Layers) :-
    findall(Quota, ( member(Item, Quotas), Item =.. [Role, Quota] ), Own),
    layered(6, Own, Layers).

layered(Most, Quotas, Layers) :-
    (   ( Most =:= 0 ; Quotas == [] )
    ->  Layers = []
    ;   setup_call_cleanup(trie_new(Taken), partition(fits(Taken), Quotas, Layer, Rest),
                           trie_destroy(Taken)),
        Layers = [Layer|More],
        Fewer is Most - 1,
        layered(Fewer, Rest, More)
    ).

fits(Taken, _-Picks) :-
    \+ ( member(Pick, Picks), trie_lookup(Taken, Pick, _) ),
    forall(member(Pick, Picks), trie_insert(Taken, Pick, taken)).

% A source is source(Room, Edges, Visit), with the edges that draw on it. An edge is
% edge(Source, Rivals, State), where Rivals are the edges of its own demand.
can_meet(Demands, Supplies) :-
    foldl(source, Supplies, Pairs, []),
    list_to_assoc(Pairs, Sources),
    foldl(meet(Sources), Demands, 0, _).

source(Room-Picks, Pairs, Tail) :- foldl(draws_on(source(Room, [], -1)), Picks, Pairs, Tail).

draws_on(Source, Pick, [Pick-Source|Pairs], Pairs).

meet(Sources, Count-Picks, Visit0, Visit) :-
    maplist(edge(Sources, Edges), Picks, Edges),
    augmented(Count, Edges, Visit0, Visit).

edge(Sources, Edges, Pick, edge(Source, Edges, idle)) :-
    ( get_assoc(Pick, Sources, Source) -> true ; duplicate_term(source(1, [], -1), Source) ).

augmented(Count, Edges, Visit0, Visit) :-
    (   Count =< 0
    ->  Visit = Visit0
    ;   once(augment(Edges, Visit0)),
        Fewer is Count - 1,
        Next is Visit0 + 1,
        augmented(Fewer, Edges, Next, Visit)
    ).

augment(Edges, _) :-
    member(Edge, Edges),
    Edge = edge(Source, _, idle),
    Source = source(Room, Drawing, _),
    Room > 0,
    Less is Room - 1,
    setarg(1, Source, Less),
    draw(Edge, Drawing).
augment(Edges, Visit) :-
    member(Edge, Edges),
    Edge = edge(Source, _, idle),
    Source = source(_, Drawing, Last),
    Last < Visit,
    nb_setarg(3, Source, Visit),
    member(Other, Drawing),
    arg(2, Other, Rivals),
    augment(Rivals, Visit),
    setarg(3, Other, idle),
    arg(2, Source, Now),
    exclude(same_term(Other), Now, Rest),
    draw(Edge, Rest).

draw(Edge, Others) :-
    Edge = edge(Source, _, _),
    setarg(3, Edge, drawing),
    setarg(2, Source, [Edge|Others]).
