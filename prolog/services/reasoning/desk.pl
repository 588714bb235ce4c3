:- module(pyrules_desk,
          [ desk/2, desk_base/2, desk_groups/2, desk_unit/3, mask_at/3, mask_values/3, remove/4,
            take_due/2, mark_due/2, unclaimed/2, claim/3, apply_unit/3, only_place/3
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, map_list_to_pairs/3]).
:- use_module('../../engine/cells', [cell_index/2, cell_mask/2, keep/4, mask_bit/2]).
:- use_module('../../engine/kernel', [kernel/3, restrict/1]).
:- use_module('../../engine/propagate', [propagate/3]).
:- set_prolog_flag(optimise, true).

/** <module> The kernel, worked one deduction at a time

  - A *place* is the number of a variable.
  - A *group* is group(Label, Places): variables that all differ.
  - A *unit* is a group, or unit(Label, Steps, Numbers, Places): any other rule.
  - An *event* is event(Why, Needs, Changes). Changes are Place-Mask pairs of
    removed values. Needs is Places-Mask: the removals that it may rest on.
  - A *failure* is failure(Why, Needs).

A settled variable is *claimed* once its value has left the rest of its groups.
Events hold no cells, so they can be copied.
*/

%!  desk(+Model, -Desk) is semidet.
%
%   Fails if the domains are too wide for the kernel.

desk(Model, desk(Base, Cells, Propagators, Units, Notes, due(All))) :-
    kernel(Model, [_], kernel(Base, CellList, _, Propagators, Parts)),
    compound_name_arguments(Cells, cells, CellList),
    length(CellList, Count),
    map_list_to_pairs(arg(1), Parts, Labelled),
    group_pairs_by_key(Labelled, ByLabel),
    foldl(units(Count), ByLabel, UnitList, []),
    compound_name_arguments(Units, units, UnitList),
    findall(note([], 0, open), member(_, CellList), NoteList),
    compound_name_arguments(Notes, notes, NoteList),
    foldl(register(Notes), UnitList, 1, Next),
    All is Next - 1.

% The parts of a clue act as one, unless it is a rule stated for many cells.
units(Count, Label-Parts) -->
    (   { length(Parts, N), N =< 8 }
    ->  unit(Count, Label, Parts)
    ;   { memberchk(part(_, [run(element(_, _, _, _), _)], _), Parts) }
    ->  unit(Count, Label, Parts)
    ;   foldl(part_unit(Count, Label), Parts)
    ).

part_unit(Count, Label, Part) --> unit(Count, Label, [Part]).

unit(Count, Label, Parts) -->
    { maplist(arg(2), Parts, Nested),
      append(Nested, Steps),
      partition(is_distinct, Steps, Distinct, Others)
    },
    foldl(group(Count, Label), Distinct),
    (   { Others == [], Distinct \== [], \+ ( member(Step, Distinct), has_helper(Count, Step) ) }
    ->  []
    ;   { foldl(add_numbers, Parts, 0, Numbers), places(Count, Steps, Places) },
        [unit(Label, Steps, Numbers, Places)]
    ).

is_distinct(run(distinct(_), _)).

has_helper(Count, run(_, Scope)) :- member(Cell, Scope), cell_index(Cell, Place), Place > Count.

group(Count, Label, Step) --> { places(Count, [Step], Places) }, [group(Label, Places)].

add_numbers(part(_, _, Own), Numbers0, Numbers) :- Numbers is Numbers0 \/ Own.

places(Count, Steps, Places) :-
    findall(Place,
            ( member(Step, Steps),
              ( Step = only(Cell, _) ; Step = run(_, Scope), member(Cell, Scope) ),
              cell_index(Cell, Place),
              Place =< Count
            ),
            All),
    sort(All, Places).

register(Notes, Unit, Own, Next) :-
    ( Unit = group(_, Places) ; Unit = unit(_, _, _, Places) ),
    !,
    maplist(note_unit(Notes, Unit, Own), Places),
    Next is Own << 1.

note_unit(Notes, Unit, Own, Place) :-
    arg(Place, Notes, Note),
    Note = note(Groups, Watchers0, _),
    Watchers is Watchers0 \/ Own,
    setarg(2, Note, Watchers),
    ( Unit = group(_, _) -> setarg(1, Note, [Unit|Groups]) ; true ).

%!  desk_base(+Desk, -Base) is det.
%!  desk_groups(+Desk, -Groups:list) is det.
%!  desk_unit(+Desk, ?Number, -Unit) is nondet.
%!  mask_at(+Desk, ?Place, -Mask) is nondet.

desk_base(desk(Base, _, _, _, _, _), Base).

desk_groups(Desk, Groups) :-
    findall(group(Label, Places), desk_unit(Desk, _, group(Label, Places)), Groups).

desk_unit(desk(_, _, _, Units, _, _), Number, Unit) :- arg(Number, Units, Unit).

mask_at(desk(_, Cells, _, _, _, _), Place, Mask) :-
    arg(Place, Cells, cell(Mask0, _, _, _, _)),
    Mask is Mask0.

