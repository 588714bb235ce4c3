:- module(pyrules_registry, [declare/1, declared/1, privately/1]).

/** <module> The kinds and clues that have been declared

What a user's file declares is private: it is seen by one thread, for one
request, and hides a built-in declaration.
*/

:- meta_predicate privately(0).
:- dynamic built_in/1.
:- thread_local private/1, in_private/0.

%!  declare(+Declaration) is det.

declare(Declaration) :-
    (   in_private
    ->  assertz(private(Declaration))
    ;   assertz(built_in(Declaration))
    ).

%!  declared(?Declaration) is nondet.

declared(Declaration) :- private(Declaration).
declared(Declaration) :- built_in(Declaration).

%!  privately(:Goal) is semidet.
%
%   What is declared while Goal runs is forgotten afterwards.

privately(Goal) :-
    setup_call_cleanup(
        assertz(in_private),
        once(Goal),
        ( retractall(in_private), retractall(private(_)) )).
