:- module(pyrules_gauges, [panel/4, turn/5, excess/2]).
:- use_module(library(apply), [foldl/4, foldl/6, maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, max_list/2, min_list/2, numlist/3]).
:- use_module(library(pairs), [pairs_keys_values/3, pairs_values/2]).
:- use_module('../../constraints/ground', [holds/1, value/2]).
:- use_module('../../constraints/linear', [linear_form/3]).
:- use_module('../../constraints/separable', [addends/3, bounds/3, with_ranges/2]).
:- use_module('../../constraints/vocabulary').
:- use_module('../../model/model').
:- set_prolog_flag(optimise, true).

/** <module> How far some values are from a solution, kept up to date as they change

A *panel* is panel(Values, Dials, Gauges), each with an argument for each of its items.

A *gauge* is gauge(Number, Reading, Low, High, Weight, Parts): a sum that is to lie from Low
to High. The first is the cost, which has no limits, and the others are the constraints.
A *part* adds Factor times something: is(Place, Value, Factor) adds it where a variable has that
value, and term(Gauge, Factor, Slots, Term, Worth) adds any other, where Slots are X-Place.

A variable's *dial* is dial(Low, High, ByValue, Terms), with the parts that it is in. So a change
costs as much as the parts that it alters, and backtracking undoes it.
*/

%!  panel(+Model, +Cost, +Start:list, -Panel) is semidet.
%
%   Panel has the values Start. Fails if Model has what a gauge cannot measure.

panel(Model, Cost, Start, panel(Values, Dials, Gauges)) :-
    model_helpers(Model, []),
    model_variables(Model, Variables),
    model_constraints(Model, Labelled),
    pairs_values(Labelled, Stated),
    maplist(conjuncts, Stated, Lists),
    append(Lists, Constraints),
    with_ranges(Variables, foldl(limits, Constraints, Limited, [])),
    open_end(End),
    maplist(sum_parts, [limits(Cost, -End, End)|Limited], Sums),
    Values =.. [values|Start],
    maplist(dial, Variables, List),
    Dials =.. [dials|List],
    placed(Variables, Sums, Places),
    foldl(gauge(Values, Dials), Sums, Places, All, 1, _),
    Gauges =.. [gauges|All].

open_end(0x7fffffffffffff).

limits(distinct(Es)) --> !,
    { maplist(shifted, Es, Shifted), maplist(bounds, Es, Lows, Highs),
      min_list(Lows, Least), max_list(Highs, Most), Most - Least < 1024,
      numlist(Least, Most, Values)
    },
    foldl(at_most_once(Shifted), Values).
limits(Formula) -->
    { comparison(Formula, Sign, A, B), open_end(End), within(Sign, End, Low, High) },
    !,
    [limits(A - B, Low, High)].
limits(Formula) --> { is_proposition(Formula) }, [limits(count([Formula]), 1, 1)].

within(=:=, _,   0,    0).
within(<,   End, -End, -1).
within(=<,  End, -End, 0).
within(>,   End, 1,    End).
within(>=,  End, 0,    End).

shifted(E, X-Shift) :- linear_form(E, [X-1], Shift).

at_most_once(Shifted, Value) -->
    { maplist(takes(Value), Shifted, Tests) },
    [limits(count(Tests), 0, 1)].

