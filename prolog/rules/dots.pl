:- module(pyrules_variant_dots, []).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [clumped/2, member/2]).
:- use_module(library(pyrules)).

/** <module> Marks between cells: dots, X and V on a side, and circles on a corner */

:- predicate(white(pair),
             [ called("white dot"), family(dots), drawing(white_dot),
               rules("A white dot joins consecutive numbers.")
             ]).

white(_, [A, B], abs(A - B) #= 1) --> [].

white_dot(_, Pair) --> { on_side(Pair, Spot) }, [circle(Spot, [size(0.22), fill(white)])].

:- predicate(black(pair),
             [ called("black dot"), family(dots), drawing(black_dot),
               rules("A black dot joins a number and its double.")
             ]).

% One comparison propagates better than "A = 2B or B = 2A".
black(_, [A, B], abs(A - B) #= min(abs(A), abs(B))) --> [].

black_dot(_, Pair) --> { on_side(Pair, Spot) }, [circle(Spot, [size(0.22), fill(black)])].

:- predicate(x(pair),
             [ called("X"), family(xv), drawing(letter_x),
               rules("An X joins numbers that add up to 10.")
             ]).

x(_, [A, B], A + B #= 10) --> [].

letter_x(_, Pair) --> letter('X', Pair).

:- predicate(v(pair),
             [ called("V"), family(xv), drawing(letter_v),
               rules("A V joins numbers that add up to 5.")
             ]).

v(_, [A, B], A + B #= 5) --> [].

letter_v(_, Pair) --> letter('V', Pair).

letter(Letter, Pair) -->
    { on_side(Pair, Spot) },
    [circle(Spot, [size(0.3), colour(paper), fill(paper)]), text(Spot, Letter, [size(0.3)])].

% The middle of the side that two cells share; or, for further marks, either way along it.
on_side(Pair, edge(A, B)) :- msort(Pair, [A, B]).
on_side([cell(R0, C0), cell(R, C)], at(Row, Column)) :-
    member(Shift, [0.3, -0.3]),
    Row is (R0 + R) / 2 + Shift * abs(C - C0),
    Column is (C0 + C) / 2 + Shift * abs(R - R0).

:- predicate(quad(cells, numbers),
             [ called("quadruple"), drawing(corner_circle),
               rules("Quadruple: the numbers in a circle on a corner are in the cells round it.")
             ]).

% The count of them all follows from the others, but rules out any further number sooner.
quad(Puzzle, Xs, Numbers, Held) -->
    { must_fit(Puzzle, Xs, Numbers),
      msort(Numbers, Sorted),
      clumped(Sorted, Counted),
      maplist(held(Xs), Counted, Parts),
      length(Numbers, Count),
      maplist(one_of(Counted), Xs, Tests),
      conjunction([count(Tests) #>= Count|Parts], Held)
    }.

must_fit(Puzzle, Xs, Numbers) :-
    fact(Puzzle, range(Low, High)),
    maplist(length, [Xs, Numbers], [Room, Count]),
    (   member(N, Numbers), \+ between(Low, High, N)
    ->  refuse(clue, "no cell can hold ~w; write numbers from ~w to ~w, with commas between",
               [N, Low, High])
    ;   Count > Room
    ->  refuse(clue, "there are more numbers than cells to hold them; remove some", [])
    ;   true
    ).

held(Xs, N-Times, count(Tests) #>= Times) :- maplist(equals(N), Xs, Tests).

equals(N, X, X #= N).

one_of([N-_|Counted], X, Test) :- foldl(or_equals(X), Counted, X #= N, Test).

or_equals(X, N-_, Test, Test #\/ X #= N).

corner_circle(_, Cells, Numbers) -->
    { msort(Cells, [cell(R0, C0), cell(R0, C), cell(R, C0), cell(R, C)]),
      succ(R0, R),
      succ(C0, C),
      Row is R - 0.5,
      Column is C - 0.5
    },
    [circle(corner(R, C), [size(0.6), fill(paper)])],
    (   { Numbers = [A, B, Third|Rest] }
    ->  small_print([A, B], Row - 0.11, Column),
        small_print([Third|Rest], Row + 0.11, Column)
    ;   small_print(Numbers, Row, Column)
    ).

small_print(Numbers, Height, Column) -->
    { atomic_list_concat(Numbers, ' ', Text), Row is Height },
    [text(at(Row, Column), Text, [size(0.22)])].
