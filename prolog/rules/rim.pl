:- module(pyrules_variant_rim, []).
:- use_module(library(apply), [foldl/4, foldl/5, foldl/6, maplist/3, maplist/4]).
:- use_module(library(lists), [last/2, member/2, numlist/3, reverse/2, same_length/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module(library(pyrules)).

/** <module> Numbers outside the board, which tell of the line that they look along

A sum is stated twice. On any line it adds up cells. Where the line has each number once,
it is the sum of a set of numbers: that is how a person thinks of it, and far quicker.
*/

:- function(sandwich(line),
            [ called("sandwich sum"), drawing(plain_number),
              rules("Sandwich: a plain number outside the grid is the sum of what lies between \c
                     the lowest and the highest number of its line.")
            ]).

sandwich(Puzzle, Xs, Total) --> { has_each_once(Puzzle, Xs) }, !,
    { length(Xs, N), numbered(Xs, Places) },
    place_of(1, Xs, Low),
    place_of(N, Xs, High),
    helper(Count, 0..(N - 2)),
    implied(Count #= abs(High - Low) - 1),
    { maplist(flanked(Low, High), Places, Tests) },
    chosen_sum(Xs, Tests, Count, Total, [Lowest|Chosen]),
    { last(Chosen, Highest) },
    implied(Lowest #= 0 #/\ Highest #= 0).
sandwich(Puzzle, Xs, sum(Fillings)) -->
    { fact(Puzzle, range(Low, High)) },
    sides(Low, Xs, Lows),
    sides(High, Xs, Highs),
    { maplist(is_filling, Lows, Highs, Tests) },
    foldl(counted_if(Low..High), Tests, Xs, Fillings).

place_of(Value, Xs, Place) -->
    { length(Xs, N), numbered(Xs, Places) },
    helper(Place, 1..N),
    foldl(holds_at(Value, Place), Xs, Places).

holds_at(Value, Place, X, Nth) --> implied(Place #= Nth #<==> X #= Value).

flanked(A, B, Nth, A #< Nth #/\ Nth #< B #\/ B #< Nth #/\ Nth #< A).

% Sides has Before-After for each of Xs. Each is 1 if Value stands on that side of it.
sides(Value, Xs, Sides) -->
    passed(Xs, Value, 0, Before),
    { reverse(Xs, Backwards) },
    passed(Backwards, Value, 0, Reversed),
    { reverse(Reversed, After), pairs_keys_values(Sides, Before, After) }.

passed([_], _, Passed, [Passed]) --> !.
passed([X|Xs], Value, Passed, [Passed|Later]) -->
    flag(Next),
    implied(Next #= 1 #<==> Passed #= 1 #\/ X #= Value),
    passed(Xs, Value, Next, Later).

is_filling(LowBefore-LowAfter, HighBefore-HighAfter,
           LowBefore #= 1 #/\ HighAfter #= 1 #\/ HighBefore #= 1 #/\ LowAfter #= 1).

plain_number(Puzzle, Cells, N) --> { outside(Puzzle, Cells, Spot) }, [text(Spot, N, [size(0.5)])].

:- function(xsum(line),
            [ called("X-sum"), drawing(circled_number),
              rules("X-sum: a circled number outside the grid is the sum of the nearest X cells, \c
                     where X is the nearest number.")
            ]).

xsum(Puzzle, [First|Xs], Total) -->
    { numbered([First|Xs], Places), maplist(reaches(First), Places, Tests) },
    (   { has_each_once(Puzzle, [First|Xs]) }
    ->  chosen_sum([First|Xs], Tests, First, Total, _)
    ;   { fact(Puzzle, range(Low, High)), Total = sum(Terms) },
        foldl(counted_if(Low..High), Tests, [First|Xs], Terms)
    ).

reaches(First, Nth, First #>= Nth).

circled_number(Puzzle, Cells, N) -->
    { outside(Puzzle, Cells, Spot) },
    [circle(Spot, [size(0.76), colour(faint)]), text(Spot, N, [size(0.42)])].

:- function(visible(line),
            [ called("skyscraper clue"), drawing(boxed_number),
              rules("Skyscrapers: a boxed number outside the grid counts the numbers in its line \c
                     that are higher than all nearer ones.")
            ]).

visible(Puzzle, [First|Xs], 1 + Later) -->
    { fact(Puzzle, range(Low, High)) },
    rising(Xs, First, Low..High, Later, Highest),
    ( { has_each_once(Puzzle, [First|Xs]) } -> implied(Highest #= High) ; [] ).

% Count of Xs are seen behind a number that is Before high. Highest is the highest of all.
rising([], Highest, _, 0, Highest) --> [].
rising([X|Xs], Before, Low..High, Count, Highest) -->
    { length([X|Xs], Most) },
    helper(Count, 0..Most),
    helper(Next, Low..High),
    flag(Seen),
    % Clauses learn more from comparisons than from max/2.
    as_one([ Seen #= 1 #<==> X #> Before, Next #>= X, Next #>= Before,
             Seen #= 1 #==> Next #= X, Seen #= 0 #==> Next #= Before
           ]),
    rising(Xs, Next, Low..High, Later, Highest),
    implied(Count #= Seen + Later),
    implied(Before + Count #=< High).

boxed_number(Puzzle, Cells, N) -->
    { outside(Puzzle, Cells, Spot, Row, Column),
      findall(at(R, C),
              ( member(Down-Across, [0-0, 0-1, 1-1, 1-0, 0-0]),
                R is Row + 0.7 * (Down - 0.5),
                C is Column + 0.7 * (Across - 0.5)
              ),
              Corners)
    },
    [text(Spot, N, [size(0.42)]), path(Corners, [size(0.04), colour(faint)])].

counted_if(Low..High, Test, X, Term) -->
    helper(Term, min(Low, 0)..max(High, 0)),
    flag(Flag),
    implied(Flag #= 1 #<==> Test),
    as_one([Flag #= 1 #==> Term #= X, Flag #= 0 #==> Term #= 0]).

% Under `#\`, the parts of a conjunction make one table.
as_one(Parts) --> { conjunction(Parts, All) }, implied(#\ #\ All).

% By the rules of the kind, Xs have each number from 1 to their count.
has_each_once(Puzzle, Xs) :-
    length(Xs, N),
    fact(Puzzle, range(1, N)),
    fact(Puzzle, groups(Groups)),
    msort(Xs, Sorted),
    once(( member(Group, Groups), msort(Group, Members), Members == Sorted )).

numbered(Xs, Numbers) :- length(Xs, N), numlist(1, N, Numbers).

% Count of Xs pass their Tests, and add up to Total. Chosen has a 1 for each of their values.
chosen_sum(Xs, Tests, Count, Total, Chosen) -->
    { length(Xs, N), same_length(Xs, Chosen), numbered(Xs, Numbers) },
    foldl(flag, Chosen),
    foldl(chosen_if(Chosen), Xs, Tests),
    helper(Total, 0..(N * (N + 1) // 2)),
    (   { N =< 10 }
    ->  { findall([Size, Sum|Set], set_of(Numbers, Set, Size, Sum), Sets) },
        implied(table([Count, Total|Chosen], Sets))
    ;   { maplist(times, Numbers, Chosen, Terms) },
        implied(sum(Chosen) #= Count #/\ sum(Terms) #= Total)
    ).

flag(X) --> helper(X, 0..1).

chosen_if(Chosen, X, Test) -->
    flag(Flag),
    implied(Flag #= 1 #<==> Test),
    implied(element(X, Chosen, Flag)).

set_of([], [], 0, 0).
set_of([Number|Numbers], [Flag|Flags], Size, Sum) :-
    set_of(Numbers, Flags, Size0, Sum0),
    between(0, 1, Flag),
    Size is Size0 + Flag,
    Sum is Sum0 + Flag * Number.

times(A, B, A * B).

outside(Puzzle, Cells, Spot) :- outside(Puzzle, Cells, Spot, _, _).

% Cells are a whole row or column. Further numbers for it stand further out.
outside(Puzzle, Cells, Spot, Row, Column) :-
    board(Puzzle, Tokens),
    cell_names(Tokens, Names),
    Cells = [cell(R, C), cell(R1, C1)|_],
    once(( member(Rim, [rim(left, R), rim(top, C), rim(right, R), rim(bottom, C)]),
           seen_from(Names, Rim, Cells)
         )),
    between(1, 4, Depth),
    Row is R + Depth * (R - R1),
    Column is C + Depth * (C - C1),
    ( Depth =:= 1 -> Spot = Rim ; Spot = at(Row, Column) ).
