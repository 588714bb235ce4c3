:- module(pyrules_fd_search, [fd_solution/5]).
:- use_module(library(apply), [convlist/3, exclude/3, foldl/4, maplist/2, maplist/3, partition/4]).
:- autoload(library(clpfd), [(#\=)/2, (#=<)/2, (#>)/2, fd_inf/2, fd_size/2, fd_sup/2, in/2]).
:- use_module(library(lists), [append/3, nth1/3]).
:- use_module('../constraints/elimination', [eliminated/2]).
:- use_module('../constraints/fd', [posted//1]).
:- use_module('../constraints/goals', [goal_holds/1]).
:- use_module('../constraints/vocabulary').
:- use_module(chance, [roll/3]).
:- use_module(effort).
:- use_module('../model/model', [model_helpers/2, model_variables/2]).

/** <module> Search in CLP(FD)

labeling/2 can neither count its work nor restart, and it walks through a wide
domain value by value, so the search is written out here.
*/

%!  fd_solution(+Model, +Constraints, +Assumptions, +Effort, -Values) is nondet.
%
%   Values is each solution of Constraints, under those Assumptions that are about values.

fd_solution(Model, Constraints0, Assumptions, Effort, Values) :-
    model_variables(Model, Variables0),
    model_helpers(Model, Helpers0),
    copy_term(Variables0-Helpers0-Constraints0, Variables-Helpers-Constraints),
    maplist(declare, Variables, Values),
    maplist(declare, Helpers, Hidden),
    maplist(assume(Values), Assumptions),
    (   Hidden == [], wide(Variables)
    ->  eliminated(Constraints, Implied)
    ;   Implied = []
    ),
    append(Implied, Constraints, All),
    post_all(All, Choices, Goals),
    % A choice about a helper would make two solutions of one.
    ( Hidden == [] -> append(Choices, Values, Branching) ; Branching = Values ),
    restarting(Effort, Dice, settle(Branching, Hidden, Goals, Effort, Dice), true).

declare(variable(_, X, Low, High, _), X) :- in(X, Low..High).

assume(Values, is(Place, Value)) :- !, nth1(Place, Values, Value).
assume(Values, is_not(Place, Value)) :- !, nth1(Place, Values, X), X #\= Value.
assume(_, _).

wide([variable(_, _, Low, High, _)|Variables]) :- ( High - Low > 64 -> true ; wide(Variables) ).

post_all(Constraints, Choices, Goals) :-
    foldl(posted, Constraints, Left, []),
    convlist(unwrap(choice), Left, Choices),
    convlist(unwrap(goal), Left, Goals).

unwrap(Name, Term, Argument) :- Term =.. [Name, Argument].

settle(Variables, Hidden, Goals0, Effort, Dice) :-
    label(Variables, Goals0, Goals, Effort, Dice),
    once(label(Hidden, Goals, _, Effort, Dice)),
    note_solution(Effort).

% Goals0 are the users' goals that are still to be checked, and Goals those left afterwards.
label(Variables, Goals0, Goals, Effort, Dice) :-
    partition(ground, Goals0, Due, Waiting),
    exclude(integer, Variables, Open),
    (   \+ maplist(goal_holds, Due)
    ->  note_conflict(Effort, 0),
        fail
    ;   Open = [First|Others]
    ->  fd_size(First, FirstSize),
        foldl(smaller, Others, FirstSize-First, Size-X),
        note_branch(Effort),
        branch(Dice, Size, X, Choice),
        (   call(Choice)
        ->  label(Open, Waiting, Goals, Effort, Dice)
        ;   note_conflict(Effort, 0),
            fail
        )
    ;   Goals = Waiting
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
