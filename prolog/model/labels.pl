:- module(pyrules_labels, [plain_label/2, plain_name/2, worded/2, listed/3, labels/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2]).
:- use_module(model, [model_constraints/2]).
:- use_module(sites, [site_name/2, site_words/2]).

/** <module> Names and labels, as people and Python see them

A constraint's label is one of:

  - rule(Wording), a rule of the kind; or `implied`, which follows from those;
  - given(Name), the revealed value of a variable;
  - sited(Site, Wording), a clue that stands on the board;
  - clue(Line), a clue in words or a formal rule.
*/

%!  plain_name(+Name, -Text:atom) is det.
%
%   Text is the variable's name as a puzzle writes it: r2c3, Pet:dog, x.

plain_name(Category:Value, Text) :- !, atomic_list_concat([Category, :, Value], Text).
plain_name(share(Category, Of), Text) :- !,
    ( integer(Of) -> atom_concat('position ', Of, Inner) ; plain_name(Of, Inner) ),
    atomic_list_concat([Category, '(', Inner, ')'], Text).
plain_name(Name, Text) :- ( site_name(Name, Text) -> true ; format(atom(Text), "~w", [Name]) ).

%!  plain_label(+Label, -Plain) is det.
%
%   Plain is clue(Line), given(Text), sited(Text, Text), rule(Text) or implied(none).

plain_label(clue(Line), clue(Line)).
plain_label(given(Name), given(Text)) :- plain_name(Name, Text).
plain_label(sited(Site, Wording), sited(Name, Text)) :-
    site_name(Site, Name), worded(Wording, Text).
plain_label(implied, implied(none)).
plain_label(rule(Wording), rule(Text)) :- worded(Wording, Text).

%!  worded(+Wording, -Text:atom) is det.
%
%   Wording is text, a site, or Format-Arguments, where an argument may be a wording too.

worded(Format-Arguments, Text) :-
    is_list(Arguments),
    !,
    maplist(worded_if_compound, Arguments, Texts),
    format(atom(Text), Format, Texts).
worded(Wording, Text) :-
    ( site_words(Wording, Text) -> true ; format(atom(Text), "~w", [Wording]) ).

worded_if_compound(Argument, Text) :-
    (   compound(Argument), ( Argument = _-_ ; site_words(Argument, _) )
    ->  worded(Argument, Text)
    ;   Text = Argument
    ).

%!  listed(+Words:list, +Conjunction, -Text:atom) is det.
%
%   Text is `a`, `a or b`, `a, b or c` and so on.

listed([Word], _, Word) :- !.
listed(Words, Conjunction, Text) :-
    once(append(Others, [Last], Words)),
    atomic_list_concat(Others, ', ', Start),
    atomic_list_concat([Start, Conjunction, Last], ' ', Text).

%!  labels(+Model, +Pattern, -Labels:list) is det.
%
%   Labels are those of Model that match Pattern, each once and in order.

labels(Model, Pattern, Labels) :-
    model_constraints(Model, Constraints),
    findall(Pattern, member(Pattern-_, Constraints), All),
    list_to_set(All, Labels).
