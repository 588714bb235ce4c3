:- module(pyrules_judge, [describe/1, verify/3, hint/4]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, nth1/3, select/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../engine/solver').
:- use_module('../model/labels').
:- use_module('../model/shapes', [shape_filled/3]).
:- use_module(explain).
:- use_module(findings).
:- use_module(minimal).

/** <module> Judging what a person has written: a whole answer, or progress */

%!  describe(+Model) is det.
%
%   Finds variable(Name, Low, High, Symbols) for each variable, and shape(Shape):
%   that of a solution, with slot(Place) for each.

describe(Model) :-
    Model = model(Variables, _, _, _),
    forall(member(variable(Name, _, Low, High, Symbols), Variables),
           find(variable(Name, Low, High, Symbols))),
    findall(slot(Place), nth1(Place, Variables, _), Slots),
    shape_filled(Model, Slots, Shape),
    find(shape(Shape)).

%!  verify(+Model, +Values, +Effort) is det.
%
%   Finds broken(Label) for each rule, given or clue that Values break, and then
%   `all_tried`. Values is `none` for an incomplete answer. For a wrong one, it
%   goes on to find right(Solution), to measure it by.

verify(Model, Values, Effort) :-
    Model = model(_, _, Labelled, _),
    group_pairs_by_key(Labelled, Groups),
    findall(Label,
            ( Values \== none,
              member(Label-Constraints, Groups),
              Label \== implied,
              \+ satisfied(Model, Values, Constraints)
            ),
            Broken),
    forall(( member(Label, Broken), plain_label(Label, Plain) ), find(broken(Plain))),
    find(all_tried),
    (   ( Values == none ; Broken \== [] ),
        solver(Model, auto, fused, Solver),
        solution(Solver, [], Effort, Right)
    ->  find(right(Right))
    ;   true
    ).

%!  hint(+Model, +Lines, +Until, +Effort) is det.
%
%   The clues on Lines are the player's notes. Finds `impossible` if the puzzle
%   itself is; else mistake(Line) for each note that no solution has; else
%   clash(Lines) for notes that cannot hold together; else as explain/4.

hint(Model, Lines, Until, Effort) :-
    findall(clue(Line), member(Line, Lines), Notes),
    solver(Model, auto, switchable, Solver),
    (   \+ impossible(Solver, Effort, [])
    ->  explain(Model, Notes, Until, Effort)
    ;   impossible(Solver, Effort, Notes)
    ->  find(impossible)
    ;   findall(Line,
                ( select(clue(Line), Notes, Others), impossible(Solver, Effort, Others) ),
                [First|More])
    ->  forall(member(Line, [First|More]), find(mistake(Line)))
    ;   minimal_subset(Notes, impossible(Solver, Effort), Clashing),
        maplist(arg(1), Clashing, ClashingLines),
        find(clash(ClashingLines))
    ).

impossible(Solver, Effort, Off) :- \+ solution(Solver, Off, Effort, _).
