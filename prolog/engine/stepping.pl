:- module(pyrules_stepping, [stepper/3, left/3, keep_only/3, enforce/2, mask_values/3]).
:- use_module(library(apply), [maplist/3, partition/4]).
:- use_module(library(lists), [member/2]).
:- reexport(slots, [mask_bit/2]).
:- use_module(kernel, [kernel/3, switch_on/3]).
:- use_module(propagate, [propagate/3]).
:- use_module(slots, [slot_index/2, keep/4]).
:- set_prolog_flag(optimise, true).

/** <module> The kernel, one constraint at a time: all that an explanation sees of it

A *place* is the number of a variable, and a *mask* a set of its values. Nothing
propagates unless it is asked to. Backtracking undoes each change.
*/

%!  stepper(+Model, -Stepper, -Pieces) is semidet.
%
%   Pieces has Label-piece(Role, Groups, Places, Handle) for each constraint. Groups are
%   lists of places that all differ. Role is `groups` if they say all that it does, `lookup`
%   for an element/3, and otherwise `rule`. Fails if the domains are too wide.

stepper(Model, stepper(Base, Slots, Propagators), Pieces) :-
    kernel(Model, [_], kernel(Base, List, _, Propagators, Parts)),
    compound_name_arguments(Slots, slots, List),
    length(List, Count),
    maplist(piece(Count), Parts, Pieces).

piece(Count, Part, Label-piece(Role, Groups, Places, Part)) :-
    Part = part(Label, Steps, _),
    partition(is_distinct, Steps, Distinct, Others),
    findall(Group, ( member(Step, Distinct), places(Count, [Step], Group) ), Groups),
    places(Count, Steps, Places),
    (   Steps = [run(element(_, _, _, _), _)]
    ->  Role = lookup
    ;   Others == [], \+ ( place(Distinct, Helper), Helper > Count )
    ->  Role = groups
    ;   Role = rule
    ).

is_distinct(run(distinct(_), _)).

places(Count, Steps, Places) :-
    findall(Place, ( place(Steps, Place), Place =< Count ), All),
    sort(All, Places).

place(Steps, Place) :-
    member(Step, Steps),
    ( Step = only(Slot, _) ; Step = run(_, Scope), member(Slot, Scope) ),
    slot_index(Slot, Place).

%!  left(+Stepper, ?Place, -Mask) is nondet.

left(stepper(_, Slots, _), Place, Mask) :-
    arg(Place, Slots, slot(Left, _, _, _, _)),
    Mask is Left.

%!  keep_only(+Stepper, +Place, +Mask) is semidet.
%
%   Fails if nothing would be left.

keep_only(stepper(_, Slots, _), Place, Mask) :-
    arg(Place, Slots, Slot),
    keep(Slot, Mask, 0, _).

%!  enforce(+Stepper, +Handles) is semidet.
%
%   Propagate those pieces, and no others, until nothing changes.

enforce(stepper(_, _, Propagators), Handles) :-
    switch_on(Handles, 0, Active),
    propagate(Active, Propagators, Active).

%!  mask_values(+Stepper, +Mask, -Values:list) is det.

mask_values(stepper(Base, _, _), Mask, Values) :-
    findall(Value, ( mask_bit(Mask, Bit), Value is Base + Bit ), Values).
