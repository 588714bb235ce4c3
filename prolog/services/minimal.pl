:- module(pyrules_minimal, [minimal_subset/3, minimal_core/4]).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [append/3]).
:- autoload(library(ordsets), [ord_memberchk/2]).
:- use_module('../engine/session', [outcome/4]).

/** <module> Cutting a set down to what is needed */

:- meta_predicate minimal_subset(+, 2, -).

%!  minimal_core(+Session, +Fixed, +Labels, -Needed) is det.
%
%   Session has no solution under the assumptions Fixed and Labels. Needed is a
%   part of Labels that is enough for that, and none of which can go.

minimal_core(Session, Fixed, Labels, Needed) :-
    minimal_subset(Labels, has_core(Session, Fixed), Needed).

has_core(Session, Fixed, Labels, Core) :-
    append(Fixed, Labels, Assumptions),
    outcome(Session, Assumptions, none, core(Core)).

%!  minimal_subset(+Labels, :Suffices, -Needed) is det.
%
%   call(Suffices, Some, Core) succeeds if the labels Some are enough, and Core has
%   those that it used. Needed is a part of Labels that is enough, and none of
%   which can go. Whole stretches are tried first, since most are not needed.

minimal_subset(Labels, Suffices, Needed) :- spare(Labels, Suffices, Labels, Needed).

spare(Stretch0, Suffices, Kept0, Kept) :-
    among(Kept0, Stretch0, Stretch),
    sort(Stretch, Set),
    include(is_not_in(Set), Kept0, Others),
    (   Stretch == []
    ->  Kept = Kept0
    ;   call(Suffices, Others, Core)
    ->  among(Core, Others, Kept)
    ;   Stretch = [_]
    ->  Kept = Kept0
    ;   length(Stretch, Length),
        Half is Length // 2,
        length(Front, Half),
        append(Front, Back, Stretch),
        spare(Back, Suffices, Kept0, Kept1),
        spare(Front, Suffices, Kept1, Kept)
    ).

among(Wanted, Labels, Kept) :- sort(Wanted, Set), include(is_in(Set), Labels, Kept).

is_in(Set, Label) :- ord_memberchk(Label, Set).

is_not_in(Set, Label) :- \+ ord_memberchk(Label, Set).
