:- module(pyrules_sat_goals, [goal//2]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../../constraints/goals', [goal_holds/1]).
:- use_module('../../constraints/tracing', [failure_reason/5]).
:- use_module('../../constraints/vocabulary').
:- use_module(clauses).
:- use_module(formulas, [enforced//2, integer_for//2]).
:- use_module(integers).
:- use_module(tables).

/** <module> A user's goal as clauses: a table if it is small, and otherwise cuts */

%!  goal(+Goal, +Unless)// is det.

goal(Goal, Unless) -->
    { term_variables(Goal, Xs) },
    (   % A rule may raise an error on values that no solution has.
        { catch(rows(goal(Goal), Xs, 1000, Rows), user_error(_, _), fail) }
    ->  listed(Xs, Rows, Unless)
    ;   { maplist(integer_of, Xs, Integers),
          copy_term_nat(Xs-Goal, Plain),
          check_later(check(Unless, pyrules_sat_goals:cuts(Plain, Integers, Unless)))
        }
    ).

:- public cuts//4.

cuts(Plain, Integers, Unless, Truths) -->
    { maplist(value_in(Truths), Integers, Values) },
    (   { copy_term(Plain, Values-Known), goal_holds(Known) }
    ->  []
    ;   { copy_term(Plain, Xs-Goal),
          failure_reason(Goal, Xs, Values, Definitions, Reason),
          ( pins_all(Reason, Xs) -> charge(400) ; true ),
          maplist(standing_for, Integers, Xs)
        },
        foldl(defined, Definitions),
        enforced(#\ Reason, Unless)
    ).

pins_all(Reason, Xs) :-
    conjuncts(Reason, Tests),
    forall(member(X, Xs), ( member(Y #= Value, Tests), X == Y, integer(Value) )).

defined(X-Expression) --> integer_for(Expression, Integer), { standing_for(Integer, X) }.
