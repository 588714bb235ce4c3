:- module(pyrules_fd_search, [fd_solution/4, fd_satisfiable/2]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/3]).
:- use_module(library(clpfd)).
:- use_module(library(lists), [append/3]).
:- use_module('../constraints/elimination', [eliminated/2]).
:- use_module('../constraints/fd', [post/2]).
:- use_module(chance, [roll/3]).
:- use_module(effort).

/** <module> Search in CLP(FD)

labeling/2 can neither count its work nor restart, and it walks through a wide
domain value by value, so the search is written out here.
*/

%!  fd_solution(+Model, +Off, +Effort, -Values) is nondet.
%
%   Values is a solution, each once, with the labels in Off left out.

fd_solution(Model, Off, Effort, Values) :-
    copy_term(Model, model(Variables, Helpers, Labelled, _)),
    maplist(declare, Variables, Values),
    maplist(declare, Helpers, Hidden),
    foldl(unless_off(Off), Labelled, Constraints, []),
    (   Hidden == [], wide(Variables)
    ->  eliminated(Constraints, Implied)
    ;   Implied = []
    ),
    append(Implied, Constraints, All),
    foldl(post_with_choices, All, Choices, []),
    % A choice about a helper would make two solutions of one.
    ( Hidden == [] -> append(Choices, Values, Branching) ; Branching = Values ),
    restarting(Effort, Dice, settle(Branching, Hidden, Effort, Dice)).

%!  fd_satisfiable(+Helpers, +Constraints) is semidet.
%
%   Constraints, in which only Helpers are unknown, can hold together.

fd_satisfiable(Helpers, Constraints) :-
    new_effort(Effort),
    \+ \+ ( maplist(declare, Helpers, _),
            foldl(post_with_choices, Constraints, _, []),
            term_variables(Constraints, Hidden),
            label(Hidden, Effort, none)
          ).

declare(variable(_, X, Low, High, _), X) :- X in Low..High.

wide([variable(_, _, Low, High, _)|Variables]) :- ( High - Low > 64 -> true ; wide(Variables) ).

unless_off(Off, Label-Constraint) --> ( { memberchk(Label, Off) } -> [] ; [Constraint] ).

post_with_choices(Constraint, Choices0, Choices) :-
    post(Constraint, Own),
    append(Own, Choices, Choices0).

settle(Variables, Hidden, Effort, Dice) :-
    label(Variables, Effort, Dice),
    once(label(Hidden, Effort, Dice)),
    note_solution(Effort).

label(Variables, Effort, Dice) :-
    exclude(integer, Variables, Open),
    (   Open = [First|Others]
    ->  fd_size(First, FirstSize),
        foldl(smaller, Others, FirstSize-First, Size-X),
        note_branch(Effort),
        branch(Dice, Size, X, Choice),
        (   call(Choice)
        ->  label(Open, Effort, Dice)
        ;   note_conflict(Effort),
            fail
        )
    ;   true
    ).

smaller(X, Size0-Best0, Best) :-
    fd_size(X, Size),
    ( Size < Size0 -> Best = Size-X ; Best = Size0-Best0 ).

branch(Dice, Size, X, Choice) :-
    fd_inf(X, Low),
    fd_sup(X, High),
    (   Size =< 64, Dice == none
    ->  ( Choice = (X = Low) ; Choice = (X #\= Low) )
    ;   Middle is (Low + High) div 2,
        (   Dice \== none, roll(Dice, 2, 1)
        ->  ( Choice = (X #> Middle) ; Choice = (X #=< Middle) )
        ;   ( Choice = (X #=< Middle) ; Choice = (X #> Middle) )
        )
    ).
