:- module(pyrules_effort,
          [ new_effort/1, effort/3, note_branch/1, note_conflict/1, note_solution/1, note_work/3,
            restarting/4, within_room/4, by_chance/3, effort_dice/2
          ]).
:- use_module(chance, [dice/2]).
:- set_prolog_flag(optimise, true).

/** <module> Counting a search's work, and restarting it

An effort is effort(Branches, Conflicts, Restart, Budget, Dice). Restart and
Budget are the counts of conflicts at which to start again and to give up.
*/

:- meta_predicate restarting(+, -, 0, 0), within_room(+, 1, 0, -), by_chance(+, +, 0).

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

%!  note_work(+Effort, +Branches, +Conflicts) is det.
%
%   Count the work of a search that keeps its own limits.

note_work(Effort, Branches, Conflicts) :-
    effort(Effort, Branches0, Conflicts0),
    AllBranches is Branches0 + Branches,
    AllConflicts is Conflicts0 + Conflicts,
    nb_setarg(1, Effort, AllBranches),
    nb_setarg(2, Effort, AllConflicts).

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

%!  within_room(+Effort, :Room, :Search, -Outcome) is multi.
%
%   Outcome is `found` for each success of Search, and then `exhausted`; or `unknown`,
%   once the next takes more conflicts than call(Room, Conflicts) allows.

within_room(Effort, Room, Search, Outcome) :-
    allow(Effort, Room),
    catch(( Search, Reached = found ; Reached = exhausted ), out_of_budget, Reached = unknown),
    (   Reached == found
    ->  ( Outcome = found ; allow(Effort, Room), fail )
    ;   Outcome = Reached
    ).

allow(Effort, Room) :-
    call(Room, Allowed),
    effort(Effort, _, Conflicts),
    Budget is Conflicts + Allowed,
    nb_setarg(4, Effort, Budget).

%!  by_chance(+Effort, +Dice, :Goal) is semidet.
%
%   The searches in Goal draw their values with Dice from the first run on.

by_chance(Effort, Dice, Goal) :-
    setarg(5, Effort, Dice),
    once(Goal),
    setarg(5, Effort, none).

%!  effort_dice(+Effort, -Dice) is semidet.
%
%   This search is to go by chance.

effort_dice(effort(_, _, _, _, Dice), Dice) :- Dice \== none.
