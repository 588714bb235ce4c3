:- module(pyrules_sat_taut, [taut_lesson/4]).
:- use_module(library(assoc), [empty_assoc/1]).
:- use_module('../../constraints/shortcuts').
:- use_module('../../constraints/vocabulary').
:- use_module('../../model/model', [make_model/2]).
:- use_module(search).

/** <module> Settling paths by a search of their taut solutions, as shortcuts.pl explains */

%!  taut_lesson(+Paths, +Effort, +Conflicts, -Implied:list) is semidet.
%
%   The formulas Implied follow from the constraint Paths: all its edges, or nothing. Fails if
%   so many Conflicts are too few to tell.

taut_lesson(Paths, Effort, Conflicts, Implied) :-
    (   taut_paths(Paths, Variables, Helpers, Constraints)
    ->  make_model([variables(Variables), helpers(Helpers)], Model),
        setup_call_cleanup(
            new_sat(Sat),
            ( sat_load(Sat, Model, Constraints, declared),
              lesson(Paths, search(Sat, Model, limits(Effort, =(Conflicts))), Implied)
            ),
            free_sat(Sat))
    ;   Implied = []
    ).

lesson(Paths, Search, Implied) :-
    next_answer(Search, [], First),
    (   First = solution(Values)
    ->  taut_verdict(Paths, Values, Covers, Formulas),
        (   Covers == true
        ->  next_answer(Search, [Values], Second),
            ( Second = core(_) -> Implied = Formulas ; Implied = [] )
        ;   Implied = []
        )
    ;   Implied = [0 #= 1]
    ),
    !.

next_answer(search(Sat, Model, Limits), Seen, Answer) :-
    empty_assoc(Switches),
    once(sat_answer(Sat, Model, Switches, [], Seen, Limits, Answer)),
    Answer \== unknown.
