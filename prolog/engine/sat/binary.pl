:- module(pyrules_binary,
          [ new_binary//3, as_binary//2, binary_operation//3, binary_test//3, binary_equals//3,
            binary_value/3
          ]).
:- use_module(library(apply), [foldl/5, foldl/6, maplist/2]).
:- use_module(library(lists), [last/2, member/2, numlist/3]).
:- use_module(clauses).
:- set_prolog_flag(optimise, true).

/** <module> Arithmetic as circuits, for integers with too many values to list

binary(Low, High, Bits) is in two's complement, with the lowest bit first. Each
result has room for its whole range, so nothing overflows.
*/

%!  new_binary(+Low, +High, -Binary)// is det.

new_binary(Low, High, binary(Low, High, Bits)) -->
    { width(Low, High, Width), length(Bits, Width), maplist(fresh, Bits),
      Least is -(1 << (Width - 1)), Most is -Least - 1, Any = binary(Least, Most, Bits)
    },
    less(Any, Low, TooLow),
    less(High, Any, TooHigh),
    none_of([TooLow, TooHigh], -1).

width(Low, High, Width) :- Width is msb(2 * max(0, max(High, -Low - 1)) + 1) + 1.

%!  as_binary(+Integer, -Binary)// is det.

as_binary(binary(Low, High, Bits), binary(Low, High, Bits)) --> !.
as_binary(cases(Id, Cases), binary(Low, High, Bits)) --> !,
    { Cases = [Low-_|_], last(Cases, High-_), powers(Low, High, Powers) },
    remembered(bits(Id), Bits, foldl(case_bit(Cases), Powers, Bits)).
as_binary(capped(Front, Excess), Binary) --> !,
    { arg(1, Front, Id) },
    remembered(uncapped(Id), Binary, binary_operation(+, [Front, Excess], Binary)).
as_binary(N, binary(N, N, Bits)) -->
    { powers(N, N, Powers),
      findall(Bit, ( member(Power, Powers), Bit is 2 * ((N >> Power) /\ 1) - 1 ), Bits)
    }.

powers(Low, High, Powers) :- width(Low, High, Width), Top is Width - 1, numlist(0, Top, Powers).

case_bit(Cases, Power, Bit) -->
    { findall(Literal, ( member(Value-Literal, Cases), (Value >> Power) /\ 1 =:= 1 ), Set) },
    ( { same_count(Set, Cases) } -> { Bit = 1 } ; any_of(Set, Bit) ).

same_count(A, B) :- length(A, N), length(B, N).

% Bits are cut to Width, or filled up with the sign.
resized(0, _, []) :- !.
resized(Width, [Bit|Bits0], [Bit|Bits]) :-
    Fewer is Width - 1,
    ( Bits0 == [] -> resized(Fewer, [Bit], Bits) ; resized(Fewer, Bits0, Bits) ).

%!  binary_operation(+Name, +Integers, -Binary)// is det.
%
%   Name is one of `+ - * // mod abs min max`. Dividing by 0 gives some number.

binary_operation(Name, Integers, Result) -->
    foldl(as_binary, Integers, Binaries),
    operation(Name, Binaries, Result).

operation(+, [binary(LA, HA, A), binary(LB, HB, B)], binary(Low, High, Bits)) -->
    { Low is LA + LB, High is HA + HB, width(Low, High, Width) },
    added(Width, A, B, -1, Bits).
operation(-, [binary(LA, HA, A), binary(LB, HB, B)], binary(Low, High, Bits)) -->
    { Low is LA - HB, High is HA - LB, width(Low, High, Width), negated(B, Inverse) },
    added(Width, A, Inverse, 1, Bits).
operation(*, [binary(LA, HA, A0), binary(LB, HB, B0)], binary(Low, High, Bits)) -->
    { Low is min(min(LA*LB, LA*HB), min(HA*LB, HA*HB)),
      High is max(max(LA*LB, LA*HB), max(HA*LB, HA*HB)),
      width(Low, High, Width), resized(Width, A0, A), resized(Width, B0, B)
    },
    multiplied(A, B, Width, Bits).
