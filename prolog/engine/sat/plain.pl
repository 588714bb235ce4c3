:- module(pyrules_sat_plain, [plain_literal/2, plain_clause/4]).
:- use_module('../../constraints/vocabulary').
:- set_prolog_flag(optimise, true).

/** <module> Formulas that are a literal or a clause as they stand

Most formulas on a board only ask which values its cells have. They define nothing, so
these predicates are free to fail, and to leave any other formula to formulas.pl.
*/

%!  plain_literal(+Formula, -Literal) is semidet.
%
%   Formula says that an operand is a number, or is not; and so does Literal.

plain_literal(X #= Value, Literal) :- value_literal(X, Value, Literal).
plain_literal(X #\= Value, Literal) :- value_literal(X, Value, Is), Literal is -Is.

value_literal(X, Value, Literal) :-
    integer(Value),
    (   var(X)
    ->  get_attr(X, pyrules_integers, cases(_, Cases)),
        case_literal(Cases, Value, Literal)
    ;   integer(X),
        ( X =:= Value -> Literal = 1 ; Literal = -1 )
    ).

case_literal([First-A, Second-B|Cases], Value, Literal) :-
    (   Value == First
    ->  Literal = A
    ;   Value == Second
    ->  Literal = B
    ;   memberchk(Value-Own, Cases)
    ->  Literal = Own
    ;   Literal = -1
    ).

%!  plain_clause(+Formula, +Truth, -Literals, ?Tail) is semidet.
%
%   Formula has that Truth, 0 or 1, just if one of Literals is true.

plain_clause(X #= Value, Truth, [Literal|Tail], Tail) :-
    value_literal(X, Value, Is),
    ( Truth == 1 -> Literal = Is ; Literal is -Is ).
plain_clause(X #\= Value, Truth, [Literal|Tail], Tail) :-
    value_literal(X, Value, Is),
    ( Truth == 0 -> Literal = Is ; Literal is -Is ).
plain_clause(A #\/ B, 1, Literals, Tail) :-
    plain_clause(A, 1, Literals, Rest),
    plain_clause(B, 1, Rest, Tail).
plain_clause(A #/\ B, 0, Literals, Tail) :-
    plain_clause(A, 0, Literals, Rest),
    plain_clause(B, 0, Rest, Tail).
plain_clause(A #==> B, 1, Literals, Tail) :-
    plain_clause(A, 0, Literals, Rest),
    plain_clause(B, 1, Rest, Tail).
