:- module(pyrules_kernel_search, [kernel_solution/5, kernel_search/3]).
:- use_module(cells).
:- use_module(chance, [roll/3]).
:- use_module(effort).
:- use_module(kernel).
:- use_module(probing, [probe/4]).
:- use_module(propagate, [blame/1, propagate/3]).
:- set_prolog_flag(optimise, true).

/** <module> Search on the kernel

It branches on the cell with the fewest values for its weight of conflicts.
*/

%!  kernel_solution(+Kernel, +Off, +Assumptions, +Effort, -Values) is nondet.
%
%   As solution/5.

kernel_solution(Kernel, Off, Assumptions, Effort, Values) :-
    kernel_start(Kernel, Off, Assumptions, Active),
    kernel_search(Kernel, Active, Effort),
    kernel_values(Kernel, Values).

%!  kernel_search(+Kernel, +Active, +Effort) is nondet.
%
%   Settle every cell of a Kernel that has been started.

kernel_search(kernel(_, Cells, Helpers, Propagators, _), Active, Effort) :-
    restarting(Effort, Dice,
               settle(Cells, Helpers, search(Propagators, Active, Effort, Dice)),
               probe(Cells, 4, Propagators, Active)).

settle(Cells, Helpers, Search) :-
    label(Cells, Search),
    once(label(Helpers, Search)),
    Search = search(_, _, Effort, _),
    note_solution(Effort).

label(Cells, Search) :-
    (   first_open(Cells, Open, Cell)
    ->  Search = search(Propagators, Active, Effort, Dice),
        Cell = cell(Mask, _, _, _, _),
        choose_value(Dice, Mask, Value),
        note_branch(Effort),
        (   Allowed = Value
        ;   Allowed is Mask xor Value
        ),
        (   keep(Cell, Allowed, 0, Agenda),
            propagate(Agenda, Propagators, Active)
        ->  label(Open, Search)
        ;   blame([Cell]),
            note_conflict(Effort),
            fail
        )
    ;   true
    ).

% Best is the most urgent of the Open cells. Fails if none is open.
first_open([Cell|Cells], Open, Best) :-
    Cell = cell(Mask, _, _, Weight, _),
    Size is popcount(Mask),
    (   Size == 1
    ->  first_open(Cells, Open, Best)
    ;   Open = [Cell|Rest],
        most_urgent(Cells, Cell, Size, Weight, Rest, Best)
    ).

most_urgent([], Best, _, _, [], Best).
most_urgent([Cell|Cells], Best0, Size0, Weight0, Open, Best) :-
    Cell = cell(Mask, _, _, Weight, _),
    Size is popcount(Mask),
    (   Size == 1
    ->  most_urgent(Cells, Best0, Size0, Weight0, Open, Best)
    ;   Open = [Cell|Rest],
        (   Size * Weight0 < Size0 * Weight
        ->  most_urgent(Cells, Cell, Size, Weight, Rest, Best)
        ;   most_urgent(Cells, Best0, Size0, Weight0, Rest, Best)
        )
    ).

choose_value(none, Mask, Value) :- !,
    Value is Mask /\ -Mask.
choose_value(Dice, Mask, Value) :-
    Size is popcount(Mask),
    roll(Dice, Size, Skipped),
    nth_value(Skipped, Mask, Value).

nth_value(0, Mask, Value) :- !,
    Value is Mask /\ -Mask.
nth_value(N, Mask, Value) :-
    Fewer is N - 1,
    Rest is Mask /\ (Mask - 1),
    nth_value(Fewer, Rest, Value).
