:- module(pyrules_walk, [walked_solutions/4, walked_best/5]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../../constraints/ground', [holds/1]).
:- use_module('../../engine/chance').
:- use_module('../../model/model').
:- use_module('../findings', [catch_up/0]).
:- use_module(gauges).
:- set_prolog_flag(optimise, true).

/** <module> Solutions of a large plan, by changing a few values at a time

A rota has countless solutions, and yet a search that must be complete gets lost among its
counts. A walk starts anywhere and mends what is broken. It proves nothing, so it only gives
the engines a start, and each of its solutions is checked on ground values.
*/

%!  walked_solutions(+Model, +Engine, +Most, -Solutions) is det.
%
%   Solutions has up to Most, which is 1 or 2. It is empty if a walk is not worth trying.

walked_solutions(Model, Engine, Most, Solutions) :-
    (   arrived(Model, Engine, 0, Walk),
        solution(Model, Walk, First)
    ->  (   Most > 1,
            once(( between(1, 1000, _), stride(Walk), solution(Model, Walk, Next), Next \== First ))
        ->  Solutions = [First, Next]
        ;   Solutions = [First]
        )
    ;   Solutions = []
    ).

%!  walked_best(+Model, +Engine, +Cost, +Floor, :Tell) is det.
%
%   Calls Tell(Values) for solutions that cost less and less, while that comes easily and
%   Floor, which may be `none`, is not reached.

:- meta_predicate walked_best(+, +, +, +, 1).

walked_best(Model, Engine, Cost, Floor, Tell) :-
    \+ \+ ignore(( arrived(Model, Engine, Cost, Walk),
                   solution(Model, Walk, Values),
                   call(Tell, Values),
                   cost(Walk, First),
                   length(Values, Count),
                   coolings(Count, goal(Model, First, Floor, Tell), Walk)
                 )).

% Smaller models are better served by the engines alone, which also prove what they find.
% So are wide ranges, in which a value drawn by chance is seldom of use.
arrived(Model, auto, Cost, walk(Panel, Dice)) :-
    model_note(Model, program(_)),
    model_variables(Model, Variables),
    length(Variables, Count),
    Count >= 50,
    forall(member(variable(_, _, Low, High, _), Variables), High - Low < 256),
    dice(walk, Dice),
    maplist(any_value(Dice), Variables, Start),
    panel(Model, Cost, Start, Panel),
    Panel = panel(_, Dials, Gauges),
    is_light(Dials, Count),
    functor(Gauges, _, Last),
    findall(Number, between(2, Last, Number), All),
    Patience is 4 * Count,
    mended(All, walk(Panel, Dice), Patience, inf, 0).

any_value(Dice, variable(_, _, Low, High, _), Value) :- between_at_random(Dice, Low, High, Value).

between_at_random(Dice, Low, High, Value) :-
    Size is High - Low + 1,
    roll(Dice, Size, Offset),
    Value is Low + Offset.

% A change to one variable must not mean working out much of the model again.
is_light(Dials, Count) :-
    Dials =.. [_|List],
    foldl(dial_work, List, 0, Work),
    Work < 400 * Count.

dial_work(dial(_, _, _, Terms), Work0, Work) :- foldl(term_work, Terms, Work0, Work).

term_work(term(_, _, Slots, _, _), Work0, Work) :- length(Slots, Size), Work is Work0 + Size.

solution(Model, walk(panel(Table, _, _), _), Values) :-
    Table =.. [_|Values],
    model_variables(Model, Variables),
    model_constraints(Model, Constraints),
    \+ \+ ( maplist(arg(2), Variables, Values), forall(member(_-C, Constraints), holds(C)) ).

cost(walk(panel(_, _, Gauges), _), Cost) :- arg(1, Gauges, Gauge), arg(2, Gauge, Cost).

gauge(walk(panel(_, _, Gauges), _), Number, Gauge) :- arg(Number, Gauges, Gauge).

is_within(Walk, Number) :- gauge(Walk, Number, Gauge), excess(Gauge, 0).

%   Mending: each gauge that is off gets the best of a few changes. If none helps, that gauge
%   gains weight. It fails once Patience changes have not brought it nearer than the Least yet.

mended(Numbers, Walk, Patience, Least, Idle) :-
    sort(Numbers, Set),
    exclude(is_within(Walk), Set, Off),
    (   Off == []
    ->  true
    ;   foldl(distance(Walk), Off, 0, Distance),
        length(Off, Count),
        ( Distance < Least -> Nearest-Spent = Distance-0 ; Nearest = Least, Spent is Idle + Count ),
        Spent < Patience,
        foldl(mend(Walk), Off, Next, Off),
        mended(Next, Walk, Patience, Nearest, Spent)
    ).

distance(Walk, Number, Sum0, Sum) :-
    gauge(Walk, Number, Gauge), excess(Gauge, Excess), Sum is Sum0 + abs(Excess).

mend(Walk, Number, Off, Tail) :-
    Walk = walk(Panel, _),
    gauge(Walk, Number, Gauge),
    (   excess(Gauge, 0)
    ->  Off = Tail
    ;   best_change(Walk, Gauge, none, 6, Strain, Place, Value), Strain =< 0
    ->  turn(Panel, Place, Value, _, Moved),
        append(Moved, Rest, Off),
        ( Strain < 0 -> mend(Walk, Number, Rest, Tail) ; heavier(Gauge), Rest = Tail )
    ;   heavier(Gauge),
        Off = Tail
    ).

heavier(Gauge) :- arg(5, Gauge, Weight), Heavier is Weight + 1, setarg(5, Gauge, Heavier).

% The best of some changes that may bring Gauge back: by strain, and then by cost.
best_change(Walk, Gauge, Last, Tries, Strain, Place, Value) :-
    Walk = walk(Panel, _),
    excess(Gauge, Excess),
    findall(change(S, Cost, P, V),
            ( between(1, Tries, _),
              proposal(Walk, Gauge, Excess, Last, P, V),
              turn(Panel, P, V, S, _),
              cost(Walk, Cost)
            ),
            Changes),
    sort(2, @=<, Changes, ByCost),
    sort(1, @=<, ByCost, [change(Strain, _, Place, Value)|_]).

% Last is `none`, or the change before this one as last(Place, Old, New). To take up the
% value that it gave away makes a swap, which leaves most counts as they were.
proposal(Walk, Gauge, Excess, Last, Place, Value) :-
    Walk = walk(_, Dice),
    arg(6, Gauge, Parts),
    compound_name_arity(Parts, _, Count),
    roll(Dice, Count, Start),
    proposal(Count, Start, Parts, Walk, Excess, Last, Place, Value).

proposal(Left, Index, Parts, Walk, Excess, Last, Place, Value) :-
    Left > 0,
    Next is Index + 1,
    (   arg(Next, Parts, Part)
    ->  (   part_change(Part, Walk, Excess, Last, Place, Value), Last \= last(Place, _, _)
        ->  true
        ;   Fewer is Left - 1,
            proposal(Fewer, Next, Parts, Walk, Excess, Last, Place, Value)
        )
    ;   proposal(Left, 0, Parts, Walk, Excess, Last, Place, Value)
    ).

part_change(is(Place, Counted, Factor), Walk, Excess, Last, Place, Value) :-
    Walk = walk(panel(Values, _, _), _),
    arg(Place, Values, Own),
    (   Factor * Excess < 0
    ->  Own =\= Counted,
        ( Last = last(_, Counted, New) -> ( Own =:= New -> true ; is_lucky(Walk, 8) ) ; true ),
        Value = Counted
    ;   Own =:= Counted,
        other_value(Walk, Place, Last, Value)
    ).
part_change(term(_, Factor, Slots, Term, Worth), Walk, Excess, Last, Place, Value) :-
    \+ ( nonvar(Term), Term = count(_), (2 * Worth - 1) * Factor * Excess < 0 ),
    Walk = walk(panel(Values, _, _), Dice),
    pick(Dice, Slots, _-Place),
    (   Last == none, pick(Dice, Slots, _-Other), arg(Other, Values, Value),
        can_take(Walk, Place, Value)
    ->  true
    ;   other_value(Walk, Place, Last, Value)
    ).

is_lucky(walk(_, Dice), Odds) :- roll(Dice, Odds, 0).

can_take(walk(panel(Values, Dials, _), _), Place, Value) :-
    \+ arg(Place, Values, Value),
    arg(Place, Dials, dial(Low, High, _, _)),
    Low =< Value, Value =< High.

other_value(Walk, Place, last(_, Old, _), Old) :- can_take(Walk, Place, Old), !.
other_value(walk(panel(Values, Dials, _), Dice), Place, _, Value) :-
    arg(Place, Dials, dial(Low, High, _, _)),
    Low < High,
    Top is High - 1,
    between_at_random(Dice, Low, Top, Drawn),
    arg(Place, Values, Own),
    ( Drawn < Own -> Value = Drawn ; Value is Drawn + 1 ).

%   A stride goes from one solution to another: one change, and a few that mend what it broke.

stride(Walk) :-
    Walk = walk(panel(Values, _, _), Dice),
    gauge(Walk, 1, Cost),
    (   \+ is_lucky(Walk, 4), proposal(Walk, Cost, 1, none, Place, Value)
    ->  true
    ;   functor(Values, _, Count),
        between_at_random(Dice, 1, Count, Place),
        other_value(Walk, Place, none, Value)
    ),
    stride(4, Walk, Place, Value, []).

stride(Left, Walk, Place, Value, Before) :-
    Walk = walk(Panel, _),
    Panel = panel(Values, _, _),
    arg(Place, Values, Old),
    turn(Panel, Place, Value, _, Moved),
    append(Moved, Before, All),
    exclude(is_within(Walk), All, Off),
    (   Off = [Number|_]
    ->  length(Off, Count), Count =< 2 * Left,
        gauge(Walk, Number, Gauge),
        best_change(Walk, Gauge, last(Place, Old, Value), 3, Strain, Next, New),
        Strain =< 0,
        Fewer is Left - 1,
        stride(Fewer, Walk, Next, New, Off)
    ;   true
    ).

%   Cooling: a stride that costs more is taken by chance, and ever more rarely. Each cooling is
%   twice as long as the last, and they end when two in a row have gained next to nothing.

coolings(Strides, Goal, Walk) :-
    gauge(Walk, 1, gauge(_, _, _, _, _, Parts)),
    compound_name_arguments(Parts, _, List),
    foldl(add_factor, List, 0, Total),
    length(List, Count),
    Count > 0,
    Heat is 0.4 * Total / Count,
    Walk = walk(panel(_, _, Gauges), _),
    Gauges =.. [_|All],
    maplist(lighten, All),
    cost(Walk, Best),
    coolings(Strides, Heat, Best, 2, Goal, Walk).

add_factor(is(_, _, Factor), Sum0, Sum) :- Sum is Sum0 + abs(Factor).
add_factor(term(_, Factor, _, _, _), Sum0, Sum) :- Sum is Sum0 + abs(Factor).

lighten(Gauge) :- setarg(5, Gauge, 1).

coolings(Strides, Heat, Best, Lives, Goal, Walk) :-
    Goal = goal(Model, First, Floor, Tell),
    Lives > 0,
    Best \== Floor,
    Step is Heat / Strides,
    cool(Strides, Step, Floor, Walk),
    cost(Walk, Cost),
    ( Cost < Best -> solution(Model, Walk, Values), call(Tell, Values) ; true ),
    ( 100 * (Best - Cost) > First - Cost, Cost < Best -> Left = 2 ; Left is Lives - 1 ),
    Longer is 2 * Strides,
    Least is min(Best, Cost),
    coolings(Longer, Heat, Least, Left, Goal, Walk).

cool(Left, Step, Floor, Walk) :-
    cost(Walk, Before),
    (   ( Left =:= 0 ; Before == Floor )
    ->  true
    ;   Walk = walk(_, Dice),
        roll(Dice, 1000000, Luck),
        Most is Before - Left * Step * log((Luck + 1) / 1000000),
        ( stride(Walk), cost(Walk, Cost), Cost =< Most -> true ; true ),
        ( Left /\ 1023 =:= 0 -> catch_up ; true ),
        Fewer is Left - 1,
        cool(Fewer, Step, Floor, Walk)
    ).
