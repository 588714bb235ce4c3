:- module(pyrules_satisfied, [satisfied/4]).
:- use_module(library(apply), [foldl/5, maplist/2, maplist/3]).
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
                maplist(labelled, Constraints, Labelled),
                make_model([helpers(Used), constraints(Labelled)], Rest),
                with_session(Rest, auto, [], Effort, Session,
                             outcome(Session, [], none, solution(_)))
            )
          ).

used(Helpers, Constraints, Used) :-
    term_variables(Constraints, Xs),
    copy_term(Xs-Helpers, Marks-Copies),
    maplist(=(used), Marks),
    foldl(if_used, Copies, Helpers, Used, []).

if_used(variable(_, Mark, _, _, _), Helper) --> ( { Mark == used } -> [Helper] ; [] ).

labelled(Constraint, implied-Constraint).
