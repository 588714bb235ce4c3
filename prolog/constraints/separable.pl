:- module(pyrules_separable,
          [addends/3, by_variable/3, with_ranges/2, place_of/2, bounds/3, value_at/4]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3, partition/4]).
:- use_module(library(pairs), [group_pairs_by_key/2, map_list_to_pairs/3, pairs_values/2]).
:- use_module(ground, [value/2]).
:- use_module(intervals, [range/3]).
:- set_prolog_flag(optimise, true).

/** <module> An expression as a sum of parts, and what each variable adds to it */

:- meta_predicate with_ranges(+, 0).

%!  addends(+Expression, -Addends:list(pair), -Constant) is det.
%
%   Expression is Constant plus the sum of Addends, which are Weight-Part pairs. A part is
%   a variable, count([Formula]), or an expression that is no sum.

addends(Expression, Addends, Constant) :- addend(1, Expression, Addends-0, []-Constant).

addend(K, E, Addends0-Constant0, Addends-Constant) :-
    (   var(E)
    ->  Addends0-Constant = [K-E|Addends]-Constant0
    ;   ground(E), value(E, N)
    ->  Addends0 = Addends,
        Constant is Constant0 + K * N
    ;   spread(E, Factor, Es)
    ->  Weight is K * Factor,
        foldl(addend(Weight), Es, Addends0-Constant0, Addends-Constant)
    ;   Addends0-Constant = [K-E|Addends]-Constant0
    ).

spread(A + B, 1, [A, B]).
spread(A - B, 1, [A, -B]).
spread(-A, -1, [A]).
spread(sum(Es), 1, Es).
spread(count(Fs), 1, Es) :- Fs = [_, _|_], maplist(truth, Fs, Es).
spread(A * B, N, [E]) :- ( ground(A) -> value(A, N), E = B ; ground(B), value(B, N), E = A ).

truth(Formula, count([Formula])).

%!  by_variable(+Addends, -Own:list(pair), -Joint:list) is det.
%
%   Own has X-Expression for each variable X that is alone in some Addends, in the order
%   of their places. Joint are the other addends. Call this inside with_ranges/2.

by_variable(Addends, Own, Joint) :-
    partition(has_one_variable, Addends, Single, Joint),
    map_list_to_pairs(place, Single, Keyed),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Groups),
    pairs_values(Groups, Lists),
    maplist(own, Lists, Own).

has_one_variable(Addend) :- term_variables(Addend, [_]).

place(Addend, Place) :- term_variables(Addend, [X]), place_of(X, Place).

own(Addends, X-sum(Products)) :- term_variables(Addends, [X]), maplist(product, Addends, Products).

product(Weight-Part, Weight * Part).

%!  with_ranges(+Unknowns, :Goal) is semidet.
%
%   Call Goal once, while each of Unknowns knows its place and its range.

with_ranges(Unknowns, Goal) :-
    foldl(note_range, Unknowns, 1, _),
    once(Goal),
    maplist(forget_range, Unknowns).

note_range(variable(_, X, Low, High, _), Place, Next) :-
    put_attr(X, pyrules_separable, Place-range(Low, High)),
    Next is Place + 1.

forget_range(variable(_, X, _, _, _)) :- del_attr(X, pyrules_separable).

%!  place_of(+X, -Place) is det.

place_of(X, Place) :- get_attr(X, pyrules_separable, Place-_).

%!  bounds(+Expression, -Low, -High) is semidet.
%
%   Every value of Expression lies in Low..High. Call this inside with_ranges/2.

bounds(Expression, Low, High) :-
    term_variables(Expression, Xs),
    maplist(range_of, Xs, Ranges),
    copy_term_nat(Xs-Expression, Ranges-Bounded),
    range(Bounded, Low, High).

range_of(X, Range) :- get_attr(X, pyrules_separable, _-Range).

%!  value_at(+X, +Expression, ?Value, -Result) is nondet.
%
%   Expression, whose only variable is X, is Result where X has each Value of its range.

value_at(X, Expression, Value, Result) :-
    range_of(X, range(Low, High)),
    copy_term_nat(X-Expression, Value-Copy),
    between(Low, High, Value),
    value(Copy, Result).
