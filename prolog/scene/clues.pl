:- module(pyrules_scene_clues, [clue_items//2, clue_called/3]).
:- use_module(library(apply), [convlist/3, foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, flatten/2, list_to_set/2, member/2]).
:- autoload(library(occurs), [sub_term/2]).
:- use_module('../constraints/goals', [as_user/1]).
:- use_module('../model/groups', [span_names/5]).
:- use_module('../model/model', [model_note/2]).
:- use_module('../model/registry', [declared/1]).
:- use_module('../model/statements', [refuse/3]).
:- use_module(formal, [cage_items//3, cage_of/3, inequality//1]).

/** <module> A puzzle's written clues and regions, as they are drawn on its board */

%!  clue_items(+Model, -Drawn)// is det.
%
%   Lists the items. Drawn are the lines of the clues that they stand for.

clue_items(Model, Drawn) -->
    { once(model_note(Model, facts(Facts))),
      findall(Line-Formula, clue_with_cells(Facts, Line, Formula), Clues),
      convlist(cage_clue, Clues, Cages)
    },
    cage_items(Cages, CageLines, Outlined),
    drawn_alone(Clues, Lines),
    { append(CageLines, Lines, Drawn) },
    foldl(region(Facts, Drawn, Outlined), Facts),
    { findall(caption(Text), ( member(_-Formula, Clues), own(Formula, _, rules(Text)) ), All),
      list_to_set(All, Captions)
    },
    items(Captions).

items(Items, List, Tail) :- append(Items, Tail, List).

% Each span and region becomes a list of cells.
clue_with_cells(Facts, Line, Formula) :-
    member(clue(Line, Written), Facts),
    with_cells(Facts, Written, Formula).

with_cells(_, span(R0, C0, R, C), Cells) :- !, span_names(R0, C0, R, C, Cells).
with_cells(Facts, name(Name), Cells) :- memberchk(region(Name, Cells), Facts), !.
with_cells(Facts, several(Terms), Cells) :- !,
    with_cells(Facts, Terms, Nested), flatten(Nested, Cells).
with_cells(Facts, Term0, Term) :-
    (   compound(Term0)
    ->  compound_name_arguments(Term0, Name, Arguments0),
        maplist(with_cells(Facts), Arguments0, Arguments),
        compound_name_arguments(Term, Name, Arguments)
    ;   Term = Term0
    ).

cage_clue(Line-Formula, cage(Line, Cells, Text)) :- cage_of(Formula, Cells, Text).

drawn_alone([], []) --> [].
drawn_alone([Line-Formula|Clues], Lines) -->
    (   ( inequality(Formula) ; own_drawing(Line, Formula) )
    ->  { Lines = [Line|Rest] }
    ;   { Lines = Rest }
    ),
    drawn_alone(Clues, Rest).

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

%!  clue_called(+Model, -Line, -Wording) is nondet.
%
%   The clue on Line is a user's, and says what it is called.

clue_called(Model, Line, "the ~w at ~w"-[Noun, cell(R, C)]) :-
    once(model_note(Model, facts(Facts))),
    member(clue(Line, Written), Facts),
    own(Written, _, called(Noun)),
    with_cells(Facts, Written, Formula),
    once(sub_term(cell(R, C), Formula)).
