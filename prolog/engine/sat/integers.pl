:- module(pyrules_integers,
          [ new_integer//2, from_cases/2, standing_for/2, integer_of/2, cases/2, integer_range/3,
            identity/2, equals//3, value_in/3, other_value/4
          ]).
:- use_module(library(lists), [last/2]).
:- use_module(binary, [binary_equals//3, binary_value/3, new_binary//3]).
:- use_module(capped, [capped_equals//3, new_excess//3, top_case/3]).
:- use_module(clauses).
:- set_prolog_flag(optimise, true).

/** <module> Integers as literals

An *integer* is one of:

  - a number;
  - cases(Id, Cases): Value-Literal pairs, ascending, of which just one is true;
  - binary(Low, High, Bits), for one with too many values to list;
  - capped(Front, Excess), as in capped.pl, for one whose small values are the likely ones.

While a constraint is encoded, each of its variables has its integer as an attribute.
*/

%!  new_integer(+Domain, -Integer)// is det.
%
%   Domain is range(Low, High); mask(Base, Mask) as in the kernel; or capped(Low, Top, High),
%   where Top lies between the others, and values from there on are rare.

new_integer(capped(Low, Top, High), capped(Front, Excess)) -->
    new_integer(range(Low, Top), Front),
    { Most is High - Top },
    new_excess(Front, Most, Excess).
new_integer(range(Low, High), Integer) -->
    (   { High - Low < 4096 }
    ->  { Mask is (2 << (High - Low)) - 1 },
        new_integer(mask(Low, Mask), Integer)
    ;   new_binary(Low, High, Integer)
    ).
new_integer(mask(Base, Mask), Integer) -->
    { Size is popcount(Mask), Low is Base + lsb(Mask) },
    (   { Size == 1 }
    ->  { Integer = Low }
    ;   { Size == 2 }
    ->  { fresh(Is), Not is -Is, High is Base + msb(Mask), Integer = cases(Is, [Low-Not, High-Is]) }
    ;   { fresh(Size, Id),
          numbered_cases(Mask, Base, Id, Cases, Literals),
          Integer = cases(Id, Cases)
        },
        [Literals, [0, 1|Literals]]
    ).

numbered_cases(0, _, _, [], []) :- !.
numbered_cases(Mask, Base, Literal, [Value-Literal|Cases], [Literal|Literals]) :-
    Value is Base + lsb(Mask),
    Next is Literal + 1,
    Rest is Mask /\ (Mask - 1),
    numbered_cases(Rest, Base, Next, Cases, Literals).

%!  from_cases(+Cases, -Integer) is det.

from_cases([Value-_], Value) :- !.
from_cases(Cases, cases(Id, Cases)) :-
    flag(pyrules_integers, Count, Count + 1),
    Id is -1 - Count.

%!  standing_for(+Integer, -Operand) is det.
%!  integer_of(+Operand, -Integer) is det.
%
%   Operand is a number, or a variable that stands for Integer.

standing_for(Integer, X) :-
    ( integer(Integer) -> X = Integer ; put_attr(X, pyrules_integers, Integer) ).

integer_of(X, Integer) :-
    ( var(X) -> get_attr(X, pyrules_integers, Integer) ; Integer = X ).

%!  identity(+Integer, -Key) is det.
%
%   Key is short, and is that of no other integer.

identity(cases(Id, _), Id) :- !.
identity(capped(cases(Id, _), _), capped(Id)) :- !.
identity(Integer, Integer).

%!  cases(+Integer, -Cases) is semidet.
%
%   Fails for a binary or a capped integer.

cases(cases(_, Cases), Cases) :- !.
cases(Value, [Value-1]) :- integer(Value).

%!  integer_range(+Integer, -Low, -High) is det.

integer_range(cases(_, Cases), Low, High) :- !, Cases = [Low-_|_], last(Cases, High-_).
integer_range(binary(Low, High, _), Low, High) :- !.
integer_range(capped(Front, binary(_, Most, _)), Low, High) :- !,
    integer_range(Front, Low, Top),
    High is Top + Most.
integer_range(Value, Value, Value).

%!  equals(+Integer, +Value, -Literal)// is det.

equals(Integer, Value, Literal) -->
    (   { cases(Integer, Cases) }
    ->  { memberchk(Value-Own, Cases) -> Literal = Own ; Literal = -1 }
    ;   { Integer = capped(_, _) }
    ->  capped_equals(Integer, Value, Literal)
    ;   binary_equals(Integer, Value, Literal)
    ).

%!  value_in(+Truths, +Integer, -Value) is det.

value_in(Truths, Integer, Value) :-
    (   Integer = cases(_, Cases)
    ->  true_case(Cases, Truths, Value)
    ;   integer(Integer)
    ->  Value = Integer
    ;   Integer = capped(Front, Excess)
    ->  value_in(Truths, Front, Small),
        binary_value(Truths, Excess, Over),
        Value is Small + Over
    ;   binary_value(Truths, Integer, Value)
    ).

true_case([Case-Literal|Cases], Truths, Value) :-
    Nth is abs(Literal),
    ( arg(Nth, Truths, Literal) -> Value = Case ; true_case(Cases, Truths, Value) ).

%!  other_value(+Integer, +Value, -Literals, ?Tail) is det.
%
%   One of Literals is true just if Integer is not Value.

other_value(cases(_, Cases), Value, [Not|Tail], Tail) :- !,
    ( memberchk(Value-Literal, Cases) -> Not is -Literal ; Not = 1 ).
other_value(binary(_, _, Bits), Value, Literals, Tail) :- !,
    other_bits(Bits, Value, Literals, Tail).
other_value(capped(Front, Excess), Value, Literals, Tail) :- !,
    top_case(Front, Top, _),
    (   Value < Top
    ->  other_value(Front, Value, Literals, Tail)
    ;   Over is Value - Top,
        other_value(Front, Top, Literals, Rest),
        other_value(Excess, Over, Rest, Tail)
    ).
other_value(Number, Value, Literals, Tail) :-
    ( Number =:= Value -> Literals = Tail ; Literals = [1|Tail] ).

other_bits([], _, Tail, Tail).
other_bits([Bit|Bits], Value, [Other|Literals], Tail) :-
    Other is Bit * (1 - 2 * (Value /\ 1)),
    Rest is Value >> 1,
    other_bits(Bits, Rest, Literals, Tail).
