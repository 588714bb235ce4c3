:- module(pyrules_switches, [is_switch/2, switches/4]).
:- use_module(library(apply), [partition/4]).
:- use_module(library(assoc), [list_to_assoc/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).

/** <module> Telling what can be switched off from what always holds */

%!  is_switch(+Patterns:list, +Label) is semidet.

is_switch(Patterns, Label) :- \+ \+ memberchk(Label, Patterns).

%!  switches(+Patterns:list, +Labelled:list(pair), -Permanent:list, -Switches:assoc) is det.
%
%   Switches maps each label that matches one of Patterns to its items. Permanent are the others.

switches(Patterns, Labelled, Permanent, Switches) :-
    (   Patterns == []
    ->  Switched-Others = []-Labelled
    ;   partition(has_switch(Patterns), Labelled, Switched, Others)
    ),
    pairs_values(Others, Permanent),
    keysort(Switched, Sorted),
    group_pairs_by_key(Sorted, Grouped),
    list_to_assoc(Grouped, Switches).

has_switch(Patterns, Label-_) :- is_switch(Patterns, Label).
