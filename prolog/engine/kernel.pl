:- module(pyrules_kernel,
          [ kernel/3, kernel_with/5, kernel_values/2,
            kernel_start/2, kernel_start/3, switch_on/3
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3, maplist/5, partition/4]).
:- use_module(library(lists), [append/3]).
:- use_module(plans, [plan/5]).
:- use_module(propagate).
:- use_module(slots).
:- use_module(switches, [is_switch/2]).
:- use_module('../model/model').
:- set_prolog_flag(optimise, true).

/** <module> The bit-mask kernel: a model compiled to slots and propagators

A kernel is kernel(Base, Slots, Helpers, Propagators, Parts). Base is the value
of bit 0. Parts has a part(Label, Steps, Numbers) for each constraint, where
Numbers is the mask of its propagators: a service compiles once, and then
solves many times with different labels switched off.
*/

% The domains of Model are narrow enough for masks that start at Base.

kernel_base(Model, Base) :-
    model_unknowns(Model, All),
    (   All = [variable(_, _, Low, High, _)|_]
    ->  extremes(All, Low, High, Least, Greatest),
        ( Least =:= 1 -> Base = 0 ; Base = Least ),
        Greatest - Base < 4096
    ;   Base = 0
    ).

extremes([], Least, Greatest, Least, Greatest).
extremes([variable(_, _, Low, High, _)|Variables], Least0, Greatest0, Least, Greatest) :-
    Least1 is min(Least0, Low),
    Greatest1 is max(Greatest0, High),
    extremes(Variables, Least1, Greatest1, Least, Greatest).

%!  kernel(+Model, +Switches:list, -Kernel) is semidet.
%
%   Compile Model; fails if its domains are too wide. A distinct constraint is
%   quickest when fused with its slots, but can then no longer be switched off
%   or run alone. So those whose label matches one of Switches are not fused.

kernel(Model, Switches, kernel(Base, Slots, HelperSlots, Propagators, Parts)) :-
    kernel_base(Model, Base),
    model_variables(Model, Variables),
    model_helpers(Model, Helpers),
    model_constraints(Model, Stated),
    goals_last(Stated, Constraints),
    new_slots(Variables, Base, Xs, Slots, 1, Next),
    new_slots(Helpers, Base, Ys, HelperSlots, Next, _),
    maplist(scope, Constraints, Scopes),
    copy_term(Xs-Ys-Scopes, Slots-HelperSlots-SlotScopes),
    parts(Constraints, Scopes, SlotScopes, Base, Switches, Parts, Unordered),
    keysort(Unordered, Ordered),
    number_propagators(Ordered, 1, Entries),
    compound_name_arguments(Propagators, propagators, Entries).

%!  kernel_with(+Kernel0, +Model, +Constraint:pair, -Part, -Kernel) is det.
%
%   Kernel can also run a further Label-Constraint over the variables of Model.

kernel_with(kernel(Base, Slots, HelperSlots, Propagators0, Parts), Model, Constraint, Part,
            kernel(Base, Slots, HelperSlots, Propagators, [Part|Parts])) :-
    model_variables(Model, Variables),
    model_helpers(Model, Helpers),
    maplist(arg(2), Variables, Xs),
    maplist(arg(2), Helpers, Ys),
    scope(Constraint, Scope),
    copy_term(Xs-Ys-Scope, Slots-HelperSlots-SlotScope),
    parts([Constraint], [Scope], [SlotScope], Base, [_], [Part], Pending),
    compound_name_arguments(Propagators0, Name, Entries0),
    length(Entries0, Count),
    Next is 1 << Count,
    number_propagators(Pending, Next, Added),
    append(Entries0, Added, Entries),
    compound_name_arguments(Propagators, Name, Entries).

% A user's goal is planned once it is known which slots are rivals.
goals_last(Stated, Constraints) :-
    (   memberchk(_-goal(_), Stated)
    ->  partition(subsumes_term(_-goal(_)), Stated, Goals, Others),
        append(Others, Goals, Constraints)
    ;   Constraints = Stated
    ).

new_slots([], _, [], [], Next, Next).
new_slots([variable(_, X, Low, High, _)|Variables], Base, [X|Xs], [Slot|Slots], Index, Next) :-
    Mask is (2 << (High - Base)) - (1 << (Low - Base)),
    new_slot(Mask, Index, Slot),
    Index1 is Index + 1,
    new_slots(Variables, Base, Xs, Slots, Index1, Next).

scope(_-Constraint, Scope) :- term_variables(Constraint, Scope).

parts([], [], [], _, _, [], []).
parts([Label-Constraint|Constraints], [Xs|Scopes], [Slots|SlotScopes], Base, Switches,
      [Part|Parts], Pending) :-
    plan(Constraint, Xs, Slots, Base, Steps0),
    ( is_switch(Switches, Label) -> Steps = Steps0 ; foldl(fuse, Steps0, Steps, []) ),
    Part = part(Label, Steps, 0),
    pending(Steps, Part, Pending, Rest),
    parts(Constraints, Scopes, SlotScopes, Base, Switches, Parts, Rest).

