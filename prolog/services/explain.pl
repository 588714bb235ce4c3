:- module(pyrules_explain, [explain/4, hardest_rung/4, is_within_rung/3, left_open/4]).
:- use_module(library(apply), [foldl/4, include/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3, reverse/2]).
:- use_module('../engine/probing', [yields_to_probing/1]).
:- use_module('../engine/session').
:- use_module('../model/evident', [with_evident/2]).
:- use_module('../model/labels', [plain_label/2]).
:- use_module('../model/model', [model_note/2, model_variables/2]).
:- use_module(describe, [describe/1]).
:- use_module(findings).
:- use_module(reasoning/desk).
:- use_module(reasoning/moves).
:- use_module(reasoning/pairs).
:- use_module(reasoning/plain).
:- use_module(reasoning/refute, [is_needed/2, proof_labels/2]).
:- use_module(reasoning/addition, [combination/4]).
:- set_prolog_flag(optimise, true).

/** <module> Solving as a person would: always the easiest step there is

A step is step(Rung, Why, Clues, Needs, Changes, Crossed), with places, masks and needs as in
desk.pl, and a rung as in moves.pl. Crossed are the values that leave the groups of what
Changes settle.
*/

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
    ->  new_context(Model, Effort, 4, Context),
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
        findall([Place]-(-1), ( member(Place-_, Changes), is_settled(Desk, Place) ), Placed),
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

is_settled(Desk, Place) :- mask_at(Desk, Place, Mask), popcount(Mask) =:= 1.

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
    mask_at(Desk, Place, Mask),
    popcount(Mask) =:= 1,
    \+ unclaimed(Desk, Place),
    !.

%!  hardest_rung(+Model, +Highest, +Effort, -Rung) is semidet.
%
%   The puzzle is solved on the rungs up to Highest, and needs Rung.

hardest_rung(Stated, Highest, Effort, Rung) :-
    with_pairs(Stated, Model),
    desk(Model, Desk),
    Hardest = rung(1),
    Tried is min(3, Highest),
    new_context(Model, Effort, Tried, Context),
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
    new_context(Paired, Effort, Highest, Context),
    steps(Desk, [], Context, go_on, _),
    model_variables(Model, Variables),
    findall(Place, ( nth1(Place, Variables, _), mask_at(Desk, Place, Mask), popcount(Mask) > 1 ),
            Places).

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

:- meta_predicate steps(+, +, +, 2, -).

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
    ;   mask_at(Desk, _, Mask), popcount(Mask) > 1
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
