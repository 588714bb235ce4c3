:- module(pyrules_generate, [generate/3, cautious_rung/3]).
:- use_module(library(apply), [exclude/3, foldl/4, foldl/6, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, last/2, member/2, nth1/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module('../constraints/goals', [as_user/1]).
:- use_module('../constraints/vocabulary').
:- use_module('../engine/chance').
:- use_module('../engine/effort').
:- use_module('../engine/probing', [yields_to_probing/1]).
:- use_module('../engine/session').
:- use_module('../model/build', [puzzle_model/3]).
:- use_module('../model/registry', [declared/1]).
:- use_module(explain, [hardest_rung/4]).
:- use_module(findings).
:- use_module(mend, [mended/6]).
:- use_module(prune).
:- use_module('../model/model').

/** <module> Making a puzzle: draft it, add until it is unique, then prune

An *item* is item(Number, What, Constraint), where What is clue(Formula) or
givens(Pairs). All limits here count work, so a seed gives one puzzle anywhere.
*/

%!  generate(+Kind, +Request:dict, +Effort) is det.
%
%   Finds fact(Fact) for the bare puzzle, each chosen clue(Formula) and
%   given(Place, Value), changed(Place) for a mended picture, and last
%   minimal(Boolean). Finds nothing if this draft came to nothing.

generate(Kind, Request0, Effort) :-
    dice(Request0.seed, Dice),
    findall(Template-Goal, declared(clue(Template, Goal)), Templates),
    Request = Request0.put(_{dice: Dice, templates: Templates}),
    ignore(( drafted(Kind, Request, Facts, Offer), complete(Offer, Kind, Facts, Request, Effort) )).

drafted(Kind, Request, Facts, Offer) :-
    (   declared(draft(Kind, Module:Name))
    ->  Goal =.. [Name, Request, Facts, Plain],
        once(as_user(Module:Goal)),
        qualified(Module, Plain, Offer)
    ;   Facts = [size(Request.rows, Request.columns)],
        Offer = givens
    ).

qualified(Module, Plain, Offer) :-
    (   Plain =.. [Name, Values, Goal]
    ->  strip_module(Module:Goal, Home, Own),
        Offer =.. [Name, Values, Home:Own]
    ;   Offer = Plain
    ).

complete(picture(Wanted, Redraw), Kind, _, _, Effort) :-
    mended(Kind, Redraw, Effort, Wanted, Values, Facts),
    forall(( nth1(Place, Values, New), nth1(Place, Wanted, Old), New =\= Old ),
           find(changed(Place))),
    report(Facts, [], true).
complete(nothing, Kind, Facts, _, Effort) :-
    puzzle_model(Kind, Facts, Model),
    with_session(Model, auto, [], Effort, Session, solutions(Session, [], 2, 3000, [_])),
    report(Facts, [], true).
complete(givens, Kind, Facts, Request, Effort) :-
    puzzle_model(Kind, Facts, Model),
    by_chance(Effort, Request.dice,
              with_session(Model, auto, [], Effort, Session,
                           solutions(Session, [], 1, 50000, All))),
    (   All = [Hidden]
    ->  true
    ;   throw(puzzle_errors([puzzle-"a puzzle of this size has no solution"]))
    ),
    (   Request.unique == false
    ->  report(Facts, [], true)
    ;   given_items(Model, Hidden, Request.symmetry, Ordered),
        shuffle(Request.dice, Ordered, Items),
        finish(Model, Hidden, Items, Facts, Request, Effort)
    ).
complete(clues(Hidden, Draw), Kind, Facts, Request, Effort) :-
    length(Hidden, Size),
    enough_clues(14, Size, [], draw(Kind, Facts, Draw, Hidden), Effort, Model, Items),
    finish(Model, Hidden, Items, Facts, Request, Effort).

% Clues are added, more each time, until uniqueness is easy to prove.
enough_clues(Rounds, Count, Formulas0, Draw, Effort, Model, Items) :-
    Rounds > 0,
    Draw = draw(Kind, Facts, Goal, Hidden),
    findall(Formula, ( between(1, Count, _), once(as_user(call(Goal, Formula))) ), New),
    append(Formulas0, New, Formulas),
    findall(clue(N, Formula), nth1(N, Formulas, Formula), Clues),
    append(Facts, Clues, All),
    puzzle_model(Kind, All, Whole),
    model_constraints(Whole, Constraints),
    exclude(subsumes_term(clue(_)-_), Constraints, Rules),
    set_constraints_of_model(Rules, Whole, Bare),
    group_pairs_by_key(Constraints, ByLabel),
    foldl(clue_item(Formulas), ByLabel, Drawn, []),
    (   is_unique(Bare, Hidden, Drawn, Effort)
    ->  Model-Items = Bare-Drawn
    ;   Fewer is Rounds - 1,
        length(Formulas, SoFar),
        More is max(4, SoFar // 2),
        enough_clues(Fewer, More, Formulas, Draw, Effort, Model, Items)
    ).

clue_item(Formulas, clue(N)-Parts) --> !,
    { nth1(N, Formulas, Formula), conjunction(Parts, Constraint) },
    [item(N, clue(Formula), Constraint)].
clue_item(_, _) --> [].

% The cells that a symmetry maps onto each other are one item.
given_items(Model, Hidden, Symmetry, Items) :-
    model_variables(Model, Variables),
    ( last(Variables, variable(cell(Rows, Columns), _, _, _, _)) -> true ; Rows-Columns = 0-0 ),
    foldl(orbit(Symmetry, Rows-Columns), Variables, Hidden, Keyed, 1, _),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Groups),
    pairs_values(Groups, Orbits),
    maplist(given_item, Orbits, Items).

orbit(Symmetry, Size, variable(Name, X, _, _, _), Value, Key-given(Place, X, Value), Place, Next) :-
    ( image(Symmetry, Size, Name, Image), Image @< Name -> Key = Image ; Key = Name ),
    Next is Place + 1.

image(rotate, Rows-Columns, cell(R0, C0), cell(R, C)) :- R is Rows + 1 - R0, C is Columns + 1 - C0.
image(mirror, _-Columns, cell(R, C0), cell(R, C)) :- C is Columns + 1 - C0.

given_item(Orbit, item(Number, givens(Pairs), Constraint)) :-
    Orbit = [given(Number, _, _)|_],
    maplist(given_parts, Orbit, Pairs, Equations),
    conjunction(Equations, Constraint).

given_parts(given(Place, X, Value), Place-Value, X #= Value).

finish(Model, Hidden, Items, Facts, Request, Effort) :-
    % A puzzle that needs a long search would be too hard anyway.
    ( Request.rung < 4 -> Patience = 60 ; Patience = 100000 ),
    pruned(Model, Hidden, Items, Patience, Effort, Kept, Proved),
    subtract_items(Items, Kept, Spare),
    eased(Request.rung, Model, Kept, Spare, Effort, Chosen),
    (   Proved == true, Chosen == Kept, \+ memberchk(item(_, givens([_, _|_]), _), Kept)
    ->  report(Facts, Chosen, true)
    ;   report(Facts, Chosen, false)
    ).

% If the puzzle is harder than Highest, put back as few spare items as bisection finds.
eased(Highest, Model, Kept, Spare, Effort, Chosen) :-
    (   ( Highest >= 4 ; is_within(Highest, Model, Kept, Effort) )
    ->  Chosen = Kept
    ;   length(Spare, Most),
        bisect(0, Most, with_first(Highest, Model, Kept, Spare, Effort), Count),
        first_added(Count, Kept, Spare, Chosen)
    ).

bisect(Low, High, _, High) :- High - Low =< 1, !.
bisect(Low, High, Test, Least) :-
    Middle is (Low + High) // 2,
    ( call(Test, Middle) -> bisect(Low, Middle, Test, Least) ; bisect(Middle, High, Test, Least) ).

with_first(Highest, Model, Kept, Spare, Effort, Count) :-
    first_added(Count, Kept, Spare, Items),
    is_within(Highest, Model, Items, Effort).

first_added(Count, Kept, Spare, Items) :-
    length(Added, Count),
    append(Added, _, Spare),
    append(Kept, Added, Items).

is_within(Highest, Bare, Items, Effort) :-
    with_items(Bare, Items, Model),
    (   Highest =:= 3
    ->  yields_to_probing(Model)
    ;   \+ \+ hardest_rung(Model, Highest, Effort, _)
    ).

report(Facts, Items, Minimal) :-
    forall(member(Fact, Facts), find(fact(Fact))),
    forall(member(item(_, clue(Formula), _), Items), find(clue(Formula))),
    forall(( member(item(_, givens(Pairs), _), Items), member(Place-Value, Pairs) ),
           find(given(Place, Value))),
    find(minimal(Minimal)).

%!  cautious_rung(+Model, +Wanted, +Effort) is det.
%
%   Finds rung(Rung) if Model can be solved on the rungs up to Wanted. With
%   Wanted 0, that is all rungs, or only the first for a model so large that
%   the others would take long.

cautious_rung(Model, Wanted, Effort) :-
    model_variables(Model, Variables),
    model_constraints(Model, Constraints),
    length(Variables, Width),
    length(Constraints, Height),
    ( memberchk(clue(_)-_, Constraints) -> Room = 2500 ; Room = 20000 ),
    (   Wanted > 0
    ->  Highest = Wanted
    ;   ( Width * Height =< Room -> Highest = 4 ; Highest = 1 )
    ),
    ( hardest_rung(Model, Highest, Effort, Rung) -> find(rung(Rung)) ; true ).
