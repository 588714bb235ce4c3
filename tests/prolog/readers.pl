:- module(test_readers, [reader_solutions/4, session_answers/6, taut_solutions/3]).
:- use_module(library(apply), [foldl/5, maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../../prolog/constraints/ground').
:- use_module('../../prolog/constraints/validation').
:- use_module('../../prolog/constraints/vocabulary').
:- use_module('../../prolog/engine/effort').
:- use_module('../../prolog/engine/sat/taut').
:- use_module('../../prolog/engine/session').

/** <module> What each reader of the vocabulary makes of some constraints */

%!  reader_solutions(+Text, +Ranges, +Reader, -Solutions) is det.
%
%   Text is Variables-Constraints. Reader is `ground`, or an engine.

reader_solutions(Text, Ranges, ground, Solutions) :- !,
    read_constraints(Text, Xs, Constraints),
    findall(Xs, ( maplist(within, Ranges, Xs), maplist(holds, Constraints) ), Solutions).
reader_solutions(Text, Ranges, Engine, Solutions) :-
    session_answers(Text, Ranges, Engine, [0, 0, 0], ["[]"], [[Solutions, _]]).

%!  session_answers(+Text, +Ranges, +Engine, +Counts, +Questions, -Answers) is det.
%
%   Counts has the numbers of helpers, which are the last variables; of switches, which
%   are the first constraints, labelled clue(1) and so on; and of those that are added
%   after opening. For each text of assumptions, Answers has its solutions and its core.

session_answers(Text, Ranges, Engine, [Hidden, Switched, Late], Questions, Answers) :-
    read_constraints(Text, Xs, Constraints),
    maplist(variable, Ranges, Xs, All),
    length(Helpers, Hidden),
    append(Variables, Helpers, All),
    foldl(labelled(Switched), Constraints, Labelled, 1, _),
    length(Added, Late),
    append(Added, Stated, Labelled),
    new_effort(Effort),
    with_session(model(Variables, Helpers, Stated, []), Engine, [clue(_)], Effort, Session,
                 ( maplist(add(Session), Added), maplist(answers(Session), Questions, Answers) )).

%!  taut_solutions(+Text, +Ranges, -Solutions) is det.
%
%   Text has one paths/2. Solutions are all that its taut ones leave possible, or `any`.

taut_solutions(Text, Ranges, Solutions) :-
    read_constraints(Text, Xs, [Paths]),
    new_effort(Effort),
    taut_lesson(Paths, Effort, 100000, Implied),
    (   Implied == []
    ->  Solutions = any
    ;   maplist(value_left(Implied), Ranges, Xs)
    ->  Solutions = [Xs]
    ;   Solutions = []
    ).

value_left(Formulas, Range, X) :-
    within(Range, X),
    forall(( member(Formula, Formulas), ground(Formula) ), holds(Formula)).

read_constraints(Text, Xs, Constraints) :-
    term_string(Xs-Constraints, Text, [module(test_readers)]),
    maplist(must_be_constraint, Constraints).

add(Session, Label-Constraint) :- session_add(Session, Label, Constraint).

answers(Session, Question, [Solutions, Texts]) :-
    term_string(Assumptions, Question),
    findall(Answer, answer(Session, Assumptions, none, Answer), All),
    findall(Values, member(solution(Values), All), Solutions),
    memberchk(core(Core), All),
    maplist(canonical, Core, Texts).

canonical(Term, Text) :- format(string(Text), "~k", [Term]).

within(Low-High, X) :- between(Low, High, X).

variable(Low-High, X, variable(x, X, Low, High, [])).

labelled(Switched, Constraint, Label-Constraint, Number, Next) :-
    ( Number =< Switched -> Label = clue(Number) ; Label = rule(test) ),
    Next is Number + 1.
