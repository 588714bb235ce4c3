:- module(pyrules_room, [new_room/0, spend/3, spend_mentions/2, must_fit/3]).
:- use_module(library(lists), [member/2]).
:- use_module(values, [fault/3]).
:- set_prolog_flag(optimise, true).

/** <module> How large a program may be, once it is spelt out. docs/limits.md has these too */

limit(cases, 2000000, "the program has over ~D cases to try by this line; use smaller sets").
limit(mentions, 500000, "spelt out, the lines down to this one name a choice over ~D times; \c
                         use smaller sets, or a count in place of a line for each pair").
limit(line, 250000, "this line has over ~D cases; use smaller sets").
limit(rows, 1200000, "this rule derives over ~D facts; if it counts, give it a limit").

%!  new_room is det.

new_room :- forall(member(What, [cases, mentions]), ( key(What, Key), nb_setval(Key, 0) )).

key(cases, pyrules_cases).
key(mentions, pyrules_mentions).

%!  must_fit(+At, +What, +Count) is det.
%
%   Refuse the line if Count is past the limit on What.

must_fit(At, What, Count) :-
    limit(What, Most, Format),
    ( Count > Most -> fault(At, Format, [Most]) ; true ).

%!  spend(+At, +What, +Count) is det.
%
%   As must_fit/3, with all that has been spent before.

spend(At, What, Count) :-
    key(What, Key),
    nb_getval(Key, Before),
    Spent is Before + Count,
    nb_setval(Key, Spent),
    must_fit(At, What, Spent).

%!  spend_mentions(+At, +Term) is det.
%
%   Spend one for each v(Place) in Term.

spend_mentions(At, Term) :- mentions(Term, 0, Count), spend(At, mentions, Count).

mentions(Term, Count0, Count) :-
    (   atomic(Term)
    ->  Count = Count0
    ;   Term = v(_)
    ->  Count is Count0 + 1
    ;   compound_name_arity(Term, _, Arity),
        mentions(1, Arity, Term, Count0, Count)
    ).

mentions(N, Arity, Term, Count0, Count) :-
    arg(N, Term, Part),
    (   N =:= Arity
    ->  mentions(Part, Count0, Count)
    ;   mentions(Part, Count0, Count1),
        Next is N + 1,
        mentions(Next, Arity, Term, Count1, Count)
    ).
