:- module(pyrules_sat_constraints, [encoded//2]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module('../../constraints/cages', [cage/3, value_sets/5]).
:- use_module('../../constraints/graphs', [circuit_basics/2]).
:- use_module('../../constraints/linear', [linear_form/3]).
:- use_module('../../constraints/vocabulary').
:- use_module(clauses).
:- use_module(connection, [circuit//2]).
:- use_module(formulas).
:- use_module(goals, [goal//2]).
:- use_module(graphs, [graph//2]).
:- use_module(integers).
:- use_module(runs, [line//3]).
:- use_module(tables, [listed//3]).
:- set_prolog_flag(optimise, true).

/** <module> The vocabulary as clauses */

%!  encoded(+Constraint, +Unless)// is det.
%
%   Each variable of Constraint stands for an integer, as in integers.pl.

encoded(A #/\ B, Unless) --> !,
    { conjuncts(A #/\ B, Parts) },
    (   { cage(Parts, Xs, Condition), takers(Xs, Takers), sets(Takers, Xs, Condition, Base, Sets) }
    ->  one_each(Takers, Xs, Unless),
        one_set(Sets, Base, Takers, Unless)
    ;   foldl(encoding(Unless), Parts)
    ).
encoded(distinct(Es), Unless) --> { takers(Es, Takers) }, !, one_each(Takers, Es, Unless).
encoded(table(Columns, Tuples), Unless) --> !,
    { term_variables(Columns, Xs),
      copy_term_nat(Xs-Columns, Row-Pattern),
      findall(Row, member(Pattern, Tuples), Rows)
    },
    listed(Xs, Rows, Unless).
encoded(element(Index, Entries, X), Unless) --> !,
    entries(Entries, 1, Index, X, Unless, Literals),
    [[Unless|Literals]].
encoded(runs(Xs, Lengths), Unless) --> !,
    foldl(filled(Unless), Xs, Filled),
    line(Filled, Lengths, Unless).
encoded(goal(Goal), Unless) --> !, goal(Goal, Unless).
encoded(circuit([]), _) --> !.
encoded(circuit(Xs), Unless) --> !,
    { circuit_basics(Xs, Basics), maplist(integer_of, Xs, Integers) },
    foldl(encoding(Unless), Basics),
    circuit(Integers, Unless).
encoded(Graph, Unless) --> { graph_constraint(Graph) }, !, graph(Graph, Unless).
encoded(Formula, Unless) --> enforced(Formula, Unless).

encoding(Unless, Constraint) --> encoded(Constraint, Unless).

% Takers pair each value with the literals of those of Es that can take it.
takers(Es, Takers) :-
    term_variables(Es, Xs),
    all_cases(Es, Xs, Cases),
    keysort(Cases, Sorted),
    group_pairs_by_key(Sorted, Takers).

% Fails unless each is a number, or a variable of its own plus a number.
all_cases([], _, []).
all_cases([E|Es], Xs0, Cases) :-
    (   integer(E)
    ->  Cases = [E-1|Rest],
        Xs = Xs0
    ;   var(E)
    ->  Xs0 = [X|Xs], X == E,
        integer_of(E, cases(_, Own)),
        append(Own, Rest, Cases)
    ;   linear_form(E, Terms, Shift),
        (   Terms == []
        ->  Cases = [Shift-1|Rest],
            Xs = Xs0
        ;   Terms = [Y-1], Xs0 = [X|Xs], X == Y,
            integer_of(X, cases(_, Own)),
            foldl(shifted(Shift), Own, Cases, Rest)
        )
    ),
    all_cases(Es, Xs, Rest).

shifted(Shift, Value-Literal, [Shifted-Literal|Cases], Cases) :- Shifted is Value + Shift.

% Clauses cannot count, so they are told when the values are too few, or just enough.
one_each(Takers, Es, Unless) -->
    { length(Takers, Values), length(Es, Count), compare(Supply, Values, Count) },
    ( { Supply == (<) } -> [[Unless]] ; taken(Takers, Supply, Unless) ).

taken([], _, _) --> [].
taken([_-Literals|Takers], Supply, Unless) -->
    (   { Literals == [1] }
    ->  []
    ;   { Supply == (=) }
    ->  exactly_one(Literals, Unless)
    ;   at_most(1, Literals, Unless)
    ),
    taken(Takers, Supply, Unless).

sets(Takers, Xs, Condition, Base, Sets) :-
    Takers = [Base-_|_],
    foldl(add_value(Base), Takers, 0-0, Pool-Known),
    length(Xs, Size),
    value_sets(Size, Pool, Base, Condition, All),
    findall(Set, ( member(Set, All), Set /\ Known =:= Known ), Sets).

add_value(Base, Value-Literals, Pool0-Known0, Pool-Known) :-
    Value - Base < 4096,
    Bit is 1 << (Value - Base),
    Pool is Pool0 \/ Bit,
    ( memberchk(1, Literals) -> Known is Known0 \/ Bit ; Known = Known0 ).

% A cage takes the values of one of its Sets.
one_set(Sets, Base, Takers, Unless) -->
    { maplist(set_literal, Sets, Chosen), pairs_values(Chosen, Literals) },
    exactly_one(Literals, Unless),
    foldl(value_use(Chosen, Base, Unless), Takers).

set_literal(Set, Set-Literal) :- fresh(Literal).

value_use(Chosen, Base, Unless, Value-Takers) -->
    { Bit is 1 << (Value - Base), having(Chosen, Bit, Sets) },
    any_of(Sets, Used),
    { Unused is -Used },
    [[Unless, Unused|Takers]],
    any_of([Unless, Used], Excuse),
    none_of(Takers, Excuse).

having([], _, []).
having([Set-Literal|Chosen], Bit, Literals) :-
    ( Set /\ Bit =:= 0 -> Literals = Rest ; Literals = [Literal|Rest] ),
    having(Chosen, Bit, Rest).

entries([], _, _, _, _, []) --> [].
entries([Entry|Entries], Nth, Index, X, Unless, [Here|Literals]) -->
    literal(Index #= Nth, Here),
    within(Unless, Here, Inner),
    ( { Inner == 1 } -> [] ; enforced(Entry #= X, Inner) ),
    { Next is Nth + 1 },
    entries(Entries, Next, Index, X, Unless, Literals).

filled(Unless, X, Filled) -->
    { integer_of(X, Integer) },
    equals(Integer, 1, Filled),
    equals(Integer, 0, Blank),
    ( { Blank =:= -Filled } -> [] ; [[Unless, Blank, Filled]] ).
