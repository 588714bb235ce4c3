:- module(pyrules_solver, [solver/4, solver_engine/2, solution/4, solution/5, satisfied/3]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module('../constraints/ground', [holds/1]).
:- use_module(fd_search, [fd_satisfiable/2, fd_solution/5]).
:- use_module(kernel, [kernel/3, kernel_delegates/1]).
:- use_module(kernel_search, [kernel_solution/5]).

/** <module> One interface over both engines */

%!  solver(+Model, +Wanted, +Style, -Solver) is det.
%
%   Wanted is `kernel`, `clpfd` or `auto`. The kernel is used where the domains
%   allow; `auto` also passes it over for a rule that it could not tabulate.
%   Style is as for kernel/3.

solver(Model, Wanted, Style, Solver) :-
    (   Wanted \== clpfd,
        kernel(Model, Style, Kernel),
        \+ ( Wanted == auto, kernel_delegates(Kernel) )
    ->  Solver = kernel(Kernel)
    ;   Solver = clpfd(Model)
    ).

%!  solver_engine(+Solver, -Engine) is det.

solver_engine(Solver, Engine) :- functor(Solver, Engine, 1).

%!  solution(+Solver, +Off:list, +Effort, -Values:list) is nondet.
%!  solution(+Solver, +Off:list, +Assumptions:list, +Effort, -Values:list) is nondet.
%
%   Values is a solution, each once, of the constraints whose label is not in
%   Off. An assumption about variable number N is is(N, Value), is_not(N, Value)
%   or, on the kernel, mask(N, Mask). Backtrack out of this to use Solver again.

solution(Solver, Off, Effort, Values) :- solution(Solver, Off, [], Effort, Values).

solution(kernel(Kernel), Off, Assumptions, Effort, Values) :-
    kernel_solution(Kernel, Off, Assumptions, Effort, Values).
solution(clpfd(Model), Off, Assumptions, Effort, Values) :-
    fd_solution(Model, Off, Assumptions, Effort, Values).

%!  satisfied(+Model, +Values, +Constraints:list) is semidet.
%
%   Constraints hold when the variables of Model have Values.

satisfied(model(Variables, Helpers, _, _), Values, Constraints) :-
    \+ \+ ( maplist(arg(2), Variables, Values),
            (   ground(Constraints)
            ->  maplist(holds, Constraints)
            ;   fd_satisfiable(Helpers, Constraints)
            )
          ).
