:- module(pyrules_scene_clues, [clue_items//2, clue_called/3]).
:- use_module(library(apply), [convlist/3, foldl/4]).
:- use_module(library(assoc), [empty_assoc/1, get_assoc/3, list_to_assoc/2, put_assoc/4]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2]).
:- autoload(library(occurs), [sub_term/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../constraints/goals', [as_user/1]).
:- use_module('../model/groups', [outright/4, with_cells/3]).
:- use_module('../model/labels', [worded/2]).
:- use_module('../model/model', [model_note/2, model_variables/2]).
:- use_module('../model/registry', [declared/1]).
:- use_module('../model/statements', [refuse/3]).
:- use_module(formal).
:- use_module(functions).

/** <module> A puzzle's written clues and regions, as they are drawn on its board */

%!  clue_items(+Model, -Drawn)// is det.
%
%   Lists the items. Drawn are the lines of the clues that they stand for.

clue_items(Model, Drawn) -->
    { once(model_note(Model, facts(Facts))),
      findall(Line-Formula, clue_with_cells(Facts, Line, Formula), Clues),
      convlist(cage_clue, Clues, Cages),
      model_variables(Model, Variables),
      findall(Name-X, member(variable(Name, X, _, _, _), Variables), Pairs),
      list_to_assoc(Pairs, Names),
      findall(Site, ( model_note(Model, site(clue, Site, Token, _)), Token \== '.' ), Spots),
      empty_assoc(None),
      foldl(take, Spots, None, Taken)
    },
    cage_items(Cages, CageLines, Outlined),
    drawn_alone(Clues, Names-Facts, Taken, Lines),
    { append(CageLines, Lines, Drawn) },
    foldl(region(Facts, Drawn, Outlined), Facts),
    { findall(caption(Text), ( member(_-Formula, Clues), caption(Formula, Text) ), All),
      list_to_set(All, Captions)
    },
    items(Captions).

items(Items, List, Tail) :- append(Items, Tail, List).

% Each span and region becomes a list of cells, unless `for every` may bind its name.
clue_with_cells(Facts, Line, Formula) :-
    member(clue(Line, Written), Facts),
    ( Written = every(_, _, _) -> Formula = Written ; with_cells(Facts, Written, Formula) ).

cage_clue(Line-Formula, cage(Line, Cells, Text)) :- cage_of(Formula, Cells, Text).

% Taken has the spots at which a clue has a mark.
drawn_alone([], _, _, []) --> [].
drawn_alone([Line-Formula|Clues], Scope, Taken0, Lines) -->
    (   ( own_drawing(Line, Formula) ; whole_rule(Scope, Formula) )
    ->  { Lines = [Line|Rest], Taken = Taken0 }
    ;   { Scope = Names-Facts, findall(Part, outright(Names, Facts, Formula, Part), Parts) },
        drawn_parts(Parts, Facts, Taken0, Taken)
    ->  { Lines = [Line|Rest] }
    ;   { Lines = Rest, Taken = Taken0 }
    ),
    drawn_alone(Clues, Scope, Taken, Rest).

whole_rule(_, all_given(_)) --> [].
whole_rule(Names-_, Formula) --> inequality(Formula) ; known_rule_items(Formula, Names).

drawn_parts([], _, Taken, Taken) --> [].
drawn_parts([Part|Parts], Facts, Taken0, Taken) -->
    { function_ways(Facts, Part, Ways),
      (   member(Items, Ways), \+ ( spot(Items, Spot), get_assoc(Spot, Taken0, _) )
      ->  true
      ;   Ways = [Items|_]
      ),
      findall(Spot, spot(Items, Spot), Spots),
      foldl(take, Spots, Taken0, Taken1)
    },
    items(Items),
    drawn_parts(Parts, Facts, Taken1, Taken).

spot(Items, Spot) :-
    member(Item, Items),
    compound(Item),
    compound_name_arguments(Item, Name, [Spot|_]),
    memberchk(Name, [text, sign, circle]).

take(Spot, Taken0, Taken) :- put_assoc(Spot, Taken0, taken, Taken).

caption(Formula, Text) :- own(Formula, _, rules(Text)).
caption(Formula, Text) :- known_rule(Formula, _, Text).
caption(Formula, Text) :- function_captions(Formula, Texts), member(Text, Texts).

own_drawing(Line, Formula, Items, Tail) :-
    own(Formula, Module, drawing(Draw)),
    Formula = custom(_, Arguments),
    Rule =.. [Draw|Arguments],
    (   as_user(phrase(Module:Rule, Items, Tail))
    ->  true
    ;   refuse(line(Line), "the drawing of this clue failed; see ~w in the rule file", [Draw])
    ).

own(custom(literal(Template), _), Module, Property) :-
    once(declared(clue(Template, Module:_, Description))),
    memberchk(Property, Description).

% A region's name is shown only if a clue that is listed speaks of it.
region(Facts, Drawn, Outlined, region(Name, Cells)) --> { \+ memberchk(Cells, Outlined) }, !,
    [outline(Cells)],
    (   { member(clue(Line, Formula), Facts), \+ memberchk(Line, Drawn),
          sub_term(name(Name), Formula)
        }
    ->  { Cells = [cell(R, C)|_], Row is R - 0.32, Column is C - 0.34 },
        [text(at(Row, Column), Name, [size(0.2), colour(faint)])]
    ;   []
    ).
region(_, _, _, _) --> [].

%!  clue_called(+Model, -Line, -Words) is nondet.
%
%   The clue on Line says what it is called.

clue_called(Model, Line, Words) :-
    once(model_note(Model, facts(Facts))),
    findall(Text-(Own-Others),
            ( member(clue(Own, Formula), Facts),
              once(wordings(Facts, Formula, [Wording|Others])),
              worded(Wording, Text)
            ),
            Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    member(Shared-Clues, Groups),
    member(Line-Longer, Clues),
    (   Clues = [_, _|_], Longer = [Wording], \+ ( member(Other-Longer, Clues), Other \== Line )
    ->  worded(Wording, Words)
    ;   Words = Shared
    ).

wordings(Facts, Written, ["the ~w at ~w"-[Noun, cell(R, C)]]) :-
    own(Written, _, called(Noun)),
    with_cells(Facts, Written, Formula),
    sub_term(cell(R, C), Formula).
wordings(_, Formula, [Wording]) :- known_rule(Formula, Wording, _).
wordings(Facts, Written, ["the ~w cage at ~w"-[Text, First]]) :-
    Written \= every(_, _, _),
    with_cells(Facts, Written, Formula),
    cage_of(Formula, [First|_], Text).
wordings(Facts, Formula, Wordings) :- function_wording(Facts, Formula, Wordings).
