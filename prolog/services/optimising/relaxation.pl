:- module(pyrules_relaxation, [relaxation/4, relaxed_floor/2, regrets//3, regret_bound/3]).
:- use_module(library(apply), [foldl/4, foldl/5, include/3, maplist/2, maplist/3, maplist/4,
                               partition/4]).
:- use_module(library(lists), [append/3, max_list/2, member/2, min_list/2, nth1/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module('../../constraints/separable').
:- use_module('../../constraints/vocabulary').
:- use_module('../../model/model').
:- use_module('../../model/statements', [helper//2]).
:- set_prolog_flag(optimise, true).

/** <module> A bound on the cost, from putting a price on what is scarce

This is Lagrangian relaxation. A *row* says that some picks use at most so much, where a
*pick* is a variable's taking a value. With a price on each row, every variable can take
its cheapest pick alone, and the total is a floor under the cost. What another pick costs
more is its *regret*, and the regrets of a good solution must fit in the gap above the floor.
That holds for any prices, so rounding them can weaken the bound but never break it.
*/

% Prices are whole numbers of this fraction of the cost's unit.
fineness(256).

%!  relaxation(+Model, +Cost, +Best, -Relaxation) is semidet.
%
%   Best is the cost of some solution. Fails unless each variable adds to Cost on its own,
%   and all amounts are modest.

relaxation(Model, Cost, Best, relaxation(Base, Regrets)) :-
    is_modest(Best),
    model_unknowns(Model, Unknowns),
    model_constraints(Model, Labelled),
    pairs_values(Labelled, Constraints),
    conjunction(Constraints, Whole),
    conjuncts(Whole, Parts),
    addends(Cost, Addends, Constant),
    with_ranges(Unknowns, priced(Unknowns, Addends, Parts, Menus, Limits)),
    foldl(add_uses, Menus, 0, Size),
    Rounds is min(300, 400000 // max(1, Size)),
    Rounds >= 20,
    Limits \== [],
    findall(0, member(_, Limits), Free),
    Target is Best - Constant,
    ascend(Rounds, problem(Menus, Limits, Target), 1.0, 0, Free, none, Prices),
    fineness(Fineness),
    maplist(rounded(Fineness), Prices, Rounded),
    Table =.. [prices|Rounded],
    foldl(regret_row(Fineness, Table), Menus, Regrets, 0, Cheapest),
    foldl(add_product, Rounded, Limits, 0, Credit),
    Base is Cheapest - Credit + Fineness * Constant.

% A menu is X-Picks, and each pick(Value, Cost, Uses) has Row-Amount pairs.
priced(Unknowns, Addends, Parts, Menus, Limits) :-
    by_variable(Addends, Costs, []),
    partition(is_unary, Parts, Unary, Others),
    foldl(rows, Others, Rows, []),
    foldl(row_entries, Rows, Limits, 1-Entries0, _-Entries1),
    foldl(entry(cost), Costs, Entries1, Entries2),
    foldl(test_entry, Unary, Entries2, []),
    keysort(Entries0, Sorted),
    group_pairs_by_key(Sorted, ByPlace),
    foldl(add_cases, ByPlace, 0, Cases),
    Cases =< 200000,
    Table =.. [unknowns|Unknowns],
    maplist(menu_of(Table), ByPlace, Menus).

is_unary(Part) :- term_variables(Part, [_]), is_proposition(Part).

rows(distinct(Xs)) --> { maplist(var, Xs), maplist(bounds, Xs, Lows, Highs) }, !,
    { min_list(Lows, Low), max_list(Highs, High), length(Xs, Count) },
    ( { (High - Low) * Count < 20000 } -> each_once(Low, High, Xs) ; [] ).
rows(Formula) --> { comparison(Formula, Operator, A, B) }, !,
    ( { memberchk(Operator-Less, [(=:=)-0, (=<)-0, (<)-1]) } -> row(A - B + Less) ; [] ),
    ( { memberchk(Operator-More, [(=:=)-0, (>=)-0, (>)-1]) } -> row(B - A + More) ; [] ).
rows(_) --> [].

each_once(Value, High, Xs) -->
    (   { Value > High }
    ->  []
    ;   { maplist(has(Value), Xs, Tests), Next is Value + 1 },
        row(count(Tests) - 1),
        each_once(Next, High, Xs)
    ).

has(Value, X, X #= Value).

% The expression is at most 0.
row(Expression) -->
    (   { addends(Expression, Addends, Constant), by_variable(Addends, Own, []),
          forall(member(X-_, Own), ( bounds(X, Low, High), High - Low < 500 ))
        }
    ->  { Limit is -Constant },
        [Own-Limit]
    ;   []
    ).

row_entries(Own-Limit, Limit, Row-Entries, Next-Tail) :-
    foldl(entry(Row), Own, Entries, Tail),
    Next is Row + 1.

entry(Role, X-E) --> { place_of(X, Place) }, [Place-entry(Role, X, E)].

test_entry(Formula) --> { term_variables(Formula, [X]) }, entry(test, X-count([Formula])).

add_cases(_-Entries, Cases0, Cases) :-
    Entries = [entry(_, X, _)|_],
    bounds(X, Low, High),
    length(Entries, Count),
    Cases is Cases0 + Count * (High - Low + 1).

menu_of(Table, Place-Entries, X-Picks) :-
    arg(Place, Table, variable(_, X, Low, High, _)),
    findall(pick(Value, Cost, Uses),
            ( between(Low, High, Value),
              foldl(use(Value), Entries, Amounts, []),
              \+ memberchk(test-0, Amounts),
              ( memberchk(cost-Cost, Amounts) -> true ; Cost = 0 ),
              include(is_use, Amounts, Uses)
            ),
            Picks),
    Picks \== [],
    forall(( member(pick(_, Cost, Uses), Picks), member(_-Amount, [cost-Cost|Uses]) ),
           is_modest(Amount)).

use(Value, entry(Role, X, E)) --> { value_at(X, E, Value, Amount) }, [Role-Amount].

% The ascent reckons in floating point.
is_modest(Amount) :- abs(Amount) < 1 << 50.

is_use(Row-Amount) :- integer(Row), Amount =\= 0.

add_uses(_-Picks, Size0, Size) :- foldl(add_pick, Picks, Size0, Size).

add_pick(pick(_, _, Uses), Size0, Size) :- length(Uses, Count), Size is Size0 + Count + 1.

% Subgradient ascent with Polyak's step, which is halved when it stops paying.
ascend(Rounds, Problem, Pace0, Stale0, Prices0, Highest0, Prices) :-
    Problem = problem(Menus, Limits, Target),
    Table =.. [prices|Prices0],
    maplist(negative, Limits, Shortfalls),
    Excess =.. [excess|Shortfalls],
    foldl(take_cheapest(Table, Excess), Menus, 0, Cheapest),
    foldl(add_product, Prices0, Limits, 0, Credit),
    Floor is Cheapest - Credit,
    (   ( Highest0 == none ; Highest0 = Record-_, Floor > Record )
    ->  Highest-Pace-Stale = (Floor-Prices0)-Pace0-0
    ;   Stale0 < 6
    ->  Highest-Pace = Highest0-Pace0, Stale is Stale0 + 1
    ;   Highest-Stale = Highest0-0, Pace is Pace0 / 2
    ),
    Excess =.. [_|Slopes0],
    maplist(projected, Prices0, Slopes0, Slopes),
    foldl(add_product, Slopes, Slopes, 0, Norm),
    (   ( Rounds =< 1 ; Norm =:= 0 ; Floor >= Target ; Pace < 0.0001 )
    ->  Highest = _-Prices
    ;   Step is Pace * (Target - Floor) / Norm,
        maplist(moved(Step), Prices0, Slopes, Prices1),
        Fewer is Rounds - 1,
        ascend(Fewer, Problem, Pace, Stale, Prices1, Highest, Prices)
    ).

negative(N, Minus) :- Minus is -N.

projected(Price, Slope0, Slope) :- ( Price =:= 0 -> Slope is max(0, Slope0) ; Slope = Slope0 ).

moved(Step, Price0, Slope, Price) :- Price is max(0, Price0 + Step * Slope).

rounded(Fineness, Price, Whole) :- Whole is round(Price * Fineness).

add_product(A, B, Sum0, Sum) :- Sum is Sum0 + A * B.

take_cheapest(Table, Excess, _-[First|Picks], Total0, Total) :-
    price(1, Table, First, Price0),
    cheapest(Picks, Table, Price0, First, Price, pick(_, _, Uses)),
    maplist(add_excess(Excess), Uses),
    Total is Total0 + Price.

cheapest([], _, Price, Pick, Price, Pick).
cheapest([Next|Picks], Table, Price0, Pick0, Price, Pick) :-
    price(1, Table, Next, Own),
    (   Own < Price0
    ->  cheapest(Picks, Table, Own, Next, Price, Pick)
    ;   cheapest(Picks, Table, Price0, Pick0, Price, Pick)
    ).

price(Scale, Table, pick(_, Cost, Uses), Price) :-
    Start is Scale * Cost,
    charged(Uses, Table, Start, Price).

charged([], _, Price, Price).
charged([Row-Amount|Uses], Table, Price0, Price) :-
    arg(Row, Table, Each),
    Price1 is Price0 + Each * Amount,
    charged(Uses, Table, Price1, Price).

add_excess(Excess, Row-Amount) :-
    arg(Row, Excess, Before),
    After is Before + Amount,
    setarg(Row, Excess, After).

regret_row(Fineness, Table, X-Picks, X-Regrets, Total0, Total) :-
    maplist(price(Fineness, Table), Picks, Prices),
    min_list(Prices, Least),
    findall(Value-Regret,
            ( nth1(N, Picks, pick(Value, _, _)), nth1(N, Prices, Price), Regret is Price - Least ),
            Regrets),
    Total is Total0 + Least.

%!  relaxed_floor(+Relaxation, -Floor) is det.

relaxed_floor(relaxation(Base, _), Floor) :- fineness(Fineness), Floor is -(-Base div Fineness).

%!  regrets(+Relaxation, +Best, -Measure)// is det.
%
%   Lists what holds in each solution that costs at most Best. Measure is for regret_bound/3.

regrets(relaxation(Base, Regrets), Best, measure(Base, Unit, Terms)) -->
    { fineness(Fineness), Gap is Fineness * Best - Base, Unit is Gap // 40 + 1 },
    foldl(regret(Gap, Unit), Regrets, Lists),
    { foldl(append, Lists, [], Terms) }.

regret(Gap, Unit, X-Regrets, Terms) -->
    { findall([Value, Units], ( member(Value-Regret, Regrets), Regret =< Gap,
                                Units is Regret // Unit ), Rows),
      findall([Value], member([Value, _], Rows), Values),
      findall(Units, member([_, Units], Rows), All),
      max_list(All, Most)
    },
    [implied(table([X], Values))],
    (   { Most =:= 0 }
    ->  { Terms = [] }
    ;   { Rows = [[Low, First], [High, Second]], High =:= Low + 1 }
    ->  { Slope is Second - First, Start is First - Slope * Low, Terms = [Start + Slope * X] }
    ;   helper(H, 0..Most),
        [implied(table([X, H], Rows))],
        { Terms = [H] }
    ).

%!  regret_bound(+Measure, +Cost, -Constraint) is det.
%
%   Constraint holds in each solution that costs at most Cost.

regret_bound(measure(Base, Unit, Terms), Cost, sum(Terms) #=< Units) :-
    fineness(Fineness),
    Units is (Fineness * Cost - Base) div Unit.
