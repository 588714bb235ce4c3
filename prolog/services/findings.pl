:- module(pyrules_findings, [find/1, take_findings/1]).

/** <module> What a service has proved so far

A service records each result as soon as it is proved. When a limit stops it,
what it had found is still true, and what is missing is unknown.
*/

:- thread_local finding/1.

%!  find(+Finding) is det.

find(Finding) :- assertz(finding(Finding)).

%!  take_findings(-Findings:list) is det.
%
%   Findings are those since the last call, the oldest first.

take_findings(Findings) :-
    findall(Finding, finding(Finding), Findings),
    retractall(finding(_)).
