:- module(pyrules_runs, [line_automaton/3, runs/4]).
:- use_module(library(apply), [foldl/4]).
:- use_module('../slots').
:- set_prolog_flag(optimise, true).

/** <module> The line solver

An automaton reads the line with all its states at once, as the bits of one
integer: forwards for the states that can be reached, then backwards for those
that can still finish. A state is a spot in the shortest line that has the
runs, with a gap at both ends.
*/

%!  line_automaton(+Lengths, +Blank:mask, -Automaton) is det.
%
%   Blank is the mask of the value 0, so twice Blank is that of 1.

line_automaton(Lengths, Blank, automaton(Blank, Filled, Gaps, Blocks, Final)) :-
    Filled is Blank << 1,
    foldl(add_run, Lengths, 0-1, Last-Gaps),
    Blocks is ((2 << Last) - 1) xor Gaps,
    Final is (3 << Last) >> 1.

add_run(Length, Last0-Gaps0, Last-Gaps) :-
    Last is Last0 + Length + 1,
    Gaps is Gaps0 \/ (1 << Last).

%!  runs(+Slots, +Automaton, +Agenda0, -Agenda) is semidet.
%
%   Keep in each slot just the values that some placing of the runs gives it.

runs(Slots, automaton(Blank, Filled, Gaps, Blocks, Final), Agenda0, Agenda) :-
    sweep(Slots, 1, Blank, Filled, Gaps, Blocks, Final, _, Agenda0, Agenda).

% Before is what the slots so far can reach, and Viable the part of it that can finish.
sweep([], Before, _, _, _, _, Final, Viable, Agenda, Agenda) :-
    Viable is Before /\ Final,
    Viable \== 0.
sweep([Slot|Slots], Before, Blank, Filled, Gaps, Blocks, Final, Viable, Agenda0, Agenda) :-
    Slot = slot(Mask, _, _, _, _),
    (   Mask == Blank
    ->  After is (Before \/ (Before << 1)) /\ Gaps,
        sweep(Slots, After, Blank, Filled, Gaps, Blocks, Final, Next, Agenda0, Agenda),
        Viable is Before /\ (Next \/ (Next >> 1))
    ;   Mask == Filled
    ->  After is (Before << 1) /\ Blocks,
        sweep(Slots, After, Blank, Filled, Gaps, Blocks, Final, Next, Agenda0, Agenda),
        Viable is Next >> 1
    ;   After is (Before /\ Gaps) \/ (Before << 1),
        sweep(Slots, After, Blank, Filled, Gaps, Blocks, Final, Next, Agenda0, Agenda1),
        Viable is Before /\ ((Next /\ Gaps) \/ (Next >> 1)),
        (   Next /\ Gaps =:= 0
        ->  keep(Slot, Filled, Agenda1, Agenda)
        ;   Next /\ Blocks =:= 0
        ->  keep(Slot, Blank, Agenda1, Agenda)
        ;   Agenda = Agenda1
        )
    ).
