:- module(pyrules_totals, [implied_totals/5, remainder/6]).
:- use_module(library(apply), [convlist/3, foldl/4, maplist/3, maplist/4]).
:- use_module(library(lists), [member/2]).
:- autoload(library(solution_sequences), [limit/2]).
:- use_module(vocabulary).
:- set_prolog_flag(optimise, true).

/** <module> Sums that follow from whole groups and cages: killer sudoku's rule of 45

Distinct variables that need all their values have a known total, and so have
several such groups together. Take away the cages that lie mostly inside, and
what is left is the total of a few cells inside, less a few outside.

A *total* is Set-Sum, where bit N - 1 of the mask Set stands for variable N.
*/

%!  implied_totals(+Variables, +Constraints, +Fewest, +Most, -Equations) is det.
%
%   Equations follow from Constraints, and have from Fewest to Most variables each.

implied_totals(Variables, Constraints, Fewest, Most, Equations) :-
    maplist(arg(2), Variables, Xs),
    findall(Rest, remainder(Variables, Constraints, Fewest, Most, Rest, _), All),
    sort(All, Shortest),
    findall(Rest, limit(200, member(Rest, Shortest)), Chosen),
    compound_name_arguments(Row, variables, Xs),
    maplist(equation(Row), Chosen, Equations).

%!  remainder(+Variables, +Constraints, +Fewest, +Most, -Rest, -Source) is nondet.
%
%   Rest is rest(Count, Inside, Outside, Sum): the total of the set Inside, less that of Outside.
%   Source is source(Groups, Whole, Caged): the sets of the groups, their total, and the set of
%   the cages. It leaves attributes on the variables, so call it in findall/3.

remainder(Variables, Constraints, Fewest, Most, rest(Count, Inside, Outside, Sum),
          source(Sets, Whole, Caged)) :-
    conjunction(Constraints, All),
    conjuncts(All, Parts),
    once(( member(Part, Parts), subsumes_term(sum(_) #= _, Part) )),
    foldl(mark, Variables, 1, _),
    convlist(cage, Parts, Sums),
    apart(Sums, 0, Cages, _),
    Cages \== [],
    convlist(whole_group, Parts, Groups),
    layer(4, Groups, Layer),
    limit(600, ( between(1, 4, Size), union_of(Size, Layer, Sets, 0-0, Area-Whole) )),
    foldl(take_away(Area), Cages, 0-Whole, Caged-Sum),
    Inside is Area /\ \Caged,
    Outside is Caged /\ \Area,
    Count is popcount(Inside \/ Outside),
    between(Fewest, Most, Count).

mark(variable(_, X, Low, High, _), Bit, Next) :-
    put_attr(X, pyrules_totals, Bit-(Low..High)),
    Next is Bit << 1.

set_of(Xs, Set, Ranges) :-
    maplist(marked, Xs, Bits, Ranges),
    foldl(plus, Bits, 0, Set),
    length(Xs, Count),
    popcount(Set) =:= Count.

marked(X, Bit, Range) :- get_attr(X, pyrules_totals, Bit-Range).

cage(E #= Sum, Set-Sum) :- integer(Sum), nonvar(E), E = sum(Xs), set_of(Xs, Set, _).

whole_group(distinct(Xs), Set-Sum) :-
    set_of(Xs, Set, Ranges),
    sort(Ranges, [Low..High]),
    popcount(Set) =:= High - Low + 1,
    Sum is (Low + High) * (High - Low + 1) // 2.

% Apart are those of Totals that overlap no earlier one of Apart.
apart([], _, [], []).
apart([Set-Sum|Totals], Used, Apart, Others) :-
    (   Set /\ Used =:= 0
    ->  More is Used \/ Set,
        Apart = [Set-Sum|Rest],
        apart(Totals, More, Rest, Others)
    ;   Others = [Set-Sum|Rest],
        apart(Totals, Used, Apart, Rest)
    ).

% The rows, then the columns, then the boxes.
layer(Most, Groups, Layer) :-
    Most > 0,
    apart(Groups, 0, First, Others),
    ( Layer = First ; Fewer is Most - 1, layer(Fewer, Others, Layer) ).

union_of(0, _, [], Total, Total) :- !.
union_of(Size, [Set-Sum|Totals], Sets, Set0-Sum0, Total) :-
    (   Fewer is Size - 1,
        Set1 is Set0 \/ Set,
        Sum1 is Sum0 + Sum,
        Sets = [Set|More],
        union_of(Fewer, Totals, More, Set1-Sum1, Total)
    ;   union_of(Size, Totals, Sets, Set0-Sum0, Total)
    ).

take_away(Area, Set-Own, Caged0-Sum0, Caged-Sum) :-
    (   2 * popcount(Set /\ Area) > popcount(Set)
    ->  Caged is Caged0 \/ Set,
        Sum is Sum0 - Own
    ;   Caged-Sum = Caged0-Sum0
    ).

equation(Row, rest(_, Inside, Outside, Sum), sum(Xs) - sum(Ys) #= Sum) :-
    members(Inside, Row, Xs),
    members(Outside, Row, Ys).

members(0, _, []) :- !.
members(Set, Row, [X|Xs]) :-
    Place is lsb(Set) + 1,
    arg(Place, Row, X),
    Rest is Set /\ (Set - 1),
    members(Rest, Row, Xs).
