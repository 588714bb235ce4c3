:- module(pyrules_lasting, [nb_push/3]).

/** <module> Lists that outlast backtracking */

%!  nb_push(+Nth, +Term, +Item) is det.
%
%   Put a copy of Item before the list in that argument of Term, without copying the list.

nb_push(Nth, Term, Item) :-
    arg(Nth, Term, Earlier),
    nb_setarg(Nth, Term, [Item]),
    arg(Nth, Term, Latest),
    nb_linkarg(2, Latest, Earlier).
