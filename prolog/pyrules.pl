:- module(pyrules, [clue/2, kind/2, positions/1]).
:- reexport(constraints/vocabulary,
            except([must_be_constraint/1, comparison/4, connective/4, conjuncts/2])).
:- reexport(constraints/fd, [post/1]).
:- reexport(model/boards).
:- reexport(model/statements).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(error), [existence_error/2, must_be/2]).
:- use_module(model/registry, [declare/1]).

/** <module> Rules and kinds of puzzle for pyrules

All that a kind or a user's file needs. To add a clue:

    :- clue("_ sits opposite _", opposite).

    opposite(A, B) :- positions(N), abs(A - B) #= N // 2.

The statements of a kind are in model/statements.pl and model/boards.pl, and the
constraints that they take in constraints/vocabulary.pl.
*/

:- meta_predicate clue(+, :), kind(+, :).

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
