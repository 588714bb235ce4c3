:- module(pyrules_build, [puzzle_model/3, stated_model/2]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(assoc), [list_to_assoc/2]).
:- use_module(library(lists), [append/2, append/3]).
:- use_module('../constraints/goals', [as_user/1]).
:- use_module('../constraints/vocabulary').
:- use_module(catalogue, [kind_called/4]).
:- use_module(clues, [clue_statements//2]).
:- use_module(functions, [function_facts/5]).
:- use_module(legend, [legend/2, token_words/4]).
:- use_module(misplaced, [misplaced_message/4]).
:- use_module(model, [make_model/2]).
:- use_module(notation, [read_facts//4]).
:- use_module(sorting, [sort_out/6]).
:- use_module(statements, [problem//3, refuse/3]).
:- use_module(vetting, [must_be_well_stated/1]).
:- set_prolog_flag(optimise, true).

/** <module> From a puzzle's facts to its model */

:- meta_predicate stated_model(//, -).

%!  puzzle_model(+Kind, +Written:list, -Model) is det.
%
%   Besides what the kind says, Model has the notes kind(Module, Description) and
%   facts(Facts), which are those Written once the kind's notation has been read.
%
%   @throws puzzle_errors(Problems), a list of Where-Message, if the puzzle is
%   malformed.

puzzle_model(Kind, Written, Model) :-
    (   kind_called(Kind, _, Module:Name, Description)
    ->  phrase(read_facts(Module, Description, Written, Facts), Unread)
    ;   refuse(puzzle, "there is no kind of puzzle called ~w", [Kind])
    ),
    sort_out(Unread, _, _, _, _, Misread),
    no_problems(Misread),
    Puzzle = puzzle(Facts, [clue, question, region, regions]),
    Rule =.. [Name, Puzzle],
    statements(Module:Rule, Stated),
    sort_out(Stated, Variables, Helpers0, Rules0, Notes0, Faults),
    Notes1 = [kind(Module, Description), facts(Facts)|Notes0],
    maplist(worded_fault(Notes1), Faults, Problems0),
    foldl(unasked(Kind, Puzzle), Facts, Unasked, []),
    append(Problems0, Unasked, Problems1),
    no_problems(Problems1),
    said(Facts, Variables, Rules0, Notes1, Said),
    sort_out(Said, [], Helpers1, Clues, Notes2, Problems),
    no_problems(Problems),
    name_givens(Variables, Rules0),
    word_clues(Notes1, Rules0, Rules),
    append(Helpers0, Helpers1, Helpers),
    append(Rules, Clues, Constraints),
    append(Notes1, Notes2, Notes),
    make_model([variables(Variables), helpers(Helpers), constraints(Constraints), notes(Notes)],
               Model).

%!  stated_model(:Rule, -Model) is det.
%
%   Model has what the grammar rule states, which is no puzzle and has no clues.

stated_model(Rule, Model) :-
    ( strip_module(Rule, _, []) -> Stated = [] ; statements(Rule, Stated) ),
    sort_out(Stated, Variables, Helpers, Constraints, Notes, Problems),
    no_problems(Problems),
    make_model([variables(Variables), helpers(Helpers), constraints(Constraints), notes(Notes)],
               Model).

% A user's rule is vetted here, so that its mistakes are not met in an engine.
statements(Qualified, Statements) :-
    strip_module(Qualified, Module, Rule),
    Rule =.. Parts,
    append([Parts, [Statements, []]], [Name|Arguments]),
    Goal =.. [Name|Arguments],
    functor(Goal, _, Arity),
    (   \+ module_property(Module, class(temporary))
    ->  once(Module:Goal)
    ;   as_user(Module:Goal)
    ->  catch(must_be_well_stated(Statements), error(Formal, Context),
              throw(user_error(Module:Name/Arity, error(Formal, Context))))
    ;   throw(user_error(Module:Name/Arity, kind_failed))
    ).

said(Facts, Variables, Rules, Notes, Said) :-
    (   \+ memberchk(program(_), Notes),
        ( memberchk(clue(_, _), Facts) ; memberchk(question(_, _, _), Facts) )
    ->  maplist(name_pair, Variables, Pairs),
        list_to_assoc(Pairs, Names),
        ( memberchk(meanings(Meanings), Notes) -> true ; Meanings = none ),
        function_facts(Variables, Names, Rules, Notes, Known),
        maplist(arg(5), Variables, Symbols),
        sort(Symbols, Domains),
        foldl(clue_statements(scope(Names, Meanings, [symbols(Domains)|Known])), Facts, Said, [])
    ;   Said = []
    ).

worded_fault(Notes, misplaced(Site, Token), Site-Message) :- !,
    misplaced_message(Notes, Site, Token, Message).
worded_fault(_, Problem, Problem).

name_pair(variable(Name, X, _, _, _), Name-X).

word_clues(Notes, Stated, Constraints) :-
    (   memberchk(sited(_, _)-_, Stated)
    ->  legend(Notes, Legend),
        maplist(worded_clue(Legend), Stated, Constraints)
    ;   Constraints = Stated
    ).

worded_clue(Legend, sited(Site, Token)-C, sited(Site, "the ~w at ~w"-[Words, Site])-C) :- !,
    token_words(Legend, Site, Token, Words).
worded_clue(_, Constraint, Constraint).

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
    ->  plain_problem(row(1), "a ~w puzzle has no board, and this line is no rule; remove it",
                      [Kind])
    ;   plain_problem(Name, "`~w` means nothing in a ~w puzzle; remove it", [Name, Kind])
    ).

plain_problem(Where, Format, Arguments) -->
    { phrase(problem(Where, Format, Arguments), [problem(Problem)]) },
    [Problem].

no_problems([]) :- !.
no_problems(Problems) :- throw(puzzle_errors(Problems)).
