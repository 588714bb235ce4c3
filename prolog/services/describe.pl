:- module(pyrules_describe, [describe/1]).
:- encoding(utf8).
:- use_module(library(lists), [member/2, nth1/3, subset/2]).
:- use_module('../model/labels', [worded/2]).
:- use_module('../model/legend', [legend/2, legend_entry/5]).
:- use_module('../model/model').
:- use_module('../model/shapes', [shape_filled/3]).
:- use_module('../model/sites', [site_term/2]).
:- use_module('../scene/clues', [clue_called/3]).
:- use_module(findings).

/** <module> What Python needs to speak of a model */

%!  describe(+Model) is det.
%
%   Finds:
%
%     - variable(Name, Low, High, Symbols) for each, named as in a formal rule;
%     - shape(Shape): that of a solution, with unknown(Place) for each variable;
%     - symbol(Symbol, One, Several, Sign) for each that stands for something;
%     - called(Line, Words) for each clue that says what it is called;
%     - placed(Name, Words, Noun) for each variable that says where something stands.

describe(Model) :-
    model_variables(Model, Variables),
    forall(member(variable(Name, _, Low, High, Symbols), Variables),
           ( ( site_term(Name, Term) -> true ; Term = Name ),
             find(variable(Term, Low, High, Symbols))
           )),
    findall(unknown(Place), nth1(Place, Variables, _), Unknowns),
    shape_filled(Model, Unknowns, Shape),
    find(shape(Shape)),
    forall(symbol(Model, Symbol, One, Several, Sign), find(symbol(Symbol, One, Several, Sign))),
    forall(clue_called(Model, Line, Words), find(called(Line, Words))),
    forall(( model_note(Model, stands_in(Name, Wording, Noun)), worded(Wording, Words) ),
           find(placed(Name, Words, Noun))).

% A later finding overrides an earlier one.
symbol(Model, Symbol, Words, Words, Sign) :-
    model_variables(Model, Variables),
    usual(Usual),
    findall(Symbol, member(Symbol-_-_, Usual), Known),
    once(( member(variable(_, _, _, _, Symbols), Variables),
           Symbols \== [],
           subset(Symbols, Known)
         )),
    member(Symbol-Words-Sign, Usual).
symbol(Model, Symbol, One, Several, Sign) :-
    model_notes(Model, Notes),
    legend(Notes, Legend),
    legend_entry(Legend, Symbol, One, Several, Sign),
    atomic(Symbol).

usual(['.'-blank-none, (#)-filled-fill]).
usual([ 'N'-"↑"-north, 'E'-"→"-east, 'S'-"↓"-south, 'W'-"←"-west,
        'NE'-"↗"-north_east, 'SE'-"↘"-south_east, 'SW'-"↙"-south_west, 'NW'-"↖"-north_west
      ]).
