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
:- if(use_module(library(record), [])).
:- endif.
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

%!  session_engine(+Session, -Engine) is det.
%
%   Engine had the last turn, or will have the first.

% The session's work is the effort's count of branches, less `start`.
:- record(session(engines, effort, engine, start)).

% One question. Its turns have found `count` of the solutions that `seen` holds, as seen(List).
:- record(quest(session, assumptions, budget, order, seen, count = 0)).

% A turn skips the solutions of earlier ones. After so many, the engine keeps its turn.
most_remembered(64).

many_solutions(24).

%!  with_session(+Model, +Wanted, +Switches:list, +Effort, -Session, :Goal) is semidet.
%
%   Call Goal once with a Session, and close that. Wanted is `auto`, `kernel`,
%   `sat` or `clpfd`. A label is a switch if it matches one of Switches.

with_session(Model, Wanted, Switches, Effort, Session, Goal) :-
    open_engines(Model, Wanted, Switches, Engines),
    engines_names(Engines, [First|_]),
    effort(Effort, Branches, _),
    make_session([engines(Engines), effort(Effort), engine(First), start(Branches)], Session),
    call_cleanup(once(Goal), close_engines(Engines)).

%!  session_add(+Session, +Label, +Constraint) is det.
%
%   Until backtracking, Label is a switch for Constraint. The session must never
%   have had that label for another constraint.

session_add(Session, Label, Constraint) :-
    session_engines(Session, Engines),
    engines_add(Engines, Label, Constraint).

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
    make_quest([ session(Session), assumptions(Assumptions), budget(Budget), order(Order),
                 seen(seen(Known))
               ], Quest),
    turns(Order, 0, Budget, Quest, Reply),
    (   Reply = solution(_)
    ->  Answer = Reply
    ;   !,
        (   Reply = core(Needed)
        ->  append(Excluded, Needed, Core),
            Answer = core(Core)
        ;   Budget0 == none
        ->  no_verdict(Session)
        ;   Answer = unknown
        )
    ).
answer(Session, _, _, _) :- no_verdict(Session).

% An engine that fails, or gives up unasked, must not pass for "no solution".
no_verdict(Session) :- session_engine(Session, Engine), throw(error(no_verdict(Engine), _)).

% The engine that last answered goes first. Many easy questions add up to a hard one.
order(Session, Order) :-
    session_engines(Session, Engines),
    session_effort(Session, Effort),
    session_start(Session, Start),
    engines_names(Engines, Names),
    effort(Effort, Branches, _),
    Earlier is Start - 2,
    nb_set_start_of_session(Earlier, Session),
    (   memberchk(sat, Names), worth_learning(Engines, Branches - Start)
    ->  First = sat
    ;   session_engine(Session, First)
    ),
    once(select(First, Names, Others)),
    Order = [First|Others].

turns([], Round, Left, Quest, Answer) :-
    quest_session(Quest, Session),
    quest_assumptions(Quest, Assumptions),
    quest_order(Quest, Order),
    session_engines(Session, Engines),
    (   Round =:= 0, quest_count(Quest, 0), is_overfull(Engines, Assumptions)
    ->  Answer = core(Assumptions)
    ;   session_effort(Session, Effort),
        think_harder(Engines, Round, Effort, Left),
        % A search starts afresh at each turn, so one that is alone is not stopped again.
        ( memberchk(sat, Order) -> Next is min(32, Round + 1) ; Next = 32 ),
        turns(Order, Next, Left, Quest, Answer)
    ).
turns([Name|Names], Round, Left, Quest, Answer) :-
    quest_session(Quest, Session),
    session_engines(Session, Engines),
    in_reserve(Engines, Name),
    quest_count(Quest, Count),
    many_solutions(Many),
    Count < Many,
    !,
    turns(Names, Round, Left, Quest, Answer).
turns([Name|Names], Round, Left, Quest, Answer) :-
    quest_session(Quest, Session),
    quest_assumptions(Quest, Assumptions),
    quest_seen(Quest, seen(Known0)),
    quest_count(Quest, Count0),
    session_engines(Session, Engines),
    session_effort(Session, Effort),
    nb_set_engine_of_session(Name, Session),
    turn_length(Engines, Name, Steps, PerUnit),
    Share is min(Left * PerUnit, Steps << Round),
    Before is Count0,
    duplicate_term(Known0, Known),
    Room = room(Quest, Name, Round, Before, Share, PerUnit),
    engine_answer(Name, Engines, Assumptions, Known, limits(Effort, pyrules_session:Room), Reply),
    (   Reply == unknown
    ->  quest_count(Quest, Count),
        ( Count > Before -> quest_budget(Quest, Rest) ; Rest is Left - Share // PerUnit ),
        (   Rest > 0, most_remembered(Most), Count < Most
        ->  turns(Names, Round, Rest, Quest, Answer)
        ;   Answer = unknown
        )
    ;   remember(Reply, Quest),
        Answer = Reply
    ).

:- public room/7.

% Clauses list solutions more slowly than a search does, so they hand back when there are many.
room(Quest, Name, Round, Before, Share, PerUnit, Steps) :-
    quest_count(Quest, Count),
    (   most_remembered(Most), Count >= Most
    ->  quest_budget(Quest, Budget),
        Steps is Budget * PerUnit
    ;   Name == sat, quest_order(Quest, [_, _]), Count - Before >= 4 << Round
    ->  Steps = 0
    ;   Steps = Share
    ).

remember(core(_), _).
remember(solution(Values), Quest) :-
    quest_count(Quest, Count0),
    (   most_remembered(Most), Count0 < Most
    ->  Count is Count0 + 1,
        nb_set_count_of_quest(Count, Quest),
        quest_seen(Quest, Seen),
        nb_push(1, Seen, Values)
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
