:- module(pyrules_program, [program//1]).
:- use_module(library(apply), [convlist/3, foldl/4, foldl/5, maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../constraints/vocabulary').
:- use_module('../engine/effort', [new_effort/1]).
:- use_module('../engine/session', [outcome/4, session_add/3, with_session/6]).
:- use_module('../model/model').
:- use_module('../model/objective', [aim_statements//3]).
:- use_module('../model/sorting', [sort_out/6]).
:- use_module('../model/statements').
:- use_module(choice_tables).
:- use_module(database).
:- use_module(grounding).
:- use_module(room).
:- use_module(values).
:- set_prolog_flag(optimise, true).

/** <module> From a rules program to the statements of a model

Each choice is a variable, and each line that constrains them is a clue. Its cases are also
the notes case(Line, Instance, Constraint), where Instance has [Name, Value] pairs.
*/

%!  program(+Puzzle)// is det.

program(Puzzle, Statements, Tail) :-
    foldl(part(Puzzle), [set, predicate, relation, function, choice, rules, ask], Facts, Clues),
    facts(Puzzle, clue(_, _), Clues),
    with_database(Facts, none, Db, Unknowns,
                  ( foldl(said(Db, Unknowns), Facts, Placed, Gaps),
                    findall(gap(Line, If, Message), Db:gap(Line, If, Message), Gaps, Order),
                    findall(note(orders_names), Db:orders_names, Order)
                  )),
    foldl(unknown, Unknowns, Pairs, Own, Said),
    maplist(arg(2), Pairs, Xs),
    Table =.. [variables|Xs],
    foldl(statement(Table), Placed, Said, []),
    ( memberchk(note(gap(_, _, _)), Said) -> refuse_gaps(Own) ; true ),
    maplist(shown, Unknowns, Pairs, Shown),
    phrase(( solution(named(Shown)), drawing(choice_tables(Facts, Xs)) ), Notes, Tail),
    append(Own, [note(program(Facts))|Notes], Statements).

part(Puzzle, Name, Facts, Tail) :-
    functor(Pattern, Name, 1),
    facts(Puzzle, Pattern, Own),
    append(Own, Tail, Facts).

unknown(Name-truth, Name-X) --> !, variable(Name, X, [false, true]).
unknown(Name-Domain, Name-X) --> variable(Name, X, Domain).

shown(_-Domain, Name-X, Name-Shown) :- ( Domain == truth -> Shown = truth(X) ; Shown = X ).

% Each line is refused alone, so that all faults are shown together.
said(Db, Unknowns, Fact, Statements, Tail) :-
    catch(phrase(fact_says(Fact, Db, Unknowns), Statements, Tail),
          puzzle_errors([Problem]),
          Statements = [problem(Problem)|Tail]).

% A player's note names a variable, and its value as a number.
fact_says(clue(Line, eq(name(Name), Value)), _, Unknowns) --> !,
    { once(nth1(Place, Unknowns, Name-_)) },
    [clue(Line, v(Place) #= Value)].
fact_says(clue(Line, Written), Db, _) --> !,
    { with_variables(Written, Term) },
    line(Term, at(Db, Line), [], true).
fact_says(ask([Line, Number, Written]), Db, _) --> !,
    { with_variables(Written, Term), asked(Term, at(Db, Line), Asked) },
    [note(question(Number, Asked))].
fact_says(_, _, _) --> [].

line(cases(Each, Body), At, Outer, Given) -->
    { Each = each(Names, _), each_case(At, Each, true, Names, Cases),
      length(Cases, Count), must_fit(At, line, Count)
    },
    foldl(case(At, Outer, Given, Names-Body), Cases).
line(required(Written), At, Instance, Given) -->
    { negation(Given, Not) },
    required(Written, At, Instance, Not).
line(wish(Term, Written), At, Instance, Given) -->
    { At = at(_, Line),
      (   known_value(At, Term, Weight), integer(Weight), Weight >= 0
      ->  true
      ;   fault(At, "a weight must be a whole number, 0 or more", [])
      ),
      formula(At, Written, Wanted), negation(Given, Not), any_of([Not, Wanted], Formula),
      constraint(Formula, Constraint), spend_mentions(At, Constraint)
    },
    [aim(Line, Instance, wish(Weight, Constraint))].
line(least(Term), At, _, _) --> objective(least, Term, At).
line(most(Term), At, _, _) --> objective(most, Term, At).

objective(Sense, Term, At) -->
    { At = at(_, Line), term_value(At, Term, Value), as_number(At, Value, E),
      spend_mentions(At, E), Aim =.. [Sense, E, 1]
    },
    [aim(Line, [], Aim)].

case(At, Outer, Given, Pattern, Names-If) -->
    { copy_term(Pattern, Names-Body), append(Outer, Names, Instance), all_of([Given, If], Both) },
    line(Body, At, Instance, Both).

required(and(Parts), At, Instance, Unless) --> { memberchk(circuit(_), Parts) }, !,
    foldl(required_part(At, Instance, Unless), Parts).
required(circuit(Name), At, _, Unless) --> !,
    { At = at(Db, Line),
      ( Unless == false -> true ; fault(At, "a circuit must stand on a line of its own", []) ),
      stored(Db, Name, [_], Value, Goal),
      findall(v(Place), ( Goal, ( Value = number(v(Place)) ; Value = member(_, v(Place)) ) ), Xs),
      Xs = [v(First)|_], Db:place(First, Low, _)
    },
    [circuit(Line, Xs, Low)].
required(Written, At, Instance, Unless) -->
    { At = at(_, Line),
      formula(At, Written, Wanted), any_of([Unless, Wanted], Formula), constraint(Formula, Whole),
      spend_mentions(At, Whole)
    },
    (   { Formula == true, Instance \== [] }
    ->  []
    ;   { conjuncts(Whole, Parts) },
        foldl(required_constraint(At), Parts),
        ( { Instance == [] } -> [] ; [note(case(Line, Instance, Whole))] )
    ).

required_part(At, Instance, Unless, Part) --> required(Part, At, Instance, Unless).

% Engines can tell that variables differ far more cheaply than that sums do.
required_constraint(At, distinct(Es)) -->
    { \+ maplist(is_simple, Es), maplist(bounded(At), Es, Bounded) },
    !,
    { At = at(_, Line) },
    [distinct(Line, Bounded)].
required_constraint(at(_, Line), Constraint) --> [clue(Line, Constraint)].

is_simple(E) :- ( integer(E) ; E = v(_) ; E = v(_) + K, integer(K) ), !.

bounded(At, E, E-(Low..High)) :- place_bounds(At, E, Low, High).

constraint(true, 0 #= 0) :- !.
constraint(false, 0 #= 1) :- !.
constraint(Formula, Formula).

asked(value(Term), At, Asked) :-
    term_value(At, Term, Value),
    (   atomic(Value)
    ->  Asked = known([[Value]])
    ;   Value = number(E)
    ->  Asked = value(E)
    ;   Value = one_of(Cases), memberchk(number(_)-_, Cases)
    ->  as_number(At, Value, E),
        Asked = value(E)
    ;   cases(At, Value, All),
        findall(Own-If, ( member(Own-If, All), atomic(Own) ), Named),
        keysort(Named, Sorted),
        group_pairs_by_key(Sorted, Groups),
        findall([Own]-If, ( member(Own-Ifs, Groups), any_of(Ifs, If) ), Rows),
        options(Rows, Asked)
    ).
asked(each(Names, Steps), At, Asked) :-
    maplist(nth1(2), Names, Row),
    each_case(At, each(Names, [either([Steps])]), true, Row, Rows),
    options(Rows, Asked).

options(Rows, Asked) :-
    (   forall(member(_-If, Rows), atom(If))
    ->  findall(Row, member(Row-true, Rows), Known),
        Asked = known(Known)
    ;   findall(option(Row, C, []), ( member(Row-If, Rows), constraint(If, C) ), Asked)
    ).

statement(Table, Placed) --> { with_unknowns(Table, Placed, Statement) }, stated(Statement).

with_unknowns(Table, Placed, Term) :-
    (   atomic(Placed)
    ->  Term = Placed
    ;   Placed = v(Place)
    ->  arg(Place, Table, Term)
    ;   Placed = known(_)
    ->  Term = Placed
    ;   compound_name_arguments(Placed, Name, Parts),
        maplist(with_unknowns(Table), Parts, Own),
        compound_name_arguments(Term, Name, Own)
    ).

stated(aim(Line, Instance, Aim)) --> !, aim_statements(Line, Instance, Aim).
stated(gap(Line, If, Message)) --> !, [note(gap(Line, If, Message))].
stated(distinct(Line, Bounded)) --> !, foldl(helped, Bounded, Hs), [clue(Line, distinct(Hs))].
stated(circuit(Line, Xs, Low)) --> !,
    { length(Xs, Count), Shift is 1 - Low },
    ( { Shift =:= 0 } -> { Stops = Xs } ; foldl(stop(Count, Shift), Xs, Stops) ),
    [clue(Line, circuit(Stops)), clue(Line, distinct(Xs))],
    ( { Count > 1 } -> moves_on(Xs, Low, Line) ; [] ).
stated(Statement) --> [Statement].

helped(E-Domain, H) --> helper(H, Domain), [implied(H #= E)].

stop(Count, Shift, X, H) --> helped((X + Shift)-(1..Count), H).

% The circuit implies this, but a bound on its length is found without it.
moves_on([], _, _) --> [].
moves_on([X|Xs], Own, Line) -->
    [clue(Line, X #\= Own)],
    { Next is Own + 1 },
    moves_on(Xs, Next, Line).

% A gap is a fault only if the lines that have none allow it, as `miles(a, a)` is not in a circuit.
refuse_gaps(Statements) :-
    sort_out(Statements, Variables, Helpers, Stated, Notes, Problems),
    convlist(gap_line, Notes, All),
    sort(All, Lines),
    convlist(gapless(Lines), Stated, Constraints),
    make_model([variables(Variables), helpers(Helpers), constraints(Constraints)], Model),
    new_effort(Effort),
    (   Problems == [],
        with_session(Model, auto, [], Effort, Session, open_gap(Session, Notes, Line, Message))
    ->  refuse(line(Line), "~w", [Message])
    ;   true
    ).

gap_line(gap(Line, _, _), Line).

gapless(Lines, Label-Constraint, Label-Constraint) :- \+ ( Label = clue(N), memberchk(N, Lines) ).

open_gap(Session, Notes, Line, Message) :-
    nth1(Index, Notes, gap(Line, If, Message)),
    session_add(Session, gap(Index), If),
    outcome(Session, [gap(Index)], none, solution(_)).
