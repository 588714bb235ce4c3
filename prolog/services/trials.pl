:- module(pyrules_trials, [tried/4]).
:- use_module(library(lists), [nth1/3]).
:- use_module('../constraints/vocabulary', [conjunction/2]).
:- use_module('../engine/session', [outcome/4, session_add/3]).
:- use_module('../model/model', [model_note/2]).

/** <module> Questions about what must, could or cannot be so

Such a question is tried(Premise, Trials, Otherwise). Each trial is an option whose answer is
possible(Answer) or impossible(Answer): Answer is right if some solution, or none, satisfies both
the Premise and the option.
*/

%!  tried(+Model, +Session, -Number, -Answers:list) is nondet.
%
%   Answers are the right ones to question Number, or if there are none its Otherwise.

tried(Model, Session, Number, Answers) :-
    model_note(Model, question(Number, tried(Premise, Trials, Otherwise))),
    Supposed = supposed(Number),
    added(Session, Supposed, Premise),
    (   is_possible(Session, [Supposed])
    ->  findall(Answer, right(Session, Supposed, Trials, Answer), Right),
        ( Right == [] -> Answers = [Otherwise] ; Answers = Right )
    ;   Answers = ['that cannot be']
    ).

right(Session, Supposed, Trials, Answer) :-
    nth1(Index, Trials, Trial),
    Label = trial(Supposed, Index),
    added(Session, Label, Trial),
    (   is_possible(Session, [Supposed, Label])
    ->  arg(1, Trial, possible(Answer))
    ;   arg(1, Trial, impossible(Answer))
    ).

added(Session, Label, option(_, Constraint, Definitions)) :-
    conjunction([Constraint|Definitions], Whole),
    session_add(Session, Label, Whole).

% With no budget, a search that does not throw has an outcome.
is_possible(Session, Labels) :- outcome(Session, Labels, none, solution(_)).
