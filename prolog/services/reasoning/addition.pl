:- module(pyrules_addition, [sums/2, combination/4, total/6]).
:- use_module(library(apply), [foldl/4, include/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2, sum_list/2]).
:- autoload(library(ordsets), [ord_subset/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- autoload(library(solution_sequences), [distinct/2, limit/2]).
:- use_module('../../constraints/totals', [remainder/6]).
:- use_module('../../constraints/vocabulary').
:- use_module('../../engine/stepping', [mask_bit/2]).
:- use_module('../../model/model').
:- use_module(desk).
:- use_module(houses).
:- set_prolog_flag(optimise, true).

/** <module> The combinations of a cage, and the rule of 45

A cage is cage(Label, Places, Sum). A *total* is what whole groups leave when their cages are
taken away, as in constraints/totals.pl.
*/

%!  sums(+Model, -Sums) is det.
%
%   What the other predicates need to know of Model.

sums(Model, sums(Cages, Totals)) :-
    model_variables(Model, Variables),
    model_constraints(Model, Labelled),
    findall(cage(Label, Places, Sum),
            ( member(Label-Constraint, Labelled),
              conjuncts(Constraint, Parts),
              member(Part, Parts),
              subsumes_term(sum(_) #= _, Part),
              Part = (sum(Xs) #= Sum),
              integer(Sum),
              maplist(variable_place(Variables), Xs, Own),
              sort(Own, Places)
            ),
            Cages),
    pairs_values(Labelled, Constraints),
    findall(Count-(Rest-Source),
            ( remainder(Variables, Constraints, 1, 8, Rest, Source),
              arg(1, Source, Groups), length(Groups, Count)
            ),
            Sized),
    keysort(Sized, FewestFirst),
    pairs_values(FewestFirst, All),
    findall(Rest-Source, distinct(Rest, member(Rest-Source, All)), Totals).

%!  combination(+Desk, +Sums, +Why0, -Why) is det.
%
%   Why lists the few sets that are left for a cage of distinct values, if Why0 is its unit.

combination(Desk, sums(Cages, _), unit(Label, Places, _), combination(Label, Sets)) :-
    memberchk(cage(Label, Places, Sum), Cages),
    length(Places, Size),
    between(2, 6, Size),
    desk_unit(Desk, _, group(Label, Places)),
    findall(Set, limit(5, distinct(Set, filled(Desk, Places, Sum, Set))), Found),
    Found \= [_, _, _, _, _],
    !,
    sort(Found, Sets).
combination(_, _, Why, Why).

filled(Desk, Places, Sum, Set) :-
    foldl(fresh(Desk), Places, 0, Used),
    desk_values(Desk, Used, Set),
    sum_list(Set, Sum).

fresh(Desk, Place, Used0, Used) :-
    mask_at(Desk, Place, Mask),
    Free is Mask /\ \Used0,
    mask_bit(Free, Bit),
    Used is Used0 \/ (1 << Bit).

%!  total(+Desk, +Houses, +Sums, -Why, -Basis:list, -Removals:list(pair)) is nondet.
%
%   As simple_pattern/5, for a total of which at most three variables are open. Those of the
%   fewest groups come first.

total(Desk, Houses, sums(Cages, Totals), Why, Places, Removals) :-
    member(rest(_, In, Out, Sum)-source(Sets, Whole, Caged), Totals),
    maplist(places_of, [In, Out], [Inside, Outside]),
    append(Inside, Outside, Places),
    include(is_open(Desk), Places, Open),
    length(Open, Count),
    between(1, 3, Count),
    findall(Place-Value,
            ( foldl(term(Desk, Houses, Outside), Places, []-0, Chosen-Sum),
              member(Place-Value, Chosen)
            ),
            Supports),
    unsupported(Desk, Supports, Removals),
    Removals \== [],
    maplist(group_label(Desk), Sets, Groups),
    places_of(Caged, Covered),
    findall(Label, ( member(cage(Label, Own, _), Cages), ord_subset(Own, Covered) ), Used),
    bonds(Houses, Open, Open, Bonds),
    Why = total(Groups, Whole, Inside, Outside, Sum, Used-Bonds).

term(Desk, Houses, Outside, Place, Chosen-Sum0, [Place-Value|Chosen]-Sum) :-
    mask_at(Desk, Place, Mask),
    mask_bit(Mask, Bit),
    Value is 1 << Bit,
    \+ ( member(Other-Value, Chosen), seeing(Houses, Place, Other, _) ),
    desk_values(Desk, Value, [N]),
    ( memberchk(Place, Outside) -> Next is Sum0 - N ; Next is Sum0 + N ),
    Sum = Next.

unsupported(Desk, Supports, Removals) :-
    sort(Supports, Sorted),
    group_pairs_by_key(Sorted, ByPlace),
    findall(Place-Lost,
            ( member(Place-Values, ByPlace), sum_list(Values, Kept), mask_at(Desk, Place, Mask),
              Lost is Mask xor Kept, Lost =\= 0
            ),
            Removals).

group_label(Desk, Set, Label) :-
    places_of(Set, Places),
    once(desk_unit(Desk, _, group(Label, Places))).
