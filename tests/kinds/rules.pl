:- use_module(library(clpfd)).
:- use_module(library(pyrules)).

% Rules over a line, in many styles of Prolog. test_learning.py has the meaning of each.
:- clue("_ searches _", searches).
:- clue("_ commits _", commits).
:- clue("_ reifies _", reifies).
:- clue("_ looks up _", looks_up).
:- clue("_ negates _", negates).
:- clue("_ sorts _", sorts).
:- clue("_ waits _", waits).
:- clue("_ divides _", divides).
:- clue("_ filters _", filters).
:- clue("_ inspects _", inspects).
:- clue("_ echoes _", echoes).
:- clue("_ parses _", parses).
:- clue("_ slopes _", slopes).
:- clue("_ halves _", halves).

% Some 1 has a 4 after it, and the cells between them add up to Sum.
searches(Cells, Sum) :-
    append(_, [1|Rest], Cells),
    append(Between, [4|_], Rest),
    sum(Between, #=, Sum).

% The cells before the first 4 add up to Sum.
commits(Cells, Sum) :- before_four(Cells, Before), sum_list(Before, Sum).

before_four([4|_], []) :- !.
before_four([X|Xs], [X|Before]) :- before_four(Xs, Before).

% So many cells are higher than all before them.
reifies(Cells, Count) :- foldl(taller, Cells, 0-0, _-Count).

taller(X, Top0-Seen0, Top-Seen) :- New #<==> X #> Top0, Top #= max(X, Top0), Seen #= Seen0 + New.

% Some 4 stands Gap places after some 1.
looks_up(Cells, Gap) :- element(I, Cells, 1), element(J, Cells, 4), J - I #= Gap.

% No two neighbours add up to Sum.
negates(Cells, Sum) :- \+ ( nextto(A, B, Cells), A + B =:= Sum ).

% There are so many different values.
sorts(Cells, Count) :- sort(Cells, Set), length(Set, Count).

% The first cell is at most Most. A constraint on a new variable meets it under a negation.
waits([X|_], Most) :- \+ ( Y #> Most, Y = X ).

% The first cell over the second, in floating point, is above Least.
divides([A, B|_], Least) :- A / B > Least.

% So many cells are odd.
filters(Cells, Count) :- include([X]>>(X mod 2 =:= 1), Cells, Odd), length(Odd, Count).

% The last cell is N, or else the first equals the second and is not N.
inspects(Cells, N) :-
    Cells = [A, B|_],
    last(Cells, Z),
    ( integer(Z), Z == N -> true ; nonvar(A), A = B, A \= N ).

% The first cell is above Least, and the line starts with one pair twice.
echoes(Cells, Least) :-
    Cells = [First, Second|Rest],
    First > Least,
    last(Rest, Last),
    Cells == [First, Second, First, Second, Last].

% The line starts with so many cells below 3, and then one that is not.
parses(Cells, Count) :- phrase(low(Count), Cells, _).

low(Count) --> [X], { X < 3 }, !, low(Fewer), { Count is Fewer + 1 }.
low(0) --> [_].

% It divides by zero unless its first two cells differ.
slopes([A, B, C], Slope) :- C // (A - B) =:= Slope.

halves(Half, X) :- Half #= X // -2.
