:- module(pyrules_effort,
          [ new_effort/1, effort/3, note_branch/1, note_conflict/2, note_solution/1, note_work/3,
            whole_tree/1, restarting/4, within_room/4, by_chance/3, effort_dice/2
          ]).
:- use_module(chance, [dice/2]).
:- if(use_module(library(record), [])).
:- endif.
:- set_prolog_flag(optimise, true).

/** <module> Counting a search's work, and restarting it

The search starts again at a limit of conflicts, `restart`, and gives up at one of
branches, `budget`. Each is limit(Count, Room): it is at Count, and was set Room ahead.

`closed` is the share of the tree that this run has ruled out. A run that is getting
somewhere should go on, so each tenth of the tree earns it more room.
*/

:- meta_predicate restarting(+, -, 0, 0), within_room(+, 1, 0, -), by_chance(+, +, 0).

:- record(effort(branches = 0, conflicts = 0, closed = 0, restart, budget, chance = none)).

never(0xfffffffffffff).

%!  whole_tree(-Share) is det.
%
%   Shares are integers, which nb_setarg/3 need not copy.

whole_tree(1000000000).

%!  new_effort(-Effort) is det.

new_effort(Effort) :-
    never(Never),               % bound first, or nb_setarg/3 would change both limits
    make_effort([restart(limit(Never, 0)), budget(limit(Never, 0))], Effort).

%!  effort(+Effort, -Branches, -Conflicts) is det.

effort(Effort, Branches, Conflicts) :-
    effort_branches(Effort, Branches0),
    effort_conflicts(Effort, Conflicts0),
    Branches is Branches0,
    Conflicts is Conflicts0.

%!  note_branch(+Effort) is det.
%!  note_conflict(+Effort, +Share) is det.
%!  note_solution(+Effort) is det.
%
%   A conflict closes a Share of the tree, and may end the run. After a solution
%   there is no restart, so no solution is found twice.

note_branch(Effort) :-
    effort_branches(Effort, Branches0),
    Branches is Branches0 + 1,
    nb_set_branches_of_effort(Branches, Effort).

note_conflict(Effort, Share) :-
    effort_conflicts(Effort, Conflicts0),
    effort_closed(Effort, Closed0),
    Conflicts is Conflicts0 + 1,
    Closed is Closed0 + Share,
    nb_set_conflicts_of_effort(Conflicts, Effort),
    nb_set_closed_of_effort(Closed, Effort),
    effort_branches(Effort, Branches),
    effort_budget(Effort, limit(Budget, Turn)),
    effort_restart(Effort, limit(Restart, Run)),
    Tenths is Closed // 100000000,
    (   Branches >= Budget + Tenths * Turn // 3
    ->  throw(out_of_budget)
    ;   Conflicts >= Restart + Tenths * Run
    ->  throw(restart)
    ;   true
    ).

note_solution(Effort) :-
    effort_restart(Effort, Restart),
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
    nb_set_branches_of_effort(AllBranches, Effort),
    nb_set_conflicts_of_effort(AllConflicts, Effort).

%!  restarting(+Effort, -Dice, :Search, :Strengthen) is nondet.
%
%   Call Search, again and again with ever more room for conflicts, until one
%   run has ended or found a solution. Dice is `none` in the first run. If that
%   is not enough, Strengthen is called once; it fails if there is no solution.

restarting(Effort, Dice, Search, Strengthen) :-
    effort_chance(Effort, First),
    restarting(Effort, First, 150, Dice, Search, Strengthen).

restarting(Effort, Chance, Room, Dice, Search, Strengthen) :-
    effort_conflicts(Effort, Conflicts),
    effort_restart(Effort, Restart),
    set_limit(Restart, Conflicts, Room),
    nb_set_closed_of_effort(0, Effort),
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

allow(Effort, Room) :-
    call(Room, Allowed),
    effort_branches(Effort, Branches),
    effort_budget(Effort, Budget),
    set_limit(Budget, Branches, Allowed).

%!  by_chance(+Effort, +Dice, :Goal) is semidet.
%!  effort_dice(+Effort, -Dice) is semidet.
%
%   The searches in Goal draw their values with Dice from the first run on.

by_chance(Effort, Dice, Goal) :-
    set_chance_of_effort(Dice, Effort),
    once(Goal),
    set_chance_of_effort(none, Effort).

effort_dice(Effort, Dice) :- effort_chance(Effort, Dice), Dice \== none.
