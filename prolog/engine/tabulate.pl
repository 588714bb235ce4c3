:- module(pyrules_tabulate, [tabulated//3, tuple_count/2, domain/3]).
:- autoload(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- autoload(library(solution_sequences), [limit/2]).
:- use_module('../constraints/ground', [holds/1]).
:- use_module(slots, [bits_mask/2, mask_bit/2]).
:- set_prolog_flag(optimise, true).

/** <module> Listing the ways in which a small constraint can hold

Plans and contexts are described in plans.pl.
*/

% Four variables of nine values each still fit.
most_tuples(6600).

%!  tabulated(+Constraint, +Variables, +Context)// is semidet.
%
%   The plan that enforces Constraint by a table. Fails if that is too large.

tabulated(Constraint, Xs, context(Base, Domains, Differ)) -->
    { maplist(domain(Domains), Xs, Masks),
      most_tuples(Most),
      (   Constraint = table(Columns, Tuples)
      ->  findall(Bits, ( member(Columns, Tuples), maplist(bit_in(Base), Masks, Xs, Bits) ), Rows)
      ;   (   Differ == true
          ->  Beyond is Most + 1,
              aggregate_all(count, limit(Beyond, choose(Masks, Base, true, 0, Xs, _)), Count)
          ;   foldl(times_size, Masks, 1, Count)
          ),
          Count =< Most,
          findall(Bits, ( choose(Masks, Base, Differ, 0, Xs, Bits), holds(Constraint) ), Rows)
      )
    },
    table_steps(Xs, Masks, Rows).

%!  domain(+Domains, +Variable, -Mask) is det.

domain(Domains, X, Mask) :- member(Y-Mask, Domains), X == Y, !.

times_size(Mask, Count0, Count) :- Count is Count0 * popcount(Mask).

bit_in(Base, Mask, Value, Bit) :-
    Bit is Value - Base,
    Bit >= 0,
    Bit =< msb(Mask),
    getbit(Mask, Bit) =:= 1.

choose([], _, _, _, [], []).
choose([Mask|Masks], Base, Differ, Used0, [X|Xs], [Bit|Bits]) :-
    Free is Mask /\ \Used0,
    mask_bit(Free, Bit),
    X is Bit + Base,
    ( Differ == true -> Used is Used0 \/ (1 << Bit) ; Used = Used0 ),
    choose(Masks, Base, Differ, Used, Xs, Bits).

table_steps([], _, Rows) --> !, ( { Rows == [] } -> [never] ; [] ).
table_steps([X], _, Rows) --> !,
    { findall(Bit, member([Bit], Rows), Bits), bits_mask(Bits, Mask) },
    [only(X, Mask)].
table_steps([X, Y], [MaskX, _], Rows) --> !,
    { empty_sets(MaskX, Supports), maplist(add_support(Supports), Rows) },
    [run(binary(X, Y, Supports), [X, Y])].
table_steps(Xs, Masks, Rows) -->
    { maplist(empty_sets, Masks, Sets),
      foldl(add_row(Sets), Rows, 0, _),
      pairs_keys_values(Columns, Xs, Sets)
    },
    [run(tuples(Columns), Xs)].

empty_sets(Mask, Sets) :-
    Last is msb(Mask),
    findall(0, between(0, Last, _), Zeros),
    compound_name_arguments(Sets, sets, Zeros).

add_support(Supports, [X, Y]) :- add_member(Y, Supports, X).

add_row(Sets, Row, Number, Next) :-
    maplist(add_member(Number), Sets, Row),
    Next is Number + 1.

add_member(Member, Sets, Bit) :-
    Nth is Bit + 1,
    arg(Nth, Sets, Old),
    New is Old \/ (1 << Member),
    setarg(Nth, Sets, New).

%!  tuple_count(+Context, -Count) is det.
%
%   The variables of Context can be given values in Count ways.

tuple_count(context(_, Domains, _), Count) :-
    pairs_keys_values(Domains, _, Masks),
    foldl(times_size, Masks, 1, Count).
