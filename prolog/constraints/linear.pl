:- module(pyrules_linear, [linear_form/3]).
:- use_module(library(apply), [exclude/3, foldl/4]).
:- set_prolog_flag(optimise, true).

/** <module> Linear expressions in a normal form */

%!  linear_form(+Expression, -Terms:list(pair), -Constant:integer) is semidet.
%
%   Expression is Constant plus the sum of Terms, which are
%   Variable-Coefficient pairs, one for each variable that does not cancel.
%   Fails if Expression is not linear.

linear_form(Expression, Terms, Constant) :-
    collect(1, Expression, []-0, Scattered-Constant),
    keysort(Scattered, Sorted),
    gather(Sorted, Gathered),
    exclude(cancelled, Gathered, Terms).

collect(K, X, Terms-C, [X-K|Terms]-C) :- var(X), !.
collect(K, N, Terms-C0, Terms-C) :- integer(N), !, C is C0 + K*N.
collect(K, A + B, S0, S) :- !, collect(K, A, S0, S1), collect(K, B, S1, S).
collect(K, A - B, S0, S) :- !, collect(K, A, S0, S1), collect(K, -B, S1, S).
collect(K, -A, S0, S) :- !, Minus is -K, collect(Minus, A, S0, S).
collect(K, sum(Es), S0, S) :- !, foldl(collect(K), Es, S0, S).
collect(K, A * B, S0, S) :-
    (   constant(A, N)
    ->  Factor = B
    ;   constant(B, N),
        Factor = A
    ),
    Scaled is K * N,
    collect(Scaled, Factor, S0, S).

constant(Expression, N) :-
    ground(Expression),
    collect(1, Expression, []-0, _-N).

gather([], []).
gather([X-A|Terms0], Terms) :-
    (   Terms0 = [Y-B|Rest], X == Y
    ->  K is A + B,
        gather([X-K|Rest], Terms)
    ;   Terms = [X-A|Rest],
        gather(Terms0, Rest)
    ).

cancelled(_-0).
