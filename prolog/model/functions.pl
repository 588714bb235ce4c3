:- module(pyrules_functions,
          [ function_called/2, function_sort/2, function_property/2, function_facts/5,
            function_arguments/4, function_meaning//4, function_drawing//3
          ]).
:- use_module(library(apply), [convlist/3]).
:- autoload(library(aggregate), [aggregate_all/3]).
:- use_module(library(assoc), [get_assoc/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../constraints/goals', [as_user/1]).
:- use_module(groups, [with_cells/3]).
:- use_module(parameters, [fitted/3]).
:- use_module(registry, [declared/1]).
:- use_module(vetting, [must_be_well_meant/5]).

/** <module> The predicates and functions that files declare for formal rules

A *function* is function(Name, Sort, Module, Parameters, Description), where Sort is
`truth` for a predicate, and otherwise `number`. The built-in ones are in rules/.
*/

%!  function_called(?Name, -Function) is nondet.
%
%   A user's function hides a built-in one.

function_called(Name, Function) :-
    (   atom(Name)
    ->  true
    ;   aggregate_all(set(Known), declared(function(Known, _, _, _, _)), Names),
        member(Name, Names)
    ),
    Function = function(Name, _, _, _, _),
    once(declared(Function)).

%!  function_sort(+Function, -Sort) is det.
%!  function_property(+Function, ?Property) is semidet.

function_sort(function(_, Sort, _, _, _), Sort).

function_property(function(_, _, _, _, Description), Property) :- memberchk(Property, Description).

%!  function_facts(+Variables, +Names, +Rules, +Notes, -Facts) is det.
%
%   Facts are the puzzle's, with range(Low, High) for the values of its cells;
%   groups(Lists) of variables that differ by Rules; and boxes(Lists): those of the kind, or
%   else the regions.

function_facts(Variables, Names, Rules, Notes, All) :-
    All = [range(Low, High), groups(Groups), boxes(Boxes)|Facts],
    memberchk(facts(Facts), Notes),
    convlist(group_of, Rules, Groups),
    (   aggregate_all(range(min(From), max(To)),
                      member(variable(cell(_, _), _, From, To, _), Variables), range(Low, High))
    ->  true
    ;   Low-High = 0-0
    ),
    ( memberchk(boxes(Boxes), Notes) -> true ; convlist(region_variables(Names), Facts, Boxes) ).

group_of(rule(_)-distinct(Xs), Xs).

region_variables(Names, region(_, Cells), Xs) :- convlist(variable_at(Names), Cells, Xs).

variable_at(Names, Cell, X) :- get_assoc(Cell, Names, X).

%!  function_arguments(+Function, +Facts, +Written:list, -Arguments:list) is det.
%
%   Arguments has a cell, a number or a list of them for each parameter.

function_arguments(function(Name, _, _, Parameters, _), Facts, Written, Arguments) :-
    with_cells(Facts, Written, Nested),
    Signature =.. [Name|Parameters],
    fitted(Signature, Nested, Arguments).

%!  function_meaning(+Function, +Facts, +Operands, -Meaning)// is det.
%
%   Meaning is a formula or an expression. Lists the helpers, and what defines them.

function_meaning(function(Name, Sort, Module, _, _), Facts, Operands, Meaning, List, Tail) :-
    append([Name, puzzle(Facts, [])|Operands], [Meaning, Statements, []], Parts),
    Goal =.. Parts,
    functor(Goal, _, Arity),
    term_variables(Operands, Xs),
    (   catch(as_user(Module:Goal), puzzle_errors([_-Message]),
              throw(puzzle_errors([text(Name)-Message])))
    ->  true
    ;   throw(user_error(Module:Name/Arity, function_failed))
    ),
    (   module_property(Module, class(temporary))
    ->  catch(must_be_well_meant(Sort, Xs, Facts, Meaning, Statements), error(Formal, _),
              throw(user_error(Module:Name/Arity, error(Formal, _))))
    ;   true
    ),
    append(Statements, Tail, List).

%!  function_drawing(+Function, +Facts, +Arguments)// is nondet.
%
%   Lists the items of each way to draw it. The last of Arguments is a number's value.

function_drawing(function(_, _, Module, _, Description), Facts, Arguments, Items, Tail) :-
    memberchk(drawing(Draw), Description),
    append([Draw, puzzle(Facts, [])|Arguments], [Items, Tail], Parts),
    Goal =.. Parts,
    % A drawing may ask for a board, which not every kind has.
    catch(as_user(Module:Goal), puzzle_errors(_), fail).