fuse(run(distinct(Slots), _)) --> !,
    { maplist(add_rivals(plain(Slots)), Slots), masks_union(Slots, 0, Union), length(Slots, N) },
    ( { N > 4 ; N >= popcount(Union) } -> [run(cover(Slots), Slots)] ; [] ).
fuse(run(distinct_shifted(Members), _)) --> !,
    {   Members = [_-slot(_, _, [shifted(_, Earlier), plain(Plain)], _, _)|_],
        merge_layers(Members, Earlier, Plain)
    ->  true
    ;   maplist(add_shifted_rivals(Members), Members)
    }.
fuse(run(value_sets(Slots, cage(Sets, _)), Scope)) --> !,
    { common_rivals(Slots, Outside) },
    [run(value_sets(Slots, cage(Sets, Outside)), Scope)].
fuse(Step) --> [Step].

% A plain group and two shifted ones over the same slots, as for queens, merge into one pass.
merge_layers(Members, Earlier, Plain) :-
    maplist(layered_member, Earlier, Members, Plain, Layered),
    maplist(set_layers(Layered), Layered).

layered_member(J-First, K-Second, Slot, member(J, K, Slot)) :-
    same_term(First, Slot),
    same_term(Second, Slot),
    Slot = slot(_, _, [shifted(_, _), plain(_)], _, _).

set_layers(Layered, member(J, K, Slot)) :- setarg(3, Slot, [layered(J, K, Layered)]).

add_shifted_rivals(Members, Shift-Slot) :- add_rivals(shifted(Shift, Members), Slot).

add_rivals(Group, Slot) :-
    Slot = slot(_, _, Groups, _, _),
    setarg(3, Slot, [Group|Groups]).

pending([], _, Pending, Pending).
pending([Step|Steps], Part, Pending0, Pending) :-
    (   Step = run(Propagator, Scope)
    ->  traits(Propagator, Cost, Runs),
        Pending0 = [Cost-pending(Propagator, Scope, Runs, Part)|Pending1]
    ;   Pending1 = Pending0
    ),
    pending(Steps, Part, Pending1, Pending).

number_propagators([], _, []).
number_propagators([_-pending(Propagator, Scope, Runs, Part)|Pending], Own,
                   [entry(Propagator, Scope, Wakes)|Entries]) :-
    watch(Scope, Own),
    (   Runs == once, \+ memberchk(slot(_, _, [_|_], _, _), Scope)
    ->  Wakes is \Own
    ;   Wakes = -1
    ),
    Part = part(_, _, Numbers0),
    Numbers is Numbers0 \/ Own,
    setarg(3, Part, Numbers),
    Next is Own << 1,
    number_propagators(Pending, Next, Entries).

watch([], _).
watch([Slot|Slots], Own) :-
    Slot = slot(_, Watchers0, _, _, _),
    Watchers is Watchers0 \/ Own,
    setarg(2, Slot, Watchers),
    watch(Slots, Own).

%!  kernel_start(+Kernel, -Active:mask) is semidet.
%!  kernel_start(+Kernel, +Parts, -Active:mask) is semidet.
%
%   Enforce Parts, or all. Active are their propagators. Backtracking undoes this.

kernel_start(Kernel, Active) :- arg(5, Kernel, Parts), kernel_start(Kernel, Parts, Active).

kernel_start(kernel(_, Slots, Helpers, Propagators, _), Parts, Active) :-
    foldl(claim_if_settled, Slots, 0, _),
    foldl(claim_if_settled, Helpers, 0, _),
    switch_on(Parts, 0, Active),
    propagate(Active, Propagators, Active).

%!  switch_on(+Parts, +Active0:mask, -Active:mask) is semidet.
%
%   Apply the restrictions of Parts, and add their propagators, which are not yet run.

switch_on([], Active, Active).
switch_on([part(_, Steps, Numbers)|Parts], Active0, Active) :-
    restrict(Steps),
    Active1 is Active0 \/ Numbers,
    switch_on(Parts, Active1, Active).

restrict([]).
restrict([Step|Steps]) :-
    (   Step = only(Slot, Mask)
    ->  keep(Slot, Mask, 0, _)
    ;   Step \== never
    ),
    restrict(Steps).

%!  kernel_values(+Kernel, -Values) is det.
%
%   The least value left for each of the model's variables.

kernel_values(kernel(Base, Slots, _, _, _), Values) :-
    values(Slots, Base, Values).

values([], _, []).
values([slot(Mask, _, _, _, _)|Slots], Base, [Value|Values]) :-
    Value is lsb(Mask) + Base,
    values(Slots, Base, Values).
