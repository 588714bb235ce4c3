:- module(test_deductions, [walk/5]).
:- use_module(library(apply), [maplist/2, maplist/4]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module('../../prolog/constraints/vocabulary').
:- use_module('../../prolog/engine/chance').
:- use_module('../../prolog/engine/effort').
:- use_module('../../prolog/engine/session').
:- use_module('../../prolog/engine/stepping').
:- use_module('../../prolog/model/model').

/** <module> Whether each deduction about a graph follows from its basis */

%!  walk(+Text, +Ranges, +Seed, +Walks, -Verdicts) is det.
%
%   Text is Variables-[Graph]. Each walk settles variables by chance, and makes the
%   deductions on the way. Verdicts has [Kind, Founded] for each, where Founded says
%   whether SAT finds that it follows from its basis alone.

walk(Text, Ranges, Seed, Walks, Verdicts) :-
    term_string(Xs-[Graph], Text, [module(test_deductions)]),
    maplist(variable, Ranges, Xs, Variables),
    make_model([variables(Variables), constraints([rule(test)-Graph])], Model),
    stepper(Model, Stepper, Pieces),
    dice(Seed, Dice),
    new_effort(Effort),
    with_session(Model, sat, [], Effort, Session,
                 findall([Kind, Founded],
                         ( between(1, Walks, _),
                           met(Stepper, Pieces, Dice, Kind, Removals, Basis),
                           founded(Session, Stepper, Ranges, Removals, Basis, Founded)
                         ),
                         Verdicts)).

variable(Low-High, X, variable(x, X, Low, High, [])).

met(Stepper, Pieces, Dice, Kind, Removals, Basis) :-
    (   roll(Dice, 5, Roll), Roll > 0,
        member(_-piece(law(_), _, _, Handle), Pieces),
        deduction(Handle, reason(_, Own, _), Lost, Places)
    ->  (   Kind-Removals-Basis = Own-Lost-Places
        ;   Lost \== impossible,
            maplist(remove(Stepper), Lost),
            met(Stepper, Pieces, Dice, Kind, Removals, Basis)
        )
    ;   findall(Place-Bit, ( left(Stepper, Place, M), popcount(M) > 1, mask_bit(M, Bit) ), Open),
        Open \== [],
        pick(Dice, Open, Place-Bit),
        Value is 1 << Bit,
        keep_only(Stepper, Place, Value),
        met(Stepper, Pieces, Dice, Kind, Removals, Basis)
    ).

remove(Stepper, Place-Lost) :- Rest is \Lost, keep_only(Stepper, Place, Rest).

founded(Session, Stepper, Ranges, Removals, Basis, Founded) :-
    findall(is_not(Place, Value),
            ( member(Place, Basis), nth1(Place, Ranges, Low-High), between(Low, High, Value),
              \+ value_left(Stepper, Place, -1, Value)
            ),
            Known),
    (   (   Removals == impossible
        ->  Assumptions = Known
        ;   member(Place-Lost, Removals),
            value_left(Stepper, Place, Lost, Value),
            Assumptions = [is(Place, Value)|Known]
        ),
        outcome(Session, Assumptions, none, solution(_))
    ->  Founded = @(false)
    ;   Founded = @(true)
    ).

value_left(Stepper, Place, Among, Value) :-
    left(Stepper, Place, Left),
    Mask is Left /\ Among,
    mask_values(Stepper, Mask, Values),
    member(Value, Values).
