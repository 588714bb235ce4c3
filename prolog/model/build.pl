:- module(pyrules_build, [puzzle_model/3]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(assoc), [list_to_assoc/2]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../constraints/goals', [as_user/1]).
:- use_module('../constraints/validation', [must_be_constraint/1]).
:- use_module('../constraints/vocabulary').
:- use_module('../engine/limits', [is_interruption/1]).
:- use_module(clues, [clue_statements//2]).
:- use_module(labels, [plain_label/2]).
:- use_module(registry, [declared/1]).
:- use_module(statements, [problem//3, refuse/3]).
:- use_module(model, [make_model/2]).
:- set_prolog_flag(optimise, true).

/** <module> From a puzzle's facts to its model */

%!  puzzle_model(+Kind, +Facts, -Model) is det.
%
%   @throws puzzle_errors(Problems), a list of Where-Message, if the puzzle is
%   malformed.

puzzle_model(Kind, Facts, Model) :-
    Puzzle = puzzle(Facts, [clue, question, region, regions]),
    kind_statements(Kind, Puzzle, Stated),
    sort_out(Stated, Variables, Helpers0, Rules, Notes0, Problems0),
    foldl(unasked(Kind, Puzzle), Facts, Unasked, []),
    append(Problems0, Unasked, Problems1),
    no_problems(Problems1),
    (   ( memberchk(clue(_, _), Facts) ; memberchk(question(_, _, _), Facts) )
    ->  maplist(name_pair, Variables, Pairs),
        list_to_assoc(Pairs, Names),
        ( memberchk(meanings(Meanings), Notes0) -> true ; Meanings = none ),
        foldl(clue_statements(scope(Names, Meanings, Facts)), Facts, Said, [])
    ;   Said = []
    ),
    sort_out(Said, [], Helpers1, Clues, Notes1, Problems),
    no_problems(Problems),
    name_givens(Variables, Rules),
    append(Helpers0, Helpers1, Helpers),
    append(Rules, Clues, Constraints),
    append(Notes0, Notes1, Notes),
    make_model([variables(Variables), helpers(Helpers), constraints(Constraints), notes(Notes)],
               Model).

kind_statements(Kind, Puzzle, Statements) :-
    (   declared(kind(Kind, Module:Name))
    ->  Goal =.. [Name, Puzzle, Statements, []]
    ;   refuse(puzzle, "there is no kind of puzzle called ~w", [Kind])
    ),
    (   module_property(Module, class(temporary))
    ->  checked_statements(Module:Goal, Statements)
    ;   once(Module:Goal)
    ).

% A user's kind is checked here, so that its mistakes are not met in an engine.
checked_statements(Module:Goal, Statements) :-
    functor(Goal, Name, Arity),
    (   as_user(Module:Goal)
    ->  catch(well_formed(Statements), error(Formal, _),
              throw(user_error(Module:Name/Arity, error(Formal, _))))
    ;   throw(user_error(Module:Name/Arity, kind_failed))
    ).

well_formed(Statements) :-
    (   sort_out(Statements, Variables, Helpers, Constraints, Notes, _)
    ->  true
    ;   throw(error(not_statements, _))
    ),
    ( term_attvars(Statements, []) -> true ; throw(error(posted_directly, _)) ),
    forall(member(Label-Constraint, Constraints), well_stated(Label, Constraint)),
    maplist(arg(2), Helpers, Hidden),
    (   \+ \+ ( maplist(=(helper), Hidden),
                member(given(_)-(X #= _), Constraints),
                X == helper
              )
    ->  throw(error(given_helper, _))
    ;   true
    ),
    maplist(name_pair, Variables, Pairs),
    list_to_assoc(Pairs, _),
    append(Variables, Helpers, All),
    maplist(arg(2), All, Xs),
    maplist(arg(2), Constraints, Bodies),
    ( memberchk(solution(Shape), Notes) -> true ; Shape = [] ),
    (   term_variables(Xs-Bodies-Shape, Used), Used == Xs
    ->  true
    ;   throw(error(undeclared_variable, _))
    ).

well_stated(rule(Wording), Constraint) :- !,
    catch(plain_label(rule(Wording), rule(Name)), Ball, bad_wording(Wording, Ball)),
    catch(must_be_constraint(Constraint), error(Formal, _), throw(error(in_rule(Name, Formal), _))).
well_stated(_, Constraint) :- must_be_constraint(Constraint).

bad_wording(_, Ball) :- is_interruption(Ball), !, throw(Ball).
bad_wording(Wording, _) :- throw(error(bad_wording(Wording), _)).

sort_out([], [], [], [], [], []).
sort_out([Statement|Statements], Vs0, Hs0, Cs0, Ns0, Ps0) :-
    file(Statement, Vs0, Vs, Hs0, Hs, Cs0, Cs, Ns0, Ns, Ps0, Ps),
    sort_out(Statements, Vs, Hs, Cs, Ns, Ps).

file(variable(N, X, L, H, S), [variable(N, X, L, H, S)|Vs], Vs, Hs, Hs, Cs, Cs, Ns, Ns, Ps, Ps).
file(helper(H),     Vs, Vs, [H|Hs], Hs, Cs, Cs, Ns, Ns, Ps, Ps).
file(rule(W, C),    Vs, Vs, Hs, Hs, [rule(W)-C|Cs], Cs, Ns, Ns, Ps, Ps).
file(clue(Line, C), Vs, Vs, Hs, Hs, [clue(Line)-C|Cs], Cs, Ns, Ns, Ps, Ps).
file(given(X, V),   Vs, Vs, Hs, Hs, [given(_)-(X #= V)|Cs], Cs, Ns, Ns, Ps, Ps).
file(implied(C),    Vs, Vs, Hs, Hs, [implied-C|Cs], Cs, Ns, Ns, Ps, Ps).
file(note(N),       Vs, Vs, Hs, Hs, Cs, Cs, [N|Ns], Ns, Ps, Ps).
file(problem(P),    Vs, Vs, Hs, Hs, Cs, Cs, Ns, Ns, [P|Ps], Ps).

name_pair(variable(Name, X, _, _, _), Name-X).

% A given is labelled with its variable's name, which a copy of the variable can be bound to.
name_givens(Variables, Constraints) :-
    (   memberchk(given(_)-_, Constraints)
    ->  foldl(given_variable, Constraints, Givens, []),
        maplist(arg(1), Variables, Names),
        maplist(arg(2), Variables, Xs),
        copy_term(Xs-Givens, Names-Named),
        maplist(take_name, Givens, Named)
    ;   true
    ).

given_variable(Label-Constraint) -->
    ( { Label = given(Name), Constraint = (X #= _) } -> [Name-X] ; [] ).

take_name(Name-_, _-Name).

unasked(Kind, puzzle(_, Asked), Fact) -->
    { functor(Fact, Name, _) },
    (   { memberchk(Name, Asked) }
    ->  []
    ;   { Name == board }
    ->  plain_problem(row(1), "a ~w puzzle has no board, and this line is no rule; remove it", [Kind])
    ;   plain_problem(Name, "`~w` means nothing in a ~w puzzle; remove it", [Name, Kind])
    ).

plain_problem(Where, Format, Arguments) -->
    { phrase(problem(Where, Format, Arguments), [problem(Problem)]) },
    [Problem].

no_problems([]) :- !.
no_problems(Problems) :- throw(puzzle_errors(Problems)).
