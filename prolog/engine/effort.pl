:- module(pyrules_effort,
          [ new_effort/1, effort/3, note_branch/1, note_conflict/1, note_solution/1,
            restarting/4, within_budget/4, by_chance/3
          ]).
:- use_module(chance, [dice/2]).
:- set_prolog_flag(optimise, true).

/** <module> Counting a search's work, and restarting it

An effort is effort(Branches, Conflicts, Restart, Budget, Dice). Restart and
Budget are the counts of conflicts at which to start again and to give up.
*/

:- meta_predicate restarting(+, -, 0, 0), within_budget(+, +, 0, -), by_chance(+, +, 0).

never(0xfffffffffffff).

%!  new_effort(-Effort) is det.

new_effort(Effort) :-
    never(Never),               % bound first, or nb_setarg/3 would change both places
    Effort = effort(0, 0, Never, Never, none).

%!  effort(+Effort, -Branches, -Conflicts) is det.

effort(effort(Branches0, Conflicts0, _, _, _), Branches, Conflicts) :-
    Branches is Branches0,
    Conflicts is Conflicts0.

%!  note_branch(+Effort) is det.
%!  note_conflict(+Effort) is det.
%!  note_solution(+Effort) is det.
%
%   A conflict may end the run. After a solution there is no restart, so no
%   solution is found twice.

note_branch(Effort) :-
    Effort = effort(Branches0, _, _, _, _),
    Branches is Branches0 + 1,
    nb_setarg(1, Effort, Branches).

note_conflict(Effort) :-
    Effort = effort(_, Conflicts0, Restart, Budget, _),
    Conflicts is Conflicts0 + 1,
    nb_setarg(2, Effort, Conflicts),
    (   Conflicts < min(Restart, Budget)
    ->  true
    ;   Conflicts >= Budget
    ->  throw(out_of_budget)
    ;   throw(restart)
    ).

note_solution(Effort) :-
    never(Never),
    nb_setarg(3, Effort, Never).

%!  restarting(+Effort, -Dice, :Search, :Strengthen) is nondet.
%
%   Call Search, again and again with ever more room for conflicts, until one
%   run has ended or found a solution. Dice is `none` in the first run. If that
%   is not enough, Strengthen is called once; it fails if there is no solution.

restarting(Effort, Dice, Search, Strengthen) :-
    arg(5, Effort, First),
    restarting(Effort, First, 150, Dice, Search, Strengthen).

restarting(Effort, Chance, Room, Dice, Search, Strengthen) :-
    effort(Effort, _, Conflicts),
    Restart is Conflicts + Room,
    nb_setarg(3, Effort, Restart),
    catch(( Dice = Chance, Search ), restart, Again = true),
    (   Again == true
    ->  once(Strengthen),
        More is Room + Room // 3,
        ( Chance == none -> dice(More, Fresh) ; Fresh = Chance ),
        restarting(Effort, Fresh, More, Dice, Search, true)
    ;   true
    ).

%!  within_budget(+Effort, +Conflicts, :Goal, ?Outcome) is semidet.
%
%   Outcome is `true` or `false` as Goal is, or `unknown` if it met more
%   Conflicts than that. Unlike time, this is the same on every machine.

within_budget(Effort, Room, Goal, Outcome) :-
    effort(Effort, _, Conflicts),
    Budget is Conflicts + Room,
    nb_setarg(4, Effort, Budget),
    catch(( Goal -> Found = true ; Found = false ), out_of_budget, Found = unknown),
    never(Never),
    nb_setarg(4, Effort, Never),
    Outcome = Found.

%!  by_chance(+Effort, +Dice, :Goal) is semidet.
%
%   The searches in Goal draw their values with Dice from the first run on.

by_chance(Effort, Dice, Goal) :-
    setarg(5, Effort, Dice),
    once(Goal),
    setarg(5, Effort, none).
