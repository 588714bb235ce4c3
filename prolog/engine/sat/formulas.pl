:- module(pyrules_sat_formulas, [enforced//2, all_enforced//2, literal//2, integer_for//2]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/3, maplist/4, partition/4]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module('../../constraints/ground', [holds/1, value/2]).
:- use_module('../../constraints/linear', [linear_form/3]).
:- use_module('../../constraints/vocabulary').
:- use_module(binary, [binary_operation//3]).
:- use_module(clauses).
:- use_module(integers).
:- use_module(sums).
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
having(#\ A, Truth, Unless) --> !, { Other is 1 - Truth }, having(A, Other, Unless).
having(distinct(Es), Truth, Unless) --> !, { pairwise(Es, Pairs) }, having(Pairs, Truth, Unless).
having(Formula, Truth, Unless) --> { junction(Formula, Truth, Junction, A-P, B-Q) }, !,
    (   { Junction == both }
    ->  having(A, P, Unless),
        having(B, Q, Unless)
    ;   options(Formula, Truth, Literals, []),
        [[Unless|Literals]]
    ).
having(Formula, Truth, Unless) --> { connective(Formula, truth(Even, _, _, _), A, B) }, !,
    literal(A, P),
    literal(B, Q0),
    { ( Even =:= Truth -> Q is -Q0 ; Q = Q0 ), NotP is -P, NotQ is -Q },
    [[Unless, P, Q], [Unless, NotP, NotQ]].
having(Formula, Truth, Unless) -->
    { once(comparison(Formula, Operator, A, B)) },
    (   { integer(B), nonvar(A), A = count(Formulas) }
    ->  foldl(literal, Formulas, Literals),
        { bound(Truth, Operator, Plain, Shift), Total is B + Shift },
        counted(Literals, Plain, Total, Unless)
    ;   { term_variables(Formula, Xs),
          \+ ( Xs = [_, _|_], linear_form(A - B, _, _) ),
          ( Truth == 1 -> Wanted = Formula ; Wanted = (#\ Formula) ),
          rows(Wanted, Xs, 1000, Rows)
        }
    ->  listed(Xs, Rows, Unless)
    ;   { phrase(divisors(A - B), Divisors), maplist(is_not_zero, Divisors, Tests) },
        (   { Truth == 1 }
        ->  all_enforced(Tests, Unless),
            { Inner = Unless }
        ;   foldl(literal, Tests, Literals),
            all_of(Literals, Defined),
            within(Unless, Defined, Inner)
        ),
        linear(A - B, Terms, Constant),
        { bound(Truth, Operator, Plain, Shift), Total is Shift - Constant },
        compared(Terms, Plain, Total, Inner)
    ).

junction(A #/\ B,  1, both,   A-1, B-1).
junction(A #/\ B,  0, either, A-0, B-0).
junction(A #\/ B,  1, either, A-1, B-1).
junction(A #\/ B,  0, both,   A-0, B-0).
junction(A #==> B, 1, either, A-0, B-1).
junction(A #==> B, 0, both,   A-1, B-0).

% If one of Literals is true, Formula has that Truth.
options(Formula, Truth, Literals, Tail) -->
    (   { junction(Formula, Truth, either, A-P, B-Q) }
    ->  options(A, P, Literals, Middle),
        options(B, Q, Middle, Tail)
    ;   { Formula = (#\ A) }
    ->  { Other is 1 - Truth },
        options(A, Other, Literals, Tail)
    ;   { comparison(Formula, _, _, _) }
    ->  literal(Formula, Holds),
        { Option is Holds * (2 * Truth - 1), Literals = [Option|Tail] }
    ;   { fresh(Option), Not is -Option, Literals = [Option|Tail] },
        having(Formula, Truth, Not)
    ).

% A comparison with that Truth is a Plain one, against a total that is Shift more.
bound(1, Operator, Plain, Shift) :- plain(Operator, Plain, Shift).
bound(0, Operator, Plain, Shift) :- opposite(Operator, Other), plain(Other, Plain, Shift).

plain(<, Plain, Shift) :- !, Plain-Shift = (=<)-(-1).
plain(>, Plain, Shift) :- !, Plain-Shift = (>=)-1.
plain(Operator, Operator, 0).

opposite(=:=, =\=).
opposite(=\=, =:=).
opposite(<, >=).
opposite(=<, >).
opposite(>, =<).
opposite(>=, <).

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

literal(X #= Value, Literal) --> { var(X), integer(Value) }, !,
    { integer_of(X, Integer) },
    equals(Integer, Value, Literal).
literal(A #\= B, Literal) --> { \+ compound(A), \+ compound(B) }, !, literal(#\ A #= B, Literal).
literal(#\ A, Literal) --> !, literal(A, Holds), { Literal is -Holds }.
literal(Formula, Literal) -->
    { term_variables(Formula, Xs) },
    (   { Xs == [] }
    ->  { holds(Formula) -> Literal = 1 ; Literal = -1 }
    ;   { key(Xs, Formula, Key) },
        remembered(Key, Literal, new_literal(Xs, Formula, Literal))
    ).

key(Xs, Term, Key) :-
    maplist(identity, Xs, Identities),
    copy_term_nat(Xs-Term, Identities-Key).

identity(X, x(Identity)) :-
    integer_of(X, Integer),
    ( Integer = cases(Id, _) -> Identity = Id ; Identity = Integer ).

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

% Terms are in an order that does not depend on where Prolog keeps its variables.
linear(Expression, Terms, Constant) -->
    straightened(Expression, Linear),
    { linear_form(Linear, Weighted, Constant),
      maplist(term, Weighted, Unordered),
      msort(Unordered, Terms)
    }.

term(X-Weight, Integer-Weight) :- integer_of(X, Integer).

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

new_integer_for(E, Integer) --> linear(E, Terms, Constant), summed(Terms, Constant, Integer).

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
