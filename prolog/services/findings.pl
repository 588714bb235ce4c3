:- module(pyrules_findings, [find/1, catch_up/0, hand_over_to/1, take_findings/1]).

/** <module> What a service has proved so far

A service records each result as soon as it is proved. When a limit stops it,
what it had found is still true, and what is missing is unknown.
*/

:- meta_predicate hand_over_to(1).
:- thread_local finding/1.

%!  find(+Finding) is det.

find(Finding) :- assertz(finding(Finding)), catch_up.

%!  catch_up is det.
%
%   Hand over what has been found, if that is due.

catch_up :-
    (   nb_current(pyrules_handover, Due),
        milliseconds(Now),
        Now > Due
    ->  b_getval(pyrules_receiver, Receiver),
        sig_atomic(( take_findings(Findings), call(Receiver, Findings), postpone ))
    ;   true
    ).

%!  hand_over_to(:Receiver) is det.
%
%   From time to time, findings are taken and given to call(Receiver, Findings).
%   Passing them on costs more than finding them, so it must be on the same clock.

hand_over_to(Receiver) :-
    b_setval(pyrules_receiver, Receiver),
    postpone.

% nb_setval/2 of anything but a small integer would keep the request's terms on the stack.
postpone :-
    milliseconds(Now),
    Due is Now + 20,
    nb_setval(pyrules_handover, Due).

milliseconds(Now) :- get_time(Seconds), Now is truncate(Seconds * 1000).

%!  take_findings(-Findings:list) is det.
%
%   Findings are those since the last call, the oldest first.

take_findings(Findings) :-
    findall(Finding, finding(Finding), Findings),
    retractall(finding(_)).
