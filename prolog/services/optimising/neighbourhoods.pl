:- module(pyrules_neighbourhoods, [neighbourhoods/3, neighbourhood/5, resize/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/2, append/3, list_to_set/2, member/2, nth1/3, numlist/3]).
:- autoload(library(ordsets), [ord_memberchk/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys_values/3, pairs_values/2]).
:- use_module('../../constraints/separable', [addends/3]).
:- use_module('../../engine/chance').
:- use_module('../../model/model').

/** <module> Parts of a solution to search again, while the rest is kept

There are four ways to choose a part. Each has a size of its own, which grows while its
parts are searched to the end, and shrinks when they are not.
*/

%!  neighbourhoods(+Model, +Cost, -Neighbourhoods) is det.

neighbourhoods(Model, Cost, neighbourhoods(Dice, Places, Scopes, Sizes)) :-
    dice(neighbourhoods, Dice),
    model_variables(Model, Variables),
    model_constraints(Model, Constraints),
    length(Variables, Count),
    findall(Place, between(1, Count, Place), Places),
    maplist(arg(2), Variables, Xs),
    addends(Cost, Addends, _),
    append(Addends, Constraints, Parts),
    maplist(term_variables, Parts, Open),
    copy_term(Xs-Open, Places-Numbered),
    findall(Scope, ( member(All, Numbered), findall(P, ( member(P, All), integer(P) ), Scope),
                     Scope = [_, _|_]
                   ), List),
    Scopes =.. [scopes, Places|List],
    duplicate_term(sizes(8, 8, 8, 8), Sizes).

%!  neighbourhood(+Neighbourhoods, +Values, -Way, -Kept, -Moved) is det.
%
%   Kept are the assumptions that keep all but one part of Values. Moved is one that
%   changes a variable in that part.

neighbourhood(neighbourhoods(Dice, Places, Scopes, Sizes), Values, Way, Kept, Moved) :-
    pick(Dice, [1, 2, 3, 4], Way),
    arg(Way, Sizes, Size),
    pairs_keys_values(Pairs, Places, Values),
    ranked(Way, Dice, Places, Scopes, Pairs, Size, Ranked),
    ( length(Free, Size), append(Free, _, Ranked) -> true ; Free = Ranked ),
    sort(Free, Set),
    findall(is(Place, Value), ( member(Place-Value, Pairs), \+ ord_memberchk(Place, Set) ), Kept),
    pick(Dice, Free, One),
    nth1(One, Values, Own),
    Moved = is_not(One, Own).

% Any variables; those in a stretch; those that share values; those that share constraints.
ranked(1, Dice, Places, _, _, _, Ranked) :- shuffle(Dice, Places, Ranked).
ranked(2, Dice, Places, _, _, _, Ranked) :-
    pick(Dice, Places, Start),
    length(Before, Start),
    append(Before, After, Places),
    append(After, Before, Ranked).
ranked(3, Dice, _, _, Pairs, _, Ranked) :-
    shuffle(Dice, Pairs, Shuffled),
    findall(Value-Place, member(Place-Value, Shuffled), Flipped),
    keysort(Flipped, Sorted),
    group_pairs_by_key(Sorted, Groups),
    pairs_values(Groups, Lists),
    shuffle(Dice, Lists, Drawn),
    (   Drawn = [First, Second|Others]
    ->  append(First, Second, Both),
        shuffle(Dice, Both, Mixed),
        append([Mixed|Others], Ranked)
    ;   append(Drawn, Ranked)
    ).
ranked(4, Dice, _, Scopes, _, Size, Ranked) :-
    functor(Scopes, _, Count),
    numlist(1, Size, Draws),
    findall(Scope, ( member(_, Draws), roll(Dice, Count, Index), Nth is Index + 1,
                     arg(Nth, Scopes, Own), shuffle(Dice, Own, Scope) ), Drawn),
    append(Drawn, All),
    list_to_set(All, Ranked).

%!  resize(+Neighbourhoods, +Way, +Outcome) is det.

resize(neighbourhoods(_, Places, _, Sizes), Way, Outcome) :-
    arg(Way, Sizes, Size0),
    length(Places, Count),
    (   Outcome == unknown
    ->  Size is max(2, Size0 * 4 // 5)
    ;   Outcome = core(_)
    ->  Size is min(Count, Size0 + 1 + Size0 // 10)
    ;   Size = Size0
    ),
    nb_setarg(Way, Sizes, Size).
