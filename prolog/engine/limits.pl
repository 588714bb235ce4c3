:- module(pyrules_limits,
          [within_limits/3, check_time/0, time_left/1, is_interruption/1, installed/1]).
:- use_module(library(time), [alarm/4, current_alarm/4, install_alarm/1, install_alarm/2,
                              remove_alarm/1, uninstall_alarm/1]).

/** <module> Limits of time and memory

A catch-all in a user's rule can swallow the alarm's exception, and the
failure that follows would look like an answer. So the alarm also raises a
flag, which is tested after every such call, and it keeps ringing.
*/

:- meta_predicate within_limits(+, 0, -).

%!  within_limits(+Seconds, :Goal, -Outcome) is semidet.
%
%   Call Goal once. Outcome is `done`, or the limit that stopped it: `time`
%   or `memory`. Seconds is a number, or `none`.

within_limits(Seconds, Goal, Outcome) :-
    nb_setval(pyrules_expired, false),
    catch(( timed(Seconds, Goal), Outcome = done ), Ball, stopped(Ball, Outcome)),
    nb_setval(pyrules_expired, false).

timed(none, Goal) :- !, once(Goal).
timed(Seconds, Goal) :-
    setup_call_cleanup(
        ( alarm(Seconds, expire, Alarm, [install(false)]),
          nb_setval(pyrules_alarm, Alarm)
        ),
        ( install_alarm(Alarm),
          ( Goal -> check_time ; check_time, fail )
        ),
        ( nb_setval(pyrules_alarm, none),
          remove_alarm(Alarm)
        )).

:- public expire/0.

expire :-
    nb_getval(pyrules_alarm, Alarm),
    (   Alarm == none
    ->  true
    ;   nb_setval(pyrules_expired, true),
        uninstall_alarm(Alarm),
        install_alarm(Alarm, 0.25),
        ( loading_library -> true ; throw(time_limit_exceeded) )
    ).

% A library that was left half loaded would spoil every later request.
loading_library :-
    prolog_load_context(source, File),
    installed(File).

%!  installed(+File) is semidet.
%
%   File is part of SWI-Prolog.

installed(File) :-
    current_prolog_flag(home, Home),
    sub_atom(File, 0, _, _, Home).

stopped(time_limit_exceeded, time) :- !.
stopped(error(resource_error(_), _), memory) :- !.
stopped(Ball, _) :- throw(Ball).

%!  check_time is det.
%
%   @throws time_limit_exceeded if the time has run out.

check_time :-
    (   nb_current(pyrules_expired, true)
    ->  throw(time_limit_exceeded)
    ;   true
    ).

%!  time_left(-Seconds) is det.
%
%   Seconds is `none` if there is no limit.

time_left(Seconds) :-
    (   current_alarm(Due, pyrules_limits:expire, _, scheduled)
    ->  get_time(Now),
        Seconds is max(0.001, Due - Now)
    ;   Seconds = none
    ).

%!  is_interruption(@Ball) is semidet.
%
%   Ball comes from a limit or the keyboard, and is no fault of the goal.

is_interruption(Ball) :- Ball == time_limit_exceeded, !.
is_interruption(Ball) :- Ball == inference_limit_exceeded, !.
is_interruption(Ball) :- subsumes_term(error(python_error(_, _), _), Ball), !.
is_interruption(Ball) :- subsumes_term(error(python_error(_, _, _), _), Ball), !.
is_interruption(Ball) :- Ball == unwind(keyboard_interrupt).
