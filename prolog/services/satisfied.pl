:- module(pyrules_satisfied, [satisfied/4, satisfied_ones/6, broken_wishes/4]).
:- use_module(library(apply), [convlist/3, foldl/5, maplist/2, maplist/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../constraints/ground', [holds/1]).
:- use_module('../engine/session').
:- use_module('../model/model').

/** <module> Whether constraints hold for given values, whatever their helpers must be */

%!  satisfied(+Model, +Effort, +Values, +Constraints:list) is semidet.
%
%   Constraints can hold together when the variables of Model have Values.

satisfied(Model, Effort, Values, Constraints) :-
    model_variables(Model, Variables),
    model_helpers(Model, Helpers),
    \+ \+ ( maplist(arg(2), Variables, Values),
            (   ground(Constraints)
            ->  maplist(holds, Constraints)
            ;   used(Helpers, Constraints, Used),
                make_model([helpers(Used)], Bare),
                with_only(Constraints, Bare, Rest),
                with_session(Rest, auto, [], Effort, Session,
                             outcome(Session, [], none, solution(_)))
            )
          ).

%!  satisfied_ones(+Model, +Effort, +Values, +Pairs, -Kept, -Broken) is det.
%
%   Sorts the keys of some Key-Constraints pairs by satisfied/4.

satisfied_ones(Model, Effort, Values, Pairs, Kept, Broken) :-
    pairs_values(Pairs, Lists),
    filled_in(Model, Values, Lists, Copies),
    foldl(judged(satisfied(Model, Effort, Values)), Pairs, Copies, Kept-Broken, []-[]).

judged(Satisfied, Key-Constraints, Copy, Kept0-Broken0, Kept-Broken) :-
    (   ( ground(Copy) -> maplist(holds, Copy) ; call(Satisfied, Constraints) )
    ->  Kept0-Broken0 = [Key|Kept]-Broken
    ;   Kept0-Broken0 = Kept-[Key|Broken]
    ).

%!  broken_wishes(+Model, +Effort, +Values, -Broken) is det.
%
%   Broken has [Line, Instance] for each wish that Values do not grant.

broken_wishes(Model, Effort, Values, Broken) :-
    model_notes(Model, Notes),
    convlist(definition, Notes, Definitions),
    convlist(wish(Definitions), Notes, Wishes),
    satisfied_ones(Model, Effort, Values, Wishes, _, Broken).

definition(defining(Constraint), Constraint).

wish(Definitions, aim(Line, Instance, wish(_, Formula)), [Line, Instance]-[Formula|Definitions]).

used(Helpers, Constraints, Used) :-
    term_variables(Constraints, Xs),
    copy_term(Xs-Helpers, Marks-Copies),
    maplist(=(used), Marks),
    foldl(if_used, Copies, Helpers, Used, []).

if_used(variable(_, Mark, _, _, _), Helper) --> ( { Mark == used } -> [Helper] ; [] ).
