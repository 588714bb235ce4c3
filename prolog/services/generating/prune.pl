:- module(pyrules_prune, [pruned/7, is_unique/4, with_items/3, subtract_items/3]).
:- use_module(library(apply), [exclude/3, foldl/4, include/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, selectchk/3]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module('../../constraints/vocabulary').
:- use_module('../../engine/effort').
:- use_module('../../engine/session').
:- use_module('../../model/model', [model_constraints/2, set_constraints_of_model/3]).

/** <module> Taking items away while a puzzle stays unique

Items are described in generate.pl. Work is counted as search nodes times items,
which is roughly in proportion to time. An item that cannot be proved spare
within the budget is kept.
*/

all_work(1200000).
work_of_one_proof(150000).

%!  with_items(+Bare, +Items, -Model) is det.
%!  subtract_items(+Items, +Unwanted, -Rest) is det.

with_items(Bare, Items, Model) :-
    model_constraints(Bare, Rules),
    maplist(labelled, Items, Constraints),
    append(Rules, Constraints, All),
    set_constraints_of_model(All, Bare, Model).

labelled(item(Label, _, Constraint), Label-Constraint).

subtract_items(Items, Unwanted, Rest) :- exclude(among(Unwanted), Items, Rest).

among(Items, item(Label, _, _)) :- memberchk(item(Label, _, _), Items).

%!  is_unique(+Bare, +Hidden, +Items, +Effort) is semidet.
%
%   With Items, Hidden is quickly proved to be the only solution.

is_unique(Bare, Hidden, Items, Effort) :-
    with_items(Bare, Items, Model),
    with_session(Model, auto, [], Effort, Session,
                 outcome(Session, [other_than(Hidden)], 20, core(_))).

%!  pruned(+Bare, +Hidden, +Items, +Patience, +Effort, -Kept, -Minimal:boolean) is det.
%
%   Hidden is the only solution with Items, and still with those Kept. Minimal
%   is `true` if each of these was proved to be needed. No proof may take more
%   than Patience conflicts.

pruned(Bare, Hidden, Items, Patience, Effort, Kept, Minimal) :-
    all_work(Work),
    length(Items, Count),
    Stride is Count // 4,
    thin(Stride, Bare, Hidden, Effort, Items, Thinned),
    with_items(Bare, Thinned, Model),
    maplist(labelled, Thinned, Pairs),
    pairs_keys(Pairs, Labels),
    with_session(Model, auto, Labels, Effort, Session,
                 foldl(try_without(Session, Hidden, Patience, Effort), Pairs,
                       state(Labels, Work, true), state(Needed, _, Minimal))),
    include(has_label(Needed), Thinned, Kept).

has_label(Labels, item(Label, _, _)) :- memberchk(Label, Labels).

% Whole stretches go first, as long as that is quick to prove.
thin(Stride, Bare, Hidden, Effort, Items0, Items) :-
    length(Items0, Count),
    (   Stride =< max(1, Count // 40)
    ->  Items = Items0
    ;   length(Stretch, Stride),
        append(Rest, Stretch, Items0),
        is_unique(Bare, Hidden, Rest, Effort)
    ->  thin(Stride, Bare, Hidden, Effort, Rest, Items)
    ;   Half is Stride // 2,
        thin(Half, Bare, Hidden, Effort, Items0, Items)
    ).

try_without(Session, Hidden, Patience, Effort, Label-Constraint,
            state(Labels0, Work0, Minimal0), state(Labels, Work, Minimal)) :-
    selectchk(Label, Labels0, Others),
    (   Work0 > 0
    ->  length(Labels0, Count),
        work_of_one_proof(Allowance),
        Budget is min(Patience, max(20, Allowance // Count)),
        effort(Effort, _, Before),
        findall(Found,
                ( another(Session, Hidden, Label-Constraint, Assumption),
                  outcome(Session, [Assumption|Others], Budget, Found)
                ),
                [Outcome]),
        effort(Effort, _, After),
        Work is Work0 - (min(Budget, (After - Before) // 10) * 3 + 5) * Count
    ;   Outcome-Work = unknown-Work0
    ),
    ( Outcome = core(_) -> Labels = Others ; Labels = Labels0 ),
    ( Outcome == unknown -> Minimal = false ; Minimal = Minimal0 ).

% Any other solution would have to break the item, which is far quicker to look for.
another(Session, Hidden, Label-Constraint, Assumption) :-
    (   opposite(Constraint, Broken)
    ->  Assumption = broken(Label),
        session_add(Session, Assumption, Broken)
    ;   Assumption = other_than(Hidden)
    ).

opposite(goal(Module:Goal), goal(Module:(\+ Goal))).
opposite(Formula, #\ Formula) :- conjuncts(Formula, Parts), maplist(is_formula, Parts).

is_formula(Term) :- is_proposition(Term).
is_formula(distinct(_)).
