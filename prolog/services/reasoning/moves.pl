:- module(pyrules_moves, [new_context/5, easiest/3, context_sums/2]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/3, max_member/2, member/2, nth1/3, numlist/3]).
:- autoload(library(ordsets), [ord_subtract/3]).
:- autoload(library(solution_sequences), [limit/2]).
:- if(use_module(library(record), [])).
:- endif.
:- use_module('../../engine/session').
:- use_module('../../model/labels').
:- use_module('../../model/model', [model_variables/2]).
:- use_module('../minimal', [minimal_core/4]).
:- use_module(addition).
:- use_module(chains).
:- use_module(desk).
:- use_module(fish).
:- use_module(houses).
:- use_module(patterns).
:- use_module(refute).
:- use_module(suspects).
:- use_module(wings).
:- set_prolog_flag(optimise, true).

/** <module> The easiest deduction that there is

The rungs of the ladder:

  1. one clue or rule alone, and singles;
  2. subsets, overlaps, the rule of 45, values with nothing in common, and two clues or
     rules together;
  3. fish, wings, colouring and chains, and one assumption that leads to a contradiction;
  4. a case split.

Where all rules are groups, as in a sudoku, an assumption solves nearly everything. So there
chains and assumptions are on rung 4.
*/

% Rungs above the `highest` are not tried.
:- record(context(model, effort, highest, aim, inquiry, known_sums = unsought)).

%!  new_context(+Model, +Effort, +Highest, +Aim, -Context) is det.
%!  context_sums(+Context, -Sums) is det.
%
%   Aim is `steps`, or `rung` if only the hardest rung and the end matter.

new_context(Model, Effort, Highest, Aim, Context) :-
    new_inquiry(Model, Effort, Inquiry),
    make_context([model(Model), effort(Effort), highest(Highest), aim(Aim), inquiry(Inquiry)],
                 Context).

context_sums(Context, Sums) :-
    (   context_known_sums(Context, unsought)
    ->  context_model(Context, Model),
        sums(Model, Sums),
        nb_set_known_sums_of_context(Sums, Context)
    ;   context_known_sums(Context, Sums)
    ).

%!  easiest(+Desk, +Context, -Move) is nondet.
%
%   Move is move(Rung, Why, Cited, Outcomes), and has been made. Only the first is wanted.

easiest(Desk, _, move(1, singles(Places), [], [])) :-
    findall(Place, limit(4, unclaimed(Desk, Place)), Places),
    Places \== [].
easiest(Desk, _, move(1, Why, [Label], [Outcome])) :-
    best_unit(Desk, Number),
    desk_unit(Desk, Number, Unit),
    arg(1, Unit, Label),
    apply_unit(Desk, Unit, Outcome),
    arg(1, Outcome, Why).
easiest(Desk, Context, move(Rung, Why, Cited, [event(Why, Basis-(-1), Changes)])) :-
    context_highest(Context, Highest),
    Highest > 1,
    clear_due(Desk),
    houses(Desk, Houses),
    once(harder(Desk, Houses, Context, Rung, Why, Basis, Removals)),
    proof_labels(Why, Cited),
    Rung =< Highest,
    maplist(remove(Desk), Removals, Changes).

best_unit(Desk, Number) :-
    take_due(Desk, Due),
    Due =\= 0,
    useful_units(Due, Desk, 12, Useful, StillDue),
    mark_due(Desk, StillDue),
    ( max_member(_-Minus, Useful) -> Number is -Minus ; best_unit(Desk, Number) ).

% Useful are Merit-(-Number) pairs for up to Wanted units that would do something.
useful_units(Due, _, Wanted, [], Due) :- ( Due =:= 0 ; Wanted =:= 0 ), !.
useful_units(Due, Desk, Wanted, Useful, StillDue) :-
    Number is lsb(Due) + 1,
    Rest is Due /\ (Due - 1),
    desk_unit(Desk, Number, Unit),
    (   findall(Merit, ( apply_unit(Desk, Unit, Outcome), merit(Outcome, Merit) ), [Merit])
    ->  Minus is -Number,
        Useful = [Merit-Minus|More],
        Fewer is Wanted - 1,
        useful_units(Rest, Desk, Fewer, More, StillDue0),
        StillDue is StillDue0 + Due - Rest
    ;   useful_units(Rest, Desk, Wanted, Useful, StillDue)
    ).

% A placement is better than a crossing-off, and of two the one that does more.
merit(failure(_, _), merit(3, 0)).
merit(event(only_place(_, _, _), _, _), merit(1, 0)).
merit(event(carried(_, _, _), _, Changes), merit(-1, Size)) :- length(Changes, Size).
merit(event(law(_, _), _, Changes), merit(2, Size)) :- length(Changes, Size).
merit(event(unit(Label, _, Settled), _, Changes), merit(Class, Size)) :-
    ( Label == implied -> Class = -1 ; Settled == [] -> Class = 0 ; Class = 2 ),
    length(Changes, Size).

harder(Desk, Houses, Context, 2, Why, Basis, Removals) :-
    (   simple_pattern(Desk, Houses, Why, Basis, Removals)
    ;   nothing_in_common(Desk, Why, Basis, Removals)
    ;   context_sums(Context, Sums),
        total(Desk, Houses, Sums, Why, Basis, Removals)
    ).
