:- module(pyrules_sat_comparisons,
          [ linear_terms/3, gathered/2, sum_test/5, count_test/5, is_met/3, passed//2,
            test_literal//2, some_literal//2
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(clauses).
:- use_module(integers).
:- use_module(sums, [compared//4, counted//4]).
:- set_prolog_flag(optimise, true).

/** <module> Linear comparisons in their simplest form

Most comparisons in a puzzle are one clause, or one gate. A *test* is one of:

  - some(Literals), or none(Literals): how many of them are true;
  - count(Literals, Operator, Total), for any other number of them;
  - sum(Terms, Operator, Total), with terms as in sums.pl.

Operator is `=:=`, `=\=`, `=<` or `>=`.
*/

%!  linear_terms(+Expression, -Terms, -Constant) is semidet.
%
%   Expression is Constant plus the sum of Terms, in which an integer may come twice.

linear_terms(E, Terms, Constant) :- terms(E, 1, Terms, [], 0, Constant).

terms(E, Weight, Terms, Tail, Constant0, Constant) :-
    (   var(E)
    ->  get_attr(E, pyrules_integers, Integer),
        Terms = [Integer-Weight|Tail],
        Constant = Constant0
    ;   integer(E)
    ->  Terms = Tail,
        Constant is Constant0 + Weight * E
    ;   parts(E, Weight, Terms, Tail, Constant0, Constant)
    ).

parts(sum(Es), Weight, Terms, Tail, C0, C) :- each_term(Es, Weight, Terms, Tail, C0, C).
parts(A + B, Weight, Terms, Tail, C0, C) :-
    terms(A, Weight, Terms, Rest, C0, C1),
    terms(B, Weight, Rest, Tail, C1, C).
parts(A - B, Weight, Terms, Tail, C0, C) :-
    terms(A, Weight, Terms, Rest, C0, C1),
    Minus is -Weight,
    terms(B, Minus, Rest, Tail, C1, C).
parts(-A, Weight, Terms, Tail, C0, C) :- Minus is -Weight, terms(A, Minus, Terms, Tail, C0, C).
parts(A * B, Weight, Terms, Tail, C0, C) :-
    ( linear_terms(A, [], Factor) -> Other = B ; linear_terms(B, [], Factor), Other = A ),
    Scaled is Weight * Factor,
    terms(Other, Scaled, Terms, Tail, C0, C).

each_term([], _, Tail, Tail, C, C).
each_term([E|Es], Weight, Terms, Tail, C0, C) :-
    terms(E, Weight, Terms, Rest, C0, C1),
    each_term(Es, Weight, Rest, Tail, C1, C).

%!  gathered(+Terms0, -Terms) is det.
%
%   Terms have each integer once, in a fixed order, and none that cancels.

gathered(Terms0, Terms) :- keysort(Terms0, Sorted), gather(Sorted, Terms).

gather([], []).
gather([A-J|Terms0], Terms) :-
    (   Terms0 = [B-K|Rest], A == B
    ->  Weight is J + K,
        gather([A-Weight|Rest], Terms)
    ;   J =:= 0
    ->  gather(Terms0, Terms)
    ;   Terms = [A-J|Rest],
        gather(Terms0, Rest)
    ).

%!  sum_test(+Terms, +Comparison, +Total, +Truth, -Test) is det.
%!  count_test(+Literals, +Comparison, +Total, +Truth, -Test) is det.
%
%   Test says that the sum, or count, stands to Total as Comparison says, if Truth is 1;
%   or that it does not. Comparison is any of Prolog's six.

sum_test(Terms0, Comparison, Total, Truth, Test) :-
    plain(Comparison, Truth, Operator, Shift),
    Bound is Total + Shift,
    (   equal_steps(Terms0, Step, Literals, Bound, Room),
        Room mod Step =:= 0
    ->  Count is Room // Step,
        length(Literals, Most),
        simplest(Count, Most, Operator, Literals, Test)
    ;   gathered(Terms0, Terms),
        ( Terms == [] -> verdict(Operator, 0, Bound, Test) ; Test = sum(Terms, Operator, Bound) )
    ).

count_test(Literals, Comparison, Total, Truth, Test) :-
    plain(Comparison, Truth, Operator, Shift),
    Bound is Total + Shift,
    unsettled(Literals, Open, Bound, Count),
    length(Open, Most),
    simplest(Count, Most, Operator, Open, Test).

plain(=:=, Truth, Operator, 0) :- ( Truth == 1 -> Operator = (=:=) ; Operator = (=\=) ).
plain(=\=, Truth, Operator, 0) :- ( Truth == 1 -> Operator = (=\=) ; Operator = (=:=) ).
plain(=<, Truth, Operator, Shift) :- Shift is 1 - Truth, at_most_if(Truth, 1, Operator).
plain(<,  Truth, Operator, Shift) :- Shift is -Truth,    at_most_if(Truth, 1, Operator).
plain(>=, Truth, Operator, Shift) :- Shift is Truth - 1, at_most_if(Truth, 0, Operator).
plain(>,  Truth, Operator, Truth) :- at_most_if(Truth, 0, Operator).

at_most_if(Truth, Wanted, Operator) :- ( Truth == Wanted -> Operator = (=<) ; Operator = (>=) ).

% Each term has two values, Step apart, and its literal gives it the greater.
equal_steps([cases(_, [Low-Lower, High-Higher])-Weight|Terms], Step, [Literal|Literals], Room0,
            Room) :-
    Step is abs(Weight) * (High - Low),
    (   Weight > 0
    ->  Literal = Higher, Room1 is Room0 - Weight * Low
    ;   Weight < 0,
        Literal = Lower, Room1 is Room0 - Weight * High
    ),
    (   Terms == []
    ->  Literals = [], Room = Room1
    ;   equal_steps(Terms, Step, Literals, Room1, Room)
    ).

unsettled([], [], Total, Total).
unsettled([Literal|Literals], Open, Total0, Total) :-
    (   abs(Literal) =:= 1
    ->  Total1 is Total0 - max(0, Literal),
        unsettled(Literals, Open, Total1, Total)
    ;   Open = [Literal|Rest],
        unsettled(Literals, Rest, Total0, Total)
    ).

simplest(Count, Most, Operator, Literals, Test) :-
    (   ( Count < 0 ; Count > Most )
    ->  verdict(Operator, 0, Count, Test)
    ;   Count =< 1, at_bottom(Count, Operator, Literals, Plain)
    ->  Test = Plain
    ;   Gap is Most - Count, Gap =< 1, turned(Operator, Turned), at_bottom(Gap, Turned, Nots, Plain)
    ->  negated(Literals, Nots),
        Test = Plain
    ;   Test = count(Literals, Operator, Count)
    ).

at_bottom(0, =:=, Literals, none(Literals)).
at_bottom(0, =<,  Literals, none(Literals)).
at_bottom(0, =\=, Literals, some(Literals)).
at_bottom(0, >=,  _,        none([])).
at_bottom(1, >=,  Literals, some(Literals)).

turned(=:=, =:=).
turned(=\=, =\=).
turned(=<, >=).
turned(>=, =<).

verdict(Operator, A, B, Test) :- ( is_met(Operator, A, B) -> Test = none([]) ; Test = some([]) ).

%!  is_met(+Operator, +A, +B) is semidet.

is_met(=:=, A, B) :- A =:= B.
is_met(=\=, A, B) :- A =\= B.
is_met(=<,  A, B) :- A =< B.
is_met(>=,  A, B) :- A >= B.

%!  passed(+Test, +Unless)// is det.

passed(some(Literals), Unless) --> [[Unless|Literals]].
passed(none(Literals), Unless) --> none_of(Literals, Unless).
passed(count(Literals, Operator, Total), Unless) --> counted(Literals, Operator, Total, Unless).
passed(sum(Terms, Operator, Total), Unless) -->
    (   { Terms = [cases(_, Cases)-Weight] }
    ->  { sifted(Cases, Weight, Operator, Total, _, Bad) },
        none_of(Bad, Unless)
    ;   { is_about_one_value(Terms, Operator) }
    ->  test_literal(sum(Terms, Operator, Total), Literal),
        [[Unless, Literal]]
    ;   compared(Terms, Operator, Total, Unless)
    ).

is_about_one_value([_-Sign], Operator) :-
    abs(Sign) =:= 1,
    ( Operator == (=:=) ; Operator == (=\=) ).

sifted([], _, _, _, [], []).
sifted([Value-Literal|Cases], Weight, Operator, Total, Good0, Bad0) :-
    Scaled is Weight * Value,
    (   is_met(Operator, Scaled, Total)
    ->  Good0 = [Literal|Good], Bad0 = Bad
    ;   Good0 = Good, Bad0 = [Literal|Bad]
    ),
    sifted(Cases, Weight, Operator, Total, Good, Bad).

%!  test_literal(+Test, -Literal)// is det.
%!  some_literal(+Literals, -Literal)// is det.
%
%   Literal is true just if Test is passed; if one of Literals is. It is defined only once.

test_literal(some(Literals), Literal) --> some_literal(Literals, Literal).
test_literal(none(Literals), Literal) --> some_literal(Literals, Some), { Literal is -Some }.
test_literal(count(Literals, Operator, Total), Literal) -->
    shared(Operator, count, Literals, Literals, Total, Literal).
test_literal(sum(Terms, Operator, Total), Literal) -->
    (   { is_about_one_value(Terms, Operator) }
    ->  { Terms = [Integer-Sign], Value is Sign * Total },
        equals(Integer, Value, Is),
        { Operator == (=:=) -> Literal = Is ; Literal is -Is }
    ;   { maplist(term_key, Terms, Key) },
        shared(Operator, sum, Terms, Key, Total, Literal)
    ).

some_literal([Literal], Literal) --> !.
some_literal(Literals, Literal) -->
    { sort(Literals, Set) },
    remembered(some(Set), Literal, any_of(Set, Literal)).

term_key(Integer-Weight, Identity-Weight) :- identity(Integer, Identity).

% A test and its opposite have one literal between them.
shared(=\=, Form, Items, Key, Total, Literal) -->
    shared(=:=, Form, Items, Key, Total, Equal),
    { Literal is -Equal }.
shared(>=, Form, Items, Key, Total, Literal) -->
    { Under is Total - 1 },
    shared(=<, Form, Items, Key, Under, Less),
    { Literal is -Less }.
shared(=:=, Form, Items, Key, Total, Literal) -->
    remembered(equal(Form, Total, Key), Literal, defined(Form, Items, =:=, Total, Literal)).
shared(=<, Form, Items, Key, Total, Literal) -->
    remembered(within(Form, Total, Key), Literal, defined(Form, Items, =<, Total, Literal)).

defined(sum, [cases(_, Cases)-Weight], Operator, Total, Literal) --> !,
    { sifted(Cases, Weight, Operator, Total, Good, Bad) },
    (   { Bad = [] ; Bad = [_] }
    ->  any_of(Bad, Not),
        { Literal is -Not }
    ;   any_of(Good, Literal),
        { Not is -Literal },
        ( { Good = [_, _|_] } -> none_of(Bad, Not) ; [] )
    ).
defined(Form, Items, Operator, Total, Literal) -->
    { fresh(Literal), Not is -Literal,
      plain(Operator, 0, Opposite, Shift), Beyond is Total + Shift,
      Test =.. [Form, Items, Operator, Total], Failure =.. [Form, Items, Opposite, Beyond]
    },
    passed(Test, Not),
    passed(Failure, Literal).
