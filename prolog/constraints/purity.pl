:- module(pyrules_purity, [pure/1]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3]).
:- autoload(library(occurs), [sub_term/2]).

/** <module> Whether a goal may run before its arguments are known

A cut, a negation, a rule with `=>` or a test such as ==/2 can fail on unknown arguments and
succeed on known ones. Posting such a goal early would lose solutions.
*/

:- meta_predicate pure(0).

%!  pure(:Goal) is semidet.
%
%   All that Goal can reach is known to be monotonic. In doubt, this fails.

pure(Module:Goal) :-
    pure(Module, Goal, [], _).

pure(_, Goal, _, _) :- var(Goal), !, fail.
pure(_, Module:Goal, Seen0, Seen) :- !, atom(Module), pure(Module, Goal, Seen0, Seen).
pure(Module, (A, B), Seen0, Seen) :- !, foldl(pure(Module), [A, B], Seen0, Seen).
pure(Module, (A ; B), Seen0, Seen) :- !, foldl(pure(Module), [A, B], Seen0, Seen).
pure(Module, Goal, Seen0, Seen) :-
    predicate_property(Module:Goal, implementation_module(Home)),
    functor(Goal, Name, Arity),
    (   ( Home == clpfd ; memberchk(Home:Name/Arity, Seen0) )
    ->  \+ reflects(Name),
        \+ may_divide_by_negative(Goal),
        Seen = Seen0
    ;   module_property(Home, class(Class)),
        memberchk(Class, [system, library])
    ->  pure_library_goal(Module, Goal, Name, Arity, Seen0, Seen)
    ;   Name/Arity == positions/1, Home == pyrules
    ->  Seen = Seen0
    ;   functor(Head, Name, Arity),
        \+ predicate_property(Home:Head, ssu),
        findall(Body, clause(Home:Head, Body), Bodies),
        foldl(pure(Home), Bodies, [Home:Name/Arity|Seen0], Seen)
    ).

reflects(Name) :- sub_atom(Name, 0, _, _, fd_).

% CLP(FD) 9.2 can lose solutions there.
may_divide_by_negative(Goal) :-
    sub_term(Term, Goal),
    compound(Term),
    Term = _ // Divisor,
    \+ ( integer(Divisor), Divisor > 0 ).

pure_library_goal(Module, Goal, Name, Arity, Seen0, Seen) :-
    (   memberchk(Name, [call, maplist, foldl])
    ->  arg(1, Goal, Closure),
        callable(Closure),
        Extra is Arity - 1,
        length(Arguments, Extra),
        strip_module(Module:Closure, Home, Plain),
        Plain =.. Parts0,
        append(Parts0, Arguments, Parts),
        Called =.. Parts,
        pure(Home, Called, Seen0, Seen)
    ;   monotonic(Name),
        Seen = Seen0
    ).

% Arithmetic raises an error on an unknown argument, which the caller notices.
monotonic(Name) :-
    memberchk(Name, [ true, fail, false, =, dif, is, <, >, =<, >=, =:=, =\=, between, succ,
                      length, append, member, nth0, nth1, last, reverse, select, nextto,
                      numlist, same_length, permutation, pairs_keys_values
                    ]).