harder(Desk, Houses, Context, Rung, Why, Basis, Removals) :-
    has_only_groups(Desk),
    !,
    context_highest(Context, Highest),
    Highest > 2,
    (   Rung = 3, named(Desk, Houses, Why, Basis, Removals)
    ;   Highest > 3,
        Rung = 4,
        (   chain(Desk, Houses, chain, 12, Why, Basis, Removals)
        ;   refutation(Desk, Context, _, Why, Basis, Removals)
        ;   case_by_case(Desk, Context, Why, Basis, Removals)
        )
    ).
harder(Desk, Houses, Context, Rung, Why, Basis, Removals) :-
    context_highest(Context, Highest),
    (   refutation(Desk, Context, Rung, Refuted, Own, Lost)
    ->  (   Rung =:= 3, Highest > 2, Refuted = refuted(Proof), proof_length(Proof, Length),
            no_longer(Desk, Houses, Length, Why, Basis, Removals)
        ->  true
        ;   Why-Basis-Removals = Refuted-Own-Lost
        )
    ;   Highest > 2, Rung = 3, named(Desk, Houses, Why, Basis, Removals)
    ;   Highest > 3, Rung = 4, case_by_case(Desk, Context, Why, Basis, Removals)
    ).

named(Desk, Houses, Why, Basis, Removals) :-
    Houses = [_, _|_],
    (   fish(Desk, Houses, 2, Why, Basis, Removals)
    ;   wing(Desk, Houses, 2, Why, Basis, Removals)
    ;   fish(Desk, Houses, 3, Why, Basis, Removals)
    ;   wing(Desk, Houses, 3, Why, Basis, Removals)
    ;   chain(Desk, Houses, colouring, 8, Why, Basis, Removals)
    ;   fish(Desk, Houses, 4, Why, Basis, Removals)
    ).

% Solvers would rather see a pattern or a chain than an assumption of that Length.
no_longer(Desk, Houses, Length, Why, Basis, Removals) :-
    (   named(Desk, Houses, Why, Basis, Removals)
    ;   Houses = [_, _|_], Length > 1, chain(Desk, Houses, chain, Length, Why, Basis, Removals)
    ).

% Once a step has been on rung 3, no shorter proof can lower the grade, so any will do.
refutation(Desk, Context, 3, unexplained, [], Removals) :-
    context_aim(Context, rung),
    context_inquiry(Context, Inquiry),
    has_refuted_on(Inquiry, 3),
    !,
    suspects(Desk, Inquiry, Candidates),
    some_refuted(Desk, Candidates, Removals),
    Removals = [Place-_|_],
    note_refuted(Inquiry, Place, 3).
refutation(Desk, Context, Rung, refuted(Proof), Basis, [Place-Value]) :-
    context_inquiry(Context, Inquiry),
    suspects(Desk, Inquiry, Candidates),
    patience(Desk, Inquiry, Patience),
    shortest_refutation(Desk, Candidates, Patience, Proof-Basis),
    Proof = proof(Place, Value, _, _),
    proof_labels(Proof, Cited),
    proof_length(Proof, Length),
    exclude(subsumes_term(graph(_)), Cited, Others),
    ( Cited \== [], Others \= [_, _, _|_], Length =< 2 -> Rung = 2 ; Rung = 3 ),
    note_refuted(Inquiry, Place, Rung).

case_by_case(Desk, Context, Why, Basis, [Removal]) :-
    context_model(Context, Model),
    context_effort(Context, Effort),
    context_inquiry(Context, Inquiry),
    suspects(Desk, Inquiry, Candidates),
    with_session(Model, auto, [clue(_)], Effort, Session,
                 by_cases(Desk, Model, Session, Candidates, Why, Removal)),
    findall(Place, mask_at(Desk, Place, _), Basis).

by_cases(Desk, Model, Session, Candidates, Why, Place-Value) :-
    labels(Model, clue(_), Clues),
    crossed_off(Desk, Model, Known),
    append(Known, Clues, Assumptions),
    findall(Wrong,
            limit(6, ( member(Wrong, Candidates),
                       supposed(Desk, Wrong, Supposed),
                       outcome(Session, [Supposed|Assumptions], none, core(_)) )),
            Wrongs),
    (   member(Place-Value, Wrongs),
        case_split(Desk, Place, Value, Proof)
    ->  Why = refuted(Proof)
    ;   Wrongs = [Place-Value|_],
        Why = searched(Place, Value, Cited),
        supposed(Desk, Place-Value, Supposed),
        minimal_core(Session, [Supposed|Known], Clues, Cited)
    ).

supposed(Desk, Place-Mask, is(Place, Value)) :- desk_values(Desk, Mask, [Value]).

crossed_off(Desk, Model, Assumptions) :-
    model_variables(Model, Variables),
    findall(is_not(Place, Value),
            ( nth1(Place, Variables, variable(_, _, Low, High, _)),
              mask_at(Desk, Place, Mask),
              desk_values(Desk, Mask, Left),
              numlist(Low, High, All),
              ord_subtract(All, Left, Gone),
              member(Value, Gone)
            ),
            Assumptions).
