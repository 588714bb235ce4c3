:- module(pyrules_sat_search, [new_sat/1, free_sat/1, sat_load/4, sat_teach/4, sat_answer/7]).
:- use_module(library(apply), [foldl/4, foldl/5, include/3, maplist/2, maplist/3]).
:- use_module(library(assoc), [get_assoc/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [pairs_keys/2, pairs_keys_values/3]).
:- use_module('../chance', [pick/3, shuffle/3]).
:- use_module('../effort', [effort_dice/2]).
:- use_module(clauses).
:- use_module(constraints, [encoded//2]).
:- use_module(domains, [first_domains/3]).
:- use_module(integers).
:- use_module(minicard).
:- use_module('../../model/model', [model_unknowns/2, model_variables/2]).
:- if(use_module(library(record), [])).
:- endif.
:- set_prolog_flag(optimise, true).

/** <module> Search by a SAT solver, with cuts

A state has an integer for each variable, in its `row`, and for each helper. It
outlasts backtracking. A label is encoded when it is first assumed, under a literal
that switches it on.
*/

:- meta_predicate sat_teach(+, +, +, 1).

:- record(sat(solver, store, row = [], helpers = [])).

%!  new_sat(-Sat) is det.
%!  free_sat(+Sat) is det.

new_sat(Sat) :-
    new_minicard(Solver),
    new_store(Store),
    make_sat([solver(Solver), store(Store)], Sat).

free_sat(Sat) :-
    sat_solver(Sat, Solver),
    sat_store(Sat, Store),
    free_minicard(Solver),
    free_store(Store).

%!  sat_load(+Sat, +Model, +Constraints, +Domains) is det.
%
%   Encode the Constraints that always hold. Domains are what is known to be
%   left for the model's variables and helpers, or `declared`.

sat_load(Sat, Model, Constraints, Domains0) :-
    sat_solver(Sat, Solver),
    sat_store(Sat, Store),
    model_variables(Model, Variables),
    ( Domains0 == declared -> first_domains(Model, Constraints, Domains) ; Domains = Domains0 ),
    use_store(Store),
    foldl(new_integer, Domains, Integers, Clauses, []),
    send(Solver, Clauses),
    length(Variables, Count),
    length(Shown, Count),
    append(Shown, Hidden, Integers),
    compound_name_arguments(Row, integers, Shown),
    nb_set_row_of_sat(Row, Sat),
    nb_set_helpers_of_sat(Hidden, Sat),
    encode(Sat, Model, [-1-Constraints]).

%!  sat_teach(+Sat, +Model, +Key, :Derive) is semidet.
%
%   Encode the list of constraints from call(Derive, Implied), once for each Key.
%   If that fails, so does this, and it may be tried again.

sat_teach(Sat, Model, Key, Derive) :-
    sat_store(Sat, Store),
    use_store(Store),
    remembered(taught(Key), done, taught(Sat, Model, Derive), [], []).

taught(Sat, Model, Derive) -->
    { call(Derive, Implied),
      sat_store(Sat, Store),
      use_store(Store),
      encode(Sat, Model, [-1-Implied])
    }.

% Groups are Unless-Constraints pairs.
encode(_, _, []) :- !.
encode(Sat, Model, Groups) :-
    sat_solver(Sat, Solver),
    sat_row(Sat, Row),
    sat_helpers(Sat, Hidden),
    compound_name_arguments(Row, _, Shown),
    append(Shown, Hidden, Integers),
    model_unknowns(Model, All),
    maplist(arg(2), All, Xs),
    \+ \+ ( maplist(standing_for, Integers, Xs),
            forall(member(Unless-Constraints, Groups), send_all(Constraints, Unless, Solver))
          ).

% A few constraints at a time, and backtracking frees their clauses sooner than a collection would.
send_all([], _, _) :- !.
send_all(Constraints, Unless, Solver) :-
    batch(40, Constraints, Batch, Rest),
    \+ \+ ( all_encoded(Batch, Unless, Clauses, []), send(Solver, Clauses) ),
    send_all(Rest, Unless, Solver).

batch(Count, Constraints, Batch, Rest) :-
    (   Count > 0, Constraints = [Constraint|More]
    ->  Batch = [Constraint|Others],
        Fewer is Count - 1,
        batch(Fewer, More, Others, Rest)
    ;   Batch-Rest = []-Constraints
    ).

all_encoded([], _) --> [].
all_encoded([Constraint|Constraints], Unless) -->
    encoded(Constraint, Unless),
    !,
    all_encoded(Constraints, Unless).

%!  sat_answer(+Sat, +Model, +Switches, +Assumptions, +Seen, +Limits, -Answer) is multi.
%
%   As answer/4 of session.pl, for solutions other than those Seen. Switches maps
%   labels to their constraints. Limits is limits(Effort, Room): each answer may
%   take as many conflicts as call(Room, Conflicts) gives.

sat_answer(Sat, Model, Switches, Assumptions, Seen, limits(Effort, Room), Answer) :-
    sat_solver(Sat, Solver),
    sat_store(Sat, Store),
    sat_row(Sat, Row),
    use_store(Store),
    assumed(Assumptions, Row, Switches, Literals, Groups, Clauses, []),
    fresh(Anew),
    send(Solver, Clauses),
    encode(Sat, Model, Groups),
    compound_name_arguments(Row, _, Integers),
    maplist(rule_out(Solver, Integers, Anew), Seen),
    leave_to_chance(Effort, Solver, Integers),
    repeat,
    call(Room, Conflicts),
    checked_reply(Sat, [Anew|Literals], Conflicts, Effort, Reply),
    (   Reply = model(Truths)
    ->  maplist(value_in(Truths), Integers, Values),
        (   Answer = solution(Values)
        ;   rule_out(Solver, Integers, Anew, Values),
            fail
        )
    ;   !,
        last_answer(Reply, Assumptions, Literals, Answer)
    ).

assumed([], _, _, [], []) --> [].
assumed([Assumption|Assumptions], Row, Switches, [Literal|Literals], Groups) -->
    (   value_assumed(Assumption, Row, Literal)
    ->  { Groups = Rest }
    ;   remembered(label(Assumption), Literal, switch(Assumption, Switches, Literal, Group)),
        { var(Group) -> Groups = Rest ; Groups = [Group|Rest] }
    ),
    assumed(Assumptions, Row, Switches, Literals, Rest).

value_assumed(is(Place, Value), Row, Literal) -->
    { arg(Place, Row, Integer) },
    equals(Integer, Value, Literal).
value_assumed(is_not(Place, Value), Row, Literal) -->
    value_assumed(is(Place, Value), Row, Is),
    { Literal is -Is }.

switch(Label, Switches, On, Off-Constraints) -->
    { fresh(On),
      Off is -On,
      ( get_assoc(Label, Switches, Constraints) -> true ; Constraints = [] )
    }.

rule_out(Solver, Integers, Anew, Values) :-
    foldl(other_value, Integers, Values, Others, []),
    Unless is -Anew,
    send(Solver, [[Unless|Others]]).

leave_to_chance(Effort, Solver, Integers) :-
    (   effort_dice(Effort, Dice)
    ->  findall(Literal, ( member(Integer, Integers), drawn(Dice, Integer, Literal) ), Drawn),
        shuffle(Dice, Drawn, Literals),
        prefer(Solver, Literals)
    ;   true
    ).

drawn(Dice, cases(_, Cases), Literal) :- pick(Dice, Cases, _-Literal).
drawn(Dice, capped(Front, _), Literal) :- drawn(Dice, Front, Literal).

% A model counts only if it passes the checks that are switched on. Each round of cuts is work too.
checked_reply(_, _, Room, _, unknown) :- Room =< 0, !.
checked_reply(Sat, Assumed, Room, Effort, Reply) :-
    sat_solver(Sat, Solver),
    sat_store(Sat, Store),
    use_store(Store),
    declared(Declarations, []),
    send(Solver, Declarations),
    minicard_reply(Solver, Assumed, Room, Effort, First, Left),
    store_checks(Store, Checks),
    (   First = model(Truths),
        foldl(cuts(Assumed, Truths), Checks, Cuts, []),
        Cuts \== []
    ->  send(Solver, Cuts),
        take_charge(Store, Charge),
        Rest is Left - 20 - Charge,
        checked_reply(Sat, Assumed, Rest, Effort, Reply)
    ;   Reply = First
    ).

cuts(Assumed, Truths, check(Unless, Cuts)) -->
    (   { On is -Unless, memberchk(On, [1|Assumed]) }
    ->  ( call(Cuts, Truths) -> [] ; { throw(error(no_verdict(sat), _)) } )
    ;   []
    ).

last_answer(unknown, _, _, unknown).
last_answer(core(Blamed), Assumptions, Literals, core(Core)) :-
    pairs_keys_values(Pairs, Assumptions, Literals),
    include(is_blamed(Blamed), Pairs, Kept),
    pairs_keys(Kept, Core).

is_blamed(Blamed, _-Literal) :- memberchk(Literal, Blamed).
