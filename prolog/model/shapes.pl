:- module(pyrules_shapes, [is_shape/1, shown/3, shape_filled/3]).
:- encoding(utf8).
:- use_module(library(apply), [exclude/3, foldl/5, maplist/2, maplist/3, maplist/4]).
:- use_module(library(assoc), [empty_assoc/1, get_assoc/3, put_assoc/4]).
:- use_module(library(pairs), [pairs_keys_values/3, pairs_values/2, transpose_pairs/2]).
:- use_module('../geometry/cells', [at/3]).
:- use_module('../geometry/lines', [line_from/4, line_nodes/2, line_values/2]).
:- use_module(boards, [columns/2]).
:- use_module(labels, [plain_name/2]).
:- use_module(model, [model_note/2, model_variables/2]).
:- use_module(statements, [refuse/3]).
:- set_prolog_flag(optimise, true).

/** <module> A solution in the shape that its kind asked for */

%!  is_shape(@Shape) is semidet.
%
%   Shape is one that solution//1 takes.

is_shape(Shape) :- \+ compound(Shape), !.
is_shape(Shape) :- is_list(Shape).
is_shape(strings(Rows)) :- are_rows(Rows).
is_shape(shaded(Rows)) :- are_rows(Rows).
is_shape(strokes(Lines)) :- are_lines(Lines).
is_shape(strokes(Lines, Shading)) :- are_lines(Lines), are_rows(Shading).
is_shape(bridges(Lines)) :- are_lines(Lines).
is_shape(rooms(Owners)) :- are_rows(Owners), maplist(maplist(subsumes_term(owner(_, _))), Owners).
is_shape(named(Pairs)) :- is_list(Pairs), maplist(subsumes_term(_-_), Pairs).
is_shape(entities(Categories)) :- is_list(Categories).

are_rows(Rows) :- is_list(Rows), maplist(is_list, Rows).

are_lines(Lines) :- nonvar(Lines), line_nodes(Lines, _).

%!  shown(+Model, +Values, -Solution) is det.
%
%   Solution is lists of atomic values, object(Keys, Values) or objects(Keys, Rows).
%   A value of an object may be truth(Symbol), where Symbol is `true` or `false`.

shown(Model, Values, Solution) :-
    model_variables(Model, Variables),
    (   memberchk(variable(_, _, _, _, [_|_]), Variables),
        \+ ( model_note(Model, solution(Stated)), shows_numbers(Stated) )
    ->  maplist(shown_value, Variables, Values, Shown)
    ;   Shown = Values
    ),
    shape_filled(Model, Shown, Shape),
    ( plain(Shape, Solution) -> true ; refuse_shape(Shape) ).

shows_numbers(shaded(_)).
shows_numbers(strokes(_)).
shows_numbers(strokes(_, _)).
shows_numbers(bridges(_)).

shown_value(variable(_, _, _, _, Symbols), Value, Shown) :-
    ( Symbols == [] -> Shown = Value ; symbol(Value, Symbols, Shown) ).

symbol(0, [Symbol|_], Symbol) :- !.
symbol(N, [_|Symbols], Symbol) :- M is N - 1, symbol(M, Symbols, Symbol).

%!  shape_filled(+Model, +Terms, -Shape) is det.
%
%   Shape is that of a solution, with Terms for the variables. In it, strokes/1 has
%   [North, East, South, West, Shaded] for each node; bridges/1 has [Row, Column, Row,
%   Column, X] for each line; and rooms/1 has each cell's owner.

shape_filled(Model, Terms, Shape) :-
    model_variables(Model, Variables),
    maplist(arg(2), Variables, Xs),
    (   model_note(Model, solution(Stated))
    ->  ( spelt_out(Stated, Open) -> true ; refuse_shape(Stated) )
    ;   maplist(written_name, Variables, Names),
        pairs_keys_values(Pairs, Names, Xs),
        Open = named(Pairs)
    ),
    copy_term(Xs-Open, Terms-Shape).

% Were this only to fail, a solution would go uncounted.
refuse_shape(Shape) :-
    functor(Shape, Name, _),
    refuse(puzzle, "the kind's solution cannot be written as `~w`; docs/prolog.md has the shapes",
           [Name]).

written_name(variable(Name, _, _, _, _), Text) :- plain_name(Name, Text).

spelt_out(strokes(Lines), Shape) :- !, spelt_out(strokes(Lines, []), Shape).
spelt_out(strokes(Lines, Shading), strokes(Rows)) :- !,
    line_nodes(Lines, Nodes),
    maplist(maplist(stroke(Lines, Shading)), Nodes, Rows).
spelt_out(bridges(Lines), bridges(Bridges)) :- !,
    line_values(Lines, Edges),
    maplist(bridge, Edges, Unsorted),
    msort(Unsorted, Bridges).
spelt_out(rooms(Owners), rooms(Rows)) :- !, maplist(maplist(arg(1)), Owners, Rows).
spelt_out(Shape, Shape).

stroke(Lines, Shading, Node, [North, East, South, West, Shaded]) :-
    maplist(line_from(Lines, Node), [north, east, south, west], [North, East, South, West]),
    ( Shading \== [], at(Shading, Node, X) -> Shaded = X ; Shaded = 0 ).

bridge(edge(cell(R0, C0), cell(R, C), X), [R0, C0, R, C, X]).

plain(strings(Rows), Strings) :- !, maplist(joined, Rows, Strings).
plain(shaded(Rows), Strings) :- !, signs(shade_sign, Rows, Strings).
plain(strokes(Rows), Strings) :- !, signs(stroke_sign, Rows, Strings).
plain(bridges(All), Built) :- !, exclude(subsumes_term([_, _, _, _, 0]), All, Built).
plain(rooms(Owners), Numbers) :- !,
    empty_assoc(None),
    foldl(foldl(room_number), Owners, Numbers, 0-None, _).
plain(named(Pairs), object(Names, Values)) :- !, pairs_keys_values(Pairs, Names, Values).
plain(entities(Categories), objects(Names, Rows)) :- !,
    pairs_keys_values(Categories, Names, Placed),
    maplist(in_position_order, Placed, Columns),
    columns(Columns, Rows).
plain(Rows, Rows).

:- meta_predicate signs(2, +, -).

signs(Sign, Rows, Strings) :- maplist(maplist(Sign), Rows, Signs), maplist(joined, Signs, Strings).

shade_sign(Value, Sign) :- ( Value == 1 -> Sign = (#) ; Sign = '.' ).

stroke_sign([_, _, _, _, 1], #) :- !.
stroke_sign([North, East, South, West, _], Sign) :-
    Index is North + 2 * East + 4 * South + 8 * West,
    sub_atom('.╵╶└╷│┌├╴┘─┴┐┤┬┼', Index, 1, _, Sign).

room_number(Owner, Number, Last0-Known0, Last-Known) :-
    (   get_assoc(Owner, Known0, Number)
    ->  Last-Known = Last0-Known0
    ;   Number is Last0 + 1,
        Last = Number,
        put_assoc(Owner, Known0, Number, Known)
    ).

in_position_order(each(Values), Values) :- !.
in_position_order(Pairs, Values) :-
    transpose_pairs(Pairs, ByPosition),
    pairs_values(ByPosition, Values).

joined(Atomics, String) :-
    atomic_list_concat(Atomics, Atom),
    atom_string(Atom, String).
