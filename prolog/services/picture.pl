:- module(pyrules_picture, [picture/1]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module('../constraints/goals', [as_user/1]).
:- use_module('../model/labels', [plain_name/2]).
:- use_module(findings).
:- use_module('../model/model').

/** <module> A puzzle's picture, as data; drawing//1 lists its items */

%!  picture(+Model) is det.
%
%   Finds item(Item) for each, with slot(Place) for a variable, and
%   given(Place, Value) for each given.

picture(Open) :-
    copy_term(Open, Model),
    model_variables(Model, Variables),
    model_constraints(Model, Constraints),
    findall(slot(Place), nth1(Place, Variables, _), Slots),
    maplist(arg(2), Variables, Slots),
    forall(member(given(_)-'#='(slot(Place), Value), Constraints), find(given(Place, Value))),
    (   model_note(Model, drawing(Draw))
    ->  (   as_user(phrase(Draw, Items))
        ->  true
        ;   throw(puzzle_errors([puzzle-"the kind's drawing failed on this puzzle"]))
        )
    ;   foldl(plain_item, Variables, 1-Items, _-[])
    ),
    forall(member(Item, Items), find(item(Item))).

% With no drawing, cells stand where they are named, and other variables in a column.
plain_item(variable(cell(R, C), X, _, _, _), Row-[square(R, C, X)|Items], Row-Items) :- !.
plain_item(variable(Name, X, _, _, _), Row-[heading(left, Row, Text), square(Row, 1, X)|Items],
           Next-Items) :-
    plain_name(Name, Text),
    Next is Row + 1.
