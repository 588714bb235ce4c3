:- module(pyrules_generate, [generate/3]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../constraints/goals', [as_user/1]).
:- use_module('../constraints/vocabulary').
:- use_module('../engine/chance').
:- use_module('../engine/session').
:- use_module('../model/boards', [board_in/2, board_size/3]).
:- use_module('../model/build', [puzzle_model/3]).
:- use_module('../model/catalogue', [kind_called/4]).
:- use_module('../model/model').
:- use_module('../model/notation', [written_facts/4]).
:- use_module('../model/registry', [declared/1]).
:- use_module('../model/statements', [refuse/3]).
:- use_module(findings).
:- use_module(generating/choose, [chosen/7]).
:- use_module(generating/derive, [settled_draft/6]).
:- use_module(generating/like, [like_draft/5]).
:- use_module(generating/offers, [offered_items/5, written_in/3]).
:- use_module(generating/prune, [is_unique/4]).
:- use_module(generating/retouch, [retouched/6]).

/** <module> Making a puzzle: draft it, add until it is unique, then prune

An *item* is item(Label, What, Constraint), where What is clue(Formula), or tokens(Pairs)
as for written_in/3. All limits here count work, so a seed gives one puzzle anywhere.
*/

%!  generate(+Kind, +Request:dict, +Effort) is det.
%
%   Finds fact(Fact) for each as it is written, each chosen clue(Formula), changed(Place)
%   for a retouched picture, added(Count) for the number of clues and givens, and last
%   minimal(Boolean). Finds nothing if this draft came to nothing.

generate(Kind, Request0, Effort) :-
    dice(Request0.seed, Dice),
    findall(Template-Goal, declared(clue(Template, Goal, _)), Templates),
    Request = Request0.put(_{dice: Dice, templates: Templates}),
    (   first_draft(Kind, Request, Facts0, Offer),
        complete(Offer, Kind, Facts0, Request, Effort, made(Facts, Items, Minimal))
    ->  report(Kind, Facts, Items, Minimal)
    ;   true
    ).

first_draft(Kind, Request, Facts, Offer) :-
    (   Request.like == []
    ->  drafted(Kind, Request, Facts, Offer)
    ;   puzzle_model(Kind, Request.like, Model),
        once(model_note(Model, facts(Like))),
        (   board_in(Like, Tokens)
        ->  board_size(Tokens, Rows, Columns)
        ;   refuse(puzzle, "only a puzzle with a board can be a model for others", [])
        ),
        Sized = Request.put(_{rows: Rows, columns: Columns, like: Like}),
        like_draft(Kind, Model, drafted(Kind, Sized), Facts, Offer)
    ).

drafted(Kind, Request, Facts, Offer) :-
    (   declared(draft(Kind, Module:Name))
    ->  Goal =.. [Name, Request, Facts, Plain],
        once(as_user(Module:Goal)),
        qualified(Module, Plain, Offer)
    ;   Facts = [size(Request.rows, Request.columns)],
        Offer = givens
    ).

qualified(Module, derived(Sketch, Derive), derived(Module:Sketch, Module:Derive)) :- !.
qualified(Module, Plain, Offer) :-
    (   Plain =.. [Name, Values, Goal]
    ->  strip_module(Module:Goal, Home, Own),
        Offer =.. [Name, Values, Home:Own]
    ;   Offer = Plain
    ).

complete(picture(Wanted, Redraw), Kind, _, _, Effort, made(Facts, [], true)) :- !,
    retouched(Kind, Redraw, Effort, Wanted, Values, Facts),
    forall(( nth1(Place, Values, New), nth1(Place, Wanted, Old), New =\= Old ),
           find(changed(Place))).
complete(nothing, Kind, Facts, _, Effort, made(Facts, [], true)) :- !,
    as_written(Kind, Facts, Written),
    puzzle_model(Kind, Written, Model),
    with_session(Model, auto, [], Effort, Session, solutions(Session, [], 2, 3000, [_])).
complete(clues(Hidden, Draw), Kind, Facts, Request, Effort, made(Facts, Chosen, Minimal)) :- !,
    length(Hidden, Size),
    enough_clues(14, Size, [], draw(Kind, Facts, Draw, Hidden), Effort, Model, Items),
    chosen(Model, Hidden, [Items], Request.rung, Effort, Chosen, Minimal).
complete(Offer, Kind, Facts0, Request, Effort, made(Facts, Chosen, Minimal)) :-
    settled_draft(Offer, Kind, Facts0, Request, Effort, trial(Facts, Model, Hidden, Offers, _)),
    (   Request.unique == false
    ->  Chosen-Minimal = []-true
    ;   maplist(shuffled_items(Model, Request, Offers), [given, clue], Rounds),
        chosen(Model, Hidden, Rounds, Request.rung, Effort, Chosen, Minimal)
    ).

shuffled_items(Model, Request, Offers, Role, Items) :-
    offered_items(Model, Request.symmetry, Role, Offers, Ordered),
    shuffle(Request.dice, Ordered, Items).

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
    [item(clue(N), clue(Formula), Constraint)].
clue_item(_, _) --> [].

report(Kind, Bare, Items, Minimal) :-
    findall(Pair, ( member(item(_, tokens(Pairs), _), Items), member(Pair, Pairs) ), Tokens),
    findall(Formula, member(item(_, clue(Formula), _), Items), Clues),
    written_in(Bare, Tokens, Facts),
    as_written(Kind, Facts, Written),
    forall(member(Fact, Written), find(fact(Fact))),
    forall(member(Formula, Clues), find(clue(Formula))),
    append(Tokens, Clues, Added),
    length(Added, Count),
    find(added(Count)),
    find(minimal(Minimal)).

as_written(Kind, Facts, Written) :-
    kind_called(Kind, _, Module:_, Description),
    written_facts(Module, Description, Facts, Written).
