:- module(pyrules_steps, [steps/5]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(desk).
:- use_module(moves, [easiest/3]).
:- use_module(refute, [proof_labels/2]).
:- set_prolog_flag(optimise, true).

/** <module> Solving as a person would: always the easiest step there is

A step is step(Rung, Why, Clues, Needs, Changes, Crossed), with places, masks and needs as in
desk.pl, and a rung as in moves.pl. Crossed are the values that leave the groups of what
Changes settle.
*/

:- meta_predicate steps(+, +, +, 2, -).

%!  steps(+Desk, +Known:list, +Context, :Report, -End) is det.
%
%   Apply the givens and the labels in Known, and go on step by step. For each step,
%   call(Report, Step, Next) says `more` or `paused`. End is `paused`, `solved`, `impossible`,
%   or `open` if no step is left.

steps(Desk, Known, Context, Report, End) :-
    findall(Number,
            ( desk_unit(Desk, Number, unit(Label, _, _)),
              ( Label = given(_) ; memberchk(Label, Known) )
            ),
            Numbers),
    foldl(apply_given(Desk), Numbers, Outcomes, []),
    findall(Place, unclaimed(Desk, Place), Settled),
    take(Desk, 1, givens, Known, Outcomes, Settled, Context, Report, Reached),
    End = Reached.

apply_given(Desk, Number) -->
    { desk_unit(Desk, Number, Unit), apply_unit(Desk, Unit, Outcome) },
    [Outcome].

% Each step also claims what it has settled, since nobody would call that a step.
take(Desk, Rung, Why, Cited0, Outcomes0, Settled, Context, Report, End) :-
    maplist(claim(Desk), Settled, Claims),
    append(Outcomes0, Claims, Outcomes),
    all_changes(Outcomes0, Changes),
    all_changes(Claims, Crossed),
    findall(Clue, ( member(event(settled(_, _, Cs), _, _), Claims), member(Clue, Cs) ), Cited1),
    append(Cited0, Cited1, Cited2),
    sort(Cited2, Cited),
    findall(Own, member(event(_, Own, _), Outcomes0), Needs),
    (   Changes == [], Crossed == [], Why \= singles(_)
    ->  Next = more
    ;   call(Report, step(Rung, Why, Cited, Needs, Changes, Crossed), Next)
    ),
    (   memberchk(failure(Reason, _), Outcomes)
    ->  contradiction(Desk, Reason, Report),
        End = impossible
    ;   Next == paused
    ->  End = paused
    ;   easiest(Desk, Context, move(NextRung, NextWhy, NextCited, NextOutcomes))
    ->  (   NextWhy = singles(Places)
        ->  true
        ;   findall(Place, aimed_at(Desk, NextOutcomes, Place), Places)
        ),
        take(Desk, NextRung, NextWhy, NextCited, NextOutcomes, Places, Context, Report, End)
    ;   is_open(Desk, _)
    ->  End = open
    ;   End = solved
    ).

all_changes(Outcomes, Changes) :-
    findall(Change, ( member(event(_, _, Own), Outcomes), member(Change, Own) ), Changes).

aimed_at(Desk, [event(_, _, Changes)], Place) :- member(Place-_, Changes), unclaimed(Desk, Place).

contradiction(Desk, Reason, Report) :-
    proof_labels(Reason, Labels),
    (   ( Reason = clash(_, _, Place, _) ; arg(2, Reason, [Place|_]) ; Place = 1 ),
        mask_at(Desk, Place, Mask)
    ->  Changes = [Place-Mask]
    ;   Changes = []
    ),
    call(Report, step(1, impossible(Reason), Labels, [], Changes, []), _).
