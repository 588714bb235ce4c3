:- module(pyrules_sat_tables, [rows/4, ways/2, listed//3]).
:- use_module(library(apply), [foldl/4, foldl/5, foldl/6, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys/2, pairs_keys_values/3]).
:- use_module('../../constraints/ground', [holds/1]).
:- use_module('../../model/boards', [columns/2]).
:- use_module(clauses).
:- use_module(integers).
:- set_prolog_flag(optimise, true).

/** <module> Relations that are listed in full, as clauses */

%!  rows(+Constraint, +Variables, +Most, -Rows) is semidet.
%
%   Rows are the values of Variables for which Constraint holds. Fails if there
%   are several variables, with more than Most ways to try.

rows(Constraint, Xs, Most, Rows) :-
    maplist(values, Xs, Domains),
    ways(Domains, Count),
    ( Xs = [_] -> true ; Count =< Most ),
    copy_term_nat(Xs-Constraint, Row-Plain),
    findall(Row, ( maplist(member, Row, Domains), holds(Plain) ), Rows).

values(X, Values) :- integer_of(X, cases(_, Cases)), pairs_keys(Cases, Values).

%!  ways(+Lists, -Count) is det.
%
%   There are Count ways to take one from each of Lists.

ways(Lists, Count) :- foldl(times_length, Lists, 1, Count).

times_length(List, Count0, Count) :- length(List, Length), Count is Count0 * Length.

%!  listed(+Variables, +Rows, +Unless)// is det.
%
%   Variables, no two of which are the same, have the values of one of Rows.

listed(_, [], Unless) --> !, [[Unless]].
listed([], _, _) --> !.
listed(Xs, Rows, Unless) -->
    { maplist(integer_of, Xs, Integers), columns(Rows, Columns) },
    foldl(column_literals, Integers, Columns, Literals),
    (   { Integers = [cases(_, _)] }
    ->  { Literals = [Own] },
        foldl(supported(Unless), Integers, Columns, [Own])
    ;   { Integers = [cases(_, _), cases(_, _)] }
    ->  { Literals = [First, Second] },
        foldl(supported(Unless), Integers, Columns, [Second, First])
    ;   { columns(Literals, LiteralRows) },
        foldl(row_literal, LiteralRows, Chosen),
        [[Unless|Chosen]],
        foldl(supported_by(Unless, Chosen), Integers, Columns)
    ).

column_literals(Integer, Values, Literals) --> foldl(equals(Integer), Values, Literals).

row_literal(Literals, Chosen) --> { fresh(Chosen), Not is -Chosen }, each_of(Literals, Not).

supported_by(Unless, Supports, Integer, Values) --> supported(Unless, Integer, Values, Supports).

% A value needs the support of one of the rows that have it.
supported(Unless, cases(_, Cases), Values, Supports) --> !,
    { pairs_keys_values(Pairs, Values, Supports), keysort(Pairs, Sorted),
      group_pairs_by_key(Sorted, Groups)
    },
    each_supported(Cases, Groups, Unless).
supported(_, _, _, _) --> [].

each_supported([], _, _) --> [].
each_supported([Value-Is|Cases], Groups, Unless) -->
    (   { Groups = [Other-_|Rest], Other < Value }
    ->  each_supported([Value-Is|Cases], Rest, Unless)
    ;   { Not is -Is, ( Groups = [Value-Supports|_] -> true ; Supports = [] ) },
        ( { Supports == [Is] } -> [] ; [[Unless, Not|Supports]] ),
        each_supported(Cases, Groups, Unless)
    ).
