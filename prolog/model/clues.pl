:- module(pyrules_clues, [clue_statements//2]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3]).
:- use_module(library(assoc), [get_assoc/3]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module('../constraints/cages', [cage/3]).
:- use_module('../constraints/vocabulary').
:- use_module(functions).
:- use_module(groups, [group/4, instances/4, span_names/5]).
:- use_module(labels, [plain_name/2]).
:- use_module(marks, [unmarked/5]).
:- use_module(objective, [aim_statements//3]).
:- use_module(registry, [declared/1]).
:- use_module(sites, [term_site/2]).
:- use_module(statements, [refuse/3]).

/** <module> From a clue's formula to constraints

A formula names its variables, and is translated from the leaves up. A scope is
scope(Names, Meanings, Facts): the variables by name, the kind's own terms, and the facts
as functions see them.
*/

%!  clue_statements(+Scope, +Fact)// is det.
%
%   What Fact adds to the model, if it is a clue or a question. A question
%   lists its possible answers, each with the formula that makes it right; or it is
%   tried(Premise, Trials, Otherwise), as services/trials.pl has it.

clue_statements(Scope, Fact, Statements, Tail) :-
    catch(phrase(fact(Fact, Scope), Statements, Tail),
          puzzle_errors([Where-Message]),
          ( arg(1, Fact, Line), Statements = [problem(in(Line, Where)-Message)|Tail] )).

fact(clue(Line, Every), Scope) --> { Every = every(literal(Group), _, _) }, !,
    { Scope = scope(Names, _, Facts),
      instances(Names, Facts, Every, Formulas),
      (   Formulas == []
      ->  refuse(text(Group), "this puzzle has no ~w to run over", [Group])
      ;   true
      )
    },
    foldl(instance(Line, Scope), Formulas).
fact(clue(Line, all_given(literal(Family))), Scope) --> !,
    { Scope = scope(Names, _, Facts),
      (   group(neighbours, Names, Facts, _)
      ->  unmarked(Family, Names, Facts, Formulas, Marks)
      ;   refuse(clue, "this puzzle has no cells side by side; remove the line", [])
      )
    },
    [note(needed(Marks))],
    ( { Formulas == [] } -> clue_part(Line, 0 #= 0) ; foldl(instance(Line, Scope), Formulas) ).
fact(clue(Line, aim(Written)), Scope) --> !,
    { Written =.. [Name|Parts], phrase(meaning(Scope, Parts, Meanings), Extras),
      Aim =.. [Name|Meanings]
    },
    aim_statements(Line, [], Aim),
    foldl(aim_extra, Extras).
fact(clue(Line, Formula), Scope) --> !,
    { phrase(meaning(Scope, Formula, Constraint), Extras) },
    clue_parts(Formula, Line, Constraint),
    foldl(clue_extra(Line), Extras).
fact(question(_, Number, tried(Premise0, Trials0, Otherwise)), Scope) --> !,
    foldl(option(Scope), [option(premise, Premise0)|Trials0], [Premise|Trials]),
    [note(question(Number, tried(Premise, Trials, Otherwise)))].
fact(question(_, Number, Options0), Scope) --> !,
    foldl(option(Scope), Options0, Options),
    [note(question(Number, Options))].
fact(_, _) --> [].

instance(Line, Scope, Formula) --> fact(clue(Line, Formula), Scope).

% The kernel plans each part alone, and parts come in fewer shapes than wholes.
clue_parts(Formula, Line, Constraint) -->
    { ( Formula = and(_) ; Formula = applied(_, _) ),
      conjuncts(Constraint, Parts),
      \+ ( Formula = applied(_, _), cage(Parts, _, _) )
    },
    !,
    foldl(clue_part(Line), Parts).
clue_parts(_, Line, Constraint) --> clue_part(Line, Constraint).

clue_part(Line, Constraint) --> [clue(Line, Constraint)].

clue_extra(Line, implied(Constraint)) --> !, [clue(Line, Constraint)].
clue_extra(_, Statement) --> [Statement].

% What defines a helper holds whether or not the wish does.
aim_extra(implied(Constraint)) --> !, [implied(Constraint), note(defining(Constraint))].
aim_extra(Statement) --> [Statement].

option(Scope, option(Answer, Formula), option(Answer, Constraint, Definitions)) -->
    { phrase(meaning(Scope, Formula, Constraint), Extras) },
    definitions(Extras, Definitions).

definitions([], []) --> [].
definitions([implied(C)|Extras], [C|Cs]) --> !, definitions(Extras, Cs).
definitions([Helper|Extras], Cs) --> [Helper], definitions(Extras, Cs).

meaning(_, N, N) --> { integer(N) }, !.
meaning(Scope, value(Category, Value), X) --> !, { named(Scope, Category:Value, X) }.
meaning(Scope, cell(Row, Column), X) --> !, cell(Scope, cell(Row, Column), X).
meaning(Scope, span(Row0, Column0, Row, Column), Xs) --> !,
    cell(Scope, cell(Row0, Column0), _),
    cell(Scope, cell(Row, Column), _),
    { span_names(Row0, Column0, Row, Column, Cells) },
    foldl(cell(Scope), Cells, Xs).
meaning(_, literal(Term), Term) --> !.
meaning(Scope, applied(literal(Name), Written), Meaning) --> !,
    % First, so that a span that leaves the board is refused before it is listed.
    meaning(Scope, Written, _),
    { Scope = scope(_, _, Facts),
      function_called(Name, Function),
      function_arguments(Function, Facts, Written, Arguments)
    },
    meaning(Scope, Arguments, Operands),
    function_meaning(Function, Facts, Operands, Meaning).
meaning(Scope, Term, X) --> { term_site(Term, Edge) }, !, { line(Scope, Term, Edge, X) }.
meaning(Scope, several(Terms), Xs) --> !,
    meaning(Scope, Terms, Nested), { flatten_spans(Nested, Xs) }.
meaning(Scope, Terms, Meanings) --> { is_list(Terms) }, !, foldl(meaning(Scope), Terms, Meanings).
meaning(Scope, name(Name), X) --> !,
    { Scope = scope(Names, _, Facts) },
    (   { ( Key = Name ; downcase_atom(Name, Key) ; upcase_atom(Name, Key) ),
          get_assoc(Key, Names, X)
        }
    ->  []
    ;   { memberchk(region(Name, Cells), Facts) }
    ->  meaning(Scope, Cells, X)
    ;   kind_meaning(Scope, name(Name), X)
    ->  []
    ;   { memberchk(symbols(Domains), Facts), symbol_value(Domains, Name, X) }
    ->  []
    ;   { refuse(text(Name), "`~w` is not a variable of this puzzle; declare it, or correct it",
                 [Name]) }
    ).
meaning(Scope, Term0, Meaning) -->
    { Term0 =.. [Name|Arguments0] },
    foldl(meaning(Scope), Arguments0, Arguments),
    { Term =.. [Name|Arguments] },
    (   { operator(Term, Meaning) }
    ->  []
    ;   kind_meaning(Scope, Term, Meaning)
    ->  []
    ;   { refuse(text(Name), "`~w` has no meaning in this kind of puzzle", [Name]) }
    ).

% A symbol stands for its number, if that is the same wherever it occurs.
symbol_value(Domains, Name, Value) :-
    upcase_atom(Name, Word),
    findall(Index,
            ( member(Symbols, Domains), nth0(Index, Symbols, Symbol), upcase_atom(Symbol, Word) ),
            Indexes),
    sort(Indexes, [Value]).

cell(Scope, Cell, X) -->
    (   { Scope = scope(Names, _, _), get_assoc(Cell, Names, X) }
    ->  []
    ;   kind_meaning(Scope, Cell, X)
    ->  []
    ;   { plain_name(Cell, Text),
          refuse(text(Text), "~w is not a cell to fill on this board; r1c1 is at the top left",
                 [Text])
        }
    ).

line(scope(Names, _, _), Term, Edge, X) :-
    (   get_assoc(Edge, Names, X)
    ->  true
    ;   functor(Term, Name, _),
        refuse(text(Name), "no line can be drawn here; correct the cells", [])
    ).

named(scope(Names, _, _), Name, X) :-
    (   get_assoc(Name, Names, X)
    ->  true
    ;   refuse(clue, "~w is not part of this puzzle", [Name])
    ).

kind_meaning(scope(_, Meanings, _), Term, Meaning) -->
    { Meanings \== none },
    call(Meanings, Term, Meaning).

operator(eq(A, B),      A #= B).
operator(ne(A, B),      A #\= B).
operator(lt(A, B),      A #< B).
operator(le(A, B),      A #=< B).
operator(gt(A, B),      A #> B).
operator(ge(A, B),      A #>= B).
operator(not(A),        #\ A).
operator(and(Fs),       All) :- conjunction(Fs, All).
operator(or([F|Fs]),    Any) :- foldl(or, Fs, F, Any).
operator(xor(A, B),     A #\ B).
operator(if(A, B),      A #==> B).
operator(iff(A, B),     A #<==> B).
operator(truth(A),      count([A])).
operator(div(A, B),     A // B).
operator(neg(A),        -A).
operator(add(Es),       sum(Es)).
operator(mul(A, B),     A * B).
operator(mod(A, B),     A mod B).
operator(abs(A),        abs(A)).
operator(position(A),   A).
operator(place(N),      N).
operator(min(Es),       Least)    :- flatten_spans(Es, [E|Rest]), foldl(least, Rest, E, Least).
operator(max(Es),       Greatest) :-
    flatten_spans(Es, [E|Rest]), foldl(greatest, Rest, E, Greatest).
operator(sum(Es0),      sum(Es))      :- flatten_spans(Es0, Es).
operator(product(Es0),  product(Es))  :- flatten_spans(Es0, Es).
operator(distinct(Es0), distinct(Es)) :- flatten_spans(Es0, Es).
operator(cage(Es0, N),  distinct(Es) #/\ sum(Es) #= N) :- flatten_spans(Es0, Es).
operator(count(Es0, E), count(Tests)) :- flatten_spans(Es0, Es), maplist(equals(E), Es, Tests).
operator(custom(Template, Arguments), goal(Module:Goal)) :-
    once(declared(clue(Template, Module:Name, _))),
    Goal =.. [Name|Arguments].

equals(B, A, A #= B).
or(B, A, A #\/ B).
least(B, A, min(A, B)).
greatest(B, A, max(A, B)).

flatten_spans(Nested, Flat) :- foldl(spread, Nested, Flat, []).

spread(E) --> ( { is_list(E) } -> foldl(spread, E) ; [E] ).
