:- module(pyrules_cages, [cage/3, consecutive_set/2, value_sets/5]).
:- use_module(library(apply), [foldl/4, maplist/2]).
:- use_module(library(lists), [select/3]).
:- use_module(ground, [holds/1]).
:- use_module(vocabulary).
:- set_prolog_flag(optimise, true).

/** <module> Cages: distinct values, under a condition that their order cannot affect */

%!  cage(+Parts:list, -Operands, -Condition) is semidet.
%
%   The constraints Parts make a cage of two or more variables and numbers.

cage(Parts, Xs, Condition) :-
    Parts = [_, _],
    select(distinct(Xs), Parts, [Condition]),
    Xs = [_, _|_],
    maplist(is_operand, Xs),
    symmetric(Xs, Condition),
    !.

is_operand(X) :- \+ compound(X).

symmetric(_, Term) :- var(Term), !, fail.
symmetric(_, Term) :- integer(Term), !.
symmetric(Xs, Term) :- ( Term == sum(Xs) ; Term == product(Xs) ; spread(Xs, Own), Term == Own ), !.
symmetric(Xs, Term) :-
    ( comparison(Term, _, A, B) ; connective(Term, _, A, B) ),
    !,
    symmetric(Xs, A),
    symmetric(Xs, B).

%!  consecutive_set(+Xs, -Constraint) is det.
%
%   Constraint is the cage in which Xs are consecutive numbers, in any order.

consecutive_set([X|Xs], distinct([X|Xs]) #/\ Spread #= Steps) :-
    length(Xs, Steps),
    spread([X|Xs], Spread).

spread([X|Xs], Greatest - Least) :- foldl(extremes, Xs, X-X, Least-Greatest).

extremes(X, Least-Greatest, min(Least, X)-max(Greatest, X)).

%!  value_sets(+Size, +Pool:mask, +Base, +Condition, -Sets:list(mask)) is semidet.
%
%   Sets are those of Size values from Pool that meet a cage's Condition. Bit 0
%   stands for the value Base. Fails if there are too many to try.

value_sets(Size, Pool, _, _ - _ #= Spread, Sets) :- integer(Spread), Spread =:= Size - 1, !,
    Highest is msb(Pool),
    findall(Set, ( between(0, Highest, Bit), Set is ((1 << Size) - 1) << Bit, Set /\ Pool =:= Set ),
            Sets).
value_sets(Size, Pool, Base, Condition, Sets) :-
    Choices is popcount(Pool),
    binomial(Choices, Size, Count),
    Count =< 1000,
    findall(Set, meeting(Condition, Size, Pool, Base, Set), All),
    sort(All, Sets).

binomial(_, 0, 1) :- !.
binomial(N, K, Count) :-
    M is N - 1,
    J is K - 1,
    binomial(M, J, Fewer),
    Count is Fewer * N // K.

meeting(A #\/ B, Size, Pool, Base, Set) :- !,
    ( meeting(A, Size, Pool, Base, Set) ; meeting(B, Size, Pool, Base, Set) ).
meeting(sum(_) #= Total, Size, Pool, Base, Set) :- integer(Total), !,
    Bits is Total - Size * Base,
    adding(Size, Pool, Bits, 0, Set).
meeting(product(_) #= Total, Size, Pool, Base, Set) :- integer(Total), Base + lsb(Pool) > 0, !,
    multiplying(Size, Pool, Base, Total, 0, Set).
meeting(Condition, Size, Pool, Base, Set) :-
    with_totals(Condition, totals(Sum, Product, Spread), Test),
    ascending(Size, Pool, Base, 0, 0, 1, Set, Sum, Product),
    Spread is msb(Set) - lsb(Set),
    holds(Test).

adding(1, Pool, Bit, Set0, Set) :- !,
    Bit >= 0,
    getbit(Pool, min(Bit, 4096)) =:= 1,
    Set is Set0 \/ (1 << Bit).
adding(Wanted, Pool, Total, Set0, Set) :-
    Pool =\= 0,
    Wanted * lsb(Pool) < Total,
    Wanted * msb(Pool) > Total,
    Rest is Pool /\ (Pool - 1),
    (   Fewer is Wanted - 1,
        Left is Total - lsb(Pool),
        Set1 is Set0 + Pool - Rest,
        adding(Fewer, Rest, Left, Set1, Set)
    ;   adding(Wanted, Rest, Total, Set0, Set)
    ).

multiplying(1, Pool, Base, Total, Set0, Set) :- !,
    Bit is Total - Base,
    adding(1, Pool, Bit, Set0, Set).
multiplying(Wanted, Pool, Base, Total, Set0, Set) :-
    Pool =\= 0,
    Value is Base + lsb(Pool),
    Value ^ Wanted < Total,
    Rest is Pool /\ (Pool - 1),
    (   Total mod Value =:= 0,
        Fewer is Wanted - 1,
        Left is Total // Value,
        Set1 is Set0 + Pool - Rest,
        multiplying(Fewer, Rest, Base, Left, Set1, Set)
    ;   multiplying(Wanted, Rest, Base, Total, Set0, Set)
    ).

with_totals(sum(_), totals(Sum, _, _), Sum) :- !.
with_totals(product(_), totals(_, Product, _), Product) :- !.
with_totals(_ - _, totals(_, _, Spread), Spread) :- !.
with_totals(N, _, N) :- integer(N), !.
with_totals(Term0, Totals, Term) :-
    Term0 =.. [Name, A0, B0],
    with_totals(A0, Totals, A),
    with_totals(B0, Totals, B),
    Term =.. [Name, A, B].

ascending(0, _, _, Set, Sum, Product, Set, Sum, Product) :- !.
ascending(Wanted, Pool, Base, Set0, Sum0, Product0, Set, Sum, Product) :-
    popcount(Pool) >= Wanted,
    Rest is Pool /\ (Pool - 1),
    (   Fewer is Wanted - 1,
        Set1 is Set0 + Pool - Rest,
        Sum1 is Sum0 + lsb(Pool) + Base,
        Product1 is Product0 * (lsb(Pool) + Base),
        ascending(Fewer, Rest, Base, Set1, Sum1, Product1, Set, Sum, Product)
    ;   ascending(Wanted, Rest, Base, Set0, Sum0, Product0, Set, Sum, Product)
    ).
