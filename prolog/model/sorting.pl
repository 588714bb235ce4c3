:- module(pyrules_sorting, [sort_out/6]).
:- use_module('../constraints/vocabulary', [op(_, _, #=)]).
:- set_prolog_flag(optimise, true).

/** <module> Sorting statements into the parts of a model */

%!  sort_out(+Statements, -Variables, -Helpers, -Constraints, -Notes, -Problems) is semidet.
%
%   Fails if one is no statement. The label of a given has no name yet, and that of a
%   clue on the board has its token in place of a wording.

sort_out([], [], [], [], [], []).
sort_out([Statement|Statements], Vs0, Hs0, Cs0, Ns0, Ps0) :-
    file(Statement, Vs0, Vs, Hs0, Hs, Cs0, Cs, Ns0, Ns, Ps0, Ps),
    sort_out(Statements, Vs, Hs, Cs, Ns, Ps).

file(variable(N, X, L, H, S), [variable(N, X, L, H, S)|Vs], Vs, Hs, Hs, Cs, Cs, Ns, Ns, Ps, Ps).
file(helper(H),     Vs, Vs, [H|Hs], Hs, Cs, Cs, Ns, Ns, Ps, Ps).
file(rule(W, C),    Vs, Vs, Hs, Hs, [rule(W)-C|Cs], Cs, Ns, Ns, Ps, Ps).
file(clue(Line, C), Vs, Vs, Hs, Hs, [clue(Line)-C|Cs], Cs, Ns, Ns, Ps, Ps).
file(sited(S, T, C), Vs, Vs, Hs, Hs, [sited(S, T)-C|Cs], Cs, Ns, Ns, Ps, Ps).
file(given(X, V),   Vs, Vs, Hs, Hs, [given(_)-(X #= V)|Cs], Cs, Ns, Ns, Ps, Ps).
file(implied(C),    Vs, Vs, Hs, Hs, [implied-C|Cs], Cs, Ns, Ns, Ps, Ps).
file(note(N),       Vs, Vs, Hs, Hs, Cs, Cs, [N|Ns], Ns, Ps, Ps).
file(problem(P),    Vs, Vs, Hs, Hs, Cs, Cs, Ns, Ns, [P|Ps], Ps).
file(misplaced(S, T), Vs, Vs, Hs, Hs, Cs, Cs, Ns, Ns, [misplaced(S, T)|Ps], Ps).
