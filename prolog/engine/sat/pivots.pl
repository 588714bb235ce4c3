:- module(pyrules_sat_pivots, [pivot/2, by_cases//3]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2]).
:- use_module(comparisons, [is_met/3]).
:- set_prolog_flag(optimise, true).

/** <module> A choice of tests that all turn on one integer

"Some neighbour is one more than X" needs no literal for each neighbour's being so. A clause
for each value of X is far less to write, and rules out a value that no neighbour can follow.
*/

%!  pivot(+Tests, -Pivot) is semidet.
%
%   Once Pivot has a value, each of Tests is settled, or is a literal of one other integer.

pivot(Tests, Pivot) :-
    memberchk(sum([A-_, B-_], _, _), Tests),
    member(Pivot, [A, B]),
    Pivot = cases(Id, _),
    maplist(turns_on(Id), Tests),
    !.

turns_on(Id, sum([cases(Id, _)-_], _, _)).
turns_on(Id, sum([cases(A, _)-J, cases(B, _)-K], Operator, _)) :-
    ( A == Id ; B == Id ),
    abs(J) =:= 1,
    J + K =:= 0,
    ( Operator == (=:=) ; Operator == (=\=) ).

%!  by_cases(+Pivot, +Tests, +Literals)// is det.
%
%   One of Tests is passed, or one of Literals is true.

by_cases(cases(Id, Cases), Tests, Literals) -->
    { rows(Cases, Literals, Rows0), widened(Tests, Id, Rows0, Rows) },
    clauses(Rows).

% A row is Value-Clause. One that is sure to hold is dropped.
rows([], _, []).
rows([Value-Is|Cases], Literals, [Value-[Not|Literals]|Rows]) :-
    Not is -Is,
    rows(Cases, Literals, Rows).

clauses([]) --> [].
clauses([_-Clause|Rows]) --> [Clause], clauses(Rows).

widened([], _, Rows, Rows).
widened([sum(Terms, Operator, Total)|Tests], Id, Rows0, Rows) :-
    (   Terms = [_-Weight]
    ->  failing(Rows0, Weight, Operator, Total, Rows1)
    ;   once(( member(cases(Other, Cases)-Sign, Terms), Other \== Id )),
        Shift is Sign * Total,
        (   Operator == (=:=)
        ->  or_equal(Rows0, Cases, Shift, Rows1)
        ;   or_unequal(Rows0, Cases, Shift, Rows1)
        )
    ),
    widened(Tests, Id, Rows1, Rows).

failing([], _, _, _, []).
failing([Row|Rows0], Weight, Operator, Total, Rows) :-
    Row = Value-_,
    Scaled is Weight * Value,
    ( is_met(Operator, Scaled, Total) -> Rows = Rest ; Rows = [Row|Rest] ),
    failing(Rows0, Weight, Operator, Total, Rest).

% The other integer has Cases, and is compared with the pivot plus Shift.
or_equal([], _, _, []).
or_equal([Row|Rows0], Cases0, Shift, Rows) :-
    (   Cases0 = [Other-Is|Cases]
    ->  Row = Value-Clause,
        (   Other =:= Value + Shift
        ->  Rows = [Value-[Is|Clause]|Rest],
            or_equal(Rows0, Cases, Shift, Rest)
        ;   Other < Value + Shift
        ->  or_equal([Row|Rows0], Cases, Shift, Rows)
        ;   Rows = [Row|Rest],
            or_equal(Rows0, Cases0, Shift, Rest)
        )
    ;   Rows = [Row|Rows0]
    ).

or_unequal([], _, _, []).
or_unequal([Row|Rows0], Cases0, Shift, Rows) :-
    (   Cases0 = [Other-Is|Cases]
    ->  Row = Value-Clause,
        (   Other =:= Value + Shift
        ->  Not is -Is,
            Rows = [Value-[Not|Clause]|Rest],
            or_unequal(Rows0, Cases, Shift, Rest)
        ;   Other < Value + Shift
        ->  or_unequal([Row|Rows0], Cases, Shift, Rows)
        ;   or_unequal(Rows0, Cases0, Shift, Rows)
        )
    ;   Rows = []
    ).
