:- module(pyrules_proofs, [prove_asks/2]).
:- use_module(library(apply), [foldl/4, include/3]).
:- use_module(library(lists), [member/2]).
:- autoload(library(solution_sequences), [distinct/2, limit/2]).
:- use_module('../model/model', [model_note/2]).
:- use_module('../services/findings').
:- use_module(database).
:- use_module(grounding).
:- use_module(values).

/** <module> Why what a program is asked holds

A *ground* is fact(Text), chosen(Text), derived(Text), computed(Text) for a user's predicate,
or test(Text, Instance) for a condition as it is written, with the values of its variables.
*/

% So many matches of each ask are proved.
most_matches(12).

%!  prove_asks(+Model, +Solutions) is det.
%
%   Finds proof(Claim, Line, Grounds), each after those that it cites. Claim is derived(Text),
%   with the line of its rule; or asked(Number, Instance), unproved(Number) or more(Number),
%   with that of the ask. The choices are those of the only one of Solutions.

prove_asks(Model, Solutions) :-
    (   model_note(Model, program(Facts)), memberchk(ask(_), Facts), Solutions = [_|_]
    ->  ( Solutions = [Only] -> true ; Only = none ),
        with_database(Facts, Only, Db, _, prove_all(Model, Facts, Only, Db))
    ;   true
    ).

prove_all(Model, Facts, Solution, Db) :-
    dynamic(Db:proved/1),
    forall(( member(ask([Line, Number, Written]), Facts),
             ( Solution \== none -> true ; model_note(Model, question(Number, known(_))) ),
             with_variables(Written, Asked), matches(Asked, each(Names, Steps))
           ),
           prove_ask(at(Db, Line), Facts, Number, Names, Steps)).

% A count is proved by what it counts.
matches(each(Names, Steps), each(Names, Steps)).
matches(value(sum(over(Each, One))), Each) :- One == 1.

prove_ask(At, Facts, Number, Names, Steps) :-
    At = at(Db, Line),
    most_matches(Most),
    More is Most + 1,
    Matches = distinct(Names, phrase(run(Steps, At, Names, inf), Rows)),
    findall(Names-Rows, limit(More, Matches), All),
    ( All == [] -> find(proof(unproved(Number), Line, [])) ; true ),
    forall(limit(Most, member(Instance-Rows, All)),
           ( foldl(cited(Db, Facts), Rows, Grounds, []),
             find(proof(asked(Number, Instance), Line, Grounds))
           )),
    ( length(All, More) -> find(proof(more(Number), Line, [])) ; true ).

% Lists what the steps rest on. Before is Group-Number: those relations must be derived earlier.
run([], _, _, _) --> [].
run([Step|Steps], At, Names, Before) -->
    step(Step, At, Names, Before),
    run(Steps, At, Names, Before).

step(either(Branches), At, Names, Before) --> !,
    { member(Steps, Branches) },
    run(Steps, At, Names, Before).
step(match(Name, Row), at(Db, _), _, Before) --> { \+ Db:symbol(Name, own(_)) }, !,
    { stored(Db, Name, Row, Last, Goal), call(Goal),
      (   integer(Last)
      ->  \+ ( Before = Group-Number, memberchk(Name, Group), Last >= Number )
      ;   Last == true
      )
    },
    [row(Name, Row, Last)].
step(Step, At, Names, _) -->
    { steps_goal(At, [Step], Goal, [], []), At = at(Db, _), Db:Goal },
    (   { Step = match(Name, Row) }
    ->  { call_text(At, Name, Row, Text) },
        [computed(Text)]
    ;   { ( Step = test(_, Text) ; Step = let(_, _, Text) ), Text \== '' }
    ->  { include(ground, Names, Instance) },
        [test(Text, Instance)]
    ;   []
    ).

cited(Db, Facts, row(Name, Row, Last)) --> !,
    { call_text(at(Db, 0), Name, Row, Text) },
    (   { Db:chosen(Name, _) }
    ->  [chosen(Text)]
    ;   { Last \== 0, ( Db:proved(Text) -> true ; prove(Db, Facts, Name, Row, Last, Text) ) }
    ->  [derived(Text)]
    ;   [fact(Text)]
    ).
cited(_, _, Ground) --> [Ground].

prove(Db, Facts, Name, Row, Last, Text) :-
    once(( member(rules([_, Rules]), Facts), memberchk(rule(_, Name, _, _, _), Rules) )),
    findall(Own, member(rule(_, Own, _, _, _), Rules), Group),
    ( integer(Last) -> Before = Group-Last ; Before = inf ),
    member(Written, Rules),
    with_variables(Written, rule(Line, Name, Terms, Steps, Names)),
    head_goal(at(Db, Line), Terms, Row, Head),
    phrase(run(Steps, at(Db, Line), Names, Before), Rows),
    call(Head),
    !,
    assertz(Db:proved(Text)),
    foldl(cited(Db, Facts), Rows, Grounds, []),
    find(proof(derived(Text), Line, Grounds)).
