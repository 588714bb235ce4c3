:- module(pyrules_judge, [verify/3, hint/4]).
:- use_module(library(apply), [convlist/3, exclude/3, include/3, maplist/2, maplist/3,
                               partition/4]).
:- use_module(library(lists), [append/2, list_to_set/2, member/2, nth1/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys/2, pairs_keys_values/3,
                               pairs_values/2]).
:- use_module('../engine/session').
:- use_module('../model/labels').
:- use_module(explain).
:- use_module(findings).
:- use_module(minimal).
:- use_module(optimising/costing).
:- use_module(satisfied).
:- use_module('../model/objective', [model_objective/2, objective_value/3]).
:- use_module('../model/model').

/** <module> Judging what a person has written: a whole answer, or progress */

%!  verify(+Model, +Values, +Effort) is det.
%
%   Finds broken(Label) for each rule, given or clue that Values break, and for
%   each of a few that hold alone but need different values of a helper; then
%   `all_tried`. Values is `none` for an incomplete answer. For a wrong one, it
%   goes on to find right(Solution), to measure it by. With an aim, one that keeps the
%   rules has score(Objective, Broken), as for solve/4.

verify(Model, Values, Effort) :-
    (   Values == none
    ->  Broken = []
    ;   broken(satisfied(Model, Effort, Values), Model, Values, Broken)
    ),
    forall(( member(Label, Broken), plain_label(Label, Plain) ), find(broken(Plain))),
    ( Broken == [] -> true ; broken_cases(Model, Effort, Values, Cases), find(cases(Cases)) ),
    forall(( Values \== none, Broken == [], scored(Model, Values, Effort, Score) ), find(Score)),
    find(all_tried),
    (   ( Values == none ; Broken \== [] ),
        with_session(Model, auto, [], Effort, Session, outcome(Session, [], none, solution(Right)))
    ->  find(right(Right))
    ;   true
    ).

broken_cases(Model, Effort, Values, Broken) :-
    model_notes(Model, Notes),
    convlist(case, Notes, Cases),
    satisfied_ones(Model, Effort, Values, Cases, _, Broken).

case(case(Line, Instance, Constraint), [Line, Instance]-[Constraint]).

scored(Model, Values, Effort, score(Value, Broken)) :-
    model_objective(Model, Objective),
    Objective = objective(Expression, _),
    costed_model(Model, Expression, Costed, _, _),
    findall(is(Place, Own), nth1(Place, Values, Own), Known),
    with_session(Costed, auto, [], Effort, Session, outcome(Session, Known, none, solution(All))),
    cost_in(Costed, All, Expression, Cost),
    objective_value(Objective, Cost, Value),
    broken_wishes(Model, Effort, Values, Broken).

% A part is Label-Constraints.
broken(Satisfied, Model, Values, Labels) :-
    model_constraints(Model, Labelled),
    group_pairs_by_key(Labelled, All),
    exclude(is_implied, All, Parts),
    partition(holds_alone(Satisfied), Parts, Kept, Failed),
    linked_by_helpers(Model, Values, Kept, Sets),
    maplist(clash(Satisfied), Sets, Clashes),
    pairs_keys(Failed, Alone),
    append([Alone|Clashes], Labels).

is_implied(implied-_).

holds_alone(Satisfied, _-Constraints) :- call(Satisfied, Constraints).

% Sets that share no helper are judged apart, so that none is searched anew for another's sake.
linked_by_helpers(Model, _, _, []) :- model_helpers(Model, []), !.
linked_by_helpers(Model, Values, Parts, Sets) :-
    model_variables(Model, Variables),
    maplist(arg(2), Variables, Xs),
    copy_term_nat(Xs-Parts, Values-Copies),
    maplist(link, Copies, Links),
    numbervars(Links, 0, _),
    pairs_keys_values(Pairs, Links, Parts),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    pairs_values(Groups, All),
    include(are_several, All, Sets).

link(Part, Link) :- term_variables(Part, Helpers), maplist(=(Link), Helpers).

are_several([_, _|_]).

clash(Satisfied, Parts, Clashing) :-
    pairs_keys(Parts, All),
    list_to_set(All, Labels),
    (   cannot_hold(Satisfied, Parts, Labels, _)
    ->  minimal_subset(Labels, cannot_hold(Satisfied, Parts), Clashing)
    ;   Clashing = []
    ).

cannot_hold(Satisfied, Parts, Labels, Labels) :-
    include(is_among(Labels), Parts, On),
    pairs_values(On, Lists),
    append(Lists, Constraints),
    \+ call(Satisfied, Constraints).

is_among(Labels, Label-_) :- memberchk(Label, Labels).

%!  hint(+Model, +Lines, +Until, +Effort) is det.
%
%   The clues on Lines are the player's notes. Finds `impossible` if the puzzle
%   itself is; else mistake(Line) for each note that no solution has; else
%   clash(Lines) for notes that cannot hold together; else as explain/4.

hint(Model, Lines, Until, Effort) :-
    findall(clue(Line), member(Line, Lines), Notes),
    (   with_session(Model, auto, Notes, Effort, Session, fault(Session, Notes))
    ->  true
    ;   explain(Model, Notes, Until, Effort)
    ).

fault(Session, Notes) :-
    impossible(Session, Notes),
    (   impossible(Session, [])
    ->  find(impossible)
    ;   findall(Line, ( member(clue(Line), Notes), impossible(Session, [clue(Line)]) ),
                [First|More])
    ->  forall(member(Line, [First|More]), find(mistake(Line)))
    ;   minimal_core(Session, [], Notes, Clashing),
        maplist(arg(1), Clashing, Lines),
        find(clash(Lines))
    ).

impossible(Session, Assumptions) :- outcome(Session, Assumptions, none, core(_)).
