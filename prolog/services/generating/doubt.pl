:- module(pyrules_doubt, [doubt/7]).
:- use_module(library(apply), [foldl/6, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2, nth1/3, same_length/2]).
:- use_module('../../constraints/vocabulary').
:- use_module('../../engine/session').
:- use_module('../../model/model').
:- use_module('../grade', [left_open/4]).

/** <module> What a draft leaves unsettled, even with all that could be added to it */

%!  doubt(+Model, +Hidden, +Offers, +Rung, +Most, +Effort, -Names) is semidet.
%
%   Names are those of the variables in which another solution differs from Hidden; or, for
%   an easy or medium puzzle, that the rungs up to Rung leave open. Fails if there are more
%   than Most, which may be `none`, or if that is too hard to tell.

doubt(Model, _, Offers, _, _, _, []) :-
    model_variables(Model, Variables),
    maplist(subsumes_term(offer(given, _, _, _)), Offers),
    same_length(Offers, Variables),
    !.
doubt(Model, Hidden, Offers, Rung, Most, Effort, Names) :-
    model_variables(Model, Variables),
    model_constraints(Model, Rules),
    maplist(labelled, Offers, Added),
    append(Rules, Added, Constraints),
    set_constraints_of_model(Constraints, Model, Full),
    (   Rung =< 2, findall(Open, once(left_open(Full, Rung, Effort, Open)), [Places])
    ->  findall(Name, ( member(Place, Places), nth1(Place, Variables, variable(Name, _, _, _, _)) ),
                Names),
        at_most(Most, Names, _)
    ;   foldl(sure, Variables, Hidden, Sure, 1, _),
        with_session(Full, auto, [], Effort, Session, widen(Session, Sure, Most, [], Names))
    ).

labelled(offer(given, Where, _, Constraint), given(Where)-Constraint).
labelled(offer(clue, Where, _, Constraint), sited(Where, "a clue")-Constraint).

at_most(Most, Names, Count) :- length(Names, Count), ( Most == none -> true ; Count =< Most ).

sure(variable(Name, X, _, _, _), Value, sure(Name, Place, X, Value), Place, Next) :-
    Next is Place + 1.

% Each further solution must differ in a variable that was thought to be sure.
widen(Session, Sure0, Most, Doubt0, Doubt) :-
    at_most(Most, Doubt0, Count),
    maplist(differs, Sure0, Tests),
    session_add(Session, beyond(Count), count(Tests) #> 0),
    outcome(Session, [beyond(Count)], 3000, Outcome),
    (   Outcome = solution(Other)
    ->  compound_name_arguments(Row, values, Other),
        partition(agrees(Row), Sure0, Sure, Lost),
        maplist(arg(1), Lost, Names),
        append(Names, Doubt0, Doubt1),
        widen(Session, Sure, Most, Doubt1, Doubt)
    ;   Outcome = core(_),
        Doubt = Doubt0
    ).

differs(sure(_, _, X, Value), X #\= Value).

agrees(Row, sure(_, Place, _, Value)) :- arg(Place, Row, Value).
