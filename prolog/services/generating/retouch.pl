:- module(pyrules_retouch, [retouched/6]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [member/2, nth1/3, nth1/4]).
:- autoload(library(solution_sequences), [limit/2]).
:- use_module('../../engine/session').
:- use_module('../../model/build', [puzzle_model/3]).

/** <module> Changing a few cells of a picture, so that its puzzle is unique */

:- meta_predicate retouched(+, 2, +, +, -, -).

%!  retouched(+Kind, :Redraw, +Effort, +Wanted, -Values, -Facts) is semidet.
%
%   call(Redraw, Values, Facts) gives the puzzle for a list of 0s and 1s. Values
%   is its only solution, and is as close to Wanted as a greedy search finds.

retouched(Kind, Redraw, Effort, Wanted, Values, Facts) :-
    Doubt = doubtful(Kind, Redraw, Effort),
    call(Doubt, Wanted, Places),
    mend(Places, 60, Doubt, Wanted, [], Mended, Flipped),
    foldl(undo_if_needless(Doubt), Flipped, Mended, Values),
    call(Redraw, Values, Facts).

% Each round flips the cell that leaves the least in doubt.
mend([], _, _, Values, Flipped, Values, Flipped) :- !.
mend(Places, Rounds, Doubt, Values0, Flipped0, Values, Flipped) :-
    Rounds > 0,
    length(Values0, Size),
    Tries is max(2, min(24, 4000 // Size)),
    findall(Count-try(Place, Next, Left),
            ( limit(Tries, ( member(Place, Places), \+ memberchk(Place, Flipped0) )),
              flipped(Place, Values0, Next),
              call(Doubt, Next, Left),
              length(Left, Count)
            ),
            Tried),
    keysort(Tried, [_-try(Best, Values1, Rest)|_]),
    Fewer is Rounds - 1,
    mend(Rest, Fewer, Doubt, Values1, [Best|Flipped0], Values, Flipped).

undo_if_needless(Doubt, Place, Values0, Values) :-
    flipped(Place, Values0, Undone),
    ( call(Doubt, Undone, []) -> Values = Undone ; Values = Values0 ).

flipped(Place, Values0, Values) :-
    nth1(Place, Values0, Old, Rest),
    New is 1 - Old,
    nth1(Place, Values, New, Rest).

% Places are those in which a few other solutions differ. Fails if that is too hard to tell.
doubtful(Kind, Redraw, Effort, Values, Places) :-
    call(Redraw, Values, Facts),
    puzzle_model(Kind, Facts, Model),
    with_session(Model, auto, [], Effort, Session, solutions(Session, [], 12, 2000, Found)),
    compound_name_arguments(Row, values, Values),
    findall(Place, ( member(Other, Found), nth1(Place, Other, X), \+ arg(Place, Row, X) ), All),
    sort(All, Places).
