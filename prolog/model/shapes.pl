:- module(pyrules_shapes, [shown/3, shape_filled/3]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(pairs), [pairs_keys_values/3, pairs_values/2, transpose_pairs/2]).
:- use_module(boards, [columns/2]).
:- use_module(labels, [plain_name/2]).
:- use_module(model, [model_note/2, model_variables/2]).
:- set_prolog_flag(optimise, true).

/** <module> A solution in the shape that its kind asked for */

%!  shown(+Model, +Values, -Solution) is det.
%
%   Solution is lists of atomic values, object(Keys, Values) or objects(Keys, Rows).

shown(Model, Values, Solution) :-
    model_variables(Model, Variables),
    (   memberchk(variable(_, _, _, _, [_|_]), Variables)
    ->  maplist(shown_value, Variables, Values, Shown)
    ;   Shown = Values
    ),
    shape_filled(Model, Shown, Shape),
    plain(Shape, Solution).

shown_value(variable(_, _, _, _, Symbols), Value, Shown) :-
    ( Symbols == [] -> Shown = Value ; symbol(Value, Symbols, Shown) ).

symbol(0, [Symbol|_], Symbol) :- !.
symbol(N, [_|Symbols], Symbol) :- M is N - 1, symbol(M, Symbols, Symbol).

%!  shape_filled(+Model, +Terms, -Shape) is det.
%
%   Shape is that of a solution, with Terms for the variables.

shape_filled(Model, Terms, Shape) :-
    model_variables(Model, Variables),
    maplist(arg(2), Variables, Xs),
    (   model_note(Model, solution(Open))
    ->  true
    ;   maplist(written_name, Variables, Names),
        pairs_keys_values(Pairs, Names, Xs),
        Open = named(Pairs)
    ),
    copy_term(Xs-Open, Terms-Shape).

written_name(variable(Name, _, _, _, _), Text) :- plain_name(Name, Text).

plain(strings(Rows), Strings) :- !, maplist(joined, Rows, Strings).
plain(named(Pairs), object(Names, Values)) :- !, pairs_keys_values(Pairs, Names, Values).
plain(entities(Categories), objects(Names, Rows)) :- !,
    pairs_keys_values(Categories, Names, Placed),
    maplist(in_position_order, Placed, Columns),
    columns(Columns, Rows).
plain(Rows, Rows).

in_position_order(Pairs, Values) :-
    transpose_pairs(Pairs, ByPosition),
    pairs_values(ByPosition, Values).

joined(Atomics, String) :-
    atomic_list_concat(Atomics, Atom),
    atom_string(Atom, String).
