:- module(pyrules_desk,
          [ desk/2, desk_groups/2, desk_unit/3, desk_values/3, mask_at/3, remove/3, has_graph/1,
            has_only_groups/1, is_open/2, union_of/3, take_due/2, mark_due/2, clear_due/1,
            unclaimed/2, claim/3, apply_unit/3, nothing_in_common/4
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../../engine/stepping').
:- use_module(ties).
:- set_prolog_flag(optimise, true).

/** <module> A puzzle, worked one deduction at a time

  - A *group* is group(Label, Places): variables that all differ.
  - A *unit* is a group; law(Label, Handle, Places, Extent), a law of a graph, which
    makes one deduction at a time; a tie of ties.pl; or
    unit(Label, Handles, Places), any other rule.
  - An *event* is event(Why, Needs, Changes). Changes are Place-Mask pairs of
    removed values. Needs is Places-Mask: the removals that it may rest on.
  - A *failure* is failure(Why, Needs).

A settled variable is *claimed* once its value has left the rest of its groups.
Places, masks and handles are as in engine/stepping.pl. Events hold no handles,
so they can be copied.
*/

%!  desk(+Model, -Desk) is semidet.
%
%   Fails if the domains are too wide for the kernel.

desk(Model, desk(Stepper, Units, Notes, due(All, Slow))) :-
    stepper(Model, Stepper, Pieces),
    group_pairs_by_key(Pieces, ByLabel),
    ties(Model, Stepper, Ties),
    foldl(units, ByLabel, UnitList, Ties),
    compound_name_arguments(Units, units, UnitList),
    findall(note([], 0, open), left(Stepper, _, _), NoteList),
    compound_name_arguments(Notes, notes, NoteList),
    foldl(register(Notes), UnitList, 1, Next),
    All is Next - 1,
    findall(Number, arg(Number, Units, law(_, _, _, whole)), Numbers),
    foldl(add_unit, Numbers, 0, Slow).

add_unit(Number, Mask0, Mask) :- Mask is Mask0 \/ (1 << (Number - 1)).

% The pieces of a clue act as one, unless it is a rule stated for many cells. The ties do the
% work of what is `tied`, and do it alike for all categories.
units(tied-_) --> !.
units(Label-All) -->
    { partition(is_law, All, Laws, Pieces) },
    (   { Pieces == [] }
    ->  []
    ;   { length(Pieces, N), N =< 8 ; memberchk(piece(lookup, _, _, _), Pieces) }
    ->  unit(Label, Pieces)
    ;   foldl(piece_unit(Label), Pieces)
    ),
    foldl(law(Label), Laws).

is_law(piece(law(_), _, _, _)).

law(Label, piece(law(Extent), _, Places, Handle)) --> [law(Label, Handle, Places, Extent)].

piece_unit(Label, Piece) --> unit(Label, [Piece]).

unit(Label, Pieces) -->
    { maplist(arg(2), Pieces, Nested), append(Nested, Groups) },
    foldl(group(Label), Groups),
    (   { Groups \== [], maplist(arg(1), Pieces, Roles), sort(Roles, [groups]) }
    ->  []
    ;   { maplist(arg(3), Pieces, Lists), append(Lists, All), sort(All, Places),
          maplist(arg(4), Pieces, Handles)
        },
        [unit(Label, Handles, Places)]
    ).

group(Label, Places) --> [group(Label, Places)].

register(Notes, Unit, Own, Next) :-
    ( Unit = group(_, Places) -> true ; arg(3, Unit, Places) ),
    maplist(note_unit(Notes, Unit, Own), Places),
    Next is Own << 1.

note_unit(Notes, Unit, Own, Place) :-
    arg(Place, Notes, Note),
    Note = note(Groups, Watchers0, _),
    Watchers is Watchers0 \/ Own,
    setarg(2, Note, Watchers),
    ( Unit = group(_, _) -> setarg(1, Note, [Unit|Groups]) ; true ).

%!  desk_groups(+Desk, -Groups:list) is det.
%!  desk_unit(+Desk, ?Number, -Unit) is nondet.
%!  desk_values(+Desk, +Mask, -Values:list) is det.
%!  mask_at(+Desk, ?Place, -Mask) is nondet.

desk_groups(Desk, Groups) :-
    findall(group(Label, Places), desk_unit(Desk, _, group(Label, Places)), Groups).

desk_unit(desk(_, Units, _, _), Number, Unit) :- arg(Number, Units, Unit).

desk_values(desk(Stepper, _, _, _), Mask, Values) :- mask_values(Stepper, Mask, Values).

mask_at(desk(Stepper, _, _, _), Place, Mask) :- left(Stepper, Place, Mask).

%!  is_open(+Desk, ?Place) is nondet.
%
%   The variable at Place has several values left.

is_open(Desk, Place) :- mask_at(Desk, Place, Mask), popcount(Mask) > 1.

%!  union_of(+Desk, +Places, -Values:mask) is det.

union_of(Desk, Places, Values) :- foldl(add_mask(Desk), Places, 0, Values).

add_mask(Desk, Place, Values0, Values) :- mask_at(Desk, Place, Mask), Values is Values0 \/ Mask.

%!  has_only_groups(+Desk) is semidet.
%
%   It has no rule but groups and givens, as a plain sudoku has not.

has_only_groups(Desk) :-
    forall(desk_unit(Desk, _, Unit), ( Unit = group(_, _) ; Unit = unit(given(_), _, _) )).

%!  has_graph(+Desk) is semidet.

has_graph(desk(_, _, _, due(_, Slow))) :- Slow =\= 0.

%!  remove(+Desk, +Removal:pair, -Change:pair) is semidet.
%
%   Removal is Place-Values, and Change has those that were there. Fails if nothing
%   would be left.

remove(Desk, Place-Values, Place-Removed) :-
    Desk = desk(Stepper, _, _, _),
    left(Stepper, Place, Mask),
    Removed is Mask /\ Values,
    Rest is Mask xor Removed,
    keep_only(Stepper, Place, Rest),
    wake(Desk, Place).

wake(Desk, Place) :-
    Desk = desk(_, _, Notes, _),
    arg(Place, Notes, note(_, Watchers, _)),
    mark_due(Desk, Watchers).

%!  take_due(+Desk, -Due:mask) is det.
%!  mark_due(+Desk, +Due:mask) is det.
%!  clear_due(+Desk) is det.
%
%   Bit N - 1 stands for unit N, which is due if its variables have changed. A law
%   about a whole graph is harder to see, so it is taken only if nothing else is due.

take_due(desk(_, _, _, Agenda), Due) :-
    Agenda = due(All, Slow),
    Quick is All /\ \Slow,
    ( Quick == 0 -> Due is All ; Due = Quick ),
    Rest is All xor Due,
    setarg(1, Agenda, Rest).

mark_due(desk(_, _, _, Agenda), More) :-
    Agenda = due(Due0, _),
    Due is Due0 \/ More,
    setarg(1, Agenda, Due).

clear_due(desk(_, _, _, Agenda)) :- setarg(1, Agenda, 0).

%!  unclaimed(+Desk, ?Place) is nondet.
%
%   The variable at Place is settled, and has not been claimed.

unclaimed(Desk, Place) :-
    Desk = desk(Stepper, _, Notes, _),
    arg(Place, Notes, note(_, _, open)),
    left(Stepper, Place, Mask),
    popcount(Mask) =:= 1.

%!  claim(+Desk, +Place, -Outcome) is det.
%
%   Outcome is the event or the failure of claiming a settled variable.

claim(Desk, Place, Outcome) :-
    Desk = desk(Stepper, _, Notes, _),
    arg(Place, Notes, Note),
    Note = note(Groups, _, _),
    setarg(3, Note, claimed),
    mask_at(Desk, Place, Value),
    findall(Other-Label,
            ( member(group(Label, Places), Groups),
              member(Other, Places),
              left(Stepper, Other, Mask),
              Mask /\ Value =\= 0,
              Other \== Place
            ),
            Found),
    sort(1, @<, Found, Rivals),
    (   member(Other-Label, Rivals), mask_at(Desk, Other, Value)
    ->  Outcome = failure(clash(Label, Place, Other, Value), [Place, Other]-(-1))
    ;   maplist(deny(Desk, Value), Rivals, Changes),
        findall(clue(Line), member(_-clue(Line), Rivals), Clues),
        Outcome = event(settled(Place, Value, Clues), [Place]-(-1), Changes)
    ).

deny(Desk, Value, Place-_, Change) :- remove(Desk, Place-Value, Change).

%!  apply_unit(+Desk, +Unit, -Outcome) is det.
%
%   Outcome is the event or the failure of enforcing Unit alone, or `idle`.

apply_unit(Desk, group(Label, Places), Outcome) :- only_place(Desk, group(Label, Places), Outcome).
apply_unit(Desk, unit(Label, Handles, Places), Outcome) :-
    Desk = desk(Stepper, _, _, _),
    maplist(mask_at(Desk), Places, Before),
    (   enforce(Stepper, Handles)
    ->  changes(Places, Before, Desk, Changes, Settled),
        (   Changes == []
        ->  Outcome = idle
        ;   Outcome = event(unit(Label, Places, Settled), Places-(-1), Changes)
        )
    ;   Outcome = failure(broken(Label, Places), Places-(-1))
    ).
apply_unit(Desk, law(Label, Handle, _, _), Outcome) :-
    (   deduction(Handle, Reason, Removals, Basis)
    ->  (   Removals == impossible
        ->  Outcome = failure(unlawful(Label, Reason), Basis-(-1))
        ;   maplist(remove(Desk), Removals, Changes)
        ->  Outcome = event(law(Label, Reason), Basis-(-1), Changes)
        ;   Outcome = failure(broken(Label, Basis), Basis-(-1))
        )
    ;   Outcome = idle
    ).
apply_unit(Desk, tie(Shift, Corners, Places), Outcome) :-
    arg(1, Desk, Stepper),
    (   carried(Stepper, tie(Shift, Corners, Places), deduction(Why, Basis, Removals))
    ->  (   maplist(remove(Desk), Removals, Changes)
        ->  Outcome = event(Why, Basis-(-1), Changes)
        ;   Why = carried(Place, Value, Name),
            Outcome = failure(unmatched(Place, Value, Name), Basis-(-1))
        )
    ;   Outcome = idle
    ).

%!  nothing_in_common(+Desk, -Why, -Basis:list, -Removals:list(pair)) is nondet.
%
%   As parted/3, for any tie.

nothing_in_common(Desk, Why, Basis, Removals) :-
    desk_unit(Desk, _, tie(Shift, Corners, Places)),
    arg(1, Desk, Stepper),
    parted(Stepper, tie(Shift, Corners, Places), deduction(Why, Basis, Removals)).

changes([], [], _, [], []).
changes([Place|Places], [Old|Masks], Desk, Changes, Settled) :-
    mask_at(Desk, Place, New),
    (   New == Old
    ->  changes(Places, Masks, Desk, Changes, Settled)
    ;   Removed is Old xor New,
        wake(Desk, Place),
        Changes = [Place-Removed|MoreChanges],
        ( popcount(New) =:= 1 -> Settled = [Place|MoreSettled] ; Settled = MoreSettled ),
        changes(Places, Masks, Desk, MoreChanges, MoreSettled)
    ).

% If a group needs all its values, one with a single place goes there.
only_place(Desk, group(Label, Places), Outcome) :-
    Desk = desk(Stepper, _, _, _),
    tally(Places, Stepper, 0, 0, 0, Once, Shared),
    length(Places, Size),
    Singles is Once xor Shared,
    (   popcount(Once) < Size
    ->  Lost is \Once,
        Outcome = failure(crowded(Label, Places, Once), Places-Lost)
    ;   popcount(Once) =:= Size, Singles =\= 0
    ->  Value is Singles /\ -Singles,
        once(( member(Place, Places), mask_at(Desk, Place, Mask), Mask /\ Value =\= 0 )),
        Others is \Value,
        remove(Desk, Place-Others, Change),
        Basis is Value \/ \Once,
        Outcome = event(only_place(Label, Place, Value), Places-Basis, [Change])
    ;   Outcome = idle
    ).

% Shared are the values that have two places, or have been settled.
tally([], _, Once, Twice, Settled, Once, Shared) :- Shared is Twice \/ Settled.
tally([Place|Places], Stepper, Once0, Twice0, Settled0, Once, Shared) :-
    left(Stepper, Place, Mask),
    Twice1 is Twice0 \/ (Once0 /\ Mask),
    Once1 is Once0 \/ Mask,
    ( popcount(Mask) =:= 1 -> Settled1 is Settled0 \/ Mask ; Settled1 = Settled0 ),
    tally(Places, Stepper, Once1, Twice1, Settled1, Once, Shared).
