:- module(pyrules_statements,
          [ variable//3, helper//2, given//2, rule//2, implied//1, solution//1, meanings//1,
            drawing//1, problem//3, refuse/3, fact/2, facts/3
          ]).
:- use_module(library(error), [domain_error/2]).
:- use_module(library(lists), [member/2]).
:- use_module('../constraints/vocabulary', [op(_, _, ..), op(_, _, #/\)]).
:- set_prolog_flag(optimise, true).

/** <module> What a kind says about a puzzle

A kind is a grammar rule that lists these statements; build.pl reads them.
*/

:- meta_predicate meanings(4, ?, ?), drawing(//, ?, ?), rule(+, :, ?, ?), implied(:, ?, ?).

%!  fact(+Puzzle, ?Fact) is semidet.
%!  facts(+Puzzle, +Pattern, -Facts:list) is det.
%
%   Fact is the first of its form in Puzzle; Facts are all that match Pattern.
%   The forms are size(Rows, Columns), values(Low, High), sum(Total),
%   rows(Runs), columns(Runs), let(Name, Low, High), board(Rows),
%   region(Name, Cells) and category(Name, Values). A directive that the kind
%   never asks for is refused.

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
%   X is an unknown of the puzzle. Name is an atom, cell(Row, Column) or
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

%!  solution(+Shape)// is det.
%
%   How to write a solution: as Shape with values for its variables. Shape is
%   a list or a list of rows; strings(Rows), which joins each row's symbols;
%   named(Pairs); or entities(Categories), a list of Name-Pairs in which each
%   value is paired with its position.

solution(Shape) --> [note(solution(Shape))].

%!  meanings(:Translate)// is det.
%
%   The kind has terms of its own in formal rules. Translate is called as the
%   grammar rule call(Translate, Term, Meaning), and fails for other terms. It
%   may list helper//2 and implied//1, which then belong to the clue.

meanings(Translate) --> [note(meanings(Translate))].

%!  drawing(:Draw)// is det.
%
%   The grammar rule Draw lists the puzzle's picture, when one is wanted. Rows
%   and columns count from 1 at the top left, and go on to 0 and below.
%
%     - square(Row, Column, Content): a variable to fill in, a fixed text, or `block`;
%     - tick(Row, Column, X, Y, Sign): a box that is marked if X equals Y, with
%       the Sign `dot` or `queen`;
%     - shade(Row, Column), label(Row, Column, Text);
%     - frame(Top, Left, Bottom, Right): a heavy line round those squares;
%     - heading(Side, Index, Text), band(Side, First, Last, Text): words on the
%       `left` or `top`, for one line or for several;
%     - caption(Text): the rules, in a sentence.

drawing(Draw) --> [note(drawing(Draw))].

%!  problem(+Where, +Format, +Arguments)// is det.
%!  refuse(+Where, +Format, +Arguments) is det.
%
%   The puzzle is malformed. problem//3 goes on, so that all faults are shown
%   together; refuse/3 stops. Where is cell(Row, Column), row(Row),
%   line(Number), the name of a directive, or `puzzle`.

problem(Where, Format, Arguments) -->
    { format(string(Message), Format, Arguments) },
    [problem(Where-Message)].

refuse(Where, Format, Arguments) :-
    format(string(Message), Format, Arguments),
    throw(puzzle_errors([Where-Message])).
