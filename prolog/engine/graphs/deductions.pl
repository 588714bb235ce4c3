:- module(pyrules_graph_deductions, [first_deduction/4, graph/3]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../slots', [keep/4]).
:- use_module(conditions, [narrowing//1]).
:- use_module(connection).
:- use_module(degrees).
:- use_module(islands, [islands/5]).
:- use_module(lines).
:- use_module(regions).
:- set_prolog_flag(optimise, true).

/** <module> What follows from a graph constraint, one deduction at a time

Search and explanations make the same deductions, each one that a person would make.
A constraint is one *law* or several. A law's deductions come easiest first, each with:

  - a *reason*, Kind-Subjects. A subject is a node, area(Set) or size(Number).
    pyrules/_services/graph_words.py has the words for each kind;
  - *demands*, a list of on-Condition and off-Condition; or `impossible`;
  - a *basis*, as in basis.pl.

Once all is settled, a law that is broken has a deduction that says so.
*/

deduction(degree(Role, Conditions),  R, D, B) :- degree(Role, Conditions, R, D, B).
deduction(loop(Net),                 R, D, B) :- loop(Net, R, D, B).
deduction(circuit(Net),              R, D, B) :- circuit(Net, R, D, B).
deduction(acyclic(Net),              R, D, B) :- acyclic(Net, R, D, B).
deduction(paths(Net, Ends),          R, D, B) :- paths(Net, Ends, R, D, B).
deduction(connected(Net),            R, D, B) :- connected(Net, R, D, B).
deduction(islands(Net, Seeds),       R, D, B) :- islands(Net, Seeds, R, D, B).
deduction(regions(Net, Sizes, Base), R, D, B) :- regions(Net, Sizes, Base, R, D, B).

%!  first_deduction(+Law, -Reason, -Narrowings, -Basis) is semidet.
%
%   The easiest that is news. Narrowings are Slot-Allowed pairs, or `impossible`.

first_deduction(Law, Reason, Narrowings, Basis) :-
    deduction(Law, Reason, Demands, Premises),
    (   Demands == impossible
    ->  Narrowings = impossible,
        Basis = Premises
    ;   foldl(narrowing, Demands, Narrowings, []),
        Narrowings \== [],
        pairs_values(Demands, Conditions),
        append(Conditions, Premises, Basis)
    ),
    !.

%!  graph(+Law, +Agenda0, -Agenda) is semidet.
%
%   The propagator. Its changes wake it for the next deduction.

graph(Law) -->
    (   { first_deduction(Law, _, Narrowings, _) }
    ->  { Narrowings \== impossible },
        foldl(narrow, Narrowings)
    ;   []
    ).

narrow(Slot-Allowed) --> keep(Slot, Allowed).
