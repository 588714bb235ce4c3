:- module(pyrules_minicard, [new_minicard/1, free_minicard/1, send/2, prefer/2, minicard_reply/6]).
:- use_module(library(lists), [append/3]).
:- use_module('../effort', [note_work/3]).
:- use_module('../limits', [time_left/1]).
:- use_module('../python', [python/2, python_free/1]).
:- set_prolog_flag(optimise, true).

/** <module> The SAT solver, which Python holds

Neither the alarm nor Ctrl-C can land while it runs, so it runs in slices. They
are measured in work and not in time, so that every machine finds the same.
*/

%!  new_minicard(-Solver) is det.
%!  free_minicard(+Solver) is det.

new_minicard(minicard(Object)) :-
    python('pyrules._bridge.minicard':'Solver'(), Object),
    python(Object:add([[1]]), _).

free_minicard(minicard(Object)) :- python(Object:close(), _), python_free(Object).

%!  send(+Solver, +Clauses) is det.
%
%   Add Clauses, as clauses.pl writes them.

% More lists at a time would wake Python's garbage collector, which doubles the cost.
send(_, []) :- !.
send(Solver, Clauses) :-
    length(Clauses, Count),
    send(Count, Clauses, Solver).

send(Count, Clauses, Solver) :-
    arg(1, Solver, Object),
    (   Count > 600
    ->  length(Batch, 600),
        append(Batch, Rest, Clauses),
        python(Object:add(Batch), _),
        Left is Count - 600,
        send(Left, Rest, Solver)
    ;   python(Object:add(Clauses), _)
    ).

%!  prefer(+Solver, +Literals) is det.
%
%   The next search tries Literals first, in this order.

prefer(minicard(Object), Literals) :- python(Object:prefer(Literals), _).

%!  minicard_reply(+Solver, +Assumed, +Room, +Effort, -Reply, -Left) is det.
%
%   Reply is model(Truths), where argument N of Truths is N or -N; core(Literals),
%   some of Assumed that cannot all be true; or `unknown` after Room conflicts, where 500
%   propagations count as one more.
%   Left is what remains of Room.

minicard_reply(Solver, Assumed, Room, Effort, Reply, Left) :-
    slices(Solver, Assumed, Room, 100000, none, Effort, Reply, Left).

% The first slice is too short to be worth a timer.
slices(Solver, Assumed, Room, Propagations, Seconds, Effort, Reply, Left) :-
    Solver = minicard(Object),
    Most is min(Propagations, Room * 500),
    python(Object:solve(Assumed, Room, Most, Seconds),
           [Verdict, Literals, Branches, Conflicts, Made]),
    note_work(Effort, Branches, Conflicts),
    Rest is Room - Conflicts - (Made + 499) // 500,
    (   Verdict == unknown, Rest > 0
    ->  time_left(Remaining),
        % A slice must be long enough to give every variable a value.
        More is max(1000000, Propagations + Propagations // 16),
        slices(Solver, Assumed, Rest, More, Remaining, Effort, Reply, Left)
    ;   reply(Verdict, Literals, Reply),
        Left = Rest
    ).

reply(model, Literals, model(Truths)) :- compound_name_arguments(Truths, truths, Literals).
reply(core, Literals, core(Literals)).
reply(unknown, _, unknown).
