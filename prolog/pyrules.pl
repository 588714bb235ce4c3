:- module(pyrules,
          [ clue/2, clue/3, predicate/2, function/2, relation/1, kind/2, kind/3, draft/2,
            positions/1
          ]).
:- reexport(constraints/vocabulary,
            except([ comparison/4, connective/4, conjuncts/2, pairwise/2, entry/3,
                     graph_constraint/1, is_proposition/1
                   ])).
:- reexport(constraints/cages, [consecutive_set/2]).
:- reexport(constraints/fd, [post/1]).
:- reexport(constraints/ground, [holds/1]).
:- reexport(engine/chance, [pick/3, roll/3, shuffle/3]).
:- reexport(geometry/areas).
:- reexport(geometry/cells).
:- reexport(geometry/clues).
:- reexport(geometry/latin).
:- reexport(geometry/lines, except([line_nodes/2, line_values/2])).
:- reexport(geometry/luck, except([lot/3])).
:- reexport(geometry/motifs).
:- reexport(geometry/owners).
:- reexport(geometry/regions).
:- reexport(geometry/shading).
:- reexport(scene/stock).
:- reexport(model/boards, except([board_in/2])).
:- reexport(model/notation, [numeral//1]).
:- reexport(model/statements, except([clue_meaning/3])).
:- autoload(library(aggregate), [aggregate_all/3]).
:- use_module(library(error), [domain_error/2, existence_error/2, must_be/2]).
:- use_module(library(lists), [member/2]).
:- use_module(model/description, [described/2, must_be_description/1]).
:- use_module(model/parameters, [must_be_parameters/1]).
:- use_module(model/registry, [declare/1]).

/** <module> Rules and kinds of puzzle for pyrules

All that a kind or a user's file needs. To add a clue:

    :- clue("_ sits opposite _", opposite).

    opposite(A, B) :- positions(N), abs(A - B) #= N // 2.

The statements of a kind are in model/statements.pl, model/boards.pl and geometry/, and
the constraints that they take in constraints/vocabulary.pl.
*/

:- meta_predicate
    clue(+, :), clue(+, :, +), predicate(:, +), function(:, +), kind(+, :), kind(+, :, +),
    relation(:), draft(+, :).

%!  clue(+Template:text, :Name:atom) is det.
%!  clue(+Template:text, :Name:atom, +Description:list) is det.
%
%   Puzzles may use the sentence Template, in which each `_` is an argument of
%   the predicate Name: a value gives its position, a cell its variable, a
%   span or several cells a list, and a number itself. Description may have:
%
%     - called(Noun): explanations speak of "the Noun at r1c1";
%     - rules(Text): added to the printed rules of a puzzle that has such a clue;
%     - drawing(Draw): the grammar rule Draw lists the clue's items for the picture. It
%       takes the same arguments, with cell(Row, Column) in place of each variable.

clue(Text, Name) :- clue(Text, Name, []).

clue(Text, Module:Name, Description) :-
    must_be(text, Text),
    must_be(atom, Name),
    must_be(list, Description),
    atom_string(Template, Text),
    aggregate_all(count, sub_atom(Template, _, 1, _, '_'), Arity),
    forall(member(Property, Description), clue_property(Property, Module, Arity)),
    declare(clue(Template, Module:Name, Description)),
    needs(Module:Name/Arity).

clue_property(called(Noun), _, _) :- !, must_be(text, Noun).
clue_property(rules(Text), _, _) :- !, must_be(text, Text).
clue_property(drawing(Draw), Module, Arity) :- !,
    must_be(atom, Draw),
    WithLists is Arity + 2,
    needs(Module:Draw/WithLists).
clue_property(Property, _, _) :- domain_error(property_of_a_clue, Property).

%!  predicate(:Signature, +Description:list) is det.
%!  function(:Signature, +Description:list) is det.
%
%   Formal rules may use the name of Signature, for a truth or for a number. Its arguments are
%   those of model/parameters.pl. The grammar rule of that name takes the puzzle, a variable,
%   a number or a list for each, and last the formula or the expression that it means. It
%   may list helper//2, and implied//1 to define each helper for any values of the cells.
%   The puzzle has the further facts range(Low, High), groups(Lists) and boxes(Lists).
%
%   Description is as for clue/3, but Draw first takes the puzzle, and last a function's
%   value. Its further answers are for where a spot is taken; if it has none, the clue is
%   listed. A predicate of a pair may have family(Name), for `all Name are given`.

predicate(Signature, Description) :- declare_function(truth, Signature, Description).

function(Signature, Description) :- declare_function(number, Signature, Description).

declare_function(Sort, Module:Signature, Description) :-
    must_be(compound, Signature),
    Signature =.. [Name|Parameters],
    must_be_word(Name),
    must_be_parameters(Parameters),
    must_be(list(nonvar), Description),
    length(Parameters, Count),
    ( Sort == truth -> Drawn is Count + 1 ; Drawn is Count + 2 ),
    forall(member(Property, Description),
           (   Property = family(Family), Sort-Parameters == truth-[pair]
           ->  must_be_word(Family)
           ;   clue_property(Property, Module, Drawn)
           )),
    declare(function(Name, Sort, Module, Parameters, Description)),
    Arity is Count + 4,
    needs(Module:Name/Arity).

must_be_word(Name) :-
    must_be(atom, Name),
    ( downcase_atom(Name, Name) -> true ; domain_error(name_in_lower_case, Name) ).

%!  relation(:Indicator) is det.
%
%   A rules program may use the predicate Name/Arity as a known relation. It gets names as
%   atoms, spelt as they are declared, and is called once as many as can be are known.

relation(Module:Indicator) :-
    must_be(ground, Indicator),
    ( Indicator = Name/Arity -> true ; domain_error(predicate_indicator, Indicator) ),
    must_be_word(Name),
    must_be(nonneg, Arity),
    declare(relation(Name, Arity, Module)),
    needs(Module:Name/Arity).

%!  kind(+Kind:atom, :Name:atom) is det.
%!  kind(+Kind:atom, :Name:atom, +Description:list) is det.
%
%   `puzzle Kind` is stated by the grammar rule Name//1, which takes the puzzle.
%   model/description.pl lists what Description may say.

kind(Kind, Name) :- kind(Kind, Name, [notation([regions])]).

kind(Kind, Module:Name, Description) :-
    must_be(atom, Kind),
    must_be(atom, Name),
    must_be_description(Description),
    declare(kind(Kind, Module:Name, Description)),
    needs(Module:Name/3),
    described(Description, tokens(Forms)),
    forall(member(form(Token, _), Forms), needs(Module:Token/3)).

%!  draft(+Kind:atom, :Name:atom) is det.
%
%   To generate a puzzle of Kind, call(Name, Request, Facts, Offer) drafts one.
%   Request is a dict with `rows`, `columns`, `dice`, and `like`: the facts of a puzzle
%   whose rules are to be kept, or none. Facts are as fact/2 reads
%   them. Offer says what may be added to make the puzzle unique:
%
%     - `givens`: givens, and clues at the blank sites, all true of a drawn solution;
%     - derived(Sketch, Derive): further facts. The grammar rule Sketch states what a
%       solution is like. Once its variables have values, call(Derive, Luck, Facts) gives
%       the facts. Luck has rows with a random number for each cell, for any choice that
%       is left. Both are drawn again wherever the puzzle has a second solution;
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
