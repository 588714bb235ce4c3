:- module(pyrules_minimal, [minimal_subset/3]).
:- use_module(library(lists), [append/3, subtract/3]).

/** <module> Cutting a set down to what is needed */

:- meta_predicate minimal_subset(+, 1, -).

%!  minimal_subset(+Labels, :CanSpare, -Needed) is det.
%
%   call(CanSpare, Off) succeeds if the labels in Off can go together. Needed is
%   a part of Labels without which all the rest can go, and none of which can
%   go as well. Whole stretches are tried first, since most are not needed.

minimal_subset(Labels, CanSpare, Needed) :-
    spare(Labels, CanSpare, [], Off),
    subtract(Labels, Off, Needed).

spare([], _, Off, Off) :- !.
spare(Labels, CanSpare, Off0, Off) :-
    append(Labels, Off0, More),
    (   \+ \+ call(CanSpare, More)
    ->  Off = More
    ;   Labels = [_]
    ->  Off = Off0
    ;   length(Labels, Length),
        Half is Length // 2,
        length(Front, Half),
        append(Front, Back, Labels),
        spare(Back, CanSpare, Off0, Off1),
        spare(Front, CanSpare, Off1, Off)
    ).
