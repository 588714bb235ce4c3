:- module(pyrules_explain, [explain/4, hardest_rung/4, left_open/4]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, max_member/2, member/2, nth1/3, numlist/3]).
:- autoload(library(ordsets), [ord_subtract/3]).
:- autoload(library(solution_sequences), [limit/2]).
:- if(use_module(library(record), [])).
:- endif.
:- use_module('../engine/probing', [yields_to_probing/1]).
:- use_module('../engine/session').
:- use_module('../model/evident', [with_evident/2]).
:- use_module('../model/labels').
:- use_module(findings).
:- use_module(minimal, [minimal_core/4]).
:- use_module(reasoning/desk).
:- use_module(reasoning/patterns).
:- use_module(reasoning/plain).
:- use_module(reasoning/refute).
:- use_module(reasoning/suspects).
:- use_module('../model/model', [model_variables/2]).
:- set_prolog_flag(optimise, true).

/** <module> Solving as a person would: always the easiest step there is

The rungs of the ladder:

  1. one clue or rule alone, and singles;
  2. subsets, overlaps, and two clues or rules together;
  3. one assumption that leads to a contradiction;
  4. a case split.

A step is step(Rung, Why, Clues, Changes, Crossed), with places and masks as in
desk.pl. Crossed are the values that leave the groups of what Changes settle.
*/

% Rungs above the `highest` are not tried.
:- record(context(model, effort, highest, inquiry)).

new_context(Model, Effort, Highest, Context) :-
    new_inquiry(Model, Effort, Inquiry),
    make_context([model(Model), effort(Effort), highest(Highest), inquiry(Inquiry)], Context).

%!  explain(+Model, +Known:list, +Until, +Effort) is det.
%
%   Finds each step/5, in the words of plain.pl, and then end(End): `solved`,
%   `impossible`, `open` if solutions differ in all that is left, or `wide` if the
%   kernel cannot hold the domains. The labels in Known are applied first, with the
%   givens. With Until `placement`, it ends in `paused` after the first step that
%   settles a variable.

explain(Stated, Known, Until, Effort) :-
    with_evident(Stated, Model),
    (   desk(Model, Desk)
    ->  new_context(Model, Effort, 4, Context),
        steps(Desk, Known, Context, report(Until, Desk), End)
    ;   End = wide
    ),
    find(end(End)).

report(Until, Desk, step(Rung, Why, Clues, Changes, Crossed), Next) :-
    plain_reason(Desk, Why, Plain),
    maplist(plain_changes(Desk), [Changes, Crossed], [Own, Following]),
    findall(Line, member(clue(Line), Clues), Lines),
    find(step(Rung, Plain, Lines, Own, Following)),
    (   Until == placement, Why \== givens, settles(Desk, Why, Changes)
    ->  Next = paused
    ;   Next = more
    ).

settles(_, singles(_), _) :- !.
settles(Desk, _, Changes) :-
    member(Place-_, Changes),
    mask_at(Desk, Place, Mask),
    popcount(Mask) =:= 1,
    \+ unclaimed(Desk, Place),
    !.

%!  hardest_rung(+Model, +Highest, +Effort, -Rung) is semidet.
%
%   The puzzle is solved on the rungs up to Highest, and needs Rung.

hardest_rung(Model, Highest, Effort, Rung) :-
    desk(Model, Desk),
    Hardest = rung(1),
    Tried is min(3, Highest),
    new_context(Model, Effort, Tried, Context),
    steps(Desk, [], Context, note_rung(Model, Hardest), End),
    (   memberchk(End, [solved, paused])
    ->  arg(1, Hardest, Rung)
    ;   % Case splits finish any puzzle that has one solution, so they need not be found.
        Highest > Tried,
        with_session(Model, auto, [], Effort, Session, solutions(Session, [], 2, none, [_])),
        Rung = Highest
    ).

%!  left_open(+Model, +Highest, +Effort, -Places) is semidet.
%
%   The rungs up to Highest do not settle the variables at Places. Fails if they are too wide.

left_open(Model, Highest, Effort, Places) :-
    desk(Model, Desk),
    new_context(Model, Effort, Highest, Context),
    steps(Desk, [], Context, go_on, _),
    model_variables(Model, Variables),
    findall(Place, ( nth1(Place, Variables, _), mask_at(Desk, Place, Mask), popcount(Mask) > 1 ),
            Places).

go_on(_, more).

% What probing solves needs no case split, so the first contradiction settles the rung.
note_rung(Model, Hardest, step(Rung, _, _, _, _), Next) :-
    (   arg(1, Hardest, Before), Rung > Before
    ->  nb_setarg(1, Hardest, Rung),
        ( Rung =:= 3, yields_to_probing(Model) -> Next = paused ; Next = more )
    ;   Next = more
    ).

:- meta_predicate steps(+, +, +, 2, -).

