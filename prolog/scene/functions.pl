:- module(pyrules_scene_functions, [function_ways/3, function_captions/2, function_wording/3]).
:- use_module(library(apply), [convlist/3]).
:- use_module(library(lists), [append/3, last/2]).
:- autoload(library(occurs), [sub_term/2]).
:- use_module('../model/functions').
:- use_module('../model/labels', [listed/3]).
:- use_module('../model/marks', [family_members/2]).
:- use_module('../model/sites', [site_words/2]).

/** <module> How a clue that uses declared functions is drawn, printed and spoken of */

%!  function_ways(+Facts, +Formula, -Ways) is semidet.
%
%   Formula states a predicate, or gives a function's value. Ways has a list of items for
%   each of the first few ways to draw that. Fails if there is none.

function_ways(Facts, Formula, [Way|Ways]) :-
    stated(Facts, Formula, Function, Arguments),
    once(findnsols(8, Items, phrase(function_drawing(Function, Facts, Arguments), Items),
                   [Way|Ways])).

stated(Facts, Formula, Function, Arguments) :-
    (   Formula = applied(literal(Name), Written)
    ->  Values = []
    ;   (   Formula = eq(applied(literal(Name), Written), Value)
        ;   Formula = eq(Value, applied(literal(Name), Written))
        ),
        ( integer(Value) -> N = Value ; Value = neg(M), integer(M), N is -M )
    ->  Values = [N]
    ),
    function_called(Name, Function),
    function_arguments(Function, Facts, Written, Own),
    append(Own, Values, Arguments).

%!  function_captions(+Formula, -Texts) is det.
%
%   Texts are the rules of what Formula uses.

function_captions(all_given(literal(Family)), Texts) :- !,
    family_members(Family, Names),
    convlist(described_as(rules), Names, Rules),
    convlist(described_as(called), Names, Nouns),
    ( Nouns == [] -> Marks = Family ; listed(Nouns, and, Marks) ),
    format(string(Text), "Every possible ~w is given.", [Marks]),
    append(Rules, [Text], Texts).
function_captions(Formula, Texts) :-
    findall(Name, sub_term(applied(literal(Name), _), Formula), Names),
    convlist(described_as(rules), Names, Texts).

described_as(Key, Name, Text) :-
    Property =.. [Key, Text],
    function_called(Name, Function),
    function_property(Function, Property).

%!  function_wording(+Facts, +Formula, -Wordings) is semidet.
%
%   The first of Wordings puts the clue at the site of its first item, or else at its first
%   cell. The second is for where another clue is so called too.

function_wording(_, all_given(literal(Family)), ["the rule that all ~w are given"-[Family]]) :- !.
function_wording(Facts, Formula, [ "the ~w at ~w"-[Noun, Site],
                                   "the ~w from ~w to ~w"-[Noun, First, Last]
                                 ]) :-
    stated(Facts, Formula, Function, Arguments),
    function_property(Function, called(Noun)),
    findall(cell(R, C), sub_term(cell(R, C), Arguments), [First|Others]),
    last([First|Others], Last),
    (   function_ways(Facts, Formula, [[Item|_]|_]),
        compound(Item),
        arg(1, Item, Site),
        ground(Site),
        catch(site_words(Site, _), error(_, _), fail)
    ->  true
    ;   Site = First
    ).
