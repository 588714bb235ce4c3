:- module(pyrules_choose, [chosen/7]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../../model/model', [model_constraints/2, model_variables/2]).
:- use_module('../grade', [is_within_rung/3]).
:- use_module(prune, [pruned/7, subtract_items/3, with_items/3]).

/** <module> The fewest items that leave a puzzle unique, and no harder than is wanted

Items are described in generate.pl.
*/

%!  chosen(+Model, +Hidden, +Rounds, +Rung, +Effort, -Chosen, -Minimal:boolean) is det.
%
%   Each of Rounds is a list of items, which is pruned while the later ones all stand. With
%   those Chosen, Hidden is the only solution. Minimal is `true` if none of them could go.

chosen(Model, Hidden, Rounds, Rung, Effort, Chosen, Minimal) :-
    % A puzzle that needs a long search would be too hard anyway.
    ( Rung < 4 -> Patience = 60 ; Patience = 100000 ),
    foldl(append, Rounds, [], All),
    foldl(prune_round(Model, Hidden, Patience, Effort), Rounds, All-true, Kept-Proved),
    subtract_items(All, Kept, Spare),
    eased(Rung, Model, Kept, Spare, Effort, Chosen),
    (   Proved == true, Chosen == Kept, \+ memberchk(item(_, tokens([_, _|_]), _), Kept),
        \+ has_own_clues(Model)
    ->  Minimal = true
    ;   Minimal = false
    ).

% What a draft has written in is never tried.
has_own_clues(Model) :-
    model_constraints(Model, Constraints),
    member(Label, [given(_), sited(_, _), clue(_)]),
    memberchk(Label-_, Constraints).

prune_round(_, _, _, _, [], State, State) :- !.
prune_round(Bare, Hidden, Patience, Effort, Items, All-Proved0, Kept-Proved) :-
    subtract_items(All, Items, Others),
    with_items(Bare, Others, Model),
    pruned(Model, Hidden, Items, Patience, Effort, Needed, Minimal),
    append(Others, Needed, Kept),
    ( Minimal == true -> Proved = Proved0 ; Proved = false ).

% If the puzzle is harder than Highest, put back as few spare items as bisection finds.
eased(Highest, Model, Kept, Spare, Effort, Chosen) :-
    (   ( Highest >= 4 ; is_within(Highest, Model, Kept, Effort) )
    ->  Chosen = Kept
    ;   length(Spare, Most),
        bisect(0, Most, with_first(Highest, Model, Kept, Spare, Effort), Count),
        length(Added, Count),
        append(Added, _, Spare),
        sifted(is_within(Highest, Model), Model, Kept, Added, Effort, Chosen)
    ).

% Where very many came back, most of them are no help. On a small board each is tried again.
sifted(Test, Model, Kept, Added, Effort, Chosen) :-
    append(Kept, Added, All),
    model_variables(Model, Variables),
    maplist(length, [Kept, Added, Variables], [Needed, Count, Size]),
    (   2 * Count > Needed, Count * Size =< 10000
    ->  foldl(unless_spare(Test, Effort), Added, All, Chosen)
    ;   Chosen = All
    ).

unless_spare(Test, Effort, Item, Items0, Items) :-
    subtract_items(Items0, [Item], Fewer),
    ( call(Test, Fewer, Effort) -> Items = Fewer ; Items = Items0 ).

bisect(Low, High, _, High) :- High - Low =< 1, !.
bisect(Low, High, Test, Least) :-
    Middle is (Low + High) // 2,
    ( call(Test, Middle) -> bisect(Low, Middle, Test, Least) ; bisect(Middle, High, Test, Least) ).

with_first(Highest, Model, Kept, Spare, Effort, Count) :-
    length(Added, Count),
    append(Added, _, Spare),
    append(Kept, Added, Items),
    is_within(Highest, Model, Items, Effort).

is_within(Highest, Bare, Items, Effort) :-
    with_items(Bare, Items, Model),
    is_within_rung(Model, Highest, Effort).
