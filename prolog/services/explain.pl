:- module(pyrules_explain, [explain/4]).
:- use_module(library(apply), [foldl/4, include/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module('../model/evident', [with_evident/2]).
:- use_module('../model/labels', [plain_label/2]).
:- use_module(describe, [describe/1]).
:- use_module(findings).
:- use_module(reasoning/addition, [combination/4]).
:- use_module(reasoning/desk).
:- use_module(reasoning/moves).
:- use_module(reasoning/pairs).
:- use_module(reasoning/plain).
:- use_module(reasoning/refute, [is_needed/2]).
:- use_module(reasoning/steps, [steps/5]).
:- set_prolog_flag(optimise, true).

/** <module> The steps of reasoning/steps.pl, told as findings */

%!  explain(+Model, +Known:list, +Until, +Effort) is det.
%
%   Describes the model, then finds each step/5 in the words of plain.pl, and end(End): `solved`,
%   `impossible`, `open` if solutions differ in all that is left, or `wide` if the
%   kernel cannot hold the domains. The labels in Known are applied first, with the
%   givens. With Until `placement`, it ends in `paused` after the first step that
%   settles a variable, and finds only the steps that that one rests on. With `traced`, it
%   goes to the end, and also finds scope(Label, Places) for each unit and needs/1 for each step.

explain(Stated, Known, Until, Effort) :-
    with_evident(Stated, Evident),
    with_pairs(Evident, Model),
    describe(Model),
    (   desk(Model, Desk)
    ->  new_context(Model, Effort, 4, steps, Context),
        (   Until == placement
        ->  Taken = taken([]),
            steps(Desk, Known, Context, gather(Desk, Context, Taken), End),
            arg(1, Taken, Steps),
            ( End == paused -> needed(Steps, Desk, Needed) ; reverse(Steps, Needed) ),
            maplist(report(Desk), Needed)
        ;   Until == traced
        ->  forall(desk_unit(Desk, _, Unit), report_scope(Unit)),
            steps(Desk, Known, Context, tell_with_needs(Desk, Context), End)
        ;   steps(Desk, Known, Context, tell(Desk, Context), End)
        )
    ;   End = wide
    ),
    find(end(End)).

tell(Desk, Context, Step0, more) :- refined(Desk, Context, Step0, Step), report(Desk, Step).

tell_with_needs(Desk, Context, Step, Next) :-
    Step = step(_, _, _, Needs, _, _),
    maplist(plain_need(Desk), Needs, Plain),
    find(needs(Plain)),
    tell(Desk, Context, Step, Next).

report_scope(Unit) :-
    (   ( Unit = group(Label, Places) ; Unit = unit(Label, _, Places)
        ; Unit = law(Label, _, Places, _)
        )
    ->  plain_label(Label, Plain),
        find(scope(Plain, Places))
    ;   true
    ).

refined(Desk, Context, step(Rung, Why0, Clues, Needs, Changes, Crossed),
        step(Rung, Why, Clues, Needs, Changes, Crossed)) :-
    (   Why0 = unit(Label, Places, _), desk_unit(Desk, _, group(Label, Places))
    ->  context_sums(Context, Sums),
        combination(Desk, Sums, Why0, Why)
    ;   Why = Why0
    ).

report(Desk, step(Rung, Why, Clues, _, Changes, Crossed)) :-
    plain_reason(Desk, Why, Plain),
    maplist(plain_changes(Desk), [Changes, Crossed], [Own, Following]),
    findall(Line, member(clue(Line), Clues), Lines),
    find(step(Rung, Plain, Lines, Own, Following)).

gather(Desk, Context, Taken, Step0, Next) :-
    refined(Desk, Context, Step0, Step),
    arg(1, Taken, Steps),
    setarg(1, Taken, [Step|Steps]),
    Step = step(_, Why, _, _, Changes, _),
    ( Why \== givens, settles(Desk, Why, Changes) -> Next = paused ; Next = more ).

% Going backwards from the placement, as in a proof. Of several singles, one is enough.
needed([Last0|Earlier], Desk, Steps) :-
    (   Last0 = step(Rung, singles([Place|_]), Clues, _, [], Crossed)
    ->  include(is_claimed_by(Desk, Place), Crossed, Own),
        Last = step(Rung, singles([Place]), Clues, [], [], Own),
        Needs = [[Place]-(-1)]
    ;   Last0 = step(_, _, _, Own, Changes, _),
        findall([Place]-(-1), ( member(Place-_, Changes), \+ is_open(Desk, Place) ), Placed),
        append(Own, Placed, Needs),
        Last = Last0
    ),
    foldl(keep_if_needed, Earlier, [Last]-Needs, Steps-_).

is_claimed_by(Desk, Place, Other-Value) :-
    mask_at(Desk, Place, Value),
    desk_unit(Desk, _, group(_, Places)),
    memberchk(Place, Places),
    memberchk(Other, Places),
    !.

keep_if_needed(Step, Steps-Needs0, Kept-Needs) :-
    Step = step(Rung, Why, Clues, Own, All, Crossed),
    include(is_needed(Needs0), All, Changes),
    (   Why == givens
    ->  Kept-Needs = [Step|Steps]-Needs0
    ;   Changes == []
    ->  Kept-Needs = Steps-Needs0
    ;   Kept = [step(Rung, Why, Clues, Own, Changes, Crossed)|Steps],
        append(Own, Needs0, Needs)
    ).

settles(_, singles(_), _) :- !.
settles(Desk, _, Changes) :-
    member(Place-_, Changes),
    \+ is_open(Desk, Place),
    \+ unclaimed(Desk, Place),
    !.
