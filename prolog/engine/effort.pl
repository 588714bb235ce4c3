:- module(pyrules_effort,
          [ new_effort/1, effort/3, note_branch/1, note_conflict/2, note_solution/1, note_work/3,
            whole_tree/1, restarting/4, within_room/4, by_chance/3, effort_dice/2
          ]).
:- use_module(chance, [dice/2]).
:- set_prolog_flag(optimise, true).

/** <module> Counting a search's work, and restarting it

An effort is effort(Branches, Conflicts, Closed, Restart, Budget, Dice). The search
starts again at a limit of conflicts, and gives up at one of branches. Each is
limit(Count, Room): it is at Count, and was set Room ahead.

Closed is the share of the tree that this run has ruled out. A run that is getting
somewhere should go on, so each tenth of the tree earns it more room.
*/

:- meta_predicate restarting(+, -, 0, 0), within_room(+, 1, 0, -), by_chance(+, +, 0).

never(0xfffffffffffff).

%!  whole_tree(-Share) is det.
%
%   Shares are integers, which nb_setarg/3 need not copy.

whole_tree(1000000000).

%!  new_effort(-Effort) is det.

new_effort(Effort) :-
    never(Never),               % bound first, or nb_setarg/3 would change both limits
    Effort = effort(0, 0, 0, limit(Never, 0), limit(Never, 0), none).

%!  effort(+Effort, -Branches, -Conflicts) is det.

effort(effort(Branches0, Conflicts0, _, _, _, _), Branches, Conflicts) :-
    Branches is Branches0,
    Conflicts is Conflicts0.

%!  note_branch(+Effort) is det.
%!  note_conflict(+Effort, +Share) is det.
%!  note_solution(+Effort) is det.
%
%   A conflict closes a Share of the tree, and may end the run. After a solution
%   there is no restart, so no solution is found twice.

note_branch(Effort) :-
    Effort = effort(Branches0, _, _, _, _, _),
    Branches is Branches0 + 1,
    nb_setarg(1, Effort, Branches).

note_conflict(Effort, Share) :-
    Effort = effort(Branches, Conflicts0, Closed0, limit(Restart, Run), limit(Budget, Turn), _),
    Conflicts is Conflicts0 + 1,
    Closed is Closed0 + Share,
    nb_setarg(2, Effort, Conflicts),
    nb_setarg(3, Effort, Closed),
    Tenths is Closed // 100000000,
    (   Branches >= Budget + Tenths * Turn // 3
    ->  throw(out_of_budget)
    ;   Conflicts >= Restart + Tenths * Run
    ->  throw(restart)
    ;   true
    ).

note_solution(effort(_, _, _, Restart, _, _)) :-
    never(Never),
    set_limit(Restart, Never, 0).

set_limit(Limit, From, Room) :-
    Count is From + Room,
    nb_setarg(1, Limit, Count),
    nb_setarg(2, Limit, Room).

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
    arg(6, Effort, First),
    restarting(Effort, First, 150, Dice, Search, Strengthen).

restarting(Effort, Chance, Room, Dice, Search, Strengthen) :-
    Effort = effort(_, Conflicts, _, Restart, _, _),
    set_limit(Restart, Conflicts, Room),
    nb_setarg(3, Effort, 0),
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
%   once the next takes more branches than call(Room, Branches) allows.

within_room(Effort, Room, Search, Outcome) :-
    allow(Effort, Room),
    catch(( Search, Reached = found ; Reached = exhausted ), out_of_budget, Reached = unknown),
    (   Reached == found
    ->  ( Outcome = found ; allow(Effort, Room), fail )
    ;   Outcome = Reached
    ).

allow(effort(Branches, _, _, _, Budget, _), Room) :-
    call(Room, Allowed),
    set_limit(Budget, Branches, Allowed).

%!  by_chance(+Effort, +Dice, :Goal) is semidet.
%!  effort_dice(+Effort, -Dice) is semidet.
%
%   The searches in Goal draw their values with Dice from the first run on.

by_chance(Effort, Dice, Goal) :-
    setarg(6, Effort, Dice),
    once(Goal),
    setarg(6, Effort, none).

effort_dice(effort(_, _, _, _, _, Dice), Dice) :- Dice \== none.
