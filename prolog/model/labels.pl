:- module(pyrules_labels, [plain_label/2, plain_name/2, labels/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [list_to_set/2, member/2]).
:- use_module(model, [model_constraints/2]).

/** <module> Names and labels, as people and Python see them */

%!  plain_name(+Name, -Text:atom) is det.
%
%   Text is the variable's name as a puzzle writes it: r2c3, Pet:dog, x.

plain_name(cell(Row, Column), Text) :- !, atomic_list_concat([r, Row, c, Column], Text).
plain_name(Category:Value, Text) :- !, atomic_list_concat([Category, :, Value], Text).
plain_name(Name, Text) :- format(atom(Text), "~w", [Name]).

%!  plain_label(+Label, -Plain) is det.
%
%   Plain is clue(Line), given(Text), rule(Text) or implied(none).

plain_label(clue(Line), clue(Line)).
plain_label(given(Name), given(Text)) :- plain_name(Name, Text).
plain_label(implied, implied(none)).
plain_label(rule(Wording), rule(Text)) :- worded(Wording, Text).

worded(Format-Arguments, Text) :-
    is_list(Arguments),
    !,
    maplist(worded_if_pair, Arguments, Texts),
    format(atom(Text), Format, Texts).
worded(Wording, Text) :- format(atom(Text), "~w", [Wording]).

worded_if_pair(Argument, Text) :- ( Argument = _-_ -> worded(Argument, Text) ; Text = Argument ).

%!  labels(+Model, +Pattern, -Labels:list) is det.
%
%   Labels are those of Model that match Pattern, each once and in order.

labels(Model, Pattern, Labels) :-
    model_constraints(Model, Constraints),
    findall(Pattern, member(Pattern-_, Constraints), All),
    list_to_set(All, Labels).
