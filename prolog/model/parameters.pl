:- module(pyrules_parameters, [must_be_parameters/1, fitted/3]).
:- use_module(library(apply), [foldl/5, maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/2, flatten/2, last/2, member/2, nextto/3]).
:- use_module(sites, [site_name/2]).
:- use_module(statements, [refuse/3]).

/** <module> What a declared function takes

A *signature* is the function's name, with one of these for each parameter:

  - `cell`; or `cells`, a list of different ones;
  - `line`: a list of two or more cells, each of which touches the next;
  - `pair`: a list of two cells that share a side;
  - `number`, a whole one; or `numbers`, a list of them.

A list takes as many of the arguments as it can.
*/

% With how it may be written.
parameter(cell,    'r1c1').
parameter(cells,   'r1c1:r2c2').
parameter(line,    'r1c1:r1c3, r2c4').
parameter(pair,    'r1c1, r1c2').
parameter(number,  '3').
parameter(numbers, '1, 2').

%!  must_be_parameters(@Parameters) is det.

must_be_parameters(Parameters) :-
    findall(Name, parameter(Name, _), Names),
    must_be(list(oneof(Names)), Parameters).

%!  fitted(+Signature, +Written:list, -Arguments:list) is det.
%
%   Arguments has one entry for each parameter, taken from the cells and numbers that
%   are Written, where a span or a region is a list. Refuses those that do not fit.

fitted(Signature, Written, Arguments) :-
    Signature =.. [Name|Parameters],
    flatten(Written, Flat),
    (   phrase(foldl(argument, Parameters, Arguments), Flat)
    ->  maplist(well_placed(Written), Parameters, Arguments)
    ;   maplist(parameter, Parameters, Examples),
        atomic_list_concat(Examples, ', ', Usage),
        refuse(text(Name), "these are not what `~w` takes; write it as in ~w(~w)",
               [Name, Name, Usage])
    ).

argument(cell,    cell(R, C))  --> [cell(R, C)].
argument(cells,   Cells)       --> some(cell, Cells).
argument(line,    [A, B|Rest]) --> some(cell, [A, B|Rest]).
argument(pair,    [A, B])      --> some(cell, [A, B]).
argument(number,  N)           --> [N], { integer(N) }.
argument(number,  N)           --> [neg(M)], { integer(M), N is -M }.
argument(numbers, Ns)          --> some(number, Ns).

some(Parameter, [X|Xs]) --> argument(Parameter, X), ( some(Parameter, Xs) ; { Xs = [] } ).

well_placed(Written, Parameter, Argument) :-
    (   (   Parameter == line, bent(Written, Argument, Cells, Format)
        ;   misplaced(Parameter, Argument, Cells, Format)
        )
    ->  maplist(site_name, Cells, Texts),
        last(Texts, Last),
        refuse(text(Last), Format, Texts)
    ;   true
    ).

% A span across rows and columns is a whole rectangle, whose cells have no order along a line.
bent(Written, Line, [First, Last], Format) :-
    member(Group, Written),
    Group = [First|_],
    append([_, Group, _], Line),
    findall(Down-Across,
            ( nextto(cell(R0, C0), cell(R, C), Group), Down is R - R0, Across is C - C0 ),
            Steps),
    sort(Steps, [_, _|_]),
    last(Group, Last),
    Format = "the cells from ~w to ~w are a block, and no line; list each cell where a line \c
              bends or slants".

misplaced(cells, Cells, [Cell], "~w is listed twice; remove one") :-
    msort(Cells, Sorted),
    nextto(Cell, Cell, Sorted).
misplaced(line, Cells, [Cell], "~w follows itself; start the next span one cell further on") :-
    nextto(Cell, Cell, Cells).
misplaced(line, Cells, [A, B], "~w does not touch ~w; list every cell of the line, in order") :-
    nextto(A, B, Cells),
    apart(A, B, Down, Across),
    max(Down, Across) > 1.
misplaced(pair, [A, B], [A, B], "~w shares no side with ~w; name two cells that do") :-
    apart(A, B, Down, Across),
    Down + Across =\= 1.

apart(cell(R0, C0), cell(R, C), Down, Across) :- Down is abs(R - R0), Across is abs(C - C0).
