:- module(pyrules_probing, [probe/4, yields_to_probing/1]).
:- use_module(library(lists), [member/2]).
:- use_module(cells).
:- use_module(kernel, [kernel/3, kernel_start/2]).
:- use_module(propagate, [propagate/3]).
:- set_prolog_flag(optimise, true).

/** <module> Probing: a value goes if assuming it leads straight to a contradiction */

%!  probe(+Cells, +Most, +Propagators, +Active) is semidet.
%
%   Probe the cells that have at most Most values, until none loses one.

probe(Cells, Most, Propagators, Active) :-
    sweep(Cells, Most, Propagators, Active, same, Outcome),
    ( Outcome == changed -> probe(Cells, Most, Propagators, Active) ; true ).

sweep([], _, _, _, Outcome, Outcome).
sweep([Cell|Cells], Most, Propagators, Active, Outcome0, Outcome) :-
    cell_mask(Cell, Mask),
    (   popcount(Mask) > 1,
        popcount(Mask) =< Most,
        mask_bit(Mask, Bit),
        Value is 1 << Bit,
        \+ narrowed(Cell, Value, Propagators, Active)
    ->  Rest is Mask xor Value,
        narrowed(Cell, Rest, Propagators, Active),
        sweep([Cell|Cells], Most, Propagators, Active, changed, Outcome)
    ;   sweep(Cells, Most, Propagators, Active, Outcome0, Outcome)
    ).

narrowed(Cell, Allowed, Propagators, Active) :-
    keep(Cell, Allowed, 0, Agenda),
    propagate(Agenda, Propagators, Active).

%!  yields_to_probing(+Model) is semidet.
%
%   Propagation and probing settle every variable, with no search.

yields_to_probing(Model) :-
    \+ \+ ( kernel(Model, [_], Kernel),
            kernel_start(Kernel, Active),
            Kernel = kernel(_, Cells, _, Propagators, _),
            probe(Cells, 4096, Propagators, Active),
            \+ ( member(cell(Mask, _, _, _, _), Cells), popcount(Mask) > 1 )
          ).
