:- module(pyrules_sat_sums, [compared//4, same//3, counted//4, summed//3]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3]).
:- use_module(library(lists), [append/3, last/2, reverse/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module(binary, [as_binary//2, binary_operation//3, binary_test//3]).
:- use_module(capped, [excesses_compared//4, top_case/3]).
:- use_module(clauses).
:- use_module(integers).
:- set_prolog_flag(optimise, true).

/** <module> Sums and counts as clauses

A *term* is Integer-Weight. Narrow sums are added on *ladders*, where clauses
reason about bounds. A ladder has a rung(Value, Below, Above) for each value,
ascending, with literals that say the sum is below it and above it. Wide sums
are added in binary.
*/

%!  compared(+Terms, +Operator, +Total, +Unless)// is det.
%
%   The sum of Terms is `=:=`, `=\=`, `=<` or `>=` to Total.

compared(Terms, Operator, Total, Unless) -->
    (   { Terms = [cases(_, As)-J, cases(_, Bs)-K], ( Operator == (=:=) ; Operator == (=\=) ) }
    ->  { Minus is -K, scaled_cases(As, J, 0, Left), scaled_cases(Bs, Minus, Total, Right) },
        matched(Left, Right, Operator, Unless)
    ;   { ( Operator == (=:=) ; Operator == (=\=) ), Total =:= 0, are_alike(Terms, A, B) }
    ->  capped_matched(A, B, Operator, Unless)
    ;   { Terms = [cases(_, _)-_, cases(_, _)-_] ; is_narrow(Terms) }
    ->  on_ladders(Terms, Operator, Total, Unless)
    ;   { Minus is -Total },
        in_binary(Terms, Minus, Difference),
        binary_compared(Operator, Difference, Literal),
        [[Unless, Literal]]
    ).

scaled_cases(Cases, Weight, Shift, Scaled) :-
    maplist(scaled_case(Weight, Shift), Cases, Unordered),
    keysort(Unordered, Scaled).

scaled_case(Weight, Shift, Value-Literal, Scaled-Literal) :- Scaled is Weight * Value + Shift.

matched([], Bs, Operator, Unless) --> !, unmatched(Operator, Bs, Unless).
matched(As, [], Operator, Unless) --> !, unmatched(Operator, As, Unless).
matched([V-A|As], [W-B|Bs], Operator, Unless) -->
    (   { V < W }
    ->  unmatched(Operator, [V-A], Unless),
        matched(As, [W-B|Bs], Operator, Unless)
    ;   { V > W }
    ->  unmatched(Operator, [W-B], Unless),
        matched([V-A|As], Bs, Operator, Unless)
    ;   { NotA is -A, NotB is -B },
        (   { Operator == (=:=) }
        ->  [[Unless, NotA, B], [Unless, A, NotB]]
        ;   [[Unless, NotA, NotB]]
        ),
        matched(As, Bs, Operator, Unless)
    ).

unmatched(=:=, Cases, Unless) --> { pairs_values(Cases, Literals) }, none_of(Literals, Unless).
unmatched(=\=, _, _) --> [].

are_alike([A-J, B-K], A, B) :-
    J + K =:= 0,
    A = capped(FrontA, binary(_, Most, _)),
    B = capped(FrontB, binary(_, Most, _)),
    top_case(FrontA, Top, _),
    top_case(FrontB, Top, _).

capped_matched(capped(cases(_, As), A), capped(cases(_, Bs), B), Operator, Unless) -->
    { once(append(Small, [_-TopA], As)), last(Bs, _-TopB), negated([TopA, TopB], Below) },
    ( { Operator == (=:=) } -> matched(As, Bs, =:=, Unless) ; matched(Small, Bs, =\=, Unless) ),
    { append(Below, [Unless], Excuses) },
    excesses_compared(Operator, A, B, Excuses).

%!  same(+Integer, +Other, +Unless)// is det.

same(A, B, Unless) -->
    (   { cases(A, As), cases(B, Bs) }
    ->  matched(As, Bs, =:=, Unless)
    ;   compared([A-1, B-(-1)], =:=, 0, Unless)
    ).

%!  counted(+Literals, +Operator, +Total, +Unless)// is det.
%
%   As compared//4, for the number of Literals that are true. None is a constant.

counted(Literals, Operator, Total, Unless) -->
    { length(Literals, Count) },
    (   { Operator \== (=\=), ( Unless == -1 ; Count =< 5 ; Count > 40 ) }
    ->  each_once(Literals, Count, Own),
        ( { Operator == (>=) } -> [] ; at_most(Total, Own, Unless) ),
        ( { Operator == (=<) } -> [] ; at_least(Total, Own, Unless) )
    ;   { Operator == (=\=), Total =:= 1, Count =< 12 }
    ->  none_alone(Literals, [], Unless)
    ;   { maplist(truth_term, Literals, Terms) },
        on_ladders(Terms, Operator, Total, Unless)
    ).

% The solver cannot count a literal twice, so a repeat is given an equal of its own.
each_once(Literals, Count, Own) -->
    (   { sort(Literals, Set), length(Set, Count) }
    ->  { Own = Literals }
    ;   { msort(Literals, Sorted) },
        unrepeated(Sorted, 0, Own)
    ).

unrepeated([], _, []) --> [].
unrepeated([Literal|Literals], Last, [Own|Rest]) -->
    (   { Literal == Last }
    ->  { fresh(Own), negated([Literal, Own], [Not, NotOwn]) },
        [[Not, Own], [Literal, NotOwn]]
    ;   { Own = Literal }
    ),
    unrepeated(Literals, Literal, Rest).

none_alone([], _, _) --> [].
none_alone([Literal|Later], Earlier, Unless) -->
    { Not is -Literal, append(Earlier, Later, Others) },
    [[Unless, Not|Others]],
    none_alone(Later, [Literal|Earlier], Unless).

truth_term(Literal, cases(truth(Literal), [0-Not, 1-Literal])-1) :- Not is -Literal.

is_narrow(Terms) :-
    foldl(spread, Terms, spread(1, 0, 0), spread(Ways, Span, Step)),
    min(Ways, Span // max(1, Step)) =< 300.

spread(Integer-Weight, spread(Ways0, Span0, Step0), spread(Ways, Span, Step)) :-
    Integer = cases(_, Cases),
    length(Cases, Size),
    integer_range(Integer, Low, High),
    Ways is min(1000, Ways0 * Size),
    Span is Span0 + abs(Weight) * (High - Low),
    Step is gcd(Step0, Weight).

on_ladders(Terms, Operator, Total, Unless) -->
    { halves(Terms, Front, Back) },
    ladder(Front, A),
    ladder(Back, B),
    bounded(Operator, A, B, Total, Unless).

halves(Terms, Front, Back) :-
    length(Terms, Count),
    Half is Count // 2,
    length(Front, Half),
    append(Front, Back, Terms).

bounded(=<, A, B, Total, Unless) -->
    { reverse(B, Falling) },
    no_more(A, Falling, Total, Unless).
bounded(>=, A0, B0, Total, Unless) -->
    { scaled(A0, -1, A), scaled(B0, -1, B), Minus is -Total },
    bounded(=<, A, B, Minus, Unless).
bounded(=:=, A, B, Total, Unless) -->
    bounded(=<, A, B, Total, Unless),
    bounded(>=, A, B, Total, Unless).
bounded(=\=, A, B, Total, Unless) -->
    { fresh(NotLess), fresh(NotMore), negated([NotLess, NotMore], Either),
      Under is Total - 1, Over is Total + 1
    },
    [[Unless|Either]],
    bounded(=<, A, B, Under, NotLess),
    bounded(>=, A, B, Over, NotMore).

% As the first ladder climbs, the second must come down.
no_more([], _, _, _) --> [].
no_more([rung(V, Below, _)|As], Bs0, Total, Unless) -->
    (   { Room is Total - V, fitting(Bs0, Room, Bs), Bs = [rung(_, _, Above)|_] }
    ->  ( { Above == -1 } -> [] ; { Not is -Above }, [[Unless, Below, Not]] ),
        no_more(As, Bs, Total, Unless)
    ;   [[Unless, Below]]
    ).

fitting([Rung|Rungs], Room, Fitting) :-
    (   arg(1, Rung, Value), Value =< Room
    ->  Fitting = [Rung|Rungs]
    ;   fitting(Rungs, Room, Fitting)
    ).

ladder([], [rung(0, -1, -1)]) --> !.
ladder([cases(Id, Cases)-Weight], Ladder) --> !,
    (   { Cases = [Low-Lower, High-Higher] }
    ->  { Own = [rung(Low, -1, Higher), rung(High, Lower, -1)] }
    ;   remembered(ladder(Id), Own, case_rungs(Cases, -1, Own))
    ),
    { scaled(Own, Weight, Ladder) }.
ladder(Terms, Ladder) -->
    { maplist(term_key, Terms, Key) },
    remembered(sum(Key), Ladder, sum_ladder(Terms, Ladder)).

term_key(cases(Id, _)-Weight, Id-Weight).

case_rungs([], _, []) --> [].
case_rungs([Value-Is|Cases], Below, [rung(Value, Below, Above)|Rungs]) -->
    next_rung(Cases, Below, Above, NotAbove),
    { Not is -Is, NotBelow is -Below },
    [[Not, NotBelow], [Not, NotAbove], [Below, Above, Is]],
    case_rungs(Cases, NotAbove, Rungs).

next_rung([], _, -1, 1) --> !.
next_rung(_, Below, Above, NotAbove) -->
    { fresh(Above), NotAbove is -Above, NotBelow is -Below },
    [[NotBelow, NotAbove]].

scaled(Ladder, 1, Ladder) :- !.
scaled(Ladder0, Weight, Ladder) :-
    maplist(scaled_rung(Weight), Ladder0, Rungs),
    ( Weight > 0 -> Ladder = Rungs ; reverse(Rungs, Ladder) ).

scaled_rung(Weight, rung(Value, Below, Above), Rung) :-
    Scaled is Weight * Value,
    ( Weight > 0 -> Rung = rung(Scaled, Below, Above) ; Rung = rung(Scaled, Above, Below) ).

sum_ladder(Terms, Ladder) -->
    { halves(Terms, Front, Back) },
    ladder(Front, A),
    ladder(Back, B),
    { foldl(ways_with(B), A, Ways, []),
      keysort(Ways, Sorted),
      group_pairs_by_key(Sorted, ByTotal)
    },
    sum_rungs(ByTotal, -1, Ladder).

ways_with([], _) --> [].
ways_with([rung(W, BelowB, AboveB)|Bs], A) -->
    { A = rung(V, BelowA, AboveA), Total is V + W },
    [Total-way(BelowA, BelowB, AboveA, AboveB)],
    ways_with(Bs, A).

sum_rungs([], _, []) --> [].
sum_rungs([Total-Ways|More], Below, [rung(Total, Below, Above)|Rungs]) -->
    next_rung(More, Below, Above, NotAbove),
    { NotBelow is -Below },
    reached(Ways, NotBelow, NotAbove),
    sum_rungs(More, NotAbove, Rungs).

reached([], _, _) --> [].
reached([way(BelowA, BelowB, AboveA, AboveB)|Ways], NotBelow, NotAbove) -->
    [[BelowA, BelowB, NotBelow], [AboveA, AboveB, NotAbove]],
    reached(Ways, NotBelow, NotAbove).

in_binary([], Constant, Sum) --> as_binary(Constant, Sum).
in_binary([Integer-Weight|Terms], Constant, Sum) -->
    in_binary(Terms, Constant, Rest),
    { Size is abs(Weight), ( Weight > 0 -> Sign = (+) ; Sign = (-) ) },
    binary_operation(*, [Size, Integer], Product),
    binary_operation(Sign, [Rest, Product], Sum).

binary_compared(=:=, Binary, Literal) --> binary_test(=:=, Binary, Literal).
binary_compared(=\=, Binary, Literal) --> binary_test(=:=, Binary, Zero), { Literal is -Zero }.
binary_compared(>=, Binary, Literal) --> binary_test(<, Binary, Less), { Literal is -Less }.
binary_compared(=<, Binary, Literal) -->
    binary_operation(-, [Binary, 1], Lower),
    binary_test(<, Lower, Literal).

%!  summed(+Terms, +Constant, -Integer)// is det.
%
%   Integer is Constant plus the sum of Terms.

summed(Terms, Constant, Integer) -->
    (   { Constant =:= 0, Terms = [Integer-1] }
    ->  []
    ;   { Terms = [cases(_, Own)-Weight] }
    ->  { scaled_cases(Own, Weight, Constant, Cases), from_cases(Cases, Integer) }
    ;   { is_narrow(Terms) }
    ->  ladder(Terms, Ladder),
        foldl(rung_case(Constant), Ladder, Cases),
        { from_cases(Cases, Integer) }
    ;   in_binary(Terms, Constant, Integer)
    ).

rung_case(Constant, rung(Sum, Below, Above), Value-Is) -->
    any_of([Below, Above], Other),
    { Value is Sum + Constant, Is is -Other }.
