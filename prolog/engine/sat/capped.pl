:- module(pyrules_sat_capped,
          [new_excess//3, top_case/3, capped_equals//3, excesses_compared//4]).
:- use_module(library(apply), [foldl/6, maplist/2]).
:- use_module(library(lists), [append/3, last/2]).
:- use_module(binary, [binary_value/3]).
:- use_module(clauses).
:- set_prolog_flag(optimise, true).

/** <module> Integers that may be large, but seldom are

capped(Front, Excess) is the sum of two integers. Front has a case for each small value, and
a *top* case for all the others. Excess is in binary, and is 0 unless Front is at its top.
*/

%!  new_excess(+Front, +Most, -Excess)// is det.

new_excess(Front, Most, binary(0, Most, Signed)) -->
    { top_case(Front, _, AtTop), Width is msb(Most) + 1, length(Bits, Width), maplist(fresh, Bits),
      append(Bits, [-1], Signed)
    },
    none_of(Bits, AtTop),
    no_more(Bits, Most, _).

% One of Slack is true if the higher bits are already less than those of Most.
no_more([], _, []) --> [].
no_more([Bit|Bits], Most, Slack) -->
    { Higher is Most >> 1, Not is -Bit },
    no_more(Bits, Higher, Rest),
    ( { Most /\ 1 =:= 1 } -> { Slack = [Not|Rest] } ; [[Not|Rest]], { Slack = Rest } ).

%!  top_case(+Front, -Top, -Literal) is det.

top_case(cases(_, Cases), Top, Literal) :- last(Cases, Top-Literal).

%!  capped_equals(+Capped, +Value, -Literal)// is det.

capped_equals(capped(cases(Id, Cases), binary(_, Most, Bits)), Value, Literal) -->
    { last(Cases, Top-AtTop), Over is Value - Top },
    (   { Over < 0, memberchk(Value-Own, Cases) }
    ->  { Literal = Own }
    ;   { Over >= 0, Over =< Most }
    ->  { spelling(Bits, Over, Literals) },
        remembered(over(Id, Over), Literal, all_of([AtTop|Literals], Literal))
    ;   { Literal = -1 }
    ).

spelling([], _, []).
spelling([Bit|Bits], Value, [Literal|Literals]) :-
    Literal is Bit * (2 * (Value /\ 1) - 1),
    Higher is Value >> 1,
    spelling(Bits, Higher, Literals).

%!  excesses_compared(+Operator, +A, +B, +Excuses:list)// is det.
%
%   The excesses A and B, of equal width, are `=:=` or `=\=` unless one of Excuses is true.
%   That is written out only once a model breaks it.

excesses_compared(Operator, A, B, Excuses) -->
    { check_later(check(-1, pyrules_sat_capped:excess_cuts(Operator, A, B, Excuses))) }.

:- public excess_cuts//5.

excess_cuts(Operator, A, B, Excuses, Truths) -->
    (   { none_true(Excuses, Truths),
          binary_value(Truths, A, X), binary_value(Truths, B, Y),
          ( X =:= Y -> Operator == (=\=) ; Operator == (=:=) )
        }
    ->  { A = binary(_, _, As), B = binary(_, _, Bs) },
        foldl(xor_of, As, Bs, Differences),
        any_of(Excuses, Unless),
        ( { Operator == (=:=) } -> none_of(Differences, Unless) ; [[Unless|Differences]] )
    ;   []
    ).

none_true([], _).
none_true([Literal|Literals], Truths) :- \+ is_true(Truths, Literal), none_true(Literals, Truths).
