:- module(pyrules_listing, [list_program/1]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3]).
:- autoload(library(listing), [portray_clause/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- autoload(library(occurs), [sub_term/2]).
:- autoload(library(prolog_code), [comma_list/2, semicolon_list/2]).
:- use_module('../model/model', [model_note/2]).
:- use_module('../services/findings').
:- use_module(database, [with_variables/2]).

/** <module> The part of a program that rests on no choice, as the text of plain Prolog

In *Style*, style(Facts, Order), Order is `names` if the program adds to names or puts
them in order, which plain arithmetic cannot.
*/

%!  list_program(+Model) is det.
%
%   Finds clause(Text) for each set, fact, rule and ask, and an empty one between groups.

list_program(Model) :-
    (   model_note(Model, program(Facts))
    ->  ( model_note(Model, orders_names) -> Order = names ; Order = numbers ),
        Style = style(Facts, Order),
        forall(member(set([Name, Members]), Facts), listed(set(Name, Members), [])),
        forall(member(Fact, Facts), list(Fact, Style)),
        forall(( Order == names, order_clause(Clause) ), listed(Clause, []))
    ;   true
    ).

list(relation([Name, Arity, Rows]), Style) :-
    Style = style(Facts, _),
    \+ is_open(Facts, Name),
    !,
    findall(Rule, ( member(rules([_, Rules]), Facts), member(Rule, Rules), arg(2, Rule, Name) ),
            Own),
    table_of(Style, Name, Arity, Rows, Own).
list(function([Name, Arity, Rows]), Style) :- !,
    Columns is Arity + 1,
    table_of(Style, Name, Columns, Rows, []).
list(ask([Line, _, Written]), Style) :-
    Style = style(Known, _),
    \+ ( sub_term(Use, Written), uses(Use, Name), is_open(Known, Name) ),
    with_variables(Written, Term),
    (   Term = each(Names, Steps)
    ->  maplist(nth1(2), Names, Row),
        phrase(foldl(step(Style), Steps), Goals)
    ;   Term = value(Asked), Names = [], Row = [Value],
        phrase(value(Style, Asked, Value), Goals)
    ),
    !,
    find(clause("")),
    body(Goals, Body),
    listed((ask(line(Line), Row) :- Body), Names).
list(_, _).

uses(holds(Name, _), Name).
uses(apply(Name, _), Name).
uses(match(Name, _), Name).

is_open(Facts, Name) :- memberchk(choice([_, Name, _, _]), Facts), !.
is_open(Facts, Name) :-
    member(rules([open, Rules]), Facts),
    memberchk(rule(_, Name, _, _, _), Rules),
    !.

table_of(Style, Name, Arity, Rows, Rules) :-
    find(clause("")),
    length(Row, Arity),
    goal(Style, Name, Row, Head),
    functor(Head, Functor, _),
    (   Rules \== []
    ->  declaration(table, Functor/Arity)
    ;   Rows == []
    ->  declaration(dynamic, Functor/Arity)
    ;   true
    ),
    sort(Rows, Set),
    forall(member(Row, Set), listed(Head, [])),
    forall(member(Rule, Rules), list_rule(Style, Rule)).

declaration(Name, Predicate) :-
    format(string(Text), ":- ~w ~q.", [Name, Predicate]),
    find(clause(Text)).

list_rule(Style, Written) :-
    with_variables(Written, rule(_, Name, Terms, Steps, Names)),
    phrase(( foldl(step(Style), Steps), foldl(value(Style), Terms, Row) ), Goals),
    goal(Style, Name, Row, Head),
    body(Goals, Body),
    listed((Head :- Body), Names).

listed(Clause, Names) :-
    term_singletons(Clause, Lone),
    foldl(binding(Lone), Names, Bindings, []),
    with_output_to(string(Text),
                   ( current_output(Out),
                     portray_clause(Out, Clause, [variable_names(Bindings), spacing(next_argument)])
                   )),
    split_string(Text, "", "\n", [Trimmed]),
    find(clause(Trimmed)).

binding(Lone, [Written, X]) -->
    (   { var(X), \+ ( member(Y, Lone), X == Y ),
          sub_atom(Written, 1, 1, _, First), sub_atom(Written, 2, _, 0, Rest),
          char_code(First, Code), between(0'a, 0'z, Code)
        }
    ->  { upcase_atom(First, Capital), atom_concat(Capital, Rest, Name) },
        [Name = X]
    ;   []
    ).

% A name that Prolog or the listing has a use for gets a mark, so it is never run as that.
goal(style(Facts, _), Name, Arguments, Goal) :-
    downcase_atom(Name, Lower),
    Plain =.. [Lower|Arguments],
    (   \+ memberchk(predicate([Name, _]), Facts),
        (   predicate_property(system:Plain, defined)
        ;   memberchk(Lower, [set, ask, solution, evaluated, rank, label, labeling, indomain, sum,
                              member, element, circuit, ins, in, main, tuples_in, nth0, select,
                              is_set, sum_list, min_list, max_list, all_distinct, all_different])
        )
    ->  atom_concat(Lower, '*', Functor),
        Goal =.. [Functor|Arguments]
    ;   Goal = Plain
    ).

body([], true) :- !.
body(Goals, Body) :- comma_list(Body, Goals).

goal_of(Rule, Goal) :- phrase(Rule, Goals), body(Goals, Goal).

step(_, member(X, set(Set))) --> !, [set(Set, Members), member(X, Members)].
step(Style, member(X, range(From, To))) --> !,
    foldl(value(Style), [From, To], [Low, High]),
    (   { Style = style(_, names) }
    ->  [evaluated(High - Low, Distance), between(0, Distance, Steps), evaluated(Low + Steps, X)]
    ;   [between(Low, High, X)]
    ).
step(Style, match(Name, Row)) --> { goal(Style, Name, Row, Goal) }, [Goal].
step(Style, stated(Name, Known)) --> { append(Known, [_], Row) }, step(Style, match(Name, Row)).
step(Style, let(X, Term, _)) -->
    expression(Style, Term, E),
    ( { compound(E) } -> evaluation(Style, E, X) ; [X = E] ).
step(Style, test(Formula, _)) --> test(Style, Formula).
step(Style, either(Branches)) -->
    { maplist(steps_goal(Style), Branches, Goals), semicolon_list(Goal, Goals) },
    [Goal].

steps_goal(Style, Steps, Goal) :- goal_of(foldl(step(Style), Steps), Goal).

test_goal(Style, Formula, Goal) :- goal_of(test(Style, Formula), Goal).

test(Style, compare(Name, A, B)) -->
    (   { memberchk(Name-Sign, [eq-(==), ne-(\==)]) }
    ->  foldl(value(Style), [A, B], [X, Y])
    ;   { memberchk(Name-Sign, [lt-(<), le-(=<), gt-(>), ge-(>=)]) },
        foldl(expression(Style), [A, B], [P, Q]),
        ( { Style = style(_, names) } -> [evaluated(P - Q, X)], { Y = 0 } ; { X-Y = P-Q } )
    ),
    { Goal =.. [Sign, X, Y] },
    [Goal].
test(Style, and(Parts)) --> foldl(test(Style), Parts).
test(Style, or(Parts)) -->
    { maplist(test_goal(Style), Parts, Goals), semicolon_list(Goal, Goals) },
    [once(Goal)].
test(Style, not([Part])) --> { test_goal(Style, Part, Goal) }, [\+ Goal].
test(Style, if([If, Then])) --> test(Style, or([not([If]), Then])).
test(Style, iff(Parts)) --> test(Style, not([xor(Parts)])).
test(Style, xor(Parts)) --> foldl(truth(Style), Parts, Ns), { sum(Ns, Sum) }, [Sum mod 2 =:= 1].
test(Style, within(Term, Domain)) --> value(Style, Term, X), step(Style, member(X, Domain)).
test(Style, every(each(_, Steps), Body)) -->
    { steps_goal(Style, Steps, Generate), test_goal(Style, Body, Goal) },
    [forall(Generate, Goal)].
test(Style, some(Each, Body)) --> test(Style, not([every(Each, not([Body]))])).
test(Style, distinct(Gathered)) --> gathered(Style, Gathered, Xs), [is_set(Xs)].
test(Style, holds(Name, Terms)) --> foldl(value(Style), Terms, Row), step(Style, match(Name, Row)).

sum([N|Ns], Sum) :- foldl(added, Ns, N, Sum).

added(B, A, A + B).

truth(Style, Formula, N) --> { test_goal(Style, Formula, Goal) }, [( Goal -> N = 1 ; N = 0 )].

value(Style, Term, X) -->
    expression(Style, Term, E),
    ( { compound(E) } -> evaluation(Style, E, X) ; { X = E } ).

evaluation(style(_, numbers), E, X) --> [X is E].
evaluation(style(_, names), E, X) --> [evaluated(E, X)].

expression(_, Term, Term) --> { \+ compound(Term) }, !.
expression(Style, chain(First, Rest), E) --> !,
    expression(Style, First, Start),
    links(Rest, Style, Start, E).
expression(Style, abs(Term), abs(E)) --> !, expression(Style, Term, E).
expression(Style, truth(Formula), N) --> !, truth(Style, Formula, N).
expression(Style, apply(Name, Terms), X) --> !,
    foldl(value(Style), Terms, Arguments),
    { append(Arguments, [X], Row) },
    step(Style, match(Name, Row)).
expression(Style, Term, X) -->
    { Term =.. [Name, Gathered], atom_concat(Name, '_list', Functor), Goal =.. [Functor, Xs, X] },
    gathered(Style, Gathered, Xs),
    [Goal].

links([], _, E, E) --> [].
links([[Name, Term]|Rest], Style, A, E) -->
    expression(Style, Term, B),
    { memberchk(Name-Next, [add-(A + B), sub-(A - B), mul-(A * B), div-(A // B), mod-(A mod B)]) },
    links(Rest, Style, Next, E).

gathered(Style, listed(Terms), Xs) --> foldl(value(Style), Terms, Xs).
gathered(Style, over(each(Names, Steps), Term), Xs) -->
    { maplist(nth1(2), Names, Row), steps_goal(Style, Steps, Generate),
      goal_of(( [distinct(Row, Generate)], value(Style, Term, X) ), Goal)
    },
    [findall(X, Goal, Xs)].

order_clause((rank(Name, Members, N) :-
                  findall(Size-Set, ( set(_, Set), member(Name, Set), length(Set, Size) ), Sets),
                  sort(1, @>=, Sets, [_-Members|_]),
                  once(nth0(N, Members, Name)))).
order_clause((evaluated(E, X) :- atomic(E), !, X = E)).
order_clause((evaluated(E, X) :-
                  E =.. [Sign|Parts],
                  maplist(evaluated, Parts, Values),
                  (   maplist(integer, Values)
                  ->  Plain =.. [Sign|Values], X is Plain
                  ;   Values = [A, B], atom(A), atom(B)
                  ->  rank(A, Members, I), once(nth0(J, Members, B)), X is I - J
                  ;   select(Name, Values, I, Numbers), atom(Name), rank(Name, Members, I),
                      Plain =.. [Sign|Numbers], N is Plain, N >= 0, nth0(N, Members, X)
                  ))).
