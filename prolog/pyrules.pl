:- module(pyrules, [clue/2, kind/2, draft/2, positions/1]).
:- reexport(constraints/vocabulary,
            except([ comparison/4, connective/4, conjuncts/2, pairwise/2, entry/3,
                     graph_constraint/1
                   ])).
:- reexport(constraints/fd, [post/1]).
:- reexport(constraints/ground, [holds/1]).
:- reexport(engine/chance, [pick/3, roll/3, shuffle/3]).
:- reexport(model/boards).
:- reexport(model/statements).
:- autoload(library(aggregate), [aggregate_all/3]).
:- use_module(library(error), [existence_error/2, must_be/2]).
:- use_module(model/registry, [declare/1]).

/** <module> Rules and kinds of puzzle for pyrules

All that a kind or a user's file needs. To add a clue:

    :- clue("_ sits opposite _", opposite).

    opposite(A, B) :- positions(N), abs(A - B) #= N // 2.

The statements of a kind are in model/statements.pl and model/boards.pl, and the
constraints that they take in constraints/vocabulary.pl.
*/

:- meta_predicate clue(+, :), kind(+, :), draft(+, :).

%!  clue(+Template:text, :Name:atom) is det.
%
%   Puzzles may use the sentence Template, in which each `_` is an argument of
%   the predicate Name: a value gives its position, a cell its variable, a
%   span a list, and a number itself.

clue(Text, Module:Name) :-
    must_be(text, Text),
    must_be(atom, Name),
    atom_string(Template, Text),
    aggregate_all(count, sub_atom(Template, _, 1, _, '_'), Arity),
    declare(clue(Template, Module:Name)),
    needs(Module:Name/Arity).

%!  kind(+Kind:atom, :Name:atom) is det.
%
%   `puzzle Kind` is stated by the grammar rule Name//1, which takes the puzzle.

kind(Kind, Module:Name) :-
    must_be(atom, Kind),
    must_be(atom, Name),
    declare(kind(Kind, Module:Name)),
    needs(Module:Name/3).

%!  draft(+Kind:atom, :Name:atom) is det.
%
%   To generate a puzzle of Kind, call(Name, Request, Facts, Offer) drafts one.
%   Request is a dict with `rows`, `columns` and `dice`. Facts are as fact/2 reads
%   them. Offer says what may be added to make the puzzle unique:
%
%     - `givens`: the values of variables;
%     - clues(Values, Draw): clues from call(Draw, Formula), all true of Values;
%     - picture(Values, Redraw): changes to 0s and 1s, for which
%       call(Redraw, Values, Facts) gives the facts;
%     - `nothing`.
%
%   A kind with no draft starts from an empty board, and offers givens.

draft(Kind, Module:Name) :-
    must_be(atom, Kind),
    must_be(atom, Name),
    declare(draft(Kind, Module:Name)),
    needs(Module:Name/3).

% The definition may come later in the file, so it is looked for after loading.
needs(Predicate) :-
    (   source_location(File, Line)
    ->  declare(needs(Predicate, File, Line))
    ;   true
    ).

%!  positions(-Count:integer) is det.
%
%   The logic grid that is being solved has Count positions.

positions(Count) :-
    (   nb_current(pyrules_positions, Known), integer(Known)
    ->  Count = Known
    ;   existence_error(logic_grid, positions/1)
    ).