%!  mask_values(+Desk, +Mask, -Values:list) is det.

mask_values(Desk, Mask, Values) :-
    desk_base(Desk, Base),
    findall(Value, ( mask_bit(Mask, Bit), Value is Base + Bit ), Values).

%!  remove(+Desk, +Place, +Values:mask, -Change) is semidet.
%
%   Fails if nothing would be left.

remove(Desk, Place, Values, Place-Removed) :-
    Desk = desk(_, Cells, _, _, _, _),
    arg(Place, Cells, Cell),
    cell_mask(Cell, Mask),
    Removed is Mask /\ Values,
    Rest is Mask xor Removed,
    keep(Cell, Rest, 0, _),
    wake(Desk, Place).

wake(Desk, Place) :-
    Desk = desk(_, _, _, _, Notes, _),
    arg(Place, Notes, note(_, Watchers, _)),
    mark_due(Desk, Watchers).

%!  take_due(+Desk, -Due:mask) is det.
%!  mark_due(+Desk, +Due:mask) is det.
%
%   Bit N - 1 stands for unit N, which is due if its variables have changed.

take_due(desk(_, _, _, _, _, Agenda), Due) :-
    Agenda = due(Due0),
    Due is Due0,
    setarg(1, Agenda, 0).

mark_due(desk(_, _, _, _, _, Agenda), More) :-
    Agenda = due(Due0),
    Due is Due0 \/ More,
    setarg(1, Agenda, Due).

%!  unclaimed(+Desk, ?Place) is nondet.
%
%   The variable at Place is settled, and has not been claimed.

unclaimed(Desk, Place) :-
    Desk = desk(_, Cells, _, _, Notes, _),
    arg(Place, Notes, note(_, _, open)),
    arg(Place, Cells, cell(Mask, _, _, _, _)),
    popcount(Mask) =:= 1.

%!  claim(+Desk, +Place, -Outcome) is det.
%
%   Outcome is the event or the failure of claiming a settled variable.

claim(Desk, Place, Outcome) :-
    Desk = desk(_, Cells, _, _, Notes, _),
    arg(Place, Notes, Note),
    Note = note(Groups, _, _),
    setarg(3, Note, claimed),
    mask_at(Desk, Place, Value),
    findall(Other-Label,
            ( member(group(Label, Places), Groups),
              member(Other, Places),
              arg(Other, Cells, cell(Mask, _, _, _, _)),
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

deny(Desk, Value, Place-_, Change) :- remove(Desk, Place, Value, Change).

%!  apply_unit(+Desk, +Unit, -Outcome) is det.
%
%   Outcome is the event or the failure of enforcing Unit alone, or `idle`.

apply_unit(Desk, group(Label, Places), Outcome) :- only_place(Desk, group(Label, Places), Outcome).
apply_unit(Desk, unit(Label, Steps, Numbers, Places), Outcome) :-
    Desk = desk(_, _, Propagators, _, _, _),
    maplist(mask_at(Desk), Places, Before),
    (   restrict(Steps), propagate(Numbers, Propagators, Numbers)
    ->  changes(Places, Before, Desk, Changes, Settled),
        (   Changes == []
        ->  Outcome = idle
        ;   Outcome = event(unit(Label, Places, Settled), Places-(-1), Changes)
        )
    ;   Outcome = failure(broken(Label, Places), Places-(-1))
    ).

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

%!  only_place(+Desk, +Group, -Outcome) is det.
%
%   As apply_unit/3: if Group needs all its values, one with a single place goes there.

only_place(Desk, group(Label, Places), Outcome) :-
    Desk = desk(_, Cells, _, _, _, _),
    tally(Places, Cells, 0, 0, 0, Once, Shared),
    length(Places, Size),
    Singles is Once xor Shared,
    (   popcount(Once) < Size
    ->  Lost is \Once,
        Outcome = failure(crowded(Label, Places, Once), Places-Lost)
    ;   popcount(Once) =:= Size, Singles =\= 0
    ->  Value is Singles /\ -Singles,
        once(( member(Place, Places), mask_at(Desk, Place, Mask), Mask /\ Value =\= 0 )),
        Others is \Value,
        remove(Desk, Place, Others, Change),
        Basis is Value \/ \Once,
        Outcome = event(only_place(Label, Place, Value), Places-Basis, [Change])
    ;   Outcome = idle
    ).

% Shared are the values that have two places, or have been settled.
tally([], _, Once, Twice, Settled, Once, Shared) :- Shared is Twice \/ Settled.
tally([Place|Places], Cells, Once0, Twice0, Settled0, Once, Shared) :-
    arg(Place, Cells, cell(Mask, _, _, _, _)),
    Twice1 is Twice0 \/ (Once0 /\ Mask),
    Once1 is Once0 \/ Mask,
    ( popcount(Mask) =:= 1 -> Settled1 is Settled0 \/ Mask ; Settled1 = Settled0 ),
    tally(Places, Cells, Once1, Twice1, Settled1, Once, Shared).
