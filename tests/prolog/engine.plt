:- use_module(library(plunit)).
:- use_module('../../prolog/constraints/elimination').
:- use_module('../../prolog/constraints/goals').
:- use_module('../../prolog/constraints/linear').
:- use_module('../../prolog/constraints/purity').
:- use_module('../../prolog/constraints/totals').
:- use_module('../../prolog/constraints/validation').
:- use_module('../../prolog/constraints/vocabulary').
:- use_module('../../prolog/engine/chance').
:- use_module('../../prolog/engine/effort').
:- use_module('../../prolog/engine/limits').

negates(A, B) :- \+ A = B.
equates(A, B) :- maplist(=(A), [B]).

:- begin_tests(engine).

test(linear_terms_are_gathered, Terms-Constant == [X-5]-1) :-
    linear_form(2*(X + Y) + 3*X - Y*2 + 1, Terms, Constant).

test(a_product_is_not_linear, fail) :-
    linear_form(_ * _, _, _).

test(elimination_finds_that_no_integers_fit) :-
    eliminated([X + Y #= 1, X - Y #= 0], Implied),
    memberchk(0 #= 1, Implied).

test(a_cage_across_two_rows_leaves_these_totals, Found == Expected) :-
    findall(variable(x, _, 1, 3, []), between(1, 6, _), Variables),
    maplist(arg(2), Variables, [A, B, C, D, E, F]),
    Rules = [distinct([A, B, C]), distinct([D, E, F]), sum([B, C, D]) #= 7],
    implied_totals(Variables, Rules, 1, 3, Found),
    Expected = [ sum([A]) - sum([D]) #= -1,
                 sum([A, E, F]) - sum([]) #= 5,
                 sum([D, E, F]) - sum([]) #= 6
               ].

test(negation_is_impure, fail) :- pure(negates(_, _)).

test(unification_is_pure) :- pure(equates(_, _)).

test(the_vocabulary_is_closed, error(not_in_vocabulary(sqrt(2), _))) :-
    must_be_constraint(_ #= sqrt(2)).

test(a_swallowed_alarm_is_still_a_time_limit, Outcome == time) :-
    within_limits(0.05, catch((repeat, fail), _, fail), Outcome).

test(a_limit_on_work_is_no_fault_of_a_rule, Outcome == inference_limit_exceeded) :-
    call_with_inference_limit(as_user((repeat, fail)), 1000, Outcome).

test(a_budget_ends_in_unknown, Outcome == unknown) :-
    new_effort(Effort),
    once(within_room(Effort, =(10),
                     (repeat, note_branch(Effort), note_conflict(Effort, 0), fail), Outcome)).

test(a_shuffle_keeps_its_elements, Sorted == [a, b, c, d]) :-
    dice(1, Dice),
    shuffle(Dice, [a, b, c, d], Shuffled),
    msort(Shuffled, Sorted).

:- end_tests(engine).
