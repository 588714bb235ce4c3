:- module(pyrules_motifs, [drawn_motif/2]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module('../engine/chance').
:- set_prolog_flag(optimise, true).

/** <module> Pictures of things, at any size and never quite the same twice

A thing is a list of shapes on a square of 100 by 100, with 0-0 at the top left. A later
shape covers an earlier one, and cut(Shape) is blank. both(Shape) has its mirror image too.
*/

%!  drawn_motif(+Request, -Rows) is det.
%
%   Rows of 0s and 1s. A plain picture is an easy puzzle, so with each further attempt
%   it is more likely to be an outline, and to have specks round it.

drawn_motif(Request, Rows) :-
    _{rows: Height, columns: Width, dice: Dice, attempt: Attempt} :< Request,
    findall(Shapes, thing(_, Shapes), Things),
    pick(Dice, Things, Plain),
    maplist(shaken(Dice), Plain, Shapes),
    pick(Dice, [same, mirrored], Way),
    rows(Height, Width, inked(Shapes, Way, Height-Width), Solid),
    (   Attempt > 0, roll(Dice, 2, 0)
    ->  rows(Height, Width, outlined(Solid), Drawn)
    ;   Drawn = Solid
    ),
    Percent is min(15, Attempt),
    rows(Height, Width, specked(Solid, Drawn, Dice, Percent), Rows).

rows(Height, Width, Test, Rows) :-
    findall(Row,
            ( between(1, Height, R),
              findall(X, ( between(1, Width, C), ( call(Test, R, C) -> X = 1 ; X = 0 ) ), Row)
            ),
            Rows).

is_filled(Rows, R, C) :- nth1(R, Rows, Row), nth1(C, Row, 1).

beside(R0, C0, R, C) :-
    member(Down-Across, [0-1, 1-0, 0-(-1), (-1)-0]),
    R is R0 + Down,
    C is C0 + Across.

touches(Test, R0, C0) :- beside(R0, C0, R, C), call(Test, R, C).

is_blank(Rows, R, C) :- \+ ( R > 0, C > 0, is_filled(Rows, R, C) ).

outlined(Solid, R, C) :- is_filled(Solid, R, C), touches(is_blank(Solid), R, C).

specked(_, Drawn, _, _, R, C) :- is_filled(Drawn, R, C).
specked(Solid, _, Dice, Percent, R, C) :-
    is_blank(Solid, R, C),
    \+ ( beside(R, C, R1, C1), \+ is_blank(Solid, R1, C1) ),
    roll(Dice, 100, Chance),
    Chance < Percent.

shaken(Dice, Number, Moved) :- integer(Number), !, roll(Dice, 7, Step), Moved is Number + Step - 3.
shaken(Dice, Shape, Moved) :-
    Shape =.. [Name|Parts],
    maplist(shaken(Dice), Parts, Shaken),
    Moved =.. [Name|Shaken].

% The middle of a cell decides. Rational numbers give the same picture on every machine.
inked(Shapes, Way, Height-Width, R, C) :-
    ( Way == same -> Across = C ; Across is Width + 1 - C ),
    X is (100 * Across - 50) rdiv Width,
    Y is (100 * R - 50) rdiv Height,
    Pen is max(9 rdiv 2, 51 rdiv min(Height, Width)),
    foldl(paint(at(X, Y, Pen)), Shapes, 0, 1).

paint(Point, Shape, Before, After) :-
    ( Shape = cut(Hole) -> Area-Ink = Hole-0 ; Area-Ink = Shape-1 ),
    ( covers(Area, Point) -> After = Ink ; After = Before ).

covers(both(Shape), at(X, Y, Pen)) :-
    ( Side = X ; Side is 100 - X ),
    covers(Shape, at(Side, Y, Pen)).
covers(box(Left, Top, Right, Bottom), at(X, Y, _)) :- X >= Left, X =< Right, Y >= Top, Y =< Bottom.
covers(oval(X0, Y0, Across, Down), at(X, Y, _)) :-
    ((X - X0) * Down) ^ 2 + ((Y - Y0) * Across) ^ 2 =< (Across * Down) ^ 2.
covers(dot(X0, Y0), at(X, Y, Pen)) :-
    X0 - X < Pen, X - X0 =< Pen, Y0 - Y < Pen, Y - Y0 =< Pen.
covers(triangle(A, B, C), Point) :-
    maplist(side(Point), [A-B, B-C, C-A], Sides),
    \+ ( memberchk(1, Sides), memberchk(-1, Sides) ).
covers(line(X0-Y0, X1-Y1), at(X, Y, Pen)) :-
    Length is (X1 - X0) ^ 2 + (Y1 - Y0) ^ 2,
    Along is max(0, min(1, ((X - X0) * (X1 - X0) + (Y - Y0) * (Y1 - Y0)) rdiv Length)),
    (X0 + Along * (X1 - X0) - X) ^ 2 + (Y0 + Along * (Y1 - Y0) - Y) ^ 2 =< Pen ^ 2.

side(at(X, Y, _), (X0-Y0)-(X1-Y1), Side) :-
    Side is sign((X1 - X0) * (Y - Y0) - (Y1 - Y0) * (X - X0)).

thing(house,     [triangle(50-(-2), (-6)-48, 106-48), box(70, 4, 82, 40), box(12, 44, 88, 104),
                  cut(box(22, 60, 40, 104)), cut(box(58, 58, 78, 78))]).
thing(fir,       [triangle(50-(-6), 22-32, 78-32), triangle(50-10, 8-58, 92-58),
                  triangle(50-30, (-6)-82, 106-82), both(box(40, 76, 56, 104))]).
thing(boat,      [line(45-0, 45-72), triangle(48-2, 48-60, 98-60), triangle(32-16, 32-60, 0-60),
                  box(18, 70, 82, 100), both(triangle((-6)-70, 24-70, 24-104))]).
thing(fish,      [oval(40, 52, 42, 30), triangle(62-52, 104-14, 104-90),
                  triangle(28-30, 60-0, 60-34), triangle(34-74, 58-100, 58-70),
                  cut(dot(24, 45))]).
thing(mushroom,  [oval(50, 46, 52, 46), cut(box(-4, 56, 104, 104)), both(box(36, 50, 56, 104)),
                  box(24, 90, 76, 104), cut(dot(26, 36)), cut(dot(54, 18)), cut(dot(74, 38))]).
thing(cat,       [oval(50, 60, 48, 40), both(triangle(4-(-6), 4-54, 48-32)), cut(both(dot(27, 52))),
                  cut(both(box(40, 70, 56, 82)))]).
thing(heart,     [both(oval(26, 30, 27, 27)), both(triangle(0-42, 54-42, 54-106))]).
thing(cup,       [oval(76, 60, 25, 22), cut(oval(76, 60, 13, 11)), box(6, 38, 68, 82),
                  box(-4, 90, 84, 104), box(20, 78, 56, 94), line(18-2, 26-22), line(44-2, 52-22)]).
thing(key,       [oval(30, 28, 31, 29), cut(oval(28, 26, 13, 13)), line(44-44, 96-96),
                  line(50-42, 100-92), line(68-70, 54-84), line(86-86, 74-98)]).
thing(umbrella,  [oval(50, 46, 52, 44), cut(box(-4, 48, 104, 104)), line(55-40, 55-92),
                  line(55-95, 30-95), line(25-92, 25-78)]).
thing(rocket,    [both(oval(50, 44, 23, 48)), both(triangle(34-46, 4-98, 36-80)),
                  cut(oval(50, 34, 11, 11)), both(line(45-80, 45-100))]).
thing(duck,      [oval(30, 22, 20, 20), box(-4, 20, 16, 32), box(24, 30, 46, 60),
                  oval(52, 72, 42, 25), triangle(66-60, 104-34, 92-82), cut(dot(27, 17)),
                  cut(line(44-72, 68-72))]).
thing(anchor,    [oval(50, 58, 52, 44), cut(oval(50, 50, 38, 34)), cut(box(-4, -4, 104, 56)),
                  both(box(42, -4, 56, 96)), both(line(24-26, 50-26))]).
thing(castle,    [box(-4, 46, 104, 104), both(box(-4, 10, 30, 60)), cut(both(box(10, -4, 20, 22))),
                  cut(both(dot(15, 42))), cut(oval(50, 96, 16, 34))]).
thing(note,      [oval(20, 82, 21, 16), oval(72, 72, 21, 16), line(35-16, 35-80), line(87-6, 87-70),
                  line(35-16, 87-5), line(35-26, 87-15)]).
thing(apple,     [both(oval(34, 62, 32, 37)), line(48-30, 44-4), oval(70, 10, 16, 9),
                  cut(line(22-50, 20-64))]).
thing(butterfly, [both(oval(20, 30, 22, 25)), both(oval(25, 76, 19, 21)), both(line(46-28, 46-80)),
                  cut(both(dot(17, 28))), cut(both(dot(25, 76)))]).
thing(ghost,     [oval(50, 40, 42, 41), both(box(8, 40, 56, 104)), cut(both(box(24, 28, 40, 50))),
                  cut(both(triangle(30-74, 16-106, 46-106)))]).
thing(lorry,     [box(-4, 14, 60, 72), box(56, 32, 88, 72), box(80, 52, 104, 72),
                  cut(box(66, 40, 80, 52)), oval(22, 82, 14, 14), oval(78, 82, 14, 14)]).
thing(rabbit,    [oval(58, 72, 34, 28), oval(26, 46, 24, 16), oval(26, 16, 8, 22),
                  line(40-36, 56-6), oval(94, 80, 10, 10), box(14, 90, 60, 104),
                  cut(dot(20, 44))]).
