:- module(pyrules_check, [check/3, conflict/3]).
:- autoload(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/5, include/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3, subtract/3]).
:- autoload(library(solution_sequences), [limit/2]).
:- use_module('../engine/solver').
:- use_module('../model/labels').
:- use_module(findings).
:- use_module(minimal).
:- use_module(solve).

/** <module> What a setter needs to know: which clues are spare, and which clash */

%!  check(+Model, +Engine, +Effort) is det.
%
%   Finds what solve/4 does, and then for
%
%     - no solution: what conflict/3 does;
%     - one: redundant(Label) for each clue or given that could go alone, then
%       `all_tried`, then removable(Labels), which can go together;
%     - several: shared(Place, Value) for each value that all have, then
%       `all_tried`, then suggestion(Place, Value, Left): with it, Left
%       solutions remain, counted up to 20.

check(Model, Engine, Effort) :-
    solve(Model, _{engine: Engine, limit: 2, skip: 0, keep: 0}, Effort, Found),
    (   Found == []
    ->  conflict(Model, Engine, Effort)
    ;   solver(Model, Engine, switchable, Solver),
        (   Found = [Only]
        ->  spare(Model, stays_unique(Solver, Effort, Only))
        ;   Found = [First, Second],
            differences(Solver, Effort, First, Second)
        )
    ).

spare(Model, StaysUnique) :-
    labels(Model, clue(_), Clues),
    labels(Model, given(_), Givens),
    append(Clues, Givens, Labels),
    include(redundant(StaysUnique), Labels, Redundant),
    find(all_tried),
    minimal_subset(Redundant, StaysUnique, Needed),
    subtract(Redundant, Needed, Removable),
    maplist(plain_label, Removable, Plain),
    find(removable(Plain)).

redundant(StaysUnique, Label) :-
    call(StaysUnique, [Label]),
    plain_label(Label, Plain),
    find(redundant(Plain)).

stays_unique(Solver, Effort, Only, Off) :-
    \+ ( solution(Solver, Off, Effort, Values), Values \== Only ).

%!  conflict(+Model, +Engine, +Effort) is det.
%
%   For a Model with no solution, finds conflict(Labels) for its clues, then for
%   its givens, then, if no clue is to blame, for its rules. Each is a minimal
%   set that cannot hold with those before it and all of those after.

conflict(Model, Engine, Effort) :-
    solver(Model, Engine, switchable, Solver),
    blame(Model, Solver, Effort, clue(_), [], Clues, Off1),
    blame(Model, Solver, Effort, given(_), Off1, _, Off2),
    solver(Model, Engine, plain, Plain),
    (   Clues == [], \+ solution(Plain, [implied|Off2], Effort, _)
    ->  blame(Model, Plain, Effort, rule(_), [implied|Off2], _, _)
    ;   true
    ).

blame(Model, Solver, Effort, Pattern, Off0, Needed, Off) :-
    labels(Model, Pattern, Labels),
    minimal_subset(Labels, stays_impossible(Solver, Effort, Off0), Needed),
    subtract(Labels, Needed, Spare),
    append(Spare, Off0, Off),
    maplist(plain_label, Needed, Plain),
    find(conflict(Plain)).

stays_impossible(Solver, Effort, Off0, More) :-
    append(More, Off0, Off),
    \+ solution(Solver, Off, Effort, _).

differences(Solver, Effort, First, Second) :-
    findall(Place-Value, nth1(Place, First, Value), Pairs),
    foldl(agreeing, Pairs, Second, Candidates, []),
    shared(Candidates, Solver, Effort),
    find(all_tried),
    subtract(Pairs, Candidates, Disputed),
    findall(Left-suggestion(Place, Value, Left),
            ( limit(25, member(Place-Value, Disputed)),
              aggregate_all(count, limit(20, solution(Solver, [], [is(Place, Value)], Effort, _)), Left)
            ),
            Suggestions),
    keysort(Suggestions, [_-Best|_]),
    find(Best).

agreeing(Place-Value, Other) --> ( { Value =:= Other } -> [Place-Value] ; [] ).

% Each further solution clears all the candidates that it disagrees with.
shared([], _, _).
shared([Place-Value|Candidates0], Solver, Effort) :-
    (   findall(Values, once(solution(Solver, [], [is_not(Place, Value)], Effort, Values)), [Other])
    ->  compound_name_arguments(Row, values, Other),
        include(has(Row), Candidates0, Candidates)
    ;   find(shared(Place, Value)),
        Candidates = Candidates0
    ),
    shared(Candidates, Solver, Effort).

has(Row, Place-Value) :- arg(Place, Row, Value).
