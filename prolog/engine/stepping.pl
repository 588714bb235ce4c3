:- module(pyrules_stepping,
          [stepper/3, left/3, keep_only/3, enforce/2, deduction/4, mask_values/3]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/3, partition/4]).
:- use_module(library(lists), [member/2]).
:- reexport(slots, [mask_bit/2]).
:- use_module(graphs/basis, [basis_slots//1]).
:- use_module(graphs/deductions, [first_deduction/4]).
:- use_module(kernel, [kernel/3, switch_on/3]).
:- use_module(propagate, [propagate/3]).
:- use_module(slots, [bits_mask/2, keep/4, slot_index/2]).
:- set_prolog_flag(optimise, true).

/** <module> The kernel, one constraint at a time: all that an explanation sees of it

A *place* is the number of a variable, and a *mask* a set of its values. Nothing
propagates unless it is asked to. Backtracking undoes each change.
*/

%!  stepper(+Model, -Stepper, -Pieces) is semidet.
%
%   Pieces has Label-piece(Role, Groups, Places, Handle) for each constraint. Groups are
%   lists of places that all differ. Role is `groups` if they say all that it does, `lookup`
%   for an element/3 or a clue's helper, and otherwise `rule`. Fails if the domains are too wide.
%
%   Each law of a graph is a piece of its own, for deduction/4, unless it has a helper.
%   Its Role is law(node) if it is about one node, and otherwise law(whole).

stepper(Model, stepper(Base, Slots, Propagators), Pieces) :-
    kernel(Model, [_], kernel(Base, List, _, Propagators, Parts)),
    compound_name_arguments(Slots, slots, List),
    length(List, Count),
    foldl(pieces(Count, Propagators), Parts, Pieces, []).

pieces(Count, Propagators, Part) -->
    { Part = part(Label, Steps, Numbers), partition(is_law(Count), Steps, Laws, Others) },
    (   { Laws == [] }
    ->  { piece(Count, Part, Piece) },
        [Piece]
    ;   { Others == [] }
    ->  []
    ;   { findall(Bit, mask_bit(Numbers, Bit), Bits),
          exclude(runs_law(Count, Propagators), Bits, Kept),
          bits_mask(Kept, Rest),
          piece(Count, part(Label, Others, Rest), Piece)
        },
        [Piece]
    ),
    foldl(law_piece(Count, Label), Laws).

is_law(Count, Step) :- Step = run(graph(_, _), _), \+ ( place([Step], Helper), Helper > Count ).

runs_law(Count, Propagators, Bit) :-
    Nth is Bit + 1,
    arg(Nth, Propagators, entry(Propagator, Scope, _)),
    is_law(Count, run(Propagator, Scope)).

law_piece(Count, Label, Step) -->
    { Step = run(Handle, _),
      places(Count, [Step], Places),
      ( Handle = graph(degree(_, _), _) -> Extent = node ; Extent = whole )
    },
    [Label-piece(law(Extent), [], Places, Handle)].

piece(Count, Part, Label-piece(Role, Groups, Places, Part)) :-
    Part = part(Label, Steps, _),
    partition(is_distinct, Steps, Distinct, Others),
    findall(Group, ( member(Step, Distinct), places(Count, [Step], Group) ), Groups),
    places(Count, Steps, Places),
    (   ( Steps = [run(element(_, _, _, _), _)] ; Label = clue(_), place(Steps, Own), Own > Count )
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

%!  deduction(+Handle, -Reason, -Removals, -Basis:ordset) is semidet.
%
%   The easiest deduction of a law that is news; it is not applied. Reason is
%   reason(Law, Kind, Subjects) as in graphs/deductions.pl, but with node(Name) and
%   area(Names). Removals are Place-Mask pairs, or `impossible`. They follow from what
%   is left at the places of Basis.

deduction(graph(Law, Names), reason(Sort, Kind, Subjects), Removals, Places) :-
    first_deduction(Law, Kind-Numbered, Narrowings, Basis),
    functor(Law, Sort, _),
    maplist(named(Names), Numbered, Subjects),
    ( Narrowings == impossible -> Removals = impossible ; maplist(removal, Narrowings, Removals) ),
    basis_slots(Basis, Slots, []),
    maplist(slot_index, Slots, Indices),
    sort(Indices, Places).

named(_, size(Size), size(Size)) :- !.
named(Names, area(Set), area(Own)) :- !,
    findall(Name, ( mask_bit(Set, Node), arg(Node, Names, Name) ), Own).
named(Names, Node, node(Name)) :- arg(Node, Names, Name).

removal(Slot-Allowed, Place-Lost) :- slot_index(Slot, Place), Lost is \Allowed.

%!  mask_values(+Stepper, +Mask, -Values:list) is det.

mask_values(stepper(Base, _, _), Mask, Values) :-
    findall(Value, ( mask_bit(Mask, Bit), Value is Base + Bit ), Values).
