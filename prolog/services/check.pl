:- module(pyrules_check, [check/3, conflict/3]).
:- use_module(library(apply), [convlist/3, foldl/5, include/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3, selectchk/3, subtract/3]).
:- autoload(library(solution_sequences), [limit/2]).
:- use_module('../engine/capacity', [overfull/2]).
:- use_module('../engine/session').
:- use_module('../model/labels').
:- use_module('../model/model').
:- use_module(findings).
:- use_module(minimal).
:- use_module(solve).

/** <module> What a setter needs to know: which clues are spare, and which clash */

%!  check(+Model, +Engine, +Effort) is det.
%
%   Finds what solve/4 does, and then for
%
%     - no solution: what conflict/3 does;
%     - one: redundant(Label) for each clue, sited clue or given that could go alone, then
%       `all_tried`, then removable(Labels), which can go together;
%     - several: shared(Place, Value) for each value that all have, then
%       `all_tried`, then suggestion(Place, Value, Left): with it, Left
%       solutions remain, counted up to 20.
%
%   With an aim, it finds the best solution, or the conflict.

check(Model, Engine, Effort) :-
    model_note(Model, aim(_, _, _)),
    !,
    solve(Model, _{engine: Engine, limit: 1, skip: 0, keep: 0}, Effort, Found),
    ( Found == [] -> conflict(Model, Engine, Effort) ; true ).
check(Model, Engine, Effort) :-
    solve(Model, _{engine: Engine, limit: 2, skip: 0, keep: 0}, Effort, Found),
    (   Found == []
    ->  conflict(Model, Engine, Effort)
    ;   Found = [Only]
    ->  with_session(Model, Engine, [clue(_), given(_), sited(_, _)], Effort, Session,
                     spare(Model, Session, Only))
    ;   Found = [First, Second],
        with_session(Model, Engine, [], Effort, Session, differences(Session, First, Second))
    ).

spare(Model, Session, Only) :-
    labels(Model, clue(_), Clues),
    on_the_board(Model, Givens),
    append(Clues, Givens, Labels),
    % To take away a dot is to say that there is none, if all are given.
    findall(clue(Line), ( model_note(Model, needed(Lines)), member(Line, Lines) ), Marks),
    subtract(Labels, Marks, Free),
    include(redundant(Session, [other_than(Only)|Labels]), Free, Redundant),
    find(all_tried),
    subtract(Labels, Redundant, Essential),
    minimal_core(Session, [other_than(Only)|Essential], Redundant, Needed),
    subtract(Redundant, Needed, Removable),
    maplist(plain_label, Removable, Plain),
    find(removable(Plain)).

on_the_board(Model, Labels) :-
    labels(Model, given(_), Givens),
    labels(Model, sited(_, _), Sited),
    append(Givens, Sited, Labels).

redundant(Session, Assumptions, Label) :-
    selectchk(Label, Assumptions, Others),
    outcome(Session, Others, none, core(_)),
    plain_label(Label, Plain),
    find(redundant(Plain)).

%!  conflict(+Model, +Engine, +Effort) is det.
%
%   For a Model with no solution, finds conflict(Labels) for its clues, then for
%   its givens and sited clues, then, if no clue is to blame, for its rules. Each is a minimal
%   set that cannot hold with those before it and all of those after. Then, if the
%   model has the notes case(Line, Instance, Constraint), cases(List) has some of those
%   that conflict too, and no more than the count or the search that shows it needs.

conflict(Model, Engine, Effort) :-
    labels(Model, clue(_), AllClues),
    on_the_board(Model, AllGivens),
    with_session(Model, Engine, [clue(_), given(_), sited(_, _)], Effort, Session,
                 ( blame(Session, AllGivens, AllClues, Clues),
                   blame(Session, Clues, AllGivens, Givens)
                 )),
    (   Clues == []
    ->  with_session(Model, Engine, [_], Effort, Bare, blame_rules(Model, Bare, Givens))
    ;   blame_cases(Model, Engine, Effort, Clues)
    ).

% Each case becomes a clue of its own. A line that has none stays as it is.
blame_cases(Model, Engine, Effort, Clues) :-
    model_notes(Model, Notes),
    convlist(case_of(Clues), Notes, Cases),
    Cases \== [],
    !,
    model_constraints(Model, Stated),
    include(stays(Clues, Cases), Stated, Kept),
    append(Kept, Cases, Constraints),
    set_constraints_of_model(Constraints, Model, Split),
    labels(Split, case(_, _), All),
    % Where a count shows the conflict, a search could take for ever to spare one case more.
    (   is_overfull(Split, All, _)
    ->  minimal_subset(All, is_overfull(Split), Needed)
    ;   with_session(Split, Engine, [case(_, _)], Effort, Session,
                     minimal_core(Session, [], All, Needed))
    ),
    findall([Line, Instance], member(case(Line, Instance), Needed), Plain),
    find(cases(Plain)).
blame_cases(_, _, _, _).

is_overfull(Model, Labels, Labels) :-
    model_constraints(Model, Labelled),
    convlist(in_force(Labels), Labelled, Constraints),
    overfull(Model, Constraints).

in_force(Labels, Label-Constraint, Constraint) :-
    ( Label = case(_, _) -> memberchk(Label, Labels) ; true ).

case_of(Clues, case(Line, Instance, Constraint), case(Line, Instance)-Constraint) :-
    memberchk(clue(Line), Clues).

stays(Clues, Cases, Label-_) :-
    ( Label = clue(Line) -> memberchk(Label, Clues), \+ memberchk(case(Line, _)-_, Cases) ; true ).

blame(Session, Fixed, Labels, Needed) :-
    minimal_core(Session, Fixed, Labels, Needed),
    maplist(plain_label, Needed, Plain),
    find(conflict(Plain)).

blame_rules(Model, Session, Givens) :-
    labels(Model, rule(_), Rules),
    append(Givens, Rules, Assumptions),
    ( outcome(Session, Assumptions, none, core(_)) -> blame(Session, Givens, Rules, _) ; true ).

differences(Session, First, Second) :-
    findall(Place-Value, nth1(Place, First, Value), Pairs),
    foldl(agreeing, Pairs, Second, Candidates, []),
    shared(Candidates, Session),
    find(all_tried),
    subtract(Pairs, Candidates, Disputed),
    findall(Left-suggestion(Place, Value, Left),
            ( limit(25, member(Place-Value, Disputed)),
              solutions(Session, [is(Place, Value)], 20, none, Solutions),
              length(Solutions, Left)
            ),
            Suggestions),
    keysort(Suggestions, [_-Best|_]),
    find(Best).

agreeing(Place-Value, Other) --> ( { Value =:= Other } -> [Place-Value] ; [] ).

% Each further solution clears all the candidates that it disagrees with.
shared([], _).
shared([Place-Value|Candidates0], Session) :-
    (   outcome(Session, [is_not(Place, Value)], none, solution(Other))
    ->  compound_name_arguments(Row, values, Other),
        include(has(Row), Candidates0, Candidates)
    ;   find(shared(Place, Value)),
        Candidates = Candidates0
    ),
    shared(Candidates, Session).

has(Row, Place-Value) :- arg(Place, Row, Value).