steps(Desk, Known, Context, Report, End) :-
    findall(Number,
            ( desk_unit(Desk, Number, unit(Label, _, _)),
              ( Label = given(_) ; memberchk(Label, Known) )
            ),
            Numbers),
    foldl(apply_given(Desk), Numbers, Outcomes, []),
    findall(Place, unclaimed(Desk, Place), Settled),
    take(Desk, 1, givens, Known, Outcomes, Settled, Context, Report, Reached),
    End = Reached.

apply_given(Desk, Number) -->
    { desk_unit(Desk, Number, Unit), apply_unit(Desk, Unit, Outcome) },
    [Outcome].

% Each step also claims what it has settled, since nobody would call that a step.
take(Desk, Rung, Why, Cited0, Outcomes0, Settled, Context, Report, End) :-
    maplist(claim(Desk), Settled, Claims),
    append(Outcomes0, Claims, Outcomes),
    all_changes(Outcomes0, Changes),
    all_changes(Claims, Crossed),
    findall(Clue, ( member(event(settled(_, _, Cs), _, _), Claims), member(Clue, Cs) ), Cited1),
    append(Cited0, Cited1, Cited2),
    sort(Cited2, Cited),
    (   Changes == [], Crossed == [], Why \= singles(_)
    ->  Next = more
    ;   call(Report, step(Rung, Why, Cited, Changes, Crossed), Next)
    ),
    (   memberchk(failure(Reason, _), Outcomes)
    ->  contradiction(Desk, Reason, Report),
        End = impossible
    ;   Next == paused
    ->  End = paused
    ;   easiest(Desk, Context, move(NextRung, NextWhy, NextCited, NextOutcomes))
    ->  (   NextWhy = singles(Places)
        ->  true
        ;   findall(Place, aimed_at(Desk, NextOutcomes, Place), Places)
        ),
        take(Desk, NextRung, NextWhy, NextCited, NextOutcomes, Places, Context, Report, End)
    ;   mask_at(Desk, _, Mask), popcount(Mask) > 1
    ->  End = open
    ;   End = solved
    ).

all_changes(Outcomes, Changes) :-
    findall(Change, ( member(event(_, _, Own), Outcomes), member(Change, Own) ), Changes).

aimed_at(Desk, [event(_, _, Changes)], Place) :- member(Place-_, Changes), unclaimed(Desk, Place).

contradiction(Desk, Reason, Report) :-
    proof_labels(Reason, Labels),
    (   ( Reason = clash(_, _, Place, _) ; arg(2, Reason, [Place|_]) ; Place = 1 ),
        mask_at(Desk, Place, Mask)
    ->  Changes = [Place-Mask]
    ;   Changes = []
    ),
    call(Report, step(1, impossible(Reason), Labels, Changes, []), _).

easiest(Desk, _, move(1, singles(Places), [], [])) :-
    findall(Place, limit(4, unclaimed(Desk, Place)), Places),
    Places \== [].
easiest(Desk, _, move(1, Why, [Label], [Outcome])) :-
    best_unit(Desk, Number),
    desk_unit(Desk, Number, Unit),
    arg(1, Unit, Label),
    apply_unit(Desk, Unit, Outcome),
    arg(1, Outcome, Why).
easiest(Desk, Context, move(Rung, Why, Cited, [event(Why, [], Changes)])) :-
    context_highest(Context, Highest),
    Highest > 1,
    clear_due(Desk),
    once(harder(Desk, Context, Rung, Why, Cited, Removals)),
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
merit(event(law(_, _), _, Changes), merit(2, Size)) :- length(Changes, Size).
merit(event(unit(Label, _, Settled), _, Changes), merit(Class, Size)) :-
    ( Label == implied -> Class = -1 ; Settled == [] -> Class = 0 ; Class = 2 ),
    length(Changes, Size).

harder(Desk, _, 2, Why, Cited, Removals) :-
    pattern(Desk, Why, Removals),
    proof_labels(Why, Cited).
harder(Desk, Context, Rung, refuted(Proof), Cited, [Place-Value]) :-
    context_inquiry(Context, Inquiry),
    suspects(Desk, Inquiry, Candidates),
    patience(Desk, Inquiry, Patience),
    shortest_refutation(Desk, Candidates, Patience, Proof),
    Proof = proof(Place, Value, _, _),
    proof_labels(Proof, Cited),
    proof_length(Proof, Length),
    exclude(subsumes_term(graph(_)), Cited, Others),
    ( Cited \== [], Others \= [_, _, _|_], Length =< 2 -> Rung = 2 ; Rung = 3 ),
    note_refuted(Inquiry, Place, Rung).
harder(Desk, Context, 4, Why, Cited, [Removal]) :-
    context_highest(Context, 4),
    context_model(Context, Model),
    context_effort(Context, Effort),
    context_inquiry(Context, Inquiry),
    suspects(Desk, Inquiry, Candidates),
    with_session(Model, auto, [clue(_)], Effort, Session,
                 by_cases(Desk, Model, Session, Candidates, Why, Cited, Removal)).

by_cases(Desk, Model, Session, Candidates, Why, Cited, Place-Value) :-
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
    ->  Why = refuted(Proof),
        proof_labels(Proof, Cited)
    ;   Wrongs = [Place-Value|_],
        Why = searched(Place, Value),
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