operation(abs, [A], binary(0, High, Bits)) -->
    binary_operation(-, [0, A], Minus),
    operation(max, [A, Minus], binary(_, High, Bits)).
operation(min, [A, B], Least) --> less(A, B, Less), chosen(Less, A, B, Least).
operation(max, [A, B], Greatest) --> less(A, B, Less), chosen(Less, B, A, Greatest).
operation(//, [A, B], Quotient) --> divided(A, B, A, Quotient, _).
operation(mod, [A, B], Remainder) --> divided(A, B, B, _, Remainder).

added(Width, A0, B0, Carry, Bits) -->
    { resized(Width, A0, A), resized(Width, B0, B) },
    ripple(A, B, Carry, Bits).

ripple([], [], _, []) --> [].
ripple([A|As], [B|Bs], Carry, [Bit|Bits]) -->
    xor_of(A, B, Differ),
    xor_of(Differ, Carry, Bit),
    choice_of(Differ, Carry, A, Next),
    ripple(As, Bs, Next, Bits).

multiplied([], _, _, []) --> [].
multiplied([A|As], B0, Width, Bits) -->
    { resized(Width, B0, B), Fewer is Width - 1 },
    foldl(both(A), B, Row),
    multiplied(As, B, Fewer, Higher),
    ripple(Row, [-1|Higher], -1, Bits).

both(A, B, Gate) --> all_of([A, B], Gate).

chosen(If, binary(LA, HA, A0), binary(LB, HB, B0), binary(Low, High, Bits)) -->
    { Low is min(LA, LB), High is max(HA, HB), width(Low, High, Width),
      resized(Width, A0, A), resized(Width, B0, B)
    },
    foldl(choice_of(If), A, B, Bits).

% A = Quotient * B + Remainder, where the remainder is 0 or has the sign of Signed.
divided(A, B, Signed, Quotient, Remainder) -->
    binary_test(=:=, B, ByZero),
    operation(abs, [A], binary(_, MostQuotient, _)),
    operation(abs, [B], Divisor),
    around_zero(MostQuotient, Quotient),
    { Divisor = binary(_, MostRemainder, _) },
    around_zero(MostRemainder, Remainder),
    operation(*, [Quotient, B], Whole),
    operation(+, [Whole, Remainder], Total),
    operation(-, [Total, A], Error),
    binary_test(=:=, Error, AddsUp),
    operation(abs, [Remainder], Size),
    less(Size, Divisor, IsSmall),
    binary_test(=:=, Remainder, IsExact),
    binary_test(<, Remainder, Below),
    binary_test(<, Signed, SignedBelow),
    xor_of(Below, SignedBelow, Opposed),
    { Agrees is -Opposed },
    [[ByZero, AddsUp], [ByZero, IsSmall], [ByZero, IsExact, Agrees]].

around_zero(High, Binary) --> { Low is -High }, new_binary(Low, High, Binary).

less(A, B, Literal) -->
    binary_operation(-, [A, B], Difference),
    binary_test(<, Difference, Literal).

%!  binary_test(+Operator, +Binary, -Literal)// is det.
%
%   Literal says that Binary is `=:=` or `<` 0.

binary_test(=:=, binary(_, _, Bits), Literal) --> any_of(Bits, Some), { Literal is -Some }.
binary_test(<, binary(_, _, Bits), Sign) --> { last(Bits, Sign) }.

%!  binary_equals(+Binary, +Value, -Literal)// is det.

binary_equals(Binary, Value, Literal) -->
    remembered(equals(Binary, Value), Literal, differs_by_nothing(Binary, Value, Literal)).

differs_by_nothing(Binary, Value, Literal) -->
    binary_operation(-, [Binary, Value], Difference),
    binary_test(=:=, Difference, Literal).

%!  binary_value(+Truths, +Binary, -Value) is det.

binary_value(Truths, binary(_, _, Bits), Value) :- bits_value(Bits, Truths, Value).

bits_value([Bit|Bits], Truths, Value) :-
    ( is_true(Truths, Bit) -> Digit = 1 ; Digit = 0 ),
    (   Bits == []
    ->  Value is -Digit
    ;   bits_value(Bits, Truths, Higher),
        Value is 2 * Higher + Digit
    ).
