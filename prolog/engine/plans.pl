:- module(pyrules_plans, [plan/5, forget_private_plans/0]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3, maplist/4, maplist/5, partition/4]).
:- use_module(library(lists), [append/2, is_set/1, member/2, min_list/2, same_length/2, select/3]).
:- use_module(library(pairs), [pairs_keys/2, pairs_keys_values/3]).
:- use_module('../constraints/vocabulary').
:- use_module('../constraints/cages', [cage/3, value_sets/5]).
:- use_module('../constraints/graphs', [circuit_basics/2]).
:- use_module('../constraints/linear', [linear_form/3]).
:- use_module('../constraints/separable', [addends/3]).
:- use_module(graphs/laws, [graph_steps//2]).
:- use_module(slots, [all_rivals/1, slot_mask/2, masks_union/3]).
:- use_module(tabulate, [tabulated//3, tuple_count/2, domain/3]).
:- use_module(propagators/runs, [line_automaton/3]).
:- set_prolog_flag(optimise, true).

/** <module> Choosing the propagators for a constraint

A plan is a list of steps:

  - only(X, Mask): a restriction, applied once at the start;
  - never: the constraint cannot hold;
  - run(Propagator, Scope): a propagator over the variables in Scope.

A *context* is context(Base, Domains, Differ), with a Variable-Mask pair for each
variable of the constraint. Differ is `true` if they are known to be distinct,
which leaves far fewer tuples to try. Clues come in few shapes, so plans are remembered.
*/

:- dynamic shared_plan/3.
:- thread_local private_plan/3.

%!  plan(+Constraint, +Variables, +Slots, +Base, -Steps) is det.
%
%   Steps enforce Constraint. In them, Slots stand for its Variables.

plan(Constraint, Variables, Slots, Base, Steps) :-
    (   Constraint = distinct(Xs), Xs == Variables
    ->  Steps = [run(distinct(Slots), Slots)]
    ;   Constraint = (X #= Value), var(X), integer(Value), Value >= Base, Value - Base < 4096
    ->  Slots = [Slot],
        Mask is 1 << (Value - Base),
        Steps = [only(Slot, Mask)]
    ;   Constraint = (Count #= N), integer(N), nonvar(Count), Count = count(Formulas),
        equality_tests(Formulas, Variables, Slots, Base, Tests)
    ->  Steps = [run(counting(count(Tests, N, N)), Slots)]
    ;   Constraint = runs(Line, Lengths), Line == Variables, Base =:= 0, masks_union(Slots, 3, 3)
    ->  line_automaton(Lengths, 1, Automaton),
        Steps = [run(runs(Slots, Automaton), Slots)]
    ;   Variables = [_, _, _, _, _, _, _|_], conjuncts(Constraint, Parts), Parts = [_, _, _|_]
    ->  part_plans(Parts, Variables, Slots, Base, Steps)
    ;   maplist(slot_mask, Slots, Masks),
        ( Constraint = goal(_), all_rivals(Slots) -> Differ = true ; Differ = false ),
        variant_sha1(key(Constraint, Masks, Base, Differ), Key),
        (   ( shared_plan(Key, Slots, Steps) ; private_plan(Key, Slots, Steps) )
        ->  true
        ;   pairs_keys_values(Domains, Variables, Masks),
            phrase(steps(Constraint, context(Base, Domains, Differ)), Open),
            remember(Key, Constraint, Masks, Variables, Open),
            duplicate_term(Variables-Open, Slots-Steps)
        )
    ).

% A long conjunction is seldom met twice, but its parts are.
part_plans(Parts, Variables, Slots, Base, Steps) :-
    maplist(term_variables, Parts, Scopes),
    copy_term(Variables-Scopes, Slots-SlotScopes),
    maplist(part_plan(Base), Parts, Scopes, SlotScopes, Plans),
    append(Plans, Steps).

part_plan(Base, Part, Variables, Slots, Steps) :- plan(Part, Variables, Slots, Base, Steps).

% The commonest count needs no tabulating: each variable is compared with one number.
equality_tests([], [], [], _, []).
equality_tests([X #= Value|Formulas], [Y|Variables], [Slot|Slots], Base, [Slot-Mask|Tests]) :-
    X == Y,
    integer(Value),
    Value >= Base,
    Value - Base < 4096,
    Mask is 1 << (Value - Base),
    equality_tests(Formulas, Variables, Slots, Base, Tests).

% Only small plans that are free of a user's code outlive a request, and only so many.
remember(Key, Constraint, Masks, Variables, Steps) :-
    (   \+ ( conjuncts(Constraint, Parts), memberchk(goal(_), Parts) ),
        length(Masks, Arity), Arity =< 6
    ->  (   flag(pyrules_plans, N, (N + 1) mod 1000), N =:= 0
        ->  retractall(shared_plan(_, _, _))
        ;   true
        ),
        assertz(shared_plan(Key, Variables, Steps))
    ;   assertz(private_plan(Key, Variables, Steps))
    ).

%!  forget_private_plans is det.

forget_private_plans :-
    retractall(private_plan(_, _, _)).

steps(Constraint, Context) -->
    { conjuncts(Constraint, Parts) },
    (   { cage_sets(Parts, Context, Xs, Sets) }
    ->  [run(distinct(Xs), Xs), run(value_sets(Xs, cage(Sets, [])), Xs)]
    ;   foldl(part(Context), Parts)
    ).

cage_sets(Parts, context(Base, Domains, _), Xs, Sets) :-
    cage(Parts, Xs, Condition),
    term_variables(Xs, Variables),
    Variables == Xs,
    foldl(add_domain, Domains, 0, Pool),
    length(Xs, Size),
    value_sets(Size, Pool, Base, Condition, Sets).

add_domain(_-Mask, Pool0, Pool) :- Pool is Pool0 \/ Mask.

part(Context, Graph) --> { graph_constraint(Graph), term_variables(Graph, Xs), Xs \== [] }, !,
    { Graph = circuit(Stops) -> circuit_basics(Stops, Basics) ; Basics = [] },
    foldl(basic(Context), Basics),
    graph_steps(Graph, Context).
part(Context, Constraint) -->
    { term_variables(Constraint, Xs) },
    (   { Xs = [_, _|_] },
        special(Constraint, Xs, Context)
    ->  []
    ;   tabulated(Constraint, Xs, Context)
    ->  []
    ;   by_cases(Constraint, Xs, Context)
    ->  []
    ;   { Context = context(Base, _, _), copy_term(Xs-Constraint, Ys-Copy) },
        (   { Copy = goal(Goal) }
        ->  [run(delegate(Goal, Ys, Xs, Base), Xs)]
        ;   [run(shave(Copy, Ys, Xs, Base), Xs)]
        )
    ).

by_cases(Formula, Xs, Context) -->
    { comparison(Formula, Operator, A, N), nonvar(A), A = count(Fs), integer(N),
      length(Fs, Most),
      between_bounds(Operator, N, Most, Low, High)
    },
    (   { Low =:= 1, High >= Most, maplist(case(Context), Fs, Cases) }
    ->  { some_of(Cases, Xs, Propagator) },
        [run(Propagator, Xs)]
    ;   { maplist(pattern(Context), Fs, Patterns) },
        [run(patterns(Patterns, Low, High), Xs)]
    ).

some_of(Cases, Xs, Propagator) :-
    (   select(X, Xs, Others),
        offsets(Cases, X, Free, Offsets),
        pairs_keys(Offsets, Ys),
        Ys == Others
    ->  Propagator = some_offset(X, Free, Offsets)
    ;   Propagator = some_case(Cases, Xs)
    ).

% Each case gives X some values, which add up to Free, or makes it another variable plus a number.
offsets([], _, 0, []).
offsets([[Step]|Cases], X, Free, Offsets) :-
    (   Step = only(Y, Mask)
    ->  Y == X,
        offsets(Cases, X, Rest, Offsets),
        Free is Rest \/ Mask
    ;   Step = run(offset(A, B, K), _),
        ( A == X -> Offset = B-K ; B == X, J is -K, Offset = A-J ),
        Offsets = [Offset|More],
        offsets(Cases, X, Free, More)
    ).

case(Context, Formula, Steps) :-
    conjuncts(Formula, Parts),
    phrase(foldl(basic(Context), Parts), Steps).

pattern(Context, Formula, Tests) :-
    conjuncts(Formula, Parts),
    term_variables(Formula, Xs),
    same_length(Parts, Xs),
    maplist(test(Context), Parts, Tests).

basic(context(Base, Domains, Differ), Formula) -->
    { term_variables(Formula, Xs),
      maplist(domain(Domains), Xs, Masks),
      pairs_keys_values(Own, Xs, Masks)
    },
    part(context(Base, Own, Differ), Formula).

special(distinct(Es), Xs, Context) --> { partition(integer, Es, [N|Ns], Others) }, !,
    { Others == Xs, is_set([N|Ns]), Context = context(Base, _, _),
      foldl(without(Base), [N|Ns], -1, Free)
    },
    foldl(only(Free), Xs),
    [run(distinct(Xs), Xs)].
special(distinct(Es), Xs, _) --> !,
    { same_length(Es, Xs), maplist(shifted_variable, Es, Shifts0, Ys), Ys == Xs,
      min_list(Shifts0, Least),
      maplist(plus(Least), Shifts, Shifts0)
    },
    (   { maplist(==(0), Shifts) }
    ->  [run(distinct(Xs), Xs)]
    ;   { maplist(>(4096), Shifts), pairs_keys_values(Members, Shifts, Xs) },
        [run(distinct_shifted(Members), Xs)]
    ).
special(runs(Line, Lengths), Xs, context(Base, _, _)) --> !,
    { between(-4096, 0, Base),
      Line == Xs,
      Blank is 1 << -Base,
      Both is 3 * Blank,
      line_automaton(Lengths, Blank, Automaton)
    },
    foldl(only(Both), Xs),
    [run(runs(Xs, Automaton), Xs)].
special(element(I, Ys, Y), Xs, context(Base, _, _)) --> !,
    { maplist(var, [I, Y|Ys]), compound_name_arguments(Entries, entries, Ys) },
    [run(element(I, Base, Entries, Y), Xs)].
special(Formula, Xs, Context) -->
    { comparison(Formula, Operator, A, B) },
    (   { nonvar(A), A = count(Fs), integer(B) }
    ->  counted(Fs, Operator, B, Xs, Context)
    ;   { linear_form(A - B, Terms, Constant) }
    ->  linear(Terms, Operator, Constant, Context)
    ;   weighed(A - B, Operator, Xs, Context)
    ).

% A long sum of weights, each of which counts if its own variable passes a test.
weighed(Expression, Operator, Xs, Context) -->
    { Xs = [_, _, _, _, _, _, _|_],
      addends(Expression, Addends, Constant),
      same_length(Addends, Xs),
      maplist(weighed_test(Context), Addends, Tests),
      foldl(add_coefficient, Tests, 0-0, _-Absolute),
      Total is -Constant,
      Reach is Absolute + abs(Total),
      between_bounds(Operator, Total, Reach, Low, High)
    },
    [run(weighed(Tests, Low, High), Xs)].

weighed_test(Context, Weight-Part, Test-Weight) :-
    nonvar(Part),
    Part = count([Formula]),
    test(Context, Formula, Test).

without(Base, N, Mask0, Mask) :-
    ( N >= Base, N - Base < 4096 -> Mask is Mask0 /\ \(1 << (N - Base)) ; Mask = Mask0 ).

only(Mask, X) --> [only(X, Mask)].

shifted_variable(E, Shift, X) :- linear_form(E, [X-1], Shift).

counted(Fs, Operator, N, Xs, Context) -->
    { same_length(Fs, Xs),
      length(Fs, Most),
      between_bounds(Operator, N, Most, Low, High),
      maplist(test(Context), Fs, Tests)
    },
    [run(counting(count(Tests, Low, High)), Xs)].

test(Context, Formula, X-Mask) :-
    term_variables(Formula, [X]),
    phrase(tabulated(Formula, [X], Context), [only(X, Mask)]).

linear(Terms, Operator, Constant, Context) -->
    { Context = context(Base, _, _),
      foldl(add_coefficient, Terms, 0-0, Signed-Absolute),
      Total is -Constant - Signed*Base,
      Reach is 8192 * Absolute + abs(Total),
      pairs_keys(Terms, Xs)
    },
    (   { partition(positive, Terms, [X-1], [Y-(-1)]), abs(Total) =< 8192 }
    ->  { difference(Operator, X, Y, Total, Propagator) },
        [run(Propagator, Xs)]
    ;   { Operator == (=:=), is_subset_sum(Terms, Context) }
    ->  [run(subset_sum(Terms, Total), Xs)]
    ;   { Xs = [_, _|_],
          \+ ( tuple_count(Context, Count), Count =< 256 ),
          between_bounds(Operator, Total, Reach, Low, High)
        },
        (   { Low =:= High, foldl(common_divisor, Terms, 0, Divisor), Low mod Divisor =\= 0 }
        ->  [never]
        ;   [run(linear(sum(Terms, Low, High)), Xs)]
        )
    ).

% Bounds say little about which of several unlike weights make a total.
is_subset_sum(Terms, context(_, Domains, _)) :-
    Terms = [_-First, _, _|_],
    \+ ( member(_-Mask, Domains), Mask >> lsb(Mask) > 3 ),
    \+ forall(member(_-K, Terms), abs(K) =:= abs(First)),
    foldl(add_coefficient, Terms, 0-0, _-Span),
    Span < 4096.

add_coefficient(_-K, Signed0-Absolute0, Signed-Absolute) :-
    Signed is Signed0 + K,
    Absolute is Absolute0 + abs(K).

common_divisor(_-K, Divisor0, Divisor) :- Divisor is gcd(Divisor0, K).

positive(_-K) :- K > 0.

% X - Y compared with K.
difference(=:=, X, Y, K, P) :- ( K >= 0 -> P = offset(X, Y, K) ; J is -K, P = offset(Y, X, J) ).
difference(=\=, X, Y, K, P) :- ( K >= 0 -> P = differ(X, Y, K) ; J is -K, P = differ(Y, X, J) ).
difference(=<,  X, Y, K, at_most(X, Y, K)).
difference(<,   X, Y, K, at_most(X, Y, J)) :- J is K - 1.
difference(>=,  X, Y, K, at_most(Y, X, J)) :- J is -K.
difference(>,   X, Y, K, at_most(Y, X, J)) :- J is -K - 1.

% Compared with N, a quantity no further than Reach from 0 lies in Low..High.
between_bounds(=:=, N, _,     N,   N).
between_bounds(=<,  N, Reach, Low, N)     :- Low is -Reach.
between_bounds(<,   N, Reach, Low, High)  :- Low is -Reach, High is N - 1.
between_bounds(>=,  N, Reach, N,   Reach).
between_bounds(>,   N, Reach, Low, Reach) :- Low is N + 1.
