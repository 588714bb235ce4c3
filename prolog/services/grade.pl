:- module(pyrules_grade, [cautious_rung/3, is_within_rung/3, left_open/4]).
:- use_module(library(lists), [nth1/3]).
:- use_module('../engine/probing', [yields_to_probing/1]).
:- use_module('../engine/session', [solutions/5, with_session/6]).
:- use_module('../model/model').
:- use_module(findings, [find/1]).
:- use_module(reasoning/desk).
:- use_module(reasoning/moves, [new_context/5]).
:- use_module(reasoning/pairs, [with_pairs/2]).
:- use_module(reasoning/steps, [steps/5]).
:- set_prolog_flag(optimise, true).

/** <module> How hard a puzzle is: the rungs of reasoning/moves.pl that it needs */

%!  cautious_rung(+Model, +Wanted, +Effort) is det.
%
%   Finds rung(Rung) if Model can be solved on the rungs up to Wanted. With
%   Wanted 0, that is all rungs, or only the first for a model so large that
%   the others would take long; and it gives up after a few seconds' work.

cautious_rung(Model, 0, Effort) :- !,
    model_variables(Model, Variables),
    model_constraints(Model, Constraints),
    length(Variables, Width),
    length(Constraints, Height),
    ( memberchk(clue(_)-_, Constraints) -> Room = 2500 ; Room = 20000 ),
    ( Width * Height =< Room -> Highest = 4 ; Highest = 1 ),
    call_with_inference_limit(cautious_rung(Model, Highest, Effort), 30_000_000, _).
cautious_rung(Model, Highest, Effort) :-
    ( hardest_rung(Model, Highest, Effort, Rung) -> find(rung(Rung)) ; true ).

% The puzzle is solved on the rungs up to Highest, and needs Rung.
hardest_rung(Stated, Highest, Effort, Rung) :-
    with_pairs(Stated, Model),
    desk(Model, Desk),
    Hardest = rung(1),
    Tried is min(3, Highest),
    new_context(Model, Effort, Tried, rung, Context),
    steps(Desk, [], Context, note_rung(Model, Desk, Hardest), End),
    (   memberchk(End, [solved, paused])
    ->  arg(1, Hardest, Rung)
    ;   % Case splits finish any puzzle that has one solution, so they need not be found.
        Highest > Tried,
        with_session(Model, auto, [], Effort, Session, solutions(Session, [], 2, none, [_])),
        Rung = Highest
    ).

%!  is_within_rung(+Model, +Highest, +Effort) is semidet.
%
%   The rungs up to Highest solve the puzzle.

is_within_rung(Model, Highest, Effort) :-
    (   Highest =:= 3, with_pairs(Model, Paired),
        \+ ( desk(Paired, Desk), \+ probes_alike(Paired, Desk) )
    ->  yields_to_probing(Model)
    ;   \+ \+ hardest_rung(Model, Highest, Effort, _)
    ).

% The kernel's probing is a quick way to tell what rung 3 can do.
probes_alike(Model, Desk) :- \+ has_only_groups(Desk), \+ model_note(Model, blocks(_, _)).

%!  left_open(+Model, +Highest, +Effort, -Places) is semidet.
%
%   The rungs up to Highest do not settle the variables at Places. Fails if they are too wide.

left_open(Model, Highest, Effort, Places) :-
    with_pairs(Model, Paired),
    desk(Paired, Desk),
    new_context(Paired, Effort, Highest, rung, Context),
    steps(Desk, [], Context, go_on, _),
    model_variables(Model, Variables),
    findall(Place, ( nth1(Place, Variables, _), is_open(Desk, Place) ), Places).

go_on(_, more).

% What probing solves needs no case split, so the first contradiction settles the rung.
note_rung(Model, Desk, Hardest, step(Rung, _, _, _, _, _), Next) :-
    (   arg(1, Hardest, Before), Rung > Before
    ->  nb_setarg(1, Hardest, Rung),
        (   Rung =:= 3, probes_alike(Model, Desk), yields_to_probing(Model)
        ->  Next = paused
        ;   Next = more
        )
    ;   Next = more
    ).
