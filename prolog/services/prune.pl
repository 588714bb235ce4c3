:- module(pyrules_prune, [pruned/7, is_unique/4, with_items/3, subtract_items/3]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, select/3]).
:- use_module('../constraints/vocabulary').
:- use_module('../engine/effort').
:- use_module('../engine/solver').

/** <module> Taking items away while a puzzle stays unique

Items are described in generate.pl. Work is counted as search nodes times items,
which is roughly in proportion to time. An item that cannot be proved spare
within the budget is kept.
*/

all_work(1200000).
work_of_one_proof(150000).

%!  with_items(+Bare, +Items, -Model) is det.
%!  subtract_items(+Items, +Unwanted, -Rest) is det.

with_items(model(Variables, Helpers, Rules, Notes), Items, model(Variables, Helpers, All, Notes)) :-
    maplist(labelled, Items, Constraints),
    append(Rules, Constraints, All).

labelled(item(N, clue(_), Constraint), clue(N)-Constraint).
labelled(item(N, givens(_), Constraint), given(N)-Constraint).

subtract_items(Items, Unwanted, Rest) :- exclude(among(Unwanted), Items, Rest).

among(Items, item(N, _, _)) :- memberchk(item(N, _, _), Items).

%!  is_unique(+Bare, +Hidden, +Items, +Effort) is semidet.
%
%   With Items, Hidden is quickly proved to be the only solution.

is_unique(Bare, Hidden, Items, Effort) :-
    with_items(Bare, Items, Model),
    solver(Model, auto, fused, Solver),
    within_budget(Effort, 20, has_other(Solver, Hidden, Effort), false).

has_other(Solver, Hidden, Effort) :- solution(Solver, [], Effort, Values), Values \== Hidden.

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
    foldl(try_without(Bare, Patience, Effort), Thinned, state(Thinned, Work, true), state(Kept, _, Minimal)).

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

% Any other solution would have to break the item, which is far quicker to look for.
try_without(Bare, Patience, Effort, Item, state(Items0, Work0, Minimal0), state(Items, Work, Minimal)) :-
    (   Work0 > 0
    ->  Item = item(N, What, Constraint),
        once(select(item(N, _, _), Items0, Others)),
        opposite(Constraint, Broken),
        with_items(Bare, [item(N, What, Broken)|Others], Model),
        length(Items0, Count),
        work_of_one_proof(Allowance),
        Room is min(Patience, max(20, Allowance // Count)),
        effort(Effort, Before, _),
        findall(Found,
                ( solver(Model, auto, fused, Solver),
                  within_budget(Effort, Room, solution(Solver, [], Effort, _), Found)
                ),
                [Outcome]),
        effort(Effort, After, _),
        Work is Work0 - (2 * (After - Before) + 30) * Count
    ;   Outcome-Work = unknown-Work0
    ),
    ( Outcome == false -> Items = Others ; Items = Items0 ),
    ( Outcome == unknown -> Minimal = false ; Minimal = Minimal0 ).

opposite(goal(Module:Goal), goal(Module:(\+ Goal))) :- !.
opposite(Formula, #\ Formula).
