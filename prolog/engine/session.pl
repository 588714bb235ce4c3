:- module(pyrules_session,
          [ with_session/6, session_add/3, session_engine/2,
            answer/4, outcome/4, solution/3, solutions/5
          ]).
:- use_module(library(apply), [foldl/4, partition/4]).
:- use_module(library(lists), [append/3, member/2, select/3]).
:- autoload(library(solution_sequences), [limit/2]).
:- use_module(effort, [effort/3]).
:- use_module(engines).
:- use_module(lasting, [nb_push/3]).
:- set_prolog_flag(optimise, true).

/** <module> Sessions: the one way in to every engine

A session has a model, some of whose labels are *switches*: their constraints
hold only where they are assumed. An *assumption* is such a label, or
is(Place, Value) or is_not(Place, Value) about the variable with that number, or
other_than(Values).

A *budget* counts branches of the kernel, or other work that takes about as
long. Unlike time, it is the same on every machine. It may be `none`.

Where several engines suit the model they take turns, each twice as long as its
last, so none can waste much more time than the best one needs.
*/

:- meta_predicate with_session(+, +, +, +, -, 0).

% A turn skips the solutions of earlier ones. After so many, the engine keeps its turn.
most_remembered(64).

%!  with_session(+Model, +Wanted, +Switches:list, +Effort, -Session, :Goal) is semidet.
%
%   Call Goal once with a Session, and close that. Wanted is `auto`, `kernel`,
%   `sat` or `clpfd`. A label is a switch if it matches one of Switches.

with_session(Model, Wanted, Switches, Effort, Session, Goal) :-
    open_engines(Model, Wanted, Switches, Engines),
    engine_names(Engines, [First|_]),
    effort(Effort, Branches, _),
    Session = session(Engines, Effort, First, Branches),
    call_cleanup(once(Goal), close_engines(Engines)).

%!  session_add(+Session, +Label, +Constraint) is det.
%
%   Until backtracking, Label is a switch for Constraint. The session must never
%   have had that label for another constraint.

session_add(session(Engines, _, _, _), Label, Constraint) :-
    engines_add(Engines, Label, Constraint).

%!  session_engine(+Session, -Engine) is det.
%
%   Engine had the last turn, or will have the first.

session_engine(session(_, _, Engine, _), Engine).

%!  answer(+Session, +Assumptions, +Budget, -Answer) is multi.
%
%   Answer is solution(Values), for each solution once and always in the same
%   order. The last is core(Core), where Core is a part of Assumptions that allows
%   no others; or `unknown`, if the next answer would take more than Budget.

answer(Session, All, Budget0, Answer) :-
    partition(subsumes_term(other_than(_)), All, Excluded, Assumptions),
    findall(Values, member(other_than(Values), Excluded), Known),
    ( Budget0 == none -> Budget = 0xfffffffffff ; Budget = Budget0 ),
    order(Session, Order),
    turns(Order, 0, Budget, quest(Session, Assumptions, Budget, Order, 0, Known), Reply),
    (   Reply = solution(_)
    ->  Answer = Reply
    ;   !,
        (   Reply = core(Needed)
        ->  append(Excluded, Needed, Core),
            Answer = core(Core)
        ;   Answer = unknown
        )
    ).
answer(Session, _, _, _) :-
    % A fault of an engine must not pass for "no solution".
    session_engine(Session, Engine),
    throw(error(no_verdict(Engine), _)).

% The engine that last answered goes first. Many easy questions add up to a hard one.
order(Session, Order) :-
    Session = session(Engines, Effort, Last, Start),
    engine_names(Engines, Names),
    effort(Effort, Branches, _),
    Earlier is Start - 2,
    nb_setarg(4, Session, Earlier),
    (   memberchk(sat, Names), worth_learning(Engines, Branches - Start)
    ->  First = sat
    ;   First = Last
    ),
    once(select(First, Names, Others)),
    Order = [First|Others].

turns([], Round, Left, Quest, Answer) :-
    Quest = quest(session(Engines, _, _, _), Assumptions, _, Order, _, _),
    (   Round =:= 0, is_overfull(Engines, Assumptions)
    ->  Answer = core(Assumptions)
    ;   think_harder(Engines, Round),
        % A search starts afresh at each turn, so one that is alone is not stopped again.
        ( memberchk(sat, Order) -> Next is min(32, Round + 1) ; Next = 32 ),
        turns(Order, Next, Left, Quest, Answer)
    ).
turns([Name|Names], Round, Left, Quest, Answer) :-
    Quest = quest(Session, Assumptions, Budget, _, Count0, Known0),
    Session = session(Engines, Effort, _, _),
    nb_setarg(3, Session, Name),
    turn_length(Engines, Name, Steps, PerUnit),
    Share is min(Left * PerUnit, Steps << Round),
    Before is Count0,
    duplicate_term(Known0, Known),
    Room = room(Quest, Name, Round, Before, Share, PerUnit),
    engine_answer(Name, Engines, Assumptions, Known, limits(Effort, pyrules_session:Room), Reply),
    (   Reply == unknown
    ->  arg(5, Quest, Count),
        ( Count > Before -> Rest = Budget ; Rest is Left - Share // PerUnit ),
        (   Rest > 0, most_remembered(Most), Count < Most
        ->  turns(Names, Round, Rest, Quest, Answer)
        ;   Answer = unknown
        )
    ;   remember(Reply, Quest),
        Answer = Reply
    ).

:- public room/7.

% Clauses list solutions more slowly than a search does, so they hand back when there are many.
room(quest(_, _, Budget, Order, Count, _), Name, Round, Before, Share, PerUnit, Steps) :-
    (   most_remembered(Most), Count >= Most
    ->  Steps is Budget * PerUnit
    ;   Name == sat, Order = [_, _], Count - Before >= 4 << Round
    ->  Steps = 0
    ;   Steps = Share
    ).

remember(core(_), _).
remember(solution(Values), Quest) :-
    Quest = quest(_, _, _, _, Count0, _),
    (   most_remembered(Most), Count0 < Most
    ->  Count is Count0 + 1,
        nb_setarg(5, Quest, Count),
        nb_push(6, Quest, Values)
    ;   true
    ).

%!  outcome(+Session, +Assumptions, +Budget, ?Outcome) is semidet.
%
%   Outcome is the first answer. The session is as it was.

outcome(Session, Assumptions, Budget, Outcome) :-
    findall(Answer, once(answer(Session, Assumptions, Budget, Answer)), [First]),
    Outcome = First.

%!  solution(+Session, +Assumptions, -Values) is nondet.
%
%   Values is each solution. Backtrack out of this to use Session again.

solution(Session, Assumptions, Values) :-
    answer(Session, Assumptions, none, Answer),
    Answer = solution(Values).

%!  solutions(+Session, +Assumptions, +Most, +Budget, -Solutions) is semidet.
%
%   Solutions are all that there are, or the first Most. Fails if Budget runs out.

solutions(Session, Assumptions, Most, Budget, Solutions) :-
    findall(Answer, limit(Most, answer(Session, Assumptions, Budget, Answer)), Answers),
    foldl(found, Answers, Solutions, []).

found(solution(Values)) --> [Values].
found(core(_)) --> [].
