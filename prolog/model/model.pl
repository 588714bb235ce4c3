:- module(pyrules_model,
          [ make_model/2, model_variables/2, model_helpers/2, model_constraints/2, model_notes/2,
            set_constraints_of_model/3, model_unknowns/2, model_note/2, filled_in/4,
            variable_place/3, with_only/3
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
% Loaded in a condition, the library is compiled into the cache too, and so starts quicker.
:- if(use_module(library(record), [])).
:- endif.

/** <module> A puzzle as every engine and service sees it

  - A *variable* is variable(Name, X, Low, High, Symbols). Its *place* is its
    number among them. A *helper* is one that is no part of the answer.
  - A *constraint* is Label-Constraint. Those that share a label go together; labels.pl
    lists the labels.
  - *Notes* are what else the kind said, such as solution(Shape).
*/

%!  make_model(+Fields:list, -Model) is det.
%!  model_variables(+Model, -Variables) is det.
%!  model_helpers(+Model, -Helpers) is det.
%!  model_constraints(+Model, -Constraints) is det.
%!  model_notes(+Model, -Notes) is det.
%!  set_constraints_of_model(+Constraints, +Model0, -Model) is det.

:- record(model(variables = [], helpers = [], constraints = [], notes = [])).

%!  model_unknowns(+Model, -All) is det.
%
%   All are the variables and then the helpers.

model_unknowns(Model, All) :-
    model_variables(Model, Variables),
    model_helpers(Model, Helpers),
    append(Variables, Helpers, All).

%!  model_note(+Model, ?Note) is nondet.

model_note(Model, Note) :- model_notes(Model, Notes), member(Note, Notes).

%!  filled_in(+Model, +Values, +Term, -Copy) is det.
%
%   Copy has Values in place of the variables of Model.

filled_in(Model, Values, Term, Copy) :-
    model_variables(Model, Variables),
    maplist(arg(2), Variables, Xs),
    copy_term(Xs-Term, Values-Copy).

%!  variable_place(+Variables, @X, -Place) is semidet.
%
%   X is the unknown of that one of Variables.

variable_place(Variables, X, Place) :- var(X), variable_place(Variables, X, 1, Place).

variable_place([variable(_, Y, _, _, _)|Variables], X, N, Place) :-
    ( X == Y -> Place = N ; Next is N + 1, variable_place(Variables, X, Next, Place) ).

%!  with_only(+Constraints, +Model0, -Model) is det.
%
%   Model has no constraints but these, which come with no labels and always hold.

with_only(Constraints, Model0, Model) :-
    maplist(as_implied, Constraints, Labelled),
    set_constraints_of_model(Labelled, Model0, Model).

as_implied(Constraint, implied-Constraint).
