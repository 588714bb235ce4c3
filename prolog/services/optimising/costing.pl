:- module(pyrules_costing, [costed_model/5, cost_in/4]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, max_list/2, member/2, min_list/2]).
:- use_module('../../constraints/ground', [value/2]).
:- use_module('../../constraints/separable').
:- use_module('../../constraints/vocabulary').
:- use_module('../../model/model').
:- use_module('../../model/sorting', [sort_out/6]).
:- use_module('../../model/statements', [helper//2]).

/** <module> A cost in the form that engines bound best: a weighted sum of unknowns */

%!  costed_model(+Model, +Cost, -Costed, -Sum, -Floor) is det.
%
%   Costed has the solutions of Model, in each of which Sum is Cost, and at least Floor.
%   The helpers in Cost become its last variables, so that a solution tells its cost.

costed_model(Model, Cost, Costed, sum([Constant|Terms]), Floor) :-
    model_unknowns(Model, Unknowns),
    addends(Cost, Addends, Constant),
    with_ranges(Unknowns,
                ( by_variable(Addends, Own, Joint),
                  phrase(( foldl(own_term, Own, OwnTerms), foldl(joint_term, Joint, JointTerms) ),
                         Statements)
                )),
    append(OwnTerms, JointTerms, Terms),
    sort_out(Statements, [], New, Definitions, [], []),
    model_helpers(Model, Helpers0),
    term_variables(Cost, Xs),
    partition(is_among(Xs), Helpers0, Promoted, Helpers1),
    model_variables(Model, Variables0),
    model_constraints(Model, Constraints0),
    append(Variables0, Promoted, Variables),
    append(Helpers1, New, Helpers),
    append(Constraints0, Definitions, Constraints),
    make_model([variables(Variables), helpers(Helpers), constraints(Constraints)], Costed),
    model_unknowns(Costed, All),
    ( with_ranges(All, bounds(sum([Constant|Terms]), Least, _)) -> Floor = Least ; Floor = none ).

is_among(Xs, variable(_, X, _, _, _)) :- member(Y, Xs), X == Y, !.

% A sum knows that a variable has one of its costs only if that cost is an unknown too.
own_term(X-E, Term) -->
    (   { E = sum(Products), forall(member(_ * Part, Products), var(Part)) }
    ->  { Term = E }
    ;   { bounds(X, Low, High), High - Low < 4096,
          findall([Value, Cost], value_at(X, E, Value, Cost), Rows),
          maplist(second, Rows, Costs), min_list(Costs, Least), max_list(Costs, Most),
          foldl(common_step(Least), Costs, 0, Common), Step is max(1, Common),
          Top is (Most - Least) // Step, Top < 2000
        }
    ->  { findall([Value, Steps], ( member([Value, Cost], Rows), Steps is (Cost - Least) // Step ),
                  Table),
          Term = Least + Step * H
        },
        helper(H, 0..Top),
        [implied(table([X, H], Table))]
    ;   { Term = E }
    ).

second([_, Cost], Cost).

common_step(Least, Cost, Step0, Step) :- Step is gcd(Step0, Cost - Least).

joint_term(Weight-count([Formula]), Weight * H) --> !,
    helper(H, 0..1),
    [implied(H #= 1 #<==> Formula)].
joint_term(Weight-Part, Weight * Part) --> [].

%!  cost_in(+Costed, +Values, +Expression, -Cost) is det.
%
%   Expression is Cost in the solution Values.

cost_in(Costed, Values, Expression, Cost) :-
    filled_in(Costed, Values, Expression, Ground),
    value(Ground, Cost).
