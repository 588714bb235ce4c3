:- module(pyrules_statements,
          [ variable//3, helper//2, given//2, rule//2, implied//1, clue_at//3, given_at//3,
            solution//1, meanings//1, stands_for//3, stands_in//3, drawing//1, problem//3,
            refuse/3, fact/2, facts/3, clue_meaning/3
          ]).
:- use_module(library(error), [domain_error/2]).
:- use_module(library(lists), [member/2]).
:- use_module('../constraints/vocabulary', [op(_, _, ..), op(_, _, #/\), op(_, _, #=)]).
:- set_prolog_flag(optimise, true).

/** <module> What a kind says about a puzzle

A kind is a grammar rule that lists these statements; build.pl reads them.
*/

:- meta_predicate
    meanings(4, ?, ?), drawing(//, ?, ?), rule(+, :, ?, ?), implied(:, ?, ?),
    clue_at(+, +, 2, ?, ?), given_at(+, +, 2, ?, ?).

%!  fact(+Puzzle, ?Fact) is semidet.
%!  facts(+Puzzle, +Pattern, -Facts:list) is det.
%
%   Fact is the first of its form in Puzzle; Facts are all that match Pattern.
%   The forms are size(Rows, Columns), values(Low, High), sum(Total),
%   rows(Runs), columns(Runs), let(Name, Low, High), board(Rows),
%   region(Name, Cells), category(Name, Values), and Name(Value) for a directive of
%   the kind's own. A directive that the kind never asks for is refused.

fact(Puzzle, Fact) :-
    note_asked(Puzzle, Fact, Facts),
    memberchk(Fact, Facts).

facts(Puzzle, Pattern, Matches) :-
    note_asked(Puzzle, Pattern, Facts),
    findall(Pattern, member(Pattern, Facts), Matches).

note_asked(Puzzle, Fact, Facts) :-
    Puzzle = puzzle(Facts, Asked),
    functor(Fact, Name, _),
    ( memberchk(Name, Asked) -> true ; nb_setarg(2, Puzzle, [Name|Asked]) ).

%!  variable(+Name, -X, +Domain)// is det.
%
%   X is an unknown of the puzzle. Name is an atom, a cell, an edge or
%   Category:Value. Domain is Low..High, or a list of symbols, which X
%   numbers from 0.

variable(Name, X, Domain) -->
    { bounds(Domain, Low, High, Symbols) },
    [variable(Name, X, Low, High, Symbols)].

%!  helper(-X, +Domain)// is det.
%
%   X is an unknown that is no part of the answer: solutions that differ only
%   in helpers count as one.

helper(X, Domain) -->
    { bounds(Domain, Low, High, _) },
    [helper(variable(helper([]), X, Low, High, []))].

bounds(From..To, Low, High, []) :- !,
    Low is From,
    High is To,
    ( Low =< High -> true ; domain_error(non_empty_range, From..To) ).
bounds(Symbols, 0, High, Symbols) :-
    length(Symbols, Size),
    High is Size - 1,
    ( Size > 0 -> true ; domain_error(non_empty_list, Symbols) ).

%!  given(+X, +Value:integer)// is det.
%
%   The puzzle reveals that X is Value. `check` tells whether it need not have.

given(X, Value) --> [given(X, Value)].

%!  rule(+Wording, +Constraint)// is det.
%
%   Constraint is a rule of the kind. Wording names it in explanations, as a
%   noun phrase: text, or Format-Arguments, where an argument may be a wording too.

rule(Wording, Qualified) -->
    { strip_module(Qualified, Module, Plain), qualified(Module, Plain, Constraint) },
    [rule(Wording, Constraint)].

% A goal is to run in the module that stated it.
qualified(Module, Plain, Constraint) :-
    (   var(Plain)
    ->  Constraint = Plain
    ;   Plain = goal(Goal0)
    ->  strip_module(Module:Goal0, Home, Goal),
        Constraint = goal(Home:Goal)
    ;   Plain = (A0 #/\ B0)
    ->  qualified(Module, A0, A),
        qualified(Module, B0, B),
        Constraint = (A #/\ B)
    ;   Constraint = Plain
    ).

%!  implied(+Constraint)// is det.
%
%   Constraint follows from the rules, and is stated only to speed the search.

implied(Qualified) -->
    { strip_module(Qualified, Module, Plain), qualified(Module, Plain, Constraint) },
    [implied(Constraint)].

%!  clue_at(+Site, +Token, :Rule)// is det.
%!  given_at(+Site, +Token, :Rule)// is det.
%
%   Site may hold a clue, or a given, and Token is '.' if it does not. Another Token
%   means call(Rule, Token, Constraint); for a given, Constraint is X #= Value.
%
%   The puzzle must make sense without the token, since `check` tells whether it is needed.
%   `generate` calls Rule with Token unbound. It must then give each token that could
%   stand there, in which it may leave open a number N that is in Expression #= N.

clue_at(Site, Token, Rule) -->
    at_site(clue, Site, Token, Rule, Constraint, sited(Site, Token, Constraint)).

given_at(Site, Token, Rule) --> at_site(given, Site, Token, Rule, X #= Value, given(X, Value)).

at_site(Role, Site, Token, Rule, Constraint, Statement) -->
    [note(site(Role, Site, Token, Rule))],
    (   { Token == '.' }
    ->  []
    ;   { clue_meaning(Rule, Token, Constraint) }
    ->  [Statement]
    ;   [misplaced(Site, Token)]
    ).

%!  clue_meaning(+Rule, ?Token, -Constraint) is nondet.

clue_meaning(Module:Rule, Token, Constraint) :-
    call(Module:Rule, Token, Plain),
    qualified(Module, Plain, Constraint).

%!  solution(+Shape)// is det.
%
%   How to write a solution. Shape is one of these:
%
%     - a list, or a list of rows, with values for its variables;
%     - strings(Rows), which joins each row's symbols; or shaded(Rows), with `#` for each 1;
%     - strokes(Lines) or strokes(Lines, Shading): a sign such as `-` or `|` for each node;
%     - bridges(Lines): the ends and the number of each line that is drawn;
%     - rooms(Owners): a number for each cell, the same where the owner is;
%     - named(Pairs);
%     - entities(Categories), a list of Name-Pairs, which pair each value with its position,
%       or of Name-each(Xs), with a variable for each position.

solution(Shape) --> [note(solution(Shape))].

%!  stands_for(+Symbol, +Words, +Sign)// is det.
%
%   How a symbol or a token is spoken of, and drawn. Words are text, or One/Several. Sign
%   is one of scene/items.pl; `text`, for the symbol as it is written; or `none`, for a cell
%   that is left empty. The last that is stated for Symbol counts.

stands_for(Symbol, Words, Sign) --> [note(stands_for(Symbol, Words, Sign))].

%!  stands_in(+Name, +Wording, +Noun)// is det.
%
%   The variable Name says in which Noun, such as a column, the thing of that Wording stands.

stands_in(Name, Wording, Noun) --> [note(stands_in(Name, Wording, Noun))].

%!  meanings(:Translate)// is det.
%
%   The kind has terms of its own in formal rules. Translate is called as the
%   grammar rule call(Translate, Term, Meaning), and fails for other terms. It
%   may list helper//2 and implied//1, which then belong to the clue.

meanings(Translate) --> [note(meanings(Translate))].

%!  drawing(:Draw)// is det.
%
%   The grammar rule Draw lists items of the puzzle's picture, when one is wanted.
%   scene/items.pl has the items, and scene/scene.pl what is drawn without being listed.

drawing(Draw) --> [note(drawing(Draw))].

%!  problem(+Where, +Format, +Arguments)// is det.
%!  refuse(+Where, +Format, +Arguments) is det.
%
%   The puzzle is malformed. problem//3 goes on, so that all faults are shown
%   together; refuse/3 stops. Where is cell(Row, Column), rim(Side, Index), row(Row),
%   map(Row, Column), line(Number), the name of a directive, item(Directive, Index), or `puzzle`.

problem(Where, Format, Arguments) -->
    { format(string(Message), Format, Arguments) },
    [problem(Where-Message)].

refuse(Where, Format, Arguments) :-
    format(string(Message), Format, Arguments),
    throw(puzzle_errors([Where-Message])).
