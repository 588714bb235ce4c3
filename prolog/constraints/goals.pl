:- module(pyrules_goals, [goal_holds/1, prune_by/1, as_user/1]).
:- use_module(library(apply), [include/3]).
:- autoload(library(clpfd), [fd_var/1, label/1]).
:- autoload(library(solution_sequences), [limit/2]).
:- use_module('../engine/limits', [check_time/0, is_interruption/1]).
:- use_module(purity, [pure/1]).

/** <module> A user's goal as a constraint

A goal means what it does on ground arguments: it holds if it has a proof.
*/

:- meta_predicate goal_holds(0), prune_by(0), as_user(0).

%!  as_user(:Goal) is nondet.
%
%   Call code that the project did not write. Its exceptions become
%   `user_error(Goal, Ball)`. It may have swallowed the time limit, so that
%   is tested whichever way it ends.

as_user(Goal) :-
    (   catch(Goal, Ball, blame(Goal, Ball)),
        check_time
    ;   check_time,
        fail
    ).

blame(_, Ball) :- passes_through(Ball), !, throw(Ball).
blame(Module:Goal, Ball) :-
    check_time,
    functor(Goal, Name, Arity),
    throw(user_error(Module:Name/Arity, Ball)).

passes_through(Ball) :- is_interruption(Ball).
passes_through(user_error(_, _)).
passes_through(puzzle_errors(_)).

%!  goal_holds(:Goal) is semidet.
%
%   Goal has a proof in which its own variables, if it makes any, have values.

goal_holds(Goal) :-
    \+ \+ as_user_labelled(Goal).

as_user_labelled(Goal) :-
    call_residue_vars(as_user(Goal), Residue),
    include(fd_var, Residue, Variables),
    catch(label(Variables), error(instantiation_error, _), blame(Goal, unbounded_variable)).

%!  prune_by(:Goal) is semidet.
%
%   Run Goal before its arguments are known, if that can neither lose a
%   solution (it is pure) nor repeat one (it has a single proof). It must still
%   be checked once they are, and not from within CLP(FD)'s own propagation.

prune_by(Goal) :-
    (   \+ ground(Goal),
        pure(Goal),
        catch(findall(proof, limit(2, as_user(Goal)), Proofs), user_error(_, _), fail),
        Proofs \= [_, _]
    ->  once(as_user(Goal))
    ;   true
    ).
