:- module(pyrules_picture, [picture/1, text_picture/1]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module('../model/evident', [with_evident/2]).
:- use_module('../model/model').
:- use_module('../scene/scene').
:- use_module(describe).
:- use_module(findings).

/** <module> A puzzle's scene, as findings */

%!  picture(+Model) is det.
%
%   Finds what describe/1 does; item(Item) for each of the scene; given(Place, Value) for
%   each given; and drawn(Lines), those of the clues that are drawn.

picture(Open) :-
    describe(Open),
    with_evident(Open, Full),
    copy_term(Full, Model),
    model_variables(Model, Variables),
    findall(unknown(Place), nth1(Place, Variables, _), Unknowns),
    maplist(arg(2), Variables, Unknowns),
    model_constraints(Model, Constraints),
    forall(member(given(_)-'#='(unknown(Place), Value), Constraints), find(given(Place, Value))),
    scene(Model, Items, Drawn),
    forall(member(Item, Items), find(item(Item))),
    find(drawn(Drawn)).

%!  text_picture(+Model) is det.
%
%   As picture/1, if a terminal is to show the scene. A solution that is names, a table
%   or a long list is shown as that.

text_picture(Model) :- ( suits_terminal(Model) -> picture(Model) ; true ).

suits_terminal(Model) :- is_at_sites(Model).
suits_terminal(Model) :-
    model_note(Model, drawing(_)),
    model_note(Model, solution(List)),
    is_list(List),
    length(List, Length),
    Length =< 40.