takes(Value, X-Shift, X #= Own) :- Own is Value - Shift.

sum_parts(limits(E, Low, High), sum(Addends, Constant, Low, High)) :- addends(E, Addends, Constant).

% The places of the variables in each addend of each sum.
placed(Variables, Sums, Places) :-
    maplist(arg(2), Variables, Xs),
    maplist(arg(1), Sums, Addends),
    maplist(maplist(term_variables), Addends, Open),
    length(Xs, Count),
    numlist(1, Count, Numbers),
    copy_term(Xs-Open, Numbers-Places).

dial(variable(_, _, Low, High, _), dial(Low, High, ByValue, [])) :-
    findall([], between(Low, High, _), Lists),
    compound_name_arguments(ByValue, by_value, Lists).

gauge(Values, Dials, sum(Addends, Constant, From, To), Places, Gauge, Number, Next) :-
    Next is Number + 1, Low is From, High is To,
    foldl(part(Values, Dials, Number), Addends, Places, List, Constant, Reading),
    compound_name_arguments(Parts, parts, List),
    Gauge = gauge(Number, Reading, Low, High, 1, Parts).

part(Values, Dials, Gauge, Stated-Term, [Place], is(Place, Value, Factor), Reading0, Reading) :-
    test(Term, Value, Base, Sign),
    arg(Place, Dials, dial(Low, _, ByValue, _)),
    Index is Value - Low + 1,
    Index > 0,
    arg(Index, ByValue, Others),
    !,
    Factor is Sign * Stated,
    setarg(Index, ByValue, [Gauge-Factor|Others]),
    ( arg(Place, Values, Value) -> Worth is Base + Sign ; Worth = Base ),
    Reading is Reading0 + Stated * Worth.
part(Values, Dials, Gauge, Factor-Term, Places, Part, Reading0, Reading) :-
    term_variables(Term, Xs),
    pairs_keys_values(Slots, Xs, Places),
    worth(Term, Slots, Values, Worth),
    Part = term(Gauge, Factor, Slots, Term, Worth),
    maplist(watch(Dials, Part), Places),
    Reading is Reading0 + Factor * Worth.

% Term is Base, plus Sign if its variable has Value.
test(Term, Value, Base, Sign) :-
    nonvar(Term),
    Term = count([Formula]),
    comparison(Formula, Operator, X, Value),
    var(X), integer(Value),
    memberchk(Operator-Base-Sign, [(=:=)-0-1, (=\=)-1-(-1)]).

watch(Dials, Part, Place) :-
    arg(Place, Dials, Dial),
    arg(4, Dial, Terms),
    setarg(4, Dial, [Part|Terms]).

worth(Term, Slots, Values, Worth) :-
    (   var(Term)
    ->  Slots = [_-Place], arg(Place, Values, Worth)
    ;   Term = count([Formula])
    ->  ( \+ ( filled(Slots, Values), holds(Formula) ) -> Worth = 0 ; Worth = 1 )
    ;   findall(N, ( filled(Slots, Values), value(Term, N) ), [Worth])
    ).

filled([], _).
filled([X-Place|Slots], Values) :- arg(Place, Values, X), filled(Slots, Values).

%!  excess(+Gauge, -Excess) is det.
%
%   How far the reading is above its limits, or if negative below them.

excess(gauge(_, Reading, Low, High, _, _), Excess) :-
    Excess is Reading - max(Low, min(High, Reading)).

%!  turn(+Panel, +Place, +Value, -Strain, -Off:list) is semidet.
%
%   Give the variable that value, unless something would divide by zero. Strain is the change
%   in the sum of each gauge's weight times its distance from its limits. Off has the numbers of
%   the gauges that were moved, and were then beyond their limits.

turn(panel(Values, Dials, Gauges), Place, Value, Strain, Off) :-
    arg(Place, Values, Old),
    setarg(Place, Values, Value),
    arg(Place, Dials, dial(Low, _, ByValue, Terms)),
    Before is Old - Low + 1,
    After is Value - Low + 1,
    arg(Before, ByValue, Lost),
    arg(After, ByValue, Gained),
    tests(Lost, -1, Gauges, 0, Strain1, Off, Off1),
    tests(Gained, 1, Gauges, Strain1, Strain2, Off1, Off2),
    terms(Terms, Values, Gauges, Strain2, Strain, Off2).

tests([], _, _, Strain, Strain, Off, Off).
tests([Gauge-Factor|Tests], Sign, Gauges, Strain0, Strain, Off0, Off) :-
    Change is Sign * Factor,
    moved(Gauges, Gauge, Change, Strain0, Strain1, Off0, Off1),
    tests(Tests, Sign, Gauges, Strain1, Strain, Off1, Off).

terms([], _, _, Strain, Strain, []).
terms([Part|Terms], Values, Gauges, Strain0, Strain, Off0) :-
    Part = term(Gauge, Factor, Slots, Term, Old),
    worth(Term, Slots, Values, New),
    (   New =:= Old
    ->  terms(Terms, Values, Gauges, Strain0, Strain, Off0)
    ;   Change is Factor * (New - Old),
        setarg(5, Part, New),
        moved(Gauges, Gauge, Change, Strain0, Strain1, Off0, Off1),
        terms(Terms, Values, Gauges, Strain1, Strain, Off1)
    ).

moved(Gauges, Number, Change, Strain0, Strain, Off0, Off) :-
    arg(Number, Gauges, Gauge),
    Gauge = gauge(_, Old, Low, High, Weight, _),
    New is Old + Change,
    Distance is max(0, max(Low - New, New - High)),
    Strain is Strain0 + Weight * (Distance - max(0, max(Low - Old, Old - High))),
    setarg(2, Gauge, New),
    ( Distance =:= 0 -> Off0 = Off ; Off0 = [Number|Off] ).
