:- module(pyrules_sketch, [sketcher/6, sketched/2, resketched/4]).
:- use_module(library(apply), [foldl/4, partition/4]).
:- use_module(library(lists), [member/2, nth1/3]).
:- autoload(library(ordsets), [ord_intersect/2]).
:- use_module('../../constraints/vocabulary', [conjuncts/2, graph_constraint/1]).
:- use_module('../../engine/chance').
:- use_module('../../engine/effort', [by_chance/3]).
:- use_module('../../engine/session').
:- use_module('../../model/model').
:- use_module('../../model/sites', [site_cells/2]).

/** <module> Drawing a solution at random, and drawing a part of it again

A solver that is left to itself takes the easy way, such as the smallest loop. So each
variable in turn wishes for a random value, and keeps it if a solution is left.
*/

%!  sketcher(+Model, +Session, +Density, +Dice, +Effort, -Sketcher) is det.
%
%   Density is the chance in a hundred that a wish is for more than the lowest value, or `none`.

sketcher(Model, Session, Density, Dice, Effort, sketcher(Model, Session, Density, Dice, Effort)).

%!  sketched(+Sketcher, -Outcome) is det.
%
%   Outcome is as for outcome/4 of a session.

sketched(Sketcher, Outcome) :-
    Sketcher = sketcher(Model, Session, Density, Dice, Effort),
    by_chance(Effort, Dice, outcome(Session, [], 50000, First)),
    (   First = solution(Start), ( Density \== none ; has_graph(Model) )
    ->  placed(Model, Free),
        wished(Sketcher, Free, [], Start, Values),
        Outcome = solution(Values)
    ;   Outcome = First
    ).

has_graph(Model) :-
    model_constraints(Model, Constraints),
    member(_-Constraint, Constraints),
    conjuncts(Constraint, Parts),
    member(Part, Parts),
    graph_constraint(Part).

placed(Model, Pairs) :-
    model_variables(Model, Variables),
    findall(Place-variable(Name, Low, High),
            nth1(Place, Variables, variable(Name, _, Low, High, _)),
            Pairs).

%!  resketched(+Sketcher, +Cells:ordset, +Values0, -Values) is det.
%
%   Values differ from Values0 only at Cells.

resketched(Sketcher, Cells, Values0, Values) :-
    arg(1, Sketcher, Model),
    placed(Model, All),
    partition(is_at(Cells), All, Free, Fixed),
    compound_name_arguments(Row, values, Values0),
    findall(is(Place, Value), ( member(Place-_, Fixed), arg(Place, Row, Value) ), Kept),
    wished(Sketcher, Free, Kept, Values0, Values).

is_at(Cells, _-variable(Name, _, _)) :-
    site_cells(Name, Own),
    sort(Own, Set),
    ord_intersect(Set, Cells).

wished(Sketcher, Free, Kept, Values0, Values) :-
    arg(4, Sketcher, Dice),
    shuffle(Dice, Free, Order),
    foldl(wish(Sketcher), Order, Kept-Values0, _-Values).

wish(sketcher(_, Session, Density, Dice, _), Place-variable(_, Low, High), Kept0-Values0, Next) :-
    drawn_value(Density, Dice, Low, High, Value),
    Kept = [is(Place, Value)|Kept0],
    (   nth1(Place, Values0, Value)
    ->  Next = Kept-Values0
    ;   outcome(Session, Kept, 100, solution(Values))
    ->  Next = Kept-Values
    ;   Next = Kept0-Values0
    ).

drawn_value(Density, Dice, Low, High, Value) :-
    (   Density == none
    ->  Least-Most = Low-High
    ;   roll(Dice, 100, Chance), Chance < Density, High > Low
    ->  Least is Low + 1, Most = High
    ;   Least-Most = Low-Low
    ),
    Sides is Most - Least + 1,
    roll(Dice, Sides, Offset),
    Value is Least + Offset.
