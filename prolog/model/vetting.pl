:- module(pyrules_vetting, [must_be_well_stated/1, must_be_well_meant/5]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(assoc), [list_to_assoc/2]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../constraints/validation',
              [must_be_constraint/1, must_be_expression/1, must_be_formula/1]).
:- use_module('../constraints/vocabulary').
:- use_module('../engine/limits', [is_interruption/1]).
:- use_module('../scene/items', [signs/1]).
:- use_module(labels, [listed/3, plain_label/2]).
:- use_module(misuse, [misused/3]).
:- use_module(shapes, [is_shape/1]).
:- use_module(sorting, [sort_out/6]).

/** <module> Finding the mistakes in what a user's kind or function states */

%!  must_be_well_stated(+Statements) is det.
%
%   @error one that mistakes.pl puts in words.

must_be_well_stated(Statements) :-
    (   sort_out(Statements, Variables, Helpers, Constraints, Notes, _)
    ->  true
    ;   throw(error(not_statements, _))
    ),
    ( term_attvars(Statements, []) -> true ; throw(error(posted_directly, _)) ),
    forall(member(Label-Constraint, Constraints), well_stated(Label, Constraint)),
    maplist(arg(2), Helpers, Hidden),
    (   \+ \+ ( maplist(=(helper), Hidden),
                member(given(_)-(X #= _), Constraints),
                X == helper
              )
    ->  throw(error(given_helper, _))
    ;   true
    ),
    findall(Name-_, member(variable(Name, _, _, _, _), Variables), Pairs),
    list_to_assoc(Pairs, _),
    append(Variables, Helpers, All),
    maplist(arg(2), All, Xs),
    maplist(arg(2), Constraints, Bodies),
    maplist(well_noted, Notes),
    ( memberchk(solution(Shape), Notes) -> true ; Shape = [] ),
    (   term_variables(Xs-Bodies-Shape, Used), Used == Xs
    ->  true
    ;   throw(error(undeclared_variable, _))
    ).

%!  must_be_well_meant(+Sort, +Operands, +Facts, +Meaning, +Statements) is det.
%
%   A function of that Sort, which was given those variables and Facts, may state this.

must_be_well_meant(Sort, Operands, Facts, Meaning, Statements) :-
    (   sort_out(Statements, [], Helpers, Constraints, [], []),
        forall(member(Label-_, Constraints), Label == implied)
    ->  true
    ;   throw(error(not_definitions, _))
    ),
    ( term_attvars(Operands-Statements, []) -> true ; throw(error(posted_directly, _)) ),
    ( Sort == truth -> must_be_formula(Meaning) ; must_be_expression(Meaning) ),
    forall(member(_-Constraint, Constraints), must_be_constraint(Constraint)),
    maplist(arg(2), Helpers, Hidden),
    append(Operands, Hidden, Own),
    (   term_variables(Own, Open), Open == Own,
        term_variables(Own-Facts, Known),
        term_variables(Known-Meaning-Constraints, Used), Used == Known
    ->  true
    ;   throw(error(undeclared_variable, _))
    ).

well_noted(solution(Shape)) :-
    \+ is_shape(Shape),
    misused(solution/3, Shape, 'a list, or a shape such as shaded(Rows) or strokes(Lines)').
well_noted(stands_for(_, _, Sign)) :-
    signs(Signs),
    \+ ( atom(Sign), memberchk(Sign, [none, text|Signs]) ),
    listed([none, text|Signs], or, Wanted),
    misused(stands_for/5, Sign, Wanted).
well_noted(_).

well_stated(rule(Wording), Constraint) :- !,
    catch(plain_label(rule(Wording), rule(Name)), Ball, bad_wording(Wording, Ball)),
    catch(must_be_constraint(Constraint), error(Formal, _), throw(error(in_rule(Name, Formal), _))).
well_stated(sited(Site, Token), Constraint) :- !,
    well_stated(rule("the ~w at ~w"-[Token, Site]), Constraint).
well_stated(_, Constraint) :- must_be_constraint(Constraint).

bad_wording(_, Ball) :- is_interruption(Ball), !, throw(Ball).
bad_wording(Wording, _) :- throw(error(bad_wording(Wording), _)).
