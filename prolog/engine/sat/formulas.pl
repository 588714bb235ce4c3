:- module(pyrules_sat_formulas, [enforced//2, all_enforced//2, literal//2, integer_for//2]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3, maplist/4, partition/4]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module('../../constraints/ground', [holds/1, value/2]).
:- use_module('../../constraints/vocabulary').
:- use_module(binary, [binary_operation//3]).
:- use_module(clauses).
:- use_module(comparisons).
:- use_module(integers).
:- use_module(pivots).
:- use_module(plain).
:- use_module(sums, [summed//3]).
:- use_module(tables, [listed//3, rows/4, ways/2]).
:- set_prolog_flag(optimise, true).

/** <module> Formulas and expressions as clauses */

%!  enforced(+Formula, +Unless)// is det.
%!  all_enforced(+Formulas, +Unless)// is det.

enforced(Formula, Unless) --> having(Formula, 1, Unless).

all_enforced([], _) --> [].
all_enforced([Formula|Formulas], Unless) -->
    enforced(Formula, Unless),
    all_enforced(Formulas, Unless).

% Formula has the Truth 0 or 1.
having(Formula, Truth, Unless) --> { plain_clause(Formula, Truth, Literals, []) }, !,
    some_true(Literals, Unless).
having(A #<==> B, 1, Unless) --> { plain_literal(A, Literal), plain_clause(B, 1, Literals, []) }, !,
    { Not is -Literal },
    some_true([Not|Literals], Unless),
    implying(Literals, Literal, Unless).
having(#\ A, Truth, Unless) --> !, { Other is 1 - Truth }, having(A, Other, Unless).
having(distinct(Es), Truth, Unless) --> !, { pairwise(Es, Pairs) }, having(Pairs, Truth, Unless).
having(Formula, Truth, Unless) --> { comparison(Formula, Operator, A, B) }, !,
    (   { linear_test(Operator, A, B, Truth, Test) }
    ->  passed(Test, Unless)
    ;   { integer(B), nonvar(A), A = count(Formulas) }
    ->  (   { is_some(Operator, B, Truth) }
        ->  each_option(Formulas, Options),
            one_holds(Options, Unless)
        ;   literals(Formulas, Literals),
            { count_test(Literals, Operator, B, Truth, Test) },
            passed(Test, Unless)
        )
    ;   { term_variables(Formula, Xs),
          ( Truth == 1 -> Wanted = Formula ; Wanted = (#\ Formula) ),
          rows(Wanted, Xs, 1000, Rows)
        }
    ->  listed(Xs, Rows, Unless)
    ;   { phrase(divisors(A - B), Divisors), maplist(is_not_zero, Divisors, Tests) },
        (   { Truth == 1 }
        ->  all_enforced(Tests, Unless),
            { Inner = Unless }
        ;   literals(Tests, Literals),
            all_of(Literals, Defined),
            within(Unless, Defined, Inner)
        ),
        straightened(A - B, Linear),
        { linear_test(Operator, Linear, 0, Truth, Test) },
        passed(Test, Inner)
    ).
having(Formula, Truth, Unless) --> { junction(Formula, Truth, Junction, A-P, B) }, !,
    (   { Junction == both }
    ->  having(A, P, Unless),
        having(B, Truth, Unless)
    ;   options(A, P, Options, Rest),
        options(B, Truth, Rest, []),
        one_holds(Options, Unless)
    ).
having(Formula, Truth, Unless) --> { connective(Formula, truth(Even, _, _, _), A, B) }, !,
    literal(A, P),
    literal(B, Q0),
    { ( Even =:= Truth -> Q is -Q0 ; Q = Q0 ), NotP is -P, NotQ is -Q },
    [[Unless, P, Q], [Unless, NotP, NotQ]].

some_true(Literals, Unless) --> ( { memberchk(1, Literals) } -> [] ; [[Unless|Literals]] ).

implying([], _, _) --> [].
implying([Literal|Literals], Implied, Unless) -->
    { Not is -Literal },
    [[Unless, Not, Implied]],
    implying(Literals, Implied, Unless).

linear_test(Operator, A, B, Truth, Test) :-
    linear_terms(A - B, Terms, Constant),
    Total is -Constant,
    sum_test(Terms, Operator, Total, Truth, Test).

% With that Truth, the comparison says that a count is not 0.
is_some(Operator, Total, Truth) :-
    (   Truth == 1
    ->  memberchk(Operator-Total, [(>)-0, (>=)-1, (=\=)-0])
    ;   memberchk(Operator-Total, [(=<)-0, (<)-1, (=:=)-0])
    ).

% Formula has that Truth if `both` or `either` of these hold: A has the truth P; B has Truth.
junction(A #/\ B, Truth, Junction, A-Truth, B) :- both_if(Truth, 1, Junction).
junction(A #\/ B, Truth, Junction, A-Truth, B) :- both_if(Truth, 0, Junction).
junction(A #==> B, Truth, Junction, A-P, B) :- P is 1 - Truth, both_if(Truth, 0, Junction).

both_if(Truth, Wanted, Junction) :- ( Truth == Wanted -> Junction = both ; Junction = either ).

% Formula has that Truth just if one of Options holds. An *option* is a literal, a test as in
% comparisons.pl, or having(Formula, Truth).
options(Formula, Truth, Options, Tail) -->
    (   { plain_clause(Formula, Truth, Options, Tail), \+ may_be_pivot(Formula) }
    ->  []
    ;   { comparison(Formula, Operator, A, B), linear_test(Operator, A, B, Truth, Test) }
    ->  { test_options(Test, Options, Tail) }
    ;   { junction(Formula, Truth, either, A-P, B) }
    ->  options(A, P, Options, Middle),
        options(B, Truth, Middle, Tail)
    ;   { Formula = (#\ A) }
    ->  { Other is 1 - Truth },
        options(A, Other, Options, Tail)
    ;   { Options = [having(Formula, Truth)|Tail] }
    ).

% As a test, it says more in the clauses for each value of its variable.
may_be_pivot(X #= _) :- var(X), integer_of(X, cases(_, [_, _, _|_])).
may_be_pivot(X #\= Value) :- may_be_pivot(X #= Value).

test_options(some(Literals), Options, Tail) :- !, append(Literals, Tail, Options).
test_options(none([]), [1|Tail], Tail) :- !.
test_options(none([Literal]), [Not|Tail], Tail) :- !, Not is -Literal.
test_options(Test, [Test|Tail], Tail).

each_option([], []) --> [].
each_option([Formula|Formulas], Options) -->
    options(Formula, 1, Options, Rest),
    ( { Options = [First|_], First == 1 } -> { Rest = [] } ; each_option(Formulas, Rest) ).

one_holds(Options, Unless) -->
    { plain_and_other(Options, Literals, Others) },
    (   { memberchk(1, Literals) }
    ->  []
    ;   { Others == [] }
    ->  [[Unless|Literals]]
    ;   { pivot(Others, Pivot) }
    ->  by_cases(Pivot, Others, [Unless|Literals])
    ;   { Others = [Only], Only \= sum([_], _, _) }
    ->  any_of([Unless|Literals], Excuse),
        option_holds(Only, Excuse)
    ;   enough_for(Others, Clause, Literals),
        [[Unless|Clause]]
    ).

plain_and_other([], [], []).
plain_and_other([Option|Options], Literals0, Others0) :-
    (   integer(Option)
    ->  Literals0 = [Option|Literals], Others0 = Others
    ;   Literals0 = Literals, Others0 = [Option|Others]
    ),
    plain_and_other(Options, Literals, Others).

option_holds(having(Formula, Truth), Unless) --> !, having(Formula, Truth, Unless).
option_holds(Test, Unless) --> passed(Test, Unless).

% Each literal makes its option hold. Those that other clues are likely to share say no less.
enough_for([], Tail, Tail) --> [].
enough_for([Option|Options], [Literal|Literals], Tail) -->
    (   { Option = sum(_, _, _) ; Option = having(Formula, _), comparison(Formula, _, _, _) }
    ->  option_literal(Option, Literal)
    ;   { fresh(Literal), Not is -Literal },
        option_holds(Option, Not)
    ),
    enough_for(Options, Literals, Tail).

option_literal(Option, Literal) -->
    (   { integer(Option) }
    ->  { Literal = Option }
    ;   { Option = having(Formula, Truth) }
    ->  literal(Formula, Holds),
        { Literal is Holds * (2 * Truth - 1) }
    ;   test_literal(Option, Literal)
    ).

% A count's formulas answer for their own divisions.
divisors(E) -->
    (   { \+ compound(E) ; E = count(_) }
    ->  []
    ;   ( { E = _ // Divisor ; E = _ mod Divisor } -> [Divisor] ; [] ),
        { compound_name_arguments(E, _, Parts) },
        foldl(divisors, Parts)
    ).

is_not_zero(E, E #\= 0).

%!  literal(+Formula, -Literal)// is det.
%
%   Literal is true just if Formula is.

literal(Formula, Literal) --> { plain_literal(Formula, Plain) }, !, { Literal = Plain }.
literal(X #= Value, Literal) --> { \+ compound(X), integer(Value) }, !,
    { integer_of(X, Integer) },
    equals(Integer, Value, Literal).
literal(#\ A, Literal) --> !, literal(A, Holds), { Literal is -Holds }.
literal(Formula, Literal) -->
    (   { comparison(Formula, Operator, A, B), linear_test(Operator, A, B, 1, Test) }
    ->  test_literal(Test, Literal)
    ;   { ( Formula = (_ #/\ _) -> Truth = 0 ; Truth = 1 ), junction(Formula, Truth, _, _, _) }
    ->  options(Formula, Truth, Options, []),
        any_literal(Options, Truth, Literal)
    ;   { term_variables(Formula, Xs) },
        (   { Xs == [] }
        ->  { holds(Formula) -> Literal = 1 ; Literal = -1 }
        ;   { key(Xs, Formula, Key) },
            remembered(Key, Literal, new_literal(Xs, Formula, Literal))
        )
    ).

any_literal(Options, Truth, Literal) -->
    option_literals(Options, Literals),
    some_literal(Literals, Some),
    { Literal is Some * (2 * Truth - 1) }.

option_literals([], []) --> [].
option_literals([Option|Options], [Literal|Literals]) -->
    option_literal(Option, Literal),
    option_literals(Options, Literals).

literals(Formulas, Literals) --> literals(Formulas, none, 1, Literals).

% A conjunction may grow from the one before it, as along a line of sight.
literals([], _, _, []) --> [].
literals([Formula|Formulas], Before, Held, [Literal|Literals]) -->
    (   { Formula = (A #/\ B), same_term(A, Before) }
    ->  { Failed is -Held },
        options(B, 0, Options, []),
        any_literal([Failed|Options], 0, Literal)
    ;   literal(Formula, Literal)
    ),
    literals(Formulas, Formula, Literal, Literals).

key(Xs, Term, Key) :-
    maplist(known_as, Xs, Identities),
    copy_term_nat(Xs-Term, Identities-Key).

known_as(X, x(Identity)) :- integer_of(X, Integer), identity(Integer, Identity).

new_literal([X], Formula, Literal) -->
    { integer_of(X, cases(_, Cases)) },
    !,
    { copy_term_nat(X-Formula, Test), partition(passes(Test), Cases, Good, Bad),
      pairs_values(Good, Goods), pairs_values(Bad, Bads)
    },
    (   { Bads = [] ; Bads = [_] }
    ->  any_of(Bads, Not),
        { Literal is -Not }
    ;   any_of(Goods, Literal),
        { Not is -Literal },
        none_of(Bads, Not)
    ).
new_literal(_, Formula, Literal) -->
    { fresh(Literal), Not is -Literal },
    having(Formula, 1, Not),
    having(Formula, 0, Literal).

passes(X-Formula, Value-_) :- \+ \+ ( X = Value, holds(Formula) ).

% Each part that is not linear gives way to a variable.
straightened(E, E) --> { \+ compound(E) }, !.
straightened(E, N) --> { ground(E) }, !, { value(E, Value) -> N = Value ; N = 0 }.
straightened(sum(Es0), sum(Es)) --> !, foldl(straightened, Es0, Es).
straightened(count(Formulas), sum(Xs)) --> !, foldl(truth, Formulas, Xs).
straightened(product(Es), E) --> !, { foldl(times, Es, 1, Product) }, straightened(Product, E).
straightened(-A0, -A) --> !, straightened(A0, A).
straightened(A0 + B0, A + B) --> !, straightened(A0, A), straightened(B0, B).
straightened(A0 - B0, A - B) --> !, straightened(A0, A), straightened(B0, B).
straightened(A0 * B0, A * B) --> { ground(A0) ; ground(B0) }, !,
    straightened(A0, A),
    straightened(B0, B).
straightened(E, X) -->
    { term_variables(E, Xs), key(Xs, E, Key) },
    remembered(Key, Integer, applied(E, Integer)),
    { standing_for(Integer, X) }.

times(B, A, A * B).

truth(Formula, X) -->
    literal(Formula, Is),
    { Not is -Is,
      ( abs(Is) =:= 1 -> X is max(0, Is) ; standing_for(cases(truth(Is), [0-Not, 1-Is]), X) )
    }.

%!  integer_for(+Expression, -Integer)// is det.
%
%   Where Expression divides by zero, Integer is some number.

integer_for(E, Integer) --> { \+ compound(E) }, !, { integer_of(E, Integer) }.
integer_for(E, Integer) -->
    { term_variables(E, Xs), key(Xs, E, Key) },
    remembered(value(Key), Integer, new_integer_for(E, Integer)).

new_integer_for(E, Integer) -->
    straightened(E, Linear),
    { linear_terms(Linear, Scattered, Constant), gathered(Scattered, Terms) },
    summed(Terms, Constant, Integer).

applied(nth(I, Numbers), Integer) --> !,
    { integer_of(I, Index), findall(Nth-Number, nth1(Nth, Numbers, Number), Entries) },
    foldl(entry(Index), Entries, Ways),
    { pairs_values(Ways, Literals) },
    any_of(Literals, Inside),
    { Outside is -Inside },
    from_ways([0-Outside|Ways], Integer).
applied(E, Integer) -->
    { compound_name_arguments(E, Name, Arguments) },
    foldl(integer_for, Arguments, Integers),
    (   { maplist(cases, Integers, Lists), ways(Lists, Count), Count =< 4096 }
    ->  { findall(Value-Literals, outcome(Name, Lists, Value, Literals), Outcomes) },
        from_outcomes(Outcomes, Integer)
    ;   binary_operation(Name, Integers, Integer)
    ).

entry(Index, Nth-Number, Number-Literal) --> equals(Index, Nth, Literal).

outcome(Name, Lists, Value, Literals) :-
    maplist(a_case, Lists, Values, All),
    (   Lists = [[_], _], All = [_, Other]
    ->  Literals = [Other]
    ;   Lists = [_, [_]], All = [Other, _]
    ->  Literals = [Other]
    ;   Literals = All
    ),
    E =.. [Name|Values],
    ( value(E, Result) -> Value = Result ; Value = 0 ).

a_case(Cases, Value, Literal) :- member(Value-Literal, Cases).

from_outcomes(Outcomes, Integer) -->
    (   { maplist(single_way, Outcomes, Ways) }
    ->  from_ways(Ways, Integer)
    ;   { keysort(Outcomes, Sorted), group_pairs_by_key(Sorted, Groups) },
        foldl(result_case, Groups, Cases),
        { pairs_values(Cases, Literals), from_cases(Cases, Integer) },
        exactly_one(Literals, -1)
    ).

single_way(Value-[Literal], Value-Literal).

result_case(Value-Pairs, Value-Is) -->
    { fresh(Is), Not is -Is, maplist(nth1(1), Pairs, Firsts), maplist(nth1(2), Pairs, Seconds) },
    [[Not|Firsts], [Not|Seconds]],
    foldl(leads_to(Is), Pairs).

leads_to(Is, Literals) --> { negated(Literals, Nots) }, [[Is|Nots]].

% Ways are Value-Literal pairs, of which just one is true.
from_ways(Ways, Integer) -->
    { keysort(Ways, Sorted), group_pairs_by_key(Sorted, Groups) },
    foldl(way_case, Groups, Cases),
    { from_cases(Cases, Integer) }.

way_case(Value-Literals, Value-Is) --> any_of(Literals, Is).
