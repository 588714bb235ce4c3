:- module(pyrules_graph_laws, [graph_steps//2]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../../constraints/graphs', [node_names/2, plain_graph/2]).
:- use_module('../../constraints/ground', [holds/1]).
:- use_module('../../constraints/vocabulary', [op(_, _, #=)]).
:- use_module('../tabulate', [tabulated//3]).
:- use_module(conditions, [condition_slots//1]).
:- use_module(islands, [ranged_seeds/3]).
:- use_module(nets, [net_conditions/2, new_net/3, node_links/3]).
:- set_prolog_flag(optimise, true).

/** <module> Planning a graph constraint as the laws of deductions.pl */

%!  graph_steps(+Constraint, +Context)// is det.
%
%   A plan as in plans.pl, with a propagator graph(Law, Names) for each law. Argument N
%   of Names is the name of its node N. A circuit needs its basics besides.

graph_steps(Constraint, Context) -->
    { plain_graph(Constraint, Plain),
      node_names(Constraint, List),
      compound_name_arguments(Names, names, List),
      net(Plain, List, Context, Net),
      functor(Constraint, Sort, _)
    },
    laws(Sort, Plain, Net, Names, Context).

laws(connected, _, Net, Names, _) --> law(connected(Net), Names).
laws(circuit, _, Net, Names, _) --> law(circuit(Net), Names), law(connected(Net), Names).
laws(acyclic, _, Net, Names, _) --> law(acyclic(Net), Names).
laws(loop, _, Net, Names, _) --> degrees(Net, [], Names), law(loop(Net), Names).
laws(paths, paths(_, _, Ends), Net, Names, _) -->
    degrees(Net, Ends, Names),
    law(paths(Net, Ends), Names).
laws(islands, islands(_, _, Sized), Net, Names, _) -->
    { ranged_seeds(Net, Sized, Seeds) },
    law(islands(Net, Seeds), Names).
laws(regions, regions(List, _), Net, Names, context(Base, _, _)) -->
    { compound_name_arguments(Sizes, sizes, List) },
    law(regions(Net, Sizes, Base), Names).

law(Law, Names) --> { scope(Law, Scope) }, [run(graph(Law, Names), Scope)].

degrees(Net, Ends, Names) -->
    { findall(Node-Name, arg(Node, Names, Name), Nodes) },
    foldl(degree(Net, Ends), Nodes).

degree(Net, Ends, Node-Name) -->
    { node_links(Net, Node, Links),
      pairs_values(Links, Conditions),
      ( ( memberchk(Node-_, Ends) ; memberchk(_-Node, Ends) ) -> Role = end ; Role = through )
    },
    law(degree(Role, Conditions), names(Name)).

% A check has variables of its own, which stand for no slot.
scope(Law, Scope) :-
    (   Law = degree(_, Conditions)
    ->  Others = []
    ;   arg(1, Law, Net),
        net_conditions(Net, Conditions),
        ( Law = regions(_, Sizes, _) -> Others = Sizes ; Others = [] )
    ),
    foldl(condition_slots, Conditions, Slots, []),
    term_variables(Slots-Others, Scope).

net(Plain, Names, Context, Net) :-
    arg(1, Plain, Nodes),
    arg(2, Plain, Stated),
    (   ( Plain = connected(_, _) ; Plain = islands(_, _, _) )
    ->  maplist(condition(Context), Nodes, Conditions)
    ;   findall(true, member(_, Names), Conditions)
    ),
    maplist(link(Context), Stated, Links),
    new_net(Conditions, Links, Net).

link(Context, link(I, J, Formula), link(I, J, Condition)) :- condition(Context, Formula, Condition).

condition(Context, Formula, Condition) :-
    term_variables(Formula, Xs),
    (   Xs == []
    ->  ( holds(Formula) -> Condition = true ; Condition = false )
    ;   Xs = [X], phrase(tabulated(Formula, Xs, Context), [only(X, Mask)])
    ->  Condition = test(X, Mask)
    ;   Xs = [X, Y], Formula == (X #= Y)
    ->  Condition = same(X, Y)
    ;   Context = context(Base, _, _),
        copy_term(Xs-Formula, Ys-Copy),
        Condition = check(Copy, Ys, Xs, Base)
    ).
