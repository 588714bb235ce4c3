% Two clues for guests at a round table.
:- use_module(library(clpfd)).
:- use_module(library(pyrules)).

:- clue("_ faces _", faces).
:- clue("_ rubs elbows with _", rubs_elbows).

faces(A, B) :-
    positions(Seats),
    2 * abs(A - B) #= Seats.

% The last seat is beside the first.
rubs_elbows(A, B) :-
    positions(Seats),
    abs(A - B) #= 1 #\/ abs(A - B) #= Seats - 1.
