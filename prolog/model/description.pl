:- module(pyrules_description,
          [must_be_description/1, described/2, directive_type/3, generated_sides/3]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [intersection/3, member/2, numlist/3]).
:- use_module('../constraints/vocabulary', [op(_, _, ..)]).
:- use_module(labels, [listed/3]).
:- use_module(misuse, [misused/3]).

/** <module> What a kind says of itself, before any puzzle is read

A description is a list of these properties.

  - title(Text): its name in print, if that is not its own with a capital.
  - names(Atoms): what else the kind is called.
  - rules(Text): its rules, in a sentence or two.
  - key(Text): how to read its text, for a solver who has no picture.
  - tokens(Forms): what may stand on its board. A form is Low..High, where High may
    be `sup`; an atom; or form(Name, Example), where the grammar rule Name//1 reads
    and writes a token. With no forms, tokens are passed on as they are; with '.' alone,
    there are none.
  - directives(List): its own lines, each Name-Type, or `rim` for the four sides.
    The types are `number`, `numbers`, `cells` and `words`.
  - notation(List), of `square`: the board is; `no_board`; `regions`: the kind reads the
    map itself; `digits`: the board may be typed as sudoku are; `no_zero`: 0 is a blank, unless
    `values` has it; `runs`: `rows` and `columns` may stand over their runs; `equations`:
    rules are sums of words; `signs`: < > ^ and v may stand between cells, and are the fact
    signs(List) of sign(A, B, Sign); `program`: the text is a rules program, as
    programs/program.pl takes it.
  - sizes(Usual, Sides): the sides that can be generated, as Low..High or a list.
  - grades(List): the difficulties that can be generated. Each is a name, or Name-Sides
    if it needs such a side.
  - options(Names): the options of `generate` that apply. With none, it cannot be generated.
  - density(Percent): how often a drawn solution has more than the lowest value.
  - attempts(Count): how many drafts to try.
  - link(Names, Parts): what puzz.link calls the kind, and what its links hold. The first
    name is written. Another may be Name-Doubt, which says how the site's rules differ.
*/

default(title("")).
default(names([])).
default(rules("")).
default(key("")).
default(tokens([])).
default(directives([])).
default(notation([])).
default(sizes(6, 1..100)).
default(grades([easy, medium, hard, expert])).
default(options([rows, columns, symmetry])).
default(density(none)).
default(attempts(150)).
default(link([], [])).

%!  described(+Description, ?Property) is det.
%
%   Property, whose name is known, is as in Description or else the default.

described(Description, Property) :-
    functor(Property, Name, Arity),
    functor(Stated, Name, Arity),
    ( memberchk(Stated, Description) -> true ; once(default(Stated)) ),
    Property = Stated.

%!  directive_type(+Description, ?Name, ?Type) is nondet.

directive_type(Description, Name, Type) :-
    described(Description, directives(Directives)),
    member(Directive, Directives),
    (   Directive == rim
    ->  member(Name-Type, [top-rim, bottom-rim, left-rim, right-rim])
    ;   Directive = Name-Type
    ).

%!  generated_sides(+Description, -Sides, -Grades) is det.
%
%   Sides lists those that can be generated. Grades has [Name, Sides] for each difficulty.

generated_sides(Description, Sides, Grades) :-
    maplist(described(Description), [sizes(_, Range), grades(Stated)]),
    sides(Range, Sides),
    maplist(graded_sides(Sides), Stated, Grades).

graded_sides(All, Stated, [Name, Sides]) :-
    ( Stated = Name-Range -> true ; Name-Range = Stated-All ),
    must_be(oneof([easy, medium, hard, expert]), Name),
    maplist(sides, [Range, All], [Own, Possible]),
    intersection(Possible, Own, Sides).

sides(Range, Sides) :-
    ( Range = Low..High -> numlist(Low, High, Sides) ; sort(Range, Sides) ),
    must_be(list(positive_integer), Sides).

%!  must_be_description(@Description) is det.

must_be_description(Description) :-
    must_be(list(ground), Description),
    maplist(must_be_property, Description).

must_be_property(Property) :-
    (   catch(is_property(Property), error(_, _), fail)
    ->  true
    ;   functor(Property, Name, _), usage(Name, Usage)
    ->  misused(kind/3, Property, Usage)
    ;   findall(Known, usage(Known, _), Names),
        listed(Names, or, Wanted),
        misused(kind/3, Property, Wanted)
    ).

usage(title,      'a text, as in title("Star battle")').
usage(names,      'a list of atoms, as in names([towers])').
usage(rules,      'a text, as in rules("Draw one loop.")').
usage(key,        'a text, as in key("T is a tree.")').
usage(tokens,     'ranges, atoms in capitals or forms, as in tokens([0..3, \'X\'])').
usage(directives, 'rim, or a new Name-Type with number, numbers, cells or words').
usage(notation,   Usage) :-
    traits(Traits), listed(Traits, or, Text), atom_concat('a list with ', Text, Usage).
usage(sizes,      'the usual side within a range, as in sizes(6, 4..9)').
usage(grades,     'difficulties, with any limits, as in grades([easy, hard-(6..9)])').
usage(options,    'a list of atoms, as in options([rows, columns])').
usage(density,    'a percentage, as in density(50)').
usage(attempts,   'a count, as in attempts(150)').
usage(link,       'names and parts, as in link([slither], [cells(small(\'.\'))])').

traits([square, no_board, regions, digits, no_zero, runs, equations, signs, program]).

is_property(title(Text)) :- must_be(text, Text).
is_property(names(Names)) :- must_be(list(atom), Names).
is_property(rules(Text)) :- must_be(text, Text).
is_property(tokens(Forms)) :- must_be(list, Forms), maplist(is_token_form, Forms).
is_property(directives(Directives)) :- must_be(list, Directives), maplist(is_directive, Directives).
is_property(notation(Traits)) :- traits(Known), must_be(list(oneof(Known)), Traits).
is_property(key(Text)) :- must_be(text, Text).
is_property(sizes(Usual, Range)) :- sides(Range, Sides), memberchk(Usual, Sides).
is_property(grades(Grades)) :- must_be(list, Grades), maplist(graded_sides(1..1), Grades, _).
is_property(options(Names)) :- must_be(list(atom), Names).
is_property(density(Percent)) :- must_be(between(0, 100), Percent).
is_property(attempts(Count)) :- must_be(positive_integer, Count).
is_property(link([Name|Names], Parts)) :-
    must_be(atom, Name), must_be(list, Names), maplist(is_link_name, Names), must_be(list, Parts).

is_link_name(Name) :- atom(Name).
is_link_name(Name-Doubt) :- atom(Name), string(Doubt).

is_token_form(Low..High) :- integer(Low), ( High == sup ; integer(High) ).
is_token_form(form(Name, _)) :- atom(Name).
is_token_form(Word) :- atom(Word), upcase_atom(Word, Word).

is_directive(rim).
is_directive(Name-Type) :-
    atom(Name),
    downcase_atom(Name, Name),
    memberchk(Type, [number, numbers, cells, words]),
    \+ memberchk(Name, [puzzle, use, size, values, sum, row, rows, columns, cols, let, region,
                        regions, board, category, clue, question, signs]).
