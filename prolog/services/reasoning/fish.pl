:- module(pyrules_fish, [fish/6]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- autoload(library(ordsets), [ord_disjoint/2, ord_union/3]).
:- use_module('../../engine/stepping', [mask_bit/2]).
:- use_module(desk, [desk_groups/2]).
:- use_module(houses).
:- set_prolog_flag(optimise, true).

/** <module> X-wings, swordfish and jellyfish

If some groups that do not meet must each put a value where they cross as many others, the rest
of those others cannot have it. A *layer* is a set of groups that do not meet, such as the rows.
*/

%!  fish(+Desk, +Houses, +Size, -Why, -Basis:list, -Removals:list(pair)) is nondet.
%
%   As simple_pattern/5, for a fish of Size groups each way.

fish(Desk, Houses, Size, fish(Bases, Covers, Value), Basis, Removals) :-
    desk_groups(Desk, Groups),
    layers(Groups, Layers),
    member(These, Layers),
    member(Those, Layers),
    is_lattice(These, Those),
    foldl(layer_values(Houses), These, 0, Values),
    mask_bit(Values, Bit),
    Value is 1 << Bit,
    findall(Line, crossings(Desk, Houses, These, Those, Value, Size, Line), Lines),
    chosen(Size, Lines, Size, [], Chosen, Crossed),
    maplist(arg(1), Chosen, Bases),
    maplist(arg(1), Crossed, Covers),
    findall(Place, ( member(line(_, Open, _), Chosen), member(Place, Open) ), Basis),
    findall(Place,
            ( member(group(_, All), Crossed), member(Place, All), \+ memberchk(Place, Basis) ),
            Rest),
    losses(Desk, Rest, Value, Removals).

layers([], []) :- !.
layers(Groups, [Layer|Layers]) :- layer(Groups, [], Layer, Others), layers(Others, Layers).

layer([], _, [], []).
layer([Group|Groups], Used, Layer, Others) :-
    Group = group(_, Places),
    (   ord_disjoint(Places, Used)
    ->  ord_union(Places, Used, More), Layer = [Group|Rest], layer(Groups, More, Rest, Others)
    ;   Others = [Group|Rest], layer(Groups, Used, Layer, Rest)
    ).

% Rows and columns cross once each, unlike rows and boxes.
is_lattice([group(_, These), _|_], [group(_, Those), _|_]) :-
    findall(Place, ( member(Place, These), memberchk(Place, Those) ), [_]).

layer_values(Houses, group(Label, Places), Values0, Values) :-
    ( full_house(Houses, Label, Places, _, Own) -> Values is Values0 \/ Own ; Values = Values0 ).

full_house(Houses, Label, Places, Open, Values) :-
    member(house(Label, Open, Values, true), Houses),
    Open = [First|_],
    memberchk(First, Places),
    !.

% A line has a group of These, and those of Those in which it may put the value.
crossings(Desk, Houses, These, Those, Value, Most, line(Label, Open, Crossed)) :-
    member(group(Label, Places), These),
    full_house(Houses, Label, Places, Open, _),
    homes(Desk, Open, Value, Homes),
    length(Homes, Count),
    between(2, Most, Count),
    maplist(group_with(Those), Homes, Groups),
    sort(Groups, Crossed).

group_with(Groups, Place, group(Label, Places)) :-
    member(group(Label, Places), Groups),
    memberchk(Place, Places),
    !.

chosen(0, _, _, Crossed, [], Crossed) :- !.
chosen(Wanted, Lines, Most, Crossed0, [Line|Chosen], Crossed) :-
    append(_, [Line|Later], Lines),
    Line = line(_, _, Own),
    ord_union(Crossed0, Own, Crossed1),
    length(Crossed1, Count),
    Count =< Most,
    Fewer is Wanted - 1,
    chosen(Fewer, Later, Most, Crossed1, Chosen, Crossed).
