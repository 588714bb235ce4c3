:- module(pyrules_elimination, [eliminated/2]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(linear, [linear_form/3]).
:- use_module(vocabulary).

/** <module> Gauss-Jordan elimination over the linear equations

Propagation takes one equation at a time, and over wide domains it can creep
towards what two of them say at once. A row is Terms-Constant, and sums to 0.
*/

%!  eliminated(+Constraints, -Implied) is det.
%
%   Implied are the reduced forms of the linear equations among Constraints.

eliminated(Constraints, Implied) :-
    foldl(equations, Constraints, Rows, []),
    length(Rows, Count),
    (   between(2, 60, Count)
    ->  reduce(Rows, [], Reduced),
        maplist(equation, Reduced, Implied)
    ;   Implied = []
    ).

equations(A #/\ B) --> !, equations(A), equations(B).
equations(A #= B) --> { linear_form(A - B, Terms, Constant) }, !, [Terms-Constant].
equations(_) --> [].

reduce([], Done, Done).
reduce([Row|Rows0], Done0, Done) :-
    (   Row = [Pivot|_]-_
    ->  maplist(cancel(Row, Pivot), Rows0, Rows),
        maplist(cancel(Row, Pivot), Done0, Done1),
        reduce(Rows, [Row|Done1], Done)
    ;   reduce(Rows0, [Row|Done0], Done)
    ).

cancel(PivotRow, X-K, Row0, Row) :-
    (   Row0 = Terms0-_, member(Y-J, Terms0), X == Y
    ->  row_sum(Row0, Sum),
        row_sum(PivotRow, PivotSum),
        linear_form(K*Sum - J*PivotSum, Terms, Constant),
        lowest_terms(Terms-Constant, Row)
    ;   Row = Row0
    ).

lowest_terms(Terms0-Constant0, Terms-Constant) :-
    foldl(common_divisor, Terms0, Constant0, Common),
    Divisor is max(1, abs(Common)),
    maplist(divide(Divisor), Terms0, Terms),
    Constant is Constant0 // Divisor.

common_divisor(_-K, Divisor0, Divisor) :- Divisor is gcd(Divisor0, K).

divide(Divisor, X-K0, X-K) :- K is K0 // Divisor.

row_sum(Terms-Constant, sum([Constant|Products])) :- maplist(product, Terms, Products).

product(X-K, K*X).

equation(Terms-Constant, Equation) :-
    (   foldl(common_divisor, Terms, 0, Divisor), Divisor > 0, Constant mod Divisor =\= 0
    ->  Equation = (0 #= 1)
    ;   row_sum(Terms-Constant, Sum),
        Equation = (Sum #= 0)
    ).
