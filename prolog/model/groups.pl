:- module(pyrules_groups, [span_names/5, with_cells/3, group/4, instances/4, outright/4]).
:- autoload(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(assoc), [assoc_to_keys/2, get_assoc/3]).
:- use_module(library(lists), [flatten/2, member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys_values/3]).

/** <module> The groups of cells that a formal rule can name

Cells are named cell(Row, Column). Names maps those that exist to their variables.
*/

%!  span_names(+Row0, +Column0, +Row, +Column, -Cells) is det.
%
%   Cells fill the rectangle between two corners, starting from the first.

span_names(Row0, Column0, Row, Column, Cells) :-
    findall(cell(R, C), ( towards(Row0, Row, R), towards(Column0, Column, C) ), Cells).

towards(From, To, X) :-
    Steps is abs(To - From),
    between(0, Steps, Step),
    X is From + Step * sign(To - From).

%!  with_cells(+Facts, +Written, -Term) is det.
%
%   In Term, each span and region is a list of cells.

with_cells(_, span(R0, C0, R, C), Cells) :- !, span_names(R0, C0, R, C, Cells).
with_cells(Facts, name(Name), Cells) :- memberchk(region(Name, Cells), Facts), !.
with_cells(Facts, several(Terms), Cells) :- !,
    with_cells(Facts, Terms, Nested), flatten(Nested, Cells).
with_cells(Facts, Term0, Term) :- map_arguments(with_cells(Facts), Term0, Term).

:- meta_predicate map_arguments(2, +, -).

map_arguments(Change, Term0, Term) :-
    (   compound(Term0)
    ->  compound_name_arguments(Term0, Name, Arguments0),
        maplist(Change, Arguments0, Arguments),
        compound_name_arguments(Term, Name, Arguments)
    ;   Term = Term0
    ).

%!  instances(+Names, +Facts, +Every, -Formulas) is semidet.
%
%   Formulas have the rule of a `for every`, with the cells of each group for its names.

instances(Names, Facts, every(literal(Group), literal(Bound), Rule), Formulas) :-
    findall(Formula,
            ( group(Group, Names, Facts, Arguments),
              pairs_keys_values(Bindings, Bound, Arguments),
              bound(Bindings, Rule, Formula)
            ),
            Formulas).

bound(Bindings, name(Name), Cells) :- memberchk(Name-Cells, Bindings), !.
bound(Bindings, Term0, Term) :- map_arguments(bound(Bindings), Term0, Term).

%!  outright(+Names, +Facts, +Formula, -Part) is nondet.
%
%   Formula says just that each Part holds.

outright(Names, Facts, Formula, Part) :-
    (   ( Formula = and(Formulas) ; instances(Names, Facts, Formula, Formulas) )
    ->  member(Inner, Formulas),
        outright(Names, Facts, Inner, Part)
    ;   Part = Formula
    ).

%!  group(+Group, +Names, +Facts, -Arguments) is nondet.
%
%   Arguments are the cell, the list of cells or the two cells of one Group.

group(cell, Names, _, [Cell]) :- cells(Names, Cells), member(Cell, Cells).
group(row, Names, _, [Line]) :- line(1, Names, Line).
group(column, Names, _, [Line]) :- line(2, Names, Line).
group(region, _, Facts, [Cells]) :- member(region(_, Cells), Facts).
group(diagonal, Names, _, [Line]) :-
    cells(Names, Cells),
    aggregate_all(max(R), member(cell(R, _), Cells), Side),
    aggregate_all(max(C), member(cell(_, C), Cells), Side),
    ( include(falling, Cells, Line) ; include(rising(Side), Cells, Line) ).
group(neighbours, Names, _, Pair) :- pair([0-1, 1-0], Names, Pair).
group(neighbors, Names, _, Pair) :- pair([0-1, 1-0], Names, Pair).
group(touching, Names, _, Pair) :- pair([0-1, 1-(-1), 1-0, 1-1], Names, Pair).
group(knight, Names, _, Pair) :- pair([1-(-2), 1-2, 2-(-1), 2-1], Names, Pair).

cells(Names, Cells) :-
    assoc_to_keys(Names, Keys),
    include(subsumes_term(cell(_, _)), Keys, Cells).

line(Coordinate, Names, Line) :-
    cells(Names, Cells),
    findall(Key-Cell, ( member(Cell, Cells), arg(Coordinate, Cell, Key) ), Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Lines),
    member(_-Line, Lines).

falling(cell(N, N)).

rising(Side, cell(Row, Column)) :- Row + Column =:= Side + 1.

pair(Offsets, Names, [cell(Row0, Column0), cell(Row, Column)]) :-
    cells(Names, Cells),
    member(cell(Row0, Column0), Cells),
    member(Down-Across, Offsets),
    Row is Row0 + Down,
    Column is Column0 + Across,
    get_assoc(cell(Row, Column), Names, _).
